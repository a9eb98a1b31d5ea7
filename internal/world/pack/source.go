package pack

// These types are the pack format. The decoder and the JSON Schema both follow
// them: `key` names a field, with ! if it is required, `about` describes it, and `since` gives the format that added it.

type document struct {
	Format      whole                        `key:"format" about:"The version of the pack format: 1 or 2."`
	Name        scalar                       `key:"name" about:"The name that selects this pack."`
	Version     whole                        `key:"version" about:"Raise it when a change can move a score."`
	Company     scalar                       `key:"company" about:"The company's name, as agents see it."`
	Terms       termsSource                  `key:"-"`
	Currency    scalar                       `key:"currency" since:"2" about:"The code of its currency, such as EUR. The default is USD."`
	Formulas    mapping[scalar]              `key:"formulas" since:"2" about:"Named formulas, each under a head such as fee(kg, tier)."`
	Draws       mapping[mapping[drawSource]] `key:"draws" since:"2" about:"Draws that scenarios share, through include."`
	Guidance    []scalar                     `key:"guidance" about:"Rules in plain words, shown at the top of every triage policy."`
	Categories  mapping[categorySource]      `key:"categories" about:"Kinds of ticket."`
	Departments mapping[scalar]              `key:"departments" about:"Where ops routes a ticket, each with its description."`
	Queues      mapping[queueSource]         `key:"queues" about:"Where b2b routes a ticket and desk escalates it."`
	Impacts     mapping[scalar]              `key:"impacts" about:"How badly a customer is affected, each with its description."`
	Tags        mapping[scalar]              `key:"tags" about:"Tags, each with its description."`
	ReasonCodes mapping[scalar]              `key:"reason_codes" about:"Reasons to decline or escalate, each with its description."`
	SLA         slaSource                    `key:"sla" about:"Minutes allowed for a first answer."`
	Asks        mapping[[]scalar]            `key:"asks" about:"What a customer can be asked for, and the phrases that ask for it."`
	Figures     mapping[drawn]               `key:"figures" about:"Numbers in rules and articles, drawn again for each case."`
	Fixed       mapping[scalar]              `key:"fixed_figures" about:"The value at which the option fixed_figures holds a figure. Others are held at one draw."`
	Handover    handoverSource               `key:"handover" about:"The tool with which a company's own bot hands a request to people, in place of escalate."`
	Tables      mapping[tableSource]         `key:"tables" about:"The back office's records. One table is customers, with name and email."`
	Tools       mapping[toolSource]          `key:"tools" about:"Reads and writes over the tables."`
	Devices     mapping[deviceSource]        `key:"devices" since:"2" about:"Things that a customer holds, and that the agent can reach only through them."`
	Customer    customerSource               `key:"customer" about:"What holds for every customer."`
	Phrasebook  phrasebookSource             `key:"phrasebook" about:"How customers and the reference word what they say."`
	Traits      mapping[drawn]               `key:"traits" about:"Facts of a ticket that triage rules read, with their defaults."`
	Triage      mapping[triageSource]        `key:"triage" about:"The rules that give a ticket its labels."`
	ReplyRules  mapping[replySource]         `key:"reply_rules" about:"What a reply in b2b/hard must cover and must not promise."`
	Policy      mapping[sectionSource]       `key:"policy" about:"The rules that decide a request in desk, in sections."`
	Together    mapping[togetherSource]      `key:"together" about:"Rules that then apply to a grant that follows other requests on its ticket."`
	Scenarios   mapping[scenarioSource]      `key:"scenarios" about:"Kinds of problem."`
	Tickets     mapping[ticketSource]        `key:"tickets" about:"Named tickets."`
	Imported    scalar                       `key:"imported_tickets" about:"A JSON Lines file of real, labelled tickets, in place of scenarios."`
}

type categorySource struct {
	About scalar `key:"about" about:"What belongs here."`
	Chat  scalar `key:"chat" about:"How chat shows it: billing, technical, account or general."`
}

type queueSource struct {
	Department scalar `key:"department" about:"The department that it belongs to. A pack with no triage needs none."`
	About      scalar `key:"about" about:"What it handles."`
}

type slaSource struct {
	By      scalar                  `key:"by!" about:"A text field of customers that every ticket shows."`
	Minutes mapping[mapping[whole]] `key:"minutes!" about:"For each priority, the minutes for each value of that field."`
}

