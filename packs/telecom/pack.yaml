# A mobile and home broadband company. Its customers hold a phone or a router that the agent cannot see.
format: 2
name: telecom
version: 1
company: Larkline
currency: GBP

queues:
  radio: {about: masts and mobile coverage}
  exchange: {about: the broadband network}
  fraud: {about: "stolen handsets, and misuse of an account"}
  retention: {about: customers with a right to leave}

reason_codes:
  identity_not_verified: the caller failed the identity check
  balance_due: too much is overdue
  charges_correct: the records support the charges
  nothing_due: no compensation is owed
  too_soon: a waiting period has not ended
  too_late: the time allowed for this has passed
  already_used: it has been granted too recently
  not_covered: what was asked for would not apply
  network_fault: a fault in the network that is not yet listed
  handset_blocked: the handset is on the register of stolen phones
  speed_guarantee: the line is below its guaranteed speed

asks:
  name: [your name, full name, account holder]
  email: [email, email address]
  support_pin: [pin, account|security|support pin, passcode, security|verification code, verify|confirm identity, security check]
  mobile_number: [mobile|phone|telephone number, which number|line, number affected]
  service_number: [service|broadband|account number, which service|address, service id]
  bill_number: [bill|invoice number, which bill|invoice]
  visit_number: [visit|appointment|booking number|reference, which visit|appointment]
  availability: [availability, available, when you home|free|in, which|what day|days|time|times|slot|slots suit|work|convenient, someone|somebody|anyone home|in, suit you, cannot do]
  requirements: [requirements, your needs, preferences, how much data, how long need|away|stay, what need|matters|important, hotspot|tethering, must have, looking for]

customer:
  knows:
    name: It's {customer.name}.
    email: My address is {customer.email}.
    availability: I'm fairly flexible.
    requirements: I don't need anything unusual.
    support_pin: My support PIN is {customer.support_pin}.
  shows: [account]
  unverified: identity_not_verified

figures:
  bar_limit: pounds(between(4, 8) * 5)
  claim_days: between(15, 17) * 10
  free_seconds: between(3, 6)
  sim_months: [12, 18, 24]
  sim_fee: pounds(between(5, 9))
  router_months: [18, 24, 30]
  router_fee: pounds(between(7, 11) * 5)
  grace_days: [2, 3]
  notice_hours: [24, 48]
  move_fee: pounds(between(3, 6) * 5)
  waiver_months: [6, 9, 12]
  waiver_days: between(7, 14)
  cooling_days: [14, 21, 30]
  exit_percent: between(14, 18) * 5
  downgrade_months: [6, 9]
  second_prices: today - between(95, 115)
  third_prices: today - between(35, 60)
  cap_from: today - between(100, 125)
  cap_until: today - between(40, 65)
  enquiry_cap: cents(between(70, 79) * 5)
  texts_from: today - between(130, 145)
  texts_until: today - between(70, 90)
  storm_days: between(4, 5)

editions:
  prices: [today - 900, second_prices, third_prices]

catalogues:
  countries: # each is in one zone until the edition in which it moves, and in another from then on
    Ireland: {first: Home, moves: 9, then: Home}
    France: {first: Europe, moves: 9, then: Europe}
    Spain: {first: Europe, moves: 9, then: Europe}
    Italy: {first: Europe, moves: 9, then: Europe}
    Austria: {first: Europe, moves: 9, then: Europe}
    Slovenia: {first: Europe, moves: 9, then: Europe}
    Greece: {first: Europe, moves: 9, then: Europe}
    Switzerland: {first: Europe, moves: 2, then: Near}
    Norway: {first: Europe, moves: 3, then: Near}
    Andorra: {first: Near, moves: 9, then: Near}
    Montenegro: {first: Near, moves: 3, then: Europe}
    Turkey: {first: World, moves: 2, then: Near}
    Morocco: {first: Near, moves: 3, then: World}
    Canada: {first: World, moves: 9, then: World}
  zones:
    Home: {pence: 0}
    Europe: {pence: 200, like: Near}
    Near: {pence: 400, like: Europe}
    World: {pence: 650}
  prefixes:
    "0800": {pence: 0}
    "0845": {pence: 40, like: "0870"}
    "0870": {pence: 55, like: "0845"}
    "070": {pence: 25}
    "07624": {pence: 18}
    "118": {pence: 150}
    "0033": {pence: 19, like: "00353"}
    "00353": {pence: 9, like: "0033"}
    "0091": {pence: 70, like: "0092"}
    "0092": {pence: 95, like: "0091"}

terms:
  zone: {about: Roaming zones, by: countries, editions: prices, value: "edition < moves ? first : then"}
  day_fee: {about: Daily roaming fees, by: zones, editions: prices, value: "cents(pence == 0 ? 0 : pence + 40 * edition + 5 * between(0, 6))"}
  call_rate: {about: Call rates for each minute, by: prefixes, editions: prices, value: "cents(pence == 0 ? 0 : pence + 4 * edition + between(0, 3))"}
  loss_rate: {about: Compensation for each day without service, editions: prices, value: "cents(760 + 70 * edition + between(0, 45))"}
  missed_rate: {about: Compensation for a missed visit, editions: prices, value: "cents(2500 + 150 * edition + 10 * between(0, 9))"}

formulas:
  outage(l, what): >-
    l.country != "United Kingdom" ? nil :
    find(incidents, .network == "mobile" and .district == l.district and .status == "open" and (.affects == "all services" or .affects == what))
  broadband_outage(s): find(incidents, .network == "broadband" and .district == s.district and .status == "open" and .affects == "all services")
  overdue(c): sum(filter(bills, .due < today), .amount - .paid - .disputed) - c.credit
  counts(s, l): s.line == l and s.date >= l.cycle_start and s.traffic != "Larkline app" and s.traffic != "Wi-Fi calling" and not (l.plan.free_nights and s.time < time("06:00"))
  whole_minutes(seconds): round_up(seconds, 60) / 60
  working_days(from, to): 'count(filter(1..(to - from), weekday(from + #) not in ["Saturday", "Sunday"]))'
  months_left(contract): 'count(filter(1..24, add_months(today, #) <= contract.term_ends))'
  some(list, n): take(shuffled(list), n)
