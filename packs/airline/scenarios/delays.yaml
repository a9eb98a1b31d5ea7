draws:
  # A past trip from abroad through Vienna, on which the second flight was missed.
  connection:
    start: airport()
    finish: "pick(filter(['AMS', 'BCN', 'CPH', 'FCO', 'ZRH', 'BER'], # != start))"
    flew: today - between(4, 40)
    flyer: {from: passengers, name: customer.name, type: adult}
    others: {from: passengers, count: "between(0, 3)"}
    feeder:
      from: flights
      origin: start
      destination: VIE
      departs: at(flew, daytime(6, 11))
      delay: minutes(between(55, 110))
      cause: pick('technical', 'crew shortage', 'late inbound aircraft', 'technical', 'weather', 'air traffic control')
    onward: {from: flights, origin: VIE, destination: finish, departs: "feeder.arrives + minutes(5 * between(9, 12))"}
    stand_in:
      from: flights
      origin: VIE
      destination: finish
      departs: onward.departs + round_down(near(minutes(pick(delay_minutes, full_delay_minutes))), minutes(5)) - minutes(10)
      delay: minutes(between(5, 25))
    through: {from: bookings, booked: "flew - between(10, 60)", passengers: "concat([flyer], others)"}
    feeder_leg: {from: legs, booking: through, flight: feeder, adult_price: "fare_on(feeder, through.fare)", status: "'flown'"}
    onward_leg: {from: legs, booking: through, flight: onward, adult_price: "fare_on(onward, through.fare)", status: "'connection missed'"}
    stand_in_leg: {from: legs, booking: through, flight: stand_in, status: "'flown as replacement'"}
    through_payment:
      from: payments
      booking: through
      date: through.booked
      method: card
      amount: party_price(through, feeder_leg.adult_price) + party_price(through, onward_leg.adult_price)

scenarios:
  late-arrival:
    about: The outward flight of a past trip landed late.
    draw:
      include: trip
      leaves: today - between(14, 50)
      outbound:
        delay: near(minutes(pick(delay_minutes, delay_minutes, full_delay_minutes)))
        cause: pick('technical', 'crew strike', 'late inbound aircraft', 'crew shortage', 'weather', 'airport strike')
    detail: {ask: booking_reference, value: booking.id}
    knows: {booking_reference: "It was {booking.id}."}
    wordings:
      - {subject: Delay compensation, text: "The outward flight on [[{booking.id}|my booking]] was hours late. I'd like the compensation that we're due."}
      - {voice: angry, subject: Hours at the gate, text: "We lost the first day of our trip[[, {booking.id},|]] sitting in Vienna airport. Pay the compensation for that flight."}
    test_wordings:
      - {subject: Late arrival, text: "We reached our destination long after the timetable said on [[{booking.id}|a recent trip]]. Please compensate everyone who travelled out."}
    desk:
      policy: compensation
      record: booking
      topic: the compensation
      group: compensation
      with: {late: outbound.delay, km: outbound.km, cause: outbound.cause}
      clue: I deleted the email. We flew to {city(away)} on {leaves}.

  missed-connection:
    about: A short delay cost the customer a connection, and a long one at the final airport.
    draw:
      include: connection
    detail: {ask: booking_reference, value: through.id}
    knows: {booking_reference: "It was {through.id}."}
    wordings:
      - {subject: Missed connection, text: "Your first flight on [[{through.id}|my booking]] got in late and we missed the connection in Vienna. What compensation do we get?"}
      - {subject: stuck in vienna, text: "ran thru the airport and still missed the 2nd flight[[, ref {through.id}|]]. got put on a later one. want compensation"}
    test_wordings:
      - {subject: Transfer went wrong, text: "The gate had closed by the time we reached Vienna on [[{through.id}|our journey]], and we travelled on much later. I wish to claim."}
    desk:
      policy: compensation
      record: through
      topic: the compensation
      group: compensation
      with:
        booking: through
        late: stand_in.arrives + stand_in.delay - onward.arrives
        km: feeder.km + onward.km
        cause: feeder.cause
      clue: I no longer have it. It was {city(start)} to {city(finish)} on {flew}.
