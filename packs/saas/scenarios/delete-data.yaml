figures:
  erasure_days: [21, 25, 28]
  erasure_books_days: [365, 540, 730]
  erasure_acknowledge_hours: [12, 24, 48, 72]
  erasure_backup_days: [35, 45, 60, 90]

policy:
  erasures:
    title: Erasing a person's data
    let:
      done_by: request.received + erasure_days
      held: hold.about == request.about and hold.last_day >= today
    rules:
      erasure-everything:
        says: Erase everything. An erasure of any scope is finished by {erasure_days} days after the request was received.
        then:
          grant:
            - erase_data: {request_id: request, scope: '"everything"'}
          tell:
            - {what: the date the erasure is finished by, value: done_by, role: [erased, deleted, complete, finished, done, by]}
      erasure-books:
        says: >-
          With no hold in force, if the person's last_billed is {erasure_books_days} days or fewer before the day the request
          was received, the scope is all_but_financial.
        when: not held and request.received - request.last_billed <= erasure_books_days
        overrides: [erasure-everything]
        then:
          grant:
            - erase_data: {request_id: request, scope: '"all_but_financial"'}
          tell:
            - {what: the date the erasure is finished by, value: done_by, role: [erased, deleted, complete, finished, done, by]}
      erasure-hold:
        says: A legal hold about that person is in force up to and including its last_day. While it is, nothing is erased.
        when: held
        overrides: [erasure-everything]
        then:
          decline: legal_hold
          tell:
            - {what: the hold's last day, value: hold.last_day, role: [hold, until, ends, through, expire, preserved]}
      erasure-court:
        says: If that hold was placed by a court, counsel takes the request instead.
        when: hold.placed_by == "court"
        requires: [erasure-hold]
        overrides: [erasure-hold]
        then:
          escalate: {queue: legal-privacy, reason_code: legal_hold}
      erasure-narrow-hold:
        article: Erasure under a hold on financial records
        says: >-
          A hold placed by counsel that covers only financial records does not stop an erasure. The scope is
          all_but_financial, finished by the usual {erasure_days} days after the request was received.
        when: hold.placed_by == "counsel" and hold.covers == "financial records"
        requires: [erasure-hold]
        overrides: [erasure-hold]
        then:
          grant:
            - erase_data: {request_id: request, scope: '"all_but_financial"'}
          tell:
            - {what: the date the erasure is finished by, value: done_by, role: [erased, deleted, complete, finished, done, by]}

scenarios:
  delete-data:
    category: legal
    impact: blocked
    tags: [data, compliance]
    draw:
      request: {from: privacy_requests, kind: [erasure], received: "today - between(1, 9)", last_billed: "received - erasure_books_days + pick(-200, -1, -1, 0, 0, 90)"}
      hold:
        from: legal_holds
        about: "chance(88) ? request.about : person()"
        placed_by: [counsel, counsel, court]
        covers: [all data, financial records]
        last_day: "today + (chance(70) ? pick(0, between(1, 20), between(21, 300)) : pick(-1, -1, -45))"
    detail: {ask: reference, value: request.id}
    knows:
      reference: The request is {request.id}.
      member: It's about {request.about}.
      reason: The person has asked us to erase their personal data, and the law gives us a deadline.
    wordings:
      - {subject: "Erasure request", text: "A former client has asked us to erase their personal data, and the legal deadline is running. We logged it[[ as {request.id}|]]. Please carry it out and tell me when it will be finished."}
      - {subject: "gdpr delete", text: "need [[{request.id}|a persons data]] wiped. legal clock is ticking"}
      - {subject: "Someone would like to be forgotten", text: "We had a rather stiff letter from a person we dealt with, quoting articles and subsections and reminding us that the law gives us only so long. I've done our filing cabinets and the mailing list, and then it dawned on me they're all over Tallyloom too. I put it in your privacy form[[, which gave me {request.id}|]]. Can you delete their data?"}
      - {subject: "Right of oblivion", text: "One person demands that we cancel all his personal data. By the law we have a term for this, which already runs. Please execute [[the request {request.id}|our request]] of erasure."}
      - {voice: angry, subject: "Delete it before we get fined", text: "We are on a statutory deadline to erase someone's data and it's sitting on YOUR servers. If the regulator comes for us I'm giving them your name. Act on [[{request.id}|our request]]."}
      - {voice: polite, subject: "A request to erase personal data", text: "May I ask you to proceed with [[erasure request {request.id}|an erasure request we've logged]]? We're bound by a legal time limit, and I'd like to give the person a date."}
      - {voice: impatient, subject: "Erasure, deadline running", text: "[[{request.id}: |]]erase the person's data. Statutory deadline applies. I need a completion date today."}
      - {voice: confused, subject: "Do I just delete their name?", text: "Somebody says we must erase everything about them, and our solicitor says there's a legal deadline that has already started. I filled in a form[[ and got {request.id}|]] but I don't know if that did anything. Can you do the erasing?"}
    test_wordings:
      - {subject: "Instruction to processor: erasure", text: "As controller we instruct you to erase the personal data of the subject named in [[{request.id}|our logged request]]. The statutory response period has commenced."}
      - {subject: "ex contractor wants their data gone", text: "they sent the official privacy letter so were on a legal deadline. [[its {request.id}|its logged]], can you delete it all"}
      - {voice: angry, subject: "It isn't your data to keep", text: "A person has told us to erase them and the law is counting the days. I don't want a leaflet on how much you value privacy. I want [[{request.id}|the erasure]] done."}
      - {voice: polite, subject: "Helping us meet a privacy deadline", text: "One of our old volunteers wishes to have their details removed for good, and we must answer within the legal period. Could you see to [[request {request.id}|the request we filed]]?"}
    article:
      title: Erasing someone's personal data
      text: >-
        Open Privacy, select the request and choose Confirm erasure. Our privacy officer acknowledges it within
        {erasure_acknowledge_hours} hours. Data under a legal hold is kept. Erased data leaves our backups within
        {erasure_backup_days} days.
    answer:
      facts: [{what: the time to acknowledge, value: erasure_acknowledge_hours, unit: hours, role: [acknowledge, acknowledgement, officer, respond, hear, reply]}]
      topics: [[confirm erasure, confirm the erasure, privacy]]
      example: Please open {request.id} under Privacy and choose Confirm erasure. Our privacy officer will acknowledge it within {erasure_acknowledge_hours} hours.
    follow_up:
      wordings:
        - What about your backups? How long does the data stay in those?
        - and backups, when is it gone from there
        - They're sure to ask about backup copies. What do I say?
      facts: [{what: the time to leave the backups, value: erasure_backup_days, unit: days, role: [backup, leave, gone, purged, removed]}]
      example: Erased data is gone from our backups within {erasure_backup_days} days.
    desk:
      policy: erasures
      record: request
      topic: the erasure
      clue: I don't have the reference. It's the one about {request.about}.
      group: privacy
