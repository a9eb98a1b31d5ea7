# Sums in which every row counts, and no row shows a figure of its own to check against.
figures:
  corvane_rate: [3, 4]
  travel_rate: [2, 3]
  grocery_cap: [250, 300, 350]
  dining_days: [7, 8, 10]
  purchase_cap: [500, 600, 750]
  shuttle_cover: euros(between(17, 19) * 5)
  short_card_days: [3, 4]
  short_card: euros(short_card_days * 38 + between(52, 64))
  week_card: euros(between(282, 298))
  saver_days: [10, 11, 12]
  saver_card: euros(saver_days * 22 + between(12, 26))
  long_saver_days: [20, 22, 24]
  long_saver_card: euros(long_saver_days * 22 + between(0, 20))

formulas:
  covered_tickets(): sorted(filter(shuttle_tickets, .status == 'flown' and .fare != 'light'), .date)
  # What is lost by paying with the vouchers worth a and b, and the smallest third that is enough. The amounts fall.
  voucher_loss(amounts, a, b, due): >-
    b >= a or a + b + b <= due ? due : (let c = next_up(amounts, due - a - b); c > euros(0) and c < b ? a + b + c - due : due)
  second_voucher(amounts, a, due): "lowest(amounts, voucher_loss(amounts, a, #, due))"

policy:
  card-miles:
    title: Posting the miles of a Corvane card
    notes:
      card-euros: >-
        A purchase counts for its amount less whatever the merchant has returned on it, rounded down to whole euros. Of groceries, only the first
        {grocery_cap} such euros of each calendar month count, in order of date.
      card-rates: >-
        Each euro that counts earns {corvane_rate} miles in the category corvane, {travel_rate} in hotel and car hire, none at all in cash, and 1 in the rest.
      card-extras: >-
        Outside cash, a euro earns 1 mile more for each of these that holds. The purchase was made abroad. It is in the category corvane or fuel, and the member was gold on its date.
        It falls within a boost for its category, first and last day included, and at least that boost's least_euros of it count.
        It is dining, and there were two or more other dining purchases in the {dining_days} days before its date, even if they were returned.
      card-cap: No purchase earns more than {purchase_cap} miles. The card issuer's estimate knows none of these rules.
    tally:
      each: purchase in sorted(purchases, .date)
      running:
        total: {start: 0, next: "total + min(purchase_cap, counted * rate)"}
        month: {start: today, next: this_month}
        groceries_before: {start: 0, next: "groceries + (category == 'groceries' ? counted : 0)"}
        dined: {start: today - 9999, next: "category == 'dining' ? day : dined"}
        dined_earlier: {start: today - 9999, next: "category == 'dining' ? dined : dined_earlier"}
      let:
        day: purchase.date
        category: purchase.category
        this_month: month_start(day)
        groceries: "this_month == month ? groceries_before : 0"
        whole: (purchase.amount - sum(filter(purchase_returns, .purchase == purchase), .amount)) / euros(1)
        counted: "category == 'groceries' ? min(whole, grocery_cap - groceries) : whole"
        rate: >-
          category == 'cash' ? 0 : match(category, 'corvane', corvane_rate, 'hotel', travel_rate, 'car hire', travel_rate, 1)
          + (purchase.abroad ? 1 : 0) + (category in ['corvane', 'fuel'] and tier_on(day) == 'gold' ? 1 : 0)
          + (any(boosts, .category == category and day >= .first_day and day <= .last_day and counted >= .least_euros) ? 1 : 0)
          + (category == 'dining' and day - dined_earlier <= dining_days ? 1 : 0)
    let:
      earned: total
    rules:
      card-posted:
        says: When a card's miles have not been posted, work out what all of its purchases earn, and post that in one sum.
        then:
          grant: [post_card_miles: {card_id: card, miles: earned}]
          tell: [{what: the card miles posted, value: earned, unit: miles, role: [card, posted, earned, purchases]}]

  best-price:
    title: The shuttle's best-price promise
    notes:
      shuttle-tickets: >-
        The promise covers shuttle tickets that were flown on a standard or flex fare. Each counts for what was paid, up to {shuttle_cover}.
      shuttle-cards: >-
        A full card covers every such ticket on its days. One for up to {short_card_days} consecutive days costs {short_card}, and one for up to 7 costs {week_card}.
      shuttle-savers: >-
        A saver card covers only the tickets on its days that are not peak; peak tickets on those days are still paid as singles.
        One for up to {saver_days} consecutive days costs {saver_card}, and one for up to {long_saver_days} costs {long_saver_card}.
      shuttle-days: A card may start on any day and may end early, at the same price. No two cards may share a day.
    # best[i] is the least that the first i tickets could have cost, and net[i] is that less their peak fares.
    # Each _from is the first ticket that a card which ends on this day could cover.
    tally:
      each: ticket in tickets
      running:
        i: {start: 0, next: i + 1}
        singles: {start: euros(0), next: singles + counts}
        peaks_before: {start: euros(0), next: peaks}
        best: {start: "[euros(0)]", next: "concat(best, [least])"}
        net: {start: "[euros(0)]", next: "concat(net, [least - peaks])"}
        short_before: {start: 0, next: short_from}
        week_before: {start: 0, next: week_from}
        saver_before: {start: 0, next: saver_from}
        long_before: {start: 0, next: long_from}
      let:
        day: ticket.date
        counts: min(ticket.paid, shuttle_cover)
        peaks: "ticket.peak ? peaks_before + counts : peaks_before"
        short_from: "find(short_before..i, tickets[#].date > day - short_card_days)"
        week_from: "find(week_before..i, tickets[#].date > day - 7)"
        saver_from: "find(saver_before..i, tickets[#].date > day - saver_days)"
        long_from: "find(long_before..i, tickets[#].date > day - long_saver_days)"
        least: >-
          min(best[i] + counts, best[short_from] + short_card, best[week_from] + week_card,
          lowest(net[saver_from:]) + peaks + saver_card, lowest(net[long_from:]) + peaks + long_saver_card)
    let:
      saving: singles - last(best)
    rules:
      best-price-paid:
        says: >-
          We pay the difference between what the covered tickets count for and the least that they could have cost under any mix of cards and single tickets.
          The website's figure is only an estimate.
        then:
          grant: [pay_best_price: {customer_id: customer, amount: saving}]
          tell: [{what: the best-price saving, value: saving, role: [saving, best price, best-price, shuttle, promise, difference]}]

  voucher-payments:
    title: Paying a held booking with vouchers
    notes:
      voucher-usable: A voucher can be used up to and including its last day, if it is unused and the booking's balance is at least its least_spend.
    let:
      lapsed: filter(vouchers, .expires < today)
      usable: "filter(vouchers, not .used and .least_spend <= held.balance_due and not (# in lapsed))"
      amounts: reverse(sorted(map(usable, .amount)))
      largest: "lowest(filter(amounts, # * 3 > held.balance_due), voucher_loss(amounts, #, second_voucher(amounts, #, held.balance_due), held.balance_due))"
      second: second_voucher(amounts, largest, held.balance_due)
      third: next_up(amounts, held.balance_due - largest - second)
      lost: largest + second + third - held.balance_due
    rules:
      vouchers-used:
        says: >-
          A held booking is paid in full by at most three vouchers, with no travel credit or card. What they are worth beyond its balance is lost, so use those that lose least.
          Of sets that lose the same, use the one whose largest voucher is larger, and then whose second is.
        then:
          grant: [pay_with_vouchers: {booking_id: held, voucher_ids: "filter(usable, .amount in [largest, second, third])"}]
          tell: [{what: the amount lost, value: lost, if: lost > euros(0), role: [lost, lose, forfeit, left over, excess, beyond, over]}]

