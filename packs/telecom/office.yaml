tables:
  customers:
    prefix: CUS-
    fields:
      name: person()
      email: email(name)
      support_pin: code("", 6)
      account: [personal, personal, family, sole trader]
      since: today - between(760, 2400)
      credit: pounds(0)
      last_waiver: today - between(400, 700)
      note: [Prefers to be contacted by chat., Was offered a loyalty discount last spring and turned it down., Tends to ask for a supervisor.]
    secret: [support_pin]
    internal: [note]
  plans:
    prefix: PL-
    shared: true
    fields:
      name: [Lark]
      data_mb: 10000
      free_nights: false
      europe_included: false
      hotspot: true
      monthly: pounds(12)
      on_sale: true
  lines:
    prefix: LN-
    fields:
      number: shaped("07700900###")
      plan: link(plans)
      next_plan: link(plans)
      plan_since: today - between(200, 600)
      term_ends: today + between(40, 400)
      district: [LS6, LS16, BS3, BS13, NE2, NE12]
      country: [United Kingdom]
      bar: [none]
      provisioning: [complete]
      roaming: true
      wifi_calling: chance(40)
      handset_blocked: false
      sim_issued: add_months(today, 0 - sim_months) + pick(-200, -20, -1, 0, 1, 30, 150)
      cycle_start: today - between(18, 27)
      data_counter_mb: between(900, 3800)
      data_stopped: false
      call_pack: [none]
      call_pack_from: plan_since
  services:
    prefix: BB-
    fields:
      product: [Larkline Fibre 40, Larkline Fibre 70]
      address: street()
      district: [LS6, LS16, BS3, BS13, NE2, NE12]
      monthly: money(26, 44)
      started: today - between(260, 500)
      term_ends: add_months(started, 24)
      status: [active]
      line_test: [in sync]
      profile: [normal]
      sync_mbps: between(36, 39)
      guaranteed_mbps: 30
      router_issued: add_months(today, 0 - router_months) + pick(-90, -2, -1, 0, 1, 60)
      router_last_started: today - between(12, 90)
      exit_fee_estimate: pounds(0)
  incidents:
    prefix: INC-
    shared: true
    fields:
      network: [mobile, broadband]
      district: [LS6, LS16, BS3, BS13, NE2, NE12]
      affects: [all services]
      status: [open]
      began: today - between(0, 3)
      expected_fix: today + between(1, 4)
  bills:
    prefix: BL-
    fields:
      issued: today - 10
      due: issued + 14
      amount: money(24, 70)
      paid: amount
      paid_on: issued + 5
      disputed: pounds(0)
      late_fee: pounds(0)
  sessions:
    prefix: DS-
    fields:
      line: link(lines)
      date: today
      time: time("00:00") + minutes(between(0, 1439))
      traffic: [browsing, browsing, video, video, music, maps, hotspot, Larkline app, Wi-Fi calling]
      mb: between(40, 420)
  roaming_days:
    prefix: RD-
    fields:
      line: link(lines)
      date: today
      time: time("06:00") + minutes(between(0, 420))
      country: [France]
      used: [data, data, data, data, data, calls made, calls made, texts sent, calls received, texts received]
      amount: pounds(0)
      credited: pounds(0)
  calls:
    prefix: CL-
    fields:
      line: link(lines)
      date: today
      prefix: ["0845"]
      seconds: 60
      amount: pounds(0)
      credited: pounds(0)
  losses:
    prefix: FT-
    fields:
      service: link(services)
      kind: [total loss]
      cause: [our network]
      reported: today
      closed: reported
      paid: pounds(0)
  extras:
    prefix: EX-
    shared: true
    fields:
      kind: [data]
      zone: [Home]
      data_mb: 1000
      days: 30
      hotspot: true
      price: pounds(5)
  purchases:
    prefix: PU-
    fields:
      line: link(lines)
      extra: link(extras)
      starts: today
      amount: pounds(0)
  slots:
    prefix: SL-
    shared: true
    fields:
      date: today + 1
      starts: time("08:00")
      ends: time("13:00")
      district: [LS6]
      engineer: [network, network, home]
      free: chance(80)
  visits:
    prefix: VS-
    fields:
      service: link(services)
      slot: link(slots)
      fee: pounds(0)
  orders:
    prefix: OR-
    fields:
      item: [SIM]
      of: [none]
      fee: pounds(0)

