package eval

import (
	"errors"
	"fmt"
	"sync"
)

// ErrBudget is wrapped by the failure of an episode that the budget stopped.
var ErrBudget = errors.New("budget spent")

// A Budget limits what a run spends on its agent, in dollars. Requests under way
// when it runs out are still paid for. A nil Budget has no limit.
type Budget struct {
	Limit float64
	Spent float64

	mu      sync.Mutex
	unknown bool
}

// spend adds one answer's cost, which is nil if unknown.
func (b *Budget) spend(cost *float64) {
	if b == nil {
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if cost == nil {
		b.unknown = true
		return
	}
	b.Spent += *cost
}

// check says why no further request may be sent, if so.
func (b *Budget) check() error {
	if b == nil {
		return nil
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	switch {
	case b.unknown:
		return fmt.Errorf("%w, for all we know: the endpoint does not report tokens", ErrBudget)
	case b.Spent >= b.Limit:
		return fmt.Errorf("%w: $%.4g of $%.4g", ErrBudget, b.Spent, b.Limit)
	}
	return nil
}
