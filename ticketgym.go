// Package ticketgym plays customer-support episodes inside a Go program, and serves them over HTTP.
//
// A [Gym] starts an [Episode]. The episode gives a text to read and [Tool]s to call, takes one [Action] a step, and
// ends with a [Grade]. Its answer key cannot be reached before then.
package ticketgym

import (
	"context"
	"io/fs"
	"log/slog"
	"net/http"
	"slices"

	"ticketgym/internal/cli"
	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/grade"
	"ticketgym/internal/runs/eval"
	"ticketgym/internal/runs/replay"
	"ticketgym/internal/serve/server"
	"ticketgym/internal/serve/web"
	"ticketgym/internal/world/pack"
)

type (
	// Options choose a case. They are the reset options of the protocol, and only Task is required.
	Options = episode.Options
	// An Action is a JSON object with an action_type. [Episode.Call] and [Episode.Say] make one.
	Action = map[string]any

	// A Grade is the verdict on an episode: a score from 0 to 1, whether it passed, and why.
	Grade = grade.Grade
	// A Criterion is one weighted part of a score.
	Criterion = grade.Criterion
	// A Violation is a rule broken at a step.
	Violation = grade.Violation
	// A Deduction is points taken off a score.
	Deduction = grade.Deduction
)

// A Pack is one company: its records, tools, policy and scenarios.
type Pack struct{ pack *pack.Pack }

// LoadPack reads a pack's folder, such as os.DirFS("mypack"). Its error lists every mistake, with file and line.
func LoadPack(folder fs.FS) (*Pack, error) {
	p, err := pack.Load(folder, ".")
	if err != nil {
		return nil, err
	}
	return &Pack{p}, nil
}

// Name is what [Options] call the pack.
func (p *Pack) Name() string { return p.pack.Name }

// Config sets up a Gym. The zero Config gives the built-in packs.
type Config struct {
	// Packs are added to the built-in ones. The first is the default.
	Packs []*Pack
	// Salt is private text mixed into every case, so that nobody else can draw the same ones.
	Salt string
}

// A Gym starts episodes. It is safe for concurrent use.
type Gym struct {
	gym  *envs.Gym
	salt string
}

// New fails if two packs have one name.
func New(c Config) (*Gym, error) {
	var extra []*pack.Pack
	for _, p := range c.Packs {
		extra = append(extra, p.pack)
	}
	gym, err := envs.New(c.Salt, extra...)
	if err != nil {
		return nil, err
	}
	return &Gym{gym, c.Salt}, nil
}

// Packs lists the names of the packs, the default first.
func (g *Gym) Packs() []string { return slices.Clone(g.gym.PackNames()) }

// Tasks lists the ids of the tasks that a pack has cases for. The empty name means the default pack.
func (g *Gym) Tasks(packName string) ([]string, error) {
	p, err := g.gym.Pack(packName)
	if err != nil {
		return nil, err
	}
	var ids []string
	for _, t := range g.gym.Tasks(p) {
		ids = append(ids, t.ID)
	}
	return ids, nil
}

// Reset starts an episode. The same options always give the same case.
func (g *Gym) Reset(o Options) (*Episode, error) { return g.Replay(o, nil) }

// Replay starts an episode and takes the actions, which resumes, forks or grades again one that was played before.
func (g *Gym) Replay(o Options, actions []Action) (*Episode, error) {
	started, err := g.gym.Reset(o)
	if err != nil {
		return nil, err
	}
	e := &Episode{started}
	for _, a := range actions {
		if e.Done() {
			break
		}
		if _, err := e.Step(a); err != nil {
			return nil, err
		}
	}
	return e, nil
}

// Handler serves what `ticketgym serve` does: HTTP, WebSocket, MCP and the web page. Mount it at the root of a server.
// If token is not empty, clients must send it as a bearer token. Idle sessions are freed until ctx ends.
func (g *Gym) Handler(ctx context.Context, token string) (http.Handler, error) {
	pages := web.New(web.Config{Replayer: replay.Replayer{Gym: g.gym, Salt: eval.Fingerprint(g.salt)}, Token: token, Log: slog.Default()})
	s, err := server.New(server.Config{Gym: g.gym, Version: cli.Version, Token: token, Web: pages})
	if err != nil {
		return nil, err
	}
	return s.Handler(ctx), nil
}
