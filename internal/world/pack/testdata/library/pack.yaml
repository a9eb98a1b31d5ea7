format: 2
name: library
version: 1
queues: {manager: {about: the manager}}
reason_codes: {too_late: the time has passed, needs_approval: support may not decide}
asks: {fine_number: [fine number, which fine]}
figures: {refund_days: [30, 40]}
catalogues:
  memberships:
    Adult: {like: Adult Plus, code: a, tier: 1}
    Adult Plus: {like: Adult, code: p, tier: 2}
editions:
  prices: [today - 400, today - 20]
terms:
  fee: {about: Handling fee, by: memberships, editions: prices, value: dollars(10 * tier + edition)}
tables:
  customers: {prefix: CUS-, fields: {name: person(), email: email(name), membership: [Adult, Adult Plus]}}
  fines: {prefix: FIN-, fields: {date: "today - between(1, 70)", amount: "money(30, 60)", refunded: dollars(0)}}
tools:
  find_customer: {about: Find a customer., arguments: {email: text}, read: "filter(customers, .email == lower(email))"}
  list_fines: {about: List fines., arguments: {customer_id: customers}, read: "filter(fines, .customer_id == customer.id)"}
  refund_fine: {about: Refund a fine., arguments: {fine_id: fines, amount: money}, set: {fine.refunded: amount}, reference: RF-, words: [refund], unlisted: true}
policy:
  fines:
    title: Refunding a fine
    rules:
      fine-refund:
        says: A fine is refunded, less the handling fee of the day of the fine.
        then: {grant: [refund_fine: {fine_id: fine, amount: "fine.amount - fee(customer.membership, fine.date)"}]}
      fine-late:
        says: Not after {refund_days} days.
        when: today - fine.date > refund_days
        overrides: [fine-refund]
        then: {decline: too_late}
      fine-old:
        article: Old fines
        says: An old fine goes to the manager.
        when: today - fine.date > 60
        requires: [fine-late]
        overrides: [fine-late]
        then: {escalate: {queue: manager, reason_code: needs_approval}}
scenarios:
  fine:
    draw: {fine: {from: fines}}
    detail: {ask: fine_number, value: fine.id}
    knows: {fine_number: "It is {fine.id}."}
    wordings: [{subject: A fine, text: "Please refund [[fine {fine.id}|my fine]]."}]
    test_wordings: [{subject: My fine, text: "Can [[fine {fine.id}|my fine]] be refunded?"}]
    desk: {policy: fines, record: fine, topic: the fine}
