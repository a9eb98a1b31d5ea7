figures:
  t_repeat_ahead_days: between(3, 45)
  t_repeat_pause_months: between(2, 18)

scenarios:
  recurring-tasks:
    category: general
    impact: question
    tags: [how-to]
    draw:
      project: code("PRJ-", 5)
    detail: {ask: workspace, value: project}
    knows:
      workspace: The project id is {project}.
      reason: We type in the same tasks every week and would like them to appear by themselves.
    wordings:
      - subject: How do I make a task repeat?
        text: >-
          We have the same checklist every Monday[[ in project {project}|]]. How do I set a task to repeat, and how far
          ahead will the copies show?
      - subject: Sick of retyping the same task
        voice: angry
        text: >-
          Every single week I type the same tasks into [[{project}|our project]] like some sort of Victorian clerk. A
          colleague says they can repeat by themselves. Nobody showed ME. How?
      - subject: recurring tasks
        text: >-
          how do u make a task come back every month[[ in {project}|]]. i know it can, just dont know where
      - subject: Repeat a task, steps please
        voice: impatient
        text: >-
          I want a weekly repeating task[[ in {project}|]]. No video, no webinar. Just tell me what to click.
      - subject: A question about repeating tasks
        voice: polite
        text: >-
          I'm fairly new to Tallyloom and getting on well. Would you mind explaining how to have a task recur each
          quarter[[ in project {project}| in one of our projects]]?
      - subject: Task that repeats automatic
        text: >-
          [[In the project {project}|In our project]] we make the same control of machines every Friday. I have seen
          that exists a way for the task to create itself each week. Can you explain me how is done?
      - subject: Do I make a new one each time?
        voice: confused
        text: >-
          I've been making a fresh task every morning for opening the post[[, in the project called {project}|]]. My
          colleague's seem to turn up on their own. I don't like to ask her again. How does she do that?
      - subject: Remembering the fire alarm test
        text: >-
          Among my many glamorous duties is testing the fire alarm, which I remember mostly while on the bus home. I
          keep the office chores in [[project {project}|a project of their own]], and I gather a task can be told to
          come round again every week. I've had a poke about but I'm not sure where to start. Could you talk me through
          it?
    test_wordings:
      - subject: Configuring recurrence
        text: >-
          Please explain how to put a task[[ in project {project}|]] on a monthly schedule, so that it is created
          automatically.
      - subject: Just tell me where the repeat thing is
        voice: angry
        text: >-
          I've been handed this software with no instruction at all and I'm at the end of my tether. I need a task[[ in
          {project}|]] to repeat every fortnight. I know it's possible. What do I press?
      - subject: weekly task how
        text: >-
          want standup notes to pop up every week[[ in {project}|]] without me adding it. how
      - subject: To program a periodic task
        voice: polite
        text: >-
          I would like to learn how to make a task return every first day of month[[, in our project {project}|]]. Could
          you teach me the steps, please?
    article:
      title: Making a task repeat
      text: >-
        Repeats are set separately in each project. Open the task, click its due date, choose Repeat and pick a
        schedule. Each copy appears {t_repeat_ahead_days} days before it is due. A series can be paused for up to
        {t_repeat_pause_months} months.
    answer:
      facts:
        - what: how early each copy appears
          value: t_repeat_ahead_days
          unit: days
          role: [appear, before, ahead, copy, show, advance, create]
      topics:
        - [choose repeat, select repeat, click repeat, repeat option, due date, pick a schedule]
      example: >-
        Open the task in {project}, click the due date and choose Repeat. Each copy will show up {t_repeat_ahead_days}
        days ahead.
    follow_up:
      wordings:
        - We have a quiet season. How long can I pause it for?
        - can i pause it? whats the max
        - What is the longest that a series can stay on hold?
      facts:
        - what: the longest pause
          value: t_repeat_pause_months
          unit: months
          role: [pause, hold, suspend, series, stop]
      example: You can pause a series for up to {t_repeat_pause_months} months.
