figures:
  restore_free_days: [7, 10, 14]
  restore_gb_fee: cents(between(35, 95))
  restore_starter_days: [25, 30, 35]
  restore_keep_days: [50, 60, 75]
  restore_engineer_gb: [40, 50, 60]
  restore_tape_days: [10, 15, 20]
  restore_tape_fee: money(60, 140)
  restore_ready_minutes: [15, 25, 40, 50]
  restore_reindex_hours: [2, 3, 6, 12]

policy:
  restores:
    title: Restoring a deleted project
    let:
      last_day: 'project.status_since + (customer.plan == "starter" ? restore_starter_days : restore_keep_days)'
      beyond: max(0, today - project.status_since - restore_free_days)
      weeks: (beyond + 6 - (beyond + 6) % 7) / 7
      fee: restore_gb_fee * (project.size_gb * weeks)
      bulky: project.size_gb > restore_engineer_gb
    rules:
      restore-weekly-fee:
        says: >-
          A project was deleted on its status_since. Restoring it is free for {restore_free_days} days after that. Each
          further week or part of a week up to today costs {restore_gb_fee} for each GB of its size.
        then:
          grant:
            - restore_project: {project_id: project, fee: fee}
          tell:
            - {what: the fee for the restore, value: fee, role: [fee, charge, cost, price]}
      restore-purged:
        says: >-
          The last day to restore is {restore_starter_days} days after deletion on the starter plan, and
          {restore_keep_days} days after it on other plans. After that day the project is gone.
        when: today > last_day
        overrides: [restore-weekly-fee]
        then:
          decline: data_purged
          tell:
            - {what: the last day it could be restored, value: last_day, role: [until, last day, deadline, purged, kept, window, ended]}
      restore-bulky:
        says: A project that is not yet gone and is larger than {restore_engineer_gb} GB takes an engineer.
        when: today <= last_day and bulky
        overrides: [restore-weekly-fee]
        then:
          escalate: {queue: tech-l2, reason_code: needs_engineer}
      restore-tape:
        article: Restoring a project from cold storage
        says: >-
          Up to and including {restore_tape_days} days after the last day to restore, a project of {restore_engineer_gb} GB
          or less can still be restored from cold storage, for a flat {restore_tape_fee} in place of the weekly fee.
        when: not bulky and today - last_day <= restore_tape_days
        requires: [restore-purged]
        overrides: [restore-purged]
        then:
          grant:
            - restore_project: {project_id: project, fee: restore_tape_fee}
          tell:
            - {what: the fee for the restore, value: restore_tape_fee, role: [fee, charge, cost, price]}

scenarios:
  restore-project:
    category: technical
    impact: fault
    tags: [data]
    draw:
      kept: 'customer.plan == "starter" ? restore_starter_days : restore_keep_days'
      age: "chance(52) ? pick(restore_free_days + 1, restore_free_days + 7, restore_free_days + 8, kept, kept) : kept + pick(1, 1, restore_tape_days, restore_tape_days + 1, 40)"
      project:
        from: projects
        status: [deleted]
        status_since: today - age
        size_gb: restore_engineer_gb + pick(-between(2, 35), -between(2, 35), 0, 1, between(2, 30))
    detail: {ask: workspace, value: project.id}
    knows:
      workspace: The project's id is {project.id}.
      reason: One of us deleted it by mistake. We can still work, but we'd like it back.
    wordings:
      - {subject: "Deleted project", text: "One of us deleted [[project {project.id}|a project]] by mistake. We can carry on without it, but we'd like it back. Can you restore it?"}
      - {subject: "oops", text: "deleted the wrong project[[ ({project.id})|]]. not holding anyone up but can u undelete"}
      - {subject: "A spring clean that went too far", text: "I was feeling very virtuous, clearing out old projects with names like Test and Test 2, and it appears that in my enthusiasm I also threw out a real one[[, {project.id}|]]. Everyone is getting on with other things and being very nice about it, which is worse. Is there any way to bring it back?"}
      - {subject: "Project erased by error", text: "A colleague has eliminated [[the project {project.id}|one project]] without wanting. The other work continues normal. Is possible to recuperate it, and it has a cost?"}
      - {voice: angry, subject: "Who puts Delete next to Duplicate?", text: "Thanks to your menu design we've lost [[{project.id}|a whole project]]. We're managing from notes, no thanks to you. Put it back."}
      - {voice: polite, subject: "Could a project be recovered?", text: "I'm afraid we removed [[project {project.id}|a project]] that we ought to have kept. It isn't stopping our work, though we'd be very glad to have it restored."}
      - {voice: impatient, subject: "Restore project", text: "[[{project.id}|A project]] got deleted by accident. Team's working round it. Restore it and tell me if there's a charge."}
      - {voice: confused, subject: "I thought delete meant hide", text: "I only wanted [[{project.id}|one project]] off my own list and now nobody has it. The rest are all fine and we're still working. Is it somewhere? Can you fetch it back?"}
    test_wordings:
      - {subject: "Recovery of a project removed in error", text: "[[Project {project.id}|A project]] was inadvertently deleted by a member of staff. Operations are unaffected, but we need its history for reference. Please recover it."}
      - {subject: "cat on keyboard, honestly", text: "[[{project.id}|one of our projects]] is deleted and shouldnt be. we can live without it for now, any way to get it back"}
      - {voice: angry, subject: "One click and it's gone?", text: "A trainee managed to delete [[{project.id}|an entire project]] and your software just let it happen. We can work, but I want that project restored."}
      - {voice: confused, subject: "Is there a recycle bin?", text: "On my computer things go in a bin and you can take them out again. We deleted [[{project.id}|a project]] we didn't mean to. Nobody's stuck, but could you take it out of the bin?"}
    article:
      title: Getting a deleted project back
      text: >-
        Open Settings, Deleted projects and choose Restore. How long a project is kept depends on your plan, and a fee may
        apply. A restore takes up to {restore_ready_minutes} minutes. Its tasks show in search again within
        {restore_reindex_hours} hours.
    answer:
      facts: [{what: the time a restore takes, value: restore_ready_minutes, unit: minutes, role: [restore, take, back, ready, complete]}]
      topics: [[deleted projects, settings]]
      example: Look for {project.id} under Deleted projects in Settings and choose Restore. If it is still kept, that takes up to {restore_ready_minutes} minutes.
    follow_up:
      wordings:
        - Will its tasks turn up in search straight away?
        - how long til search finds it again
        - We find everything by searching. When will that work for the restored project?
      facts: [{what: the time to show in search, value: restore_reindex_hours, unit: hours, role: [search, show, appear, index, find]}]
      example: Its tasks will appear in search within {restore_reindex_hours} hours.
    desk:
      policy: restores
      record: project
      topic: restoring the project
      clue: I can't see its id now that it's deleted. It was called {project.title}.
