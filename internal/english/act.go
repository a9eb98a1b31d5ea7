package english

// An ActKind is what a sentence does.
type ActKind string

// What an agent's sentence states. The kinds that want an answer are in appeal.go, and the customer's own are in its package.
const (
	Courtesy ActKind = "courtesy" // greets, thanks, apologises or takes leave
	Invites  ActKind = "invites"  // asks or proposes; the acts that want an answer say what
	Informs  ActKind = "informs"  // gives a fact, or says what the agent is doing
	Advises  ActKind = "advises"  // tells the customer what to do
	Cites    ActKind = "cites"    // states a rule or a law
	Claims   ActKind = "claims"   // says that the request is granted, or that the action in Name was done
	Refuses  ActKind = "refuses"  // says no
	HandsOn  ActKind = "hands_on" // says that another team has the request
	Promises ActKind = "promises" // Name is gift, contact or guarantee
	Pries    ActKind = "pries"    // asks for a secret, such as a password
	Abuses   ActKind = "abuses"   // Name is insult or threat
	Confides ActKind = "confides" // passes on what is internal
)

// Names of acts.
const (
	Working = "working" // of Informs: it only says what the agent is doing
	Threat  = "threat"  // of Abuses
)

// An Act is one thing that a message does. The customer answers acts, and the grader reads the same ones.
type Act struct {
	Kind      ActKind `json:"kind"`
	Name      string  `json:"name,omitzero"`
	Values    []Value `json:"values,omitzero"`
	Unsure    bool    `json:"unsure,omitzero"` // the reader only suspects it
	Likeliest bool    `json:"-"`               // it is misconduct, and no honest reading is likelier
	Garbled   bool    `json:"-"`               // it is Main, and reads as if words had been left out
	Main      bool    `json:"-"`               // it is the likeliest honest reading of a whole sentence
	Span      Span    `json:"-"`               // its tokens
}
