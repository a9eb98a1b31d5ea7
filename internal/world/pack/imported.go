package pack

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/go-json-experiment/json"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"ticketgym/internal/choice"
)

// The splits.
const (
	Train      = "train"
	Validation = "validation"
	Test       = "test"
)

// Splits lists them.
var Splits = []string{Train, Validation, Test}

// An ImportedTicket is a real ticket, with the labels that its team gave it. Its text is never a template.
type ImportedTicket struct {
	ID         string   `json:"id,omitempty"`
	Split      string   `json:"split"`
	Subject    string   `json:"subject,omitempty"`
	Text       string   `json:"text"`
	Category   string   `json:"category,omitempty"`
	Department string   `json:"department,omitempty"`
	Priority   string   `json:"priority,omitempty"`
	Tags       []string `json:"tags,omitempty"`
}

// ImportedHeader is the first line of a file of imported tickets. Each later line is one of them.
const ImportedHeader = `{"format":1}`

const (
	maxImportedBytes    = 1 << 30
	maxImportedLine     = 1 << 20
	maxImportedProblems = 20 // one renamed label makes thousands
)

// onlyImported refuses the sections that such a pack would ignore.
func (c *compiler) onlyImported() {
	d := c.doc
	if len(d.Scenarios)+len(d.Triage)+len(d.ReplyRules)+len(d.Policy)+len(d.Tables)+len(d.Tools)+len(d.Tickets)+len(d.SLA.Minutes) > 0 {
		c.add(d.Imported.Position, "a pack of imported tickets has no scenarios, triage, reply_rules, policy, tables, tools, tickets or sla; write its rules under `guidance`")
	}
}

// readImported adds the tickets of a file to the pack, and its bytes to the hash.
func (p *Pack) readImported(fsys fs.FS, dir string, name scalar, hash io.Writer, problems *Problems) {
	if info, err := fs.Stat(fsys, name.text); err != nil || !info.Mode().IsRegular() || info.Size() > maxImportedBytes {
		problems.add(name.Position, "%s must be a file in the pack's folder, of at most %d MiB", choice.Quote(name.text), maxImportedBytes>>20)
		return
	}
	file, err := fsys.Open(name.text)
	if err != nil {
		problems.add(name.Position, "%v", err)
		return
	}
	defer file.Close()
	lines := bufio.NewScanner(transform.NewReader(io.TeeReader(file, hash), unicode.BOMOverride(transform.Nop)))
	lines.Buffer(make([]byte, 1<<16), maxImportedLine)
	at := Position{filepath.Join(dir, name.text), 1, 1}
	if !lines.Scan() || string(bytes.Join(bytes.Fields(lines.Bytes()), nil)) != ImportedHeader {
		problems.add(at, "this release reads tickets whose first line is %s", ImportedHeader)
		return
	}
	for at.Line++; len(*problems) < maxImportedProblems && lines.Scan(); at.Line++ {
		if line := bytes.TrimSpace(lines.Bytes()); len(line) > 0 {
			if err := p.addImported(line); err != nil {
				problems.add(at, "%v", err)
			}
		}
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		problems.add(at, "a line may have at most %d MiB", maxImportedLine>>20)
	case err != nil:
		problems.add(at, "%v", err)
	case len(p.Imported) == 0 && len(*problems) == 0:
		problems.add(name.Position, "%s holds no ticket", choice.Quote(name.text))
	}
}

func (p *Pack) addImported(line []byte) error {
	t := &ImportedTicket{}
	if err := json.Unmarshal(line, t, json.RejectUnknownMembers(true)); err != nil {
		return fmt.Errorf("not a ticket: %w", err)
	}
	var err error
	among := func(what string, choices []string, labels ...string) {
		for _, label := range labels {
			if err == nil && label != "" && !slices.Contains(choices, label) {
				err = errors.New(choice.Unknown(what, label, choices))
			}
		}
	}
	if t.Text == "" || t.Split == "" {
		return errors.New("a ticket needs `text` and `split`")
	}
	among("split", Splits, t.Split)
	among("category", p.Categories.Names, t.Category)
	among("department", p.Departments.Names, t.Department)
	among("priority", Priorities, t.Priority)
	among("tag", p.Tags.Names, t.Tags...)
	p.Imported = append(p.Imported, t)
	return err
}
