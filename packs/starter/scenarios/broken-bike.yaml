# A scenario for the triage tasks alone: it has no `desk`.
figures:
  callout_minutes: [25, 35, 40, 50]
  swap_hours: [2, 3, 4]

scenarios:
  broken-bike:
    about: A hired bike has broken down.
    category: repairs
    impact: stranded
    tags: [breakdown]
    alarming: true # chat/hard draws these
    draw:
      booking: {from: bookings, starts: today}
    detail: {ask: booking_number, value: booking.id}
    knows:
      booking_number: The tag on the frame says {booking.id}.
    wordings:
      - {subject: Chain snapped, text: "The chain has gone on the {booking.bike}[[, booking {booking.id},|]] and I'm miles from anywhere."}
      - {subject: help, text: "back wheel wont turn[[, {booking.id}|]]. stuck by the canal"}
    test_wordings:
      - {subject: No brakes, text: "The brake cable has come away on [[{booking.id}|my hire bike]], so I daren't ride on."}
    article:
      title: If your bike breaks down
      text: Press Call a mechanic in the app, and stay with the bike. A mechanic arrives within {callout_minutes} minutes. If it cannot be mended, we bring another within {swap_hours} hours.
    answer:
      facts: [{what: the call-out time, value: callout_minutes, unit: minutes, role: [arrive, mechanic, reach]}]
      topics: [[call a mechanic, in the app, stay with]]
      example: Use Call a mechanic for {booking.id}, and someone will reach you in {callout_minutes} minutes.
    follow_up:
      wordings: ["What if they can't fix it?"]
      facts: [{what: the time for another bike, value: swap_hours, unit: hours, role: [another, replacement, bring, swap]}]
      example: Then we will bring a replacement in {swap_hours} hours.