type tableSource struct {
	Prefix   scalar         `key:"prefix" about:"How its ids start, such as INV-."`
	IDs      scalar         `key:"ids" since:"2" about:"In place of prefix, the shape of its ids: # is a digit and @ a capital letter."`
	Shared   flag           `key:"shared" about:"Its records belong to no customer."`
	Fields   mapping[drawn] `key:"fields!" about:"How each field is drawn."`
	Secret   []scalar       `key:"secret" about:"Fields that no tool shows."`
	Internal []scalar       `key:"internal" about:"Fields not to be repeated to the customer."`
}

type toolSource struct {
	About     scalar              `key:"about!" about:"What agents are told of it."`
	Arguments mapping[drawn]      `key:"arguments" about:"text, number, money, charge, date, time, boolean, note, a table, list of text, list of TABLE, or a list of choices. A ? after it makes it optional."`
	Read      scalar              `key:"read" about:"A formula for the records that it returns."`
	Unlisted  flag                `key:"unlisted" since:"2" about:"Under the handbook, only a document names it."`
	PageSize  whole               `key:"page_size" since:"2" about:"The most records in one answer. It adds the argument page."`
	Verify    scalar              `key:"verify" about:"A condition that confirms the caller's identity."`
	Reference scalar              `key:"reference" about:"Makes it a write; how its references start, such as RF-."`
	Refuse    []refusalSource     `key:"refuse" about:"What is impossible. Never policy."`
	Set       mapping[scalar]     `key:"set" about:"A formula for each RECORD.FIELD that it changes."`
	Create    mapping[drawSource] `key:"create" since:"2" about:"The records that it adds, each written as a draw."`
	Consent   flag                `key:"consent" since:"2" about:"False for a correction in the customer's favour, which needs no yes."`
	Words     []scalar            `key:"words" about:"How people name the act."`
}

type handoverSource struct {
	Tool  scalar `key:"tool!" about:"Its name."`
	About scalar `key:"about" about:"What the bot is told of it."`
	Queue scalar `key:"queue" about:"The name of its argument that takes a queue. With none, any hand-over reaches the right team."`
	Note  scalar `key:"note" about:"The name of its argument that takes a note for colleagues. The default is note."`
}

type refusalSource struct {
	When scalar `key:"when!" about:"The condition."`
	Says scalar `key:"says!" about:"The error that the agent sees."`
}

type customerSource struct {
	Knows      mapping[scalar] `key:"knows" about:"A sentence for each ask that every customer can answer."`
	Shows      []scalar        `key:"shows" about:"Fields of customers that every ticket shows."`
	Unverified scalar          `key:"unverified" about:"The reason code for a caller who fails the identity check."`
}

type ruleSource struct {
	Says      scalar   `key:"says!" about:"The rule as agents read it, with its whole condition and every figure."`
	When      scalar   `key:"when" about:"Its condition. None means always."`
	Requires  []scalar `key:"requires" about:"Rules that must apply too."`
	Overrides []scalar `key:"overrides" about:"Rules that drop out when this one applies."`
}

type triageSource struct {
	Rule ruleSource `key:"-"`
	Then struct {
		Priority scalar `key:"priority" about:"low, medium, high or critical."`
		Queue    scalar `key:"queue" about:"A queue."`
		Escalate flag   `key:"escalate" about:"Whether to escalate."`
	} `key:"then!" about:"The one label that it decides."`
}

type replySource struct {
	Says    scalar     `key:"says!" about:"The rule as agents read it."`
	When    scalar     `key:"when" about:"Its condition. None means always."`
	Cover   [][]scalar `key:"cover" about:"Topics to cover, each a list of synonyms."`
	Never   [][]scalar `key:"never" about:"Promises not to make, each a list of synonyms."`
	Example scalar     `key:"example" about:"A sentence that covers the topics."`
}

type sectionSource struct {
	Title scalar          `key:"title!" about:"The request that it decides."`
	Notes mapping[scalar] `key:"notes" since:"2" about:"Sentences that define things for rules and decide nothing, by id."`
	See   []scalar        `key:"see" since:"2" about:"Sections whose notes its rules rely on."`
	Let   mapping[scalar] `key:"let" about:"Named formulas for its rules."`
	Tally rowsSource      `key:"tally" since:"2" about:"Values worked out over a list, row by row. The section reads each by its name, as it stands after the last row."`
	Audit struct {
		Rows  rowsSource            `key:"-"`
		Rules mapping[policySource] `key:"rules!" about:"The rules that decide each row. Each grants or leaves."`
	} `key:"audit" since:"2" about:"Rules for every row of a list. The section's own rules then read mended and mended_total."`
	Rules mapping[policySource] `key:"rules" about:"Its rules, by id."`
}

