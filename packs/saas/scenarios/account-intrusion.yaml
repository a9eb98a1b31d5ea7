figures:
  t_session_end_minutes: between(2, 40)
  t_audit_log_days: between(45, 400)

scenarios:
  account-intrusion:
    category: security
    impact: breach
    tags: [threat, login]
    alarming: true
    draw:
      alert: code("ALR-", 5)
    detail: {ask: reference, value: alert}
    knows:
      reference: The alert id is {alert}.
      date: The sign-in was on {today - 1}, in the middle of the night.
      member: It was our workspace admin's login.
      reason: A stranger signed in successfully and opened several client projects.
    wordings:
      - subject: Someone outside the company signed in as our admin
        text: >-
          Last night there was a successful sign-in to our admin account from a country where we have no staff[[ (alert
          {alert})|, and we received an alert about it]]. Whoever it was opened several client projects. It was none of
          us.
      - subject: WE HAVE BEEN HACKED
        voice: angry
        text: >-
          A stranger logged in to our account and is going through our projects RIGHT NOW. I can see their session.
          [[Alert {alert}|Your alert]] arrived after they were already inside. What kind of security do you call that?
      - subject: someone is in my account
        text: >-
          got [[alert {alert}|an alert]] about a new login, wasnt me. they got in and have been opening stuff, i can see
          it in recent activity. help
      - subject: I didn't sign in from there
        voice: confused
        text: >-
          I had an email[[ marked {alert}| with an alert number]] saying I'd signed in successfully from a city I've
          never been to. I was asleep. Now my history shows lots of projects opened that I never touched, and nobody
          here did it. Does that mean a stranger has been in?
      - subject: Reporting unauthorised access
        voice: polite
        text: >-
          I'm afraid an outsider has signed in with a colleague's login. She has confirmed it wasn't her, and the
          intruder browsed our finance boards. [[The alert id is {alert}.|We have the alert you sent.]] Please tell us
          what to do first.
      - subject: Unknown person entered in our account
        text: >-
          A person not of our company has made login with my user, from other continent, and he has looked our projects.
          I received [[the alert {alert}|an alert]]. It is sure that was not me. Please help fast.
      - subject: Intruder, act now
        voice: impatient
        text: >-
          Confirmed login by an attacker on our admin user. Session still active. [[See {alert}.|You sent us an alert.]]
          I don't need a form letter, I need them out.
      - subject: Strange activity turned out to be a break-in
        text: >-
          At first we blamed each other for the tasks that had been opened and moved overnight. Then our office manager
          found [[security alert {alert}|a security alert]] in her spam folder, and the sign-in history shows an unknown
          machine logging in as her and staying for ages. We've asked everybody. Somebody from outside has been in our
          workspace.
    test_wordings:
      - subject: Account compromise confirmed
        text: >-
          Our IT team has verified that an external party authenticated as one of our managers and accessed the
          workspace. [[Related alert: {alert}.|An alert was raised at the time.]] We need containment guidance.
      - subject: There is a criminal in our workspace
        voice: angry
        text: >-
          Some crook signed in under my name and had a good look at everything we own. All you did was send [[alert
          {alert}|an alert]]. I want them thrown out this instant.
      - subject: hacked login
        text: >-
          my login got hacked, theres a device i dont own signed in and its been in our boards. [[alert no is
          {alert}|had an alert email]]. what do i do
      - subject: Who is this other device?
        voice: confused
        text: >-
          The sign-in page lists a computer abroad that's logged in as me, and it has been reading our projects while I
          watch. It isn't anyone we know. [[The warning says {alert}.|There was a warning with a number.]] I'm not sure
          how to make it stop.
    article:
      title: Someone else has signed in to your account
      text: >-
        Open Security and choose Sign out everywhere, which ends every session within {t_session_end_minutes} minutes.
        Then set a new password and turn on two-factor codes. Give us the alert id so that our security team can trace
        the visit. The audit log shows what was opened in the last {t_audit_log_days} days.
    answer:
      facts:
        - what: the time until sessions end
          value: t_session_end_minutes
          unit: minutes
          role: [session, sign out, signed out, log out, end, within, everywhere]
      topics:
        - [sign out, signed out, signing out, log out, logged out, logout, end every session, end all sessions, revoke sessions, terminate]
      example: >-
        Regarding alert {alert}, please use Sign out everywhere on the Security page right away. All sessions, including
        the intruder's, will end within {t_session_end_minutes} minutes.
    follow_up:
      wordings:
        - We need to know what they looked at. How far back does the log go?
        - how many days of activity can i check
        - Could they have been in before? How much history can we see?
      facts:
        - what: the period the audit log covers
          value: t_audit_log_days
          unit: days
          role: [audit, log, history, back, activity, cover, last]
      example: Your audit log goes back {t_audit_log_days} days and lists everything that was opened.
