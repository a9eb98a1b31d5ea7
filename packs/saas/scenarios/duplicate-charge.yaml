figures:
  duplicate_check_hours: [12, 24, 36, 48]
  duplicate_payout_days: [5, 6, 7, 8, 10]
  duplicate_hold_days: [9, 11, 12, 14]
  duplicate_transfer_fee: money(6, 19)

policy:
  duplicates:
    title: An invoice paid twice
    let:
      settled: second.status == "settled"
      over: customer.returned_this_year + second.amount > return_limit
    rules:
      duplicate-refund:
        says: The later of the two payments is refunded in full. The money arrives by {duplicate_payout_days} days from today.
        then:
          grant:
            - refund_invoice: {invoice_id: invoice, amount: second.amount}
          tell:
            - {what: the duplicate refund, value: second.amount, role: [refund, duplicate, money back, return, reimburse]}
            - {what: the date the money arrives by, value: today + duplicate_payout_days, role: [arrive, reach, expect, appear, land, receive]}
      duplicate-pending:
        says: If the later payment is still pending, nothing is refunded. It lapses by itself {duplicate_hold_days} days after its date.
        when: not settled
        overrides: [duplicate-refund]
        then:
          decline: payment_pending
          tell:
            - {what: the date the pending payment lapses, value: second.date + duplicate_hold_days, role: [lapse, drop, expire, release, disappear, fall off]}
      duplicate-limit:
        says: A settled duplicate that would take the customer's returned_this_year above {return_limit} needs approval.
        when: settled and over
        overrides: [duplicate-refund]
        then:
          escalate: {queue: billing-l2, reason_code: needs_approval}
      duplicate-transfer:
        article: Duplicates paid by bank transfer
        says: >-
          A settled duplicate paid by bank transfer cannot be sent back. Unless its full amount needs approval, it becomes
          account credit, less a handling fee of {duplicate_transfer_fee}.
        when: settled and not over and second.method == "bank transfer"
        overrides: [duplicate-refund]
        then:
          grant:
            - credit_invoice: {invoice_id: invoice, amount: second.amount - duplicate_transfer_fee}
          tell:
            - {what: the credit for the duplicate, value: second.amount - duplicate_transfer_fee, role: [credit, balance]}

scenarios:
  duplicate-charge:
    category: billing
    impact: fault
    tags: [refund, invoice]
    draw:
      cleared: chance(78)
      invoice: {from: invoices, date: "today - between(5, 8)", paid: "cleared ? amount * 2 : amount"}
      first: {from: payments, invoice_id: invoice.id, date: invoice.date, amount: invoice.amount}
      second:
        from: payments
        invoice_id: invoice.id
        date: invoice.date + between(1, 3)
        amount: invoice.amount
        method: 'cleared and chance(38) ? "bank transfer" : "card"'
        status: 'cleared ? "settled" : "pending"'
      disputed: invoice.amount
      customer.returned_this_year: "chance(30) ? money(20, 300) : max(dollars(0), near(return_limit - invoice.amount))"
    detail: {ask: invoice_number, value: invoice.id}
    knows:
      invoice_number: The invoice is {invoice.id}.
      amount: It was {invoice.amount} each time.
      date: The invoice is dated {invoice.date}.
      reason: Our statement shows two payments for a single invoice.
    wordings:
      - {subject: "Invoice paid twice", text: "Our bank statement shows two payments of {disputed} to Tallyloom, both for [[invoice {invoice.id}|the same invoice]]. Could you send the second one back?"}
      - {subject: "double charge", text: "{disputed} went out twice for [[{invoice.id}|one invoice]]. pls refund one of them"}
      - {subject: "Something odd in month-end reconciliation", text: "I was closing the books and couldn't get the software line to balance, and after an hour of blaming my own spreadsheet I found it. [[Invoice {invoice.id}|One of your invoices]] has been paid two times over, {disputed} a go. The product is working fine, I'd just like the extra payment returned so I can sign this off."}
      - {subject: "Two times the same payment", text: "We have paid [[the invoice {invoice.id}|one invoice]] two times, it is {disputed} too much. I ask you kindly to give back the second payment to our company."}
      - {voice: angry, subject: "You took our money TWICE", text: "One bill, two payments. You are sitting on {disputed} that isn't yours and nobody thought to tell us. Refund the duplicate on [[{invoice.id}|that invoice]] now."}
      - {voice: polite, subject: "A duplicate payment, I believe", text: "I hope you can help with a small muddle. It looks as though [[invoice {invoice.id}|a recent invoice]] was collected a second time, leaving us {disputed} out of pocket. I'd be grateful for a refund of the extra payment."}
      - {voice: impatient, subject: "Duplicate needs reversing", text: "Same invoice[[, {invoice.id},|]] charged twice at {disputed}. Finance is chasing me about it. How fast can you get one of them back to us?"}
      - {voice: confused, subject: "Why are there two?", text: "Maybe I'm reading this wrong, but I see {disputed} on our statement and then {disputed} again just below it. We only got [[invoice {invoice.id}|one invoice]]. Are we meant to pay it twice? If not, can the second one come back?"}
    test_wordings:
      - {subject: "Overpayment to be returned", text: "Accounts payable has identified a repeated remittance of {disputed} against [[{invoice.id}|a single Tallyloom invoice]]. Please arrange repayment of the surplus."}
      - {subject: "paid u twice", text: "just checked the bank app and [[bill {invoice.id}|the last bill]] is on there two times, {disputed} each. can we get one back"}
      - {voice: angry, subject: "Is this how you make your numbers?", text: "Billing a customer once is apparently not enough. [[{invoice.id}|Our invoice]] hit us for {disputed} and then hit us again. I expect the second lot repaid without an argument."}
      - {voice: confused, subject: "Seeing double on our statement", text: "I've only just taken over the bills so bear with me. There's one invoice[[ ({invoice.id})|]] but two lots of {disputed} going to you. That can't be right, can it? How do we get the spare one refunded?"}
    article:
      title: If an invoice was paid twice
      text: >-
        A payment can be repeated when it is retried or when two people settle the same bill. Send us the bank statement
        that shows both payments. Billing checks a reported duplicate within {duplicate_check_hours} hours. Once a refund
        is issued, the money arrives within {duplicate_payout_days} days.
    answer:
      facts: [{what: the time to check a duplicate, value: duplicate_check_hours, unit: hours, role: [check, review, verify, confirm, investigate, look]}]
      topics: [[statement, proof of payment, both payments, bank record, both charges]]
      example: Please send over a statement showing the two payments for {invoice.id}. Our billing team will check it within {duplicate_check_hours} hours.
    follow_up:
      wordings:
        - And once you issue the refund, how long until we see the money?
        - how long does the refund itself take to land
        - Finance will ask when the cash is back with us. What do I tell them?
      facts: [{what: the time for the money to arrive, value: duplicate_payout_days, unit: days, role: [arrive, reach, refund, money, land, appear]}]
      example: After a refund goes out, you can expect the money to arrive within {duplicate_payout_days} days.
    desk:
      policy: duplicates
      record: invoice
      topic: the double payment
      clue: I can't find the number. It's the {invoice.item} invoice for {invoice.amount}.
