package report

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"slices"

	"ticketgym/internal/runs/replay"
	"ticketgym/internal/runs/store"
	"ticketgym/internal/runs/transcript"
)

//go:embed html/*.html
var templates embed.FS

// Style is the style sheet of the templates.
//
//go:embed html/style.css
var Style string

// Templates returns the parts that the report and the web pages share. link
// gives a Target's address, or nothing if it has none.
func Templates(link func(*Target) string) *template.Template {
	return template.Must(template.New("").
		Funcs(template.FuncMap{"link": link, "clip": clip, "percent": percent, "plot": plotOf, "times": func(x, y float64) float64 { return x * y }, "bar": func(x float64) Bar { return Bar{To: x} }}).
		ParseFS(templates, "html/*.html"))
}

// A Report is some runs, summed up.
type Report struct {
	Runs    []*Summary `json:"runs"`
	readers []*store.Reader
	signOff bool // it opens with a page for the person who decides whether the agent may ship
}

// New sums up the runs, and holds each to the limits.
func New(runs []*store.Reader, limits Limits) (*Report, error) {
	r := &Report{readers: runs, signOff: limits.Given() || len(runs) == 1 && runs[0].Run.Settings.Agent == store.AgentBot}
	for _, run := range runs {
		s, err := Summarize(run)
		if err != nil {
			return nil, err
		}
		if s.Gate, err = limits.judge(run, s); err != nil {
			return nil, err
		}
		r.Runs = append(r.Runs, s)
	}
	return r, nil
}

// Sections are any sign-off with its transcripts, the leaderboard, and then each run.
func (r *Report) Sections(replayer replay.Replayer) ([]Section, error) {
	var sections []Section
	for i, s := range r.Runs {
		if r.signOff {
			page, err := s.SignOff(r.readers[i], replayer)
			if err != nil {
				return nil, err
			}
			sections = append(append(sections, page.Section()), page.transcripts()...)
		}
	}
	sections = append(sections, Leaderboard(r.Runs))
	for _, s := range r.Runs {
		sections = append(sections, s.Details())
	}
	return sections, nil
}

// Show gives the transcript of one of a run's episodes. The replayer is needed only for format 1.
func Show(run *store.Reader, id int64, replayer replay.Replayer) (*transcript.Transcript, store.Row, error) {
	stored, err := run.Episode(id)
	if err != nil {
		return nil, store.Row{}, err
	}
	gap := replayer.Reconstruct(run.Run, &stored)
	return transcript.OfStored(stored, gap), stored.Row, nil
}

// transcriptsPerRun keeps the file small.
const transcriptsPerRun = 12

type example struct {
	Anchor, Mode string
	*transcript.Transcript
}

// WriteHTML writes one file that needs nothing else and runs no script.
func (r *Report) WriteHTML(w io.Writer, replayer replay.Replayer) error {
	type part struct {
		Section
		Examples []example
	}
	var parts []part
	var signOffs []*SignOff
	anchors := map[Target]string{}
	for i, s := range r.Runs {
		examples, err := s.examples(r.readers[i], replayer, func(id int64) string {
			anchor := fmt.Sprintf("run-%d-episode-%d", i, id)
			anchors[Target{Run: s.ID, Episode: id}] = "#" + anchor
			return anchor
		})
		if err != nil {
			return err
		}
		if r.signOff {
			page, err := s.SignOff(r.readers[i], replayer)
			if err != nil {
				return err
			}
			signOffs = append(signOffs, page)
		}
		anchors[Target{Run: s.ID}] = fmt.Sprint("#run-", i)
		parts = append(parts, part{s.Details(), examples})
	}
	hash := sha256.Sum256([]byte(Style))
	return Templates(func(t *Target) string { return anchors[*t] }).ExecuteTemplate(w, "report.html", map[string]any{
		"Policy": fmt.Sprintf("default-src 'none'; style-src 'sha256-%s'", base64.StdEncoding.EncodeToString(hash[:])),
		"Style":  template.CSS(Style), "Leaderboard": Leaderboard(r.Runs), "Runs": parts, "SignOffs": signOffs,
	})
}

// examples are an episode for each of the commonest modes, and one that passed.
func (s *Summary) examples(run *store.Reader, replayer replay.Replayer, anchor func(id int64) string) ([]example, error) {
	var chosen keyed[int64, string]
	for _, m := range slices.Concat(s.Failures, s.Causes) {
		if id := m.Examples[0].ID; chosen.of[id] != nil {
			*chosen.of[id] += ", " + m.Name
		} else if len(chosen.keys) < transcriptsPerRun-1 {
			*chosen.at(id) = m.Name
		}
	}
	passed, _, err := run.Page(store.Filter{Status: store.Passed}, 0, 1)
	if err != nil {
		return nil, err
	}
	for _, row := range passed {
		*chosen.at(row.ID) = "passed"
	}
	var examples []example
	for _, id := range chosen.keys {
		shown, _, err := Show(run, id, replayer)
		if err != nil {
			return nil, err
		}
		shown.Anchor(anchor(id) + "-")
		examples = append(examples, example{anchor(id), *chosen.of[id], shown})
	}
	return examples, nil
}
