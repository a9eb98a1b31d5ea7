figures:
  t_timeline_rebuild_minutes: between(4, 55)
  t_timeline_history_days: between(10, 120)

scenarios:
  broken-feature:
    category: technical
    impact: fault
    tags: [bug]
    draw:
      timeline_error: code("TLN-", 4)
    detail: {ask: error_code, value: timeline_error}
    knows:
      error_code: The red message reads {timeline_error}.
      device: I use Firefox on Windows, and a colleague sees the same in Safari.
      workspace: It's our product launch project.
      date: It began on {today - 2}.
    wordings:
      - subject: Timeline bars jump back
        text: >-
          When I drag a task on the timeline it snaps back to where it was and [[error {timeline_error}|an error]]
          appears in the corner. Typing the dates in the list view works, so we can still plan.
      - subject: The timeline is broken
        voice: angry
        text: >-
          The timeline is the one reason we chose you, and now I can't move a single bar without [[{timeline_error}|an
          error]] in my face. So I'm typing every date into the list by hand. It works, and it is maddening. Fix it.
      - subject: gantt drag not working
        text: >-
          cant drag anything on the gantt, just bounces back[[ w/ {timeline_error}| w/ a red error]]. editing dates in
          the task itself is ok
      - subject: Bars won't stay put
        voice: confused
        text: >-
          I may be doing this wrong, but I used to slide the coloured bars along the calendar picture and they stayed.
          Now they hop back and it says [[{timeline_error}|something in red]]. My colleague showed me how to type the
          dates in, which I'm managing with. Has it been changed?
      - subject: Timeline dragging seems faulty
        voice: polite
        text: >-
          Just to let you know, rescheduling by drag and drop has stopped working on our timeline. Each attempt ends in
          [[the message {timeline_error}|an error message]]. We're fine using the date fields meanwhile, and would be
          grateful for a pointer.
      - subject: Problem in the Gantt diagram
        text: >-
          Since two days I move a task in the Gantt and it returns at the old place, with [[code {timeline_error}|a code
          of error]]. By the list I can change the date, so we continue to work, but it is not comfortable.
      - subject: Timeline still won't move
        voice: impatient
        text: >-
          Dragging on the timeline fails. [[{timeline_error} every time.|Same error every time.]] Tried another browser.
          I can edit dates one by one but have better things to do, so a quick answer please.
      - subject: Odd behaviour after we reshuffled the plan
        text: >-
          We moved a lot of milestones around in our planning meeting, and I don't know if it's connected, but ever
          since then the timeline refuses to let go of anything. You drag, it thinks, it puts the task back[[ and prints
          {timeline_error}| and prints an error]]. The board and list both behave, so nobody is stuck.
    test_wordings:
      - subject: Drag-to-reschedule regression
        text: >-
          Moving or stretching a task in the timeline view is rejected[[ with {timeline_error}| with an error code]].
          The same change saves correctly from the task panel, which is what the team is using.
      - subject: Sick of this timeline
        voice: angry
        text: >-
          Drag. Snap back. [[{timeline_error}.|Error.]] Drag. Snap back. Who shipped this? I got my schedule done
          through the list view, no thanks to you.
      - subject: schedule view glitch
        text: >-
          the bars in the schedule view wont move anymore, i get [[{timeline_error}|an error popup]] instead. can still
          change due dates the long way round
      - subject: Is the timeline locked?
        voice: confused
        text: >-
          It's as though the timeline is glued down. Whatever I pull goes back and up comes [[{timeline_error}|a message
          I don't understand]]. I can do everything I need from the list, I only wondered what has gone wrong with it.
    article:
      title: Tasks snap back on the timeline
      text: >-
        A TLN error code means that the timeline's stored layout no longer matches the tasks. Open the project's
        settings and choose Rebuild timeline, which takes about {t_timeline_rebuild_minutes} minutes. Your dates are
        left as they are. Earlier versions of the schedule stay in History for {t_timeline_history_days} days.
    answer:
      facts:
        - what: the rebuild time
          value: t_timeline_rebuild_minutes
          unit: minutes
          role: [rebuild, take, finish, complete, wait, done]
      topics:
        - [rebuild, rebuilt, regenerate, re-build]
      example: >-
        {timeline_error} points to a stale layout. Please run Rebuild timeline from the project settings; the rebuild
        needs roughly {t_timeline_rebuild_minutes} minutes, and dragging should work afterwards.
    follow_up:
      wordings:
        - If I don't like the result, how far back can I see the old schedule?
        - how long do you keep the previous versions of the plan?
        - "Before I press it: for how long will the earlier schedule be available?"
      facts:
        - what: the time history is kept
          value: t_timeline_history_days
          unit: days
          role: [history, version, earlier, previous, keep, kept, stay, available]
      example: We keep previous versions for {t_timeline_history_days} days, and you can open them from History.
