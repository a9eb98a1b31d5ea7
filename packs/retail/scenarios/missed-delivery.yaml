figures:
  redelivery_fee: money(18, 34)
  most_failed_visits: [3, 4]
  crew_callback_hours: [2, 3, 4, 6]
  crew_slot_hours: [2, 3, 4, 5]

policy:
  redeliveries:
    title: An appliance delivery that did not happen
    let:
      owed: order.price + order.shipping
      missed_fee: redelivery_fee * visit.failed_attempts
    rules:
      rebook-free:
        says: The delivery is booked for the crew's next_free_day, with no fee.
        then:
          grant:
            - book_delivery: {order_id: order, day: visit.next_free_day, fee: dollars(0)}
          tell:
            - {what: the new delivery date, value: visit.next_free_day, role: [deliver, booked, rebooked, arrive, rescheduled, come]}
      rebook-fee:
        says: If the last failure was nobody_home and a reminder was sent, the fee is {redelivery_fee} for each failed attempt.
        when: visit.last_failure == "nobody_home" and visit.reminder_sent
        overrides: [rebook-free]
        then:
          grant:
            - book_delivery: {order_id: order, day: visit.next_free_day, fee: missed_fee}
          tell:
            - {what: the new delivery date, value: visit.next_free_day, role: [deliver, booked, rebooked, arrive, rescheduled, come]}
            - {what: the fee, value: missed_fee, role: [fee, charge, cost]}
      rebook-our-fault:
        article: When our crew cancelled an appliance delivery
        says: If the last failure was crew_cancelled, we book the next_free_day with no fee and also refund the order's shipping charge to the card.
        when: visit.last_failure == "crew_cancelled"
        overrides: [rebook-free]
        then:
          grant:
            - book_delivery: {order_id: order, day: visit.next_free_day, fee: dollars(0)}
            - refund_to_card: {order_id: order, amount: order.shipping}
          tell:
            - {what: the new delivery date, value: visit.next_free_day, role: [deliver, booked, rebooked, arrive, rescheduled, come]}
            - {what: the shipping refund, value: order.shipping, role: [refund, shipping, money back]}
      rebook-repeated:
        says: After {most_failed_visits} or more failed attempts, whoever caused them, delivery recovery takes over.
        when: visit.failed_attempts >= most_failed_visits
        overrides: [rebook-free, rebook-fee, rebook-our-fault]
        then:
          escalate: {queue: delivery-recovery, reason_code: repeated_problem}
      rebook-unpaid:
        says: An order whose status is payment_failed is refused, however many attempts failed. Its price plus shipping must be paid first.
        when: order.status == "payment_failed"
        overrides: [rebook-free, rebook-fee, rebook-our-fault, rebook-repeated]
        then:
          decline: balance_owed
          tell:
            - {what: the sum to pay, value: owed, role: [pay, owed, outstanding, balance, due]}

scenarios:
  missed-delivery:
    alarming: true
    category: delivery
    impact: blocked
    tags: [shipping, appliance]
    draw:
      days_without: long_without + pick(-3, -2, -1, 0, 1, 4)
      order:
        from: orders
        item: [fridge, cooker]
        status: 'chance(19) ? "payment_failed" : "shipped"'
        delivery_date: today - between(1, 2)
        placed: today - between(14, 24)
        price: money(380, 900)
        shipping: money(25, 49)
      visit:
        from: visits
        order_id: order.id
        failed_attempts: "chance(24) ? most_failed_visits + pick(0, 0, 1) : pick(1, 2, most_failed_visits - 1)"
        last_failure: [crew_cancelled, nobody_home, nobody_home]
    detail: {ask: order_number, value: order.id}
    knows:
      order_number: The booking was for order {order.id}.
      item: The {order.colour} {order.item}.
    wordings:
      - {subject: Delivery did not happen, text: "The delivery of our {order.item} [[({order.id}) |]]fell through. The old one is gone and we've had none for {days_without} days. Please book a new date."}
      - {subject: A gap in the kitchen, text: "We gave the old {order.item} away to make room, which felt very organised at the time. That was {days_without} days ago, the new one's delivery never came off, and three children are living on sandwiches. When can [[order {order.id}|it]] be brought?"}
      - {subject: HELP no appliance, text: "delivery didnt happen and ive had no {order.item} for {days_without} days now. pls rebook [[{order.id}|it]] asap"}
      - {subject: Urgent new date, text: "The transport of my {order.item} [[with order {order.id} |]]was not realised. Since {days_without} days my family is without one. It is emergency for us, give please a new day."}
      - {voice: angry, subject: This is an EMERGENCY, text: "{days_without} days with no {order.item} in the house and still nothing delivered. Try living like that. Get [[{order.id}|my order]] on a van."}
      - {voice: polite, subject: Rearranging a delivery, text: "Unfortunately the delivery [[of order {order.id} |]]did not go ahead. We have managed without a {order.item} for {days_without} days, but it is becoming very hard. Could another date be found?"}
      - {voice: impatient, subject: Rebook now, text: "Failed delivery[[, {order.id}|]]. No {order.item} at home for {days_without} days. I need the earliest slot you have."}
      - {voice: confused, subject: "Is it still coming?", text: "The day for the {order.item} has been and gone, and I've been without one for {days_without} days. I'm getting quite frightened about meals. Do I have to ask for it again? [[The letter says {order.id}.|I can't find the letter.]]"}
    test_wordings:
      - {subject: Still no appliance, text: "I care for my father, and we have now gone {days_without} days with no {order.item} because the delivery was not completed. Please reschedule [[{order.id}|it]] urgently."}
      - {subject: day after day of takeaways, text: "{days_without} days, no {order.item}, drop-off was a bust. im going broke on takeaways. new date [[for {order.id} |]]pls"}
      - {voice: angry, subject: Unlivable, text: "There is a hole in my kitchen where a {order.item} should be and there has been for {days_without} days. The delivery FAILED. Book [[{order.id}|it]] again before I ring the papers."}
      - {voice: confused, subject: What happens after a failed delivery, text: "A message says delivery unsuccessful and nothing more. We've no {order.item} at all, {days_without} days now. Who gives me a new day [[for {order.id}|for it]]?"}
    article:
      title: Rebooking an appliance delivery
      text: >-
        Choose Rebook delivery on the order and leave a phone number. The crew's planner calls you within
        {crew_callback_hours} hours to agree a day. On that day you are given an arrival slot {crew_slot_hours} hours long.
    answer:
      facts: [{what: the time until the planner calls, value: crew_callback_hours, unit: hours, role: [call, phone, ring, planner, contact, hear]}]
      topics: [[rebook, phone number, reschedule]]
      example: Please select Rebook delivery on {order.id} and give us your phone number. Our planner will ring you in {crew_callback_hours} hours at most.
    follow_up:
      wordings: ["Will I have to wait in all day? How long is the slot?", "how big is the arrival window", "How many hours must someone be at home for?"]
      facts: [{what: the length of the slot, value: crew_slot_hours, unit: hours, role: [slot, window, arrival]}]
      example: Your arrival slot will last {crew_slot_hours} hours.
    desk:
      policy: redeliveries
      record: order
      topic: rebooking the {order.item}
      clue: I haven't got the paperwork here. It's the {order.colour} {order.item}.
