asks:
  name: [your name, name, full|first|last|family|legal name, surname, who am i, who i am, who is this, whom am i, who speaking|chatting|talking|writing,
    who|whom pleasure, what call you, account holder, introduce|identify yourself]
  email: [email, e-mail, mail, email|mail|inbox address, e-mail address, address log|login|sign|registered|signed|contact|reach|account,
    where write|reach|contact, which inbox|mailbox|login, what you log|sign]
  account_id: [account id, customer|client|account|acct number, which account, which cus]
  security_pin: [pin, security pin, passcode, security|verification|support|secret code|digits, six|four|6|4 digit, verify|confirm|prove|check identity,
    verify you|yourself, identity|security check|verification]
  order_number: [order number, which order|purchase|ord, confirmation|receipt|invoice number]
  item: [which item, which item|product|model|appliance|article|goods|thing|piece|machine|tool|device|unit, item|product, what colour|color, description of,
    what was purchase|delivered|ordered|inside, what was in parcel|package|box|order, what needs repairing|fixing, what order is|was for, what you expecting|expect|waiting|swap|exchange|cancel|cancelling|missing,
    what like|want swap|exchange|return|cancel, item|product|model|appliance name|called, what you buy|order|purchase|return|receive|sending,
    what bought|arrived]
  amount: [amount, how much, total|sum|figure|price|cost|value, what you pay|charged|billed|spend|quoted, what charged|billed|taken|debited|deducted, how large|big charge|overcharge|payment|refund|bill]
  address: [new address, address, delivery|shipping|street|postal|home|mailing|new|correct address, street|postcode|zip|destination,
    where deliver|send|ship|go|post|live|collect|bring|redirect|parcel|package|moving|based]
  size: [size, which size|fit, small|medium large|medium, bigger|larger smaller]
  promo_code: [promo code, promo|promotion|promotional|discount|voucher|coupon|offer|sale code, coupon|voucher|promo, which promotion|discount|offer,
    code checkout|entered|typed|apply|tried|redeem|basket|rejected|refused|use]
  gift_card_number: [gift card number, which gift card, which card|giftcard|gft, card|certificate number|digits]
  membership_number: [membership number, which membership|club|mem, member|loyalty number, membership|club|member card number]
  error_code: [error code, code, error, error|fault|failure|lock|lockout code|message|text|wording, which error|message|warning,
    code|message screen|shown|displayed|appears|see|pops|comes, screen|display|banner|popup say|show|read|flash, what on screen|display, what it say]
  packaging: [opened, you open|unwrap, unopened|sealed|unsealed|seal|packaging|unboxed|unwrapped|unpacked|wrapping|wrapper|wrapped|boxed|condition|unused|tags, original box,
    in|out box, box intact|closed, which state]
  broken_count: [how many, count|quantity|tally, number|count|total broken|damaged|smashed|cracked|chipped|shattered|pieces|affected|breakages, all broken|damaged]
  usage: [business use, commercial|commercially|domestic|household|professional|professionally|trade|business|usage|diy|hobby,
    use home|work|job|personal|private|privately|purpose|house, used for, kind|sort|type use, around house, how|where use, home work|job, for work]
  injuries: [hurt, injured|injury|harm|unharmed|unhurt|uninjured|burns|wounded|medical|doctor|hospital,
    everyone|everybody|you|family|child|children safe|okay|ok|alright|well, everyone|everybody|you|family all right]
  batch_number: [batch, batch|lot|serial|production|manufacturing number, which batch|lot|run, serial, label|sticker, number|code label|sticker|stamped|base|underside|plate]
  code_shared: [shared, disclosed, revealed, you share|disclose|reveal code, anyone|anybody|someone|somebody else, anyone|anybody|someone|somebody|caller|others code|told|gave|seen|access|knows,
    code given|told|passed|handed|read|private|yourself|secret|hands, who code, other|another person|people, third party]
  reason: [reason, why, how come, describe|explain|elaborate, bit|little|more about, explanation, what happened|happening|occurred|wrong|prompted|led|made|caused|changed|behind|brings|driving|trying, what you doing, doing wrong,
    what going on, what seeing|see|noticed, what they get|getting, what it do|doing, what does do, what need|want for, what are for, what the matter, what it|this|that for, what message|screen|page say|show|telling, what it telling, what went wrong, which problem|issue|trouble|matter|fault, what seems, more|some|little|bit detail|context|background, tell me more,
    walk|talk|take me|us through, own words, account|summary|rundown|story how|what, how happened|broke|failed, cause|purpose|thinking|rationale|motive|motivation|circumstances|grounds|basis|occasion|justification|symptom|symptoms, what damage|defect, what not like]

customer:
  knows:
    name: My name is {customer.name}.
    email: I shop under {customer.email}.
    account_id: My customer number is {customer.id}.
    security_pin: My security PIN is {customer.security_pin}.
  shows: [tier]
  unverified: identity_not_verified
