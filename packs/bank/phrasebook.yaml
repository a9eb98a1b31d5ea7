# How the reference words this bank's business. Nothing here changes a case or its key.
phrasebook:
  highest_charge: 1000000 # a wire or a deposit counts as a charge
  details:
    date_of_birth: your date of birth
    zip_code: your ZIP code
    account_number: your account number
    card_reference: which card this is about
    certificate_number: the certificate number
    transaction_reference: the transaction reference
    merchant_contact: whether you have contacted the merchant
    annual_income: your annual income
    repair_cost: the repair cost
    how_it_happened: how it happened
    saving_needs: any needs that the certificate must meet
  teams:
    fraud-review: our fraud team
    disputes-team: our disputes team
    credit-review: our underwriting team
    wire-room: our wire transfer team
    customer-advocacy: our customer advocacy team
  choices: {mail: regular mail}
  actions:
    reverse_fee: {offer: "refund {amount} of fee {transaction_id}", done: "refunded {amount} of fee {transaction_id}"}
    refund_as_courtesy: {offer: "refund {amount} of the fee as a courtesy", done: "refunded {amount} of the fee as a courtesy"}
    waive_late_fee: {offer: "waive {amount} of the late fee", done: "waived {amount} of the late fee"}
    replace_debit_card: {offer: "replace your debit card, with delivery by {delivery}", done: "ordered your replacement debit card, to come by {delivery}"}
    stop_check: {offer: "stop payment on check {check_id}", done: "placed a stop payment on your check {check_id}"}
    set_atm_limit: {offer: "raise your daily ATM limit to {limit}", done: "raised your daily ATM limit to {limit}"}
    send_wire: {offer: "send a wire of {principal} from your account to that payee", done: "sent the wire of {principal} from your account"}
    close_account: {offer: "close your account {account_id} and pay you the remaining {amount}", done: "closed your account {account_id}"}
    credit_transfer_claim: {offer: "credit {amount} back to your account for the transfer", done: "credited {amount} back to your account for the transfer"}
    withdraw_from_certificate: {offer: "withdraw {amount} from your certificate", done: "made the withdrawal from your certificate"}
    open_certificate: {offer: "open a new certificate on offer {offer_id} with a deposit of {deposit}", done: "opened your new certificate on offer {offer_id}"}
    redeem_points: {offer: "redeem {points} of your points for {amount} back", done: "redeemed your points for {amount}"}
    erase_purchases: {offer: "use your points to erase {amount} of purchases", done: "used your points to erase {amount} of purchases"}
    credit_dispute: {offer: "credit {amount} to your card for the disputed purchase", done: "credited {amount} to your card for the disputed purchase"}
    pay_protection_claim: {offer: "reimburse you {amount} under purchase protection", done: "reimbursed you {amount} under purchase protection"}
    set_credit_limit: {offer: "raise your credit limit to {limit}", done: "raised your credit limit to {limit}"}
    close_credit_card: {offer: "close your card {card_id}", done: "closed your card {card_id}"}
  reasons:
    charges_correct: I reviewed every entry and found nothing to put right
    not_eligible: it does not qualify under the terms of your product
    needs_approval: it needs a higher level of approval
    suspected_fraud: there are signs of fraud that need a closer look
