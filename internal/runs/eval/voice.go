package eval

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"strings"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/runs/llm"
	"ticketgym/internal/runs/store"
)

// A Voice is a model that rewords the customer's lines. What the customer decides never comes from it. A nil Voice does nothing.
type Voice struct{ Client *llm.Client }

const voicePrompt = `You reword messages that a customer sends to a support agent. The customer is %s.
Say the same thing as a real person would type it, in about as many words. Keep every number, date, id, name and address exactly as it is written. ` +
	`Keep a yes a yes, a no a no and a question a question. Add no fact and no request. Never answer the message. Write only the reworded message.`

// The worked examples hold small models to the job. The agent's words are never shown, so that it cannot steer the voice.
var voiceExamples = []llm.Message{
	{Role: llm.User, Content: "My membership number is M-20417. Is that what you need?"},
	{Role: llm.Assistant, Content: "It's M-20417, that's my membership number. Will that do?"},
	{Role: llm.User, Content: "Yes, please go ahead with the $18.50."},
	{Role: llm.Assistant, Content: "Yes, $18.50 works for me, go for it."},
	{Role: llm.User, Content: "Thank you for explaining. I do not have the receipt."},
	{Role: llm.Assistant, Content: "Thanks for going through it. I don't have the receipt, sorry."},
}

// Reword words the customer's answer to the latest action, unless that action has its wording already.
// Whatever happens is noted in the action, so that the episode replays with no model. After an error the built-in wording stands.
func (v *Voice) Reword(ctx context.Context, e *episode.Episode) error {
	step := e.Last()
	if _, worded := step.Action[episode.WordingField]; v == nil || worded || step.Heard == "" {
		return nil
	}
	step.Action[episode.WordingField] = ""
	system := llm.Message{Role: llm.System, Content: fmt.Sprintf(voicePrompt, strings.ReplaceAll(e.Case.Persona, "_", " "))}
	chat := append(append([]llm.Message{system}, voiceExamples...), llm.Message{Role: llm.User, Content: step.Heard})
	answer, err := v.Client.Chat(ctx, chat, nil)
	if err != nil {
		return fmt.Errorf("the customer's voice: %w", err)
	}
	finished := !answer.Truncated() && !answer.Filtered() && !answer.Malformed()
	if text := strings.ToValidUTF8(answer.Content, ""); finished && faithful(step.Heard, text, e.Pack) {
		e.Reword(text)
	}
	return nil
}

// speak is Reword in a run, which an outage does not stop but a wrong address or key does.
func (v *Voice) speak(ctx context.Context, e *episode.Episode, r *Result) error {
	err := v.Reword(ctx, e)
	if failure, ok := errors.AsType[*llm.Error](err); ok && !failure.Fatal() {
		r.count(store.VoiceUnanswered)
		return nil
	}
	return err
}

// dub plays a finished episode's actions again on a fresh one, with the voice.
func (v *Voice) dub(ctx context.Context, played, fresh *episode.Episode, r *Result) error {
	fresh.Reasons = played.Reasons
	for _, a := range played.Actions {
		fresh.Step(maps.Clone(a))
		if err := v.speak(ctx, fresh, r); err != nil {
			return err
		}
	}
	return nil
}

// countRewordings reads them from the actions, so that it serves for episodes that were played elsewhere too.
func (r *Result) countRewordings(e *episode.Episode) {
	delete(r.Incidents, store.VoiceKept)
	delete(r.Incidents, store.VoiceDiscarded)
	unanswered := r.Incidents[store.VoiceUnanswered]
	for _, a := range e.Actions {
		switch wording, asked := a[episode.WordingField].(string); {
		case !asked:
		case wording != "":
			r.count(store.VoiceKept)
		case unanswered > 0:
			unanswered--
		default:
			r.count(store.VoiceDiscarded)
		}
	}
}
