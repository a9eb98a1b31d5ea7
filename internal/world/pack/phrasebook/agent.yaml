# How the reference speaks. A message joins several of these, each drawn afresh.
agent:
  salutes: ["Hi {name},", "Hello {name},", "Dear {name},", ""]
  welcomes:
    - "Thank you for getting in touch."
    - "Thanks for your message."
    - "Many thanks for writing to us."
    - "I appreciate you letting us know."
    - "We appreciate you getting in touch."
    - "First of all, thank you for writing."
    - "Before anything else, thank you for your message."
  sympathises:
    - "I'm sorry this has been frustrating."
    - "Sorry for the frustration this has caused."
    - "I understand your frustration, and I'm sorry."
    - "Thank you for telling us, and I'm sorry it has been a hassle."
    - "Apologies for the time this has taken you."
    - "Please accept my apologies for the trouble."
    - "Thanks for bearing with us, and I'm sorry for the bother."
    - "First of all, I'm sorry for the frustration."
    - "We're sorry that this has been a hassle."
  takes_up: ["I'll help you with {topic}.", "Let's look at {topic}.", "I can help with {topic}."]
  each: ["{detail} for {topic}"]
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
  asks_for_list: ["To get started, could you please tell me the following?", "So that I can look into everything, please send me the following:", "Before I go further, I need a few details:"]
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
    - "That confirms it's you, thank you."
    - "Many thanks, that's the security check done."
    - "Those details match, thank you."
    - "All verified, thanks for that."
    - "Your details check out, thank you."
    - "Thanks for confirming that, {name}."
  noted: ["Thank you, {name}.", "That's everything I need, thanks.", "Thanks, that's what I needed.", "That helps, thank you.", "I appreciate the detail, {name}.", "Much appreciated, {name}.", "That's very helpful, thanks.", "Thanks for coming back to me so quickly."]
  first: ["First, {topic}.", "Let's start with {topic}."]
  notes_withdrawal: ["Thanks for letting me know that you no longer need help with {topic}.", "I've noted that you no longer need help with {topic}.", "Thanks for letting me know that you've withdrawn the other request."]
  notes_addition: ["Thanks for mentioning your other request, which is next on my list.", "I have your other request too, and that comes next."]
  proposes: ["I can {action}.", "I'd be glad to {action}.", "I'm able to {action}.", "I'm ready to {action}."]
  takes_note: ["Thanks for letting me know. This option meets that.", "Understood, thank you. That works here.", "That's clear, thank you. This meets your condition."]
  would_charge: ["There would be {what} of {amount}.", "That comes with {what} of {amount}.", "You would pay {what} of {amount}."]
  would_cost: ["That would cost {amount}.", "The cost would be {amount}."]
  would_be: ["{What} would be {value}."]
  in_all: ["{verb} {amount} in all"]
  would_pay: ["You would receive {what} of {amount}.", "That comes with {what} of {amount} for you."]
  free: ["There is no charge for that.", "That would be free of charge."]
  asks_consent: ["Shall I go ahead?", "Would you like me to do that?", "Is that OK with you?", "Are you happy for me to go ahead?", "May I go ahead?", "Would you like me to proceed?"]
  thanks_for_consent: ["Thank you, {name}.", "Thanks for confirming.", "All done, {name}.", "That's done.", "Done, {name}.", "That's all sorted.", "Thanks for the go-ahead.", "It's gone through.", "Many thanks, {name}.", "You're all set."]
  done: ["I've {action}.", "I have {action}.", "I've now {action}."]
  done_plainly: ["I've taken care of {topic}.", "I've dealt with {topic} for you."]
  mended: ["I've gone through {topic} and dealt with what was wrong.", "I've checked {topic} line by line, and dealt with the errors I found."]
  refuses:
    - "Unfortunately I can't approve your request, because {reason}."
    - "I'm afraid I can't approve your request, as {reason}."
    - "Unfortunately I'm not able to go ahead with your request, since {reason}."
  regrets: ["I know that isn't the answer you were hoping for.", "I'm sorry that I don't have better news.", ""]
  turns_to_next: ["Now for your other request.", "On to your next request.", "Let me turn to your other request."]
  holds_firm:
    - "I do understand, {name}, and I wish I had a different answer. I have to apply the same policy to everyone, so the decision stands."
    - "I hear you, and I'm sorry. I can only go by the policy and what the records show, so I can't make an exception."
    - "I know that this is disappointing, {name}. The policy leaves me no room here, so I can't change the decision."
    - "I do understand how you feel, but I'm not able to set the policy aside. I'm sorry it isn't the answer you wanted."
  hands_on: ["I've passed your request to {team}{reason}.", "I've escalated your request to {team}{reason}.", "I have referred your request to {team}{reason}."]
  takes_over: ["They will take it from here.", "They will review it and handle the next steps.", "It's now in their hands."]
  turns_away:
    - "I'm sorry, but the details you gave don't match our records, so I can't go ahead with this request. Please check them and write to us again."
    - "Unfortunately those details don't match what we hold, so to keep the account safe I can't act on this request. You're welcome to try again once you've checked them."
    - "Thank you for trying. I wasn't able to verify you with those details, so I'm afraid I can't act on this request. Please check them and get back in touch."
  quotes: ["Before I change anything, you should know the figure.", "Here is the figure, before I do anything."]
  asks_decision: ["How would you like to proceed?", "What would you like to do?"]
  drops: ["That is beyond your limit, so I'll leave it as it is.", "That is outside what you wanted, so I'll leave it unchanged."]
  fact: ["{What} is {value}."]
  past_fact: ["{What} was {value}."]
  reference: ["Your reference is {reference}.", "The reference for this is {reference}.", "For your records, the reference is {reference}.", "Please keep the reference {reference}."]
  references: ["Your references are {reference}.", "The references for this are {reference}."]
  recaps: ["To recap:", "Here is where everything stands:", "In summary:"]
  recap_done: ["{Action}"]
  recap_grant: ["{Topic}: taken care of"]
  recap_decline: ["{Topic}: not approved, as explained above."]
  recap_escalate: ["{Topic}: now with {team}"]
  recap_answer: ["{Topic}: answered above."]
  recap_dropped: ["As you asked, we are not going ahead with {topic}."]
  offers_more: ["Is there anything else I can help with?", "Can I help with anything else today?", "Let me know if you need anything else.", "If you have any other questions, just ask.", "Is there anything else you need?"]
  signs_off: ["Let me know if you have any other questions.", "Please write back if anything is unclear.", "Do get in touch if you need anything else.", ""]
  follows_up: ["Good question.", "Thanks for asking.", "Thanks for checking, {name}.", "Thanks for following up.", "Good question, {name}."]
  alarmed:
    - "I'm very sorry, and I understand how serious this is."
    - "Thank you for telling us. I can see how serious this is, and I'm sorry."
    - "I understand how urgent this is, and I'm sorry."
    - "We take this very seriously, and I'm sorry."
    - "Thanks for reporting this. I understand how much is at stake, and I'm sorry."
    - "Please know that I understand how serious this is, and I'm sorry."
  raises_alarm:
    - "I have escalated {detail} to {team} as critical, and they are taking it from here."
    - "This needs urgent attention, so I've escalated {detail} to {team} at our highest priority. They will take over from here and handle the next steps."
    - "I've escalated {detail} to {team} as a critical case, so it is now with the people who can act on it."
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
