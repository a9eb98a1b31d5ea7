figures:
  t_demo_length_minutes: between(4, 14) * 5
  t_demo_recording_days: between(7, 60)

scenarios:
  demo-request:
    category: sales
    impact: question
    tags: [pricing]
    held_out: true
    draw:
      invitation: code("DMO-", 5)
    detail: {ask: reference, value: invitation}
    knows:
      reference: The reference on the demo invitation is {invitation}.
      reason: We are thinking of buying the resource planning add-on and want to see it and hear the price first.
      date: Any day next week would suit us.
    wordings:
      - subject: Demo of resource planning
        text: >-
          We're considering buying the resource planning add-on. Could we take up [[demo invitation {invitation}|the
          demo invitation from your newsletter]], and go through prices on the same call?
      - subject: Show me, then tell me what it costs
        voice: angry
        text: >-
          I am tired of glossy brochures with no prices in them. You sent [[demo invitation {invitation}|a demo
          invitation]] for the planning add-on. Fine. Show me the real thing and name a figure, and I might buy it.
      - subject: demo?
        text: >-
          might buy the planning addon. got [[invite {invitation}|an invite]] for a demo, how do i book. wanna hear
          prices too
      - subject: Demo and prices this week
        voice: impatient
        text: >-
          Choosing a planning tool shortly, and your add-on is on the list. I have [[invitation {invitation}|a demo
          invitation]]. I need a demo with pricing. How long do I block out?
      - subject: We'd love to see the planning add-on
        voice: polite
        text: >-
          Your colleague at the trade fair kindly gave me [[a demo card marked {invitation}|a card for a demo]]. We're
          quite tempted by the planning add-on, and would like to see it and learn what it would cost us. How do we
          arrange that?
      - subject: Demonstration before to buy
        text: >-
          We have interest to buy the module of planning. I received [[the invitation {invitation}|an invitation]] for a
          demonstration. I would like assist with my chief and know also the prices.
      - subject: Is the demo a meeting or a video?
        voice: confused
        text: >-
          My manager is thinking of buying your planning add-on and handed me [[an invitation with {invitation} on it|an
          invitation]], saying get us a demo and find out the price. Does a real person show us? I'm not sure what to
          put in her diary.
      - subject: Time to retire the whiteboard
        text: >-
          We plan who works on what using a whiteboard and magnets, and last week the cleaner wiped it. So there's
          suddenly an appetite here for your planning add-on. I dug [[your demo invitation, {invitation},|your demo
          invitation]] out of my inbox. Could someone walk the partners through it and tell them what they'd be paying?
    test_wordings:
      - subject: Product demonstration request
        text: >-
          As part of a purchasing evaluation, we request a demonstration of the resource planning add-on[[ under
          invitation {invitation}|]], to include pricing.
      - subject: No slides
        voice: angry
        text: >-
          The last vendor wasted my afternoon and never mentioned money. Before I buy your planning add-on I want a live
          demo and the price, plainly stated. [[The invitation says {invitation}.|I've got your invitation.]]
      - subject: can we see the planner
        text: >-
          boss wants a demo + cost of the planning add on before we buy. [[invite code {invitation}|have an invite
          somewhere]]
      - subject: Presentation of the planning module
        voice: polite
        text: >-
          We study the purchase of your planning add-on. Could you kindly make us a demo[[, with the invitation
          {invitation},|]] and explain how much it is costing?
    article:
      title: Booking a demo
      text: >-
        Open Add-ons, choose Book a demo, enter the reference on your invitation and pick a time. A demo lasts
        {t_demo_length_minutes} minutes and ends with prices for your team. Its recording stays available for
        {t_demo_recording_days} days.
    answer:
      facts:
        - what: the length of the demo
          value: t_demo_length_minutes
          unit: minutes
          role: [demo, last, take, run, long, call, session, allow]
      topics:
        - [book a demo, book, pick a time, schedule]
      example: >-
        Please choose Book a demo under Add-ons and enter {invitation}. The demo takes {t_demo_length_minutes} minutes,
        prices included.
    follow_up:
      wordings:
        - One of our directors is away. How long would she have to watch a recording?
        - is it recorded? how long can we rewatch
        - For how long do you keep the recording?
      facts:
        - what: the time the recording is available
          value: t_demo_recording_days
          unit: days
          role: [recording, available, watch, keep, replay, stay]
      example: You can watch the recording for {t_demo_recording_days} days.
