package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"ticketgym/internal/choice"
	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/pack"
	"ticketgym/packs"
)

// loadPack takes a built-in pack's name, or a folder.
func loadPack(name string) (*pack.Pack, error) {
	if slices.Contains(packs.Names, name) {
		return packs.Load(name)
	}
	if info, err := os.Stat(name); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("%q is not a folder, nor a built-in pack (%s)%s", name, strings.Join(packs.Names, ", "), choice.Hint(name, packs.Names))
	}
	p, err := pack.Load(os.DirFS(name), name)
	if _, ok := errors.AsType[pack.Problems](err); ok {
		err = fmt.Errorf("the pack has mistakes:\n%w", err)
	}
	return p, err
}

func loadPacks(names []string) (loaded []*pack.Pack, err error) {
	for _, name := range names {
		if name == "" {
			continue
		}
		p, err := loadPack(name)
		if err != nil {
			return nil, err
		}
		loaded = append(loaded, p)
	}
	return loaded, nil
}

// openGym adds packs to the built-in ones. The first is the default.
func openGym(salt string, names ...string) (*envs.Gym, error) {
	extra, err := loadPacks(names)
	if err != nil {
		return nil, err
	}
	return envs.New(salt, extra...)
}

// ResetFlags are the reset options, but for the task.
type ResetFlags struct {
	Packs        []string `name:"pack" help:"Pack: a name or a folder. Default: saas. Only rollout takes several." sep:"none" placeholder:"PACK" group:"Cases"`
	Split        string   `help:"train, validation or test." group:"Cases"`
	Seed         int64    `help:"The first seed." group:"Cases"`
	Salt         string   `help:"Private text mixed into every case, so that nobody else can draw the same ones." group:"Cases"`
	TicketID     string   `help:"A named ticket, such as TKT-001." group:"Cases"`
	Scenario     string   `help:"Only cases of this scenario." group:"Cases"`
	Skill        string   `help:"Only cases that need this skill." group:"Cases"`
	FixedFigures bool     `help:"Hold the policy's figures at the values that 'pack policy' prints, in every case." group:"Cases"`
	Policy       string   `help:"How desk gives its policy: rules, prose or handbook. Default: the pack's." group:"Cases"`
	Lean         bool     `help:"Send a model fewer tokens: short tool definitions, and nothing twice." group:"Cases"`
	Difficulty   *float64 `help:"From 0 to 1; turns desk's knobs in place of the task's level." group:"Cases"`
	Noise        *float64 `help:"From 0 to 1; typos, clutter and misdirection in the ticket." group:"Cases"`
	RewardMode   string   `help:"shaped, final or pass. Default: the environment's." group:"Cases"`
	Feedback     *bool    `help:"Show running scores before the end." negatable:"" group:"Cases"`
}

func (f *ResetFlags) onePack() error {
	if len(f.Packs) > 1 {
		return fmt.Errorf("--pack is given %d times, but this command plays one pack; run it once for each", len(f.Packs))
	}
	return nil
}

// open gives the gym, and the task to play in it if none is named.
func (f *ResetFlags) open(task string) (*envs.Gym, string, error) {
	if err := f.onePack(); err != nil {
		return nil, "", err
	}
	gym, err := openGym(f.Salt, f.Packs...)
	if err != nil {
		return nil, "", err
	}
	p, err := gym.Pack("")
	if err != nil {
		return nil, "", err
	}
	return gym, cmp.Or(task, gym.UsualTask(p)), nil
}

func (f *ResetFlags) options(task, pack, defaultSplit string) episode.Options {
	return episode.Options{
		Task: task, Pack: pack, Split: cmp.Or(f.Split, defaultSplit), Seed: f.Seed, TicketID: f.TicketID,
		Scenario: f.Scenario, Skill: f.Skill, Policy: f.Policy, FixedFigures: f.FixedFigures, Lean: f.Lean,
		Difficulty: f.Difficulty, Noise: f.Noise, RewardMode: f.RewardMode, Feedback: f.Feedback,
	}
}

