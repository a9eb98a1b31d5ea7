policy:
  slots:
    title: Engineers' slots
    notes:
      slot-choice: >-
        A visit takes a free slot of a network engineer in the service's own district. Ask when the customer can be in, and take the earliest such slot for the whole of which they can.

  broadband-faults:
    title: Faults on home broadband
    see: [troubleshooting, debts, slots]
    let:
      owed: overdue(customer)
      incident: broadband_outage(service)
    rules:
      power-loose:
        says: A router with no lights has no power. Have the customer push its power lead in.
        when: router.power == "loose"
        fault: {cause: the router's power lead was loose, words: [[power, mains], [loose, out, unplugged, disconnected, seated]], known_by: [power_reseat.was_loose], steps: [power_reseat]}
      cable-loose:
        says: A broadband light that flashes orange means that the router cannot find the line. First have the customer unplug the broadband cable and push it back in.
        when: router.cable == "loose"
        fault:
          cause: the broadband cable was loose
          words: [[broadband cable, grey cable, dsl cable, the cable, broadband lead], [loose, out, unplugged, disconnected, seated, clicked]]
          known_by: [cable_reseat.was_loose]
          steps: [cable_reseat]
      home-wiring:
        says: If it still flashes, have them plug the router into the test socket. If it finds the line there, the home's own wiring is faulty. Leave it in the test socket, and book no visit.
        when: router.wiring == "inside" and not router.in_test_socket
        fault: {cause: the phone wiring inside your home is faulty, words: [[wiring, faceplate, extension]], known_by: [test_socket.synced], steps: [test_socket]}
      suspended-paid:
        says: A red internet light under a green broadband light may mean that the service is suspended. If the overdue balance allows it, restore the service.
        when: service.status == "suspended" and owed <= bar_limit
        fault: {cause: the service was suspended over an unpaid bill, words: [[suspended, suspension]]}
        then: {grant: [restore_service: {service_id: service}]}
      router-hung:
        says: With a red internet light on an active service, have the customer restart the router. If the light turns green, it had hung.
        when: router.hung
        fault: {cause: the router had hung and needed a restart, words: [[hung, hang, stuck, frozen, glitch, restart, reboot, crash, locked up]], known_by: [restart.revived], steps: [restart]}
      router-corrupt:
        says: Only if the power light blinks amber after a restart is the router's configuration corrupt. That alone calls for a factory reset.
        when: router.corrupt
        fault: {cause: the router's configuration was corrupt, words: [[corrupt, corruption, damaged]], known_by: [restart.amber], steps: [factory_reset]}
      wifi-off:
        says: If only the Wi-Fi light is out, the router's Wi-Fi is switched off. Have the customer switch it on.
        when: not router.wifi
        fault: {cause: the router's Wi-Fi was switched off, words: [[wi-fi, wifi, wireless], [off, disabled]], known_by: [lights.no_wifi], steps: [wifi_on]}
      device-paused:
        says: If one device is connected but opens no page, it may be paused in the parental controls. Have the customer lift the pause.
        when: router.paused
        fault: {cause: the laptop was paused in the parental controls, words: [[parental, laptop paused, device paused]], known_by: [unpause.was_paused], steps: [unpause]}
      wrong-dns:
        says: Or its DNS may have been set by hand. Have the customer set that to automatic.
        when: router.dns == "custom"
        fault: {cause: the laptop's DNS had been set by hand, words: [[dns]], known_by: [dns_auto.was_custom], steps: [dns_auto]}
      no-filter:
        says: A connection that keeps dropping has no microfilter. Have the customer fit the one that came with the router.
        when: not router.filter
        fault: {cause: the microfilter was missing, words: [[microfilter, filter]], known_by: [filter_fit.was_missing], steps: [filter_fit]}
      banded:
        says: A line whose profile is banded is held to a low speed. Reset the profile, and then have the customer restart the router.
        when: service.profile == "banded"
        fault: {cause: the line's speed profile was banded, words: [[profile, banded, banding]], steps: [restart]}
        then: {grant: [reset_profile: {service_id: service}]}
      downloads:
        says: For any other slowness, a computer on an Ethernet cable tells the line from the Wi-Fi. If that is slow too, something may be downloading or backing up. Have the customer pause it.
        when: router.downloads
        fault: {cause: a large download or backup was filling the line, words: [[download, backup, backing up]], known_by: [downloads_stop.was_busy], steps: [downloads_stop]}
      crowded-channel:
        says: If it is fast on the cable, the Wi-Fi channel may be crowded. Have the customer set the channel to automatic.
        when: router.crowded
        fault: {cause: the Wi-Fi channel was crowded, words: [[channel]], known_by: [channel_auto.was_crowded], steps: [channel_auto]}
      shut-away:
        says: Or the router may be shut away. Have the customer move it into the open.
        when: router.hidden
        fault: {cause: the router was shut in a cupboard, words: [[cupboard, shut away, position, placement, location, enclosed]], known_by: [move.was_hidden], steps: [move]}
      router-dead:
        says: >-
          If the router stays dark with its lead firmly in, it has failed. Post a new one. It is free if the old one was issued less than {router_months} months ago,
          and otherwise costs {router_fee}.
        when: router.power == "dead"
        fault: {cause: the router has failed, words: [[router], [fail, faulty, dead, broken, defective, died]], known_by: [power_reseat.still_dark], lasts: true}
        then:
          grant: [send_router: {service_id: service, fee: "add_months(service.router_issued, router_months) > today ? pounds(0) : router_fee"}]
      suspended-unpaid:
        says: If too much is overdue for a suspended service to be restored, refuse, and tell the customer the overdue balance. Nothing else can be tested until it is paid.
        when: service.status == "suspended" and owed > bar_limit
        fault: {cause: the service is suspended over an unpaid bill, words: [[suspended, suspension]], hides: true}
        then:
          decline: balance_due
          tell: [{what: the overdue balance, value: owed, role: [overdue, balance, owe, outstanding, unpaid]}]
      exchange-incident:
        says: >-
          An open broadband incident explains a lost connection only if it is in the service's own district and affects all services.
          Then tell the customer of it and of the day when it should be fixed. Book no visit, and do not hand it over.
        when: incident != nil
        fault: {cause: there is a network outage in your area, words: [[outage, incident, network fault, network problem, network issue]]}
        then:
          answer: true
          tell: [{what: the expected day of the fix, value: incident.expected_fix, role: [fix, fixed, expected, restored, resolved, back]}]
      line-fault:
        says: If the broadband light flashes even in the test socket, and no incident explains that, the line is faulty outside the home. Book a visit, which is free.
        when: router.wiring == "outside"
        fault: {cause: the line has a fault outside your home, words: [[outside, external, line fault, fault on the line, our side, our network, our line]], known_by: [test_socket.no_sync], lasts: true}
        then:
          grant: [book_visit: {service_id: service, slot_id: slot}]
          tell: [{what: the day of the visit, value: slot.date, role: [visit, engineer, appointment, slot, booked]}]
      exchange-unlisted:
        says: If it is slow on the cable with a normal profile and nothing downloading, the exchange is congested. Hand that to the exchange team.
        when: router.congested
        fault: {cause: the local exchange is congested, words: [[congested, congestion, overloaded]], known_by: [wired.slow, downloads_stop, speed.slow]}
        then: {escalate: {queue: exchange, reason_code: network_fault}}

  moving-visits:
    title: Moving an engineer's visit
    see: [slots]
    let:
      fee: "at(visit.slot.date, visit.slot.starts) - at(today, time('09:00')) < hours(notice_hours) ? move_fee : pounds(0)"
    rules:
      move-visit:
        says: A visit can be moved. That costs {move_fee} if it was to start less than {notice_hours} hours after 09:00 today, and is otherwise free.
        then:
          grant: [move_visit: {visit_id: visit, slot_id: slot, fee: fee}]
          tell: [{what: the new day of the visit, value: slot.date, role: [visit, engineer, appointment, slot, moved]}]
      move-today:
        says: A visit that is due today cannot be moved, since the engineer is on the way.
        when: visit.slot.date == today
        overrides: [move-visit]
        then: {decline: too_late}

  leaving:
    title: Ending a broadband contract early
    let:
      exit_fee: percent(service.monthly * months_left(service), exit_percent)
    rules:
      leave-fee:
        says: >-
          A customer may end a contract early for {exit_percent}% of the monthly price for each whole month from today to the end of its term, rounded once.
          The estimate in the service's record is often out of date.
        then:
          grant: [end_service: {service_id: service, fee: exit_fee}]
          tell: [{what: the exit fee, value: exit_fee, role: [fee, charge, pay, cost]}]
      leave-cooling:
        says: There is no fee within {cooling_days} days of the start, that day included.
        when: today - service.started <= cooling_days
        overrides: [leave-fee]
        then: {grant: [end_service: {service_id: service, fee: pounds(0)}]}
      leave-slow:
        says: If the line syncs below its guaranteed speed on a normal profile, do not end the contract yourself. The retention team must first try to mend it.
        when: service.sync_mbps < service.guaranteed_mbps and service.sync_mbps > 0 and service.profile == "normal"
        overrides: [leave-fee, leave-cooling]
        then: {escalate: {queue: retention, reason_code: speed_guarantee}}
