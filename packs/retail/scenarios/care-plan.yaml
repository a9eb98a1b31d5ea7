figures:
  plan_percent: [8, 9, 12, 14]
  plan_member_percent: [5, 6, 7]
  plan_days: [30, 45, 60]
  plan_late_day_fee: cents(between(35, 85))
  plan_price_limit: dollars(between(18, 26) * 50)
  plan_quote_hours: [4, 6, 12, 24]
  plan_cooling_days: [14, 21, 28, 35]

policy:
  care-plans:
    title: Adding a care plan after the purchase
    let:
      closes: order.delivery_date + plan_days
      premium: percent(order.price, plan_percent)
      member_premium: percent(order.price, plan_member_percent)
      late_premium: percent(order.price, plan_percent) + plan_late_day_fee * (today - order.delivery_date - plan_days)
    rules:
      plan-standard:
        says: A care plan is sold for a premium of {plan_percent}% of the order's price, to the nearest cent.
        then:
          grant:
            - add_care_plan: {order_id: order, premium: premium}
          tell:
            - {what: the premium, value: premium, role: [premium, cost, charge, plan]}
      plan-member:
        says: A customer who has any club membership that is active when the plan is sold pays {plan_member_percent}% instead.
        when: any(memberships, .status == "active")
        overrides: [plan-standard]
        then:
          grant:
            - add_care_plan: {order_id: order, premium: member_premium}
          tell:
            - {what: the premium, value: member_premium, role: [premium, cost, charge, plan]}
      plan-late:
        says: The last day to buy a plan is {plan_days} days after the delivery date. After it, the plan is refused.
        when: today > closes
        overrides: [plan-standard, plan-member]
        then:
          decline: outside_window
          tell:
            - {what: the last day to buy a plan, value: closes, role: [window, deadline, closed, ended, until, expired]}
      plan-registered:
        article: Late care plans for registered products
        says: >-
          If the order's warranty is registered, a plan is still sold after the last day. Members and others alike pay
          {plan_percent}% of the price, to the nearest cent, plus {plan_late_day_fee} for each day since the last day.
        when: warranty.registered
        requires: [plan-late]
        overrides: [plan-late, plan-standard, plan-member]
        then:
          grant:
            - add_care_plan: {order_id: order, premium: late_premium}
          tell:
            - {what: the premium, value: late_premium, role: [premium, cost, charge, plan]}
      plan-costly:
        says: An order whose price is over {plan_price_limit} goes to partner relations for the insurer's approval, in time or not.
        when: order.price > plan_price_limit
        overrides: [plan-standard, plan-member, plan-late, plan-registered]
        then:
          escalate: {queue: partner-relations, reason_code: needs_approval}

scenarios:
  care-plan:
    held_out: true
    category: warranty
    impact: request
    tags: [warranty]
    draw:
      order:
        from: orders
        item: [robot mower, coffee machine, rowing machine, garden shredder]
        status: delivered
        delivery_date: today - plan_days - pick(-20, -1, 0, 0, 1, 1, 6, 17)
        price: "chance(40) ? plan_price_limit + pick(dollars(-15), dollars(0), cents(1), dollars(140)) : money(350, 880)"
      warranty: {from: warranties, order_id: order.id, term_days: 365, ends: order.delivery_date + 365, supplied_by: larkmoor}
      club_card: {from: memberships, club: Makers Club, paid_through: larkmoor}
    detail: {ask: order_number, value: order.id}
    knows:
      order_number: It was order {order.id}.
      item: The {order.colour} {order.item}.
    wordings:
      - {subject: Add a care plan, text: "I'd like to add a care plan to the {order.item} [[on order {order.id}|I bought]]. What does it cost?"}
      - {subject: Second thoughts about cover, text: "I clicked past the care plan at checkout because I always do. Then my brother-in-law's {order.item} died and he told me what the repair came to. Mine is running beautifully and I'd like to keep my peace of mind, so can I still get the plan [[for {order.id}|for it]]?"}
      - {subject: care plan, text: "can i still get the care plan thing on my {order.item}? nothing wrong w it just want cover [[{order.id}|]]"}
      - {subject: Longer guarantee, text: "For my {order.item} [[from order {order.id} |]]I want to buy the care plan, for have protection more long. It is possible? Which is the price?"}
      - {voice: angry, subject: Let me give you money, text: "I am TRYING to buy a care plan for my {order.item} and I refuse to read one more page of small print. Put it on [[{order.id}|the order]] and tell me the price."}
      - {voice: polite, subject: Extended cover, text: "We are delighted with the {order.item} and would like to protect it. Could a care plan be added to [[order {order.id}|our purchase]], please?"}
      - {voice: impatient, subject: Plan please, text: "Care plan for [[{order.id}|my {order.item}]]. Quote it, add it, done. No brochure."}
      - {voice: confused, subject: The leaflet in the box, text: "A leaflet with my {order.item} talks about a care plan. I don't think I have one, and I think I should. Is it you I buy it from? [[The order was {order.id}.|I'm not sure what you need from me.]]"}
    test_wordings:
      - {subject: Protection for a purchase, text: "Please enrol the {order.item} [[under {order.id} |]]in your care plan and advise me of the premium. It is in full working order."}
      - {subject: forgot to tick the box, text: "meant to tick care plan when i got the {order.item}, didnt. can u stick it on [[{order.id}|now]]"}
      - {voice: angry, subject: Nobody offered me this, text: "So there's a care plan, and I hear of it from a friend? Marvellous salesmanship. I want it on my {order.item}[[, {order.id},|]] before anything goes wrong."}
      - {voice: polite, subject: Belt and braces, text: "Being a cautious sort, I should like the care plan for my {order.item} after all. Would you set that up [[on order {order.id}|for me]]?"}
    article:
      title: Buying a care plan later
      text: >-
        Choose Protect this item on the order. If it qualifies, we email a quote within {plan_quote_hours} hours. You
        may cancel a new plan without charge for {plan_cooling_days} days.
    answer:
      facts: [{what: the time for a quote, value: plan_quote_hours, unit: hours, role: [quote, email, price, hear]}]
      topics: [[protect this item, on the order, order page]]
      example: Select Protect this item on {order.id}. If it qualifies, your quote follows in {plan_quote_hours} hours.
    follow_up:
      wordings: ["If I change my mind about the plan, how long do I have?", "can i back out after, how many days", "Is there a cooling-off period on the plan?"]
      facts: [{what: the time to cancel, value: plan_cooling_days, unit: days, role: [cancel, cooling, change your mind]}]
      example: You have {plan_cooling_days} days to cancel the plan for free.
    desk:
      policy: care-plans
      record: order
      topic: the care plan
      clue: I don't have the number to hand. It's the {order.colour} {order.item}.
