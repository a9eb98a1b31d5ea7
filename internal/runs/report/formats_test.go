package report

import (
	"encoding/csv"
	"encoding/xml"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"ticketgym/internal/envs"
	"ticketgym/internal/runs/replay"
	"ticketgym/internal/runs/store"
)

const hostile = "=1+1 <script>alert(1)</script> ]]> \x1b[2J\u202e\x00\xff\n# | [a](http://x.example) @team"

// hostileRun has that text wherever a user or a model has a say.
func hostileRun(t *testing.T) *store.Reader {
	failed, lost := made("desk/easy", 0, 0, hostile, 0.5, hostile), unscored(made("desk/easy", 1, 0, "b", 0))
	failed.Persona, failed.AnsweredBy, failed.Criteria[0].Name, failed.Transcript.Grade.Criteria[0].Reason = hostile, hostile, hostile, hostile
	failed.Transcript.Actions = []map[string]any{{"action_type": hostile, hostile: hostile}}
	failed.Transcript.Turns = []store.Turn{{Step: 1, Content: hostile, Reasoning: hostile}}
	lost.Cause, lost.Transcript.Error = hostile, hostile
	return stored(t, store.Run{Name: hostile, Settings: store.Settings{Agent: store.AgentModel, Model: hostile, Packs: []store.Pack{{Name: hostile}}}}, failed, lost, made("desk/easy", 2, 0, "c", 1))
}

func written(t *testing.T, write func(io.Writer) error) string {
	t.Helper()
	var b strings.Builder
	if err := write(&b); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func check(t *testing.T, out string, has string, lacks ...string) {
	t.Helper()
	if !strings.Contains(out, has) {
		t.Errorf("%q is missing from:\n%s", has, out)
	}
	for _, bad := range lacks {
		if strings.Contains(out, bad) {
			t.Errorf("%q got through", bad)
		}
	}
}

func TestTextStaysText(t *testing.T) {
	runs := []*store.Reader{hostileRun(t)}
	r := must(New(runs, Limits{MinScore: new(0.5)}))
	replayer := replay.Replayer{Gym: must(envs.New(""))}
	sections := must(r.Sections(replayer))
	t.Run("terminal", func(t *testing.T) {
		check(t, written(t, func(w io.Writer) error { return WriteText(w, sections...) }), `\x1b[2J`, "\x1b", "\u202e", "\x00", "\n#")
	})
	t.Run("markdown", func(t *testing.T) {
		out := written(t, func(w io.Writer) error { return WriteMarkdown(w, sections...) })
		out = regexp.MustCompile(`(?m)^    .*\n`).ReplaceAllString(out, "") // code, which is shown as it is
		check(t, out, "&lt;script&gt;", "<script", "[a](", "http://", "@team", "\x1b", "\n# |")
		columns, bar := 0, regexp.MustCompile(`(^|[^\\])\|`)
		for line := range strings.Lines(out) {
			n := len(bar.FindAllString(line, -1))
			if n != 0 && columns != 0 && n != columns {
				t.Errorf("a row has %d bars, not %d: %s", n, columns, line)
			}
			columns = n
		}
	})
	t.Run("csv", func(t *testing.T) {
		out := written(t, func(w io.Writer) error { return WriteCSV(w, r.Runs) })
		check(t, out, "'=1+1", "\x1b")
		for _, field := range slices.Concat(must(csv.NewReader(strings.NewReader(out)).ReadAll())...) {
			if strings.IndexAny(field, "=+@") == 0 {
				t.Errorf("a spreadsheet would run %q", field)
			}
		}
	})
	t.Run("junit", func(t *testing.T) {
		var got struct {
			Suite struct {
				Tests    int `xml:"tests,attr"`
				Failures int `xml:"failures,attr"`
				Errors   int `xml:"errors,attr"`
				Cases    []struct {
					Name string `xml:"name,attr"`
				} `xml:"testcase"`
			} `xml:"testsuite"`
		}
		if err := xml.Unmarshal([]byte(written(t, func(w io.Writer) error { return WriteJUnit(w, runs) })), &got); err != nil {
			t.Fatal(err)
		}
		if s := got.Suite; s.Tests != 3 || s.Failures != 1 || s.Errors != 1 || !strings.Contains(s.Cases[0].Name, "<script>alert(1)</script> ]]>") {
			t.Errorf("got %+v", s)
		}
	})
	t.Run("html", func(t *testing.T) {
		out := written(t, func(w io.Writer) error { return r.WriteHTML(w, replayer) })
		check(t, out, "&lt;script&gt;alert(1)", "<script", " src=", `href="http`, "<link", "url(")
		check(t, out, "Only the agent&#39;s side is shown")
	})
}
