figures:
  dispute_reply_days: [2, 3, 4, 6]
  dispute_history_days: [90, 120, 180, 270]
  dispute_new_seat_days: [5, 7, 10]

policy:
  disputes:
    title: A charge that the customer does not recognise
    let:
      unused: audit.seats_billed - audit.seats_used
      reclaimed: invoice.status == "chargeback"
    rules:
      dispute-credit:
        says: Read the invoice's seat audit. Each seat billed but not used is credited at the audit's seat_price.
        then:
          grant:
            - credit_invoice: {invoice_id: invoice, amount: audit.seat_price * unused}
          tell:
            - {what: the credit for unused seats, value: audit.seat_price * unused, role: [credit, overcharge, overbilled, balance]}
      dispute-valid:
        says: If every billed seat was used, the charge stands.
        when: unused <= 0
        overrides: [dispute-credit]
        then:
          decline: charge_valid
          tell:
            - {what: the date the last seat was added, value: audit.last_seat_added, role: [added, seat, joined, addition]}
      dispute-chargeback:
        says: An invoice with the status chargeback goes to a specialist, whatever the audit shows.
        when: reclaimed
        overrides: [dispute-credit, dispute-valid]
        then:
          escalate: {queue: billing-l2, reason_code: bank_dispute}
      dispute-new-seat:
        article: Seats added just before an invoice
        says: >-
          When every billed seat was used, but the last was added {dispute_new_seat_days} days or fewer before the invoice's
          date, that one seat is credited at the audit's seat_price. This does not hold under a chargeback.
        when: not reclaimed and invoice.date - audit.last_seat_added <= dispute_new_seat_days
        requires: [dispute-valid]
        overrides: [dispute-valid]
        then:
          grant:
            - credit_invoice: {invoice_id: invoice, amount: audit.seat_price}
          tell:
            - {what: the credit for the new seat, value: audit.seat_price, role: [credit, balance]}

scenarios:
  disputed-invoice:
    category: billing
    impact: fault
    tags: [invoice, refund]
    draw:
      price: money(18, 55)
      billed: between(8, 24)
      invoice: {from: invoices, item: [Extra seats], date: "today - between(3, 40)", amount: price * billed, status: [paid, paid, paid, chargeback]}
      audit:
        from: seat_audits
        invoice_id: invoice.id
        seats_billed: billed
        seats_used: "chance(58) ? billed : billed - between(1, 7)"
        seat_price: price
        last_seat_added: invoice.date - max(1, near(dispute_new_seat_days))
      disputed: invoice.amount
    detail: {ask: invoice_number, value: invoice.id}
    knows:
      invoice_number: It's invoice {invoice.id}.
      amount: The charge is {invoice.amount}.
      date: It was billed on {invoice.date}.
      reason: Nobody here remembers ordering extra seats.
    wordings:
      - {subject: "Charge we don't recognise", text: "We were billed {disputed} for extra seats [[on invoice {invoice.id}|on a recent invoice]], and nobody here knows why. Please look into it and credit whatever we shouldn't have paid."}
      - {subject: "what is this charge", text: "{disputed}?? [[{invoice.id}|new invoice]] says extra seats. didnt order any. want it credited"}
      - {subject: "Unexplained amount from Tallyloom", text: "I have asked our team leads, I've asked IT, I even asked the colleague who set this up and has since moved to another department. None of them can account for the {disputed} [[on {invoice.id}|on one of your invoices]]. Everything runs as normal, but I can't leave a mystery in the ledger, so we dispute it and would like the money credited."}
      - {subject: "Invoice is not correct", text: "There is arrived [[the invoice {invoice.id}|an invoice]] of {disputed} for more seats. We do not understand from where this comes. Please control it and make a credit for the wrong part."}
      - {voice: angry, subject: "I did not authorise this", text: "You helped yourselves to {disputed} with two words of explanation. I dispute [[invoice {invoice.id}|that invoice]] in full. Justify it or give it back."}
      - {voice: polite, subject: "Query on a recent invoice", text: "Would you mind checking [[invoice {invoice.id}|an invoice]] for us? It charges {disputed} for seats that I can't match to anything we asked for. If it's a mistake, a credit would be much appreciated."}
      - {voice: impatient, subject: "Disputed charge, need an answer", text: "I have a budget review this afternoon and an unexplained {disputed} from you[[ ({invoice.id})|]]. We think it's wrong. Check it and credit us, quickly please."}
      - {voice: confused, subject: "Extra seats?", text: "I thought we paid the same every month, but now there's [[a bill numbered {invoice.id}|another bill]] for {disputed}. Did somebody press something? I don't think we owe this and I'd like it back if we don't."}
    test_wordings:
      - {subject: "Notice of disputed charge", text: "We hold no purchase order corresponding to the {disputed} billed [[under {invoice.id}|on your latest invoice]]. The charge is contested. Kindly issue a credit note for any sum that cannot be supported."}
      - {subject: "surprise bill", text: "got stung {disputed} for seats we never asked for afaik[[, its {invoice.id}|]]. can someone check and put it back on our account"}
      - {voice: angry, subject: "Made-up charges", text: "So you just invent line items now? {disputed} for seats nobody requested. Go through [[{invoice.id}|the invoice]] and return every cent you can't prove."}
      - {voice: polite, subject: "Could you explain this one?", text: "Sorry to add to your pile. Our treasurer spotted {disputed} [[on invoice {invoice.id}|on an invoice]] and neither of us can place it. We suspect it was billed in error and hope it can be credited."}
    article:
      title: Questioning a charge
      text: >-
        Unexpected charges mostly come from seats added during a billing period. Compare the invoice with the seat audit
        under Billing, which shows who was added and when. We answer a dispute within {dispute_reply_days} business days.
        The audit keeps {dispute_history_days} days of history.
    answer:
      facts: [{what: the time to answer a dispute, value: dispute_reply_days, unit: days, role: [answer, respond, reply, dispute, review, hear, get back]}]
      topics: [[audit, seats added, added seats, who was added]]
      example: The seat audit in Billing will show what lies behind {invoice.id}. You will have our answer to the dispute within {dispute_reply_days} business days.
    follow_up:
      wordings:
        - How far back does that audit go? I'd like to check older bills too.
        - can i see earlier months in there, how much history is kept
        - If this has happened before we'd want to know. What period does the audit cover?
      facts: [{what: the audit's history, value: dispute_history_days, unit: days, role: [history, audit, keep, back, cover]}]
      example: You can look back through {dispute_history_days} days of history in the audit.
    desk:
      policy: disputes
      record: invoice
      topic: the disputed charge
      clue: I only have the bank line, no number. It was billed on {invoice.date}.
