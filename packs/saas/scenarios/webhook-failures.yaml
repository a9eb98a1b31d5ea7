figures:
  t_webhook_timeout_seconds: between(4, 45)
  t_webhook_replay_days: between(3, 60)

scenarios:
  webhook-failures:
    category: technical
    impact: fault
    tags: [integration, bug]
    draw:
      hook_error: code("WHK-", 4)
    detail: {ask: error_code, value: hook_error}
    knows:
      error_code: The delivery log shows {hook_error}.
      date: The failures started on {today - 5}.
      workspace: The webhook is on our client onboarding project.
      reason: Our endpoint does all its processing first and answers at the end.
    wordings:
      - subject: Webhook deliveries failing intermittently
        text: >-
          About a third of our task-completed webhooks fail[[ with {hook_error}| with an error]] in your delivery log. A
          nightly job of ours fills the gaps, so nobody is held up, but we'd like them reliable again.
      - subject: Your webhooks are a coin toss
        voice: angry
        text: >-
          Some arrive, some don't, and your log just shrugs and says [[{hook_error}|error]]. We've had to bolt on
          polling to keep things running. I should not have to write code to cover for your bugs.
      - subject: webhooks flaky
        text: >-
          webhook keeps misfiring, log has [[{hook_error}|an error code]] on loads of them. we copy the missed ones by
          hand so no panic
      - subject: Some webhook events aren't getting through
        voice: polite
        text: >-
          Could you help us work out why some webhook calls to our CRM are marked as failed[[, code {hook_error}| with
          an error code]]? It worked well until last week. The team can work as normal; the CRM is just a little behind.
      - subject: Something called a webhook is red
        voice: confused
        text: >-
          Our developer set up a webhook before she left, and now its page has lots of red lines saying
          [[{hook_error}|error and a number]]. Some of the notices reach our other system and some don't. We can look
          things up ourselves so we're all right, but it's clearly misbehaving and I don't know what to touch.
      - subject: Webhook not arrive always
        text: >-
          Our server receives the webhook only sometimes. In your panel the others are marked failed[[ with
          {hook_error}| with error]]. The work is not stopped, we synchronise manually, but before it functioned
          perfect.
      - subject: Failed deliveries, second week
        voice: impatient
        text: >-
          Webhooks still dropping at random. [[Log: {hook_error}.|The log shows an error each time.]] We have a
          workaround and I'm tired of maintaining it. Tell me what to change.
      - subject: Missing events in our warehouse tool
        text: >-
          We use a webhook to tell the warehouse tool when a job is approved. Someone noticed the counts didn't match, I
          went digging, and it turns out deliveries have been failing on and off for days[[, always with {hook_error}|,
          always with the same error]]. The warehouse can see the approvals in Tallyloom anyway, so orders are going
          out.
    test_wordings:
      - subject: Outbound webhook errors
        text: >-
          A subset of webhook POSTs to our endpoint is recorded as undelivered[[ ({hook_error})| with an error code]].
          No change on our side that I know of. Not blocking, as we reconcile daily.
      - subject: Fix your webhooks
        voice: angry
        text: >-
          Another morning, another pile of failed webhooks stamped [[{hook_error}|with an error]]. We cope, because we
          re-enter them, but what exactly is the point of an integration that works when it feels like it?
      - subject: hook to chat bot drops stuff
        text: >-
          our chat bot misses half the webhook pings now. [[{hook_error} in the log|some error in the log]]. ppl just
          check the board instead, still annoying
      - subject: A webhook fault, when you have a moment
        voice: polite
        text: >-
          No great rush, as we can all work without it, but our webhook has begun failing on some events[[ with the code
          {hook_error}| with a code I don't recognise]]. I'd appreciate any advice.
    article:
      title: Webhook deliveries fail
      text: >-
        A WHK error code in the delivery log means that your endpoint took too long. Have it acknowledge each call
        within {t_webhook_timeout_seconds} seconds and do the processing afterwards. Failed events can be sent again
        with Replay in the same log. They are kept there for {t_webhook_replay_days} days.
    answer:
      facts:
        - what: the response time limit
          value: t_webhook_timeout_seconds
          unit: seconds
          role: [acknowledge, respond, response, answer, reply, timeout, within, endpoint]
      topics:
        - [acknowledge, respond, response, answer, reply, return, ack]
      example: >-
        {hook_error} is a timeout. Please make your endpoint respond within {t_webhook_timeout_seconds} seconds and
        leave the heavier work until after that.
    follow_up:
      wordings:
        - How long do we have to resend the ones that already failed?
        - can i replay the old ones? how far back
        - For how many days are the missed events available?
      facts:
        - what: the time failed events are kept
          value: t_webhook_replay_days
          unit: days
          role: [replay, resend, keep, kept, event, log, available]
      example: We keep failed events for {t_webhook_replay_days} days, and Replay will send them again.
