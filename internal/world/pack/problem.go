package pack

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A Position is a place in a pack's files.
type Position struct {
	File         string
	Line, Column int
}

func (p Position) String() string { return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column) }

// A Problem is one mistake in a pack.
type Problem struct {
	Position
	Message string
}

// Problems is every mistake in a pack, up to maxProblems.
type Problems []Problem

// add ignores a value that was left out, since the decoder has said if it is required.
func (ps *Problems) add(at Position, format string, args ...any) {
	if !at.given() || len(*ps) == maxProblems {
		return
	}
	if p := (Problem{at, fmt.Sprintf(format, args...)}); !slices.Contains(*ps, p) {
		*ps = append(*ps, p)
	}
}

func (ps Problems) Error() string {
	sorted := slices.SortedStableFunc(slices.Values(ps), func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column)
	})
	lines := make([]string, len(sorted))
	for i, p := range sorted {
		lines[i] = p.String() + ": " + p.Message
	}
	if len(ps) == maxProblems {
		lines = append(lines, "and perhaps more")
	}
	return strings.Join(lines, "\n")
}
