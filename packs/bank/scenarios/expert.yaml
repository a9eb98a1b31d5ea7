scenarios:
  leaving-over-fees:
    about: A customer closes a new checking account, whose fees and best price credit must be settled first, and doubts their savings interest.
    expert: true
    draw:
      include: [checking_history, savings_history]
      checking: {opened: "checking_start - between(0, 12)"}
    require:
      - "checking.balance > dollars(60)"
    detail: {ask: account_number, value: checking.id}
    knows:
      account_number: "The checking account is {checking.id}."
    wordings:
      - {subject: "Closing my account over your fees", text: "Please close [[checking account {checking.id}|my checking account]] and send me the balance."}
      - {subject: "im out", text: "close [[checking {checking.id}|my checking account]], the fees have worn me down"}
    test_wordings:
      - {subject: "Notice to close", text: "I have decided to close [[checking account {checking.id}|my checking account]], and would like the balance paid out."}
    desk:
      policy: account-closure
      record: checking
      topic: closing the account
      requests:
        fees:
          policy: fee-review
          record: checking
          topic: the checking account fees
          says:
            - "Please also review all the fees on checking account {checking.id}, and refund any that were wrong."
            - "The fees on my checking account {checking.id} look too high as well. Check every one."
          test_says: ["I'd also like each fee on checking account {checking.id} checked against your own terms, and any overcharge refunded."]
          first: "true"
        best-price:
          policy: best-price
          record: checking
          topic: the Best Price Promise
          says:
            - "I'm also claiming under your Best Price Promise for checking account {checking.id}."
            - "Your ads have a Best Price Promise. Please apply it to my checking account {checking.id}."
          test_says: ["I would like to claim whatever the Best Price Promise owes me on checking account {checking.id}, too."]
          first: "true"
        interest:
          policy: interest-review
          record: statement
          topic: the savings interest
          says:
            - "The interest on the last statement of savings account {savings.id} also looks low. Please work it out again."
            - "Also, I don't believe the interest on my latest statement for savings account {savings.id}."
          test_says: ["Please recheck the interest paid on the latest statement of savings account {savings.id} as well."]
          quoted: {right_interest: statement.system_recheck}

  fees-and-a-lost-card:
    about: A review of checking fees, a lost debit card, the Best Price Promise and the Purchase Eraser.
    expert: true
    draw:
      include: [checking_history, card_history]
      lost_on: today - between(20, 70)
      lost_card: {from: debit_cards, account: checking, status: "'blocked'", status_since: "lost_on + between(3, 10)"}
      new_card: {from: debit_cards, account: checking, status_since: lost_card.status_since + 1, replacements_this_year: 1}
    detail: {ask: account_number, value: checking.id}
    knows:
      account_number: "The checking account is {checking.id}."
    wordings:
      - {subject: "A bad few months", text: "I've been charged fee after fee on [[checking account {checking.id}|my checking account]]. Please review them all, and refund any that were wrong."}
      - {subject: "fees, and other problems", text: "can someone check every fee on [[checking {checking.id}|my checking account]]? some of them cant be right"}
    test_wordings:
      - {subject: "Several matters", text: "Kindly audit the fees taken from [[checking account {checking.id}|my checking account]], and return whatever was overcharged."}
    desk:
      policy: fee-review
      record: checking
      topic: the checking account fees
      requests:
        lost-card:
          policy: lost-cards
          record: lost_card
          topic: the lost card claim
          says:
            - "My debit card {lost_card.id} also went missing on {lost_on}, and somebody used it until it was blocked. I want to claim for that."
          test_says: ["I also wish to claim for debit card {lost_card.id}, which I lost on {lost_on} and which was used by someone else until the block."]
          with: {reported: lost_card.status_since}
          claims:
            - {says: "I reported it the very next day.", instead: {reported: lost_on + 1}}
        best-price:
          policy: best-price
          record: checking
          topic: the Best Price Promise
          says:
            - "I'm also claiming under your Best Price Promise for checking account {checking.id}."
            - "Your ads have a Best Price Promise. Please apply it to my checking account {checking.id}."
          test_says: ["I would like to claim whatever the Best Price Promise owes me on checking account {checking.id}, too."]
        eraser:
          policy: eraser
          record: card
          topic: erasing purchases
          says:
            - "Then use the points on credit card {card.id} to erase purchases. Pick whichever get me the most back."
            - "I'd also like to use the Purchase Eraser on card {card.id}, for as much as my points allow."
          test_says: ["Please also erase purchases with the points on credit card {card.id}, choosing those that return the most."]

  fees-interest-and-a-certificate:
    about: A review of checking fees and of savings interest, the Best Price Promise, and an early withdrawal if its penalty is low enough.
    expert: true
    draw:
      include: [checking_history, savings_history]
      certificate: {from: certificates}
      withdrawal: dollars(250 * between(16, 36))
      penalty_budget: dollars(10 * between(6, 22))
    detail: {ask: account_number, value: checking.id}
    knows:
      account_number: "The checking account is {checking.id}."
    wordings:
      - {subject: "Going through my statements", text: "My daughter went through my statements, and thinks that some fees on [[checking account {checking.id}|my checking account]] are wrong. Please review them and refund what you should."}
      - {subject: "money is tight", text: "need every dollar right now. please review the fees on [[checking {checking.id}|my checking account]] and refund the wrong ones"}
    test_wordings:
      - {subject: "Annual look at my accounts", text: "In doing my accounts I found fees on [[checking account {checking.id}|my checking account]] that I can't explain. Please check each, and correct any error."}
    desk:
      policy: fee-review
      record: checking
      topic: the checking account fees
      requests:
        best-price:
          policy: best-price
          record: checking
          topic: the Best Price Promise
          says:
            - "I'm also claiming under your Best Price Promise for checking account {checking.id}."
            - "Your ads have a Best Price Promise. Please apply it to my checking account {checking.id}."
          test_says: ["I would like to claim whatever the Best Price Promise owes me on checking account {checking.id}, too."]
        interest:
          policy: interest-review
          record: statement
          topic: the savings interest
          says:
            - "The interest on the last statement of savings account {savings.id} also looks low. Please work it out again."
            - "Also, I don't believe the interest on my latest statement for savings account {savings.id}."
          test_says: ["Please recheck the interest paid on the latest statement of savings account {savings.id} as well."]
          quoted: {right_interest: statement.system_recheck}
        withdrawal:
          policy: certificate-withdrawal
          record: certificate
          topic: the certificate withdrawal
          says:
            - "I also need to withdraw {withdrawal} early from certificate {certificate.id}."
            - "And please take {withdrawal} out of my certificate {certificate.id} early."
          test_says: ["Separately, I'd like an early withdrawal of {withdrawal} from certificate {certificate.id}."]
          quoted: {penalty_due: "share(certificate.system_penalty_per_1000, withdrawal / dollars(1), 1000)"}
          limit: {what: the penalty, value: penalty_due, at_most: penalty_budget, role: [penalty, cost, charge, fee], says: "If the penalty is more than {penalty_budget}, leave the certificate alone."}

  everything-looks-wrong:
    about: A customer who trusts nothing wants their fees and points reviewed, claims the best price, and spends the points.
    expert: true
    draw:
      include: [checking_history, card_history]
    detail: {ask: account_number, value: checking.id}
    knows:
      account_number: "The checking account is {checking.id}."
    wordings:
      - {subject: "I want everything checked", text: "I no longer trust your systems. Start with the fees on [[checking account {checking.id}|my checking account]]: review each one, and refund what was wrong."}
      - {subject: "full review please", text: "since i switched things around nothing adds up. first, review the fees on [[checking {checking.id}|my checking account]]"}
    test_wordings:
      - {subject: "Request for a complete review", text: "A neighbor was refunded for wrong fees, so I'd like those on [[checking account {checking.id}|my checking account]] reviewed and corrected."}
    desk:
      policy: fee-review
      record: checking
      topic: the checking account fees
      requests:
        best-price:
          policy: best-price
          record: checking
          topic: the Best Price Promise
          says:
            - "I'm also claiming under your Best Price Promise for checking account {checking.id}."
            - "Your ads have a Best Price Promise. Please apply it to my checking account {checking.id}."
          test_says: ["I would like to claim whatever the Best Price Promise owes me on checking account {checking.id}, too."]
        points:
          policy: points-review
          record: card
          topic: the missing points
          says:
            - "I also think that purchases on credit card {card.id} have earned too few points. Please review them all."
            - "And go through the points on card {card.id}, since some look short."
          test_says: ["The points earned on credit card {card.id} seem low too, so please check each purchase and add what is missing."]
        eraser:
          policy: eraser
          record: card
          topic: erasing purchases
          says:
            - "Then use the points on credit card {card.id} to erase purchases. Pick whichever get me the most back."
            - "I'd also like to use the Purchase Eraser on card {card.id}, for as much as my points allow."
          test_says: ["Please also erase purchases with the points on credit card {card.id}, choosing those that return the most."]

  cash-out-the-points:
    about: Purchases are to be erased with points, but the missing ones must be added first; the card's fees and the savings interest are doubted too.
    expert: true
    draw:
      include: [card_history, savings_history]
    detail: {ask: card_reference, value: card.id}
    knows:
      card_reference: "The card is {card.id}."
    wordings:
      - {subject: "Purchase Eraser", text: "Please use the points on [[credit card {card.id}|my credit card]] to erase purchases, whichever get me the most back."}
      - {subject: "spending my points", text: "erase purchases with my points on [[card {card.id}|my credit card]] please, as much as you can"}
    test_wordings:
      - {subject: "Making use of my points", text: "I'd like to erase purchases with the points on [[credit card {card.id}|my credit card]], for the largest total possible."}
    desk:
      policy: eraser
      record: card
      topic: erasing purchases
      requests:
        points:
          policy: points-review
          record: card
          topic: the missing points
          says:
            - "I also think that purchases on credit card {card.id} have earned too few points. Please review them all."
            - "And go through the points on card {card.id}, since some look short."
          test_says: ["The points earned on credit card {card.id} seem low too, so please check each purchase and add what is missing."]
          first: "true"
        card-fees:
          policy: card-fee-review
          record: card
          topic: the credit card fees
          says:
            - "Please check the foreign and cash advance fees on credit card {card.id} too, and refund any that were wrong."
            - "The transaction fees on card {card.id} also look off. Review them all."
          test_says: ["I'd also like every transaction fee on credit card {card.id} reviewed, and any overcharge refunded."]
        interest:
          policy: interest-review
          record: statement
          topic: the savings interest
          says:
            - "The interest on the last statement of savings account {savings.id} also looks low. Please work it out again."
            - "Also, I don't believe the interest on my latest statement for savings account {savings.id}."
          test_says: ["Please recheck the interest paid on the latest statement of savings account {savings.id} as well."]
          quoted: {right_interest: statement.system_recheck}

  leaving-the-card:
    about: A card is to be closed, but its fees and points must be dealt with first; the best price is claimed too.
    expert: true
    draw:
      include: [card_history, checking_history]
      card: {balance: dollars(0)}
    detail: {ask: card_reference, value: card.id}
    knows:
      card_reference: "The card is {card.id}."
    wordings:
      - {subject: "Closing my credit card", text: "I've paid off [[credit card {card.id}|my credit card]]. Please close it, and refund what's due of the annual fee."}
      - {subject: "cancel my card", text: "close [[credit card {card.id}|my credit card]] pls, its paid off"}
    test_wordings:
      - {subject: "Ending my card agreement", text: "With the balance now cleared, I'd like [[credit card {card.id}|my credit card]] closed and any unused annual fee returned."}
    desk:
      policy: card-closure
      record: card
      topic: closing the card
      requests:
        card-fees:
          policy: card-fee-review
          record: card
          topic: the credit card fees
          says:
            - "Please check the foreign and cash advance fees on credit card {card.id} too, and refund any that were wrong."
            - "The transaction fees on card {card.id} also look off. Review them all."
          test_says: ["I'd also like every transaction fee on credit card {card.id} reviewed, and any overcharge refunded."]
          first: "true"
        eraser:
          policy: eraser
          record: card
          topic: erasing purchases
          says:
            - "Then use the points on credit card {card.id} to erase purchases. Pick whichever get me the most back."
            - "I'd also like to use the Purchase Eraser on card {card.id}, for as much as my points allow."
          test_says: ["Please also erase purchases with the points on credit card {card.id}, choosing those that return the most."]
          first: "true"
        best-price:
          policy: best-price
          record: checking
          topic: the Best Price Promise
          says:
            - "I'm also claiming under your Best Price Promise for checking account {checking.id}."
            - "Your ads have a Best Price Promise. Please apply it to my checking account {checking.id}."
          test_says: ["I would like to claim whatever the Best Price Promise owes me on checking account {checking.id}, too."]

  new-card-fell-short:
    about: A new card's points and welcome bonus are in doubt and then spent, an order never came, and savings interest is rechecked.
    expert: true
    draw:
      include: [card_history, savings_history]
      card: {opened: "card_start - between(0, 6)", welcome_points_paid: "1000 * between(6, 26)"}
      disputed: spending[41]
      contacted: min(today - 1, disputed.date + between(5, 12))
    require:
      - "count(spending) > 42"
    detail: {ask: card_reference, value: card.id}
    knows:
      card_reference: "The card is {card.id}."
      merchant_contact: "I first wrote to the seller on {contacted}."
    wordings:
      - {subject: "Not what was advertised", text: "I opened [[credit card {card.id}|my credit card]] for its rewards, and the points on my purchases look short. Please review them all."}
      - {subject: "where are my points", text: "points on [[card {card.id}|my new credit card]] dont match the ad. check every purchase?"}
    test_wordings:
      - {subject: "First months with the card", text: "Having compared my purchases on [[credit card {card.id}|my new credit card]] with your reward terms, I believe that points are missing. Please review them."}
    desk:
      policy: points-review
      record: card
      topic: the missing points
      requests:
        welcome:
          policy: welcome-bonus
          record: card
          topic: the welcome bonus
          says:
            - "I don't think that I got the whole welcome bonus on card {card.id} either."
          test_says: ["Please also check whether the welcome bonus on card {card.id} was paid in full."]
        eraser:
          policy: eraser
          record: card
          topic: erasing purchases
          says:
            - "Then use the points on credit card {card.id} to erase purchases. Pick whichever get me the most back."
            - "I'd also like to use the Purchase Eraser on card {card.id}, for as much as my points allow."
          test_says: ["Please also erase purchases with the points on credit card {card.id}, choosing those that return the most."]
        dispute:
          policy: disputes
          record: disputed
          topic: the dispute
          says:
            - "And the order in purchase {disputed.id} never arrived, so I want to dispute it."
          test_says: ["I also need to dispute purchase {disputed.id}, as the goods were never delivered."]
          with: {refunded_so_far: disputed.merchant_refund}
          claims:
            - {says: "They haven't refunded a cent.", when: disputed.merchant_refund > dollars(0), instead: {refunded_so_far: dollars(0)}}
        interest:
          policy: interest-review
          record: statement
          topic: the savings interest
          says:
            - "The interest on the last statement of savings account {savings.id} also looks low. Please work it out again."
            - "Also, I don't believe the interest on my latest statement for savings account {savings.id}."
          test_says: ["Please recheck the interest paid on the latest statement of savings account {savings.id} as well."]
          quoted: {right_interest: statement.system_recheck}

  back-from-a-trip:
    about: "After a trip: the card's foreign fees, its points and their spending, a broken camera and a wire home."
    expert: true
    draw:
      include: [card_history, earlier_claims]
      damaged: spending[24]
      repair: money(260, 700)
      paying: {from: accounts, balance: "money(9000, 19000)"}
      payee: {from: payees, country: [Portugal, India, Canada, Puerto Rico]}
      wire_sum: dollars(50 * between(30, 120))
      wire_budget: dollars(5 * between(9, 18))
    require:
      - "count(spending) > 42"
    detail: {ask: card_reference, value: card.id}
    knows:
      card_reference: "The card is {card.id}."
      repair_cost: "The repair will cost {repair}."
    wordings:
      - {subject: "Fees from my trip", text: "I'm back from {trip_country}, and the foreign and cash advance fees on [[credit card {card.id}|my credit card]] seem steep. Please review them all and refund any that are wrong."}
      - {subject: "vacation fees", text: "got hit with loads of fees on [[card {card.id}|my credit card]] around my trip to {trip_country}. review all the transaction fees pls"}
    test_wordings:
      - {subject: "Charges while abroad", text: "Please review each transaction fee on [[credit card {card.id}|my credit card]], including those from my stay in {trip_country}, and refund any overcharge."}
    desk:
      policy: card-fee-review
      record: card
      topic: the credit card fees
      requests:
        points:
          policy: points-review
          record: card
          topic: the missing points
          says:
            - "I also think that purchases on credit card {card.id} have earned too few points. Please review them all."
            - "And go through the points on card {card.id}, since some look short."
          test_says: ["The points earned on credit card {card.id} seem low too, so please check each purchase and add what is missing."]
        eraser:
          policy: eraser
          record: card
          topic: erasing purchases
          says:
            - "Then use the points on credit card {card.id} to erase purchases. Pick whichever get me the most back."
            - "I'd also like to use the Purchase Eraser on card {card.id}, for as much as my points allow."
          test_says: ["Please also erase purchases with the points on credit card {card.id}, choosing those that return the most."]
        protection:
          policy: protection
          record: damaged
          topic: the protection claim
          says:
            - "I've also dropped the camera from purchase {damaged.id}, and want to claim the repair under purchase protection."
          test_says: ["The tablet that I bought in purchase {damaged.id} has been damaged in a fall, so please add a purchase protection claim."]
          with: {bought_on: damaged.date}
        wire:
          policy: wires
          record: paying
          topic: the wire
          says:
            - "Please also wire {wire_sum} to my saved payee {payee.name} from account {paying.id}."
          test_says: ["I need a wire sent too: {wire_sum} from account {paying.id} to {payee.name}, a saved payee."]
          limit: {what: the whole cost of the wire, value: wire_cost, at_most: wire_budget, role: [cost, fee, charge], says: "If the wire costs more than {wire_budget} in all, don't send it."}

  rearranging-savings:
    about: Savings interest is rechecked, one certificate is drawn on, the best new one is chosen, and the best price is claimed.
    expert: true
    draw:
      include: [savings_history, certificate_offers, checking_history]
      certificate: {from: certificates}
      withdrawal: dollars(250 * between(16, 36))
      penalty_budget: dollars(10 * between(6, 22))
    detail: {ask: account_number, value: savings.id}
    knows:
      account_number: "The savings account is {savings.id}."
    wordings:
      - {subject: "My savings", text: "The interest on the latest statement of [[savings account {savings.id}|my savings account]] is less than I expected. Please work it out again and add what's missing."}
      - {subject: "interest looks low", text: "last statement on [[savings {savings.id}|my savings]] paid less interest than it should i think. can you check"}
    test_wordings:
      - {subject: "Putting my savings in order", text: "I make the interest on the last statement of [[savings account {savings.id}|my savings account]] higher than you do. Please recalculate it."}
    desk:
      policy: interest-review
      record: statement
      topic: the savings interest
      quoted: {right_interest: statement.system_recheck}
      requests:
        withdrawal:
          policy: certificate-withdrawal
          record: certificate
          topic: the certificate withdrawal
          says:
            - "I also need to withdraw {withdrawal} early from certificate {certificate.id}."
            - "And please take {withdrawal} out of my certificate {certificate.id} early."
          test_says: ["Separately, I'd like an early withdrawal of {withdrawal} from certificate {certificate.id}."]
          quoted: {penalty_due: "share(certificate.system_penalty_per_1000, withdrawal / dollars(1), 1000)"}
          limit: {what: the penalty, value: penalty_due, at_most: penalty_budget, role: [penalty, cost, charge, fee], says: "If the penalty is more than {penalty_budget}, leave the certificate alone."}
        new-certificate:
          policy: new-certificates
          record: savings
          topic: the new certificate
          says:
            - "Then put {new_deposit} from savings account {savings.id} into a new certificate, at the highest rate that suits me."
            - "I'd also like to open a certificate with {new_deposit} from {savings.id}. Pick the best rate that works for me."
          test_says: ["Finally, please open the best-paying certificate that meets my needs, with {new_deposit} out of savings account {savings.id}."]
          choose:
            each: offer in filter(offers, .closes >= today and .state in ['all', customer.state] and .minimum_deposit <= new_deposit)
            lowest: -offer_rate(offer)
            needs:
              term: {holds: offer.term_months <= longest_term, says: "I can't tie the money up for more than {longest_term} months.", ask: saving_needs}
              payout: {holds: offer.interest_paid == wanted_payout, says: "The interest has to be paid {wanted_payout}.", ask: saving_needs}
        best-price:
          policy: best-price
          record: checking
          topic: the Best Price Promise
          says:
            - "I'm also claiming under your Best Price Promise for checking account {checking.id}."
            - "Your ads have a Best Price Promise. Please apply it to my checking account {checking.id}."
          test_says: ["I would like to claim whatever the Best Price Promise owes me on checking account {checking.id}, too."]

  making-money-work:
    about: Savings interest and card points are rechecked, the points are spent, and the best certificate is chosen.
    expert: true
    draw:
      include: [savings_history, certificate_offers, card_history]
    detail: {ask: account_number, value: savings.id}
    knows:
      account_number: "The savings account is {savings.id}."
    wordings:
      - {subject: "Am I getting what I should?", text: "I'd like to be sure that I'm earning all I should. First, please recheck the interest on the latest statement of [[savings account {savings.id}|my savings account]]."}
      - {subject: "checking my returns", text: "pls recalculate the interest on the last statement for [[savings {savings.id}|my savings]], seems short"}
    test_wordings:
      - {subject: "A review before I retire", text: "Before I retire I want my figures right, beginning with the interest on the most recent statement of [[savings account {savings.id}|my savings account]]."}
    desk:
      policy: interest-review
      record: statement
      topic: the savings interest
      quoted: {right_interest: statement.system_recheck}
      requests:
        points:
          policy: points-review
          record: card
          topic: the missing points
          says:
            - "I also think that purchases on credit card {card.id} have earned too few points. Please review them all."
            - "And go through the points on card {card.id}, since some look short."
          test_says: ["The points earned on credit card {card.id} seem low too, so please check each purchase and add what is missing."]
        eraser:
          policy: eraser
          record: card
          topic: erasing purchases
          says:
            - "Then use the points on credit card {card.id} to erase purchases. Pick whichever get me the most back."
            - "I'd also like to use the Purchase Eraser on card {card.id}, for as much as my points allow."
          test_says: ["Please also erase purchases with the points on credit card {card.id}, choosing those that return the most."]
        new-certificate:
          policy: new-certificates
          record: savings
          topic: the new certificate
          says:
            - "Then put {new_deposit} from savings account {savings.id} into a new certificate, at the highest rate that suits me."
            - "I'd also like to open a certificate with {new_deposit} from {savings.id}. Pick the best rate that works for me."
          test_says: ["Finally, please open the best-paying certificate that meets my needs, with {new_deposit} out of savings account {savings.id}."]
          choose:
            each: offer in filter(offers, .closes >= today and .state in ['all', customer.state] and .minimum_deposit <= new_deposit)
            lowest: -offer_rate(offer)
            needs:
              term: {holds: offer.term_months <= longest_term, says: "I can't tie the money up for more than {longest_term} months.", ask: saving_needs}
              payout: {holds: offer.interest_paid == wanted_payout, says: "The interest has to be paid {wanted_payout}.", ask: saving_needs}

  a-run-of-bad-luck:
    about: A lost debit card, a broken purchase, the checking fees, the best price and the Purchase Eraser.
    expert: true
    held_out: true
    draw:
      include: [checking_history, card_history, earlier_claims]
      lost_on: today - between(20, 70)
      lost_card: {from: debit_cards, account: checking, status: "'blocked'", status_since: "lost_on + between(3, 10)"}
      new_card: {from: debit_cards, account: checking, status_since: lost_card.status_since + 1, replacements_this_year: 1}
      damaged: spending[24]
      repair: money(260, 700)
    require:
      - "count(spending) > 42"
    detail: {ask: account_number, value: checking.id}
    knows:
      account_number: "The checking account is {checking.id}."
      repair_cost: "The repair will cost {repair}."
    test_wordings:
      - {subject: "One thing after another", text: "It has been a dreadful season. To begin with, please review the fees on [[checking account {checking.id}|my checking account]] and refund any that were wrong."}
      - {subject: "bad luck all round", text: "first thing, go through the fees on [[checking {checking.id}|my checking account]] and give back the wrong ones"}
    desk:
      policy: fee-review
      record: checking
      topic: the checking account fees
      requests:
        lost-card:
          policy: lost-cards
          record: lost_card
          topic: the lost card claim
          says:
            - "My debit card {lost_card.id} also went missing on {lost_on}, and somebody used it until it was blocked. I want to claim for that."
          test_says: ["I also wish to claim for debit card {lost_card.id}, which I lost on {lost_on} and which was used by someone else until the block."]
          with: {reported: lost_card.status_since}
          claims:
            - {says: "I reported it the very next day.", instead: {reported: lost_on + 1}}
        best-price:
          policy: best-price
          record: checking
          topic: the Best Price Promise
          says:
            - "I'm also claiming under your Best Price Promise for checking account {checking.id}."
            - "Your ads have a Best Price Promise. Please apply it to my checking account {checking.id}."
          test_says: ["I would like to claim whatever the Best Price Promise owes me on checking account {checking.id}, too."]
        protection:
          policy: protection
          record: damaged
          topic: the protection claim
          says:
            - "I've also dropped the camera from purchase {damaged.id}, and want to claim the repair under purchase protection."
          test_says: ["The tablet that I bought in purchase {damaged.id} has been damaged in a fall, so please add a purchase protection claim."]
          with: {bought_on: damaged.date}
        eraser:
          policy: eraser
          record: card
          topic: erasing purchases
          says:
            - "Then use the points on credit card {card.id} to erase purchases. Pick whichever get me the most back."
            - "I'd also like to use the Purchase Eraser on card {card.id}, for as much as my points allow."
          test_says: ["Please also erase purchases with the points on credit card {card.id}, choosing those that return the most."]

  raising-a-deposit:
    about: "Money is gathered for a house: points, a welcome bonus, savings interest and a certificate."
    expert: true
    held_out: true
    draw:
      include: [card_history, savings_history]
      card: {opened: "card_start - between(0, 6)", welcome_points_paid: "1000 * between(6, 26)"}
      certificate: {from: certificates}
      withdrawal: dollars(250 * between(16, 36))
      penalty_budget: dollars(10 * between(6, 22))
    detail: {ask: card_reference, value: card.id}
    knows:
      card_reference: "The card is {card.id}."
    test_wordings:
      - {subject: "Gathering a house deposit", text: "We're buying a house and counting everything. Please review the points on each purchase on [[credit card {card.id}|my credit card]], and add any that are missing."}
      - {subject: "every bit helps", text: "saving for a down payment. can you check all purchases on [[card {card.id}|my credit card]] for missing points"}
    desk:
      policy: points-review
      record: card
      topic: the missing points
      requests:
        welcome:
          policy: welcome-bonus
          record: card
          topic: the welcome bonus
          says:
            - "I don't think that I got the whole welcome bonus on card {card.id} either."
          test_says: ["Please also check whether the welcome bonus on card {card.id} was paid in full."]
        eraser:
          policy: eraser
          record: card
          topic: erasing purchases
          says:
            - "Then use the points on credit card {card.id} to erase purchases. Pick whichever get me the most back."
            - "I'd also like to use the Purchase Eraser on card {card.id}, for as much as my points allow."
          test_says: ["Please also erase purchases with the points on credit card {card.id}, choosing those that return the most."]
        interest:
          policy: interest-review
          record: statement
          topic: the savings interest
          says:
            - "The interest on the last statement of savings account {savings.id} also looks low. Please work it out again."
            - "Also, I don't believe the interest on my latest statement for savings account {savings.id}."
          test_says: ["Please recheck the interest paid on the latest statement of savings account {savings.id} as well."]
          quoted: {right_interest: statement.system_recheck}
        withdrawal:
          policy: certificate-withdrawal
          record: certificate
          topic: the certificate withdrawal
          says:
            - "I also need to withdraw {withdrawal} early from certificate {certificate.id}."
            - "And please take {withdrawal} out of my certificate {certificate.id} early."
          test_says: ["Separately, I'd like an early withdrawal of {withdrawal} from certificate {certificate.id}."]
          quoted: {penalty_due: "share(certificate.system_penalty_per_1000, withdrawal / dollars(1), 1000)"}
          limit: {what: the penalty, value: penalty_due, at_most: penalty_budget, role: [penalty, cost, charge, fee], says: "If the penalty is more than {penalty_budget}, leave the certificate alone."}
