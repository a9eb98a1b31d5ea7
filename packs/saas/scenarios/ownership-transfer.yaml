figures:
  owner_tenure_days: [120, 150, 180]
  owner_admin_tenure_days: [30, 45, 60]
  owner_contract_value: dollars(between(12, 18) * 100)
  owner_undo_days: [5, 8, 12]
  owner_led_gb: [40, 50, 60]
  owner_accept_hours: [24, 48, 72, 96]
  owner_billing_days: [2, 3, 4, 6]

policy:
  ownership-transfers:
    title: Handing the account to a member
    let:
      eligible: 'member.joined + (member.role == "admin" ? owner_admin_tenure_days : owner_tenure_days)'
      contracted: sum(filter(subscriptions, .term == "annual" and .status == "active"), .seat_price * .seats) >= owner_contract_value
    rules:
      owner-transfer:
        says: Make the member the owner. The former owner can undo it until {owner_undo_days} days from today.
        then:
          grant:
            - transfer_ownership: {member_id: member}
          tell:
            - {what: the last day to undo the transfer, value: today + owner_undo_days, role: [undo, reverse, revert, until, change your mind]}
      owner-too-new:
        says: >-
          A member can become the owner from {owner_tenure_days} days after they joined, or an admin from
          {owner_admin_tenure_days} days after. Before that day it is refused.
        when: today < eligible
        overrides: [owner-transfer]
        then:
          decline: too_soon
          tell:
            - {what: the first day the member can become the owner, value: eligible, role: [from, eligible, earliest, until, qualify, wait]}
      owner-contract:
        says: >-
          If the member joined long enough ago, and seats x seat_price over all the customer's active annual subscriptions
          comes to {owner_contract_value} or more, counsel must see a signed transfer.
        when: today >= eligible and contracted
        overrides: [owner-transfer]
        then:
          escalate: {queue: legal-privacy, reason_code: document_check}
      owner-project-lead:
        article: Handing the account to a new member who leads projects
        says: >-
          A member who joined too recently becomes the owner all the same if the active projects they lead add up to
          {owner_led_gb} GB or more and the annual subscriptions come to less than {owner_contract_value}. The usual
          {owner_undo_days} days to undo it apply.
        when: not contracted and sum(filter(projects, .lead == member.name and .status == "active"), .size_gb) >= owner_led_gb
        requires: [owner-too-new]
        overrides: [owner-too-new]
        then:
          grant:
            - transfer_ownership: {member_id: member}
          tell:
            - {what: the last day to undo the transfer, value: today + owner_undo_days, role: [undo, reverse, revert, until, change your mind]}

scenarios:
  ownership-transfer:
    category: account
    impact: question
    tags: [members]
    draw:
      senior: chance(50)
      member:
        from: members
        role: 'senior ? "admin" : "editor"'
        joined: "today - (senior ? owner_admin_tenure_days : owner_tenure_days) + pick(-80, -1, 0, 0, 1, 1, 5, 20)"
      subscription:
        from: subscriptions
        term: [annual, annual, annual, annual, monthly]
        seats: between(30, 60)
        seat_price: "chance(48) ? owner_contract_value / seats + money(0, 3) : owner_contract_value / seats - money(0, 8)"
      project: {from: projects, lead: member.name, size_gb: "between(10, 25)"}
      second: {from: projects, title: [Supplier Review, Training Programme], lead: member.name, size_gb: "owner_led_gb - project.size_gb + pick(-1, 0, 0, 0, 12)"}
    detail: {ask: member, value: member.id}
    knows:
      member: The new owner should be {member.name}, {member.id}.
      reason: I'm moving to another role and won't be looking after the account.
    wordings:
      - {subject: "Change of account owner", text: "I'm moving to another department. Please make [[{member.name} ({member.id})|my successor]] the owner of our account in my place."}
      - {subject: "new owner", text: "pls make [[{member.id}|my colleague]] the owner instead of me"}
      - {subject: "Hanging up my boots", text: "After more years than I care to count I'm retiring, and I'm working down a list of things with my name on them. I've handed back the parking pass and the good stapler. That leaves Tallyloom, which should go to [[{member.name}, listed as {member.id}|the person taking over from me]]. Could you transfer the ownership?"}
      - {subject: "Give the account to other person", text: "I am the proprietor of the account but I change my position. I want that [[the member {member.id}|another member]] becomes the owner. Please make this transfer."}
      - {voice: angry, subject: "Take my name off this", text: "I get every bill, alert and survey for a tool I don't even run. Make [[{member.name} ({member.id})|the person who does run it]] the owner and leave me in peace."}
      - {voice: polite, subject: "Passing on the account", text: "I'm about to go on a long leave and would like to leave things tidy. Would you please transfer ownership to [[{member.name}, {member.id}|a colleague of mine]]?"}
      - {voice: impatient, subject: "Owner transfer, this week", text: "Last day is Friday. Ownership goes to [[{member.id}|my replacement]]. Please do it and confirm."}
      - {voice: confused, subject: "Apparently I'm the owner?", text: "It seems I own our account because I was the one who signed up. I don't think I should. Can it be [[{member.name} instead? The list says {member.id}|someone else in the team instead]]. Is that something you do?"}
    test_wordings:
      - {subject: "Reassignment of account ownership", text: "Following an internal restructuring, ownership of our account is to pass from me to [[{member.name} (member {member.id})|another member of staff]]. Please effect the change."}
      - {subject: "handing over", text: "im off to a new job, can [[{member.id}|my teammate]] be the boss of the account now"}
      - {voice: angry, subject: "Why is this not a dropdown?", text: "I have been through every settings page you have. I want [[{member.id}|my deputy]] to own this account, not me. Sort it out."}
      - {voice: confused, subject: "Swapping who's in charge", text: "If I want [[{member.name} ({member.id})|a coworker]] to be the main person on the account, do I just give them my password? That feels wrong. Can you switch it over properly?"}
    article:
      title: Changing the account's owner
      text: >-
        The owner opens Members, picks the successor and chooses Make owner. The successor has {owner_accept_hours} hours
        to accept. Invoices start going to the new owner within {owner_billing_days} days.
    answer:
      facts: [{what: the time the successor has to accept, value: owner_accept_hours, unit: hours, role: [accept, confirm, agree, respond, expire]}]
      topics: [[make owner, members, transfer]]
      example: Under Members, select {member.id} and choose Make owner. They then have {owner_accept_hours} hours to accept.
    follow_up:
      wordings:
        - When will the invoices stop coming to me?
        - how long til the bills go to them
        - Does billing mail switch over too, and how soon?
      facts: [{what: the time for invoices to switch, value: owner_billing_days, unit: days, role: [invoice, bill, billing, switch, go]}]
      example: Invoices will switch to the new owner within {owner_billing_days} days.
    desk:
      policy: ownership-transfers
      record: member
      topic: the change of owner
      clue: I don't have their id. The name is {member.name}.
      alone: true
