asks:
  name: [your name, full name, who am i speaking]
  email: [email, e-mail, email address]
  account_id: [account id, account number, customer id, customer number]
  security_pin: [pin, security pin, security code, verification code, verify your identity, confirm your identity]
  order_number: [order number, order id, order reference, which order, confirmation number, receipt number]
  item: [which item, what item, which product, what product, product name, which model, which appliance]
  amount: [amount, how much]
  address: [new address, delivery address, shipping address, which address, street]
  size: [size, which size, what size]
  promo_code: [promo code, discount code, voucher code, coupon, which promotion]
  gift_card_number: [gift card number, gift card id, which gift card, card number, which card]
  membership_number: [membership number, membership id, member number, which membership, which club]
  error_code: [error code, error message, lock code, what error, which error, code on the screen]
  packaging: [opened, unopened, sealed, packaging, original box, condition]
  broken_count: [how many, number of pieces, number broken, number of broken, number of damaged]
  usage: [business use, commercial, commercially, personal use, home use, for work, for business, used for, how you use]
  injuries: [hurt, injured, injury, injuries, harmed, everyone safe, everyone okay, medical]
  batch_number: [batch, batch number, lot number, serial number, label]
  code_shared: [shared, share the code, given the code, gave the code, told anyone, anyone else, disclosed]
  reason: [reason, why, what happened, describe, more detail, tell me more]

customer:
  knows:
    name: My name is {customer.name}.
    email: I shop under {customer.email}.
    account_id: My customer number is {customer.id}.
    security_pin: My security PIN is {customer.security_pin}.
  shows: [tier]
  unverified: identity_not_verified
