scenarios:
  late-fee:
    about: A cardholder asks for a late fee to be waived.
    draw:
      late_card: {from: cards, late_payments_this_year: 1}
      late: {from: late_fees, card: late_card, paid: "due + max(1, min(18, near(late_grace_days)))", amount: "late_fee(late_card.product, due)"}
      earlier: {from: courtesies, count: "between(0, 2)"}
    detail: {ask: transaction_reference, value: late.id}
    knows:
      transaction_reference: "The fee is {late.id}."
    wordings:
      - {subject: "Late fee on my credit card", text: "I paid my credit card late and was charged [[late fee {late.id}|a late fee]]. Could you waive it?"}
      - {subject: "late fee", text: "missed the due date on my card, paid now. can you take off the late fee[[ {late.id}|]]"}
      - {voice: angry, subject: "A late fee, after all these years", text: "One late payment and you hit me with [[{late.id}|a fee]]. Waive the late fee."}
    test_wordings:
      - {subject: "Waiver of a late payment fee", text: "I was in the hospital when my card payment fell due. Would you consider waiving [[the late fee {late.id}|the late fee]]?"}
      - {subject: "autopay failed", text: "changed banks and my card autopay bounced so theres a late fee[[ ({late.id})|]]. can it be waived"}
    desk:
      policy: late-fees
      record: late
      topic: the late fee
      clue: I have no reference. It's for the payment that was due on {late.due}.
      group: courtesy

  goods-not-received:
    about: A cardholder disputes a purchase that never arrived.
    draw:
      dispute_card: {from: cards}
      disputed: {from: purchases, card: dispute_card, date: "today - between(30, 135)", amount: "money(150, 1100)", merchant_refund: "chance(35) ? percent(amount, 20) : dollars(0)"}
      contacted: "chance(25) ? today - between(1, 15) : disputed.date + between(8, 14)"
    detail: {ask: transaction_reference, value: disputed.id}
    knows:
      transaction_reference: "The purchase is {disputed.id}."
      merchant_contact: "I first wrote to them on {contacted}."
    wordings:
      - {subject: "Order never came", text: "I paid for an order with my credit card[[, purchase {disputed.id},|]] and it never arrived. The seller is no help. I'd like to dispute it."}
      - {subject: "dispute a charge", text: "want to dispute [[{disputed.id}|a purchase]] on my credit card, goods never showed up"}
      - {voice: impatient, subject: "Paid for nothing", text: "They took my money[[ ({disputed.id})|]] and sent nothing. Open a dispute on my credit card."}
    test_wordings:
      - {subject: "Chargeback request", text: "The goods bought under [[{disputed.id}|one of my credit card purchases]] were not delivered, and I wish to dispute the charge."}
      - {subject: "no parcel, still charged", text: "bought something on my credit card[[, {disputed.id},|]] and no delivery. can you dispute it for me"}
    desk:
      policy: disputes
      record: disputed
      topic: the dispute
      with: {refunded_so_far: disputed.merchant_refund}
      clue: I can't see a reference. It was {disputed.amount}, at {disputed.merchant}.

  damaged-purchase:
    about: Something bought with the card was damaged by accident.
    draw:
      include: [earlier_claims]
      protected_card: {from: cards}
      damaged: {from: purchases, card: protected_card, date: "today - between(20, 135)", amount: "money(300, 1100)"}
      repair: money(140, 620)
    detail: {ask: transaction_reference, value: damaged.id}
    knows:
      transaction_reference: "The purchase is {damaged.id}."
      repair_cost: "The repair shop wants {repair}."
    wordings:
      - {subject: "Purchase protection claim", text: "I dropped the camera that I bought with my credit card[[ in purchase {damaged.id}|]]. I'd like to claim the repair under purchase protection."}
      - {subject: "cracked screen", text: "tablet i bought on the card[[ ({damaged.id})|]] fell off the table. does purchase protection cover it? want to claim"}
      - {voice: confused, subject: "Is this covered?", text: "My grandson knocked over the monitor that I got with your credit card[[, purchase {damaged.id}|]]. I'm told that there is purchase protection. Could I claim?"}
    test_wordings:
      - {subject: "Accidental damage", text: "A laptop paid for by credit card [[under {damaged.id} |]]has had coffee spilled on it. Please open a purchase protection claim."}
      - {subject: "broke my new speaker", text: "bought it with my credit card[[, {damaged.id}|]]. claiming on purchase protection pls"}
    desk:
      policy: protection
      record: damaged
      topic: the protection claim
      with: {bought_on: damaged.date}
      clue: I don't have the reference. It cost {damaged.amount}.

  redeem-points:
    about: A cardholder wants points turned into cash.
    draw:
      card: {from: cards, points: "chance(25) ? between(100, 1100) : between(2000, 40000)", late_payments_this_year: "pick(0, 0, 0, 1, 2)"}
    detail: {ask: card_reference, value: card.id}
    knows:
      card_reference: "The card is {card.id}."
    wordings:
      - {subject: "Cash in my points", text: "Please redeem as many points as you can on [[card {card.id}|my credit card]] for cash."}
      - {subject: "points to cash", text: "can you redeem all my points for cash[[, card {card.id}|]]"}
      - {voice: confused, subject: "What do I do with points?", text: "I seem to have points on [[card {card.id}|my credit card]]. I'd like to redeem them all as money, if that's how it works."}
    test_wordings:
      - {subject: "Redemption", text: "I'd like the points balance of [[{card.id}|my credit card]] redeemed and paid to me in cash."}
      - {subject: "xmas money", text: "time to redeem the points on [[{card.id}|my card]]. all of them, cash"}
    desk:
      policy: redemption
      record: card
      topic: redeeming the points
      clue: I don't have the reference. It's the card that I opened on {card.opened}.

  close-credit-card:
    about: A cardholder closes a card, and may be owed some of its annual fee.
    draw:
      card: {from: cards, opened: "add_months(today, -12 * between(1, 2)) - (chance(45) ? between(5, 70) : between(70, 350))", balance: "chance(25) ? money(20, 900) : dollars(0)", points: "between(0, 400)"}
    detail: {ask: card_reference, value: card.id}
    knows:
      card_reference: "It's {card.id}."
    wordings:
      - {subject: "Close my credit card", text: "I don't use [[card {card.id}|my credit card]] enough to be worth the annual fee. Please close it."}
      - {subject: "cancel card", text: "pls close [[credit card {card.id}|my credit card]]. do i get any of the annual fee back"}
      - {voice: impatient, subject: "Done with this card", text: "Close [[credit card {card.id}|my credit card]] today, and give back whatever you owe me of the annual fee."}
    test_wordings:
      - {subject: "Credit card closure", text: "We are simplifying our finances, and would like [[{card.id}|our credit card]] closed, with any refund of the annual fee that is due."}
      - {subject: "dont need this card", text: "got a better card elsewhere, close [[{card.id}|my credit card]] please"}
    desk:
      policy: card-closure
      record: card
      topic: closing the card
      clue: I've cut it up already. It's the one opened on {card.opened}.

  raise-credit-limit:
    about: A cardholder asks for a higher credit limit.
    draw:
      card: {from: cards, late_payments_this_year: "pick(0, 0, 0, 0, 1)"}
      wanted_credit: card.credit_limit + dollars(500 * between(2, 18))
      income: dollars(500 * between(60, 220))
    detail: {ask: card_reference, value: card.id}
    knows:
      card_reference: "The card is {card.id}."
      annual_income: "I make {income} a year."
    wordings:
      - {subject: "Credit limit increase", text: "Could the credit limit on [[card {card.id}|my credit card]] go up to {wanted_credit}? If not, I'll take as much as you can do."}
      - {subject: "higher limit", text: "want my credit limit[[ on {card.id}|]] raised to {wanted_credit}, or whatever the most is"}
      - {voice: impatient, subject: "Declined at the register", text: "I need the credit limit on [[{card.id}|my card]] at {wanted_credit}, or as close as you can get it."}
    test_wordings:
      - {subject: "Review of my credit line", text: "With a wedding coming up, I'd like a credit limit of {wanted_credit} on [[{card.id}|my credit card]], or the nearest that you can offer."}
      - {subject: "more credit", text: "any way to bump the credit limit on [[{card.id}|my card]] to {wanted_credit}? less is ok too"}
    desk:
      policy: credit-limits
      record: card
      topic: the credit limit
      clue: I don't have the reference. Its limit is {card.credit_limit} now, and I opened it on {card.opened}.
