figures:
  t_bridge_licence_days: between(5, 30)
  t_renewal_quote_hours: between(3, 48)

scenarios:
  renewal-blocked:
    category: sales
    impact: blocked
    tags: [subscription, pricing]
    alarming: true
    draw:
      affected: near(many_people)
      quote: code("QTE-", 5)
    detail: {ask: reference, value: quote}
    knows:
      reference: The expired quote number is {quote}.
      seats: "{affected} people have no licence and can't work."
      date: Our old term ended on {today - 1}.
      reason: We can't buy the larger plan until sales sends a new quote. We owe nothing.
    wordings:
      - subject: Need a new quote to renew, team cut off
        text: >-
          We are renewing on a larger plan, but [[quote {quote}|your quote]] expired before it was signed and our old
          term has now ended. Nothing is owed. {affected} people can't work until sales sends a fresh quote.
      - subject: I am TRYING to buy from you
        voice: angry
        text: >-
          We want to renew AND upgrade, and your sales team let [[{quote}|the quote]] expire without sending another.
          Now the term's over and {affected} people can't work. Do you want our business or not? New quote. Today.
      - subject: upgrade quote expired, no licences
        text: >-
          was about to sign the renewal for the bigger plan but [[{quote}|the quote]] expired. old term ran out so
          {affected} of us cant work. need sales to requote
      - subject: Requote now
        voice: impatient
        text: >-
          Renewal with extra seats. [[Quote {quote}|Quote]] lapsed, term lapsed, {affected} people unable to work. My
          signatory is standing by. All I lack is a valid price from your sales desk.
      - subject: Our renewal has fallen through a gap
        voice: polite
        text: >-
          Our approval to renew on a bigger plan came just after [[quote {quote}|your quote]] ran out, and our licences
          ended last night. Sadly {affected} colleagues can't work as a result. Could sales please quote us again?
      - subject: Quotation is expired and we are stopped
        text: >-
          We want to renew and buy more licences, but [[the quotation {quote}|the quotation]] is not more valid for
          sign. The old period finished yesterday and {affected} persons cannot work. We have no debt. Please a new
          quotation, very urgent.
      - subject: It won't let me buy it
        voice: confused
        text: >-
          I was told to accept the quote for renewing with more seats, but [[{quote}|it]] has Expired stamped across it.
          And now our old licences have ended and {affected} people say they can't work. Do I need to ask a salesperson
          for another?
      - subject: Procurement took too long
        text: >-
          We agreed weeks ago to renew and enlarge our plan, and then the paperwork went on a grand tour of our head
          office. It came back approved this morning, by which time [[quote {quote}|the quote]] had expired and so had
          our term. So I have the budget, no valid quote to spend it on, and {affected} people who can't do any work.
    test_wordings:
      - subject: Expansion renewal stalled, licences lapsed
        text: >-
          Our renewal and seat increase cannot be ordered because [[quotation {quote}|the quotation]] has expired. The
          previous term has ended and {affected} staff are unable to work. A replacement quotation is required at once.
      - subject: Where is our sales rep?
        voice: angry
        text: >-
          Vanished, apparently, leaving us [[dead quote {quote}|a dead quote]] for the renewal and upgrade. Our term has
          run out and {affected} people can't lift a finger. Find someone who can send me a price.
      - subject: need fresh quote asap
        text: >-
          renewing w more seats, [[{quote}|the quote]] timed out before the boss signed. licences ended, {affected} ppl
          cant do anything
      - subject: Please renew the offer
        voice: polite
        text: >-
          With regret we signed too late [[the quote {quote}|your quote]] for the renewal with more users, and it is
          expired. Since today {affected} colleagues are without licence and cannot work. May your sales make a new one?
    article:
      title: When a term ends before its renewal is signed
      text: >-
        The owner can open Plans, enter the expired quote number and choose Start bridge licence. That restores every
        seat at once and lasts {t_bridge_licence_days} days. It also alerts our sales desk, which sends a fresh quote
        within {t_renewal_quote_hours} hours.
    answer:
      facts:
        - what: the length of the bridge licence
          value: t_bridge_licence_days
          unit: days
          role: [bridge, last, licence, license, cover, seats, access, run]
      topics:
        - [bridge licence, bridge license, bridge, temporary licence, temporary license]
      example: >-
        Please have the owner enter {quote} under Plans and start a bridge licence. It covers all your seats for
        {t_bridge_licence_days} days.
    follow_up:
      wordings:
        - And when do we get the new quote to sign?
        - ok and the actual quote, how long
        - My signatory travels soon. How quickly will sales send the replacement?
      facts:
        - what: the time until the fresh quote
          value: t_renewal_quote_hours
          unit: hours
          role: [quote, send, sales, receive, arrive, replacement]
      example: Sales will send the new quote within {t_renewal_quote_hours} hours.
