figures:
  sla_floor_minutes: [45, 60, 90]
  sla_long_minutes: [180, 240, 300]
  sla_low_percent: [8, 10, 12]
  sla_high_percent: [25, 30, 35]
  sla_cap: money(170, 280)
  sla_repeat_days: [14, 21, 28]
  sla_review_days: [3, 4, 6, 8]
  sla_report_hours: [48, 72, 96]

policy:
  service-credits:
    title: Credit for an outage
    let:
      short: outage.minutes < sla_floor_minutes
      earned: "min(sla_cap, percent(invoice.amount, outage.minutes >= sla_long_minutes ? sla_high_percent : sla_low_percent))"
    rules:
      sla-tiers:
        says: >-
          An outage earns a credit on its invoice of {sla_low_percent}% of the invoice's amount, or {sla_high_percent}% if it
          lasted {sla_long_minutes} minutes or more, rounded to the cent and capped at {sla_cap}.
        then:
          grant:
            - credit_invoice: {invoice_id: invoice, amount: earned}
          tell:
            - {what: the service credit, value: earned, role: [credit, sla, compensation, balance]}
      sla-short:
        says: An outage of under {sla_floor_minutes} minutes earns nothing.
        when: short
        overrides: [sla-tiers]
        then:
          decline: below_threshold
          tell:
            - {what: how many minutes the outage lasted, value: outage.minutes, unit: minutes, role: [lasted, outage, down, downtime, duration, recorded]}
      sla-limit:
        says: If the outage is long enough, but its credit would take the customer's returned_this_year above {return_limit}, it needs approval.
        when: not short and customer.returned_this_year + earned > return_limit
        overrides: [sla-tiers]
        then:
          escalate: {queue: billing-l2, reason_code: needs_approval}
      sla-repeat:
        article: Credit for repeated short outages
        says: >-
          An outage too short for a credit still earns the lower rate, with no need for approval, if the customer had
          another outage of any service 1 to {sla_repeat_days} days before it.
        when: any(outages, .date < outage.date and outage.date - .date <= sla_repeat_days)
        requires: [sla-short]
        overrides: [sla-short]
        then:
          grant:
            - credit_invoice: {invoice_id: invoice, amount: earned}
          tell:
            - {what: the service credit, value: earned, role: [credit, sla, compensation, balance]}

scenarios:
  sla-credit:
    category: billing
    impact: fault
    tags: [refund, outage]
    draw:
      invoice: {from: invoices, item: [Team seats], date: "today - between(20, 28)", amount: "money(400, 1100)"}
      outage:
        from: outages
        invoice_id: invoice.id
        date: today - between(2, 18)
        minutes: "chance(42) ? sla_floor_minutes - pick(1, 1, 4, 13, 22) : pick(sla_floor_minutes, sla_floor_minutes + between(1, 60), near(sla_long_minutes), near(sla_long_minutes))"
      older: {from: invoices, item: [Team seats], date: invoice.date - 30, amount: "money(400, 1100)"}
      earlier_day: outage.date - min(29, max(1, near(sla_repeat_days)))
      earlier:
        from: outages
        service: [Notifications, Exports]
        date: earlier_day
        invoice_id: "earlier_day >= invoice.date ? invoice.id : older.id"
        minutes: between(8, 35)
      customer.returned_this_year: "chance(55) ? money(20, 400) : return_limit - money(5, 110)"
    detail: {ask: reference, value: outage.id}
    knows:
      reference: Your status page calls it {outage.id}.
      date: It happened on {outage.date}.
      reason: "{outage.service} stopped responding for everyone here. It's fine again now."
    wordings:
      - {subject: "SLA credit claim", text: "Service is back to normal after [[outage {outage.id}|the recent outage]], and we'd like to claim the credit our agreement provides for it."}
      - {subject: "credit for downtime", text: "you went down on us the other day[[ ({outage.id})|]]. all working now but i think we're owed something off the bill"}
      - {subject: "About that outage", text: "Not to reopen old wounds, since it's all been running smoothly since, but [[incident {outage.id}|your recent downtime]] landed right in the middle of our planning session and we finished it on a whiteboard. My boss has now discovered the uptime clause in the contract. Could you work out the service credit for us?"}
      - {subject: "Compensation for interruption", text: "Some days ago the system was not available[[, number {outage.id} in your status page|]]. Now it functions again. According the SLA we have right to a credit, please calculate it."}
      - {voice: angry, subject: "We pay for uptime", text: "You fell over, you got back up, and then you billed us as if nothing happened. I want the SLA credit for [[{outage.id}|that outage]], and I shouldn't have had to ask."}
      - {voice: polite, subject: "Service credit enquiry", text: "Thanks to your engineers for getting things running again after [[{outage.id}|the interruption]]. May I ask you to apply any service credit that we're due for the downtime?"}
      - {voice: impatient, subject: "Outage credit still not on our account", text: "[[{outage.id}|The outage]] is over and done with, yet I see no credit. Please add it so I can close this out today."}
      - {voice: confused, subject: "Do we get something for the outage?", text: "A colleague says that when Tallyloom goes down, like it did [[in {outage.id}|recently]], customers get a credit. It works fine now. Is that automatic or do I have to claim? I'd like to claim if so."}
    test_wordings:
      - {subject: "Claim under the availability commitment", text: "We refer to the service interruption [[logged as {outage.id}|earlier this period]], since resolved, and request the applicable credit against our fees."}
      - {subject: "downtime money", text: "were back up fine but boss wants the sla credit for [[{outage.id}|when it was down]]. can u sort"}
      - {voice: angry, subject: "An apology email is not a credit", text: "Your outage[[ {outage.id}|]] made us look like amateurs in front of a client. Yes, it's fixed. Now put the credit on our bill."}
      - {voice: impatient, subject: "Downtime credit, quick one", text: "Outage happened, outage ended, contract says credit. [[Reference is {outage.id}. |]]How much, and can you apply it now?"}
    article:
      title: Claiming a service credit
      text: >-
        Credits for downtime depend on how long the outage lasted and are applied to your account, never paid in cash.
        File a claim under Billing, Service credits. We assess it against our monitoring within {sla_review_days} business
        days. A root cause report is sent within {sla_report_hours} hours of being asked for.
    answer:
      facts: [{what: the time to assess a claim, value: sla_review_days, unit: days, role: [assess, review, check, claim, decide, answer]}]
      topics: [[claim, service credits, billing]]
      example: Please file a claim for {outage.id} on the Billing page. We will assess it within {sla_review_days} business days.
    follow_up:
      wordings:
        - Could we also get an explanation of what caused it? How long would that take?
        - how fast can you send a root cause report
        - My director wants the post-mortem. If I ask now, when would it come?
      facts: [{what: the time to send the report, value: sla_report_hours, unit: hours, role: [report, root cause, send, explanation, post-mortem]}]
      example: We can send you the root cause report within {sla_report_hours} hours of your asking.
    desk:
      policy: service-credits
      record: outage
      topic: the outage credit
      clue: I didn't note the incident number. It was when {outage.service} went down, on {outage.date}.
