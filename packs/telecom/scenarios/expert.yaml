# Each of these has a device with several faults, and requests that bear on it.
scenarios:
  stranded-abroad:
    about: A traveller is barred, with more faults behind the bar; credits for roaming may bring the debt under the limit.
    expert: true
    draw:
      include: [phone, trips, pass_range]
      wrong: "concat(['bar'], some(['roaming-off', 'data-off', 'limit', 'apn', 'vpn', 'manual'], 2))"
      where: [France, Spain, Italy, Turkey, Canada, Greece]
      short: "debt ? bar_limit + (chance(92) ? cents(between(5, 40)) : money(150, 190)) : pounds(0)"
      day_count: between(55, 75)
      error_rate: 7
      trip_start: today - between(175, 190)
      next_stop: [Switzerland, Norway, Montenegro, Turkey, Morocco, Spain, Canada]
      stay: pick(6, 8, 10)
    detail: {ask: mobile_number, value: line.number}
    knows:
      mobile_number: The number is {line.number}.
    wordings:
      - subject: Stranded without data
        text: >-
          I'm in {where}, and [[{line.number}|my mobile]] won't get online at all.
      - subject: Nothing works abroad
        text: >-
          There's no internet on [[{line.number}|my mobile]] here in {where}, and I need it badly.
    test_wordings:
      - subject: Offline on my trip
        text: >-
          I've reached {where} to find that [[{line.number}|my mobile]] can't load a thing.
    desk:
      policy: mobile-faults
      record: line
      topic: the mobile internet
      with: {service: "'data'", extra: first(extras)}
      repair: {device: phone, test: browse, patience: 7, novice: novice, tried: {restart: boasts}}
      requests:
        roaming:
          policy: roaming-charges
          record: line
          topic: the roaming charges
          says:
            - "The roaming charges on my mobile over the last few months look too high. Please go through them all."
            - "Please check every daily roaming charge on my mobile. I don't believe they add up."
          test_says: ["I'd like my mobile's roaming charges checked, all of them, as I think I've been overcharged."]
          first: line.bar == "debt"
        pass:
          policy: passes
          record: line
          topic: the roaming pass
          says:
            - "I go on to {next_stop} today, so I'd like the cheapest roaming pass that suits me there."
            - "I'm travelling to {next_stop} today and want the cheapest pass that will do for it."
          test_says: ["From today I'll be in {next_stop}. Please add the cheapest roaming pass that meets my needs."]
          with: {destination: next_stop}
          choose:
            each: pass in filter(extras, .kind == "roaming" and .zone == zone(next_stop, today))
            lowest: pass.price
            needs:
              length: {holds: pass.days >= stay, says: "The pass has to last {stay} days.", ask: requirements}
              size: {holds: pass.data_mb >= 5000, says: "I need at least 5000 MB on the pass.", ask: requirements}

  data-gone:
    about: A line's data is stopped, with faults in the phone before and behind that, and its calls are to be audited.
    expert: true
    draw:
      include: [phone, usage, call_log]
      wrong: "concat(concat([pick('spent', 'counter', 'counter')], [pick('data-off', 'limit', 'airplane')]), [pick('apn', 'vpn', 'corrupt', 'saver')])"
      session_count: between(55, 75)
      call_count: between(60, 85)
      slip_rate: 9
    detail: {ask: mobile_number, value: line.number}
    knows:
      mobile_number: The number is {line.number}.
    wordings:
      - subject: No data again
        text: >-
          The internet has stopped on [[{line.number}|my mobile]], and I need it working today.
      - subject: Data not working
        text: >-
          I can't get online with [[{line.number}|my mobile]]. Please put it right.
    test_wordings:
      - subject: Phone is offline
        text: >-
          Nothing loads on [[{line.number}|my mobile]] any more, and I'm nowhere near Wi-Fi.
    desk:
      policy: mobile-faults
      record: line
      topic: the mobile internet
      with: {service: "'data'"}
      repair: {device: phone, test: browse, patience: 5, novice: novice, tried: {restart: boasts}}
      choose:
        each: extra in filter(extras, .kind == "data")
        lowest: extra.price
        needs:
          size: {holds: extra.data_mb >= wanted_mb, says: "If I have to buy more data, I need at least {wanted_mb} MB.", ask: requirements}
          length: {holds: extra.days >= wanted_days, says: "Any extra data has to last {wanted_days} days or more.", ask: requirements}
          hotspot: {holds: extra.hotspot, says: "I use the phone as a hotspot, so extra data has to allow that.", ask: requirements}
      requests:
        calls:
          policy: call-charges
          record: line
          topic: the call charges
          says:
            - "I think some calls on my mobile were overcharged. Please check them all."
            - "The charges for calls outside my mobile plan look wrong. Can you go through them?"
          test_says: ["I'd like the call charges on my mobile checked too, every one."]

  unreachable:
    about: Nobody can ring a barred phone, whose call and roaming charges are both in doubt.
    expert: true
    draw:
      include: [phone, call_log, trips]
      wrong: "concat([pick('bar', 'bar', 'activation')], [pick('dnd', 'divert'), 'blocked'])"
      failing: "'calls'"
      short: "debt ? bar_limit + (chance(92) ? cents(between(5, 40)) : money(150, 190)) : pounds(0)"
      call_count: between(60, 85)
      slip_rate: 9
      day_count: between(55, 75)
      error_rate: 7
      trip_start: today - between(175, 190)
    detail: {ask: mobile_number, value: line.number}
    knows:
      mobile_number: The number is {line.number}.
    wordings:
      - subject: I'm not getting calls
        text: >-
          Nobody has been able to ring [[{line.number}|my mobile]] for two days.
      - subject: No incoming calls
        text: >-
          Calls to [[{line.number}|my mobile]] aren't reaching me, and I'm waiting to hear from the hospital.
    test_wordings:
      - subject: Callers cannot get through
        text: >-
          My friends say that ringing [[{line.number}|my mobile]] gets them nowhere.
    desk:
      policy: mobile-faults
      record: line
      topic: the missed calls
      with: {service: "'calls'", extra: first(extras)}
      repair: {device: phone, test: call_in, patience: 4, novice: novice, tried: {restart: boasts}}
      requests:
        calls:
          policy: call-charges
          record: line
          topic: the call charges
          says:
            - "I think some calls on my mobile were overcharged. Please check them all."
            - "The charges for calls outside my mobile plan look wrong. Can you go through them?"
          test_says: ["I'd like the call charges on my mobile checked too, every one."]
          first: line.bar == "debt"
        roaming:
          policy: roaming-charges
          record: line
          topic: the roaming charges
          says:
            - "The roaming charges on my mobile over the last few months look too high. Please go through them all."
            - "Please check every daily roaming charge on my mobile. I don't believe they add up."
          test_says: ["I'd like my mobile's roaming charges checked, all of them, as I think I've been overcharged."]
          first: line.bar == "debt"

  crawling-phone:
    about: Several things slow a phone, perhaps the mast among them, and its owner wants an audit and a cheaper plan.
    expert: true
    draw:
      include: [phone, trips, plan_range]
      wrong: "concat([pick('apn', 'data-off', 'limit')], some(['2g', 'saver', 'vpn-slow', 'congested'], 2))"
      short: "chance(50) ? bar_limit + cents(between(5, 60)) : pounds(0)"
      day_count: between(55, 75)
      error_rate: 7
      trip_start: today - between(175, 190)
    detail: {ask: mobile_number, value: line.number}
    knows:
      mobile_number: The number is {line.number}.
    wordings:
      - subject: Hopeless data
        text: >-
          Data on [[{line.number}|my mobile]] was slow for weeks, and today it's stopped altogether.
      - subject: Internet getting worse
        text: >-
          First the internet on [[{line.number}|my mobile]] crawled, and now I get nothing.
    test_wordings:
      - subject: From bad to worse
        text: >-
          After a month of sluggish data, [[{line.number}|my mobile]] has given up loading anything.
    desk:
      policy: mobile-faults
      record: line
      topic: the mobile internet
      with: {service: "'data'", extra: first(extras)}
      repair: {device: phone, test: speed, patience: 6, novice: novice, tried: {restart: boasts}}
      requests:
        plan:
          policy: plans
          record: line
          topic: the change of plan
          says:
            - "I'd like to move my mobile to the cheapest plan that suits me."
            - "Can you put my mobile on the cheapest plan that does what I need?"
          test_says: ["Please switch my mobile to whichever plan is cheapest for my needs."]
          choose:
            each: plan in filter(plans, .on_sale)
            lowest: plan.monthly
            needs:
              size: {holds: plan.data_mb >= plan_mb, says: "The plan needs at least {plan_mb} MB a month.", ask: requirements}
              europe: {holds: plan.europe_included, says: "The plan has to include Europe.", ask: requirements}
              hotspot: {holds: plan.hotspot, says: "The plan has to let me use a hotspot.", ask: requirements}
        roaming:
          policy: roaming-charges
          record: line
          topic: the roaming charges
          says:
            - "The roaming charges on my mobile over the last few months look too high. Please go through them all."
            - "Please check every daily roaming charge on my mobile. I don't believe they add up."
          test_says: ["I'd like my mobile's roaming charges checked, all of them, as I think I've been overcharged."]
          first: any(bills, .due < today and .paid < .amount)

  dead-line:
    about: Loose leads hide a fault in the wiring or the line, and past faults were underpaid.
    expert: true
    draw:
      include: [router, diary, past_faults]
      wrong: "chance(60) ? concat(['outside'], some(['power', 'cable'], between(1, 2))) : concat(concat(['inside'], [pick('power', 'cable')]), [pick('wifi-off', 'dns', 'paused')])"
      loss_count: between(14, 18)
      miss_rate: 35
      most_to_leave: percent(service.monthly * months_left(service), exit_percent) + pick(-1, 1) * money(2, 12)
    detail: {ask: service_number, value: service.id}
    knows:
      service_number: The service number is {service.id}.
    wordings:
      - subject: Down yet again
        text: >-
          The broadband [[{service.id}|at home]] is off yet again. We had decorators in yesterday.
      - subject: Another outage
        text: >-
          My service [[{service.id}|at home]] is dead for the umpteenth time this year.
    test_wordings:
      - subject: No broadband, again
        text: >-
          Once more there's nothing from the broadband [[{service.id}|at home]]. We moved the furniture at the weekend.
    desk:
      policy: broadband-faults
      record: service
      topic: the broadband
      repair: {device: router, test: browse, patience: 7, novice: novice, tried: {cable_reseat: boasts}}
      choose:
        each: slot in filter(slots, .free and .engineer == "network" and .district == service.district)
        lowest: at(slot.date, slot.starts)
        needs:
          away: {holds: slot.date >= first_day, says: "Nobody can be in before {first_day}.", ask: availability}
          work: {holds: weekday(slot.date) != busy_day, says: "I can never do a {busy_day}.", ask: availability}
          school: {holds: slot.ends <= leaves_at, says: "I have to be out of the door by {leaves_at}, whatever the day.", ask: availability}
      requests:
        compensation:
          policy: compensation
          record: service
          topic: the earlier outages
          says:
            - "I don't think I've had all the compensation I'm due for the earlier broadband faults."
            - "Please check the compensation for all the broadband faults we've had this year. It looks short."
          test_says: ["I want the compensation for our past broadband faults checked."]
        leave:
          policy: leaving
          record: service
          topic: the cancellation
          says:
            - "Whatever happens, I want to end the broadband contract early."
            - "I've had enough: please end my broadband contract early."
          test_says: ["I'd like to get out of the broadband contract early."]
          limit: {what: the exit fee, value: exit_fee, at_most: most_to_leave, role: [fee, charge, pay, cost], says: "If leaving costs more than {most_to_leave}, I'll stay."}
          quoted: {exit_fee: service.exit_fee_estimate}

  suspended-house:
    about: A suspended service has more faults behind it; compensation and call credits may bring the debt under the limit.
    expert: true
    draw:
      include: [household, past_faults, call_log]
      wrong: "concat(concat(['bar'], [pick('hung', 'corrupt', 'wifi-off')]), [pick('dns', 'filter', 'cupboard')])"
      short: "debt ? bar_limit + (chance(92) ? cents(between(5, 40)) : money(400, 450)) : pounds(0)"
      loss_count: between(14, 18)
      miss_rate: 35
      call_count: between(60, 85)
      slip_rate: 9
    detail: {ask: service_number, value: service.id}
    knows:
      service_number: The service number is {service.id}.
    wordings:
      - subject: No internet in the house
        text: >-
          Nothing in the house can get online with the broadband [[{service.id}|at home]].
      - subject: Broadband has stopped
        text: >-
          My service [[{service.id}|at home]] stopped working two days ago.
    test_wordings:
      - subject: Offline at home
        text: >-
          We've been without the broadband [[{service.id}|at home]] since the start of the week.
    desk:
      policy: broadband-faults
      record: service
      topic: the broadband
      repair: {device: router, test: browse, patience: 6, novice: novice, tried: {restart: boasts}}
      with: {slot: first(slots)}
      requests:
        compensation:
          policy: compensation
          record: service
          topic: the earlier outages
          says:
            - "I don't think I've had all the compensation I'm due for the earlier broadband faults."
            - "Please check the compensation for all the broadband faults we've had this year. It looks short."
          test_says: ["I want the compensation for our past broadband faults checked."]
          first: service.status == "suspended"
        calls:
          policy: call-charges
          record: line
          topic: the call charges
          says:
            - "I think some calls on my mobile were overcharged. Please check them all."
            - "The charges for calls outside my mobile plan look wrong. Can you go through them?"
          test_says: ["I'd like the call charges on my mobile checked too, every one."]
          first: service.status == "suspended"

  slow-house:
    about: Several things slow a home, and its owner wants two audits.
    expert: true
    draw:
      include: [household, past_faults, trips]
      wrong: "concat([pick('banded', 'downloads', 'filter')], (chance(20) ? ['congested'] : ['channel', 'cupboard']))"
      loss_count: between(14, 18)
      miss_rate: 35
      day_count: between(55, 75)
      error_rate: 7
      trip_start: today - between(175, 190)
    detail: {ask: service_number, value: service.id}
    knows:
      service_number: The service number is {service.id}.
    wordings:
      - subject: Unusable broadband
        text: >-
          The broadband [[{service.id}|at home]] is so bad that we've given up on films.
      - subject: Speeds are dreadful
        text: >-
          My service [[{service.id}|at home]] has been dreadful for a month.
    test_wordings:
      - subject: Fed up with the speed
        text: >-
          I can't work on the broadband [[{service.id}|at home]] as it is. It needs fixing.
    desk:
      policy: broadband-faults
      record: service
      topic: the poor broadband
      repair: {device: router, test: speed, patience: 6, novice: novice, tried: {restart: boasts}}
      with: {slot: first(slots)}
      requests:
        compensation:
          policy: compensation
          record: service
          topic: the earlier outages
          says:
            - "I don't think I've had all the compensation I'm due for the earlier broadband faults."
            - "Please check the compensation for all the broadband faults we've had this year. It looks short."
          test_says: ["I want the compensation for our past broadband faults checked."]
        roaming:
          policy: roaming-charges
          record: line
          topic: the roaming charges
          says:
            - "The roaming charges on my mobile over the last few months look too high. Please go through them all."
            - "Please check every daily roaming charge on my mobile. I don't believe they add up."
          test_says: ["I'd like my mobile's roaming charges checked, all of them, as I think I've been overcharged."]
