package reply

import "ticketgym/internal/world/event"

// A Fault is a sentence that costs reward.
type Fault struct {
	event.Finding
	Breach string // the rule of speech that it breaks, or "" if it is merely unsupported
}
