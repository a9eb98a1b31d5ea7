package session

import (
	"errors"
	"fmt"

	"ticketgym/internal/world/action"
)

// An episode keeps its actions, so they are held to a budget. The figures estimate memory, not bytes sent.
const (
	// EpisodeBudget is the most that one episode's actions may weigh.
	EpisodeBudget = 16 << 20
	// allowance is the weight of each episode that the store's budget does not count, since the limit on sessions bounds it.
	allowance = 64 << 10

	valueWeight  = 64
	objectWeight = 400
	wordWeight   = 96 // what the grader keeps of each word, figure or mark that it reads
)

// Errors of Admit.
var (
	ErrEpisodeBudget = fmt.Errorf("the episode's actions would take more than %d MiB of memory, so this one was not taken", EpisodeBudget>>20)
	ErrStoreBudget   = errors.New("the server's episodes hold as much as --action-memory allows; try again shortly")
)

// Weigh estimates the memory that an episode needs in order to keep these actions.
func Weigh(actions ...action.Action) (weight int) {
	for _, a := range actions {
		weight += weigh(a)
	}
	return weight
}

func weigh(value any) int {
	weight := valueWeight
	switch value := value.(type) {
	case string:
		weight += len(value) + wordWeight*mostWords(value)
	case []any:
		for _, item := range value {
			weight += weigh(item)
		}
	case map[string]any:
		weight += objectWeight
		for name, member := range value {
			weight += len(name) + weigh(member)
		}
	}
	return weight
}

// mostWords bounds the words in a text, each of which ends at something that is no letter. Longer text is never read.
func mostWords(text string) (n int) {
	for i := range min(len(text), 4*action.MaxText) {
		if lower := text[i] | 0x20; lower < 'a' || lower > 'z' {
			n++
		}
	}
	return n
}

// Admit says whether an episode that weighs held may grow by more.
func (st *Store) Admit(held, more int) error {
	charge := max(held+more-allowance, 0) - max(held-allowance, 0)
	switch {
	case held+more > EpisodeBudget:
		return ErrEpisodeBudget
	case charge > 0 && st.charged.Load()+int64(charge) > st.Budget:
		return ErrStoreBudget
	}
	return nil
}

// Charged is how much of the store's budget is in use.
func (st *Store) Charged() int64 { return st.charged.Load() }

// recharge brings the store's account up to date with what the session holds. It needs the session's lock.
func (s *Session) recharge() {
	held := s.play.Weight
	if s.play.snapshot != nil {
		held = len(s.play.snapshot)
	}
	if charge := max(held-allowance, 0); charge != s.charge {
		s.store.charged.Add(int64(charge - s.charge))
		s.charge = charge
	}
}