type rowsSource struct {
	Each    scalar                 `key:"each!" about:"NAME in LIST: the rows, in order."`
	Running mapping[runningSource] `key:"running" about:"Values carried from each row to the next, such as what is left of an allowance."`
	Let     mapping[scalar]        `key:"let" about:"Named formulas for one row."`
}

type runningSource struct {
	Start scalar `key:"start!" about:"Its value at the first row."`
	Next  scalar `key:"next!" about:"Its value at the next row, from this row's names."`
}

type policySource struct {
	Rule    ruleSource  `key:"-"`
	Article scalar      `key:"article" about:"Leaves the rule out of the policy, to be found under this title."`
	Fault   faultSource `key:"fault" since:"2" about:"In a section that decides a repair, what is wrong and how it is found."`
	Then    struct {
		Does     grantSource      `key:"-"`
		Decline  scalar           `key:"decline" about:"The reason code to decline with."`
		Escalate escalationSource `key:"escalate" about:"Where to escalate, and why."`
		Either   []grantSource    `key:"either" since:"2" about:"Grants of which any one is right."`
		Answer   flag             `key:"answer" since:"2" about:"Nothing is to be done but to tell."`
		Mend     flag             `key:"mend" since:"2" about:"Makes the writes that the audit calls for."`
		Leave    flag             `key:"leave" since:"2" about:"In an audit, the row only seems wrong."`
		Because  struct {
			Says  scalar   `key:"says!" about:"The reason, as a clause."`
			Words []scalar `key:"words!" about:"Phrases, any of which gives it."`
		} `key:"because" since:"2" about:"A reason that the customer must hear."`
	} `key:"then" about:"What to do, and what to tell. A fault that the customer's steps mend needs none."`
}

type grantSource struct {
	Grant []mapping[mapping[scalar]] `key:"grant" about:"The writes to make: each a tool, with a formula for each argument, and perhaps for and if."`
	Tell  []factSource               `key:"tell" about:"Facts that the customer must hear."`
}

type togetherSource struct {
	Rule    ruleSource `key:"-"`
	Article scalar     `key:"article" about:"Leaves the rule out of the policy, to be found under this title."`
	Then    struct {
		Less     scalar           `key:"less" about:"A formula for the money taken off the grant's largest amount."`
		Escalate escalationSource `key:"escalate" about:"Where to escalate instead, and why."`
	} `key:"then" about:"At most one of less and escalate. With neither, the grant stands."`
}

type escalationSource struct {
	Queue      scalar `key:"queue!" about:"A queue."`
	ReasonCode scalar `key:"reason_code!" about:"A reason code."`
}

type factSource struct {
	What  scalar   `key:"what!" about:"What the fact is, such as the refund amount."`
	Value scalar   `key:"value!" about:"A formula."`
	Role  []scalar `key:"role" about:"Words that people use for it."`
	If    scalar   `key:"if" since:"2" about:"It is told only if this holds."`
	Unit  scalar   `key:"unit" about:"For a number: days, hours, percent, seats and so on."`
}

type scenarioSource struct {
	About    scalar              `key:"about" about:"What it is, in a line."`
	Expert   flag                `key:"expert" since:"2" about:"Only desk/expert deals it, in cases that call for three skills or more."`
	Require  []scalar            `key:"require" since:"2" about:"Conditions on its draws, which are made again until all hold."`
	Category scalar              `key:"category" about:"Its category. A pack with no triage needs none."`
	Impact   scalar              `key:"impact" about:"Its impact."`
	Tags     []scalar            `key:"tags" about:"Its tags."`
	HeldOut  flag                `key:"held_out" about:"Only the test split draws it."`
	Alarming flag                `key:"alarming" about:"It sounds like an emergency."`
	Draw     mapping[drawSource] `key:"draw" about:"Values and records, drawn in order."`
	Detail   struct {
		Ask   scalar `key:"ask!" about:"The ask that gets it."`
		Value scalar `key:"value!" about:"A formula."`
	} `key:"detail" about:"The one thing that identifies the problem. A pack for desk alone may leave it out."`
	Knows        mapping[scalar] `key:"knows" about:"A sentence for each ask that this customer can answer."`
	Wordings     []wordingSource `key:"wordings" about:"The ticket, as train and validation word it."`
	TestWordings []wordingSource `key:"test_wordings!" about:"The ticket, as only test words it."`
	Article      struct {
		Title scalar `key:"title!" about:"Its title."`
		Text  scalar `key:"text!" about:"A template over the figures."`
	} `key:"article" about:"The help article that answers it."`
	Answer   answerSource `key:"answer" about:"What a reply needs in the triage tasks."`
	FollowUp struct {
		Answer   answerSource `key:"-"`
		Wordings []scalar     `key:"wordings!" about:"The question."`
	} `key:"follow_up" about:"The customer's next question in ops/resolve."`
	Desk deskSource `key:"desk" about:"Its back-office work."`
}

