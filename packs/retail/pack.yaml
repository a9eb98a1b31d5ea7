format: 1
name: retail
version: 1
company: Larkmoor Home & Outdoor

categories:
  orders: {about: "cancelling an order, price drops and promo codes", chat: general}
  delivery: {about: "delivery addresses, and deliveries that are late, missed, lost or damaged on arrival", chat: general}
  returns: {about: "sending an item back, the refund for a return, and size exchanges", chat: billing}
  warranty: {about: "products that fail in use without danger, repairs and care plans", chat: technical}
  safety: {about: "fire, smoke and other danger from a product, and recalls", chat: technical}
  payments: {about: "charges to a bank card, and everything about gift cards", chat: billing}
  account: {about: "signing in, accounts used by someone else, and club memberships", chat: account}

departments:
  fulfilment: orders and delivery tickets
  aftersales: returns tickets
  product_care: warranty and safety tickets
  finance: payments tickets, and account tickets that report fraud
  customer_care: other account tickets

queues:
  order-desk: {department: fulfilment, about: routine order changes}
  workshop: {department: fulfilment, about: made-to-order goods and large orders}
  delivery-desk: {department: fulfilment, about: routine delivery problems}
  delivery-recovery: {department: fulfilment, about: failed deliveries and claims on carriers}
  returns-desk: {department: aftersales, about: routine returns and exchanges}
  returns-inspection: {department: aftersales, about: returns that the warehouse has queried}
  warranty-desk: {department: product_care, about: warranty claims and care plans}
  field-engineers: {department: product_care, about: repairs in the home}
  product-safety: {department: product_care, about: recalls and safety questions}
  safety-incidents: {department: product_care, about: fires and injuries}
  payments-desk: {department: finance, about: routine payments and gift cards}
  finance-approvals: {department: finance, about: large sums and bank disputes}
  fraud-team: {department: finance, about: theft and misuse}
  account-help: {department: customer_care, about: sign-in and memberships}
  partner-relations: {department: customer_care, about: offers and plans run by other firms}

impacts:
  request: the customer asks for information or a change, and nothing has gone wrong with their own order, product or account
  fault: something has gone wrong, but it is neither blocked nor danger
  blocked: the customer cannot sign in, or is left without a fridge, freezer, cooker, washing machine or water heater
  danger: the customer's product has burned or smoked, or an outsider has used their account or spent their gift card

tags:
  refund: asks for money back or a credit on an order, charge or membership
  cancellation: asks to cancel an order or membership that the customer took out
  discount: concerns a price drop or promo code
  address: asks to change a delivery address
  shipping: concerns where or when an order is delivered
  lost-parcel: a parcel shown as delivered cannot be found
  return: concerns sending an item back for money
  exchange: asks for another size
  defect: an item is broken, burnt or has stopped working
  warranty: asks for a repair, or concerns a warranty or care plan
  appliance: concerns a fridge, freezer, cooker, washing machine or water heater
  double-charge: a bank card was charged more than once
  gift-card: concerns a gift card
  sign-in: concerns signing in to the account
  membership: concerns a club membership
  fraud: an outsider has used the account or a gift card
  hazard: reports or fears fire or injury
  recall: concerns a product recall

sla:
  by: tier
  minutes:
    critical: {trade: 30, plus: 60, standard: 90}
    high: {trade: 120, plus: 180, standard: 360}
    medium: {trade: 480, plus: 720, standard: 1440}
    low: {trade: 1200, plus: 2160, standard: 2880}
