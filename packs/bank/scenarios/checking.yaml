scenarios:
  overdraft-courtesy:
    about: A customer asks to be let off an overdraft fee that was rightly charged.
    draw:
      customer.service_member: chance(30)
      overdrawn_account: {from: accounts, balance: "money(40, 600)"}
      overdrawn:
        from: transactions
        account: overdrawn_account
        date: today - max(2, near(courtesy_days) - between(0, 12))
        kind: bill payment
        party: [Lakeshore Power, Homestead Insurance, Signal Mobile]
        amount: -money(300, 520)
        fee: overdraft_fee(overdrawn_account.product, date)
        balance: -money(265, 295) - fee
      earlier: {from: courtesies, count: "between(0, 2)"}
    require:
      - "not (state_on(overdrawn.date) == storm_state and within(overdrawn.date, storm_from, storm_until))"
    detail: {ask: transaction_reference, value: overdrawn.id}
    knows:
      transaction_reference: "It's {overdrawn.id}."
    wordings:
      - {subject: "Overdraft fee", text: "A bill went out a day before my pay came in and I got an overdraft fee on [[{overdrawn.id}|it]]. I know the fee is by the book, but could you refund it as a courtesy?"}
      - {subject: "can you let me off this fee", text: "my own fault, went overdrawn[[ on {overdrawn.id}|]]. any chance of getting the overdraft fee back as a one off"}
      - {voice: angry, subject: "Years with you and you charge me for this", text: "I slip below zero once[[, on {overdrawn.id},|]] and you pounce. Yes, it's in the terms. Refund the overdraft fee as a courtesy anyway."}
    test_wordings:
      - {subject: "A request for goodwill", text: "I misjudged my balance, and [[the payment {overdrawn.id}|a payment]] overdrew the account. I don't dispute the overdraft fee, but would be grateful for a courtesy refund."}
      - {subject: "overdrawn, oops", text: "forgot about an autopay and went into the red[[ ({overdrawn.id})|]]. fair enough, but would you waive the overdraft fee this time?"}
    desk:
      policy: overdraft-courtesy
      record: overdrawn
      topic: the overdraft fee
      clue: I don't have the reference. The payment was for {-overdrawn.amount}.
      group: courtesy

  replace-debit-card:
    about: A damaged debit card has to be replaced, perhaps in a hurry.
    draw:
      card_account: {from: accounts}
      debit: {from: debit_cards, account: card_account, replacements_this_year: "between(0, 3)"}
      needed_by: today + between(5, 15)
    detail: {ask: card_reference, value: debit.id}
    knows:
      card_reference: "The app calls it {debit.id}."
    wordings:
      - {subject: "Cracked debit card", text: "My debit card [[{debit.id} |]]has cracked across the chip. Please send a replacement. I need to have it by {needed_by}."}
      - {subject: "new card pls", text: "dog chewed my debit card[[ {debit.id}|]]. need a replacement in my hands by {needed_by}"}
      - {voice: impatient, subject: "Card will not read", text: "No machine will read [[debit card {debit.id}|my debit card]] any more. I leave on a trip, so the replacement has to be here by {needed_by} at the latest."}
    test_wordings:
      - {subject: "Replacement debit card", text: "[[Debit card {debit.id}|My debit card]] went through the washer and the dryer. Could a replacement reach me no later than {needed_by}?"}
      - {subject: "bent card", text: "sat on my debit card[[ ({debit.id})|]] and it snapped. replacement needed, {needed_by} is my deadline"}
    desk:
      policy: card-replacement
      record: debit
      topic: the replacement card
      clue: I can't read the reference. It's the card for account {card_account.id}.

  stop-check:
    about: A customer wants a check stopped before it is paid.
    draw:
      check_account: {from: accounts}
      written_check: {from: checks, account: check_account, written: "today - max(2, near(stop_free_days))"}
    detail: {ask: transaction_reference, value: written_check.id}
    knows:
      transaction_reference: "The check is {written_check.id}."
    wordings:
      - {subject: "Stop a check", text: "Please put a stop payment on [[check {written_check.id}|a check that I wrote]]. The people I sent it to say that it never came."}
      - {subject: "stop payment", text: "wrote [[{written_check.id}|a check]] for a job that got cancelled. can you stop it"}
      - {voice: confused, subject: "Can a check be taken back?", text: "I mailed [[check {written_check.id}|a check]] to what turns out to be an old address. Is stopping it something that you can do? Please do, if so."}
    test_wordings:
      - {subject: "Check gone astray", text: "I'd like payment stopped on [[{written_check.id}|one of my checks]], as I have since paid the same bill online."}
      - {subject: "dont pay this check", text: "need a stop on [[check {written_check.id}|a check]], i made it out for the wrong job"}
    desk:
      policy: stop-payment
      record: written_check
      topic: stopping the check
      clue: I don't have the number. It was to {written_check.payee}, for {written_check.amount}.

  raise-atm-limit:
    about: A customer wants to take out more cash in a day.
    draw:
      checking: {from: accounts, opened: "today - (chance(50) ? max(5, near(atm_limit_wait)) : between(200, 900))"}
      wanted_limit: dollars(100 * between(8, 20))
    detail: {ask: account_number, value: checking.id}
    knows:
      account_number: "The account is {checking.id}."
    wordings:
      - {subject: "Higher ATM limit", text: "Please raise the daily ATM limit on [[account {checking.id}|my checking account]] to {wanted_limit}, or as near to that as you can."}
      - {subject: "cash limit too low", text: "buying a used bike for cash. can the atm limit on [[{checking.id}|my checking]] go up to {wanted_limit}? whatever's closest if not"}
      - {voice: angry, subject: "It is my money", text: "Your ATM cut me off again. Put the daily limit on [[{checking.id}|my account]] up to {wanted_limit}, or as high as it goes."}
    test_wordings:
      - {subject: "Daily cash withdrawals", text: "My builder takes only cash, so I'd like the ATM limit for [[{checking.id}|my checking account]] set at {wanted_limit} a day, or the most allowed."}
      - {subject: "atm limit", text: "want {wanted_limit} a day from the atm on [[{checking.id}|checking]], or the max if thats too much"}
    desk:
      policy: atm-limit
      record: checking
      topic: the ATM limit
      clue: I don't know the number. It's the one that I opened on {checking.opened}.

  check-hold:
    about: A customer asks when a deposited check can be spent.
    draw:
      deposit_account: {from: accounts, opened: "today - (chance(50) ? max(8, near(new_account_days)) : between(200, 900))"}
      deposited: {from: transactions, account: deposit_account, date: "today - between(0, 1)", kind: deposit, detail: "'check'", amount: "money(1200, 5200)", balance: "amount + money(50, 900)"}
      deposit_account.balance: deposited.balance
    detail: {ask: transaction_reference, value: deposited.id}
    knows:
      transaction_reference: "The deposit is {deposited.id}."
    wordings:
      - {subject: "When does my check clear?", text: "I deposited a check[[, {deposited.id},|]] and it shows as on hold. When will the money be available?"}
      - {subject: "check on hold", text: "how long is the hold on [[deposit {deposited.id}|the check i deposited]]? need to know when i can spend it"}
      - {voice: impatient, subject: "Rent is due", text: "There's a hold on [[my check deposit {deposited.id}|my check deposit]]. Just tell me what is available when."}
    test_wordings:
      - {subject: "Availability of a deposit", text: "Could you tell me on which day the funds from [[the check deposited as {deposited.id}|the check that I deposited]] are released from hold?"}
      - {subject: "pending check", text: "put a check in[[ ({deposited.id})|]] and cant use it yet. when is it available"}
    desk:
      policy: check-holds
      record: deposited
      topic: the hold on the check
      clue: I can't find a reference. The check was for {deposited.amount}.

  send-wire:
    about: A customer wants a wire sent to a saved payee.
    draw:
      paying: {from: accounts, balance: "money(5000, 19000)"}
      payee: {from: payees, added: "today - (chance(25) ? between(0, 9) : between(20, 600))"}
      wire_sum: dollars(50 * between(30, 240))
    detail: {ask: account_number, value: paying.id}
    knows:
      account_number: "Take it from {paying.id}."
    wordings:
      - {subject: "Wire transfer", text: "Please wire {wire_sum} to my saved payee {payee.name} from [[account {paying.id}|my checking account]]."}
      - {subject: "send a wire", text: "need {wire_sum} wired to {payee.name} today, from [[{paying.id}|checking]]. theyre in my payees"}
      - {voice: polite, subject: "A wire, if you would", text: "I owe {payee.name}, who is among my saved payees, {wire_sum}. Would you kindly send it by wire from [[{paying.id}|my checking account]]?"}
    test_wordings:
      - {subject: "Outgoing wire", text: "Kindly arrange a wire of {wire_sum} out of [[{paying.id}|my checking account]] in favor of {payee.name}, whose details you hold."}
      - {subject: "wire wont go thru in the app", text: "can you do it for me, {wire_sum} to {payee.name} by wire, [[account {paying.id}|my checking]]"}
    desk:
      policy: wires
      record: paying
      topic: the wire
      alone: true

  close-checking:
    about: A customer closes a checking account, perhaps soon after opening it.
    draw:
      checking: {from: accounts, opened: "today - between(60, 260)", balance: "chance(22) ? -money(10, 160) : money(80, 2400)"}
    detail: {ask: account_number, value: checking.id}
    knows:
      account_number: "It's {checking.id}."
    wordings:
      - {subject: "Closing my account", text: "I'm moving my banking to my partner's credit union. Please close [[checking account {checking.id}|my checking account]] and send me what's in it."}
      - {subject: "close account", text: "dont use [[{checking.id}|my checking account]] any more, please close it"}
      - {voice: angry, subject: "I have had enough", text: "Close [[checking account {checking.id}|my checking account]]. No, I don't want to hear about other products."}
    test_wordings:
      - {subject: "Account closure", text: "I no longer need [[{checking.id}|the checking account]], and would like it closed and the balance paid out."}
      - {subject: "shutting this one down", text: "got too many accounts. close [[{checking.id}|my checking]] for me?"}
    desk:
      policy: account-closure
      record: checking
      topic: closing the account
      clue: I haven't got the number. It's the one opened on {checking.opened}.
