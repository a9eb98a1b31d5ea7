figures:
  extra_bag_fee: euros(between(26, 38))
  late_bag_days: [3, 5, 7]
  late_bag_percent: [20, 25, 40]
  most_extra_bags: [4, 5]
  seat_fee: money(8, 16)
  upgrade_short: [4000, 4500, 5500]
  upgrade_long: [7000, 8000, 9500]
  upgrade_per_100km: money(6, 11)
  award_per_km: [6, 7, 8]
  award_rush_percent: [20, 30, 40]
  award_scarce_seats: [3, 5]
  award_scarce_miles: [900, 1200, 1500]
  bag_drop_minutes: [40, 45, 50]
  long_drop_minutes: [10, 15, 20]
  voucher_grace_days: [14, 21, 30]
  voucher_months: [3, 4, 6]
  report_days: [5, 7, 10]
  wear_percent: [8, 10, 12]
  damage_limit: euros(between(20, 28) * 10)
  voucher_uplift: [20, 25, 30]

formulas:
  award_miles(f): >-
    percent(f.km * award_per_km + (f.fare / euros(1)) * 10, in_rush(f) ? 100 + award_rush_percent : 100) + (f.seats <= award_scarce_seats ? award_scarce_miles : 0)

policy:
  extra-bags:
    title: Adding bags to a flight
    see: [prices]
    let:
      each_bag: "leg.flight.km > long_km ? percent(extra_bag_fee, 150) : extra_bag_fee"
      paid_for: "customer.tier == 'gold' and leg.extra_bags == 0 ? wanted - 1 : wanted"
      cost: "percent(each_bag * paid_for, date(leg.flight.departs) - today < late_bag_days ? 100 + late_bag_percent : 100)"
      on_card: card_part(cost)
    rules:
      bags-added:
        says: >-
          An extra bag costs {extra_bag_fee}, or half as much again on a long flight. A gold member's first extra bag on a leg is free.
          If the flight leaves in fewer than {late_bag_days} days, the total is {late_bag_percent}% higher.
        then:
          grant:
            - add_bags: {leg_id: leg, bags: wanted, cost: cost}
          tell: [{what: the amount on the card, value: on_card, if: on_card > euros(0), role: [card]}]
      bags-too-many:
        says: A leg may have at most {most_extra_bags} extra bags in all. A request that would pass that is refused whole.
        when: leg.extra_bags + wanted > most_extra_bags
        overrides: [bags-added]
        then: {decline: limit_reached}

  seats:
    title: Reserving seats together
    see: [prices]
    let:
      adults: count(leg.booking.passengers, .type == 'adult')
      payers: "adults < heads(leg.booking) ? adults - 1 : adults"
      cost: "leg.booking.fare == 'flex' or customer.tier != 'basic' ? euros(0) : payers * seat_fee"
      on_card: card_part(cost)
    rules:
      seats-reserved:
        says: >-
          Seats are reserved for the whole party at {seat_fee} a passenger. Children sit free, and so does one adult if there is a child.
          On a flex fare, or for a silver or gold member, all sit free.
        then:
          grant:
            - reserve_seats: {leg_id: leg, passenger_ids: leg.booking.passengers, cost: cost}
          tell: [{what: the amount on the card, value: on_card, if: on_card > euros(0), role: [card]}]
      seats-closed:
        says: Reservations close at the end of the second day before the flight, so none is taken on the day before or on the day.
        when: date(leg.flight.departs) - today < 2
        overrides: [seats-reserved]
        then: {decline: too_late}

  miles-upgrades:
    title: Upgrading with miles
    see: [prices]
    let:
      needed: "heads(leg.booking) * (leg.flight.km > long_km ? upgrade_long : upgrade_short)"
    rules:
      upgrade-miles:
        says: The whole party moves to business on one leg for {upgrade_short} miles a passenger, or {upgrade_long} on a long flight.
        then:
          grant:
            - upgrade_with_miles: {leg_id: leg, miles: needed}
          tell: [{what: the miles used, value: needed, unit: miles, role: [miles, used, cost, deducted, upgrade]}]
      upgrade-short:
        says: The member must have all of those miles at the time.
        when: customer.miles < needed
        overrides: [upgrade-miles]
        then:
          decline: not_enough_miles
          tell: [{what: the miles needed, value: needed, unit: miles, role: [need, cost, take, require]}]
      upgrade-light:
        says: A light fare cannot be upgraded with miles, whatever the balance.
        when: leg.booking.fare == 'light'
        overrides: [upgrade-miles, upgrade-short]
        then:
          decline: fare_restriction
          because: {says: a light fare cannot be upgraded with miles, words: [light]}

  paid-upgrades:
    title: Upgrading for money
    see: [prices]
    let:
      cost: party_price(leg.booking, upgrade_per_100km * (round_up(leg.flight.km, 100) / 100))
      on_card: card_part(cost)
    rules:
      upgrade-paid:
        says: On any fare, the whole party can move to business on one leg for a fare difference of {upgrade_per_100km} an adult for each 100 km or part of 100 km.
        then:
          grant:
            - upgrade_for_money: {leg_id: leg, cost: cost}
          tell: [{what: the amount on the card, value: on_card, if: on_card > euros(0), role: [card]}]

  awards:
    title: Booking a flight with miles
    let:
      needed: award_miles(flight)
    rules:
      award-booked:
        says: >-
          A seat costs {award_per_km} miles a km, plus 10 miles for each euro of the flight's standard fare. That sum is {award_rush_percent}% higher, to the nearest mile,
          if the flight leaves from 07:00 to 09:59 or from 16:00 to 17:59. Then {award_scarce_miles} miles are added if it has {award_scarce_seats} free seats or fewer. It must have one.
        then:
          grant:
            - book_award: {customer_id: customer, flight_id: flight, miles: needed}
          tell: [{what: the miles used, value: needed, unit: miles, role: [miles, used, cost, deducted, booked]}]
      award-short:
        says: The member must have all of the miles for the seat at the time.
        when: customer.miles < needed
        overrides: [award-booked]
        then:
          decline: not_enough_miles
          tell: [{what: the miles needed, value: needed, unit: miles, role: [need, cost, take, require, cheapest]}]

  bag-drop:
    title: When bag drop closes
    see: [prices]
    rules:
      drop-time:
        says: Bag drop closes {bag_drop_minutes} minutes before a flight leaves, and {long_drop_minutes} minutes earlier still for a long flight.
        then:
          answer: true
          tell:
            - what: the time when bag drop closes
              value: "time(leg.flight.departs) - minutes(bag_drop_minutes + (leg.flight.km > long_km ? long_drop_minutes : 0))"
              role: [close, bag drop, latest, by, until, deadline]

  voucher-extensions:
    title: Extending a voucher
    let:
      last_chance: voucher.expires + voucher_grace_days
      new_day: add_months(voucher.expires, voucher_months)
    rules:
      voucher-extended:
        says: A voucher is extended by {voucher_months} calendar months from its last day, to the same day of the month, or to the month's end if it lacks that day.
        then:
          grant:
            - extend_voucher: {voucher_id: voucher, expires: new_day}
          tell: [{what: the new last day, value: new_day, role: [valid, until, expire, extended, last day]}]
      voucher-once:
        says: A voucher is extended only once, and a goodwill voucher never.
        when: voucher.extended or voucher.source == 'goodwill'
        overrides: [voucher-extended, voucher-lapsed]
        then: {decline: limit_reached}
      voucher-lapsed:
        says: The last day to ask is {voucher_grace_days} days after the voucher's last day.
        when: today > last_chance
        overrides: [voucher-extended]
        then:
          decline: too_late
          tell: [{what: the last day to ask, value: last_chance, role: [last day, deadline, until, ask]}]

  damage:
    title: A damaged bag
    let:
      worth: percent(report.price, 100 - wear_percent * years(report.bought, report.landed))
      last_chance: report.landed + report_days
    rules:
      damage-settled:
        says: >-
          An item is worth its price less {wear_percent}% of the price for each whole year between its purchase and the landing.
          Either pay that, or issue a voucher for {voucher_uplift}% more. Both are right.
        then:
          either:
            - grant: [pay_for_damage: {report_id: report, amount: worth}]
              tell: [{what: the amount paid, value: worth, role: [pay, amount, worth, settle]}]
            - grant: [issue_voucher: {report_id: report, amount: "percent(worth, 100 + voucher_uplift)"}]
              tell: [{what: the voucher's value, value: "percent(worth, 100 + voucher_uplift)", role: [voucher]}]
      damage-costly:
        says: An item that is worth more than {damage_limit} goes to baggage claims.
        when: worth > damage_limit
        overrides: [damage-settled]
        then:
          escalate: {queue: baggage-claims, reason_code: needs_approval}
      damage-late:
        says: Whatever it is worth, the damage must have been reported no later than {report_days} days after the landing.
        when: report.reported > last_chance
        overrides: [damage-settled, damage-costly]
        then:
          decline: too_late
          tell: [{what: the last day to report, value: last_chance, role: [last day, deadline, until, by]}]
