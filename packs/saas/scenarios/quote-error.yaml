figures:
  t_quote_correction_hours: between(4, 60)
  t_quote_extension_days: between(5, 30)

scenarios:
  quote-error:
    category: sales
    impact: fault
    tags: [pricing]
    draw:
      quote: code("QTE-", 5)
    detail: {ask: reference, value: quote}
    knows:
      reference: The quote number is {quote}.
      date: It was sent to us on {today - 2}.
      reason: The discount that your sales rep agreed in writing is not on it.
    wordings:
      - subject: Discount missing from our quote
        text: >-
          [[Quote {quote}|The quote you sent]] shows list price, although your rep agreed a discount in writing. Nothing
          has been signed or charged, and work goes on as usual. Please correct it.
      - subject: Bait and switch
        voice: angry
        text: >-
          Your salesman promises one price and then [[quote {quote}|the quote]] turns up with a higher one. Did you
          think I wouldn't read it? I'm signing nothing until the discount he agreed is on there.
      - subject: quote is wrong
        text: >-
          [[{quote}|the quote]] doesnt have the discount we were promised. havent signed. can u fix it
      - subject: Corrected quote, please
        voice: impatient
        text: >-
          You left the agreed discount off [[{quote}|our quote]]. It isn't stopping anyone working, but I want it off my
          desk. When do I get the right one?
      - subject: A slip in the quotation, I think
        voice: polite
        text: >-
          Thank you for [[quotation {quote}|the quotation]]. I think a line has dropped out, as the discount your
          colleague confirmed by email doesn't appear. Could it be put right before we sign?
      - subject: The offer has not the agreed price
        text: >-
          We received [[the quotation {quote}|your quotation]] but there is a mistake. Your commercial has confirmed us
          a discount and in the document is the full price. We did not sign or pay still. Please send it corrected.
      - subject: Two different prices?
        voice: confused
        text: >-
          The nice man from sales wrote that we'd get a discount, but [[the quote, {quote},|the quote]] has the same
          price as your website. I've checked with a calculator and it has definitely been left off. We haven't bought
          anything yet. Who do I tell?
      - subject: So close to signing
        text: >-
          After three calls and a very long email thread we shook hands on a discount, and I told my director it was in
          the bag. Then [[{quote}|the quote]] arrived, I forwarded it without looking, and she pointed out that it's at
          full price. No harm done beyond my pride, and we're carrying on as normal, but it needs redoing.
    test_wordings:
      - subject: Discrepancy in quotation
        text: >-
          [[Quotation {quote}|Your quotation]] omits the negotiated discount. No order has been placed and current
          service is unaffected. Kindly issue a corrected version.
      - subject: Is your word worth anything?
        voice: angry
        text: >-
          I have the discount in black and white from your own rep, and [[{quote}|your quote]] pretends it never
          happened. Sloppy at best. Redo it if you want a signature.
      - subject: wheres our discount
        text: >-
          rep said wed get money off, [[quote {quote}|quote]] came thru at full whack. not signing that one lol
      - subject: Wrong price quoted
        voice: impatient
        text: >-
          [[{quote}|The quote]] is at list price. We agreed less. I've no wish to negotiate twice, so just tell me when
          the fixed one is coming.
    article:
      title: When a quote is wrong
      text: >-
        Do not sign a quote that differs from what was agreed. Open it by its quote number under Plans, choose Request
        correction and attach the message with the agreed price. A corrected quote is sent within
        {t_quote_correction_hours} hours. Its expiry date moves back by {t_quote_extension_days} days.
    answer:
      facts:
        - what: the time until the corrected quote
          value: t_quote_correction_hours
          unit: hours
          role: [correct, send, quote, receive, revised, new, arrive]
      topics:
        - [request correction, request a correction, attach]
      example: >-
        Please open {quote} under Plans, choose Request correction and attach the message about the discount. You should
        receive the corrected quote within {t_quote_correction_hours} hours.
    follow_up:
      wordings:
        - This has eaten into our time to sign. How much extra do we get?
        - does the expiry get pushed back, by how much
        - By how long is the corrected quote extended?
      facts:
        - what: the extra time to sign
          value: t_quote_extension_days
          unit: days
          role: [expiry, extend, extra, move, sign, more, additional]
      example: The expiry date is extended by {t_quote_extension_days} days.
