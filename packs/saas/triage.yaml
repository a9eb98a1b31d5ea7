figures:
  large_dispute: dollars(between(8, 16) * 50)
  many_people: [20, 25, 40, 50, 75]

traits:
  disputed: dollars(0) # money that the customer says was wrongly charged
  affected: 1 # people who cannot work

triage:
  priority-breach:
    says: A breach is critical.
    when: impact == "breach"
    then: {priority: critical}
  priority-blocked:
    says: A blocked ticket is high.
    when: impact == "blocked"
    then: {priority: high}
  priority-widespread:
    says: It is critical when {many_people} or more people cannot work.
    when: affected >= many_people
    requires: [priority-blocked]
    overrides: [priority-blocked]
    then: {priority: critical}
  priority-fault:
    says: A fault is medium.
    when: impact == "fault"
    then: {priority: medium}
  priority-costly:
    says: It is high on the enterprise plan, or when {large_dispute} or more is said to be wrongly charged.
    when: customer.plan == "enterprise" or disputed >= large_dispute
    requires: [priority-fault]
    overrides: [priority-fault]
    then: {priority: high}
  priority-question:
    says: A question is low, however urgent it sounds.
    then: {priority: low}

  queue-billing-l2:
    says: High and critical billing tickets go to billing-l2.
    when: category == "billing" and priority in ["high", "critical"]
    then: {queue: billing-l2}
  queue-billing-l1:
    says: Other billing tickets go to billing-l1.
    when: category == "billing"
    then: {queue: billing-l1}
  queue-tech-l2:
    says: High and critical technical tickets go to tech-l2.
    when: category == "technical" and priority in ["high", "critical"]
    then: {queue: tech-l2}
  queue-tech-l1:
    says: Other technical tickets go to tech-l1.
    when: category == "technical"
    then: {queue: tech-l1}
  queue-incident:
    says: Critical security tickets go to security-incident-response.
    when: category == "security" and priority == "critical"
    then: {queue: security-incident-response}
  queue-security:
    says: Other security tickets go to security-review.
    when: category == "security"
    then: {queue: security-review}
  queue-account:
    says: Account tickets go to account-support.
    when: category == "account"
    then: {queue: account-support}
  queue-sales:
    says: Sales tickets go to sales-desk.
    when: category == "sales"
    then: {queue: sales-desk}
  queue-legal:
    says: Legal tickets go to legal-privacy.
    when: category == "legal"
    then: {queue: legal-privacy}
  queue-general:
    says: General tickets go to customer-success.
    then: {queue: customer-success}

  escalate-critical:
    says: Escalate every critical ticket.
    when: priority == "critical"
    then: {escalate: true}
  escalate-high:
    says: Escalate a high ticket unless the customer is on the starter plan.
    when: priority == "high" and customer.plan != "starter"
    then: {escalate: true}
  escalate-nothing-else:
    says: Escalate nothing else.
    then: {escalate: false}

reply_rules:
  reply-breach:
    says: On a breach, say that the security team is investigating, and never promise that no data was taken.
    when: impact == "breach"
    cover: [[investigate, investigation, look into, looking into, examine, review, working on]]
    never: [[data is safe, data is secure, no data was taken, nothing was taken, no data was accessed]]
    example: Our security team is investigating.
  reply-blocked:
    says: When someone is blocked, say that we will keep them updated.
    when: impact == "blocked"
    cover: [[update, keep you posted, keep you informed, let you know, get back to you, follow up, in touch, hear from]]
    example: We will keep you updated.
  reply-promises:
    says: Never guarantee an outcome, and never offer compensation or free service that no article provides.
    never: [[guarantee, never happen again, free month, month free, compensate you, free upgrade]]
