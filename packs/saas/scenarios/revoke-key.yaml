figures:
  revoke_quiet_days: [5, 7, 10]
  revoke_log_days: [40, 60, 80]
  revoke_unknown_calls: [20, 30, 50]
  revoke_overlap_days: [2, 3, 4]
  revoke_sunset_hours: [12, 24, 48, 72]
  revoke_most_keys: [10, 15, 20, 25]

policy:
  key-revocations:
    title: Retiring an API key
    let:
      quiet_from: key.last_used + revoke_quiet_days
      logs_until: key.last_used + revoke_log_days
      misused: 'key.unknown_calls * (key.scope == "write" ? 2 : 1) >= revoke_unknown_calls'
    rules:
      revoke-quiet:
        says: Revoke the key. Its logs are kept until {revoke_log_days} days after its last_used.
        then:
          grant:
            - revoke_key: {key_id: key}
          tell:
            - {what: the date the logs are kept until, value: logs_until, role: [log, kept, until, retained, available, history]}
      revoke-in-use:
        says: A key can be retired from {revoke_quiet_days} days after its last_used. Before that day it is refused.
        when: today < quiet_from
        overrides: [revoke-quiet]
        then:
          decline: still_in_use
          tell:
            - {what: the first day the key can be retired, value: quiet_from, role: [from, earliest, until, again, wait, eligible]}
      revoke-misused:
        says: >-
          If the key has {revoke_unknown_calls} or more unknown_calls, each counted twice when its scope is write, leave it
          as it is and hand it to incident response, whenever it was last used.
        when: misused
        overrides: [revoke-quiet, revoke-in-use]
        then:
          escalate: {queue: security-incident-response, reason_code: suspicious_activity}
      revoke-replaced:
        article: Retiring a key that has a replacement
        says: >-
          A key used too recently is revoked all the same if an active key that replaces it has a status_since of
          {revoke_overlap_days} days ago or more, unless its unknown_calls send it to incident response. Its logs are kept
          until the usual {revoke_log_days} days after its last_used.
        when: not misused and any(api_keys, .replaces == key.id and .status == "active" and today - .status_since >= revoke_overlap_days)
        requires: [revoke-in-use]
        overrides: [revoke-in-use]
        then:
          grant:
            - revoke_key: {key_id: key}
          tell:
            - {what: the date the logs are kept until, value: logs_until, role: [log, kept, until, retained, available, history]}

scenarios:
  revoke-key:
    category: technical
    impact: question
    tags: [integration]
    draw:
      writes: chance(50)
      alarm: "writes ? revoke_unknown_calls / 2 : revoke_unknown_calls"
      key:
        from: api_keys
        scope: 'writes ? "write" : "read"'
        last_used: today - revoke_quiet_days + pick(-12, 0, 0, 1, 1, 2, 3, 4)
        unknown_calls: pick(0, 0, 0, 3, alarm - 1, alarm - 1, alarm, alarm + 7)
      successor:
        from: api_keys
        label: [gateway-v2, sync-next, integration-new]
        status_since: today - revoke_overlap_days + pick(-9, 0, 0, 1)
        last_used: today
        replaces: 'chance(65) ? key.id : "none"'
    detail: {ask: reference, value: key.id}
    knows:
      reference: The key id is {key.id}.
      reason: It's routine tidying. We want fewer keys lying around.
    wordings:
      - {subject: "Retiring an API key", text: "We're tidying up our integrations. Please revoke [[key {key.id}|one of our API keys]]. This is just housekeeping."}
      - {subject: "revoke key", text: "pls kill [[{key.id}|an api key]], routine cleanup"}
      - {subject: "Inherited a drawer full of keys", text: "I've taken over from a developer who never threw anything away, and I'm going through his API keys one at a time with a cup of tea. I've decided [[{key.id}|one of them]] can go. No drama behind it, I just like a short list. Would you revoke it?"}
      - {subject: "Annul a key of API", text: "We make order in our integrations. We wish to annul [[the key {key.id}|one key]]. It is normal maintenance. Please confirm when it is done."}
      - {voice: angry, subject: "Three menus deep and no luck", text: "All I want is to retire one API key[[, {key.id},|]] as part of a clean-up, and I've wasted half a morning on it. Revoke it for me."}
      - {voice: polite, subject: "A key we'd like to retire", text: "As part of our yearly tidy, we'd like to retire [[API key {key.id}|an API key]]. Could you revoke it when you have a moment?"}
      - {voice: impatient, subject: "Key cleanup", text: "Revoke [[{key.id}|the key on my list]]. Routine, but I want it off my plate today."}
      - {voice: confused, subject: "How do you throw away a key?", text: "My checklist says to retire an API key[[, {key.id}|]]. I'm not sure if retire, revoke and delete are all the same thing. Whichever one makes it go away, could you do that?"}
    test_wordings:
      - {subject: "Decommissioning a credential", text: "Under our scheduled review of integrations, [[API key {key.id}|one API key]] has been marked for withdrawal. Please revoke it and confirm how long its logs remain."}
      - {subject: "too many keys", text: "doing some pruning, [[{key.id}|one key]] can go. revoke it for me?"}
      - {voice: angry, subject: "I don't need a reason", text: "It's our key and I want it gone, simply because the list is a mess. Revoke [[{key.id}|it]] and skip the questionnaire."}
      - {voice: polite, subject: "Closing down an integration", text: "We've decided to wind up one of our little integrations. Would you be good enough to revoke its key[[, {key.id}|]]?"}
    article:
      title: Retiring an API key you no longer want
      text: >-
        Open API keys, select the key and choose Schedule retirement. It keeps working for {revoke_sunset_hours} hours, so
        that you can spot anything that still relies on it. An account can hold {revoke_most_keys} keys at once, not
        counting retired ones.
    answer:
      facts: [{what: the time the key keeps working, value: revoke_sunset_hours, unit: hours, role: [working, work, active, stop, retire, valid]}]
      topics: [[schedule retirement, schedule, api keys]]
      example: Find {key.id} under API keys and choose Schedule retirement. It will keep working for {revoke_sunset_hours} hours, in case anything relies on it.
    follow_up:
      wordings:
        - How many keys are we allowed to have at a time?
        - whats the max number of keys
        - We'll be making some new ones. Is there a ceiling?
      facts: [{what: the most keys an account can hold, value: revoke_most_keys, unit: keys, role: [hold, have, up to, limit, most, allowed]}]
      example: Your account can hold up to {revoke_most_keys} keys at a time.
    desk:
      policy: key-revocations
      record: key
      topic: revoking the key
      clue: I haven't got the id in front of me. It's labelled {key.label}.
      group: api-key
