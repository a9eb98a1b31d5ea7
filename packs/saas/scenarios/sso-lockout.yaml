figures:
  t_sso_certificate_minutes: between(4, 45)
  t_sso_warning_days: between(10, 60)

scenarios:
  sso-lockout:
    category: account
    impact: blocked
    tags: [login, integration]
    alarming: true
    draw:
      customer.plan: [business, enterprise]
      affected: "chance(35) ? between(110, 600) : near(many_people)"
      sso_error: code("SSO-", 5)
    detail: {ask: error_code, value: sso_error}
    knows:
      error_code: The sign-in page gives {sso_error}.
      seats: "{affected} people can't sign in."
      date: It began when our identity provider changed its certificate last night.
      member: Everyone who uses single sign-on. The owner has a password and can still get in.
    wordings:
      - subject: Single sign-on has locked everyone out
        text: >-
          Our identity provider changed its certificate overnight, and Tallyloom now refuses every sign-in through it[[
          with {sso_error}| with an error]]. The owner's password login works, so the service is up, but {affected}
          people can't get in.
      - subject: WHOLE COMPANY LOCKED OUT
        voice: angry
        text: >-
          We renew one certificate at our identity provider and you slam the door on {affected} people?! Not one of them
          can sign in. [[{sso_error}|A cryptic error]] is all the explanation we get. I want their logins back
          immediately.
      - subject: sso logins all rejected
        text: >-
          rotated the cert on our idp and now sso sign in gives [[{sso_error}|an error]]. site itself is up. {affected}
          ppl locked out, help
      - subject: SSO lock-out, need the steps
        voice: impatient
        text: >-
          New certificate on the identity provider, sign-ins refused ever since[[, code {sso_error}|]]. {affected} staff
          can't log in and they're all ringing me. What do I click?
      - subject: Colleagues unable to sign in through our provider
        voice: polite
        text: >-
          I'm afraid we may have caused this ourselves by renewing the certificate at our identity provider. Since then,
          single sign-on turns everyone away[[ with {sso_error}| with an error]], and {affected} colleagues can't reach
          their accounts. Could you guide us?
      - subject: Nobody can enter with the SSO
        text: >-
          Yesterday our provider of identity has changed the certificate. Today the access with SSO is refused[[, it
          writes {sso_error}|, it writes an error]]. Are {affected} employees outside of their accounts, without
          possibility to work. Is very urgent.
      - subject: The company login button has stopped letting us in
        voice: confused
        text: >-
          We all sign in through a separate company login system, and our IT man, who is on a plane, gave it a new
          certificate, whatever that is. Now Tallyloom says [[{sso_error}|we aren't recognised]] when we try. That's
          {affected} of us locked out. Is there something I can press?
      - subject: A queue at my desk
        text: >-
          The certificate swap at our identity provider was meant to be a quiet evening job, and every other app took it
          in its stride. This morning I arrived to a queue at my desk, because signing in to Tallyloom ends in
          [[{sso_error}|an error page]]. The owner got in with a password and says all looks normal inside. The other
          {affected} are shut out.
    test_wordings:
      - subject: SAML sign-in refused after certificate rollover
        text: >-
          Following a planned certificate rollover on our identity provider, all federated sign-ins are rejected[[ with
          {sso_error}| with an error]]. Users without access: {affected}. Please treat as a major incident.
      - subject: No warning, no logins
        voice: angry
        text: >-
          You might have mentioned that a new certificate at our identity provider would kill single sign-on. Now
          {affected} people can't log in and I look like an idiot in front of all of them. [[It says {sso_error}.|It
          just shows an error.]]
      - subject: all locked out
        text: >-
          our sso provider got a new cert and nobody can log in thru it[[, {sso_error} every time|]]. thats {affected}
          ppl doing nothing
      - subject: Please help to restore our sign-in
        voice: polite
        text: >-
          Excuse my English. After the renewal of certificate in our identity system, the single sign-on does not accept
          us more[[ and shows {sso_error}| and shows a code]]. {affected} persons are waiting to can log in.
    article:
      title: When single sign-on refuses everyone
      text: >-
        An SSO error code means that your identity provider signs with a certificate that we do not hold. The owner can
        still sign in with a password, open Sign-in settings and upload the provider's new metadata. Sign-ins resume
        within {t_sso_certificate_minutes} minutes. Turn on Expiry warnings there to be told {t_sso_warning_days} days
        before a certificate runs out.
    answer:
      facts:
        - what: the time until sign-ins resume
          value: t_sso_certificate_minutes
          unit: minutes
          role: [resume, sign in, sign-in, log in, login, work, back, access, effect]
      topics:
        - [upload, metadata, sign-in settings, update the certificate]
      example: >-
        To clear {sso_error}, please have the owner upload the new metadata in Sign-in settings. Access should be back
        within {t_sso_certificate_minutes} minutes.
    follow_up:
      wordings:
        - I never want a morning like this again. How far ahead can you warn us?
        - how much notice do we get before the next cert expires
        - If we turn on the warnings, how early do they come?
      facts:
        - what: the notice before a certificate expires
          value: t_sso_warning_days
          unit: days
          role: [warn, warning, notice, before, ahead, advance, remind]
      example: With Expiry warnings on, you get notice {t_sso_warning_days} days ahead.
