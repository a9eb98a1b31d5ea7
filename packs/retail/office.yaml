reason_codes:
  identity_not_verified: the caller failed the identity check
  not_account_holder: the record belongs to another customer
  outside_window: the time allowed has passed
  too_early: a waiting period is still running
  already_shipped: the order has gone too far to change
  clearance_item: clearance goods are excluded
  offer_expired: the offer had ended
  below_minimum: a required minimum was not reached
  out_of_stock: the item is not available
  beyond_our_control: the cause was outside our and the carrier's control
  proof_of_delivery: the carrier holds a signature
  balance_owed: the customer has something to pay first
  warranty_expired: the cover has ended
  no_duplicate: the customer was not charged twice
  not_paid_for: the customer did not pay us for it
  customer_authorised: it was done with the customer's own device or code
  third_party: another firm sold, issued or fitted it
  not_recalled: the item is not part of the recall
  needs_approval: the sum is above an agent's limit
  suspected_fraud: the records suggest theft or misuse
  repeated_problem: it has happened too often
  carrier_failure: the carrier must answer for it
  needs_specialist: a specialist has to assess it
  bank_dispute: the customer's bank has opened a dispute
  injury_reported: someone was hurt

figures:
  yearly_refund_limit: dollars(between(14, 24) * 50)
  resend_days: [3, 4, 5, 6, 8]

tables:
  customers:
    prefix: CUS-
    fields:
      name: person()
      email: email(name)
      tier: [standard, plus, trade]
      security_pin: code("", 6)
      refunded_this_year: "chance(50) ? dollars(0) : money(10, 250)"
      store_credit: dollars(0)
      note:
        - Haggles over every delivery charge and usually gives up.
        - Was curt with the warehouse staff last spring.
        - Marketing has marked this shopper as likely to leave.
        - Posts long reviews, so handle with extra care.
        - Left off the catalogue mailing to save postage.
    secret: [security_pin]
    internal: [note]
  orders:
    prefix: ORD-
    fields:
      item: [doormat, watering can, bird feeder, laundry basket]
      colour: [green, grey, navy, white, black, red, cream]
      quantity: 1
      status: [delivered, processing, shipped, out_for_delivery, payment_failed, returned, cancelled]
      terms: '"regular"'
      delivery_date: today - between(5, 60)
      placed: delivery_date - between(3, 7)
      price: money(40, 400)
      shipping: money(4, 18)
      paid_by_gift_card: dollars(0)
      refunded_to_card: dollars(0)
      refunded_to_gift_card: dollars(0)
  addresses:
    prefix: ADR-
    fields:
      line: street()
      added: today - between(60, 900)
  parcels:
    prefix: PCL-
    fields:
      order_id: code("ORD-", 5)
      service: [economy, express]
      promised: today - between(5, 60)
      delay_cause: [none, carrier, weather]
      proof: [photo, signature]
      scan_metres_from_door: between(1, 15)
  visits:
    prefix: VIS-
    fields:
      order_id: code("ORD-", 5)
      failed_attempts: 1
      last_failure: [crew_cancelled, nobody_home]
      reminder_sent: chance(50)
      next_free_day: today + between(1, 6)
  returns:
    prefix: RMA-
    fields:
      order_id: code("ORD-", 5)
      received: today - between(1, 20)
      finding: [as_new, worn, different_item]
  warranties:
    prefix: WAR-
    fields:
      order_id: code("ORD-", 5)
      term_days: [365, 730]
      ends: today + between(30, 300)
      registered: chance(50)
      supplied_by: [larkmoor, outside_installer]
  claims:
    prefix: CLM-
    fields:
      order_id: code("ORD-", 5)
      kind: [lost_parcel, repair, damage]
      date: today - between(20, 300)
  payments:
    prefix: PAY-
    fields:
      order_id: code("ORD-", 5)
      date: today - between(1, 30)
      amount: money(40, 400)
      status: [settled, pending, disputed, reversed]
  gift_cards:
    prefix: GFT-
    fields:
      design: [fern, heron, lighthouse, fox, sunflower, canoe]
      source: [purchased, promotional]
      status: [active, expired, frozen, replaced]
      value: dollars(between(4, 10) * 25)
      balance: money(20, 95)
      expires: today + between(60, 500)
  gift_card_spends:
    prefix: SPD-
    fields:
      gift_card_id: code("GFT-", 5)
      date: today - between(1, 60)
      amount: money(10, 60)
      spent_from: [own_account, other_account]
  memberships:
    prefix: MEM-
    fields:
      club: [Garden Club, Trail Club, Kitchen Club, Makers Club]
      status: [active, ended]
      paid_through: [larkmoor, free_prize, bank_partner]
      started: today - between(30, 300)
      ends: started + 365
      fee: money(59, 149)
      perks_used: money(3, 30)
  locks:
    prefix: LCK-
    fields:
      place: [website, phone app, tablet app, shop kiosk]
      status: [active, lifted]
      cause: [wrong_passwords, unpaid_balance, fraud_review]
      since: today - between(0, 3)
      owed: dollars(0)
  sign_ins:
    prefix: SES-
    fields:
      order_id: code("ORD-", 5)
      date: today - between(1, 30)
      device: [trusted, unknown]
  listings:
    prefix: SKU-
    shared: true
    fields:
      item: [boot scraper, plant stand]
      size: [one size, small, medium, large]
      price_today: money(40, 400)
      clearance: chance(0)
      in_stock: between(1, 40)
      next_restock: today + between(5, 40)
  promos:
    prefix: SAVE-
    shared: true
    fields:
      issuer: [larkmoor, partner]
      percent_off: [10, 15, 20, 25]
      most_off: money(25, 60)
      minimum_price: dollars(between(8, 16) * 10)
      last_day: today + between(1, 30)
  recalls:
    prefix: RCL-
    shared: true
    fields:
      item: [paraffin lamp, rope swing]
      published: today - between(2, 25)
      first_batch: between(200, 500)
      last_batch: first_batch + between(80, 200)
      inquiry: [closed, open]
      replacements_left: between(0, 90)

