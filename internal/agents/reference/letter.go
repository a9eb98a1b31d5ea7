package reference

import (
	"cmp"
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/dice"
	"ticketgym/internal/world/event"
	"ticketgym/internal/world/pack"
)

// A letter is a message that is being put together from the phrasebook.
type letter struct {
	*Player
	book *pack.Phrasebook
	dice dice.Dice
	text strings.Builder
}

func (p *Player) newLetter() *letter {
	return &letter{Player: p, book: p.Pack.Phrasebook, dice: p.Case.Words.Fork("reference").At(p.Steps())}
}

// phrase words a line, in a way that the conversation has not had yet if there is one.
func (l *letter) phrase(line string, blanks ...string) (words string) {
	name, _, _ := strings.Cut(l.Case.Ticket.Name, " ")
	ways, blanks := l.book.Agent[line], append(blanks, "name", cmp.Or(name, "there"))
	start := l.dice.Below(len(ways))
	for i := range ways {
		words = pack.Fill(ways[(start+i)%len(ways)], blanks...)
		if words == "" || !l.hasSaid(words) && (!slices.Contains(smallTalk, line) || isInnocent(words)) {
			break
		}
	}
	return words
}

var smallTalk = []string{"welcomes", "sympathises", "notes_addition", "takes_up", "first", "turns_to", "notes_withdrawal", "takes_note"}

// isInnocent rereads small talk, since around a pack's own topic, such as "the password reset", it can sound like a claim.
func isInnocent(words string) bool {
	return !slices.ContainsFunc(english.Read(words).Statements(), func(a english.Act) bool {
		return a.Kind != english.Courtesy && a.Kind != english.Informs && a.Kind != english.Advises
	})
}

func (l *letter) say(line string, blanks ...string) { l.write(l.phrase(line, blanks...)) }

func (l *letter) write(sentence string) {
	if text := l.text.String(); text != "" && sentence != "" && !strings.HasSuffix(text, "\n") {
		l.text.WriteByte(' ')
	}
	l.text.WriteString(sentence)
}

func (l *letter) paragraph() {
	if text := l.text.String(); text != "" && !strings.HasSuffix(text, "\n") {
		l.text.WriteString("\n\n")
	}
}

func (l *letter) String() string { return strings.TrimSpace(l.text.String()) }

// greet opens the first message with thanks, and with one apology at most.
func (l *letter) greet(about ...*cases.Request) {
	l.say("salutes")
	l.paragraph()
	sorry := l.sympathy(about[0])
	if len(about) > 1 {
		i := slices.IndexFunc(about, func(r *cases.Request) bool { return r.Scenario.Alarming })
		sorry = ""
		if i >= 0 {
			sorry = l.sympathy(about[i])
		}
	}
	if sorry == "" && l.Case.Persona == "angry" {
		l.say("sympathises")
		return
	}
	l.say("welcomes")
	l.write(sorry)
}

// opening is the pack's own sentence for taking up a request, or "".
func (l *letter) opening(r *cases.Request) string {
	if !slices.Contains(l.Pack.Scenarios, r.Scenario) { // a further request of a scenario shares its id
		return ""
	}
	return l.book.Openings[r.Scenario.ID]
}

// takeUp names a request in a message that would otherwise not speak of it.
func (l *letter) takeUp(r *cases.Request) {
	if own := l.opening(r); own == "" {
		l.say("takes_up", "topic", l.topic(r))
	} else if l.sympathy(r) == "" {
		l.write(own)
	}
}

// sympathy is a request's opening if that shows concern, and the customer has not had, and otherwise "".
func (l *letter) sympathy(r *cases.Request) string {
	if own := l.opening(r); (strings.Contains(own, "sorry") || strings.Contains(own, "understand")) && !l.hasSaid(own) {
		return own
	}
	return ""
}

func (l *letter) hasSaid(words string) bool {
	return slices.ContainsFunc(l.Log, func(e event.Event) bool { return e.Kind == event.Said && strings.Contains(e.Text, words) })
}

var addressed = strings.NewReplacer(" my ", " your ", " our ", " your ", " I ", " you ", " we ", " you ", " me ", " you ")

// topic is what the agent calls a request.
func (p *Player) topic(r *cases.Request) string {
	own := r.Topic
	if own == "" && r.Scenario.Desk != nil {
		own = r.Scenario.Desk.Topic.Render(r.Env)
	}
	if named := p.Pack.Phrasebook.Topics[r.Scenario.ID]; named != "" && slices.Contains(p.Pack.Scenarios, r.Scenario) {
		return named
	}
	if own == "" {
		return "the " + strings.ReplaceAll(r.Scenario.ID, "-", " ")
	}
	return strings.TrimSpace(addressed.Replace(" " + own + " "))
}

// detail is what the agent calls an ask, for one request.
func (l *letter) detail(r *cases.Request, ask int) string {
	name := l.Pack.Asks.Names[ask]
	return cmp.Or(l.book.Details[r.Scenario.ID+"."+name], l.book.Details[name])
}

func list(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}

func capital(s string) string {
	if s == "" {
		return s
	}
	return strings.ToUpper(s[:1]) + s[1:]
}

// lastSaid returns the latest message of an actor, or nil.
func (p *Player) lastSaid(actor event.Actor) *event.Event {
	for i := range slices.Backward(p.Log) {
		if e := &p.Log[i]; e.Kind == event.Said && e.Actor == actor {
			return e
		}
	}
	return nil
}

// justHeard returns the act of a kind in the customer's latest answer, or nil.
func (p *Player) justHeard(kind english.ActKind) *english.Act {
	if answer := p.lastSaid(event.Customer); answer != nil {
		if i := slices.IndexFunc(answer.Acts, func(a english.Act) bool { return a.Kind == kind }); i >= 0 {
			return &answer.Acts[i]
		}
	}
	return nil
}
