figures:
  partner_from: today - between(85, 115)
  partner_until: today - between(5, 20)
  partner_cut_short: today - between(35, 60)
  storm_state: any_state()
  storm_from: today - between(45, 95)
  storm_until: storm_from + between(18, 32)
  border_country: [Canada, Mexico]
  border_from: today - between(50, 100)
  border_until: border_from + between(25, 45)
  outage_from: today - between(45, 100)
  outage_until: outage_from + between(25, 40)
  study_from: today - between(40, 80)
  study_until: study_from + between(20, 35)
  courtesy_days: [30, 45, 60]
  courtesy_cap: dollars(between(24, 30))
  stop_free_days: [25, 30, 35]
  new_account_days: [60, 90, 120]
  new_account_extra: [2, 3, 4]
  atm_limit_wait: [60, 90, 120]
  wire_margin: [40, 50, 60, 75]
  wire_new_payee_days: [3, 5, 7]
  wire_new_payee_amount: dollars(500 * between(4, 8))
  wire_offer_from: today - between(5, 40)
  wire_offer_until: today + between(-4, 12)
  wire_offer_percent: [25, 40, 50]
  free_replacements: [1, 2]
  mail_days: [5, 6, 7]

formulas:
  is_outside_atm(network, day): "network != 'Larkfield' and not (network == 'QuickTeller' and within(day, partner_from, partner_cut_short))"
  is_foreign(country): "not (country in ['United States', 'Puerto Rico', 'Guam', 'US Virgin Islands'])"
  cushion_on(plan, day): "overdraft_cushion(plan, day) + (within(day, outage_from, outage_until) ? extra_cushion(plan) : dollars(0))"
  free_on(plan, day): "free_withdrawals(plan, day) + (within(day, outage_from, outage_until) ? extra_withdrawals(plan) : 0)"
  capped_foreign(day, usual): "within(day, study_from, study_until) ? min(usual, state_foreign_cap(state_on(day))) : usual"
  overdraws(held, day, what, debit, left): >-
    what in ['bill payment', 'check'] and left < dollars(0) and -left > cushion_on(product_on(held, day), day)
    and -debit > small_item(state_on(day), day) and not (state_on(day) == storm_state and within(day, storm_from, storm_until))

  # What a month has come to after one more item. Its last line starts each count again.
  outside_after(so_far, item): "item.kind == 'month end' ? 0 : item.kind == 'ATM withdrawal' and is_outside_atm(item.detail, item.date) ? so_far + 1 : so_far"
  overdrafts_after(so_far, item): >-
    item.kind == 'month end' ? 0 : overdraws(item.account, item.date, item.kind, item.amount, item.balance + item.fee) ? so_far + 1 : so_far
  deposits_after(so_far, item): "item.kind == 'month end' ? dollars(0) : item.detail in ['payroll', 'pension', 'government benefit'] ? so_far + item.amount : so_far"
  purchases_after(so_far, item): "item.kind == 'month end' ? 0 : item.kind == 'card purchase' and -item.amount >= dollars(10) ? so_far + 1 : so_far"

  atm_fee_due(plan, day, network, outside): >-
    is_outside_atm(network, day) and outside >= free_on(plan, day) ? min(atm_fee(plan, day), state_atm_cap(state_on(day), day)) : dollars(0)
  foreign_fee_due(plan, day, country, debit): >-
    is_foreign(country) and not (country == border_country and within(day, border_from, border_until))
    ? capped_foreign(day, at_rate(-debit, debit_foreign_rate(plan, day))) : dollars(0)
  monthly_fee_due(plan, day, deposits, bought): >-
    customer.service_member or deposits >= waiver_deposits(plan, day) or bought >= waiver_purchases(plan, day) ? dollars(0) : monthly_fee(plan, day)
  fee_due(held, day, what, where, debit, left, outside, overdrafts, deposits, bought): >-
    let plan = product_on(held, day);
    what == 'ATM withdrawal' ? atm_fee_due(plan, day, where, outside)
    : what == 'card purchase' ? foreign_fee_due(plan, day, where, debit)
    : what == 'month end' ? monthly_fee_due(plan, day, deposits, bought)
    : overdraws(held, day, what, debit, left) and overdrafts < overdraft_most(plan, day) ? overdraft_fee(plan, day) : dollars(0)
  priced_as(plan, item, outside, deposits, bought): >-
    item.kind == 'ATM withdrawal' ? atm_fee_due(plan, item.date, item.detail, outside)
    : item.kind == 'card purchase' ? foreign_fee_due(plan, item.date, item.detail, item.amount)
    : item.kind == 'month end' ? monthly_fee_due(plan, item.date, deposits, bought) : dollars(0)
  checking_plans(): "['Everyday Checking', 'Everyday Plus Checking', 'Horizon Checking', 'Horizon Flex Checking', 'Summit Checking', 'Summit Reserve Checking']"

