figures:
  t_dashboard_range_days: between(20, 180)
  t_dashboard_cache_minutes: between(5, 55)

scenarios:
  slow-dashboards:
    category: technical
    impact: fault
    tags: [outage]
    alarming: true
    draw:
      slow_code: code("PRF-", 4)
    detail: {ask: error_code, value: slow_code}
    knows:
      error_code: The yellow banner says {slow_code}.
      device: Chrome on a fairly new laptop.
      workspace: It's the company overview dashboard.
      date: It has been like this since {today - 4}.
    wordings:
      - subject: "EMERGENCY: dashboards are crawling"
        text: >-
          This is a crisis. Our dashboards take nearly a minute to open and show [[warning {slow_code}|a slow-loading
          error code]]. They do load in the end and everyone is still working, but I need this treated as top priority.
      - subject: Unacceptable speed, escalate NOW
        voice: angry
        text: >-
          I could make a coffee in the time one dashboard takes. [[{slow_code}, says the banner.|There's even an error
          banner admitting it.]] Yes, it gets there eventually, and yes, we are getting our work done, but this is a
          DISASTER and I want your most senior engineer on it.
      - subject: URGENT everything so slow
        text: >-
          omg dashboards are sooo slow today[[, banner says {slow_code}|, theres an error banner]]. they open if u wait
          and we can all work but pls this is critical!!
      - subject: Is the whole system about to collapse?
        voice: confused
        text: >-
          I'm really frightened something terrible is happening. The charts take ages to appear and there's a yellow
          strip saying [[{slow_code}|some error]]. The numbers are right when they come and nobody has had to stop, but
          is this the start of a meltdown?
      - subject: "Sev 1: dashboard latency"
        voice: impatient
        text: >-
          Filing this as the highest severity so that somebody reads it. Dashboards very slow[[, code {slow_code}|, with
          an error code]]. Usable, nobody is blocked, but I am not prepared to wait in a queue for an answer.
      - subject: Very urgent!! big slowness
        text: >-
          Catastrophe, the dashboard is opening very very slow and shows [[{slow_code}|a code of error]]. Finally it
          opens and we all can work, but my chief is nervous. Please maximum urgency!
      - subject: Alarmed by how slow the dashboards are
        voice: polite
        text: >-
          Forgive the red flag on this, but I'm seriously worried. Our dashboards have gone from instant to painfully
          slow[[, with {slow_code} across the top|, with an error across the top]]. We can still use them and work
          carries on, though it feels like an emergency to me.
      - subject: Code red on the overview dashboard
        text: >-
          Our director opened the overview in front of the whole floor and we all stood there watching it load for what
          felt like a year, and then [[{slow_code}|an error banner]] popped up above the charts. I have been told to
          raise the alarm at the highest level. To be fair it all appears eventually and no one's work has stopped.
    test_wordings:
      - subject: CRITICAL performance incident
        text: >-
          Please mobilise whoever you have. Dashboard load times have become extremely long[[ and {slow_code} is
          displayed| and an error code is displayed]]. All pages do complete and staff continue to work as usual.
      - subject: This is a five-alarm fire
        voice: angry
        text: >-
          Slow, slow, SLOW. Every dashboard, every time, plus [[{slow_code}|an error]] for decoration. That we can still
          do our jobs is down to our patience. Wake somebody up.
      - subject: help!!! dashboards
        text: >-
          panicking a bit, dashboards take forever n say [[{slow_code}|some error code]]. still works just reeeally
          slow. nobody stuck but treat as emergency pls
      - subject: Drop everything
        voice: impatient
        text: >-
          I need this looked at this minute. The dashboards are dreadfully slow[[ and flag {slow_code}| and flag an
          error]]. We're working through it, but I hate watching that spinner.
    article:
      title: Dashboards load slowly
      text: >-
        A PRF error code appears when a dashboard adds up more history than it can handle quickly. Edit the dashboard
        and narrow its date range to {t_dashboard_range_days} days or fewer. Older figures remain in Reports. A
        dashboard that loads normally refreshes its numbers every {t_dashboard_cache_minutes} minutes.
    answer:
      facts:
        - what: the longest date range
          value: t_dashboard_range_days
          unit: days
          role: [range, narrow, period, limit, filter, last, history]
      topics:
        - [date range, range, narrow, shorten, time period, date filter, time window]
      example: >-
        The {slow_code} banner tells us the dashboard is covering too much history. Please shorten the date range to
        {t_dashboard_range_days} days at most, which should bring the speed back.
    follow_up:
      wordings:
        - Once it's quick again, how often do the numbers update?
        - how fresh is the data on there, like how often does it refresh
        - And at what interval does the dashboard pick up new figures?
      facts:
        - what: the refresh interval
          value: t_dashboard_cache_minutes
          unit: minutes
          role: [refresh, update, every, interval, reload]
      example: The numbers refresh every {t_dashboard_cache_minutes} minutes.
