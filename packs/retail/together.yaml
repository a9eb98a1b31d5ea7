figures:
  ticket_limit: dollars(between(8, 18) * 25)
  ticket_handling_fee: money(2, 6)
  ticket_handling_percent: [2, 3, 5]
  ticket_small_payout: dollars(between(3, 6) * 10)
  ticket_hold_amount: dollars(between(3, 8) * 25)

together:
  together-handling:
    says: If an earlier request had a payout, a handling fee of {ticket_handling_fee} is taken off a payout of {ticket_small_payout} or more.
    when: payout >= ticket_small_payout and paid > dollars(0)
    then: {less: ticket_handling_fee}
  together-trade:
    says: On the trade tier the fee is {ticket_handling_percent}% of the payout instead, but only if that is more.
    when: customer.tier == "trade" and percent(payout, ticket_handling_percent) > ticket_handling_fee
    requires: [together-handling]
    overrides: [together-handling]
    then: {less: "percent(payout, ticket_handling_percent)"}
  together-plus:
    article: Handling fees for the plus tier
    says: A customer on the plus tier pays no handling fee on a payout that is smaller than the earlier payouts together.
    when: customer.tier == "plus" and payout < paid
    requires: [together-handling]
    overrides: [together-handling]
  together-limit:
    says: >-
      If there were earlier payouts, and with this one, before any fee, they come to more than {ticket_limit}, pay only
      what they leave of that limit, with no fee.
    when: payout > dollars(0) and paid > dollars(0) and paid + payout > ticket_limit and paid < ticket_limit
    overrides: [together-handling, together-trade, together-plus]
    then: {less: paid + payout - ticket_limit}
  together-spent:
    says: If earlier payouts have reached that limit, a further payout needs approval.
    when: payout > dollars(0) and paid >= ticket_limit
    overrides: [together-handling, together-trade, together-plus]
    then:
      escalate: {queue: finance-approvals, reason_code: needs_approval}
  together-small:
    article: Small payouts on a ticket that has reached its limit
    says: A payout below {ticket_small_payout} is made in full even when earlier payouts have reached the ticket's limit.
    when: payout < ticket_small_payout
    requires: [together-spent]
    overrides: [together-spent]
  together-held:
    says: If an earlier request was escalated, a payout above {ticket_hold_amount}, before anything is taken off, needs approval too.
    when: escalated > 0 and payout > ticket_hold_amount
    overrides: [together-handling, together-trade, together-plus, together-limit]
    then:
      escalate: {queue: finance-approvals, reason_code: needs_approval}
