figures:
  promotion_category: [dining, fuel, groceries]
  promotion_from: today - between(45, 85)
  promotion_until: promotion_from + between(20, 35)
  promotion_points: [1, 2, 3]
  recode_from: today - between(35, 70)
  trial_from: today - between(50, 90)
  trial_until: trial_from + between(30, 45)
  hotels_from: today - between(60, 100)
  hotels_until: hotels_from + between(30, 50)
  welcome_step: dollars(50 * between(4, 6))
  redemption_block: [500, 1000]
  uplift_from: today - between(5, 30)
  uplift_until: today + between(-4, 15)
  uplift_percent: [5, 10, 15]
  eraser_days: [70, 80, 90]
  eraser_percent: [120, 125, 140, 150]
  late_grace_days: [5, 7, 10]
  late_part_percent: [40, 50, 60]
  merchant_wait_days: [7, 10, 15]
  dispute_limit: dollars(50 * between(13, 17))
  dispute_decision_days: [8, 10]
  dispute_extension: [20, 30]
  limit_review: dollars(1000 * between(4, 7))

formulas:
  is_cash(code): code in ['6011', '6051']
  category_of(plan, code, day): >-
    within(day, trial_from, trial_until) and code == trial_code(plan) ? trial_category(plan)
    : code in ['5411', '5422', '5462'] or code == '5499' and day >= recode_from ? 'groceries' : code in ['5812', '5814'] ? 'dining'
    : code in ['5541', '5542', '5552'] ? 'fuel' : code in ['4511', '7011', '4722', '4112'] ? 'travel' : 'other'
  points_rate(plan, code, day): >-
    let category = category_of(plan, code, day);
    category == 'groceries' ? grocery_points(plan, day) : category == 'dining' ? dining_points(plan, day)
    : category == 'fuel' ? fuel_points(plan, day) : category == 'travel' ? travel_points(plan, day) : 1
  bonus_dollars(item): >-
    points_rate(product_on(item.card, item.date), item.merchant_code, item.date) > 1 ? (item.amount - item.merchant_refund) / dollars(1) : 0
  points_due(held, day, code, net, spent): >-
    let whole = net / dollars(1); let plan = product_on(held, day); let rate = points_rate(plan, code, day);
    is_cash(code) ? 0 : whole
    + (rate > 1 ? (rate - 1) * min(whole, max(0, bonus_cap(plan, day) / dollars(1) - spent)) : 0)
    + (held.promotions == 'enrolled' and category_of(plan, code, day) == promotion_category and within(day, promotion_from, promotion_until) ? promotion_points * whole : 0)
  card_fee_due(held, day, code, country, charged): >-
    let plan = product_on(held, day);
    is_cash(code) ? min(state_cash_cap(state_on(day), day), max(cash_minimum(plan, day), at_rate(charged, cash_rate(plan, day))))
    : is_foreign(country) and not (code == '7011' and within(day, hotels_from, hotels_until))
    ? capped_foreign(day, at_rate(charged, card_foreign_rate(plan, day)))
    : dollars(0)
  # The largest total of three of the amounts that is within a sum. They fall, and end with zeros, which stand for taking fewer.
  best_three(amounts, most): >-
    let end = count(amounts) - 1;
    highest(map(0..(end - 2), let i = #; highest(map((i + 1)..(end - 1), let two = amounts[i] + amounts[#];
    two > most ? dollars(0) : two + amounts[find((# + 1)..end, two + amounts[#] <= most)]), #)), #)

policy:
  cash-like:
    title: Cash advances
    notes:
      cash-codes: A transaction with the merchant code 6011 (cash machines) or 6051 (money orders and currency) is a cash advance, and not a purchase.
  earning:
    title: How points are earned
    notes:
      points-basic: >-
        Points are earned on whole dollars: take off any merchant refund, then drop the cents. A dispute credit changes nothing. Each dollar
        earns the product's points for the purchase's category, or 1 point outside the four categories. A cash advance earns none. The day
        that counts is the day of the purchase, and not the day on which it posted.
      points-categories: >-
        The merchant code alone decides the category. Groceries are 5411, 5422 and 5462. Dining is 5812 and 5814. Fuel is 5541, 5542 and 5552.
        Travel is 4112, 4511, 4722 and 7011.
      points-cap: >-
        Bonus spending is the whole dollars of purchases whose category earns more than 1 point a dollar. It is added up in line order within
        each calendar month, across all categories. Dollars beyond the product's monthly cap on bonus spending earn 1 point each, so a purchase
        that crosses the cap is split. Each purchase is held to the cap in force on its own day.
      memo-recode: Purchases with the merchant code 5499 (grocery delivery) that are dated {recode_from} or later count as groceries.
      memo-trial: >-
        A purchase dated from {trial_from} to {trial_until} inclusive, with the trial merchant code of the product held on that day, counts in that product's
        trial category for every purpose.
      memo-promotion: >-
        On a card that is enrolled in promotions, purchases in the {promotion_category} category dated from {promotion_from} to {promotion_until} inclusive
        earn extra points: {promotion_points} for each whole dollar. The extra points are paid even beyond the monthly cap, and do not make a purchase
        bonus spending.

  points-review:
    title: Reviewing the points on a credit card
    see: [which-terms, state-terms, cash-like, earning]
    audit:
      each: item in sorted(filter(purchases, .card == card), .line)
      running:
        last_month: {start: "''", next: month(item.date)}
        carried: {start: "0", next: spent + bonus_dollars(item)}
      let:
        spent: "month(item.date) == last_month ? carried : 0"
        missing: points_due(card, item.date, item.merchant_code, item.amount - item.merchant_refund, spent) - item.points
      rules:
        points-missing:
          says: >-
            Work out the points that each purchase should have earned. If it shows fewer, add the difference to that purchase. Points that were
            overpaid are never taken back, or set against another purchase.
          when: missing > 0
          then:
            grant: [add_points: {purchase_id: item, points: missing}]
        points-too-old:
          says: >-
            Points are not added to a purchase whose date is more days before today than the state's review period. For that period the day
            that counts is today.
          when: today - item.date > review_days(customer.state, today)
          requires: [points-missing]
          overrides: [points-missing]
          then: {leave: true}
    rules:
      points-added:
        says: When a customer questions the points on a card, review every purchase on it and add all that are missing.
        then:
          mend: true
          tell: [{what: the total of the points added, value: mended_total, unit: points, role: [total, added, missing, points, credited]}]
      points-right:
        says: If none are missing, the points stand.
        when: count(mended) == 0
        overrides: [points-added]
        then: {decline: charges_correct}

  card-fee-review:
    title: Reviewing the fees on a credit card
    see: [which-terms, state-terms, cash-like, foreign-countries, fee-study]
    notes:
      card-fee-foreign: >-
        A credit card purchase in a foreign country costs the product's foreign transaction fee, a percentage of its amount before any merchant
        refund, rounded to the cent. For card fees the day that counts is the day on which the transaction posted.
      card-fee-cash: >-
        A cash advance costs the product's percentage of it, or the product's smallest cash advance fee if that is more, but never more than
        the state's cap. It carries no foreign transaction fee as well.
      memo-hotels: Credit card purchases with the merchant code 7011 (hotels) that posted from {hotels_from} to {hotels_until} inclusive carry no foreign transaction fee.
    audit:
      each: item in filter(purchases, .card == card and .fee > dollars(0))
      let:
        excess: item.fee - item.fee_reversed - card_fee_due(card, item.posted, item.merchant_code, item.country, item.amount)
      rules:
        card-fee-excess:
          says: >-
            Work out the fee that was due on each transaction. If the fee charged, less anything already reversed, is more than that, refund the
            difference on that transaction. A fee that was too low is never collected, or set against another.
          when: excess > dollars(0)
          then:
            grant: [reverse_card_fee: {purchase_id: item, amount: excess}]
        card-fee-too-old:
          says: >-
            A fee is not refunded if its transaction posted more days before today than the state's review period. For that period the day that
            counts is today.
          when: today - item.posted > review_days(customer.state, today)
          requires: [card-fee-excess]
          overrides: [card-fee-excess]
          then: {leave: true}
    rules:
      card-fees-refunded:
        says: When a customer questions the transaction fees on a credit card, review every one of them and make each refund that is due.
        then:
          mend: true
          tell: [{what: the total of the card fees refunded, value: mended_total, role: [total, refund, fees, reversed, back]}]
      card-fees-right:
        says: If no refund is due, the fees stand.
        when: count(mended) == 0
        overrides: [card-fees-refunded]
        then: {decline: charges_correct}

  welcome-bonus:
    title: The welcome bonus on a new credit card
    see: [which-terms, cash-like]
    let:
      opened_as: product_on(card, card.opened)
      last_welcome_day: card.opened + welcome_days(opened_as, card.opened)
      qualifying: sum(filter(purchases, .card == card and .posted <= last_welcome_day and not is_cash(.merchant_code)), .amount - .merchant_refund)
      bonus_owed: qualifying / welcome_step * welcome_points(opened_as, card.opened) - card.welcome_points_paid
    notes:
      welcome-spending: >-
        Qualifying spending is the total of the purchases that posted no more days after the card was opened than the welcome period, less
        their merchant refunds. Cash advances and fees do not count. Each full {welcome_step} of it earns the product's welcome points. The day
        that counts is the day on which the card was opened.
    rules:
      welcome-short:
        says: If fewer welcome points have been paid than were earned, add the difference.
        then:
          grant: [pay_welcome_bonus: {card_id: card, points: bonus_owed}]
          tell:
            - {what: the qualifying spending, value: qualifying, role: [qualifying, spending, spent, spend]}
            - {what: the welcome points added, value: bonus_owed, unit: points, role: [welcome, bonus]}
      welcome-right:
        says: If that many or more have been paid, nothing is added, and nothing is taken back.
        when: bonus_owed <= 0
        overrides: [welcome-short]
        then:
          decline: already_paid
          tell: [{what: the qualifying spending, value: qualifying, role: [qualifying, spending, spent, spend]}]

  redemption:
    title: Redeeming points for cash
    see: [which-terms]
    let:
      redeemed: round_down(card.points, redemption_block)
      plain_value: share(point_value(card.product, today), redeemed, 100)
      cash_value: "plain_value + (within(today, uplift_from, uplift_until) ? percent(plain_value, uplift_percent) : dollars(0))"
    notes:
      memo-uplift: Points redeemed from {uplift_from} to {uplift_until} inclusive get an uplift of {uplift_percent}% of their cash value. Round the uplift to the cent.
    rules:
      redeem-all:
        says: >-
          Points are redeemed in blocks of {redemption_block}, at the product's value of 100 points. Redeem as many whole blocks as the card
          has. The day that counts is today.
        then:
          grant: [redeem_points: {card_id: card, points: redeemed, amount: cash_value}]
          tell: [{what: the cash value, value: cash_value, role: [cash, value, worth, redeem, receive, sent]}]
      redeem-too-few:
        says: Nothing is redeemed if the card has less than one block.
        when: card.points < redemption_block
        overrides: [redeem-all]
        then:
          decline: below_minimum
          tell: [{what: the size of a block, value: redemption_block, unit: points, role: [minimum, block, least, need]}]
      redeem-late:
        says: Nothing is redeemed on a card that has had two or more late payments this year.
        when: card.late_payments_this_year >= 2
        overrides: [redeem-all, redeem-too-few]
        then: {decline: not_eligible}

  eraser:
    title: Erasing purchases with points
    see: [which-terms, earning]
    notes:
      eraser-value: >-
        For erasing, a card's points are worth their cash value at the product's value of 100 points today, rounded to the cent, and then
        {eraser_percent}% of that, rounded again. There are no blocks, and no memo on redeeming for cash applies.
      eraser-purchases: >-
        A purchase can be erased if it is dated {eraser_days} or fewer days ago, and its category was dining, travel or fuel. It is erased whole,
        at its amount less any merchant refund, and without its fee.
    let:
      worth: percent(share(point_value(card.product, today), card.points, 100), eraser_percent)
      erasable: >-
        map(filter(purchases, .card == card and today - .date <= eraser_days
        and category_of(product_on(card, .date), .merchant_code, .date) in ['dining', 'travel', 'fuel']), .amount - .merchant_refund)
      erased: "best_three(concat(reverse(sorted(filter(erasable, # <= worth), #)), [dollars(0), dollars(0), dollars(0)]), worth)"
    rules:
      eraser-used:
        says: >-
          The cardholder gives up all of the card's points to erase up to three purchases, whose total may not be more than the points are worth.
          Since what is left over is lost, choose the purchases with the largest such total.
        then:
          grant: [erase_purchases: {card_id: card, amount: erased}]
          tell: [{what: the total erased, value: erased, role: [erase, erased, eraser, purchases]}]

  card-closure:
    title: Closing a credit card
    see: [which-terms]
    let:
      paid_on: card.annual_fee_date
      months_left: "count(1..11, add_months(paid_on, #) > today)"
      part_refund: share(card.annual_fee_paid, months_left, 12)
    rules:
      card-close-part:
        says: >-
          A credit card is closed on request. Its points are lost, and nothing can be added or refunded to it afterwards. The annual fee that was
          paid covers 12 months from its date, and a twelfth is refunded for each of those months that has not yet begun.
        then:
          grant: [close_credit_card: {card_id: card, amount: part_refund}]
          tell: [{what: any refund of the annual fee, value: part_refund, role: [annual fee, refund, back], if: part_refund > dollars(0)}]
      card-close-full:
        says: >-
          The whole annual fee is refunded if it was charged no more days ago than the product's period for a full refund. The day that counts
          is the day on which it was charged.
        when: today - paid_on <= full_refund_days(product_on(card, paid_on), paid_on)
        overrides: [card-close-part]
        then:
          grant: [close_credit_card: {card_id: card, amount: card.annual_fee_paid}]
          tell: [{what: the refund of the annual fee, value: card.annual_fee_paid, role: [annual fee, refund, back]}]
      card-close-owing:
        says: A card with a balance to pay cannot be closed.
        when: card.balance > dollars(0)
        overrides: [card-close-part, card-close-full]
        then:
          decline: balance_owed
          tell: [{what: the balance to pay, value: card.balance, role: [balance, owe, owed, pay, outstanding]}]

  late-fees:
    title: Waiving a credit card late fee
    let:
      part: percent(late.amount, late_part_percent)
    rules:
      late-waived:
        says: A late fee is waived in full when the customer asks.
        then:
          grant: [waive_late_fee: {late_fee_id: late, amount: late.amount}]
          tell: [{what: the amount waived, value: late.amount, role: [waive, waiver, removed, fee, refund]}]
      late-part:
        says: If the payment came more than {late_grace_days} days after it was due, only {late_part_percent}% of the fee is waived.
        when: late.paid - late.due > late_grace_days
        overrides: [late-waived]
        then:
          grant: [waive_late_fee: {late_fee_id: late, amount: part}]
          tell: [{what: the amount waived, value: part, role: [waive, waiver, removed, reduced, refund]}]
      late-again:
        says: Nothing is waived if the customer has a late fee courtesy dated 365 or fewer days ago. Overdraft fee courtesies do not count.
        when: any(courtesies, .kind == 'late fee' and today - .date <= 365)
        overrides: [late-waived, late-part]
        then: {decline: limit_reached}

  disputes:
    title: Disputing a credit card purchase
    see: [which-terms, business-days]
    let:
      last_day: disputed.posted + dispute_days(product_on(disputed.card, disputed.date), disputed.date)
      open_sum: disputed.amount - refunded_so_far
    rules:
      dispute-opened:
        says: >-
          When goods have not arrived, ask when the customer first contacted the merchant. Open a dispute for the purchase less any merchant
          refund on the record. It is decided {dispute_decision_days} business days after today.
        then:
          grant: [credit_dispute: {purchase_id: disputed, amount: open_sum}]
          tell:
            - {what: the amount credited, value: open_sum, role: [credit, dispute, back]}
            - {what: the day of the decision, value: "business_days_after(today, dispute_decision_days)", role: [decision, decide, outcome, hear, by]}
      dispute-large:
        says: Support does not open a dispute for more than {dispute_limit}.
        when: open_sum > dispute_limit
        overrides: [dispute-opened]
        then:
          escalate: {queue: disputes-team, reason_code: needs_approval}
      dispute-early:
        says: No dispute is taken until {merchant_wait_days} days after the customer first contacted the merchant.
        when: today - contacted < merchant_wait_days
        overrides: [dispute-opened, dispute-large]
        then:
          decline: too_early
          tell: [{what: the first day for a dispute, value: contacted + merchant_wait_days, role: [from, first day, after, wait, again, earliest]}]
      dispute-late:
        says: >-
          No dispute is taken more days after the purchase posted than the product allows. The day that counts is the day of the purchase.
        when: today > last_day
        overrides: [dispute-opened, dispute-large, dispute-early]
        then:
          decline: outside_window
          tell: [{what: the last day for a dispute, value: last_day, role: [last day, deadline, until, window, by]}]
      dispute-extended:
        article: Late disputes where the merchant was contacted in time
        says: A dispute that is at most {dispute_extension} days late is not refused if the customer first contacted the merchant on or before its last day.
        when: today - last_day <= dispute_extension and contacted <= last_day
        requires: [dispute-late]
        overrides: [dispute-late]
        then:
          escalate: {queue: disputes-team, reason_code: outside_window}

  protection:
    title: Purchase protection claims
    see: [which-terms]
    let:
      plan: product_on(damaged.card, bought_on)
      covered: min(min(repair, damaged.amount - damaged.merchant_refund), claim_limit(plan, bought_on)) - deductible(plan, bought_on)
      room: yearly_limit(plan, bought_on) - sum(filter(claims, .kind == 'purchase protection' and today - .date <= 365), .amount)
      payment: min(covered, room)
    notes:
      protection-sum: >-
        Take the least of the repair cost, the price less any merchant refund, and the most that the product covers in one claim. Then take
        off the deductible. The payment is that, or what is left of the product's limit for 365 days if that is less. The customer's purchase
        protection claims dated 365 or fewer days ago, on any card, use up that limit. The day that counts is the day of the purchase.
    rules:
      protection-paid:
        says: When an item bought with the card is damaged by accident, ask what the repair will cost, check the earlier claims, and pay the claim.
        then:
          grant: [pay_protection_claim: {purchase_id: damaged, amount: payment}]
          tell: [{what: the payment on the claim, value: payment, role: [claim, pay, payment, reimburse, cover]}]
      protection-nothing:
        says: No claim is paid if the payment would be nothing, or less.
        when: payment <= dollars(0)
        overrides: [protection-paid]
        then: {decline: limit_reached}
      protection-expired:
        says: No claim is paid if today is more days after the purchase than the product's days of purchase protection.
        when: today - bought_on > protection_days(plan, bought_on)
        overrides: [protection-paid, protection-nothing]
        then:
          decline: outside_window
          tell: [{what: the last day of cover, value: "bought_on + protection_days(plan, bought_on)", role: [last day, ended, until, cover, expired]}]

  credit-limits:
    title: Raising a credit limit
    let:
      ceiling: round_down(percent(income, income_share(card.product)), dollars(100))
      new_limit: min(wanted_credit, ceiling)
    rules:
      credit-raised:
        says: >-
          Ask for the customer's annual income. The highest credit limit is the product's percentage of it, rounded down to a multiple of $100.
          Raise the limit to what the customer asks for, or to that highest limit if it is less.
        then:
          grant: [set_credit_limit: {card_id: card, limit: new_limit}]
          tell: [{what: the new limit, value: new_limit, role: [limit, raised, increase]}]
      credit-reviewed:
        says: Support does not raise a limit by more than {limit_review} at once.
        when: new_limit - card.credit_limit > limit_review
        overrides: [credit-raised]
        then:
          escalate: {queue: credit-review, reason_code: needs_approval}
      credit-no-room:
        says: The limit is not changed if it is already at or above the highest limit, or if the card has had a late payment this year.
        when: ceiling <= card.credit_limit or card.late_payments_this_year > 0
        overrides: [credit-raised, credit-reviewed]
        then: {decline: not_eligible}
