# A short-haul airline with its hub in Vienna. All of its airports keep the same time.
format: 2
name: airline
version: 1
company: Corvane Air
currency: EUR

queues:
  customer-relations: {about: claims above an agent's authority}
  baggage-claims: {about: costly damage to bags}
  revenue-protection: {about: suspected resale of tickets}
  special-assistance: {about: "illness, and passengers who need care"}

reason_codes:
  identity_not_verified: the caller failed the identity check
  fare_restriction: the fare does not allow it
  too_late: the time allowed for this has passed
  below_threshold: the delay or change is too small to count
  extraordinary_circumstances: the cause was outside the airline's control
  limit_reached: an allowance or a maximum is used up
  not_enough_miles: the balance of miles is too low
  no_seats: the flight lacks the seats
  nothing_owed: the records were checked and no correction is due
  account_closed: the product has been ended
  needs_approval: it is beyond an agent's authority
  needs_evidence: a specialist must see documents
  suspected_resale: the booking may be changing hands for money

asks:
  email: [email, email address]
  date_of_birth: [date of birth, birth date, birthday, when you were born, dob, verify your identity]
  booking_reference: [booking reference, booking number, booking code, confirmation code, which booking, which trip]
  member_number: [member number, membership number, frequent flyer number, account number, customer number]
  voucher_code: [voucher code, voucher number, which voucher]
  report_number: [report number, damage report, which report, claim number]
  travel_needs: [requirements, preferences, constraints, restrictions, travel needs, what time, which times, times suit, must meet, need to arrive, need to leave, need to meet, has to meet, have to meet, work for you, suit you, suitable, when can you leave]

customer:
  knows:
    email: My account is under {customer.email}.
    date_of_birth: I was born on {customer.date_of_birth}.
    member_number: My member number is {customer.id}.
  shows: [tier]
  unverified: identity_not_verified

# Each figure is drawn again for every case, and stated in the policy.
figures:
  child_percent: [60, 70, 75]
  light_percent: [75, 80, 85]
  flex_percent: [140, 150, 160]
  long_km: [1100, 1200, 1400]
