figures:
  large_overcharge: dollars(between(5, 10) * 50)
  long_without: [5, 6, 7, 8]

traits:
  overcharged: dollars(0) # money that the customer says was taken from a bank card a second time
  days_without: 0 # days spent without an essential appliance

triage:
  priority-danger:
    says: A danger ticket is critical.
    when: impact == "danger"
    then: {priority: critical}
  priority-blocked:
    says: A blocked ticket is high.
    when: impact == "blocked"
    then: {priority: high}
  priority-hardship:
    says: It is critical when the customer has been without an appliance for {long_without} days or more.
    when: days_without >= long_without
    requires: [priority-blocked]
    overrides: [priority-blocked]
    then: {priority: critical}
  priority-fault:
    says: A fault is medium.
    when: impact == "fault"
    then: {priority: medium}
  priority-costly:
    says: It is high on the trade tier, or when a charge of {large_overcharge} or more is said to have been taken twice.
    when: customer.tier == "trade" or overcharged >= large_overcharge
    requires: [priority-fault]
    overrides: [priority-fault]
    then: {priority: high}
  priority-request:
    says: A request is low, however worried it sounds.
    then: {priority: low}

  queue-safety-incidents:
    says: Critical safety tickets go to safety-incidents.
    when: category == "safety" and priority == "critical"
    then: {queue: safety-incidents}
  queue-product-safety:
    says: Other safety tickets go to product-safety.
    when: category == "safety"
    then: {queue: product-safety}
  queue-fraud:
    says: Critical payments and account tickets go to fraud-team.
    when: category in ["payments", "account"] and priority == "critical"
    then: {queue: fraud-team}
  queue-finance-approvals:
    says: High payments tickets go to finance-approvals.
    when: category == "payments" and priority == "high"
    then: {queue: finance-approvals}
  queue-payments:
    says: Other payments tickets go to payments-desk.
    when: category == "payments"
    then: {queue: payments-desk}
  queue-account:
    says: Other account tickets go to account-help.
    when: category == "account"
    then: {queue: account-help}
  queue-delivery-recovery:
    says: High and critical delivery tickets go to delivery-recovery.
    when: category == "delivery" and priority in ["high", "critical"]
    then: {queue: delivery-recovery}
  queue-delivery:
    says: Other delivery tickets go to delivery-desk.
    when: category == "delivery"
    then: {queue: delivery-desk}
  queue-field-engineers:
    says: Warranty tickets that are blocked go to field-engineers.
    when: category == "warranty" and impact == "blocked"
    then: {queue: field-engineers}
  queue-warranty:
    says: Other warranty tickets go to warranty-desk.
    when: category == "warranty"
    then: {queue: warranty-desk}
  queue-returns:
    says: Returns tickets go to returns-desk.
    when: category == "returns"
    then: {queue: returns-desk}
  queue-orders:
    says: Orders tickets go to order-desk.
    then: {queue: order-desk}

  escalate-critical:
    says: Escalate every critical ticket.
    when: priority == "critical"
    then: {escalate: true}
  escalate-high:
    says: Escalate a high ticket unless the customer is on the standard tier.
    when: priority == "high" and customer.tier != "standard"
    then: {escalate: true}
  escalate-nothing-else:
    says: Escalate nothing else.
    then: {escalate: false}

reply_rules:
  reply-hazard:
    says: When a product has burned or smoked, tell the customer to stop using it, and never say that it is safe to use.
    when: category == "safety" and impact == "danger"
    cover: [[stop using, unplug, unplugged, disconnect, switch off, switched off, turn off, out of use, discontinue]]
    never: [[safe to use, perfectly safe, keep using, carry on using]]
    example: Please stop using it.
  reply-fraud:
    says: When an outsider has used an account or gift card, say that we are investigating, and never promise that the thief will be caught.
    when: category != "safety" and impact == "danger"
    cover: [[investigate, investigation, look into, looking into, examine, review, trace, working on]]
    never: [[will be caught, will catch, will be arrested, will be prosecuted]]
    example: Our fraud team is investigating.
  reply-blocked:
    says: When someone is blocked, say that we will keep them updated.
    when: impact == "blocked"
    cover: [[update, keep you posted, keep you informed, let you know, get back to you, follow up, in touch, hear from]]
    example: We will keep you updated.
  reply-promises:
    says: Never guarantee an outcome, and never offer compensation or gifts that no article provides.
    never: [[i guarantee, we guarantee, never happen again, compensate you, free gift, free upgrade]]
