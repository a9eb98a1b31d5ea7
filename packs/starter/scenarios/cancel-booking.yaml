# A scenario with back-office work: its figures, the rules that decide it, and its words.
figures: # drawn again for each case, so an agent has to read the policy
  notice_days: [3, 5, 7]
  cancel_fee: money(4, 15)
  approval_limit: dollars(between(12, 16) * 10)
  review_hours: [6, 12, 24, 36]
  payout_days: [4, 8, 9, 11]

fixed_figures: # their values under the option of that name, with which a company's own bot is tested
  notice_days: 5
  cancel_fee: cents(1347)
  approval_limit: dollars(150)

policy:
  cancellations:
    title: Cancelling a booking
    let:
      last_day: booking.starts - notice_days
    rules:
      cancel-refund:
        says: A booking is refunded, less a fee of {cancel_fee}.
        then:
          grant:
            - refund_booking: {booking_id: booking, amount: booking.price - cancel_fee}
          tell:
            - {what: the refund amount, value: booking.price - cancel_fee, role: [refund, money back]}
      cancel-large:
        says: A booking whose price is above {approval_limit} goes to the manager.
        when: booking.price > approval_limit
        overrides: [cancel-refund]
        then:
          escalate: {queue: manager, reason_code: needs_approval}
      cancel-late:
        says: The last day to cancel is {notice_days} days before the booking starts. After that day nothing is refunded, whatever the price.
        when: today > last_day
        overrides: [cancel-refund, cancel-large]
        then:
          decline: too_late
          tell:
            - {what: the last day to cancel, value: last_day, role: [last day, deadline, until]}

scenarios:
  cancel-booking:
    about: The customer cancels a booking and wants their money back.
    category: billing
    impact: question
    tags: [refund]
    draw: # near() lands on a limit, just beside it or well clear of it
      booking: {from: bookings, starts: today + near(notice_days), price: "chance(30) ? near(approval_limit) : money(30, 110)"}
    detail: {ask: booking_number, value: booking.id}
    knows:
      booking_number: It's {booking.id}.
    wordings: # the second half of [[given|withheld]] is used when the customer leaves the detail out
      - {subject: Cancelling, text: "Our plans have changed. Can I have my money back for [[{booking.id}|my booking]]?"}
      - {subject: cant make it, text: "twisted my ankle so no cycling for me. pls refund [[{booking.id}|the bike]]"}
      - {voice: angry, subject: Refund, text: "I no longer want [[booking {booking.id}|this booking]], and I expect to be repaid."}
    test_wordings: # only the test split uses these
      - {subject: Trip called off, text: "The weekend is off, I'm afraid, so I'd like [[{booking.id}|the hire]] refunded."}
    article: # for the triage tasks, where there is no back office
      title: Cancelling a booking
      text: Open My rides and choose Cancel. We review each request within {review_hours} hours. A refund reaches your card within {payout_days} days.
    answer:
      facts: [{what: the review time, value: review_hours, unit: hours, role: [review, decide, answer]}]
      topics: [[my rides, choose cancel, select cancel]]
      example: Please cancel {booking.id} under My rides. Our review takes up to {review_hours} hours.
    follow_up:
      wordings: ["And when would I see the money?"]
      facts: [{what: the payout time, value: payout_days, unit: days, role: [reach, arrive, card]}]
      example: Any money due should arrive on your card in {payout_days} days.
    desk:
      policy: cancellations
      record: booking
      topic: the cancellation
      clue: I've lost the number. It's the {booking.bike}, for {booking.price}.
