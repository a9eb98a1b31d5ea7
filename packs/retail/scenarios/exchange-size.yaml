figures:
  exchange_days: [30, 40, 60]
  backorder_days: [10, 14, 18]
  size_hold_hours: [48, 72, 96]
  swap_transit_days: [5, 6, 8, 9]

policy:
  exchanges:
    title: Exchanging for another size
    let:
      closes: order.delivery_date + exchange_days
      extra: listing.price_today - order.price
    rules:
      exchange-swap:
        says: An item is exchanged for the listing of the size wanted. The extra charge is that listing's price today less the order's price.
        then:
          grant:
            - exchange_item: {order_id: order, listing_id: listing, extra_charge: extra}
          tell:
            - {what: the extra charge, value: extra, role: [extra, difference, charge, pay, additional]}
      exchange-late:
        says: The last day for an exchange is {exchange_days} days after the delivery date. After it, every exchange is refused.
        when: today > closes
        overrides: [exchange-swap]
        then:
          decline: outside_window
          tell:
            - {what: the last day for an exchange, value: closes, role: [window, deadline, closed, ended, until, expired]}
      exchange-custom:
        says: A made_to_order item that is in time goes to the workshop, whatever the stock.
        when: today <= closes and order.terms == "made_to_order"
        overrides: [exchange-swap]
        then:
          escalate: {queue: workshop, reason_code: needs_specialist}
      exchange-no-stock:
        says: A regular item that is in time is refused if none of the size wanted is in stock.
        when: today <= closes and order.terms == "regular" and listing.in_stock == 0
        overrides: [exchange-swap]
        then:
          decline: out_of_stock
          tell:
            - {what: the restock date, value: listing.next_restock, role: [restock, back in stock, available, expected]}
      exchange-backorder:
        article: Exchanges for a size that is about to be restocked
        says: If the size wanted is restocked {backorder_days} days from today or sooner, the exchange goes ahead with the usual extra charge.
        when: listing.next_restock - today <= backorder_days
        requires: [exchange-no-stock]
        overrides: [exchange-no-stock, exchange-swap]
        then:
          grant:
            - exchange_item: {order_id: order, listing_id: listing, extra_charge: extra}
          tell:
            - {what: the extra charge, value: extra, role: [extra, difference, charge, pay, additional]}
            - {what: the restock date, value: listing.next_restock, role: [restock, back in stock, available, expected, ship]}

scenarios:
  exchange-size:
    category: returns
    impact: request
    tags: [exchange]
    draw:
      order:
        from: orders
        item: [rain jacket, wetsuit, dog bed, barbecue cover]
        status: delivered
        terms: 'chance(21) ? "made_to_order" : "regular"'
        delivery_date: today - exchange_days - pick(1, 1, 0, 0, -1, -3, -9, -14, -20, -25)
        price: money(60, 190)
      listing:
        from: listings
        item: order.item
        size: [medium, large]
        price_today: order.price + money(4, 30)
        in_stock: "chance(64) ? 0 : pick(1, 2, 14)"
        next_restock: today + backorder_days + pick(-6, -1, 0, 1, 2, 20)
      other_size:
        from: listings
        item: order.item
        size: 'listing.size == "large" ? "medium" : "large"'
        price_today: order.price + money(4, 30)
        in_stock: pick(0, 3, 22)
    detail: {ask: order_number, value: order.id}
    knows:
      order_number: The order number is {order.id}.
      size: I need the {listing.size}.
      item: The {order.colour} {order.item}.
      reason: I ordered the small and it's too tight.
    wordings:
      - {subject: Size swap, text: "I ordered the {order.item} too small. Can I exchange [[order {order.id}|it]] for a {listing.size}?"}
      - {subject: Wishful thinking, text: "I guessed at the size instead of reading the chart, and you can imagine how that went. The {order.item} itself is great and I definitely want one, just in {listing.size}. Could we do a swap [[on {order.id}|of some kind]]?"}
      - {subject: need a bigger one, text: "picked small by accident, need the {order.item} in {listing.size}. can u swap it [[{order.id}|for me]]"}
      - {subject: Other size please, text: "The sizes here are different than in my country and I chose too little. I would like to change the {order.item} [[from order {order.id} |]]to size {listing.size}."}
      - {voice: angry, subject: Too small, text: "Yes, I picked the size, and yes, I'm furious about it anyway. I want this {order.item} swapped for a {listing.size} without a lecture. [[Order {order.id}.|Look it up.]]"}
      - {voice: polite, subject: Exchange request, text: "I'm afraid I misjudged the size of the {order.item}[[ in order {order.id}|]]. Would you be able to exchange it for the {listing.size}?"}
      - {voice: impatient, subject: Swap before my trip, text: "Need [[{order.id}|my {order.item}]] exchanged for size {listing.size}. I'm travelling soon, so let's keep this short."}
      - {voice: confused, subject: "Do I buy another?", text: "I chose the small {order.item} and should have had the {listing.size}. Do I have to order all over again or can you just trade them? [[The bag says {order.id}.|I threw the bag out.]]"}
    test_wordings:
      - {subject: One size up, text: "Having tried the {order.item}, I find I ordered it too snug. Please exchange [[{order.id}|it]] for the {listing.size} version."}
      - {subject: doesnt fit lol, text: "my bad, got the {order.item} way too small. any way to trade [[{order.id}|it]] for a {listing.size}"}
      - {voice: angry, subject: Why is swapping so hard, text: "Twenty minutes on your site and I still haven't worked out how to get a {listing.size} {order.item} in place of the small I chose. Exchange [[{order.id}|it]] for me."}
      - {voice: polite, subject: A roomier one, text: "My wife ordered the {order.item} on my account and was rather optimistic about the size. May we change [[order {order.id}|it]] to a {listing.size}?"}
    article:
      title: Swapping for another size
      text: >-
        Choose Exchange on the order page and pick the size you need. If the swap is possible, we reserve that size for
        {size_hold_hours} hours while you post the first one back. The new item takes {swap_transit_days} days to reach you once it is sent.
    answer:
      facts: [{what: how long the size is reserved, value: size_hold_hours, unit: hours, role: [reserve, hold, held, keep, aside]}]
      topics: [[order page, choose exchange, select exchange, post, send back, send the, pick the size]]
      example: On the order page for {order.id}, select Exchange and your new size. We can hold that size for {size_hold_hours} hours while yours is in the post.
    follow_up:
      wordings: ["How long will the new one take to get here?", "once u send the new size how many days is it", "And the delivery time for the replacement size?"]
      facts: [{what: the delivery time, value: swap_transit_days, unit: days, role: [reach, arrive, take, deliver]}]
      example: After dispatch it should arrive in {swap_transit_days} days.
    desk:
      policy: exchanges
      record: order
      topic: the size exchange
      clue: No idea of the number. It's the {order.colour} {order.item}.
