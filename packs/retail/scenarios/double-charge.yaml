figures:
  pending_hold_days: [4, 5, 7]
  held_long_days: [12, 15, 20]
  held_credit_percent: [3, 4, 5, 6]
  statement_check_hours: [12, 24, 36, 48]
  reversal_days: [3, 5, 6, 8]

policy:
  double-charges:
    title: Two card payments for one order
    let:
      total: order.price + order.shipping
      in_halves: first_payment.amount + payment.amount <= order.price + order.shipping
      lapses: payment.date + pending_hold_days
      apology: percent(payment.amount, held_credit_percent)
    rules:
      twice-reverse:
        says: We reverse the later of the two payments.
        then:
          grant:
            - reverse_payment: {payment_id: payment}
          tell:
            - {what: the sum reversed, value: payment.amount, role: [reversed, refund, back, released]}
      twice-pending:
        says: >-
          A later payment that is pending should lapse by itself {pending_hold_days} days after its date. Before that day
          we do not reverse it.
        when: payment.status == "pending" and today < lapses
        overrides: [twice-reverse]
        then:
          decline: too_early
          tell:
            - {what: the day it should lapse, value: lapses, role: [lapse, drop, disappear, released, expire, until]}
      twice-held-long:
        article: A duplicate payment that we held for a long time
        says: >-
          If the later payment is settled and dated more than {held_long_days} days ago, we reverse it and also give
          {held_credit_percent}% of it, to the nearest cent, as store credit.
        when: payment.status == "settled" and today - payment.date > held_long_days
        overrides: [twice-reverse]
        then:
          grant:
            - reverse_payment: {payment_id: payment}
            - add_store_credit: {order_id: order, amount: apology}
          tell:
            - {what: the sum reversed, value: payment.amount, role: [reversed, refund, back, released]}
            - {what: the store credit, value: apology, role: [credit, goodwill, apology]}
      twice-instalments:
        says: If the two payments together come to no more than the order's price plus shipping, they are instalments, and nothing is reversed.
        when: in_halves
        overrides: [twice-reverse, twice-pending, twice-held-long]
        then:
          decline: no_duplicate
          tell:
            - {what: the order's price plus shipping, value: total, role: [total, together, add up, full, altogether]}
      twice-disputed:
        says: If either payment is disputed, finance takes the case, instalments or not.
        when: first_payment.status == "disputed" or payment.status == "disputed"
        overrides: [twice-reverse, twice-pending, twice-held-long, twice-instalments]
        then:
          escalate: {queue: finance-approvals, reason_code: bank_dispute}

scenarios:
  double-charge:
    alarming: true
    category: payments
    impact: fault
    tags: [double-charge, refund]
    draw:
      overcharged: "chance(50) ? large_overcharge + pick(cents(-1), dollars(0), money(1, 90)) : money(90, 620)"
      postage: money(6, 18)
      unsettled: chance(45)
      charged_on: "today - (unsettled ? pending_hold_days + pick(-2, -1, -1, 0) : held_long_days + pick(-6, 0, 1, 1, 9))"
      order:
        from: orders
        item: [kayak, mattress, log store, garden swing]
        status: shipped
        delivery_date: today + between(2, 9)
        placed: charged_on - 1
        price: "(chance(23) ? overcharged * 2 : overcharged) - postage"
        shipping: postage
      first_payment: {from: payments, order_id: order.id, date: charged_on - 1, amount: overcharged, status: 'chance(8) ? "disputed" : "settled"'}
      payment:
        from: payments
        order_id: order.id
        date: charged_on
        amount: overcharged
        status: 'chance(12) ? "disputed" : (unsettled ? "pending" : "settled")'
    detail: {ask: order_number, value: order.id}
    knows:
      order_number: Both lines mention {order.id}.
      amount: It's {overcharged} each time.
      item: The {order.colour} {order.item}.
    wordings:
      - {subject: Charged twice, text: "My card shows {overcharged} twice for [[order {order.id}|one {order.item}]]. Please send one of them back."}
      - {subject: Panicking about my account, text: "I went to pay for the weekly shop and the card was refused, in front of everybody. Got home, opened the bank, and there you are twice, {overcharged} and {overcharged}, for a single {order.item}. I've bills going out. Please, please undo the extra one [[on {order.id}|today]]."}
      - {subject: u took it TWICE, text: "{overcharged} came out 2x for the {order.item}. im overdrawn!! give one back [[{order.id}|pls]]"}
      - {subject: Two times paid - emergency, text: "I ordered only one {order.item} [[(number {order.id}) |]]but the bank shows two times {overcharged}. It is very grave for me. Return please the second."}
      - {voice: angry, subject: This is THEFT, text: "You have helped yourselves to {overcharged} from my card, and then done it AGAIN. One {order.item}, two charges. Reverse the second on [[{order.id}|my order]] this minute."}
      - {voice: polite, subject: Urgent - a repeated charge, text: "I'm rather alarmed to see {overcharged} on my statement twice for the {order.item}[[, order {order.id}|]]. Would you please look into it and return the duplicate?"}
      - {voice: impatient, subject: Duplicate charge - fix today, text: "Two card charges of {overcharged}. One order[[, {order.id}|]]. My mortgage leaves tomorrow. Reverse one."}
      - {voice: confused, subject: "Have I bought two?", text: "The bank lists your name twice with {overcharged} beside each, and I'm in such a state. I only wanted the one {order.item}. Can the other money come back? [[It says {order.id} next to them.|I don't understand the rest of the line.]]"}
    test_wordings:
      - {subject: Card debited twice, text: "Reconciling my statement, I find two debits of {overcharged} against [[order {order.id}|a single {order.item}]]. This has left me seriously short. Refund the second at once, please."}
      - {subject: double dipped, text: "u guys double dipped my card, {overcharged} then {overcharged} again for the {order.item}. cant make rent. fix [[{order.id}|it]]"}
      - {voice: angry, subject: Daylight robbery, text: "Is charging people {overcharged} twice over your business model? I bought ONE {order.item}. Hand back the other payment [[for {order.id} |]]now."}
      - {voice: confused, subject: The same amount again, text: "I thought I was seeing double, but my grandson sees it too: {overcharged}, and underneath it {overcharged}. It's most of my pension. Will you repay one [[for {order.id}|of them]]?"}
    article:
      title: Two charges for one order
      text: >-
        Send a picture of both statement lines through the Payment query form. Our payments team checks them within
        {statement_check_hours} hours. A payment that we reverse shows on your card within {reversal_days} days.
    answer:
      facts: [{what: the time to check, value: statement_check_hours, unit: hours, role: [check, review, team, hear, answer]}]
      topics: [[payment query, statement, screenshot]]
      example: Please attach both statement lines for {order.id} to a Payment query. The check takes up to {statement_check_hours} hours.
    follow_up:
      wordings: ["Once it's reversed, when do I actually have the money?", "how long til its back on my card", "How many days does a reversal take to appear?"]
      facts: [{what: the time for a reversal, value: reversal_days, unit: days, role: [reversal, card, show, appear, back]}]
      example: A reversal should appear on your card in {reversal_days} days.
    desk:
      policy: double-charges
      record: order
      topic: the double charge
      clue: The bank cuts the number off. It was for the {order.colour} {order.item}.
