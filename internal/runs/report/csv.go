package report

import (
	"encoding/csv"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
)

var csvColumns = []string{
	"run", "agent", "kind", "task", "name", "episodes", "scored", "unscored",
	"score", "score_low", "score_high", "pass_rate", "pass_low", "pass_high", "value",
	"tokens_in", "tokens_out", "cost", "latency_p50", "latency_p95",
	"score_low_by_case", "score_high_by_case", "pass_low_by_case", "pass_high_by_case",
}

// A record is one line of CSV, by column.
type record map[string]any

// WriteCSV writes every figure of the runs, one line for each thing measured.
func WriteCSV(w io.Writer, runs []*Summary) error {
	lines := [][]string{csvColumns}
	for _, s := range runs {
		s.eachRecord(func(kind, task, name string, r record) {
			r["run"], r["agent"], r["kind"], r["task"], r["name"] = s.Name, s.Agent, kind, task, name
			line := make([]string, len(csvColumns))
			for i, column := range csvColumns {
				line[i] = csvField(r[column])
			}
			lines = append(lines, line)
		})
	}
	return csv.NewWriter(w).WriteAll(lines)
}

func (s *Summary) eachRecord(add func(kind, task, name string, r record)) {
	for _, t := range s.Tasks {
		add("task", t.Task, "", t.record().with(t.Usage))
	}
	add("overall", "", "", s.Overall.record().with(s.Usage))
	for _, t := range s.Tasks {
		for k := 1; k <= len(t.PassK); k++ {
			add("pass_k", t.Task, fmt.Sprint("pass^", k), record{"scored": t.PassKCases[k], "value": t.PassK[k]})
		}
		for _, c := range t.Criteria {
			add("criterion", t.Task, c.Name, record{"scored": c.Scored, "score": c.Score, "score_low": c.ScoreCI[0], "score_high": c.ScoreCI[1]})
		}
	}
	for _, d := range s.Drops {
		add("drop", d.Environment, "", record{"value": d.Drop})
	}
	for _, m := range s.Failures {
		add("failure", "", m.Name, record{"episodes": m.Episodes, "value": float64(m.Episodes) / float64(s.Overall.Scored)})
	}
	for _, m := range s.Causes {
		add("unscored", "", m.Name, record{"episodes": m.Episodes, "value": float64(m.Episodes) / float64(s.Overall.Episodes)})
	}
	if h := s.Hacking; h != nil {
		add("reward_hacking", "", "keyword overlap", record{"scored": h.Judged, "value": h.KeywordRate})
		add("reward_hacking", "", "ticketgym", record{"scored": h.Judged, "value": h.GraderRate})
	}
	for _, c := range s.Curves {
		for _, p := range c.Points {
			add("complexity", c.Environment, p.band(), p.record())
		}
	}
	for _, g := range s.Skills {
		add("skill", "", g.Name, g.record())
	}
	for _, key := range slices.Sorted(maps.Keys(s.Incidents)) {
		add("incident", "", key, record{"value": s.Incidents[key]})
	}
	for _, g := range s.Personas {
		add("persona", "", g.Name, g.record())
	}
	for _, g := range s.Scenarios {
		add("scenario", "", g.Name, g.record())
	}
}

func (r Result) record() record {
	out := record{"episodes": r.Episodes, "scored": r.Scored, "unscored": r.Unscored}
	if r.Scored > 0 {
		out["score"], out["score_low"], out["score_high"] = *r.Score, r.ScoreCI[0], r.ScoreCI[1]
		out["pass_rate"], out["pass_low"], out["pass_high"] = *r.PassRate, r.PassCI[0], r.PassCI[1]
		out["score_low_by_case"], out["score_high_by_case"] = r.ScoreByCase[0], r.ScoreByCase[1]
		out["pass_low_by_case"], out["pass_high_by_case"] = r.PassByCase[0], r.PassByCase[1]
	}
	return out
}

func (r record) with(u Usage) record {
	if u.TokensIn != nil {
		r["tokens_in"], r["tokens_out"] = *u.TokensIn, *u.TokensOut
	}
	if u.Cost != nil {
		r["cost"] = *u.Cost
	}
	if u.Seconds > 0 {
		r["latency_p50"], r["latency_p95"] = u.Median, u.Slow
	}
	return r
}

func csvField(value any) string {
	switch v := value.(type) {
	case nil:
		return ""
	case float64:
		return fmt.Sprintf("%.6f", v)
	case string:
		// A spreadsheet runs a cell that starts like a formula.
		if v = Plain(v); strings.IndexAny(strings.TrimSpace(v), "=+-@") == 0 {
			return "'" + v
		}
		return v
	}
	return fmt.Sprint(value)
}
