figures:
  renewal_days: [60, 90, 120]
  renewal_fee: money(3, 8)
  renewal_limit: dollars(between(6, 8) * 25)
  unspent_promo_percent: [40, 50, 60, 75]
  renewal_review_days: [2, 3, 5, 6]
  expiry_warning_days: [14, 21, 30, 45]

policy:
  expired-gift-cards:
    title: An expired gift card
    let:
      closes: gift_card.expires + renewal_days
      renewed: gift_card.balance - renewal_fee
      part_value: percent(gift_card.value, unspent_promo_percent)
    rules:
      renew-less-fee:
        says: An expired gift card is reissued for its balance less a fee of {renewal_fee}.
        then:
          grant:
            - reissue_gift_card: {gift_card_id: gift_card, amount: renewed}
          tell:
            - {what: the amount on the new card, value: renewed, role: [new card, new gift card, reissued, replacement, holds, loaded]}
      renew-late:
        says: The last day to renew a purchased card is {renewal_days} days after it expired. After that day it is refused.
        when: gift_card.source == "purchased" and today > closes
        overrides: [renew-less-fee]
        then:
          decline: outside_window
          tell:
            - {what: the last day to renew, value: closes, role: [window, deadline, closed, renew, until, last day]}
      renew-large:
        says: A purchased card that is in time needs approval if its balance, before the fee, is over {renewal_limit}.
        when: gift_card.source == "purchased" and today <= closes and gift_card.balance > renewal_limit
        overrides: [renew-less-fee]
        then:
          escalate: {queue: finance-approvals, reason_code: needs_approval}
      renew-promotional:
        says: A promotional card is not renewed.
        when: gift_card.source == "promotional"
        overrides: [renew-less-fee]
        then:
          decline: not_paid_for
          tell:
            - {what: the day it expired, value: gift_card.expires, role: [expired, ended, valid, until, ran out]}
      renew-unspent:
        article: Promotional gift cards that expired unspent
        says: >-
          A promotional card whose balance still equals its value is reissued for {unspent_promo_percent}% of that
          value, with no fee or approval, however long ago it expired.
        when: gift_card.balance == gift_card.value
        requires: [renew-promotional]
        overrides: [renew-promotional, renew-less-fee]
        then:
          grant:
            - reissue_gift_card: {gift_card_id: gift_card, amount: part_value}
          tell:
            - {what: the amount on the new card, value: part_value, role: [new card, new gift card, reissued, replacement, holds, loaded]}

scenarios:
  gift-card-expired:
    held_out: true
    category: payments
    impact: fault
    tags: [gift-card]
    draw:
      given_free: chance(38)
      face: "given_free ? dollars(between(5, 19) * 5) : dollars(pick(250, 300))"
      promo_left: "chance(50) ? face : face - money(1, 20)"
      bought_left: "chance(48) ? renewal_limit + pick(cents(1), money(1, 45)) : pick(renewal_limit, money(20, 140), money(20, 140))"
      gift_card:
        from: gift_cards
        source: 'given_free ? "promotional" : "purchased"'
        status: expired
        value: face
        balance: "given_free ? promo_left : bought_left"
        expires: today - renewal_days - pick(-40, -9, -1, 0, 0, 0, 1, 1, 30)
    detail: {ask: gift_card_number, value: gift_card.id}
    knows:
      gift_card_number: The number on the back is {gift_card.id}.
      reason: The checkout turned it down and said that it had expired.
    wordings:
      - {subject: Gift card refused, text: "Checkout rejected [[gift card {gift_card.id}|my gift card]] as expired. Can you reissue it?"}
      - {subject: Found it in a coat, text: "You'll laugh, but I found one of your gift cards in a coat pocket, filled a whole basket in triumph, and the payment failed because the card has run out of date. Is there any way to bring [[{gift_card.id}|it]] back to life?"}
      - {subject: giftcard wont work, text: "tried paying w my gift card[[ {gift_card.id}|]] and it bounced, says expired. can i get a new one"}
      - {subject: Card of gift not accepted, text: "My payment with the gift card [[{gift_card.id} |]]is failed, the page says it is out of validity. But money is inside. Please make it valid again."}
      - {voice: angry, subject: Money doesn't go off, text: "Your till threw out my gift card as EXPIRED. It's money, not yoghurt. Reissue [[{gift_card.id}|it]]."}
      - {voice: polite, subject: A lapsed gift card, text: "My order failed to go through, as it appears [[gift card {gift_card.id}|my gift card]] has lapsed. Would it be possible to have it renewed?"}
      - {voice: impatient, subject: Renew card, text: "Gift card [[{gift_card.id} |]]declined at checkout, expired. Basket is waiting. Send a working one."}
      - {voice: confused, subject: Red writing at the checkout, text: "I typed in my gift card and got red writing about it being expired. I didn't know they could. Has the money gone, or can I have a fresh card? [[It's {gift_card.id}.|The print is too small to copy again.]]"}
    test_wordings:
      - {subject: Voucher past its date, text: "An attempt to redeem [[gift card {gift_card.id}|a gift card of mine]] was refused on grounds of expiry. I would like the funds moved to a current card."}
      - {subject: card says no, text: "went to spend my gift card n got an error, too old apparently. any chance of a redo [[on {gift_card.id}|on it]]"}
      - {voice: angry, subject: Nice little earner, text: "Turned away at checkout because the gift card timed out. How convenient for you. I want [[{gift_card.id}|it]] replaced."}
      - {voice: polite, subject: Left it too long, text: "I was saving my gift card for something special, and when the moment came it was declined as out of date. Might [[{gift_card.id}|it]] be reissued?"}
    article:
      title: A gift card that has expired
      text: >-
        Enter the card's number under Renew a gift card. We tell you within {renewal_review_days} days whether it can be
        renewed. If you save a card to your account, we email a reminder {expiry_warning_days} days before it expires.
    answer:
      facts: [{what: the time for an answer, value: renewal_review_days, unit: days, role: [tell, answer, hear, know, review, decide]}]
      topics: [[renew a gift card, renewal, enter the number, card's number]]
      example: Please submit {gift_card.id} under Renew a gift card. You will have our answer in {renewal_review_days} days.
    follow_up:
      wordings: ["How much warning would I get next time?", "do u remind ppl before they expire, how far ahead", "How long before expiry is the reminder sent?"]
      facts: [{what: the notice before expiry, value: expiry_warning_days, unit: days, role: [reminder, remind, before, warning, email]}]
      example: For a saved card, the reminder comes {expiry_warning_days} days ahead.
    desk:
      policy: expired-gift-cards
      record: gift_card
      topic: the expired gift card
      clue: The number has rubbed off. It's the one with the {gift_card.design} on the front.
      group: gift-cards
