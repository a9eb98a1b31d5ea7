figures:
  t_idea_review_days: between(5, 45)
  t_idea_open_months: between(3, 24)

scenarios:
  feature-request:
    category: general
    impact: question
    tags: [feedback]
    draw:
      idea: code("IDEA-", 4)
    detail: {ask: reference, value: idea}
    knows:
      reference: The reference on my draft is {idea}.
      reason: It would be nice to snooze a task so that it hides until a chosen day.
    wordings:
      - subject: "Suggestion: snooze a task"
        text: >-
          It would be useful to snooze a task so it hides until a chosen day. I've saved a draft on your ideas board[[
          as {idea}|]], and I'd like your product team to consider it.
      - subject: STILL no snooze button
        voice: angry
        text: >-
          Every to-do app on earth lets you snooze a task and yours doesn't. Yes, it all works as designed. The design
          is what annoys me. I've drafted it on your ideas board[[, {idea}|]], and I want someone who matters to read
          it.
      - subject: idea
        text: >-
          snooze for tasks would be sick. wrote a draft on the ideas board[[, {idea}|]]. hope u build it
      - subject: Feature request, want a yes or no
        voice: impatient
        text: >-
          Add task snoozing. It's written up in [[draft {idea}|a draft]] on the ideas board. Nothing's broken, I just
          want to know when I'd hear a decision.
      - subject: A small wish from a happy team
        voice: polite
        text: >-
          We enjoy Tallyloom very much. If I could wish for one thing, it would be a way to snooze tasks until they
          matter. I've jotted it down as [[draft {idea}|a draft]] on the ideas board, in case your designers are
          interested.
      - subject: Proposal of new function
        text: >-
          The program functions well, but I have a proposal: a button for put a task to sleep until other day. I wrote
          it in the board of ideas[[, is the draft {idea}|, is still a draft]]. I think many clients will like.
      - subject: Is this where suggestions go?
        voice: confused
        text: >-
          I'm not sure I'm in the right place, as nothing is wrong. I only thought tasks might have a snooze button,
          like an alarm clock. I typed it on the ideas page and it said [[draft {idea} saved|draft saved]]. Will anybody
          see it?
      - subject: A thought I had while walking the dog
        text: >-
          My list is full of things that I can't touch until spring, and they sit there looking at me. It struck me that
          if you let us snooze them, the list would show only what matters today. I got rather carried away and wrote a
          whole page on your ideas board[[, saved as draft {idea}|, saved as a draft]]. I'd love to know what your team
          makes of it.
    test_wordings:
      - subject: Enhancement proposal
        text: >-
          We propose an option to defer a task from view until a set date. Details are in [[draft {idea}|our draft]] on
          the ideas board. Please put it forward for consideration.
      - subject: New icons, but no snooze
        voice: angry
        text: >-
          You found time to redraw all the icons, yet I can't snooze a task. In my opinion your priorities are upside
          down. My suggestion is sitting in [[draft {idea}|a draft]] on the ideas board, for all the good it'll do.
      - subject: pls add snooze
        text: >-
          would love to hide tasks til later. its in my ideas board drafts[[, {idea}|]]. thats it, love the app
      - subject: One idea for improve
        voice: polite
        text: >-
          If you permit a suggestion, it would be beautiful to postpone tasks so they disappear for a time. I have
          described it in [[the draft {idea}|a draft]] of your ideas board.
    article:
      title: Suggesting a feature
      text: >-
        A draft on the ideas board is seen only by you. Open it by its reference and choose Publish. Our product team
        reviews each published idea within {t_idea_review_days} days, though it cannot promise to build it. The idea
        stays open for votes for {t_idea_open_months} months.
    answer:
      facts:
        - what: the time until the review
          value: t_idea_review_days
          unit: days
          role: [review, product team, read, consider, look, hear, respond]
      topics:
        - [publish, submit the draft, submit your draft, post it]
      example: >-
        Please open {idea} on the ideas board and choose Publish. Our product team will review it within
        {t_idea_review_days} days.
    follow_up:
      wordings:
        - I'll get my colleagues to vote. How long do they have?
        - how long can ppl vote on it
        - For how long does an idea stay open for votes?
      facts:
        - what: the time that voting is open
          value: t_idea_open_months
          unit: months
          role: [vote, voting, open, stay]
      example: Voting stays open for {t_idea_open_months} months.
