package importer

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"ticketgym/internal/choice"
)

// maxTags bounds the list that an agent is shown, and a ticket's own.
const maxTags = 100

// foldLabel is the same for labels that the engine would match as one, and for those that differ by a slip in typing.
func foldLabel(label string) string {
	return strings.TrimRight(choice.Fold(norm.NFKC.String(choice.Fold(label))), ".")
}

// respell gives, for each way of writing a label, the commonest way.
func respell(ways map[string]int) map[string]string {
	usual, respelt := map[string]string{}, map[string]string{}
	for _, way := range commonestFirst(ways) {
		folded := foldLabel(way)
		usual[folded] = cmp.Or(usual[folded], way)
		respelt[way] = usual[folded]
	}
	return respelt
}

func commonestFirst(counts map[string]int) []string {
	return slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
}

// rename applies --label, and then the export's own names for its groups.
func (im *Import) rename(drafts []*draft, given map[string]string) {
	names, unused := map[string]string{}, maps.Clone(given)
	for _, value := range slices.Sorted(maps.Keys(given)) {
		names[foldLabel(value)] = value
	}
	renamed := func(label string) string {
		value, ok := names[foldLabel(number(label))]
		if !ok {
			return ""
		}
		delete(unused, value)
		return oneLine(given[value])
	}
	for _, d := range drafts {
		d.Category = cmp.Or(renamed(d.Category), d.Category)
		d.Department = cmp.Or(renamed(d.Department), im.groups[d.Department], d.Department)
	}
	if len(unused) > 0 {
		im.warn("--label names values that no ticket has: %s.", quoteAll(slices.Sorted(maps.Keys(unused))))
	}
}

func isID(label string) bool { return label != "" && strings.Trim(number(label), "0123456789") == "" }

// replaceIDs deals with queues that are only numbers, which tell an agent nothing of where a ticket belongs.
func (im *Import) replaceIDs(drafts []*draft, chosen chosen) {
	ids, named, categorised := map[string]int{}, false, false
	for _, d := range drafts {
		if isID(d.Department) {
			ids[number(d.Department)]++
		}
		named = named || d.Department != "" && !isID(d.Department)
		categorised = categorised || d.Category != "" && !isID(d.Category)
	}
	column := im.Mapping[fieldQueue]
	if len(ids) == 0 || named && !strings.HasSuffix(foldHeader(column), "id") {
		return
	}
	byCategory := categorised && !named && chosen[fieldQueue] == ""
	for _, d := range drafts {
		if byCategory {
			d.Department = ""
		} else if isID(d.Department) {
			d.Department = "Group " + number(d.Department)
		}
	}
	effect := "an agent cannot tell what those departments handle"
	if byCategory {
		effect = "tickets are routed by " + choice.Quote(im.Mapping[fieldCategory]) + " instead"
		delete(im.Mapping, fieldQueue)
	}
	im.warn("The column %s holds ids, not names, so %s. Give each id its name, as in --label %s=Billing. The ids are %s.",
		choice.Quote(column), effect, commonestFirst(ids)[0], quoteAll(commonestFirst(ids)))
}

func (im *Import) label(drafts []*draft) error {
	var departments, categories []*string
	for _, d := range drafts {
		departments, categories = append(departments, &d.Department), append(categories, &d.Category)
	}
	im.Labels, im.Categories = im.unify(departments), im.unify(categories)
	if n := max(len(im.Labels), len(im.Categories)); n > maxLabels {
		return fmt.Errorf("a label column has %d different values, and the most is %d; name another with --map, or leave one out with --map category= or --map queue=", n, maxLabels)
	}
	im.Priorities = map[string]int{}
	for _, d := range drafts {
		if d.Priority != "" {
			im.Priorities[d.Priority]++
		}
	}
	im.tag(drafts)
	return nil
}

// unify writes each label in its usual way, and counts them.
func (im *Import) unify(labels []*string) map[string]int {
	ways, counts := map[string]int{}, map[string]int{}
	for _, label := range labels {
		if *label != "" {
			ways[*label]++
		}
	}
	usual := respell(ways)
	for _, label := range labels {
		if *label != "" {
			*label = usual[*label]
			counts[*label]++
		}
	}
	if others := slices.DeleteFunc(commonestFirst(ways), func(way string) bool { return counts[way] > 0 }); len(others) > 0 {
		note := "Labels that differ only in case, spacing or a final full stop are one, spelt the commonest way. Merged: " + quoteAll(others) + "."
		if !slices.Contains(im.Notes, note) {
			im.note("%s", note)
		}
	}
	return counts
}

// tag parts each cell of tags. Spaces part them, as in Zendesk, only if nothing else does anywhere in the export.
func (im *Import) tag(drafts []*draft) {
	separators := ",;|\n"
	if !slices.ContainsFunc(drafts, func(d *draft) bool { return strings.ContainsAny(strings.Join(d.Tags, ""), separators) }) {
		separators = " "
	}
	var all []*string
	for _, d := range drafts {
		cells := strings.Join(d.Tags, separators[:1])
		d.Tags = nil
		for tag := range strings.FieldsFuncSeq(cells, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
			if tag = oneLine(strings.Trim(tag, ` []'"`)); choice.Fold(tag) != "" && utf8.RuneCountInString(tag) <= maxLabel && len(d.Tags) < maxTags {
				d.Tags = append(d.Tags, tag)
			}
		}
		for i := range d.Tags {
			all = append(all, &d.Tags[i])
		}
	}
	im.Tags = im.unify(all)
	if len(im.Tags) > maxTags {
		im.note("Kept the %d commonest of %d tags.", maxTags, len(im.Tags))
		for _, rare := range commonestFirst(im.Tags)[maxTags:] {
			delete(im.Tags, rare)
		}
	}
	for _, d := range drafts {
		d.Tags = slices.DeleteFunc(d.Tags, func(tag string) bool { return im.Tags[tag] == 0 })
		slices.Sort(d.Tags)
		d.Tags = slices.Compact(d.Tags)
	}
}
