figures:
  takeover_limit: dollars(between(10, 16) * 50)
  mistaken_order_days: [2, 3, 4]
  takeover_call_hours: [2, 3, 4]
  takeover_watch_days: [30, 45, 60, 90]

policy:
  unrecognised-orders:
    title: An order that the customer did not place
    let:
      paid: order.price + order.shipping
    rules:
      takeover-cancel:
        says: We secure the account, and cancel the order with a refund of its price plus shipping.
        then:
          grant:
            - secure_account: {customer_id: customer}
            - cancel_order: {order_id: order, refund: paid}
          tell:
            - {what: the refund amount, value: paid, role: [refund, money back, back to your card]}
      takeover-shipped:
        says: >-
          A shipped order placed from an unknown device is not cancelled. We secure the account and refund its price plus
          shipping to the card.
        when: sign_in.device == "unknown" and order.status == "shipped"
        overrides: [takeover-cancel]
        then:
          grant:
            - secure_account: {customer_id: customer}
            - refund_to_card: {order_id: order, amount: paid}
          tell:
            - {what: the refund amount, value: paid, role: [refund, money back, back to your card]}
      takeover-large:
        says: >-
          If the device was unknown and the price plus shipping is over {takeover_limit}, we change nothing and the fraud
          team takes the case.
        when: sign_in.device == "unknown" and paid > takeover_limit
        overrides: [takeover-cancel, takeover-shipped]
        then:
          escalate: {queue: fraud-team, reason_code: suspected_fraud}
      takeover-own-device:
        says: If the sign-in that placed the order came from a trusted device, the claim is refused, whatever the sum.
        when: sign_in.device == "trusted"
        overrides: [takeover-cancel]
        then:
          decline: customer_authorised
          tell:
            - {what: the date of that sign-in, value: sign_in.date, role: [placed, ordered, sign-in, signed in, device]}
      takeover-household:
        article: Orders placed by mistake from a customer's own device
        says: >-
          An order from a trusted device that is still processing and was placed {mistaken_order_days} days ago or less
          is cancelled, with a refund of its price but not its shipping. The account is not secured.
        when: order.status == "processing" and today - order.placed <= mistaken_order_days
        requires: [takeover-own-device]
        overrides: [takeover-own-device, takeover-cancel]
        then:
          grant:
            - cancel_order: {order_id: order, refund: order.price}
          tell:
            - {what: the refund amount, value: order.price, role: [refund, money back, back to your card]}

scenarios:
  account-takeover:
    alarming: true
    category: account
    impact: danger
    tags: [fraud, refund]
    draw:
      postage: money(6, 18)
      total: "chance(34) ? takeover_limit + pick(cents(1), money(5, 200)) : pick(takeover_limit, money(180, 480), money(180, 480))"
      order:
        from: orders
        item: [camera drone, generator, chainsaw, projector]
        status: [processing, processing, processing, processing, shipped, shipped, shipped]
        delivery_date: today + between(2, 6)
        placed: today - mistaken_order_days - pick(-1, -1, 0, 0, 1)
        price: total - postage
        shipping: postage
      own_order: {from: orders, status: delivered}
      own_sign_in: {from: sign_ins, order_id: own_order.id, date: own_order.placed}
      sign_in: {from: sign_ins, order_id: order.id, date: order.placed, device: 'chance(38) ? "trusted" : "unknown"'}
    detail: {ask: order_number, value: order.id}
    knows:
      order_number: The confirmation I got says {order.id}.
      item: It's for a {order.colour} {order.item}.
    wordings:
      - {subject: Order I did not place, text: "Someone has got into my account and ordered a {order.item}[[, {order.id}|]]. It wasn't me. I want my money back."}
      - {subject: Somebody is in my account, text: "I woke up to an email thanking me for buying a {order.item}. I have never wanted one in my life. Some stranger has been in my account, with my card and my address and who knows what else. Please shut them out and refund [[{order.id}|it]]."}
      - {subject: HACKED, text: "my accounts been hacked, someone bought a {order.item} on it[[ {order.id}|]]. get my money back pls!!"}
      - {subject: Stranger bought with my account, text: "A person which I don't know entered in my account and made [[the order {order.id}|an order]] of {order.item}. I did not permit this. Please give back the money."}
      - {voice: angry, subject: Your security is a disgrace, text: "A criminal strolled into my account and treated himself to a {order.item} on my card. Refund [[{order.id}|it]] and get him OUT."}
      - {voice: polite, subject: Unauthorised order, text: "I believe an outsider has used my account, as it shows [[order {order.id}|an order]] for a {order.item} that I never made. Would you please refund it and make things safe?"}
      - {voice: impatient, subject: Fraud - act now, text: "Intruder in my account. Bogus order for a {order.item}[[, {order.id}|]]. Refund it before they order more."}
      - {voice: confused, subject: I never asked for this, text: "Why have I paid for a {order.item}? I didn't, you see. I think somebody else must have got into my account. Can I have the money back? [[The message says {order.id}.|I deleted the message in a fright.]]"}
    test_wordings:
      - {subject: Account compromised, text: "My account has been accessed without my consent and used to purchase a {order.item}. I dispute [[order {order.id}|that order]] and require repayment."}
      - {subject: thats not my order, text: "uh some randomer broke into my account n ordered a {order.item}?? [[{order.id}. |]]want that cash back"}
      - {voice: angry, subject: "Who let them in?", text: "I trusted you with my card and now a fraudster is shopping under my name. A {order.item}! Pay back [[{order.id}|the lot]] immediately."}
      - {voice: confused, subject: Is someone pretending to be me, text: "There's a {order.item} in my orders that some other person has put there, and I've been charged. How did they get in? Please undo [[{order.id}|it]] and repay me."}
    article:
      title: If someone else has used your account
      text: >-
        Change your password, then choose This wasn't me on the order. A fraud specialist contacts you within
        {takeover_call_hours} hours. We then check every new order on the account for {takeover_watch_days} days.
    answer:
      facts: [{what: the time until a specialist makes contact, value: takeover_call_hours, unit: hours, role: [specialist, contact, call, hear, touch]}]
      topics: [[change your password, reset your password, new password, password change]]
      example: Please change your password and flag {order.id} on its order page. A specialist will contact you in {takeover_call_hours} hours at most.
    follow_up:
      wordings: ["How long will you keep an eye on my account afterwards?", "what if they try again, how long r u watching it", "For how many days are new orders checked?"]
      facts: [{what: how long orders are checked, value: takeover_watch_days, unit: days, role: [check, watch, monitor, orders]}]
      example: New orders are monitored for {takeover_watch_days} days.
    desk:
      policy: unrecognised-orders
      record: order
      topic: the order I didn't place
      clue: I didn't keep the email. It was for a {order.colour} {order.item}.
      group: sign-in
