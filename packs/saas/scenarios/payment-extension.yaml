figures:
  extension_days: [10, 14, 21]
  extension_enterprise_days: [28, 35, 45]
  extension_debt_limit: dollars(between(24, 32) * 50)
  extension_answer_hours: [6, 12, 24, 48]
  extension_instalment_minimum: dollars(between(6, 14) * 250)

policy:
  extensions:
    title: More time to pay
    let:
      moved: invoice.due > invoice.date + 30
      debt: sum(filter(invoices, .status in ["open", "overdue"]), .amount)
    rules:
      extension-once:
        says: An unpaid invoice's due date moves to {extension_days} days after its present due date.
        then:
          grant:
            - move_due_date: {invoice_id: invoice, due: invoice.due + extension_days}
          tell:
            - {what: the new due date, value: invoice.due + extension_days, role: [new, due, moved, extended, until, pay]}
      extension-used:
        says: An invoice due more than 30 days after its date has been extended already, and is not extended again.
        when: moved
        overrides: [extension-once]
        then:
          decline: already_done
          tell:
            - {what: the due date that stands, value: invoice.due, role: [due, stands, remains, pay, deadline]}
      extension-debt:
        says: >-
          A first extension needs a credit review if the amounts of all the customer's open and overdue invoices, this one
          included, come to more than {extension_debt_limit}.
        when: not moved and debt > extension_debt_limit
        overrides: [extension-once]
        then:
          escalate: {queue: billing-l2, reason_code: credit_review}
      extension-enterprise:
        article: Longer payment extensions on the enterprise plan
        says: On the enterprise plan, a first extension that needs no credit review is {extension_enterprise_days} days from the present due date.
        when: customer.plan == "enterprise" and not moved and debt <= extension_debt_limit
        overrides: [extension-once]
        then:
          grant:
            - move_due_date: {invoice_id: invoice, due: invoice.due + extension_enterprise_days}
          tell:
            - {what: the new due date, value: invoice.due + extension_enterprise_days, role: [new, due, moved, extended, until, pay]}

scenarios:
  payment-extension:
    held_out: true
    category: billing
    impact: question
    tags: [invoice]
    draw:
      invoice: {from: invoices, date: "today - between(18, 29)", due: "date + (chance(22) ? 30 + extension_days : 30)", amount: "money(300, 900)", status: [open]}
      other: {from: invoices, date: "today - between(2, 12)", amount: "max(money(60, 90), near(extension_debt_limit - invoice.amount))", status: [open, open, paid]}
    detail: {ask: invoice_number, value: invoice.id}
    knows:
      invoice_number: I mean {invoice.id}.
      amount: It's for {invoice.amount}.
      reason: A client of ours is paying late, so cash is tight.
    wordings:
      - {subject: "More time to pay", text: "Cash is tight this month. Could you move the due date on [[invoice {invoice.id}|one of our open invoices]] back as far as you're able?"}
      - {subject: "due date", text: "cant pay [[{invoice.id}|the invoice]] on time, can you push it back a bit"}
      - {subject: "Waiting on our own customers", text: "You know how it goes: our biggest client pays when it feels like it, and so everyone downstream waits. The money is coming, I've seen the approval with my own eyes. I'd rather ask now than go quiet on you, so could we have an extension on [[{invoice.id}|your invoice]]?"}
      - {subject: "Prolongation of payment term", text: "The [[invoice {invoice.id}|last invoice]] is correct, but our bank credit is not yet released. We ask for a later date to pay it."}
      - {voice: angry, subject: "Enough with the reminders", text: "I KNOW [[{invoice.id}|the invoice]] is coming due, your robot tells me constantly. We need longer. Move the date and call it off."}
      - {voice: polite, subject: "Request for an extension", text: "Would it be at all possible to have a little longer to settle [[invoice {invoice.id}|an invoice]]? Our funding arrives later than planned, and we'd hate to fall behind."}
      - {voice: impatient, subject: "Need a new due date today", text: "I'm locking the payment run in an hour and [[{invoice.id}|your invoice]] won't fit in it. Give me a later due date, please."}
      - {voice: confused, subject: "Can a due date be changed?", text: "I'm not sure who to ask. We can pay [[{invoice.id}|the bill]], just not by the day printed on it. Is that date fixed or can someone make it later?"}
    test_wordings:
      - {subject: "Deferral of payment", text: "We are migrating our finance system and outgoing payments are paused. Please defer the due date of [[invoice {invoice.id}|our outstanding invoice]] by the longest period available."}
      - {subject: "bit short this month", text: "payroll comes first im afraid. any way we can pay [[{invoice.id}|your bill]] later than it says"}
      - {voice: angry, subject: "Some flexibility would be nice", text: "We've been loyal for years and your terms are tighter than our landlord's. We need more time on [[{invoice.id}|this invoice]]. Don't make me beg for it."}
      - {voice: polite, subject: "A little breathing room", text: "Our season started slowly this year. If you could extend the deadline on [[{invoice.id}|the invoice we have open]], it would take a real weight off."}
    article:
      title: If you need longer to pay
      text: >-
        Ask for an extension before the due date, from the invoice's page under Billing. We answer within
        {extension_answer_hours} hours, and your service carries on in the meantime. Balances of
        {extension_instalment_minimum} or more can be paid in instalments instead.
    answer:
      facts: [{what: the time to answer, value: extension_answer_hours, unit: hours, role: [answer, respond, reply, decide, decision, hear]}]
      topics: [[extension, extend, more time, later date]]
      example: You can ask for an extension on {invoice.id} from its page in Billing, before it falls due. Expect our answer within {extension_answer_hours} hours.
    follow_up:
      wordings:
        - Could we split it into instalments? How big does the balance have to be?
        - whats the minimum for paying in parts
        - For future reference, from what amount do you offer a payment plan?
      facts: [{what: the minimum for instalments, value: extension_instalment_minimum, role: [instalments, installments, balance, minimum, plan]}]
      example: Instalments are available once a balance reaches {extension_instalment_minimum}.
    desk:
      policy: extensions
      record: invoice
      topic: the later due date
      clue: I'm away from my desk and don't have the number. It's the one for {invoice.amount}.
