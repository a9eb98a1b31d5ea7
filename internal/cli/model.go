package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"time"

	"ticketgym/internal/eval"
	"ticketgym/internal/llm"
	"ticketgym/internal/store"
	"ticketgym/internal/wire"
)

// Connection holds the flags for reaching endpoints, the agent's and the judge's alike.
type Connection struct {
	BaseURL string        `help:"OpenAI-compatible endpoint. Default: API_BASE_URL, or Hugging Face's router. The key is API_KEY, or else HF_TOKEN." group:"Endpoint" placeholder:"URL"`
	Timeout time.Duration `help:"Longest wait for one answer." default:"5m" group:"Endpoint"`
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

// A jsonObject is a flag whose value is a JSON object.
type jsonObject map[string]any

func (o *jsonObject) UnmarshalText(text []byte) error {
	if err := wire.Unmarshal(text, (*map[string]any)(o)); err != nil {
		return fmt.Errorf(`want a JSON object, such as {"top_p": 0.9}: %w`, err)
	}
	return nil
}

// ModelFlags choose a language model as the agent.
type ModelFlags struct {
	Model       string     `help:"Model to play instead of a built-in agent. Default: MODEL_NAME, unless --agent is given." group:"Model"`
	Mode        string     `help:"How the model gives actions: tools or json." enum:"tools,json" default:"tools" group:"Model"`
	Prompt      string     `help:"File that replaces the system prompt." group:"Model" placeholder:"FILE"`
	Temperature *float64   `help:"Sampling temperature. Not sent unless given." group:"Model"`
	MaxTokens   uint32     `help:"Most tokens in an answer. Not sent unless given." group:"Model"`
	ExtraBody   jsonObject `help:"Further members of each request." group:"Model" placeholder:"JSON"`

	prompt string // of a run being resumed
}

// model returns nil if a built-in agent plays.
func (f *ModelFlags) model(c Connection, given flagSet, p *progress) (*eval.Model, error) {
	if !given["agent"] {
		f.Model = cmp.Or(f.Model, os.Getenv("MODEL_NAME"))
	} else if f.Model != "" {
		return nil, errors.New("give --agent or --model, not both")
	}
	if f.Model == "" {
		// Otherwise a forgotten --model would pass off the built-in agent's score as a model's.
		for _, flag := range []string{"mode", "prompt", "temperature", "max-tokens", "extra-body", "budget", "input-price"} {
			if given[flag] {
				return nil, fmt.Errorf("--%s needs --model", flag)
			}
		}
		if given["base-url"] && !given["judge-model"] && !given["resume"] {
			return nil, errors.New("--base-url needs --model")
		}
		return nil, nil
	}
	m := &eval.Model{Mode: f.Mode, Prompt: cmp.Or(f.prompt, eval.DefaultPrompt(f.Mode))}
	if f.Prompt != "" {
		text, err := readText(f.Prompt)
		if err != nil {
			return nil, fmt.Errorf("--prompt: %w", err)
		}
		m.Prompt = text
	}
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

// JudgeFlags choose a model to rate replies.
type JudgeFlags struct {
	JudgeModel     string     `help:"Model that rates each reply; reply quality becomes half its rating." group:"Judge" placeholder:"MODEL"`
	JudgeBaseURL   string     `help:"The judge's endpoint, if it lives elsewhere. JUDGE_API_KEY is its key." group:"Judge" placeholder:"URL"`
	JudgeExtraBody jsonObject `help:"Further members of each request to the judge." group:"Judge" placeholder:"JSON"`
}

// judge returns nil if there is to be none. agent may be nil.
func (f JudgeFlags) judge(c Connection, agent *eval.Model, onRetry func(*llm.Error, time.Duration)) (*eval.Judge, error) {
	if f.JudgeModel == "" {
		if f.JudgeBaseURL != "" || f.JudgeExtraBody != nil {
			return nil, errors.New("--judge-base-url and --judge-extra-body need --judge-model")
		}
		return nil, nil
	}
	c.BaseURL = cmp.Or(f.JudgeBaseURL, c.BaseURL)
	endpoint, err := c.endpoint()
	if err != nil {
		return nil, err
	}
	key := endpoint.Key(os.Getenv)
	if agent != nil && agent.Client.Endpoint.Host() != endpoint.Host() {
		key = endpoint.OwnKey(os.Getenv) // the agent's key is not for another host
	}
	client, err := c.client(llm.Config{
		Endpoint: endpoint, Key: cmp.Or(os.Getenv("JUDGE_API_KEY"), key), Model: f.JudgeModel, Extra: f.JudgeExtraBody, OnRetry: onRetry,
	})
	return &eval.Judge{Client: client}, err
}

// Spending prices the agent's tokens.
type Spending struct {
	InputPrice  *float64 `help:"Dollars a million input tokens." group:"Model" and:"prices"`
	OutputPrice *float64 `help:"Dollars a million output tokens." group:"Model" and:"prices"`
	Budget      *float64 `help:"Stop once the run has cost this many dollars." group:"Model"`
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
