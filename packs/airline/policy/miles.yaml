figures:
  light_rate: [30, 40, 45]
  standard_rate: [70, 80, 85]
  flex_rate: [115, 125, 135]
  least_miles: [350, 400, 450]
  business_bonus: [40, 50, 60]
  silver_bonus: [15, 20, 25]
  gold_bonus: [35, 45, 55]
  streak_from: [6, 7, 8]
  streak_miles: [120, 150, 180]
  miles_claim_days: [110, 120, 130]
  miles_tolerance: [20, 25, 30]

formulas:
  base_miles(p): "p.fare == 'award' ? 0 : max(least_miles, percent(p.km, match(p.fare, 'light', light_rate, 'flex', flex_rate, standard_rate)))"
  tier_bonus(tier): match(tier, 'gold', gold_bonus, 'silver', silver_bonus, 0)
  promotion_bonus(p): >-
    let best = highest(filter(promotions, (.airport == p.origin or .airport == p.destination) and p.date >= .first_day and p.date <= .last_day and p.booked <= .book_by), .bonus_percent);
    best == nil or p.fare == 'light' ? 0 : best.bonus_percent
  # nth counts the earning flights of the month, this one included.
  miles_for(p, bonus, nth): >-
    percent(base_miles(p), 100 + bonus + (p.cabin == 'business' ? business_bonus : 0)) + (p.fare != 'award' and nth >= streak_from ? streak_miles : 0)

policy:
  missing-miles:
    title: Checking a statement of miles
    notes:
      miles-base: >-
        A flight's base miles are a share of its km, to the nearest mile: {light_rate}% on a light fare, {standard_rate}% on standard and {flex_rate}% on flex,
        and never fewer than {least_miles}. An award flight earns nothing at all.
      miles-bonuses: >-
        Bonuses are percentages of the base miles. Add them together, and round once, to the nearest mile. A silver member gets {silver_bonus}% and a gold member {gold_bonus}%,
        by the tier on the day of the flight. The business cabin gets {business_bonus}%, but an upgraded seat does not.
      miles-promotions: >-
        A promotion's bonus applies to a flight to or from its airport, flown from its first day to its last, and booked on or before its book_by day.
        Light fares get none, and of several only the largest counts.
      miles-streak: Counting the flights that earn miles in each calendar month, number {streak_from} and every later one earns {streak_miles} miles more, on which there is no bonus.
    audit:
      each: posting in sorted(postings, .date)
      running:
        month: {start: today, next: this_month}
        earlier: {start: 0, next: nth}
      let:
        this_month: month_start(posting.date)
        nth: "(this_month == month ? earlier : 0) + (posting.fare == 'award' ? 0 : 1)"
        tier: tier_on(posting.date)
        short: miles_for(posting, tier_bonus(tier) + promotion_bonus(posting), nth) - posting.miles - posting.added_later
      rules:
        miles-short:
          says: Where a posting's miles and those added later come to less than the flight earns, add the difference to that posting. Miles given in excess are left alone, and set against nothing.
          when: short > 0
          then:
            grant: [add_miles: {posting_id: posting, miles: short}]
        miles-trifle:
          says: A difference of {miles_tolerance} miles or fewer is left alone.
          when: short <= miles_tolerance
          requires: [miles-short]
          overrides: [miles-short]
          then: {leave: true}
        miles-old:
          says: A flight more than {miles_claim_days} days ago is left alone.
          when: today - posting.date > miles_claim_days
          requires: [miles-short]
          overrides: [miles-short]
          then: {leave: true}
    rules:
      miles-mended:
        says: When a member questions their miles, check every posting and correct each one that calls for it.
        then:
          mend: true
          tell: [{what: the total of miles added, value: mended_total, unit: miles, role: [total, added, credited, missing]}]
      miles-right:
        says: If no posting calls for it, refuse the request.
        when: count(mended) == 0
        overrides: [miles-mended]
        then: {decline: nothing_owed}

draws:
  # Return trips up to today, each credited rightly or with one of the system's usual mistakes.
  statement:
    include: tiers
    statement_days: between(135, 160)
    miles_faults: 16
    haunts: "[airport(), airport(), airport(), airport(), airport()]"
    offers: {from: promotions, count: "between(5, 7)", airport: pick(haunts)}
    flown:
      from: postings
      count: statement_days / 2
      let day: "previous == nil ? today - statement_days : previous.date + between(1, 4)"
      let homeward: previous != nil and previous.origin == 'VIE'
      keep: day < today
      date: day
      origin: "homeward ? previous.destination : 'VIE'"
      destination: "homeward ? 'VIE' : pick(haunts)"
      booked: "homeward ? previous.booked : day - between(1, 45)"
      fare: "homeward ? previous.fare : pick('light', 'light', 'standard', 'standard', 'standard', 'flex', 'flex', 'award')"
      in_month: "(previous != nil and month_start(previous.date) == month_start(day) ? previous.in_month : 0) + (fare == 'award' ? 0 : 1)"
    flown.miles: >-
      let by_tier = tier_bonus(tier_on(.date)); let by_offer = promotion_bonus(#);
      .fare == 'award' or not chance(by_offer > 0 ? 2 * miles_faults : miles_faults) ? miles_for(#, by_tier + by_offer, .in_month) :
      pick(miles_for(#, by_tier, .in_month), miles_for(#, by_offer + silver_bonus, .in_month), miles_for(#, by_tier + by_offer, 0),
      miles_for(#, by_tier + by_offer - 10, .in_month), miles_for(#, by_tier + by_offer, .in_month) - miles_tolerance + between(-4, 4),
      miles_for(#, by_offer + gold_bonus, streak_from))
    flown.added_later: "chance(30) ? max(0, miles_for(#, tier_bonus(tier_on(.date)) + promotion_bonus(#), .in_month) - .miles - pick(0, 0, 60)) : 0"
