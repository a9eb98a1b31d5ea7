figures:
  cooling_days: [2, 3]
  cancel_fee: euros(between(5, 9) * 5)
  light_taxes: money(14, 24)
  change_fee: euros(between(7, 12) * 5)
  same_day_fee: euros(between(3, 5) * 5)
  rush_supplement: euros(between(11, 19))
  change_days: [2, 3, 4]
  retimed_hours: [2, 3, 4]
  transfer_fee: euros(between(9, 16) * 5)
  transfer_days: [3, 5, 7]

formulas:
  # What one payment gets of a refund: cards before vouchers, and the larger before the smaller.
  share_of(p, total): >-
    let queue = sorted(filter(payments, .booking == p.booking), (.method == 'card' ? euros(0) : euros(100000)) - .amount);
    max(euros(0), min(p.amount - p.refunded, total - sum(ahead(queue, p), .amount - .refunded)))
  in_rush(f): >-
    let t = time(f.departs); t >= time("07:00") and t < time("10:00") or t >= time("16:00") and t < time("18:00")
  fee_to_move(l, f): >-
    l.booking.fare == 'flex' or customer.tier == 'gold' ? euros(0) :
    heads(l.booking) * (date(f.departs) == date(l.flight.departs) ? same_day_fee : change_fee)
  fare_to_move(l, f): >-
    party_price(l.booking, max(euros(0), fare_on(f, l.booking.fare) - l.adult_price)) + (in_rush(f) ? heads(l.booking) * rush_supplement : euros(0))
  bookable(f, like, seats): >-
    f.origin == like.origin and f.destination == like.destination and f != like and f.status == 'scheduled' and f.seats >= seats

