asks:
  name: [your name, full name, who am i speaking]
  email: [email, e-mail, email address]
  account_id: [account id, account number, customer id, customer number, user id]
  support_pin: [pin, support pin, security code, verification code, verify your identity, confirm your identity]
  invoice_number: [invoice number, invoice id, invoice reference, which invoice, which charge, which payment, receipt number, transaction id]
  amount: [amount, how much, total]
  date: [date, what day, when did, when was, what time, since when]
  error_code: [error code, error message, which error, what error, exact error, error id, error you]
  subscription_id: [subscription id, subscription number, which subscription]
  workspace: [workspace, which project, project id, project name]
  device: [browser, device, operating system, app version, which version]
  member: [which user, which member, which colleague, which person, member id, username, who is affected, their name]
  plan: [which plan, what plan, plan you, which tier]
  seats: [seats, how many users, how many people, licences, licenses, team size]
  reference: [reference, case number, request id, key id, which key, quote number, contract number, alert id, incident id, trial id, which trial, offer id, offer code, which offer, which request, attempt id]
  reason: [reason, why, what happened, describe, more detail, tell me more]

customer:
  knows:
    name: My name is {customer.name}.
    email: The account is under {customer.email}.
    account_id: Our account is {customer.id}.
    support_pin: My support PIN is {customer.support_pin}.
    plan: We are on the {customer.plan} plan.
  shows: [company, plan]
  unverified: identity_not_verified
