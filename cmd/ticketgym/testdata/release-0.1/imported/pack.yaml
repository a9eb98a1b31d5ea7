# Written by `ticketgym import`. Raise the version after a change that can move a score.
format: 1
name: "imported"
version: 1
company: "the company"
imported_tickets: tickets.jsonl

# Your rules, in plain words. Agents read them above the list of labels. For example:
#   - "Anything about a charge goes to Billing, even if an error came first."
guidance:

# Where ops/route sends a ticket. Agents read what you write between the quotes.
departments:
  "Accounts": ""
  "Billing": ""
  "Delivery": ""

# What b2b/easy calls a ticket. That task needs a priority as well.
categories:
  "Problem": {about: ""}
  "Question": {about: ""}

tags:
  "invoice": ""
  "login": ""
  "refund": ""
  "security": ""
  "tracking": ""
