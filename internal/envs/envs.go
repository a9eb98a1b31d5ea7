// Package envs lists the environments, and starts episodes from reset options.
package envs

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"ticketgym/internal/choice"
	"ticketgym/internal/envs/desk"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/envs/queue"
	"ticketgym/internal/envs/triage/b2b"
	"ticketgym/internal/envs/triage/chat"
	"ticketgym/internal/envs/triage/ops"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/pack"
	"ticketgym/packs"
)

// Environments lists them all.
var Environments = []*episode.Environment{chat.Environment, b2b.Environment, ops.Environment, desk.Environment, queue.Environment}

// Find gives the environment of that name, or nil.
func Find(name string) *episode.Environment {
	if i := slices.IndexFunc(Environments, func(e *episode.Environment) bool { return e.Name == name }); i >= 0 {
		return Environments[i]
	}
	return nil
}

// An OptionError is a reset option that cannot be met.
type OptionError struct{ Option, Message string }

func (e *OptionError) Error() string { return e.Option + ": " + e.Message }

// FindTask takes a task's id or, in the environment called mount, its name or level.
func FindTask(name, mount string) (*episode.Task, error) {
	wanted := strings.ToLower(strings.TrimSpace(name))
	ids := make([]string, 0, 32)
	for _, e := range Environments {
		for _, t := range e.Tasks {
			if wanted == t.ID || wanted == e.Name+"/"+t.Level || e.Name == mount && (wanted == t.Name || wanted == t.Level) {
				return t, nil
			}
			ids = append(ids, t.ID)
		}
	}
	return nil, &OptionError{"task", choice.Unknown("task", name, ids)}
}

// A Gym is a set of packs, ready to be played. It is safe for concurrent use.
type Gym struct {
	salt      string
	names     []string
	boundPack map[string]func() (*boundPack, error)
}

type boundPack struct {
	pack  *pack.Pack
	tasks map[*episode.Task]*episode.BoundTask
}

func bindTasks(p *pack.Pack) *boundPack {
	s, index := &boundPack{p, map[*episode.Task]*episode.BoundTask{}}, cases.NewOutcomeIndex(p)
	for _, e := range Environments {
		for _, t := range e.Tasks {
			s.tasks[t] = episode.Bind(t, p, index)
		}
	}
	return s
}

// New adds packs to the built-in ones, or replaces those of the same name. The first is the default.
func New(salt string, extra ...*pack.Pack) (*Gym, error) {
	g := &Gym{salt: salt, boundPack: map[string]func() (*boundPack, error){}}
	add := func(name string, load func() (*pack.Pack, error)) {
		g.names = append(g.names, name)
		g.boundPack[name] = sync.OnceValues(func() (*boundPack, error) {
			p, err := load()
			if err != nil {
				return nil, err
			}
			return bindTasks(p), nil
		})
	}
	for _, p := range extra {
		if g.boundPack[p.Name] != nil {
			return nil, fmt.Errorf("two packs are named %s; change `name` in one of them", p.Name)
		}
		add(p.Name, func() (*pack.Pack, error) { return p, nil })
	}
	for _, name := range packs.Names {
		if g.boundPack[name] == nil {
			add(name, func() (*pack.Pack, error) { return packs.Load(name) })
		}
	}
	return g, nil
}

// PackNames lists the packs, the default first.
func (g *Gym) PackNames() []string { return g.names }

func (g *Gym) find(name string) (*boundPack, error) {
	known, ok := choice.Match(cmp.Or(name, g.names[0]), g.names)
	if !ok {
		return nil, &OptionError{"pack", choice.Unknown("pack", name, g.names)}
	}
	return g.boundPack[known]()
}

// Pack gives a pack by name, or the default for "".
func (g *Gym) Pack(name string) (*pack.Pack, error) {
	s, err := g.find(name)
	if err != nil {
		return nil, err
	}
	return s.pack, nil
}

// Bound gives a task under one of the gym's packs.
func (g *Gym) Bound(p *pack.Pack, t *episode.Task) *episode.BoundTask {
	s, _ := g.find(p.Name) // it has loaded, or the caller would not have it
	return s.tasks[t]
}