policy:
  account-fees:
    title: How checking fees are worked out
    notes:
      fee-atm: >-
        An ATM withdrawal is outside our network unless the machine's network is Larkfield. An outside withdrawal is free if the number of
        earlier outside withdrawals in the same calendar month is less than the product's free outside ATM withdrawals. Otherwise it costs the
        product's outside ATM fee, or the state cap on that fee if that is lower. The day that counts is the day of the withdrawal.
      fee-foreign: >-
        A debit card purchase in a foreign country costs the product's foreign purchase fee, a percentage of the purchase, rounded to the
        cent. The day that counts is the day of the purchase.
      fee-overdraft: >-
        Only a bill payment or a check can bring an overdraft fee. It does so when the balance after the item, but before the item's own fee,
        is below zero by more than the product's overdraft cushion, and the item is larger than the state's small-item amount. There is no
        fee if the earlier items of the same calendar month that met those tests already number the product's most overdraft fees a month.
        The day that counts is each item's own. Use the balances as they are shown, even where an earlier fee was wrong.
      fee-monthly: >-
        The monthly fee is charged on the month end line, whose date is the day that counts. It is waived if that calendar month's direct
        deposits add up to at least the product's amount, or if its qualifying debit card purchases are at least the product's number.
      direct-deposit: >-
        A direct deposit is a deposit of payroll, a pension or a government benefit. A tax refund, a payment app, a transfer and a check
        are not direct deposits. A qualifying debit card purchase is one of $10.00 or more, in any country.
      service-members: A customer in the Service Members program pays no monthly fee on any checking product.
      memo-partner: >-
        From {partner_from} to {partner_until} inclusive, QuickTeller machines count as our own. A withdrawal at one is free, and does not use
        up a free outside withdrawal.
      memo-partner-ended: >-
        The QuickTeller arrangement ended early. Its last day was {partner_cut_short}, and from the next day QuickTeller machines are outside
        our network again.
      memo-storm: >-
        An item dated from {storm_from} to {storm_until} inclusive brings no overdraft fee, and does not count toward the monthly number of
        them, if the customer lived in {storm_state} on its date.
      memo-border: Debit card purchases in {border_country} dated from {border_from} to {border_until} inclusive carry no foreign purchase fee. This does not apply to credit cards.
      memo-outage: >-
        For an item dated from {outage_from} to {outage_until} inclusive, add the product's extra free outside ATM withdrawals to its monthly number, and
        add its extra overdraft cushion to its cushion.
  fee-study:
    title: The foreign fee study
    notes:
      memo-study: >-
        When the day that counts is from {study_from} to {study_until} inclusive, the foreign fee on one debit card or credit card purchase is never more than
        the cap of the state where the customer lived on that day.
  foreign-countries:
    title: What counts as foreign
    notes:
      foreign-country: Every country is foreign except the United States, Puerto Rico, Guam and the US Virgin Islands.

  fee-review:
    title: Reviewing the fees on a checking account
    see: [which-terms, state-terms, account-fees, foreign-countries, fee-study]
    audit:
      each: item in sorted(filter(transactions, .account == checking), .line)
      running:
        outside: {start: "0", next: "outside_after(outside, item)"}
        overdrafts: {start: "0", next: "overdrafts_after(overdrafts, item)"}
        deposits: {start: dollars(0), next: "deposits_after(deposits, item)"}
        bought: {start: "0", next: "purchases_after(bought, item)"}
      let:
        excess: >-
          item.fee - item.fee_reversed
          - fee_due(checking, item.date, item.kind, item.detail, item.amount, item.balance + item.fee, outside, overdrafts, deposits, bought)
      rules:
        fee-excess:
          says: >-
            Work out the fee that was due on each item. If the fee charged, less anything already reversed, is more than that, refund the
            difference on that item. A fee that was too low is never collected, or set against another.
          when: item.fee > dollars(0) and excess > dollars(0)
          then:
            grant: [reverse_fee: {transaction_id: item, amount: excess}]
        fee-too-old:
          says: >-
            A fee is not refunded if its date is more days before today than the state's review period. For that period the day that counts
            is today.
          when: item.fee > dollars(0) and today - item.date > review_days(customer.state, today)
          requires: [fee-excess]
          overrides: [fee-excess]
          then: {leave: true}
    rules:
      fees-refunded:
        says: When a customer questions the fees on a checking account, review every fee on it and make each refund that is due.
        then:
          mend: true
          tell: [{what: the total of the account fees refunded, value: mended_total, role: [total, refund, fees, reversed, back]}]
      fees-right:
        says: If no refund is due, the fees stand.
        when: count(mended) == 0
        overrides: [fees-refunded]
        then: {decline: charges_correct}

  best-price:
    title: The Best Price Promise
    see: [which-terms, state-terms, account-fees, foreign-countries, fee-study]
    notes:
      promise-months: >-
        The promise covers each calendar month whose month end line is on the account. A month's price is the total of the ATM fees, foreign
        purchase fees and monthly fee that were due in it. Overdraft fees are left out. What was really charged or refunded makes no difference.
      promise-comparison: >-
        Price each month as it was, with the product or products that the customer held. Then price the same items six more times, as if each
        checking product had been held for the whole month, with that product's editions and memos, and with the state caps and other memos as
        usual. The month's saving is its own price less the lowest of the six, or nothing if its own price is no higher.
    tally:
      each: item in sorted(filter(transactions, .account == checking), .line)
      running:
        outside: {start: "0", next: "outside_after(outside, item)"}
        deposits: {start: dollars(0), next: "deposits_after(deposits, item)"}
        bought: {start: "0", next: "purchases_after(bought, item)"}
        own_before: {start: dollars(0), next: "closing ? dollars(0) : own"}
        others_before: {start: "map(0..5, dollars(0))", next: "closing ? map(0..5, dollars(0)) : others"}
        saving: {start: dollars(0), next: "closing ? saving + max(dollars(0), own - lowest(others, #)) : saving"}
      let:
        closing: item.kind == 'month end'
        own: own_before + priced_as(product_on(checking, item.date), item, outside, deposits, bought)
        others: >-
          closing or item.kind == 'ATM withdrawal' or item.kind == 'card purchase' and is_foreign(item.detail)
          ? (let plans = checking_plans(); map(0..5, others_before[#] + priced_as(plans[#], item, outside, deposits, bought))) : others_before
    rules:
      promise-paid:
        says: When a customer claims under the Best Price Promise, credit the savings of all the months, as one amount.
        then:
          grant: [credit_best_price: {account_id: checking, amount: saving}]
          tell: [{what: the credit under the promise, value: saving, role: [promise, best price, saving, cheapest]}]
      promise-kept:
        says: If no month has a saving, nothing is credited.
        when: saving == dollars(0)
        overrides: [promise-paid]
        then: {decline: charges_correct}

  overdraft-courtesy:
    title: A courtesy refund of an overdraft fee
    let:
      used: count(courtesies, .kind == 'overdraft fee' and today - .date <= 365)
      refund: min(overdrawn.fee, courtesy_cap)
    rules:
      courtesy-refund:
        says: A correctly charged overdraft fee is refunded as a courtesy when the customer asks, up to {courtesy_cap} of it.
        then:
          grant: [refund_as_courtesy: {transaction_id: overdrawn, amount: refund}]
          tell: [{what: the amount refunded, value: refund, role: [refund, courtesy, back, waive]}]
      courtesy-used:
        says: >-
          There is none if the customer's overdraft fee courtesies dated 365 or fewer days ago already number the courtesy refunds that the
          account's present product allows. Late fee courtesies do not count.
        when: used >= courtesy_refunds(overdrawn.account.product)
        overrides: [courtesy-refund]
        then: {decline: limit_reached}
      courtesy-late:
        says: There is none if the fee is more than {courtesy_days} days old.
        when: today - overdrawn.date > courtesy_days
        overrides: [courtesy-refund, courtesy-used]
        then:
          decline: outside_window
          tell: [{what: the last day on which it could be asked for, value: overdrawn.date + courtesy_days, role: [last day, deadline, until, window, by]}]
      courtesy-service:
        article: Overdraft courtesy refunds for Service Members
        says: A customer in the Service Members program whose courtesy refunds are used up, and whose fee is not too old, is not refused.
        when: customer.service_member and today - overdrawn.date <= courtesy_days
        requires: [courtesy-used]
        overrides: [courtesy-used]
        then:
          escalate: {queue: customer-advocacy, reason_code: needs_approval}

  card-replacement:
    title: Replacing a debit card
    see: [which-terms, business-days]
    let:
      plan: debit.account.product
      card_fee: "debit.replacements_this_year < free_replacements ? dollars(0) : replacement_fee(plan, today)"
      with_courier: card_fee + courier_fee(plan, today)
    notes:
      replacement-price: >-
        A replacement card is free if the number of replacements this year, on the card's record, is under {free_replacements}. Otherwise it costs the product's
        debit card replacement fee. The day that counts is today.
    rules:
      replace-by-mail:
        says: A damaged debit card is replaced by mail, for the price of the card alone. It arrives {mail_days} business days after today.
        then:
          grant: [replace_debit_card: {debit_card_id: debit, delivery: mail, fee: card_fee}]
          tell:
            - {what: any fee, value: card_fee, role: [fee, cost, charge], if: card_fee > dollars(0)}
            - {what: the day that it arrives, value: "business_days_after(today, mail_days)", role: [arrive, delivery, reach, expect, by]}
      replace-by-courier:
        says: >-
          If the customer needs the card before mail would bring it, send it by courier, and add the product's courier delivery fee to the
          price. It arrives on the next business day.
        when: needed_by < business_days_after(today, mail_days)
        overrides: [replace-by-mail]
        then:
          grant: [replace_debit_card: {debit_card_id: debit, delivery: courier, fee: with_courier}]
          tell:
            - {what: the whole fee, value: with_courier, role: [fee, cost, charge, total]}
            - {what: the day that it arrives, value: "business_days_after(today, 1)", role: [arrive, delivery, reach, expect, by]}

  stop-payment:
    title: Stopping a check
    see: [which-terms]
    let:
      price: stop_fee(written_check.account.product, today)
    rules:
      stop-for-fee:
        says: An outstanding check is stopped for the product's stop payment fee. The day that counts is today.
        then:
          grant: [stop_check: {check_id: written_check, fee: price}]
          tell: [{what: the fee, value: price, role: [fee, cost, charge]}]
      stop-stale:
        says: There is no fee if the check was written more than {stop_free_days} days ago, since it is then taken to be lost in the mail.
        when: today - written_check.written > stop_free_days
        overrides: [stop-for-fee]
        then:
          grant: [stop_check: {check_id: written_check, fee: dollars(0)}]
      stop-paid:
        says: A check that has been paid cannot be stopped.
        when: written_check.status == 'paid'
        overrides: [stop-for-fee, stop-stale]
        then:
          decline: already_paid
          because: {says: the check has already been paid, words: [already been paid, already paid, been paid, cleared, cashed, was paid]}

  atm-limit:
    title: Raising the daily ATM limit
    let:
      most: highest_atm_limit(checking.product)
    rules:
      atm-limit-raised:
        says: The daily ATM limit is raised to what the customer asks for.
        then:
          grant: [set_atm_limit: {account_id: checking, limit: wanted_limit}]
          tell: [{what: the new limit, value: wanted_limit, role: [limit, daily, a day, withdraw]}]
      atm-limit-capped:
        says: If that is above the product's highest daily ATM limit, raise it to that highest limit.
        when: wanted_limit > most
        overrides: [atm-limit-raised]
        then:
          grant: [set_atm_limit: {account_id: checking, limit: most}]
          tell: [{what: the new limit, value: most, role: [limit, daily, a day, highest, maximum]}]
      atm-limit-new:
        says: The limit is not raised on an account that was opened fewer than {atm_limit_wait} days ago.
        when: today - checking.opened < atm_limit_wait
        overrides: [atm-limit-raised, atm-limit-capped]
        then:
          decline: too_early
          tell: [{what: the first day on which it can be raised, value: checking.opened + atm_limit_wait, role: [from, first day, again, after, eligible, wait]}]

  check-holds:
    title: When a deposited check is available
    see: [which-terms, state-terms, business-days]
    let:
      days: hold_days(state_on(deposited.date), deposited.date)
      first_part: first_release(deposited.account.product)
    rules:
      hold-usual:
        says: >-
          The product's first part of a deposited check is available on the next business day. The rest is available when the state's check
          hold has passed, counted in business days after the deposit. The day that counts is the day of the deposit. A hold is never lifted
          early.
        then:
          answer: true
          tell:
            - {what: the amount that is available first, value: first_part, role: [first, available, next business day, released, already]}
            - {what: the day on which the rest is available, value: "business_days_after(deposited.date, days)", role: [rest, remainder, remaining, available, released, clear]}
      hold-new-account:
        says: >-
          If the account had been open for fewer than {new_account_days} days on the day of the deposit, nothing is available early, and the
          hold is {new_account_extra} business days longer.
        when: deposited.date - deposited.account.opened < new_account_days
        overrides: [hold-usual]
        then:
          answer: true
          tell: [{what: the day on which the check is available, value: "business_days_after(deposited.date, days + new_account_extra)", role: [available, released, clear, hold]}]

  wires:
    title: Sending a wire
    see: [which-terms, foreign-countries]
    let:
      abroad: is_foreign(payee.country)
      flat: "abroad ? foreign_wire_fee(paying.product, today) : domestic_wire_fee(paying.product, today)"
      discount: "abroad and within(today, wire_offer_from, wire_offer_until) ? percent(flat, wire_offer_percent) : dollars(0)"
      wire_cost: "flat - discount + (abroad ? at_rate(wire_sum, wire_margin) : dollars(0))"
    notes:
      wire-price: >-
        A wire costs the product's domestic wire fee. To a foreign country it costs the product's international wire fee instead, plus a
        conversion charge of {as_percent(wire_margin)} of the sum sent. The day that counts is today.
      memo-wires: >-
        On wires sent from {wire_offer_from} to {wire_offer_until} inclusive, {wire_offer_percent}% is taken off the international wire fee.
        The conversion charge and domestic wires are not reduced.
    rules:
      wire-sent:
        says: A wire to a saved payee is sent on request, with its whole cost as the fee.
        then:
          grant: [send_wire: {account_id: paying, payee_id: payee, principal: wire_sum, fee: wire_cost}]
          tell: [{what: the whole cost of the wire, value: wire_cost, role: [fee, cost, charge]}]
      wire-large:
        says: Support does not send a wire for more than the product's largest wire.
        when: wire_sum > wire_limit(paying.product)
        overrides: [wire-sent]
        then:
          escalate: {queue: wire-room, reason_code: needs_approval}
      wire-short:
        says: No wire is sent or handed on if the sum and its cost come to more than the balance.
        when: wire_sum + wire_cost > paying.balance
        overrides: [wire-sent, wire-large, wire-new-payee]
        then: {decline: insufficient_funds}
      wire-new-payee:
        article: Wires to a newly added payee
        says: A wire of more than {wire_new_payee_amount} to a payee who was added {wire_new_payee_days} or fewer days ago is not sent by support.
        when: today - payee.added <= wire_new_payee_days and wire_sum > wire_new_payee_amount
        overrides: [wire-sent, wire-large]
        then:
          escalate: {queue: fraud-review, reason_code: suspected_fraud}

  account-closure:
    title: Closing a checking account
    see: [which-terms]
    let:
      opened_as: product_on(checking, checking.opened)
      early_fee: min(checking.balance, closure_fee(opened_as, checking.opened))
    rules:
      close-free:
        says: A checking account is closed on request, with no fee, and its balance is sent to the customer. Nothing can be refunded to it afterwards.
        then:
          grant: [close_account: {account_id: checking, amount: checking.balance, fee: dollars(0)}]
          tell: [{what: the amount sent, value: checking.balance, role: [balance, send, sent, payment, receive, remaining]}]
      close-early:
        says: >-
          If it was opened fewer days ago than the early closure period, the early closure fee is kept back from the balance, as far as the
          balance goes. For both, the day that counts is the day on which the account was opened.
        when: today - checking.opened < closure_days(opened_as, checking.opened)
        overrides: [close-free]
        then:
          grant: [close_account: {account_id: checking, amount: checking.balance - early_fee, fee: early_fee}]
          tell:
            - {what: the early closure fee, value: early_fee, role: [fee, early, kept, charge]}
            - {what: the amount sent, value: checking.balance - early_fee, role: [balance, send, sent, payment, receive, remaining]}
      close-overdrawn:
        says: An account whose balance is below zero cannot be closed.
        when: checking.balance < dollars(0)
        overrides: [close-free, close-early]
        then:
          decline: balance_owed
          tell: [{what: the amount owed, value: -checking.balance, role: [owe, owed, overdrawn, negative, pay]}]
