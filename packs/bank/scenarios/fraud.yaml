scenarios:
  lost-debit-card:
    about: A lost debit card was used before it was blocked.
    draw:
      lost_account: {from: accounts}
      lost_on: today - between(12, 40)
      lost_card: {from: debit_cards, account: lost_account, status: "'blocked'", status_since: "lost_on + between(1, 8)"}
      scale: [12, 60, 120, 300]
      misuse:
        from: transactions
        count: between(5, 8)
        let moved: -money(4, scale)
        account: lost_account
        line: n + 1
        date: "previous == nil ? lost_on - between(1, 3) : min(lost_card.status_since, previous.date + between(0, 2))"
        kind: "chance(80) ? 'card purchase' : 'bill payment'"
        party: "kind == 'bill payment' ? pick('Lakeshore Power', 'Signal Mobile') : merchant_of(pick('5411', '5542', '5651', '5732', '5814'))"
        detail: "kind == 'bill payment' ? '' : 'United States'"
        amount: moved
        balance: "(previous == nil ? money(2500, 4000) : previous.balance) + moved"
      lost_account.balance: last(misuse).balance
    detail: {ask: card_reference, value: lost_card.id}
    knows:
      card_reference: "It was {lost_card.id}."
    wordings:
      - {subject: "Lost card was used", text: "My debit card [[{lost_card.id} |]]went missing on {lost_on}. I've had it blocked, but somebody was spending on it from that day on. I'd like to claim that money back."}
      - {subject: "stolen wallet", text: "wallet got stolen on {lost_on} with my debit card[[ {lost_card.id}|]] in it. its blocked now but they used it. want to make a claim"}
      - {voice: angry, subject: "Somebody has been spending my money", text: "I lost [[debit card {lost_card.id}|my debit card]] on {lost_on} and nothing on it from then until the block was me. I expect to be paid back."}
    test_wordings:
      - {subject: "Claim for unauthorized card use", text: "[[Debit card {lost_card.id}|My debit card]] has been out of my hands since {lost_on}, and has since been blocked. Please treat this as my claim for what was spent on it."}
      - {subject: "card left in a taxi", text: "left my debit card[[ ({lost_card.id})|]] in a cab on {lost_on}, someone went shopping before i reported it lost. can i claim"}
    desk:
      policy: lost-cards
      record: lost_card
      topic: the lost card claim
      with: {reported: lost_card.status_since}
      alone: true

  unwanted-transfer:
    about: Money left an account by a transfer that was either stolen or sent in a scam.
    draw:
      transfer_account: {from: accounts}
      transfer:
        from: transactions
        account: transfer_account
        date: "today - (chance(35) ? near(transfer_days) : between(2, 30))"
        kind: transfer out
        party: person()
        amount: "-(chance(40) ? near(transfer_limit) : money(90, 800))"
      sent_it: chance(45)
    detail: {ask: transaction_reference, value: transfer.id}
    knows:
      transaction_reference: "The transfer is {transfer.id}."
      how_it_happened: "{sent_it ? 'I sent it myself, because a caller said that they were from the bank and my money was at risk.' : 'I never made it. Somebody got into my online banking and sent it.'}"
    wordings:
      - {subject: "Fraud on my account", text: "[[Transfer {transfer.id}|A transfer]] took money out of my account and it has gone to a crook. I want to claim it back."}
      - {subject: "money gone", text: "theres a transfer[[ {transfer.id}|]] on my account that went to a fraudster. can i get it back"}
      - {voice: confused, subject: "I think I have been robbed", text: "I'm not sure what the right word is, but [[the transfer {transfer.id}|a transfer]] went to somebody dishonest. Can the bank return it?"}
    test_wordings:
      - {subject: "Fraudulent transfer", text: "I have lost money to fraud through [[transfer {transfer.id}|a transfer from my checking account]], and wish to claim a refund."}
      - {subject: "help, fraud", text: "a criminal has my money from [[transfer {transfer.id}|a transfer]]. please refund it"}
    desk:
      policy: unknown-transfers
      record: transfer
      topic: the transfer
      clue: I don't see a reference. It was for {-transfer.amount}.
