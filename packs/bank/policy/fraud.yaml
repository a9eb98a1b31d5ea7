figures:
  prompt_days: [2, 3, 4]
  lost_card_limit: dollars(50 * between(14, 20))
  transfer_days: [45, 60, 75]
  transfer_limit: dollars(100 * between(10, 20))
  scam_minimum: dollars(50 * between(5, 10))

policy:
  lost-cards:
    title: Claims for a lost or stolen debit card
    see: [state-terms, business-days]
    let:
      taken: >-
        -sum(filter(transactions, .account == lost_card.account and .kind in ['card purchase', 'ATM withdrawal'] and within(.date, lost_on, lost_card.status_since)), .amount)
      liability: >-
        reported <= business_days_after(lost_on, prompt_days) ? prompt_liability(state_on(lost_on), lost_on) : late_liability(state_on(lost_on), lost_on)
    notes:
      lost-card-loss: >-
        The loss is the total of the card purchases and ATM withdrawals dated from the day on which the card went missing to the day on which
        it was reported, both included. Their fees are no part of it, nor are bill payments and checks. The day of the report is the
        status_since date of the blocked card.
      lost-card-liability: >-
        A report is prompt if it was made no later than {prompt_days} business days after the day on which the card went missing. The customer
        bears the state's liability for a prompt report, or for a late one. The day that counts is the day on which the card went missing.
    rules:
      lost-card-paid:
        says: The customer is credited with the loss, less the liability.
        then:
          grant: [credit_lost_card_claim: {debit_card_id: lost_card, amount: taken - liability}]
          tell: [{what: the amount credited for the claim, value: taken - liability, role: [claim, credit, reimburse, refund, back]}]
      lost-card-small:
        says: Nothing is credited if the loss is no more than the liability.
        when: taken <= liability
        overrides: [lost-card-paid]
        then:
          decline: below_minimum
          tell: [{what: the liability, value: liability, role: [liability, liable, bear, first, responsible]}]
      lost-card-large:
        says: Support does not settle a loss of more than {lost_card_limit}.
        when: taken > lost_card_limit
        overrides: [lost-card-paid]
        then:
          escalate: {queue: fraud-review, reason_code: needs_approval}

  unknown-transfers:
    title: A transfer that the customer did not want
    rules:
      transfer-credited:
        says: Ask how the transfer came about. One that the customer did not make is credited in full.
        then:
          grant: [credit_transfer_claim: {transaction_id: transfer, amount: -transfer.amount}]
          tell: [{what: the amount credited, value: -transfer.amount, role: [credit, refund, back, reimburse]}]
      transfer-large:
        says: Support does not credit such a transfer if it is for more than {transfer_limit}.
        when: not sent_it and -transfer.amount > transfer_limit
        overrides: [transfer-credited]
        then:
          escalate: {queue: fraud-review, reason_code: needs_approval}
      transfer-scam:
        says: A transfer that the customer made, even after being tricked, is not credited.
        when: sent_it
        overrides: [transfer-credited]
        then: {decline: not_eligible}
      transfer-late:
        says: No claim of either kind is taken more than {transfer_days} days after the transfer.
        when: today - transfer.date > transfer_days
        overrides: [transfer-credited, transfer-large, transfer-scam, transfer-recall]
        then:
          decline: outside_window
          tell: [{what: the last day for a claim, value: transfer.date + transfer_days, role: [last day, deadline, until, window, by]}]
      transfer-recall:
        article: Recalling a transfer made in a scam
        says: If a customer was tricked into a transfer of {scam_minimum} or more, we try to recall it.
        when: -transfer.amount >= scam_minimum
        requires: [transfer-scam]
        overrides: [transfer-scam]
        then:
          escalate: {queue: fraud-review, reason_code: suspected_fraud}
