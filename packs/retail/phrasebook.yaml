# How the reference words this company's business. Nothing here changes a case or its key.
phrasebook:
  highest_charge: 2500
  questions:
    safety:
      cues: [fire out, fire completely, still burning, still smoking, unplugged, disconnected, made safe, safe now]
      answers: ["Yes, it's out, and it's unplugged now."]
      test_answers: ["It's all over now, and it's off at the wall."]
  details:
    security_pin: your security PIN
    account_id: your customer number
    order_number: your order number
    item: which item this is about
    address: the new address
    size: which size you need
    membership_number: your membership number
    error_code: the error code you see
    packaging: whether you have opened the item's packaging
    broken_count: how many pieces are broken
    usage: whether you use the tool at home or for business
    injuries: whether anyone was hurt in the fire
    code_shared: whether you have shared the gift card's code with anyone
  teams:
    order-desk: our orders team
    workshop: our workshop team
    delivery-desk: our delivery team
    delivery-recovery: our delivery claims team
    returns-desk: our returns team
    returns-inspection: our returns inspection team
    warranty-desk: our warranty team
    field-engineers: our engineering team
    product-safety: our product safety team
    safety-incidents: our safety incident team
    payments-desk: our payments team
    finance-approvals: our finance team
    fraud-team: our fraud team
    account-help: our accounts team
    partner-relations: our partner relations team
  actions:
    refund_to_card: {offer: "refund {amount} to your bank card for order {order_id}", done: "refunded {amount} to your bank card for order {order_id}"}
    refund_to_gift_card: {offer: "refund {amount} to your gift card", done: "refunded {amount} to your gift card"}
    add_store_credit: {offer: "give you {amount} in store credit for order {order_id}", done: "added {amount} in store credit for order {order_id}"}
    cancel_order: {offer: "cancel order {order_id} and refund {refund} to your card", done: "cancelled order {order_id} and refunded {refund} to your card"}
    redirect_order: {offer: "redirect order {order_id} to the new address", done: "redirected order {order_id} to the new address"}
    accept_return: {offer: "accept the return of order {order_id}, with {amount} back as {paid_to}", done: "issued a return label for order {order_id}"}
    exchange_item: {offer: "exchange the item in order {order_id} for the size you want", done: "arranged the exchange for order {order_id}"}
    send_replacement: {offer: "send a free replacement for order {order_id}", done: "sent a free replacement for order {order_id}"}
    book_delivery: {offer: "rebook the delivery of order {order_id} for {day}", done: "rebooked the delivery of order {order_id} for {day}"}
    book_repair: {offer: "book a repair visit for order {order_id}", done: "booked a repair visit for order {order_id}"}
    add_care_plan: {offer: "add the care plan to order {order_id}", done: "added the care plan to order {order_id}"}
    reverse_payment: {offer: "reverse the extra payment, {payment_id}", done: "reversed the extra payment, {payment_id}"}
    reissue_gift_card: {offer: "reissue your gift card with {amount} on it", done: "reissued your gift card with {amount} on it"}
    end_membership: {offer: "end membership {membership_id}", done: "ended membership {membership_id}"}
    unlock_account: {offer: "unlock your account and email you a password link", done: "unlocked your account and emailed you a password link"}
    secure_account: {offer: "secure your account by signing out every device", done: "secured your account by signing out every device"}
  choices: {card: a refund to your card, store_credit: store credit}
  reasons:
    takeover-own-device: the order was placed from one of your own trusted devices
    repair-installer: the appliance is under your installer's warranty, so the repair is for them to carry out
    broken-late: the time allowed to report a breakage has passed
    club-prize: the membership was a free prize and simply runs out by itself
    cancel-shipped: the order has already shipped
    plan-late: the time allowed to buy a care plan has passed
    redirect-on-van: the order is already out for delivery
    redirect-stranger: that order is on a different account
    twice-pending: There is nothing for me to reverse yet, as the second payment is only pending and has not been collected.
    twice-instalments: There is nothing for me to reverse, as the two payments are instalments of one order rather than a double charge.
    exchange-late: the time allowed for an exchange has passed
    exchange-no-stock: the size you want is out of stock
    renew-late: the card expired too long ago
    renew-promotional: promotional cards are not eligible for renewal
    theft-code-shared: the card's code was shared with someone else
    delay-weather: the delay was caused by the weather, which is outside our control
    lock-cooling: Unfortunately I can't lift the lock just yet, because it has a waiting period that protects your account.
    lock-debt: the lock stays in place while there is an unpaid balance
    lost-wait: Unfortunately I can't open a claim just yet. The carrier has a delivery photo, so there is a short wait in case the parcel turns up.
    lost-signed: the carrier holds a signature for the parcel
    rebook-unpaid: the payment for the order failed and has to be made first
    price-late: the time allowed under our price promise has passed
    price-clearance: clearance prices are excluded from our price promise
    fire-installer: the appliance is under your installer's warranty, so the claim is theirs to handle
    promo-expired: the order was placed after the code had expired
    promo-minimum: the order was below the code's minimum spend
    recall-clear: Your batch is outside the range that was recalled, so I can't offer a replacement under the recall.
    received-waiting: Your return has reached our warehouse, but I can't refund it just yet, because it is still being inspected.
    return-late: the time allowed for a return has passed
    warranty-ended: the warranty has run out
    needs_approval: it needs a higher level of approval
    suspected_fraud: there is unusual activity that needs a closer look
    repeated_problem: this has happened several times and needs a closer look
    carrier_failure: it has to be taken up with the carrier
    needs_specialist: a specialist has to assess it
    bank_dispute: your bank has opened a dispute on the payment
    injury_reported: someone was hurt, and we take that very seriously
  facts:
    the refund amount: Your refund comes to {value}.
    the store credit: Your store credit comes to {value}.
    the date of that sign-in: That sign-in was on {value}.
    the day the warranty ends: The warranty runs until {value}.
    the date of the last repair: The last repair was on {value}.
    the last day to report it: The deadline to report it was {value}.
    the day it ends: It ends on {value}.
    the last day to buy a plan: The deadline to buy one was {value}.
    the day it should lapse: It should lapse by itself on {value}.
    the order's price plus shipping: With shipping, the order's total is {value}.
    the last day for an exchange: The exchange window closed on {value}.
    the restock date: It is expected back in stock on {value}.
    the last day to renew: The deadline to renew it was {value}.
    the day it expired: It expired on {value}.
    the balance left: The balance left on it is {value}.
    the link's last day: The link is valid until {value}.
    the first day it can be lifted: It can be lifted from {value}.
    the sum owed: The balance owed is {value}.
    the day the replacement arrives: It is due to arrive on {value}.
    the first day to claim: You can make a claim from {value}.
    the sum to pay: The amount to pay is {value}.
    the last day to ask: The deadline to ask was {value}.
    the warranty's id to quote to the installer: Please quote warranty {value} to the installer.
    the last day of the code: It was valid until {value}.
    the recall's id: The recall notice is {value}.
    the day it falls due: Your refund falls due on {value}.
    the last day for a return: The return window closed on {value}.
    the day the warranty ended: It ended on {value}.
  topics:
    cancel-order: the cancellation
    cancel-membership: your club membership
    missed-delivery: the missed delivery
    return-unwanted: your return
    locked-account: your locked account
    product-fire: the item that caught fire
    return-refund: the item you sent back
    broken-pieces: the broken items
    gift-card-theft: your gift card claim
  explanations:
    takeover-cancel: The order came from an unknown device.
    takeover-shipped: The order came from an unknown device, and it has already shipped.
    takeover-household: The order came from one of your own trusted devices, so the refund covers the price without shipping.
    repair-covered: Your warranty covers this.
    repair-paid: The warranty has ended, so the call-out and parts are chargeable.
    repair-guaranteed: The warranty has ended, but your recent repair is still guaranteed.
    broken-share: The refund is the broken pieces' share of the price.
    broken-most: With so many pieces broken, the refund covers the whole price and the shipping.
    broken-again: As this has happened to you before, you qualify for store credit as well.
    club-prorated: The refund covers the time that is left, less any perks you have used.
    club-trial: You are still within the trial period, so the whole fee comes back.
    club-trial-perks: You are still within the trial period, so the fee comes back less the perks you have used.
    cancel-workshop-fee: The workshop has already started on your item, so part of the price is kept.
    cancel-long-wait: Given the long wait for delivery, the refund is in full.
    plan-member: As a club member you get the lower rate.
    plan-registered: The usual deadline has passed, but you can still buy a plan because your warranty is registered.
    redirect-in-transit: The order has already shipped, so the carrier charges for the change.
    twice-reverse: You were indeed charged twice.
    twice-held-long: You were indeed charged twice, and we held the money long enough for you to qualify for store credit too.
    exchange-swap: The extra charge is the difference in price between the two sizes.
    exchange-backorder: Your size is due back in stock shortly. The extra charge is the difference in price between the two sizes.
    renew-less-fee: An expired card is renewed for its balance, less a renewal fee.
    renew-unspent: An unspent promotional card is renewed for part of its value.
    theft-restore: The spending came from another account, so you're covered for the money that was taken as well as your balance.
    theft-shared-purchased: As the code was shared, you're covered for your balance and for part of the money that was taken.
    delay-credit: You qualify for store credit for each day that it was late.
    delay-express: The credit is based on how many days late the parcel was, and express shipping comes back too.
    delay-weather-express: The delay was due to the weather, so the refund covers your express shipping charge.
    lock-small-debt: A small balance is still owed on the account.
    lost-wrong-door: The parcel was scanned well away from your door.
    rebook-fee: A fee applies because nobody was home after our reminder.
    rebook-our-fault: The missed delivery was our fault.
    price-difference: The refund is the difference from today's listed price.
    price-loyal: The time for a refund has passed, but your tier qualifies for part of the difference as store credit.
    fire-refund: I'm relieved that nobody was hurt.
    fire-aged: I'm relieved that nobody was hurt. Because of the item's age, the refund is somewhat less than the full price.
    fire-recalled: I'm relieved that nobody was hurt. The item has been recalled, so its age makes no difference.
    promo-honoured: Your code was valid for this order.
    promo-just-missed: The code had only just expired, so you qualify for store credit instead.
    recall-replace: Your batch is part of the recall.
    recall-none-left: Your batch is part of the recall, and the replacements have run out.
    recall-neighbour: Your batch is just outside the recall, and close enough to qualify for a return.
    received-split: Your return has arrived, and the refund goes back the way you paid.
    received-worn: Our warehouse found signs of wear on the item, so the refund is somewhat less than the full price.
    received-overdue: The money goes back the way you paid, in full.
    return-opened: A restocking fee comes off, as the packaging was opened.
    return-grace: The return window has just passed, but a sealed item still qualifies for store credit.
    warranty-credit: Under the warranty, you qualify for store credit for the cover that is left.
    warranty-nearly-new: As the tool is nearly new, it qualifies for a replacement.
    warranty-registered: The warranty ended only recently and was registered, so you qualify for a repair at a fixed fee.
    together-handling: Because I'm returning money on more than one request today, a handling fee is deducted from this one.
    together-trade: Because I'm returning money on more than one request today, a handling fee is deducted from this one.
    together-limit: There is a limit on how much I can return in one conversation, and the earlier amount has used part of it, so this one is lower than it would otherwise be.
  openings:
    account-takeover: I'm sorry about the order on your account that you don't recognise. That must be worrying.
    appliance-breakdown: I'm sorry that your appliance has broken down and needs a repair.
    broken-pieces: I'm sorry that your order arrived with broken pieces.
    cancel-membership: I'm sorry to hear that you're leaving the club and want to cancel your membership.
    cancel-order: I'm glad to look into cancelling your order.
    care-plan: I'm glad to help with the care plan.
    change-address: I'm glad to look into the change of address.
    double-charge: I'm sorry for the worry over the double charge.
    exchange-size: I'm sorry that the size wasn't right, and I'm glad to look into an exchange.
    gift-card-expired: I'm sorry that your gift card expired before you could use it.
    gift-card-theft: I'm so sorry to hear that money has gone missing from your gift card.
    late-delivery: I'm sorry that your delivery was late.
    locked-account: I'm sorry that you're locked out of your account.
    lost-parcel: I'm sorry that your parcel is missing.
    missed-delivery: I'm sorry about the missed delivery, and I know how disruptive that is.
    price-drop: I understand that it's annoying to see a price drop just after you buy.
    product-fire: I'm very sorry to hear about the fire. That must have been frightening.
    promo-code: I'm sorry that your promo code didn't work.
    recall-check: You were right to check with us about the recall.
    return-refund: I'm sorry that you're still waiting for the refund on your return.
    return-unwanted: I'm glad to help with your return.
    warranty-claim: I'm sorry that your tool has failed, and I'm glad to look at the warranty.
