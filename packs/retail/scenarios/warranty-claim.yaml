figures:
  warranty_swap_days: [45, 60, 90]
  registered_grace_days: [20, 30, 45]
  bench_repair_fee: money(19, 39)
  claim_decision_days: [3, 4, 5, 7]
  bench_repair_days: [9, 12, 15, 18]

policy:
  warranty-claims:
    title: A warranty claim on a power tool
    let:
      unused_part: share(order.price, warranty.ends - today + 1, warranty.term_days)
      arrives: today + resend_days
    rules:
      warranty-credit:
        says: >-
          We give store credit for the cover that is left. It is the price times the days left, divided by term_days, to
          the nearest cent. The days left include both today and the day that the warranty ends.
        then:
          grant:
            - add_store_credit: {order_id: order, amount: unused_part}
          tell:
            - {what: the store credit, value: unused_part, role: [credit]}
      warranty-nearly-new:
        says: >-
          A tool delivered {warranty_swap_days} days ago or less is replaced instead. The replacement arrives
          {resend_days} days from today.
        when: today - order.delivery_date <= warranty_swap_days
        overrides: [warranty-credit]
        then:
          grant:
            - send_replacement: {order_id: order}
          tell:
            - {what: the day the replacement arrives, value: arrives, role: [arrive, deliver, due, expected, reach]}
      warranty-business:
        says: >-
          While the warranty runs, a tool that the customer says is used for business must be assessed by the warranty
          desk, unless the customer is on the trade tier.
        when: today <= warranty.ends and for_business and customer.tier != "trade"
        overrides: [warranty-credit, warranty-nearly-new]
        then:
          escalate: {queue: warranty-desk, reason_code: needs_specialist}
      warranty-ended:
        says: After the day that the warranty ends, the claim is refused.
        when: today > warranty.ends
        overrides: [warranty-credit]
        then:
          decline: warranty_expired
          tell:
            - {what: the day the warranty ended, value: warranty.ends, role: [ended, expired, until, ran out, warranty]}
      warranty-registered:
        article: Registered tools just out of warranty
        says: If the warranty is registered and ended {registered_grace_days} days ago or less, we book a repair for a fee of {bench_repair_fee}.
        when: warranty.registered and today - warranty.ends <= registered_grace_days
        requires: [warranty-ended]
        overrides: [warranty-ended, warranty-credit]
        then:
          grant:
            - book_repair: {order_id: order, fee: bench_repair_fee}
          tell:
            - {what: the repair fee, value: bench_repair_fee, role: [fee, charge, cost]}

scenarios:
  warranty-claim:
    category: warranty
    impact: fault
    tags: [defect, warranty]
    draw:
      for_business: chance(45)
      term: [365, 730]
      age_in_cover: "chance(50) ? warranty_swap_days - pick(0, 0, 1, 25) : pick(warranty_swap_days + 1, between(120, 330), between(120, 330), term)"
      age: "chance(40) ? term + pick(1, 1, 8, registered_grace_days, registered_grace_days + 1, 80) : age_in_cover"
      order:
        from: orders
        item: [hedge trimmer, cordless drill, pressure washer, leaf blower]
        status: delivered
        delivery_date: today - age
        price: money(110, 390)
      warranty:
        from: warranties
        order_id: order.id
        term_days: term
        ends: order.delivery_date + term
        registered: chance(75)
        supplied_by: larkmoor
    detail: {ask: order_number, value: order.id}
    knows:
      order_number: I bought it on order {order.id}.
      usage: '{for_business ? "I use it for my business, on paid jobs." : "It is only ever used at home, for our own chores."}'
      item: The {order.colour} {order.item}.
      reason: I press the switch and the motor doesn't start.
    wordings:
      - {subject: Warranty claim, text: "My {order.item} [[from order {order.id} |]]no longer starts. I'd like to claim on the warranty."}
      - {subject: It just gave up, text: "Halfway through Saturday the {order.item} slowed down, sighed and stopped. I've tried another socket, another battery, and a stern talking-to. Nothing. Is there anything the warranty can do for [[{order.id}|it]]?"}
      - {subject: dead tool, text: "{order.item} is dead, wont turn on at all. warranty? [[order {order.id}|]]"}
      - {subject: Machine does not function, text: "The motor of my {order.item} is not turning more. I did not drop it. I want to use the guarantee [[of order {order.id}|of it]], how we proceed?"}
      - {voice: angry, subject: Built to last my foot, text: "Your so-called heavy-duty {order.item} is now a paperweight. Honour the warranty on [[{order.id}|it]], and don't tell me to turn it off and on."}
      - {voice: polite, subject: A fault to report, text: "I regret to say that the {order.item} [[on order {order.id} |]]has stopped running. Could you tell me what can be done under its warranty?"}
      - {voice: impatient, subject: Claim, text: "Faulty {order.item}[[, {order.id}|]]. Motor won't run. Put the warranty claim through today."}
      - {voice: confused, subject: Only a click, text: "When I squeeze the handle of the {order.item} there's a click and then nothing. Is that what a warranty is for? I've never used one. [[I found {order.id} on the receipt.|The receipt has faded.]]"}
    test_wordings:
      - {subject: Motor failure, text: "The {order.item} supplied [[under {order.id}|by you]] cuts out within a second of starting. Please treat this as a claim against the warranty."}
      - {subject: kaput, text: "so the {order.item} is kaput. lights on, nobody home. hoping the warranty covers [[{order.id}|it]]"}
      - {voice: angry, subject: Junk, text: "I have looked after that {order.item} like a child and it has died on me regardless. I'm claiming on the warranty [[for {order.id} |]]and I expect no wriggling."}
      - {voice: confused, subject: Broken or am I doing it wrong, text: "The {order.item} used to whirr and now it doesn't, even fully charged. Do I ask you about the guarantee, or the maker? [[It was {order.id}.|I bought it from you.]]"}
    article:
      title: Claiming on a tool's warranty
      text: >-
        Open Warranty claims in your account and attach a short video of the fault. A technician decides within
        {claim_decision_days} days. If the tool has to come to our repair bench, it is away for {bench_repair_days} days.
    answer:
      facts: [{what: the time for a decision, value: claim_decision_days, unit: days, role: [decide, decision, technician, answer, hear, review]}]
      topics: [[video, warranty claims, clip, recording]]
      example: Please start a claim for {order.id} and include a video of the fault. A technician's decision takes up to {claim_decision_days} days.
    follow_up:
      wordings: ["If it has to be sent in, how long will I be without it?", "how long do repairs take", "For how many days would your workshop keep it?"]
      facts: [{what: the repair time, value: bench_repair_days, unit: days, role: [repair, away, bench, back, take]}]
      example: A bench repair takes {bench_repair_days} days.
    desk:
      policy: warranty-claims
      record: order
      topic: the warranty claim
      clue: The receipt is long gone. It's the {order.colour} {order.item}.
