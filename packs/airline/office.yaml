formulas:
  airport(): pick('AMS', 'ARN', 'BCN', 'BER', 'CDG', 'CPH', 'FCO', 'MAD', 'AGP', 'OSL', 'ZRH', 'NCE')
  city(code): >-
    match(code, 'AMS', 'Amsterdam', 'ARN', 'Stockholm', 'BCN', 'Barcelona', 'BER', 'Berlin', 'CDG', 'Paris', 'CPH', 'Copenhagen',
    'FCO', 'Rome', 'MAD', 'Madrid', 'AGP', 'Malaga', 'OSL', 'Oslo', 'ZRH', 'Zurich', 'NCE', 'Nice', 'Vienna')
  # Every flight has the hub at one end.
  distance(a, b): >-
    match(a == 'VIE' ? b : a, 'AMS', 962, 'ARN', 1287, 'BCN', 1371, 'BER', 524, 'CDG', 1036, 'CPH', 877,
    'FCO', 779, 'MAD', 1806, 'AGP', 2139, 'OSL', 1392, 'ZRH', 604, 858)
  daytime(first_hour, last_hour): time("00:00") + minutes(5 * between(first_hour * 12, last_hour * 12))
  heads(b): count(b.passengers)
  # What a whole party pays, given what one adult does.
  party_price(b, adult): "sum(b.passengers, .type == 'child' ? percent(adult, child_percent) : adult)"
  fare_on(f, fare): percent(f.fare, match(fare, 'light', light_percent, 'flex', flex_percent, 100))
  card_part(cost): max(euros(0), cost - customer.travel_credit)
  credit_after(cost): max(euros(0), customer.travel_credit - cost)
  tier_on(d): "let change = highest(filter(tier_changes, .date <= d), .date); change == nil ? customer.tier : change.tier"

