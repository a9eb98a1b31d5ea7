figures:
  lock_attempts_per_day: [5, 6, 8]
  lock_change_days: [4, 6, 9]
  lock_spray_attempts: [45, 50, 60]
  lock_newcomer_days: [21, 30, 45]
  lock_code_minutes: [10, 20, 30, 45]
  lock_history_days: [30, 60, 90, 120]

policy:
  lockouts:
    title: Unlocking a member
    let:
      opens: member.last_attempt + (member.failed_attempts - member.failed_attempts % lock_attempts_per_day) / lock_attempts_per_day
      attacked: >-
        member.attempts_from == "unknown device" and
        sum(filter(members, .attempts_from == "unknown device"), .failed_attempts) >= lock_spray_attempts
    rules:
      lock-lift:
        says: Unlock the member. They must change their password by {lock_change_days} days from today.
        then:
          grant:
            - unlock_member: {member_id: member}
          tell:
            - {what: the date to change the password by, value: today + lock_change_days, role: [change, password, by, before, deadline]}
      lock-cooling:
        says: >-
          A lock lasts one day from last_attempt for each full {lock_attempts_per_day} failed_attempts. It is not lifted
          before the day that this ends.
        when: today < opens
        overrides: [lock-lift]
        then:
          decline: too_soon
          tell:
            - {what: the first day the lock can be lifted, value: opens, role: [from, until, earliest, lifted, unlock, wait]}
      lock-spray:
        says: >-
          If the member's attempts came from an unknown device, and the failed_attempts from unknown devices of all the
          customer's members add up to {lock_spray_attempts} or more, security takes it, waiting or not.
        when: attacked
        overrides: [lock-lift, lock-cooling]
        then:
          escalate: {queue: security-review, reason_code: suspicious_activity}
      lock-newcomer:
        article: Lockouts of new members
        says: >-
          A member who joined {lock_newcomer_days} days ago or fewer, and whose attempts came from a known device, is
          unlocked without waiting. They have the usual {lock_change_days} days to change their password.
        when: member.attempts_from == "known device" and today - member.joined <= lock_newcomer_days
        requires: [lock-cooling]
        overrides: [lock-cooling]
        then:
          grant:
            - unlock_member: {member_id: member}
          tell:
            - {what: the date to change the password by, value: today + lock_change_days, role: [change, password, by, before, deadline]}

scenarios:
  locked-account:
    category: account
    impact: blocked
    tags: [login, members]
    draw:
      waited: between(1, 3)
      member:
        from: members
        status: [locked]
        joined: today - lock_newcomer_days + pick(-150, -1, 0, 0, 9)
        last_attempt: today - waited
        failed_attempts: (waited + 1) * lock_attempts_per_day + pick(-3, -1, -1, 0, 0, 0, 2, 9)
        attempts_from: [known device, known device, known device, unknown device, unknown device]
      colleague:
        from: members
        status: [locked]
        failed_attempts: lock_spray_attempts - member.failed_attempts + pick(-3, -1, 0, 0, 7)
        attempts_from: [unknown device, unknown device, unknown device, unknown device, unknown device, known device]
    detail: {ask: member, value: member.id}
    knows:
      member: It's {member.name}, {member.id}.
      reason: The sign-in page says the account is locked.
    wordings:
      - {subject: "Colleague's account is locked", text: "[[{member.name} ({member.id})|One of my team]] gets an account locked message at sign-in and can't work. Could you unlock it?"}
      - {subject: "unlock pls", text: "[[{member.id}|one of our users]] is locked out. can u unlock"}
      - {subject: "Someone is sorting the stationery cupboard", text: "I came in to find [[{member.name}, who is {member.id} in your system,|a colleague]] arranging pens by colour, because Tallyloom says their account is locked and there's nothing else they can get on with. The cupboard has never looked better, but I'd rather have them back at work. Can you let them in?"}
      - {subject: "User is blocked", text: "The account of [[my colleague {member.id}|my colleague]] shows that it is locked. This person cannot work. Please open it again."}
      - {voice: angry, subject: "You've locked out my staff", text: "I'm paying a salary and a licence for [[{member.name} ({member.id})|someone]] to stare at the word LOCKED. Undo it."}
      - {voice: polite, subject: "Could you lift a lock?", text: "[[Our colleague {member.name}, {member.id},|A colleague]] has been locked out and is rather stuck. I'd be most grateful if you could restore their sign-in."}
      - {voice: impatient, subject: "Locked user, deadline today", text: "[[{member.id}|A team member]] is locked and has a report due at five. Unlock it, please, quickly."}
      - {voice: confused, subject: "There's a padlock?", text: "[[{member.name} (it says {member.id} by the name)|Somebody in my office]] sees a padlock instead of the projects and can't get any further. I didn't lock anything, I don't think. Do you have the key, so to speak?"}
    test_wordings:
      - {subject: "Account lockout", text: "Please release the lockout on [[user {member.id}|one of our users]], who is at present unable to access the service."}
      - {subject: "teammate shut out", text: "says account locked for [[{member.name} / {member.id}|my teammate]], cant do anything. help?"}
      - {voice: angry, subject: "Security theatre", text: "Congratulations, you've protected our work from [[{member.name}, {member.id},|the one person]] who is supposed to be doing it. Take the lock off."}
      - {voice: confused, subject: "Locked, but we've paid", text: "Is locked the same as not paid? Everyone else is fine, it's only [[{member.id}|one person]] who can't sign in. Can it be switched back on?"}
    article:
      title: When an account is locked
      text: >-
        Repeated failed sign-ins lock an account. The owner can open Members and choose Send unlock code. The code works
        for {lock_code_minutes} minutes. Each member's sign-in history goes back {lock_history_days} days.
    answer:
      facts: [{what: the time the unlock code works, value: lock_code_minutes, unit: minutes, role: [code, valid, works, expire, use, enter]}]
      topics: [[unlock code, members, send a code]]
      example: Open Members and send an unlock code to {member.id}. The code is valid for {lock_code_minutes} minutes.
    follow_up:
      wordings:
        - Can I see the attempts that caused it? How far back?
        - how much login history do you keep
        - I'd like to know if this has happened before. What period does the history cover?
      facts: [{what: the period the sign-in history covers, value: lock_history_days, unit: days, role: [history, back, cover, keep, log]}]
      example: The sign-in history goes back {lock_history_days} days.
    desk:
      policy: lockouts
      record: member
      topic: the locked account
      clue: I don't know their member number. The name is {member.name}.
      group: member
