package eval

import (
	"cmp"
	"context"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/runs/llm"
	"ticketgym/internal/runs/store"
)

// The ways in which a model gives its actions.
const (
	ToolsMode = "tools"
	JSONMode  = "json"
)

// A Model is a language model as an agent.
type Model struct {
	Client *llm.Client
	Mode   string
	Prompt string
	Prices *store.Prices // nil if unknown
	Budget *Budget
}

// play takes e to its end, or returns why it could not.
func (m *Model) play(ctx context.Context, e *episode.Episode, voice *Voice, r *Result) error {
	c := newChat(e, m.Mode, m.Prompt, r)
	r.Chat = c
	var unvoiced error
	c.voice = func() { unvoiced = cmp.Or(unvoiced, voice.speak(ctx, e, r)) }
	var stored allowance
	var window contextWatch
	for !e.Done() && unvoiced == nil {
		if err := m.Budget.check(); err != nil {
			return err
		}
		answer, err := m.Client.Chat(ctx, c.Messages, c.Tools)
		r.Retries += answer.Retries
		if err != nil {
			return err
		}
		m.account(answer, r)
		if window.shortened(c.Messages, answer.Usage) {
			r.count(store.ContextDropped)
		}
		turn, whole := stored.keep(answer, len(e.Actions)+1)
		r.Transcript.Turns = append(r.Transcript.Turns, turn)
		if !whole {
			r.count(store.AnswerTooLong)
		}
		e.Because(turn.Reasoning)
		c.take(answer)
	}
	return unvoiced
}

func (m *Model) account(answer llm.Answer, r *Result) {
	r.Seconds += answer.Took.Seconds()
	r.AnsweredBy = cmp.Or(clip(answer.Model, maxName), r.AnsweredBy)
	if answer.Truncated() {
		r.Truncations++
	}
	if answer.ThoughtInText {
		r.count(store.ThoughtInText)
	}
	if answer.Usage == nil && answer.Malformed() { // it came as an error, which never has usage
		answer.Usage = &llm.Usage{}
	}
	if answer.Usage == nil {
		r.NoUsage, r.Cost = true, nil
		m.Budget.spend(nil)
		return
	}
	r.TokensIn += answer.Usage.In
	r.TokensOut += answer.Usage.Out
	m.Budget.spend(m.cost(answer.Usage.In, answer.Usage.Out))
	if !r.NoUsage {
		r.Cost = m.cost(r.TokensIn, r.TokensOut)
	}
}

func (m *Model) cost(in, out int) *float64 {
	if m.Prices == nil {
		return nil
	}
	return new((float64(in)*m.Prices.Input + float64(out)*m.Prices.Output) / 1e6)
}

// A contextWatch notices an endpoint that cuts a chat to fit its context and says nothing, as Ollama does.
type contextWatch struct {
	tokens int // the most that a request of this chat has had
}

// No tokenizer packs our prompts this tightly; most take about 4 bytes a token.
const mostBytesPerToken = 6

// shortened reports whether a request had too few tokens: for its size, or given that the chat has grown.
func (w *contextWatch) shortened(sent []llm.Message, usage *llm.Usage) bool {
	if usage == nil {
		return false
	}
	ours, reasoned := 0, false
	for _, m := range sent {
		if m.Role != llm.Assistant {
			ours += len(m.Content)
		}
		reasoned = reasoned || m.Size() > 0
	}
	short := usage.In <= w.tokens || usage.In < ours/mostBytesPerToken
	if !reasoned { // chat templates drop old reasoning, so a count with any in it may rightly fall
		w.tokens = max(w.tokens, usage.In)
	}
	return short
}
