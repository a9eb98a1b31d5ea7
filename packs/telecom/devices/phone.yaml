# The customer's phone. No tool shows a handset: an agent learns of it only from what the customer reports.
tables:
  handsets:
    prefix: HS-
    fields:
      line: link(lines)
      airplane: false
      sim: [seated]           # or loose, dead
      operator: [automatic]   # or manual
      stuck: false            # its radio has hung
      stale: false            # the network refused it when it last registered
      data: true
      roaming: chance(50)
      limit_hit: false
      apn: [default]          # or custom, corrupt
      vpn: [none, none, healthy] # or broken, slow
      mode: [automatic]       # or 2G
      saver: false
      congested: false        # a fault in the mast that nobody has reported yet
      wifi: chance(60)
      weak: false             # indoors, where the signal is poor
      wifi_calling: false
      outdated: false         # its carrier settings
      dnd: false
      divert: false
      blocked: false

devices:
  phone:
    table: handsets
    words: [phone, handset, cell, android, pixel, galaxy, device, mobile, iphone, smartphone, power button, power key, side key, side button, cell phone]
    unlike: [roaming charge, roaming pass, roaming fee, roaming day, roaming zone, roaming credit, europe roaming, data add-on, data allowance, data counter, data session, much data, extra data,
      more data, of data, data pack, data plan, call charge, phone number, mobile number, new sim, replacement sim, mobile data options, cellular data options, credit limit]
    let:
      away: line.country != "United Kingdom"
      refused: line.bar != "none" or line.provisioning != "complete" or line.handset_blocked or away and not line.roaming
      searching: stuck or operator == "manual" or outage(line, "signal") != nil
      registered: not airplane and sim == "seated" and not searching and not refused and not stale
      connected: registered and data and not limit_hit and (roaming or not away)
      loads: apn == "default" and vpn != "broken" and outage(line, "data") == nil
      fast: mode == "automatic" and not saver and vpn != "slow" and not congested
      calls_fail: outdated or outage(line, "calls") != nil
      calls_hold: not weak or wifi and wifi_calling and line.wifi_calling
    checklist: [restart, airplane_off, data_on, sim_reseat, wifi_on, vpn_off, saver_off, dnd_off, mode_auto, operator_auto, roaming_on, apn_reset, limit_off, divert_off]
    steps:
      restart:
        asks: restart the phone
        verbs: [restart]
        set: {stuck: false, stale: refused}
        reports:
          revived:
            when: stuck and not airplane and sim == "seated" and operator == "automatic" and not refused
            says: ["I've restarted it, and the signal bars have come back.", "It's on again, and this time it found the network straight away."]
          done: {says: ["I've restarted it.", "OK, it's been off and it's on again.", "Restarted."]}
    parts:
      status bar:
        words: [status bar, signal, bars, signal bars, top of screen, top of phone, top corner, top right, top left, icons, symbols, reception, top bar, notification bar, very top, up top,
          in the corner by, up in the corner, it at the top, by the clock, symbol, top of display, top of the display, status line, signal strength, by the battery, next to the battery, along the top, at the top of]
        steps:
          status_bar:
            asks: tell me what the status bar shows
            reports:
              plane: {when: airplane, says: ["There's a little aeroplane at the top, and no bars.", "No bars at all, just a picture of a plane."]}
              no_sim: {when: sim != "seated", says: ['It says "No SIM" in the corner.', 'Where the bars should be it says "No SIM".'], next: [sim_reseat]}
              no_service: {when: searching, says: ['It says "No service".', 'The bars are empty, and it says "No service".'], next: [operator_auto, restart]}
              emergency: {when: not registered, says: ['It says "Emergency calls only".', 'There are bars, but it says "Emergency calls only".']}
              roaming_no_data:
                when: not connected and away
                says: ["Three bars and a tiny R, but no 4G or anything like it beside them.", "It has bars and a foreign network's name. There's no 4G sign."]
                next: [roaming_on, data_on, limit_off]
              no_data: {when: not connected, says: ["Four bars, but no 4G or anything like it beside them.", "The bars are there. The 4G sign isn't."], next: [data_on, limit_off]}
              edge: {when: mode == "2G", says: ["Full bars, with a letter E next to them.", "There's an E where it normally says 4G."]}
              weak: {when: weak, says: ["One bar, and it comes and goes. It's always like that indoors.", "Just the one bar in here. It's better out in the street."]}
              fine: {says: ["Four bars, and it says 4G.", "It looks normal: plenty of bars and 4G."]}
      airplane mode:
        words: [airplane mode, aeroplane mode, flight mode, plane mode, airplane, aeroplane, plane, plane icon, airplane icon, aeroplane icon]
        where: {says: It is in the panel that opens when you swipe down from the top of the screen., words: [swipe, settings, panel, control centre, control center, pull down, drag]}
        steps:
          check_airplane:
            asks: tell me whether airplane mode is on
            reports:
              on: {when: airplane, says: ["The aeroplane is lit up, so I suppose it's on.", "Airplane mode says On."]}
              off: {says: ["Airplane mode is off.", "No, the aeroplane is greyed out."]}
          airplane_off:
            asks: switch airplane mode off
            verbs: [off]
            set: {airplane: false, stale: "airplane ? refused : stale"}
            reports:
              was_on: {when: airplane, says: ["Airplane mode was on! I've switched it off.", "The aeroplane was lit up. It's off now."]}
              was_off: {says: ["Airplane mode was off already.", "The aeroplane wasn't on in the first place."]}
          airplane_on: {asks: switch airplane mode on, verbs: [on], set: {airplane: true}, says: "OK, airplane mode is on now."}
          airplane_cycle:
            asks: switch airplane mode on and then off again
            verbs: [restart]
            set: {airplane: false, stale: refused}
            reports:
              was_on: {when: airplane, says: "Airplane mode was on already, so I've just switched it off."}
              done: {says: ["I put airplane mode on, waited, and took it off again.", "Done: the aeroplane came and went."]}
      mobile data:
        words: [mobile data, cellular data, data, data switch, data toggle, cell data]
        where: {says: 'It is in Settings, under Mobile network.', words: [settings, swipe, panel, control centre, control center, pull down]}
        steps:
          check_data:
            asks: tell me whether mobile data is on
            reports:
              off: {when: not data, says: ["The mobile data switch is grey. Is that off?", "Mobile data says Off."]}
              on: {says: ["Mobile data is on.", "The mobile data switch is green."]}
          data_on:
            asks: switch mobile data on
            verbs: [on]
            set: {data: true}
            reports:
              was_off: {when: not data, says: ["Mobile data was off. I've put it on.", "The mobile data switch was grey, and now it's green."]}
              was_on: {says: ["Mobile data was on already.", "The mobile data switch was green to begin with."]}
          data_off: {asks: switch mobile data off, verbs: [off], set: {data: false}, says: "OK, mobile data is off now."}
      data roaming:
        words: [data while roaming, data roaming, roaming, roaming data, mobile data roaming]
        where: {says: 'It is in Settings, under Mobile network.', words: [settings]}
        steps:
          check_roaming:
            asks: tell me whether data roaming is on
            reports:
              off: {when: not roaming, says: ["Data roaming is off.", "The data roaming switch is grey."]}
              on: {says: ["Data roaming is on.", "The data roaming switch is green."]}
          roaming_on:
            asks: switch data roaming on
            verbs: [on, allow]
            set: {roaming: true}
            reports:
              was_off: {when: not roaming, says: ["Data roaming was off. It's on now.", "The roaming switch was grey, so I've put it on."]}
              was_on: {says: ["Data roaming was on already.", "The roaming switch was already green."]}
          roaming_off: {asks: switch data roaming off, verbs: [off], set: {roaming: false}, says: "OK, data roaming is off now."}
      wi-fi:
        words: [wi-fi, wifi, wireless]
        steps:
          check_wifi:
            asks: tell me whether Wi-Fi is on
            reports:
              joined: {when: wifi and weak, says: "Wi-Fi is on, and it's joined to my home network."}
              on: {when: wifi, says: "Wi-Fi is on, but there's nothing here for it to join."}
              off: {says: Wi-Fi is off.}
          wifi_on: {asks: switch Wi-Fi on, verbs: [on, connect, reconnect, join], set: {wifi: true}, says: Wi-Fi is on.}
          wifi_off: {asks: switch Wi-Fi off, verbs: [off, disconnect], set: {wifi: false}, says: Wi-Fi is off.}
      network mode:
        words: [network mode, network type, preferred network, preferred network type, preferred network mode, voice and data, preferred mode, to 4g, to 5g, to lte, 5g auto, lte 5g, set to prefer, to 3g, to 2g, on 2g, on 3g, 2g only, 3g only]
        where: {says: 'It is in Settings, under Mobile network.', words: [settings]}
        steps:
          check_mode:
            asks: tell me what the preferred network type is
            reports:
              old: {when: mode == "2G", says: 'The one that is ticked says "2G only".'}
              automatic: {says: 'It says "5G/4G/3G (automatic)".'}
          mode_auto:
            asks: set the preferred network type to automatic
            verbs: [set, change, choose, select, pick, switch, put, move, sure, ensure, bump, tap]
            set: {mode: automatic}
            reports:
              was_old: {when: mode == "2G", says: ['It was on "2G only". I have picked the automatic one.', 'The tick was by "2G only", so I moved it to automatic.']}
              was_automatic: {says: ["The network type was on automatic already.", "Automatic was already ticked there."]}
      network selection:
        words: [network selection, operator, network operator, operator selection, carrier selection, select automatically, choose automatically, automatically select network,
          network automatically, carrier automatically, automatic network, choose network]
        where: {says: 'It is in Settings, under Mobile network and then Operators.', words: [settings]}
        steps:
          check_operator:
            asks: tell me what the network selection says
            reports:
              manual: {when: operator == "manual", says: "It says Manual, with a tick by some network I've never heard of."}
              automatic: {says: Network selection says Automatic.}
          operator_auto:
            asks: set the network selection to automatic
            verbs: [on, set, change, choose, select, pick, switch, put, sure, ensure, let]
            set: {operator: automatic}
            reports:
              was_manual: {when: operator == "manual", says: ["It was on Manual, with some other network ticked. It's on Automatic now.", "It said Manual. I've changed it to Automatic."]}
              was_automatic: {says: ["Network selection was on Automatic already.", "It already said Automatic."]}
      access point:
        words: [apn, access point, access point name, apn settings, mobile data network, cellular data network]
        where: {says: 'It is in Settings, under Mobile network and then Access point names.', words: [settings]}
        steps:
          check_apn:
            asks: read me the access point name
            reports:
              corrupt: {when: apn == "corrupt", says: 'The list is empty and greyed out. It says "Settings cannot be read".'}
              custom: {when: apn == "custom", says: 'It says "wap.oldnet". That was my last network, I think.'}
              default: {says: 'It says "larkline.internet".'}
          apn_reset:
            asks: reset the access point name to its default
            verbs: [reset, restore, default, set, change, revert, put back]
            set: {apn: 'apn == "corrupt" ? apn : "default"'}
            reports:
              unsaved: {when: apn == "corrupt", says: ['It says "Settings cannot be saved", and the list stays empty.', 'I pressed it, but it only says "Settings cannot be saved".']}
              was_custom: {when: apn == "custom", says: ['It said "wap.oldnet" before, and now it says "larkline.internet".', 'That changed it from "wap.oldnet" to "larkline.internet".']}
              was_default: {says: ['It said "larkline.internet" before, and it still does.', 'Done, but nothing changed: it is "larkline.internet" either way.']}
      vpn:
        words: [vpn, nordvpn, virtual private network]
        where: {says: 'It is in Settings, under Connections.', words: [settings, app]}
        steps:
          check_vpn:
            asks: tell me whether a VPN is on
            reports:
              on: {when: vpn != "none", says: ["There is a VPN, and it's switched on.", "Yes, a VPN is on. I think it came with an app."]}
              off: {says: ["VPN says Not connected.", "There's no VPN on."]}
          vpn_off:
            asks: switch any VPN off
            verbs: [off, disconnect, stop, close, pause, quit]
            set: {vpn: none}
            reports:
              was_harmless: {when: vpn == "healthy", says: "There was a VPN on, with a green tick by it. I've switched it off."}
              was_on: {when: vpn != "none", says: ['There was a VPN on, stuck on "Reconnecting". I have switched it off.', "A VPN was on, with a warning triangle by it. It's off now."]}
              was_off: {says: ["There's no VPN on to switch off.", "VPN already said Not connected."]}
      data saver:
        words: [data saver, low data mode, data saving, data saving mode, data saver mode, low data, saver, background data]
        where: {says: 'It is in Settings, under Data usage.', words: [settings, swipe]}
        steps:
          check_saver:
            asks: tell me whether data saver is on
            reports:
              on: {when: saver, says: Data saver is on.}
              off: {says: Data saver is off.}
          saver_off:
            asks: switch data saver off
            verbs: [off]
            set: {saver: false}
            reports:
              was_on: {when: saver, says: ["Data saver was on. I've switched it off.", "It was on, and I've no idea why. It's off now."]}
              was_off: {says: ["Data saver was off already.", "Data saver wasn't on."]}
      data limit:
        words: [data limit, limit, data cap, usage limit, data warning, set data limit, mobile data limit, mobile data cap, cellular data limit, data usage limit, usage cap, data cut-off, ceiling, mobile data usage, cap, data usage, data warning and limit]
        where: {says: 'It is in Settings, under Data usage.', words: [settings]}
        steps:
          check_limit:
            asks: tell me whether the phone has a data limit of its own
            reports:
              reached: {when: limit_hit, says: 'There is a limit set, and it says "Limit reached, data paused".'}
              none: {says: No limit is set on the phone.}
          limit_off:
            asks: switch the phone's data limit off
            verbs: [off, get rid, remove, raise, lift, clear, increase, delete]
            set: {limit_hit: false}
            reports:
              was_reached: {when: limit_hit, says: ['It said "Limit reached, data paused". I have switched the limit off.', "There was a limit, and I'd hit it. It's off now."]}
              none: {says: ["There's no limit set on the phone.", "The limit switch was off already."]}
      sim:
        words: [sim, sim card, sim tray, tray, sim manager, sim status]
        where: {says: 'The tray is on the side of the phone, and opens with a paper clip.', words: [tray, side, paper clip, paperclip, pin, tool, settings, slot]}
        steps:
          check_sim:
            asks: tell me what the SIM page in Settings says
            reports:
              missing: {when: sim != "seated", says: 'The SIM page says "No SIM card".'}
              fine: {says: The SIM page shows Larkline and my number.}
          sim_reseat:
            asks: take the SIM out and put it back in
            verbs: [reseat, re-seat, remove, take, pop, eject, reinsert, re-insert, insert, pull, put back, slide, push]
            covers: [restart]
            set: {sim: 'sim == "dead" ? sim : "seated"', stuck: false, stale: refused}
            reports:
              was_loose: {when: sim == "loose", says: ["The SIM was sitting crooked in its tray. I've put it back flat, and the phone has found it.", "It had slipped half out of the tray. It's in properly now."]}
              unread: {when: sim == "dead", says: ['The SIM was in straight, and I have put it back, but the phone still says "No SIM".', 'I cleaned it and put it back. It still says "No SIM".']}
              snug: {says: ["The SIM was in properly. I've put it back as it was.", "Out and in again. It looked fine to me."]}
      wi-fi calling:
        words: [wi-fi calling, wifi calling, calls over wi-fi, calling over wi-fi, vowifi]
        where: {says: 'It is in Settings, under Calls.', words: [settings]}
        steps:
          check_wifi_calling:
            asks: tell me whether Wi-Fi calling is on
            reports:
              on: {when: wifi_calling, says: Wi-Fi calling is on.}
              off: {says: Wi-Fi calling is off.}
          wifi_calling_on:
            asks: switch Wi-Fi calling on
            verbs: [on]
            set: {wifi_calling: line.wifi_calling, wifi: true}
            reports:
              refused: {when: not line.wifi_calling, says: 'The switch springs back. It says "Not enabled on your account".'}
              done: {says: ["Wi-Fi calling is on now.", "That's on, and it says Wi-Fi Call at the top."]}
      carrier settings:
        words: [update, carrier settings, carrier update, carrier settings update, settings update, network update]
        where: {says: 'It is in Settings, under About.', words: [settings]}
        steps:
          check_update:
            asks: tell me whether a carrier update is waiting
            reports:
              waiting: {when: outdated, says: It says that a carrier update is available.}
              none: {says: It says that everything is up to date.}
          update_install:
            asks: install any carrier update
            verbs: [install, accept, apply, download, tap update, run, update]
            set: {outdated: false}
            reports:
              installed: {when: outdated, says: ["There was a carrier update waiting. It's installed now.", "It had one from months ago. I've installed it."]}
              none: {says: ["There's no update to install.", "It says it's up to date."]}
      do not disturb:
        words: [do not disturb, dnd, focus mode, focus, moon, moon icon, crescent moon]
        where: {says: It is in the panel that opens when you swipe down from the top of the screen., words: [swipe, settings, panel, control centre, control center, pull down]}
        steps:
          check_dnd:
            asks: tell me whether Do Not Disturb is on
            reports:
              on: {when: dnd, says: "The little moon is lit up, so it's on."}
              off: {says: Do Not Disturb is off.}
          dnd_off:
            asks: switch Do Not Disturb off
            verbs: [off]
            set: {dnd: false}
            reports:
              was_on: {when: dnd, says: ["Do Not Disturb was on. It's off now.", "The moon was lit up. I've switched it off."]}
              was_off: {says: ["Do Not Disturb was off already.", "The moon wasn't lit."]}
      call forwarding:
        words: [call forwarding, forwarding, divert, call divert, diversion, diverted, forwarded, always forward]
        where: {says: 'It is in Settings, under Calls.', words: [settings, app, dial, menu]}
        steps:
          check_divert:
            asks: tell me whether call forwarding is on
            reports:
              on: {when: divert, says: 'It says "Always forward", to voicemail.'}
              off: {says: Call forwarding is off.}
          divert_off:
            asks: switch call forwarding off
            verbs: [off, cancel, remove, clear, stop, delete]
            set: {divert: false}
            reports:
              was_on: {when: divert, says: ['It said "Always forward". I have cancelled that.', "Everything was being forwarded to voicemail. That's off now."]}
              was_off: {says: ["Call forwarding was off already.", "Nothing was being forwarded."]}
      blocked numbers:
        words: [blocked, blocked numbers, blocked list, block list, reject list, blocked contacts, blocked callers, blocklist, unblock]
        where: {says: 'The list is in Settings, under Calls.', words: [settings, app, menu, contacts]}
        steps:
          check_blocked:
            asks: look at your blocked numbers
            reports:
              listed: {when: blocked, says: "The people who've been trying to ring me are on that list!"}
              none: {says: The blocked list is empty.}
          unblock:
            asks: remove your callers from the blocked list
            verbs: [unblock, remove, delete, clear, take off]
            set: {blocked: false}
            reports:
              were_listed: {when: blocked, says: ["They were on the blocked list! I've taken them off.", "Somehow I'd blocked them. They're unblocked now."]}
              none: {says: ["There's nobody on the blocked list.", "The list was empty."]}
      network reset:
        words: [network reset, reset network settings, network settings reset, reset mobile network settings, reset of network settings, clear network settings, restore network settings,
          network settings back to, network settings to default, wipe network settings, reset wi-fi mobile and bluetooth, mobile and bluetooth, reset phone network settings]
        where: {says: 'It is in Settings, under General and then Reset.', words: [settings]}
        steps:
          network_reset:
            asks: reset the network settings
            verbs: [any]
            covers: [restart]
            harm: {says: A network reset erases your saved Wi-Fi passwords and Bluetooth pairings., words: [erase, wipe, lose, forget, delete, remove, clear, re-enter, reenter, saved, re-pair]}
            set: {apn: default, operator: automatic, mode: automatic, stuck: false, stale: refused}
            says: "I've reset the network settings. It restarted, and all my Wi-Fi networks have gone."
      factory reset:
        words: [factory reset, factory settings, factory data reset, erase all content, erase all data, full reset, factory default, wipe phone, erase phone, factory restore, erase everything]
        where: {says: 'It is in Settings, under General and then Reset.', words: [settings]}
        steps:
          factory_reset:
            asks: do a factory reset
            verbs: [any]
            covers: [restart]
            harm: {says: A factory reset erases everything on the phone., words: [erase, wipe, lose, delete, remove, back up, backup]}
            set: {apn: default, operator: automatic, mode: automatic, airplane: false, data: true, stuck: false, stale: refused, vpn: none, saver: false, limit_hit: false, dnd: false, blocked: false}
            says: "I've done the factory reset. My photos and apps have all gone."
      web page:
        test: true
        words: [web page, webpage, website, web site, browser, browse, browsing, page load, load page, open page, site, internet, online, google, safari, chrome, web, load something, load anything,
          try page, page opens, page open, page comes, homepage, home page, reload page, refresh page, any page, loading page, pages loading, google.com, bbc.co.uk, example.com]
        steps:
          browse:
            asks: try to load a web page
            reports:
              offline: {when: not connected, says: ['The browser says "You are offline".', 'No page loads. It says "No internet connection".'], next: [status_bar]}
              stopped: {when: line.data_stopped, says: ["Every page turns into one from Larkline, saying that my data is used up.", "I only get a Larkline page about having no data left."]}
              unreachable: {when: not loads, says: ['It shows 4G, but the page spins and then says "This site cannot be reached".', "It thinks about it for ages, then says it can't reach the site. The 4G sign is on."], next: [apn_reset, vpn_off]}
              slow: {when: not fast, says: ["The page does come, but it takes most of a minute.", "It loads, a line at a time. It's painfully slow."], next: [mode_auto, saver_off, vpn_off]}
              works: {says: ["The page came straight up. It's working!", "Pages are loading quickly now."]}
      speed test:
        test: true
        words: [ookla, mbps, speed test, speedtest, speed, download speed, fast.com, speedtest.net, faster, quicker, how fast]
        steps:
          speed:
            asks: run a speed test
            reports:
              offline: {when: not connected, says: "The speed test won't start. It says I'm offline.", next: [status_bar]}
              stopped: {when: line.data_stopped, says: "The speed test turns into a Larkline page, saying that my data is used up."}
              unreachable: {when: not loads, says: "It shows 4G, but the speed test can't reach its server.", next: [apn_reset, vpn_off]}
              slow: {when: not fast, says: ["The needle barely moves on the speed test.", 'The speed test says "Very slow".'], next: [mode_auto, saver_off, vpn_off]}
              works: {says: ['The speed test says "Fast". That is more like it!', "The needle shot right round. It's quick again."]}
      outgoing call:
        test: true
        words: [make call, place call, test call, outgoing call, try call, try calling, call someone, call somebody, call anyone, call friend, ring someone, ring somebody, ring friend, dial out, dial a number, dial any number, dial someone, call out,
          making call, make quick call, make phone call, another call, call a number, call any number, call voicemail, ring out, call goes through, call connects, try dialing, her a call, him a call, anyone a ring, anyone a quick ring, a quick call, dial voicemail, dialling someone, give someone a call, ringing someone, someone a ring, someone a call, friend a call, ring anyone, ring any number, ring a number, phone someone, place test call, calls going through]
        steps:
          call_out:
            asks: try to make a call
            reports:
              no_network: {when: not registered, says: ['It will not dial. It says "Mobile network not available".', "The call doesn't even start."], next: [status_bar]}
              fails: {when: calls_fail, says: ['It dials, goes quiet, and says "Call failed". I do have bars.', 'There are bars, but it says "Call failed" at once.'], next: [update_install]}
              drops: {when: not calls_hold, says: ["It rang, but the voice broke up and then it cut off.", "I got through, and it dropped after a few words."], next: [status_bar]}
              works: {says: ["The call went through, clear as anything.", "I've just rung my sister, and it worked."]}
      incoming call:
        test: true
        words: [call you, ring you, phone you, incoming call, ring phone, call phone, call number from, ring your number, call your number, dial your number, ring this number, call this number, them to call, calls coming through, calls come through,  receive call, give you call, give you ring, try your number, give you buzz, calling you, ringing you, ring it, call it, ring mobile, call mobile,
          call your cell, it rings, it ring, phone rings, try you, calling your number, ringing your number, dial you, calls reach you]
        steps:
          call_in:
            asks: have somebody ring you
            reports:
              unavailable: {when: not registered, says: ["My neighbour tried, and was told that my phone is unavailable.", "They get a message that the phone can't be reached."], next: [status_bar]}
              voicemail: {when: dnd or divert or blocked, says: ["They tried, and it went straight to voicemail. Nothing rang here.", "Voicemail again. My phone didn't make a sound."], next: [dnd_off, divert_off, unblock]}
              works: {says: ["It rang! Calls are coming through.", "They've just rung, and it came through."]}
