# What scenarios share. A scenario replaces `wrong` with the faults that its case has.
draws:
  faults:
    wrong: "['nothing']"
    novice: chance(30)
    boasts: chance(40)

  billing:
    debt: "'bar' in wrong or 'unpaid' in wrong"
    short: "'unpaid' in wrong ? bar_limit + money(1, 60) : 'bar' in wrong ? pick(pounds(0), bar_limit, bar_limit - money(1, 9)) : pounds(0)"
    queried: "debt and chance(50) ? money(12, 30) : pounds(0)"
    statements:
      from: bills
      count: 4
      issued: add_months(today - 9, n - 3)
      amount: "money(24, 48) + (n == 2 ? short + queried : pounds(0))"
      paid: "n == 3 ? pounds(0) : n == 2 ? amount - short - queried : amount"
      paid_on: "n == 3 ? issued : issued + between(2, 12)"
      disputed: "n == 2 ? queried : pounds(0)"

  mobile:
    include: [faults, billing]
    where: "'United Kingdom'"
    own_plan:
      from: plans
      name: [Lark Classic, Lark Everyday, Lark Original]
      monthly: money(14, 24)
      data_mb: pick(8000, 10000, 12000)
      free_nights: chance(50)
      europe_included: chance(30)
      on_sale: false
    line:
      from: lines
      plan: own_plan
      country: where
      bar: "debt ? 'debt' : 'none'"
      provisioning: "'activation' in wrong ? 'incomplete' : 'complete'"
      roaming: "'roaming-barred' not in wrong and (where != 'United Kingdom' or chance(70))"
      handset_blocked: "'stolen' in wrong"

  # Incidents that are in another district, over, or about something else, and the one that matters if there is one.
  network:
    network_down: "'mobile'"
    here: "'LS6'"
    failing: "'data'"
    notices:
      from: incidents
      count: between(5, 9)
      let twist: "n == 0 and 'outage' in wrong ? 'real' : pick('elsewhere', 'elsewhere', 'over', 'other network', 'other service')"
      network: "twist == 'other network' ? (network_down == 'mobile' ? 'broadband' : 'mobile') : network_down"
      district: "twist == 'elsewhere' ? pick(filter(['LS6', 'LS16', 'BS3', 'BS13', 'NE2', 'NE12'], # != here)) : here"
      affects: "twist == 'other service' ? (network == 'mobile' ? 'picture messages' : 'email') : network == 'mobile' and chance(50) ? failing : 'all services'"
      status: "twist == 'over' ? 'cleared' : 'open'"
      began: "today - (twist == 'over' ? between(4, 9) : between(0, 2))"
      expected_fix: "twist == 'over' ? began + 2 : today + between(1, 4)"
      keep: twist != "other network" or chance(60)

  phone:
    include: [mobile, network]
    here: line.district
    phone:
      from: handsets
      line: line
      airplane: "'airplane' in wrong"
      sim: "'sim-loose' in wrong ? 'loose' : 'sim-dead' in wrong ? 'dead' : 'seated'"
      operator: "'manual' in wrong ? 'manual' : 'automatic'"
      stuck: "'hung' in wrong"
      stale: debt or 'activation' in wrong or 'roaming-barred' in wrong
      data: "'data-off' not in wrong"
      roaming: "'roaming-off' not in wrong and (where != 'United Kingdom' or chance(50))"
      limit_hit: "'limit' in wrong"
      apn: "'apn' in wrong ? 'custom' : 'corrupt' in wrong ? 'corrupt' : 'default'"
      vpn: "'vpn' in wrong ? 'broken' : 'vpn-slow' in wrong ? 'slow' : pick('none', 'none', 'healthy')"
      mode: "'2g' in wrong ? '2G' : 'automatic'"
      saver: "'saver' in wrong"
      congested: "'congested' in wrong"
      weak: "'weak' in wrong"
      wifi: "'weak' in wrong or chance(60)"
      outdated: "'update' in wrong"
      dnd: "'dnd' in wrong"
      divert: "'divert' in wrong"
      blocked: "'blocked' in wrong"

  broadband:
    include: [faults, billing]
    service:
      from: services
      status: "debt ? 'suspended' : 'active'"
      line_test: "any(wrong, # in ['power', 'dead', 'cable', 'inside', 'outside', 'outage']) ? 'no sync' : 'filter' in wrong ? 'unstable' : 'in sync'"
      profile: "'banded' in wrong ? 'banded' : 'normal'"
      sync_mbps: "line_test == 'no sync' ? 0 : profile == 'banded' ? between(4, 9) : between(36, 39)"
    service.exit_fee_estimate: percent(service.monthly * (months_left(service) + pick(0, 1, 2)), pick(exit_percent, 100))

  diary:
    first_day: today + between(2, 4)
    busy_day: pick("Monday", "Tuesday", "Wednesday", "Thursday", "Friday")
    leaves_at: pick(time("13:00"), time("15:00"), time("16:00"))
    openings:
      from: slots
      count: 48
      keep: n < 44 or chance(50)
      date: today + 1 + n / 4
      starts: time("08:00") + hours(2 * (n % 4)) + minutes(pick(0, 30))
      ends: starts + hours(pick(3, 4))
      district: "chance(75) ? service.district : pick('LS6', 'LS16', 'BS3', 'BS13', 'NE2', 'NE12')"

  router:
    include: [broadband, network]
    network_down: "'broadband'"
    here: service.district
    router:
      from: routers
      service: service
      power: "'power' in wrong ? 'loose' : 'dead' in wrong ? 'dead' : 'in'"
      cable: "'cable' in wrong ? 'loose' : 'in'"
      wiring: "'inside' in wrong ? 'inside' : 'outside' in wrong ? 'outside' : 'sound'"
      filter: "'filter' not in wrong"
      hung: "'hung' in wrong"
      corrupt: "'corrupt' in wrong"
      stale: "'banded' in wrong"
      wifi: "'wifi-off' not in wrong"
      paused: "'paused' in wrong"
      dns: "'dns' in wrong ? 'custom' : 'automatic'"
      crowded: "'channel' in wrong"
      hidden: "'cupboard' in wrong"
      downloads: "'downloads' in wrong"
      congested: "'congested' in wrong"

  household:
    include: [router]
    own_plan: {from: plans, name: [Lark Classic], monthly: "money(14, 24)", europe_included: chance(30), on_sale: false}
    line: {from: lines, plan: own_plan, district: service.district}

  # A cycle's data sessions, which come to just over or just under the allowance.
  usage:
    session_count: between(14, 20)
    usage:
      from: sessions
      count: session_count
      line: line
      date: line.cycle_start - 2 + n * (today - line.cycle_start + 2) / session_count
      mb: between(1, 30000 / session_count)
    counted: sum(filter(usage, counts(#, line)), .mb)
    own_plan.data_mb: "max(500, 'spent' in wrong ? round_down(counted, 500) : round_up(counted + 1, 500))"
    line.data_counter_mb: "max(own_plan.data_mb, sum(filter(usage, .date >= line.cycle_start), .mb))"
    line.data_stopped: true
    wanted_mb: pick(2000, 3000, 5000)
    wanted_days: pick(7, 10, 14)
    add_ons:
      from: extras
      count: 18
      data_mb: pick(1000, 2000, 3000, 5000, 8000)
      days: pick(3, 7, 10, 14, 30)
      hotspot: chance(60)
      price: "cents(150 + data_mb / 10 + 12 * days + (hotspot ? 120 : 0) + between(0, 180))"

  pass_range:
    passes_on_sale:
      from: extras
      count: 27
      kind: [roaming]
      zone: "['Europe', 'Near', 'World'][n % 3]"
      data_mb: pick(2000, 5000, 10000)
      days: pick(5, 8, 12, 15)
      hotspot: chance(60)
      price: "cents(300 + 350 * (n % 3) + data_mb / 12 + 70 * days + (hotspot ? 200 : 0) + between(0, 250))"

  plan_range:
    plan_mb: pick(15000, 20000, 30000)
    range:
      from: plans
      count: 24
      data_mb: pick(5000, 10000, 15000, 20000, 30000, 50000)
      name: ["Lark {n + 1}"]
      free_nights: chance(50)
      europe_included: chance(55)
      hotspot: chance(65)
      on_sale: chance(85)
      monthly: "cents(600 + data_mb / 40 + (europe_included ? 250 : 0) + (hotspot ? 150 : 0) + between(0, 300))"

  # Trips over the last months. Most days are charged rightly, and some in each of the ways that billing goes wrong.
  trips:
    day_count: between(10, 16)
    error_rate: pick(0, 15, 25)
    trip_start: today - between(60, 125)
    tour: some(["France", "Switzerland", "Norway", "Montenegro", "Turkey", "Morocco", "Italy", "Andorra", "Slovenia", "Ireland"], 6)
    travels:
      from: roaming_days
      count: day_count
      let again: previous != nil and previous.time < time("13:01") and chance(14)
      let flaw: "chance(error_rate) ? pick('edition', 'zone', 'zone', 'extra') : chance(6) ? 'under' : ''"
      line: line
      date: "previous == nil ? trip_start : again ? previous.date : min(today - 1, previous.date + (chance(88) ? 1 : between(5, 14)))"
      time: "previous != nil and previous.date == date ? previous.time + minutes(between(421, 500)) : time('06:00') + minutes(between(0, 420))"
      country: "previous == nil or again or date - previous.date > 1 or chance(12) ? pick(tour) : previous.country"
      amount: >-
        flaw == 'edition' ? day_fee(zone(country, date), today) : flaw == 'zone' ? day_fee(pick(zone(country, today - 800), zone(country, today), 'Near'), date) :
        flaw == 'extra' ? day_fee(zone(country, date), date) + cents(pick(10, 25, 50)) : flaw == 'under' ? day_fee(zone(country, today - 800), today - 800) : day_fee(zone(country, date), date)
      keep: previous == nil or previous.date < today - 1
    anchor: pick(travels)
    old_pass: {from: extras, kind: [roaming], zone: "zone(anchor.country, anchor.date) == 'Home' ? 'Europe' : zone(anchor.country, anchor.date)", data_mb: 1000, days: "pick(3, 4, 6)", hotspot: false, price: "money(19, 26)"}
    bought: {from: purchases, line: line, extra: old_pass, starts: "anchor.date - between(0, 1)", amount: old_pass.price}
    # Billing usually does notice a day that should be free, and somebody has already credited a few of the rest.
    travels.amount: >-
      let d = #; let z = zone(d.country, d.date);
      (d.used in ["calls received", "texts received"] or z == "Europe" and own_plan.europe_included or z == old_pass.zone and d.date >= bought.starts and d.date < bought.starts + old_pass.days
      or any(travels, .date == d.date and .time < d.time and zone(.country, .date) == z)) and not chance(2 * error_rate) ? pounds(0) : d.amount
    travels.credited: "let over = .amount - day_fee(zone(.country, .date), .date); over > pounds(0) and chance(25) ? over : pounds(0)"

  call_log:
    call_count: between(10, 16)
    slip_rate: pick(0, 15, 25)
    line.call_pack: [Neighbours, Asia]
    line.call_pack_from: today - between(50, 130)
    dialled:
      from: calls
      count: call_count
      let flaw: "chance(slip_rate) ? pick('edition', 'minute', 'pack', 'neighbour') : chance(8) ? 'under' : ''"
      line: line
      date: today - 185 + n * 180 / call_count + between(0, 1)
      prefix: ["0800", "0845", "0845", "0870", "070", "07624", "118", "0033", "00353", "0091", "0092"]
      seconds: "chance(8) ? between(2, 8) : prefix in ['0033', '00353', '0091', '0092'] and chance(25) ? between(3400, 4300) : chance(25) ? 60 * between(1, 9) + between(0, 1) : between(20, 700)"
      amount: >-
        let packed = flaw != 'pack' and date >= line.call_pack_from and prefix in (line.call_pack == "Asia" ? ["0091", "0092"] : ["0033", "00353"]);
        let rate = call_rate(flaw == 'neighbour' ? match(prefix, "0845", "0870", "00353", "0033", "0091", "0092", "07624", "070", prefix) : prefix, flaw == 'edition' ? today : flaw == 'under' ? today - 800 : date);
        seconds <= free_seconds and flaw == '' ? pounds(0) : rate * max(0, whole_minutes(seconds) + (flaw == 'minute' ? 1 : 0) - (packed ? 60 : 0))
      credited: "flaw == 'minute' and amount > pounds(0) and chance(40) ? call_rate(prefix, date) : pounds(0)"

  past_faults:
    loss_count: between(3, 6)
    miss_rate: pick(0, 40, 60)
    history:
      from: losses
      count: loss_count
      let flaw: "chance(miss_rate) ? pick('unpaid', 'day', 'edition') : chance(15) ? 'calendar' : ''"
      service: service
      kind: [total loss, total loss, total loss, total loss, missed visit, slow speed]
      cause: "kind == 'missed visit' ? pick('engineer did not come', 'engineer did not come', 'nobody at home') : pick('our network', 'our network', 'storm', 'roadworks', \"customer's equipment\")"
      reported: today - 200 + n * 190 / loss_count + between(0, 2)
      closed: "kind == 'missed visit' ? reported : reported + between(2, min(12, 190 / loss_count - 3))"
      paid: >-
        let day = flaw == 'edition' ? today - 800 : reported;
        flaw == 'unpaid' or kind == 'slow speed' or cause in ["customer's equipment", "nobody at home"] ? pounds(0) : kind == 'missed visit' ? missed_rate(day) :
        loss_rate(day) * max(0, (flaw == 'calendar' ? closed - reported : working_days(reported, closed)) - grace_days - (flaw == 'day' ? 1 : 0))
