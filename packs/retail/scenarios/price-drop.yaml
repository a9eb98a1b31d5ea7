figures:
  price_promise_days: [10, 14, 21, 28]
  loyal_credit_percent: [40, 50, 60, 75]
  price_check_days: [2, 3, 4]
  price_alert_percent: [5, 8, 10, 12]

policy:
  price-adjustments:
    title: A price that fell after the order
    let:
      drop: order.price - listing.price_today
      closes: order.placed + price_promise_days
      loyal_credit: percent(order.price - listing.price_today, loyal_credit_percent)
    rules:
      price-difference:
        says: We refund to the card the order's price less today's listed price.
        then:
          grant:
            - refund_to_card: {order_id: order, amount: drop}
          tell:
            - {what: the refund amount, value: drop, role: [refund, difference, money back, adjustment]}
      price-late:
        says: The last day to ask is {price_promise_days} days after the order was placed. After it, nothing is refunded.
        when: today > closes
        overrides: [price-difference]
        then:
          decline: outside_window
          tell:
            - {what: the last day to ask, value: closes, role: [window, deadline, closed, ended, until, expired]}
      price-clearance:
        says: A request made in time is refused if the listing is on clearance.
        when: today <= closes and listing.clearance
        overrides: [price-difference]
        then:
          decline: clearance_item
          tell:
            - {what: today's clearance price, value: listing.price_today, role: [clearance, listed, now, current]}
      price-approval:
        says: A refund that is due but would take refunded_this_year above {yearly_refund_limit} needs approval.
        when: today <= closes and not listing.clearance and customer.refunded_this_year + drop > yearly_refund_limit
        overrides: [price-difference]
        then:
          escalate: {queue: finance-approvals, reason_code: needs_approval}
      price-loyal:
        article: Late price adjustments for plus and trade customers
        says: >-
          A plus or trade customer who asks after the last day gets {loyal_credit_percent}% of the difference as store
          credit, to the nearest cent, unless the listing is on clearance.
        when: customer.tier != "standard" and not listing.clearance
        requires: [price-late]
        overrides: [price-late, price-difference]
        then:
          grant:
            - add_store_credit: {order_id: order, amount: loyal_credit}
          tell:
            - {what: the store credit, value: loyal_credit, role: [credit]}

scenarios:
  price-drop:
    category: orders
    impact: request
    tags: [discount, refund]
    draw:
      bought: today - price_promise_days - pick(-4, -2, -1, 0, 0, 1, 1, 9)
      order:
        from: orders
        item: [patio parasol, stand mixer, wool rug, pizza oven]
        status: delivered
        delivery_date: bought + between(2, 4)
        placed: bought
        price: money(180, 480)
      listing: {from: listings, item: order.item, size: one size, price_today: "order.price - money(15, 80)", clearance: chance(28)}
      customer.refunded_this_year: "chance(85) ? yearly_refund_limit - (order.price - listing.price_today) + pick(dollars(-20), dollars(0), cents(1), dollars(12)) : money(0, 200)"
    detail: {ask: order_number, value: order.id}
    knows:
      order_number: That was order {order.id}.
      item: The {order.colour} {order.item}.
      amount: I paid {order.price} for it, before shipping.
    wordings:
      - {subject: Price adjustment, text: "The {order.item} I bought [[on order {order.id} |]]is cheaper on your site now. Can I have the difference back?"}
      - {subject: Just my luck, text: "I dithered for months over that {order.item}, finally took the plunge, and what do I see over breakfast? You've gone and lowered the price. I love the thing and I'm keeping it, but is there any chance of a refund of the gap [[on {order.id}|on my order]]?"}
      - {subject: its cheaper now, text: "saw the {order.item} went down in price after i bought it lol. do u refund the difference [[order is {order.id}|on stuff like that]]"}
      - {subject: Price is now lower, text: "I have bought {order.item} [[with order {order.id}|from you]] and today the same costs less. In my country the shop gives back the difference. You do this also?"}
      - {voice: angry, subject: Feeling ripped off, text: "So I pay top price for a {order.item} and then you slash it? Nice way to treat people. Refund the difference on [[{order.id}|my order]]."}
      - {voice: polite, subject: "Would you match your own price?", text: "I noticed that the {order.item} [[from order {order.id}|I purchased]] has since been reduced. I'd be grateful if you would consider refunding the difference."}
      - {voice: impatient, subject: Difference please, text: "{order.item}, [[{order.id}|bought from you]], now listed for less. I want the difference back and I don't want a long exchange about it."}
      - {voice: confused, subject: Two prices, text: "The {order.item} shows a smaller price today than on my receipt[[, {order.id}|]]. Has it been put down since? I'm not sure how these things work. Does the extra come back to me?"}
    test_wordings:
      - {subject: Markdown after purchase, text: "Your newsletter advertises the very {order.item} I own, for less than I paid. Please repay the difference against [[order {order.id}|my purchase]]."}
      - {subject: neighbour paid less, text: "my neighbour just got the same {order.item} off you for less cos the price dropped. can i get the extra back [[on {order.id}|on mine]]"}
      - {voice: angry, subject: Punished for buying early, text: "Apparently being a keen customer costs extra. The {order.item} has come down since [[{order.id}|I ordered]] and I expect every cent of that gap returned."}
      - {voice: polite, subject: A small question on price, text: "No complaint at all about the {order.item}, it's lovely. As it now sells for less, might part of [[order {order.id}|what I paid]] be refunded?"}
    article:
      title: When a price drops after you buy
      text: >-
        Open the order, choose Price adjustment and attach a screenshot of the lower price. We check each claim within
        {price_check_days} days. For next time, a price alert emails you when a saved item falls by {price_alert_percent}% or more.
    answer:
      facts: [{what: the time to check a claim, value: price_check_days, unit: days, role: [check, review, claim, answer, hear]}]
      topics: [[price adjustment, screenshot, screen shot]]
      example: You can claim under Price adjustment on {order.id}, with a screenshot of the new price. Our check takes up to {price_check_days} days.
    follow_up:
      wordings: ["How far does a price have to fall before your alerts tell me?", "those price alerts, how big a drop sets one off", "For the future, what size of reduction triggers an alert?"]
      facts: [{what: the fall that triggers an alert, value: price_alert_percent, unit: percent, role: [alert, fall, drop, email]}]
      example: An alert goes out for a drop of {price_alert_percent}% or more.
    desk:
      policy: price-adjustments
      record: order
      topic: the price difference
      clue: I don't have the number handy, but it was the {order.colour} {order.item}.
