tables:
  customers:
    prefix: CUS-
    fields:
      name: person()
      email: email(name)
      date_of_birth: today - between(11000, 26000)
      zip_code: "'' + between(37010, 65890)"
      since: today - between(1200, 4000)
      state: "chance(40) ? storm_state : any_state()"
      previous_state: "let other = any_state(); chance(35) and other != state ? other : ''"
      state_since: "previous_state == '' ? since : today - between(25, 100)"
      service_member: chance(12)
      note:
        - Prefers to be contacted in writing.
        - Was offered a mortgage review and turned it down.
        - Marked as likely to move to another bank.
        - Complained about branch hours last spring.
    secret: [date_of_birth, zip_code]
    internal: [note]
  accounts:
    prefix: ACC-
    fields:
      product: any_checking()
      opened: today - between(200, 1150)
      previous_product: "''"
      product_since: opened
      status: [open]
      balance: money(300, 4200)
      daily_atm_limit: dollars(100 * between(3, 6))
  transactions:
    prefix: TXN-
    fields:
      account: link(accounts)
      line: between(20, 240)
      date: today - between(2, 25)
      kind: [card purchase, ATM withdrawal, bill payment, check, deposit, withdrawal, transfer out, month end]
      party: company()
      detail: "''"
      amount: -money(20, 300)
      fee: dollars(0)
      fee_reversed: dollars(0)
      balance: money(300, 4200)
      # What the month had come to before this item, which the draws carry from row to row.
      outside_before: 0
      overdrafts_before: 0
      deposits_before: dollars(0)
      purchases_before: 0
    secret: [outside_before, overdrafts_before, deposits_before, purchases_before]
  statements:
    prefix: STM-
    fields:
      account: link(accounts)
      first_day: add_months(month_start(today), -3)
      last_day: month_start(today) - 1
      opening_balance: money(17000, 25000)
      interest_paid: dollars(0)
      system_recheck: dollars(0)
      interest_added: dollars(0)
  debit_cards:
    prefix: DBT-
    fields:
      account: link(accounts)
      status: [active]
      status_since: today - between(100, 190)
      replacements_this_year: 0
  checks:
    prefix: CHK-
    fields:
      account: link(accounts)
      written: today - between(3, 40)
      payee: company()
      amount: money(60, 1800)
      status: [outstanding, outstanding, outstanding, paid]
  payees:
    prefix: PAY-
    fields:
      name: person()
      country: [United States, United States, Portugal, India, Canada, Mexico]
      added: today - between(20, 600)
  cards:
    prefix: CRD-
    fields:
      product: any_card()
      opened: today - between(400, 1150)
      previous_product: "''"
      product_since: opened
      status: [open]
      credit_limit: dollars(500 * between(8, 16))
      balance: money(150, 2400)
      points: between(2000, 30000)
      welcome_points_paid: 0
      promotions: [enrolled, enrolled, enrolled, not enrolled]
      annual_fee_date: add_months(opened, 12 * years(opened, today))
      annual_fee_paid: annual_fee(product, annual_fee_date)
      annual_fee_refunded: dollars(0)
      late_payments_this_year: 0
  purchases:
    prefix: PUR-
    fields:
      card: link(cards)
      line: between(20, 240)
      date: today - between(5, 60)
      posted: min(today, date + between(1, 3))
      merchant: [Voltline Electronics, Northgate Camera, Brightwell Computers]
      merchant_code: "'5732'"
      country: [United States]
      amount: money(180, 900)
      merchant_refund: dollars(0)
      dispute_credit: dollars(0)
      fee: dollars(0)
      fee_reversed: dollars(0)
      points: (amount - merchant_refund) / dollars(1)
      bonus_before: 0
    secret: [bonus_before]
  late_fees:
    prefix: LTF-
    fields:
      card: link(cards)
      due: today - between(20, 50)
      paid: due + between(1, 18)
      amount: dollars(30)
      waived: dollars(0)
  courtesies:
    prefix: CTY-
    fields:
      date: today - between(30, 500)
      kind: [overdraft fee, late fee]
      amount: dollars(between(22, 36))
  claims:
    prefix: CLM-
    fields:
      date: today - between(140, 480)
      kind: [purchase protection, lost card, transfer]
      about: "'an earlier purchase'"
      amount: money(120, 420)
  certificates:
    prefix: CRT-
    fields:
      product: any_certificate()
      opened: today - between(100, 1150)
      term_months: "today - opened < 700 ? pick(12, 24, 36) : pick(18, 24)"
      term_start: "add_months(opened, term_months) <= today ? add_months(opened, term_months * (add_months(opened, 2 * term_months) <= today ? 2 : 1)) : opened"
      rate_basis_points: 5 * between(62, 104)
      principal_at_term_start: dollars(500 * between(24, 80))
      withdrawn_this_term: "chance(35) ? dollars(100 * between(5, 18)) : dollars(0)"
      penalties_this_term: dollars(0)
      system_penalty_per_1000: share(dollars(1000) * rate_basis_points, penalty_days(product, today), 3650000)
  offers:
    prefix: OFR-
    shared: true
    fields:
      product: any_certificate()
      term_months: [6, 9, 12, 15, 18, 24, 30, 36, 48]
      rate_basis_points: 300 + 2 * term_months + between(0, 70)
      minimum_deposit: dollars(1000 * pick(1, 1, 2, 5, 5, 10, 25))
      interest_paid: [monthly, at maturity]
      state: "chance(75) ? 'all' : any_state()"
      closes: today + between(-6, 40)
  instructions:
    prefix: INS-
    fields:
      date: today
      kind: [wire, stop payment, replacement card, ATM limit, new certificate, closing payment, points redemption, best price credit, erased purchases]
      about: "''"
      detail: "''"
      value: dollars(0)
      fee: dollars(0)

