package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/alecthomas/kong"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"ticketgym/internal/agents"
	"ticketgym/internal/choice"
	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/runs/eval"
	"ticketgym/internal/runs/llm"
	"ticketgym/internal/runs/store"
	"ticketgym/internal/wire"
)

// A flagSet holds the names of the flags on the command line or in their variables.
type flagSet map[string]bool

func givenFlags(line *kong.Context) flagSet {
	given := flagSet{}
	for _, flag := range line.Flags() {
		given[flag.Name] = slices.ContainsFunc(line.Path, func(p *kong.Path) bool { return p.Flag == flag }) ||
			slices.ContainsFunc(flag.Envs, func(name string) bool { return os.Getenv(name) != "" })
	}
	return given
}

// Connection holds the flags for reaching endpoints, the agent's, the judge's and the voice's alike.
type Connection struct {
	BaseURL string        `help:"OpenAI-compatible endpoint. Default: API_BASE_URL, or Hugging Face's router. The key is API_KEY, or else HF_TOKEN." group:"Endpoint" placeholder:"URL"`
	Timeout time.Duration `help:"Longest wait for one answer, a model's or a bot's." default:"5m" group:"Endpoint"`
	Retries uint8         `help:"Further tries after an outage or a rate limit." default:"6" group:"Endpoint"`
}

func (c Connection) endpoint() (llm.Endpoint, error) {
	return llm.ParseEndpoint(cmp.Or(c.BaseURL, os.Getenv("API_BASE_URL"), llm.DefaultBaseURL))
}

// client completes config. Asking the default endpoint without a key could only fail.
func (c Connection) client(config llm.Config) (*llm.Client, error) {
	if config.Key == "" && config.Endpoint.String() == llm.DefaultBaseURL {
		return nil, fmt.Errorf("no key for %s: set HF_TOKEN or API_KEY, or give --base-url", config.Endpoint)
	}
	config.Timeout, config.Retries = c.Timeout, int(c.Retries)
	return llm.New(config), nil
}

// secondClient is for a model beside the agent, which may be nil. It shares the agent's endpoint unless it has a URL of its own.
func (c Connection) secondClient(url string, player *eval.Model, config llm.Config) (_ *llm.Client, err error) {
	c.BaseURL = cmp.Or(url, c.BaseURL)
	if config.Endpoint, err = c.endpoint(); err != nil {
		return nil, err
	}
	key := config.Endpoint.Key(os.Getenv)
	if player != nil && player.Client.Endpoint.Host() != config.Endpoint.Host() {
		key = config.Endpoint.OwnKey(os.Getenv) // the agent's key is not for another host
	}
	config.Key = cmp.Or(config.Key, key)
	return c.client(config)
}

// A jsonObject is a flag whose value is a JSON object.
type jsonObject map[string]any

func (o *jsonObject) UnmarshalText(text []byte) error {
	if err := wire.Unmarshal(text, (*map[string]any)(o)); err != nil {
		return fmt.Errorf(`want a JSON object, such as {"top_p": 0.9}: %w`, err)
	}
	return nil
}

// AgentFlags choose who plays: a built-in agent or a language model.
type AgentFlags struct {
	Agent       string     `help:"Built-in agent; see the tasks command." default:"heuristic"`
	Model       string     `help:"Model to play instead of a built-in agent. Default: MODEL_NAME, unless --agent is given." group:"Model"`
	Mode        string     `help:"How the model gives actions: tools or json." enum:"tools,json" default:"tools" group:"Model"`
	Prompt      string     `help:"File that replaces the system prompt." group:"Model" placeholder:"FILE"`
	Temperature *float64   `help:"Sampling temperature. Not sent unless given." group:"Model"`
	MaxTokens   uint32     `help:"Most tokens in an answer. Not sent unless given." group:"Model" placeholder:"N"`
	ExtraBody   jsonObject `help:"Further members of each request." group:"Model" placeholder:"JSON"`

	prompt string // the text: from the file, the run being resumed or the mode
}