// Tasks lists those that one of the gym's packs has cases for.
func (g *Gym) Tasks(p *pack.Pack) (tasks []*episode.Task) {
	for _, e := range Environments {
		for _, t := range e.Tasks {
			if g.Bound(p, t).Playable(cases.Train) {
				tasks = append(tasks, t)
			}
		}
	}
	return tasks
}

// UsualTask is the task to play when none is named: desk/easy, or ops/route if the pack has no back office.
func (g *Gym) UsualTask(p *pack.Pack) string {
	if t := desk.Environment.Tasks[0]; g.Bound(p, t).Playable(cases.Train) {
		return t.ID
	}
	return ops.Environment.Tasks[0].ID
}

// Reset starts an episode. A fault in the options is an *OptionError.
func (g *Gym) Reset(o episode.Options) (*episode.Episode, error) {
	task, taskErr := FindTask(o.Task, "")
	if taskErr == nil && task.Extra && o.Pack == "" && g.names[0] == packs.Names[0] { // the usual pack has no such cases
		o.Pack = g.firstWith(task)
	}
	s, packErr := g.find(o.Pack)
	if err := cmp.Or(taskErr, packErr, normalise(&o)); err != nil {
		return nil, err
	}
	o.Task, o.Pack = task.ID, s.pack.Name
	bound := s.tasks[task]
	if !task.Sampling.Desk && o.Policy != "" && o.Policy != pack.RulesForm {
		return nil, &OptionError{"policy", "only desk has the form " + o.Policy}
	}
	if !bound.Playable(o.Split) {
		var ids []string
		for _, t := range g.Tasks(s.pack) {
			ids = append(ids, t.ID)
		}
		return nil, &OptionError{"task", fmt.Sprintf("the pack %s has no %s cases for %s%s; it supports: %s", o.Pack, o.Split, o.Task, lacking(bound), strings.Join(ids, ", "))}
	}
	if err := narrow(bound, &o); err != nil {
		return nil, err
	}
	ticket, err := findTicket(bound, &o)
	if err != nil {
		return nil, &OptionError{"ticket_id", err.Error()}
	}
	return bound.Start(o, g.salt, ticket)
}

// firstWith names the first pack that has cases for a task, or gives "".
func (g *Gym) firstWith(t *episode.Task) string {
	for _, name := range g.names {
		if s, err := g.find(name); err == nil && s.tasks[t].Playable(cases.Train) {
			return name
		}
	}
	return ""
}

// lacking says why a pack of imported tickets has no cases for a task.
func lacking(s *episode.BoundTask) string {
	switch {
	case s.Pack.Imported == nil:
		return ""
	case s.Task.Sampling.Desk:
		return ", since imported tickets have no back office"
	case s.Task.Sampling.Imported == nil:
		return ", since imported tickets have no help articles, SLA or staffing to grade by"
	}
	return ", since no ticket there has the labels that it grades"
}

func findTicket(s *episode.BoundTask, o *episode.Options) (*pack.NamedTicket, error) {
	if o.TicketID == "" {
		return nil, nil
	}
	if s.Pack.Imported != nil {
		var ok bool
		if o.Split, o.Seed, ok = s.Sampler.Locate(o.TicketID); !ok {
			return nil, fmt.Errorf("no ticket that %s can grade has the id %s", o.Task, choice.Quote(o.TicketID))
		}
		return nil, nil
	}
	var ids []string
	for i, t := range s.Pack.Tickets {
		if choice.Fold(t.ID) != choice.Fold(o.TicketID) {
			ids = append(ids, t.ID)
			continue
		}
		if o.TicketID = t.ID; !s.Sampler.Grades(t.Scenario) {
			return nil, fmt.Errorf("%s cannot grade %s", o.Task, t.ID)
		}
		if !s.Sampler.Deals(&t) {
			return nil, fmt.Errorf("no draw of %s meets the condition of %s", t.Scenario.ID, t.ID)
		}
		return &s.Pack.Tickets[i], nil
	}
	return nil, errors.New(choice.Unknown("ticket", o.TicketID, ids))
}

// Replay starts an episode and takes the actions. It is how one is resumed, forked or scored again.
func (g *Gym) Replay(o episode.Options, actions []action.Action) (*episode.Episode, error) {
	e, err := g.Reset(o)
	if err != nil {
		return nil, err
	}
	for _, a := range actions {
		if e.Done() {
			break
		}
		e.Step(a)
	}
	return e, nil
}
