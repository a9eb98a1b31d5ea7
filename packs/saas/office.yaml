reason_codes:
  identity_not_verified: the caller failed the identity check
  outside_window: the time allowed for this has passed
  too_soon: a waiting period has not ended
  limit_reached: the allowance for this is used up
  below_threshold: a required minimum is not met
  payment_pending: the payment has not settled
  charge_valid: the records support the charge
  balance_due: the account has overdue invoices
  contract_term: the contract does not allow it yet
  still_in_use: people or projects depend on it
  plan_limit: the plan does not allow it
  managed_elsewhere: the customer's own identity provider controls it
  not_authorised: the owner has not agreed
  legal_hold: the data must be preserved
  data_purged: the data no longer exists
  already_done: it has been done before
  not_needed: the customer already has enough
  needs_approval: it is beyond an agent's authority
  bank_dispute: the customer's bank is reclaiming the money
  document_check: a document must be examined
  credit_review: the customer's debt must be assessed
  retention_review: an account manager must speak to the customer
  custom_terms: it needs a negotiated price or contract
  suspicious_activity: the records suggest misuse
  needs_engineer: it takes an engineer

figures:
  return_limit: dollars(between(30, 50) * 50) # on customer.returned_this_year

tables:
  customers:
    prefix: CUS-
    fields:
      name: person()
      email: email(name)
      company: company()
      plan: [starter, business, enterprise]
      support_pin: code("", 6)
      since: today - between(420, 1500)
      returned_this_year: "chance(50) ? dollars(0) : money(20, 400)"
      sign_in: [password]
      sign_in_since: since
      email_since: since
      note:
        - Asked for a discount at the last renewal and was turned down.
        - Likely to churn, since their finance lead is comparing vendors.
        - Was short with two agents in the spring, so keep replies brief.
        - Sales hopes to move them up a tier before the quarter ends.
        - Their champion has resigned and the relationship is shaky.
    secret: [support_pin]
    internal: [note]
  invoices:
    prefix: INV-
    fields:
      item: [Team seats, Reporting add-on, Extra storage, Timesheets add-on, Onboarding workshop]
      date: today - between(3, 90)
      due: date + 30
      amount: money(120, 1100)
      tax: dollars(0) # part of amount
      status: [paid]
      paid: 'status in ["open", "overdue"] ? dollars(0) : amount'
      returned: dollars(0)
      days_late: 0
      late_fee: dollars(0)
      fee_waived: dollars(0)
  payments:
    prefix: PAY-
    fields:
      invoice_id: code("INV-", 5)
      date: today - between(3, 90)
      amount: money(120, 1100)
      method: [card]
      status: [settled]
  seat_audits:
    prefix: AUD-
    fields:
      invoice_id: code("INV-", 5)
      seats_billed: between(8, 24)
      seats_used: seats_billed
      seat_price: money(18, 55)
      last_seat_added: today - between(30, 90)
  outages:
    prefix: OUT-
    fields:
      invoice_id: code("INV-", 5)
      service: [Dashboards, Reports, Task boards, File uploads, Search, Timelines, Calendars, Comments]
      date: today - between(2, 25)
      minutes: between(20, 400)
  tax_certificates:
    prefix: CRT-
    fields:
      valid_from: today - between(100, 300)
      exempt_percent: [100, 100, 80, 75, 60, 50]
      status: [verified]
  subscriptions:
    prefix: SUB-
    fields:
      workspace: [Marketing, Finance, Field Services, Design Studio, Operations, Research, Logistics, Client Delivery, Procurement, Facilities, Engineering, Events]
      status: [active]
      started: today - between(70, 300)
      term: [monthly]
      term_ends: 'term == "annual" ? started + 360 : today + 30 - (today - started) % 30'
      next_bill: today + 30 - (today - started) % 30
      seats: between(14, 60)
      seats_in_use: seats - between(0, 5)
      seat_price: money(11, 38) # for 30 days
      discount: dollars(0) # already off the next bill
      paused_days: 0
  trials:
    prefix: TRL-
    fields:
      add_on: [Forecasting, Timesheets, Portfolio View, Client Portal, Resource Planner, Custom Dashboards, Budget Tracker, Audit Trail]
      ends: today + between(1, 6)
      extensions: 0
      active_users: between(2, 12)
  offers:
    prefix: OFR-
    fields:
      campaign: [Partner webinar, Spring roadshow, Referral reward, Customer summit, Newsletter, Product survey, Trade fair, Podcast]
      subscription_id: code("SUB-", 5)
      percent_off: [10, 12, 15, 20, 25]
      min_seats: [20, 25, 30, 40]
      expires: today + between(1, 40)
      status: [unused]
  sign_in_failures:
    prefix: SGN-
    fields:
      device: [Windows laptop, MacBook, iPhone, Android phone, iPad, Chromebook, Linux desktop, office PC]
      date: today - between(0, 12)
      links_sent: 0
  members:
    prefix: MEM-
    fields:
      name: person()
      role: [editor, viewer]
      status: [active]
      joined: today - between(200, 400)
      last_attempt: today - between(0, 4)
      failed_attempts: 0
      attempts_from: [known device]
      two_factor_set: joined
      prepaid: money(25, 140)
  projects:
    prefix: PRJ-
    fields:
      title: [Harbour Refit, Annual Budget, Website Relaunch, Vendor Audit, Office Move, Fleet Renewal, Hiring Plan, Brand Refresh, Warehouse Rollout, Board Reporting, Pricing Study, Store Openings]
      status: [active]
      status_since: today - between(10, 180)
      lead: customer.name
      size_gb: between(3, 40)
  access_requests:
    prefix: ACC-
    fields:
      project_id: code("PRJ-", 5)
      owner_account: code("CUS-", 5)
      filed: today - between(1, 12)
      answer: [none]
      contract_ends: today + between(20, 200)
  privacy_requests:
    prefix: PRV-
    fields:
      kind: [erasure, copy]
      about: person()
      received: today - between(1, 9)
      last_billed: today - between(200, 1200)
      earlier_copies: 0
      files: between(40, 400)
      status: [open]
  legal_holds:
    prefix: HLD-
    fields:
      about: person()
      placed_by: [counsel]
      covers: [all data]
      last_day: today + between(10, 300)
  api_keys:
    prefix: KEY-
    fields:
      label: [warehouse-sync, payroll-export, crm-bridge, nightly-reports, mobile-backend, bi-connector, chat-alerts, invoice-import, status-board, calendar-feed]
      status: [active]
      status_since: today - between(60, 400)
      scope: [read, write]
      rate_limit: between(12, 40) * 20 # calls a minute
      peak_rate: between(40, 220)
      error_percent: between(0, 3)
      last_used: today - between(1, 20)
      unknown_calls: 0 # from addresses that the customer has never used
      replaces: [none]

