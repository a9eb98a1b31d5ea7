# What differs by product, by state and by edition. The handbook has a document for each combination.

catalogues:
  checking_products:
    Everyday Checking: {like: Everyday Plus Checking, code: evc, tier: 1, sibling: Everyday Plus Checking, audience: people who want a plain account for pay and bills}
    Everyday Plus Checking: {like: Everyday Checking, code: evp, tier: 2, sibling: Everyday Checking, audience: households that use cash often and want more room before an overdraft fee}
    Horizon Checking: {like: Horizon Flex Checking, code: hzc, tier: 1, sibling: Horizon Flex Checking, audience: people in their first job who bank mostly by phone}
    Horizon Flex Checking: {like: Horizon Checking, code: hzf, tier: 2, sibling: Horizon Checking, audience: freelancers and shift workers whose pay arrives unevenly}
    Summit Checking: {like: Summit Reserve Checking, code: smc, tier: 2, sibling: Summit Reserve Checking, audience: established customers who keep several products with us}
    Summit Reserve Checking: {like: Summit Checking, code: smr, tier: 3, sibling: Summit Checking, audience: frequent travelers and customers who send wires}
  savings_products:
    Harbor Savings: {like: Harbor Bonus Savings, code: hbs, tier: 1, sibling: Harbor Bonus Savings, audience: people building a first emergency fund}
    Harbor Bonus Savings: {like: Harbor Savings, code: hbb, tier: 2, sibling: Harbor Savings, audience: steady savers who seldom take money out}
    Ladder Money Market: {like: Ladder Select Money Market, code: lmm, tier: 2, sibling: Ladder Select Money Market, audience: customers holding money for a house or a tax bill}
    Ladder Select Money Market: {like: Ladder Money Market, code: lsm, tier: 3, sibling: Ladder Money Market, audience: customers with large balances who want them within reach}
  card_products:
    Cashline Card: {like: Cashline Plus Card, code: clc, trial_merchant: "7512", trial_kind: car rental, trial_as: fuel, tier: 1, focus: fuel, sibling: Cashline Plus Card, audience: commuters who want simple cash value}
    Cashline Plus Card: {like: Cashline Card, code: clp, trial_merchant: "4121", trial_kind: taxis, trial_as: fuel, tier: 2, focus: fuel, sibling: Cashline Card, audience: drivers who put most of their spending on one card}
    Pantry Card: {like: Pantry Select Card, code: ptc, trial_merchant: "5310", trial_kind: superstores, trial_as: groceries, tier: 1, focus: groceries, sibling: Pantry Select Card, audience: families whose largest bill is food}
    Pantry Select Card: {like: Pantry Card, code: pts, trial_merchant: "5300", trial_kind: warehouse clubs, trial_as: groceries, tier: 2, focus: groceries, sibling: Pantry Card, audience: larger households that also eat out}
    Voyager Card: {like: Voyager Signature Card, code: vyc, trial_merchant: "5813", trial_kind: bars, trial_as: dining, tier: 2, focus: travel, sibling: Voyager Signature Card, audience: people who take a trip or two a year}
    Voyager Signature Card: {like: Voyager Card, code: vys, trial_merchant: "4121", trial_kind: taxis, trial_as: travel, tier: 3, focus: travel, sibling: Voyager Card, audience: people who are often abroad}
  certificate_products:
    Anchor CD: {like: Anchor Flex CD, code: anc, tier: 1, flexible: false, sibling: Anchor Flex CD, audience: savers who are sure that they will not need the money}
    Anchor Flex CD: {like: Anchor CD, code: anf, tier: 1, flexible: true, sibling: Anchor CD, audience: savers who may need a part of the money early}
    Keystone CD: {like: Keystone Access CD, code: kyc, tier: 2, flexible: false, sibling: Keystone Access CD, audience: long-standing customers with larger sums}
    Keystone Access CD: {like: Keystone CD, code: kya, tier: 2, flexible: true, sibling: Keystone CD, audience: retired customers who draw on their savings}
  states:
    Ohio: {code: oh, office: Columbus, origin: "Ohio is where the bank was chartered, and has more of our branches than any other state"}
    Michigan: {code: mi, office: Grand Rapids, origin: "We entered Michigan by merging with Pere Marquette Savings, and kept several of its promises to customers"}
    Indiana: {code: in, office: Fort Wayne, origin: "Our Indiana branches are mostly in the north of the state, and many of their customers work across the Ohio line"}
    Kentucky: {code: ky, office: Lexington, origin: "Our Kentucky customers came to us with the branches of Bluegrass Farmers Trust"}
    Illinois: {code: il, office: Peoria, origin: "In Illinois our terms follow a community agreement that was made when we opened there"}
    Wisconsin: {code: wi, office: Madison, origin: "Wisconsin was our first state without branches, and its customers bank by phone and online"}
    Minnesota: {code: mn, office: Duluth, origin: "Many Minnesota customers cross into Canada for work or shopping, and ask about foreign fees"}
    Iowa: {code: ia, office: Cedar Rapids, origin: "Our Iowa business began with farm accounts, whose income comes in a few large payments"}
    Missouri: {code: mo, office: Springfield, origin: "Missouri customers were moved to our systems from those of Ozark Mutual"}
    Tennessee: {code: tn, office: Knoxville, origin: "Tennessee is our newest state, and most of its accounts were opened online"}

