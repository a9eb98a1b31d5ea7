figures:
  pause_allowance_days: [90, 100, 120]
  pause_least_days: [10, 14, 15]
  pause_age_days: [120, 150, 180]
  pause_margin_days: [45, 60, 75]
  pause_confirm_hours: [6, 12, 24, 36]
  pause_reminder_days: [3, 5, 7, 9]

policy:
  pauses:
    title: Pausing a subscription
    let:
      taken: sum(subscriptions, .paused_days)
      exhausted: pause_allowance_days - taken < pause_least_days
      young: today - subscription.started < pause_age_days
      resumes: subscription.next_bill + min(break_days, pause_allowance_days - taken)
    rules:
      pause-allowance:
        says: >-
          A customer has {pause_allowance_days} days of pause, shared by all their subscriptions, and paused_days shows what
          each has used. Billing resumes on next_bill plus the days asked for, or plus the days left if those are fewer.
        then:
          grant:
            - pause_subscription: {subscription_id: subscription, resumes: resumes}
          tell:
            - {what: the date billing resumes, value: resumes, role: [resume, restart, until, again, back]}
      pause-exhausted:
        says: With fewer than {pause_least_days} days of the allowance left, there is no pause on any term.
        when: exhausted
        overrides: [pause-allowance]
        then:
          decline: limit_reached
          tell:
            - {what: the days of pause already used, value: taken, unit: days, role: [used, taken, already, paused]}
      pause-young:
        says: >-
          With enough allowance left, a monthly subscription that started fewer than {pause_age_days} days ago cannot be
          paused until it is that old.
        when: not exhausted and subscription.term == "monthly" and young
        overrides: [pause-allowance]
        then:
          decline: too_soon
          tell:
            - {what: the first day a pause can be asked for, value: subscription.started + pause_age_days, role: [from, eligible, earliest, until, again, ask]}
      pause-annual:
        says: With enough allowance left, an annual subscription of any age goes to sales.
        when: not exhausted and subscription.term == "annual"
        overrides: [pause-allowance]
        then:
          escalate: {queue: sales-desk, reason_code: custom_terms}
      pause-mid-term:
        article: Pausing an annual subscription in mid-term
        says: >-
          An annual subscription with enough allowance left is paused as usual, without sales, if billing would resume
          {pause_margin_days} days or more before term_ends.
        when: subscription.term_ends - resumes >= pause_margin_days
        requires: [pause-annual]
        overrides: [pause-annual]
        then:
          grant:
            - pause_subscription: {subscription_id: subscription, resumes: resumes}
          tell:
            - {what: the date billing resumes, value: resumes, role: [resume, restart, until, again, back]}

scenarios:
  pause-subscription:
    category: billing
    impact: question
    tags: [subscription]
    draw:
      yearly: chance(48)
      break_days: pick(30, 31, 45, 46, 60, 61, 75)
      subscription:
        from: subscriptions
        started: "yearly ? today - between(170, 300) : today - pause_age_days + pick(-40, 0, 0, 1, 1, 25)"
        term: 'yearly ? "annual" : "monthly"'
      other:
        from: subscriptions
        workspace: [Head Office]
        started: today - between(300, 700)
        paused_days: "pause_allowance_days - (chance(17) ? pause_least_days - pick(1, 1, 8) : pick(pause_least_days, between(20, 60), min(break_days, pause_allowance_days), pause_allowance_days))"
    detail: {ask: subscription_id, value: subscription.id}
    knows:
      subscription_id: The one to pause is {subscription.id}.
      workspace: It's the {subscription.workspace} workspace.
      date: From the next bill, for {break_days} days.
      reason: That team has no work on for a while. If we can't have the whole break, we'll take what there is.
    wordings:
      - {subject: "Pausing a subscription", text: "One team has a quiet spell coming. Can you pause [[subscription {subscription.id}|their subscription]] for {break_days} days from the next bill, or as much of that as is allowed?"}
      - {subject: "pause", text: "want to put [[{subscription.id}|a sub]] on hold for up to {break_days} days. not cancelling"}
      - {subject: "Hibernating for a bit", text: "Our trade is terribly seasonal. Half the year we can't breathe and then the phone stops ringing and we repaint the office. It seems silly to pay while nobody's logging in, but I don't want to lose anything by cancelling. Could [[{subscription.id}|the subscription]] sleep for {break_days} days, or whatever you can manage?"}
      - {subject: "Make a break in subscription", text: "Our site is closed for renovation. We ask to stop [[the subscription {subscription.id}|one subscription]] for {break_days} days, or the maximum possible, and after continue normally."}
      - {voice: angry, subject: "Not paying for an empty office", text: "I refuse to be billed while the whole team is stood down. Freeze [[{subscription.id}|the subscription]] for {break_days} days, or as close as your precious rules allow."}
      - {voice: polite, subject: "A short break, if possible", text: "Our project is between funding rounds. Would you kindly pause [[{subscription.id}|its subscription]] for {break_days} days? Less would still be a help."}
      - {voice: impatient, subject: "Pause before next bill", text: "[[{subscription.id}|One subscription]], pause it, {break_days} days or the most I can get. When does billing restart?"}
      - {voice: confused, subject: "Not cancel, just stop for a while?", text: "I don't want to press cancel in case everything vanishes. Is there a way to just not pay for [[{subscription.id}|a workspace]] for a bit? Up to {break_days} days is what I was told to ask for."}
    test_wordings:
      - {subject: "Temporary suspension", text: "Owing to a planned shutdown, we request suspension of [[subscription {subscription.id}|one subscription]] for {break_days} days, or the longest period available, from its next billing date."}
      - {subject: "school hols", text: "everyones off so can we snooze [[{subscription.id}|the subscription]]? {break_days} days ideally, will take less"}
      - {voice: angry, subject: "Pause it or lose us", text: "Our client has frozen the job and your bills keep coming. Put [[{subscription.id}|that subscription]] on hold for anything up to {break_days} days."}
      - {voice: polite, subject: "While the crew is away", text: "The crew will be at sea with no connection. If it's no trouble, please rest [[{subscription.id}|their subscription]] for as many as you can of the {break_days} days they're gone."}
    article:
      title: Taking a break from a subscription
      text: >-
        Open Billing, pick the subscription and choose Request pause. Your projects stay readable during a pause. We answer
        within {pause_confirm_hours} hours, and send a reminder {pause_reminder_days} days before billing resumes.
    answer:
      facts: [{what: the time to answer, value: pause_confirm_hours, unit: hours, role: [answer, respond, reply, confirm, decide, hear]}]
      topics: [[request pause, request a pause, pause request, billing]]
      example: Please request a pause for {subscription.id} on the Billing page. You will hear from us within {pause_confirm_hours} hours.
    follow_up:
      wordings:
        - Will you warn us before the bills start again?
        - do we get a heads up before it restarts
        - I'm bound to forget. How much notice is there before you charge again?
      facts: [{what: the notice before billing resumes, value: pause_reminder_days, unit: days, role: [reminder, remind, before, notice, warn]}]
      example: We send a reminder {pause_reminder_days} days before billing starts again.
    desk:
      policy: pauses
      record: subscription
      topic: the pause
      clue: I don't know the number. The workspace is {subscription.workspace}.
      group: subscription
