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
func (m *Model) play(ctx context.Context, e *episode.Episode, r *Result) error {
	c := newChat(e, m.Mode, m.Prompt)
	r.Chat = c
	for !e.Done() {
		if err := m.Budget.check(); err != nil {
			return err
		}
		answer, err := m.Client.Chat(ctx, c.Messages, c.Tools)
		r.Retries += answer.Retries
		if err != nil {
			return err
		}
		m.account(answer, r)
		r.Transcript.Turns = append(r.Transcript.Turns, turn(answer, len(e.Actions)+1))
		c.take(answer)
		r.Repairs = c.repairs
	}
	return nil
}

func (m *Model) account(answer llm.Answer, r *Result) {
	r.Seconds += answer.Took.Seconds()
	r.AnsweredBy = cmp.Or(answer.Model, r.AnsweredBy)
	if answer.Truncated() {
		r.Truncations++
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

func turn(answer llm.Answer, step int) store.Turn {
	t := store.Turn{Step: step, Content: answer.Content, Reasoning: answer.Reasoning, FinishReason: answer.FinishReason}
	for _, call := range answer.Calls {
		t.Calls = append(t.Calls, store.Call{Name: call.Function.Name, Arguments: string(call.Function.Arguments)})
	}
	return t
}
