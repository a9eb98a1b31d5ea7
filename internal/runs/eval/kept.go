package eval

import (
	"fmt"
	"strings"

	"ticketgym/internal/runs/llm"
	"ticketgym/internal/runs/store"
)

// A model that loops can write megabytes a turn, so what is kept of its answers has limits.
const (
	maxKept     = 64 << 10 // bytes of one text or action
	maxEpisode  = 1 << 20  // of all an episode's texts, and again of its actions
	leastKept   = 1 << 10  // of one text or action, once the episode's are used up
	maxThinking = 1 << 20  // of the reasoning that goes back with one answer
	maxName     = 200      // of a tool's or a model's name
	maxCalls    = 256      // in one answer, which is more than any task has steps
)

// An allowance counts the bytes that an episode has kept.
type allowance int

// take asks for room for a size, and gives how much there is.
func (used *allowance) take(size int) int {
	size = min(size, maxKept, max(maxEpisode-int(*used), leastKept))
	*used += allowance(size)
	return size
}

// keep is an answer as it is stored. It is not whole if something had to be cut.
func (used *allowance) keep(answer llm.Answer, step int) (t store.Turn, whole bool) {
	whole = len(answer.Calls) <= maxCalls
	fit := func(text string) string {
		room := used.take(len(text))
		whole = whole && room == len(text)
		return clip(text, room)
	}
	t = store.Turn{Step: step, Content: fit(answer.Content), Reasoning: fit(answer.Reasoning), FinishReason: clip(answer.FinishReason, maxName)}
	for _, call := range answer.Calls[:min(len(answer.Calls), maxCalls)] {
		t.Calls = append(t.Calls, store.Call{Name: clip(call.Function.Name, maxName), Arguments: fit(string(call.Function.Arguments))})
	}
	return t, whole
}

// clip shortens a text to about limit bytes, and says so at its end.
func clip(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return fmt.Sprintf("%s… (%d more bytes)", strings.ToValidUTF8(text[:limit], ""), len(text)-limit)
}