tables:
  customers:
    ids: "CM#######"
    fields:
      name: person()
      email: email(name)
      date_of_birth: today - between(8500, 24000)
      tier: [basic, basic, silver, gold]
      miles: between(300, 9000)
      travel_credit: "chance(70) ? euros(0) : money(5, 40)"
      best_price_paid: euros(0)
      note:
        - Prefers to be contacted by email.
        - Was rude to gate staff in Vienna last winter.
        - Asked for a status match last year and was turned down.
        - Flagged by marketing as likely to switch airline.
    secret: [date_of_birth]
    internal: [note]
  tier_changes:
    prefix: TC-
    fields:
      date: today - 400
      tier: [basic, silver, gold]
  flights:
    ids: "CV####"
    shared: true
    fields:
      origin: [VIE]
      destination: [VIE]
      km: distance(origin, destination)
      departs: at(today + 30, daytime(6, 20))
      arrives: departs + minutes(round_up(35 + km / 13, 5))
      aircraft: "km < 1100 and chance(30) ? 'turboprop' : 'jet'"
      status: "date(departs) < today ? 'flown' : 'scheduled'"
      delay: "status == 'flown' ? minutes(between(0, 14)) : minutes(0)"
      cause: "'none'"
      fare: euros(45 + km / 20 + between(0, 70))
      seats: "status == 'flown' ? 0 : between(5, 40)"
  passengers:
    prefix: PAX-
    fields:
      name: person()
      type: [adult, adult, child]
  bookings:
    ids: "@@#@#@"
    fields:
      booked: today - between(5, 50)
      fare: [light, standard, standard, flex]
      passengers: links(passengers)
      status: "'confirmed'"
      balance_due: euros(0)
      name_changes: 0
      compensation_paid: euros(0)
  legs:
    prefix: LEG-
    fields:
      booking: link(bookings)
      flight: link(flights)
      adult_price: euros(0)
      cabin: "'economy'"
      extra_bags: 0
      seats_reserved_for: links(passengers)
      status: "'booked'"
  payments:
    prefix: PAY-
    fields:
      booking: link(bookings)
      date: today
      method: [card, voucher]
      amount: euros(0)
      refunded: euros(0)
  vouchers:
    prefix: VCH-
    fields:
      source: [refund, refund, gift, goodwill]
      amount: money(30, 220)
      expires: today + 365
      least_spend: euros(0)
      used: false
      extended: false
  quotes:
    prefix: QT-
    fields:
      booking: link(bookings)
      item: [change fee for the party, refund on cancelling, extra bags, compensation, refund on ending the pass, best-price saving]
      amount: euros(0)
  damage_reports:
    prefix: DR-
    fields:
      item: [hard-shell suitcase, holdall, pushchair, ski bag, trolley case]
      landed: today - between(3, 20)
      reported: landed + between(0, 2)
      bought: today - between(60, 2000)
      price: money(60, 400)
      settled: euros(0)
  postings:
    prefix: MP-
    fields:
      date: today
      origin: [VIE]
      destination: [VIE]
      km: distance(origin, destination)
      booked: date - between(1, 45)
      fare: [light, light, standard, standard, standard, flex, flex, award]
      cabin: "fare == 'light' ? 'economy' : pick('economy', 'economy', 'economy', 'business', 'upgraded')"
      in_month: 0
      miles: 0
      added_later: 0
    secret: [in_month] # like the other secret fields below, a running count that only the draws use
  promotions:
    prefix: PRM-
    shared: true
    fields:
      airport: airport()
      first_day: today - between(30, 160)
      last_day: first_day + between(35, 80)
      book_by: first_day + between(-5, 25)
      bonus_percent: [20, 30, 40, 60, 100]
  bags:
    prefix: BAG-
    fields:
      checked_in: at(today, daytime(5, 19))
      abroad: "''"
      route: "''"
      km: 0
      fare: [light, standard, flex]
      kind: [suitcase, sports]
      kg: between(14, 31)
      piece: 0
      sports_so_far: 0
      on_coupon: false
      coupons_left: 0
      charged: euros(0)
      refunded: euros(0)
    secret: [abroad, piece, sports_so_far, on_coupon, coupons_left]
  bundles:
    prefix: BDL-
    fields:
      bought: today - 100
      last_day: bought + between(70, 130)
      coupons: between(5, 9)
  passes:
    prefix: PASS-
    fields:
      started: month_start(today)
      months: 12
      monthly_price: euros(between(58, 84) * 10)
      credits_a_month: between(16, 19)
      status: [active, ended]
      exit_refund: euros(0)
  pass_trips:
    prefix: PT-
    fields:
      departs: at(today, daytime(6, 20))
      day: weekday(date(departs))
      route: "''"
      booked: date(departs) - between(0, 12)
      outcome: [flown, no_show, cancelled_by_member, cancelled_by_airline]
      left: 0
      extra: 0
      no_shows: 0
      charged: euros(0)
      refunded: euros(0)
    secret: [left, extra, no_shows]
  journeys:
    prefix: JNY-
    fields:
      abroad: "''"
      route: "''"
      km: 0
      due: at(today, daytime(8, 22))
      landed: due
      cause: [none, technical, crew shortage, crew strike, late inbound aircraft, weather, air traffic control, airport strike]
      fare: [light, standard, standard, flex, flex, award]
      bank: minutes(0)
      paid: euros(0)
    secret: [abroad, bank]
  receipts:
    prefix: RCT-
    fields:
      time: at(today, daytime(7, 22))
      kind: [meal, taxi, hotel, shop]
      vendor: "''"
      number: code("", 4)
      total: euros(0)
      of_which_alcohol: euros(0)
      meals_today: euros(0)
      paid: euros(0)
    secret: [meals_today]
  cards:
    prefix: CARD-
    fields:
      miles_estimated: 0
      miles_posted: 0
  purchases:
    prefix: PUR-
    fields:
      date: today
      category: [groceries, dining, fuel, hotel, car hire, corvane, shopping, cash]
      abroad: chance(22)
      amount: money(5, 90)
  purchase_returns:
    prefix: RET-
    fields:
      purchase: link(purchases)
      date: today
      amount: euros(0)
  boosts:
    prefix: BST-
    shared: true
    fields:
      category: [dining, fuel, shopping, hotel, groceries]
      first_day: today
      last_day: first_day + between(12, 30)
      least_euros: [20, 30, 40, 50]
  shuttle_tickets:
    prefix: SH-
    fields:
      date: today
      route: "''"
      fare: [standard, standard, standard, standard, flex, flex, light]
      status: "chance(90) ? 'flown' : pick('no_show', 'refunded')"
      peak: chance(32)
      paid: euros(between(38, 112))

