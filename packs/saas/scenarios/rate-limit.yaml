figures:
  rate_busy_percent: [70, 75, 80]
  rate_headroom: [2, 3]
  rate_starter_cap: [900, 1000, 1100]
  rate_cap: [1400, 1600, 1800]
  rate_error_percent: [5, 8, 10]
  rate_new_key_days: [14, 21, 30]
  rate_new_key_step: [120, 150, 180]
  rate_review_hours: [4, 8, 16, 24]
  rate_retry_seconds: [15, 20, 30, 45]

policy:
  rate-limits:
    title: Raising an API key's rate limit
    let:
      raised: 'min(wanted, min(key.peak_rate * rate_headroom, customer.plan == "starter" ? rate_starter_cap : rate_cap))'
      quiet: key.peak_rate * 100 < key.rate_limit * rate_busy_percent
      failing: key.error_percent >= rate_error_percent
    rules:
      rate-raise:
        says: >-
          The new limit is the lowest of the rate asked for, {rate_headroom} times the key's peak_rate, and the plan's cap,
          which is {rate_starter_cap} on the starter plan and {rate_cap} on others.
        then:
          grant:
            - set_rate_limit: {key_id: key, rate_limit: raised}
          tell:
            - {what: the new rate limit, value: raised, unit: calls, role: [new, raised, increased, now, set]}
      rate-quiet:
        says: The limit is not raised if the key's peak_rate is below {rate_busy_percent}% of its present rate_limit.
        when: quiet
        overrides: [rate-raise]
        then:
          decline: below_threshold
          tell:
            - {what: the key's peak rate, value: key.peak_rate, unit: calls, role: [peak, busiest, highest, usage, reached]}
      rate-failing:
        says: A key that is busy enough but has an error_percent of {rate_error_percent} or more goes to an engineer.
        when: not quiet and failing
        overrides: [rate-raise]
        then:
          escalate: {queue: tech-l2, reason_code: needs_engineer}
      rate-new-key:
        article: Rate limits for new keys
        says: >-
          A key that is not busy enough, but whose status_since is {rate_new_key_days} days ago or fewer, gets
          {rate_new_key_step} calls a minute on top of its present limit, provided that its error_percent is below
          {rate_error_percent}.
        when: not failing and today - key.status_since <= rate_new_key_days
        requires: [rate-quiet]
        overrides: [rate-quiet]
        then:
          grant:
            - set_rate_limit: {key_id: key, rate_limit: key.rate_limit + rate_new_key_step}
          tell:
            - {what: the new rate limit, value: key.rate_limit + rate_new_key_step, unit: calls, role: [new, raised, increased, now, set]}

scenarios:
  rate-limit:
    category: technical
    impact: question
    tags: [integration]
    draw:
      steps: between(15, 35)
      wanted: steps * 20 + between(10, 60) * 20
      key:
        from: api_keys
        status_since: today - rate_new_key_days + pick(-120, -1, 0, 0, 6)
        rate_limit: steps * 20
        peak_rate: (steps * rate_busy_percent + 4 - (steps * rate_busy_percent + 4) % 5) / 5 + pick(-70, -9, -1, -1, 0, 0, 13, 41)
        error_percent: rate_error_percent + pick(-4, -3, -1, -1, -1, 0, 0, 6)
        last_used: today
    detail: {ask: reference, value: key.id}
    knows:
      reference: The key is {key.id}.
      amount: We'd like {wanted} calls a minute, or as near as you can get.
      reason: We're planning to send more traffic through it.
    wordings:
      - {subject: "Higher API rate limit", text: "We're planning to sync more data. Could you raise the limit on [[key {key.id}|one of our API keys]] to {wanted} calls a minute, or as close as you can?"}
      - {subject: "rate limit bump", text: "can we get up to {wanted} req/min on [[{key.id}|our key]]"}
      - {subject: "Planning ahead for once", text: "Our developer has drawn a diagram with a great many arrows on it, and the upshot is that next quarter we'll be talking to your API a lot more. Nothing's wrong today. She says to ask for {wanted} calls a minute on [[{key.id}|the key]] and to take what we're given. So I'm asking."}
      - {subject: "Augment the limit of API", text: "For a future project we need more requests. Please augment [[the key {key.id}|our key]] until {wanted} calls per minute, or the maximum that is permitted."}
      - {voice: angry, subject: "Why do I have to beg for API calls?", text: "We pay for an API and then have to ask permission to use more of it. Put [[{key.id}|our key]] up to {wanted} a minute, or as high as you'll deign to go, before our rollout."}
      - {voice: polite, subject: "A little more headroom", text: "Ahead of a launch, we'd be grateful for a higher limit on [[{key.id}|one API key]]. Ideally {wanted} calls a minute, though any increase would help."}
      - {voice: impatient, subject: "Raise limit", text: "[[{key.id}|Our API key]], {wanted} calls a minute or the nearest you allow. Release is waiting on your answer, so what's the new number?"}
      - {voice: confused, subject: "I was told to ask for more rate", text: "Our IT person wrote a note that says up to {wanted} per minute[[ and {key.id}|]], and that you'd know what it means. Something about an API limit going up? Could you do that?"}
    test_wordings:
      - {subject: "API quota increase", text: "In anticipation of higher volumes, we request that the quota for [[credential {key.id}|one of our credentials]] be lifted to {wanted} calls per minute, or the highest level available."}
      - {subject: "moar requests", text: "adding a couple more jobs soon, would love {wanted}/min on [[{key.id}|the key]], less is ok"}
      - {voice: angry, subject: "These limits are from another century", text: "Your competitor doesn't ration us like this. I want {wanted} calls a minute on [[{key.id}|our key]] for next month's migration, or the best you can do."}
      - {voice: polite, subject: "Capacity for a new integration", text: "We'll shortly connect two more branches. Might [[key {key.id}|our key]] be allowed anything up to {wanted} calls a minute?"}
    article:
      title: Asking for a higher rate limit
      text: >-
        Open API keys, select the key and choose Request higher limit. We review its traffic within {rate_review_hours}
        hours. A call that goes over the limit is refused, and can be tried again after {rate_retry_seconds} seconds.
    answer:
      facts: [{what: the time to review, value: rate_review_hours, unit: hours, role: [review, answer, decide, hear, assess, check]}]
      topics: [[request higher limit, request a higher limit, api keys]]
      example: Select {key.id} under API keys and choose Request higher limit. We will review it within {rate_review_hours} hours.
    follow_up:
      wordings:
        - If we do go over, how long should our code wait before retrying?
        - whats the backoff when we hit it
        - My developer asks how soon a refused call can be sent again.
      facts: [{what: the wait before a retry, value: rate_retry_seconds, unit: seconds, role: [retry, wait, again, after, back off]}]
      example: Have it wait {rate_retry_seconds} seconds before trying again.
    desk:
      policy: rate-limits
      record: key
      topic: the higher rate limit
      clue: I don't have the key id. Its label is {key.label}.
      group: api-key
