figures:
  refund_days: [14, 21, 30, 45]
  refund_fee_percent: [3, 4, 6, 8]
  refund_loyal_days: [730, 900, 1000]
  refund_loyal_percent: [40, 50, 60]
  refund_review_days: [2, 3, 4]
  refund_note_hours: [6, 12, 18, 36]

policy:
  refunds:
    title: Refund of an unwanted purchase
    let:
      closes: invoice.date + refund_days
      left: invoice.amount - invoice.returned
      owed: left - percent(left, refund_fee_percent)
      goodwill: percent(left, refund_loyal_percent)
    rules:
      refund-window:
        says: >-
          Take the invoice's amount less what was already returned on it. Refund that, less a fee of
          {refund_fee_percent}% of it, rounding the fee to the cent.
        then:
          grant:
            - refund_invoice: {invoice_id: invoice, amount: owed}
          tell:
            - {what: the refund after the fee, value: owed, role: [refund, money back, return, reimburse, receive]}
      refund-late:
        says: The last day to ask is {refund_days} days after the invoice's date. After that day there is no refund.
        when: today > closes
        overrides: [refund-window]
        then:
          decline: outside_window
          tell:
            - {what: the last day of the refund window, value: closes, role: [window, deadline, closed, ended, expired, until]}
      refund-limit:
        says: A refund asked for in time that would take the customer's returned_this_year above {return_limit} needs approval.
        when: today <= closes and customer.returned_this_year + owed > return_limit
        overrides: [refund-window]
        then:
          escalate: {queue: billing-l2, reason_code: needs_approval}
      refund-loyal:
        article: Late refund requests from long-standing customers
        says: >-
          A customer of {refund_loyal_days} days or more who asks too late for a refund gets account credit instead. It is
          {refund_loyal_percent}% of the invoice's amount less what was already returned on it (subtract first), with no fee
          and no need for approval.
        when: today - customer.since >= refund_loyal_days
        requires: [refund-late]
        overrides: [refund-late]
        then:
          grant:
            - credit_invoice: {invoice_id: invoice, amount: goodwill}
          tell:
            - {what: the goodwill credit, value: goodwill, role: [credit, goodwill, balance]}

scenarios:
  refund-request:
    category: billing
    impact: question
    tags: [refund, invoice]
    draw:
      invoice: {from: invoices, date: "today - max(1, near(refund_days))", returned: "chance(60) ? dollars(0) : money(15, 70)"}
      customer.since: today - max(420, near(refund_loyal_days) - pick(0, 0, 200))
      customer.returned_this_year: "invoice.returned + (chance(55) ? money(10, 200) : return_limit - money(80, 300))"
    detail: {ask: invoice_number, value: invoice.id}
    knows:
      invoice_number: That would be {invoice.id}.
      amount: The invoice came to {invoice.amount}.
      reason: Our plans changed and we have no use for it.
    wordings:
      - {subject: "Refund request", text: "We bought something for a project that has now been shelved. The bill was correct, we just won't need it. Can [[invoice {invoice.id}|the invoice]] be refunded?"}
      - {subject: "refund?", text: "changed our minds about the last purchase[[, {invoice.id}|]]. any chance of the money back"}
      - {subject: "Bought in a burst of optimism", text: "Back when we thought the whole department would be moving onto Tallyloom I went ahead and paid for rather more than we needed. Then came the reorganisation. None of this is your fault and nothing is broken, but if there's a way to get [[{invoice.id}|that invoice]] refunded it would help my budget a good deal."}
      - {subject: "Return of money", text: "Our director has decided that we not use what we have ordered [[with invoice {invoice.id}|with one invoice]]. Is it possible to receive the payment again back?"}
      - {voice: angry, subject: "Waste of money", text: "Your salesman talked us into a purchase we have no earthly use for. It works, sure, and it's pointless. I want [[{invoice.id}|the invoice]] refunded and I don't want a pitch."}
      - {voice: polite, subject: "Might a refund be possible?", text: "We ordered a little too eagerly and find we can do without it. If your terms allow, would you kindly refund [[invoice {invoice.id}|the invoice concerned]]? We're otherwise very happy."}
      - {voice: impatient, subject: "Refund, yes or no", text: "Don't need what we bought [[on {invoice.id}|on that invoice]]. I'd like it refunded before our quarter closes, so a quick answer please."}
      - {voice: confused, subject: "Can we undo a purchase?", text: "I ordered something and my manager says we didn't need it after all. I'm not sure if it's called a refund or a return when it's software? Either way it's [[invoice {invoice.id}|already paid]] and we'd like the money back."}
    test_wordings:
      - {subject: "Reimbursement following a spending freeze", text: "A company-wide freeze obliges us to unwind recent discretionary purchases. Please advise whether [[invoice {invoice.id}|our invoice]] qualifies for reimbursement and, if so, proceed."}
      - {subject: "client pulled out", text: "the job we bought it for fell thru so its just sitting there. could you refund [[{invoice.id}|that bill]]"}
      - {voice: angry, subject: "Give it back", text: "I'm sick of paying for things my staff can't be bothered to open. [[Invoice {invoice.id}|That last invoice]] is money down the drain and I want it returned."}
      - {voice: polite, subject: "No longer needed", text: "The grant that was going to fund this work didn't come through, sadly. We'd be very thankful for whatever you can refund of [[{invoice.id}|the invoice we paid]]."}
    article:
      title: Asking for a refund
      text: >-
        If you no longer need a purchase, open its invoice under Billing and choose Request refund. We review each request
        within {refund_review_days} business days. Whether it qualifies depends on the invoice's date, and a fee may apply.
        The paperwork for your accountant is emailed within {refund_note_hours} hours of approval.
    answer:
      facts: [{what: the review time, value: refund_review_days, unit: days, role: [review, decide, decision, answer, hear, assess]}]
      topics: [[request refund, refund request, request a refund, billing]]
      example: You can send a refund request for {invoice.id} from the Billing page. Our review takes up to {refund_review_days} business days.
    follow_up:
      wordings:
        - If it's approved, when do we get something in writing for our accountant?
        - how soon does the paperwork come after approval
        - Our bookkeeper will want a document for this. How long does that take to be sent?
      facts: [{what: the time to email the paperwork, value: refund_note_hours, unit: hours, role: [paperwork, email, document, send, approval]}]
      example: Following approval, we email the paperwork within {refund_note_hours} hours.
    desk:
      policy: refunds
      record: invoice
      topic: the refund
      clue: I don't have the number here. It was for {invoice.item}, {invoice.amount}.
