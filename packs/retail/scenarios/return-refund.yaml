figures:
  inspection_days: [4, 5, 7, 8]
  wear_percent: [15, 20, 25, 30]
  wear_waiver_days: [3, 5, 7]
  return_trace_hours: [24, 36, 48, 72]
  keep_receipt_days: [40, 60, 75, 90]

policy:
  received-returns:
    title: The refund for a return that was sent back
    let:
      payable_on: sent_back.received + inspection_days
      bank_part: order.price - order.paid_by_gift_card
      worn_part: order.price - order.paid_by_gift_card - percent(order.price, wear_percent)
    rules:
      received-split:
        says: >-
          The price, without shipping, goes back the way it was paid, in two refunds. The paid_by_gift_card sum goes to
          the gift card, and the rest of the price to the bank card.
        then:
          grant:
            - refund_to_gift_card: {order_id: order, amount: order.paid_by_gift_card}
            - refund_to_card: {order_id: order, amount: bank_part}
          tell:
            - {what: the bank part, value: bank_part, role: [bank card, credit card, debit card, payment card, your card]}
            - {what: the gift part, value: order.paid_by_gift_card, role: [gift card]}
      received-worn:
        says: >-
          If the refund is due and the warehouse's finding is worn, {wear_percent}% of the whole price, to the nearest cent, comes off the bank
          card's part. The gift card's part is unchanged.
        when: sent_back.finding == "worn" and today >= payable_on
        overrides: [received-split]
        then:
          grant:
            - refund_to_gift_card: {order_id: order, amount: order.paid_by_gift_card}
            - refund_to_card: {order_id: order, amount: worn_part}
          tell:
            - {what: the bank part, value: worn_part, role: [bank card, credit card, debit card, payment card, your card]}
            - {what: the gift part, value: order.paid_by_gift_card, role: [gift card]}
      received-overdue:
        article: Worn returns that we were slow to refund
        says: >-
          Nothing comes off a worn return once today is more than {wear_waiver_days} days after its refund fell due. The
          whole price goes back the way it was paid.
        when: today - payable_on > wear_waiver_days
        requires: [received-worn]
        overrides: [received-worn, received-split]
        then:
          grant:
            - refund_to_gift_card: {order_id: order, amount: order.paid_by_gift_card}
            - refund_to_card: {order_id: order, amount: bank_part}
          tell:
            - {what: the bank part, value: bank_part, role: [bank card, credit card, debit card, payment card, your card]}
            - {what: the gift part, value: order.paid_by_gift_card, role: [gift card]}
      received-waiting:
        says: A refund falls due {inspection_days} days after the warehouse received the return. Before that day, nothing is paid.
        when: today < payable_on
        overrides: [received-split]
        then:
          decline: too_early
          tell:
            - {what: the day it falls due, value: payable_on, role: [due, from, paid, payable, until, eligible]}
      received-different:
        says: A finding of different_item goes to the inspectors, due or not.
        when: sent_back.finding == "different_item"
        overrides: [received-split, received-waiting]
        then:
          escalate: {queue: returns-inspection, reason_code: suspected_fraud}

scenarios:
  return-refund:
    category: returns
    impact: fault
    tags: [return, refund]
    draw:
      order:
        from: orders
        item: [sleeping bag, table lamp, food processor, rucksack]
        status: returned
        delivery_date: today - between(28, 40)
        price: money(140, 380)
        paid_by_gift_card: money(20, 70)
      sent_back:
        from: returns
        order_id: order.id
        received: today - inspection_days - pick(-3, -1, 0, 0, wear_waiver_days, wear_waiver_days + 1, wear_waiver_days + 1, 13)
        finding: [as_new, as_new, worn, worn, worn, different_item]
    detail: {ask: order_number, value: order.id}
    knows:
      order_number: The return was from order {order.id}.
      item: I sent back the {order.colour} {order.item}.
      amount: The price was {order.price}.
    wordings:
      - {subject: Refund missing, text: "I sent back the {order.item} [[from {order.id} |]]and the refund has not come. Please pay it."}
      - {subject: Still waiting on my return, text: "I queued at the post office in my lunch hour to get that {order.item} back to you, and I've checked my statement every morning since. Not a cent. Something must have gone astray with [[order {order.id}|it]]. Could you get the refund paid?"}
      - {subject: wheres my refund, text: "returned the {order.item}, u have it, i dont have my money. [[{order.id}|can u sort it]]"}
      - {subject: Money did not come back, text: "I have posted back the {order.item} [[(order {order.id}) |]]like the instruction said. But the refund is not arrived. I think there is some mistake, please pay it."}
      - {voice: angry, subject: You have the goods AND my money, text: "The {order.item} went back to you and my refund has vanished. That's called keeping both. Pay what you owe on [[{order.id}|that return]]."}
      - {voice: polite, subject: Following up on a return, text: "I'm sorry to chase, but the refund for the {order.item} I returned [[under order {order.id} |]]seems to have gone missing. Would you be able to issue it?"}
      - {voice: impatient, subject: Refund overdue, text: "Returned {order.item}[[, {order.id}|]]. No refund. I need it paid now rather than at some point."}
      - {voice: confused, subject: "Did you get my parcel?", text: "I gave the {order.item} to the courier to go back, and I thought the money would just appear, only it hasn't. Has it gone to the wrong place? [[I wrote down {order.id}.|I didn't write anything down.]]"}
    test_wordings:
      - {subject: Return not credited, text: "My accounts show no repayment for the {order.item} that I shipped back to your warehouse. Kindly settle [[order {order.id}|this]]."}
      - {subject: no money yet, text: "dropped the {order.item} at the locker for return and the refund never showed up[[, order {order.id}|]]. kinda need it for rent"}
      - {voice: angry, subject: Quick to charge and slow to pay, text: "It took you one second to charge me. I return the {order.item} and suddenly nobody can find the button. Refund [[{order.id}|it]] NOW."}
      - {voice: confused, subject: Can't see the refund anywhere, text: "My daughter posted the {order.item} back for me and says I should have been repaid, but neither of us can see it. [[She says to quote {order.id}.|She has the paperwork.]] Can you send it?"}
    article:
      title: Tracing the refund for a return
      text: >-
        Upload your proof of postage under Track a return. We trace the parcel and report back within
        {return_trace_hours} hours. Keep the postage receipt for {keep_receipt_days} days in case the carrier asks for it.
    answer:
      facts: [{what: the time for a trace, value: return_trace_hours, unit: hours, role: [trace, report, hear, answer, update, back]}]
      topics: [[proof of postage, track a return, receipt, upload]]
      example: Please upload your proof of postage for {order.id} in Track a return. The trace takes up to {return_trace_hours} hours.
    follow_up:
      wordings: ["How long should I hang on to the postage receipt?", "can i bin the post office slip or do i need to keep it a while", "For how many days might the carrier want my receipt?"]
      facts: [{what: how long to keep the receipt, value: keep_receipt_days, unit: days, role: [keep, hold, receipt]}]
      example: Please hold on to the receipt for {keep_receipt_days} days.
    desk:
      policy: received-returns
      record: order
      topic: the refund for my return
      clue: The number went back in the box. It was the {order.colour} {order.item}.
