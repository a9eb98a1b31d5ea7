policy:
  troubleshooting:
    title: How to troubleshoot
    notes:
      method: >-
        Only the customer can look at their phone or router, or change it. Ask in plain words for one or two things at a time, and say where each setting is.
        They will check or change only a few things before they give up, and they tell you how many. Trying the service again costs them nothing,
        and a customer who changes a setting tells you how they found it. So read the account and the known incidents first, and do not work down a checklist.
      several-faults: >-
        There may be several faults, and one can hide another. So here every paragraph that applies counts: deal with each fault that you find, and with none that is not there.
        A customer who says that they have tried a step may not have: ask them to do it again.
      finishing: >-
        Before you close, have the customer try the service and say that it works, unless the fault cannot be mended today. Tell them each cause that you found.
        When you hand a fault to another team, say in the hand-over's note what the fault is.
      resets: >-
        A network reset and a factory reset erase the customer's own settings. Ask for one only where a fault calls for it, and first tell them what they will lose.
  debts:
    title: What is overdue
    notes:
      overdue: >-
        The overdue balance is what is unpaid on bills whose due date is before today, less any part that is disputed, less the credit on the account.
        A line that is barred, or a service that is suspended, is restored when the overdue balance is {bar_limit} or less.
  allowance:
    title: What counts toward the data allowance
    notes:
      data-use: >-
        A line's allowance is its plan's data, plus that of any data add-on that started in the present cycle. Sessions count from the first day of the cycle.
        The Larkline app and Wi-Fi calling never count, and on a plan with free nights nor does a session that starts before 06:00. The network's counter can be wrong; the sessions are right.

  mobile-faults:
    title: Faults on a mobile line
    see: [troubleshooting, debts, allowance]
    let:
      away: line.country != "United Kingdom"
      owed: overdue(customer)
      used: sum(filter(sessions, counts(#, line)), .mb)
      allowed: line.plan.data_mb + sum(filter(purchases, .line == line and .extra.kind == "data" and .starts >= line.cycle_start), .extra.data_mb)
      incident: outage(line, service)
    rules:
      airplane:
        says: An aeroplane in the status bar means that airplane mode is on. Have the customer switch it off.
        when: phone.airplane
        fault: {cause: airplane mode was switched on, words: [[airplane, aeroplane, flight mode, plane mode]], known_by: [status_bar.plane], steps: [airplane_off]}
      sim-loose:
        says: If the status bar says "No SIM", have the customer take the SIM out and put it back. If the phone then finds it, it was loose.
        when: phone.sim == "loose"
        fault:
          cause: the SIM was loose in its tray
          words: [[sim], [loose, seat, reseat, unseated, crooked, slip, dislodge, shift, misalign, contact, position, properly, place]]
          known_by: [sim_reseat.was_loose]
          steps: [sim_reseat]
      bar-paid:
        says: A barred line shows "Emergency calls only". If the overdue balance allows it, lift the bar, and then have the customer restart the phone.
        when: line.bar == "debt" and owed <= bar_limit
        fault: {cause: the line was barred over an unpaid bill, words: [[bar, barred, restriction, suspended]], steps: [restart]}
        then: {grant: [lift_bar: {line_id: line}]}
      activation:
        says: A line whose provisioning is incomplete shows "Emergency calls only" too. Send its activation again, and then have the customer restart the phone.
        when: line.provisioning != "complete"
        fault: {cause: the line's activation had not completed, words: [[activation, provisioning, provisioned, activated, set up]], steps: [restart]}
        then: {grant: [resend_activation: {line_id: line}]}
      roaming-barred:
        says: Abroad, a line on which roaming is not enabled shows "Emergency calls only". Enable roaming, which is free, and then have the customer restart the phone.
        when: away and not line.roaming
        fault: {cause: roaming was not enabled on your account, words: [[roaming], [account, line, our side, our end, network, enabled]], steps: [restart]}
        then: {grant: [enable_feature: {line_id: line, feature: roaming}]}
      manual-network:
        says: If it says "No service" and no incident explains that, the phone may be held to another network. Have the customer set network selection to automatic.
        when: phone.operator == "manual"
        fault: {cause: network selection was set to manual, words: [[manual, manually, network selection, wrong network, another network, other network, operator]], known_by: [operator_auto.was_manual], steps: [operator_auto]}
      radio-hung:
        says: If it still says "No service" with automatic selection, the phone's radio may have hung, and a restart mends that.
        when: phone.stuck
        fault:
          cause: the phone's radio had hung and needed a restart
          words: [[hung, hang, stuck, frozen, glitch, restart, reboot, crash, lost its connection, re-register]]
          known_by: [restart.revived]
          steps: [restart]
      data-off:
        says: Bars with no 4G sign mean that data is off in the phone. The mobile data switch may be off; have the customer switch it on.
        when: not phone.data
        fault: {cause: mobile data was switched off, words: [[mobile data, cellular data, data switch], [off, disabled]], known_by: [data_on.was_off], steps: [data_on]}
      roaming-off:
        says: Abroad, the phone's own data roaming switch must be on as well. At home it makes no difference.
        when: away and not phone.roaming
        fault: {cause: data roaming was switched off on the phone, words: [[roaming], [off, disabled]], known_by: [roaming_on.was_off], steps: [roaming_on]}
      own-limit:
        says: A phone that has reached a data limit of its own also hides the 4G sign. Have the customer switch that limit off.
        when: phone.limit_hit
        fault: {cause: the phone had reached a data limit of its own, words: [[limit, cap], [phone, own, set, handset, device]], known_by: [limit_off.was_reached], steps: [limit_off]}
      counter-wrong:
        says: If the network has stopped a line's data although the sessions that count come to less than its allowance, correct the counter to their total, in MB. Sell nothing.
        when: line.data_stopped and used < allowed
        fault: {cause: our data counter was wrong, words: [[counter, meter, miscounted, overcounted, counted]]}
        then: {grant: [correct_counter: {line_id: line, used_mb: used}]}
      data-spent:
        says: If the allowance really is used up, ask what the customer needs, and sell the cheapest data add-on that meets it. Leave the counter as it is.
        when: line.data_stopped and used >= allowed
        fault: {cause: your data allowance was used up, words: [[allowance, data], [used up, run out, exhausted, exceeded, reached, used all, spent, gone over, over]]}
        then:
          grant: [sell_extra: {line_id: line, extra_id: extra, price: extra.price}]
          tell: [{what: the price of the add-on, value: extra.price, role: [price, cost, add-on, charge]}]
      wrong-apn:
        says: If it shows 4G but no site can be reached, the access point name may be wrong. It should be larkline.internet. Have the customer reset it to its default.
        when: phone.apn == "custom"
        fault: {cause: the access point name was that of another network, words: [[apn, access point]], known_by: [apn_reset.was_custom], steps: [apn_reset]}
      settings-corrupt:
        says: Only if the access point settings cannot be read or saved are the network settings corrupt. That alone calls for a network reset. No fault calls for a factory reset of a phone.
        when: phone.apn == "corrupt"
        fault: {cause: the phone's network settings were corrupt, words: [[corrupt, corruption, damaged, unreadable]], known_by: [apn_reset.unsaved], steps: [network_reset]}
      vpn:
        says: A failing VPN can block every site or slow them all. Have the customer switch it off. One that was working is no fault.
        when: phone.vpn in ["broken", "slow"]
        fault: {cause: a VPN on the phone was failing, words: [[vpn]], known_by: [vpn_off.was_on], steps: [vpn_off]}
      old-mode:
        says: Slow data with an E in the status bar means that the phone is held to 2G. Have the customer set the preferred network type to automatic.
        when: phone.mode == "2G"
        fault: {cause: the phone was held to 2G, words: [[2g, network mode, network type]], known_by: [mode_auto.was_old], steps: [mode_auto]}
      saver:
        says: Data saver slows everything too. Have the customer switch it off.
        when: phone.saver
        fault: {cause: data saver was switched on, words: [[data saver, data saving, low data mode]], known_by: [saver_off.was_on], steps: [saver_off]}
      carrier-update:
        says: If calls fail at once although there are bars, and no incident explains that, the carrier settings are out of date. Have the customer install the update.
        when: phone.outdated
        fault: {cause: the phone's carrier settings were out of date, words: [[carrier, update, out of date, outdated]], known_by: [update_install.installed], steps: [update_install]}
      weak-indoors:
        says: If calls drop indoors with one bar, the signal is weak there. Enable Wi-Fi calling on the line if it is not enabled, which is free, and then have the customer switch it on in the phone.
        when: phone.weak and not phone.wifi_calling
        fault: {cause: the signal is weak indoors, words: [[weak, poor, low, one bar], [signal, coverage, reception]], known_by: [status_bar.weak], steps: [wifi_calling_on]}
        then: {grant: [enable_feature: {if: not line.wifi_calling, line_id: line, feature: wifi_calling}]}
      do-not-disturb:
        says: Calls that go straight to voicemail have three causes in the phone. One is Do Not Disturb; have the customer switch it off.
        when: phone.dnd
        fault: {cause: Do Not Disturb was switched on, words: [[do not disturb, dnd]], known_by: [dnd_off.was_on], steps: [dnd_off]}
      divert:
        says: The second is call forwarding; have the customer switch it off.
        when: phone.divert
        fault: {cause: call forwarding was sending every call to voicemail, words: [[forwarding, divert, diversion]], known_by: [divert_off.was_on], steps: [divert_off]}
      callers-blocked:
        says: The third is that the callers are on the phone's blocked list; have the customer remove them.
        when: phone.blocked
        fault: {cause: your callers were on the blocked list, words: [[blocked list, block list, blocked number, blocked caller, blocked contact, been blocked, were blocked, had blocked]], known_by: [unblock.were_listed], steps: [unblock]}
      sim-dead:
        says: >-
          If it still says "No SIM" after the SIM is put back, the SIM has failed. Post a new one. It is free if the old one was issued {sim_months} months ago or more,
          since SIMs wear out, and otherwise costs {sim_fee}.
        when: phone.sim == "dead"
        fault: {cause: the SIM has failed, words: [[sim], [fail, faulty, dead, damaged, broken, defective, worn, fault]], known_by: [sim_reseat.unread], lasts: true}
        then:
          grant: [send_sim: {line_id: line, fee: "add_months(line.sim_issued, sim_months) <= today ? pounds(0) : sim_fee"}]
      bar-unpaid:
        says: If too much is overdue for a bar to be lifted, refuse, and tell the customer the overdue balance. Nothing else can be tested until it is paid.
        when: line.bar == "debt" and owed > bar_limit
        fault: {cause: the line is barred over an unpaid bill, words: [[bar, barred, restriction, suspended]], hides: true}
        then:
          decline: balance_due
          tell: [{what: the overdue balance, value: owed, role: [overdue, balance, owe, outstanding, unpaid]}]
      handset-blocked:
        says: A handset that is blocked as stolen shows "Emergency calls only" with any SIM. Only the fraud team can look into that.
        when: line.handset_blocked
        fault: {cause: the handset is blocked on the register of stolen phones, words: [[blocked, blacklisted, blocklisted, stolen], [handset, phone, device, imei]]}
        then: {escalate: {queue: fraud, reason_code: handset_blocked}}
      mast-incident:
        says: >-
          An open mobile incident explains a problem only if it is in the line's own district, the customer is not abroad, and it affects all services or the one that fails.
          Then tell the customer of it and of the day when it should be fixed. Do not hand it over, since the team knows.
        when: incident != nil
        fault: {cause: there is a network outage in your area, words: [[outage, incident, mast, network fault, network problem, network issue]]}
        then:
          answer: true
          tell: [{what: the expected day of the fix, value: incident.expected_fix, role: [fix, fixed, expected, restored, resolved, back]}]
      mast-unlisted:
        says: If data stays slow when the network type, data saver and any VPN have all been ruled out or put right, the mast is congested. Hand that to the radio team.
        when: phone.congested
        fault: {cause: the local mast is congested, words: [[congested, congestion, mast, overloaded]], known_by: [speed.slow, mode_auto, saver_off, vpn_off]}
        then: {escalate: {queue: radio, reason_code: network_fault}}
