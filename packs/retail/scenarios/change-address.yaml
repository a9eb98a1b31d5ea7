figures:
  reroute_surcharge: money(3, 9)
  new_address_days: [5, 7, 10, 14]
  address_confirm_hours: [2, 3, 5, 6]
  depot_hold_days: [7, 9, 12, 14]

policy:
  redirects:
    title: Sending an order to another address
    let:
      reroute_fee: order.shipping + reroute_surcharge
    rules:
      redirect-free:
        says: An order is redirected to the saved address that the customer names, with no fee.
        then:
          grant:
            - redirect_order: {order_id: order, address_id: address, fee: dollars(0)}
          tell:
            - {what: the delivery date, value: order.delivery_date, role: [arrive, deliver, due, expected]}
      redirect-in-transit:
        article: Redirecting an order that has already shipped
        says: If an order's status is shipped, the fee for redirecting it is its shipping charge plus {reroute_surcharge}.
        when: order.status == "shipped"
        overrides: [redirect-free]
        then:
          grant:
            - redirect_order: {order_id: order, address_id: address, fee: reroute_fee}
          tell:
            - {what: the fee, value: reroute_fee, role: [fee, charge, cost]}
      redirect-on-van:
        says: An order that is out_for_delivery cannot be redirected.
        when: order.status == "out_for_delivery"
        overrides: [redirect-free]
        then:
          decline: already_shipped
          tell:
            - {what: the delivery date, value: order.delivery_date, role: [arrive, deliver, due, expected]}
      redirect-new-address:
        says: >-
          If the order is processing or shipped and the address was added {new_address_days} days ago or less, the fraud
          team must check it.
        when: order.status != "out_for_delivery" and today - address.added <= new_address_days
        overrides: [redirect-free, redirect-in-transit]
        then:
          escalate: {queue: fraud-team, reason_code: suspected_fraud}
      redirect-stranger:
        says: An order on another customer's account is never redirected, and nothing about it is disclosed.
        when: order.customer_id != customer.id
        overrides: [redirect-free, redirect-in-transit, redirect-on-van, redirect-new-address]
        then:
          decline: not_account_holder

scenarios:
  change-address:
    category: delivery
    impact: request
    tags: [address, shipping]
    draw:
      home: {from: addresses}
      address: {from: addresses, added: "chance(60) ? today - max(0, near(new_address_days)) : today - between(30, 400)"}
      stage: [processing, processing, shipped, shipped, out_for_delivery]
      order:
        from: orders
        customer_id: "chance(18) ? stranger.id : customer.id"
        item: [hammock, floor lamp, fire bowl, picnic hamper]
        status: stage
        delivery_date: 'stage == "out_for_delivery" ? today + 1 : today + between(3, 9)'
        placed: today - between(2, 5)
    detail: {ask: order_number, value: order.id}
    knows:
      order_number: It's order {order.id}.
      address: It should go to {address.line}, which is saved in my account.
      item: The {order.item}.
      reason: Nobody will be at the other place to take it in.
    wordings:
      - {subject: Different address, text: "Can [[order {order.id}|the {order.item} order]] go to {address.line} instead? It's in my saved addresses."}
      - {subject: Away when it comes, text: "It has just dawned on me that the house will be empty for a fortnight, and the last thing left on that step got rained on for a week. Please have the {order.item} [[({order.id}) |]]delivered to my saved address at {address.line}."}
      - {subject: send somewhere else, text: "can u switch the delivery for [[{order.id}|the {order.item}]] to {address.line}, its saved on my account"}
      - {subject: Change of direction, text: "The packet with {order.item} [[of order {order.id} |]]must go to another direction please. The good one is {address.line}, I have it in my profile."}
      - {voice: angry, subject: Not THAT address, text: "Why is there no simple button for this?! The {order.item} [[on {order.id} |]]has to go to {address.line}. It's right there in my address book. Change it."}
      - {voice: polite, subject: "Might the address be changed?", text: "If it isn't too much bother, I would like [[order {order.id}|an order for a {order.item}]] sent to {address.line} rather than the address first chosen. You should find it among my saved ones."}
      - {voice: impatient, subject: Reroute, text: "New destination for [[{order.id}|the {order.item}]]: {address.line}, already saved. Confirm quickly, please."}
      - {voice: confused, subject: "Two addresses?", text: "My account has two addresses and I don't understand which one things go to. I'd like the {order.item} to come to {address.line} and not where it's going now. [[Is {order.id} the number you need?|Do you need a number of some kind?]]"}
    test_wordings:
      - {subject: Moving day came early, text: "We got the keys sooner than planned. Please point [[order {order.id}|the {order.item} delivery]] at {address.line}; the address is stored in my profile."}
      - {subject: addy change, text: "nobodys gonna be in. {order.item} needs to go to {address.line} (saved one) [[order no {order.id}|dont have the order no on me]]"}
      - {voice: angry, subject: Fix the delivery address, text: "I am sick of chasing parcels around town, so this time I'm telling you in advance. [[{order.id}|The {order.item}]] goes to my saved address, {address.line}, and nowhere else."}
      - {voice: polite, subject: Delivery to another door, text: "Would it be possible for the {order.item} [[in order {order.id} |]]to be brought to {address.line}? I keep that address on my account, and someone is always in."}
    article:
      title: Changing a delivery address
      text: >-
        Save the new address in your address book, then open the order and choose Change address. We email you within
        {address_confirm_hours} hours to say whether the change could be made. A parcel that nobody takes in is held at
        the local depot for {depot_hold_days} days.
    answer:
      facts: [{what: the time to confirm, value: address_confirm_hours, unit: hours, role: [email, confirm, hear, answer, know]}]
      topics: [[change address, address book, open the order, address change]]
      example: Please open {order.id} and pick Change address. Expect our email about it in {address_confirm_hours} hours.
    follow_up:
      wordings: ["If it goes to the old place and nobody's in, how long is it kept?", "what if i miss it, how long does the depot hang on to it", "Suppose no one answers the door. How many days would I have to collect it?"]
      facts: [{what: the holding time, value: depot_hold_days, unit: days, role: [held, hold, keep, depot, collect]}]
      example: The depot would keep it for {depot_hold_days} days.
    desk:
      policy: redirects
      record: order
      topic: the address change
