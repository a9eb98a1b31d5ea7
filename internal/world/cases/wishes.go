package cases

import "ticketgym/internal/english"

// Wishes are what the customer holds about a request, beyond its text. They are the same whatever the key is.
type Wishes struct {
	Needs    []Need
	Options  []string // the ids of all that could be chosen, or nil
	Limit    *Limit
	Fallback *Request // what the customer asks for once this is refused, or passes its limit
	// After is the request to which this one is the fallback. A case lists a fallback only if the key calls for it,
	// so the customer goes by Fallback instead.
	After  *Request
	Claims []string // beliefs that the records do not bear out, which the request's text already states
}

// A Need is something that the chosen option must meet.
type Need struct {
	Says     string
	Ask      int      // the ask that brings it out, or -1 if the ticket states it
	BrokenBy []string // the ids of the options that do not meet it
}

// A Limit is a figure beyond which the customer drops the request. The ticket does not state it.
type Limit struct {
	Says    string
	What    string // the figure that it bounds, such as the cost of the change
	Role    english.Topic
	Bound   english.Value
	AtLeast bool // the figure must reach the bound, rather than stay within it
}
