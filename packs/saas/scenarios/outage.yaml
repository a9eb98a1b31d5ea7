figures:
  t_standby_ready_minutes: between(6, 50)
  t_outage_report_days: between(2, 21)

scenarios:
  outage:
    category: technical
    impact: blocked
    tags: [outage]
    alarming: true
    draw:
      customer.plan: [business, enterprise, enterprise]
      affected: "chance(50) ? between(120, 900) : near(many_people)"
      outage_code: code("SRV-", 5)
    detail: {ask: error_code, value: outage_code}
    knows:
      error_code: The page says Service unavailable, {outage_code}.
      seats: "{affected} people are unable to work."
      date: It went down today, a little under an hour ago.
      device: Every browser and the mobile app, in the office and at home.
    wordings:
      - subject: Tallyloom is down for us
        text: >-
          Every page returns Service unavailable[[ with code {outage_code}| with an error code]]. We run our whole
          operation on it, and {affected} people cannot work until it is back.
      - subject: TOTAL OUTAGE
        voice: angry
        text: >-
          Your service is DOWN. I have {affected} people on full pay staring at [[{outage_code}|an error page]] and
          unable to do a thing. We are one of your bigger contracts and this downtime costs us by the minute. Get it
          back up.
      - subject: site down??
        text: >-
          nothing loads, not on wifi not on 5g. just [[{outage_code}|a server error]]. {affected} of us cant do any work
      - subject: Downtime, need an ETA
        voice: impatient
        text: >-
          Workspace unreachable[[, error {outage_code}| behind an error page]]. {affected} staff at a standstill. Head
          office wants a time from me, so I need one from you. Now, please.
      - subject: Service appears to be unavailable
        voice: polite
        text: >-
          I'm sorry to be the bearer of bad news, but Tallyloom has been completely down for us for most of an hour[[,
          showing {outage_code}|, showing only an error]]. Our dispatch schedule lives there, so {affected} colleagues
          have had to stop work altogether.
      - subject: System is fallen
        text: >-
          All the system is not available, appears only white page with [[{outage_code}|an error of server]]. We are
          {affected} persons who cannot work nothing. For our company this stop is very grave.
      - subject: Everything has gone blank
        voice: confused
        text: >-
          I thought it was our internet, but other websites are fine and IT says the trouble is at your end. All we get
          is Service unavailable and [[{outage_code}|a long code]]. There are {affected} of us who can't get on with
          anything. Are we supposed to just wait?
      - subject: Production workspace offline
        text: >-
          It started with a few pages timing out during the morning call, then boards went, then reports, and now there
          is nothing at all except [[error {outage_code}|an error screen]]. I've rung round the departments and counted
          {affected} people who have no way to work without it. This is the worst downtime we have had with any
          supplier.
    test_wordings:
      - subject: "Major incident: platform unreachable"
        text: >-
          Our monitoring shows all requests to our Tallyloom workspace failing[[ with {outage_code}| with a server
          error]]. Business impact: {affected} employees unable to work, no workaround. Please advise.
      - subject: Dead. Completely dead.
        voice: angry
        text: >-
          We moved the company onto your platform because you swore it stays up. It is down, [[it says {outage_code}|it
          spits out an error]], and {affected} people can't do their jobs. What are you doing about it?
      - subject: is it down
        text: >-
          whole thing is offline here[[, screen says {outage_code}|, just an error screen]]. got {affected} people sat
          idle, might have to send them home
      - subject: Still offline
        voice: impatient
        text: >-
          I've been refreshing for ages and the service is still down[[ ({outage_code})| with the same error]]. That's
          {affected} people doing no work at all. How much longer?
    article:
      title: When your workspace is down
      text: >-
        An SRV error code means that the servers holding your workspace are not answering. An admin can open the status
        page and choose Switch to standby, which brings up a full copy in about {t_standby_ready_minutes} minutes. Work
        done there is carried back afterwards. We publish a root-cause report within {t_outage_report_days} days of any
        downtime.
    answer:
      facts:
        - what: the time the standby takes
          value: t_standby_ready_minutes
          unit: minutes
          role: [standby, copy, switch, ready, up, take, back, running]
      topics:
        - [standby, stand-by, failover, fail over, backup copy, full copy]
      example: >-
        While you are seeing {outage_code}, an admin can move you to the standby from our status page. The standby
        should be ready in around {t_standby_ready_minutes} minutes.
    follow_up:
      wordings:
        - Management will want to know what caused this. When do we get a written explanation?
        - will there be a post mortem, and when
        - How soon can I expect the report on the cause?
      facts:
        - what: the time until the report
          value: t_outage_report_days
          unit: days
          role: [report, root cause, publish, explanation, post-mortem, postmortem]
      example: You can expect our report on the cause within {t_outage_report_days} days.
