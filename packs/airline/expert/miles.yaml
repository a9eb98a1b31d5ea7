scenarios:
  upgrade-on-missing-miles:
    about: The balance may cover an upgrade only once the statement is corrected. If it still does not, the customer pays, up to a limit.
    expert: true
    draw:
      include: [statement, trip, card_spending, shuttle_history]
      party: [4, 5, 6]
      booking: {fare: [standard, flex]}
      customer.miles: "max(between(200, 900), party * (outbound.km > long_km ? upgrade_long : upgrade_short) - between(16000, 32000))"
      budget: round_up(party_price(booking, upgrade_per_100km * (outbound.km / 100 + 1)) + euros(between(-30, 20)), euros(5))
    detail: {ask: booking_reference, value: booking.id}
    knows: {booking_reference: "It's {booking.id}."}
    wordings:
      - {subject: Upgrade and miles, text: "Please use my miles to put us in business on the outward flight of [[{booking.id}|my {city(away)} booking]]."}
      - {subject: two things, text: "i want business on the way out to {city(away)}[[, ref {booking.id},|]] paid with miles"}
    test_wordings:
      - {subject: Spending miles, text: "I'd like the first flight of [[reservation {booking.id}|the {city(away)} trip]] upgraded, for everyone, out of my miles."}
    desk:
      policy: miles-upgrades
      record: booking
      topic: the upgrade
      with: {leg: first_leg}
      fallback: paid
      requests:
        statement:
          policy: missing-miles
          record: customer
          topic: the missing miles
          first: true
          says: ["My miles have looked low all year, so please check the whole statement.", "I'm sure some of my flights were given too few miles. Go through all of them, please."]
          test_says: ["I don't trust my mileage statement. Would you check every flight on it?"]
          claims: [{says: "I've been {customer.tier} the whole time.", instead: {tier: customer.tier}}]
        paid:
          policy: paid-upgrades
          record: booking
          topic: the paid upgrade
          says: ["Then I'll pay money for the upgrade instead."]
          with: {leg: first_leg}
          limit: {what: the cost of the upgrade, value: cost, at_most: budget, role: [cost, price, total], says: "If the upgrade costs more than {budget} in all, leave it."}
        card:
          policy: card-miles
          record: card
          topic: the card miles
          first: true
          says: ["The miles for my Corvane card haven't been posted for months. The app estimates {card.miles_estimated}; please post what I've earned.", "Nothing from my Corvane card has reached my miles. Your estimate is {card.miles_estimated}. Could you work it out and post them?"]
          quoted: {earned: card.miles_estimated}
        shuttle:
          policy: best-price
          record: customer
          topic: the best-price promise
          first: true
          says: ["I'd like to claim on the best-price promise for my shuttle tickets. The website shows {saving_shown.amount}.", "Please settle the best-price promise on my shuttle tickets; your site makes it {saving_shown.amount}."]
          with: {tickets: covered_tickets()}
          quoted: {saving: saving_shown.amount}

  award-on-missing-miles:
    about: The award flight that costs fewest miles and suits the customer, which the balance covers only once the statement is corrected.
    expert: true
    draw:
      away: airport()
      sample: {from: flights, origin: VIE, destination: away, departs: "at(today + between(12, 50), daytime(6, 20))"}
      include: [statement, schedule, card_spending, shuttle_history]
      around: sample
      customer.miles: between(300, 2500)
    detail: {ask: member_number, value: customer.id}
    wordings:
      - {subject: A flight on miles, text: "Please book me one seat from Vienna (VIE) to {city(away)} ({away}) with miles[[ from account {customer.id}|]], any day from {first_day} to {last_day}. I want whichever suitable flight takes the fewest miles."}
    test_wordings:
      - {subject: Award seat, text: "I need to get from Vienna (VIE) to {city(away)} ({away}) between {first_day} and {last_day}, just me, on [[the miles of {customer.id}|my miles]]. Of the flights that work for me, take the cheapest in miles."}
    desk:
      policy: awards
      record: customer
      topic: the award flight
      choose:
        each: flight in filter(flights, .origin == 'VIE' and .destination == away and .seats > 0 and date(.departs) >= first_day and date(.departs) <= last_day)
        lowest: award_miles(flight)
        needs:
          morning: {holds: time(flight.departs) >= leave_from, says: "I can't leave before {leave_from}.", ask: travel_needs}
          evening: {holds: time(flight.arrives) <= land_by, says: "I have to land by {land_by}.", ask: travel_needs}
          aircraft: {holds: "flight.aircraft == 'jet'", says: "My wheelchair won't fit on a turboprop.", ask: travel_needs}
          day: {holds: date(flight.departs) != busy_day, says: "I can't fly on {busy_day}.", ask: travel_needs}
      requests:
        statement:
          policy: missing-miles
          record: customer
          topic: the missing miles
          first: true
          says: ["I think you owe me miles from past flights. Please check every posting."]
          test_says: ["My mileage statement seems short. Could you audit it from the start?"]
        card:
          policy: card-miles
          record: card
          topic: the card miles
          first: true
          says: ["The miles for my Corvane card haven't been posted for months. The app estimates {card.miles_estimated}; please post what I've earned.", "Nothing from my Corvane card has reached my miles. Your estimate is {card.miles_estimated}. Could you work it out and post them?"]
          quoted: {earned: card.miles_estimated}
        shuttle:
          policy: best-price
          record: customer
          topic: the best-price promise
          says: ["I'd like to claim on the best-price promise for my shuttle tickets. The website shows {saving_shown.amount}.", "Please settle the best-price promise on my shuttle tickets; your site makes it {saving_shown.amount}."]
          with: {tickets: covered_tickets()}
          quoted: {saving: saving_shown.amount}

  yearly-review:
    about: Three accounts to settle, and an upgrade that they pay for in miles or else in credit.
    expert: true
    draw:
      include: [bag_history, trip, card_spending, shuttle_history]
      party: [4, 5, 6]
      customer.miles: "max(between(200, 900), party * (inbound.km > long_km ? upgrade_long : upgrade_short) - between(14000, 30000))"
    detail: {ask: booking_reference, value: booking.id}
    knows: {booking_reference: "The reference is {booking.id}."}
    wordings:
      - {subject: A few things, text: "Can you upgrade our flight home from {city(away)}[[ on {booking.id}|]] with miles?"}
    test_wordings:
      - {subject: Account review, text: "For the way back from {city(away)}[[ ({booking.id})|]] I'd like business class, paid for in miles."}
    desk:
      policy: miles-upgrades
      record: booking
      topic: the upgrade
      with: {leg: last_leg}
      fallback: paid
      requests:
        bags:
          policy: bag-charges
          record: customer
          topic: the bag charges
          first: true
          says: ["My accountant thinks that my bag fees are too high. Please check each one."]
          claims: [{says: "None of my suitcases has ever been over {bag_kg} kg.", instead: {kg: "min(bag.kg, bag_kg)"}}]
        paid:
          policy: paid-upgrades
          record: booking
          topic: the paid upgrade
          says: ["In that case I'll buy the upgrade with money."]
          with: {leg: last_leg}
        card:
          policy: card-miles
          record: card
          topic: the card miles
          first: true
          says: ["The miles for my Corvane card haven't been posted for months. The app estimates {card.miles_estimated}; please post what I've earned.", "Nothing from my Corvane card has reached my miles. Your estimate is {card.miles_estimated}. Could you work it out and post them?"]
          quoted: {earned: card.miles_estimated}
        shuttle:
          policy: best-price
          record: customer
          topic: the best-price promise
          first: true
          says: ["I'd like to claim on the best-price promise for my shuttle tickets. The website shows {saving_shown.amount}.", "Please settle the best-price promise on my shuttle tickets; your site makes it {saving_shown.amount}."]
          with: {tickets: covered_tickets()}
          quoted: {saving: saving_shown.amount}
