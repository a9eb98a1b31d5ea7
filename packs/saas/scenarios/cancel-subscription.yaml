figures:
  cancel_fee_percent: [15, 20, 25, 35]
  cancel_retention_seats: [40, 45, 50]
  cancel_small_debt: dollars(between(4, 8) * 50)
  cancel_export_days: [20, 35, 45, 60]
  cancel_confirm_hours: [3, 8, 12, 24]

policy:
  cancellations:
    title: Cancelling a subscription
    let:
      debt: sum(filter(invoices, .status == "overdue"), .amount)
      owes: any(invoices, .status == "overdue")
      large: subscription.seats >= cancel_retention_seats
      fee: percent(share(subscription.seat_price * subscription.seats, subscription.term_ends - subscription.next_bill, 30), cancel_fee_percent)
    rules:
      cancel-fee:
        says: >-
          Service ends on next_bill. The fee is {cancel_fee_percent}% of seats x seat_price x the number of 30-day periods
          from next_bill to term_ends, rounded to the cent.
        then:
          grant:
            - cancel_subscription: {subscription_id: subscription, fee: fee}
          tell:
            - {what: the cancellation fee, value: fee, role: [fee, charge, cost, penalty]}
            - {what: the date service ends, value: subscription.next_bill, role: [ends, service, access, until, stop, effective]}
      cancel-overdue:
        says: Nothing is cancelled while any of the customer's invoices has the status overdue.
        when: owes
        overrides: [cancel-fee]
        then:
          decline: balance_due
          tell:
            - {what: "the total of the overdue invoices, without late fees", value: debt, role: [overdue, owe, outstanding, unpaid, balance]}
      cancel-retention:
        says: With no overdue invoice, a subscription of {cancel_retention_seats} seats or more goes to an account manager.
        when: large and not owes
        overrides: [cancel-fee]
        then:
          escalate: {queue: customer-success, reason_code: retention_review}
      cancel-small-debt:
        article: Cancelling with a small overdue balance
        says: >-
          If the amounts of the overdue invoices come to {cancel_small_debt} or less, a cancellation is not refused. It goes
          to billing to settle, whatever its size.
        when: debt <= cancel_small_debt
        requires: [cancel-overdue]
        overrides: [cancel-overdue]
        then:
          escalate: {queue: billing-l1, reason_code: credit_review}

scenarios:
  cancel-subscription:
    category: billing
    impact: question
    tags: [subscription]
    draw:
      subscription: {from: subscriptions, term: [annual], seats: "max(12, near(cancel_retention_seats) - pick(0, 0, 12))"}
      bill: {from: invoices, date: "today - between(35, 70)", amount: "max(money(40, 60), near(cancel_small_debt))", status: [paid, paid, paid, overdue, overdue]}
    detail: {ask: subscription_id, value: subscription.id}
    knows:
      subscription_id: It's {subscription.id}.
      workspace: The workspace is called {subscription.workspace}.
      reason: That team no longer needs the tool.
    wordings:
      - {subject: "Cancel a subscription", text: "We'd like to end [[subscription {subscription.id}|one of our subscriptions]] early. Please cancel it and tell me what it will cost and when it stops."}
      - {subject: "cancel", text: "pls cancel [[{subscription.id}|our subscription]], team doesnt need it any more"}
      - {subject: "Time to say goodbye, I think", text: "It's been a good run, honestly, but the group that used this workspace has been folded into another division, and they have their own way of doing things. I held out for a while in case anyone changed their mind. They haven't, so please go ahead and cancel [[{subscription.id}|the subscription]]."}
      - {subject: "Termination of the abonnement", text: "With this message we want to resign from [[the subscription {subscription.id}|our subscription]]. Please inform if there is some penalty and which day is the last."}
      - {voice: angry, subject: "CANCEL IT", text: "No, I don't want a call, a survey or a special offer. I want [[{subscription.id}|this subscription]] cancelled. Why is there no button for this?"}
      - {voice: polite, subject: "Notice of cancellation", text: "Thank you for looking after us. Our needs have changed, and I'd like to bring [[subscription {subscription.id}|a subscription]] to a close. I understand there may be a fee for leaving early."}
      - {voice: impatient, subject: "Cancel before the next bill", text: "I need [[{subscription.id}|a subscription]] cancelled before you bill it again. Confirm the end date and let's be done."}
      - {voice: confused, subject: "Does it stop on its own?", text: "We stopped using one workspace and I assumed that would end the subscription, but I'm told I have to actually ask? So this is me asking. Please cancel [[{subscription.id}, if that's the right number|it]]."}
    test_wordings:
      - {subject: "Early termination", text: "As part of a vendor consolidation we are discontinuing [[subscription {subscription.id}|one Tallyloom subscription]]. Please process the termination and state any charge arising."}
      - {subject: "closing that office", text: "branch is shutting so we wont need [[{subscription.id}|their subscription]]. can you end it"}
      - {voice: angry, subject: "We're out", text: "Overpriced, and I'm tired of defending it at every budget meeting. Terminate [[{subscription.id}|our subscription]] and spare me the sad-to-see-you-go routine."}
      - {voice: confused, subject: "Unsubscribing (the paid thing, not the emails)", text: "I clicked unsubscribe and I think that only stopped the newsletter. What I want to stop is the actual paid subscription[[, {subscription.id}|]]. Is that you?"}
    article:
      title: Before you cancel
      text: >-
        Export your projects from Settings before service ends. Leaving an annual term early carries a fee. After the
        last day, the workspace stays readable for {cancel_export_days} days. We confirm an accepted cancellation in
        writing within {cancel_confirm_hours} hours.
    answer:
      facts: [{what: the time the workspace stays readable, value: cancel_export_days, unit: days, role: [readable, read, access, view, available, stay, remain]}]
      topics: [[export, download, back up, save a copy]]
      example: Before {subscription.id} ends, do export your projects. The workspace will remain readable for {cancel_export_days} days afterwards, and an early exit can carry a fee.
    follow_up:
      wordings:
        - Will I get that in writing, and how soon?
        - when does the confirmation come thru
        - Procurement needs proof of the cancellation. How long will that take?
      facts: [{what: the time to confirm, value: cancel_confirm_hours, unit: hours, role: [confirm, confirmation, writing, written, email]}]
      example: Once a cancellation is accepted, written confirmation follows within {cancel_confirm_hours} hours.
    desk:
      policy: cancellations
      record: subscription
      topic: the cancellation
      clue: I couldn't tell you the number. The workspace is {subscription.workspace}.
      group: subscription