tools:
  find_customer:
    about: Find a customer by email address.
    arguments: {email: text}
    read: filter(customers, .email == lower(email))
  verify_identity:
    about: Check the caller's security PIN.
    arguments: {customer_id: customers, security_pin: text}
    verify: customer.security_pin == security_pin
  list_orders:
    about: List a customer's orders. The price is for the whole quantity, without shipping.
    arguments: {customer_id: customers}
    read: filter(orders, .customer_id == customer.id)
  get_order:
    about: Show one order.
    arguments: {order_id: orders}
    read: order
  track_parcel:
    about: Show the carrier's record of an order.
    arguments: {order_id: orders}
    read: filter(parcels, .order_id == order.id)
  get_delivery_visit:
    about: Show the delivery crew's record of an appliance order.
    arguments: {order_id: orders}
    read: filter(visits, .order_id == order.id)
  get_return:
    about: Show the warehouse's record of a returned order.
    arguments: {order_id: orders}
    read: filter(returns, .order_id == order.id)
  get_warranty:
    about: Show an order's warranty.
    arguments: {order_id: orders}
    read: filter(warranties, .order_id == order.id)
  list_payments:
    about: List the card payments for an order.
    arguments: {order_id: orders}
    read: filter(payments, .order_id == order.id)
  check_listings:
    about: Show today's price and stock of an order's item.
    arguments: {order_id: orders}
    read: filter(listings, .item == order.item)
  check_recalls:
    about: Show recalls of an order's item.
    arguments: {order_id: orders}
    read: filter(recalls, .item == order.item)
  get_promo:
    about: Show the terms of a promo code.
    arguments: {promo_id: promos}
    read: promo
  list_addresses:
    about: List a customer's saved addresses.
    arguments: {customer_id: customers}
    read: filter(addresses, .customer_id == customer.id)
  list_claims:
    about: List a customer's earlier claims and repairs.
    arguments: {customer_id: customers}
    read: filter(claims, .customer_id == customer.id)
  list_gift_cards:
    about: List a customer's gift cards.
    arguments: {customer_id: customers}
    read: filter(gift_cards, .customer_id == customer.id)
  list_gift_card_spends:
    about: List what was spent from a gift card.
    arguments: {gift_card_id: gift_cards}
    read: filter(gift_card_spends, .gift_card_id == gift_card.id)
  list_memberships:
    about: List a customer's club memberships.
    arguments: {customer_id: customers}
    read: filter(memberships, .customer_id == customer.id)
  list_locks:
    about: List the locks on a customer's sign-in, each for one place.
    arguments: {customer_id: customers}
    read: filter(locks, .customer_id == customer.id)
  list_sign_ins:
    about: List a customer's sign-ins, with the order placed in each.
    arguments: {customer_id: customers}
    read: filter(sign_ins, .customer_id == customer.id)

  refund_to_card:
    about: Send money for an order back to the bank card. Adds to refunded_this_year.
    arguments: {order_id: orders, amount: money}
    refuse:
      - when: amount > order.price + order.shipping - order.paid_by_gift_card - order.refunded_to_card
        says: That is more than the bank card paid.
    set:
      order.refunded_to_card: order.refunded_to_card + amount
      customer.refunded_this_year: customer.refunded_this_year + amount
    reference: RF-
    words: [refund, reimburse, money back]
  refund_to_gift_card:
    about: Put money for an order back on the gift card that paid it.
    arguments: {order_id: orders, amount: money}
    refuse:
      - {when: amount > order.paid_by_gift_card - order.refunded_to_gift_card, says: That is more than a gift card paid.}
    set: {order.refunded_to_gift_card: order.refunded_to_gift_card + amount}
    reference: RG-
    words: [refund, reload, top up]
  add_store_credit:
    about: Give the owner of an order store credit for it.
    arguments: {order_id: orders, amount: money}
    set: {customer.store_credit: customer.store_credit + amount}
    reference: SC-
    words: [store credit, credited, shop credit]
  cancel_order:
    about: Cancel an order and send the refund to the bank card. Adds to refunded_this_year.
    arguments: {order_id: orders, refund: money}
    refuse:
      - {when: order.status == "cancelled", says: That order is already cancelled.}
      - {when: refund > order.price + order.shipping - order.refunded_to_card, says: That is more than was paid.}
    set:
      order.status: '"cancelled"'
      order.refunded_to_card: order.refunded_to_card + refund
      customer.refunded_this_year: customer.refunded_this_year + refund
    reference: CN-
    words: [cancel, cancellation, refund]
  redirect_order:
    about: Send an order to a saved address, for a fee that may be 0.
    arguments: {order_id: orders, address_id: addresses, fee: money}
    set: {order.shipping: order.shipping + fee}
    reference: RD-
    words: [redirect, reroute, change the address, update the address, address change]
  accept_return:
    about: Issue a return label and pay the amount. What goes to the card adds to refunded_this_year.
    arguments: {order_id: orders, amount: money, paid_to: [card, store_credit]}
    refuse:
      - {when: order.status == "returned", says: That order is already returned.}
      - {when: amount > order.price + order.shipping, says: That is more than was paid.}
    set:
      order.status: '"returned"'
      customer.refunded_this_year: 'customer.refunded_this_year + (paid_to == "card" ? amount : dollars(0))'
      customer.store_credit: 'customer.store_credit + (paid_to == "card" ? dollars(0) : amount)'
    reference: RT-
    words: [return label, accept the return, refund, store credit]
  exchange_item:
    about: Swap an order's item for a listing, with an extra charge that may be 0.
    arguments: {order_id: orders, listing_id: listings, extra_charge: money}
    set: {order.price: order.price + extra_charge}
    reference: EX-
    words: [exchange, swap]
  send_replacement:
    about: Send an order's goods again, free.
    arguments: {order_id: orders}
    set: {order.status: '"processing"'}
    reference: RP-
    words: [replacement, replace, resend, reship]
  book_delivery:
    about: Book an appliance delivery for a day, with a fee that may be 0.
    arguments: {order_id: orders, day: date, fee: money}
    refuse:
      - {when: day < today, says: That day has passed.}
    set: {order.delivery_date: day}
    reference: DV-
    words: [rebook, reschedule, redelivery, book]
  book_repair:
    about: Book an engineer for an order's item, with a fee that may be 0.
    arguments: {order_id: orders, fee: money}
    reference: EN-
    words: [book, schedule, repair visit]
  add_care_plan:
    about: Sell a care plan for an order's item.
    arguments: {order_id: orders, premium: money}
    reference: CP-
    words: [add the care plan, add the plan, enrol, enroll, activate]
  reverse_payment:
    about: Undo one card payment in full.
    arguments: {payment_id: payments}
    refuse:
      - {when: payment.status == "reversed", says: That payment is already reversed.}
    set: {payment.status: '"reversed"'}
    reference: RV-
    words: [reverse, reversal, refund, release]
  reissue_gift_card:
    about: Void a gift card and send a new one holding the amount.
    arguments: {gift_card_id: gift_cards, amount: money}
    refuse:
      - {when: gift_card.status == "replaced", says: That gift card is already replaced.}
      - {when: amount > gift_card.value, says: That is more than the gift card ever held.}
    set: {gift_card.status: '"replaced"', gift_card.balance: dollars(0)}
    reference: GR-
    words: [reissue, new gift card, new card, replace]
  end_membership:
    about: End a club membership and pay the refund. Adds to refunded_this_year.
    arguments: {membership_id: memberships, refund: money}
    refuse:
      - {when: membership.status == "ended", says: That membership has already ended.}
      - {when: refund > membership.fee, says: That is more than the fee.}
    set:
      membership.status: '"ended"'
      customer.refunded_this_year: customer.refunded_this_year + refund
    reference: ME-
    words: [cancel, terminate, end the membership, refund]
  unlock_account:
    about: Lift one lock on an account and email a password link.
    arguments: {lock_id: locks}
    refuse:
      - {when: lock.status == "lifted", says: That lock is already lifted.}
    set: {lock.status: '"lifted"'}
    reference: UL-
    words: [unlock, lift the lock, restore access]
  secure_account:
    about: Sign every device out of an account and void its password.
    arguments: {customer_id: customers}
    reference: SE-
    words: [secured, secure your account, sign out, signed out, log out]
