scenarios:
  no-broadband:
    about: The broadband is down.
    draw:
      include: [router, diary]
      wrong: "concat([pick('power', 'dead', 'cable', 'inside', 'outside', 'outside')], (chance(15) ? ['cable'] : []))"
    require: ["not ('dead' in wrong and 'cable' in wrong)"]
    detail: {ask: service_number, value: service.id}
    knows:
      service_number: The service number is {service.id}.
    wordings:
      - subject: Broadband down
        text: >-
          Our broadband [[{service.id}|at home]] has been off since last night. Nothing in the house can get online.
      - subject: No internet at home
        text: >-
          There's no internet on my service [[{service.id}|at home]]. I work from home, so this is urgent.
    test_wordings:
      - subject: Connection dead
        text: >-
          The broadband [[{service.id}|at home]] went off this morning and hasn't come back.
    desk:
      policy: broadband-faults
      group: visits
      record: service
      topic: the broadband
      repair: {device: router, test: browse, patience: 5, novice: novice, tried: {cable_reseat: boasts}}
      choose:
        each: slot in filter(slots, .free and .engineer == "network" and .district == service.district)
        lowest: at(slot.date, slot.starts)
        needs:
          away: {holds: slot.date >= first_day, says: "Nobody can be in before {first_day}.", ask: availability}
          work: {holds: weekday(slot.date) != busy_day, says: "I can never do a {busy_day}.", ask: availability}
          school: {holds: slot.ends <= leaves_at, says: "I have to be out of the door by {leaves_at}, whatever the day.", ask: availability}

  connected-no-internet:
    about: The Wi-Fi is there, but the internet is not.
    draw:
      include: [router]
      wrong: "[pick('hung', 'corrupt', 'bar', 'unpaid', 'unpaid', 'outage')]"
    detail: {ask: service_number, value: service.id}
    knows:
      service_number: The service number is {service.id}.
    wordings:
      - subject: Wi-Fi but no internet
        text: >-
          Everything joins the Wi-Fi, but the broadband [[{service.id}|at home]] doesn't load a thing.
      - subject: Internet not working
        text: >-
          My service [[{service.id}|at home]] shows as connected, and yet no website opens on any device.
    test_wordings:
      - subject: Online but not online
        text: >-
          We've got Wi-Fi and no internet on the broadband [[{service.id}|at home]]. What's happened?
    desk:
      policy: broadband-faults
      record: service
      topic: the broadband
      repair: {device: router, test: browse, patience: 4, novice: novice, tried: {restart: boasts}}
      with: {slot: first(slots)}

  laptop-offline:
    about: One laptop cannot get online.
    draw:
      include: [router]
      wrong: "concat([pick('paused', 'dns', 'wifi-off')], (chance(25) ? [pick('paused', 'dns')] : []))"
    detail: {ask: service_number, value: service.id}
    knows:
      service_number: The service number is {service.id}.
    wordings:
      - subject: Laptop won't go online
        text: >-
          My laptop won't load anything on our broadband [[{service.id}|at home]]. I haven't tried much else.
      - subject: Can't get on the internet
        text: >-
          I can't get the laptop online with my service [[{service.id}|at home]], and I have a deadline.
    test_wordings:
      - subject: Laptop problem
        text: >-
          The broadband [[{service.id}|at home]] has stopped working on my laptop since the weekend.
    desk:
      policy: broadband-faults
      record: service
      topic: the laptop
      repair: {device: router, test: browse, patience: 5, novice: novice, tried: {restart: boasts}}
      with: {slot: first(slots)}

  slow-broadband:
    about: The broadband is slow, or keeps dropping.
    draw:
      include: [router]
      wrong: "concat([pick('channel', 'cupboard', 'downloads', 'banded', 'congested', 'filter')], (chance(20) ? ['downloads'] : []))"
    detail: {ask: service_number, value: service.id}
    knows:
      service_number: The service number is {service.id}.
    wordings:
      - subject: Terrible broadband
        text: >-
          The broadband [[{service.id}|at home]] has been awful all week. Video calls are impossible.
      - subject: Poor connection
        text: >-
          My service [[{service.id}|at home]] is nothing like what I pay for. Films stop every minute.
    test_wordings:
      - subject: Buffering
        text: >-
          We get constant buffering on the broadband [[{service.id}|at home]]. Please can you look into it?
    desk:
      policy: broadband-faults
      record: service
      topic: the poor broadband
      repair: {device: router, test: speed, patience: 6, novice: novice, tried: {restart: boasts}}
      with: {slot: first(slots)}

  move-visit:
    about: An engineer's visit is to be moved.
    draw:
      include: [broadband, diary]
      booked: {from: slots, date: "today + pick(0, 1, 1, 2, 3)", starts: "pick(time('08:00'), time('10:00'))", district: service.district, engineer: [network], free: false}
      visit: {from: visits, service: service, slot: booked}
    detail: {ask: visit_number, value: visit.id}
    knows:
      visit_number: The visit is {visit.id}.
    wordings:
      - subject: Change my appointment
        text: >-
          I can't be in for the engineer's visit [[{visit.id}|that I booked]] after all. Please move it to the earliest time that I can do.
      - subject: Rebook the engineer
        text: >-
          Could you move my engineer's visit [[{visit.id}|for the broadband]]? I'd like the first slot that suits me.
    test_wordings:
      - subject: Engineer visit
        text: >-
          Something's come up, and the visit [[{visit.id}|from your engineer]] needs another day, as soon as I can manage.
    desk:
      policy: moving-visits
      group: visits
      record: visit
      topic: the visit
      choose:
        each: slot in filter(slots, .free and .engineer == "network" and .district == service.district)
        lowest: at(slot.date, slot.starts)
        needs:
          away: {holds: slot.date >= first_day, says: "Nobody can be in before {first_day}.", ask: availability}
          work: {holds: weekday(slot.date) != busy_day, says: "I can never do a {busy_day}.", ask: availability}
          school: {holds: slot.ends <= leaves_at, says: "I have to be out of the door by {leaves_at}, whatever the day.", ask: availability}

  leave-early:
    about: A customer wants to end a broadband contract early.
    draw:
      include: [broadband]
      service: {started: "chance(30) ? today - near(cooling_days) : today - between(200, 600)", sync_mbps: "pick(24, 29, 30, 37, 38, 39)"}
      most_to_leave: pounds(between(4, 12) * 50)
    detail: {ask: service_number, value: service.id}
    knows:
      service_number: The service number is {service.id}.
    wordings:
      - subject: Cancel my broadband
        text: >-
          I'd like to end my broadband contract [[{service.id}|with you]] early.
      - subject: Leaving
        text: >-
          Please cancel the broadband [[{service.id}|at my house]]. I know that the term isn't up.
    test_wordings:
      - subject: End of contract
        text: >-
          I want out of my broadband contract [[{service.id}|now]], before it runs its course.
    desk:
      policy: leaving
      record: service
      topic: the cancellation
      limit: {what: the exit fee, value: exit_fee, at_most: most_to_leave, role: [fee, charge, pay, cost], says: "If leaving costs more than {most_to_leave}, I'll stay."}
      quoted: {exit_fee: service.exit_fee_estimate}
