package desk_test

import (
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"ticketgym/internal/agents"
	"ticketgym/internal/envs"
	"ticketgym/internal/envs/desk"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/action"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/event"
	"ticketgym/internal/world/handbook"
	"ticketgym/internal/world/pack"
)

var withLibrary = sync.OnceValues(func() (*envs.Gym, error) {
	p, err := pack.Load(os.DirFS("../../world/pack/testdata/library"), "library")
	if err != nil {
		return nil, err
	}
	return envs.New("", p)
})

func deal(t testing.TB, o episode.Options) *episode.Episode {
	t.Helper()
	gym, err := withLibrary()
	if err != nil {
		t.Fatal(err)
	}
	e, err := gym.Reset(o)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

// dealFirst gives the first case that is wanted.
func dealFirst(t *testing.T, o episode.Options, wanted func(*cases.Case) bool) *episode.Episode {
	t.Helper()
	for o.Seed = range int64(300) {
		if e := deal(t, o); wanted(e.Case) {
			return e
		}
	}
	t.Fatal("no case fits")
	return nil
}

func use(e *episode.Episode, tool string, arguments map[string]any) string {
	e.Step(e.Call(tool, arguments))
	return e.Text()
}

func policyOf(e *episode.Episode) string { return e.Log[0].Documents[0].Text }

func TestEveryFormDealsTheSameCaseAndCanBeSolved(t *testing.T) {
	for _, name := range []string{"saas", "retail", "library"} {
		for seed := range int64(9) {
			keys := map[string]bool{}
			for _, form := range pack.PolicyForms {
				e := deal(t, episode.Options{Task: "desk/" + pack.Levels[seed%3], Pack: name, Seed: seed, Policy: form})
				if err := agents.PlayAs(agents.Reference, e); err != nil || !e.Finish().Passed {
					t.Errorf("%s, %s, seed %d: %v %v", name, form, seed, err, e.Failures())
				}
				key, _ := wire.Marshal([]any{e.Case.Ticket, e.Log[len(e.Log)-1].Key})
				keys[string(key)] = true
			}
			if len(keys) != 1 {
				t.Errorf("%s, seed %d: the forms deal %d cases", name, seed, len(keys))
			}
		}
	}
}

func TestProseIsTheWholePolicyWithNoIDsOrToolNames(t *testing.T) {
	e := deal(t, episode.Options{Task: "desk/hard", Pack: "saas", Split: cases.Test, Policy: pack.ProseForm})
	for _, text := range []string{policyOf(e), desk.WholePolicy(e.Pack, cases.FixedWorld(e.Pack))} {
		for _, section := range e.Pack.Sections {
			if !strings.Contains(text, "## "+section.Title) {
				t.Errorf("it lacks %s", section.Title)
			}
			for _, r := range section.Rules {
				if strings.Contains(text, "["+r.ID+"]") || !strings.Contains(text, r.Article) {
					t.Errorf("it shows the id of %s, or lacks the rule", r.ID)
				}
			}
		}
		for _, name := range slices.Concat(e.Pack.Reasons.Names, []string{"verify_identity", "refund_invoice", "close_ticket"}) {
			if strings.Contains(name, "_") && strings.Contains(text, name) {
				t.Errorf("it has the name %s", name)
			}
		}
	}
}

func TestAnUnlistedToolIsNamedOnlyByItsDocument(t *testing.T) {
	o := episode.Options{Task: "desk/easy", Pack: "library", Policy: pack.HandbookForm}
	e := dealFirst(t, o, func(c *cases.Case) bool { return c.Writes != nil })
	listed := func(e *episode.Episode) bool {
		return slices.ContainsFunc(e.Tools(), func(s action.Spec) bool { return s.Name == "refund_fine" })
	}
	if listed(e) || strings.Contains(e.Instructions()+e.Text(), "refund_fine") {
		t.Error("the tool is given away")
	}
	if found := use(e, desk.SearchHandbook, map[string]any{"query": "fine refund"}); !strings.Contains(found, "- [Refunding a fine](fines): ") {
		t.Errorf("the search gives %s", found)
	}
	if text := use(e, desk.ReadDocument, map[string]any{"document_id": "Fines.md"}); !strings.Contains(text, "Procedure `refund_fine`") {
		t.Errorf("the document reads %s", text)
	}
	if last := e.Log[len(e.Log)-1]; last.Kind != event.Returned || last.Documents[0].ID != "fines" {
		t.Errorf("the log ends with %+v", last)
	}
	for _, c := range []struct {
		tool      string
		arguments map[string]any
		want      string
	}{
		{desk.ReadDocument, map[string]any{"document_id": "memo"}, "has no document"}, // easy has no exceptions
		{desk.RunProcedure, map[string]any{"name": desk.RunProcedure}, "there is no procedure"},
		{desk.RunProcedure, map[string]any{"name": "refund_fine"}, "needs fine_id"},
		{desk.RunProcedure, map[string]any{"name": "refund_fine", "arguments": `{"fine_id": "` + e.Case.Record().ID() + `", "amount": 1}`}, "Reference: RF-"},
	} {
		if got := use(e, c.tool, c.arguments); !strings.Contains(got, c.want) {
			t.Errorf("%v gives %s", c.arguments, got)
		}
	}
	o.Policy = pack.ProseForm
	if !listed(deal(t, o)) {
		t.Error("with no handbook the tool is not listed")
	}
}

func TestADocumentShowsTheOldFigureUntilItsUpdate(t *testing.T) {
	e := dealFirst(t, episode.Options{Task: "desk/hard", Pack: "saas", Policy: pack.HandbookForm}, func(c *cases.Case) bool { return c.Desk.Outdated != "" })
	read := func() string {
		use(e, desk.ReadDocument, map[string]any{"document_id": e.Case.Scenario.Desk.Section.ID})
		return e.Last().Result.(*desk.Result).Document.Text
	}
	first, second := read(), read()
	notice := e.Text()
	if third := read(); first != second || third == first || !strings.Contains(notice, "Policy update") {
		t.Errorf("before: %s\nafter: %s", first, third)
	}
}

func TestTheNeededEditionIsThatOfTheDay(t *testing.T) {
	e := dealFirst(t, episode.Options{Task: "desk/easy", Pack: "library", Policy: pack.HandbookForm}, func(c *cases.Case) bool {
		return c.Writes != nil && slices.Contains(c.Skills, pack.SkillVersion)
	})
	var needed []string
	for _, reading := range e.Case.Readings(e.Case.Request) {
		needed = append(needed, reading.Sources[0].ID)
	}
	if got := strings.Join(needed, " "); !regexp.MustCompile(`^fines terms-[ap]-1 fines$`).MatchString(got) {
		t.Errorf("it needs %s", got)
	}
}

func TestALimitIsNeededEvenByACaseThatIsWithinIt(t *testing.T) {
	o := episode.Options{Task: "desk/easy", Pack: "bank", Scenario: "raise-atm-limit"}
	c := dealFirst(t, o, func(c *cases.Case) bool { return c.Rule.ID == "atm-limit-raised" }).Case
	if !slices.ContainsFunc(c.Readings(c.Request), func(r pack.Reading) bool { return strings.HasPrefix(r.Sources[0].ID, "guide-") }) {
		t.Error("the product guide, which has the highest limit, is not needed")
	}
}

func TestAFailureSaysWhetherTheNeededDocumentsWereRead(t *testing.T) {
	for slip, want := range map[string]string{"slip:search": desk.NeededNotRead, "slip:version": desk.NeededRead} {
		e := dealFirst(t, episode.Options{Task: "desk/easy", Pack: "library", Policy: pack.HandbookForm}, func(c *cases.Case) bool { return len(c.Skills) == 2 })
		if err := agents.PlayAs(slip, e); err != nil || e.Finish().Passed || !slices.Contains(e.Failures(), want) {
			t.Errorf("%s: %v, and the failures are %q", slip, err, e.Failures())
		}
	}
}

// weigh reports the memory of a live episode, after an agent has played it if one is named.
func weigh(b *testing.B, o episode.Options, agent string) {
	var before, after runtime.MemStats
	var live []*episode.Episode
	runtime.GC()
	runtime.ReadMemStats(&before)
	for ; b.Loop(); o.Seed++ {
		e := deal(b, o)
		if agent != "" {
			if err := agents.PlayAs(agent, e); err != nil {
				b.Fatal(err)
			}
		}
		live = append(live, e)
	}
	runtime.GC()
	runtime.ReadMemStats(&after)
	b.ReportMetric(float64(after.HeapAlloc-before.HeapAlloc)/float64(len(live))/1000, "KB/session")
}

func BenchmarkBank(b *testing.B) {
	for _, level := range []string{"easy", "medium", "hard", "expert"} {
		o := episode.Options{Task: "desk/" + level, Pack: "bank"}
		if err := agents.PlayAs(agents.Reference, deal(b, o)); err != nil { // builds what all episodes share
			b.Fatal(err)
		}
		b.Run("reset/"+level, func(b *testing.B) {
			for ; b.Loop(); o.Seed++ {
				deal(b, o)
			}
		})
		b.Run("dealt/"+level, func(b *testing.B) { weigh(b, o, "") })
		b.Run("solved/"+level, func(b *testing.B) { weigh(b, o, agents.Reference) })
	}
	e := deal(b, episode.Options{Task: "desk/expert", Pack: "bank"})
	book := e.Pack.Handbook.Book()
	queries := []string{"memo ATM fee", "Voyager Signature Card reward terms edition 3", "Ohio addendum", "how is the penalty on an early withdrawal from a certificate worked out"}
	book.Search("", nil)
	b.Run("search", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			for _, hit := range book.Search(queries[i%len(queries)], func(d *handbook.Document) bool { return desk.Admits(e, d) }) {
				hit.Heading(e.Case.Env.World)
				hit.Snippet(e.Case.Env.World)
			}
		}
	})
}
