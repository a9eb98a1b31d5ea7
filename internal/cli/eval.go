package cli

import (
	"cmp"
	"path/filepath"
	"slices"

	"github.com/alecthomas/kong"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/runs/eval"
	"ticketgym/internal/runs/store"
	"ticketgym/internal/world/pack"
	"ticketgym/packs"
)

type evalCmd struct {
	Selection
	AgentFlags
	Spending
	BotFlags
	JudgeFlags
	VoiceFlags
	Connection
	RunFlags
}

func (c *evalCmd) Run(ctx *Context, line *kong.Context) error {
	given, shown := givenFlags(line), &progress{out: ctx.Err}
	if c.Resume != "" {
		if err := c.restore(given); err != nil {
			return err
		}
	}
	player, cases, err := c.player(ctx, given, shown)
	if err != nil {
		return err
	}
	run, err := c.describe(player, cases)
	if err != nil {
		return err
	}
	if c.Resume != "" {
		if c.Resume, err = catchUp(ctx, c.DB, c.Resume, run, player); err != nil {
			return err
		}
	}
	if player.Bot != nil {
		if err := c.openOffice(ctx, player, cases[0]); err != nil {
			return err
		}
		defer player.Bot.Office.Close()
		if !c.FixedFigures {
			shown.note("note: the policy's figures change from case to case, so the bot must read metadata.policy. If it has the policy in its own prompt, give --fixed-figures.")
		}
	}
	return c.carryOut(ctx, line, run, shown, func(done *store.Reader) ([]eval.Job, error) { return player.Remaining(done, cases) })
}

func (c *evalCmd) player(ctx *Context, given flagSet, shown *progress) (p *eval.Player, cases []episode.Options, err error) {
	p = &eval.Player{Agent: c.Agent}
	if p.Bot, err = c.bot(c.Connection, given); err != nil {
		return nil, nil, err
	}
	if p.Bot == nil {
		if p.Model, err = c.model(c.Connection, given, shown); err != nil {
			return nil, nil, err
		}
	}
	if p.Model != nil {
		if err := c.apply(p.Model); err != nil {
			return nil, nil, err
		}
	}
	if p.Judge, err = c.judge(c.Connection, p.Model, shown.retrying); err != nil {
		return nil, nil, err
	}
	if p.Voice, err = c.voice(c.Connection, p.Model, shown.retrying); err != nil {
		return nil, nil, err
	}
	if err := c.onePack(); err != nil {
		return nil, nil, err
	}
	if p.Gym, cases, err = c.Cases(pack.Test, ctx.Err); err != nil {
		return nil, nil, err
	}
	if p.Bot != nil {
		cases, err = forBot(cases, len(c.Task) > 0)
	} else {
		cases, err = c.playable(cases)
	}
	return p, cases, err
}

// describe gives the run that the flags ask for.
func (c *evalCmd) describe(p *eval.Player, cases []episode.Options) (store.Run, error) {
	played, err := p.Gym.Pack("")
	if err != nil {
		return store.Run{}, err
	}
	o := cases[0]
	s := eval.Versioned(store.Settings{
		Agent: c.Agent, JudgeModel: c.JudgeModel, JudgeMode: c.storedMode(), JudgeExtra: c.JudgeExtraBody, CustomerModel: c.CustomerModel,
		Packs: []store.Pack{identify(played)}, Salt: eval.Fingerprint(c.Salt),
		Split: o.Split, TicketID: o.TicketID, Difficulty: o.Difficulty, Noise: o.Noise, RewardMode: o.RewardMode, Feedback: o.Feedback,
		Scenario: o.Scenario, Skill: o.Skill, Policy: o.Policy, FixedFigures: o.FixedFigures, Lean: o.Lean,
	})
	plan := store.Plan{Seed: c.Seed, Trials: c.Trials, Budget: c.Budget}
	for _, o := range cases {
		plan.Cases = max(plan.Cases, int(o.Seed-c.Seed)+1)
		if !slices.Contains(plan.Tasks, o.Task) {
			plan.Tasks = append(plan.Tasks, o.Task)
		}
	}
	if m := p.Model; m != nil {
		s.Agent, s.Model, s.Mode, s.Prompt = store.AgentModel, c.Model, m.Mode, m.Prompt
		s.Temperature, s.MaxTokens, s.Extra = c.Temperature, int(c.MaxTokens), c.ExtraBody
		plan.BaseURL, plan.Prices = m.Client.Endpoint.String(), m.Prices
	}
	if p.Bot != nil {
		s.Agent, s.Bot, s.BotConfig = store.AgentBot, cmp.Or(c.BotName, p.Bot.String()), c.fingerprint
		if plan.BotConfig, err = locate(c.BotConfig); err != nil {
			return store.Run{}, err
		}
	}
	if p.Judge != nil {
		plan.JudgeBaseURL = p.Judge.Client.Endpoint.String()
	}
	if p.Voice != nil {
		plan.CustomerBaseURL = p.Voice.Client.Endpoint.String()
	}
	if len(c.Packs) > 0 {
		plan.Pack, err = locate(c.Packs[0])
	}
	return store.Run{Settings: s, Plans: []store.Plan{plan}, Planned: len(cases)}, err
}

func identify(p *pack.Pack) store.Pack {
	return store.Pack{Name: p.Name, Version: p.Version, Hash: p.Hash}
}

// locate names a pack so that it is found from any folder.
func locate(name string) (string, error) {
	if name == "" || slices.Contains(packs.Names, name) {
		return name, nil
	}
	return filepath.Abs(name)
}
