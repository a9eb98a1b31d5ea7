figures:
  t_priority_lane_minutes: between(5, 45)
  t_priority_lane_hours: between(6, 72)

scenarios:
  sla-at-risk:
    category: technical
    impact: blocked
    tags: [outage]
    alarming: true
    draw:
      affected: near(many_people)
      queue_error: code("RPT-", 5)
    detail: {ask: error_code, value: queue_error}
    knows:
      error_code: Every report stops on {queue_error}.
      seats: "{affected} people have nothing they can do without it."
      date: The reporting service stopped answering early today.
      workspace: It's the client reporting workspace.
    wordings:
      - subject: Reporting is down and our SLA runs out today
        text: >-
          The reporting service is down: every run times out[[ with {queue_error}| with an error]]. Our {affected}
          analysts can do nothing without it, and we will miss the delivery SLA with our main client this afternoon.
      - subject: We are about to breach an SLA because of you
        voice: angry
        text: >-
          Reports have been down all morning. [[{queue_error}, over and over.|The same timeout error, over and over.]]
          {affected} people can't work, and when our SLA lapses tonight it's us who pay the penalty, not you. Do
          something.
      - subject: reports down, sla due
        text: >-
          report engine is down, everything times out[[ on {queue_error}| on an error]]. {affected} of us totally stuck
          and the client sla is up in a couple of hours
      - subject: SLA clock is ticking
        voice: impatient
        text: >-
          No time for pleasantries. Reporting unavailable[[, code {queue_error}|, error on every run]]. {affected}
          people unable to work. SLA missed by close of business unless it's back. When?
      - subject: Reporting unavailable, with a service level at stake
        voice: polite
        text: >-
          I'd be very grateful for quick help. The reports service isn't responding at all[[ and gives {queue_error}|
          and gives an error]]. Producing those reports is the whole job of {affected} of us, so we've had to stop, and
          our SLA with a customer expires this evening.
      - subject: Service of reports does not respond
        text: >-
          From this morning the reports are out of service, only timeout[[ and {queue_error}| and a code]]. {affected}
          colleagues cannot make their work. We have SLA with our client for today and we will fail it very soon.
      - subject: Reports just spin and I'm told there's an SLA
        voice: confused
        text: >-
          I'm covering for my manager. The reports section seems to be down, it spins and then says
          [[{queue_error}|there was an error]]. The {affected} people on the desk tell me they can't do anything until
          it's back, and that we're about to miss something called the SLA. What do I do?
      - subject: Month-end packs can't be produced
        text: >-
          We send performance packs to our clients under a strict SLA, and today is the day. Naturally it's also the day
          your reporting service has gone down[[, with {queue_error} on every attempt|, with an error on every
          attempt]]. There's no other way to build them, so the {affected} people in that team are sitting on their
          hands while the hours run out.
    test_wordings:
      - subject: Imminent SLA miss, reporting offline
        text: >-
          Report generation is entirely unavailable[[ (error {queue_error})| and returns an error]]. Staff unable to
          work: {affected}. Our service level commitment to a client falls due within hours.
      - subject: Hours from missing our SLA
        voice: angry
        text: >-
          Years of never missing an SLA, and your dead reporting service is going to end that today. {affected} people
          idle, with nothing to look at but [[{queue_error}|a timeout error]]. I am livid.
      - subject: no reports at all
        text: >-
          reporting has been offline since we got in, [[keeps saying {queue_error}|keeps erroring]]. {affected} ppl cant
          work and were going to blow our sla tonight
      - subject: Could someone look at reporting urgently?
        voice: polite
        text: >-
          Sorry to press, but reporting is down for us[[ with {queue_error}| with a timeout error]] and {affected}
          colleagues are unable to do any of their work. We are very close to missing an SLA that we promised a client.
    article:
      title: When the reporting service is down
      text: >-
        An RPT error code means that the shared report servers are not taking new runs. Open Reports, choose Priority
        lane and submit the run again; it starts on separate servers within {t_priority_lane_minutes} minutes. There is
        no charge for this. The lane stays open to your workspace for {t_priority_lane_hours} hours.
    answer:
      facts:
        - what: the time until a run starts
          value: t_priority_lane_minutes
          unit: minutes
          role: [start, begin, run, report, within, process]
      topics:
        - [priority lane, lane, separate servers, priority queue]
      example: >-
        To get past {queue_error}, please resubmit through the Priority lane under Reports. Your run should start within
        {t_priority_lane_minutes} minutes.
    follow_up:
      wordings:
        - We have more to run later. How long can we keep using that lane?
        - does the priority thing expire? how long do we have it
        - For how long does the lane remain available to us?
      facts:
        - what: the time the lane stays open
          value: t_priority_lane_hours
          unit: hours
          role: [open, stay, remain, available, use, access, last]
      example: The lane remains open to you for {t_priority_lane_hours} hours.
