figures:
  t_counsel_reply_hours: between(2, 36)
  t_certified_export_days: between(2, 8)

scenarios:
  legal-notice:
    category: legal
    impact: blocked
    tags: [compliance, data]
    alarming: true
    draw:
      order: code("CV-", 6)
    detail: {ask: reference, value: order}
    knows:
      reference: The case number on the order is {order}.
      date: We were served on {today - 1} and must comply by {today + 12}.
      reason: A court has ordered us to hand over a certified export of our project records.
    wordings:
      - subject: Court order with a deadline
        text: >-
          We have been served with a court order[[ in case {order}|]] to produce a certified export of our project
          records. The time to comply is already running. How do we get this to your legal team?
      - subject: COURT ORDER. Read this.
        voice: angry
        text: >-
          A judge has ordered us to hand over a certified export of our records[[, case {order}|]], and the deadline is
          ticking as I type. If we end up in contempt because you dawdled, our lawyers will be in touch. Get me your
          counsel.
      - subject: subpoena
        text: >-
          we got subpoenaed[[, case {order}|]]. need a certified export of our data from u and the court deadline is
          coming up fast. who handles that
      - subject: Legal deadline running
        voice: impatient
        text: >-
          Disclosure order[[ {order}|]] requires a certified export of our workspace. The court's clock started
          yesterday. I need to know when your lawyers will respond.
      - subject: Notice of an order for disclosure
        voice: polite
        text: >-
          I'm writing on our solicitor's advice. The court has ordered us[[, in case {order},|]] to provide a certified
          export of our records held with you, by a date that is now quite close. I'd be most grateful to know how to
          serve the order on you.
      - subject: Order of the tribunal
        text: >-
          We received order of the tribunal[[ with number {order}|]] to deliver an export certified of all our data in
          Tallyloom. The legal term is already counting and is short. Please, your department legal must attend this.
      - subject: A man delivered some court papers
        voice: confused
        text: >-
          I signed for an envelope and it turns out to be a court order[[, with {order} at the top|]]. It says we must
          produce a certified export of our Tallyloom records, and our lawyer says the days are already being counted.
          Do I send it on to you? I've never had one of these.
      - subject: Old dispute has reached court
        text: >-
          A quarrel with a former contractor, which we all thought had blown over, has ended up before a judge[[ as case
          {order}|]]. We're now under an order to disclose the project history, and our own download won't do: it has to
          be an export certified by you. The court has set a deadline and it's getting nearer than I like.
    test_wordings:
      - subject: Notice of production order
        text: >-
          Take notice that we are subject to a production order[[ in matter {order}|]] requiring a certified export of
          records that you host for us. The period for compliance has begun. Please refer this to counsel.
      - subject: I will not be fined because of you
        voice: angry
        text: >-
          We are under a court order[[ ({order})|]] with a hard deadline, and only you can certify the export of our
          data that it demands. Every day you sit on this is a day off my clock.
      - subject: court wants our records
        text: >-
          judge ordered a certified data export[[, case no {order}|]]. legal deadline already running. help
      - subject: Judicial requirement with a term
        voice: polite
        text: >-
          Excuse the urgency. A judge requires us[[ in the procedure {order}|]] a certified export of our registers in
          your system, and the legal period runs since yesterday. To who must I send the order?
    article:
      title: Court orders and other legal notices
      text: >-
        Support staff cannot act on a court order. Upload it in the Trust centre under Legal requests, with its case
        number and deadline. Our counsel responds within {t_counsel_reply_hours} hours. Once the order is accepted, a
        certified export takes {t_certified_export_days} days.
    answer:
      facts:
        - what: the time until counsel responds
          value: t_counsel_reply_hours
          unit: hours
          role: [counsel, respond, reply, lawyer, legal, hear, answer, contact]
      topics:
        - [upload, legal requests, trust centre, trust center]
      example: >-
        Please upload the order for {order} under Legal requests in the Trust centre. Our counsel will respond within
        {t_counsel_reply_hours} hours.
    follow_up:
      wordings:
        - I have to tell the court something. How long does the export itself take?
        - and the certified export, how long after that
        - Once your counsel accepts the order, when do we get the records?
      facts:
        - what: the time the certified export takes
          value: t_certified_export_days
          unit: days
          role: [export, take, certified, records, ready, prepare]
      example: The certified export takes {t_certified_export_days} days once the order is accepted.
