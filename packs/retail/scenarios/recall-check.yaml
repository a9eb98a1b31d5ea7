figures:
  recall_margin: [10, 15, 20, 25]
  recall_answer_hours: [6, 8, 12, 24]
  recall_open_days: [120, 180, 270]

policy:
  recall-claims:
    title: A product that may be recalled
    let:
      in_recall: batch >= recall.first_batch and batch <= recall.last_batch
      arrives: today + resend_days
    rules:
      recall-replace:
        says: >-
          If the batch number that the customer reads out is from the recall's first_batch to its last_batch, both
          included, we send a replacement. It arrives {resend_days} days from today.
        then:
          grant:
            - send_replacement: {order_id: order}
          tell:
            - {what: the day the replacement arrives, value: arrives, role: [arrive, deliver, due, expected, reach]}
      recall-none-left:
        says: If the batch is recalled but replacements_left is 0, we refund the price, without shipping, to the card instead.
        when: in_recall and recall.replacements_left == 0
        overrides: [recall-replace]
        then:
          grant:
            - refund_to_card: {order_id: order, amount: order.price}
          tell:
            - {what: the refund amount, value: order.price, role: [refund, money back, back to your card]}
      recall-inquiry:
        says: A batch outside that range goes to product safety while the recall's inquiry is open.
        when: not in_recall and recall.inquiry == "open"
        overrides: [recall-replace]
        then:
          escalate: {queue: product-safety, reason_code: needs_specialist}
      recall-clear:
        says: A batch outside that range is refused once the inquiry is closed.
        when: not in_recall and recall.inquiry == "closed"
        overrides: [recall-replace]
        then:
          decline: not_recalled
          tell:
            - {what: the recall's id, value: recall.id, role: [recall, notice]}
      recall-neighbour:
        article: Batches made just after a recalled run
        says: >-
          Once the inquiry is closed, a batch above last_batch by {recall_margin} or less is accepted as a return. Its
          price, without shipping, is paid to store_credit.
        when: batch > recall.last_batch and batch - recall.last_batch <= recall_margin
        requires: [recall-clear]
        overrides: [recall-clear, recall-replace]
        then:
          grant:
            - accept_return: {order_id: order, amount: order.price, paid_to: '"store_credit"'}
          tell:
            - {what: the store credit, value: order.price, role: [credit]}

scenarios:
  recall-check:
    alarming: true
    category: safety
    impact: request
    tags: [recall, hazard]
    draw:
      order:
        from: orders
        item: [deep fryer, high chair, gas lantern, step ladder]
        status: delivered
        delivery_date: today - between(60, 400)
        price: money(50, 210)
      recall:
        from: recalls
        item: order.item
        inquiry: [closed, closed, open]
        replacements_left: pick(0, 0, 1, 60)
      inside: pick(recall.first_batch, recall.last_batch, recall.first_batch + between(5, 70))
      outside: "chance(50) ? recall.last_batch + pick(1, 4, recall_margin) : pick(recall.first_batch - 1, recall.first_batch - 60, recall.last_batch + recall_margin + 1)"
      batch: "chance(40) ? inside : outside"
    detail: {ask: order_number, value: order.id}
    knows:
      order_number: Mine was order {order.id}.
      batch_number: The label underneath says batch {batch}.
      injuries: Nobody has been hurt. Nothing has happened with ours.
      item: The {order.colour} {order.item}.
    wordings:
      - {subject: "Recall - is mine affected?", text: "I saw the injury warning about your {order.item}. Mine [[(order {order.id}) |]]has been fine. Is it recalled, and if so what will you do?"}
      - {subject: I can't sleep for worrying, text: "My sister sent me a news story about the {order.item} being recalled, with the most awful pictures, and I've used ours nearly every day. It has never given any trouble, but I keep imagining someone getting hurt. Please check [[{order.id}|my order]] and put it right if it's one of them."}
      - {subject: "RECALL?!", text: "just saw the {order.item} recall, ppl got hurt?? mine seems ok but im freaking out. is [[{order.id}|mine]] one of the bad ones"}
      - {subject: Danger in the news, text: "Television says the {order.item} is called back because can make injury. With mine nothing happened until now, but I have fear. Please control if [[order {order.id}|my one]] is concerned."}
      - {voice: angry, subject: DANGEROUS PRODUCT in my home, text: "I had to learn from a stranger online that the {order.item} is under recall and could maim someone. Ours hasn't failed, no thanks to you. Tell me NOW whether [[{order.id}|it]] is affected and deal with it."}
      - {voice: polite, subject: Urgent safety question, text: "I understand that there is a recall of the {order.item} over a risk of injury. Ours shows no fault, but would you please confirm whether [[order {order.id}|it]] is included, and what happens then?"}
      - {voice: impatient, subject: Safety recall - answer needed, text: "{order.item} recall. I own one[[, {order.id}|]]. No incident, but I'm not waiting for somebody to be injured. Affected or not?"}
      - {voice: confused, subject: "Is it going to hurt someone?", text: "A poster in the library says some of the {order.item} ones are recalled, but not which. Mine looks the same as ever. Am I in danger? Do you change it? [[I have {order.id} written down.|I don't know my number.]]"}
    test_wordings:
      - {subject: Hazard notice, text: "A consumer bulletin lists your {order.item} as recalled after several accidents. We've had none ourselves. Please establish whether [[{order.id}|our purchase]] falls under it and act accordingly."}
      - {subject: is this thing gonna kill me, text: "group chat says the {order.item} got recalled for injuring people. mines never done anything weird but pls check [[{order.id}|it]]"}
      - {voice: angry, subject: My children are near this thing, text: "A RECALL, on the {order.item} that sits in my family's home! It's behaved so far, but must someone end up in hospital first? Sort out [[{order.id}|mine]]."}
      - {voice: confused, subject: What does recalled mean for me, text: "The radio said recall and {order.item} and injuries all in one breath, and I went cold. There's nothing wrong with it that I can see. Does [[order {order.id}|mine]] have to go back?"}
    article:
      title: Checking whether a product is recalled
      text: >-
        Type the batch number from the product's label into the Recall checker. We confirm the result by email within
        {recall_answer_hours} hours. Claims under a recall are taken for {recall_open_days} days after it is published.
    answer:
      facts: [{what: the time to confirm, value: recall_answer_hours, unit: hours, role: [confirm, result, email, hear, answer]}]
      topics: [[recall checker, batch]]
      example: Please put the batch number of the item from {order.id} into our Recall checker. The result is emailed in {recall_answer_hours} hours.
    follow_up:
      wordings: ["If it is one of them, how long do I have to claim?", "is there a deadline on the recall", "For how many days does a recall stay open?"]
      facts: [{what: the time to claim, value: recall_open_days, unit: days, role: [claim, open, recall, published]}]
      example: You can claim for {recall_open_days} days from publication.
    desk:
      policy: recall-claims
      record: order
      topic: the recall
      clue: I've no idea of the order number. It's the {order.colour} {order.item}.
