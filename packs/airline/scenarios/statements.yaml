# Short statements of about a dozen rows. The expert scenarios have the same ones at full length.
scenarios:
  missing-miles:
    about: A few weeks of flights, some of which were given too few miles.
    draw:
      include: statement
      statement_days: between(18, 28)
      miles_faults: [0, 25, 25]
    detail: {ask: member_number, value: customer.id}
    wordings:
      - {subject: Missing miles, text: "My miles for the last few weeks look low. Could you check [[account {customer.id}|my account]]?"}
      - {subject: miles seem off, text: "pretty sure i got shorted on miles lately[[, member no {customer.id}|]]. pls check and fix"}
    test_wordings:
      - {subject: Statement query, text: "I did my own sums on [[membership {customer.id}|my membership]] and get more miles than you show. Please put it right."}
    desk: {policy: missing-miles, record: customer, topic: the missing miles, group: statements}

  bag-bill:
    about: A few flights' bags, some of which were overcharged.
    draw:
      include: bag_history
      bag_days: between(16, 24)
      bag_faults: [0, 35, 35]
      bundle: {bought: "today - between(30, 60)", coupons: [1, 2]}
    detail: {ask: member_number, value: customer.id}
    wordings:
      - {subject: Bag fees, text: "I think I've been overcharged for bags this month[[ on account {customer.id}|]]. Can you go through them?"}
      - {voice: angry, subject: Daylight robbery, text: "Every desk charges me something different for my luggage. Check the lot[[ for {customer.id}|]] and give back what you owe."}
    test_wordings:
      - {subject: Luggage charges, text: "My card statement shows more for luggage than I expected. Would you review [[member {customer.id}|my]] bag charges?"}
    desk: {policy: bag-charges, record: customer, topic: the bag charges, group: statements}

  pass-bill:
    about: A new commuter pass with few credits, on which some trips were overcharged.
    draw:
      include: commute
      pass_months: 1
      pass_faults: [0, 20, 20]
      pass: {credits_a_month: "between(8, 11)", monthly_price: "euros(between(30, 42) * 10)", status: [active, active, active, ended]}
      commuted: {count: 12}
    detail: {ask: member_number, value: customer.id}
    wordings:
      - {subject: Commuter pass, text: "There are charges on my commuter pass[[ (member {customer.id})|]] that I don't understand. Please check them."}
      - {subject: pass extras, text: "why am i paying extra on my pass?? pls check the trips[[, {customer.id}|]] and refund whats wrong"}
    test_wordings:
      - {subject: Extra credits billed, text: "I doubt that I went as far over my pass's credits as you billed. Please review [[{customer.id}|my account]]."}
    desk: {policy: pass-charges, record: pass, topic: the pass charges, group: statements}

  past-delays:
    about: A few weeks of journeys, some of whose delays were paid too little.
    draw:
      include: delay_history
      delay_days: between(22, 32)
      delay_faults: [0, 30, 30]
    detail: {ask: member_number, value: customer.id}
    wordings:
      - {subject: Recent delays, text: "I've been late a lot this month and seen very little for it. Could you check what [[account {customer.id}|my account]] was paid for delays?"}
      - {voice: impatient, subject: Delay payments, text: "Check my recent journeys for unpaid delays and pay what's missing.[[ Member {customer.id}.|]]"}
    test_wordings:
      - {subject: Always late, text: "Has every delay on [[membership {customer.id}|my membership]] been paid for as it should? I suspect not."}
    desk: {policy: past-delays, record: customer, topic: the past delays, group: statements}

  expense-claim:
    about: One night's receipts after a cancelled flight, some of which were paid too little.
    draw:
      include: stranding
      nights: 1
      expense_faults: [0, 40, 40]
    detail: {ask: booking_reference, value: stranded.id}
    knows: {booking_reference: "It was {stranded.id}."}
    wordings:
      - {subject: Our expenses, text: "You cancelled our flight home[[ on {stranded.id}|]] and we spent the night in {city(stuck_in)}. The receipts weren't repaid in full. Please check them."}
      - {subject: receipts, text: "sent u all the receipts from being stuck in {city(stuck_in)}[[ ({stranded.id})|]] and the payout is short. pls look again"}
    test_wordings:
      - {subject: Reimbursement too low, text: "After the cancellation in {city(stuck_in)}[[, reservation {stranded.id},|]] we claimed our costs, and got back less than I worked out."}
    desk: {policy: expenses, record: stranded, topic: the receipts, group: statements}
