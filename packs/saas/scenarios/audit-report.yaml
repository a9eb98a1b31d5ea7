figures:
  t_audit_report_hours: between(3, 72)
  t_audit_access_days: between(7, 90)

scenarios:
  audit-report:
    category: legal
    impact: fault
    tags: [compliance]
    held_out: true
    draw:
      request: code("REQ-", 6)
    detail: {ask: reference, value: request}
    knows:
      reference: The request id is {request}.
      reason: We asked for the current SOC report and were sent an expired one.
      date: It came on {today - 3}. Our audit has no fixed date yet.
    wordings:
      - subject: Wrong SOC report sent
        text: >-
          We asked for your current SOC report[[ in request {request}|]] and received an expired one. There's no
          deadline and it isn't holding up our work, but our auditor needs the right one.
      - subject: You sent my auditor an EXPIRED report
        voice: angry
        text: >-
          I asked for this year's SOC report[[ under {request}|]], you sent one that's out of date, and I passed it on.
          Thanks for that. You're lucky there's no deadline on it. Send the right one.
      - subject: soc report is old
        text: >-
          the audit report u sent[[ for {request}|]] is the expired one, we asked for current. not urgent but pls resend
      - subject: Current audit report, second time of asking
        voice: impatient
        text: >-
          [[Request {request}|My request]] was for your latest SOC report. You sent last year's. Nothing is due yet, but
          I dislike asking twice. When do I get it?
      - subject: A mix-up with the compliance papers
        voice: polite
        text: >-
          Thank you for answering [[request {request}|our request]]. Unfortunately the SOC report attached covers an old
          audit period, not the current one we asked for. We have no date to meet, but could you send the right one?
      - subject: Report of audit is not the good one
        text: >-
          I demanded your actual report SOC[[ with the request {request}|]] for our auditors, but you have sent one
          already expired. We have no date limit and we work normally. Please send the valid document.
      - subject: The auditor says it's the wrong year
        voice: confused
        text: >-
          I asked you for the newest SOC report, as I was told to[[, and got the number {request}|]]. Our auditor says
          what came is an old one that has run out. They all look alike to me. She isn't in a hurry, but is there
          another?
      - subject: Read the whole thing before noticing
        text: >-
          I spent a long train journey reading the SOC report you sent[[ for {request}|]], making notes for our vendor
          audit, and only at the last page saw that it expired ages ago. I had definitely asked for the current one. The
          audit isn't even scheduled, so no panic, but I'd like the proper edition before my next train.
    test_wordings:
      - subject: Superseded assurance report supplied
        text: >-
          The SOC report supplied in response to [[request {request}|our request]] has been superseded and is not the
          one requested. No deadline applies. Please provide the current report for our audit file.
      - subject: Does anyone check attachments?
        voice: angry
        text: >-
          A compliance team that sends out its own expired audit report. Marvellous. [[Look at {request}|Look at my
          request]]: it says CURRENT. Nothing's due, but I expect the right paper.
      - subject: wrong pdf
        text: >-
          asked for ur latest soc audit[[ ({request})|]], got an outdated one. no deadline or anything, just need the
          new one
      - subject: Mistake in the audit document
        voice: polite
        text: >-
          I think there was a small error[[ with my request {request}|]]: I asked the SOC report of this year and it
          arrived the ancient one. It does not block us and there is no term. May I have the correct?
    article:
      title: Getting the current audit report
      text: >-
        If we sent an outdated report, open the Trust centre, enter your request id and choose Reissue. Our compliance
        team sends the current report within {t_audit_report_hours} hours. The download link can be shared with your
        auditor and works for {t_audit_access_days} days.
    answer:
      facts:
        - what: the time until the current report
          value: t_audit_report_hours
          unit: hours
          role: [send, report, receive, arrive, reissue, current]
      topics:
        - [reissue, re-issue, trust centre, trust center]
      example: >-
        Please enter {request} in the Trust centre and choose Reissue. You should receive the current report within
        {t_audit_report_hours} hours.
    follow_up:
      wordings:
        - Our auditor may not look for a while. How long does the link work?
        - when does the download expire
        - For how long can the auditor download it?
      facts:
        - what: the time the link works
          value: t_audit_access_days
          unit: days
          role: [link, work, download, valid, expire, available]
      example: The download link works for {t_audit_access_days} days.
