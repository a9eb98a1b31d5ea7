figures:
  t_card_active_hours: between(2, 48)
  t_card_hold_days: between(2, 14)

scenarios:
  change-card:
    category: billing
    impact: question
    tags: [payment-method]
    detail: {ask: account_id, value: customer.id}
    knows:
      account_id: The card is on account {customer.id}.
      reason: We would like future payments to come from a different card.
      date: The old card works until the end of next month.
    wordings:
      - subject: Changing our card
        text: >-
          We have a new company card and would like future payments[[ for account {customer.id}|]] to come from it. The
          old one still works. Can it be swapped, and how soon would that count?
      - subject: Just change the card
        voice: angry
        text: >-
          I have better things to do than write to you about a credit card. Nothing's failed, nothing's overdue, I
          simply want a different card on [[account {customer.id}|our account]]. Tell me what you need and when it'll be
          done.
      - subject: new card
        text: >-
          got a new visa, want it on [[{customer.id}|the account]] instead of the old one. how long does that take
      - subject: Card swap before month end
        voice: impatient
        text: >-
          Finance is closing the old card soon. I need the new one on file[[ for {customer.id}|]] before then. Quick
          answer, please: how soon does a change take effect?
      - subject: Updating our payment card
        voice: polite
        text: >-
          Our card expires next month and its replacement has just come in the post. I'd like to put it on [[account
          {customer.id}|our account]] in good time. Would you let me know what's involved?
      - subject: Change of the credit card
        text: >-
          Our firm has changed of bank and we have now other card. I wish that you take the next payments[[ of the
          client {customer.id}|]] from this new one. Until now all is paid correctly.
      - subject: Do I send you the card number?
        voice: confused
        text: >-
          The bank has sent a new card and says I should tell everyone we pay. Do I type the number in here, or is that
          unwise? [[I believe we are account {customer.id}.|I'm not sure what else you need.]] The old one hasn't run
          out yet.
      - subject: Still on the founder's own card
        text: >-
          When we started out, our founder put Tallyloom on her personal card and has been claiming it back ever since.
          It's all gone through without a hitch, but we've finally got a proper business card and she would love to be
          rid of the paperwork. Can we move [[account {customer.id}|our payments]] over to it?
    test_wordings:
      - subject: Payment method update
        text: >-
          Please advise on replacing the card held[[ for account {customer.id}| for us]] with a new corporate card, and
          when the replacement would take effect.
      - subject: Why is this my job
        voice: angry
        text: >-
          Accounts have dumped this on me, so let's keep it short. Different card, same company[[, account
          {customer.id}|]]. The current one is fine, they just want it changed. Don't send me round the houses.
      - subject: switch cards
        text: >-
          wanna pay with our other mastercard from now on[[, acct {customer.id}|]]. doable?
      - subject: My card will expire
        voice: polite
        text: >-
          I want to inform that the card registered[[ in account {customer.id}| with you]] finishes its validity soon. I
          have already the new. Kindly, what is the procedure for substitute it?
    article:
      title: Changing the card on your account
      text: >-
        Never send a card number by message. Open Billing, choose Payment methods, add the new card and make it the
        default. It becomes active on your account id within {t_card_active_hours} hours. We test it with a small hold,
        which the bank releases within {t_card_hold_days} days.
    answer:
      facts:
        - what: the time until the card is active
          value: t_card_active_hours
          unit: hours
          role: [active, effect, card, ready, live, apply, use]
      topics:
        - [payment methods, add the new card, add your new card, add the card, default]
      example: >-
        For account {customer.id}, please add your new card under Payment methods in Billing. It will be active within
        {t_card_active_hours} hours.
    follow_up:
      wordings:
        - I've heard you put a test hold on new cards. How long does that stay?
        - is there a test charge, when does it drop off
        - Finance will ask about the small hold. When is it released?
      facts:
        - what: the time until the hold is released
          value: t_card_hold_days
          unit: days
          role: [hold, release, drop, disappear, lift, bank]
      example: Your bank should release the hold within {t_card_hold_days} days.
