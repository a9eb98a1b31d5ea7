figures:
  copy_repeat_fee: money(14, 39)
  copy_free_files: [100, 150, 200]
  copy_file_fee: cents(between(11, 29))
  copy_most_copies: [3, 4]
  copy_target_days: [15, 18, 20]
  copy_ready_hours: [12, 24, 36, 48]
  copy_link_days: [5, 7, 10, 14]

policy:
  data-copies:
    title: A copy of a person's data
    let:
      fee: copy_repeat_fee * request.earlier_copies + copy_file_fee * max(0, request.files - copy_free_files)
      ready_by: request.received + copy_target_days
      excessive: request.earlier_copies >= copy_most_copies
    rules:
      copy-fee:
        says: >-
          Prepare the copy. The fee is {copy_repeat_fee} for each of the request's earlier_copies, plus {copy_file_fee} for
          each file beyond the first {copy_free_files}. It is ready by {copy_target_days} days after the request was received.
        then:
          grant:
            - export_data: {request_id: request, fee: fee}
          tell:
            - {what: the fee for the copy, value: fee, role: [fee, charge, cost, price]}
            - {what: the date the copy is ready by, value: ready_by, role: [ready, by, available, prepared, receive]}
      copy-excessive:
        says: A person with {copy_most_copies} or more earlier_copies gets no more.
        when: excessive
        overrides: [copy-fee]
        then:
          decline: limit_reached
          tell:
            - {what: the number of earlier copies, value: request.earlier_copies, unit: copies, role: [already, earlier, previous, before, received, had]}
      copy-overdue:
        says: If today is more than {copy_target_days} days after the request was received, counsel takes it, however many copies there were.
        when: today > ready_by
        overrides: [copy-fee, copy-excessive]
        then:
          escalate: {queue: legal-privacy, reason_code: outside_window}
      copy-last:
        article: A last copy before an erasure
        says: >-
          If an open erasure request is about the same person, the copy is free, however many copies there were, unless it is
          late enough for counsel. It is ready by the usual {copy_target_days} days after the request was received.
        when: today <= ready_by and any(privacy_requests, .kind == "erasure" and .status == "open" and .about == request.about)
        overrides: [copy-fee, copy-excessive]
        then:
          grant:
            - export_data: {request_id: request, fee: dollars(0)}
          tell:
            - {what: the date the copy is ready by, value: ready_by, role: [ready, by, available, prepared, receive]}

scenarios:
  data-copy:
    held_out: true
    category: legal
    impact: blocked
    tags: [data, compliance]
    draw:
      request:
        from: privacy_requests
        kind: [copy]
        received: today - copy_target_days + pick(-1, -1, 0, 0, 1, 4, 8, 12)
        earlier_copies: pick(0, 1, copy_most_copies - 1, copy_most_copies, copy_most_copies, copy_most_copies + 1)
        files: "copy_free_files + (earlier_copies == 0 ? between(1, 180) : pick(-40, 0, 1, between(2, 180)))"
      erasure:
        from: privacy_requests
        kind: [erasure]
        about: "chance(50) ? request.about : person()"
        status: [open, open, withdrawn]
    detail: {ask: reference, value: request.id}
    knows:
      reference: It's logged as {request.id}.
      member: The person is {request.about}.
      reason: They have a legal right to a copy of their data, and we have a deadline to answer.
    wordings:
      - {subject: "Subject access request", text: "Someone has asked for a copy of the personal data we hold on them, and we have a legal deadline to meet. Please prepare the copy for [[request {request.id}|the request we logged]]."}
      - {subject: "dsar", text: "need the data copy for [[{request.id}|a subject access request]], on a legal deadline. any fee?"}
      - {subject: "They want to see everything", text: "A person we used to work with wants to see every last thing we've written down about them, which has caused some nervous rereading of old comments round here. Our lawyer says we have to and that the clock has started. I've logged it with you[[ as {request.id}|]]. Can you put the copy together?"}
      - {subject: "Copy of personal data", text: "A person uses the right to receive copy of her data. The law gives to us a limited time. Please prepare the file for [[the request {request.id}|our request]] and say if it costs."}
      - {voice: angry, subject: "Hand over the data", text: "The law says we must give this person a copy of their data, there's a deadline on it, and only you can produce the thing. Get on with [[{request.id}|our request]]."}
      - {voice: polite, subject: "Copy of an individual's records", text: "We're legally obliged to send an individual their data within a set time. Would you kindly prepare the export for [[{request.id}|the request on our account]]?"}
      - {voice: impatient, subject: "Access request export", text: "Statutory deadline running on [[{request.id}|a data copy request]]. Produce the export. Date and cost, please."}
      - {voice: confused, subject: "What is a subject access?", text: "I've had a letter asking for all of someone's data, with a legal time limit in bold. I put it into the privacy page[[ and it says {request.id}|]]. Do I print everything out, or do you make the copy?"}
    test_wordings:
      - {subject: "Right of access: processor assistance", text: "We require a copy of one data subject's personal data in order to respond within the statutory period. Please fulfil [[{request.id}|the request on file]] and advise of any charge."}
      - {subject: "someone wants their file", text: "legal says we have to send them their data and theres a deadline. [[{request.id}|its in the privacy tab]], can you do the export"}
      - {voice: angry, subject: "Their lawyer is breathing down my neck", text: "I have a legal deadline and a solicitor who rings daily. All I need from you is the copy of one person's data[[, {request.id}|]]. Make it."}
      - {voice: confused, subject: "Not delete, just show", text: "This one is about giving a person a copy of their information, which I'm told the law puts a time limit on. [[The number is {request.id}. |]]Is that something you can make for us?"}
    article:
      title: Giving someone a copy of their data
      text: >-
        Open Privacy, select the request and choose Build archive. An accepted archive takes up to {copy_ready_hours} hours
        to build. Large or repeated copies can carry a fee. The download link works for {copy_link_days} days.
    answer:
      facts: [{what: the time to build the archive, value: copy_ready_hours, unit: hours, role: [build, ready, archive, take, prepare]}]
      topics: [[build archive, archive, privacy]]
      example: Select {request.id} on the Privacy page and choose Build archive. Once accepted, it will be ready within {copy_ready_hours} hours.
    follow_up:
      wordings:
        - How long will they have to download it?
        - does the link expire
        - If I forward the link, for how many days will it work?
      facts: [{what: the time the link works, value: copy_link_days, unit: days, role: [link, download, works, valid, expire]}]
      example: The download link is valid for {copy_link_days} days.
    desk:
      policy: data-copies
      record: request
      topic: the data copy
      clue: I can't find the reference. It's the {request.kind} request about {request.about}.
      group: privacy
