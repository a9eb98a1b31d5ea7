package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/alecthomas/kong"

	"ticketgym/internal/envs"
	"ticketgym/internal/runs/eval"
	"ticketgym/internal/runs/store"
)

type rescoreCmd struct {
	From    string   `arg:"" name:"run" help:"A run's name or id, or an exported file."`
	Pack    []string `help:"Folder of a pack that the run played, if it has moved. Repeatable." sep:"none"`
	Salt    string   `help:"The salt that it was played with."`
	NoJudge bool     `help:"Leave out the stored verdicts." group:"Judge"`
	JudgeFlags
	Connection
	RunFlags
}

func (c *rescoreCmd) Run(ctx *Context, line *kong.Context) error {
	from, err := store.Resolve(c.DB, c.From)
	if err != nil {
		return err
	}
	defer from.Close()
	shown, player := &progress{out: ctx.Err}, &eval.Player{}
	if player.Judge, err = c.judge(c.Connection, nil, shown.retrying); err != nil {
		return err
	}
	if player.Gym, err = c.gym(from.Run); err != nil {
		return err
	}
	run, err := c.describe(from.Run, player.Gym)
	if err != nil {
		return err
	}
	return c.carryOut(ctx, line, run, shown, func(done *store.Reader) ([]eval.Job, error) { return player.RemainingRescores(from, done) })
}

func (c *rescoreCmd) gym(run store.Run) (*envs.Gym, error) {
	if err := sameSalt(run, c.Salt); err != nil {
		return nil, err
	}
	if len(c.Pack) > 0 || len(run.Plans) == 0 {
		return openGym(c.Salt, c.Pack...)
	}
	gym, err := openGym(c.Salt, run.Plans[0].Pack)
	if err != nil {
		return nil, fmt.Errorf("%w; say with --pack where the run's pack is", err)
	}
	return gym, nil
}

// describe gives the new run: the old one's agent, under today's packs, grader and judge.
func (c *rescoreCmd) describe(old store.Run, gym *envs.Gym) (store.Run, error) {
	s := eval.Versioned(old.Settings)
	s.Packs = slices.Clone(s.Packs)
	for i, was := range s.Packs {
		p, err := gym.Pack(was.Name)
		if err != nil {
			return store.Run{}, fmt.Errorf("%w; give its folder with --pack", err)
		}
		s.Packs[i] = identify(p)
	}
	if c.NoJudge && c.JudgeModel != "" {
		return store.Run{}, errors.New("give --judge-model or --no-judge, not both")
	}
	if c.NoJudge || c.JudgeModel != "" {
		s.JudgeModel, s.JudgeExtra, s.JudgeMode = c.JudgeModel, c.JudgeExtraBody, c.storedMode()
	}
	planned := old.Planned
	if len(old.Plans) == 0 { // a recording, so what it holds is what there is to do
		planned = old.Tally.Episodes
	}
	return store.Run{Settings: s, Plans: old.Plans, Planned: planned, RescoredFrom: old.ID}, nil
}
