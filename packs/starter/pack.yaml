# A bicycle hire firm, small enough to read in five minutes.
# AGENTS.md leads from your own policy and API to a pack of your own.
# Every .yaml file in this folder is part of the pack. After a change, run: ticketgym check THIS_FOLDER
format: 2
name: starter
version: 1 # raise it when a change can move a score
company: Spokewell Bike Hire
currency: USD

# The labels of the triage tasks. Agents see each description.
categories:
  billing: {about: "charges, deposits and refunds"}
  repairs: {about: bikes that do not work, chat: technical}

departments:
  accounts: billing tickets
  workshop: repairs

queues:
  payments: {department: accounts, about: routine billing}
  manager: {department: accounts, about: approvals}
  mechanics: {department: workshop, about: faults and call-outs}

impacts:
  question: the customer asks for something, and nothing has gone wrong
  stranded: the customer cannot ride

tags:
  refund: asks for money back
  breakdown: reports a fault

sla:
  by: tier # a field of customers
  minutes:
    critical: {member: 60, guest: 90}
    high: {member: 120, guest: 240}
    medium: {member: 240, guest: 480}
    low: {member: 720, guest: 1440}

# The first rule that applies, and that no other overrides, gives each label.
triage:
  priority-stranded:
    says: A stranded customer is high.
    when: impact == "stranded"
    then: {priority: high}
  priority-member:
    says: A stranded member is critical.
    when: customer.tier == "member"
    requires: [priority-stranded]
    overrides: [priority-stranded]
    then: {priority: critical}
  priority-rest:
    says: Anything else is low.
    then: {priority: low}
  queue-repairs:
    says: Repairs go to mechanics.
    when: category == "repairs"
    then: {queue: mechanics}
  queue-rest:
    says: Anything else goes to payments.
    then: {queue: payments}
  escalate-critical:
    says: Escalate a critical ticket.
    when: priority == "critical"
    then: {escalate: true}
  escalate-rest:
    says: Escalate nothing else.
    then: {escalate: false}

# What a customer can be asked for, and phrases that ask for it.
asks:
  email: [email, email address]
  pin: [pin, security code, verify your identity]
  booking_number: [booking number, booking reference, which booking]

customer:
  knows: # what every customer can answer
    email: I booked with {customer.email}.
    pin: My PIN is {customer.pin}.
  shows: [tier] # on every ticket
  unverified: identity_not_verified