figures:
  checking_first: today - between(1250, 1400)
  checking_second: today - between(300, 420)
  checking_third: today - between(40, 80)
  checking_fourth: today + between(10, 45)
  pricing_first: today - between(1250, 1400)
  pricing_second: today - between(280, 400)
  pricing_third: today - between(30, 60)
  pricing_fourth: today + between(10, 45)
  rewards_first: today - between(1250, 1400)
  rewards_second: today - between(200, 300)
  rewards_third: today - between(30, 60)
  rewards_fourth: today + between(15, 60)
  benefits_first: today - between(1250, 1400)
  benefits_second: today - between(75, 130)
  benefits_third: today - between(15, 40)
  rates_first: today - between(260, 320)
  rates_second: today - between(140, 170)
  rates_third: today - between(65, 88)
  rates_fourth: today - between(8, 50)
  certificates_first: today - between(1300, 1500)
  certificates_second: today - between(450, 650)
  certificates_third: today - between(90, 220)
  addenda_first: today - between(1250, 1400)
  addenda_second: today - between(35, 90)

editions:
  fee_schedules: [checking_first, checking_second, checking_third, checking_fourth]
  card_pricing: [pricing_first, pricing_second, pricing_third, pricing_fourth]
  reward_terms: [rewards_first, rewards_second, rewards_third, rewards_fourth]
  benefit_terms: [benefits_first, benefits_second, benefits_third]
  rate_sheets: [rates_first, rates_second, rates_third, rates_fourth]
  certificate_terms: [certificates_first, certificates_second, certificates_third]
  addenda: [addenda_first, addenda_second]

