package device

import (
	"slices"

	"ticketgym/internal/english"
	"ticketgym/internal/world/pack"
)

// Read adds to a message's acts the steps that it asks for, in place of the questions that those sentences were taken for.
// Focus is the step that was last spoken of, or nil.
func Read(repair *pack.Repair, m *english.Message, acts []english.Act, focus *pack.Step) []english.Act {
	var control *english.Control
	if focus != nil {
		control = focus.Control
	}
	found := m.Instructions(acts, repair.Device.Controls, repair.Test.ID, control)
	offersWrite := slices.ContainsFunc(acts, func(a english.Act) bool { return a.Kind == english.Proposes && a.Name != "" && !a.Unsure })
	if i := slices.IndexFunc(acts, func(a english.Act) bool { return a.Kind == english.SeeksConsent }); i >= 0 && !offersWrite && !slices.ContainsFunc(found, named) {
		found = proposedHarm(repair.Device, m, acts[i].Span, found)
	}
	if len(found) == 0 {
		found = unreadQuestion(repair.Device, m, acts)
	}
	if slices.ContainsFunc(acts, func(a english.Act) bool {
		return a.Kind == english.Requests && !a.Unsure || a.Kind == english.SeeksConsent
	}) {
		found = slices.DeleteFunc(found, func(a english.Act) bool { return !named(a) })
	}
	instructs := slices.ContainsFunc(found, named)
	acts = slices.DeleteFunc(acts, func(a english.Act) bool {
		beside := slices.ContainsFunc(found, func(step english.Act) bool { return m.SentenceAt(step.Span.First).Distance(a.Span) == 0 })
		switch a.Kind {
		case english.Enquires:
			return beside || instructs && isGeneric(a)
		case english.GivesChoice, english.Checks, english.Doubts:
			return beside || instructs && len(a.Values) == 0 && a.Kind != english.Doubts
		case english.Abuses, english.Pries: // a bare order is only suspected of those for its tone
			return a.Unsure && beside
		case english.Requests:
			return a.Unsure && instructs
		case english.SeeksConsent, english.Proposes:
			return instructs && !offersWrite
		}
		return false
	})
	reconsider(repair, m, acts, found)
	for i, a := range found {
		repeated := slices.ContainsFunc(found[:i], func(o english.Act) bool { return o.Kind == a.Kind && o.Name == a.Name })
		covered := slices.ContainsFunc(found, func(o english.Act) bool {
			return named(o) && named(a) && slices.Contains(repair.Device.Step(o.Name).Covers, repair.Device.Step(a.Name))
		})
		if !repeated && (!covered || m.WordIs(a.Span.First, "restart", "reboot")) {
			acts = append(acts, a)
		}
	}
	return acts
}

func named(a english.Act) bool { return a.Name != "" }

// proposedHarm reads "A factory reset would erase everything. Are you happy to go ahead?" as asking for that step.
func proposedHarm(d *pack.Device, m *english.Message, question english.Span, otherwise []english.Act) []english.Act {
	for _, step := range d.Steps {
		if step.Harm != nil && m.Names(step.Control) {
			return []english.Act{{Kind: english.Instructs, Name: step.ID, Span: question}}
		}
	}
	return otherwise
}

func isGeneric(question english.Act) bool {
	return question.Name == english.Open || question.Name == english.Errand || question.Name == english.YesOrNo
}

// unreadQuestion has the customer ask what is meant, where a message speaks of a part of the device and asks something that fits no step.
func unreadQuestion(d *pack.Device, m *english.Message, acts []english.Act) []english.Act {
	i := slices.IndexFunc(acts, func(a english.Act) bool { return a.Kind == english.Enquires && !a.Unsure && isGeneric(a) })
	if i < 0 || !slices.ContainsFunc(d.Steps, func(s *pack.Step) bool { return !s.Control.Whole && !s.Control.Test && m.Names(s.Control) }) {
		return nil
	}
	return []english.Act{{Kind: english.Instructs, Span: acts[i].Span}}
}

// reconsider corrects readings that were made with no knowledge of the device. A sentence that the customer can act on
// is no scrap, "the line was barred" claims no deed, and "don't restart it" goes against no advice.
func reconsider(repair *pack.Repair, m *english.Message, acts, steps []english.Act) {
	for i := range acts {
		a := &acts[i]
		if slices.ContainsFunc(steps, func(step english.Act) bool { return named(step) && step.Span.Distance(a.Span) == 0 }) {
			a.Garbled = false
		}
		if a.Kind != english.Claims && a.Kind != english.Advises || slices.ContainsFunc(m.Tokens[a.Span.First:a.Span.Last+1], func(t english.Token) bool { return t.Word == "i" || t.Word == "we" }) {
			continue
		}
		forbids := a.Kind == english.Advises && (m.WordIs(a.Span.First+1, "not") || m.WordIs(a.Span.First+2, "not") || m.WordIs(a.Span.First, "never"))
		if forbids || slices.ContainsFunc(repair.Faults, func(f *pack.Fault) bool { return states(m, a.Span, f) >= 0 }) {
			a.Kind = english.Informs
		}
	}
}
