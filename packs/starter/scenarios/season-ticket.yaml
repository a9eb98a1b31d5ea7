# A case for desk/expert, which shows what format 2 adds. Delete this file if you do not want one.
# The customer's two requests bear on each other: what the rides were overcharged pays for part of the tour.
figures:
  free_minutes: [20, 30, 45]
  quarter_hour_price: money(1, 3)

formulas:
  ride_price(ride): quarter_hour_price * (round_up(max(minutes(0), ride.length - minutes(free_minutes)), minutes(15)) / minutes(15))

asks:
  tour_needs: [requirements, preferences, what time, suit you]

tables:
  rides:
    ids: "R####@" # ids in the company's own shape: # is a digit and @ a letter
    fields:
      started: at(today, time("08:00"))
      length: minutes(between(8, 110))
      dock_was_full: chance(15)
      charged: dollars(0)
      refunded: dollars(0)
  wallets:
    prefix: WAL-
    fields: {balance: dollars(0)}
  tours:
    prefix: TOUR-
    shared: true
    fields:
      starts: at(today + between(2, 9), time("07:00") + minutes(30 * between(0, 22)))
      terrain: [flat, hilly]
      price: money(25, 70)
  places:
    prefix: PLC-
    fields: {tour: link(tours), amount: dollars(0)} # amount is what went on the card

tools:
  list_rides:
    about: List a customer's season-ticket rides, oldest first.
    arguments: {customer_id: customers}
    read: sorted(filter(rides, .customer_id == customer.id), .started)
    page_size: 30
  get_wallet:
    about: Show a customer's wallet.
    arguments: {customer_id: customers}
    read: filter(wallets, .customer_id == customer.id)
  search_tours:
    about: List the guided tours, on one day or on all.
    arguments: {day: "date?"}
    read: sorted(filter(tours, not given(day) or date(.starts) == day), .starts)
  refund_ride:
    about: Put what a ride was overcharged into a wallet.
    arguments: {ride_id: rides, wallet_id: wallets, amount: money}
    set: {ride.refunded: ride.refunded + amount, wallet.balance: wallet.balance + amount}
    consent: false # it is in the customer's favour
    reference: ADJ-
    words: [correct, put back]
  book_tour:
    about: Book a place on a tour. Its price comes from the wallet first, and then from the card.
    arguments: {wallet_id: wallets, tour_id: tours, price: charge}
    set: {wallet.balance: "max(dollars(0), wallet.balance - price)"}
    create:
      place: {from: places, tour: tour, amount: "max(dollars(0), price - wallet.balance)"}
    reference: BK-
    words: [reserve, book a place, book you]

policy:
  ride-charges:
    title: Checking what rides were charged
    notes: # sentences that define, and decide nothing
      ride-price: The first {free_minutes} minutes of a ride are free. Each quarter of an hour after that, or part of one, costs {quarter_hour_price}.
    audit: # these rules decide every row
      each: ride in rides
      let:
        over: ride.charged - ride.refunded - ride_price(ride)
      rules:
        ride-over:
          says: Where a ride was charged too much, put the difference into the wallet.
          when: over > dollars(0)
          then: {grant: [refund_ride: {ride_id: ride, wallet_id: wallet, amount: over}]}
        ride-moved:
          says: A ride whose dock was full is priced by hand, and is left alone.
          when: ride.dock_was_full
          overrides: [ride-over]
          then: {leave: true}
    rules:
      rides-mended:
        says: When a customer questions their rides, check each one.
        then:
          mend: true
          tell: [{what: the total put back, value: mended_total, role: [total, altogether]}]
  tours:
    title: Booking a guided tour
    let:
      on_card: max(dollars(0), tour.price - wallet.balance)
    rules:
      tour-booked:
        says: A tour is booked at its price. Money that reaches the wallet later cannot be set against it, and customers want the least on their card.
        then:
          grant: [book_tour: {wallet_id: wallet, tour_id: tour, price: tour.price}]
          tell: [{what: the amount on the card, value: on_card, if: on_card > dollars(0), role: [card]}]

scenarios:
  season-ticket:
    about: Overcharged rides pay toward the cheapest tour that suits the customer.
    expert: true # each case is drawn until it calls for three skills
    draw:
      wallet: {from: wallets}
      history: # many rows at once; `previous` is the row before
        from: rides
        count: between(40, 60)
        started: "previous == nil ? at(today - 130, time('08:00')) : at(date(previous.started) + between(1, 2), time('07:00') + minutes(between(0, 720)))"
      history.charged: "ride_price(#) + (chance(12) ? quarter_hour_price : dollars(0))"
      on_offer: {from: tours, count: "between(30, 40)"}
      earliest: time("09:00") + hours(between(0, 4))
      budget: dollars(between(10, 30))
    detail: {ask: email, value: customer.email}
    wordings:
      - {subject: A tour, text: "Please book me on the cheapest guided tour that suits me[[, under {customer.email}|]]."}
    test_wordings:
      - {subject: Day out, text: "I'd like a place on whichever suitable tour costs least[[. I'm {customer.email}|]]."}
    desk:
      policy: tours
      record: wallet
      topic: the tour
      choose: # the customer gives these needs when asked, or when a proposal breaks one
        each: tour in tours
        lowest: tour.price
        needs:
          morning: {holds: time(tour.starts) >= earliest, says: "I can't start before {earliest}.", ask: tour_needs}
          hills: {holds: "tour.terrain == 'flat'", says: My knees can't manage hills., ask: tour_needs}
      limit: {what: the amount on the card, value: on_card, at_most: budget, role: [card], says: "If more than {budget} would go on my card, leave it."}
      requests:
        rides:
          policy: ride-charges
          record: wallet
          topic: the ride charges
          first: true # raised second, but it has to be settled first
          says: [I think that my rides have been overcharged. Could you check them all?]
