figures:
  return_days: [21, 28, 30, 45]
  restocking_percent: [10, 12, 15, 20]
  return_grace_days: [5, 7, 10]
  label_valid_days: [9, 11, 16, 18]
  pickup_fee: money(6, 14)

policy:
  unwanted-items:
    title: Returning an unwanted item
    let:
      closes: order.delivery_date + return_days
      due: "opened ? order.price - percent(order.price, restocking_percent) : order.price"
    rules:
      return-sealed:
        says: An unwanted item is accepted back, and its price, without shipping, is paid to the card.
        then:
          grant:
            - accept_return: {order_id: order, amount: order.price, paid_to: '"card"'}
          tell:
            - {what: the refund amount, value: order.price, role: [refund, money back, back to your card]}
      return-opened:
        says: >-
          If the customer says that the packaging was opened, a restocking fee of {restocking_percent}% of the price, to
          the nearest cent, comes off what is paid to the card.
        when: opened
        overrides: [return-sealed]
        then:
          grant:
            - accept_return: {order_id: order, amount: due, paid_to: '"card"'}
          tell:
            - {what: the refund amount, value: due, role: [refund, money back, back to your card]}
      return-late:
        says: The last day for a return is {return_days} days after the delivery date. After it, the return is refused.
        when: today > closes
        overrides: [return-sealed, return-opened]
        then:
          decline: outside_window
          tell:
            - {what: the last day for a return, value: closes, role: [window, deadline, closed, ended, until, expired]}
      return-approval:
        says: A return made in time needs approval if its refund, after any fee, would take refunded_this_year above {yearly_refund_limit}.
        when: today <= closes and customer.refunded_this_year + due > yearly_refund_limit
        overrides: [return-sealed, return-opened]
        then:
          escalate: {queue: finance-approvals, reason_code: needs_approval}
      return-grace:
        article: Late returns of sealed items
        says: >-
          An item that is still sealed is accepted up to and including {return_grace_days} days after the last day for a
          return. Its price, without shipping, is paid to store_credit.
        when: not opened and today <= closes + return_grace_days
        requires: [return-late]
        overrides: [return-late, return-sealed]
        then:
          grant:
            - accept_return: {order_id: order, amount: order.price, paid_to: '"store_credit"'}
          tell:
            - {what: the store credit, value: order.price, role: [credit]}

scenarios:
  return-unwanted:
    category: returns
    impact: request
    tags: [return, refund]
    draw:
      opened: chance(45)
      age: "return_days + (chance(42) ? pick(1, 1, 2, return_grace_days, return_grace_days + 1) : pick(0, 0, -1, -6, -15))"
      order:
        from: orders
        item: [tent, coffee grinder, camping stove, robot vacuum]
        status: delivered
        delivery_date: today - age
        price: money(90, 420)
      customer.refunded_this_year: "chance(70) ? yearly_refund_limit - order.price + pick(dollars(-30), dollars(0), cents(1), dollars(88)) : money(0, 200)"
    detail: {ask: order_number, value: order.id}
    knows:
      order_number: It came as order {order.id}.
      packaging: '{opened ? "I did open the box to have a look at it." : "The box is still sealed. I never opened it."}'
      item: The {order.colour} {order.item}.
      reason: Nothing is wrong with it. I just don't need it.
    wordings:
      - {subject: Return, text: "I'd like to return the {order.item} [[from order {order.id} |]]for a refund. No fault, I just don't need it."}
      - {subject: Too much stuff, text: "We've been having a big clear-out and I've had to admit that the {order.item} was an impulse buy. It's nobody's fault but mine. How do I get it back to you and get my money? [[The order was {order.id}.|I ordered it online.]]"}
      - {subject: send it back, text: "got given a {order.item} for my bday so dont need the one i bought[[ ({order.id})|]]. can i send it back for a refund"}
      - {subject: I want to give back, text: "The {order.item} [[of order {order.id} |]]is good product but not necessary for me anymore. How I can give it back and have the money?"}
      - {voice: angry, subject: Just take it back, text: "I've changed my mind about the {order.item}, which I'm allowed to do, and I am in no mood for hoops. Take back [[{order.id}|the order]] and refund me."}
      - {voice: polite, subject: Returning a purchase, text: "On reflection the {order.item} isn't something we'll use. Might I return [[order {order.id}|it]] and have the payment refunded?"}
      - {voice: impatient, subject: Label and refund, text: "Unwanted {order.item}[[, order {order.id}|]]. Send a return label and tell me what I get back. It's blocking my hallway."}
      - {voice: confused, subject: Do I post it or what, text: "I've never sent anything back before. There's nothing the matter with the {order.item}, I only wish I had the money instead. Do I take it somewhere? [[It has {order.id} on the slip.|There was a slip but it's gone.]]"}
    test_wordings:
      - {subject: Surplus to requirements, text: "We are moving to a smaller flat and the {order.item} won't be coming. Please arrange a return and refund for [[{order.id}|it]]."}
      - {subject: buyers remorse, text: "ngl shouldnt have bought the {order.item}. wanna return [[{order.id}|it]] and get my money back"}
      - {voice: angry, subject: I don't want this thing, text: "Every time I walk past that {order.item} I get cross about what it cost. It's going back. Refund [[order {order.id}|it]] and spare me the survey."}
      - {voice: polite, subject: A gift that wasn't needed, text: "I bought a {order.item} for my son, who turns out to own one. I'd be much obliged if [[order {order.id}|it]] could be returned for a refund."}
    article:
      title: Sending back something you don't want
      text: >-
        Choose Start a return on the order, and if it qualifies we email you a prepaid label. The label is valid for
        {label_valid_days} days at any drop-off point. A courier can collect from your home instead, for {pickup_fee}.
    answer:
      facts: [{what: how long the label is valid, value: label_valid_days, unit: days, role: [label, valid, use, drop]}]
      topics: [[start a return, prepaid, drop-off, drop off]]
      example: Select Start a return on {order.id} to ask for a prepaid label. That label stays valid for {label_valid_days} days.
    follow_up:
      wordings: ["I don't drive. What would a home collection cost?", "how much if someone picks it up from mine", "Is there a charge for having a courier fetch it?"]
      facts: [{what: the collection fee, value: pickup_fee, role: [collect, collection, courier, pickup, cost]}]
      example: Collection by courier costs {pickup_fee}.
    desk:
      policy: unwanted-items
      record: order
      topic: returning the {order.item}
      clue: I've lost the slip. It's the {order.colour} {order.item}.
