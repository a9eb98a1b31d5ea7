figures:
  t_calendar_resync_minutes: between(8, 90)
  t_calendar_ahead_months: between(3, 24)

scenarios:
  calendar-sync:
    category: technical
    impact: fault
    tags: [integration, bug]
    held_out: true
    draw:
      sync_error: code("SYN-", 4)
    detail: {ask: error_code, value: sync_error}
    knows:
      error_code: The integration page shows {sync_error}.
      device: Outlook on a Windows laptop, and the calendar on my phone.
      date: The last date that came across properly was {today - 6}.
      member: It's only my own calendar, as far as I know.
    wordings:
      - subject: Calendar sync shows old dates
        text: >-
          Due dates that I change in Tallyloom no longer update in my Outlook calendar. The integration page shows
          [[{sync_error}|an error]]. I'm checking dates in Tallyloom itself for now.
      - subject: Your calendar sync made me look a fool
        voice: angry
        text: >-
          I turned up to a review that had been moved, because your calendar sync has quietly stopped[[ and hidden
          {sync_error} on a settings page| and hidden an error on a settings page]]. I can work from the board, fine.
          But a feature that lies is worse than none.
      - subject: cal not syncing
        text: >-
          google calendar stopped picking up my tasks[[, says {sync_error}|, shows an error]] in settings. using the app
          for dates so im ok
      - subject: Calendar integration has stalled
        voice: polite
        text: >-
          I wonder if you could look at the calendar link for me. New deadlines have stopped appearing in Outlook, and I
          found [[the code {sync_error}|an error code]] beside it. It's an inconvenience and no more.
      - subject: Two calendars, two different answers
        voice: confused
        text: >-
          Tallyloom says my report is due Thursday and the calendar on my phone, which is meant to copy it, says Monday.
          There's a little triangle with [[{sync_error}|an error]] next to the word sync. I'm going by Tallyloom and
          getting on fine, but why don't they agree any more?
      - subject: Synchronisation with agenda is broken
        text: >-
          My tasks do not go more to the Google agenda. It is written [[{sync_error}|an error]] near the connection. I
          can work, I look the dates in your site, but I like to have it again.
      - subject: Sync dead for a week
        voice: impatient
        text: >-
          Outlook sync stuck[[ on {sync_error}| on an error]]. I'm copying deadlines by hand, which works and wastes my
          time. Steps to fix, please.
      - subject: Calendar feed frozen in time
        text: >-
          I live by my calendar, so I was pleased to have such a quiet week, until I realised the Tallyloom sync had
          simply stopped adding things. The settings say [[{sync_error}|there's an error]]. Nothing was missed, and I
          have the task list open all day now, but I do want it back.
    test_wordings:
      - subject: Calendar connector not updating
        text: >-
          The connector to our company calendar has stopped pushing changes and reports [[status {sync_error}|an error
          status]]. Tasks are right in Tallyloom, so work continues.
      - subject: Sync that doesn't sync
        voice: angry
        text: >-
          It has one job: put my deadlines in Outlook. Instead it sits there showing [[{sync_error}|an error]]. I'm
          managing without it, and I resent having to.
      - subject: phone calendar is stale
        text: >-
          none of my new due dates show in my phone calendar anymore. sync page has [[{sync_error}|a red error]] on it.
          no biggie i can see them in tallyloom
      - subject: Has my calendar come unplugged?
        voice: confused
        text: >-
          My tasks used to pop into Google Calendar by themselves and now they don't. I found a page that says
          [[{sync_error}|error something]]. I can still see and do the tasks. Is there a plug I should push back in?
    article:
      title: Calendar sync has stopped
      text: >-
        A SYN error code means that your calendar provider has withdrawn our permission. Under Integrations, disconnect
        the calendar and then reconnect it. The first full sync finishes within {t_calendar_resync_minutes} minutes. It
        covers due dates up to {t_calendar_ahead_months} months ahead.
    answer:
      facts:
        - what: the time the sync takes
          value: t_calendar_resync_minutes
          unit: minutes
          role: [sync, finish, complete, take, appear, within, catch up]
      topics:
        - [reconnect, re-connect, connect again, relink, reauthorize, reauthorise, disconnect]
      example: >-
        To clear {sync_error}, please reconnect the calendar from Integrations. The sync should then complete within
        {t_calendar_resync_minutes} minutes.
    follow_up:
      wordings:
        - How far into the future will it show my deadlines?
        - will next years stuff show too? how far ahead does it go
        - Some of my milestones are a long way off. What period does the sync cover?
      facts:
        - what: how far ahead the sync reaches
          value: t_calendar_ahead_months
          unit: months
          role: [ahead, cover, future, due date, advance, reach]
      example: The calendar shows due dates as far as {t_calendar_ahead_months} months ahead.
