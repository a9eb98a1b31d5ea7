# Histories that several scenarios share. Most rows are right by the rules. A few carry the mistakes that a bank's systems make:
# the wrong edition, the product that the customer no longer has, or an allowance or a memo that was not applied.

formulas:
  mistaken_day(day): pick(day, day, today, day - 200)
  mistaken_plan(held): "held.previous_product == '' ? held.product : pick(held.product, held.previous_product)"
  list_price(plan, day, what, where, debit, left): >-
    what == 'ATM withdrawal' and where != 'Larkfield' ? atm_fee(plan, day)
    : what == 'card purchase' and where != 'United States' ? at_rate(-debit, debit_foreign_rate(plan, day))
    : what == 'month end' ? monthly_fee(plan, day)
    : what in ['bill payment', 'check'] and left < dollars(0) ? overdraft_fee(plan, day) : dollars(0)
  card_list_price(plan, day, code, country, charged): >-
    is_cash(code) ? max(cash_minimum(plan, day), at_rate(charged, cash_rate(plan, day)))
    : country != 'United States' ? at_rate(charged, card_foreign_rate(plan, day)) : dollars(0)
  biller_on(d): >-
    ['Lakeshore Power', 'Clearwater Utilities', 'Tri-County Gas', 'Signal Mobile', 'Fiberline Internet', 'Homestead Insurance', 'Elm Street Dental', 'Peak Fitness',
    'City Parking', 'Little Oaks Daycare', 'Metro Waste', 'Evergreen Lawn Care', 'Daily Ledger', 'SafeKeep Storage', 'Paws Veterinary', 'Northside Clinic'][day(d) % 16]
  merchant_of(code): >-
    match(code, '5411', pick('Millbrook Foods', 'Corner Basket', 'Green Valley Grocers'), '5422', 'Kowalski Meats', '5462', 'Rise Bakery',
    '5499', 'FreshCart Delivery', '5300', 'BulkBarn Grocery Club', '5310', 'ValueMart Food and Home', '5812', pick('The Copper Pot', 'Trattoria Nonna', 'Saffron House'),
    '5814', pick('Burger Depot', 'Bean There Coffee'), '5813', 'The Tap Room Grill', '5541', 'Hartley Market and Fuel', '5542', 'Roadrunner Gas', '5552', 'VoltStop Charging',
    '4511', 'Meridian Air', '7011', pick('Hotel Miramar', 'Parkside Inn', 'Hotel Central'), '4722', 'Wayfarer Travel', '4112', 'Intercity Rail', '4121', 'City Cabs',
    '7512', 'DriveAway Rentals', '5651', 'Thread and Co', '5912', 'Wellspring Pharmacy', '6011', 'Cash machine', '6051', 'QuickPay Money Orders',
    pick('Voltline Electronics', 'Northgate Camera', 'Brightwell Computers'))

