package cli

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/grade"
	"ticketgym/internal/runs/transcript"
	"ticketgym/internal/wire"
)

const maxLine = 16 << 20

type replayCmd struct {
	File string   `arg:"" help:"File of rollout lines, or - for standard input."`
	Pack []string `help:"Folder of a pack that the lines name. Repeatable." sep:"none"`
	Salt string   `help:"The salt that they were played with."`
	JSON bool     `help:"Print the lines as they come out now, instead of transcripts."`
}

func (c *replayCmd) Run(ctx *Context) error {
	gym, err := openGym(c.Salt, c.Pack...)
	if err != nil {
		return err
	}
	in := ctx.In
	if c.File != "-" {
		file, err := os.Open(c.File)
		if err != nil {
			return err
		}
		defer file.Close()
		in = file
	}
	lines := bufio.NewScanner(transform.NewReader(in, unicode.BOMOverride(transform.Nop)))
	lines.Buffer(nil, maxLine)
	played, differ := 0, 0
	for number := 1; lines.Scan(); number++ {
		if len(bytes.TrimSpace(lines.Bytes())) == 0 {
			continue
		}
		same, err := c.replay(ctx, gym, lines.Bytes(), number)
		if err != nil {
			return fmt.Errorf("%s, line %d: %w", c.File, number, err)
		}
		if played++; !same {
			differ++
		}
	}
	switch {
	case errors.Is(lines.Err(), bufio.ErrTooLong):
		return fmt.Errorf("%s has a line of more than %d MiB", c.File, maxLine>>20)
	case lines.Err() != nil:
		return lines.Err()
	case played == 0:
		return fmt.Errorf("%s has no episodes", c.File)
	case differ > 0:
		return exit(exitFailed, fmt.Errorf("%d of %d grades differ from those stored", differ, played))
	}
	return nil
}

func (c *replayCmd) replay(ctx *Context, gym *envs.Gym, raw []byte, number int) (same bool, err error) {
	var line rolloutLine
	if err := wire.Unmarshal(raw, &line); err != nil {
		return false, fmt.Errorf("want one JSON object a line, as rollout prints: %w", err)
	}
	if line.Reset == nil || line.Format > rolloutFormat {
		return false, fmt.Errorf(`want "reset" and "actions", in format %d or earlier`, rolloutFormat)
	}
	e, err := gym.Replay(*line.Reset, line.Actions)
	if err != nil {
		return false, err
	}
	now := e.Finish()
	if same = line.Grade == nil || line.Grade.Score == now.Score && line.Grade.Passed == now.Passed; !same {
		warnOfChange(ctx.Err, number, line, now, e.Metadata())
	}
	if c.JSON {
		return same, ctx.printJSON(lineOf(e))
	}
	o := e.Options
	return same, ctx.print(fmt.Sprintf("=== %s, pack %s, %s seed %d\n\n%s\n", o.Task, o.Pack, o.Split, o.Seed, transcript.Of(e).Text()))
}

func warnOfChange(w io.Writer, number int, line rolloutLine, now grade.Grade, m *episode.Metadata) {
	why := ""
	if was := line.Metadata; was != nil && (was.PackVersion != m.PackVersion || was.GraderVersion != m.GraderVersion) {
		why = fmt.Sprintf("; it was played under pack version %d and grader %d, not %d and %d", was.PackVersion, was.GraderVersion, m.PackVersion, m.GraderVersion)
	}
	_, _ = fmt.Fprintf(w, "line %d: stored score %g (passed %t), now %g (passed %t)%s\n", number, line.Grade.Score, line.Grade.Passed, now.Score, now.Passed, why)
}
