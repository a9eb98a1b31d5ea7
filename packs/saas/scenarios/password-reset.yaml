figures:
  password_link_days: [2, 3, 4, 5]
  password_wait_days: [2, 3]
  password_email_days: [7, 10, 14]
  password_sso_grace_days: [20, 30, 45]
  password_mail_minutes: [5, 10, 15, 20]
  password_least_length: [10, 12, 14, 16]

policy:
  password-resets:
    title: Resetting the owner's password
    let:
      sso: customer.sign_in == "single sign-on"
      new_email: today - customer.email_since <= password_email_days
      opens: failure.date + failure.links_sent * password_wait_days
    rules:
      password-link:
        says: Send a reset link for the failed sign-in. It works until {password_link_days} days from today.
        then:
          grant:
            - send_reset_link: {failure_id: failure}
          tell:
            - {what: the last day the link works, value: today + password_link_days, role: [valid, until, expire, works, use, by]}
      password-wait:
        says: >-
          For a customer who signs in by password, each of the failure's links_sent adds {password_wait_days} days of
          waiting, counted from the failure's date. No link is sent before the day the wait ends.
        when: not sso and today < opens
        overrides: [password-link]
        then:
          decline: too_soon
          tell:
            - {what: the first day another link can be sent, value: opens, role: [from, again, another, earliest, until, wait]}
      password-sso:
        says: A customer whose sign_in is single sign-on gets no link.
        when: sso
        overrides: [password-link]
        then:
          decline: managed_elsewhere
          tell:
            - {what: the date single sign-on began, value: customer.sign_in_since, role: [since, switched, began, enabled, single sign-on, sso]}
      password-new-email:
        says: If email_since is {password_email_days} days ago or fewer, security takes the request, whatever else holds.
        when: new_email
        overrides: [password-link, password-wait, password-sso]
        then:
          escalate: {queue: security-review, reason_code: suspicious_activity}
      password-sso-grace:
        article: Password resets soon after moving to single sign-on
        says: >-
          If single sign-on began {password_sso_grace_days} days ago or fewer, the owner still gets a reset link, with no
          waiting, unless the email address is new enough for security. It works for the usual {password_link_days} days.
        when: not new_email and today - customer.sign_in_since <= password_sso_grace_days
        requires: [password-sso]
        overrides: [password-sso]
        then:
          grant:
            - send_reset_link: {failure_id: failure}
          tell:
            - {what: the last day the link works, value: today + password_link_days, role: [valid, until, expire, works, use, by]}

scenarios:
  password-reset:
    category: account
    impact: blocked
    tags: [login]
    draw:
      federated: chance(48)
      links: between(1, 3)
      failure:
        from: sign_in_failures
        date: today - links * password_wait_days + pick(-2, 0, 0, 1, 1, 2)
        links_sent: links
      customer.sign_in: 'federated ? "single sign-on" : "password"'
      customer.sign_in_since: "federated ? today - password_sso_grace_days + pick(-90, -1, -1, 0, 0, 6) : customer.since"
      customer.email_since: today - password_email_days + pick(-300, -200, -120, -60, -1, -1, -1, -1, 0, 3)
    detail: {ask: reference, value: failure.id}
    knows:
      reference: The sign-in page gave me {failure.id}.
      device: I was on my {failure.device}.
      date: It failed on {failure.date}.
      reason: I can't remember my password, so I can't sign in.
    wordings:
      - {subject: "Forgotten password", text: "I own our account and can't remember my password, so I can't sign in. [[The page showed reference {failure.id}.|The page showed a reference.]] Could you send me a reset link?"}
      - {subject: "cant log in", text: "forgot my pw[[, ref {failure.id}|]]. need a reset link"}
      - {subject: "Back from holiday with an empty head", text: "Three weeks by the sea did me so much good that I have completely forgotten my password. I tried the dog, the old dog and both children. All I got was a message[[ with {failure.id} on it|]], and I can't do a stroke of work until I'm in. Please send me a link to set a new one."}
      - {subject: "Password is lost", text: "I do not remember the password and cannot enter in my account. [[On the screen is written {failure.id}.|On the screen is some number.]] Please send link for make a new one."}
      - {voice: angry, subject: "Let me into my own account", text: "I pay for this thing and it tells me my password is wrong[[ ({failure.id})|]]. Fine, I've forgotten it. Send me a reset link so I can do my job."}
      - {voice: polite, subject: "Password help, please", text: "I'm sorry to be a bother, but my password has escaped me and I'm unable to sign in. [[The attempt was {failure.id}. |]]Might I have a link to reset it?"}
      - {voice: impatient, subject: "Reset link now please", text: "Can't sign in, don't know the password, client call in an hour. [[Ref {failure.id}. |]]Send the link."}
      - {voice: confused, subject: "The computer used to know it", text: "My password always filled itself in and now it doesn't, and I never knew what it was. So I can't get in. [[It says {failure.id}, is that it?|It shows some letters and numbers.]] How do I get a new one?"}
    test_wordings:
      - {subject: "Credential reset for account owner", text: "I am unable to authenticate, having mislaid my password[[ (attempt {failure.id})|]]. Please issue a reset link to the address on file."}
      - {subject: "password manager ate it", text: "vault got wiped and my tallyloom password went with it. cant get in[[, says {failure.id}|]]. reset pls"}
      - {voice: angry, subject: "Capital letter, number, symbol, blood sample", text: "Your rules made me pick a password no human could remember, and now I'm shut out. [[{failure.id}, it says. |]]Reset it."}
      - {voice: polite, subject: "Lost the notebook", text: "The little book with my password in it didn't survive our office move, and I can't sign in without it. Would you email me a reset link?[[ The page quotes {failure.id}.|]]"}
    article:
      title: If you have forgotten your password
      text: >-
        Choose Forgot password on the sign-in page and enter your work address. The email comes within
        {password_mail_minutes} minutes, so check your spam folder after that. A new password needs at least
        {password_least_length} characters.
    answer:
      facts: [{what: the time for the email to come, value: password_mail_minutes, unit: minutes, role: [email, arrive, come, link, receive, inbox]}]
      topics: [[forgot password, reset link, reset email, sign-in page]]
      example: To get past {failure.id}, choose Forgot password on the sign-in page. The email should arrive within {password_mail_minutes} minutes.
    follow_up:
      wordings:
        - How long does the new password have to be?
        - whats the min length for the new one
        - Before I pick another, how many characters do you require?
      facts: [{what: the shortest password allowed, value: password_least_length, unit: characters, role: [least, minimum, long, length, password, need]}]
      example: It needs at least {password_least_length} characters.
    desk:
      policy: password-resets
      record: failure
      topic: the password reset
      clue: I closed the page with the reference. I was on my {failure.device}.
      group: sign-in
