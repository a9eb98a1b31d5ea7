figures:
  bank_least_minutes: [15, 20, 25]
  bank_step_minutes: [140, 160, 180]
  bank_reward: euros(between(7, 12) * 5)
  delay_claim_days: [110, 120, 130]
  meal_allowance: euros(between(32, 44))
  taxi_allowance: euros(between(30, 42))
  hotel_allowance: euros(between(60, 85))

formulas:
  # The minutes that a journey adds to the bank.
  banked(late, cause, fare, tier): >-
    not our_fault(cause) or fare == 'award' or tier == 'basic' or late < minutes(bank_least_minutes) or late >= minutes(delay_minutes) ? minutes(0) :
    fare == 'flex' ? late * 2 : late
  delay_due(km, late, cause, bank, added): >-
    (our_fault(cause) ? compensation_for(km, late) : euros(0)) + bank_reward * ((bank + added) / minutes(bank_step_minutes) - bank / minutes(bank_step_minutes))

policy:
  past-delays:
    title: Checking what past delays were paid
    see: [delay-scale]
    notes:
      journey-delay: Each past journey is one passenger's. It is due what its delay is worth, on any fare, if we answer for the cause.
      delay-bank: >-
        Shorter delays go into the member's delay bank, which is empty before the first journey listed. A journey adds its minutes of delay if they are {bank_least_minutes} or more
        and too few to be worth compensation, we answer for the cause, the member was silver or gold on the day it was due, and it was not an award. A flex fare adds its minutes twice.
      delay-reward: Each time that the bank's total reaches or passes another multiple of {bank_step_minutes} minutes, the journey that took it there is due {bank_reward}. The bank is never emptied.
    audit:
      each: journey in sorted(journeys, .due)
      running:
        bank: {start: minutes(0), next: bank + added}
      let:
        late: journey.landed - journey.due
        cause: journey.cause
        tier: tier_on(date(journey.due))
        added: banked(late, cause, journey.fare, tier)
        short: delay_due(journey.km, late, cause, bank, added) - journey.paid
      rules:
        journey-short:
          says: Where a journey was paid less than it is due, pay the difference. One that was paid too much is left alone, and set against nothing.
          when: short > euros(0)
          then:
            grant: [top_up_journey: {journey_id: journey, amount: short}]
        journey-old:
          says: A journey that was due more than {delay_claim_days} days ago is left alone, though its minutes stay in the bank.
          when: today - date(journey.due) > delay_claim_days
          requires: [journey-short]
          overrides: [journey-short]
          then: {leave: true}
    rules:
      delays-mended:
        says: When a member questions what they were paid for past delays, check every journey and correct each one that calls for it.
        then:
          mend: true
          tell: [{what: the total paid for past delays, value: mended_total, role: [total, owed, altogether]}]
      delays-right:
        says: If no journey calls for it, refuse the request.
        when: count(mended) == 0
        overrides: [delays-mended]
        then: {decline: nothing_owed}

  expenses:
    title: Checking the expenses of a stranded party
    notes:
      expense-window: >-
        We cover a receipt dated from the moment the cancelled flight should have left to the moment its replacement left, both included.
        Shopping and alcohol are never covered. A receipt with the same vendor and number as an earlier one is a copy, and is not covered either.
      expense-meals: >-
        Meals are covered up to {meal_allowance} an adult and half of that a child for each calendar day, pooled for the party.
        Receipts use up the day's allowance in order of time, and one that passes it gets what is left.
      expense-others: A taxi is covered up to {taxi_allowance} a receipt. A hotel is covered up to {hotel_allowance} a passenger for each receipt.
    let:
      daily: "sum(stranded.passengers, .type == 'child' ? meal_allowance / 2 : meal_allowance)"
    audit:
      each: receipt in sorted(receipts, .time)
      running:
        day_before: {start: today, next: day}
        eaten_before: {start: euros(0), next: "eaten + (receipt.kind == 'meal' ? due : euros(0))"}
        numbers: {start: "['']", next: "concat(numbers, [number])"}
      let:
        day: date(receipt.time)
        eaten: "day == day_before ? eaten_before : euros(0)"
        number: receipt.vendor + receipt.number
        in_time: receipt.time >= grounded.departs and receipt.time <= replacement.departs
        allowed: match(receipt.kind, 'meal', daily - eaten, 'taxi', taxi_allowance, 'hotel', hotel_allowance * heads(stranded), euros(0))
        covered: "in_time ? min(allowed, receipt.total - receipt.of_which_alcohol) : euros(0)"
        due: "number in numbers ? euros(0) : covered"
      rules:
        receipt-short:
          says: Where less was paid on a receipt than is covered, pay the difference. One that was paid too much is left alone, is set against nothing, and uses up only what is covered of it.
          when: covered > receipt.paid
          then:
            grant: [top_up_receipt: {receipt_id: receipt, amount: covered - receipt.paid}]
        receipt-copy:
          says: Nothing is paid on a copy, and it uses up no allowance.
          when: number in numbers
          requires: [receipt-short]
          overrides: [receipt-short]
          then: {leave: true}
    rules:
      expenses-mended:
        says: When a member questions what their receipts were paid, check every receipt and correct each one that calls for it.
        then:
          mend: true
          tell: [{what: the total paid on receipts, value: mended_total, role: [total, owed, altogether]}]
      expenses-right:
        says: If no receipt calls for it, refuse the request.
        when: count(mended) == 0
        overrides: [expenses-mended]
        then: {decline: nothing_owed}

