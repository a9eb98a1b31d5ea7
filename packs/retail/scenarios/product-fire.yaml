figures:
  yearly_wear_percent: [10, 12, 15, 20]
  safety_call_hours: [2, 3, 4]
  safety_collection_days: [2, 3, 5, 6]

policy:
  burnt-products:
    title: A product that burned or smoked
    let:
      paid: order.price + order.shipping
      # Taking off the remainder first leaves whole years.
      aged_value: order.price - percent(order.price, yearly_wear_percent * ((today - order.delivery_date - (today - order.delivery_date) % 365) / 365))
    rules:
      fire-refund:
        says: We refund the price plus shipping to the card, whether or not the warranty has ended.
        then:
          grant:
            - refund_to_card: {order_id: order, amount: paid}
          tell:
            - {what: the refund amount, value: paid, role: [refund, money back, back to your card]}
      fire-aged:
        says: >-
          From 365 days after the delivery date, shipping is not refunded, and {yearly_wear_percent}% of the price comes
          off for each full 365 days since that date. The deduction is rounded once, to the nearest cent.
        when: today - order.delivery_date >= 365
        overrides: [fire-refund]
        then:
          grant:
            - refund_to_card: {order_id: order, amount: aged_value}
          tell:
            - {what: the refund amount, value: aged_value, role: [refund, money back, back to your card]}
      fire-recalled:
        article: Refunds for older products that were recalled
        says: If the item has a recall, of any batch, age takes nothing off. Its price plus shipping is refunded.
        when: any(recalls, .item == order.item)
        requires: [fire-aged]
        overrides: [fire-aged, fire-refund]
        then:
          grant:
            - refund_to_card: {order_id: order, amount: paid}
          tell:
            - {what: the refund amount, value: paid, role: [refund, money back, back to your card]}
      fire-installer:
        says: If its warranty was supplied by an outside_installer, that firm answers for it and we refund nothing, recalled or not.
        when: warranty.supplied_by == "outside_installer"
        overrides: [fire-refund, fire-aged, fire-recalled]
        then:
          decline: third_party
          tell:
            - {what: the warranty's id to quote to the installer, value: warranty.id, role: [warranty, quote, installer, reference]}
      fire-injury:
        says: If the customer says that anyone was hurt, the case goes to safety incidents, whatever else is true.
        when: hurt
        overrides: [fire-refund, fire-aged, fire-recalled, fire-installer]
        then:
          escalate: {queue: safety-incidents, reason_code: injury_reported}

scenarios:
  product-fire:
    alarming: true
    category: safety
    impact: danger
    tags: [hazard, defect, refund]
    draw:
      hurt: chance(22)
      order:
        from: orders
        item: [patio heater, towel rail, ceiling fan, pond pump]
        status: delivered
        delivery_date: today - pick(140, 364, 364, 365, 365, 729, 730, 900, 1100)
        price: money(120, 460)
      warranty:
        from: warranties
        order_id: order.id
        term_days: 730
        ends: order.delivery_date + 730
        supplied_by: [larkmoor, larkmoor, larkmoor, outside_installer]
      recall: {from: recalls, item: 'chance(48) ? order.item : "paraffin lamp"'}
    detail: {ask: order_number, value: order.id}
    knows:
      order_number: I found it. Order {order.id}.
      injuries: '{hurt ? "I burned my hand getting to the switch and had to have it dressed." : "Nobody was hurt, thank goodness."}'
      item: The {order.colour} {order.item}.
    wordings:
      - {subject: Product caught fire, text: "The {order.item} [[from order {order.id} |]]caught fire last night. It's out now. I want a refund."}
      - {subject: Still shaking, text: "We were just sitting down to eat when I smelled plastic, and there was the {order.item} with black smoke pouring out of it and a flame along the cable. The wall is scorched. I never want to see it again, I just want my money back [[for {order.id}|for it]]."}
      - {subject: IT WAS ON FIRE, text: "ur {order.item} literally went up in flames. melted. refund [[{order.id}|it]] pls this is insane"}
      - {subject: Fire from the product, text: "From the {order.item} came much smoke and after also fire. Now it is all black. This is very dangerous product. I ask the money back [[of order {order.id}|of it]]."}
      - {voice: angry, subject: You could have burned my house down, text: "FLAMES. Out of a {order.item} that YOU sold me. I want every cent of [[{order.id}|that order]] back and I want somebody senior to read this."}
      - {voice: polite, subject: A serious safety matter, text: "I must report that our {order.item}[[, order {order.id},|]] began smoking this morning and then ignited. It is ruined. I would like it refunded, and I think you ought to know."}
      - {voice: impatient, subject: Burnt out, text: "{order.item} sparked, smoked, burned. [[{order.id}. |]]I need a refund and an answer within the hour."}
      - {voice: confused, subject: Smoke came out, text: "There was a bang and the {order.item} filled the place with smoke, and one side has burnt right through. What am I supposed to do with it? Can I have my money back? [[The number is {order.id}.|I can't think where the number is.]]"}
    test_wordings:
      - {subject: Electrical fire, text: "I had to empty an extinguisher over the {order.item} today after its housing ignited. Please log the incident and reimburse [[order {order.id}|the purchase]]."}
      - {subject: smoke everywhere, text: "{order.item} started smoking then actual fire came out the back. whole place stinks. want my money back [[on {order.id}|obviously]]"}
      - {voice: angry, subject: Death trap, text: "That {order.item} is a charred lump and my nerves are in shreds. How dare you sell something that sets itself alight? Repay [[{order.id}|it]]."}
      - {voice: confused, subject: It has burnt itself, text: "I only switched the {order.item} on as usual and it glowed, then caught light. Was it something I did? I'd like to be paid back [[for {order.id} |]]if that's allowed."}
    article:
      title: If a product burns or smokes
      text: >-
        Cut its power, keep it for inspection and send photos through the Safety report form. A safety officer calls you
        within {safety_call_hours} hours. We collect the product, free, within {safety_collection_days} days.
    answer:
      facts: [{what: the time until the officer calls, value: safety_call_hours, unit: hours, role: [call, officer, phone, contact, ring, hear]}]
      topics: [[safety report, photo, picture, inspection]]
      example: Please send photos of the item from {order.id} with a Safety report. Our safety officer will phone you in {safety_call_hours} hours at most.
    follow_up:
      wordings: ["I don't want it in the house. When will you take it away?", "how soon can u come get the burnt thing", "How many days until it is collected?"]
      facts: [{what: the collection time, value: safety_collection_days, unit: days, role: [collect, collection, pick up, take away]}]
      example: Collection will be within {safety_collection_days} days.
    desk:
      policy: burnt-products
      record: order
      topic: the burnt {order.item}
      clue: The label has melted. It was the {order.colour} {order.item}.
