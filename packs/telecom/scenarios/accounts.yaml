scenarios:
  roaming-bill:
    about: The roaming charges of a trip or two are to be checked.
    draw:
      include: [mobile, trips]
      day_count: between(6, 10)
    detail: {ask: mobile_number, value: line.number}
    knows:
      mobile_number: The number is {line.number}.
    wordings:
      - subject: Roaming charges
        text: >-
          The roaming charges on [[{line.number}|my mobile]] look too high. Please check them.
      - subject: Overcharged abroad?
        text: >-
          I think I was overcharged for using [[{line.number}|my mobile]] on my travels. Can you go through the charges?
    test_wordings:
      - subject: Holiday bill
        text: >-
          What I paid to use [[{line.number}|my mobile]] abroad seems wrong to me. I'd like it looked at.
    desk:
      policy: roaming-charges
      record: line
      topic: the roaming charges

  call-bill:
    about: The charges for some calls are to be checked.
    draw:
      include: [mobile, call_log]
      call_count: between(6, 10)
    detail: {ask: mobile_number, value: line.number}
    knows:
      mobile_number: The number is {line.number}.
    wordings:
      - subject: Call charges
        text: >-
          Some of the calls on [[{line.number}|my mobile]] cost more than I expected. Please check them.
      - subject: Wrong prices for calls
        text: >-
          I don't think the call charges on [[{line.number}|my mobile]] are right. Could you go through them?
    test_wordings:
      - subject: Query about calls
        text: >-
          The extra calls billed to [[{line.number}|my mobile]] seem steep. Were they priced properly?
    desk:
      policy: call-charges
      record: line
      topic: the call charges

  compensation:
    about: Compensation for past broadband faults is to be checked.
    draw:
      include: [broadband, past_faults]
    detail: {ask: service_number, value: service.id}
    knows:
      service_number: The service number is {service.id}.
    wordings:
      - subject: Compensation
        text: >-
          We've had several faults on the broadband [[{service.id}|at home]] this year. Have I had all the compensation that I'm due?
      - subject: Money for outages
        text: >-
          I believe you owe me for the days that my service [[{service.id}|at home]] was down. Please check.
    test_wordings:
      - subject: Outage credit
        text: >-
          Please make sure that I've been paid properly for every past fault on the broadband [[{service.id}|at home]].
    desk:
      policy: compensation
      record: service
      topic: the earlier outages

  late-fee:
    about: A late fee is to be waived.
    draw:
      customer.last_waiver: "chance(60) ? today - between(400, 700) : add_months(today, 0 - waiver_months) + pick(-1, 0, 1, 40)"
      bill: {from: bills, issued: "today - between(45, 70)", paid_on: "due + max(1, near(waiver_days))", late_fee: "money(5, 12)"}
    detail: {ask: bill_number, value: bill.id}
    knows:
      bill_number: It's bill {bill.id}.
    wordings:
      - subject: Late fee
        text: >-
          I've been charged a late fee on [[bill {bill.id}|a recent bill]]. I have paid it now, so could you take the fee off?
      - subject: Please waive this
        text: >-
          There's a late payment fee on [[bill {bill.id}|one of my bills]]. I was away and missed the date. Can it be waived?
    test_wordings:
      - subject: Fee for paying late
        text: >-
          Would you drop the late fee on [[bill {bill.id}|my bill]]? It slipped my mind that month.
    desk:
      policy: late-fees
      record: bill
      topic: the late fee

  change-plan:
    about: A line is to move to the cheapest plan that meets its needs.
    draw:
      include: [mobile, plan_range]
      short: "chance(20) ? bar_limit + money(1, 40) : pounds(0)"
      line: {plan_since: "add_months(today, 0 - downgrade_months) + pick(-90, -1, 0, 1, 45)"}
    detail: {ask: mobile_number, value: line.number}
    knows:
      mobile_number: The number is {line.number}.
    wordings:
      - subject: Change of plan
        text: >-
          I'd like to move [[{line.number}|my mobile]] to the cheapest plan that does what I need.
      - subject: A better plan?
        text: >-
          Please put [[{line.number}|my mobile]] on whichever plan is cheapest for my needs.
    test_wordings:
      - subject: New tariff
        text: >-
          Can you switch [[{line.number}|my mobile]] to your cheapest plan that would suit me?
    desk:
      policy: plans
      record: line
      topic: the change of plan
      choose:
        each: plan in filter(plans, .on_sale)
        lowest: plan.monthly
        needs:
          size: {holds: plan.data_mb >= plan_mb, says: "The plan needs at least {plan_mb} MB a month.", ask: requirements}
          europe: {holds: plan.europe_included, says: "The plan has to include Europe.", ask: requirements}
          hotspot: {holds: plan.hotspot, says: "The plan has to let me use a hotspot.", ask: requirements}

  roaming-pass:
    about: A roaming pass is wanted for a trip.
    draw:
      include: [mobile, pass_range]
      short: "chance(20) ? bar_limit + money(1, 40) : pounds(0)"
      next_stop: [Switzerland, Norway, Montenegro, Turkey, Morocco, Spain, Canada]
      stay: pick(6, 8, 10)
    detail: {ask: mobile_number, value: line.number}
    knows:
      mobile_number: The number is {line.number}.
    wordings:
      - subject: Roaming pass
        text: >-
          I fly to {next_stop} today. Please add the cheapest roaming pass that suits me to [[{line.number}|my mobile]].
      - subject: Going abroad
        text: >-
          I'm off to {next_stop} this afternoon, and want the cheapest pass that will do for [[{line.number}|my mobile]].
    test_wordings:
      - subject: Pass for my trip
        text: >-
          Today I leave for {next_stop}. Which is the cheapest pass that meets my needs on [[{line.number}|my mobile]]? Please add it.
    desk:
      policy: passes
      record: line
      topic: the roaming pass
      with: {destination: next_stop}
      choose:
        each: pass in filter(extras, .kind == "roaming" and .zone == zone(next_stop, today))
        lowest: pass.price
        needs:
          length: {holds: pass.days >= stay, says: "The pass has to last {stay} days.", ask: requirements}
          size: {holds: pass.data_mb >= 5000, says: "I need at least 5000 MB on the pass.", ask: requirements}
