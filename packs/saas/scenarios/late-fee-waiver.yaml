figures:
  waiver_grace_days: [7, 10, 14]
  waiver_part_percent: [30, 40, 50, 60]
  waiver_large_fee: dollars(between(12, 16) * 5)
  waiver_review_hours: [24, 36, 48, 72]
  waiver_reminder_days: [3, 4, 5, 6]

policy:
  late-fees:
    title: Waiving a late fee
    let:
      before: sum(filter(invoices, .id != invoice.id), .fee_waived)
      repeat: any(invoices, .id != invoice.id and .fee_waived > dollars(0))
      part: percent(invoice.late_fee, waiver_part_percent)
    rules:
      waiver-full:
        says: A late fee is waived in full.
        then:
          grant:
            - waive_late_fee: {invoice_id: invoice, amount: invoice.late_fee}
          tell:
            - {what: the amount waived, value: invoice.late_fee, role: [waive, waiver, written off, removed, fee]}
      waiver-part:
        says: If the invoice was paid more than {waiver_grace_days} days late, only {waiver_part_percent}% of the fee is waived, rounded to the cent.
        when: invoice.days_late > waiver_grace_days
        overrides: [waiver-full]
        then:
          grant:
            - waive_late_fee: {invoice_id: invoice, amount: part}
          tell:
            - {what: the amount waived, value: part, role: [waive, waiver, written off, removed, reduced]}
      waiver-repeat:
        says: Nothing is waived if any fee was waived on another of the customer's invoices.
        when: repeat
        overrides: [waiver-full, waiver-part]
        then:
          decline: limit_reached
          tell:
            - {what: the amount waived before, value: before, role: [before, earlier, previous, already, prior, waived]}
      waiver-large:
        article: A second waiver of a large late fee
        says: A customer who has had a waiver before is not refused when the new late fee is {waiver_large_fee} or more. Billing decides.
        when: invoice.late_fee >= waiver_large_fee
        requires: [waiver-repeat]
        overrides: [waiver-repeat]
        then:
          escalate: {queue: billing-l1, reason_code: needs_approval}

scenarios:
  late-fee-waiver:
    category: billing
    impact: question
    tags: [invoice, refund]
    draw:
      invoice: {from: invoices, date: "today - between(62, 85)", days_late: "min(30, max(1, near(waiver_grace_days)))", late_fee: "max(money(12, 20), near(waiver_large_fee) - pick(dollars(0), money(0, 9)))"}
      older: {from: invoices, date: "today - between(120, 260)", days_late: "between(2, 12)", late_fee: "money(15, 60)", fee_waived: "chance(48) ? late_fee : dollars(0)"}
    detail: {ask: invoice_number, value: invoice.id}
    knows:
      invoice_number: The fee is on {invoice.id}.
      amount: The invoice itself was {invoice.amount}.
      reason: The invoice sat with someone who was away, so we paid it late.
    wordings:
      - {subject: "Late fee", text: "We paid [[invoice {invoice.id}|an invoice]] after its due date and picked up a late fee. That's on us, but would you consider taking the fee back off?"}
      - {subject: "late fee waive?", text: "paid [[{invoice.id}|a bill]] late, my bad. can you credit the fee back"}
      - {subject: "A plea from accounts", text: "Our one and only approver broke her wrist skiing, and it turns out nobody else could release payments, which we have since put right. In the meantime [[{invoice.id}|your invoice]] went past due and you quite properly added a fee. It's settled now. Is there any chance you'd write the fee off?"}
      - {subject: "Penalty for delay", text: "Because of holidays in our country we paid [[the invoice {invoice.id}|one invoice]] with delay. The penalty is correct, but we ask if you can pardon it and give this amount back."}
      - {voice: angry, subject: "A late fee? Really?", text: "Fine, we were late. We also hand you a small fortune every year, and you nickel-and-dime us for it. Take the fee off [[{invoice.id}|that invoice]]."}
      - {voice: polite, subject: "Request for a goodwill waiver", text: "I'm sorry that our payment of [[invoice {invoice.id}|a recent invoice]] reached you late. If it's within your power, we'd be most grateful to have the late fee credited back."}
      - {voice: impatient, subject: "Waive the fee please", text: "[[{invoice.id}|The invoice]] is paid, late I know. I'd need a whole new PO just for the fee and I haven't time. Can you credit it instead?"}
      - {voice: confused, subject: "Extra line on our invoice", text: "I gather the small extra amount [[on {invoice.id}|on our invoice]] is because I paid after the date? I'd mixed up the due date with the invoice date, I think. Is that something you can let us off?"}
    test_wordings:
      - {subject: "Late payment charge", text: "A change of banking provider delayed our settlement of [[{invoice.id}|one invoice]]. We accept that the charge was validly raised and request that it be credited as a courtesy."}
      - {subject: "oops", text: "your invoice went to spam so we paid it late[[, its {invoice.id}|]]. could you let us off the fee and credit it"}
      - {voice: angry, subject: "Petty", text: "You got your money. Slapping a penalty on [[{invoice.id}|the invoice]] because it came in behind schedule is just petty, rules or no rules. Reverse it."}
      - {voice: polite, subject: "Would you forgive a late fee?", text: "We're a small office and I was on leave when [[invoice {invoice.id}|your invoice]] fell due. It has been paid since. I wondered if you might kindly give us the fee back."}
    article:
      title: Late fees and how to avoid them
      text: >-
        A late fee is added when an invoice is paid after its due date. You can ask for a waiver, and we decide within
        {waiver_review_hours} hours. Turning on autopay under Billing prevents further fees. We also email a reminder
        {waiver_reminder_days} days before each due date.
    answer:
      facts: [{what: the time to decide on a waiver, value: waiver_review_hours, unit: hours, role: [decide, decision, waiver, review, answer, hear]}]
      topics: [[autopay, auto-pay, automatic payment, pay automatically]]
      example: You will have a decision on the fee for {invoice.id} within {waiver_review_hours} hours. Switching on autopay is the best way to avoid another.
    follow_up:
      wordings:
        - We can't use autopay. Do you warn us before a bill is due, and how early?
        - how many days ahead does the reminder go out
        - I'd like to avoid a repeat. How much notice do we get of a due date?
      facts: [{what: the reminder's notice, value: waiver_reminder_days, unit: days, role: [reminder, remind, notice, before, email]}]
      example: A reminder reaches you by email {waiver_reminder_days} days ahead of every due date.
    desk:
      policy: late-fees
      record: invoice
      topic: the late fee
      clue: I've not got the number with me. The invoice was for {invoice.amount}, before the fee.
