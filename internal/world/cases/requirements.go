package cases

import (
	"ticketgym/internal/english"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// A Fact is a value that the customer must be told, and the words people use for its role.
type Fact struct {
	What  string
	Value english.Value
	Role  english.Topic
	// Request numbers the request that it answers. Roles are told apart only within one, since a pack's author chose them so.
	Request int
}

// Requirements are what the replies of an episode are held to.
type Requirements struct {
	Facts   []Fact          // must be told
	Details []english.Value // the customer's own details; one should be referred to
	Topics  []english.Topic // must be covered
	Never   []english.Topic // must not be promised
	Decoys  []english.Value // figures of near-miss articles
	Known   []english.Value // other true values that the agent has seen: harmless unless given as the fact
	Parts   []english.Value // the arguments of writes, which an agent may list beside their total
	// Itemised is set where facts are sums over many records. Then a value that is tied to an item does not conflict with the total.
	Itemised bool
}

// factIn gives a pack's fact as it stands in a case.
func factIn(f pack.Fact, e *formula.Env) Fact {
	return Fact{What: f.What, Role: f.Role, Value: pack.Stated(f.Value.Kind, f.Value.Eval(e), f.Unit)}
}
