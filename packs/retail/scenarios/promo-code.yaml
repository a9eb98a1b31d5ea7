figures:
  promo_grace_days: [2, 3, 4]
  promo_goodwill: money(6, 14)
  promo_review_hours: [24, 36, 48, 72]
  newsletter_voucher: dollars(pick(5, 8, 12, 15))

policy:
  promo-codes:
    title: A promo code that was not applied
    let:
      saving: min(percent(order.price, promo.percent_off), promo.most_off)
    rules:
      promo-honoured:
        says: We refund to the card the code's percent_off of the order's price, to the nearest cent, but no more than its most_off.
        then:
          grant:
            - refund_to_card: {order_id: order, amount: saving}
          tell:
            - {what: the refund amount, value: saving, role: [refund, discount, money back]}
      promo-expired:
        says: A code is refused if the order was placed after its last_day.
        when: order.placed > promo.last_day
        overrides: [promo-honoured]
        then:
          decline: offer_expired
          tell:
            - {what: the last day of the code, value: promo.last_day, role: [expired, ended, valid, until]}
      promo-minimum:
        says: A code used in time is refused if the order's price, without shipping, is below its minimum_price.
        when: order.placed <= promo.last_day and order.price < promo.minimum_price
        overrides: [promo-honoured]
        then:
          decline: below_minimum
          tell:
            - {what: the minimum spend, value: promo.minimum_price, role: [minimum, at least, threshold, requires]}
      promo-just-missed:
        article: Promo codes that had only just expired
        says: An order placed no more than {promo_grace_days} days after the code's last_day earns {promo_goodwill} of store credit, whatever its price.
        when: order.placed - promo.last_day <= promo_grace_days
        requires: [promo-expired]
        overrides: [promo-expired, promo-honoured]
        then:
          grant:
            - add_store_credit: {order_id: order, amount: promo_goodwill}
          tell:
            - {what: the store credit, value: promo_goodwill, role: [credit, goodwill]}
      promo-partner:
        says: Every code whose issuer is partner goes to partner relations, valid or not.
        when: promo.issuer == "partner"
        overrides: [promo-honoured, promo-expired, promo-minimum, promo-just-missed]
        then:
          escalate: {queue: partner-relations, reason_code: third_party}

scenarios:
  promo-code:
    held_out: true
    category: orders
    impact: fault
    tags: [discount, refund]
    draw:
      spend: dollars(between(10, 20) * 10)
      order:
        from: orders
        item: [duvet, knife block, cool box, wall mirror]
        status: delivered
        delivery_date: today - between(1, 9)
        price: "chance(45) ? spend - pick(cents(1), money(1, 30)) : pick(spend, spend + money(1, 30), money(220, 420))"
      promo:
        from: promos
        issuer: [larkmoor, larkmoor, larkmoor, larkmoor, larkmoor, partner]
        minimum_price: spend
        last_day: "chance(42) ? order.placed - pick(1, promo_grace_days, promo_grace_days + 1, 12) : order.placed + pick(0, 0, 1, 9)"
    detail: {ask: order_number, value: order.id}
    knows:
      order_number: The confirmation says {order.id}.
      promo_code: The code was {promo.id}.
      item: It was the {order.colour} {order.item}.
    wordings:
      - {subject: Code not applied, text: "I entered {promo.id} at checkout but paid full price for the {order.item}. Please refund the discount on [[{order.id}|that order]]."}
      - {subject: Where did my discount go, text: "I only bought the {order.item} because I had a code, {promo.id}, which I typed in very carefully with my glasses on. Going through receipts tonight I find nothing came off [[order {order.id}|the order]] at all. Can I have that money back?"}
      - {subject: promo didnt work, text: "used {promo.id} on the {order.item} and it took nothing off?? can i get it refunded [[{order.id}|pls]]"}
      - {subject: Coupon is not counted, text: "I wrote the coupon {promo.id} when buying {order.item}, but the bill [[{order.id} |]]is without reduction. Please return to me this part of money."}
      - {voice: angry, subject: Bait and switch, text: "You dangle {promo.id} in front of me, I buy a {order.item}, and you quietly charge the lot. I want the discount on [[{order.id}|my order]] paid back."}
      - {voice: polite, subject: Missing discount, text: "It seems that code {promo.id} didn't register when I ordered my {order.item}[[ ({order.id})|]]. Could you kindly refund what it should have saved me?"}
      - {voice: impatient, subject: Discount owed, text: "Code {promo.id}, [[order {order.id}|{order.item} order]], zero taken off. Refund it today, please."}
      - {voice: confused, subject: "Did I do the code wrong?", text: "There was a little box and I put {promo.id} in it, yet the {order.item} cost the same as before. Should the saving be sent back to me afterwards? [[My paper says {order.id}.|I've mislaid the paper.]]"}
    test_wordings:
      - {subject: Voucher ignored at checkout, text: "The receipt for [[{order.id}|my {order.item}]] has no line for voucher {promo.id}, though I applied it. I'd like that amount reimbursed."}
      - {subject: "full price?", text: "app froze when i put in {promo.id} then charged me full whack for the {order.item}. [[its {order.id}. |]]want the discount back"}
      - {voice: angry, subject: Your codes are a joke, text: "{promo.id} did precisely nothing. I paid the whole price for [[{order.id}|a {order.item}]] like a fool. Give me back what you advertised."}
      - {voice: confused, subject: Sums don't add up, text: "I've added it up three times and can't see where {promo.id} comes off the {order.item}[[ on {order.id}|]]. Am I missing something, or could you pay me the saving?"}
    article:
      title: A promo code did not come off
      text: >-
        Fill in the Missed discount form with your order number and the code. We review it within {promo_review_hours}
        hours. Separately, joining our newsletter brings a welcome voucher worth {newsletter_voucher}.
    answer:
      facts: [{what: the review time, value: promo_review_hours, unit: hours, role: [review, check, answer, hear, respond]}]
      topics: [[missed discount, form]]
      example: Please send us the Missed discount form, quoting {order.id} and your code. A review takes at most {promo_review_hours} hours.
    follow_up:
      wordings: ["What is the newsletter voucher worth?", "how much do i get for joining the newsletter", "I hear there's a voucher for new subscribers. How big is it?"]
      facts: [{what: the welcome voucher, value: newsletter_voucher, role: [voucher, newsletter, worth]}]
      example: New subscribers get a voucher for {newsletter_voucher}.
    desk:
      policy: promo-codes
      record: order
      topic: the promo code
      clue: I deleted the email. It was for the {order.colour} {order.item}.
