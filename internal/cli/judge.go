package cli

import (
	"errors"
	"os"
	"time"

	"ticketgym/internal/runs/eval"
	"ticketgym/internal/runs/llm"
)

// JudgeFlags choose a model to rate replies.
type JudgeFlags struct {
	JudgeModel     string     `help:"Model that judges what the agent wrote." group:"Judge" placeholder:"MODEL"`
	JudgeMode      string     `help:"blend makes the judge's rating half of reply quality. veto shows it the evidence, and fails an episode for a sentence that it quotes as unsupported or improper." enum:"blend,veto" default:"blend" group:"Judge"`
	JudgeBaseURL   string     `help:"The judge's endpoint, if it lives elsewhere. JUDGE_API_KEY is its key." group:"Judge" placeholder:"URL"`
	JudgeExtraBody jsonObject `help:"Further members of each request to the judge." group:"Judge" placeholder:"JSON"`
}

// judge returns nil if there is to be none. player may be nil.
func (f JudgeFlags) judge(c Connection, player *eval.Model, onRetry func(*llm.Error, time.Duration)) (*eval.Judge, error) {
	if f.JudgeModel == "" {
		if f.JudgeBaseURL != "" || f.JudgeExtraBody != nil || f.storedMode() != "" {
			return nil, errors.New("--judge-mode, --judge-base-url and --judge-extra-body need --judge-model")
		}
		return nil, nil
	}
	config := llm.Config{Model: f.JudgeModel, Extra: f.JudgeExtraBody, Key: os.Getenv("JUDGE_API_KEY"), OnRetry: onRetry}
	client, err := c.secondClient(f.JudgeBaseURL, player, config)
	return &eval.Judge{Client: client, Veto: f.JudgeMode == eval.VetoMode}, err
}

// storedMode is empty for the blend, as in runs from before there was another mode.
func (f JudgeFlags) storedMode() string {
	if f.JudgeMode == eval.VetoMode {
		return f.JudgeMode
	}
	return ""
}

// VoiceFlags choose a model to reword the customer's lines.
type VoiceFlags struct {
	CustomerModel   string `help:"Model that rewords the customer's lines. It decides nothing, and a rewording that changes a value is discarded." group:"Customer" placeholder:"MODEL"`
	CustomerBaseURL string `help:"That model's endpoint, if it lives elsewhere. CUSTOMER_API_KEY is its key." group:"Customer" placeholder:"URL"`
}

// mostVoiceTokens stops a model that loops, and leaves room for one that reasons first.
const mostVoiceTokens = 2000

// voice returns nil if there is to be none. player and onRetry may be nil.
func (f VoiceFlags) voice(c Connection, player *eval.Model, onRetry func(*llm.Error, time.Duration)) (*eval.Voice, error) {
	if f.CustomerModel == "" {
		if f.CustomerBaseURL != "" {
			return nil, errors.New("--customer-base-url needs --customer-model")
		}
		return nil, nil
	}
	config := llm.Config{Model: f.CustomerModel, MaxTokens: mostVoiceTokens, Key: os.Getenv("CUSTOMER_API_KEY"), OnRetry: onRetry}
	client, err := c.secondClient(f.CustomerBaseURL, player, config)
	return &eval.Voice{Client: client}, err
}
