figures:
  t_suspension_lift_minutes: between(5, 55)
  t_suspension_keep_days: between(30, 120)

scenarios:
  billing-suspension:
    category: billing
    impact: blocked
    tags: [invoice]
    alarming: true
    draw:
      affected: near(many_people)
      invoice: {from: invoices, date: "today - between(45, 80)", status: [overdue]}
    detail: {ask: invoice_number, value: invoice.id}
    knows:
      invoice_number: The notice names invoice {invoice.id}.
      amount: It says that we owe {invoice.amount}.
      seats: "{affected} people can't work."
      reason: The invoice was overlooked on our side. We do want to pay it.
    wordings:
      - subject: Suspended over an unpaid invoice
        text: >-
          Our workspace has been suspended because [[invoice {invoice.id}|an invoice]] wasn't paid. That's our oversight
          and we want to settle it today. {affected} people can't work in the meantime.
      - subject: You shut us down over ONE bill
        voice: angry
        text: >-
          Years of paying on time, we miss [[{invoice.id}|a single invoice]], and you freeze the lot. {affected} people
          can't do their jobs! Fine, we owe it. Tell me where to pay and how fast you'll lift this.
      - subject: suspended for non payment
        text: >-
          big red banner says [[{invoice.id}|an invoice]] is overdue and everything is frozen. {affected} of us cant
          work. happy to pay right now, where
      - subject: Lift the suspension
        voice: impatient
        text: >-
          Suspended for [[overdue invoice {invoice.id}|an overdue invoice]]. I have approval to pay this minute and
          {affected} people standing idle. How long from paying to working?
      - subject: An overdue invoice, with apologies
        voice: polite
        text: >-
          To my embarrassment, [[invoice {invoice.id}|one of your invoices]] slipped past us and our service has been
          suspended for it. {affected} colleagues are unable to work. What is the quickest way to pay what we owe?
      - subject: Service cut for a bill not paid
        text: >-
          Appears a notice that we are suspended for [[the invoice {invoice.id}|one invoice]] without pay. It is true,
          our accountant forgot. Now {affected} workers cannot do nothing. We want pay immediately for have again the
          service.
      - subject: What does suspended mean?
        voice: confused
        text: >-
          Instead of our projects there's a notice about [[an unpaid invoice, {invoice.id}|an unpaid invoice]]. I don't
          normally handle the bills, but I'm told it's right. None of the {affected} of us can do any work. If somebody
          pays it, does everything come back?
      - subject: Bookkeeper left, bill didn't get paid
        text: >-
          Our bookkeeper left in a hurry, and it turns out there was a drawer. In the drawer, among other horrors, was
          [[your invoice {invoice.id}|an invoice of yours]]. We only found it because you suspended us this morning,
          which has left {affected} people with no way to work. I'd like to pay up and get them going again.
    test_wordings:
      - subject: "Urgent: account on credit hold"
        text: >-
          Service has been suspended for non-payment of [[invoice {invoice.id}|an invoice]], which we do not dispute.
          {affected} employees are unable to work. Please state the fastest way to settle.
      - subject: Held to ransom
        voice: angry
        text: >-
          So that's how it is: [[{invoice.id}|one invoice]] is late and you pull the plug on {affected} people, who now
          can't do a stroke of work. You'll get your money. When do I get my workspace?
      - subject: oops unpaid bill
        text: >-
          we forgot to pay [[{invoice.id}|an invoice]] and got suspended. {affected} ppl stuck with nothing to do. need
          to clear it asap
      - subject: Frozen until we pay?
        voice: confused
        text: >-
          The screen says our service is on hold until [[invoice {invoice.id}|a late invoice]] is settled, but I can't
          see who to give the money to. All {affected} people here have had to stop working. Is it too late?
    article:
      title: Lifting a suspension for an overdue invoice
      text: >-
        The Billing page stays open during a suspension. Find the invoice number there and choose Pay now, which is
        faster than a bank transfer. The suspension lifts within {t_suspension_lift_minutes} minutes of payment. A
        suspended workspace keeps all its projects for {t_suspension_keep_days} days.
    answer:
      facts:
        - what: the time until the suspension lifts
          value: t_suspension_lift_minutes
          unit: minutes
          role: [lift, suspension, restore, back, access, resume, reactivate]
      topics:
        - [pay now, billing page, pay the invoice, pay it, settle]
      example: >-
        Please settle {invoice.id} with Pay now on the Billing page. The suspension should then lift within
        {t_suspension_lift_minutes} minutes.
    follow_up:
      wordings:
        - If the payment gets held up on our side, how long do you keep our projects?
        - we wont lose our stuff right? how long is it kept
        - For how long is a suspended workspace preserved?
      facts:
        - what: the time that projects are kept
          value: t_suspension_keep_days
          unit: days
          role: [keep, kept, projects, retain, preserve, store, stay]
      example: We keep your projects for {t_suspension_keep_days} days during a suspension.
