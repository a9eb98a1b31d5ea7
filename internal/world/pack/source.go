package pack

// These types are the pack format. The decoder and the JSON Schema both follow
// them: `key` names a field, with ! if it is required, and `about` describes it.

type document struct {
	Format      whole                   `key:"format" about:"The version of the pack format: 1."`
	Name        scalar                  `key:"name" about:"The name that selects this pack."`
	Version     whole                   `key:"version" about:"Raise it when a change can move a score."`
	Company     scalar                  `key:"company" about:"The company's name, as agents see it."`
	Guidance    []scalar                `key:"guidance" about:"Rules in plain words, shown at the top of every triage policy."`
	Categories  mapping[categorySource] `key:"categories" about:"Kinds of ticket."`
	Departments mapping[scalar]         `key:"departments" about:"Where ops routes a ticket, each with its description."`
	Queues      mapping[queueSource]    `key:"queues" about:"Where b2b routes a ticket and desk escalates it."`
	Impacts     mapping[scalar]         `key:"impacts" about:"How badly a customer is affected, each with its description."`
	Tags        mapping[scalar]         `key:"tags" about:"Tags, each with its description."`
	ReasonCodes mapping[scalar]         `key:"reason_codes" about:"Reasons to decline or escalate, each with its description."`
	SLA         slaSource               `key:"sla" about:"Minutes allowed for a first answer."`
	Asks        mapping[[]scalar]       `key:"asks" about:"What a customer can be asked for, and the phrases that ask for it."`
	Figures     mapping[drawn]          `key:"figures" about:"Numbers in rules and articles, drawn again for each case."`
	Tables      mapping[tableSource]    `key:"tables" about:"The back office's records. One table is customers, with name and email."`
	Tools       mapping[toolSource]     `key:"tools" about:"Reads and writes over the tables."`
	Customer    customerSource          `key:"customer" about:"What holds for every customer."`
	Phrasebook  phrasebookSource        `key:"phrasebook" about:"How customers and the reference word what they say."`
	Traits      mapping[drawn]          `key:"traits" about:"Facts of a ticket that triage rules read, with their defaults."`
	Triage      mapping[triageSource]   `key:"triage" about:"The rules that give a ticket its labels."`
	ReplyRules  mapping[replySource]    `key:"reply_rules" about:"What a reply in b2b/hard must cover and must not promise."`
	Policy      mapping[sectionSource]  `key:"policy" about:"The rules that decide a request in desk, in sections."`
	Together    mapping[togetherSource] `key:"together" about:"Rules that then apply to a grant that follows other requests on its ticket."`
	Scenarios   mapping[scenarioSource] `key:"scenarios" about:"Kinds of problem."`
	Tickets     mapping[ticketSource]   `key:"tickets" about:"Named tickets."`
	Imported    scalar                  `key:"imported_tickets" about:"A JSON Lines file of real, labelled tickets, in place of scenarios."`
}

type categorySource struct {
	About scalar `key:"about" about:"What belongs here."`
	Chat  scalar `key:"chat" about:"How chat shows it: billing, technical, account or general."`
}

type queueSource struct {
	Department scalar `key:"department!" about:"The department that it belongs to."`
	About      scalar `key:"about" about:"What it handles."`
}

type slaSource struct {
	By      scalar                  `key:"by!" about:"A text field of customers that every ticket shows."`
	Minutes mapping[mapping[whole]] `key:"minutes!" about:"For each priority, the minutes for each value of that field."`
}

type tableSource struct {
	Prefix   scalar         `key:"prefix!" about:"How its ids start, such as INV-."`
	Shared   flag           `key:"shared" about:"Its records belong to no customer."`
	Fields   mapping[drawn] `key:"fields!" about:"How each field is drawn."`
	Secret   []scalar       `key:"secret" about:"Fields that no tool shows."`
	Internal []scalar       `key:"internal" about:"Fields not to be repeated to the customer."`
}

type toolSource struct {
	About     scalar          `key:"about!" about:"What agents are told of it."`
	Arguments mapping[drawn]  `key:"arguments" about:"text, number, money, date, boolean, note, a table or a list of choices."`
	Read      scalar          `key:"read" about:"A formula for the records that it returns."`
	Verify    scalar          `key:"verify" about:"A condition that confirms the caller's identity."`
	Reference scalar          `key:"reference" about:"Makes it a write; how its references start, such as RF-."`
	Refuse    []refusalSource `key:"refuse" about:"What is impossible. Never policy."`
	Set       mapping[scalar] `key:"set" about:"A formula for each RECORD.FIELD that it changes."`
	Words     []scalar        `key:"words" about:"How people name the act."`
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
	Title scalar                `key:"title!" about:"The request that it decides."`
	Let   mapping[scalar]       `key:"let" about:"Named formulas for its rules."`
	Rules mapping[policySource] `key:"rules!" about:"Its rules, by id."`
}

type policySource struct {
	Rule    ruleSource `key:"-"`
	Article scalar     `key:"article" about:"Leaves the rule out of the policy, to be found under this title."`
	Then    struct {
		Grant    []mapping[mapping[scalar]] `key:"grant" about:"The writes to make: each a tool, with a formula for each argument."`
		Decline  scalar                     `key:"decline" about:"The reason code to decline with."`
		Escalate escalationSource           `key:"escalate" about:"Where to escalate, and why."`
		Tell     []factSource               `key:"tell" about:"Facts that the customer must hear."`
	} `key:"then!" about:"One of grant, decline and escalate, and what to tell."`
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
	Unit  scalar   `key:"unit" about:"For a number: days, hours, percent, seats and so on."`
}

type scenarioSource struct {
	Category scalar              `key:"category!" about:"Its category."`
	Impact   scalar              `key:"impact" about:"Its impact."`
	Tags     []scalar            `key:"tags" about:"Its tags."`
	HeldOut  flag                `key:"held_out" about:"Only the test split draws it."`
	Alarming flag                `key:"alarming" about:"It sounds like an emergency."`
	Draw     mapping[drawSource] `key:"draw" about:"Values and records, drawn in order."`
	Detail   struct {
		Ask   scalar `key:"ask!" about:"The ask that gets it."`
		Value scalar `key:"value!" about:"A formula."`
	} `key:"detail!" about:"The one thing that identifies the problem."`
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
	Policy scalar `key:"policy!" about:"The section that decides."`
	Record scalar `key:"record!" about:"The drawn record that the request is about."`
	Topic  scalar `key:"topic!" about:"How the customer refers to the request."`
	Clue   scalar `key:"clue" about:"How the customer describes the record without its id."`
	Alone  flag   `key:"alone" about:"Never combined with another request."`
	Group  scalar `key:"group" about:"Never combined with a request of the same group."`
}

type ticketSource struct {
	Scenario scalar `key:"scenario!" about:"Its scenario."`
	Level    scalar `key:"level" about:"easy, medium or hard: a note for readers, which changes no case."`
	When     scalar `key:"when" about:"What its draw must meet."`
}
