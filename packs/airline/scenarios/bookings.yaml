scenarios:
  cancel-booking:
    about: The customer cancels a trip, and the refund goes back to the card and vouchers that paid for it.
    draw:
      ill: chance(15)
      include: trip
      leaves: "not ill and chance(20) ? today - between(1, 2) : today + between(9, 50)"
      booking: {booked: "leaves > today and chance(35) ? today - cooling_days - between(-1, 1) : min(today, leaves) - between(5, 50)"}
    detail: {ask: booking_reference, value: booking.id}
    knows: {booking_reference: "The reference is {booking.id}."}
    wordings:
      - {subject: Cancelling a trip, text: "{ill ? 'I have been taken ill, and the doctor says I must not fly.' : 'Our plans have changed.'} Please cancel [[booking {booking.id}|my booking]] and refund whatever I'm due."}
      - {subject: cant go, text: "{ill ? 'im ill and not allowed to fly.' : 'something came up at work.'} pls cancel [[{booking.id}|the flights]] and send the money back"}
      - {voice: angry, subject: Cancel it, text: "{ill ? 'I am too ill to fly.' : 'I have made other arrangements.'} Your website won't let me cancel [[{booking.id}|my booking]], so you do it, and refund me."}
    test_wordings:
      - {subject: Trip called off, text: "{ill ? 'Illness is keeping me at home.' : 'The event we were going for is off.'} I'd like [[reservation {booking.id}|the reservation]] cancelled and repaid."}
    desk:
      policy: cancellations
      record: booking
      topic: the cancellation
      group: refunds
      clue: I can't find the reference. It's the trip to {city(away)} that starts on {leaves}.

  change-flight:
    about: The customer names another flight for the outward leg.
    draw:
      include: trip
      leaves: "chance(35) ? today + max(1, near(change_days)) : today + between(9, 50)"
      booking: {fare: [light, standard, standard, standard, flex]}
      flight:
        from: flights
        origin: VIE
        destination: away
        departs: "at(leaves + pick(0, 0, 1, 2), daytime(6, 20))"
        seats: "chance(25) ? party - between(0, 1) : between(5, 30)"
    detail: {ask: booking_reference, value: booking.id}
    knows: {booking_reference: "It's {booking.id}."}
    wordings:
      - {subject: Different flight, text: "Could you move the outward leg of [[{booking.id}|my booking]] to {flight.id}, the Vienna to {city(away)} flight on {date(flight.departs)}?"}
      - {subject: flight swap, text: "need to switch the way out on [[{booking.id}|my trip]] to {flight.id} on {date(flight.departs)}, whole party"}
      - {voice: polite, subject: A change of plan, text: "A meeting has shifted, so I'd be grateful if the first flight of [[booking {booking.id}|my booking]] could become {flight.id}, on {date(flight.departs)}."}
    test_wordings:
      - {subject: Rebooking the way out, text: "We would rather leave Vienna on {flight.id} ({date(flight.departs)}) than on the flight in [[{booking.id}|our reservation]]. Can that be arranged?"}
    desk:
      policy: changes
      record: booking
      topic: the flight change
      group: changes
      with: {leg: first_leg}
      clue: I don't have it here. It's the trip to {city(away)}, now leaving on {leaves}.

  cheapest-change:
    about: The customer wants the cheapest other flight that suits them, and says what suits only when asked.
    draw:
      include: [trip, schedule]
      booking: {fare: [standard, flex]}
      timetable: {count: "between(10, 15)"}
    require: ["any(timetable, .seats >= party and time(.arrives) <= land_by)"]
    detail: {ask: booking_reference, value: booking.id}
    knows: {booking_reference: "It's {booking.id}."}
    wordings:
      - {subject: Any other flight, text: "We can't make the outward flight on [[{booking.id}|my booking]]. Please move us to whichever other one from {first_day} to {last_day} costs me least and suits our plans."}
      - {subject: cheapest swap, text: "the way out on [[{booking.id}|my trip]] clashes with something. whats the cheapest change that works for me, {first_day} to {last_day}? put us on that"}
    test_wordings:
      - {subject: Least expensive alternative, text: "Our departure in [[{booking.id}|the reservation]] no longer works. Of the suitable flights between {first_day} and {last_day}, I'll take the one that is cheapest to change to."}
    desk:
      policy: changes
      record: booking
      topic: the flight change
      group: changes
      alone: true
      with: {leg: first_leg}
      choose:
        each: flight in filter(flights, bookable(#, outbound, heads(booking)) and date(.departs) >= first_day and date(.departs) <= last_day)
        lowest: fee_to_move(leg, flight) + fare_to_move(leg, flight)
        needs:
          landing: {holds: time(flight.arrives) <= land_by, says: "We have to land by {land_by} at the latest.", ask: travel_needs}

  retimed-flight:
    about: The airline has moved the flight home, and the customer wants that leg refunded.
    draw:
      include: trip
      inbound: {status: "'retimed'", delay: "near(hours(retimed_hours))"}
    detail: {ask: booking_reference, value: booking.id}
    knows: {booking_reference: "The reference is {booking.id}."}
    wordings:
      - {subject: New flight time, text: "You've changed the time of our flight home on [[{booking.id}|my booking]]. We'll take the train back instead, so please drop that leg and refund it. We still want the flight out."}
      - {voice: angry, subject: You moved my flight, text: "The return on [[{booking.id}|my trip]] has been pushed back without anyone asking me. Take the return off, leave the outward flight alone, and give me my money."}
    test_wordings:
      - {subject: Schedule change, text: "Your email says the way back in [[{booking.id}|our reservation]] now leaves later. That's no use to us; I'd like only that half removed and repaid."}
    desk:
      policy: retimed
      record: booking
      topic: the retimed flight
      group: refunds
      with: {leg: last_leg, moved_by: inbound.delay}
      clue: I've lost the email. We fly back from {city(away)} on {leaves + stay}.

  transfer-ticket:
    about: Somebody else is to travel in a companion's place.
    draw:
      include: trip
      party: [2, 3]
      leaves: "chance(45) ? today + max(1, near(transfer_days)) : today + between(9, 50)"
      booking: {name_changes: [0, 0, 1, 2]}
      passenger: companions[0]
      newcomer: person()
    detail: {ask: booking_reference, value: booking.id}
    knows: {booking_reference: "It's {booking.id}."}
    wordings:
      - {subject: Change of passenger, text: "{passenger.name} can't come any more. Can {newcomer} have that ticket on [[{booking.id}|my booking]]?"}
      - {subject: name swap, text: "pls put {newcomer} on [[{booking.id}|my trip]] instead of {passenger.name}"}
    test_wordings:
      - {subject: A different companion, text: "On [[reservation {booking.id}|my reservation]], {newcomer} will be taking the place of {passenger.name}. Please reissue the ticket."}
    desk:
      policy: transfers
      record: booking
      topic: the name change
      clue: I don't have it with me. It's the trip to {city(away)} on {leaves}.
