package importer

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"ticketgym/internal/choice"
	"ticketgym/internal/world/pack"
)

// priorityNames are what helpdesks call each of pack.Priorities.
var priorityNames = [][]string{
	{"low", "lowest", "verylow", "minor", "trivial", "planning", "p4", "p5"},
	{"medium", "normal", "moderate", "standard", "p3"},
	{"high", "major", "p2"},
	{"critical", "urgent", "highest", "veryhigh", "blocker", "emergency", "p0", "p1"},
}

// freshdesk numbers them upwards. Other helpdesks number them downwards, so this is said aloud.
var freshdesk = []string{"1", "2", "3", "4"}

// namedPriority reads "Normal", and "2 - High" by its word.
func namedPriority(value string) string {
	folded := foldHeader(value)
	for _, name := range []string{folded, strings.Trim(strings.TrimPrefix(folded, "p"), "0123456789"), strings.Trim(folded, "0123456789")} {
		if i := slices.IndexFunc(priorityNames, func(names []string) bool { return slices.Contains(names, name) }); i >= 0 {
			return pack.Priorities[i]
		}
	}
	return ""
}

// parseScale gives what --priority says, by folded value.
func parseScale(given map[string]string) (map[string]string, error) {
	scale := map[string]string{}
	for _, value := range slices.Sorted(maps.Keys(given)) {
		if scale[choice.Fold(value)] = namedPriority(given[value]); scale[choice.Fold(value)] == "" {
			return nil, errors.New("--priority: " + choice.Unknown("priority", given[value], pack.Priorities))
		}
	}
	return scale, nil
}

func number(value string) string { return strings.TrimSuffix(value, ".0") } // as a data frame with gaps writes it

// prioritise puts each priority on the engine's scale. A ticket with one that it cannot read keeps its other labels.
func (im *Import) prioritise(drafts []*draft, scale map[string]string) {
	values, read := map[string]int{}, map[string]string{}
	for _, d := range drafts {
		if d.Priority = number(d.Priority); d.Priority != "" {
			values[d.Priority]++
		}
	}
	sorted := slices.Sorted(maps.Keys(values))
	numbered := len(scale) == 0 && len(sorted) > 0 && !slices.ContainsFunc(sorted, func(v string) bool { return !slices.Contains(freshdesk, v) })
	var renamed, unknown []string
	for _, value := range sorted {
		if read[value] = scale[choice.Fold(value)]; numbered {
			read[value] = pack.Priorities[slices.Index(freshdesk, value)]
		} else if read[value] == "" {
			read[value] = namedPriority(value)
		}
		if read[value] == "" {
			unknown = append(unknown, value)
		} else if choice.Fold(value) != read[value] {
			renamed = append(renamed, value+"="+read[value])
		}
	}
	for _, d := range drafts {
		d.Priority = read[d.Priority]
	}
	if numbered {
		im.warn("The priorities are numbers, read as Freshdesk's: 1 is low and 4 is critical. If yours run the other way, give " +
			"--priority 1=critical --priority 2=high --priority 3=medium --priority 4=low.")
	} else if renamed != nil {
		im.note("Priorities were read as %s; --priority VALUE=LEVEL changes one.", quoteAll(renamed))
	}
	if unknown != nil {
		im.warn("These priorities are not known, so their tickets have none: %s. Give each as --priority VALUE=LEVEL, where LEVEL is low, medium, high or critical.", quoteAll(unknown))
	}
}
