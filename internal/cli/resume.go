package cli

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
	"github.com/kballard/go-shellquote"

	"ticketgym/internal/runs/eval"
	"ticketgym/internal/runs/report"
	"ticketgym/internal/runs/store"
	"ticketgym/internal/wire"
)

// resumeCommand repeats the flags that a run does not record.
func resumeCommand(line *kong.Context, run store.Run, stopped error) string {
	words := []string{"ticketgym", line.Selected().Name}
	for _, argument := range line.Selected().Positional {
		words = append(words, argument.Target.String())
	}
	name := run.Name
	if strings.HasPrefix(name, "-") || name != report.Plain(name) {
		name = run.ID
	}
	words = append(words, "--resume", name)
	repeated := []string{
		"db", "concurrency", "timeout", "retries", "budget", "json",
		"bot", "tools-addr", "tools-url", "min-pass-rate", "min-score", "forbid", "report",
	}
	if run.RescoredFrom != "" { // its source may be a stranger's file, so no endpoint is taken from the run
		repeated = append(repeated, "pack", "no-judge", "judge-model", "judge-mode", "judge-extra-body", "judge-base-url", "base-url")
	}
	spent := errors.Is(stopped, eval.ErrBudget)
	given := givenFlags(line)
	for _, flag := range line.Flags() {
		if given[flag.Name] && slices.Contains(repeated, flag.Name) && (flag.Name != "budget" || !spent) {
			words = append(words, retype(flag)...)
		}
	}
	if run.Settings.Salt != "" {
		words = append(words, "--salt", "YOUR_SALT")
	}
	if spent {
		words = append(words, "--budget", "MORE_DOLLARS")
	}
	return shellquote.Join(words...)
}

// retype gives the words that set a flag to its value.
func retype(flag *kong.Flag) (words []string) {
	name := "--" + flag.Name
	switch value := reflect.Indirect(flag.Target).Interface().(type) {
	case bool:
		if value {
			words = []string{name}
		}
	case []string:
		for _, each := range value {
			words = append(words, name, each)
		}
	case jsonObject:
		text, _ := wire.Marshal(map[string]any(value)) // it was read from JSON
		words = []string{name, string(text)}
	default:
		text := fmt.Sprint(value)
		if strings.HasSuffix(name, "-url") || name == "--bot" {
			text, _, _ = strings.Cut(text, "?") // the query may hold a key
		}
		words = []string{name, text}
	}
	return words
}

// restore sets each flag that was not given to what the run being resumed had.
func (c *evalCmd) restore(given flagSet) error {
	run, err := c.resumed()
	if err != nil {
		return err
	}
	if len(run.Plans) != 1 || run.RescoredFrom != "" {
		return fmt.Errorf("%s was made by rescore or serve, so eval cannot resume it", run.Name)
	}
	s, plan := run.Settings, run.Plans[0]
	restore(given["task"], &c.Task, plan.Tasks)
	restore(given["n"], &c.N, plan.Cases)
	restore(given["trials"], &c.Trials, plan.Trials)
	restore(given["seed"], &c.Seed, plan.Seed)
	restore(given["pack"], &c.Packs, []string{plan.Pack})
	restore(given["split"], &c.Split, s.Split)
	restore(given["ticket-id"], &c.TicketID, s.TicketID)
	restore(given["scenario"], &c.Scenario, s.Scenario)
	restore(given["skill"], &c.Skill, s.Skill)
	restore(given["policy"], &c.Policy, s.Policy)
	restore(given["lean"], &c.Lean, s.Lean)
	restore(given["fixed-figures"], &c.FixedFigures, s.FixedFigures)
	restore(given["bot"] || s.Bot == "", &c.Bot, s.Bot)
	restore(given["bot-config"], &c.BotConfig, plan.BotConfig)
	restore(given["difficulty"], &c.Difficulty, s.Difficulty)
	restore(given["noise"], &c.Noise, s.Noise)
	restore(given["reward-mode"], &c.RewardMode, s.RewardMode)
	restore(given["feedback"], &c.Feedback, s.Feedback)
	restore(given["agent"], &c.Agent, s.Agent)
	restore(given["agent"] || given["model"], &c.Model, s.Model)
	restore(given["mode"] || s.Mode == "", &c.Mode, s.Mode)
	restore(given["prompt"], &c.prompt, s.Prompt)
	restore(given["temperature"], &c.Temperature, s.Temperature)
	restore(given["max-tokens"], &c.MaxTokens, uint32(s.MaxTokens))
	restore(given["extra-body"], &c.ExtraBody, s.Extra)
	restore(given["base-url"], &c.BaseURL, plan.BaseURL)
	restore(given["budget"], &c.Budget, plan.Budget)
	if plan.Prices != nil {
		restore(given["input-price"], &c.InputPrice, &plan.Prices.Input)
		restore(given["output-price"], &c.OutputPrice, &plan.Prices.Output)
	}
	restore(given["judge-model"], &c.JudgeModel, s.JudgeModel)
	restore(given["judge-extra-body"], &c.JudgeExtraBody, s.JudgeExtra)
	// A judge or a voice at the agent's endpoint moves with it.
	moved := given["base-url"] && (plan.BaseURL == "" || plan.BaseURL == plan.JudgeBaseURL)
	restore(given["judge-base-url"] || moved, &c.JudgeBaseURL, plan.JudgeBaseURL)
	restore(given["judge-mode"] || s.JudgeMode == "", &c.JudgeMode, s.JudgeMode)
	restore(given["customer-model"], &c.CustomerModel, s.CustomerModel)
	moved = given["base-url"] && (plan.BaseURL == "" || plan.BaseURL == plan.CustomerBaseURL)
	restore(given["customer-base-url"] || moved, &c.CustomerBaseURL, plan.CustomerBaseURL)
	return sameSalt(run, c.Salt)
}

func restore[T any](given bool, flag *T, stored T) {
	if !given {
		*flag = stored
	}
}

func (c *evalCmd) resumed() (store.Run, error) {
	db, err := store.OpenExisting(c.DB)
	if err != nil {
		return store.Run{}, err
	}
	defer db.Close()
	r, err := db.Find(c.Resume)
	if err != nil {
		return store.Run{}, err
	}
	return r.Run, nil
}

func sameSalt(run store.Run, salt string) error {
	if eval.Fingerprint(salt) != run.Settings.Salt {
		return fmt.Errorf("%s was played with another salt; salts are not stored, so give the same --salt as then", run.Name)
	}
	return nil
}
