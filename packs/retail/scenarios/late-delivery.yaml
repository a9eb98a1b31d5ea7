figures:
  late_day_credit: money(2, 4)
  late_credit_cap: money(14, 22)
  late_severe_days: [9, 10, 12, 14]
  delay_report_days: [3, 4, 6, 7]
  express_cutoff_hours: [2, 3, 4, 5]

policy:
  late-deliveries:
    title: An order that arrived late
    let:
      days_late: order.delivery_date - parcel.promised
      credit: min(late_day_credit * (order.delivery_date - parcel.promised), late_credit_cap)
    rules:
      delay-credit:
        says: >-
          We give {late_day_credit} of store credit for each day by which the order's delivery date is after the
          parcel's promised date, up to {late_credit_cap} in all.
        then:
          grant:
            - add_store_credit: {order_id: order, amount: credit}
          tell:
            - {what: the store credit, value: credit, role: [credit]}
      delay-express:
        says: An express parcel that was not delayed by weather earns that credit, and its shipping charge is also refunded to the card.
        when: parcel.service == "express" and parcel.delay_cause != "weather"
        overrides: [delay-credit]
        then:
          grant:
            - add_store_credit: {order_id: order, amount: credit}
            - refund_to_card: {order_id: order, amount: order.shipping}
          tell:
            - {what: the store credit, value: credit, role: [credit]}
            - {what: the shipping refund, value: order.shipping, role: [shipping, postage, refund]}
      delay-weather:
        says: Nothing is paid when the delay_cause is weather.
        when: parcel.delay_cause == "weather"
        overrides: [delay-credit]
        then:
          decline: beyond_our_control
          tell:
            - {what: the promised date, value: parcel.promised, role: [promised, due, expected, scheduled]}
      delay-weather-express:
        article: Express parcels held up by weather
        says: An express parcel delayed by weather has its shipping charge refunded to the card, with no store credit.
        when: parcel.service == "express"
        requires: [delay-weather]
        overrides: [delay-weather, delay-credit]
        then:
          grant:
            - refund_to_card: {order_id: order, amount: order.shipping}
          tell:
            - {what: the shipping refund, value: order.shipping, role: [shipping, postage, refund]}
      delay-severe:
        says: A parcel more than {late_severe_days} days late goes to delivery recovery, whatever the service or cause.
        when: days_late > late_severe_days
        overrides: [delay-credit, delay-express, delay-weather, delay-weather-express]
        then:
          escalate: {queue: delivery-recovery, reason_code: carrier_failure}

scenarios:
  late-delivery:
    category: delivery
    impact: fault
    tags: [shipping, refund]
    draw:
      delay: "chance(21) ? late_severe_days + pick(1, 1, 5) : pick(2, 3, 4, 6, late_severe_days - 1, late_severe_days)"
      arrived: today - between(1, 8)
      order:
        from: orders
        item: [gazebo, croquet set, paddling pool, cake stand]
        status: delivered
        delivery_date: arrived
        placed: arrived - delay - between(2, 5)
      parcel: {from: parcels, order_id: order.id, promised: arrived - delay, delay_cause: [carrier, weather]}
    detail: {ask: order_number, value: order.id}
    knows:
      order_number: The label on the box says {order.id}.
      item: It was the {order.colour} {order.item}.
    wordings:
      - {subject: Arrived late, text: "The {order.item} [[on {order.id} |]]came after the date you promised. What do I get back for that?"}
      - {subject: Missed the party, text: "The whole point of the {order.item} was my mother's eightieth, which came and went while I stood at the window watching for a van. It's here now, and it's perfectly nice, but I do think some money off [[order {order.id}|the order]] would be fair."}
      - {subject: late af, text: "{order.item} finally showed up, way past when it said. any money back for that? [[{order.id}|]]"}
      - {subject: Delivery was with delay, text: "I received the {order.item} [[(order {order.id}) |]]but not in the day which was written. For this delay I ask some compensation, please."}
      - {voice: angry, subject: A date is a date, text: "You gave me a delivery date and then sailed straight past it. The {order.item} turning up eventually does not make us even. I want money back on [[{order.id}|this order]]."}
      - {voice: polite, subject: About a delayed parcel, text: "My {order.item} has now arrived safely, though later than advertised. I wondered whether any credit is offered in such cases[[, for order {order.id}|]]."}
      - {voice: impatient, subject: Late delivery claim, text: "Delivered late: [[{order.id}|one {order.item}]]. I've wasted enough time waiting. Tell me what you'll pay and pay it."}
      - {voice: confused, subject: "Wrong day?", text: "I had one day on the calendar for the {order.item} and it came on quite another, afterwards. My neighbour says shops give you something back for that. Is it so? [[There's a number, {order.id}.|I don't see a number.]]"}
    test_wordings:
      - {subject: Promise not kept, text: "I took a day's leave to receive the {order.item}, and it did not come until later. Now that I have it, please credit [[order {order.id}|me]] for the delay."}
      - {subject: took forever, text: "got the {order.item} in the end but it blew right thru the eta. do i get anything knocked off [[{order.id}|it]]"}
      - {voice: angry, subject: "Did it come by donkey?", text: "I could have built a {order.item} myself in the time yours took to get here. Late is late. Pay up on [[{order.id}|my order]]."}
      - {voice: confused, subject: It came but not when it said, text: "The email said one date, and the {order.item} appeared some time after. Should I still have paid the whole amount [[for {order.id}|for it]], or is some returned?"}
    article:
      title: When an order arrives after its promised date
      text: >-
        Choose Report a delay on the order's tracking page. We get the carrier's account and answer within
        {delay_report_days} days. For urgent orders, express parcels leave our warehouse within {express_cutoff_hours} hours of payment.
    answer:
      facts: [{what: the time for an answer, value: delay_report_days, unit: days, role: [answer, reply, hear, respond, carrier, back]}]
      topics: [[report a delay, tracking page, report the delay, delay report]]
      example: Please use Report a delay on the tracking page for {order.id}. You will hear from us in {delay_report_days} days.
    follow_up:
      wordings: ["If I choose express next time, how quickly does it leave you?", "how fast do express orders actually ship", "How soon after paying is an express parcel sent out?"]
      facts: [{what: the express dispatch time, value: express_cutoff_hours, unit: hours, role: [express, leave, dispatch, ship, sent]}]
      example: Express orders are on their way {express_cutoff_hours} hours after you pay, at the latest.
    desk:
      policy: late-deliveries
      record: order
      topic: the late delivery
      clue: The box has gone in the recycling. It was the {order.colour} {order.item}.
