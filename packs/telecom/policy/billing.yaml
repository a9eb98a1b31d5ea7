policy:
  roaming-charges:
    title: Checking daily roaming charges
    notes:
      roaming-fee: >-
        A day abroad costs the daily fee of the country's zone. Both the zone and the fee are those of the price guide that was in force on that day.
        A pass covers its own zone only, for its number of days, of which the day that it starts is the first.
    let:
      days_abroad: filter(roaming_days, .line == line)
      passes: filter(purchases, .line == line and .extra.kind == "roaming")
    audit:
      each: charge in days_abroad
      let:
        its_zone: zone(charge.country, charge.date)
        fee: day_fee(its_zone, charge.date)
        left: charge.amount - charge.credited
        passive: charge.used in ["calls received", "texts received"]
        in_plan: its_zone == "Europe" and line.plan.europe_included and charge.date >= line.plan_since
        on_pass: any(passes, .extra.zone == its_zone and .starts <= charge.date and charge.date < .starts + .extra.days)
        second: any(days_abroad, .date == charge.date and .time < charge.time and .used not in ["calls received", "texts received"] and zone(.country, .date) == its_zone)
      rules:
        roaming-free:
          says: >-
            Nothing is due for an entry that shows only calls or texts received, for a day that a pass covers, or for a day in the Europe zone on a plan that includes Europe,
            from the day that the plan began. Nor is anything due for a second entry on one day in one zone, unless the earlier shows only calls or texts received.
            Credit whatever of such a charge has not been credited.
          when: left > pounds(0) and (passive or in_plan or on_pass or second)
          overrides: [roaming-over]
          then: {grant: [credit_roaming_day: {roaming_day_id: charge, amount: left}]}
        roaming-over:
          says: If any other charge, less what has been credited, is above the fee, credit the difference. Never collect an undercharge, or set it against a credit.
          when: left > fee
          then: {grant: [credit_roaming_day: {roaming_day_id: charge, amount: left - fee}]}
        roaming-texts:
          article: "Memo: daily roaming charges on days with only texts sent"
          says: >-
            From {texts_from} to {texts_until} inclusive, nothing is due for an entry that shows only texts sent, so credit whatever of it has not been credited.
            It still counts as the earlier entry of its day.
          when: left > pounds(0) and charge.used == "texts sent" and charge.date >= texts_from and charge.date <= texts_until
          overrides: [roaming-over]
          then: {grant: [credit_roaming_day: {roaming_day_id: charge, amount: left}]}
        roaming-old:
          says: A charge from more than {claim_days} days ago is not corrected.
          when: today - charge.date > claim_days
          overrides: [roaming-free, roaming-over]
          then: {leave: true}
    rules:
      roaming-mend:
        says: Check every roaming charge on the line, whichever the customer mentions, and credit each wrong one separately.
        then: {mend: true, tell: [{what: the total credited for roaming, value: mended_total, role: [total, altogether, in all]}]}
      roaming-right:
        says: If no roaming charge is to be corrected, refuse.
        when: count(mended) == 0
        overrides: [roaming-mend]
        then: {decline: charges_correct}

  call-charges:
    title: Checking call charges
    notes:
      call-price: >-
        A call costs its prefix's rate in the price guide that was in force on that day, for each minute or part of a minute.
        From the day that it begins, the Neighbours call pack makes calls to 0033 and 00353 free, and the Asia call pack those to 0091 and 0092, but only for the first 60 minutes of each call.
    audit:
      each: call in filter(calls, .line == line)
      let:
        packed: call.date >= line.call_pack_from and call.prefix in match(line.call_pack, "Neighbours", ["0033", "00353"], "Asia", ["0091", "0092"], ["none"])
        due: "call.seconds <= free_seconds ? pounds(0) : call_rate(call.prefix, call.date) * max(0, whole_minutes(call.seconds) - (packed ? 60 : 0))"
      rules:
        call-over:
          says: >-
            A call of {free_seconds} seconds or less is free. If a call's charge, less what has been credited, is above its price, credit the difference.
            Never collect an undercharge, or set it against a credit.
          when: call.amount - call.credited > due
          then: {grant: [credit_call: {call_id: call, amount: call.amount - call.credited - due}]}
        call-cap:
          article: "Memo: a cap on call charges for directory enquiries"
          says: From {cap_from} to {cap_until} inclusive, no call to 118 costs more than {enquiry_cap}. Where its price would be higher, credit whatever stands above the cap.
          when: call.prefix == "118" and call.date >= cap_from and call.date <= cap_until and due > enquiry_cap and call.amount - call.credited > enquiry_cap
          overrides: [call-over]
          then: {grant: [credit_call: {call_id: call, amount: call.amount - call.credited - enquiry_cap}]}
        call-old:
          says: A call from more than {claim_days} days ago is not corrected.
          when: today - call.date > claim_days
          overrides: [call-over]
          then: {leave: true}
    rules:
      calls-mend:
        says: Check every call on the line, whichever the customer mentions, and credit each wrong one separately.
        then: {mend: true, tell: [{what: the total credited for calls, value: mended_total, role: [total, altogether, in all]}]}
      calls-right:
        says: If no call is to be corrected, refuse.
        when: count(mended) == 0
        overrides: [calls-mend]
        then: {decline: charges_correct}

  compensation:
    title: Compensation for lost broadband
    notes:
      compensation-rates: Compensation is at the rates of the price guide that was in force on the day of the report. Working days are Monday to Friday, bank holidays included.
    audit:
      each: loss in filter(losses, .service == service)
      let:
        due: >-
          loss.kind == "missed visit" ? missed_rate(loss.reported) :
          loss.kind == "total loss" ? loss_rate(loss.reported) * max(0, working_days(loss.reported, loss.closed) - grace_days) : pounds(0)
        storm_due: loss_rate(loss.reported) * max(0, working_days(loss.reported, loss.closed) - storm_days)
      rules:
        loss-short:
          says: >-
            For a total loss, count the working days after the day of the report, up to and including the day that it was closed. The first {grace_days} earn nothing,
            and each further one earns the daily rate. A missed visit earns its own rate, and slow or patchy service nothing. Pay whatever has not been paid, and never take back an overpayment.
          when: loss.paid < due
          then: {grant: [pay_compensation: {loss_id: loss, amount: due - loss.paid}]}
        loss-storm:
          article: "Memo: compensation for broadband lost in a storm"
          says: Where a storm caused a total loss, it is the first {storm_days} working days that earn nothing. Pay only what is then still owed.
          when: loss.cause == "storm" and loss.kind == "total loss"
          requires: [loss-short]
          overrides: [loss-short]
          then: {grant: [pay_compensation: {if: storm_due > loss.paid, loss_id: loss, amount: storm_due - loss.paid}]}
        loss-theirs:
          says: Nothing is paid where the cause was the customer's equipment, or that nobody was at home. Other companies' roadworks are no excuse.
          when: loss.cause in ["customer's equipment", "nobody at home"]
          overrides: [loss-short]
          then: {leave: true}
        loss-old:
          says: Nothing more is paid for one that was closed more than {claim_days} days ago.
          when: today - loss.closed > claim_days
          overrides: [loss-short, loss-storm]
          then: {leave: true}
    rules:
      losses-mend:
        says: Check every past fault and missed visit of the service, and pay for each separately. A fault that is still open earns nothing yet.
        then: {mend: true, tell: [{what: the total compensation, value: mended_total, role: [total, altogether, in all]}]}
      losses-right:
        says: If no compensation is owed, refuse.
        when: count(mended) == 0
        overrides: [losses-mend]
        then: {decline: nothing_due}

  late-fees:
    title: Waiving a late fee
    rules:
      waive:
        says: A late fee is waived in full if the bill was paid no more than {waiver_days} days after it was due.
        when: bill.paid_on - bill.due <= waiver_days
        then:
          grant: [waive_late_fee: {bill_id: bill, amount: bill.late_fee}]
          tell: [{what: the amount waived, value: bill.late_fee, role: [fee, waived]}]
      waive-recent:
        says: But not if the last waiver was less than {waiver_months} months ago.
        when: add_months(customer.last_waiver, waiver_months) > today
        requires: [waive]
        overrides: [waive]
        then: {decline: already_used}
      waive-late:
        says: If the bill was paid later than that, the fee stands.
        then: {decline: too_late}

  plans:
    title: Changing a mobile plan
    see: [debts]
    rules:
      plan-change:
        says: Ask what the customer needs, and move the line to the cheapest plan on sale that meets it.
        then:
          grant: [change_plan: {line_id: line, plan_id: plan}]
          tell: [{what: the new monthly price, value: plan.monthly, role: [month, monthly, price, cost]}]
      plan-too-soon:
        says: A line cannot move to a cheaper plan until it has been on its present one for {downgrade_months} months.
        when: plan.monthly < line.plan.monthly and add_months(line.plan_since, downgrade_months) > today
        overrides: [plan-change]
        then: {decline: too_soon}
      plan-overdue:
        says: No plan is changed while the overdue balance is above {bar_limit}.
        when: overdue(customer) > bar_limit
        overrides: [plan-change, plan-too-soon]
        then: {decline: balance_due}

  passes:
    title: Selling a roaming pass
    see: [debts]
    let:
      its_zone: zone(destination, today)
    rules:
      pass-sell:
        says: Ask what the customer needs, and sell the cheapest roaming pass that meets it and is for the zone that their destination is in today. It starts today.
        then:
          grant: [sell_extra: {line_id: line, extra_id: pass, price: pass.price}]
          tell: [{what: the price of the pass, value: pass.price, role: [price, cost, pass, charge]}]
      pass-needless:
        says: Sell no pass for the Europe zone to a line whose plan includes Europe.
        when: its_zone == "Europe" and line.plan.europe_included
        overrides: [pass-sell]
        then: {decline: not_covered}
      pass-overdue:
        says: No pass is sold while the overdue balance is above {bar_limit}.
        when: overdue(customer) > bar_limit
        overrides: [pass-sell, pass-needless]
        then: {decline: balance_due}
