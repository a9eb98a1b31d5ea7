figures:
  club_trial_days: [14, 21, 30]
  trial_perks_limit: dollars(between(15, 25))
  club_confirm_hours: [12, 24, 36, 48]
  club_points_days: [30, 45, 60, 90]

policy:
  club-memberships:
    title: Ending a club membership
    let:
      unused_fee: share(membership.fee, membership.ends - today, 365) - membership.perks_used
      less_perks: membership.fee - membership.perks_used
    rules:
      club-prorated:
        says: >-
          A membership is ended on request. The refund is its fee times the days from today until it ends, divided by
          365, to the nearest cent, less perks_used. Today is not counted among those days.
        then:
          grant:
            - end_membership: {membership_id: membership, refund: unused_fee}
          tell:
            - {what: the refund amount, value: unused_fee, role: [refund, money back, back to your card]}
      club-trial:
        says: If it was paid through larkmoor and started {club_trial_days} days ago or less, the whole fee is refunded.
        when: membership.paid_through == "larkmoor" and today - membership.started <= club_trial_days
        overrides: [club-prorated]
        then:
          grant:
            - end_membership: {membership_id: membership, refund: membership.fee}
          tell:
            - {what: the refund amount, value: membership.fee, role: [refund, money back, back to your card]}
      club-trial-perks:
        article: Leaving a club early after using its perks
        says: If the whole fee would be refunded but perks_used is over {trial_perks_limit}, the refund is the fee less all of perks_used.
        when: membership.perks_used > trial_perks_limit
        requires: [club-trial]
        overrides: [club-trial, club-prorated]
        then:
          grant:
            - end_membership: {membership_id: membership, refund: less_perks}
          tell:
            - {what: the refund amount, value: less_perks, role: [refund, money back, back to your card]}
      club-prize:
        says: A free_prize membership is neither ended early nor refunded. It runs out by itself.
        when: membership.paid_through == "free_prize"
        overrides: [club-prorated]
        then:
          decline: not_paid_for
          tell:
            - {what: the day it ends, value: membership.ends, role: [ends, runs out, expire, until, lapse]}
      club-bank:
        says: A membership paid through a bank_partner goes to partner relations.
        when: membership.paid_through == "bank_partner"
        overrides: [club-prorated]
        then:
          escalate: {queue: partner-relations, reason_code: third_party}

scenarios:
  cancel-membership:
    category: account
    impact: request
    tags: [membership, cancellation, refund]
    draw:
      membership:
        from: memberships
        club: [Garden Club, Trail Club, Kitchen Club]
        status: active
        paid_through: [larkmoor, larkmoor, larkmoor, larkmoor, free_prize, bank_partner]
        started: today - pick(5, club_trial_days - 1, club_trial_days, club_trial_days, club_trial_days, club_trial_days + 1, between(40, 150), between(40, 150))
        fee: money(89, 169)
        perks_used: pick(money(2, 14), trial_perks_limit, trial_perks_limit + cents(1), money(26, 40))
    detail: {ask: membership_number, value: membership.id}
    knows:
      membership_number: My member number is {membership.id}.
      reason: I just don't shop often enough to need it.
    wordings:
      - {subject: End my membership, text: "Please cancel [[membership {membership.id}|my club membership]] and refund whatever is due."}
      - {subject: Trimming the subscriptions, text: "We sat down with a pot of tea and a list of everything we belong to, and I'm afraid your club lost out to the swimming pool. No hard feelings. Could you close [[{membership.id}|the membership]] and send back anything that's owed?"}
      - {subject: quit the club, text: "wanna quit the club thing[[, {membership.id}|]]. do i get any money back"}
      - {subject: Stop to be member, text: "I go back to my country and cannot use more the club. Please finish my membership [[{membership.id} |]]and return the rest of the fee."}
      - {voice: angry, subject: Let me LEAVE, text: "I don't want to be in your club and I don't want to be asked why. Cancel [[{membership.id}|the membership]], refund me, and no begging emails."}
      - {voice: polite, subject: Resigning from the club, text: "I have decided that the club is not for me. Would you kindly end [[membership {membership.id}|my membership]] and tell me if a refund applies?"}
      - {voice: impatient, subject: Cancel membership, text: "Club membership[[ {membership.id}|]]: cancel, refund, confirm. No retention offers."}
      - {voice: confused, subject: "How does one leave?", text: "I'm in one of your clubs and I don't think I need to be. Do I just stop, or must I tell someone? And is there money to come back? [[My card says {membership.id}.|I did have a card somewhere.]]"}
    test_wordings:
      - {subject: Notice of cancellation, text: "Take this as notice that I wish to terminate [[club membership {membership.id}|my club membership]] with immediate effect, with repayment of any unused fee."}
      - {subject: done w the club, text: "moving somewhere tiny so the club is pointless for me now. can u end [[{membership.id}|it]] + refund whats left"}
      - {voice: angry, subject: Enough of this club, text: "I am cutting every last membership out of my life and yours is next. End [[{membership.id}|it]] and pay back what's left. Don't test me."}
      - {voice: polite, subject: With thanks and goodbye, text: "My knees have retired me from most of my hobbies, so I'd like to give up the club[[, member number {membership.id}|]]. Is any of the fee returnable?"}
    article:
      title: Leaving a club
      text: >-
        Open Memberships in your account and choose Leave club. We confirm the outcome, with any refund, within
        {club_confirm_hours} hours. Points that you have earned can be spent for {club_points_days} days after you leave.
    answer:
      facts: [{what: the time to confirm, value: club_confirm_hours, unit: hours, role: [confirm, confirmation, hear, answer, outcome]}]
      topics: [[leave club, memberships, in your account]]
      example: In your account, find {membership.id} and press Leave club. Confirmation follows within {club_confirm_hours} hours.
    follow_up:
      wordings: ["What happens to my points? How long can I use them?", "do my points vanish straight away", "How many days do I have to spend my points afterwards?"]
      facts: [{what: the time to spend points, value: club_points_days, unit: days, role: [points, spend, use, valid]}]
      example: Your points stay usable for {club_points_days} days.
    desk:
      policy: club-memberships
      record: membership
      topic: leaving the club
      clue: I never learnt the number. It's the {membership.club}.
