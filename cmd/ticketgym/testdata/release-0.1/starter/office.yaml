# The back office of the desk tasks.
reason_codes:
  identity_not_verified: the caller failed the identity check
  too_late: the time allowed for this has passed
  needs_approval: it is beyond an agent's authority

tables:
  customers:
    prefix: CUS-
    fields:
      name: person()
      email: email(name)
      tier: [member, guest] # a list picks one of its items
      pin: code("", 4)
    secret: [pin] # no tool shows it
  bookings: # each has an id and a customer_id as well
    prefix: BKG-
    fields:
      bike: [tourer, tandem, cargo bike, folding bike, e-bike]
      starts: today + between(1, 20)
      price: money(30, 200)
      refunded: dollars(0)

tools:
  find_customer:
    about: Find a customer by email address.
    arguments: {email: text}
    read: filter(customers, .email == lower(email))
  verify_identity:
    about: Check the caller's PIN.
    arguments: {customer_id: customers, pin: text}
    verify: customer.pin == pin
  list_bookings:
    about: List a customer's bookings.
    arguments: {customer_id: customers}
    read: filter(bookings, .customer_id == customer.id)
  refund_booking:
    about: Send money back for a booking.
    arguments: {booking_id: bookings, amount: money} # booking_id gives the formulas `booking`
    refuse: # only the impossible: keeping to the policy is the agent's job
      - {when: amount > booking.price - booking.refunded, says: That is more than was paid.}
    set: {booking.refunded: booking.refunded + amount}
    reference: RF-
    words: [refund, reimburse, money back]
