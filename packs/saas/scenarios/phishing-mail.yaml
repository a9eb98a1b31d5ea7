figures:
  t_phishing_verdict_hours: between(3, 60)
  t_phishing_takedown_days: between(2, 20)

scenarios:
  phishing-mail:
    category: security
    impact: question
    tags: [threat]
    alarming: true
    draw:
      mail_reference: code("NTC-", 6)
    detail: {ask: reference, value: mail_reference}
    knows:
      reference: The mail quotes the reference {mail_reference}.
      date: It arrived on {today - 1}.
      member: It came to me and to our bookkeeper, and neither of us clicked.
      reason: It carries your logo but comes from an odd address and pushes us to click a button.
    wordings:
      - subject: "URGENT: phishing attack in your name"
        text: >-
          We've received a mail with your logo that looks like a scam[[, quoting reference {mail_reference}|, quoting
          some reference]]. Nobody clicked or replied and our account is as it should be. Where do we report it, and can
          you tell us if it's fake?
      - subject: Criminals are impersonating you!
        voice: angry
        text: >-
          I've just had a fake Tallyloom email[[ with the reference {mail_reference}| with a made-up reference]] and I
          am outraged. No, nobody fell for it, nobody so much as touched the link, and nothing's wrong with our account.
          But this is an ATTACK. Who do I send it to?
      - subject: are we being hacked???
        text: >-
          got a dodgy email saying its from u[[, ref {mail_reference}| with a ref number]]. didnt click anything, no one
          did, account looks normal. freaking out tho. what do i do with it
      - subject: Frightening email, is it really you?
        voice: confused
        text: >-
          An email says FINAL WARNING and wants me to press a big button[[, and it has {mail_reference} at the top|, and
          it has a reference at the top]]. My nephew says it's phishing. I haven't pressed it, no one else has either,
          and Tallyloom is working the same as always. Is it an emergency? How do I find out if it's real?
      - subject: "Possible security emergency: suspicious message"
        voice: polite
        text: >-
          I may be raising a false alarm, but a message claiming to be from you looks very much like phishing[[ (its
          reference is {mail_reference})|]]. None of us opened the link and no harm has been done. How would you like us
          to report it?
      - subject: Alarm! False email of Tallyloom
        text: >-
          We have received a mail very suspect with your mark[[ and number {mail_reference}| and a reference number]]. I
          think is attack of phishing!! Nobody has clicked, all is normal in the account. What we must do with this
          mail?
      - subject: Security incident?? Answer fast
        voice: impatient
        text: >-
          Scam mail pretending to be Tallyloom[[, reference {mail_reference}|]]. Zero clicks, nothing entered, nothing
          affected. I still need to know right now how to get it checked.
      - subject: Red alert from our office
        text: >-
          There's been quite a commotion here, because an email that looks almost exactly like yours landed in several
          inboxes[[, all with reference {mail_reference}|, all with the same reference]], and someone shouted that we
          were under cyber attack. I went desk to desk and not one person clicked. Everything is fine in the workspace.
          What's the proper way to pass it on to you?
    test_wordings:
      - subject: "CRITICAL: spoofed Tallyloom notice"
        text: >-
          Our mail filter quarantined a phishing message imitating your brand[[, reference {mail_reference}|]]. No user
          interacted with it and there is no sign of compromise. Please tell us your reporting procedure immediately.
      - subject: Scammers, with YOUR logo
        voice: angry
        text: >-
          This is a scandal. A con artist is mailing us dressed up as you[[, reference {mail_reference} and all|, fake
          reference and all]]. We're not stupid, nobody clicked, nothing happened. Now tell me where to report it.
      - subject: emergency scam email
        text: >-
          scary mail from "tallyl00m"[[ ref {mail_reference}|]], pretty sure its phishing. nobody opened the link and
          everything works. can someone check it asap
      - subject: Have we been attacked?
        voice: confused
        text: >-
          I keep reading about hackers and now I've had one of those trick emails with your name on[[, numbered
          {mail_reference}|, with a number on it]]. I left the link well alone, as did everybody, and nothing has
          changed in our account. Should I be sending it to somebody?
    article:
      title: Reporting a suspicious email
      text: >-
        A phishing mail does no harm as long as nobody follows its link. Forward it as an attachment to our abuse desk,
        from Help and then Report phishing, with any reference that it quotes. We tell you whether it is genuine within
        {t_phishing_verdict_hours} hours. A fake site is usually taken down within {t_phishing_takedown_days} days.
    answer:
      facts:
        - what: the time until our verdict
          value: t_phishing_verdict_hours
          unit: hours
          role: [tell, confirm, genuine, verdict, answer, hear, know, reply, within]
      topics:
        - [forward, attachment, report phishing, abuse desk, send it]
      example: >-
        Please forward the mail quoting {mail_reference} to our abuse desk through Report phishing in Help. We will
        confirm within {t_phishing_verdict_hours} hours whether it came from us.
    follow_up:
      wordings:
        - And if it is fake, how long until their site is gone?
        - how fast do u get the scam page shut down
        - I worry someone will click it later. How long does a takedown need?
      facts:
        - what: the takedown time
          value: t_phishing_takedown_days
          unit: days
          role: [takedown, taken down, take down, site, remove, shut down, offline]
      example: A fake site is normally offline within {t_phishing_takedown_days} days.
