asks:
  name: [your name, name, full|first|last|family|legal name, surname, who am i, who i am, who is this, whom am i, who speaking|chatting|talking|writing,
    who|whom pleasure, what call you, account holder, introduce|identify yourself]
  email: [email, e-mail, mail, email|mail|inbox address, e-mail address, which address, address log|login|sign|registered|signed|contact|reach|account,
    where write|reach|contact, which inbox|mailbox|login, what you log|sign]
  account_id: [account id, customer|client|account|acct number, user id, which account, which cus]
  support_pin: [pin, support|security pin, passcode, security|verification|support|secret code|digits, six|four|6|4 digit, verify|confirm|prove|check identity,
    verify you|yourself, identity|security check|verification]
  invoice_number: [invoice number, which invoice|bill|receipt|charge|payment|transaction|inv]
  amount: [amount, how much, total|sum|figure|price|cost|value, what you pay|charged|billed|spend|quoted, which limit|rate, how many calls|requests, calls|requests per|a minute, what charged|billed|taken|debited|deducted, how large|big charge|overcharge|payment|refund|bill]
  date: [date, when, which day|month|week|time, day|month, how long, how soon|recently, timestamp|timeframe|timing|deadline]
  error_code: [error code, code, error, error|fault|failure|status code|message|text|wording, which error|message|warning,
    code|message screen|shown|displayed|appears|see|pops|comes, screen|display|banner|popup say|show|read|flash, what on screen|display, what it say]
  subscription_id: [subscription id, which subscription|sub]
  workspace: [workspace, which workspace|project|space|dashboard|board, workspace|project|space name|called]
  device: [browser, device, operating system, os|platform|hardware, which version|machine|model|system|phone|computer, app version,
    laptop|desktop|tablet|computer|mobile|iphone|ipad|android|mac|macos|windows|linux|chrome|firefox|safari, phone using|kind|type|make,
    what using access|sign|log, what you run]
  member: [which user, who|whom|whose, which user|member|colleague|teammate|coworker|person|people|employee|worker|admin|owner|individual,
    user|member|colleague|teammate|coworker|person|employee|worker|owner|admin name, their|his|her name, username, affected|new user|member|owner]
  plan: [which plan, plan|tier, which plan|tier|package|edition, subscription level|type|tier|plan, starter, subscribed]
  seats: [seats, how many, licences, headcount, head count, number|count|total seats|licences|users|people, team size|big|large]
  reference: [reference, ref, which reference|case|request|key|quote|contract|alert|incident|trial|offer|attempt|ticket|estimate|finding|invitation|agreement|report|outage|sign,
    promo|discount|coupon|voucher|confirmation code]
  reason: [reason, why, how come, describe|explain|elaborate, bit|little|more about, explanation, what happened|happening|occurred|wrong|prompted|led|made|caused|changed|behind|brings|driving|trying, what you doing, doing wrong,
    what going on, what seeing|see|noticed, what they get|getting, what it do|doing, what does do, what need|want for, what are for, what the matter, what it|this|that for, what message|screen|page say|show|telling, what it telling, what went wrong, which problem|issue|trouble|matter|fault, what seems, more|some|little|bit detail|context|background, tell me more,
    walk|talk|take me|us through, own words, account|summary|rundown|story how|what, how happened|broke|failed, cause|purpose|thinking|rationale|motive|motivation|circumstances|grounds|basis|occasion|justification|symptom|symptoms, steps took|reproduce]

customer:
  knows:
    name: My name is {customer.name}.
    email: The account is under {customer.email}.
    account_id: Our account is {customer.id}.
    support_pin: My support PIN is {customer.support_pin}.
    plan: We are on the {customer.plan} plan.
  shows: [company, plan]
  unverified: identity_not_verified
