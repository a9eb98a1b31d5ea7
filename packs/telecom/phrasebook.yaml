phrasebook:
  highest_charge: 900
  details:
    support_pin: your support PIN
    mobile_number: your mobile number
    service_number: your service number
    bill_number: the bill number
    visit_number: the visit number
    availability: your availability for a visit
    requirements: what your needs are
  teams: {radio: our radio network team, exchange: our exchange team, fraud: our fraud team, retention: our retention team}
  reasons:
    balance_due: too much is overdue on the account
    charges_correct: I found no charge that I can correct
    nothing_due: no more compensation is owed
    too_soon: the line has not been on its present plan for long enough
    move-today: the visit is due today
    waive-late: the bill was paid too long after it was due
    already_used: your last waiver was too recent
    not_covered: Europe is already included, so a pass would add nothing
    speed_guarantee: the line is below its guaranteed speed
  actions:
    lift_bar: {offer: lift the bar on your line, done: lifted the bar on your line}
    resend_activation: {offer: resend your line's activation, done: resent your line's activation}
    enable_feature: {offer: enable that feature on your line, done: enabled that feature on your line}
    correct_counter: {offer: correct the counter, done: corrected the counter}
    sell_extra: {offer: "sell you {extra_id} for a charge of {price}", done: "sold you {extra_id} for a charge of {price}"}
    send_sim: {offer: "post you a new SIM for a fee of {fee}", done: posted you a new SIM}
    change_plan: {offer: "change the plan to {plan_id}", done: "changed the plan to {plan_id}"}
    credit_roaming_day: {offer: "credit {amount} for {roaming_day_id}", done: "credited {amount} for {roaming_day_id}"}
    credit_call: {offer: "credit {amount} for {call_id}", done: "credited {amount} for {call_id}"}
    pay_compensation: {offer: "credit {amount} for {loss_id}", done: "credited {amount} for {loss_id}"}
    waive_late_fee: {offer: "waive the late fee of {amount}", done: "waived the late fee of {amount}"}
    restore_service: {offer: restore the service, done: restored the service}
    reset_profile: {offer: reset the profile, done: reset the profile}
    send_router: {offer: "post you a new router for a fee of {fee}", done: posted you a new router}
    book_visit: {offer: "book an engineer in slot {slot_id}", done: "booked an engineer in slot {slot_id}"}
    move_visit: {offer: "move the visit to slot {slot_id} for a fee of {fee}", done: "moved the visit to slot {slot_id}"}
    end_service: {offer: "end the contract for a fee of {fee}", done: ended the contract}