// A Selection is a set of cases.
type Selection struct {
	Task   []string `help:"Task id or environment. Repeatable. Default: all but desk/expert." group:"Cases"`
	N      int      `short:"n" help:"Cases for each task." default:"50" group:"Cases"`
	Trials int      `help:"Times to play each case, each in other words." default:"1" group:"Cases"`
	ResetFlags
}

const maxEpisodes = 10_000_000

// selectTasks resolves ids and environments. With no names it gives all that the pack supports, but for the expert
// level: the default set stays as it was first published, so that its scores stay comparable.
func selectTasks(gym *envs.Gym, p *pack.Pack, names []string) (tasks []*episode.Task, err error) {
	supported := gym.Tasks(p)
	if len(names) == 0 {
		return slices.DeleteFunc(slices.Clone(supported), func(t *episode.Task) bool { return t.Extra }), nil
	}
	for _, name := range names {
		var named []*episode.Task
		if e := envs.Find(strings.ToLower(name)); e != nil {
			named = slices.DeleteFunc(slices.Clone(supported), func(t *episode.Task) bool { return t.Env != e })
			if len(named) == 0 {
				named = e.Tasks[:1] // which a reset refuses, with the reason
			}
		} else if t, err := envs.FindTask(name, ""); err == nil {
			named = append(named, t)
		} else {
			return nil, err
		}
		tasks = append(tasks, slices.DeleteFunc(slices.Clone(named), func(t *episode.Task) bool { return slices.Contains(tasks, t) })...)
	}
	return tasks, nil
}

// Cases lists the reset options of each episode. Notes on what was left out go to notes.
func (s *Selection) Cases(defaultSplit string, notes io.Writer) (*envs.Gym, []episode.Options, error) {
	if s.N < 1 || s.Trials < 1 || s.N > maxEpisodes/s.Trials {
		return nil, nil, fmt.Errorf("-n and --trials must be 1 or more, and make at most %d episodes of a task", maxEpisodes)
	}
	named, err := loadPacks(s.Packs)
	if err != nil {
		return nil, nil, err
	}
	gym, err := envs.New(s.Salt, named...)
	if err != nil {
		return nil, nil, err
	}
	if len(named) == 0 {
		usual, err := gym.Pack("")
		if err != nil {
			return nil, nil, err
		}
		named = append(named, usual)
	}
	var all []episode.Options
	for _, p := range named {
		cases, err := s.casesOf(gym, p.Name, defaultSplit, notes)
		if err != nil {
			return nil, nil, err
		}
		all = append(all, cases...)
	}
	return gym, all, nil
}

func (s *Selection) casesOf(gym *envs.Gym, packName, defaultSplit string, notes io.Writer) (all []episode.Options, err error) {
	p, err := gym.Pack(packName)
	if err != nil {
		return nil, err
	}
	tasks, err := selectTasks(gym, p, s.Task)
	if err != nil {
		return nil, err
	}
	for _, t := range tasks {
		first, err := gym.Reset(s.options(t.ID, p.Name, defaultSplit))
		if err != nil && len(s.Task) == 0 && len(all) > 0 {
			_, _ = fmt.Fprintf(notes, "leaving out %s: %v\n", t.ID, err) // only a note
			continue
		} else if err != nil {
			return nil, err
		}
		count := s.N
		if size := int64(first.Sampler.Size(first.Options.Split)); size > 0 && size < s.Seed+int64(count) { // later seeds would count tickets twice
			count = int(size - s.Seed)
			if count <= 0 {
				return nil, fmt.Errorf("--seed must be below %d, the size of the %s split", size, first.Options.Split)
			}
			_, _ = fmt.Fprintf(notes, "-n is capped at %d for %s, which is all of the %s split from seed %d\n", count, t.ID, first.Options.Split, s.Seed) // only a note
		}
		for n := range count * s.Trials {
			o := first.Options
			o.Seed, o.Trial = o.Seed+int64(n/s.Trials), n%s.Trials
			all = append(all, o)
		}
	}
	return all, nil
}
