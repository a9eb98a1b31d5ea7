figures:
  theft_days: [21, 30, 45]
  theft_limit: dollars(between(11, 16) * 10)
  shared_code_percent: [25, 40, 50, 60]
  card_freeze_hours: [2, 3, 4]
  theft_inquiry_days: [5, 7, 9, 12]

policy:
  gift-card-thefts:
    title: A gift card spent by someone else
    let:
      stolen: sum(filter(gift_card_spends, .gift_card_id == gift_card.id and .spent_from == "other_account" and today - .date <= theft_days), .amount)
    rules:
      theft-restore:
        says: >-
          The stolen sum is the total of the card's other_account spends dated {theft_days} days ago or less. The card is
          reissued for its balance plus the stolen sum.
        then:
          grant:
            - reissue_gift_card: {gift_card_id: gift_card, amount: gift_card.balance + stolen}
          tell:
            - {what: the amount on the new card, value: gift_card.balance + stolen, role: [new card, new gift card, reissued, replacement, holds, loaded]}
      theft-code-shared:
        says: If the customer says that they gave the card's code to anyone, the claim is refused.
        when: gave_code
        overrides: [theft-restore]
        then:
          decline: customer_authorised
          tell:
            - {what: the balance left, value: gift_card.balance, role: [balance, left, remaining, remains]}
      theft-shared-purchased:
        article: Purchased gift cards whose code was given away
        says: >-
          If the code was given away but the card's source is purchased, it is reissued for its balance plus
          {shared_code_percent}% of the stolen sum, to the nearest cent.
        when: gift_card.source == "purchased"
        requires: [theft-code-shared]
        overrides: [theft-code-shared, theft-restore]
        then:
          grant:
            - reissue_gift_card: {gift_card_id: gift_card, amount: "gift_card.balance + percent(stolen, shared_code_percent)"}
          tell:
            - what: the amount on the new card
              value: gift_card.balance + percent(stolen, shared_code_percent)
              role: [new card, new gift card, reissued, replacement, holds, loaded]
      theft-large:
        says: A stolen sum over {theft_limit} goes to the fraud team, whether or not the code was given away.
        when: stolen > theft_limit
        overrides: [theft-restore, theft-code-shared, theft-shared-purchased]
        then:
          escalate: {queue: fraud-team, reason_code: suspected_fraud}

scenarios:
  gift-card-theft:
    alarming: true
    category: payments
    impact: danger
    tags: [gift-card, fraud]
    draw:
      gave_code: chance(60)
      loss: "chance(25) ? theft_limit + pick(cents(1), money(1, 40)) : pick(theft_limit, money(55, 105), money(55, 105))"
      trial_age: theft_days + pick(-5, 0, 1, 8)
      trial_amount: money(8, 30)
      big_amount: "trial_age <= theft_days ? loss - trial_amount : loss"
      own_amount: money(10, 45)
      face: dollars(pick(300, 350, 400))
      gift_card: {from: gift_cards, status: active, value: face, balance: face - own_amount - trial_amount - big_amount}
      own_spend: {from: gift_card_spends, gift_card_id: gift_card.id, date: "today - between(6, 50)", amount: own_amount, spent_from: own_account}
      trial_spend: {from: gift_card_spends, gift_card_id: gift_card.id, date: today - trial_age, amount: trial_amount, spent_from: other_account}
      big_spend: {from: gift_card_spends, gift_card_id: gift_card.id, date: "today - between(1, 4)", amount: big_amount, spent_from: other_account}
    detail: {ask: gift_card_number, value: gift_card.id}
    knows:
      gift_card_number: It's gift card {gift_card.id}.
      code_shared: '{gave_code ? "I did read the code out to a man who rang and said he was from your shop." : "I have never given the code to anyone."}'
    wordings:
      - {subject: Gift card spent by someone else, text: "Somebody else has been spending [[gift card {gift_card.id}|my gift card]]. Please stop them and restore the money."}
      - {subject: My money has gone, text: "I'd been keeping that gift card for a new tent, and tonight I check the balance and a great chunk has gone on things I never bought. Some stranger is out shopping with it. I feel sick. Can you get [[{gift_card.id}|it]] back to what it was?"}
      - {subject: giftcard hacked, text: "someone is draining my gift card[[ {gift_card.id}|]], those buys arent me!! need it replaced"}
      - {subject: Thief uses my card, text: "An unknown person has paid with my gift card[[ number {gift_card.id}|]]. It was not me who bought. Please block and give back the stolen money."}
      - {voice: angry, subject: ROBBED, text: "A thief has been living it up on my gift card while your systems snoozed. Put every cent back on [[{gift_card.id}|it]] before the rest goes too."}
      - {voice: polite, subject: Unauthorised use of a gift card, text: "I'm sorry to report that [[gift card {gift_card.id}|my gift card]] has been used by someone other than me. Could you secure what remains and restore what was taken?"}
      - {voice: impatient, subject: Stolen balance, text: "Gift card [[{gift_card.id} |]]is being spent by a stranger. Every minute counts. Kill it and reissue."}
      - {voice: confused, subject: Purchases I never made, text: "My gift card is here in the drawer, and yet somebody else has bought things with it. How can they, when I have it? Can the money be put back? [[It's {gift_card.id}.|I don't know which number you need.]]"}
    test_wordings:
      - {subject: Fraud on a gift card, text: "The history of [[gift card {gift_card.id}|one of my gift cards]] includes spending by a third party. I am reporting it as theft and ask to be made whole."}
      - {subject: some rando spent my card, text: "balance tanked and it wasnt me, some rando is using my gift card. can u refill [[{gift_card.id}|it]] on a new one"}
      - {voice: angry, subject: Crooks have my gift card, text: "Criminals are helping themselves to my gift card and I'm the one who had to notice. Replace [[{gift_card.id}|it]], with the missing money, today."}
      - {voice: confused, subject: "Who is spending this?", text: "The balance keeps going down and the purchases are someone else's, I've never heard of half the things. Is [[{gift_card.id}|my gift card]] stolen? I'd like the money again."}
    article:
      title: Someone else has spent your gift card
      text: >-
        Enter the card's number under Report gift card theft. We freeze the card within {card_freeze_hours} hours, so
        that no more can be spent. Our inquiry into the missing money takes up to {theft_inquiry_days} days.
    answer:
      facts: [{what: the time to freeze the card, value: card_freeze_hours, unit: hours, role: [freeze, frozen, block, lock, stop]}]
      topics: [[report gift card theft, report, enter the number]]
      example: Please submit {gift_card.id} under Report gift card theft. The freeze takes effect within {card_freeze_hours} hours.
    follow_up:
      wordings: ["And when will I know about the missing money?", "how long does the investigation take", "How many days will your inquiry need?"]
      facts: [{what: the length of the inquiry, value: theft_inquiry_days, unit: days, role: [inquiry, investigation, take, know, hear]}]
      example: The inquiry needs {theft_inquiry_days} days at most.
    desk:
      policy: gift-card-thefts
      record: gift_card
      topic: the stolen gift card money
      clue: I don't have the card with me. It has the {gift_card.design} on it.
      group: gift-cards
