scenarios:
  no-signal:
    about: A phone has no service at all.
    draw:
      include: [phone]
      wrong: "concat([pick('sim-loose', 'sim-dead', 'manual', 'hung', 'activation', 'stolen', 'airplane')], (chance(20) ? ['airplane'] : []))"
      failing: "'all services'"
    require: ["not ('airplane' in wrong and 'stolen' in wrong)"]
    detail: {ask: mobile_number, value: line.number}
    knows:
      mobile_number: The number is {line.number}.
    wordings:
      - subject: No signal
        text: >-
          I can't make or take calls on [[{line.number}|my mobile]]. It was fine yesterday and today there's nothing.
      - subject: Phone not working
        text: >-
          Since this morning [[{line.number}|my mobile]] won't connect to anything. No calls, no texts. Can you sort it out?
    test_wordings:
      - subject: Cut off?
        text: >-
          Something's wrong with [[{line.number}|my mobile]]. I've tried to ring three people and none of the calls would start.
    desk:
      policy: mobile-faults
      record: line
      topic: the lost signal
      with: {service: "'calls'", extra: first(extras)}
      repair: {device: phone, test: call_out, patience: 5, novice: novice, tried: {restart: boasts}}

  line-stopped:
    about: A line is cut off by the account or the network.
    draw:
      include: [phone]
      wrong: "[pick('bar', 'unpaid', 'unpaid', 'outage')]"
      failing: "'calls'"
    detail: {ask: mobile_number, value: line.number}
    knows:
      mobile_number: The number is {line.number}.
    wordings:
      - subject: Can't make calls
        text: >-
          Calls from [[{line.number}|my mobile]] aren't going through. I need it for work, so please get it going again.
      - subject: Calls not connecting
        text: >-
          I haven't been able to ring anybody from [[{line.number}|my mobile]] all day. What's going on?
    test_wordings:
      - subject: Unable to ring out
        text: >-
          Every call that I try from [[{line.number}|my mobile]] fails. Please find out why.
    desk:
      policy: mobile-faults
      record: line
      topic: the failing calls
      with: {service: "'calls'", extra: first(extras)}
      repair: {device: phone, test: call_out, patience: 4, novice: novice, tried: {restart: boasts}}

  no-data:
    about: Calls work, but nothing loads.
    draw:
      include: [phone]
      wrong: "chance(12) ? ['outage'] : concat([pick('data-off', 'limit', 'apn', 'vpn', 'corrupt')], (chance(25) ? [pick('data-off', 'limit')] : []))"
    detail: {ask: mobile_number, value: line.number}
    knows:
      mobile_number: The number is {line.number}.
    wordings:
      - subject: No internet on my phone
        text: >-
          Nothing will load on [[{line.number}|my mobile]] when I'm out of the house. I'm out now, and stuck without maps.
      - subject: Mobile internet down
        text: >-
          The internet has stopped on [[{line.number}|my mobile]]. There's no Wi-Fi where I am, so I really need it.
    test_wordings:
      - subject: Pages won't load
        text: >-
          I can't get online with [[{line.number}|my mobile]] today. Apps just sit there.
    desk:
      policy: mobile-faults
      record: line
      topic: the mobile internet
      with: {service: "'data'", extra: first(extras)}
      repair: {device: phone, test: browse, patience: 6, novice: novice, tried: {restart: boasts}}

  slow-data:
    about: Mobile data crawls.
    draw:
      include: [phone]
      wrong: "concat([pick('2g', 'saver', 'vpn-slow', 'congested')], (chance(25) ? [pick('2g', 'saver')] : []))"
    detail: {ask: mobile_number, value: line.number}
    knows:
      mobile_number: The number is {line.number}.
    wordings:
      - subject: Very slow data
        text: >-
          The internet on [[{line.number}|my mobile]] has been crawling for days. Even a text page takes a minute.
      - subject: Slow internet
        text: >-
          Why is the data on [[{line.number}|my mobile]] so slow? Videos won't play at all.
    test_wordings:
      - subject: Data speed
        text: >-
          Everything takes an age to load on [[{line.number}|my mobile]] lately. It never used to.
    desk:
      policy: mobile-faults
      record: line
      topic: the slow data
      with: {service: "'data'", extra: first(extras)}
      repair: {device: phone, test: speed, patience: 4, novice: novice, tried: {restart: boasts}}

  abroad:
    about: A phone does not work abroad.
    draw:
      include: [phone]
      wrong: "concat([pick('roaming-off', 'roaming-barred', 'manual')], (chance(35) ? [pick('roaming-off', 'airplane')] : []))"
      where: [France, Spain, Italy, Turkey, Canada, Greece]
    detail: {ask: mobile_number, value: line.number}
    knows:
      mobile_number: The number is {line.number}.
    wordings:
      - subject: No data abroad
        text: >-
          I've just landed in {where} and there's no internet on [[{line.number}|my mobile]]. I'm borrowing a laptop to write this.
      - subject: Phone useless on holiday
        text: >-
          I'm in {where}, and [[{line.number}|my mobile]] won't get online. It was fine at the airport at home.
    test_wordings:
      - subject: Roaming trouble
        text: >-
          Greetings from {where}, where [[{line.number}|my mobile]] refuses to load anything. Help, please.
    desk:
      policy: mobile-faults
      record: line
      topic: the mobile internet
      with: {service: "'data'", extra: first(extras)}
      repair: {device: phone, test: browse, patience: 6, novice: novice, tried: {restart: boasts}}

  missed-calls:
    about: Calls go straight to voicemail.
    draw:
      include: [phone]
      wrong: "concat([pick('dnd', 'divert', 'blocked')], (chance(25) ? [pick('dnd', 'divert')] : []))"
      failing: "'calls'"
    detail: {ask: mobile_number, value: line.number}
    knows:
      mobile_number: The number is {line.number}.
    wordings:
      - subject: Missing calls
        text: >-
          My family say that they can't get through to [[{line.number}|my mobile]]. It never rings.
      - subject: Phone doesn't ring
        text: >-
          I keep finding voicemails on [[{line.number}|my mobile]] from people whose calls I never heard.
    test_wordings:
      - subject: Nobody can reach me
        text: >-
          People tell me that they've rung [[{line.number}|my mobile]] again and again, but I get no calls.
    desk:
      policy: mobile-faults
      record: line
      topic: the missed calls
      with: {service: "'calls'", extra: first(extras)}
      repair: {device: phone, test: call_in, patience: 4, novice: novice, tried: {restart: boasts}}

  calls-fail:
    about: Calls fail or drop, though there is a signal.
    draw:
      include: [phone]
      wrong: "[pick('weak', 'weak', 'update', 'outage')]"
      failing: "'calls'"
    detail: {ask: mobile_number, value: line.number}
    knows:
      mobile_number: The number is {line.number}.
    wordings:
      - subject: Calls keep failing
        text: >-
          I can't hold a call on [[{line.number}|my mobile]] at home. It's been hopeless this week.
      - subject: Trouble with calls
        text: >-
          Calls from [[{line.number}|my mobile]] don't work properly when I'm in the house. Can you help?
    test_wordings:
      - subject: Bad calls
        text: >-
          I'm at home, and I haven't managed one whole call on [[{line.number}|my mobile]] today.
    desk:
      policy: mobile-faults
      record: line
      topic: the failing calls
      with: {service: "'calls'", extra: first(extras)}
      repair: {device: phone, test: call_out, patience: 4, novice: novice, tried: {restart: boasts}}

  data-stopped:
    about: The network has stopped a line's data, rightly or wrongly.
    draw:
      include: [phone, usage]
      wrong: "[pick('spent', 'counter')]"
    detail: {ask: mobile_number, value: line.number}
    knows:
      mobile_number: The number is {line.number}.
    wordings:
      - subject: Data has stopped
        text: >-
          The internet on [[{line.number}|my mobile]] stopped this morning. I need it back today.
      - subject: No data
        text: >-
          I can't open anything on [[{line.number}|my mobile]]. Please get my data working again.
    test_wordings:
      - subject: Internet gone
        text: >-
          Mobile internet has packed up on [[{line.number}|my mobile]], and I can't be without it.
    desk:
      policy: mobile-faults
      record: line
      topic: the mobile internet
      with: {service: "'data'"}
      repair: {device: phone, test: browse, patience: 3, novice: novice, tried: {restart: boasts}}
      choose:
        each: extra in filter(extras, .kind == "data")
        lowest: extra.price
        needs:
          size: {holds: extra.data_mb >= wanted_mb, says: "If I have to buy more data, I need at least {wanted_mb} MB.", ask: requirements}
          length: {holds: extra.days >= wanted_days, says: "Any extra data has to last {wanted_days} days or more.", ask: requirements}
          hotspot: {holds: extra.hotspot, says: "I use the phone as a hotspot, so extra data has to allow that.", ask: requirements}
