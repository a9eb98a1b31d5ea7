figures:
  t_sign_in_link_minutes: between(8, 55)
  t_stale_session_hours: between(3, 48)

scenarios:
  failed-login:
    category: account
    impact: blocked
    tags: [login]
    draw:
      login_error: code("AUTH-", 4)
    detail: {ask: error_code, value: login_error}
    knows:
      error_code: The sign-in page shows {login_error}.
      device: It's Firefox on my work laptop, and my phone does the same.
      member: Only me. My colleagues get in as usual.
      date: I last got in on {today - 1}.
    wordings:
      - subject: Cannot sign in
        text: >-
          My password is accepted, and then I land back on the sign-in page[[ with {login_error}| with an error]]. It
          only affects me, but I can't do any of my work until I'm in.
      - subject: LET ME IN
        voice: angry
        text: >-
          I have typed the RIGHT password over and over, and each time your login throws me back to the start[[ with
          {login_error}| with some error]]. Everybody around me is working and I am sitting here like a fool. Sort it
          out.
      - subject: login loop
        text: >-
          sign in, spinner, sign in page again. [[says {login_error}|some error flashes up]]. just me, rest of the team
          is fine. cant get to anything
      - subject: Login failing, client call coming up
        voice: impatient
        text: >-
          Correct password, still can't sign in[[, error {login_error}|, just an error]]. Nobody else has this. My notes
          for the call are in there, so give me a way in now.
      - subject: Trouble signing in this morning
        voice: polite
        text: >-
          I seem to be the only one in our office who can't sign in today. The page takes my password and then asks for
          it again[[, with {login_error} underneath|, with an error underneath]]. I can't start on anything, so I'd be
          grateful for a hand.
      - subject: Not possible to enter
        text: >-
          I put my mail and the password, which is correct, and the page returns me at the beginning[[ with message
          {login_error}| with a message of error]]. My colleagues enter without problem. Me I cannot work since the
          morning.
      - subject: It keeps asking me who I am
        voice: confused
        text: >-
          I sign in, it says welcome back, and then it wants me to sign in again, round and round. There's [[a little
          red {login_error}|something in red]] at the bottom. The lady next to me got in fine. Have I done something? I
          can't reach any of my work.
      - subject: Back from leave and shut out
        text: >-
          I came back from holiday, made a coffee, sat down to face the backlog, and found I can't log in. The password
          comes from my password manager, so it isn't a typo. I simply get bounced to the form again[[ with
          {login_error}| with an error code]]. No one else has the problem, and I've done nothing all morning but tidy
          my desk.
    test_wordings:
      - subject: Authentication fails for one user
        text: >-
          I am unable to sign in with valid credentials. The form reloads[[ and reports {login_error}| and reports an
          error]]. Other users are unaffected; I have no access to my work.
      - subject: A login page has ONE job
        voice: angry
        text: >-
          And yours can't do it. Good password, straight back to the form, [[{login_error}|same stupid error]] every
          time. Apparently I'm the only lucky one. That's half my day gone.
      - subject: cant get in
        text: >-
          pw is right but it wont log me in[[, i get {login_error}|, i get an error]]. others are ok. stuck till this is
          sorted
      - subject: Am I signed in or not?
        voice: confused
        text: >-
          For a second I think it's worked, and then there's the password box again[[ and the words {login_error}| and
          some sort of code]]. It doesn't happen to anyone else here. How do I get to my tasks?
    article:
      title: When signing in returns you to the form
      text: >-
        An AUTH error code after a correct password means that an old session is stuck. Choose Email me a sign-in link
        under the form, which starts a fresh one. The link is valid for {t_sign_in_link_minutes} minutes. The stuck
        session clears by itself within {t_stale_session_hours} hours, and your password then works as before.
    answer:
      facts:
        - what: the time the link is valid
          value: t_sign_in_link_minutes
          unit: minutes
          role: [link, valid, expire, use, open, last, good, work]
      topics:
        - [sign-in link, sign in link, login link, magic link, email me, emailed link]
      example: >-
        To get past {login_error}, please request a sign-in link under the form. The link stays valid for
        {t_sign_in_link_minutes} minutes.
    follow_up:
      wordings:
        - I don't want to wait for an email every time. When will my password work again?
        - how long til normal login is back
        - How long does that stuck session take to clear?
      facts:
        - what: the time until the session clears
          value: t_stale_session_hours
          unit: hours
          role: [clear, session, password, work, normal, again]
      example: Your password should work again within {t_stale_session_hours} hours.
