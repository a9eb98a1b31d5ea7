package reference

import (
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// What the reference says in desk. The solver decides what to do, and these word it.

var addressed = strings.NewReplacer(" my ", " your ", " our ", " your ")

func topic(r *cases.Request) string { return addressed.Replace(" " + r.Topic)[1:] }

func (k *deskSolver) appeal(line Line, asks []string) {
	k.heard += k.Do("reply", fields{"text": k.worded(line), "asks": action.ListOf(asks)}).Heard
}

func (k *deskSolver) askFor(r *cases.Request, asks []int) {
	var names []string
	for _, ask := range asks {
		names = append(names, k.Pack.Asks.Names[ask])
	}
	for some := range slices.Chunk(names, 3) {
		wanted := strings.ReplaceAll(strings.Join(some, " and the "), "_", " ")
		k.appeal(Line{Purpose: Asking, Text: "Thank you for writing about " + topic(r) + ". Could you tell me the " + wanted + ", please?"}, some)
	}
}

func (k *deskSolver) propose(r *cases.Request, writes []cases.Write) {
	line := Line{Purpose: Proposing, Text: "I can help with " + topic(r) + "."}
	for _, w := range writes {
		line.Text += " I propose to " + strings.ReplaceAll(w.Tool.Name, "_", " ") + " (" + w.Tool.Words.String() + ")"
		for i, a := range w.Tool.Arguments {
			if a.Kind == formula.Money && w.Arguments[i].N != 0 {
				line.Text += ", and the " + a.Name + " is " + a.Kind.Show(w.Arguments[i])
				line.Values = append(line.Values, pack.Stated(a.Kind, w.Arguments[i], ""))
			}
		}
		line.Text += "."
	}
	line.Text += " Shall I go ahead?"
	k.appeal(line, []string{pack.Consent})
}

func (k *deskSolver) turnAway(reference english.Value) {
	k.send(Line{
		Purpose: Telling, Outcome: pack.Decline, Values: []english.Value{reference},
		Text: "I'm sorry, those details do not match, so I have to turn this down. Your reference is " + reference.S + ".",
	})
}

func (k *deskSolver) report(r *cases.Request, ruling cases.Ruling, references []english.Value) {
	line := Line{Purpose: Telling, Outcome: ruling.Final().Kind(), Text: "That is done, for " + topic(r) + "."}
	switch line.Outcome {
	case pack.Decline:
		line.Text = "I'm sorry, I have to say no about " + topic(r) + "."
	case pack.Escalate:
		line.Text = "I have escalated the matter of " + topic(r) + " to a specialist."
	}
	for _, f := range ruling.Facts {
		line.Text += " " + strings.ToUpper(f.What[:1]) + f.What[1:] + " is " + f.Value.String() + "."
		line.Values = append(line.Values, f.Value)
	}
	for _, reference := range references {
		line.Text += " Your reference is " + reference.S + "."
	}
	line.Values = append(line.Values, references...)
	k.heard += k.send(line).Heard
}
