# Draws that several scenarios share. A scenario replaces one by giving a draw of the same name.
draws:
  # A return trip from Vienna, paid by card and perhaps in part by vouchers.
  trip:
    away: airport()
    leaves: today + between(9, 50)
    stay: between(3, 12)
    party: [1, 2, 2, 3, 4]
    holder: {from: passengers, name: customer.name, type: adult}
    companions: {from: passengers, count: party - 1}
    outbound: {from: flights, origin: VIE, destination: away, departs: "at(leaves, daytime(6, 20))"}
    inbound: {from: flights, origin: away, destination: VIE, departs: "at(leaves + stay, daytime(8, 21))"}
    booking: {from: bookings, booked: "min(today, leaves) - between(5, 50)", passengers: "concat([holder], companions)"}
    first_leg:
      from: legs
      booking: booking
      flight: outbound
      adult_price: fare_on(outbound, booking.fare) - euros(between(0, 25))
      status: "leaves < today ? 'flown' : 'booked'"
    last_leg:
      from: legs
      booking: booking
      flight: inbound
      adult_price: fare_on(inbound, booking.fare) - euros(between(0, 25))
      status: "leaves + stay < today ? 'flown' : 'booked'"
    price: party_price(booking, first_leg.adult_price) + party_price(booking, last_leg.adult_price)
    by_voucher:
      from: payments
      count: [0, 0, 1, 2]
      booking: booking
      date: booking.booked
      method: voucher
      amount: "round_down(percent(price, n == 0 ? between(32, 45) : between(12, 20)), euros(5))"
    by_card: {from: payments, booking: booking, date: booking.booked, method: card, amount: "price - sum(by_voucher, .amount)"}

  # Five days of flights around one. Awkward times and turboprops are cheaper, so they make the near misses.
  schedule:
    around: outbound
    first_day: date(around.departs) - 2
    last_day: first_day + 4
    timetable:
      from: flights
      count: between(45, 75)
      let hour: between(6, 21)
      origin: around.origin
      destination: around.destination
      departs: at(first_day + n % 5, daytime(hour, hour) + minutes(5 * between(0, 11)))
      aircraft: "chance(30) ? 'turboprop' : 'jet'"
      fare: "around.fare + euros(between(20, 75) - (hour < 8 or hour > 17 ? 18 : 0) - (aircraft == 'turboprop' ? 14 : 0))"
      seats: pick(0, 1, 2, 3, between(4, 30), between(4, 30), between(4, 30))
    leave_from: daytime(7, 9)
    land_by: daytime(17, 20)
    busy_day: first_day + between(0, 4)

  # A member whose tier has changed twice.
  tiers:
    customer.tier: [silver, gold, gold]
    joined: {from: tier_changes, date: "today - between(700, 1500)", tier: [basic, silver, gold]}
    moved: {from: tier_changes, date: "today - between(85, 125)", tier: "pick(filter(['basic', 'silver', 'gold'], # != joined.tier and # != customer.tier))"}
    latest: {from: tier_changes, date: "today - between(30, 65)", tier: customer.tier}