terms:
  monthly_fee: {about: Monthly fee, by: checking_products, editions: fee_schedules, value: "dollars(4 * tier + between(1, 6))"}
  waiver_deposits: {about: Direct deposits that waive the monthly fee, by: checking_products, editions: fee_schedules, value: "dollars(100 * (2 * tier + between(12, 22)))"}
  waiver_purchases: {about: Debit card purchases that waive the monthly fee, by: checking_products, editions: fee_schedules, value: "between(10, 16)"}
  atm_fee: {about: Outside ATM fee, by: checking_products, editions: fee_schedules, value: "cents(25 * (between(10, 17) - tier))"}
  free_withdrawals: {about: Free outside ATM withdrawals a month, by: checking_products, editions: fee_schedules, value: "tier - between(0, 1)"}
  debit_foreign_rate: {about: "Debit card foreign purchase fee, in hundredths of a percent", by: checking_products, editions: fee_schedules, value: "25 * (between(10, 15) - 2 * tier)"}
  overdraft_fee: {about: Overdraft fee, by: checking_products, editions: fee_schedules, value: "dollars(between(24, 38) - 2 * tier)"}
  overdraft_cushion: {about: Overdraft cushion, by: checking_products, editions: fee_schedules, value: "dollars(10 * (2 * tier + between(0, 5)))"}
  overdraft_most: {about: Most overdraft fees a month, by: checking_products, editions: fee_schedules, value: "between(2, 3)"}
  stop_fee: {about: Stop payment fee, by: checking_products, editions: fee_schedules, value: "dollars(between(24, 36) - 4 * tier)"}
  replacement_fee: {about: Debit card replacement fee, by: checking_products, editions: fee_schedules, value: "dollars(between(7, 12) - tier)"}
  courier_fee: {about: Courier delivery fee, by: checking_products, editions: fee_schedules, value: "dollars(between(20, 32) - 3 * tier)"}
  domestic_wire_fee: {about: Domestic wire fee, by: checking_products, editions: fee_schedules, value: "dollars(between(24, 34) - 4 * tier)"}
  foreign_wire_fee: {about: International wire fee, by: checking_products, editions: fee_schedules, value: "dollars(between(42, 56) - 4 * tier)"}
  closure_fee: {about: Early closure fee, by: checking_products, editions: fee_schedules, value: "dollars(5 * (tier + between(3, 8)))"}
  closure_days: {about: "Early closure period, in days", by: checking_products, editions: fee_schedules, value: [120, 150, 180]}
  highest_atm_limit: {about: Highest daily ATM limit, by: checking_products, value: "dollars(100 * (4 * tier + between(4, 8)))"}
  wire_limit: {about: Largest wire that support may send, by: checking_products, value: "dollars(1000 * (2 * tier + between(4, 8)))"}
  courtesy_refunds: {about: Courtesy refunds in 12 months, by: checking_products, value: "tier == 1 ? 1 : between(1, 2)"}
  first_release: {about: Part of a check that is available on the next business day, by: checking_products, value: "dollars(25 * (4 * tier + between(5, 10)))"}
  extra_withdrawals: {about: Extra free outside ATM withdrawals during the app outages, by: checking_products, value: "between(1, 2)"}
  extra_cushion: {about: Extra overdraft cushion during the app outages, by: checking_products, value: "dollars(25 * between(2, 6))"}

  standard_rate: {about: "Standard savings rate, in hundredths of a percent a year", by: savings_products, editions: rate_sheets, value: "40 * tier + 5 * between(20, 40)"}
  upper_rate: {about: "Upper savings rate, in hundredths of a percent a year", by: savings_products, editions: rate_sheets, value: "30 * tier + 5 * between(62, 80)"}
  upper_balance: {about: Balance that earns the upper rate, by: savings_products, editions: rate_sheets, value: "dollars(1000 * (tier + between(17, 23)))"}
  savings_withdrawals: {about: Withdrawals a month that keep the upper rate, by: savings_products, value: "between(2, 3)"}
  balance_relief: {about: Cut in the balance for the upper rate during the savings drive, by: savings_products, value: "dollars(500 * between(3, 8))"}

  card_foreign_rate: {about: "Credit card foreign transaction fee, in hundredths of a percent", by: card_products, editions: card_pricing, value: "25 * (between(10, 15) - 2 * tier)"}
  cash_rate: {about: "Cash advance fee, in hundredths of a percent", by: card_products, editions: card_pricing, value: "50 * between(6, 10)"}
  cash_minimum: {about: Smallest cash advance fee, by: card_products, editions: card_pricing, value: "dollars(between(6, 12))"}
  annual_fee: {about: Annual fee, by: card_products, editions: card_pricing, value: "dollars(60 * tier - 41 + 10 * between(0, 4))"}
  late_fee: {about: Late payment fee, by: card_products, editions: card_pricing, value: "dollars(between(27, 40))"}
  full_refund_days: {about: Days in which an annual fee is refunded in full, by: card_products, editions: card_pricing, value: [30, 37, 45, 60]}
  income_share: {about: "Highest credit limit, as a percentage of annual income", by: card_products, value: "4 * tier + between(8, 12)"}

  grocery_points: {about: Points a dollar on groceries, by: card_products, editions: reward_terms, value: "focus == 'groceries' ? tier + between(2, 4) : between(1, 3)"}
  dining_points: {about: Points a dollar on dining, by: card_products, editions: reward_terms, value: "between(1, 2 + tier)"}
  fuel_points: {about: Points a dollar on fuel, by: card_products, editions: reward_terms, value: "focus == 'fuel' ? tier + between(2, 4) : between(1, 2)"}
  travel_points: {about: Points a dollar on travel, by: card_products, editions: reward_terms, value: "focus == 'travel' ? tier + between(1, 3) : between(1, 2)"}
  bonus_cap: {about: Monthly cap on bonus spending, by: card_products, editions: reward_terms, value: "dollars(50 * (tier + between(10, 18)))"}
  point_value: {about: Value of 100 points, by: card_products, editions: reward_terms, value: "cents(5 * (2 * tier + between(13, 19)))"}
  welcome_days: {about: "Welcome period, in days", by: card_products, editions: reward_terms, value: [60, 70, 75, 80]}
  welcome_points: {about: Welcome points for each full step of spending, by: card_products, editions: reward_terms, value: "100 * (3 * tier + between(4, 12))"}
  trial_code: {about: Merchant code in the card's category trial, by: card_products, value: trial_merchant}
  trial_category: {about: Category in which the card's trial code counts, by: card_products, value: trial_as}

  dispute_days: {about: Days in which to dispute a purchase, by: card_products, editions: benefit_terms, value: "15 * (tier + between(3, 6))"}
  protection_days: {about: Days of purchase protection, by: card_products, editions: benefit_terms, value: "15 * (tier + between(4, 7))"}
  claim_limit: {about: Most that is covered in one protection claim, by: card_products, editions: benefit_terms, value: "dollars(50 * (tier + between(4, 9)))"}
  deductible: {about: Protection deductible, by: card_products, editions: benefit_terms, value: "dollars(5 * (between(8, 14) - 2 * tier))"}
  yearly_limit: {about: Most that protection pays in 365 days, by: card_products, editions: benefit_terms, value: "dollars(100 * (tier + between(6, 9)))"}

  penalty_days: {about: "Early withdrawal penalty, in days of interest", by: certificate_products, editions: certificate_terms, value: "30 * (tier + between(2, 7))"}
  free_share: {about: "Penalty-free share of a certificate, in percent", by: certificate_products, editions: certificate_terms, value: "flexible ? 5 * between(2, 5) : 0"}
  grace_days: {about: "Grace period after a renewal, in days", by: certificate_products, editions: certificate_terms, value: [7, 10, 14]}
  least_principal: {about: Least that must stay in a certificate, by: certificate_products, editions: certificate_terms, value: "dollars(500 * (2 * tier + between(0, 3)))"}
  loyalty_uplift: {about: "Loyalty uplift on a new certificate, in hundredths of a percent", by: certificate_products, value: "5 * between(tier - 1, 5 * tier)"}

  review_days: {about: "State review period for fees and points, in days", by: states, editions: addenda, value: [90, 100, 110, 120, 150]}
  state_atm_cap: {about: State cap on the outside ATM fee, by: states, editions: addenda, value: "cents(25 * between(9, 16))"}
  small_item: {about: State small-item amount, by: states, editions: addenda, value: "dollars(5 * between(4, 14))"}
  state_cash_cap: {about: State cap on a cash advance fee, by: states, editions: addenda, value: "dollars(between(12, 22))"}
  state_penalty_cap: {about: "State cap on a certificate penalty, in days of interest", by: states, editions: addenda, value: "30 * between(4, 9)"}
  prompt_liability: {about: State liability for a lost card reported promptly, by: states, editions: addenda, value: "dollars(5 * between(2, 10))"}
  late_liability: {about: State liability for a lost card reported late, by: states, editions: addenda, value: "dollars(5 * between(14, 30))"}
  hold_days: {about: "State check hold, in business days", by: states, editions: addenda, value: "between(2, 5)"}
  state_foreign_cap: {about: State cap on one foreign fee during the fee study, by: states, value: "cents(25 * between(4, 14))"}
