package reference

import (
	"errors"
	"slices"
	"strings"

	"ticketgym/internal/envs/desk"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/event"
	"ticketgym/internal/world/handbook"
	"ticketgym/internal/world/pack"
)

// ErrUnfindable is why the reference gives up on a case whose documents it cannot reach.
var ErrUnfindable = errors.New("cannot be found: no search on words that the agent has seen reaches it, and no link does")

// A reader is how far the solver has got in the handbook.
type reader struct {
	trail *handbook.Trail
	noted int // events of the log
}

// consult looks up whatever part of the request's policy the opening did not show.
func (k *deskSolver) consult(r *cases.Request) bool {
	switch k.Form.Policy {
	case pack.ProseForm:
		return true
	case pack.RulesForm:
		return !k.Pack.Handbook.HasExceptions || k.search(r.Scenario.Desk.Section, r.Rule) && (r.Over.Rule == nil || k.search(k.Pack.Together, r.Over.Rule))
	}
	needs := k.Case.Readings(r)
	if k.slip == pack.SkillSearch { // it stops at the first document
		needs = needs[:min(1, len(needs))]
	}
	return k.learn(needs, r.Text)
}

// learn reads a document for each need, by searching on words that the episode has shown and by following links.
func (k *deskSolver) learn(needs []pack.Reading, request string) bool {
	if k.trail == nil {
		k.trail = k.Pack.Handbook.Book().Trail(func(d *handbook.Document) bool { return desk.Admits(k.Episode, d) })
	}
	for _, e := range k.Log[k.noted:] {
		k.trail.See(shownBy(e))
	}
	sets := make([][]*handbook.Document, len(needs))
	for i, need := range needs {
		sets[i] = need.Sources
	}
	moves, missing := k.trail.Reach(sets, request)
	for _, m := range moves {
		if m.Read == nil {
			k.Because("The handbook should have something on this.")
			k.Do(desk.SearchHandbook, fields{"query": m.Query})
		} else {
			k.Because("This document may bear on the request, so I read all of it.")
			k.Do(desk.ReadDocument, fields{"document_id": m.Read.ID})
		}
	}
	k.noted = len(k.Log)
	for _, need := range needs {
		if need.Sources != nil && slices.ContainsFunc(missing, func(set []*handbook.Document) bool { return slices.Equal(set, need.Sources) }) {
			return k.giveUp("the document %s, which gives %s, %w; "+
				"put a word of the ticket or the records in its title, or link to it", need.Sources[0].ID, need.What, ErrUnfindable)
		}
	}
	return true
}

func shownBy(e event.Event) string {
	if e.Actor == event.Agent {
		return ""
	}
	texts := []string{e.Text, string(e.Records)}
	for _, t := range e.Tickets {
		texts = append(texts, t.Subject, t.Body)
	}
	for _, d := range e.Documents {
		texts = append(texts, d.Title, d.Text)
	}
	return strings.Join(texts, "\n")
}

// route gives the action that calls a tool. One that is not listed is first looked up in the handbook.
func (k *deskSolver) route(t *pack.Tool, arguments fields) (string, fields) {
	if !t.Unlisted || k.Form.Policy != pack.HandbookForm {
		return t.Name, arguments
	}
	k.learn([]pack.Reading{k.Pack.ReadingFor(t)}, k.Case.Ticket.Subject)
	return desk.RunProcedure, fields{"name": t.Name, "arguments": arguments}
}
