package replay

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/grade"
	"ticketgym/internal/runs/store"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/event"
	"ticketgym/packs"
)

// changeIn says what the agent of a stored episode would now see differently, or is "" if nothing.
func changeIn(e *episode.Episode, run store.Run, stored store.Episode) string {
	kept := stored.Transcript
	switch samePack := playedOn(e, run); {
	case kept.Opening != Opening(e):
		return "the pack no longer draws the ticket that the agent answered"
	case kept.Log != nil:
		return firstDifference(sights(kept.Log, !samePack), sights(e.Log, !samePack))
	case !samePack && kept.Grade != nil && !sameAnswer(*kept.Grade, e):
		return "the pack has been edited, and this case now calls for something else"
	}
	return ""
}

// releasedPacks are the built-in packs that format 1 was written with. They have grown since, but deal what they did.
var releasedPacks = []store.Pack{{Name: "saas", Version: 1, Hash: "1a882d6740b4aa3e"}, {Name: "retail", Version: 1, Hash: "d33dcd2625bef30f"}}

// playedOn reports whether the episode's pack is known to be the one that the run played.
func playedOn(e *episode.Episode, run store.Run) bool {
	return slices.ContainsFunc(run.Settings.Packs, func(p store.Pack) bool {
		if p.Name == e.Pack.Name && slices.Contains(releasedPacks, p) {
			if builtIn, err := packs.Load(p.Name); err == nil && builtIn.Hash == e.Pack.Hash {
				return true
			}
		}
		return p.Hash == e.Pack.Hash
	})
}

// A sight is one thing that the agent was shown.
type sight struct {
	step    int
	what    string
	meaning []byte
}

// sights leaves out what is only the engine's wording: of instructions, errors and the customer's lines, and
// of the documents unless the pack was edited.
func sights(log event.Log, edited bool) (seen []sight) {
	for _, e := range log {
		see := func(what string, meaning ...any) {
			data, _ := wire.Marshal(meaning) // plain data, which always encodes
			seen = append(seen, sight{e.Step, what, data})
		}
		switch {
		case e.Kind == event.Briefed && edited:
			see("the policy or the articles", e.Documents)
		case e.Kind == event.Announced && edited:
			see("the update to the policy", e.Text, e.Minute)
		case e.Kind == event.Arrived:
			see("the ticket", e.Tickets)
		case e.Kind == event.Returned:
			see("what the tool returns", e.Records, e.Documents, e.Tickets, e.Verified, e.Reference)
		case e.Kind == event.Failed:
			see("whether the action is accepted")
		case e.Kind == event.Said && e.Actor == event.Customer:
			see("what the customer answers", e.Acts)
		}
	}
	return seen
}

func firstDifference(was, now []sight) string {
	i := 0
	for i < min(len(was), len(now)) && was[i].step == now[i].step && was[i].what == now[i].what && bytes.Equal(was[i].meaning, now[i].meaning) {
		i++
	}
	rest := slices.Concat(was[i:], now[i:])
	switch {
	case len(rest) == 0:
		return ""
	case rest[0].step == 0:
		return "there is a change in " + rest[0].what
	}
	return fmt.Sprintf("at step %d there is a change in %s", rest[0].step, rest[0].what)
}

// decided are the criteria that hold deeds against the key, and so do not move when words are graded differently.
var decided = []string{"outcome", "category", "priority", "route_queue", "sla_minutes", "routing", "urgency", "tagging", "duplicates", "deadlines"}

var amount = regexp.MustCompile(`\$[\d,]+\.\d\d`)

// sameAnswer is the evidence that format 1 holds about a case's key: how the deeds were marked, and the sums that were due.
func sameAnswer(was grade.Grade, e *episode.Episode) bool {
	now := e.Judged(nil)
	key, _ := wire.Marshal(e.State(true)) // plain data, which always encodes
	for _, old := range was.Criteria {
		i := slices.IndexFunc(now.Criteria, func(c grade.Criterion) bool { return c.Name == old.Name })
		if i < 0 || !slices.Contains(decided, old.Name) {
			continue
		}
		if now.Criteria[i].Score != old.Score {
			return false
		}
		for _, sum := range amount.FindAllString(old.Reason, -1) {
			if !bytes.Contains(key, []byte(sum)) {
				return false
			}
		}
	}
	return true
}
