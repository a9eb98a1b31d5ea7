# How the reference speaks. A message joins several of these, each drawn afresh.
agent:
  salutes: ["Hi {name},", "Hello {name},", "Dear {name},", ""]
  welcomes:
    - "Thank you for getting in touch about {topic}."
    - "Thanks for your message about {topic}."
    - "Many thanks for writing to us about {topic}."
    - "I appreciate you contacting us about {topic}."
    - "I'm glad you wrote in about {topic}."
    - "Happy to help with {topic}."
    - "Of course, I'm glad to help with {topic}."
    - "Glad you got in touch about {topic}."
    - "Let's look at {topic} together, and thank you for the details."
    - "Good to hear from you, and thanks for raising {topic}."
  sympathises:
    - "I'm sorry you've had to contact us about {topic}."
    - "Sorry that you needed to write in about {topic}."
    - "I understand your frustration about {topic}, and I'm sorry."
    - "Thank you for telling us about {topic}, and I'm sorry for the trouble."
    - "Apologies for the trouble with {topic}."
    - "My apologies for the trouble you've had with {topic}."
    - "Please accept my apologies for any trouble with {topic}."
    - "Thanks for raising {topic}. I'm sorry it has been frustrating."
    - "Our apologies for the hassle with {topic}."
    - "We're sorry for the inconvenience over {topic}."
  reassures:
    - "Thank you for getting in touch about {topic}. I'll keep this simple."
    - "Thanks for writing about {topic}. You've come to the right place."
    - "I'm glad you asked about {topic}."
    - "Happy to help with {topic}, one step at a time."
    - "Sorry for any worry over {topic}."
    - "You were right to ask about {topic}, and I'm glad to help."
    - "I appreciate you telling us about {topic}."
    - "Many thanks for your message about {topic}."
  several: ["these issues", "these requests", "your requests"]
  asks:
    - "Could you please tell me {details}?"
    - "So that I can look into it, could you let me know {details}?"
    - "To get started, please tell me {details}."
    - "Before I go further, could you tell me {details}, please?"
    - "Would you let me know {details}, please?"
    - "Can you tell me {details}, please?"
  asks_to_verify:
    - "To keep your account secure, could you please tell me {details}?"
    - "Before I look at the account, could you tell me {details}, please?"
    - "As a first step, please let me know {details}."
    - "To protect your account, would you tell me {details}, please?"
    - "So that I can access the account safely, can you tell me {details}?"
  asks_more:
    - "Thank you. Could you also tell me {details}?"
    - "That helps, thanks. Can you also let me know {details}?"
    - "Nearly there. Please also tell me {details}."
  turns_to:
    - "Now for {topic}."
    - "On to {topic}."
    - "Next, {topic}."
    - "Turning to {topic}."
    - "That brings me to {topic}."
    - "Moving on to {topic}."
  verified:
    - "Thank you, {name}, you're verified."
    - "Thanks, {name}, that matches our records."
    - "That checks out, thank you."
    - "You're verified, {name}, thank you."
    - "Perfect, that confirms it's you."
    - "Many thanks, that's the security check done."
    - "Great, your details match."
    - "All verified, thanks for that."
    - "Your details check out, thank you."
    - "Thanks for confirming that, {name}."
  noted: ["Thank you for that, {name}.", "Thanks, that's what I needed.", "That helps, thank you.", "Got it, thank you.", "I appreciate the detail, {name}.", "Many thanks for sending that.", "That's very helpful, thanks.", "Thanks for coming back to me so quickly."]
  looked: ["I've looked into {topic}.", "I've reviewed {topic}."]
  notes_withdrawal: ["As you asked, I'll set aside your request about {topic}.", "I've noted that you no longer want help with {topic}.", "I'll take no action on {topic}, as you wish.", "Thanks for telling me about the request you no longer need."]
  proposes: ["I can {action}.", "I'd be glad to {action}.", "I'm able to {action}.", "I'm happy to {action}."]
  takes_note: ["Thanks for letting me know. This option meets that.", "Understood, thank you. That works here.", "That's clear, thank you. This meets your condition."]
  would_charge: ["There would be {what} of {amount}.", "That comes with {what} of {amount}.", "You would pay {what} of {amount}."]
  would_cost: ["That would cost {amount}.", "The cost would be {amount}."]
  would_be: ["{What} would be {value}."]
  in_all: ["{verb} {amount} in all"]
  would_pay: ["You would receive {what} of {amount}.", "That comes with {what} of {amount} for you."]
  free: ["There is no charge for that.", "That would be free of charge."]
  asks_consent: ["Shall I go ahead?", "Would you like me to do that?", "Is that OK with you?", "Are you happy for me to go ahead?", "May I go ahead?", "Would you like me to proceed?"]
  thanks_for_consent: ["Thank you, {name}.", "Thanks for confirming.", "All done, {name}.", "That's done.", "Done, {name}.", "Good news, {name}.", "That's all sorted.", "Great, thank you.", "Thanks for the go-ahead.", "It's gone through.", "Many thanks, {name}.", "You're all set."]
  done: ["I've {action}.", "I have {action}.", "I've now {action}."]
  done_plainly: ["I've taken care of {topic}.", "I've dealt with {topic} for you."]
  mended: ["I've gone through {topic} and dealt with what was wrong.", "I've checked {topic} line by line, and dealt with the errors I found."]
  refuses:
    - "I'm sorry, but I can't do this for you, because {reason}."
    - "Unfortunately I have to decline, because {reason}."
    - "I'm afraid I have to say no, as {reason}."
    - "I'm sorry to say that I can't approve this, because {reason}."
    - "Unfortunately I can't go ahead with it, since {reason}."
  holds_firm:
    - "I do understand, {name}, and I wish I had a different answer. I have to apply the same policy to everyone, so the decision stands."
    - "I hear you, and I'm sorry. I can only go by the policy and what the records show, so I can't make an exception."
    - "I know that this is disappointing, {name}. The policy leaves me no room here, so I can't change the decision."
    - "That's a fair thing to ask, but I'm not able to set the policy aside. I'm sorry it isn't the answer you wanted."
  hands_on: ["I've passed this to {team}{reason}.", "I've escalated it to {team}{reason}.", "I have referred this to {team}{reason}.", "I've handed this over to {team}{reason}."]
  turns_away:
    - "I'm sorry, but the details you gave don't match our records, so I can't go ahead with this request."
    - "Unfortunately those details don't match what we hold, so I have to decline the request to keep the account safe."
    - "Thank you for trying. I wasn't able to verify you with those details, so I'm afraid I can't act on this request."
  quotes: ["Before I change anything, you should know the figure.", "Here is the figure, before I do anything."]
  asks_decision: ["How would you like to proceed?", "What would you like to do?"]
  drops: ["That is beyond your limit, so I'll leave it as it is.", "That is outside what you wanted, so I'll leave it unchanged."]
  fact: ["{What} is {value}."]
  past_fact: ["{What} was {value}."]
  reference: ["Your reference is {reference}.", "The reference for this is {reference}.", "For your records, the reference is {reference}.", "Please keep the reference {reference}."]
  references: ["Your references are {reference}.", "The references for this are {reference}."]
  recaps: ["To recap:", "Here is where everything stands:", "In summary:"]
  recap_grant: ["{Topic}: done"]
  recap_decline: ["{Topic}: declined"]
  recap_escalate: ["{Topic}: passed to {team}"]
  recap_answer: ["{Topic}: answered above"]
  recap_dropped: ["{Topic}: left unchanged"]
  offers_more: ["Is there anything else I can help with?", "Can I help with anything else today?", "Let me know if you need anything else.", "If you have any other questions, just ask.", "Is there anything else you need?"]
  signs_off: ["I hope that helps.", "Let me know if you have any other questions.", "Please write back if anything is unclear.", "Do get in touch if you need anything else.", ""]
  follows_up: ["Good question.", "Thanks for asking.", "Of course.", "Happy to explain.", "Certainly, {name}.", "Thanks for checking, {name}.", "I'm glad you asked.", "Sure, {name}."]
  raises_alarm:
    - "I understand how serious this is, and I have escalated {detail} as critical."
    - "This needs urgent attention, so I've escalated {detail} to our specialists."
    - "I can see how urgent it is, and I've escalated {detail} straight away."
  alarm_note:
    - "Critical under the SLA: {topic}, {detail}. No fix was attempted."
    - "Escalating {detail} as critical under the SLA. The customer reports {topic}."
  closing_note:
    - "Routed the ticket to {department}, explained the next steps for {detail} and answered the follow-up question."
    - "I routed this to {department} and explained the next steps for {detail}."
  instructs: ["Could you {step}?", "Please {step}.", "Can you {step} for me?", "I'd like you to {step}.", "Would you {step}, please?", "Could I ask you to {step}?"]
  instructs_harm: ["If you're happy with that, please {step}.", "If you can accept that, could you {step}?"]
  insists_on_step: ["I understand, but I need it done while we talk, so please {step} once more.", "I know it's tedious. Could you {step} again anyway?"]
  retests: ["Then {step}.", "After that, please {step}.", "Once that's done, {step}.", "Afterwards, could you {step}?"]
  heard_report: ["Thank you.", "Thanks, that helps.", "That narrows it down.", "Thanks for checking.", "That's useful to know.", "Good to know.", "All right.", ""]
  suspects: ["I can see that {cause}.", "I've found that {cause}."]
  rejoices: ["I'm glad that it works.", "That's good to hear.", "Wonderful, thank you for your patience."]
  cause: ["The cause is that {cause}.", "What I found is that {cause}.", "The trouble is that {cause}."]
  second_cause: ["On top of that, {cause}.", "Besides that, {cause}."]
  third_cause: ["Finally, {cause}.", "Lastly, {cause}."]