policy:
  prices:
    title: Fares and payments
    notes:
      fare-levels: >-
        The schedule shows one adult's standard fare. The light fare is {light_percent}% of it, and the flex fare {flex_percent}%.
        A leg's adult_price is what one adult paid for it.
      child-price: A child pays {child_percent}% of any fare or fare difference that an adult pays, rounded for each child. Fees and supplements are the same for everyone.
      credit-first: >-
        The cost of a change, of bags, of seats or of an upgrade comes out of the member's travel credit first, and only the rest goes on the card.
        Credit that arrives later cannot be set against it. Members are best off with as little as possible on the card.
      refund-order: >-
        A refund goes back to the booking's payments: card payments before vouchers, the larger before the smaller,
        and each up to what has not yet been refunded of it.
      long-flight: A flight is long if it is over {long_km} km.

  cancellations:
    title: Cancelling a booking
    see: [prices]
    let:
      open: filter(legs, .booking == booking and .status == 'booked')
      value: sum(open, party_price(booking, .adult_price))
      seats: count(open) * heads(booking)
      cooling: today <= booking.booked + cooling_days
      refund: "cooling or booking.fare == 'flex' ? value : booking.fare == 'light' ? seats * light_taxes : max(euros(0), value - seats * cancel_fee)"
    rules:
      cancel-refund:
        says: >-
          A booking is cancelled and refunded for its legs that are still booked. A flex fare gets back all that the party paid for them,
          and so does any fare up to and including {cooling_days} days after the day of booking. After that, a standard fare gets it back less {cancel_fee}
          for each passenger on each such leg, and a light fare gets only the taxes, which are {light_taxes} for each passenger on each such leg.
        then:
          grant:
            - cancel_booking: {booking_id: booking}
            - refund_payment: {for: "p in filter(payments, .booking == booking)", if: "share_of(p, refund) > euros(0)", payment_id: p, amount: "share_of(p, refund)"}
          tell: [{what: the refund for the cancelled legs, value: refund, role: [refund, total, money back]}]
      cancel-started:
        says: Once any leg of a booking has been flown, only a flex fare can be cancelled.
        when: booking.fare != 'flex' and any(legs, .booking == booking and .status == 'flown')
        overrides: [cancel-refund]
        then:
          decline: fare_restriction
          because: {says: the trip has already begun, words: [already begun, already started, already flown, been flown, has started, has begun, you flew, have flown, was flown, partly used]}
      cancel-illness:
        says: A customer who cannot travel because of illness, on a light or standard fare with no leg flown, goes to special assistance, who can refund in full. Nothing is cancelled meanwhile.
        when: ill and booking.fare != 'flex' and not any(legs, .booking == booking and .status == 'flown')
        overrides: [cancel-refund]
        then:
          escalate: {queue: special-assistance, reason_code: needs_evidence}

  changes:
    title: Moving to another flight
    see: [prices]
    let:
      fee: fee_to_move(leg, flight)
      cost: fee + fare_to_move(leg, flight)
      on_card: card_part(cost)
      last_chance: date(leg.flight.departs) - change_days
    rules:
      change-paid:
        says: >-
          Moving a leg costs a fee, the fare difference and any supplement, for each passenger. The fee is {change_fee}, or {same_day_fee} if the new flight leaves on the
          same day as the old; flex fares and gold members pay none. The difference is the new flight's fare at the booking's fare level less the leg's adult_price,
          and never below zero. The supplement is {rush_supplement} if the new flight leaves from 07:00 to 09:59 or from 16:00 to 17:59.
        then:
          grant:
            - change_flight: {leg_id: leg, flight_id: flight, cost: cost}
          tell:
            - {what: the amount on the card, value: on_card, if: on_card > euros(0), role: [card]}
      change-light:
        says: A light fare cannot be moved.
        when: leg.booking.fare == 'light'
        overrides: [change-paid, change-late, change-full]
        then:
          decline: fare_restriction
          because: {says: a light fare cannot be changed, words: [light]}
      change-late:
        says: On a standard fare, the last day to move a leg is {change_days} days before the day it leaves.
        when: leg.booking.fare == 'standard' and today > last_chance
        overrides: [change-paid, change-full]
        then:
          decline: too_late
          tell: [{what: the last day to change, value: last_chance, role: [last day, deadline, until, closed]}]
      change-full:
        says: The new flight must have a free seat for every passenger.
        when: flight.seats < heads(leg.booking)
        overrides: [change-paid]
        then: {decline: no_seats}

  retimed:
    title: A flight that we have retimed
    see: [prices]
    let:
      refund: party_price(leg.booking, leg.adult_price)
    rules:
      retimed-refund:
        says: If we have retimed a flight by {retimed_hours} hours or more, the customer may drop that leg and get back all that the party paid for it, on any fare.
        then:
          grant:
            - drop_leg: {leg_id: leg}
            - refund_payment: {for: "p in filter(payments, .booking == leg.booking)", if: "share_of(p, refund) > euros(0)", payment_id: p, amount: "share_of(p, refund)"}
          tell: [{what: the refund for the leg, value: refund, role: [refund, total, money back]}]
      retimed-little:
        says: A smaller change of time gives no right to drop the leg, and nor does any change once the leg is no longer booked.
        when: moved_by < hours(retimed_hours) or leg.status != 'booked'
        overrides: [retimed-refund]
        then: {decline: below_threshold}

  transfers:
    title: Giving a ticket to someone else
    let:
      fee: "booking.fare == 'flex' ? euros(0) : transfer_fee"
      last_chance: date(outbound.departs) - transfer_days
    rules:
      transfer-paid:
        says: A companion's ticket can be put in another person's name for {transfer_fee} on the card, or for nothing on a flex fare.
        then:
          grant:
            - transfer_ticket: {booking_id: booking, passenger_id: passenger, new_name: newcomer, fee: fee}
          tell: [{what: the fee, value: fee, if: fee > euros(0), role: [fee, charge, cost, card]}]
      transfer-late:
        says: The last day to do so is {transfer_days} days before the day of the first flight.
        when: today > last_chance
        overrides: [transfer-paid, transfer-again]
        then:
          decline: too_late
          tell: [{what: the last day to transfer, value: last_chance, role: [last day, deadline, until, closed]}]
      transfer-again:
        says: A request made in time on a booking that has had two or more name changes goes to revenue protection.
        when: booking.name_changes >= 2
        overrides: [transfer-paid]
        then:
          escalate: {queue: revenue-protection, reason_code: suspected_resale}
