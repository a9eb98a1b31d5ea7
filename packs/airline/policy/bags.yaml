figures:
  first_piece_fee: euros(between(28, 36))
  further_piece_fee: euros(between(44, 56))
  long_piece_supplement: euros(between(9, 15))
  peak_piece_percent: [10, 20, 25]
  bag_kg: [20, 22, 23]
  elite_kg: [3, 4, 5]
  kg_fee: euros(between(6, 9))
  sports_fee: euros(between(50, 65))
  free_sports: [3, 4, 5]
  bag_claim_days: [100, 110, 120]

formulas:
  # Above 0, a suitcase's place among the paid ones of its flight.
  paid_place(fare, tier, piece): "piece - match(fare, 'light', 0, 'standard', 1, 2) - (tier == 'gold' ? 1 : 0)"
  piece_fee(b, place): >-
    place < 1 ? euros(0) : percent((place == 1 ? first_piece_fee : further_piece_fee) + (b.km > long_km ? long_piece_supplement : euros(0)),
    month(date(b.checked_in)) in ['July', 'August', 'December'] ? 100 + peak_piece_percent : 100)
  weight_fee(kg, tier): "kg_fee * max(0, kg - bag_kg - (tier == 'basic' ? 0 : elite_kg))"
  takes_coupon(day, place, left): place > 0 and left > 0 and any(bundles, day >= .bought and day <= .last_day)

policy:
  bag-charges:
    title: Checking what bags were charged
    see: [prices]
    notes:
      bag-allowance: >-
        Bags checked in on the same day are on the same flight. On each flight the first suitcases checked in are free: none on a light fare,
        one on standard and two on flex, and one more for a gold member. The tier that counts is the one on the day of the flight.
      bag-piece-fee: >-
        The first suitcase beyond the free ones has a piece fee of {first_piece_fee}, and each further one of {further_piece_fee}. On a long flight each is {long_piece_supplement} more.
        In July, August and December the piece fee, with that supplement, is {peak_piece_percent}% higher.
      bag-coupons: >-
        From the day a bundle is bought to its last day, each suitcase that has a piece fee uses one coupon instead, in the order of check-in, until none is left.
        It still counts as beyond the free ones, and still pays for its weight.
      bag-weight: Every suitcase, free or not, pays {kg_fee} for each kg above {bag_kg}. A silver or gold member has {elite_kg} kg more.
      bag-sports: >-
        Sports equipment is no suitcase: it uses no allowance or coupon, and costs a flat {sports_fee} whatever its weight.
        It is free for a silver or gold member if it is among the first {free_sports} sports items listed for that calendar year, counting those that were paid for.
    audit:
      each: bag in sorted(bags, .checked_in)
      running:
        day_before: {start: today, next: day}
        pieces: {start: 0, next: piece}
        sports_before: {start: 0, next: sports}
        coupons: {start: "sum(bundles, .coupons)", next: "coupon ? coupons - 1 : coupons"}
      let:
        day: date(bag.checked_in)
        tier: tier_on(day)
        suitcase: bag.kind == 'suitcase'
        piece: "(day == day_before ? pieces : 0) + (suitcase ? 1 : 0)"
        sports: "(year(day) == year(day_before) ? sports_before : 0) + (suitcase ? 0 : 1)"
        place: "suitcase ? paid_place(bag.fare, tier, piece) : 0"
        coupon: takes_coupon(day, place, coupons)
        kg: bag.kg
        due: "suitcase ? (coupon ? euros(0) : piece_fee(bag, place)) + weight_fee(kg, tier) : tier != 'basic' and sports <= free_sports ? euros(0) : sports_fee"
        over: bag.charged - bag.refunded - due
      rules:
        bag-over:
          says: Where a bag's charge, less what has been refunded of it, is more than was due, give back the difference. A charge that was too low is left alone, and set against nothing.
          when: over > euros(0)
          then:
            grant: [refund_bag: {bag_id: bag, amount: over}]
        bag-old:
          says: A bag checked in more than {bag_claim_days} days ago is left alone.
          when: today - day > bag_claim_days
          requires: [bag-over]
          overrides: [bag-over]
          then: {leave: true}
    rules:
      bags-mended:
        says: When a member questions their bag charges, check every bag and correct each one that calls for it.
        then:
          mend: true
          tell: [{what: the total given back for bags, value: mended_total, role: [total, overcharged, altogether]}]
      bags-right:
        says: If no bag calls for it, refuse the request.
        when: count(mended) == 0
        overrides: [bags-mended]
        then: {decline: nothing_owed}

draws:
  # The bags of someone who travels with samples or gear, up to today.
  bag_history:
    include: tiers
    bag_days: between(130, 150)
    bag_faults: 20
    bundle: {from: bundles, bought: "today - between(50, 105)"}
    checked:
      from: bags
      count: bag_days * 2 / 3
      let same_flight: previous != nil and chance(match(previous.piece, 0, 60, 1, 80, 2, 60, 3, 30, 0))
      let day: "previous == nil ? today - bag_days : date(previous.checked_in) + (same_flight ? 0 : between(3, 8))"
      let homeward: previous != nil and previous.route == 'VIE-' + previous.abroad
      let there: "homeward or same_flight ? previous.abroad : airport()"
      let sporty: chance(11)
      let nth: "(same_flight ? previous.piece : 0) + (sporty ? 0 : 1)"
      let level: "same_flight ? previous.fare : pick('light', 'light', 'standard', 'standard', 'flex')"
      let stock: "previous == nil ? bundle.coupons : previous.coupons_left"
      let tier: tier_on(day)
      let place: "sporty ? 0 : paid_place(level, tier, nth)"
      let coupon: takes_coupon(day, place, stock)
      keep: day < today
      checked_in: "same_flight ? previous.checked_in + minutes(between(1, 2)) : at(day, daytime(5, 19))"
      abroad: there
      route: "same_flight ? previous.route : homeward ? there + '-VIE' : 'VIE-' + there"
      km: distance('VIE', there)
      fare: level
      kind: "sporty ? 'sports' : 'suitcase'"
      piece: nth
      sports_so_far: "(previous != nil and year(date(previous.checked_in)) == year(day) ? previous.sports_so_far : 0) + (sporty ? 1 : 0)"
      on_coupon: coupon
      coupons_left: "coupon ? stock - 1 : stock"
    checked.charged: >-
      let tier = tier_on(date(.checked_in)); let place = paid_place(.fare, tier, .piece); let wrong = chance(bag_faults);
      let fee = .on_coupon ? euros(0) : piece_fee(#, place);
      .kind == 'sports' ? (tier != 'basic' and .sports_so_far <= free_sports and not wrong ? euros(0) : sports_fee) :
      not wrong ? fee + weight_fee(.kg, tier) :
      pick(piece_fee(#, place + 1) + weight_fee(.kg, tier), fee + weight_fee(.kg, 'basic'), piece_fee(#, place) + weight_fee(.kg, tier),
      fee + weight_fee(.kg + 1, tier), piece_fee(#, place - 1) + weight_fee(.kg, tier))
    checked.refunded: "chance(bag_faults / 2) and .charged >= kg_fee and .kg > bag_kg ? kg_fee : euros(0)"
