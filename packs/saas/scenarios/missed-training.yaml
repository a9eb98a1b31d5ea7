figures:
  t_training_rebook_days: between(2, 14)
  t_training_videos_days: between(20, 120)

scenarios:
  missed-training:
    category: general
    impact: fault
    tags: [how-to]
    draw:
      booking: code("TRN-", 5)
    detail: {ask: reference, value: booking}
    knows:
      reference: The booking reference is {booking}.
      date: The session should have been on {today - 1}.
      reason: We joined the call on time and the trainer never came.
    wordings:
      - subject: Trainer did not attend our session
        text: >-
          Nobody from your side joined our training session yesterday[[, booking {booking}|]]. The team is managing with
          the basics meanwhile. We'd like a new date.
      - subject: Stood up by your trainer
        voice: angry
        text: >-
          I got my whole team into a room for [[training session {booking}|your training session]] and we sat staring at
          "waiting for host". They've all gone back to their work, and I look ridiculous. Rebook it, with someone who
          owns a watch.
      - subject: trainer no show
        text: >-
          had training booked[[ ({booking})|]], no one turned up. were getting by but still want it. can we redo
      - subject: Rebook our training
        voice: impatient
        text: >-
          Your trainer missed [[session {booking}|our session]]. We can work without it, but I want it done before
          people pick up bad habits. How soon is the next slot?
      - subject: Our training didn't take place
        voice: polite
        text: >-
          I hope your trainer is all right, as she never joined [[our session, {booking},|our session]] yesterday. We're
          carrying on well enough, but were looking forward to it. Could we arrange another?
      - subject: The teacher did not come
        text: >-
          We had reserved a course of training[[ with number {booking}|]]. We connected at the correct hour but the
          teacher never arrived. We continue working like before, but we want to receive the course in other day.
      - subject: Were we in the right place?
        voice: confused
        text: >-
          We clicked the link for our Tallyloom lesson[[, booking {booking},|]] and waited ages, but no teacher came.
          I've checked, and the day and time were right. Everyone's back at their desks now. Do we get another go?
      - subject: All that was missing was the trainer
        text: >-
          It took weeks to find an hour when all our new starters were free. I booked the big room, I even bought
          pastries, and then your trainer didn't appear for [[session {booking}|the session]]. We ate the pastries and
          went back to work. They're coping, but I'd still like them taught properly, so can we try again?
    test_wordings:
      - subject: Training session not delivered
        text: >-
          [[Training booking {booking}|Our booked training]] was not delivered because the instructor was absent. Daily
          work is unaffected. Please reschedule.
      - subject: An hour of our lives
        voice: angry
        text: >-
          That's what we spent waiting for a trainer who never showed[[ for {booking}|]], with not so much as a message.
          We can do our jobs regardless, but you promised us training and I want it.
      - subject: nobody came to teach us
        text: >-
          onboarding class[[ {booking}|]] was yesterday, host never joined. not stuck or anything, just need a new slot
      - subject: New date for the formation
        voice: polite
        text: >-
          Unfortunately your trainer was absent of [[our class {booking}|our class]]. It does not stop our work, but the
          colleagues wish to learn. Is it possible to fix other date?
    article:
      title: When a trainer misses your session
      text: >-
        Open Academy, enter the booking reference and choose Rebook. A session that we missed goes to the front of the
        list and is held within {t_training_rebook_days} days. Rebooking also unlocks the video course for
        {t_training_videos_days} days.
    answer:
      facts:
        - what: the time until the new session
          value: t_training_rebook_days
          unit: days
          role: [session, held, hold, training, slot, take place, new]
      topics:
        - [rebook, re-book, reschedule, academy, book again]
      example: >-
        Please enter {booking} in Academy and choose Rebook. Your new session will take place within
        {t_training_rebook_days} days.
    follow_up:
      wordings:
        - Is there a video course they can use meanwhile, and for how long?
        - how long do we get the videos for
        - For how long does the video course stay unlocked?
      facts:
        - what: the time the video course is open
          value: t_training_videos_days
          unit: days
          role: [video, course, unlock, access, open, watch, available]
      example: The video course stays open to you for {t_training_videos_days} days.
