figures:
  late_booking_days: [2, 3, 4]
  carry_credits: [3, 4, 5]
  credit_price: euros(between(41, 49))
  dear_after: [2, 3]
  dear_credit_price: euros(between(56, 68))
  no_show_fee: euros(between(15, 25))
  pass_claim_days: [80, 90, 100]
  exit_percent: [15, 20, 30]
  exit_fee: euros(between(8, 14) * 10)

formulas:
  is_peak(day, t): day == 'Monday' and t < time("10:00") or day == 'Friday' and t >= time("14:00") or day == 'Sunday' and t >= time("17:00")
  credits_for(outcome, peak, ahead_by, tier): >-
    outcome == 'cancelled_by_airline' ? 0 : outcome == 'cancelled_by_member' ? (peak ? 1 : 0) :
    (peak ? 2 : 1) + (ahead_by < late_booking_days and tier != 'gold' ? 1 : 0)
  # The price of the extra credits of a month, from the first to the nth.
  extra_price(n): credit_price * min(n, dear_after) + dear_credit_price * max(0, n - dear_after)

policy:
  pass-charges:
    title: Checking what a commuter pass was charged
    notes:
      pass-allowance: >-
        A pass gets its credits on the first of each calendar month. Up to {carry_credits} credits that are unused at the end of a month are added to the next month's,
        and may be carried again.
      pass-credits: >-
        A trip that is flown, or is a no-show, uses 1 credit, or 2 at peak. Peak is a departure on Monday before 10:00, on Friday from 14:00 or on Sunday from 17:00.
        It uses 1 more if it was booked fewer than {late_booking_days} days before the day it left, unless the member was gold on the day it left.
      pass-cancelled: A trip that the member cancelled uses 1 credit if it was at peak, and otherwise none. One that the airline cancelled uses none.
      pass-extra: >-
        Trips use credits in the order that they leave. A trip is charged for each credit that it needs and the pass no longer has: {credit_price} each for the first {dear_after}
        such credits of a month, and {dear_credit_price} each after that. A no-show is also charged {no_show_fee}, unless it is the first no-show of its calendar month.
    audit:
      each: trip in sorted(pass_trips, .departs)
      running:
        month: {start: today, next: this_month}
        left_before: {start: 0, next: "max(0, stock - needs)"}
        extra_before: {start: 0, next: extra + lacking}
        missed_before: {start: 0, next: "missed + (trip.outcome == 'no_show' ? 1 : 0)"}
      let:
        day: date(trip.departs)
        this_month: month_start(day)
        fresh: this_month != month
        tier: tier_on(day)
        stock: "fresh ? pass.credits_a_month + min(left_before, carry_credits) : left_before"
        extra: "fresh ? 0 : extra_before"
        missed: "fresh ? 0 : missed_before"
        needs: credits_for(trip.outcome, is_peak(trip.day, time(trip.departs)), day - trip.booked, tier)
        lacking: max(0, needs - stock)
        due: "extra_price(extra + lacking) - extra_price(extra) + (trip.outcome == 'no_show' and missed > 0 ? no_show_fee : euros(0))"
        over: trip.charged - trip.refunded - due
      rules:
        pass-over:
          says: Where a trip's charge, less what has been refunded of it, is more than was due, give back the difference. A charge that was too low is left alone, and set against nothing.
          when: over > euros(0)
          then:
            grant: [refund_pass_trip: {trip_id: trip, amount: over}]
        pass-old:
          says: A trip that left more than {pass_claim_days} days ago is left alone, though it still uses its credits.
          when: today - day > pass_claim_days
          requires: [pass-over]
          overrides: [pass-over]
          then: {leave: true}
    rules:
      pass-mended:
        says: When a member questions the charges on a pass, check every trip and correct each one that calls for it.
        then:
          mend: true
          tell: [{what: the total given back for trips, value: mended_total, role: [total, overcharged, altogether]}]
      pass-right:
        says: If no trip calls for it, refuse the request.
        when: count(mended) == 0
        overrides: [pass-mended]
        then: {decline: nothing_owed}
      pass-closed:
        says: Once a pass has been ended its charges are final, right or wrong.
        when: pass.status == 'ended'
        overrides: [pass-mended, pass-right]
        then: {decline: account_closed}

  pass-exits:
    title: Ending a commuter pass early
    let:
      unused: "count(1..(pass.months - 1), add_months(pass.started, #) > today)"
      refund: max(euros(0), percent(pass.monthly_price * unused, 100 - exit_percent) - exit_fee)
    rules:
      pass-ended:
        says: >-
          A pass is paid in advance for all of its months. When it is ended early, the months that have not yet begun are refunded at its monthly price,
          less {exit_percent}% of that sum, and then less {exit_fee}. The refund is never below zero.
        then:
          grant:
            - end_pass: {pass_id: pass, amount: refund}
          tell: [{what: the refund for the pass, value: refund, role: [refund, unused, months, money back]}]

draws:
  # A commuter's trips. The system now and then miscounts a trip's credits, which shows only in what later trips are charged.
  commute:
    include: tiers
    pass_months: between(4, 5)
    pass_faults: 12
    office: "pick('BER', 'ZRH', 'AMS', 'CDG', 'CPH')"
    pass: {from: passes, started: "add_months(month_start(today), -pass_months)", status: active}
    commuted:
      from: pass_trips
      count: 20 * (pass_months + 1)
      let on: "previous == nil ? pass.started + between(0, 2) : date(previous.departs) + between(1, 3)"
      let fresh: previous == nil or month_start(date(previous.departs)) != month_start(on)
      let leaving: at(on, daytime(6, 20))
      let ahead_by: pick(between(0, 4), between(3, 14), between(5, 20))
      let went: "chance(84) ? 'flown' : pick('no_show', 'no_show', 'cancelled_by_member', 'cancelled_by_member', 'cancelled_by_airline')"
      let needs: "max(0, credits_for(went, is_peak(weekday(on), time(leaving)), ahead_by, tier_on(on)) + (chance(pass_faults) ? pick(1, 1, 1, -1) : 0))"
      let stock: "fresh ? pass.credits_a_month + (previous == nil ? 0 : min(previous.left, carry_credits)) : previous.left"
      let bought: "fresh ? 0 : previous.extra"
      let missed: "fresh ? 0 : previous.no_shows"
      keep: on < today
      departs: leaving
      route: "previous != nil and previous.route == 'VIE-' + office ? office + '-VIE' : 'VIE-' + office"
      booked: on - ahead_by
      outcome: went
      left: max(0, stock - needs)
      extra: bought + max(0, needs - stock)
      no_shows: "missed + (went == 'no_show' ? 1 : 0)"
      charged: "extra_price(extra) - extra_price(bought) + (went == 'no_show' and (missed > 0 or chance(2 * pass_faults)) ? no_show_fee : euros(0))"
      refunded: "charged >= credit_price and chance(pass_faults) ? credit_price : euros(0)"
