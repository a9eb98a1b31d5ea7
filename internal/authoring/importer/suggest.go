package importer

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/kballard/go-shellquote"

	"ticketgym/internal/choice"
)

// What a header says of its column, in the languages that helpdesks most often export in.
var (
	textHeader = regexp.MustCompile(`descri|beschr|story|narrative|complaint|problem|request|anfrage|mensa|messag|nachricht|text|body|opis`)
	staffText  = regexp.MustCompile(`comm?ent|kommentar|repl[yi]|answer|respon|respuesta|resposta|réponse|risposta|ant?wo+rt|resol|soluti|soluci|lösung|notes?$|notas?$|notiz|worklog|agent|address|signature`)
	kindHeader = regexp.MustCompile(`categ|catég|kateg|typ|tipo|kind|class|topic|tema|thema|reason|motiv|grund|intent|produ|depart|abteilung|team|equipo|équipe|grou?p|grupo|queue`)
	notAKind   = regexp.MustCompile(`statu|^state$|estado|état|stato|zustand|resol|prior|assign|asignad|agent|owner|reporter|requester|author|creator|bearbeiter|respons|` +
		`^(first|last|full|customer|user|contact)?name$|nombre|channel|source|via$|canal|kanal|language|idioma|sprache|locale|country|city|gender|satisf|rating|sentiment|day$|month$`)
)

// What a cell is, by its form.
var (
	clockOrDate = regexp.MustCompile(`(?i)\d\d?:\d\d|\d{1,4}[./-](\d\d?|\pL{3,4})[./-]\d{2,4}|\d\d?\.? \pL{3,10}\.?,? \d{4}|\pL{3,9}\.? \d\d?(st|nd|rd|th)?,? \d{4}`)
	// Jira writes a comment as DATE;AUTHOR;TEXT.
	signedComment = regexp.MustCompile(`^[^;]*\d\d?:\d\d[^;]*;[^;]*;`)

	answers  = strings.Fields(`yes no y n true false t f on off none unknown maybe ja nein oui non sí si sì não nao sim nee wahr falsch vrai faux verdadero falso`)
	statuses = strings.Fields(`new open opened closed pending solved resolved done todo inprogress onhold hold waiting reopened cancelled canceled backlog waitingforcustomer waitingforsupport ` +
		`abierta abierto cerrada cerrado pendiente resuelta resuelto encurso offen geschlossen erledigt gelöst neu inarbeit inbearbeitung wartend ` +
		`ouvert fermé résolu enattente encours nouveau aberto fechado resolvido pendente aperto chiuso risolto gesloten opgelost`)
)

// A profile is what the first rows of a column hold.
type profile struct {
	name                      string
	values                    map[string]bool
	filled, words             int
	prose, comments           int // cells
	names, states, priorities int // cells that could name something; of those, a yes, a no or a status; and a priority
}

func (p *profile) see(cell string) {
	words, dated := countWords(clockOrDate.ReplaceAllString(cell, "")), clockOrDate.MatchString(cell)
	folded := foldHeader(cell)
	p.values[strings.Clone(folded)] = true
	p.filled++
	p.words += words
	tally := func(n *int, is bool) {
		if is {
			*n++
		}
	}
	tally(&p.prose, words >= 3)
	tally(&p.comments, signedComment.MatchString(cell))
	tally(&p.names, words >= 1 && words <= 8 && !dated && !strings.Contains(cell, "@") && !strings.Contains(cell, "://") && 2*countDigits(cell) < len(folded))
	tally(&p.states, slices.Contains(answers, folded) || slices.Contains(statuses, folded))
	tally(&p.priorities, namedPriority(cell) != "")
}

// countWords counts words that start with a letter. In a script without spaces, two characters count as one.
func countWords(s string) int {
	words, characters := 0, 0
	for word := range strings.FieldsSeq(s) {
		if strings.IndexFunc(strings.TrimLeft(word, `"'(¿¡`), unicode.IsLetter) == 0 {
			words++
		}
	}
	for _, r := range s {
		if unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai) {
			characters++
		}
	}
	return max(words, characters/2)
}

func (p *profile) mostly(n int) bool { return 2*n > p.filled }

func (p *profile) headed(pattern *regexp.Regexp) bool { return pattern.MatchString(foldHeader(p.name)) }

