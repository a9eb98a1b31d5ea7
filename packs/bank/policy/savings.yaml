figures:
  check_value_days: [2, 3]
  boost_from: today - between(70, 110)
  boost_until: boost_from + between(25, 45)
  boost_rate: [20, 25, 35, 40]
  drive_from: today - between(60, 100)
  drive_until: drive_from + between(20, 35)
  least_penalty: dollars(5 * between(4, 7))
  relief_from: today - between(8, 50)
  relief_until: today + between(-6, 20)
  relief_percent: [10, 15, 20, 25]

formulas:
  is_loyal(): years(customer.since, today) >= loyal_years
  earns_from(item): "item.detail == 'check' ? business_days_after(item.date, check_value_days) : item.date"
  rate_on(held, items, day, earning): >-
    let plan = product_on(held, day); let opening = month_start(day); let next = add_months(opening, 1);
    (earning >= upper_balance(plan, day) - (within(day, drive_from, drive_until) ? balance_relief(plan) : dollars(0))
    and count(items, .date >= opening and .date < next and .kind == 'withdrawal') <= savings_withdrawals(plan)
    ? upper_rate(plan, day) : standard_rate(plan, day)) + (within(day, boost_from, boost_until) and is_loyal() ? boost_rate : 0)
  offer_rate(offered): "offered.rate_basis_points + (is_loyal() ? loyalty_uplift(offered.product) : 0)"

