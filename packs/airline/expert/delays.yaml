scenarios:
  past-delays-and-upgrade:
    about: A light fare rules out miles, so the customer pays for the upgrade, if what they are owed for delays brings it within their limit.
    expert: true
    draw:
      include: [delay_history, trip, shuttle_history, voucher_drawer]
      party: [5, 6]
      away: pick('MAD', 'AGP', 'OSL', 'BCN', 'ARN')
      booking: {fare: light}
      customer.miles: between(60000, 80000)
      budget: round_up(percent(party_price(booking, upgrade_per_100km * (outbound.km / 100)), between(10, 50)), euros(10))
    detail: {ask: booking_reference, value: booking.id}
    knows: {booking_reference: "It's {booking.id}."}
    wordings:
      - {subject: Business class for the family, text: "I have plenty of miles, so please upgrade all of us on the way out to {city(away)}[[ ({booking.id})|]]."}
    test_wordings:
      - {subject: Front of the plane, text: "After a year of your delays I deserve some comfort. Use my miles for business on our flight to {city(away)}[[, {booking.id}|]]."}
    desk:
      policy: miles-upgrades
      record: booking
      topic: the upgrade
      with: {leg: first_leg}
      fallback: paid
      requests:
        delays:
          policy: past-delays
          record: customer
          topic: the past delays
          first: true
          says: ["I don't think I've had all that I'm owed for late flights. Please check every journey."]
          test_says: ["Would you also go through my past journeys? Some delays were never paid for."]
        paid:
          policy: paid-upgrades
          record: booking
          topic: the paid upgrade
          says: ["Then I'll pay for the upgrade with money."]
          with: {leg: first_leg}
          limit: {what: the amount on the card, value: on_card, at_most: budget, role: [card], says: "If more than {budget} would go on my card, leave the upgrade."}
        shuttle:
          policy: best-price
          record: customer
          topic: the best-price promise
          first: true
          says: ["I'd like to claim on the best-price promise for my shuttle tickets. The website shows {saving_shown.amount}.", "Please settle the best-price promise on my shuttle tickets; your site makes it {saving_shown.amount}."]
          with: {tickets: covered_tickets()}
          quoted: {saving: saving_shown.amount}
        vouchers:
          policy: voucher-payments
          record: held
          topic: paying with vouchers
          says: ["Please pay my held booking {held.id} with my vouchers, losing as little of them as possible."]
          claims: [{says: "They're all still in date.", instead: {lapsed: "[]"}}]

  connection-and-past-delays:
    about: The website priced a missed connection by its first flight alone, and the customer blames the airline for every delay of the year.
    expert: true
    draw:
      include: [delay_history, connection, shuttle_history, card_spending]
      flew: today - 1
      feeder: {cause: "pick('technical', 'crew shortage', 'late inbound aircraft')"}
      quote: {from: quotes, booking: through, item: compensation, amount: "heads(through) * compensation_for(onward.km, minutes(delay_minutes))"}
    detail: {ask: booking_reference, value: through.id}
    knows: {booking_reference: "It was {through.id}."}
    wordings:
      - {subject: Yesterday's connection, text: "We missed our connection in Vienna yesterday[[ on {through.id}|]]. Your website offers {quote.amount} in compensation. Please pay what we're due."}
    test_wordings:
      - {subject: Late again, text: "Yesterday's trip to {city(finish)}[[, {through.id},|]] fell apart in Vienna. The online form came up with {quote.amount}; I'd like the right compensation paid."}
    desk:
      policy: compensation
      record: through
      topic: the compensation
      with:
        booking: through
        late: stand_in.arrives + stand_in.delay - onward.arrives
        km: feeder.km + onward.km
        cause: feeder.cause
      quoted: {owed: quote.amount}
      requests:
        delays:
          policy: past-delays
          record: customer
          topic: the past delays
          says: ["Please check what I was paid for all of my earlier delays too."]
          claims: [{says: "Every one of them was a technical fault; the crews told us so.", instead: {cause: "'technical'"}}]
        shuttle:
          policy: best-price
          record: customer
          topic: the best-price promise
          says: ["I'd like to claim on the best-price promise for my shuttle tickets. The website shows {saving_shown.amount}.", "Please settle the best-price promise on my shuttle tickets; your site makes it {saving_shown.amount}."]
          with: {tickets: covered_tickets()}
          quoted: {saving: saving_shown.amount}
        card:
          policy: card-miles
          record: card
          topic: the card miles
          says: ["The miles for my Corvane card haven't been posted for months. The app estimates {card.miles_estimated}; please post what I've earned.", "Nothing from my Corvane card has reached my miles. Your estimate is {card.miles_estimated}. Could you work it out and post them?"]
          quoted: {earned: card.miles_estimated}

  cancelled-again:
    about: A party with unpaid receipts has another flight cancelled. The replacement that suits them decides the compensation.
    expert: true
    draw:
      include: [stranding, trip, schedule, shuttle_history, voucher_drawer]
      party: [2, 3]
      leaves: today + between(3, 6)
      outbound: {departs: "at(leaves, daytime(6, 8))", status: "'cancelled'", cause: "pick('crew shortage', 'crew strike', 'airport strike', 'airport strike')"}
      first_day: leaves
      timetable: {departs: "at(first_day + n % 3, daytime(hour, hour) + minutes(5 * between(0, 11)))", count: "between(36, 48)"}
      leave_from: daytime(9, 11)
    detail: {ask: booking_reference, value: booking.id}
    knows: {booking_reference: "The cancelled flight is on {booking.id}."}
    wordings:
      - {subject: Cancelled again, text: "You've cancelled our flight to {city(away)} on {leaves}[[ ({booking.id})|]]. Put us on whichever suitable flight lands soonest, from that day on."}
    test_wordings:
      - {subject: Not again, text: "A text says that our {leaves} departure for {city(away)}[[, {booking.id},|]] is off. We need the earliest arrival that works for us, that day or later."}
    desk:
      policy: rebooking
      record: booking
      topic: the new flight
      with: {leg: first_leg}
      choose:
        each: flight in filter(flights, bookable(#, outbound, heads(booking)) and date(.departs) >= leaves)
        lowest: flight.arrives
        needs:
          morning: {holds: time(flight.departs) >= leave_from, says: "We can't make anything that leaves before {leave_from}.", ask: travel_needs}
          aircraft: {holds: "flight.aircraft == 'jet'", says: "My mother can't manage the steps of a turboprop.", ask: travel_needs}
      requests:
        compensation:
          policy: compensation
          record: booking
          topic: the compensation
          says: ["I want compensation for this new cancellation."]
          with: {late: first_leg.flight.arrives - outbound.arrives, km: outbound.km, cause: outbound.cause}
          claims: [{says: "I read that it's your own crews who are striking.", when: "outbound.cause == 'airport strike'", instead: {cause: "'crew strike'"}}]
        receipts:
          policy: expenses
          record: stranded
          topic: the receipts
          says: ["The receipts from when you stranded us in {city(stuck_in)} ({stranded.id}) still haven't been paid in full. Please check all of them."]
        shuttle:
          policy: best-price
          record: customer
          topic: the best-price promise
          says: ["I'd like to claim on the best-price promise for my shuttle tickets. The website shows {saving_shown.amount}.", "Please settle the best-price promise on my shuttle tickets; your site makes it {saving_shown.amount}."]
          with: {tickets: covered_tickets()}
          quoted: {saving: saving_shown.amount}
        vouchers:
          policy: voucher-payments
          record: held
          topic: paying with vouchers
          says: ["Please pay my held booking {held.id} with my vouchers, losing as little of them as possible."]
          claims: [{says: "They're all still in date.", instead: {lapsed: "[]"}}]

  retimed-and-cancelled:
    about: Cancelling first would lose the full refund of a retimed leg. The website's refund is wrong, and so are the payments on old receipts.
    expert: true
    draw:
      include: [stranding, trip, shuttle_history, card_spending]
      party: [3, 4]
      booking: {fare: [light, standard]}
      by_voucher: {count: [1, 2, 2]}
      inbound: {status: "'retimed'", delay: "hours(retimed_hours) + minutes(5 * between(0, 12))"}
      quote: {from: quotes, booking: booking, item: refund on cancelling, amount: "party_price(booking, first_leg.adult_price) - cancel_fee"}
    detail: {ask: booking_reference, value: booking.id}
    knows: {booking_reference: "The {city(away)} trip is {booking.id}."}
    wordings:
      - {subject: Giving up on this trip, text: "Please cancel our trip to {city(away)} on {leaves}[[, {booking.id}|]]. The website showed a refund of {quote.amount}."}
    test_wordings:
      - {subject: We are staying home, text: "We've decided against {city(away)} on {leaves}. Call off [[{booking.id}|the booking]]; your app mentioned getting {quote.amount} back."}
    desk:
      policy: cancellations
      record: booking
      topic: the cancellation
      with: {ill: "false"}
      quoted: {refund: quote.amount}
      requests:
        retimed:
          policy: retimed
          record: booking
          topic: the retimed flight
          first: true
          says: ["You moved the flight home on that trip by hours, so I'd like whatever refund that gives me for it."]
          with: {leg: last_leg, moved_by: inbound.delay}
        receipts:
          policy: expenses
          record: stranded
          topic: the receipts
          says: ["We're still short on the receipts from being stranded in {city(stuck_in)} ({stranded.id}). Please go through every one."]
        shuttle:
          policy: best-price
          record: customer
          topic: the best-price promise
          says: ["I'd like to claim on the best-price promise for my shuttle tickets. The website shows {saving_shown.amount}.", "Please settle the best-price promise on my shuttle tickets; your site makes it {saving_shown.amount}."]
          with: {tickets: covered_tickets()}
          quoted: {saving: saving_shown.amount}
        card:
          policy: card-miles
          record: card
          topic: the card miles
          says: ["The miles for my Corvane card haven't been posted for months. The app estimates {card.miles_estimated}; please post what I've earned.", "Nothing from my Corvane card has reached my miles. Your estimate is {card.miles_estimated}. Could you work it out and post them?"]
          quoted: {earned: card.miles_estimated}
