figures:
  downgrade_notice_days: [45, 60, 75]
  downgrade_effect_hours: [2, 4, 6, 12]
  downgrade_keep_days: [40, 50, 80, 100]

policy:
  downgrades:
    title: Removing seats
    let:
      unused: share(subscription.seat_price * drop, subscription.next_bill - today, 30)
      annual: subscription.term == "annual"
    rules:
      downgrade-prorate:
        says: >-
          Seats come off at once. The credit is seats removed x seat_price x days from today to next_bill / 30, rounded to
          the cent at the end. It needs no approval.
        then:
          grant:
            - remove_seats: {subscription_id: subscription, seats: drop, credit: unused}
          tell:
            - {what: the prorated credit, value: unused, role: [credit, prorated, unused, balance]}
      downgrade-in-use:
        says: A monthly subscription cannot be left with fewer seats than are in use. Remove none in that case.
        when: not annual and subscription.seats - drop < subscription.seats_in_use
        overrides: [downgrade-prorate]
        then:
          decline: still_in_use
          tell:
            - {what: the number of seats in use, value: subscription.seats_in_use, unit: seats, role: [in use, used, using, occupied, active, assigned]}
      downgrade-annual:
        says: An annual subscription keeps all its seats until its term ends.
        when: annual
        overrides: [downgrade-prorate]
        then:
          decline: contract_term
          tell:
            - {what: the date the term ends, value: subscription.term_ends, role: [term, ends, contract, renewal, until]}
      downgrade-renewal:
        article: Removing seats close to an annual renewal
        says: If an annual term ends {downgrade_notice_days} days from today or sooner, a request to remove seats goes to sales for new terms.
        when: subscription.term_ends - today <= downgrade_notice_days
        requires: [downgrade-annual]
        overrides: [downgrade-annual]
        then:
          escalate: {queue: sales-desk, reason_code: custom_terms}

scenarios:
  seat-downgrade:
    category: billing
    impact: question
    tags: [subscription, refund]
    draw:
      drop: between(3, 9)
      subscription:
        from: subscriptions
        started: today - 360 + max(3, near(downgrade_notice_days))
        term: [monthly, monthly, monthly, annual, annual]
        seats_in_use: seats - drop + pick(-3, -1, 0, 0, 1, 1, 2)
    detail: {ask: subscription_id, value: subscription.id}
    knows:
      subscription_id: The subscription is {subscription.id}.
      workspace: It's our {subscription.workspace} workspace.
      seats: We want {drop} seats fewer.
      reason: The team has got smaller.
    wordings:
      - {subject: "Reducing our seat count", text: "Please take {drop} seats off [[subscription {subscription.id}|one of our subscriptions]] and credit us for the part of the period we won't use."}
      - {subject: "fewer seats", text: "need to drop {drop} seats[[ on {subscription.id}|]]. we get credit for the unused days right?"}
      - {subject: "Trimming things a bit", text: "We staffed up for a big contract last year and now that it's winding down I've been told to go through every tool we pay for. Tallyloom stays, you'll be glad to hear, but I'd like [[{subscription.id}|the subscription]] to be {drop} seats smaller, with whatever we've prepaid for them credited back."}
      - {subject: "Less licences", text: "We want make our abonnement [[{subscription.id} |]]smaller by {drop} seats. For the days that remain we would like to have a credit, please."}
      - {voice: angry, subject: "Stop charging us for seats we don't want", text: "Adding seats takes one click, funny how removing them takes a ticket. Cut {drop} from [[{subscription.id}|our subscription]] and credit the difference."}
      - {voice: polite, subject: "A small downgrade", text: "When you have a moment, could you lower [[subscription {subscription.id}|our subscription]] by {drop} seats? A pro rata credit for the remainder would be very welcome."}
      - {voice: impatient, subject: "Remove seats today", text: "{drop} seats off [[{subscription.id}|the subscription]], effective today, unused time credited. Every day this waits costs us money."}
      - {voice: confused, subject: "How do I pay for fewer people?", text: "I was asked to get rid of {drop} seats but I can only find a plus button, no minus. Can you do it from your side[[? It says {subscription.id} at the top|]]? And do we get some of this month's money back as credit?"}
    test_wordings:
      - {subject: "Licence reduction", text: "Following our annual software review, kindly decrease the quantity on [[{subscription.id}|the relevant subscription]] by {drop} seats and apply the corresponding prorated credit."}
      - {subject: "downsizing", text: "budget got cut. knock {drop} seats off [[{subscription.id}|our sub]] and credit whats left of the month pls"}
      - {voice: angry, subject: "This bill is bloated", text: "I'm done subsidising you. I want {drop} seats gone from [[{subscription.id}|that subscription]] and a credit for every day we've paid ahead."}
      - {voice: polite, subject: "Seats after the summer programme", text: "Our placement scheme has finished, so we'd like to give up {drop} seats[[ on {subscription.id}|]]. Would you be able to credit the days remaining on them?"}
    article:
      title: Lowering your seat count
      text: >-
        First free the seats by deactivating people under Members, then ask for the lower count. Where your term allows it,
        the change takes effect within {downgrade_effect_hours} hours, and unused days are credited. We keep a deactivated
        person's work for {downgrade_keep_days} days.
    answer:
      facts: [{what: the time to take effect, value: downgrade_effect_hours, unit: hours, role: [effect, change, apply, update, process]}]
      topics: [[deactivate, free the seats, free up, members]]
      example: To shrink {subscription.id}, start by deactivating the people who no longer need a seat. If your term permits, the change then takes effect within {downgrade_effect_hours} hours.
    follow_up:
      wordings:
        - What happens to those people's work? How long do you hold on to it?
        - do we lose their stuff straight away or is it kept a while
        - Some of them may come back. For how long is their work retained?
      facts: [{what: the time their work is kept, value: downgrade_keep_days, unit: days, role: [keep, kept, retain, hold, work, store]}]
      example: Their work is kept for {downgrade_keep_days} days after you deactivate them.
    desk:
      policy: downgrades
      record: subscription
      topic: removing the seats
      clue: I don't know its number. It's the one for our {subscription.workspace} workspace.
      group: subscription
