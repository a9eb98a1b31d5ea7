format: 1
name: saas
version: 1
company: Tallyloom

categories:
  billing: {about: "charges, invoices, refunds, credits, payment methods, downgrades and cancellations"}
  technical: {about: "errors, crashes, outages, slowness, lost projects, the API and integrations"}
  account: {about: "signing in, passwords, locked accounts, members, roles and ownership"}
  security: {about: "suspected intrusion, leaked credentials or data, phishing and vulnerabilities", chat: technical}
  sales: {about: "buying more: quotes, upgrades, extra seats, discounts, trials and demos", chat: general}
  legal: {about: "privacy rights, deleting personal data, contracts, compliance papers and legal notices", chat: general}
  general: {about: "how-to questions, training, feedback and feature requests"}

departments:
  billing: billing tickets
  technical_support: technical and security tickets
  sales: sales tickets
  customer_success: account and general tickets
  legal: legal tickets

queues:
  billing-l1: {department: billing, about: routine billing}
  billing-l2: {department: billing, about: billing specialists and approvals}
  tech-l1: {department: technical_support, about: routine faults}
  tech-l2: {department: technical_support, about: engineers on call}
  security-review: {department: technical_support, about: security questions and reports}
  security-incident-response: {department: technical_support, about: live security incidents}
  account-support: {department: customer_success, about: access and membership}
  customer-success: {department: customer_success, about: advice and feedback}
  sales-desk: {department: sales, about: quotes and commercial terms}
  legal-privacy: {department: legal, about: counsel and the privacy officer}

impacts:
  question: the customer asks for information or a change, and nothing has gone wrong
  fault: something has gone wrong, but people can still do their work
  blocked: someone cannot sign in or do their work, or a legal deadline is running
  breach: an outsider has got into the account, or its real data or live credentials are exposed

tags:
  refund: asks for money back or a credit
  invoice: concerns a particular invoice or charge
  payment-method: concerns a card or bank details
  subscription: changes, renews or ends a plan or its seats
  pricing: asks about prices, quotes or discounts
  login: concerns signing in, passwords or two-factor codes
  members: concerns users, roles or ownership
  bug: a feature misbehaves or crashes
  outage: the service is down or very slow
  integration: concerns the API, keys, webhooks or another product
  data: concerns exporting, importing, restoring, deleting or exposing data
  threat: reports an attack, a leak or a weakness
  compliance: concerns a law, contract or audit
  how-to: asks how to use something, or for training
  feedback: suggests a feature or gives an opinion

sla:
  by: plan
  minutes:
    critical: {enterprise: 60, business: 120, starter: 240}
    high: {enterprise: 120, business: 240, starter: 480}
    medium: {enterprise: 480, business: 720, starter: 1440}
    low: {enterprise: 1440, business: 2880, starter: 4320}
