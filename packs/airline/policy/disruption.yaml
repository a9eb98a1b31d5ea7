figures:
  delay_minutes: [150, 180, 210]
  short_compensation: euros(between(16, 25) * 10)
  long_compensation: euros(between(30, 40) * 10)
  full_delay_minutes: [240, 270, 300]
  compensation_limit: euros(between(22, 28) * 50)

formulas:
  our_fault(cause): cause in ['technical', 'crew shortage', 'crew strike', 'late inbound aircraft']
  compensation_for(km, late): >-
    late < minutes(delay_minutes) ? euros(0) : km <= long_km ? short_compensation :
    late < minutes(full_delay_minutes) ? long_compensation / 2 : long_compensation

policy:
  delay-scale:
    title: What a delay is worth
    notes:
      delay-amounts: >-
        A passenger who reaches the final airport {delay_minutes} minutes late or more is due {short_compensation} for a journey of up to and including {long_km} km.
        For a longer one it is {long_compensation}, or half of that if the delay is under {full_delay_minutes} minutes.
      delay-causes: >-
        We answer for a technical fault, a crew shortage, a crew strike and a late inbound aircraft. We do not answer for weather,
        air traffic control or an airport strike.

  compensation:
    title: Compensation for a late arrival
    see: [delay-scale]
    notes:
      whole-journey: >-
        After a missed connection or a cancellation, the delay runs from when the booked flight was due at the final airport to when the
        replacement got there, or is due to. The journey's length is that of its booked flights together, and the cause is that of the flight that first went wrong.
    let:
      owed: compensation_for(km, late) * heads(booking)
    rules:
      compensation-paid:
        says: Every passenger of the booking, child or adult, gets the amount that the delay is worth.
        then:
          grant:
            - pay_compensation: {booking_id: booking, amount: owed}
          tell: [{what: the total compensation, value: owed, role: [compensation, total, pay]}]
      compensation-short:
        says: A delay that is too short to be worth anything is refused as such, whatever its cause.
        when: late < minutes(delay_minutes)
        overrides: [compensation-paid, compensation-excused]
        then: {decline: below_threshold}
      compensation-excused:
        says: Nothing is paid for a cause that we do not answer for.
        when: not our_fault(cause)
        overrides: [compensation-paid, compensation-large]
        then:
          decline: extraordinary_circumstances
          because: {says: the cause was outside our control, words: [outside our control, beyond our control, out of our control, extraordinary, weather, air traffic, airport strike]}
      compensation-large:
        says: A total above {compensation_limit} goes to customer relations.
        when: owed > compensation_limit
        overrides: [compensation-paid]
        then:
          escalate: {queue: customer-relations, reason_code: needs_approval}

  rebooking:
    title: A flight that we have cancelled
    rules:
      rebook-free:
        says: When we cancel a flight, the leg moves at no cost to any scheduled flight on the same route that has a free seat for every passenger.
        then:
          grant:
            - change_flight: {leg_id: leg, flight_id: flight, cost: euros(0)}
          tell: [{what: the new departure time, value: time(flight.departs), role: [leave, depart, departure, flight]}]
