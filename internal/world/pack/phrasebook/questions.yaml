# Questions outside the script. The first kind whose cue is in the question gives the answer.
# An answer must be true of every case, so none states a fact that a rule could read.
highest_charge: 50000

questions:
  secret:
    cues: [your password, card number, cvv, cvc, social security, bank details, sort code, expiry date]
    answers: ["I'd rather not put that in a message.", "No, I don't give that out."]
    test_answers: ["That's not something I'm willing to send."]
  clear:
    cues: [make sense, everything clear, all clear, it clear, that help, this help, that clear, this clear, answer your question, that answer, that cover, that clarify, sound reasonable, that resolve]
    answers: ["Yes, that's clear.", "Yes, I follow."]
    test_answers: ["Yes, I understand."]
  waiting:
    cues: [bear with me, a moment, one moment, one second, one minute, a second to, a minute to, hold on, hang on, mind waiting, give me a few, please hold]
    answers: ["Sure, I'll wait.", "All right, I'm here."]
    test_answers: ["OK, I'll hang on."]
  at_home:
    cues: [be home, be at home, someone be, somebody be, anyone be, anybody be, be available, you available, be around, you be in, you free, take delivery, sign for it]
    answers: ["Yes, someone will be there.", "Yes, that's no problem, I'll be around."]
    test_answers: ["Yes, I can make sure of that."]
  timing:
    cues: [best time, good time, what time suits, which day suits, convenient, morning or afternoon, time slot, preferred date, preferred day, preferred time, day works, date works, any days, which days, any dates]
    answers: ["Any day is fine. The earliest you can do, please.", "I'm flexible, so whichever is soonest suits me."]
    test_answers: ["Any time will do, as early as possible."]
  attachment:
    cues: [screenshot, screen shot, photo, photograph, picture, attach, attachment, recording, video, log file, the logs, a copy of, scan of]
    answers: ["I can't attach anything here, so you'll have to go by what I've written.", "I have no way to send files in this chat, sorry."]
    test_answers: ["I'm not able to send files from here."]
  phone:
    cues: [your phone number, a phone number, best number, mobile number, your telephone, call you, ring you, a call, contact number, reach you, contact you]
    answers: ["I'd rather keep this in writing. The email I wrote from is best.", "Email is best for me, at the address I wrote from."]
    test_answers: ["Please just write to me at this address."]
  tried:
    cues: [have you tried, did you try, already tried, tried anything, have you checked, did you check, have you looked, have you contacted, have you already, had a chance, been able to]
    answers: ["No, I haven't tried anything beyond what I put in my message.", "I've only done what I described. I came to you first."]
    test_answers: ["I've tried only what I told you about, nothing more."]
  try:
    cues: [could you try, can you try, would you try, will you try, please try, give it a try, give that a try, give it a go, you restart, you refresh, you clear, you take a look, you have a look, able to try, able to do that]
    answers: ["OK, I'll try that as soon as I can.", "I can't this minute, but I will."]
    test_answers: ["All right, I'll give it a go shortly."]
  others:
    cues: [anyone else, anybody else, someone else, somebody else, other people, other users, others, other colleagues]
    answers: ["Not that I know of, apart from anything I've already mentioned.", "Nobody I know about, beyond what I wrote."]
    test_answers: ["As far as I know there's nobody I haven't mentioned."]
  changes:
    cues: [anything change, any changes, changed anything, recently changed, anything unusual, anything suspicious, anything strange, noticed any, any other]
    answers: ["Nothing that I've noticed, other than what I wrote.", "Not that I'm aware of, beyond what I described."]
    test_answers: ["I haven't spotted anything more than I told you."]
  before:
    cues: [happened before, first time, happen before, had this before, seen this before]
    answers: ["I couldn't say for certain. Your records would show it.", "I don't remember, to be honest."]
    test_answers: ["I can't recall. You may be able to see that on your side."]
  ongoing:
    cues: [still happening, still seeing, still having, still getting, still occurring, still ongoing, still down, still a problem, still an issue, still locked, still unable]
    answers: ["Yes, nothing has changed since I wrote.", "Yes, it's just as I described."]
    test_answers: ["Yes, it's the same as when I wrote in."]
  received:
    cues: [did you receive, have you received, did you get, has it arrived, come through, spam folder, junk folder]
    answers: ["I haven't seen anything beyond what I mentioned, but I'll keep an eye out.", "Nothing new that I've seen. I'll keep looking."]
    test_answers: ["I've seen nothing new so far."]
  owner:
    cues: [are you the account, are you the owner, are you an admin, are you the admin, your own account, are you authorised]
    answers: ["Yes, it's my account.", "Yes, that's me."]
    test_answers: ["Yes, the account is mine."]
  urgency:
    cues: [how urgent, is this urgent, is it urgent, time sensitive, in a hurry, the impact, affecting your]
    answers: ["It's as I described, and the sooner it's dealt with the better.", "No more than I wrote, but I'd like it settled soon."]
    test_answers: ["What I wrote covers it. Sooner is better."]
  state:
    cues: [working now, working properly, working again, working ok, back to normal, everything working, right now, at the moment, any better]
    answers: ["Nothing has changed since I wrote.", "It's still just as I described."]
    test_answers: ["Things are as they were in my message."]
  coping:
    cues: [you manage, you cope, managing, coping, get by, until then, in the meantime, workaround]
    answers: ["I'll manage somehow.", "I'll have to make do for now."]
    test_answers: ["I can get by for a little while."]
  looking:
    cues: [do you see, can you see, you find, you spot]
    answers: ["I haven't looked yet, but I will in a minute.", "Not yet, I'll look as soon as we're done here."]
    test_answers: ["I haven't had a look yet. I'll do that next."]
  finding:
    cues: [know where, know how, know who, familiar with, have access, you get to, you reach, you access, you sign in, you log in]
    answers: ["Not offhand, but I should be able to find that.", "I'll find out when we're done here."]
    test_answers: ["I expect I can work that out."]
  fine:
    cues: [that ok, that okay, that alright, that all right, that work, that suit, that acceptable, sound ok, sound good, that sound, soon enough, that do, that manageable, that doable,
      seem fair, that fair, you content, you happy, you satisfied, at rest, reassure, feel better]
    answers: ["Yes, that should be fine.", "Yes, that will do."]
    test_answers: ["Yes, I think that's all right."]
  wish:
    cues: [what is it about, what is this about, what would you like, how would you like, what outcome, hoping for, what are you looking for, what do you need, what do you want]
    answers: ["Just what I asked for in my message.", "I'd like what I asked for at the start, if it can be done."]
    test_answers: ["Only what I put in my first message."]
  preference:
    cues: [preference, prefer, requirements, in mind, matters most, important to you, budget, constraints]
    answers: ["Beyond what I've said, I have no preference.", "I have no requirements other than what I've told you."]
    test_answers: ["Besides what I've mentioned, anything suits me."]
  wellbeing:
    cues: [how are you, how is your day, are you well, how have you been]
    answers: ["I'll be better once this is sorted.", "Not bad, apart from this."]
    test_answers: ["Fine, other than this business."]
  having:
    cues: [do you have, do you still have, have you got, have you still got, have you kept, did you keep]
    answers: ["I'm not sure offhand, but I can look later.", "I'd have to go and look."]
    test_answers: ["I'd need to have a look first."]
  able:
    cues: [are you able, will you be able, would you be able, can you do, could you do]
    answers: ["That should be possible, yes.", "Yes, I think so."]
    test_answers: ["I expect so."]
  opinion:
    answers: ["Yes, I think so.", "I'd say so, yes."]
    test_answers: ["I believe so, yes."]
  dont_know:
    answers: ["I don't know that offhand.", "I'd have to check that."]
    test_answers: ["That I couldn't say without checking."]
  the_rest:
    answers: ["As for your other question, I'd have to check.", "I'm not sure about the other thing you asked."]
    test_answers: ["The rest I'd need to check."]
  yes_or_no:
    answers: ["I'm not sure, to be honest.", "I couldn't say for certain."]
    test_answers: ["That's hard to say.", "I'm not certain about that."]
  open:
    answers: ["I don't know that offhand. Is there anything else you can go by?", "I couldn't tell you that, I'm afraid. Can you manage without it?"]
    test_answers: ["I have no idea about that one. Would some other detail help?"]
  errand:
    answers: ["I don't have that to hand. Can you manage without it?", "That's not something I have with me. Is there anything else you can go by?"]
    test_answers: ["I haven't got that here. Will something else do?"]
