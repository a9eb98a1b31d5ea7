package report

import (
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"ticketgym/internal/runs/store"
	"ticketgym/internal/runs/transcript"
)

type junitSuite struct {
	XMLName  xml.Name   `xml:"testsuite"`
	Name     string     `xml:"name,attr"`
	Tests    int        `xml:"tests,attr"`
	Failures int        `xml:"failures,attr"`
	Errors   int        `xml:"errors,attr"`
	Time     string     `xml:"time,attr"`
	Agent    junitValue `xml:"properties>property"`
	Cases    []junitCase
}

type junitValue struct {
	Name  string `xml:"name,attr"`
	Value string `xml:"value,attr"`
}

type junitCase struct {
	XMLName xml.Name      `xml:"testcase"`
	Class   string        `xml:"classname,attr"`
	Name    string        `xml:"name,attr"`
	Time    string        `xml:"time,attr"`
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
}

type junitProblem struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// WriteJUnit writes a suite for each task of each run, and a test for each episode.
// A failed episode is a failure and an unscored one an error.
func WriteJUnit(w io.Writer, runs []*store.Reader) error {
	var all struct {
		XMLName xml.Name `xml:"testsuites"`
		Suites  []junitSuite
	}
	for _, r := range runs {
		var suites keyed[string, junitSuite]
		seconds := map[string]float64{}
		for row, err := range r.Rows(store.Filter{}) {
			if err != nil {
				return err
			}
			suites.at(row.Task).add(row)
			seconds[row.Task] += row.Seconds
		}
		all.Suites = append(all.Suites, collect(suites, func(task string, s *junitSuite) junitSuite {
			s.Name, s.Time = Plain(r.Run.Name+" "+task), fmt.Sprintf("%.3f", seconds[task])
			s.Agent = junitValue{"agent", Plain(Label(r.Run))}
			return *s
		})...)
	}
	if _, err := io.WriteString(w, xml.Header); err != nil {
		return err
	}
	out := xml.NewEncoder(w)
	out.Indent("", "  ")
	if err := out.Encode(all); err != nil {
		return err
	}
	_, err := io.WriteString(w, "\n")
	return err
}

func (s *junitSuite) add(row store.Row) {
	c := junitCase{
		Class: Plain(row.Task), Time: fmt.Sprintf("%.3f", row.Seconds),
		Name: Plain(strings.TrimSpace(transcript.Name(row.Task, row.Seed, row.Trial) + " " + row.Scenario)),
	}
	s.Tests++
	switch row.Status {
	case store.Failed:
		s.Failures++
		var criteria []string
		for _, criterion := range row.Criteria {
			criteria = append(criteria, fmt.Sprintf("%s %.2f", criterion.Name, criterion.Score))
		}
		message := append([]string{fmt.Sprintf("score %.3f", row.Score)}, row.Failures...)
		c.Failure = &junitProblem{Plain(strings.Join(message, "; ")), Plain(strings.Join(criteria, ", "))}
	case store.Unscored:
		s.Errors++
		c.Error = &junitProblem{Message: Plain("unscored: " + row.Cause)}
	}
	s.Cases = append(s.Cases, c)
}
