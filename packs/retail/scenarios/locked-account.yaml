figures:
  lock_wait_days: [2, 3, 4]
  password_link_days: [2, 3, 5, 7]
  small_debt: dollars(between(4, 8) * 5)
  unlock_review_hours: [2, 3, 4, 6]
  unlock_form_hours: [12, 24, 48, 72]

policy:
  account-locks:
    title: A locked sign-in
    let:
      lifts_on: lock.since + lock_wait_days
      link_ends: today + password_link_days
    rules:
      lock-lift:
        says: >-
          Each lock is judged alone. We lift the one that the customer reports, and the password link that this sends
          works until {password_link_days} days from today.
        then:
          grant:
            - unlock_account: {lock_id: lock}
          tell:
            - {what: the link's last day, value: link_ends, role: [link, valid, until, expire]}
      lock-cooling:
        says: A wrong_passwords lock can be lifted from {lock_wait_days} days after its since date. Before that day it stays.
        when: lock.cause == "wrong_passwords" and today < lifts_on
        overrides: [lock-lift]
        then:
          decline: too_early
          tell:
            - {what: the first day it can be lifted, value: lifts_on, role: [lift, unlock, from, until, wait, again]}
      lock-debt:
        says: An unpaid_balance lock stays until the sum owed is paid.
        when: lock.cause == "unpaid_balance"
        overrides: [lock-lift]
        then:
          decline: balance_owed
          tell:
            - {what: the sum owed, value: lock.owed, role: [owe, owed, balance, pay, outstanding, unpaid]}
      lock-small-debt:
        article: Unlocking an account that owes a small sum
        says: An unpaid_balance lock is lifted if the sum owed is {small_debt} or less, or twice that or less on the trade tier. The sum is still owed.
        when: 'lock.owed <= (customer.tier == "trade" ? small_debt * 2 : small_debt)'
        requires: [lock-debt]
        overrides: [lock-debt, lock-lift]
        then:
          grant:
            - unlock_account: {lock_id: lock}
          tell:
            - {what: the sum owed, value: lock.owed, role: [owe, owed, balance, pay, outstanding, unpaid]}
      lock-fraud:
        says: Only the fraud team may lift a fraud_review lock.
        when: lock.cause == "fraud_review"
        overrides: [lock-lift]
        then:
          escalate: {queue: fraud-team, reason_code: suspected_fraud}

scenarios:
  locked-account:
    category: account
    impact: blocked
    tags: [sign-in]
    draw:
      why: [wrong_passwords, wrong_passwords, unpaid_balance, unpaid_balance, fraud_review]
      debt: pick(money(4, 19), small_debt, small_debt, small_debt + cents(1), small_debt * 2, small_debt * 2 + cents(1), money(85, 240))
      lock:
        from: locks
        status: active
        cause: why
        since: today - lock_wait_days - pick(-2, -1, -1, 0, 0, 3)
        owed: 'why == "unpaid_balance" ? debt : dollars(0)'
    detail: {ask: error_code, value: lock.id}
    knows:
      error_code: The screen gives the code {lock.id}.
      reason: It only says that the account is locked.
    wordings:
      - {subject: Account locked, text: "I can't sign in. It says my account is locked[[, code {lock.id}|]]. Please unlock it."}
      - {subject: Shut out, text: "All I wanted was to reorder some bird seed, and instead I get a picture of a padlock[[ and the code {lock.id}|]]. I've cleared things, restarted things, and made a cup of tea in between. Still can't get in. Would you open it up again?"}
      - {subject: cant log in, text: "login says locked[[ {lock.id}|]]. can u let me back in"}
      - {subject: My account is closed with key, text: "When I want to enter in my account comes a message that it is blocked[[, with {lock.id}|]]. I cannot do nothing. Please open it."}
      - {voice: angry, subject: Locked out of MY OWN account, text: "Years of custom and you slam the door on me with [[nothing but {lock.id}|some gibberish code]] for an explanation. I can't sign in. Unlock it."}
      - {voice: polite, subject: Unable to sign in, text: "I seem to be locked out of my account[[; the message quotes {lock.id}|]]. I'd be grateful if you could restore my access."}
      - {voice: impatient, subject: Unlock now, text: "Sign-in locked[[, {lock.id}|]]. I have an order to place before noon. Lift it."}
      - {voice: confused, subject: "What have I done?", text: "It won't let me in and says locked, which sounds ever so serious. [[Underneath it has {lock.id}.|There were some letters underneath.]] Is there a key, or do you do it from your end?"}
    test_wordings:
      - {subject: Access denied, text: "Every attempt to sign in ends at a notice that the account has been locked[[ (reference {lock.id})|]]. Please reinstate it."}
      - {subject: padlock screen, text: "just get the padlock screen when i try n sign in[[, says {lock.id}|]]. help"}
      - {voice: angry, subject: Do you want customers or not, text: "Barred from signing in, like a shoplifter. [[{lock.id}, it says, as if that helps. |]]Take the lock off."}
      - {voice: polite, subject: A lock on my login, text: "Forgive the bother, but a lock has appeared on my login and I can get no further[[ than code {lock.id}|]]. Could it be removed?"}
    article:
      title: When your account is locked
      text: >-
        Choose Request unlock on the sign-in page and enter the code shown. We review the lock within
        {unlock_review_hours} hours. The request form saves what you have typed for {unlock_form_hours} hours if you cannot finish it at once.
    answer:
      facts: [{what: the review time, value: unlock_review_hours, unit: hours, role: [review, check, hear, answer, look]}]
      topics: [[request unlock, sign-in page, unlock request, login page]]
      example: Please press Request unlock on the sign-in page and type {lock.id}. Our review takes up to {unlock_review_hours} hours.
    follow_up:
      wordings: ["If I start the form and get interrupted, how long is it saved?", "does the form keep my answers if i come back later, how long", "For how many hours can I leave the request half done?"]
      facts: [{what: how long the form is saved, value: unlock_form_hours, unit: hours, role: [save, keep, kept, form, answers]}]
      example: The form keeps your answers for {unlock_form_hours} hours.
    desk:
      policy: account-locks
      record: lock
      topic: unlocking my account
      clue: I didn't note the code. It's the {lock.place} that won't let me in.
      group: sign-in
