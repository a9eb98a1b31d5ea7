figures:
  add_seats_tier: [30, 35, 40, 45]
  add_seats_cut: money(2, 7)
  add_seats_account_cap: [300, 350, 400]
  add_seats_free_days: [4, 5, 6]
  add_seats_ready_minutes: [10, 15, 20, 45]
  add_seats_invite_days: [7, 12, 14, 21]

policy:
  adding-seats:
    title: Adding seats
    let:
      cheap: max(0, min(extra, subscription.seats + extra - add_seats_tier))
      charge: share(subscription.seat_price * extra - add_seats_cut * cheap, subscription.next_bill - today, 30)
      idle: subscription.seats - subscription.seats_in_use
      huge: sum(filter(subscriptions, .status == "active"), .seats) + extra > add_seats_account_cap
    rules:
      add-seats-prorate:
        says: >-
          Each new seat costs seat_price, less {add_seats_cut} for each one that is beyond the subscription's first
          {add_seats_tier} seats. The charge is their total x days from today to next_bill / 30, rounded to the cent at the end.
        then:
          grant:
            - add_seats: {subscription_id: subscription, seats: extra, charge: charge}
          tell:
            - {what: the prorated charge, value: charge, role: [charge, cost, prorated, pay, price, total]}
      add-seats-idle:
        says: Add none if the subscription's seats less its seats_in_use already come to the number asked for, or more.
        when: idle >= extra
        overrides: [add-seats-prorate]
        then:
          decline: not_needed
          tell:
            - {what: the number of unused seats, value: idle, unit: seats, role: [unused, free, spare, idle, available, unassigned, empty]}
      add-seats-quote:
        says: >-
          When there are too few unused seats, and the new ones would take all the customer's active subscriptions together
          above {add_seats_account_cap} seats, sales must quote.
        when: idle < extra and huge
        overrides: [add-seats-prorate]
        then:
          escalate: {queue: sales-desk, reason_code: custom_terms}
      add-seats-free:
        article: Adding seats just before a bill
        says: Seats that would be added for a charge are added for nothing when next_bill is {add_seats_free_days} days from today or sooner.
        when: idle < extra and not huge and subscription.next_bill - today <= add_seats_free_days
        overrides: [add-seats-prorate]
        then:
          grant:
            - add_seats: {subscription_id: subscription, seats: extra, charge: dollars(0)}
          tell:
            - {what: the date the new seats are first billed, value: subscription.next_bill, role: [bill, billed, invoice, charged, next, until]}

scenarios:
  add-seats:
    category: sales
    impact: question
    tags: [subscription, pricing]
    draw:
      extra: between(4, 11)
      days_left: pick(add_seats_free_days, add_seats_free_days, add_seats_free_days - 2, add_seats_free_days + 1, between(8, 29), between(8, 29))
      subscription:
        from: subscriptions
        started: today - 30 * between(3, 9) + days_left
        seats: add_seats_tier - extra + pick(-4, 0, 1, 2, 3, extra, extra + 6)
        seats_in_use: seats - pick(0, 0, 1, 2, extra - 1, extra - 1, extra, extra + 2)
      main:
        from: subscriptions
        workspace: [Head Office]
        seats: "chance(45) ? between(40, 90) : add_seats_account_cap - subscription.seats - extra + pick(0, 0, 1, 1, 25)"
    detail: {ask: subscription_id, value: subscription.id}
    knows:
      subscription_id: They should go on {subscription.id}.
      workspace: It's for the {subscription.workspace} workspace.
      seats: We want {extra} more seats.
      reason: We have new people starting.
    wordings:
      - {subject: "More seats, please", text: "We have people joining shortly. Please add {extra} seats to [[subscription {subscription.id}|one of our subscriptions]] and tell me what the rest of this period will cost."}
      - {subject: "need seats", text: "+{extra} seats[[ on {subscription.id}|]] pls. whats the damage"}
      - {subject: "Good news, for once", text: "We won the tender we'd all given up on, which means hiring, which means I spend my week ordering laptops and chairs. You're next on the list. Could you put {extra} more seats on [[{subscription.id}|that team's subscription]]? I'll need the cost for my spreadsheet."}
      - {subject: "Buy additional licences", text: "Our team becomes bigger. We wish to buy {extra} seats more for [[the subscription {subscription.id}|our subscription]]. How much we must pay for it now?"}
      - {voice: angry, subject: "I am trying to give you money", text: "Why does buying something from you take a support ticket? Put {extra} more seats on [[{subscription.id}|our subscription]], tell me the price, and don't have anyone ring me."}
      - {voice: polite, subject: "Room for some new colleagues", text: "We're welcoming a few new faces next month. Would you be so kind as to add {extra} seats to [[{subscription.id}|their team's subscription]], and let me know the charge?"}
      - {voice: impatient, subject: "Seats before Monday", text: "New starters Monday. {extra} extra seats on [[{subscription.id}|the subscription]], today if you can. Send me the figure."}
      - {voice: confused, subject: "Is a seat the same as a person?", text: "My manager told me to buy {extra} more seats, which I gather aren't furniture. [[The page says {subscription.id}.|We have a few subscriptions, I think.]] Can you add them, and is there something to pay straight away?"}
    test_wordings:
      - {subject: "Order for additional licences", text: "Please treat this as our order for {extra} further seats under [[{subscription.id}|an existing subscription]], and confirm the pro rata amount payable."}
      - {subject: "interns incoming", text: "got a bunch of interns coming, can u bump [[{subscription.id}|our sub]] up by {extra} seats and lmk the cost"}
      - {voice: angry, subject: "Just sell me the seats", text: "I've sat through your demo, your webinar and your newsletter. All I want is {extra} more seats on [[{subscription.id}|what we already have]]. What does it cost?"}
      - {voice: confused, subject: "Making it bigger", text: "Do we need a whole new subscription for more people, or can [[{subscription.id}|the current one]] be stretched? It's {extra} seats on top that we're after. Please go ahead if so."}
    article:
      title: Buying more seats
      text: >-
        Open Billing, pick the subscription and choose Add seats. You pay only for the days left in the period. New seats
        are ready within {add_seats_ready_minutes} minutes. An invitation to fill one stays valid for
        {add_seats_invite_days} days.
    answer:
      facts: [{what: the time until new seats are ready, value: add_seats_ready_minutes, unit: minutes, role: [ready, available, active, appear, seats, usable]}]
      topics: [[add seats, billing, prorated, pro rata, days left]]
      example: You can add seats to {subscription.id} from Billing and pay just for the remaining days. They will be ready within {add_seats_ready_minutes} minutes.
    follow_up:
      wordings:
        - If I invite them now, how long do they have to accept?
        - do the invites expire
        - Some of them start later. How long is an invitation good for?
      facts: [{what: the time an invitation stays valid, value: add_seats_invite_days, unit: days, role: [invitation, invite, valid, accept, expire]}]
      example: Each invitation is valid for {add_seats_invite_days} days.
    desk:
      policy: adding-seats
      record: subscription
      topic: the extra seats
      clue: I don't have its number. It's the {subscription.workspace} workspace.
      group: subscription
