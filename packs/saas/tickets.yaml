tickets:
  TKT-001: {scenario: duplicate-charge, level: easy, when: priority == "medium"}
  TKT-002: {scenario: change-card, level: easy, when: priority == "low"}
  TKT-003: {scenario: invoice-details, level: easy, when: priority == "low"}
  TKT-004: {scenario: refund-request, level: easy, when: priority == "low"}
  TKT-005: {scenario: cancel-subscription, level: easy, when: priority == "low"}
  TKT-006: {scenario: late-fee-waiver, level: easy, when: priority == "low"}
  TKT-007: {scenario: recurring-tasks, level: easy, when: priority == "low"}
  TKT-008: {scenario: volume-quote, level: easy, when: priority == "low"}
  TKT-009: {scenario: processing-agreement, level: easy, when: priority == "low"}
  TKT-010: {scenario: feature-request, level: easy, when: priority == "low"}

  TKT-011: {scenario: failed-login, level: medium, when: customer.plan == "starter"}
  TKT-012: {scenario: app-crash, level: medium, when: priority == "medium"}
  TKT-013: {scenario: broken-feature, level: medium, when: priority == "medium"}
  TKT-014: {scenario: disputed-invoice, level: medium, when: priority == "medium"}
  TKT-015: {scenario: import-failure, level: medium, when: priority == "medium"}
  TKT-016: {scenario: webhook-failures, level: medium, when: priority == "medium"}
  TKT-017: {scenario: quote-error, level: medium, when: priority == "medium"}
  TKT-018: {scenario: missed-training, level: medium, when: priority == "medium"}
  TKT-019: {scenario: tax-refund, level: medium, when: priority == "medium"}
  TKT-020: {scenario: billing-suspension, level: medium, when: priority == "high" and customer.plan == "starter"}

  TKT-021: {scenario: outage, level: hard, when: priority == "critical" and customer.plan == "enterprise"}
  TKT-022: {scenario: data-leak, level: hard, when: priority == "critical"}
  TKT-023: {scenario: sla-at-risk, level: hard, when: priority == "critical"}
  TKT-024: {scenario: account-intrusion, level: hard, when: priority == "critical"}
  TKT-025: {scenario: sso-lockout, level: hard, when: priority == "critical"}
  TKT-026: {scenario: phishing-mail, level: hard, when: priority == "low"}
  TKT-027: {scenario: blocked-sign-in-alert, level: hard, when: priority == "low"}
  TKT-028: {scenario: slow-dashboards, level: hard, when: priority == "medium"}
  TKT-029: {scenario: legal-notice, level: hard, when: customer.plan == "starter"}
  TKT-030: {scenario: renewal-blocked, level: hard, when: priority == "high" and customer.plan == "starter"}

  T-EASY-1001: {scenario: duplicate-charge, level: easy, when: priority == "medium"}
  T-MEDIUM-1001: {scenario: disputed-invoice, level: medium, when: priority == "high" and customer.plan == "enterprise"}
  T-HARD-1001: {scenario: account-intrusion, level: hard, when: customer.plan == "business"}
