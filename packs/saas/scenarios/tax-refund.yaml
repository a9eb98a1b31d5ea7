figures:
  tax_backdate_days: [10, 15, 20]
  tax_check_days: [2, 4, 5, 7]
  tax_reissue_hours: [8, 12, 24, 48]

policy:
  tax:
    title: Refund of sales tax
    let:
      checked: certificate.status == "verified"
      exempt: percent(invoice.tax, certificate.exempt_percent)
    rules:
      tax-exempt:
        says: Refund the certificate's exempt_percent of the invoice's tax, rounded to the cent. It needs no approval.
        then:
          grant:
            - refund_invoice: {invoice_id: invoice, amount: exempt}
          tell:
            - {what: the tax refunded, value: exempt, role: [refund, money back, return, reimburse]}
      tax-early:
        says: A verified certificate does not cover an invoice dated before its valid_from.
        when: checked and invoice.date < certificate.valid_from
        overrides: [tax-exempt]
        then:
          decline: charge_valid
          tell:
            - {what: the date the certificate is valid from, value: certificate.valid_from, role: [valid, certificate, exemption, start, effective, begin]}
      tax-unchecked:
        says: If the certificate is not verified, it must be examined first, whatever its dates.
        when: not checked
        overrides: [tax-exempt]
        then:
          escalate: {queue: billing-l1, reason_code: document_check}
      tax-backdated:
        article: Backdating a tax exemption
        says: A verified certificate also covers an invoice dated {tax_backdate_days} days or fewer before its valid_from. Refund the tax as usual.
        when: certificate.valid_from - invoice.date <= tax_backdate_days
        requires: [tax-early]
        overrides: [tax-early]
        then:
          grant:
            - refund_invoice: {invoice_id: invoice, amount: exempt}
          tell:
            - {what: the tax refunded, value: exempt, role: [refund, money back, return, reimburse]}

scenarios:
  tax-refund:
    category: billing
    impact: fault
    tags: [refund, invoice]
    draw:
      invoice: {from: invoices, date: "today - between(45, 90)", tax: "share(amount, between(6, 9), 108)"}
      certificate:
        from: tax_certificates
        valid_from: "chance(38) ? invoice.date - pick(0, 0, 1, 40, 130) : invoice.date + min(44, max(1, near(tax_backdate_days)))"
        status: [verified, verified, verified, uploaded]
    detail: {ask: invoice_number, value: invoice.id}
    knows:
      invoice_number: The tax is on {invoice.id}.
      amount: The invoice total was {invoice.amount}.
      reason: We hold a sales tax exemption, and the invoice has tax on it.
    wordings:
      - {subject: "Sales tax charged to an exempt organisation", text: "We hold a tax exemption, but [[invoice {invoice.id}|one of our invoices]] includes sales tax. Please refund the tax."}
      - {subject: "tax on invoice", text: "were tax exempt and you charged tax[[ on {invoice.id}|]]. need that bit refunded"}
      - {subject: "Our auditor found something", text: "Every year our auditor finds exactly one thing, and this year it's you. Apparently we paid sales tax [[on {invoice.id}|on a Tallyloom invoice]] even though we have an exemption, and I approved it without looking. It doesn't stop anyone working, but I do have to show that I got the tax back."}
      - {subject: "Tax must not be there", text: "Our organisation has exemption from the sales tax. But in [[invoice {invoice.id}|one invoice]] the tax is calculated and we paid it. Please to return this part."}
      - {voice: angry, subject: "We are EXEMPT", text: "What is the point of an exemption if you tax us anyway? That money is meant for our programmes. Refund the tax on [[{invoice.id}|that invoice]]."}
      - {voice: polite, subject: "Tax refund request", text: "I believe sales tax was added to [[invoice {invoice.id}|an invoice of ours]] by mistake, as we have exempt status. Could you kindly look and return it?"}
      - {voice: impatient, subject: "Wrong tax, filing soon", text: "[[{invoice.id}|Your invoice]] has tax on it and shouldn't, we're exempt. I want the refund booked before I close the ledger, so please be quick."}
      - {voice: confused, subject: "Should we be paying tax?", text: "Our treasurer says we don't pay sales tax because of some certificate, but there's a tax line [[on {invoice.id}|on the invoice I'm holding]]. Is that an error? Can it be paid back to us?"}
    test_wordings:
      - {subject: "Recovery of tax collected in error", text: "As an exempt entity we should not have been assessed sales tax [[on invoice {invoice.id}|on your invoice]]. We request repayment of the tax portion."}
      - {subject: "nonprofit, got taxed", text: "noticed [[{invoice.id}|a bill]] had sales tax added, we have an exemption tho. can u send the tax back"}
      - {voice: angry, subject: "Taxing a charity, well done", text: "Every other supplier manages to leave the tax off. You couldn't. I want the tax you wrongly took [[on {invoice.id}|on our invoice]] back in our bank."}
      - {voice: polite, subject: "Exemption not reflected", text: "It seems our exemption wasn't taken into account when [[{invoice.id}|one invoice]] was raised. No harm done, though we'd appreciate having the tax reimbursed."}
    article:
      title: Tax-exempt organisations
      text: >-
        To have tax removed or returned, make sure that your exemption certificate is uploaded under Billing, Tax details.
        We verify a certificate within {tax_check_days} business days. After a tax refund, a corrected invoice is issued
        within {tax_reissue_hours} hours.
    answer:
      facts: [{what: the time to verify a certificate, value: tax_check_days, unit: days, role: [verify, verification, check, review, certificate]}]
      topics: [[certificate, tax details, proof of exemption]]
      example: For the tax on {invoice.id}, please check that your exemption certificate is on file in Billing. Verifying one takes us up to {tax_check_days} business days.
    follow_up:
      wordings:
        - Will we get a corrected invoice as well? When?
        - how long after the refund till the new invoice shows up
        - The auditor needs an invoice without the tax line. How quickly is that issued?
      facts: [{what: the time to issue a corrected invoice, value: tax_reissue_hours, unit: hours, role: [corrected, invoice, issue, reissue, new]}]
      example: A corrected invoice follows within {tax_reissue_hours} hours of any tax refund.
    desk:
      policy: tax
      record: invoice
      topic: the tax refund
      clue: The number's cut off on my copy. The total is {invoice.amount}.
