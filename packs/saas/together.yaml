figures:
  ticket_limit: dollars(between(14, 32) * 25)
  ticket_handling_percent: [3, 4, 6, 7]
  ticket_hold_amount: dollars(between(4, 12) * 25)
  ticket_loyal_days: [700, 900, 1100]

together:
  together-handling:
    says: If an earlier request had a payout, {ticket_handling_percent}% is taken off this one's payout for handling.
    when: payout > dollars(0) and paid > dollars(0)
    then: {less: "percent(payout, ticket_handling_percent)"}
  together-loyal:
    says: No handling is taken if the customer is not on the starter plan and their since date is {ticket_loyal_days} or more days ago.
    when: customer.plan != "starter" and today - customer.since >= ticket_loyal_days
    requires: [together-handling]
    overrides: [together-handling]
  together-after-refusal:
    article: Handling on a ticket where something was refused
    says: If an earlier request was declined, the handling is 1% of the payout, for a customer who would pay any.
    when: declined > 0 and not (customer.plan != "starter" and today - customer.since >= ticket_loyal_days)
    requires: [together-handling]
    overrides: [together-handling]
    then: {less: "percent(payout, 1)"}
  together-limit:
    says: >-
      If earlier payouts plus this one, before handling, come to more than {ticket_limit}, pay only what the earlier ones
      leave of that limit, with no handling.
    when: paid + payout > ticket_limit and paid < ticket_limit
    requires: [together-handling]
    overrides: [together-handling, together-loyal, together-after-refusal]
    then: {less: paid + payout - ticket_limit}
  together-enterprise:
    article: The ticket limit on the enterprise plan
    says: On the enterprise plan, half of what would go over the ticket's limit is paid as well.
    when: customer.plan == "enterprise"
    requires: [together-limit]
    overrides: [together-limit]
    then: {less: "paid + payout - ticket_limit - percent(paid + payout - ticket_limit, 50)"}
  together-spent:
    says: If earlier payouts have reached that limit, a further payout needs approval.
    when: paid >= ticket_limit
    requires: [together-handling]
    overrides: [together-handling, together-loyal, together-after-refusal]
    then:
      escalate: {queue: billing-l2, reason_code: needs_approval}
  together-held:
    says: If an earlier request was escalated, a payout above {ticket_hold_amount}, before anything is taken off, needs approval too.
    when: escalated > 0 and payout > ticket_hold_amount
    overrides: [together-handling, together-loyal, together-after-refusal, together-limit, together-enterprise]
    then:
      escalate: {queue: billing-l2, reason_code: needs_approval}
  together-third:
    says: On the starter plan, a grant with no payout that follows two grants needs approval.
    when: payout == dollars(0) and granted >= 2 and customer.plan == "starter"
    then:
      escalate: {queue: account-support, reason_code: needs_approval}
