figures:
  two_factor_enrol_days: [3, 5, 6]
  two_factor_gap_days: [20, 25, 30]
  two_factor_admin_gap_days: [45, 60, 75]
  two_factor_cluster_days: [7, 10, 14]
  two_factor_review_hours: [2, 4, 6, 8]
  two_factor_backup_codes: [8, 10, 12, 16]

policy:
  two-factor-resets:
    title: Resetting a member's two-factor device
    let:
      opens: 'member.two_factor_set + (member.role == "admin" ? two_factor_admin_gap_days : two_factor_gap_days)'
      cluster: count(members, .id != member.id and .two_factor_set > .joined and today - .two_factor_set <= two_factor_cluster_days) >= 2
    rules:
      two-factor-clear:
        says: Clear the member's device. They must enrol a new one by {two_factor_enrol_days} days from today.
        then:
          grant:
            - reset_two_factor: {member_id: member}
          tell:
            - {what: the date to enrol a new device by, value: today + two_factor_enrol_days, role: [enrol, enroll, set up, register, by, deadline]}
      two-factor-recent:
        says: >-
          The first day for a reset is {two_factor_gap_days} days after the member's two_factor_set, or
          {two_factor_admin_gap_days} days after it for an admin. Before that day it is refused.
        when: today < opens
        overrides: [two-factor-clear]
        then:
          decline: too_soon
          tell:
            - {what: the first day for a reset, value: opens, role: [from, until, earliest, again, eligible, wait]}
      two-factor-cluster:
        says: >-
          A reset that is not too soon goes to security if two or more other members each have a two_factor_set that is
          {two_factor_cluster_days} days ago or fewer and later than the day they joined.
        when: today >= opens and cluster
        overrides: [two-factor-clear]
        then:
          escalate: {queue: security-review, reason_code: suspicious_activity}
      two-factor-locked:
        article: Two-factor resets for a member who is also locked
        says: >-
          When a reset is allowed and the member's status is locked, unlock them as well, with no waiting. They have the
          usual {two_factor_enrol_days} days to enrol.
        when: today >= opens and not cluster and member.status == "locked"
        overrides: [two-factor-clear]
        then:
          grant:
            - reset_two_factor: {member_id: member}
            - unlock_member: {member_id: member}
          tell:
            - {what: the date to enrol a new device by, value: today + two_factor_enrol_days, role: [enrol, enroll, set up, register, by, deadline]}

scenarios:
  two-factor-reset:
    held_out: true
    category: account
    impact: blocked
    tags: [login, members]
    draw:
      senior: chance(45)
      member:
        from: members
        role: 'senior ? "admin" : "editor"'
        status: [active, locked]
        failed_attempts: 'status == "locked" ? between(8, 14) : between(1, 3)'
        two_factor_set: "today - (senior ? two_factor_admin_gap_days : two_factor_gap_days) + pick(-70, -9, -1, 0, 0, 0, 1, 12)"
      colleague: {from: members, two_factor_set: "today - between(1, two_factor_cluster_days)"}
      changed: today - two_factor_cluster_days + pick(-20, -1, -1, 0, 0, 3)
      another: {from: members, joined: "chance(30) ? changed : today - between(200, 400)", two_factor_set: changed}
    detail: {ask: member, value: member.id}
    knows:
      member: "{member.name}, whose id is {member.id}."
      reason: The phone with their authenticator app is gone, so they can't sign in.
    wordings:
      - {subject: "Two-factor reset for a colleague", text: "[[{member.name} ({member.id})|A colleague]] no longer has the phone with their authenticator app and can't sign in. Please reset their two-factor."}
      - {subject: "2fa reset", text: "[[{member.id}|one of my users]] broke their phone, no codes, cant get in. clear 2fa pls"}
      - {subject: "A phone, a canal and a team-building day", text: "I won't go into how it happened, except to say the kayaks weren't my idea. The phone belonging to [[{member.name}, {member.id},|one of our people]] is at the bottom of a canal along with the app that makes the sign-in codes, so no work is getting done. Can you clear it so they can set up the new one?"}
      - {subject: "Code of six numbers not possible", text: "The telephone of [[colleague {member.id}|my colleague]] is dead and without the code there is no entry. Please remove the old telephone from two-factor."}
      - {voice: angry, subject: "One dead phone and nobody can help?", text: "It's absurd that a cracked screen stops [[{member.name} ({member.id})|my employee]] from working. Wipe the two-factor on that account and let us get on."}
      - {voice: polite, subject: "New phone, no codes", text: "[[{member.name}, member {member.id},|One of our members]] traded in their phone before moving the authenticator, and now can't sign in. Would you kindly reset it for them?"}
      - {voice: impatient, subject: "MFA reset needed", text: "Authenticator gone for [[{member.id}|a user]]. Can't sign in, can't work. Reset it and tell me when it's done."}
      - {voice: confused, subject: "It wants a code from an app that isn't there", text: "[[{member.name} ({member.id}, I think)|My assistant]] is asked for a code, but the app with the codes got deleted, and putting it back gave us an empty one. So no way in. Can you make it start over?"}
    test_wordings:
      - {subject: "Re-enrolment of second factor", text: "The device registered to [[{member.id}|one of our staff]] has been decommissioned, which prevents sign-in. Please clear the registration so that a replacement can be enrolled."}
      - {subject: "phone went thru the wash", text: "rice didnt work. [[{member.name} {member.id}|my coworker]] cant log in without the codes, can you reset the 2 step thing"}
      - {voice: angry, subject: "You made us turn this on", text: "You nagged us into two-factor, IT wiped a handset, and now [[{member.id}|one of my best people]] can't sign in. Reset it."}
      - {voice: polite, subject: "Authenticator trouble", text: "A factory reset has taken the sign-in codes of [[{member.name} ({member.id})|a teammate]] with it, and they're stuck outside. Could you help them start afresh?"}
    article:
      title: Signing in without your authenticator
      text: >-
        Choose Use a backup code at sign-in. With no backup code, the owner can ask for a two-factor reset under Members,
        which we review within {two_factor_review_hours} hours. Enrolling a new device gives you
        {two_factor_backup_codes} fresh backup codes.
    answer:
      facts: [{what: the time to review a reset, value: two_factor_review_hours, unit: hours, role: [review, reset, decide, answer, check, hear]}]
      topics: [[backup code, recovery code, members]]
      example: A backup code will let {member.id} in. Failing that, ask for a reset under Members, and we will review it within {two_factor_review_hours} hours.
    follow_up:
      wordings:
        - How many backup codes will they get with the new phone?
        - do they get new backup codes, how many
        - I want to print the spare codes this time. How many should I expect?
      facts: [{what: the number of backup codes, value: two_factor_backup_codes, unit: codes, role: [backup, fresh, new, get, receive, give]}]
      example: They will get {two_factor_backup_codes} codes as backup once the new device is enrolled.
    desk:
      policy: two-factor-resets
      record: member
      topic: the two-factor reset
      clue: I can't see an id anywhere. It's {member.name}.
      group: member
