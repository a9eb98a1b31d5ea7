figures:
  t_quote_ready_days: between(2, 9)
  t_quote_valid_days: between(14, 90)

scenarios:
  volume-quote:
    category: sales
    impact: question
    tags: [pricing, subscription]
    draw:
      estimate: code("EST-", 5)
    detail: {ask: reference, value: estimate}
    knows:
      reference: The calculator saved it with the reference {estimate}.
      reason: We are growing and want a price in writing before we enlarge the plan.
      date: We would like to start next quarter.
    wordings:
      - subject: Quote for a larger plan
        text: >-
          We plan to extend our subscription to two more departments. I've saved an estimate in your price calculator[[,
          {estimate}|]]. Could you turn it into a formal quote?
      - subject: Give me a real price
        voice: angry
        text: >-
          I'm trying to spend MORE money with you and I hate haggling. We're doubling our seats. I've done your little
          calculator[[ ({estimate})|]], and now I want a proper written quote, without a sales pitch.
      - subject: quote pls
        text: >-
          growing the team, want way more seats on our plan. did the calculator thing[[, got {estimate}|]]. need it as
          an official quote
      - subject: Budget meeting, need a quote
        voice: impatient
        text: >-
          Expanding our plan to the whole company. [[Estimate {estimate} has|My saved estimate has]] the numbers. The
          board only looks at formal quotes. When can I have one?
      - subject: Pricing for our expansion
        voice: polite
        text: >-
          The team has got on so well with Tallyloom that we'd like to add seats for our other offices. Might we have a
          written quote based on [[estimate {estimate}|the estimate I saved]], with any volume price that applies?
      - subject: Offer for more licences
        text: >-
          Our company opens a new filial and we will need much more licences in our subscription. I made the simulation
          of price in your web[[, number {estimate}|]]. Please can you send official quotation for my director?
      - subject: Is an estimate the same as a quote?
        voice: confused
        text: >-
          I was asked to find out what a lot more seats on our plan would cost. Your website gave me [[something called
          {estimate}|an estimate]], but purchasing say they need a quote. I thought that was one. How do I get the other
          kind?
      - subject: We've bought a company
        text: >-
          It's been quite a year. We've just acquired a competitor, who run everything on spreadsheets, poor things, and
          we mean to bring them all on to our subscription. I had a play with your calculator and saved [[the result as
          {estimate}|the result]], but procurement won't stir without a quote on your letterhead. Can you arrange that?
    test_wordings:
      - subject: Request for quotation
        text: >-
          We intend to increase our seat count substantially. Please issue a formal quotation corresponding to
          [[estimate {estimate}|our saved estimate]], including volume pricing.
      - subject: I don't want a call, I want a number
        voice: angry
        text: >-
          Every vendor wants to "hop on a call". No. We're enlarging our plan, the seats are in [[{estimate}|the
          estimate I saved]], and I want the price in a written quote.
      - subject: price for scaling up
        text: >-
          hiring loads, gonna need a bigger plan. can u quote us properly off [[{estimate}|my calculator estimate]]
      - subject: Quotation for growing of our plan
        voice: polite
        text: >-
          We are content with the product and desire to amplify the subscription to all the factory. I have prepared
          [[the estimate {estimate}|one estimate]] in your page. Would you be so kind to make a formal quotation?
    article:
      title: Turning an estimate into a quote
      text: >-
        The price calculator saves each estimate under a reference. Open Plans, pick the estimate and choose Request
        formal quote. Our sales desk applies volume pricing and sends the quote within {t_quote_ready_days} days. Its
        prices are held for {t_quote_valid_days} days.
    answer:
      facts:
        - what: the time until the quote is sent
          value: t_quote_ready_days
          unit: days
          role: [send, quote, receive, ready, arrive, prepare]
      topics:
        - [request formal quote, request a formal quote, request a quote, request the quote, open plans, under plans]
      example: >-
        Please pick {estimate} under Plans and choose Request formal quote. You should receive the quote within
        {t_quote_ready_days} days.
    follow_up:
      wordings:
        - Our approvals are slow. How long will the price stand?
        - how long is the quote good for
        - Once we have it, for how long can we still accept it?
      facts:
        - what: the time that prices are held
          value: t_quote_valid_days
          unit: days
          role: [valid, hold, held, good, stand, expire, price, accept]
      example: The prices stay valid for {t_quote_valid_days} days.
