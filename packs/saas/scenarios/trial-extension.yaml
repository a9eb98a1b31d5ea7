figures:
  trial_days_per_user: [2, 3]
  trial_most_days: [17, 19, 22]
  trial_lapse_days: [5, 7, 10]
  trial_extension_limit: [3, 4, 5]
  trial_revive_users: [7, 8, 9]
  trial_revive_days: [6, 8, 11]
  trial_answer_hours: [4, 8, 12, 24]
  trial_keep_days: [30, 45, 60, 90]

policy:
  trial-extensions:
    title: Extending a trial
    let:
      lapsed: today - trial.ends > trial_lapse_days
      spent: sum(trials, .extensions) >= trial_extension_limit
      new_end: "(trial.ends > today ? trial.ends : today) + min(trial_most_days, trial.active_users * trial_days_per_user)"
    rules:
      trial-by-use:
        says: >-
          A trial gains {trial_days_per_user} days for each of its active_users, up to {trial_most_days} days in all. Count
          them from its end date or from today, whichever is later.
        then:
          grant:
            - extend_trial: {trial_id: trial, ends: new_end}
          tell:
            - {what: the new end date, value: new_end, role: [new, until, extended, ends, runs, through]}
      trial-lapsed:
        says: A trial that ended more than {trial_lapse_days} days ago is not extended.
        when: lapsed
        overrides: [trial-by-use]
        then:
          decline: outside_window
          tell:
            - {what: the date the trial ended, value: trial.ends, role: [ended, expired, lapsed, finished, ran out]}
      trial-habit:
        says: >-
          If the extensions of all the customer's trials add up to {trial_extension_limit} or more, sales takes the request,
          however long ago the trial ended.
        when: spent
        overrides: [trial-by-use, trial-lapsed]
        then:
          escalate: {queue: sales-desk, reason_code: custom_terms}
      trial-revive:
        article: Reopening a well-used trial
        says: >-
          A trial that ended too long ago is reopened until {trial_revive_days} days from today if it has
          {trial_revive_users} or more active_users, unless past extensions send the request to sales.
        when: not spent and trial.active_users >= trial_revive_users
        requires: [trial-lapsed]
        overrides: [trial-lapsed]
        then:
          grant:
            - extend_trial: {trial_id: trial, ends: today + trial_revive_days}
          tell:
            - {what: the new end date, value: today + trial_revive_days, role: [new, until, extended, reopened, runs, through]}

scenarios:
  trial-extension:
    category: sales
    impact: question
    tags: [subscription]
    draw:
      trial:
        from: trials
        ends: "chance(55) ? today - trial_lapse_days - pick(1, 1, 3, 14) : today + pick(-trial_lapse_days, -trial_lapse_days, -1, 2, 5)"
        extensions: between(0, 1)
        active_users: trial_revive_users + pick(-4, -1, -1, 0, 0, 3)
      former:
        from: trials
        add_on: [Goal Tracking, Risk Register]
        ends: today - between(60, 200)
        extensions: trial_extension_limit - trial.extensions - pick(0, 1, 1, 2)
    detail: {ask: reference, value: trial.id}
    knows:
      reference: The trial is {trial.id}.
      reason: We haven't finished evaluating it.
    wordings:
      - {subject: "More time on a trial", text: "We haven't reached a decision on the add-on yet. Could [[trial {trial.id}|our trial]] be given some more time?"}
      - {subject: "extend trial", text: "can we get longer on [[{trial.id}|the add-on trial]]? not done testing"}
      - {subject: "The best-laid plans", text: "The idea was that we'd give the add-on a proper go and present to the directors. Then the auditors turned up, the directors' meeting slipped, and here we are with no verdict. I do think we might buy it. Is there any way to get more days on [[{trial.id}|the trial]]?"}
      - {subject: "Prolongation of test period", text: "For our decision we need more time with [[the test version {trial.id}|the test version of the module]]. Can you make it longer, and until which date?"}
      - {voice: angry, subject: "Call that a trial?", text: "Nobody can judge software in the time you allow. If you want a sale, extend [[{trial.id}|our trial]]. If not, I'll go and look at someone else's."}
      - {voice: polite, subject: "A little longer to decide?", text: "Thank you for letting us try the add-on. We'd value a little more time before committing, if you could extend [[trial {trial.id}|the trial]]."}
      - {voice: impatient, subject: "Trial extension", text: "Need [[{trial.id}|the trial]] extended so procurement can sign off. Just give me the new date."}
      - {voice: confused, subject: "The free try-out thing", text: "We had a free go of one of the extras[[, it says {trial.id},|]] and I don't feel we're ready to say yes or no. Can one ask for more time, or is that cheeky?"}
    test_wordings:
      - {subject: "Evaluation period", text: "Our assessment is taking longer than scheduled. We request that [[evaluation {trial.id}|the add-on evaluation]] be prolonged, and would appreciate the revised end date."}
      - {subject: "boss hasnt seen it yet", text: "the person who pays for things still hasnt looked at [[{trial.id}|the trial]] lol. few more days possible?"}
      - {voice: angry, subject: "Stop rushing us", text: "Three emails telling me to buy, and not one asking whether we're ready. We aren't. Give us more time on [[{trial.id}|this trial]]."}
      - {voice: polite, subject: "Second look at the add-on", text: "We're comparing yours with another tool and would like to be fair to both. Might we have extra days on [[{trial.id}|our trial]]?"}
    article:
      title: Getting more time on a trial
      text: >-
        Open Add-ons, find the trial and choose Request more time. We answer within {trial_answer_hours} hours. Nothing is
        charged when a trial ends, and what you made in it is kept for {trial_keep_days} days.
    answer:
      facts: [{what: the time to answer, value: trial_answer_hours, unit: hours, role: [answer, respond, reply, decide, decision, hear]}]
      topics: [[request more time, add-ons, extension, extend]]
      example: You can request more time for {trial.id} on the Add-ons page, and we will answer within {trial_answer_hours} hours.
    follow_up:
      wordings:
        - If we don't buy right away, how long do you keep what we set up?
        - does our test data get wiped after
        - We put real work into it. For how long is that saved once the trial is over?
      facts: [{what: the time trial work is kept, value: trial_keep_days, unit: days, role: [keep, kept, saved, retain, store, hold]}]
      example: What you built is kept for {trial_keep_days} days after the trial.
    desk:
      policy: trial-extensions
      record: trial
      topic: the trial extension
      clue: I don't see a number. It's the trial of {trial.add_on}.
