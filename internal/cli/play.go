package cli

import (
	"bufio"
	"fmt"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/runs/transcript"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/pack"
)

type playCmd struct {
	Task string `help:"Task id. Default: desk/easy, or ops/route if the pack has no back office." group:"Cases"`
	ResetFlags
	VoiceFlags
	Connection
}

const playHelp = `Type an action and its fields, in order or as field=value, with quotes around several words.
A line that starts with no action is a message to the customer, and one that starts with { is an action in JSON.
? shows everything again, and Ctrl-D gives up.`

func (c *playCmd) Run(ctx *Context) error {
	gym, task, err := c.open(c.Task)
	if err != nil {
		return err
	}
	e, err := gym.Reset(c.options(task, "", pack.Train))
	if err != nil {
		return err
	}
	voice, err := c.voice(c.Connection, nil, nil)
	if err != nil {
		return err
	}
	opening := e.Text() + "\n\n" + playHelp
	lines := bufio.NewScanner(ctx.In)
	lines.Buffer(nil, maxLine)
	for show := opening; ; {
		if err := ctx.print(show); err != nil {
			return err
		}
		if e.Done() {
			break
		}
		if _, _ = fmt.Fprint(ctx.Out, "> "); !lines.Scan() { // print reports a broken output
			break
		}
		line := strings.TrimSpace(lines.Text())
		switch a, err := typed(e, line); {
		case line == "?" || line == "":
			show = opening
		case err != nil:
			show = err.Error()
		default:
			e.Step(a)
			if err := voice.Reword(ctx.Context, e); err != nil {
				_, _ = fmt.Fprintln(ctx.Err, "warning: the built-in wording was used: "+printable(err.Error())) // only a note
			}
			show = e.Text()
		}
	}
	if err := lines.Err(); err != nil {
		return err
	}
	e.Finish()
	return ctx.print("\n" + transcript.Of(e).Verdict())
}

// typed reads a line as an action.
func typed(e *episode.Episode, line string) (a action.Action, err error) {
	if strings.HasPrefix(line, "{") {
		return a, wire.Unmarshal([]byte(line), &a)
	}
	name, rest, _ := strings.Cut(line, " ")
	i := slices.IndexFunc(e.Tools(), func(s action.Spec) bool { return s.Name == name || s.Tool() == name })
	if i < 0 {
		return e.Say(line), nil
	}
	params, arguments := e.Tools()[i].Params, map[string]any{}
	words, err := shellquote.Split(rest)
	if len(params) > 0 && (err != nil || len(words) > len(params)) && params[0].Type == action.Text && params[0].Choices == nil {
		words, err = []string{rest}, nil // a sentence, typed without quotes
	}
	for n, word := range words {
		field, value, _ := strings.Cut(word, "=")
		switch {
		case slices.ContainsFunc(params, func(p action.Param) bool { return p.Name == field }):
			arguments[field] = value
		case n < len(params):
			arguments[params[n].Name] = word
		default:
			err = fmt.Errorf("too many fields for %s", e.Tools()[i].Signature())
		}
	}
	return e.Call(name, arguments), err
}
