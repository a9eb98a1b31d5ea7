figures:
  damage_days: [5, 7, 10, 14]
  damage_repeat_days: [60, 90, 120]
  damage_apology: money(8, 16)
  photo_review_hours: [12, 24, 36, 48]
  keep_packaging_days: [10, 15, 20, 25]

policy:
  breakages:
    title: A set that arrived with pieces broken
    let:
      closes: order.delivery_date + damage_days
      part: share(order.price, broken, order.quantity)
      whole: order.price + order.shipping
      due: "broken * 2 > order.quantity ? order.price + order.shipping : share(order.price, broken, order.quantity)"
    rules:
      broken-share:
        says: >-
          We refund to the card the price times the number that the customer says are broken, divided by the order's
          quantity, to the nearest cent.
        then:
          grant:
            - refund_to_card: {order_id: order, amount: part}
          tell:
            - {what: the refund amount, value: part, role: [refund, money back, back to your card]}
      broken-most:
        says: If more than half of the quantity is broken, we refund the whole price plus shipping.
        when: broken * 2 > order.quantity
        overrides: [broken-share]
        then:
          grant:
            - refund_to_card: {order_id: order, amount: whole}
          tell:
            - {what: the refund amount, value: whole, role: [refund, money back, back to your card]}
      broken-again:
        article: A second breakage for the same customer
        says: >-
          If half of the quantity or less is broken and the customer has a damage claim dated {damage_repeat_days} days
          ago or less, we give {damage_apology} of store credit as well as the usual refund.
        when: broken * 2 <= order.quantity and any(claims, .kind == "damage" and today - .date <= damage_repeat_days)
        overrides: [broken-share]
        then:
          grant:
            - refund_to_card: {order_id: order, amount: part}
            - add_store_credit: {order_id: order, amount: damage_apology}
          tell:
            - {what: the refund amount, value: part, role: [refund, money back, back to your card]}
            - {what: the store credit, value: damage_apology, role: [credit, apology, goodwill]}
      broken-late:
        says: The last day to report a breakage is {damage_days} days after the delivery date. After it, nothing is paid.
        when: today > closes
        overrides: [broken-share, broken-most, broken-again]
        then:
          decline: outside_window
          tell:
            - {what: the last day to report it, value: closes, role: [window, deadline, closed, ended, until, expired]}
      broken-approval:
        says: A breakage reported in time needs approval if its refund would take refunded_this_year above {yearly_refund_limit}.
        when: today <= closes and customer.refunded_this_year + due > yearly_refund_limit
        overrides: [broken-share, broken-most, broken-again]
        then:
          escalate: {queue: finance-approvals, reason_code: needs_approval}

scenarios:
  broken-pieces:
    held_out: true
    category: delivery
    impact: fault
    tags: [defect, refund]
    draw:
      half: [3, 4, 6]
      broken: pick(2, half - 1, half, half, half + 1, half + 1)
      order:
        from: orders
        item: [tumblers, dinner plates, plant pots, storage jars]
        quantity: half * 2
        status: delivered
        delivery_date: today - damage_days - pick(1, 2, 0, 0, 0, -1, -1, -2, -3, -4)
        price: money(60, 220)
      earlier_claim: {from: claims, kind: damage, date: "today - damage_repeat_days - pick(-20, 0, 0, 1, 1, 90)"}
      worth: "broken > half ? order.price + order.shipping : share(order.price, broken, half * 2)"
      customer.refunded_this_year: "chance(50) ? yearly_refund_limit - worth + pick(dollars(-9), dollars(0), cents(1), dollars(7)) : money(0, 200)"
    detail: {ask: order_number, value: order.id}
    knows:
      order_number: The packing slip says {order.id}.
      broken_count: I count {broken} broken ones.
      item: The {order.colour} {order.item}.
    wordings:
      - {subject: Broken in transit, text: "Some of the {order.item} [[in order {order.id} |]]arrived broken. Please refund me for the damage."}
      - {subject: It rattled, text: "I knew from the sound when the driver put the box down. Sure enough, I've been picking bits of {order.item} out of the packing paper. Not every one, thankfully. I'd rather have money back [[on {order.id} |]]than risk another box."}
      - {subject: smashed, text: "opened the {order.item} and theres smashed ones in there. refund? [[{order.id}|]]"}
      - {subject: Pieces came broken, text: "The carton [[of order {order.id} |]]was arrived with a hole and part of the {order.item} are in pieces. I like to have the money for them."}
      - {voice: angry, subject: "Who packed this?", text: "One sheet of paper. That's what stood between my {order.item} and your courier's throwing arm. They came with breakages and I want a refund on [[{order.id}|the order]]."}
      - {voice: polite, subject: A mishap in the post, text: "Sadly, not all of the {order.item} survived the journey. Would you be able to refund the damage [[on order {order.id}|for me]]?"}
      - {voice: impatient, subject: Breakage refund, text: "Set of {order.item}[[, {order.id}|]], breakages on arrival. Refund please, and I'm not posting shards back."}
      - {voice: confused, subject: Cracked ones, text: "There were cracked ones among the {order.item} when I unpacked them, and I don't think it was me. Do I still have to pay for those? I'd like that money again. [[The slip has {order.id} on it.|I swept the slip up with the bits.]]"}
    test_wordings:
      - {subject: Damage on delivery, text: "On unpacking [[order {order.id}|my order]] I found that a number of the {order.item} had shattered on the way. I am requesting reimbursement."}
      - {subject: jigsaw lol, text: "ordered {order.item}, some turned up as a jigsaw. can i get money back [[on {order.id}|for those]]"}
      - {voice: angry, subject: FRAGILE means fragile, text: "The box looked as if it had been reversed over. I am not paying for {order.item} that were delivered in bits. Refund [[{order.id}|me]]."}
      - {voice: polite, subject: Chipped and split, text: "The {order.item} that came whole are beautiful. Others, alas, were split when the parcel reached us. May I have a refund for those[[ under {order.id}|]]?"}
    article:
      title: Goods that arrive broken
      text: >-
        Choose Report damage on the order and upload photos of the pieces and the box. We assess them within
        {photo_review_hours} hours. Keep the packaging for {keep_packaging_days} days, as the carrier may want to see it.
    answer:
      facts: [{what: the time to assess the photos, value: photo_review_hours, unit: hours, role: [assess, review, check, hear, answer, look]}]
      topics: [[report damage, photo, picture, photograph]]
      example: Please add photos to {order.id} under Report damage. Our assessment takes up to {photo_review_hours} hours.
    follow_up:
      wordings: ["Can I throw the box away now?", "how long do i have to keep all this cardboard", "For how long must the packaging be kept?"]
      facts: [{what: how long to keep the packaging, value: keep_packaging_days, unit: days, role: [keep, hold, packaging, box]}]
      example: Please hold on to the box for {keep_packaging_days} days.
    desk:
      policy: breakages
      record: order
      topic: the broken {order.item}
      clue: The slip went out with the pieces. They're the {order.colour} {order.item}.
