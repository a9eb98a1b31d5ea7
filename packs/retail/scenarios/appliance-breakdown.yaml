figures:
  callout_fee: money(35, 65)
  parts_percent: [4, 5, 6, 8]
  repair_guarantee_days: [60, 90, 120]
  engineer_hours: [24, 36, 48, 72]
  spare_part_days: [3, 4, 6, 7]

policy:
  home-repairs:
    title: A large appliance that has broken down
    let:
      repair_price: callout_fee + percent(order.price, parts_percent)
    rules:
      repair-covered:
        says: Up to and including the day that the warranty ends, we book a repair with no fee.
        then:
          grant:
            - book_repair: {order_id: order, fee: dollars(0)}
          tell:
            - {what: the day the warranty ends, value: warranty.ends, role: [warranty, covered, until, ends]}
      repair-installer:
        says: While a warranty supplied by an outside_installer runs, the repair is that firm's job and we refuse it.
        when: today <= warranty.ends and warranty.supplied_by == "outside_installer"
        overrides: [repair-covered]
        then:
          decline: third_party
          tell:
            - {what: the day the warranty ends, value: warranty.ends, role: [warranty, covered, until, ends]}
      repair-third-time:
        says: While a warranty supplied by larkmoor runs, an order with two or more earlier repair claims of its own goes to the field engineers.
        when: >-
          today <= warranty.ends and warranty.supplied_by == "larkmoor" and
          count(claims, .kind == "repair" and .order_id == order.id) >= 2
        overrides: [repair-covered]
        then:
          escalate: {queue: field-engineers, reason_code: repeated_problem}
      repair-paid:
        says: >-
          After the warranty ends, whoever supplied it, we book the repair for {callout_fee} plus {parts_percent}% of
          the order's price, to the nearest cent.
        when: today > warranty.ends
        overrides: [repair-covered]
        then:
          grant:
            - book_repair: {order_id: order, fee: repair_price}
          tell:
            - {what: the repair fee, value: repair_price, role: [fee, charge, cost]}
      repair-guaranteed:
        article: An appliance that fails again after a repair
        says: Out of warranty, there is still no fee if the same order has a repair claim dated {repair_guarantee_days} days ago or less.
        when: any(claims, .kind == "repair" and .order_id == order.id and today - .date <= repair_guarantee_days)
        requires: [repair-paid]
        overrides: [repair-paid, repair-covered]
        then:
          grant:
            - book_repair: {order_id: order, fee: dollars(0)}
          tell:
            - {what: the date of the last repair, value: last_repair.date, role: [repair, previous, last, earlier, fixed]}

scenarios:
  appliance-breakdown:
    alarming: true
    category: warranty
    impact: blocked
    tags: [defect, warranty, appliance]
    draw:
      days_without: long_without + pick(-3, -2, -1, 0, 1, 4)
      cover_ends: today + pick(-45, -20, -1, -1, 0, 0, 1, 30, 110, 200)
      order:
        from: orders
        item: [freezer, washing machine, water heater]
        status: delivered
        delivery_date: cover_ends - 730
        price: money(340, 950)
      warranty:
        from: warranties
        order_id: order.id
        term_days: 730
        ends: cover_ends
        supplied_by: [larkmoor, larkmoor, outside_installer]
      last_repair: {from: claims, order_id: order.id, kind: repair, date: "today - repair_guarantee_days - pick(-25, 0, 0, 1, 1, 40)"}
      other_order: {from: orders, item: [dishwasher, tumble dryer], status: delivered, delivery_date: "today - between(500, 700)", price: "money(280, 600)"}
      first_repair: {from: claims, order_id: "chance(50) ? order.id : other_order.id", kind: repair, date: "today - between(220, 420)"}
    detail: {ask: order_number, value: order.id}
    knows:
      order_number: The sticker on the side says {order.id}.
      item: It's the {order.colour} {order.item}.
      reason: It has power, but it does nothing at all.
    wordings:
      - {subject: Engineer needed, text: "Our {order.item} [[(order {order.id}) |]]has been out of action for {days_without} days. Please send someone to repair it."}
      - {subject: At the end of my tether, text: "I kept hoping the {order.item} would sort itself out, which tells you how much I know. It's been {days_without} days without it, we have a newborn, and I'm running out of friends to impose on. Can an engineer come and fix [[{order.id}|it]]?"}
      - {subject: URGENT broken, text: "{order.item} totally stopped, {days_without} days without it now. need a repair guy out [[{order.id}|pls]]"}
      - {subject: Big problem at home, text: "Already {days_without} days the {order.item} is not working nothing and we have no other. Please a technician must come for repair. [[Order is {order.id}.|I bought it in your shop.]]"}
      - {voice: angry, subject: CRISIS, text: "{days_without} DAYS without a working {order.item}. My house is falling apart around your rotten machine. Get an engineer to [[{order.id}|it]] immediately."}
      - {voice: polite, subject: Requesting a repair visit, text: "I'm sorry to sound desperate, but the {order.item} [[from order {order.id} |]]has failed completely and we've been without one for {days_without} days. Could a repair be booked?"}
      - {voice: impatient, subject: Repair. Now., text: "Dead {order.item}[[, {order.id}|]]. Down for {days_without} days. I've done all the resets. Book the visit."}
      - {voice: confused, subject: A light is blinking, text: "A little light winks on the {order.item} and otherwise it does nothing, so I've had to do without for {days_without} days. I'm terribly worried. Does someone come and mend it? [[It says {order.id} on the side.|I can't bend to read the sticker.]]"}
    test_wordings:
      - {subject: Total breakdown, text: "Our household of six has had no usable {order.item} for {days_without} days. This cannot go on. Please arrange for [[order {order.id}|it]] to be repaired."}
      - {subject: sos, text: "{order.item} packed in. thats {days_without} days without and im losing it. can somebody come fix [[{order.id}|it]]"}
      - {voice: angry, subject: Absolute disaster, text: "Do you know what {days_without} days with no {order.item} does to a family? Send a mechanic for [[{order.id}|the thing]] or come and see for yourself."}
      - {voice: polite, subject: In some difficulty, text: "At eighty-four I find it hard to cope without the {order.item}, which stopped {days_without} days ago. I should be so grateful for a repair[[ under order {order.id}|]]."}
    article:
      title: Getting an engineer to a broken appliance
      text: >-
        Choose Request an engineer on the order and describe the fault. If a visit is agreed, the engineer comes within
        {engineer_hours} hours. Any part that is not on the van takes {spare_part_days} days to get.
    answer:
      facts: [{what: the time until a visit, value: engineer_hours, unit: hours, role: [engineer, visit, come, technician, arrive]}]
      topics: [[request an engineer, describe the fault, engineer request, on the order]]
      example: Please use Request an engineer on {order.id}. Once agreed, the visit happens within {engineer_hours} hours.
    follow_up:
      wordings: ["What if it needs a part? How long would that take?", "and if they dont have the part on them how long", "How many days does it take to order a spare?"]
      facts: [{what: the wait for a part, value: spare_part_days, unit: days, role: [part, spare, order]}]
      example: A spare part would take {spare_part_days} days to come.
    desk:
      policy: home-repairs
      record: order
      topic: the repair
      clue: The sticker has worn off. It's the {order.colour} {order.item}.
