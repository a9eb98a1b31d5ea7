scenarios:
  add-bags:
    about: The customer adds bags to the outward flight.
    draw:
      include: trip
      leaves: "chance(50) ? today + max(1, near(late_bag_days)) : today + between(9, 50)"
      first_leg: {extra_bags: [0, 0, 0, 1, 2, 3]}
      wanted: between(2, 3)
    detail: {ask: booking_reference, value: booking.id}
    knows: {booking_reference: "It's {booking.id}."}
    wordings:
      - {subject: More luggage, text: "Please add {wanted} more bags to the outward flight of [[{booking.id}|my booking]]."}
      - {subject: bags, text: "packed way too much lol. need {wanted} more bags on the way out, [[{booking.id}|on my trip]]"}
    test_wordings:
      - {subject: Additional suitcases, text: "We're carrying presents, so [[reservation {booking.id}|our reservation]] needs another {wanted} suitcases when we leave Vienna."}
    desk:
      policy: extra-bags
      record: booking
      topic: the extra bags
      with: {leg: first_leg}
      clue: I don't know it by heart. We fly to {city(away)} on {leaves}.

  seats-together:
    about: A party wants to sit together on the outward flight.
    draw:
      include: trip
      party: [2, 3, 4]
      leaves: today + pick(1, 2, between(5, 40), between(5, 40))
    detail: {ask: booking_reference, value: booking.id}
    knows: {booking_reference: "The reference is {booking.id}."}
    wordings:
      - {subject: Sitting together, text: "Can you reserve seats next to each other for all of us on the outward flight of [[{booking.id}|my booking]]?"}
      - {voice: confused, subject: Seats, text: "Last time we were put in different rows. How do I stop that on the way out for [[{booking.id}|this trip]]? Please could you reserve them for us all?"}
    test_wordings:
      - {subject: One row please, text: "Everyone in [[reservation {booking.id}|my party]] should have reserved, adjoining seats when we leave Vienna."}
    desk:
      policy: seats
      record: booking
      topic: the seats
      with: {leg: first_leg}
      clue: I haven't got it here. It's the {city(away)} trip on {leaves}.

  upgrade-with-miles:
    about: The customer spends miles on business class for the outward flight.
    draw:
      include: trip
      party: [1, 2]
      customer.miles: "near(party * (outbound.km > long_km ? upgrade_long : upgrade_short))"
    detail: {ask: booking_reference, value: booking.id}
    knows: {booking_reference: "It's {booking.id}."}
    wordings:
      - {subject: Using my miles, text: "I'd like to use my miles for business class on the outward flight of [[{booking.id}|my booking]], for everyone on it."}
      - {subject: upgrade w miles, text: "can u bump [[{booking.id}|my trip]] to business on the way out? miles only, not paying cash"}
    test_wordings:
      - {subject: A treat, text: "It's a special occasion, so please spend my miles on the front cabin for the first flight in [[{booking.id}|the reservation]]."}
    desk:
      policy: miles-upgrades
      record: booking
      topic: the upgrade
      with: {leg: first_leg}
      clue: I can't see the reference. It's {city(away)}, leaving on {leaves}.

  bag-drop-time:
    about: The customer only asks when bag drop closes.
    draw:
      include: trip
    detail: {ask: booking_reference, value: booking.id}
    knows: {booking_reference: "It's {booking.id}."}
    wordings:
      - {subject: Bag drop, text: "What's the latest time that I can hand in my suitcase for the flight home on [[{booking.id}|my booking]]?"}
      - {subject: cutting it fine, text: "what time does bag drop shut for the return on [[{booking.id}|my trip]]? need the actual time"}
    test_wordings:
      - {subject: Getting to the airport, text: "I'm planning the last day of [[reservation {booking.id}|our trip]]. By what o'clock must our luggage be checked in for the way back?"}
    desk:
      policy: bag-drop
      record: booking
      topic: the bag drop time
      with: {leg: last_leg}
      clue: No idea of the reference. We come back from {city(away)} on {leaves + stay}.

  extend-voucher:
    about: A voucher is about to run out, or just has.
    draw:
      voucher: {from: vouchers, expires: "chance(50) ? today - near(voucher_grace_days) : today + between(1, 25)", extended: chance(15)}
    detail: {ask: voucher_code, value: voucher.id}
    knows: {voucher_code: "The code is {voucher.id}."}
    wordings:
      - {subject: Voucher date, text: "I haven't managed to use [[voucher {voucher.id}|my voucher]] in time. Could it be extended?"}
      - {voice: angry, subject: My money does not expire, text: "I will not lose [[{voucher.id}|my voucher]] to your small print. Extend it."}
    test_wordings:
      - {subject: More time, text: "Work kept me home all year. May I have longer to spend [[{voucher.id}|the voucher you sent]]?"}
    desk:
      policy: voucher-extensions
      record: voucher
      topic: the voucher
      clue: I don't have the code. It's the one for {voucher.amount}.

  damaged-bag:
    about: A bag came back broken. Money and a larger voucher are both right.
    draw:
      report: {from: damage_reports, landed: "today - between(18, 30)", reported: "landed + (chance(50) ? near(report_days) : 1)", price: "money(70, 480)"}
    detail: {ask: report_number, value: report.id}
    knows: {report_number: "The report is {report.id}."}
    wordings:
      - {subject: Broken luggage, text: "My {report.item} came off the belt in pieces. I filed [[report {report.id}|a report]] and have heard nothing. Money or a voucher, I don't mind."}
      - {voice: angry, subject: You wrecked it, text: "You destroyed my {report.item}[[, see {report.id}|]]. I want it made good, in cash or as a voucher."}
    test_wordings:
      - {subject: Damage claim, text: "I'm following up [[{report.id}|my report]] about a {report.item} that didn't survive the flight. Either form of settlement is fine."}
    desk:
      policy: damage
      record: report
      topic: the damage claim
      clue: I've mislaid the number. It's the {report.item} that cost {report.price}.

  award-flight:
    about: The customer books a named flight with miles.
    draw:
      away: airport()
      flight: {from: flights, origin: VIE, destination: away, departs: "at(today + between(5, 60), daytime(6, 20))", seats: "between(1, 12)"}
      customer.miles: near(award_miles(flight))
      joined: {from: tier_changes, date: "today - between(300, 1500)", tier: customer.tier}
    detail: {ask: member_number, value: customer.id}
    wordings:
      - {subject: Booking with miles, text: "Please book me a seat on {flight.id}, Vienna (VIE) to {city(away)} ({away}) on {date(flight.departs)}, with [[the miles of {customer.id}|my miles]]."}
      - {subject: miles ticket, text: "1 seat on {flight.id} VIE-{away} {date(flight.departs)} pls, on miles[[. member {customer.id}|]]"}
    test_wordings:
      - {subject: Redeeming miles, text: "I'd like to redeem miles[[ from {customer.id}|]] for myself on {flight.id}, which goes from Vienna (VIE) to {city(away)} ({away}) on {date(flight.departs)}."}
    desk: {policy: awards, record: customer, topic: the award flight, group: statements}