// couldBeText is true of sentences that differ from row to row, unless the staff wrote them.
func (p *profile) couldBeText() bool {
	byStaff := p.mostly(p.comments) || p.headed(staffText) && !strings.Contains(foldHeader(p.name), "customer")
	return p.mostly(p.prose) && p.mostly(len(p.values)) && !byStaff
}

// couldBeLabel is true of short names that recur and say what a ticket is about.
func (p *profile) couldBeLabel() bool {
	const tooFewToRecur = 3
	recurs := len(p.values) < p.filled && (p.filled < 20 || 4*len(p.values) <= 3*p.filled)
	return p.mostly(p.names) && len(p.values) > 1 && (recurs || p.filled <= tooFewToRecur) &&
		!p.mostly(p.states) && !p.mostly(p.priorities) && !p.headed(notAKind) && !strings.HasSuffix(p.name, "?")
}

// profiles describes the columns that no field has taken.
func profiles(t table, found columns) []*profile {
	const sample = 200
	all, taken := make([]*profile, len(t.header)), slices.Concat(slices.Collect(maps.Values(found))...)
	for i, name := range t.header {
		if name = strings.TrimSpace(name); name != "" && len(name) <= maxLabel && !slices.Contains(taken, i) {
			all[i] = &profile{name: name, values: map[string]bool{}}
		}
	}
	seen := 0
	for r, err := range t.rows {
		if err != nil || seen == sample {
			break
		}
		seen += min(1, r.filled())
		for i, cell := range r.cells[:min(len(r.cells), len(all))] {
			if all[i] != nil && !blank(cell) {
				all[i].see(clip(strings.TrimSpace(cell), 4*maxLabel))
			}
		}
	}
	return slices.DeleteFunc(all, func(p *profile) bool { return p == nil })
}

// best takes, out of the columns that fit, one whose header is telling, and among those the one with the highest score.
func best(free []*profile, fits func(*profile) bool, telling *regexp.Regexp, score func(*profile) int) *profile {
	fitting := slices.DeleteFunc(slices.Clone(free), func(p *profile) bool { return !fits(p) })
	if slices.ContainsFunc(fitting, func(p *profile) bool { return p.headed(telling) }) {
		fitting = slices.DeleteFunc(fitting, func(p *profile) bool { return !p.headed(telling) })
	}
	if len(fitting) == 0 {
		return nil
	}
	return slices.MaxFunc(fitting, func(a, b *profile) int { return cmp.Compare(score(a), score(b)) })
}

// lacking is the refusal of a table with no text or no label. It offers a column only if the cells fit the field.
func lacking(t table, found columns) error {
	free := profiles(t, found)
	var missing, flags, unfit []string
	offer := func(field string, p *profile, otherwise string) {
		if p == nil {
			unfit = append(unfit, otherwise)
			return
		}
		flags = append(flags, "--map "+shellquote.Join(field+"="+p.name))
		free = slices.DeleteFunc(free, func(other *profile) bool { return other == p })
	}
	if found[fieldText] == nil && found[fieldSubject] == nil {
		missing = append(missing, "text")
		offer(fieldText, best(free, (*profile).couldBeText, textHeader, func(p *profile) int { return p.words }),
			"None of them fits as the text, since none holds sentences that a customer wrote; export again with the ticket's description")
	}
	if found[fieldCategory] == nil && found[fieldQueue] == nil {
		missing = append(missing, "label (a category or a queue)")
		offer(fieldCategory, best(free, (*profile).couldBeLabel, kindHeader, func(p *profile) int { return p.filled - len(p.values) }),
			"None of them fits as the label, since none holds recurring names of a topic or a team; export again with the ticket's category or group")
	}
	if flags != nil {
		unfit = append(unfit, "Try "+strings.Join(flags, " "))
	}
	return fmt.Errorf("no column holds the tickets' %s. Columns found: %s. %s", strings.Join(missing, " or "), quoteAll(t.header), strings.Join(unfit, ". "))
}

// quoteAll lists names for a message.
func quoteAll(names []string) string {
	const most = 60
	var quoted []string
	for _, name := range names[:min(len(names), most)] {
		quoted = append(quoted, choice.Quote(name))
	}
	if len(names) > most {
		quoted = append(quoted, fmt.Sprintf("and %d more", len(names)-most))
	}
	return cmp.Or(strings.Join(quoted, ", "), "none")
}
