# How the reference words this company's business. Nothing here changes a case or its key.
phrasebook:
  highest_charge: 3000
  details:
    date_of_birth: your date of birth
    booking_reference: your booking reference
    member_number: your member number
    voucher_code: the voucher code
    report_number: the damage report number
    travel_needs: any requirements that the flight must meet
  teams:
    customer-relations: our customer relations team
    baggage-claims: our baggage claims team
    revenue-protection: our ticketing review team
    special-assistance: our special assistance team
  actions:
    change_flight: {offer: "move you to flight {flight_id}", done: "moved you to flight {flight_id}"}
    cancel_booking: {offer: "cancel booking {booking_id}", done: "cancelled booking {booking_id}"}
    drop_leg: {offer: "drop the retimed leg", done: "dropped the retimed leg"}
    refund_payment: {offer: "refund {amount} to payment {payment_id}", done: "refunded {amount} to payment {payment_id}"}
    add_bags: {offer: "add {bags} extra bags", done: "added {bags} extra bags"}
    reserve_seats: {offer: "reserve seats together for your party", done: "reserved seats together for your party"}
    transfer_ticket: {offer: "transfer the ticket to {new_name}", done: "transferred the ticket to {new_name}"}
    upgrade_with_miles: {offer: "upgrade that flight to business for {miles} miles", done: "upgraded that flight to business"}
    upgrade_for_money: {offer: "upgrade that flight to business", done: "upgraded that flight to business"}
    book_award: {offer: "book you on flight {flight_id} for {miles} miles", done: "booked you on flight {flight_id}"}
    pay_compensation: {offer: "pay you {amount} in compensation", done: "paid you {amount} in compensation"}
    extend_voucher: {offer: "extend voucher {voucher_id} to {expires}", done: "extended voucher {voucher_id}"}
    pay_for_damage: {offer: "pay you {amount} for the damage", done: "paid you {amount} for the damage"}
    issue_voucher: {offer: "issue a voucher for {amount}", done: "issued a voucher for {amount}"}
    end_pass: {offer: "end your pass and refund {amount}", done: "ended your pass and refunded {amount}"}
    pay_with_vouchers: {offer: "pay booking {booking_id} with vouchers {voucher_ids}", done: "paid booking {booking_id} with those vouchers"}
    post_card_miles: {offer: "post {miles} miles for your card", done: "posted the miles for your card"}
    pay_best_price: {offer: "pay you {amount} in travel credit", done: "paid the saving as travel credit"}
    add_miles: {offer: "add {miles} miles to {posting_id}", done: "added {miles} miles to {posting_id}"}
    refund_bag: {offer: "refund {amount} on {bag_id}", done: "refunded {amount} on {bag_id}"}
    refund_pass_trip: {offer: "refund {amount} on {trip_id}", done: "refunded {amount} on {trip_id}"}
    top_up_journey: {offer: "pay {amount} for {journey_id}", done: "paid {amount} for {journey_id}"}
    top_up_receipt: {offer: "pay {amount} on {receipt_id}", done: "paid {amount} on {receipt_id}"}
  reasons:
    change-late: the time allowed for a change has passed
    change-full: that flight is too full to take your whole party
    retimed-little: the change of time is too small to qualify
    transfer-late: the time allowed for a name change has passed
    bags-too-many: that would pass the most extra bags that a flight allows
    seats-closed: seat reservations for that flight have closed
    upgrade-short: your balance of miles is too low
    award-short: your balance of miles is too low
    voucher-once: this voucher is past being extended, as it was a goodwill voucher or has been extended before
    voucher-lapsed: the voucher ran out too long ago
    damage-late: the damage was reported too late
    compensation-short: the delay was too short to qualify
    miles-right: I checked every posting and found nothing to correct
    bags-right: I checked every bag and found nothing to correct
    pass-right: I checked every trip and found nothing to correct
    pass-closed: the pass has been ended, so its charges are final
    delays-right: I checked every journey and found nothing to correct
    expenses-right: I checked every receipt and found nothing to correct
    needs_approval: it needs a higher level of approval
    needs_evidence: they will need to see a medical certificate
    suspected_resale: the booking has had several name changes already
