# The customer's router, with the wiring around it.
tables:
  routers:
    prefix: RT-
    fields:
      service: link(services)
      power: [in]             # or loose, dead
      cable: [in]             # or loose
      wiring: [sound]         # or inside, outside: where it is broken
      in_test_socket: false
      filter: true
      hung: false
      corrupt: false
      stale: false            # it has not connected since its line was changed
      wifi: true
      paused: false
      dns: [automatic]        # or custom
      crowded: false          # its Wi-Fi channel
      hidden: false           # it is shut in a cupboard
      downloads: false
      congested: false        # a fault in the exchange that nobody has reported yet

devices:
  router:
    table: routers
    words: [router, gateway, hub, modem, box, power button]
    unlike: [new router, replacement router, guaranteed speed, speed profile]
    let:
      powered: power == "in"
      line_good: wiring != "outside" and broadband_outage(service) == nil
      synced: powered and cable == "in" and line_good and (wiring != "inside" or in_test_socket)
      online: synced and service.status == "active" and not hung and not corrupt
      reaches: not paused and dns == "automatic"
      fast_by_wire: not downloads and not congested and service.profile == "normal" and not stale
      fast: fast_by_wire and not crowded and not hidden
    checklist: [restart, power_reseat, cable_reseat, wifi_on, filter_fit, downloads_stop, move, channel_auto, dns_auto, unpause, test_socket]
    steps:
      restart:
        asks: restart the router
        verbs: [restart, unplug, plug back, pull the plug, pull plug, cut the power, kill the power, take the power]
        set: {hung: false, stale: service.profile != "normal"}
        reports:
          dark: {when: not powered, says: "I've switched it off and on, but no lights come on at all."}
          amber: {when: corrupt and synced, says: ["It's restarted. The power light blinks amber now and won't stop, and the internet light is red.", "It came back with the power light blinking amber, over and over."]}
          revived: {when: hung and synced and service.status == "active", says: ["I've restarted it, and the internet light has gone from red to green.", "It's back on, and the red light has turned green."]}
          done: {says: ["I've restarted it. The lights are as they were.", "It's been off and on again."]}
    parts:
      lights:
        words: [lights, light, led, leds, power light, broadband light, internet light, wi-fi light, dsl light, indicator, globe, front panel, colour, color]
        steps:
          lights:
            asks: tell me what the lights show
            reports:
              dark: {when: not powered, says: ["There are no lights on it at all.", "It's completely dark."], next: [power_reseat]}
              flashing: {when: not synced, says: ["Power is green, but the broadband light keeps flashing orange.", "The one marked Broadband is blinking orange."], next: [cable_reseat, test_socket]}
              red: {when: not online, says: ["Broadband is steady green, but the internet light is red.", "The one marked Internet is red. Broadband is green."], next: [restart]}
              no_wifi: {when: not wifi, says: ["They're green, except that the Wi-Fi one isn't lit.", "Three are green. The Wi-Fi light is out."]}
              fine: {says: ["They're all green and steady.", "All green."]}
      power lead:
        words: [power lead, power cable, power cord, power adapter, power supply, mains lead, power plug, mains plug, power connector, mains cable, black cord, power jack, mains one, adapter, plugged in and switched]
        steps:
          check_power:
            asks: look at the power lead
            reports:
              loose: {when: power == "loose", says: The power lead is hanging half out of the back.}
              snug: {says: "The power lead is in at both ends, and the socket is on."}
          power_reseat:
            asks: push the power lead firmly in
            verbs: [push, seat, reseat, re-seat, plug, unplug, replug, reconnect, reinsert, press, pull, sure, ensure]
            set: {power: 'power == "dead" ? power : "in"'}
            reports:
              was_loose: {when: power == "loose", says: ["The power lead was half out. I've pushed it in, and lights have come on.", "It had worked loose at the back. It's lighting up now."]}
              still_dark: {when: power == "dead", says: ["The lead was in firmly. I tried another socket too, and it stays dark.", "It's tight at both ends, and a lamp works in that socket, but the router shows nothing."]}
              snug: {says: The power lead was in firmly already.}
      broadband cable:
        words: [broadband cable, dsl cable, cable, cables, grey cable, gray cable, phone cable, broadband lead, dsl lead, dsl cord, broadband cord, broadband wire, phone cord, broadband one, grey lead, adsl cable, line cable, wall cable, lead]
        where: {says: It is the thin grey one between the router and the socket on the wall., words: [wall, grey, gray, back, socket, port, jack]}
        steps:
          check_cable:
            asks: look at the broadband cable
            reports:
              loose: {when: cable == "loose", says: The grey cable is only resting in the wall socket. It hasn't clicked in.}
              snug: {says: The grey cable is in tight at both ends.}
          cable_reseat:
            asks: unplug the broadband cable and push it back in
            verbs: [push, reseat, re-seat, plug, unplug, replug, reconnect, reinsert, disconnect, pull, take, remove, sure, ensure]
            set: {cable: in}
            reports:
              was_loose: {when: cable == "loose", says: ["The grey cable wasn't clicked in at the wall. It is now.", "It fell out as soon as I touched it. I've clicked it back in."]}
              snug: {says: ["The grey cable was tight at both ends. I've put it back.", "Out and in again. It wasn't loose."]}
      microfilter:
        words: [microfilter, micro filter, filter, splitter, adsl filter, dsl filter]
        where: {says: 'It is the small white box that came with the router, and it goes in the wall socket.', words: [white, small, little, wall, socket]}
        steps:
          check_filter:
            asks: tell me whether a microfilter is fitted
            reports:
              missing: {when: not filter, says: "No, there's no little box. The cable goes straight into the wall."}
              fitted: {says: "Yes, there's a little white box in the socket."}
          filter_fit:
            asks: fit the microfilter
            verbs: [fit, pop, plug, attach, connect, put, install, add, insert, use, sure, ensure]
            set: {filter: true}
            reports:
              was_missing: {when: not filter, says: ["There wasn't one in. I found it in the drawer, and it's fitted now.", "It was still in its bag! I've plugged it in."]}
              was_fitted: {says: ["There's one fitted already.", "The little white box was in already."]}
      test socket:
        words: [test socket, faceplate, face plate, test jack, test port, front plate, hidden socket, lower plate, socket hidden, port underneath]
        where: {says: It is behind the lower half of the faceplate on the main phone socket., words: [faceplate, face plate, behind, unscrew, master, cover, front plate]}
        steps:
          test_socket:
            asks: plug the router into the test socket
            verbs: [any]
            covers: [restart, cable_reseat]
            set: {in_test_socket: true}
            reports:
              dark: {when: not powered, says: "It's in the test socket, but the router still has no lights."}
              loose: {when: cable == "loose", says: "It's in the test socket, and still flashing orange. The router's end of the grey cable looks wobbly."}
              no_sync: {when: not line_good, says: ["It's in the test socket. I've waited, and the broadband light still flashes orange.", "No change in the test socket: still blinking orange."]}
              synced: {when: wiring == "inside" and not in_test_socket, says: ["In the test socket the broadband light has gone steady green!", "That's different: it stopped flashing and went green."]}
              same: {says: "It's in the test socket. The lights are as they were."}
      landline:
        words: [tone, dial tone, dialling tone, dialing tone, landline, home phone, house phone, corded phone, receiver]
        steps:
          dial_tone:
            asks: listen for a dial tone
            reports:
              silent: {when: not line_good or wiring == "inside" and not in_test_socket, says: The landline is dead. There's no tone.}
              crackles: {when: not filter, says: "There's a tone, with a lot of hissing over it."}
              clear: {says: There's a normal dial tone.}
      wi-fi:
        words: [wi-fi, wifi, wireless, wi-fi button, wifi button, wlan]
        where: {says: The button is on the side of the router., words: [button, side, back, settings, app, page]}
        steps:
          check_wifi:
            asks: tell me whether the Wi-Fi is switched on
            reports:
              off: {when: not wifi or not powered, says: The Wi-Fi light isn't lit.}
              on: {says: The Wi-Fi light is on.}
          wifi_on:
            asks: switch the Wi-Fi on
            verbs: [on, press, push, hold]
            set: {wifi: true}
            reports:
              was_off: {when: not wifi, says: ["The Wi-Fi button was off. I've pressed it in.", "Somebody had switched the Wi-Fi off. It's on now."]}
              was_on: {says: The Wi-Fi was switched on already.}
      channel:
        words: [channel, wi-fi channel, wifi channel, wireless channel]
        where: {says: 'It is in the Larkline app, under Wi-Fi settings.', words: [app, settings, admin, page, browser, log in]}
        steps:
          check_channel:
            asks: tell me what the Wi-Fi channel is
            reports:
              crowded: {when: crowded, says: 'It is fixed on one channel, marked "Very busy".'}
              automatic: {says: The channel says Automatic.}
          channel_auto:
            asks: set the Wi-Fi channel to automatic
            verbs: [set, change, switch, choose, select, pick, move, put, try]
            set: {crowded: false}
            reports:
              was_crowded: {when: crowded, says: ['It was fixed on a channel marked "Very busy". I have changed it.', "It was stuck on the same channel as all the neighbours. It's on Automatic now."]}
              was_automatic: {says: The channel was on Automatic already.}
      position:
        words: [where, whereabouts, located, location, position, placed, placement, in open, into open, open space, open spot, cupboard, cabinet, closet, shelf, central, off floor, on the floor, behind anything, behind the tv, out from behind, tucked, hidden away, thick walls, higher, move router, relocate, clear spot, shift router, move hub]
        steps:
          check_place:
            asks: tell me where the router stands
            reports:
              hidden: {when: hidden, says: "It's in the cupboard under the stairs, behind the boiler."}
              open: {says: It's on the hall table.}
          move:
            asks: move the router into the open
            verbs: [move, relocate, put, place, take, bring, lift, reposition, shift, stand, set, get, raise]
            set: {hidden: false}
            reports:
              was_hidden: {when: hidden, says: ["It was shut in the cupboard under the stairs. It's on the hall table now.", "I've got it out of the cupboard and stood it in the hall."]}
              was_open: {says: "It's out in the open already, on the hall table."}
      wired:
        words: [ethernet, ethernet cable, wired, network cable, lan cable, wired connection, lan port, lan 1, ethernet cord, yellow port, straight into the router, directly into the router, directly to the router, with cable, by cable, over cable, using cable, ethernet lead]
        where: {says: It goes from the computer to one of the yellow ports on the back of the router., words: [yellow, back, port, socket]}
        steps:
          wired:
            asks: try a computer on an Ethernet cable
            verbs: [any]
            covers: [cable_reseat]
            reports:
              nothing: {when: not online, says: There's no internet on the cable either.}
              slow: {when: not fast_by_wire, says: ["It's just as slow with the cable in.", "On the cable it's no quicker."], next: [downloads_stop]}
              fast: {says: ["With the cable in, the old desktop is really quick. I can't use it like that, though.", "The desktop flies on the cable."], next: [channel_auto, move]}
      other devices:
        words: [other device, another device, all devices, every device, one device, second device, single device, only thing, different device, anyone else, anything else in, everything in house, other phone, other gadget, phone or tablet, another phone, another computer, someone else, anybody else, everything affected, everything else, only your laptop, only the laptop, just the laptop, just your laptop, their phone, all of devices, multiple devices]
        steps:
          other_devices:
            asks: tell me whether other devices have the problem too
            reports:
              only_this: {when: online and wifi and filter and fast and not reaches, says: "The tablet and the television are fine. It's only the laptop."}
              all_fine: {when: online and wifi and filter and fast, says: They all seem fine.}
              all: {says: It's the same on everything in the house.}
      dns:
        words: [dns, dns server, dns settings, name server]
        where: {says: "It is in the laptop's network settings.", words: [settings, properties, preferences, app, page]}
        steps:
          check_dns:
            asks: tell me what the DNS setting says
            reports:
              custom: {when: dns == "custom", says: "DNS says Manual, with some numbers typed in."}
              automatic: {says: DNS says Automatic.}
          dns_auto:
            asks: set the DNS to automatic
            verbs: [delete, revert, tick, set, change, switch, choose, select, pick, put, reset, clear, remove, obtain, restore, sure, ensure]
            set: {dns: automatic}
            reports:
              was_custom: {when: dns == "custom", says: ["DNS was on Manual, with some numbers in it. It's on Automatic now.", "Somebody had typed numbers in there. I've put it back to Automatic."]}
              was_automatic: {says: DNS was on Automatic already.}
      parental controls:
        words: [parental controls, parental, paused, unpause, un-pause, family controls, family settings, resume, time-out, access control]
        where: {says: 'They are in the Larkline app, under Devices.', words: [app, settings, admin, page]}
        steps:
          check_pause:
            asks: look at the parental controls
            reports:
              paused: {when: paused, says: The app shows the laptop as Paused.}
              none: {says: Nothing is paused in the app.}
          unpause:
            asks: lift any pause in the parental controls
            verbs: [off, unpause, un-pause, resume, lift, remove, unblock, allow, restore]
            set: {paused: false}
            reports:
              was_paused: {when: paused, says: ["The laptop was marked Paused. I've resumed it.", "One of the children must have paused the laptop. It's unpaused now."]}
              none: {says: Nothing was paused in the app.}
      downloads:
        words: [download, downloading, downloaded, backup, back up, backing up, uploading, upload, syncing, streaming, cloud sync, game update, torrent, pulling down, bandwidth]
        steps:
          check_downloads:
            asks: tell me whether anything is downloading
            reports:
              busy: {when: downloads, says: "The games console is downloading something enormous."}
              idle: {says: Nothing's downloading that I can find.}
          downloads_stop:
            asks: pause any downloads or backups
            verbs: [off, on hold, pause, stop, cancel, halt, suspend, close, quit, end]
            set: {downloads: false}
            reports:
              was_busy: {when: downloads, says: ["The games console was downloading something enormous. I've stopped it.", "The desktop was backing up all our photos. I've paused that."]}
              idle: {says: ["I've been round, and nothing was downloading.", "There was nothing running to stop."]}
      factory reset:
        words: [restore factory settings, factory reset, factory settings, factory default, reset button, pinhole, pin hole, reset hole, hard reset, full reset, reset pin, out-of-the-box, factory state, original settings]
        where: {says: Hold a paper clip in the hole on the back until the lights blink., words: [hole, pinhole, button, back, paper clip, paperclip, pin]}
        steps:
          factory_reset:
            asks: do a factory reset
            verbs: [any]
            covers: [restart]
            harm: {says: 'A factory reset erases your own Wi-Fi name and settings, so every device has to be joined again.', words: [erase, wipe, lose, delete, remove, clear, reconnect, rejoin, revert, set up again]}
            set: {corrupt: false, hung: false, wifi: true, paused: false, crowded: false, stale: service.profile != "normal"}
            says: "I've done the reset. It has forgotten our Wi-Fi name, so I've joined the laptop again."
      web page:
        test: true
        words: [web page, webpage, website, web site, browse, browsing, page load, load page, open page, site, internet, online, google, web, load something, load anything,
          try page, page opens, page open, page comes, homepage, home page, reload page, refresh page, any page, loading page, pages loading, google.com, bbc.co.uk, example.com]
        steps:
          browse:
            asks: try to load a web page
            reports:
              no_network: {when: not powered or not wifi, says: ["The laptop can't even find our Wi-Fi.", "Our network isn't in the laptop's list at all."], next: [lights]}
              no_internet: {when: not online, says: ['The laptop is on our Wi-Fi, but says "No internet".', 'It says "Connected, no internet".'], next: [lights]}
              unreachable: {when: not reaches, says: ["The laptop says it's connected, but no page will open.", "It shows full Wi-Fi, and every page times out."], next: [unpause, dns_auto]}
              drops: {when: not filter, says: ["One page loaded, and then it dropped out again.", "It works for a moment and then cuts off."], next: [filter_fit]}
              slow: {when: not fast, says: ["Pages come, but very slowly.", "It loads in the end. It's crawling."], next: [wired]}
              works: {says: ["The page came straight up. We're back!", "Pages are loading quickly now."]}
      speed test:
        test: true
        words: [ookla, mbps, speed test, speedtest, speed, download speed, fast.com, speedtest.net, download and upload, upload speed, faster, quicker, how fast]
        steps:
          speed:
            asks: run a speed test
            reports:
              no_network: {when: not powered or not wifi, says: "I can't run it. The laptop can't find our Wi-Fi.", next: [lights]}
              no_internet: {when: not online, says: 'The speed test will not start. The laptop says "No internet".', next: [lights]}
              unreachable: {when: not reaches, says: "The laptop says it's connected, but the speed test won't open.", next: [unpause, dns_auto]}
              drops: {when: not filter, says: The speed test started and then the connection dropped., next: [filter_fit]}
              slow: {when: not fast, says: ['The speed test says "Very slow".', "The needle barely moves on the speed test."], next: [wired]}
              works: {says: ['The speed test says "Fast". That is more like it!', "The needle shot right round. It's quick again."]}