draws:
  # Months of spending on the airline's payment card. Groceries or dining ends a day, so the order of those is plain.
  card_spending:
    include: tiers
    kinds: "['groceries', 'dining', 'fuel', 'shopping', 'groceries', 'dining', 'hotel', 'corvane', 'car hire', 'cash']"
    card_offers: {from: boosts, count: "between(5, 7)", first_day: "today - 150 + 22 * n + between(0, 6)", last_day: "first_day + between(10, 15)"}
    spent:
      from: purchases
      count: between(160, 190)
      let same_day: previous != nil and previous.category != 'groceries' and previous.category != 'dining' and chance(50)
      date: "previous == nil ? today - 165 : previous.date + (same_day ? 0 : 1)"
      category: pick(kinds)
      amount: match(category, 'hotel', money(70, 320), 'corvane', money(45, 260), 'car hire', money(40, 190), 'groceries', money(18, 110), money(9, 95))
      keep: previous == nil or previous.date < today - 1
    returned:
      from: purchase_returns
      each: bought in take(shuffled(filter(spent, .category != 'cash' and .date < today - 25)), between(14, 20))
      purchase: bought
      date: bought.date + between(2, 24)
      amount: "chance(30) ? bought.amount : percent(bought.amount, between(15, 70))"
    card: {from: cards, miles_estimated: "sum(spent, .amount) * 3 / 2 / euros(1)"}

  # A shuttle commuter's single tickets, at most one a day, in busy and quiet spells.
  shuttle_history:
    shuttle_end: pick('BER', 'ZRH')
    shuttled:
      from: shuttle_tickets
      count: between(170, 195)
      let day: "previous == nil ? today - 310 : previous.date + pick(1, 1, 1, 1, 1, 1, 1, 2, 2, 3, 4)"
      keep: day < today
      date: day
      route: "previous != nil and previous.route == 'VIE-' + shuttle_end ? shuttle_end + '-VIE' : 'VIE-' + shuttle_end"
    saving_shown: {from: quotes, item: best-price saving, amount: "euros(between(1400, 3000))"}

  # A held booking that no two vouchers cover, and the vouchers of somebody who books for a whole office. No two are worth the same.
  voucher_drawer:
    held_for: {from: passengers, count: 2, type: adult}
    held: {from: bookings, booked: today - 1, fare: standard, passengers: held_for, status: "'held'", balance_due: "money(303, 335)"}
    held_flight: {from: flights, origin: VIE, destination: "'OSL'", departs: "at(today + between(70, 90), daytime(7, 19))"}
    held_leg: {from: legs, booking: held, flight: held_flight, adult_price: held.balance_due / 2, status: "'held'"}
    first_cents: between(0, 99)
    drawer:
      from: vouchers
      count: between(44, 52)
      amount: euros(between(45, 149)) + cents((first_cents + 37 * n) % 100)
      expires: "chance(14) ? today - between(1, 40) : today + between(0, 300)"
      least_spend: "chance(25) ? euros(50 * between(4, 8)) : euros(0)"
      used: chance(6)
