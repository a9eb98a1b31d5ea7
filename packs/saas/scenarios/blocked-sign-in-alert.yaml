figures:
  t_address_ban_hours: between(6, 96)
  t_trusted_device_days: between(7, 90)

scenarios:
  blocked-sign-in-alert:
    category: security
    impact: question
    tags: [threat, login]
    alarming: true
    draw:
      alert: code("ALR-", 5)
    detail: {ask: reference, value: alert}
    knows:
      reference: The alert id is {alert}.
      date: The alert came on {today}, early in the morning.
      member: The attempt was on my own login.
      reason: The alert says a sign-in from abroad was stopped, and my history shows only my own visits.
    wordings:
      - subject: "URGENT: someone tried to break in"
        text: >-
          I've had [[alert {alert}|an alert]] saying you stopped a sign-in attempt from abroad. The history confirms
          that nobody got in, and I can use my account as normal. What happens to the attacker now, and is there
          anything I should do?
      - subject: Hackers are at the door!
        voice: angry
        text: >-
          Some lowlife tried to guess their way into my login[[, according to alert {alert}|, according to your alert]].
          It says the attempt failed and I see they never got in, and I'm working as usual, but I am NOT calm. What
          stops them trying again, and what should I be doing?
      - subject: hack attempt!!!
        text: >-
          email says a hacker login was blocked[[, alert {alert}|]]. checked and they didnt get in, all normal for me.
          still panicking. do i need to do anything
      - subject: Am I being hacked right now?
        voice: confused
        text: >-
          A message[[ numbered {alert}| with an alert number]] says "we prevented a suspicious sign-in". I looked at the
          list like it told me and the only successful ones are mine, and everything works. But my heart is pounding.
          What does it mean, and what ought I to do?
      - subject: Worried by a security alert
        voice: polite
        text: >-
          Apologies for marking this as an emergency. You kindly warned me[[, in alert {alert},|]] that a stranger's
          attempt to log in as me was refused. No one gained access and nothing is amiss. May I ask what precautions
          you'd advise?
      - subject: Attack on my account, urgent
        text: >-
          I received [[the alert {alert}|an alert]] that a pirate has tried to login and you have refused him. He did
          not enter, and I work without problem. But I have much fear. What I should do for protect?
      - subject: Attempted intrusion, respond immediately
        voice: impatient
        text: >-
          [[Alert {alert}:|Your alert says:]] hostile sign-in attempt, stopped. Verified nobody got in and nobody here
          is affected. I want to know now how long they're shut out and what else to switch on.
      - subject: Our director thinks we're under siege
        text: >-
          She forwarded me your email[[ ({alert})|]] at dawn with a row of exclamation marks. It says that someone
          overseas tried to log in as her and was turned away. I've been through the logs and it's true, they never got
          past the front door, and she is working away quite happily. She still wants to hear what you recommend, as a
          matter of the utmost urgency.
    test_wordings:
      - subject: "SECURITY EMERGENCY: failed login attack"
        text: >-
          We were notified of a malicious sign-in attempt that your system rejected[[, alert id {alert}|]]. Our review
          shows no access and no disruption. Please state the recommended next steps.
      - subject: Who is trying to get into my account?!
        voice: angry
        text: >-
          I wake up to [[alert {alert}|an alert]] telling me a stranger had a go at my login. They failed, nothing was
          touched, I can get in fine. I'm still fuming. How do I keep them out?
      - subject: someone tried my login
        text: >-
          omg just saw u stopped some random from signing in as me[[ ({alert})|]]. they never got in n my account is
          fine but is this an emergency?? what now
      - subject: Blocked sign-in, should I call the police?
        voice: confused
        text: >-
          Your email[[, the one with {alert} on it,|]] says an intruder tried to sign in and didn't manage it. All my
          things are just as I left them and I'm using it now. I don't know how serious this is. What do people normally
          do?
    article:
      title: We stopped a suspicious sign-in
      text: >-
        This alert means that the attempt failed and nobody got in; its alert id lets us find the address. That address
        is banned for {t_address_ban_hours} hours. To make further attempts useless, turn on two-factor codes under
        Security. A device that you mark as trusted skips the code for {t_trusted_device_days} days.
    answer:
      facts:
        - what: the length of the ban
          value: t_address_ban_hours
          unit: hours
          role: [ban, banned, block, address, barred, shut out, locked out]
      topics:
        - [two-factor, two factor, 2fa, mfa, two-step, multi-factor]
      example: >-
        Alert {alert} shows that the attempt was stopped, and the address behind it stays banned for
        {t_address_ban_hours} hours. For extra protection, please turn on two-factor codes on the Security page.
    follow_up:
      wordings:
        - Will I have to type a code every time? How long does it remember my laptop?
        - if i trust my phone how long before it asks for a code again
        - For how long does a trusted device stay trusted?
      facts:
        - what: the time a device stays trusted
          value: t_trusted_device_days
          unit: days
          role: [trust, trusted, device, remember, skip, laptop, phone]
      example: A trusted device is remembered for {t_trusted_device_days} days.
