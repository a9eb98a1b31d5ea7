package report

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/grade"
	"ticketgym/internal/runs/store"
	"ticketgym/internal/world/event"
)

// A Transcript is an episode, ready for the "thread" and "grade" templates.
type Transcript struct {
	Name     string
	Ticket   Ticket   // blank in a shift
	Inbox    []Ticket // at the start of a shift
	Papers   []Paper
	Steps    []Step
	Grade    *grade.Grade
	Unscored string // why there is no grade
	Gap      string // why the ticket and the answers are missing
}

// A Step is one action and what came of it.
type Step struct {
	Number           int
	Name, Error      string
	Arguments, Notes []Field // short, and long
	Result           Value
	Said             []Span
	Customer, Heard  string
	Update           []Line // to the policy
	Articles         []Line // that a search found
	Changes          []event.Change
	Minute           string // in a shift, as are the next three
	Opened           *Ticket
	Listed, Arrivals []Ticket
	Reward           float64
	Findings         []event.Finding
	Turns            []store.Turn
	Verdict          *store.Verdict
	Fork             string // the address that continues from here, if there is one
}

// A Span is a stretch of a message. It earned credit, lost some, or neither.
type Span struct {
	Text   string
	Status store.Status
}

// TranscriptOf shows an episode as its agent saw it. Only a finished one shows anything of the answer key.
func TranscriptOf(gym *envs.Gym, played *episode.Episode) (*Transcript, error) {
	e, err := gym.Reset(played.Options)
	if err != nil {
		return nil, err
	}
	t := &Transcript{Name: episodeName(e.Task.ID, e.Options.Seed, e.Options.Trial)}
	first := ValueOf(e.Observation())
	if t.Papers, t.Inbox = papersOf(first), Inbox(first.Get("arrivals")); t.Inbox == nil {
		t.Ticket = ticketOf(e.Case.Ticket, first)
	}
	var findings []event.Finding
	if played.Done() {
		t.Grade = new(played.Finish())
		for found := range played.Record().Of(event.Found) {
			findings = append(findings, *found.Finding)
		}
	}
	for i, a := range played.Actions {
		had := len(e.Log)
		e.Step(a)
		step, seen := stepOf(*e.Last(), e.Log[had:]), ValueOf(e.Observation())
		step.Reward = played.Rewards[i]
		step.Customer, step.Update = t.Ticket.Name, linesOf(seen.Get("policy_update").Text)
		step.Minute, step.Arrivals = seen.Get("minute").Text, Inbox(seen.Get("arrivals"))
		for _, f := range findings {
			if f.Step == step.Number {
				step.Findings = append(step.Findings, f)
			}
		}
		step.Said = mark(saidIn(e.Log[had:]), step.Findings)
		t.Steps = append(t.Steps, step)
	}
	return t, nil
}

// retold are the fields of a result that the rest of a step already shows.
var retold = []string{"customer", "closed", "ticket", "tickets", "updated", "ended"}

func saidIn(log event.Log) string {
	for said := range log.Of(event.Said) {
		return said.Text
	}
	return ""
}

func stepOf(taken episode.Step, log event.Log) Step {
	sent, result := ValueOf(taken.Action), ValueOf(taken.Result)
	step := Step{
		Number: taken.Number, Name: cmp.Or(taken.Name, sent.Get("action_type").Text, "no action"), Error: taken.Error, Heard: taken.Heard,
		Listed: Inbox(result.Get("tickets")),
	}
	for changed := range log.Of(event.Changed) {
		step.Changes = changed.Changes
	}
	step.addArguments(sent, saidIn(log))
	if opened := result.Get("ticket"); !opened.Empty() {
		step.Opened = new(listed(opened))
	}
	step.Result.Fields = slices.DeleteFunc(slices.Clone(result.Fields), func(f Field) bool { return slices.Contains(retold, f.Name) })
	if step.Articles = articleLines(result.Get("articles")); step.Articles != nil {
		step.Result = Value{}
	}
	if records := result.Get("records"); records.Items != nil {
		step.Result = records
	}
	return step
}

// addArguments flattens an action of any shape, and leaves out what is shown elsewhere.
func (s *Step) addArguments(action Value, said string) {
	const longest = 60
	for _, f := range action.Fields {
		switch line := f.line(); {
		case f.Name == "action_type" || f.Empty() || (said != "" && f.Text == said):
		case (f.Name == "arguments" || f.Name == "payload") && f.Fields != nil:
			s.addArguments(f.Value, said)
		case line != "" && len(line) <= longest:
			s.Arguments = append(s.Arguments, Field{f.Name, Value{Text: line}})
		default:
			s.Notes = append(s.Notes, f)
		}
	}
}

// mark cuts a message at its findings' clauses. Where they overlap, a loss shows.
func mark(message string, findings []event.Finding) (spans []Span) {
	status := make([]store.Status, len(message))
	for _, f := range findings {
		for i := max(f.Start, 0); i < min(f.End, len(message)); i++ {
			if !f.Good {
				status[i] = store.Failed
			} else if status[i] == "" {
				status[i] = store.Passed
			}
		}
	}
	start := 0
	for end := 1; end <= len(message); end++ {
		if end == len(message) || (status[end] != status[start] && utf8.RuneStart(message[end])) {
			spans, start = append(spans, Span{message[start:end], status[start]}), end
		}
	}
	return spans
}
