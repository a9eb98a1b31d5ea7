package cli

import (
	"fmt"
	"io"

	"github.com/go-json-experiment/json/jsontext"

	"ticketgym/internal/agents/baseline"
	"ticketgym/internal/wire"
)

const maxObservation = 16 << 20

type actCmd struct {
	Pack string `help:"Pack to learn from: a name or a folder. Default: the built-in one that the observation names, or saas."`
}

func (c *actCmd) Run(ctx *Context) error {
	encoded, err := io.ReadAll(io.LimitReader(ctx.In, maxObservation+1))
	if err != nil {
		return err
	}
	if len(encoded) > maxObservation {
		return fmt.Errorf("an observation is at most %d MB", maxObservation>>20)
	}
	var sent struct {
		Observation jsontext.Value `json:"observation"` // a server's whole answer will do
		Metadata    struct {
			Pack string `json:"pack"`
		} `json:"metadata"`
	}
	err = wire.Unmarshal(encoded, &sent)
	if err == nil && sent.Observation != nil {
		encoded = sent.Observation.Clone()
		err = wire.Unmarshal(encoded, &sent)
	}
	if err != nil {
		return fmt.Errorf("standard input must hold one observation, as JSON: %w", err)
	}
	gym, err := openGym("", c.Pack)
	if err != nil {
		return err
	}
	if c.Pack != "" {
		sent.Metadata.Pack = ""
	}
	p, err := gym.Pack(sent.Metadata.Pack)
	if err != nil {
		return fmt.Errorf("%w; give its folder with --pack", err)
	}
	a, err := baseline.For(p).Act(encoded)
	if err != nil {
		return err
	}
	return ctx.printJSON(a)
}