policy:
  interest:
    title: How savings interest is worked out
    notes:
      interest-daily: >-
        Each day of a statement, its first and last included, earns that day's earning balance times that day's annual rate, divided by 365
        and rounded to the cent. The statement's interest is the sum of its days. Each day counts for itself.
      interest-tiers: >-
        On a day when the earning balance is at least the product's balance for the upper rate, all of it earns the upper rate. Otherwise all
        of it earns the standard rate. Every day of a calendar month earns the standard rate if that whole month has more withdrawals than
        the product allows for keeping the upper rate.
      earning-balance: >-
        A day's earning balance is the statement's opening balance with every item dated on or before that day, and the interest of all
        the statement's earlier days. The exception is a deposited check, which starts to earn {check_value_days} business days after its date, on that day itself.
      memo-drive: On each day from {drive_from} to {drive_until} inclusive, the balance that earns the upper rate is lower by the product's cut for the savings drive.
      memo-boost: >-
        For each day from {boost_from} to {boost_until} inclusive, long-standing customers earn {as_percent(boost_rate)} a year on top of
        whichever savings rate applies.

  interest-review:
    title: Checking the interest on a savings statement
    see: [which-terms, business-days, loyalty, interest]
    tally:
      each: "day in map(0..(statement.last_day - statement.first_day), statement.first_day + #)"
      running:
        items: {start: "filter(transactions, .account == statement.account)", next: items}
        starts: {start: "map(filter(transactions, .account == statement.account), earns_from(#))", next: starts}
        accrued: {start: dollars(0), next: "accrued + share(earning, rate_on(statement.account, items, day, earning), 3650000)"}
        arrived: {start: statement.opening_balance, next: principal}
      let:
        principal: "day in starts ? arrived + sum(filter(0..(count(items) - 1), starts[#] == day), items[#].amount) : arrived"
        earning: principal + accrued
    let:
      right_interest: accrued
      shortfall: right_interest - statement.interest_paid - statement.interest_added
    rules:
      interest-short:
        says: >-
          Work the statement's interest out afresh, and do not rely on the system's recheck. If less than that has been paid and added,
          add the difference.
        then:
          grant: [credit_interest: {statement_id: statement, amount: shortfall}]
          tell: [{what: the interest added, value: shortfall, role: [interest, added, difference, shortfall, credit, short]}]
      interest-right:
        says: If that much or more was paid, nothing is added, and nothing is taken back.
        when: shortfall <= dollars(0)
        overrides: [interest-short]
        then:
          decline: charges_correct
          tell: [{what: the interest that was due, value: right_interest, role: [due, correct, should, right, earned, worked out]}]

  certificate-withdrawal:
    title: Taking money out of a certificate early
    see: [which-terms, state-terms]
    let:
      began: certificate.term_start
      held_now: certificate.principal_at_term_start - certificate.withdrawn_this_term - certificate.penalties_this_term
      free_part: max(dollars(0), percent(certificate.principal_at_term_start, free_share(certificate.product, began)) - certificate.withdrawn_this_term)
      days: min(penalty_days(certificate.product, began), state_penalty_cap(customer.state, today))
      full_penalty: "withdrawal <= free_part ? dollars(0) : max(least_penalty, share((withdrawal - free_part) * certificate.rate_basis_points, days, 3650000))"
      in_grace: began != certificate.opened and today - began <= grace_days(certificate.product, began)
      penalty_due: >-
        in_grace ? dollars(0) : within(today, relief_from, relief_until) ? full_penalty - percent(full_penalty, relief_percent) : full_penalty
    notes:
      penalty-free-part: >-
        In each term, the product's penalty-free share of the principal at the term's start can be taken out with no penalty. Whatever has
        been withdrawn in the term has used up that much of it. For a certificate's own terms, the day that counts is the start of its
        present term.
      penalty-sum: >-
        The penalty is the interest on the rest of the withdrawal, at the certificate's rate, for the product's days of interest, over a year
        of 365 days, rounded to the cent. If the state's cap is fewer days, use that; for the cap, the day that counts is today. A penalty is
        at least {least_penalty}, unless the whole withdrawal is penalty-free. The system's figure for each $1,000 is only an estimate.
      penalty-grace: There is no penalty if the certificate has been renewed, and its present term began no more days ago than the product's grace period.
      memo-penalty: >-
        On withdrawals made from {relief_from} to {relief_until} inclusive, work out the penalty as usual, with its minimum. Then take off a
        reduction, which is {relief_percent}% of it. Round the reduction to the cent.
    rules:
      certificate-paid:
        says: The customer may take money out of a certificate at any time, for the penalty that is due.
        then:
          grant: [withdraw_from_certificate: {certificate_id: certificate, amount: withdrawal, penalty: penalty_due}]
          tell:
            - {what: the amount withdrawn, value: withdrawal, role: [withdraw, withdrawal, take out, sent, released]}
            - {what: any penalty, value: penalty_due, role: [penalty, cost, charge, fee], if: penalty_due > dollars(0)}
      certificate-too-low:
        says: A withdrawal is not made if, with its penalty, it would leave less than the least that must stay in the product.
        when: held_now - withdrawal - penalty_due < least_principal(certificate.product, began)
        overrides: [certificate-paid]
        then:
          decline: below_minimum
          tell: [{what: the least that must stay in it, value: "least_principal(certificate.product, began)", role: [minimum, least, stay, remain, keep]}]

  new-certificates:
    title: Opening a certificate
    see: [loyalty]
    let:
      first_year: at_rate(new_deposit, offer_rate(offer))
    notes:
      offer-open: >-
        An offer is open to a customer if it closes today or later, is for all states or for the state where the customer lives now, and has a
        minimum deposit no larger than the customer's deposit.
      offer-uplift: A long-standing customer earns the product's loyalty uplift on top of an offer's rate. Compare offers with the uplift included.
    rules:
      certificate-opened:
        says: >-
          Ask how long the money can be tied up and how the interest should be paid. Among the open offers that meet the customer's needs, use
          the one with the highest rate.
        then:
          grant: [open_certificate: {offer_id: offer, account_id: savings, deposit: new_deposit}]
          tell:
            - {what: the day on which it matures, value: "add_months(today, offer.term_months)", role: [mature, maturity, ends, until]}
            - {what: "the yearly interest (the deposit times the rate)", value: first_year, role: [earn, interest, year, yearly, annual]}
