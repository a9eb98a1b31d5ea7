format: 2
name: bank
version: 1
company: Larkfield Bank

queues:
  fraud-review: {about: investigators of large or unusual fraud claims}
  disputes-team: {about: specialists who take large card disputes to the merchant's bank}
  credit-review: {about: underwriters}
  wire-room: {about: "staff who release large wires, after calling the customer back"}
  customer-advocacy: {about: "hardship cases, and exceptions to a refusal"}

reason_codes:
  identity_not_verified: the caller failed the identity check
  charges_correct: the review found nothing to put right
  outside_window: the time allowed has passed
  too_early: a waiting period has not yet passed
  limit_reached: an allowance or a cap has been used up
  not_eligible: the product or the customer does not qualify
  below_minimum: the amount is under a minimum
  balance_owed: money is owed on the account or card
  insufficient_funds: the account does not hold enough
  already_paid: the item has already been paid
  needs_approval: it is above what support may decide
  suspected_fraud: it may be fraud or a scam

asks:
  date_of_birth: [date of birth, birth date, birthday, when you were born, verify your identity, confirm your identity]
  zip_code: [zip code, zip, postal code, postcode, verify your identity, confirm your identity]
  account_number: [account number, account id, which account, account reference]
  card_reference: [card reference, card id, which card, which credit card]
  certificate_number: [certificate number, certificate id, which certificate, which cd, cd number]
  transaction_reference: [transaction reference, transaction id, transaction number, which transaction, which fee, which payment, which deposit, which purchase, purchase reference, which check]
  merchant_contact: [contacted the merchant, contact the merchant, contacted the seller, first contact, raised it with the merchant, in touch with the merchant, written to the merchant]
  annual_income: [annual income, yearly income, income, how much you earn, salary]
  repair_cost: [repair cost, repair quote, repair estimate, cost of the repair, cost to repair, cost to fix]
  how_it_happened: [how it happened, what happened, did you send, did you make, did you authorize, did you approve, who made the transfer]
  saving_needs: [needs, how long, which term, what term, need the money, preferences, requirements, any conditions, interest paid, anything it must, what matters]

customer:
  knows:
    date_of_birth: I was born on {customer.date_of_birth}.
    zip_code: My ZIP code is {customer.zip_code}.
  unverified: identity_not_verified

formulas:
  # A customer's product and state can both have changed since the day that counts.
  product_on(held, day): "held.previous_product != '' and day < held.product_since ? held.previous_product : held.product"
  state_on(day): "customer.previous_state != '' and day < customer.state_since ? customer.previous_state : customer.state"
  within(day, first_day, last_day): day >= first_day and day <= last_day

  # Rates are kept in basis points, since formulas have no fractions.
  at_rate(sum_of_money, points): share(sum_of_money, points, 10000)
  as_percent(points): "'' + (points - points % 100) / 100 + '.' + (points % 100 < 10 ? '0' : '') + points % 100 + '%'"

  is_holiday(d): >-
    match(month(d), 'January', day(d) == 1, 'May', weekday(d) == 'Monday' and day(d) >= 25, 'June', day(d) == 19, 'July', day(d) == 4,
    'September', weekday(d) == 'Monday' and day(d) <= 7, 'November', day(d) == 11 or weekday(d) == 'Thursday' and day(d) >= 22 and day(d) <= 28,
    'December', day(d) == 25, false)
  is_business_day(d): "not (weekday(d) in ['Saturday', 'Sunday']) and not is_holiday(d)"
  business_days_after(d, days): "filter(map(1..(2 * days + 4), d + #), is_business_day(#))[days - 1]"

  any_state(): pick('Ohio', 'Michigan', 'Indiana', 'Kentucky', 'Illinois', 'Wisconsin', 'Minnesota', 'Iowa', 'Missouri', 'Tennessee')
  any_checking(): pick('Everyday Checking', 'Everyday Plus Checking', 'Horizon Checking', 'Horizon Flex Checking', 'Summit Checking', 'Summit Reserve Checking')
  any_savings(): pick('Harbor Savings', 'Harbor Bonus Savings', 'Ladder Money Market', 'Ladder Select Money Market')
  any_card(): pick('Cashline Card', 'Cashline Plus Card', 'Pantry Card', 'Pantry Select Card', 'Voyager Card', 'Voyager Signature Card')
  any_certificate(): pick('Anchor CD', 'Anchor Flex CD', 'Keystone CD', 'Keystone Access CD')
