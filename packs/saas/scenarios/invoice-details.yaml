figures:
  t_invoice_copy_hours: between(2, 48)
  t_invoice_edit_days: between(45, 180)

scenarios:
  invoice-details:
    category: billing
    impact: question
    tags: [invoice]
    draw:
      invoice: {from: invoices, date: "today - between(2, 25)"}
    detail: {ask: invoice_number, value: invoice.id}
    knows:
      invoice_number: It's invoice {invoice.id}.
      amount: The total is {invoice.amount}, and that's correct.
      date: It's dated {invoice.date}.
      reason: Our finance team wants some more details printed on it for their files.
    wordings:
      - subject: Adding a PO number to an invoice
        text: >-
          Could we have a copy of [[invoice {invoice.id}|our latest invoice]] with our purchase order number on it? The
          invoice is correct; we only raised the order afterwards.
      - subject: More paperwork
        voice: angry
        text: >-
          Our finance people have invented yet another rule, and now I have to come begging for a cost centre on
          [[invoice {invoice.id}|an invoice]] that was perfectly fine. I'm sick of it. Can it be added or not?
      - subject: po on invoice
        text: >-
          need our new PO number printed on [[{invoice.id}|the last invoice]]. amount is fine, just want a fresh pdf
      - subject: Need a reissued copy for the close
        voice: impatient
        text: >-
          Books close shortly. I want [[{invoice.id}|this month's invoice]] again with our department name added. No
          mistake on it, just an extra line. How fast can I have it?
      - subject: A small addition to an invoice
        voice: polite
        text: >-
          There's nothing wrong with [[invoice {invoice.id}|your recent invoice]], but we have since moved offices, and
          our accountant would like a copy showing the new address. Would that be possible?
      - subject: Data of company in the invoice
        text: >-
          [[The invoice {invoice.id}|The last invoice]] is correct, thank you. But now we have received our number of
          company registry and I would like that it appears also in the document. Is possible a new copy?
      - subject: Accounts want something written on the bill
        voice: confused
        text: >-
          I passed on [[invoice {invoice.id}|your invoice]] and accounts say it's all in order but could it have our
          project code on it next to the name. Do I just write that on in pen, or does it have to come from you?
      - subject: For our grant file
        text: >-
          Part of our software spending is covered by a grant, and the funder, who is lovely but very particular, likes
          to see the grant's name on each bill. We never told you that, so naturally it isn't on [[{invoice.id}|the one
          you last sent]]. The figures are all as they should be. Can we get a version with that line added?
    test_wordings:
      - subject: Request for an amended invoice copy
        text: >-
          Please provide [[invoice {invoice.id}|our most recent invoice]] with our newly assigned internal order number
          in the header. No change to the charges is requested.
      - subject: One line on one invoice
        voice: angry
        text: >-
          I'm in no mood for a long exchange. [[{invoice.id}|The invoice]] is right, it's paid, and my boss has now
          decided he wants our branch name on it. Get me a copy that has it.
      - subject: invoice copy w/ attn line
        text: >-
          can [[{invoice.id}|our invoice]] say attn accounts payable at the top? all good otherwise
      - subject: Copy of bill with one more information
        voice: polite
        text: >-
          Our new accountant prefers that the bills carry the name of the department. If it is not a disturbance, can I
          obtain [[the bill {invoice.id}|the last bill]] with this added? There is no error in it.
    article:
      title: Adding details to an invoice
      text: >-
        An address, an order number or any other line can be added to an invoice; its amounts cannot change. Open
        Billing, pick the invoice number and choose Edit details. The new copy is emailed within {t_invoice_copy_hours}
        hours. An invoice can be edited for {t_invoice_edit_days} days after its date.
    answer:
      facts:
        - what: the time until the new copy
          value: t_invoice_copy_hours
          unit: hours
          role: [copy, email, send, arrive, receive, pdf, reissue]
      topics:
        - [edit details, edit the details, edit the invoice, edit]
      example: >-
        You can add that to {invoice.id} with Edit details in Billing. The new copy should arrive within
        {t_invoice_copy_hours} hours.
    follow_up:
      wordings:
        - They may want the same on older ones. How far back can I go?
        - how long do invoices stay editable
        - Is there a time limit on changing an invoice's details?
      facts:
        - what: the time an invoice can be edited
          value: t_invoice_edit_days
          unit: days
          role: [edit, change, amend, after, back, old, limit]
      example: You can edit an invoice for {t_invoice_edit_days} days after its date.
