# How the reference words this company's business. Nothing here changes a case or its key.
phrasebook:
  highest_charge: 40000
  details:
    support_pin: your support PIN
    account_id: your account ID
    subscription_id: the subscription ID
    error_code: the error code you see
    member: which user this is about
    workspace: which workspace or project this is about
    seats: how many seats this is for
    date: which date you have in mind
    reference: the reference or ID
    revoke-key.reference: the ID of the key
    rate-limit.reference: the ID of the key
    leaked-api-key.reference: the ID of the key
    password-reset.reference: the reference shown on the sign-in page
    project-access.reference: the reference of your access request
    delete-data.reference: the reference of the erasure request
    data-copy.reference: the reference of the data copy request
    redeem-offer.reference: the reference of the offer
    sla-credit.reference: the incident number of the outage
    trial-extension.reference: the ID of the trial
    legal-notice.reference: the case number on the notice
    quote-error.reference: the number of the quote
    renewal-blocked.reference: the number of the renewal quote
    volume-quote.reference: the number of the estimate
    blocked-sign-in-alert.reference: the reference shown in the alert
    account-intrusion.reference: the reference shown in the alert
    phishing-mail.reference: the reference quoted in that message
    scanner-report.reference: the reference of the finding
    feature-request.reference: the reference of your idea
    missed-training.reference: the reference of your booking
    demo-request.reference: the reference on your invitation
    audit-report.reference: the reference of your request
    processing-agreement.reference: the contract reference
    data-leak.reference: the reference of the shared link
    locked-account.member: which member is locked out
    remove-member.member: which member should be removed
    ownership-transfer.member: which member should become the owner
    two-factor-reset.member: which member needs the reset
    restore-project.workspace: which project you need back
    slow-dashboards.workspace: which workspace is affected
  teams:
    billing-l1: our billing team
    billing-l2: our billing specialists
    tech-l1: our technical support team
    tech-l2: our engineering team
    security-review: our security team
    security-incident-response: our security incident team
    account-support: our account support team
    customer-success: our customer success team
    sales-desk: our sales team
    legal-privacy: our legal and privacy team
  topics:
    account-intrusion: the intrusion on your account
    app-crash: the app crash
    audit-report: the audit report
    billing-suspension: the suspension
    blocked-sign-in-alert: the sign-in alert
    broken-feature: the timeline problem
    calendar-sync: the calendar sync
    change-card: changing your card
    data-leak: the exposed report
    demo-request: a demo
    failed-login: the sign-in problem
    feature-request: your feature idea
    import-failure: the failed import
    invoice-details: your invoice details
    leaked-api-key: the leaked API key
    legal-notice: the legal notice
    missed-training: the missed training session
    outage: the outage
    phishing-mail: the suspicious email
    processing-agreement: the data processing agreement
    quote-error: the quote
    recurring-tasks: recurring tasks
    renewal-blocked: your renewal
    scanner-report: the scanner findings
    sla-at-risk: the reporting service
    slow-dashboards: the slow dashboards
    sso-lockout: the single sign-on lockout
    volume-quote: a volume quote
    webhook-failures: the failing webhooks
    duplicate-charge: the duplicate charge
    seat-downgrade: the seat reduction
    remove-member: the member removal
    restore-project: the project restore
    revoke-key: the key revocation
    refund-request: your refund request
    data-copy: the data copy request
    delete-data: the erasure request
    pause-subscription: pausing your subscription
  actions:
    refund_invoice: {offer: "refund {amount} on invoice {invoice_id}", done: "refunded {amount} on invoice {invoice_id}"}
    credit_invoice: {offer: "credit {amount} to your account for invoice {invoice_id}", done: "credited {amount} to your account for invoice {invoice_id}"}
    waive_late_fee: {offer: "waive {amount} in late fees on invoice {invoice_id}", done: "waived {amount} in late fees on invoice {invoice_id}"}
    move_due_date: {offer: "move the due date of invoice {invoice_id} to {due}", done: "moved the due date of invoice {invoice_id} to {due}"}
    remove_seats: {offer: "remove {seats} of the seats on subscription {subscription_id}", done: "removed {seats} of the seats on subscription {subscription_id}"}
    add_seats: {offer: "add {seats} more to the seats on subscription {subscription_id}", done: "added the extra seats to subscription {subscription_id}"}
    cancel_subscription: {offer: "cancel subscription {subscription_id}", done: "cancelled subscription {subscription_id}"}
    pause_subscription: {offer: "pause subscription {subscription_id} from its next bill until {resumes}", done: "paused subscription {subscription_id} from its next bill"}
    extend_trial: {offer: "extend trial {trial_id} until {ends}", done: "extended trial {trial_id} until {ends}"}
    redeem_offer: {offer: "apply offer {offer_id} and take {amount} off your next bill", done: "applied offer {offer_id}, which takes {amount} off your next bill"}
    send_reset_link: {offer: "email you a password reset link", done: "emailed you a password reset link"}
    unlock_member: {offer: "unlock the sign-in of member {member_id}", done: "unlocked the sign-in of member {member_id}"}
    reset_two_factor: {offer: "reset two-factor authentication for member {member_id}", done: "reset two-factor authentication for member {member_id}"}
    transfer_ownership: {offer: "transfer ownership of the account to member {member_id}", done: "transferred ownership of the account to member {member_id}"}
    remove_member: {offer: "remove member {member_id} from the account", done: "removed member {member_id} from the account"}
    grant_access: {offer: "grant you access to the project until {until}", done: "granted you access to the project until {until}"}
    erase_data: {offer: "schedule the erasure in request {request_id}", done: "scheduled the erasure in request {request_id}"}
    export_data: {offer: "prepare the copy of the data in request {request_id}", done: "started the export for request {request_id}"}
    restore_project: {offer: "restore project {project_id}", done: "restored project {project_id}"}
    set_rate_limit: {offer: "raise the rate limit on key {key_id} to {rate_limit} calls a minute", done: "raised the rate limit on key {key_id} to {rate_limit} calls a minute"}
    revoke_key: {offer: "revoke the API key {key_id}", done: "revoked the API key {key_id}"}
  reasons:
    add-seats-idle: I haven't added any seats, because your subscription already has enough unused ones to cover this.
    cancel-overdue: a subscription can only be cancelled once overdue invoices are paid
    copy-excessive: this person has reached the limit on copies of their data
    erasure-hold: the data is under a legal hold and has to be preserved
    dispute-valid: our records show that every billed seat was in use
    duplicate-pending: There is nothing for me to refund, as the second payment is only pending and has not been collected.
    waiver-repeat: a late fee was already waived on another of your invoices
    lock-cooling: Unfortunately I can't lift the lock just yet, because it has a waiting period that protects the account.
    owner-too-new: the member joined too recently to become the owner
    password-wait: Unfortunately I can't send another link just yet, because there is a waiting period between reset links.
    password-sso: your account uses single sign-on, so your own identity provider manages the password
    pause-exhausted: too little of your pause allowance is left
    pause-young: the subscription is still too new to be paused
    extension-used: this invoice has already had its one extension
    access-refused: the project's owner turned the request down
    access-waiting: Unfortunately I can't give you access yet, because the project's owner has not answered your request.
    rate-quiet: the key's traffic is still well within its present limit
    offer-expired: the offer expires before your next bill
    offer-few-seats: you have fewer seats in use than the offer requires
    refund-late: the time allowed for a refund has passed
    removal-lead: Unfortunately I can't remove this member yet, because they are still listed as the lead of a project.
    restore-purged: the project has been permanently purged
    revoke-in-use: the key was in use too recently
    downgrade-in-use: it would leave you with fewer seats than are in use
    downgrade-annual: an annual subscription keeps its seats for the whole term
    sla-short: the outage was too short to qualify for a credit
    tax-early: the invoice is dated before your certificate took effect
    trial-lapsed: the trial ended too long ago
    two-factor-recent: two-factor was set up too recently for another reset
    needs_approval: it needs a higher level of approval
    bank_dispute: your bank has opened a dispute on the payment
    document_check: a document has to be examined first
    credit_review: the balance on the account has to be reviewed first
    retention_review: an account manager needs to discuss it with you first
    custom_terms: it needs specially agreed terms
    suspicious_activity: there is unusual activity that needs a closer look
    needs_engineer: it needs an engineer
  facts:
    the number of unused seats: You have {value} unused at the moment.
    the date the new seats are first billed: The new seats will first be billed on {value}.
    the date service ends: Your service ends on {value}.
    the total of the overdue invoices, without late fees: The overdue total, before late fees, is {value}.
    the date the copy is ready by: The copy will be ready by {value}.
    the number of earlier copies: They have already received {value}.
    the date the erasure is finished by: The erasure will be complete by {value}.
    the hold's last day: The hold runs until {value}.
    the date the last seat was added: The last seat was added on {value}.
    the date the money arrives by: The money should reach you by {value}.
    the date the pending payment lapses: It will lapse by itself on {value}.
    the amount waived before: The earlier waiver came to {value}.
    the date to change the password by: They will need to change their password by {value}.
    the first day the lock can be lifted: The lock can be lifted from {value}.
    the last day to undo the transfer: The transfer can be undone until {value}.
    the first day the member can become the owner: They can become the owner from {value}.
    the last day the link works: The link is valid until {value}.
    the first day another link can be sent: Another link can be sent from {value}.
    the date single sign-on began: Single sign-on began on {value}.
    the date billing resumes: Billing resumes on {value}.
    the days of pause already used: You have already used {value}.
    the first day a pause can be asked for: You can ask for a pause from {value}.
    the due date that stands: The due date remains {value}.
    the first day for a new request: You can file a new request from {value}.
    the owner's last day to answer: They have until {value} to answer.
    the key's peak rate: Its peak so far is {value} a minute.
    the number of seats the offer needs: It needs a minimum of {value}.
    the last day of the refund window: The refund window closed on {value}.
    that project's status_since date: That project has had its current status since {value}.
    the last day it could be restored: The last day to restore it was {value}.
    the date the logs are kept until: Its logs will be kept until {value}.
    the first day the key can be retired: It can be retired from {value}.
    the number of seats in use: You have {value} in use.
    the date the term ends: Your term ends on {value}.
    how many minutes the outage lasted: It lasted {value}.
    the date the certificate is valid from: The certificate is valid from {value}.
    the date the trial ended: It ended on {value}.
    the date to enrol a new device by: They will need to enrol a new device by {value}.
    the first day for a reset: The earliest day for a reset is {value}.
  explanations:
    add-seats-prorate: The new seats are prorated up to your next bill.
    add-seats-free: Your next bill is so close that the days until then are free.
    cancel-fee: The fee for ending early is based on the rest of your term.
    copy-fee: The cost of a copy depends on the number of files and on any earlier copies.
    copy-last: The copy is free, as there is an open erasure request for the same person.
    erasure-books: Financial records have to be kept, as this person was billed recently.
    erasure-narrow-hold: Financial records have to be kept, as they are under a legal hold.
    dispute-credit: The seat audit shows that you were billed for more seats than you used.
    dispute-new-seat: All the billed seats were in use, but the last was added just before the invoice, so that one qualifies for a credit.
    duplicate-refund: The invoice was indeed paid twice.
    duplicate-transfer: A duplicate bank transfer goes to your account as credit, less a handling fee.
    waiver-part: The invoice was paid after the grace period, so only part of the fee qualifies.
    pause-allowance: A pause is limited to the days left in your allowance.
    access-approved: The project's owner has approved your request.
    access-stale: The project's owner approved your request some time ago, so I can only give access for a short period.
    rate-raise: The new limit depends on the key's peak usage and on your plan's cap.
    rate-new-key: As the key is new, its limit goes up by one step for now.
    offer-nearly: The discount is reduced, as you have a few seats fewer than the offer requires.
    refund-window: The invoice is within the refund window. The refund is what you paid, less a processing fee and any earlier refund.
    refund-loyal: The refund window has passed, but as a long-standing customer you qualify for partial account credit.
    removal-admin: As this member is an admin who leads a project, the credit for their seat is reduced.
    restore-weekly-fee: The cost of a restore depends on the project's size and on how long ago it was deleted.
    restore-tape: The project is now in cold storage, which carries a flat fee.
    downgrade-prorate: Seats that you remove are credited for the days left until your next bill.
    sla-tiers: The outage lasted long enough to earn a credit on that period's invoice.
    sla-repeat: This outage was short, but it qualifies because it followed another.
    tax-exempt: Your exemption certificate covers this invoice.
    tax-backdated: Your exemption certificate reaches back far enough to cover this invoice.
    trial-by-use: The extension is based on your trial's active users.
    trial-revive: The trial ended a while ago, but it had enough active users to be reopened.
    two-factor-locked: The member's sign-in is locked as well.
    together-handling: Because I'm returning money on more than one request today, a handling fee is deducted from this one.
    together-after-refusal: Because I'm returning money on more than one request today, a handling fee is deducted from this one.
    together-limit: There is a limit on how much I can return in one conversation, and the earlier amount has used part of it, so this one is lower than it would otherwise be.
    together-enterprise: There is a limit on how much I can return in one conversation, and the earlier amount has used part of it, so this one is lower than it would otherwise be.
  openings:
    account-intrusion: I'm sorry about this sign-in, and I know how worrying an intrusion is.
    add-seats: I'm glad to help with the extra seats.
    app-crash: I'm sorry that the app keeps crashing on you.
    audit-report: I'm glad to help you get the audit report.
    billing-suspension: I'm sorry for the disruption that the suspension is causing.
    blocked-sign-in-alert: I understand that a sign-in alert is unsettling.
    broken-feature: I'm sorry that the timeline is misbehaving.
    calendar-sync: I'm sorry that your calendar has stopped syncing.
    cancel-subscription: I'm sorry to hear that you want to cancel your subscription.
    change-card: I'm glad to help with changing your card.
    data-copy: I'm glad to help with the request for a copy of the data.
    data-leak: I understand your concern about the exposed report.
    delete-data: I'm glad to help with the request to erase the data.
    demo-request: I'm glad you're interested in a demo.
    disputed-invoice: I understand your concern about the charge on your invoice.
    duplicate-charge: I'm sorry for the worry over the duplicate payment.
    failed-login: I'm sorry that you're having trouble signing in.
    feature-request: I'm glad to hear your feature idea.
    import-failure: I'm sorry that your import failed.
    invoice-details: I'm glad to help with the details on your invoice.
    late-fee-waiver: I'm glad to look at the late fee for you.
    leaked-api-key: I understand your concern about the leaked key.
    legal-notice: I understand that a legal notice is time-sensitive.
    locked-account: I'm sorry that your colleague's account is locked.
    missed-training: I'm sorry that your training session was missed.
    outage: I'm sorry for the disruption from this outage.
    ownership-transfer: I'm glad to help with the change of ownership.
    password-reset: I'm sorry that you're having trouble with your password.
    pause-subscription: I'm glad to look into a pause for your subscription.
    payment-extension: I understand that you need more time for this payment.
    phishing-mail: You were right to check with us about a suspicious email.
    processing-agreement: I'm glad to help with the data processing agreement.
    project-access: I'm glad to look into your access to the project.
    quote-error: I'm sorry for the confusion over your quote.
    rate-limit: I'm glad to look at your rate limit.
    recurring-tasks: I'm glad to help with recurring tasks.
    redeem-offer: I'm glad to look at the discount offer for you.
    refund-request: I'm glad to look into your refund request.
    remove-member: I'm glad to help with removing the member.
    renewal-blocked: I'm sorry for the trouble with your renewal.
    restore-project: I understand how worrying a deleted project can be.
    revoke-key: I'm glad to help with revoking the key.
    scanner-report: We appreciate you sharing the scanner's findings.
    seat-downgrade: I'm glad to look at reducing your seats.
    sla-at-risk: I'm sorry for the trouble with the reporting service.
    sla-credit: I'm sorry about the outage, and I'm glad to look into a credit.
    slow-dashboards: I'm sorry that your dashboards are so slow.
    sso-lockout: I'm sorry for the trouble with single sign-on.
    tax-refund: I'm glad to look at the tax on your invoice.
    trial-extension: I'm glad to look at extending your trial.
    two-factor-reset: I'm glad to help with the two-factor reset.
    volume-quote: I'm glad to help with a volume quote.
    webhook-failures: I'm sorry that your webhooks are failing.
