scenarios:
  cheapest-change-and-bag-bill:
    about: What the customer is owed pays for the cheapest suitable change, unless that costs more than their limit. Then they cancel.
    expert: true
    draw:
      include: [bag_history, trip, schedule, shuttle_history, voucher_drawer]
      party: [2, 3, 4]
      booking: {fare: [standard, standard, flex]}
      budget: euros(10 * between(4, 11) * party)
    detail: {ask: booking_reference, value: booking.id}
    knows: {booking_reference: "It's {booking.id}."}
    wordings:
      - {subject: Flight change and bag fees, text: "We can't make our flight to {city(away)}[[ on {booking.id}|]]. Please move us to the suitable flight from {first_day} to {last_day} that is cheapest to change to."}
    test_wordings:
      - {subject: Departure clash, text: "Our outward flight to {city(away)}[[ ({booking.id})|]] clashes with a funeral. Between {first_day} and {last_day}, find what works for us and costs me the least, and put us on it."}
    desk:
      policy: changes
      record: booking
      topic: the flight change
      with: {leg: first_leg}
      choose:
        each: flight in filter(flights, bookable(#, outbound, heads(booking)) and date(.departs) >= first_day and date(.departs) <= last_day)
        lowest: fee_to_move(leg, flight) + fare_to_move(leg, flight)
        needs:
          morning: {holds: time(flight.departs) >= leave_from, says: "We can't leave before {leave_from}.", ask: travel_needs}
          evening: {holds: time(flight.arrives) <= land_by, says: "We have to land by {land_by}.", ask: travel_needs}
          aircraft: {holds: "flight.aircraft == 'jet'", says: "Our dog's crate won't go on a turboprop.", ask: travel_needs}
      limit: {what: the cost of the change, value: cost, at_most: budget, role: [cost, price, total], says: "If the change costs more than {budget} in all, don't make it."}
      fallback: cancel
      requests:
        bags:
          policy: bag-charges
          record: customer
          topic: the bag charges
          first: true
          says: ["I believe I've been overcharged for bags for months. Please check all of them."]
          test_says: ["The luggage fees on my account look too high. Would you go through every bag?"]
        cancel:
          policy: cancellations
          record: booking
          topic: the cancellation
          says: ["In that case cancel the whole booking and refund me."]
          with: {ill: "false"}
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

  bag-bill-and-extra-bags:
    about: The customer misremembers their bags' weights, and the website misprices the extra bags that the refund is to pay for.
    expert: true
    draw:
      include: [bag_history, trip, shuttle_history, card_spending]
      leaves: today + max(1, near(late_bag_days))
      wanted: between(3, 4)
      quote: {from: quotes, booking: booking, item: extra bags, amount: extra_bag_fee * wanted}
      budget: round_up(quote.amount + euros(between(0, 45)), euros(5))
    detail: {ask: member_number, value: customer.id}
    knows: {booking_reference: "It's {booking.id}."}
    wordings:
      - {subject: Bag fees, text: "My bag fees look wrong[[ on account {customer.id}|]]. Please check every one."}
    test_wordings:
      - {subject: Luggage bill, text: "I ship a lot of samples, and [[member {customer.id} has|I have]] paid far too much for them. Please review the whole history of my bags."}
    desk:
      policy: bag-charges
      record: customer
      topic: the bag charges
      claims: [{says: "I weigh every case at home, and none has been over {bag_kg} kg.", instead: {kg: "min(bag.kg, bag_kg)"}}]
      requests:
        more:
          policy: extra-bags
          record: booking
          topic: the extra bags
          says: ["I need {wanted} extra bags on my flight to {city(away)} on {leaves}. Your website priced them at {quote.amount}."]
          with: {leg: first_leg}
          quoted: {cost: quote.amount}
          limit: {what: the cost of the bags, value: cost, at_most: budget, role: [cost, price, total], says: "If the extra bags cost more than {budget} in all, forget them."}
        shuttle:
          policy: best-price
          record: customer
          topic: the best-price promise
          first: true
          says: ["I'd like to claim on the best-price promise for my shuttle tickets. The website shows {saving_shown.amount}.", "Please settle the best-price promise on my shuttle tickets; your site makes it {saving_shown.amount}."]
          with: {tickets: covered_tickets()}
          quoted: {saving: saving_shown.amount}
        card:
          policy: card-miles
          record: card
          topic: the card miles
          says: ["The miles for my Corvane card haven't been posted for months. The app estimates {card.miles_estimated}; please post what I've earned.", "Nothing from my Corvane card has reached my miles. Your estimate is {card.miles_estimated}. Could you work it out and post them?"]
          quoted: {earned: card.miles_estimated}
