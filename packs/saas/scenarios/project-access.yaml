figures:
  access_pass_days: [60, 75, 90]
  access_answer_days: [7, 10, 14]
  access_retry_days: [30, 40, 50]
  access_short_days: [5, 6, 8]
  access_nudge_hours: [24, 48, 72]
  access_guest_projects: [3, 5, 8, 12]

policy:
  guest-access:
    title: Joining another customer's project
    let:
      ends: min(access_pass_days, request.contract_ends - today)
      silent: request.answer == "none"
      answer_by: request.filed + access_answer_days
    rules:
      access-approved:
        says: >-
          When the request's answer is approved, grant access until {access_pass_days} days from today, or until its
          contract_ends if that is sooner. Whatever the answer, tell the caller nothing from the other customer's records.
        when: request.answer == "approved"
        then:
          grant:
            - grant_access: {request_id: request, until: today + ends}
          tell:
            - {what: the date access ends, value: today + ends, role: [until, ends, expire, through, access, valid]}
      access-refused:
        says: When the answer is refused, so is the request. A new one may be filed from {access_retry_days} days after this one was filed.
        when: request.answer == "refused"
        then:
          decline: not_authorised
          tell:
            - {what: the first day for a new request, value: request.filed + access_retry_days, role: [new, again, from, another, earliest, reapply]}
      access-waiting:
        says: When the answer is none, the project's owner has up to and including {access_answer_days} days after filing to answer. Refuse for now.
        when: silent
        then:
          decline: too_soon
          tell:
            - {what: the owner's last day to answer, value: answer_by, role: [answer, respond, reply, until, deadline, by]}
      access-unanswered:
        says: After that day, an unanswered request goes to account support.
        when: today > answer_by
        requires: [access-waiting]
        overrides: [access-waiting]
        then:
          escalate: {queue: account-support, reason_code: needs_approval}
      access-stale:
        article: Approved access requests that were left unused
        says: >-
          An approved request that was filed more than {access_retry_days} days ago gives access only until
          {access_short_days} days from today, or until its contract_ends if that is sooner.
        when: today - request.filed > access_retry_days
        requires: [access-approved]
        overrides: [access-approved]
        then:
          grant:
            - grant_access: {request_id: request, until: "today + min(access_short_days, ends)"}
          tell:
            - {what: the date access ends, value: "today + min(access_short_days, ends)", role: [until, ends, expire, through, access, valid]}

scenarios:
  project-access:
    category: account
    impact: question
    tags: [members]
    draw:
      project: {from: projects, customer_id: stranger.id, lead: stranger.name}
      decided: chance(60)
      agreed: chance(70)
      request:
        from: access_requests
        project_id: project.id
        owner_account: stranger.id
        filed: "today - (decided and agreed ? access_retry_days + pick(-20, 0, 0, 1, 1, 15) : access_answer_days + pick(-4, 0, 0, 1, 1, 6))"
        answer: 'decided ? (agreed ? "approved" : "refused") : "none"'
        contract_ends: today + pick(4, between(15, 55), access_pass_days - 1, access_pass_days + 1, 200)
    detail: {ask: reference, value: request.id}
    knows:
      reference: My request is {request.id}.
      date: I filed it on {request.filed}.
      reason: We do contract work for another of your customers, and the project is in their account.
    wordings:
      - {subject: "Access to a client's project", text: "A client of ours keeps a project in their own Tallyloom account. I filed [[request {request.id}|a request]] to join it. Could you give me access?"}
      - {subject: "guest access", text: "asked to join another companys project[[, {request.id}|]]. can u let me in"}
      - {subject: "Two companies, one project", text: "We're subcontracting for a firm that also uses you, and at the moment they send us screenshots of their task board, which we then type into ours. It's as silly as it sounds. I did fill in the form to join their project[[ and got {request.id}|]]. Can you switch that on so we can stop?"}
      - {subject: "Enter in project of partner", text: "Our partner company has a project in their account. I have made [[the demand {request.id}|a demand]] for enter there. Please activate my access and say until when it is."}
      - {voice: angry, subject: "Just add me", text: "It's their account, yes, I know, but I'm the one doing the work. I filled in your form[[ ({request.id})|]]. You can see the project from where you sit, so put me in it."}
      - {voice: polite, subject: "Joining a partner's project", text: "We're collaborating with another of your customers and I've asked to be a guest on their project[[, under {request.id}|]]. Would you be able to open it to me?"}
      - {voice: impatient, subject: "Access request", text: "[[{request.id}. |]]Another customer's project, I've applied, I'd like to be in it by this afternoon. Can you action it?"}
      - {voice: confused, subject: "Their Tallyloom and our Tallyloom", text: "We have Tallyloom and so does our customer, but it seems they aren't the same one? I pressed Ask to join on their project[[ and it said {request.id}|]]. Are you the ones who let me in?"}
    test_wordings:
      - {subject: "Cross-organisation access", text: "Further to [[application {request.id}|my application]], please enable my guest access to the project held in our client's account and confirm its duration."}
      - {subject: "agency here", text: "were the agency for one of your other customers, put in a join request[[ {request.id}|]] for their board. can you sort it"}
      - {voice: angry, subject: "Forms, forms, forms", text: "Both companies pay you and we still can't share one project without a ticket. [[Request {request.id}.|The request is in.]] Give me access."}
      - {voice: confused, subject: "Am I a guest?", text: "I was sent a link to a project that belongs to a different company and it had me make a request[[, {request.id}|]]. I'm not sure what happens now. Could you add me?"}
    article:
      title: Working in another company's project
      text: >-
        Only the project's owner can approve a guest. Open Guest requests and choose Remind owner, which you can do once
        every {access_nudge_hours} hours. Each person can be a guest in up to {access_guest_projects} projects.
    answer:
      facts: [{what: the time between reminders, value: access_nudge_hours, unit: hours, role: [remind, reminder, every, once, nudge]}]
      topics: [[owner, approve, approval, guest requests]]
      example: Access under {request.id} depends on the approval of the project's owner. You can remind them from Guest requests once every {access_nudge_hours} hours.
    follow_up:
      wordings:
        - We have other clients on Tallyloom too. How many projects can I be a guest in?
        - is there a cap on guest projects
        - Before I ask anyone else, what's the most I can join?
      facts: [{what: the most guest projects, value: access_guest_projects, unit: projects, role: [guest, up to, join, limit, most]}]
      example: You can be a guest in up to {access_guest_projects} projects.
    desk:
      policy: guest-access
      record: request
      topic: the access request
      clue: I didn't keep the number. I filed it on {request.filed}.
