figures:
  t_photo_limit_mb: between(6, 48)
  t_draft_keep_days: between(3, 45)

scenarios:
  app-crash:
    category: technical
    impact: fault
    tags: [bug]
    draw:
      crash_code: code("CRX-", 4)
    detail: {ask: error_code, value: crash_code}
    knows:
      error_code: The crash screen says {crash_code}.
      device: It's the Android app, on a work phone that is about two years old.
      date: The first crash was on {today - 3}.
      reason: I open a task, tap the paperclip, choose a photo, and the app closes.
    wordings:
      - subject: Mobile app closes when I attach a photo
        text: >-
          Each time I add a photo to a task, the phone app shuts itself down and shows [[{crash_code}|an error code]]
          when I reopen it. Attaching from my laptop works, so I'm doing that for now.
      - subject: app crash
        text: >-
          app dies when i attach pics. [[says {crash_code}|some error flashes up]]. website is fine so not the end of
          the world
      - subject: Your app has crashed AGAIN
        voice: angry
        text: >-
          Fourth time today. I pick a site photo, the app falls over, and all I get is [[{crash_code}|a useless code]].
          I can email the pictures to myself and upload them at my desk like it's the nineties, but I am paying you so
          that I don't have to.
      - subject: Small problem with photos on the phone
        voice: polite
        text: >-
          I hope you can help with a nuisance. The mobile app quits whenever I attach a picture from my camera roll[[,
          leaving the message {crash_code}|, leaving a short error message]]. Everything else in it works nicely and I'm
          getting by with the browser.
      - subject: Did I press something wrong?
        voice: confused
        text: >-
          I tapped the little paperclip and chose a picture of the whiteboard, and the whole app just vanished off my
          phone. When it came back there was a box with [[{crash_code}|some letters and numbers]] in it. It does it
          every time. The same picture went in fine on the computer, so I can carry on, but is it me?
      - subject: Application stops with picture
        text: >-
          When I put a foto in the task, the application of the telephone is closing alone. After it writes [[the error
          {crash_code}|one error]]. With computer I can work normally. How to repair this?
      - subject: Crash on photo upload, need a fix
        voice: impatient
        text: >-
          Phone app, attach photo, crash. [[Code {crash_code}.|There's a code each time.]] Already rebooted, so skip
          that step. I'm using desktop meanwhile. What's the fix?
      - subject: Crashes during site visits
        text: >-
          I do a lot of walk-rounds and like to add pictures to the snag list as I go. Since I got a phone with a better
          camera, the app crashes about a second after I choose one[[ (it reports {crash_code})| and reports an error]].
          Notes and tick boxes still save, and I add the pictures back at the office, so the work gets done, only less
          handily.
    test_wordings:
      - subject: "Bug report: image attachments on mobile"
        text: >-
          Steps: open any task in the mobile app and attach a camera image. Expected: it uploads. Actual: the app
          exits[[ with {crash_code}| with an error]]. Workaround: the web version, which is unaffected.
      - subject: Does anyone test this thing?
        voice: angry
        text: >-
          One photo. That is all it takes to kill your phone app. [[{crash_code}, it says|It throws up an error]], as
          though that helps. Yes, the website still works, and no, that is not an excuse.
      - subject: receipt pics kill the app
        text: >-
          trying to stick a pic of a receipt on a task and the app just quits on me lol. [[got {crash_code} twice|got
          the same error twice]]. did it on my laptop in the end but would be good if it worked
      - subject: App quitting unexpectedly
        voice: polite
        text: >-
          Would you mind looking at a crash for me? It only happens when I add a photograph on my mobile, and afterwards
          I see [[error {crash_code}|an error notice]]. It isn't holding up my work, as the desktop site takes them
          happily.
    article:
      title: The mobile app crashes on a photo
      text: >-
        The app runs out of memory on very large images and closes with a CRX error code. Resize the photo to
        {t_photo_limit_mb} MB or less, then attach it again. A comment that you were typing is not lost: it stays under
        Drafts for {t_draft_keep_days} days.
    answer:
      facts:
        - what: the photo size limit
          value: t_photo_limit_mb
          unit: MB
          role: [photo, image, picture, size, resize, limit, smaller, under]
      topics:
        - [resize, shrink, compress, reduce, smaller, scale down, downsize, lower resolution]
      example: >-
        Error {crash_code} appears when an image is too big for the app. Please shrink the photo to {t_photo_limit_mb}
        MB at most and it should attach normally.
    follow_up:
      wordings:
        - I was halfway through a comment when it crashed. How long will that be kept?
        - ok and the text i was typing, how long do i have to get it back
        - Are unsent comments saved somewhere, and for how long?
      facts:
        - what: the time drafts are kept
          value: t_draft_keep_days
          unit: days
          role: [draft, comment, keep, kept, stay, saved, available]
      example: You will find the unsent comment in Drafts, where we keep it for {t_draft_keep_days} days.