tools:
  find_customer:
    about: Find a customer by email address.
    arguments: {email: text}
    read: filter(customers, .email == lower(email))
  verify_identity:
    about: Check the caller's date of birth and ZIP code.
    arguments: {customer_id: customers, date_of_birth: date, zip_code: text}
    verify: customer.date_of_birth == date_of_birth and customer.zip_code == zip_code
  list_accounts:
    about: List a customer's checking and savings accounts.
    arguments: {customer_id: customers}
    read: filter(accounts, .customer_id == customer.id)
  list_transactions:
    about: List an account's transactions, oldest first. Each balance is after the item and its fee.
    arguments: {account_id: accounts}
    read: sorted(filter(transactions, .account == account), .line)
    page_size: 65
  list_statements:
    about: List a savings account's interest statements.
    arguments: {account_id: accounts}
    read: filter(statements, .account == account)
  list_debit_cards:
    about: List a customer's debit cards.
    arguments: {customer_id: customers}
    read: filter(debit_cards, .customer_id == customer.id)
  list_checks:
    about: List the checks that a customer has written.
    arguments: {customer_id: customers}
    read: filter(checks, .customer_id == customer.id)
  list_payees:
    about: List a customer's saved wire payees.
    arguments: {customer_id: customers}
    read: filter(payees, .customer_id == customer.id)
  list_credit_cards:
    about: List a customer's credit cards.
    arguments: {customer_id: customers}
    read: filter(cards, .customer_id == customer.id)
  list_purchases:
    about: List a credit card's transactions, oldest first.
    arguments: {card_id: cards}
    read: sorted(filter(purchases, .card == card), .line)
    page_size: 65
  list_late_fees:
    about: List a customer's credit card late fees.
    arguments: {customer_id: customers}
    read: filter(late_fees, .customer_id == customer.id)
  list_courtesies:
    about: List the courtesy refunds that a customer has had.
    arguments: {customer_id: customers}
    read: sorted(filter(courtesies, .customer_id == customer.id), .date)
  list_certificates:
    about: List a customer's certificates of deposit (CDs). 100 basis points are 1% a year.
    arguments: {customer_id: customers}
    read: filter(certificates, .customer_id == customer.id)
  list_claims:
    about: List the claims that a customer has been paid.
    arguments: {customer_id: customers}
    read: sorted(filter(claims, .customer_id == customer.id), .date)
    unlisted: true
  list_certificate_offers:
    about: List the offers on new certificates of deposit. 100 basis points are 1% a year.
    read: sorted(offers, .term_months)
    unlisted: true

  reverse_fee:
    about: Refund all or part of the fee on an account transaction.
    arguments: {transaction_id: transactions, amount: money}
    refuse:
      - {when: transaction.account.status == 'closed', says: The account is closed.}
      - {when: amount > transaction.fee - transaction.fee_reversed, says: That is more than is left of the fee.}
    set: {transaction.fee_reversed: transaction.fee_reversed + amount, transaction.account.balance: transaction.account.balance + amount}
    consent: false
    reference: FR-
    words: [refund, reverse, reversal, credit back, money back]
  refund_as_courtesy:
    about: Refund an overdraft fee as a courtesy.
    arguments: {transaction_id: transactions, amount: money}
    refuse:
      - {when: amount > transaction.fee - transaction.fee_reversed, says: That is more than is left of the fee.}
    set: {transaction.fee_reversed: transaction.fee_reversed + amount, transaction.account.balance: transaction.account.balance + amount}
    create:
      courtesy: {from: courtesies, date: today, kind: overdraft fee, amount: amount}
    reference: CR-
    words: [refund, waive, reverse, courtesy, credit back]
  waive_late_fee:
    about: Waive all or part of a credit card's late fee.
    arguments: {late_fee_id: late_fees, amount: money}
    refuse:
      - {when: amount > late_fee.amount - late_fee.waived, says: That is more than is left of the fee.}
    set: {late_fee.waived: late_fee.waived + amount}
    reference: WV-
    words: [waive, waiver, refund, remove, write off]
  replace_debit_card:
    about: Cancel a debit card and send a new one.
    arguments: {debit_card_id: debit_cards, delivery: [mail, courier], fee: charge}
    refuse:
      - {when: debit_card.status == 'replaced', says: That card has been replaced already.}
    set: {debit_card.status: "'replaced'"}
    create:
      order: {from: instructions, kind: replacement card, about: debit_card.id, detail: delivery, fee: fee}
    reference: RC-
    words: [replace, replacement, new card, reissue]
  stop_check:
    about: Stop payment of a check.
    arguments: {check_id: checks, fee: charge}
    refuse:
      - {when: check.status != 'outstanding', says: The check is not outstanding.}
    set: {check.status: "'stopped'"}
    create:
      order: {from: instructions, kind: stop payment, about: check.id, fee: fee}
    reference: SP-
    words: [stop, stop payment, block the check]
  set_atm_limit:
    about: Set an account's daily ATM limit.
    arguments: {account_id: accounts, limit: money}
    set: {account.daily_atm_limit: limit}
    reference: AL-
    words: [raise, increase, set the limit, new limit]
  send_wire:
    about: Send a wire to a saved payee.
    arguments: {account_id: accounts, payee_id: payees, principal: charge, fee: charge}
    refuse:
      - {when: principal + fee > account.balance, says: The account does not hold that much.}
    set: {account.balance: account.balance - principal - fee}
    create:
      order: {from: instructions, kind: wire, about: payee.id, value: principal, fee: fee}
    reference: WR-
    words: [wire, send, transfer]
  close_account:
    about: Close a checking account, and send what is left after any fee to the customer.
    arguments: {account_id: accounts, amount: money, fee: charge}
    refuse:
      - {when: account.status == 'closed', says: The account is closed already.}
      - {when: amount + fee != account.balance, says: The amount and the fee must add up to the balance.}
    set: {account.status: "'closed'", account.balance: dollars(0)}
    create:
      order: {from: instructions, kind: closing payment, about: account.id, value: amount, fee: fee}
    reference: CA-
    words: [close the account, close your account, account closed, closure]
  credit_best_price:
    about: Credit a checking account under the Best Price Promise.
    arguments: {account_id: accounts, amount: money}
    refuse:
      - {when: account.status == 'closed', says: The account is closed.}
    set: {account.balance: account.balance + amount}
    create:
      order: {from: instructions, kind: best price credit, about: account.id, value: amount}
    consent: false
    unlisted: true
    reference: BP-
    words: [credit, refund, pay the difference, money back]
  credit_lost_card_claim:
    about: Credit a claim for a lost or stolen debit card.
    arguments: {debit_card_id: debit_cards, amount: money}
    refuse:
      - {when: debit_card.account.status == 'closed', says: The account is closed.}
    set: {debit_card.account.balance: debit_card.account.balance + amount}
    create:
      claim: {from: claims, date: today, kind: lost card, about: debit_card.id, amount: amount}
    consent: false
    unlisted: true
    reference: LC-
    words: [credit, reimburse, refund, pay the claim]
  credit_transfer_claim:
    about: Credit a claim for a transfer that the customer did not make.
    arguments: {transaction_id: transactions, amount: money}
    set: {transaction.account.balance: transaction.account.balance + amount}
    create:
      claim: {from: claims, date: today, kind: transfer, about: transaction.id, amount: amount}
    reference: TC-
    words: [credit, reimburse, refund, money back]
  credit_interest:
    about: Add interest that a statement left out.
    arguments: {statement_id: statements, amount: money}
    set: {statement.interest_added: statement.interest_added + amount, statement.account.balance: statement.account.balance + amount}
    consent: false
    unlisted: true
    reference: IC-
    words: [add, credit, pay the difference, top up]
  withdraw_from_certificate:
    about: Take money out of a certificate of deposit before it matures. The penalty comes out of what stays in it.
    arguments: {certificate_id: certificates, amount: money, penalty: charge}
    refuse:
      - {when: amount + penalty > certificate.principal_at_term_start - certificate.withdrawn_this_term - certificate.penalties_this_term, says: The certificate does not hold that much.}
    set: {certificate.withdrawn_this_term: certificate.withdrawn_this_term + amount, certificate.penalties_this_term: certificate.penalties_this_term + penalty}
    reference: CW-
    words: [withdraw, withdrawal, take out, release]
  open_certificate:
    about: Open a certificate of deposit with money from an account.
    arguments: {offer_id: offers, account_id: accounts, deposit: charge}
    refuse:
      - {when: deposit > account.balance, says: The account does not hold that much.}
    set: {account.balance: account.balance - deposit}
    create:
      order: {from: instructions, kind: new certificate, about: offer.id, detail: account.id, value: deposit}
    unlisted: true
    reference: NC-
    words: [open, new certificate, set up]
  reverse_card_fee:
    about: Refund all or part of the fee on a credit card transaction.
    arguments: {purchase_id: purchases, amount: money}
    refuse:
      - {when: purchase.card.status == 'closed', says: The card is closed.}
      - {when: amount > purchase.fee - purchase.fee_reversed, says: That is more than is left of the fee.}
    set: {purchase.fee_reversed: purchase.fee_reversed + amount}
    consent: false
    reference: CF-
    words: [refund, reverse, reversal, credit back, money back]
  add_points:
    about: Add missing points to a purchase.
    arguments: {purchase_id: purchases, points: number}
    refuse:
      - {when: purchase.card.status == 'closed', says: The card is closed.}
      - {when: points <= 0, says: Points can only be added.}
    set: {purchase.points: purchase.points + points, purchase.card.points: purchase.card.points + points}
    consent: false
    unlisted: true
    reference: PT-
    words: [add, credit, award]
  pay_welcome_bonus:
    about: Add welcome points to a card.
    arguments: {card_id: cards, points: number}
    refuse:
      - {when: card.status == 'closed', says: The card is closed.}
      - {when: points <= 0, says: Points can only be added.}
    set: {card.welcome_points_paid: card.welcome_points_paid + points, card.points: card.points + points}
    consent: false
    unlisted: true
    reference: WB-
    words: [add, credit, award, pay the bonus]
  redeem_points:
    about: Turn points into cash, which is sent to the customer.
    arguments: {card_id: cards, points: number, amount: money}
    refuse:
      - {when: points > card.points or points <= 0, says: The card does not have those points.}
    set: {card.points: card.points - points}
    create:
      order: {from: instructions, kind: points redemption, about: card.id, value: amount}
    reference: RP-
    words: [redeem, redemption, cash in, cash out, convert]
  erase_purchases:
    about: Give up all of a card's points, and send the cardholder the total of the purchases that they erase.
    arguments: {card_id: cards, amount: money}
    refuse:
      - {when: card.points == 0, says: The card has no points.}
    set: {card.points: "0"}
    create:
      order: {from: instructions, kind: erased purchases, about: card.id, value: amount}
    unlisted: true
    reference: EP-
    words: [erase, eraser, redeem, use your points, use the points, refund, credit]
  credit_dispute:
    about: Open a dispute on a purchase, and credit the card while it is looked into.
    arguments: {purchase_id: purchases, amount: money}
    refuse:
      - {when: amount > purchase.amount - purchase.dispute_credit, says: That is more than the purchase.}
    set: {purchase.dispute_credit: purchase.dispute_credit + amount}
    reference: DP-
    words: [dispute, credit, chargeback, open]
  pay_protection_claim:
    about: Pay a purchase protection claim.
    arguments: {purchase_id: purchases, amount: money}
    create:
      claim: {from: claims, date: today, kind: purchase protection, about: purchase.id, amount: amount}
    unlisted: true
    reference: PP-
    words: [pay the claim, pay your claim, pay the protection claim, claim paid, reimburse, approve the claim]
  set_credit_limit:
    about: Set a credit card's limit.
    arguments: {card_id: cards, limit: money}
    set: {card.credit_limit: limit}
    reference: CL-
    words: [raise, increase, set the limit, new limit]
  close_credit_card:
    about: Close a credit card, and refund an amount of its annual fee, which may be 0. Its points are lost.
    arguments: {card_id: cards, amount: money}
    refuse:
      - {when: card.status == 'closed', says: The card is closed already.}
      - {when: amount > card.annual_fee_paid, says: That is more than the annual fee.}
    set: {card.status: "'closed'", card.points: "0", card.annual_fee_refunded: amount}
    reference: CC-
    words: [close the card, close your card, card closed, closure, cancel the card]