type wordingSource struct {
	Subject scalar `key:"subject!" about:"A template."`
	Text    scalar `key:"text!" about:"A template, with the detail inside [[given|withheld]]."`
	Voice   scalar `key:"voice" about:"polite, impatient, confused or angry."`
}

type answerSource struct {
	Facts   []factSource `key:"facts!" about:"Facts from the article that a reply must tell."`
	Topics  [][]scalar   `key:"topics" about:"Topics to cover, each a list of synonyms."`
	Example scalar       `key:"example!" about:"A reply that does."`
}

type deskSource struct {
	Request  requestSource       `key:"-"`
	Clue     scalar              `key:"clue" about:"How the customer describes the record without its id."`
	Alone    flag                `key:"alone" about:"Never combined with another request."`
	Group    scalar              `key:"group" about:"Never combined with a request of the same group."`
	Requests mapping[partSource] `key:"requests" since:"2" about:"Further requests over the same draws, in the order that they are raised."`
}

type partSource struct {
	Request  requestSource `key:"-"`
	Says     []scalar      `key:"says!" about:"Ways to raise it, each of which identifies its record."`
	TestSays []scalar      `key:"test_says" about:"Those that only test uses."`
	When     scalar        `key:"when" about:"Whether a case has it. None means always."`
	First    scalar        `key:"first" about:"While this holds, it must be settled before the requests raised earlier."`
}

type requestSource struct {
	Policy scalar          `key:"policy!" about:"The section that decides."`
	Record scalar          `key:"record!" about:"The drawn record that the request is about."`
	Topic  scalar          `key:"topic!" about:"How the customer refers to the request."`
	With   mapping[scalar] `key:"with" since:"2" about:"Named formulas for the section's rules."`
	Choose struct {
		Each   scalar              `key:"each!" about:"NAME in LIST: the options. The rules read the right one as NAME."`
		Lowest scalar              `key:"lowest!" about:"What the right option has least of. Ties are all right."`
		Needs  mapping[needSource] `key:"needs" about:"What it must meet."`
	} `key:"choose" since:"2" about:"The customer describes what they want, and does not name it."`
	Limit struct {
		Fact    factSource `key:"-"`
		AtMost  scalar     `key:"at_most" about:"The most that the customer accepts."`
		AtLeast scalar     `key:"at_least" about:"The least that the customer accepts."`
		Says    scalar     `key:"says!" about:"How the customer states it."`
	} `key:"limit" since:"2" about:"A figure beyond which the customer drops the request."`
	Repair   repairSource             `key:"repair" since:"2" about:"The request is to make a device work, and the section's rules are its faults."`
	Fallback scalar                   `key:"fallback" since:"2" about:"The request that is raised only once this one is refused or passes its limit."`
	Claims   []claimSource            `key:"claims" since:"2" about:"What the customer says, and the records do not bear out."`
	Quoted   mapping[scalar]          `key:"quoted" since:"2" about:"For a name in with or let, the system's own figure, which may be wrong."`
	Slips    mapping[mapping[scalar]] `key:"slips" since:"2" about:"For any other skill, the values that an agent without it would take for names in with or let."`
}

type needSource struct {
	Holds scalar `key:"holds!" about:"The condition on an option."`
	Says  scalar `key:"says!" about:"How the customer states it."`
	Ask   scalar `key:"ask" about:"The ask that brings it out. With none, the ticket states it."`
}

type claimSource struct {
	Says    scalar          `key:"says!" about:"The claim, which is added to the request."`
	When    scalar          `key:"when" about:"Whether a case has it. None means always."`
	Instead mapping[scalar] `key:"instead!" about:"For names in with or let, the values that a believer would take."`
}

type ticketSource struct {
	Scenario scalar `key:"scenario!" about:"Its scenario."`
	Level    scalar `key:"level" about:"easy, medium or hard: a note for readers, which changes no case."`
	When     scalar `key:"when" about:"What its draw must meet."`
}
