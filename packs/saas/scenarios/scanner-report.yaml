figures:
  t_finding_review_days: between(3, 25)
  t_finding_upload_mb: between(30, 250)

scenarios:
  scanner-report:
    category: security
    impact: question
    tags: [threat]
    alarming: true
    held_out: true
    draw:
      finding: code("VLN-", 5)
    detail: {ask: reference, value: finding}
    knows:
      reference: The finding's reference is {finding}.
      date: The scan ran on {today - 2}.
      reason: The scanner says a header is missing on your public site. Nothing was accessed.
    wordings:
      - subject: CRITICAL vulnerability flagged by our scanner
        text: >-
          Our automated scanner lists a possible weakness on your public site[[, finding {finding}|]]. It's theoretical:
          nothing was accessed, no data is exposed and everything works. How do we submit it for your assessment?
      - subject: Your site lit up our scanner in RED
        voice: angry
        text: >-
          I pay for a secure product and my scanner hands me [[finding {finding}|a finding]] about a possible weakness
          in your headers. No, nobody's broken in, nothing has leaked and nothing is broken. I still demand to know who
          reviews this and how quickly.
      - subject: vuln found!! urgent
        text: >-
          ran a security scan and it flagged a maybe-vulnerability on ur site[[, ref {finding}|]]. no hack or leak or
          anything, all working. where do i send the report
      - subject: A report says you are vulnerable
        voice: confused
        text: >-
          Our insurance people's robot checked our suppliers and yours has a skull next to it[[ and {finding}| and a
          reference]]. They say nobody has got in and nothing is exposed or wrong with our account, it's only a
          potential weakness. It sounds dreadful though. Who should I give it to?
      - subject: Potentially serious scanner finding
        voice: polite
        text: >-
          I don't wish to cause a panic, but a routine scan has flagged a possible vulnerability in your site[[ under
          reference {finding}|]]. There's been no incident and we have no trouble using the product. How may I get it in
          front of your security people?
      - subject: "Danger: scanner found vulnerability"
        text: >-
          Our tool of scan says possible weakness in your web[[, reference {finding}|]], with colour red! Nobody has
          entered and no data is outside, all functions well. How I can send to you the report for verify?
      - subject: Need a ruling on this finding today
        voice: impatient
        text: >-
          Scanner flagged a potential vulnerability in your TLS settings[[: {finding}|]]. Not exploited, nothing
          exposed, no effect on us. My boss is calling it an emergency. Where does it go and when do I hear back?
      - subject: Alarm bells after our quarterly scan
        text: >-
          We've got a new security tool that scans everything we use and produces a terrifying document. Most of it is
          about our own printers, but one item is a possible weakness on your side[[, number {finding}|]], and it's
          printed in capitals so now everyone's in a flap. Nothing has actually happened and no data is showing
          anywhere. What's your process for these?
    test_wordings:
      - subject: High-severity scan result, immediate attention
        text: >-
          An unverified automated finding[[ ({finding})|]] suggests a hardening weakness on your marketing domain. There
          is no compromise, exposure or service impact. Please confirm how to file it for review.
      - subject: Explain this security finding
        voice: angry
        text: >-
          A scanner says you may have a vulnerability[[, see {finding}|]], and I'm appalled that I'm the one telling
          you. Nothing's been breached and it all runs fine, but I expect to be told where to file this at once.
      - subject: scary scan result
        text: >-
          free website checker says tallyloom might be vulnerable to something[[, code {finding}|]]. nothing happened to
          us, nothing leaked. is there someone who looks at these? kinda urgent
      - subject: Where to send an alarming scan report?
        voice: polite
        text: >-
          Our scanner has raised a possible weakness in your service[[, its reference being {finding},|]] and colleagues
          are rather alarmed. No one has had access to anything and we're working normally. Would you tell me how to
          submit it?
    article:
      title: Sending us a scanner's findings
      text: >-
        Automated scanners often flag things that cannot be exploited, so a person checks each finding. Upload the
        report through the disclosure form on our Trust page, with the finding's reference. A security engineer sends an
        assessment within {t_finding_review_days} days. The form takes files of up to {t_finding_upload_mb} MB.
    answer:
      facts:
        - what: the time until the assessment
          value: t_finding_review_days
          unit: days
          role: [assessment, assess, review, engineer, hear, reply, answer, within]
      topics:
        - [disclosure form, form, trust page, upload, submit]
      example: >-
        Please submit finding {finding} through the disclosure form, which is on the Trust page. You will have an
        engineer's assessment within {t_finding_review_days} days.
    follow_up:
      wordings:
        - The report is a huge PDF. How big a file can I upload?
        - is there a size limit on that form
        - What is the largest attachment that you accept?
      facts:
        - what: the file size limit
          value: t_finding_upload_mb
          unit: MB
          role: [file, size, upload, limit, form, attachment, accept]
      example: The form accepts a file as large as {t_finding_upload_mb} MB.
