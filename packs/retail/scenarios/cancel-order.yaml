figures:
  workshop_start_days: [3, 4, 5]
  workshop_fee_percent: [15, 20, 25, 30]
  workshop_delay_days: [28, 35, 42]
  large_order: dollars(between(16, 24) * 50)
  cancel_answer_hours: [4, 6, 8, 12]
  cancel_payout_days: [3, 5, 7, 10]

policy:
  cancellations:
    title: Cancelling an order
    let:
      paid: order.price + order.shipping
      less_fee: order.price + order.shipping - percent(order.price, workshop_fee_percent)
    rules:
      cancel-free:
        says: An order is cancelled on request, with a refund of its price plus shipping.
        then:
          grant:
            - cancel_order: {order_id: order, refund: paid}
          tell:
            - {what: the refund amount, value: paid, role: [refund, money back, back to your card]}
      cancel-shipped:
        says: An order whose status is shipped cannot be cancelled.
        when: order.status == "shipped"
        overrides: [cancel-free]
        then:
          decline: already_shipped
          tell:
            - {what: the delivery date, value: order.delivery_date, role: [arrive, deliver, due, expected]}
      cancel-workshop-fee:
        says: >-
          If a made_to_order item is processing and was placed more than {workshop_start_days} days ago, we keep
          {workshop_fee_percent}% of its price, to the nearest cent, and refund the rest plus shipping.
        when: order.status == "processing" and order.terms == "made_to_order" and today - order.placed > workshop_start_days
        overrides: [cancel-free]
        then:
          grant:
            - cancel_order: {order_id: order, refund: less_fee}
          tell:
            - {what: the refund amount, value: less_fee, role: [refund, money back, back to your card]}
      cancel-long-wait:
        article: Cancelling a made-to-order item with a long wait
        says: >-
          We keep nothing from a made_to_order item whose delivery date is more than {workshop_delay_days} days after
          today. Its price plus shipping is refunded.
        when: order.delivery_date - today > workshop_delay_days
        requires: [cancel-workshop-fee]
        overrides: [cancel-workshop-fee, cancel-free]
        then:
          grant:
            - cancel_order: {order_id: order, refund: paid}
          tell:
            - {what: the refund amount, value: paid, role: [refund, money back, back to your card]}
      cancel-large:
        says: Only the workshop may cancel a processing order whose price, without shipping, is over {large_order}.
        when: order.status == "processing" and order.price > large_order
        overrides: [cancel-free, cancel-workshop-fee, cancel-long-wait]
        then:
          escalate: {queue: workshop, reason_code: needs_approval}

scenarios:
  cancel-order:
    category: orders
    impact: request
    tags: [cancellation, refund]
    draw:
      gone: chance(17)
      order:
        from: orders
        item: [dining table, garden bench, bookcase, window blind]
        status: 'gone ? "shipped" : "processing"'
        terms: 'chance(85) ? "made_to_order" : "regular"'
        delivery_date: "gone ? today + between(1, 5) : today + workshop_delay_days + pick(-12, -1, 0, 1, 2, 15)"
        placed: today - workshop_start_days - pick(-2, 0, 1, 1, 2, 4, 6, 9)
        price: "chance(45) ? near(large_order) : money(180, 750)"
    detail: {ask: order_number, value: order.id}
    knows:
      order_number: The order is {order.id}.
      item: It's the {order.colour} {order.item}.
      reason: Our plans changed and we no longer need it.
    wordings:
      - {subject: Cancel please, text: "Please cancel [[order {order.id}|my order]] for the {order.item} and refund my card."}
      - {subject: Measured wrong, text: "So I finally got the tape measure out, which I should have done first, and the {order.item} is never going to fit. My mistake entirely. Could you call off [[{order.id}|the order]] and send the money back?"}
      - {subject: dont need it now, text: "my sister is giving me her old {order.item} so can u cancel [[{order.id}|the one i ordered]] and refund me"}
      - {subject: Annul my order, text: "I made order [[number {order.id}|in your shop]] of one {order.item}. Now I must move to other city and cannot take it. I wish to annul and receive again my money."}
      - {voice: angry, subject: STOP THIS ORDER, text: "I do not want the {order.item}. I do not want a voucher or a sales pitch either. Cancel [[{order.id}|it]] and give me my money back."}
      - {voice: polite, subject: A change of heart, text: "After some thought we have decided against the {order.item}. Would you be so kind as to cancel [[order {order.id}|our order]] and let me know what will be refunded?"}
      - {voice: impatient, subject: Cancel today, text: "Need the {order.item} [[on {order.id} |]]cancelled and refunded. I have two minutes between meetings, so a yes and a figure will do."}
      - {voice: confused, subject: How do I undo an order, text: "My husband and I have each bought a {order.item} without telling the other. Can mine be un-ordered, if that's the word, and do I get the money again? [[The email says {order.id}.|I can't find the email.]]"}
    test_wordings:
      - {subject: Renovation is off, text: "The builder pulled out, so there is nowhere to put the {order.item}. I'd like to withdraw [[order {order.id}|the order]] and be repaid."}
      - {subject: cancel + refund, text: "car repair bill just landed, cant afford the {order.item} after all. pls cancel [[{order.id}|it]], need that cash back"}
      - {voice: angry, subject: I want out, text: "Your adverts talked me into a {order.item} I don't need and I'm livid about it. Scrap [[{order.id}|the order]]. Refund me. That's all."}
      - {voice: polite, subject: Request to cancel, text: "Our committee has voted not to go ahead with the {order.item}. May I ask you to cancel [[{order.id}|the purchase]] and return the payment?"}
    article:
      title: Asking to cancel an order
      text: >-
        Open My Orders, pick the order and choose Request cancellation. The warehouse answers within
        {cancel_answer_hours} hours. Any money due reaches your card within {cancel_payout_days} days of that answer.
    answer:
      facts: [{what: the time for an answer, value: cancel_answer_hours, unit: hours, role: [answer, reply, respond, confirm, hear, warehouse]}]
      topics: [[my orders, request cancellation, cancellation request, orders page]]
      example: To stop {order.id}, go to My Orders and press Request cancellation. You will have an answer in {cancel_answer_hours} hours.
    follow_up:
      wordings: ["And how long until I see the money?", "when does the refund hit my card", "Once it's agreed, how soon am I paid back?"]
      facts: [{what: the payout time, value: cancel_payout_days, unit: days, role: [reach, card, refund, money, arrive]}]
      example: Money that is due should be on your card in {cancel_payout_days} days.
    desk:
      policy: cancellations
      record: order
      topic: cancelling the {order.item}
      clue: I can't find the number. It's the {order.colour} {order.item}.
