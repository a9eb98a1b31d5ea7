figures:
  removal_handover_days: [30, 45, 60]
  removal_admin_percent: [40, 50, 60]
  removal_session_minutes: [5, 10, 15, 30]
  removal_return_days: [14, 28, 35, 50]

policy:
  member-removals:
    title: Removing a member
    let:
      credit: max(dollars(0), min(member.prepaid, return_limit - customer.returned_this_year))
      held: any(legal_holds, .about == member.name and .last_day >= today)
      leading: project.lead == member.name and (project.status == "active" or today - project.status_since < removal_handover_days)
    rules:
      removal-credit:
        says: >-
          Remove the member and credit their prepaid amount, but only as much of it as keeps the customer's
          returned_this_year within {return_limit}, and never less than nothing. It needs no approval.
        then:
          grant:
            - remove_member: {member_id: member, credit: credit}
          tell:
            - {what: the credit for the member's seat, value: credit, role: [credit, prepaid, unused, balance]}
      removal-lead:
        says: >-
          A member is not removed while they lead a project that is active, or that was archived fewer than
          {removal_handover_days} days ago, going by its status_since.
        when: leading
        overrides: [removal-credit]
        then:
          decline: still_in_use
          tell:
            - {what: that project's status_since date, value: project.status_since, role: [since, active, archived, project, started]}
      removal-hold:
        says: If a legal hold is about the member and its last_day is today or later, counsel takes the request, whatever they lead.
        when: held
        overrides: [removal-credit, removal-lead]
        then:
          escalate: {queue: legal-privacy, reason_code: legal_hold}
      removal-admin:
        article: Removing an admin who leads a project
        says: >-
          An admin under no legal hold is removed even though they lead a project, so that their rights end at once. The
          credit is {removal_admin_percent}% of the usual credit, rounded to the cent.
        when: member.role == "admin" and not held
        requires: [removal-lead]
        overrides: [removal-lead]
        then:
          grant:
            - remove_member: {member_id: member, credit: "percent(credit, removal_admin_percent)"}
          tell:
            - {what: the credit for the member's seat, value: "percent(credit, removal_admin_percent)", role: [credit, prepaid, unused, balance]}

scenarios:
  remove-member:
    category: account
    impact: question
    tags: [members]
    draw:
      member: {from: members, role: [admin, admin, editor, editor, viewer]}
      project:
        from: projects
        status: [active, archived, archived, archived]
        status_since: today - removal_handover_days + pick(-1, 0, 0, 1, 1, 1, 16)
        lead: "chance(88) ? member.name : customer.name"
      hold: {from: legal_holds, about: "chance(50) ? member.name : person()", last_day: "today + pick(-40, -1, -1, 0, 60)"}
      customer.returned_this_year: "chance(50) ? money(20, 400) : return_limit - money(8, 90)"
    detail: {ask: member, value: member.id}
    knows:
      member: It's {member.name}, member {member.id}.
      reason: They no longer work for us.
    wordings:
      - {subject: "Removing someone who has left", text: "[[{member.name} ({member.id})|One of our people]] has left the company. Please remove them from our account, and let me know if any credit is due."}
      - {subject: "remove user", text: "[[{member.id}|someone]] quit. take them off the account pls"}
      - {subject: "One fewer of us", text: "We had the cake, we signed the card, and [[{member.name}|our colleague]] has gone off to keep bees in the hills. I only noticed today that the name is still there in the members list[[, next to {member.id}|]], which makes me a bit sad every time I see it. Would you take it off?"}
      - {subject: "Delete one worker from the team", text: "The contract of [[the user {member.id}|one user]] with our firm is finished. Please take this person out from our members."}
      - {voice: angry, subject: "Why is a leaver still on our account?", text: "I shouldn't have to write in to get rid of [[{member.name} ({member.id})|somebody]] who doesn't work here. Remove them, and give back whatever we've paid ahead."}
      - {voice: polite, subject: "A departure", text: "[[{member.name}, {member.id},|A valued colleague]] has moved on to pastures new. When convenient, could you remove them from our members?"}
      - {voice: impatient, subject: "Offboarding checklist", text: "You're the last unticked box. Remove [[{member.id}|our leaver]] and confirm so I can close this out."}
      - {voice: confused, subject: "They've left but they're still there", text: "I thought people dropped off by themselves when their work email was shut. [[{member.name} ({member.id})|One who left]] is still showing. Do I need to ask you to remove them? If so, please do."}
    test_wordings:
      - {subject: "Leaver notification", text: "Human Resources confirms that [[{member.name}, member {member.id},|an employee]] is no longer with the organisation. Please withdraw their membership."}
      - {subject: "temp finished", text: "our temp is done, can u boot [[{member.id}|them]] off the member list"}
      - {voice: angry, subject: "Get them off", text: "[[{member.id}|One of my staff]] walked out without notice and I don't want to see that name again. Remove the member."}
      - {voice: polite, subject: "End of a secondment", text: "The secondment of [[{member.name} ({member.id})|one of our team]] has come to an end. I'd be obliged if you would take them off the account."}
    article:
      title: When someone leaves your team
      text: >-
        Reassign the projects they lead, then open Members and choose Remove. They are signed out everywhere within
        {removal_session_minutes} minutes. A removed member can be brought back with their settings for
        {removal_return_days} days.
    answer:
      facts: [{what: the time until they are signed out, value: removal_session_minutes, unit: minutes, role: [signed out, logged out, session, access, effect]}]
      topics: [[reassign, hand over, new lead, members]]
      example: Please reassign any projects that {member.id} leads, then choose Remove under Members. They will be signed out within {removal_session_minutes} minutes.
    follow_up:
      wordings:
        - If they come back, how long do we have to undo it?
        - can it be reversed, for how long
        - There's talk of freelance work later. For how long can they be brought back as they were?
      facts: [{what: the time a member can be brought back, value: removal_return_days, unit: days, role: [back, restore, undo, reverse, reinstate]}]
      example: You can bring them back for {removal_return_days} days after removal.
    desk:
      policy: member-removals
      record: member
      topic: removing the member
      clue: I don't know the id, only the name, {member.name}.
      group: member
