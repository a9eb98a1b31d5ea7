figures:
  offer_approval_amount: dollars(between(16, 20) * 10)
  offer_short_seats: [2, 3, 4]
  offer_short_cut: money(2, 5)
  offer_show_hours: [2, 6, 12, 24]
  offer_notice_days: [3, 5, 7, 10]

policy:
  discount-offers:
    title: Redeeming a discount offer
    let:
      worth: percent(subscription.seat_price * subscription.seats, offer.percent_off) - subscription.discount
      expired: subscription.next_bill > offer.expires
      missing: offer.min_seats - subscription.seats_in_use
      reduced: worth - offer_short_cut * missing
    rules:
      offer-top-up:
        says: >-
          An offer is worth its percent_off of its subscription's seats x seat_price, rounded to the cent, less the discount
          that the subscription already has.
        then:
          grant:
            - redeem_offer: {offer_id: offer, amount: worth}
          tell:
            - {what: the amount the offer takes off, value: worth, role: [discount, "off", saving, save, offer, worth]}
      offer-expired:
        says: An offer cannot be used if the subscription's next_bill falls after the day it expires, even if it has not expired today.
        when: expired
        overrides: [offer-top-up]
        then:
          decline: outside_window
          tell:
            - {what: the offer's expiry date, value: offer.expires, role: [expire, expiry, valid, until, ends, ran out]}
      offer-few-seats:
        says: An offer that lasts until next_bill is still refused if seats_in_use is below its min_seats. Unused seats do not count.
        when: not expired and missing > 0
        overrides: [offer-top-up]
        then:
          decline: below_threshold
          tell:
            - {what: the number of seats the offer needs, value: offer.min_seats, unit: seats, role: [minimum, need, require, at least, threshold]}
      offer-large:
        says: An offer that meets both conditions, the date and the seats, and is worth more than {offer_approval_amount} needs approval.
        when: not expired and missing <= 0 and worth > offer_approval_amount
        overrides: [offer-top-up]
        then:
          escalate: {queue: sales-desk, reason_code: needs_approval}
      offer-nearly:
        article: Offers that miss their seat minimum narrowly
        says: >-
          An offer refused only because seats_in_use is short of min_seats, by {offer_short_seats} or fewer, is redeemed for
          its usual worth less {offer_short_cut} for each seat short. It needs no approval.
        when: missing <= offer_short_seats
        requires: [offer-few-seats]
        overrides: [offer-few-seats]
        then:
          grant:
            - redeem_offer: {offer_id: offer, amount: reduced}
          tell:
            - {what: the amount the offer takes off, value: reduced, role: [discount, "off", saving, save, offer, worth]}

scenarios:
  redeem-offer:
    held_out: true
    category: sales
    impact: question
    tags: [pricing]
    draw:
      needed: pick(30, 35, 40)
      using: "needed + (chance(52) ? pick(0, 0, 1, 6) : -pick(1, offer_short_seats, offer_short_seats + 1, offer_short_seats + 5))"
      bought: using + between(0, 8)
      subscription:
        from: subscriptions
        seats: bought
        seats_in_use: using
        seat_price: money(20, 38)
        discount: "chance(45) ? dollars(0) : money(5, 25)"
      offer:
        from: offers
        subscription_id: subscription.id
        percent_off: [12, 15, 18, 20]
        min_seats: needed
        expires: "subscription.next_bill + (chance(18) ? -pick(1, 1, 6, 35) : pick(0, 0, 1, 20))"
    detail: {ask: reference, value: offer.id}
    knows:
      reference: The offer code is {offer.id}.
      subscription_id: It's meant for {subscription.id}.
      workspace: It's for our {subscription.workspace} workspace.
      reason: We were sent a discount and would like to use it.
    wordings:
      - {subject: "Using a discount offer", text: "We were sent [[offer {offer.id}|a discount offer]]. Please apply it to our next bill and tell me how much it takes off."}
      - {subject: "promo", text: "got a promo[[ code {offer.id}|]], can u put it on our next bill"}
      - {subject: "Found this while tidying my inbox", text: "I was finally clearing out my unread mail, all nine hundred of it, and there between two newsletters was [[your offer {offer.id}|a discount from you]]. I never read small print, so I've no idea what it's worth, but every bit helps. Could you apply it?"}
      - {subject: "Voucher for reduction", text: "We have received [[the voucher {offer.id}|a voucher]] for a reduction of price. I would like to activate it for the next invoice. How much is the economy?"}
      - {voice: angry, subject: "Honour your own offer", text: "You're quick enough to send out discounts. Let's see if you're as quick to give one. Apply [[{offer.id}|the offer we were sent]] to our next bill."}
      - {voice: polite, subject: "Redeeming your kind offer", text: "It was nice to receive [[offer {offer.id}|your offer]]. If we qualify, I'd be grateful if you could set it against our coming bill."}
      - {voice: impatient, subject: "Apply discount", text: "Doing the forecast now. Redeem [[{offer.id}|our offer]] and give me the saving in dollars, please."}
      - {voice: confused, subject: "Where does the coupon go?", text: "I have a sort of coupon[[ marked {offer.id}|]], but we pay automatically so there's no checkout to type it into. Do I just hand it to you? I'd like to use it."}
    test_wordings:
      - {subject: "Promotional allowance", text: "Kindly redeem [[promotion {offer.id}|the promotion issued to us]] against the forthcoming charge and advise the resulting reduction."}
      - {subject: "money off?", text: "colleague forwarded me [[{offer.id}|some deal of yours]] and said to claim it. so, claiming it"}
      - {voice: angry, subject: "Your prices are steep enough", text: "At what you charge I'm not leaving a cent on the table. I've got [[offer {offer.id}|an offer]] and I expect to see it on the next bill."}
      - {voice: confused, subject: "Is this discount automatic?", text: "There's a message saying we have an offer[[, {offer.id}|]]. Does it happen by itself or do I have to say yes? If I have to, then yes please."}
    article:
      title: Using a discount offer
      text: >-
        Open Billing, Offers and choose Redeem. Each offer has its own expiry date and seat minimum. An accepted discount
        shows on your upcoming bill within {offer_show_hours} hours. We email a preview of each bill
        {offer_notice_days} days before charging it.
    answer:
      facts: [{what: the time for a discount to show, value: offer_show_hours, unit: hours, role: [show, appear, discount, visible, apply, see]}]
      topics: [[redeem, offers, billing]]
      example: Please redeem {offer.id} from the Offers page in Billing. If it qualifies, the discount will show within {offer_show_hours} hours.
    follow_up:
      wordings:
        - Will I see the bill before you charge it? How far ahead?
        - when do i get the preview
        - I'd like to check the total first. How much warning do we get?
      facts: [{what: the notice before a bill, value: offer_notice_days, unit: days, role: [preview, before, email, notice, ahead]}]
      example: A preview is emailed {offer_notice_days} days before the charge.
    desk:
      policy: discount-offers
      record: offer
      topic: the discount offer
      clue: I've lost the code. The email was headed {offer.campaign}.
      group: subscription