draws:
  checking_history:
    checking_start: month_start(today - 100)
    wage: money(850, 1200)
    employer: company()
    income_kind: [payroll, payroll, payroll, pension, government benefit]
    checking:
      from: accounts
      previous_product: "let other = any_checking(); chance(60) and other != product ? other : ''"
      product_since: "previous_product == '' ? opened : today - between(20, 95)"
    history:
      from: transactions
      count: 140
      let next: "previous == nil ? checking_start : previous.date + max(previous.kind == 'month end' ? 1 : 0, pick(0, 0, 1, 1, 1, 2, 2, 2))"
      let closing: previous != nil and previous.kind != 'month end' and month_start(next) != month_start(previous.date)
      let dated: "closing ? month_start(next) - 1 : next"
      let before: "previous == nil ? money(200, 700) : previous.balance"
      let payday: previous != nil and not closing and round_down(dated - checking_start + 10, 14) > round_down(previous.date - checking_start + 10, 14)
      let what: >-
        closing ? 'month end' : payday or chance(before < dollars(-200) ? 65 : before < dollars(90) ? 22 : 3) ? 'deposit'
        : before < dollars(90) ? pick('bill payment', 'bill payment', 'check')
        : chance(50) ? 'card purchase' : pick('ATM withdrawal', 'ATM withdrawal', 'ATM withdrawal', 'ATM withdrawal', 'bill payment', 'check', 'check')
      let where: >-
        what == 'deposit' ? (payday ? income_kind : pick('payment app', 'payment app', 'transfer', 'transfer', 'check'))
        : what == 'ATM withdrawal' ? pick('Larkfield', 'QuickTeller', 'QuickTeller', 'CashPoint', 'MoneyHub')
        : what == 'card purchase' ? (chance(62) ? 'United States' : pick('Canada', 'Canada', 'Mexico', 'Mexico', 'United Kingdom', 'Puerto Rico')) : ''
      let moved: >-
        what == 'deposit' ? (payday ? wage : money(120, 420)) : what == 'ATM withdrawal' ? -dollars(20 * between(1, 4))
        : what == 'card purchase' ? -(chance(20) ? money(4, 12) : money(12, 85)) : what == 'bill payment' ? -money(15, 140)
        : what == 'check' ? -(before > dollars(450) ? money(380, 760) : money(60, 300)) : dollars(0)
      let outside: "previous == nil ? 0 : outside_after(previous.outside_before, previous)"
      let overdrafts: "previous == nil ? 0 : overdrafts_after(previous.overdrafts_before, previous)"
      let deposits: "previous == nil ? dollars(0) : deposits_after(previous.deposits_before, previous)"
      let bought: "previous == nil ? 0 : purchases_after(previous.purchases_before, previous)"
      let due: fee_due(checking, dated, what, where, moved, before + moved, outside, overdrafts, deposits, bought)
      let charged: "chance(15) ? list_price(mistaken_plan(checking), mistaken_day(dated), what, where, moved, before + moved) : due"
      keep: previous == nil or previous.date < today - 4
      account: checking
      line: n + 1
      date: dated
      kind: what
      party: >-
        what == 'card purchase' ? (where == 'United States' ? merchant_of(pick('5411', '5411', '5812', '5814', '5542', '5912'))
        : pick('Maple and Main Online', 'Casa Libro Online', 'Northern Outfitters Online', 'PixelPlay Games'))
        : what == 'bill payment' ? biller_on(dated)
        : what == 'check' ? person() : what == 'ATM withdrawal' ? where + ' ATM'
        : what == 'deposit' ? (payday ? (income_kind == 'government benefit' ? 'State Benefits Office' : employer) : person()) : 'Larkfield Bank'
      detail: where
      amount: moved
      fee: charged
      fee_reversed: "charged > due and chance(22) ? pick(charged - due, (charged - due) / 2) : dollars(0)"
      balance: before + moved - charged
      outside_before: outside
      overdrafts_before: overdrafts
      deposits_before: deposits
      purchases_before: bought
    checking.balance: last(history).balance + sum(history, .fee_reversed)

  card_history:
    card_start: month_start(today - 80)
    trip_start: card_start + between(8, 55)
    trip_country: [Portugal, Japan, Canada, Mexico, Italy]
    island_start: "trip_start - card_start < 30 ? trip_start + between(30, 40) : trip_start - between(15, 25)"
    card:
      from: cards
      previous_product: "let other = any_card(); chance(60) and other != product ? other : ''"
      product_since: "previous_product == '' ? opened : today - between(20, 70)"
      annual_fee_paid: "annual_fee(previous_product != '' and annual_fee_date < product_since ? previous_product : product, annual_fee_date)"
    spending:
      from: purchases
      count: 100
      let dated: "previous == nil ? card_start : previous.date + pick(0, 0, 1, 1, 1, 2, 2, 3)"
      let posted_on: min(today, dated + between(1, 4))
      let where: "within(dated, trip_start, trip_start + 20) ? trip_country : within(dated, island_start, island_start + 5) ? 'Puerto Rico' : 'United States'"
      let coded: >-
        n == 24 or n == 41 ? '5732' : where != 'United States' ? pick('5812', '5812', '5814', '5813', '7011', '7011', '4112', '4121', '5651', '6011')
        : chance(64) ? pick('5411', '5411', '5411', '5422', '5462', '5499', '5499', '5812', '5812', '5814', '5541', '5542', '5552', '4511')
        : pick('5300', '5300', '5310', '5813', '4121', '7512', '5651', '5912', '6011', '6051')
      let price: >-
        coded == '5732' ? money(320, 880) : is_cash(coded) ? dollars(20 * between(3, 25)) : coded in ['4511', '7011', '7512'] ? money(110, 340)
        : coded in ['5411', '5499', '5300', '5310'] ? money(35, 170) : coded in ['5814', '5462', '4121'] ? money(6, 30) : money(22, 95)
      let returned: "coded in ['5732', '5651', '5499', '7011', '4511'] and chance(30) ? percent(price, pick(10, 20, 25, 40)) : dollars(0)"
      let due: card_fee_due(card, posted_on, coded, where, price)
      let charged: "chance(26) ? card_list_price(mistaken_plan(card), mistaken_day(dated), coded, where, price) : due"
      let spent: "previous == nil or month(previous.date) != month(dated) ? 0 : previous.bonus_before + bonus_dollars(previous)"
      keep: previous == nil or previous.date < today - 6
      card: card
      line: n + 1
      date: dated
      posted: posted_on
      merchant: "where != 'United States' and coded == '5812' ? pick('Old Town Bistro', 'Harborside Kitchen', 'The Market Table') : merchant_of(coded)"
      merchant_code: coded
      country: where
      amount: price
      merchant_refund: returned
      fee: charged
      fee_reversed: "charged > due and chance(22) ? pick(charged - due, (charged - due) / 2) : dollars(0)"
      points: >-
        chance(14) and not is_cash(coded) ? (price - returned) / dollars(1) * pick(1, points_rate(mistaken_plan(card), coded, mistaken_day(dated)))
        : points_due(card, dated, coded, price - returned, spent)
      bonus_before: spent
    card.points: sum(spending, .points) + between(0, 4000)

  savings_history:
    savings:
      from: accounts
      product: any_savings()
      previous_product: "let other = any_savings(); chance(50) and other != product ? other : ''"
      product_since: "previous_product == '' ? opened : month_start(today) - between(10, 75)"
      daily_atm_limit: dollars(0)
    statement: {from: statements, account: savings}
    movements:
      from: transactions
      count: 16
      let dated: "(previous == nil ? statement.first_day : previous.date) + between(2, 10)"
      let before: "previous == nil ? statement.opening_balance : previous.balance"
      let adding: "before < dollars(15000) or chance(before < dollars(21000) ? 72 : 32)"
      let moved: "adding ? money(600, 4200) : -dollars(50 * between(10, 70))"
      keep: dated <= statement.last_day
      account: savings
      line: n + 1
      date: dated
      kind: "adding ? 'deposit' : 'withdrawal'"
      party: "adding ? company() : customer.name"
      detail: "adding ? pick('check', 'check', 'transfer') : 'transfer'"
      amount: moved
      balance: before + moved
    statement.interest_paid: share(statement.opening_balance, standard_rate(savings.product, statement.last_day) * between(85, 130), 4000000)
    statement.system_recheck: statement.interest_paid + money(1, 30)
    savings.balance: last(movements).balance + statement.interest_paid

  earlier_claims:
    old_claims:
      from: claims
      count: between(1, 3)
      kind: [purchase protection, purchase protection, purchase protection, lost card]

  certificate_offers:
    new_deposit: dollars(500 * between(8, 20))
    longest_term: [12, 15, 18, 24, 30]
    wanted_payout: [monthly, at maturity]
    on_offer: {from: offers, count: "between(40, 55)"}