draws:
  # A frequent flyer's journeys. The system now and then banks the wrong minutes, so later rewards land on the wrong journeys.
  delay_history:
    include: tiers
    delay_days: between(140, 165)
    delay_faults: 12
    travelled:
      from: journeys
      count: delay_days / 2
      let on: "previous == nil ? today - delay_days : date(previous.due) + between(1, 4)"
      let homeward: previous != nil and previous.route == 'VIE-' + previous.abroad
      let there: "homeward ? previous.abroad : airport()"
      let late: "minutes(chance(30) ? between(-12, 9) : chance(90) ? between(10, 75) : between(delay_minutes - 25, full_delay_minutes + 30))"
      let before: "previous == nil ? minutes(0) : previous.bank"
      keep: on < today - 1
      abroad: there
      route: "homeward ? there + '-VIE' : 'VIE-' + there"
      km: distance('VIE', there)
      due: at(on, daytime(8, 22))
      landed: due + late
      cause: >-
        late < minutes(10) ? 'none' : pick('technical', 'technical', 'crew shortage', 'crew strike', 'late inbound aircraft',
        'late inbound aircraft', 'weather', 'air traffic control', 'airport strike')
      bank: "before + (chance(delay_faults / 2) ? minutes(0) : banked(late, cause, fare, tier_on(on)))"
      paid: "let owed = delay_due(km, late, cause, before, bank - before); chance(2 * delay_faults) ? pick(euros(0), owed / 2) : owed"

  # A family whose flight home was cancelled for days, and the receipts that they sent in.
  stranding:
    stuck_in: airport()
    nights: between(5, 6)
    expense_faults: 14
    stranded_on: today - between(25, 60)
    head_of_party: {from: passengers, name: customer.name, type: adult}
    family: {from: passengers, count: "between(3, 5)"}
    grounded:
      from: flights
      origin: stuck_in
      destination: VIE
      departs: at(stranded_on, daytime(11, 16))
      status: "'cancelled'"
      delay: minutes(0)
      cause: pick('crew strike', 'airport strike')
    replacement: {from: flights, origin: stuck_in, destination: VIE, departs: "at(stranded_on + nights, daytime(11, 16))"}
    stranded: {from: bookings, booked: "stranded_on - between(20, 90)", passengers: "concat([head_of_party], family)"}
    lost_leg: {from: legs, booking: stranded, flight: grounded, adult_price: "fare_on(grounded, stranded.fare)", status: "'cancelled by airline'"}
    home_leg: {from: legs, booking: stranded, flight: replacement, status: "'flown'"}
    stranded_payment: {from: payments, booking: stranded, date: stranded.booked, method: card, amount: "party_price(stranded, lost_leg.adult_price)"}
    allowance: "sum(stranded.passengers, .type == 'child' ? meal_allowance / 2 : meal_allowance)"
    sent_in:
      from: receipts
      count: 14 * (nights + 1)
      let later: "previous == nil ? grounded.departs - minutes(between(20, 200)) : previous.time + minutes(between(25, 125))"
      let moment: "time(later) > time('22:30') or time(later) < time('07:00') ? at(date(later - hours(7)) + 1, daytime(7, 8)) : later"
      let new_day: previous == nil or date(previous.time) != date(moment)
      let meals: filter(receipts, .kind == 'meal')
      let copied: "not new_day and chance(8) and count(meals) > 0 ? pick(meals) : nil"
      let sort: "copied != nil ? 'meal' : new_day and previous != nil ? 'hotel' : pick('meal', 'meal', 'meal', 'meal', 'meal', 'taxi', 'shop')"
      let eaten: "new_day ? euros(0) : previous.meals_today"
      let sum_paid: "copied != nil ? copied.total : match(sort, 'hotel', percent(hotel_allowance * heads(stranded), between(85, 115)), 'taxi', money(18, 52), 'meal', share(allowance, between(60, 290), 1000), money(6, 45))"
      let drink: "copied != nil ? copied.of_which_alcohol : sort == 'meal' and chance(25) ? percent(sum_paid, between(12, 35)) : euros(0)"
      let due: >-
        copied != nil or moment < grounded.departs or moment > replacement.departs ? euros(0) :
        min(sum_paid - drink, match(sort, 'meal', allowance - eaten, 'taxi', taxi_allowance, 'hotel', hotel_allowance * heads(stranded), euros(0)))
      keep: moment < replacement.departs + hours(3)
      time: moment
      kind: sort
      vendor: >-
        copied != nil ? copied.vendor : match(sort, 'hotel', 'Hotel Meridiana', 'taxi', pick('City Cabs', 'Radio Taxi'),
        'shop', pick('Kiosk 24', 'Corner Pharmacy'), pick('Cafe Aurora', 'Bistro Nord', 'Panorama Grill', 'Daily Bakery', 'Noodle Bar'))
      number: "copied != nil ? copied.number : code('', 4)"
      total: sum_paid
      of_which_alcohol: drink
      meals_today: "eaten + (sort == 'meal' ? due : euros(0))"
      paid: "chance(expense_faults) ? pick(euros(0), max(euros(0), due - drink), round_down(due, euros(5)), max(euros(0), due - money(1, 4)), sum_paid) : due"