// model returns nil if a built-in agent plays.
func (f *AgentFlags) model(c Connection, given flagSet, p *progress) (_ *eval.Model, err error) {
	if f.prompt, err = f.systemPrompt(); err != nil {
		return nil, err
	}
	if !given["agent"] && !given["resume"] {
		f.Model = cmp.Or(f.Model, os.Getenv("MODEL_NAME"))
	} else if given["agent"] && given["model"] {
		return nil, errors.New("give --agent or --model, not both")
	}
	if f.Model == "" {
		// Otherwise a forgotten --model would pass off the built-in agent's score as a model's.
		forModel := []string{"temperature", "max-tokens", "extra-body", "budget", "input-price"}
		if !given["format"] { // a built-in agent's chat has a mode and a prompt too
			forModel = append(forModel, "mode", "prompt")
		}
		if !given["judge-model"] && !given["customer-model"] && !given["resume"] {
			forModel = append(forModel, "base-url")
		}
		for _, flag := range forModel {
			if given[flag] {
				return nil, fmt.Errorf("--%s needs --model", flag)
			}
		}
		return nil, nil
	}
	if t := f.Temperature; t != nil && !(*t >= 0 && *t <= 100) {
		return nil, errors.New("--temperature is a number from 0 to 100")
	}
	m := &eval.Model{Mode: f.Mode, Prompt: f.prompt}
	endpoint, err := c.endpoint()
	if err != nil {
		return nil, err
	}
	m.Client, err = c.client(llm.Config{
		Endpoint: endpoint, Key: endpoint.Key(os.Getenv), Model: f.Model, OnRetry: p.retrying,
		Temperature: f.Temperature, MaxTokens: int(f.MaxTokens), Extra: f.ExtraBody,
	})
	return m, err
}

const maxPrompt = 1 << 20

func (f *AgentFlags) systemPrompt() (string, error) {
	if f.Prompt == "" {
		return cmp.Or(f.prompt, eval.DefaultPrompt(f.Mode)), nil
	}
	prompt, err := readText(f.Prompt, maxPrompt)
	if err != nil {
		return "", fmt.Errorf("--prompt: %w", err)
	}
	return strings.TrimSpace(prompt), nil
}

// readText reads a file as editors save it. Its line ends become \n, so that another checkout is not another text.
func readText(path string, limit int) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), int64(limit)+1))
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))
	switch {
	case err != nil:
		return "", err
	case len(data) > limit:
		return "", fmt.Errorf("%s is larger than %d MiB", path, limit>>20)
	case !utf8.ValidString(text) || strings.ContainsRune(text, 0):
		return "", fmt.Errorf("%s is not UTF-8 text; save it as UTF-8", path)
	case strings.TrimSpace(text) == "":
		return "", fmt.Errorf("%s is empty", path)
	}
	return text, nil
}

// playable leaves out the tasks that a built-in agent does not apply to.
func (f *AgentFlags) playable(cases []episode.Options) ([]episode.Options, error) {
	if f.Model != "" {
		return cases, nil
	}
	i := slices.Index(agents.Names, f.Agent)
	if i < 0 {
		return nil, errors.New(choice.Unknown("agent", f.Agent, agents.Names))
	}
	cases = slices.DeleteFunc(cases, func(o episode.Options) bool {
		task, err := envs.FindTask(o.Task, "")
		return err == nil && !agents.All[i].Applies(task)
	})
	if len(cases) == 0 {
		return nil, fmt.Errorf("%s applies to none of these tasks", f.Agent)
	}
	return cases, nil
}

// Spending prices the agent's tokens.
type Spending struct {
	InputPrice  *float64 `help:"Dollars a million input tokens." placeholder:"DOLLARS" group:"Model" and:"prices"`
	OutputPrice *float64 `help:"Dollars a million output tokens." placeholder:"DOLLARS" group:"Model" and:"prices"`
	Budget      *float64 `help:"Stop once the run has cost this many dollars." placeholder:"DOLLARS" group:"Model"`
}

func (s Spending) apply(m *eval.Model) error {
	for _, amount := range []*float64{s.InputPrice, s.OutputPrice, s.Budget} {
		if amount != nil && !(*amount >= 0 && *amount < 1e12) {
			return errors.New("prices and the budget are dollars, zero or more")
		}
	}
	if s.InputPrice != nil && s.OutputPrice != nil {
		m.Prices = &store.Prices{Input: *s.InputPrice, Output: *s.OutputPrice}
	}
	if s.Budget == nil {
		return nil
	}
	if m.Prices == nil {
		return errors.New("--budget needs --input-price and --output-price")
	}
	m.Budget = &eval.Budget{Limit: *s.Budget}
	return nil
}