tools:
  find_customer:
    about: Find a customer by email address.
    arguments: {email: text}
    read: filter(customers, lower(.email) == lower(email))
  verify_identity:
    about: Check the caller's support PIN.
    arguments: {customer_id: customers, support_pin: text}
    verify: customer.support_pin == support_pin
  list_lines:
    about: List a customer's mobile lines, as the network sees them now.
    arguments: {customer_id: customers}
    read: filter(lines, .customer_id == customer.id)
  list_services:
    about: List a customer's broadband services, as they tested when the ticket arrived.
    arguments: {customer_id: customers}
    read: filter(services, .customer_id == customer.id)
  list_incidents:
    about: List the known incidents in the network.
    read: sorted(incidents, .began)
  list_bills:
    about: List a customer's bills.
    arguments: {customer_id: customers}
    read: sorted(filter(bills, .customer_id == customer.id), .issued)
  list_plans:
    about: List the mobile plans.
    read: plans
  list_sessions:
    about: List a line's recent data sessions.
    arguments: {line_id: lines}
    read: sorted(filter(sessions, .line == line), at(.date, .time))
    page_size: 40
  list_roaming_days:
    about: List a line's daily roaming charges.
    arguments: {line_id: lines}
    read: sorted(filter(roaming_days, .line == line), at(.date, .time))
    page_size: 40
  list_calls:
    about: List a line's calls to numbers outside its plan.
    arguments: {line_id: lines}
    read: sorted(filter(calls, .line == line), .date)
    page_size: 40
  list_losses:
    about: List the past faults and missed visits of a broadband service.
    arguments: {service_id: services}
    read: sorted(filter(losses, .service == service), .reported)
  list_extras:
    about: List the data add-ons and roaming passes.
    read: extras
  list_purchases:
    about: List the add-ons and passes that were bought for a line.
    arguments: {line_id: lines}
    read: sorted(filter(purchases, .line == line), .starts)
  list_slots:
    about: List the engineers' slots.
    read: sorted(slots, at(.date, .starts))
    page_size: 40
  list_visits:
    about: List a customer's booked visits.
    arguments: {customer_id: customers}
    read: filter(visits, .customer_id == customer.id)

  lift_bar:
    about: Lift the bar on a mobile line.
    arguments: {line_id: lines}
    refuse: [{when: line.bar == "none", says: the line has no bar}]
    set: {line.bar: none}
    consent: false
    reference: LB-
    words: [lift the bar, unbar, remove the bar]
  resend_activation:
    about: Send a line's activation to the network again.
    arguments: {line_id: lines}
    set: {line.provisioning: complete}
    consent: false
    reference: AC-
    words: [resend, re-send, reprovision]
  enable_feature:
    about: Enable a feature on a mobile line.
    arguments: {line_id: lines, feature: [roaming, wifi_calling]}
    set: {line.roaming: line.roaming or feature == "roaming", line.wifi_calling: line.wifi_calling or feature == "wifi_calling"}
    reference: FE-
    words: [enable roaming, enable wi-fi calling, enable wifi calling, enable the feature, enable that feature]
  correct_counter:
    about: Correct a line's data counter, which starts its data again.
    arguments: {line_id: lines, used_mb: number}
    set: {line.data_counter_mb: used_mb, line.data_stopped: false}
    consent: false
    reference: DC-
    words: [correct the counter, correct the meter]
  sell_extra:
    about: Sell a data add-on or a roaming pass for a line, from today.
    arguments: {line_id: lines, extra_id: extras, price: charge}
    set: {line.data_stopped: line.data_stopped and extra.kind != "data"}
    create:
      purchase: {from: purchases, line: line, extra: extra, starts: today, amount: price}
    reference: XT-
    words: [add the pass, add the add-on, buy, sell]
  send_sim:
    about: Post a new SIM.
    arguments: {line_id: lines, fee: charge}
    create:
      order: {from: orders, item: [SIM], of: line.id, fee: fee}
    reference: SM-
    words: [new sim, replacement sim, post]
  change_plan:
    about: Move a line to another plan, from its next cycle.
    arguments: {line_id: lines, plan_id: plans}
    set: {line.next_plan: plan}
    reference: PC-
    words: [change the plan, move to the plan, new plan]
  credit_roaming_day:
    about: Credit some or all of a daily roaming charge to the account.
    arguments: {roaming_day_id: roaming_days, amount: money}
    refuse: [{when: amount > roaming_day.amount - roaming_day.credited, says: that is more than is left of the charge}]
    set: {roaming_day.credited: roaming_day.credited + amount, customer.credit: customer.credit + amount}
    consent: false
    reference: CR-
    words: [credit, refund]
  credit_call:
    about: Credit some or all of a call's charge to the account.
    arguments: {call_id: calls, amount: money}
    refuse: [{when: amount > call.amount - call.credited, says: that is more than is left of the charge}]
    set: {call.credited: call.credited + amount, customer.credit: customer.credit + amount}
    consent: false
    reference: CC-
    words: [credit, refund]
  pay_compensation:
    about: Credit compensation for a past fault or missed visit to the account.
    arguments: {loss_id: losses, amount: money}
    set: {loss.paid: loss.paid + amount, customer.credit: customer.credit + amount}
    consent: false
    reference: CP-
    words: [compensate, compensation, credit, payment sent, send a payment]
  waive_late_fee:
    about: Waive a bill's late fee.
    arguments: {bill_id: bills, amount: money}
    refuse: [{when: amount > bill.late_fee, says: that is more than the late fee}]
    set: {bill.late_fee: bill.late_fee - amount, customer.last_waiver: today}
    reference: WV-
    words: [waive, write off]
  restore_service:
    about: Restore a suspended broadband service.
    arguments: {service_id: services}
    refuse: [{when: service.status != "suspended", says: the service is not suspended}]
    set: {service.status: active}
    consent: false
    reference: RS-
    words: [restore the service, unsuspend, lift the suspension]
  reset_profile:
    about: Reset a broadband line's speed profile.
    arguments: {service_id: services}
    set: {service.profile: normal}
    consent: false
    reference: RP-
    words: [reset the profile, remove the cap]
  send_router:
    about: Post a new router.
    arguments: {service_id: services, fee: charge}
    create:
      order: {from: orders, item: [router], of: service.id, fee: fee}
    reference: RR-
    words: [new router, replacement router, post]
  book_visit:
    about: Book an engineer's visit.
    arguments: {service_id: services, slot_id: slots}
    refuse: [{when: not slot.free, says: the slot is taken}]
    create:
      visit: {from: visits, service: service, slot: slot}
    reference: BK-
    words: [book, schedule, arrange]
  move_visit:
    about: Move a visit to another slot.
    arguments: {visit_id: visits, slot_id: slots, fee: charge}
    refuse: [{when: not slot.free, says: the slot is taken}]
    set: {visit.slot: slot, visit.fee: visit.fee + fee}
    reference: MV-
    words: [move the visit, move the appointment, reschedule, rebook]
  end_service:
    about: End a broadband contract in 30 days.
    arguments: {service_id: services, fee: charge}
    create:
      order: {from: orders, item: [end of contract], of: service.id, fee: fee}
    reference: EN-
    words: [end the contract, cancel the contract, cancel the broadband, end the broadband, terminate]