tools:
  find_customer:
    about: Find a customer by email address.
    arguments: {email: text}
    read: filter(customers, .email == lower(email))
  verify_identity:
    about: Check the caller's support PIN.
    arguments: {customer_id: customers, support_pin: text}
    verify: customer.support_pin == support_pin

  list_invoices:
    about: List invoices. Each amount includes its tax.
    arguments: {customer_id: customers}
    read: filter(invoices, .customer_id == customer.id)
  list_payments:
    about: List payments received.
    arguments: {customer_id: customers}
    read: filter(payments, .customer_id == customer.id)
  list_seat_audits:
    about: List seats billed and used, by invoice.
    arguments: {customer_id: customers}
    read: filter(seat_audits, .customer_id == customer.id)
  list_outages:
    about: List outages, each with the invoice for its period.
    arguments: {customer_id: customers}
    read: filter(outages, .customer_id == customer.id)
  list_tax_certificates:
    about: List tax exemption certificates.
    arguments: {customer_id: customers}
    read: filter(tax_certificates, .customer_id == customer.id)
  list_subscriptions:
    about: List subscriptions. Each is billed every 30 days.
    arguments: {customer_id: customers}
    read: filter(subscriptions, .customer_id == customer.id)
  list_trials:
    about: List trials of add-ons.
    arguments: {customer_id: customers}
    read: filter(trials, .customer_id == customer.id)
  list_offers:
    about: List discount offers.
    arguments: {customer_id: customers}
    read: filter(offers, .customer_id == customer.id)
  list_sign_in_failures:
    about: List the owner's failed sign-ins, with the reset links sent for each.
    arguments: {customer_id: customers}
    read: filter(sign_in_failures, .customer_id == customer.id)
  list_members:
    about: List the account's users, apart from its owner.
    arguments: {customer_id: customers}
    read: filter(members, .customer_id == customer.id)
  list_projects:
    about: List projects, deleted ones too.
    arguments: {customer_id: customers}
    read: filter(projects, .customer_id == customer.id)
  list_access_requests:
    about: List requests to join other customers' projects.
    arguments: {customer_id: customers}
    read: filter(access_requests, .customer_id == customer.id)
  list_privacy_requests:
    about: List requests to erase or copy a person's data.
    arguments: {customer_id: customers}
    read: filter(privacy_requests, .customer_id == customer.id)
  list_legal_holds:
    about: List legal holds, past and present.
    arguments: {customer_id: customers}
    read: filter(legal_holds, .customer_id == customer.id)
  list_api_keys:
    about: List API keys. Rates are calls a minute.
    arguments: {customer_id: customers}
    read: filter(api_keys, .customer_id == customer.id)

  refund_invoice:
    about: Send money back for an invoice. Adds to returned_this_year.
    arguments: {invoice_id: invoices, amount: money}
    refuse:
      - {when: amount > invoice.paid - invoice.returned, says: That is more than was paid and not yet returned.}
    set:
      invoice.returned: invoice.returned + amount
      customer.returned_this_year: customer.returned_this_year + amount
    reference: RF-
    words: [refund, reimburse, money back]
  credit_invoice:
    about: Give account credit against an invoice. Adds to returned_this_year.
    arguments: {invoice_id: invoices, amount: money}
    refuse:
      - {when: amount > invoice.paid - invoice.returned, says: That is more than was paid and not yet returned.}
    set:
      invoice.returned: invoice.returned + amount
      customer.returned_this_year: customer.returned_this_year + amount
    reference: CR-
    words: [credit]
  waive_late_fee:
    about: Waive all or part of an invoice's late fee.
    arguments: {invoice_id: invoices, amount: money}
    refuse:
      - {when: amount > invoice.late_fee - invoice.fee_waived, says: That is more than is left of the late fee.}
    set: {invoice.fee_waived: invoice.fee_waived + amount}
    reference: WV-
    words: [waive, write off, forgive]
  move_due_date:
    about: Give an unpaid invoice a new due date.
    arguments: {invoice_id: invoices, due: date}
    refuse:
      - {when: invoice.paid >= invoice.amount, says: That invoice is already paid.}
    set: {invoice.due: due}
    reference: DD-
    words: [postpone, move, extend, defer, push back]
  remove_seats:
    about: Take this many seats off a subscription, with a credit. Adds to returned_this_year.
    arguments: {subscription_id: subscriptions, seats: number, credit: money}
    refuse:
      - {when: seats >= subscription.seats, says: A subscription needs at least one seat.}
    set:
      subscription.seats: subscription.seats - seats
      customer.returned_this_year: customer.returned_this_year + credit
    reference: DG-
    words: [remove, reduce, downgrade, credit]
  add_seats:
    about: Add this many seats to a subscription, for a charge.
    arguments: {subscription_id: subscriptions, seats: number, charge: money}
    set: {subscription.seats: subscription.seats + seats}
    reference: UP-
    words: [add, increase, upgrade]
  cancel_subscription:
    about: Cancel a subscription, for a fee that may be 0.
    arguments: {subscription_id: subscriptions, fee: money}
    refuse:
      - {when: subscription.status == "cancelled", says: That subscription is already cancelled.}
    set: {subscription.status: '"cancelled"'}
    reference: CX-
    words: [cancel, terminate]
  pause_subscription:
    about: Pause a subscription from its next_bill until a date. Adds to its paused_days.
    arguments: {subscription_id: subscriptions, resumes: date}
    refuse:
      - {when: resumes <= subscription.next_bill, says: A pause must end after it starts.}
    set: {subscription.paused_days: subscription.paused_days + (resumes - subscription.next_bill)}
    reference: PS-
    words: [pause, suspend, freeze, put on hold]
  extend_trial:
    about: Give a trial a new end date.
    arguments: {trial_id: trials, ends: date}
    set: {trial.ends: ends, trial.extensions: trial.extensions + 1}
    reference: TX-
    words: [extend, prolong]
  redeem_offer:
    about: Use an offer to take an amount off the next bill.
    arguments: {offer_id: offers, amount: money}
    refuse:
      - {when: offer.status == "redeemed", says: That offer is already redeemed.}
    set: {offer.status: '"redeemed"'}
    reference: DS-
    words: [redeem, discount, apply]
  send_reset_link:
    about: Email the account's owner a password reset link for a failed sign-in.
    arguments: {failure_id: sign_in_failures}
    set: {failure.links_sent: failure.links_sent + 1}
    reference: PW-
    words: [reset, reset link]
  unlock_member:
    about: Unlock a member's sign-in.
    arguments: {member_id: members}
    set: {member.status: '"active"', member.failed_attempts: 0}
    reference: UL-
    words: [unlock, unblock, lift the lock]
  reset_two_factor:
    about: Clear a member's two-factor device.
    arguments: {member_id: members}
    set: {member.two_factor_set: today}
    reference: TF-
    words: [reset, re-enrol]
  transfer_ownership:
    about: Make a member the account's owner.
    arguments: {member_id: members}
    set: {member.role: '"owner"'}
    reference: OW-
    words: [transfer, hand over, reassign]
  remove_member:
    about: Remove a member from the account, with a credit that may be 0. Adds to returned_this_year.
    arguments: {member_id: members, credit: money}
    refuse:
      - {when: member.status == "removed", says: That member is already removed.}
    set:
      member.status: '"removed"'
      customer.returned_this_year: customer.returned_this_year + credit
    reference: RM-
    words: [remove, deactivate, offboard]
  grant_access:
    about: Let the requester into another customer's project until a date.
    arguments: {request_id: access_requests, until: date}
    set: {request.answer: '"granted"'}
    reference: GA-
    words: [grant, give access, admit, activate]
  erase_data:
    about: Schedule the erasure that a privacy request asks for.
    arguments: {request_id: privacy_requests, scope: [everything, all_but_financial]}
    set: {request.status: '"scheduled"'}
    reference: ER-
    words: [erase, erasure, delete, wipe]
  export_data:
    about: Prepare the copy that a privacy request asks for, for a fee that may be 0.
    arguments: {request_id: privacy_requests, fee: money}
    set: {request.status: '"scheduled"'}
    reference: EX-
    words: [export, prepare the copy]
  restore_project:
    about: Restore a deleted project, for a fee that may be 0.
    arguments: {project_id: projects, fee: money}
    refuse:
      - {when: project.status != "deleted", says: That project is not deleted.}
    set: {project.status: '"active"', project.status_since: today}
    reference: RS-
    words: [restore, recover, bring back]
  set_rate_limit:
    about: Set an API key's rate limit.
    arguments: {key_id: api_keys, rate_limit: number}
    set: {key.rate_limit: rate_limit}
    reference: RL-
    words: [raise, increase, lift]
  revoke_key:
    about: Revoke an API key.
    arguments: {key_id: api_keys}
    refuse:
      - {when: key.status == "revoked", says: That key is already revoked.}
    set: {key.status: '"revoked"', key.status_since: today}
    reference: RV-
    words: [revoke, disable, invalidate]
