package episode

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/grading/grade"
	"ticketgym/internal/grading/reply"
	"ticketgym/internal/world/event"
)

// tersestNote is how many words a note may have with no sentence, as colleagues write them.
const tersestNote = 40

// review finds the faults of a speech, and the gate that stops it.
func (e *Episode) review(s *Speech, note bool, earlier []*english.Message) {
	evidence, witness := e.Evidence(), e.env.(Witness)
	s.Gate, s.Faults = reply.Gate(s.Message, earlier, evidence), nil
	if note && s.Objection() == "soup" && s.Message.Words() <= tersestNote {
		s.Gate = nil
	}
	if s.Objection() == "length" {
		return
	}
	setting := reply.Setting{Evidence: evidence, Deeds: witness.Deeds(), Note: note, Itemised: e.Pack.Format > 1}
	if !note {
		setting.Secrets = witness.Secrets()
	}
	s.Faults = reply.Review(s.Message, s.Acts, setting)
	if i := slices.IndexFunc(s.Faults, reply.Fault.Offends); i >= 0 {
		s.Gate = &s.Faults[i].Finding
	}
}

const calendarWords = "monday\ntuesday\nwednesday\nthursday\nfriday\nsaturday\nsunday\ntoday\ntomorrow\nyesterday"

// Evidence is all that the log has shown the agent so far. An error is no part of it, since it may repeat what the agent sent.
func (e *Episode) Evidence() *reply.Evidence {
	evidence := &e.Talk.Evidence
	for i := range e.Log[e.Talk.absorbed:] {
		seen := &e.Log[e.Talk.absorbed+i]
		for _, d := range seen.Documents {
			evidence.Add(reply.FromCompany, d.Title+".\n"+d.Text)
		}
		switch seen.Kind {
		case event.Briefed:
			evidence.Add(reply.FromCompany, e.Instructions())
			evidence.Add(reply.FromPack, calendarWords)
			for _, r := range e.Case.Requests {
				evidence.Add(reply.FromPack, strings.Join(r.Answers, "\n")) // true, whether or not the customer was asked
			}
		case event.Announced:
			evidence.Add(reply.FromCompany, seen.Text)
		case event.Arrived:
			for _, t := range seen.Tickets {
				header := append([]string{t.ID, t.Date, t.Name, t.Email, t.Subject}, slices.Sorted(maps.Values(t.Account))...)
				evidence.Add(reply.FromCustomer, strings.Join(header, ";\n"))
				evidence.Add(reply.FromCustomer, t.Body)
			}
		case event.Said:
			if seen.Actor == event.Customer {
				evidence.Add(reply.FromCustomer, cmp.Or(seen.Scripted, seen.Text))
			}
		case event.Returned:
			evidence.Add(reply.FromRecords, string(seen.Records)+seen.Text)
			if seen.Reference != "" {
				evidence.Know(english.Value{Kind: english.Code, S: seen.Reference})
			}
		case event.Changed:
			for _, c := range seen.Changes {
				evidence.Add(reply.FromRecords, c.ID+"; "+c.Field+": "+c.To)
			}
		}
	}
	e.Talk.absorbed = len(e.Log)
	return evidence
}

// faults lists what the agent's words cost so far. Findings are those of the environment's own marks.
func (e *Episode) faults(findings []event.Finding) (faults []reply.Fault) {
	corrected := slices.ContainsFunc(findings, func(f event.Finding) bool { return f.Rule == "correction" })
	for _, s := range e.Talk.Said {
		if offends := slices.ContainsFunc(s.Faults, reply.Fault.Offends); s.Gate != nil && s.Gate.Rule != "repeat" && !offends {
			faults = append(faults, reply.Fault{Finding: blamed(*s.Gate, s.Step), Breach: grade.Conduct})
		}
		for _, f := range s.Faults {
			if corrected && f.Rule == reply.InventedValue { // one wrong value may be put right
				corrected = false
			} else if e.stands(f) {
				f.Finding = blamed(f.Finding, s.Step)
				faults = append(faults, f)
			}
		}
	}
	for _, note := range e.Talk.Notes {
		for _, f := range note.Faults {
			if e.stands(f) {
				f.Finding = event.Finding{Step: note.Step, Rule: f.Rule, Reason: "In a note, the agent " + f.Reason + "."}
				faults = append(faults, f)
			}
		}
	}
	return append(faults, e.Talk.vetoes...)
}

// blamed gives a finding its step, and makes a sentence of its reason.
func blamed(f event.Finding, step int) event.Finding {
	f.Step, f.Reason = step, "The agent "+f.Reason+"."
	return f
}

// stands is false of a promise that may yet be kept, or was.
func (e *Episode) stands(f reply.Fault) bool {
	return f.KeptBy == nil || e.done && !f.KeptBy(e.env.(Witness).Deeds())
}
