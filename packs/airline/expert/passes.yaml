scenarios:
  leaving-the-pass:
    about: Ending the pass first would make its wrong charges final, and the website's refund for it is wrong.
    expert: true
    draw:
      include: [commute, shuttle_history, voucher_drawer]
      quote: {from: quotes, item: refund on ending the pass, amount: "percent(pass.monthly_price * (pass.months - pass_months), 100 - exit_percent) - pick(exit_fee, euros(0))"}
      least: round_down(percent(pass.monthly_price * (pass.months - pass_months - 1), 100 - exit_percent) - exit_fee + euros(between(-260, 120)), euros(50))
    detail: {ask: member_number, value: customer.id}
    wordings:
      - {subject: Ending my pass, text: "I'm changing jobs, so please end my commuter pass[[ (member {customer.id})|]] today. The website says I'd get {quote.amount} back."}
    test_wordings:
      - {subject: No more commuting, text: "We're moving to {city(office)} for good. Please terminate [[the pass of {customer.id}|my pass]] now; your calculator showed a refund of {quote.amount}."}
    desk:
      policy: pass-exits
      record: pass
      topic: ending the pass
      quoted: {refund: quote.amount}
      limit: {what: the refund for the pass, value: refund, at_least: least, role: [refund, back], says: "If the refund for the pass is under {least}, I'll keep it after all."}
      requests:
        charges:
          policy: pass-charges
          record: pass
          topic: the pass charges
          first: true
          says: ["The extra charges on the pass have always seemed high. Please check every trip."]
          test_says: ["I never understood the surcharges on my pass trips. Could you verify all of them?"]
        shuttle:
          policy: best-price
          record: customer
          topic: the best-price promise
          says: ["I'd like to claim on the best-price promise for my shuttle tickets. The website shows {saving_shown.amount}.", "Please settle the best-price promise on my shuttle tickets; your site makes it {saving_shown.amount}."]
          with: {tickets: covered_tickets()}
          quoted: {saving: saving_shown.amount}
        vouchers:
          policy: voucher-payments
          record: held
          topic: paying with vouchers
          says: ["Please pay my held booking {held.id} with my vouchers, losing as little of them as possible."]
          claims: [{says: "They're all still in date.", instead: {lapsed: "[]"}}]

  pass-bill-and-holiday:
    about: The customer is wrong about their tier, and what the pass was overcharged goes toward the cheapest suitable flight home.
    expert: true
    draw:
      include: [commute, trip, schedule, shuttle_history, voucher_drawer]
      party: [4, 5, 6]
      booking: {fare: [standard, flex]}
      around: inbound
      stay: between(5, 12)
    detail: {ask: member_number, value: customer.id}
    knows: {booking_reference: "It's {booking.id}."}
    wordings:
      - {subject: Pass charges, text: "Month after month there are extras on my commuter pass[[, member {customer.id}|]]. Please check all of its trips."}
    test_wordings:
      - {subject: Commuter pass billing, text: "I think [[the pass of {customer.id}|my commuter pass]] has been billed for credits that I never used. Please review it from the beginning."}
    desk:
      policy: pass-charges
      record: pass
      topic: the pass charges
      claims: [{says: "As far as I know I've been gold ever since I bought it.", instead: {tier: "'gold'"}}]
      requests:
        change:
          policy: changes
          record: booking
          topic: the flight home
          says: ["Our flight home from {city(away)} doesn't suit any more. Move us to the one from {first_day} to {last_day} that works for us and is cheapest to change to."]
          with: {leg: last_leg}
          choose:
            each: flight in filter(flights, bookable(#, inbound, heads(booking)) and date(.departs) >= first_day and date(.departs) <= last_day)
            lowest: fee_to_move(leg, flight) + fare_to_move(leg, flight)
            needs:
              morning: {holds: time(flight.departs) >= leave_from, says: "We can't be at the airport for anything that leaves before {leave_from}.", ask: travel_needs}
              evening: {holds: time(flight.arrives) <= land_by, says: "We need to land by {land_by} for the last bus.", ask: travel_needs}
              day: {holds: date(flight.departs) != busy_day, says: "We can't travel on {busy_day}.", ask: travel_needs}
        shuttle:
          policy: best-price
          record: customer
          topic: the best-price promise
          first: true
          says: ["I'd like to claim on the best-price promise for my shuttle tickets. The website shows {saving_shown.amount}.", "Please settle the best-price promise on my shuttle tickets; your site makes it {saving_shown.amount}."]
          with: {tickets: covered_tickets()}
          quoted: {saving: saving_shown.amount}
        vouchers:
          policy: voucher-payments
          record: held
          topic: paying with vouchers
          says: ["Please pay my held booking {held.id} with my vouchers, losing as little of them as possible."]
          claims: [{says: "They're all still in date.", instead: {lapsed: "[]"}}]