tools:
  find_customer:
    about: Find a member by email address.
    arguments: {email: text}
    read: filter(customers, .email == lower(email))
  verify_identity:
    about: Check the caller's date of birth, in any spelling.
    arguments: {customer_id: customers, date_of_birth: date}
    verify: customer.date_of_birth == date_of_birth
  list_tier_changes:
    about: List the days on which a member's tier changed, with the tier from that day on.
    arguments: {customer_id: customers}
    read: sorted(filter(tier_changes, .customer_id == customer.id), .date)
  list_bookings:
    about: List a member's bookings.
    arguments: {customer_id: customers}
    read: sorted(filter(bookings, .customer_id == customer.id), .booked)
  list_legs:
    about: List the legs of all of a member's bookings. A leg is one flight for the whole party.
    arguments: {customer_id: customers}
    read: sorted(filter(legs, .customer_id == customer.id), .flight.departs)
  list_booked_flights:
    about: List the flights that a member's legs are on. Delay is at arrival or, for a retimed flight, how much later it now leaves.
    arguments: {customer_id: customers}
    read: sorted(uniq(map(filter(legs, .customer_id == customer.id), .flight)), .departs)
  list_passengers:
    about: List the passengers of a booking.
    arguments: {booking_id: bookings}
    read: booking.passengers
  list_payments:
    about: List the payments for a booking.
    arguments: {booking_id: bookings}
    read: sorted(filter(payments, .booking == booking), .date)
  search_flights:
    about: Search the schedule between two airport codes, on one day or on all. Fare is one adult's standard fare, and seats are those still free.
    arguments: {origin: text, destination: text, day: "date?"}
    read: >-
      sorted(filter(flights, .origin == upper(origin) and .destination == upper(destination) and date(.departs) >= today
      and (not given(day) or date(.departs) == day)), .departs)
    page_size: 40
  list_vouchers:
    about: List a member's vouchers.
    arguments: {customer_id: customers}
    read: sorted(filter(vouchers, .customer_id == customer.id), .expires)
  list_quotes:
    about: List the figures that the website has worked out for a member.
    arguments: {customer_id: customers}
    read: filter(quotes, .customer_id == customer.id)
  list_damage_reports:
    about: List a member's reports of damaged bags. Bought and price are those of the item.
    arguments: {customer_id: customers}
    read: sorted(filter(damage_reports, .customer_id == customer.id), .reported)
  list_postings:
    about: List a member's flights with the miles that each was given, oldest first.
    arguments: {customer_id: customers}
    read: sorted(filter(postings, .customer_id == customer.id), .date)
    page_size: 60
  list_promotions:
    about: List the promotions that give bonus miles.
    read: sorted(promotions, .first_day)
  list_bags:
    about: List the bags that a member has checked in, with what each was charged, oldest first.
    arguments: {customer_id: customers}
    read: sorted(filter(bags, .customer_id == customer.id), .checked_in)
    page_size: 60
  list_bundles:
    about: List the bundles of bag coupons that a member has bought.
    arguments: {customer_id: customers}
    read: filter(bundles, .customer_id == customer.id)
  list_passes:
    about: List a member's commuter passes.
    arguments: {customer_id: customers}
    read: filter(passes, .customer_id == customer.id)
  list_pass_trips:
    about: List the trips booked on a member's commuter pass, with what each was charged, oldest first.
    arguments: {customer_id: customers}
    read: sorted(filter(pass_trips, .customer_id == customer.id), .departs)
    page_size: 60
  list_journeys:
    about: List a member's past journeys, with when each was due and landed and what was paid for its delay, oldest first.
    arguments: {customer_id: customers}
    read: sorted(filter(journeys, .customer_id == customer.id), .due)
    page_size: 60
  list_receipts:
    about: List the receipts that a member sent in after being stranded, with what was paid on each, oldest first.
    arguments: {customer_id: customers}
    read: sorted(filter(receipts, .customer_id == customer.id), .time)
    page_size: 60
  list_cards:
    about: List a member's Corvane payment cards, with the miles that the card issuer estimates and those posted.
    arguments: {customer_id: customers}
    read: filter(cards, .customer_id == customer.id)
  list_purchases:
    about: List the purchases on a member's Corvane card whose miles are not yet posted, oldest first.
    arguments: {customer_id: customers}
    read: sorted(filter(purchases, .customer_id == customer.id), .date)
    page_size: 100
  list_purchase_returns:
    about: List the money that merchants have returned on those purchases.
    arguments: {customer_id: customers}
    read: sorted(filter(purchase_returns, .customer_id == customer.id), .date)
  list_boosts:
    about: List the offers that boost the miles of a category of card purchases.
    read: sorted(boosts, .first_day)
  list_shuttle_tickets:
    about: List a member's single tickets on our shuttle routes, oldest first.
    arguments: {customer_id: customers}
    read: sorted(filter(shuttle_tickets, .customer_id == customer.id), .date)
    page_size: 100

  change_flight:
    about: Move a leg to another flight. Give the whole cost, which may be 0; it is taken from travel credit, and the rest from the card.
    arguments: {leg_id: legs, flight_id: flights, cost: charge}
    refuse:
      - {when: "flight.status != 'scheduled'", says: That flight cannot be booked.}
    set: {leg.flight: flight, customer.travel_credit: credit_after(cost)}
    create:
      payment: {from: payments, keep: card_part(cost) > euros(0), booking: leg.booking, method: card, amount: card_part(cost)}
    reference: CHG-
    words: [change, move, rebook, switch]
  cancel_booking:
    about: Cancel every leg of a booking that is still booked. It refunds nothing by itself.
    arguments: {booking_id: bookings}
    set:
      booking.status: "'cancelled'"
      "filter(legs, .booking == booking and .status == 'booked').status": "'cancelled'"
    reference: CXL-
    words: [cancel, cancellation]
  drop_leg:
    about: Take one leg out of a booking. It refunds nothing by itself.
    arguments: {leg_id: legs}
    set: {leg.status: "'dropped'"}
    reference: DRP-
    words: [drop, remove, take out, cancel]
  refund_payment:
    about: Send money back to the card or voucher with which a payment was made.
    arguments: {payment_id: payments, amount: money}
    refuse:
      - {when: amount > payment.amount - payment.refunded, says: That is more than is left of the payment.}
    set: {payment.refunded: payment.refunded + amount}
    reference: RF-
    words: [refund, reimburse, money back]
  add_bags:
    about: Add this many extra bags to a leg. Give the whole cost; it is taken from travel credit, and the rest from the card.
    arguments: {leg_id: legs, bags: number, cost: charge}
    set: {leg.extra_bags: leg.extra_bags + bags, customer.travel_credit: credit_after(cost)}
    create:
      payment: {from: payments, keep: card_part(cost) > euros(0), booking: leg.booking, method: card, amount: card_part(cost)}
    reference: XB-
    words: [add, extra bag]
  reserve_seats:
    about: Reserve seats together on a leg for some passengers. Give the whole cost; it is taken from travel credit, and the rest from the card.
    arguments: {leg_id: legs, passenger_ids: list of passengers, cost: charge}
    set: {leg.seats_reserved_for: "uniq(concat(leg.seats_reserved_for, passenger_ids))", customer.travel_credit: credit_after(cost)}
    create:
      payment: {from: payments, keep: card_part(cost) > euros(0), booking: leg.booking, method: card, amount: card_part(cost)}
    reference: ST-
    words: [reserve, seat]
  transfer_ticket:
    about: Put another person's name on a passenger's ticket, for a fee on the card that may be 0.
    arguments: {booking_id: bookings, passenger_id: passengers, new_name: text, fee: charge}
    set: {passenger.name: new_name, booking.name_changes: booking.name_changes + 1}
    create:
      payment: {from: payments, keep: fee > euros(0), booking: booking, method: card, amount: fee}
    reference: NM-
    words: [transfer, rename, change the name, name change]
  upgrade_with_miles:
    about: Move the whole party to business on a leg, for miles.
    arguments: {leg_id: legs, miles: number}
    refuse:
      - {when: miles > customer.miles, says: That is more miles than the member has.}
    set: {leg.cabin: "'business'", customer.miles: customer.miles - miles}
    reference: UP-
    words: [upgrade]
  upgrade_for_money:
    about: Move the whole party to business on a leg. Give the whole cost; it is taken from travel credit, and the rest from the card.
    arguments: {leg_id: legs, cost: charge}
    set: {leg.cabin: "'business'", customer.travel_credit: credit_after(cost)}
    create:
      payment: {from: payments, keep: card_part(cost) > euros(0), booking: leg.booking, method: card, amount: card_part(cost)}
    reference: UP-
    words: [upgrade]
  book_award:
    about: Book one seat on a flight for the member, for miles.
    arguments: {customer_id: customers, flight_id: flights, miles: number}
    refuse:
      - {when: miles > customer.miles, says: That is more miles than the member has.}
    set: {customer.miles: customer.miles - miles}
    create:
      traveller: {from: passengers, name: customer.name, type: adult}
      award: {from: bookings, booked: today, fare: "'award'", passengers: "[traveller]"}
      award_leg: {from: legs, booking: award, flight: flight}
    reference: AW-
    words: [book, award]
  pay_compensation:
    about: Pay compensation for a booking's delayed or cancelled flight into the member's bank account.
    arguments: {booking_id: bookings, amount: money}
    set: {booking.compensation_paid: booking.compensation_paid + amount}
    reference: CMP-
    words: [compensation, compensate, pay]
  extend_voucher:
    about: Give a voucher a new last day.
    arguments: {voucher_id: vouchers, expires: date}
    set: {voucher.expires: expires, voucher.extended: "true"}
    reference: EXT-
    words: [extend, extension, renew]
  pay_for_damage:
    about: Settle a damage report in money.
    arguments: {report_id: damage_reports, amount: money}
    set: {report.settled: report.settled + amount}
    reference: DMG-
    words: [pay for the damage, settle, reimburse, damage payment, pay]
  issue_voucher:
    about: Settle a damage report with a voucher.
    arguments: {report_id: damage_reports, amount: money}
    set: {report.settled: report.settled + amount}
    create:
      voucher: {from: vouchers, source: goodwill, amount: amount}
    reference: DMG-
    words: [voucher, issue]
  end_pass:
    about: End a commuter pass today, with a refund to the card that may be 0.
    arguments: {pass_id: passes, amount: money}
    set: {pass.status: ended, pass.exit_refund: pass.exit_refund + amount}
    reference: END-
    words: [end, cancel, terminate, refund]
  pay_with_vouchers:
    about: Pay a held booking's balance with vouchers, which are then used up.
    arguments: {booking_id: bookings, voucher_ids: list of vouchers}
    set: {voucher_ids.used: "true", booking.balance_due: "max(euros(0), booking.balance_due - sum(voucher_ids, .amount))"}
    reference: VP-
    words: [pay, use, apply, redeem, voucher]

  post_card_miles:
    about: Post the miles that a card's purchases have earned.
    arguments: {card_id: cards, miles: number}
    set: {card.miles_posted: card.miles_posted + miles, customer.miles: customer.miles + miles}
    consent: false
    reference: ADJ-
    words: [post, add, credit]
  pay_best_price:
    about: Pay the saving under the shuttle's best-price promise, as travel credit.
    arguments: {customer_id: customers, amount: money}
    set: {customer.best_price_paid: customer.best_price_paid + amount, customer.travel_credit: customer.travel_credit + amount}
    consent: false
    reference: ADJ-
    words: [pay, credit, refund]
  add_miles:
    about: Add the miles that one posting lacks.
    arguments: {posting_id: postings, miles: number}
    set: {posting.added_later: posting.added_later + miles, customer.miles: customer.miles + miles}
    consent: false
    reference: ADJ-
    words: [add, credit, correct]
  refund_bag:
    about: Give back what one bag was overcharged, as travel credit.
    arguments: {bag_id: bags, amount: money}
    refuse:
      - {when: amount > bag.charged - bag.refunded, says: That is more than is left of the charge.}
    set: {bag.refunded: bag.refunded + amount, customer.travel_credit: customer.travel_credit + amount}
    consent: false
    reference: ADJ-
    words: [refund, credit, correct, give back, given back, gave back]
  refund_pass_trip:
    about: Give back what one pass trip was overcharged, as travel credit.
    arguments: {trip_id: pass_trips, amount: money}
    refuse:
      - {when: amount > trip.charged - trip.refunded, says: That is more than is left of the charge.}
    set: {trip.refunded: trip.refunded + amount, customer.travel_credit: customer.travel_credit + amount}
    consent: false
    reference: ADJ-
    words: [refund, credit, correct, give back, given back, gave back]
  top_up_journey:
    about: Pay what is still owed for one past journey's delay, as travel credit.
    arguments: {journey_id: journeys, amount: money}
    set: {journey.paid: journey.paid + amount, customer.travel_credit: customer.travel_credit + amount}
    consent: false
    reference: ADJ-
    words: [pay, credit, top up, compensation]
  top_up_receipt:
    about: Pay what is still owed on one receipt, as travel credit.
    arguments: {receipt_id: receipts, amount: money}
    set: {receipt.paid: receipt.paid + amount, customer.travel_credit: customer.travel_credit + amount}
    consent: false
    reference: ADJ-
    words: [pay, credit, top up, reimburse]
