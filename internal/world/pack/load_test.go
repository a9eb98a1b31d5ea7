package pack_test

import (
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/jsonschema-go/jsonschema"
	"go.yaml.in/yaml/v4"

	"ticketgym/internal/agents"
	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/pack"
	"ticketgym/packs"
)

const scenario, expert = "scenarios/cancel-booking.yaml", "scenarios/season-ticket.yaml"

func files(name string) fstest.MapFS {
	all := fstest.MapFS{}
	_ = fs.WalkDir(packs.Files(name), ".", func(path string, entry fs.DirEntry, _ error) error {
		if data, _ := fs.ReadFile(packs.Files(name), path); !entry.IsDir() {
			all[path] = &fstest.MapFile{Data: data}
		}
		return nil
	})
	return all
}

func edit(t *testing.T, all fstest.MapFS, file, old, replacement string) (line int) {
	before, after, found := strings.Cut(string(all[file].Data), old)
	if !found {
		t.Fatalf("%s has no %q", file, old)
	}
	all[file].Data = []byte(before + replacement + after)
	return strings.Count(before, "\n") + 1
}

var mistakes = []struct{ file, old, replacement, message string }{
	{"pack.yaml", "format: 2", "format: 3", "format: 1"},
	{"pack.yaml", "company:", "compny:", `did you mean "company"`},
	{"pack.yaml", "{queue: mechanics}", "{queue: mechanic}", `did you mean "mechanics"`},
	{"pack.yaml", `when: customer.tier == "member"`, `when: customer.pin == "1"`, ""},
	{"pack.yaml", "member: 60", "member: 2.7", "whole number"},
	{"pack.yaml", "  breakdown: reports", "  Re_fund: reports", "would match as one label"},
	{"office.yaml", "booking.refunded: booking", "booking.refundd: booking", `did you mean "refunded"`},
	{"office.yaml", "{email: text}", "{email: string}", "choose from: text, number"},
	{"office.yaml", "  list_bookings:", "  reply:", "none of: reply"},
	{"office.yaml", "price: money(30, 200)", "price: now()", `unknown function "now"`},
	{scenario, "booking.price > approval_limit", "booking.price > 150", "money"},
	{scenario, "today > last_day", "today > last_dya", `did you mean "last_day"`},
	{scenario, "today > last_day", "chance(50)", "draws"},
	{scenario, "overrides: [cancel-refund]", "overrides: [cancel-refund, cancel-late]", ""},
	{scenario, "is above {approval_limit}", "is large", "no sentence shows"},
	{scenario, "[[{booking.id}|my booking]]", "my booking", "shows the detail"},
	{scenario, "decline: too_late", "decline: late", "unknown reason code"},
	{scenario, "notice_days: [3, 5, 7]", "swap_hours: 3", "already defined at"},
	{scenario, "tags: [refund]", "tags: refund", "want a list"},
	{scenario, "topic: the cancellation", "topic: {booking.bike}", "put quotes"},
	{scenario, "    category: billing\n    impact: question", "    category: &a billing\n    impact: *a", ""},
	{scenario, "topic: the cancellation", "topic: a: b", "quote text"},
	{scenario, "topic: the cancellation", "topic: caf\xe9 bill", "save the file as UTF-8"},
	{scenario, "    impact: question", "\timpact: question", "tab"},
	{"pack.yaml", "currency: USD", "currency: EURO", `did you mean "EUR"`},
	{expert, `ids: "R####@"`, `ids: "R@@@@"`, "at least one #"},
	{scenario, "decline: too_late", "because: {says: time is up, words: [late]}\n          decline: too_late", "one of its own `words`"},
	{expert, "each: ride in rides", "each: rides", "NAME in LIST"},
	{expert, "tour: link(tours)", "tour: link(tour)", `did you mean "tours"`},
	{expert, "If more than {budget} would", "If too much would", "must state the limit"},
	{expert, "then: {leave: true}", "then: {leave: true, answer: true}", ""},
	{scenario, "money(4, 15)", "$3", "dollars(25)"},
}

func TestMistakesAreReportedWhereTheyStand(t *testing.T) {
	for _, m := range mistakes {
		all := files(packs.Starter)
		line := edit(t, all, m.file, m.old, m.replacement)
		_, err := pack.Load(all, "mine")
		problems, _ := err.(pack.Problems) //nolint:errorlint // it is not wrapped
		found := false
		for _, p := range problems { // with no message, the mistake is the rule's as a whole, and is reported nearby
			near := p.Line == line || m.message == "" && p.Line >= line-4 && p.Line <= line+1
			found = found || p.File == "mine/"+m.file && near && p.Column > 0 && strings.Contains(p.Message, m.message)
		}
		if !found {
			t.Errorf("%s at line %d gave: %v", m.replacement, line, err)
		}
	}
}

func TestEveryMistakeIsReportedInOneGo(t *testing.T) {
	all := files(packs.Starter)
	for _, i := range []int{1, 2, 6, 10, 16} {
		edit(t, all, mistakes[i].file, mistakes[i].old, mistakes[i].replacement)
	}
	if _, err := pack.Load(all, "mine"); err == nil || strings.Count(err.Error(), "\n") != 4 {
		t.Errorf("want five lines, got:\n%v", err)
	}
}

func TestAPackIsTheSameHoweverItWasCheckedOut(t *testing.T) {
	plain, windows := files(packs.Starter), files(packs.Starter)
	for _, file := range windows {
		file.Data = []byte("\ufeff" + strings.ReplaceAll(string(file.Data), "\n", "\r\n"))
	}
	a, errA := pack.Load(plain, "mine")
	b, errB := pack.Load(windows, "mine")
	if errA != nil || errB != nil || a.Hash != b.Hash {
		t.Errorf("the hashes differ, or: %v, %v", errA, errB)
	}
}

func TestFormat1RefusesWhatFormat2Added(t *testing.T) {
	all := files(packs.Starter)
	edit(t, all, "pack.yaml", "format: 2", "format: 1")
	if _, err := pack.Load(all, "mine"); err == nil || !strings.Contains(err.Error(), "currency needs `format: 2`") {
		t.Errorf("got %v", err)
	}
}

func TestAnArgumentThatNoRecordKeepsIsRefused(t *testing.T) {
	all := files(packs.Starter)
	edit(t, all, expert, "price: charge}", "price: charge, guide: text}")
	if _, err := pack.Load(all, "mine"); err == nil || !strings.Contains(err.Error(), "uses the argument guide") {
		t.Errorf("got %v", err)
	}
}

func TestLimits(t *testing.T) {
	costly := strings.Repeat("count(bookings, ", 5) + "count(bookings) > 1" + strings.Repeat(") > 1", 5)
	for want, content := range map[string]string{
		"over the limit":    "guidance: [" + strings.Repeat("a,", 3<<20) + "]",
		"may not use alias": "guidance: &a [x, x]\ntags: {a: *a}",
		"depth":             "guidance: " + strings.Repeat("[", 100_000),
		"too costly":        "tickets: {A: {scenario: broken-bike, when: '" + costly + "'}}",
	} {
		all := files(packs.Starter)
		all["more.yaml"] = &fstest.MapFile{Data: []byte(content)}
		if _, err := pack.Load(all, "mine"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %.200v", want, err)
		}
	}
}

func TestValuesKeepTheirSpelling(t *testing.T) {
	all := files(packs.Starter)
	edit(t, all, "pack.yaml", "company: Spokewell Bike Hire", "company: 0123\nguidance: [1.10, no]")
	all["pack.yaml"].Data = append([]byte("\ufeff"), strings.ReplaceAll(string(all["pack.yaml"].Data), "\n", "\r\n")...)
	if p, err := pack.Load(all, "mine"); err != nil || p.Company+strings.Join(p.Guidance, " ") != "01231.10 no" {
		t.Errorf("%+v, %v", p, err)
	}
}

func TestThePublishedSchemaIsCurrentAndFitsThePacks(t *testing.T) {
	var published any
	var schema jsonschema.Schema
	content, _ := os.ReadFile("../../../docs/pack.schema.json")
	_ = wire.Unmarshal(content, &published)
	got, _ := wire.Marshal(pack.Schema())
	if want, _ := wire.Marshal(published); string(got) != string(want) {
		t.Error("run: ticketgym pack schema > docs/pack.schema.json")
	}
	if err := schema.UnmarshalJSON(got); err != nil {
		t.Fatal(err)
	}
	resolved, err := schema.Resolve(nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range append([]string{packs.Starter}, packs.Names...) {
		for path, file := range files(name) {
			if !strings.HasSuffix(path, ".yaml") {
				continue
			}
			var doc map[string]any
			if err := yaml.Unmarshal(file.Data, &doc); err != nil || resolved.Validate(doc) != nil {
				t.Errorf("%s/%s: %v, %v", name, path, err, resolved.Validate(doc))
			}
		}
	}
	if resolved.Validate(map[string]any{"scenarios": map[string]any{"a": map[string]any{}}}) == nil {
		t.Error("the schema takes an empty scenario")
	}
}

// FuzzLoad holds that a pack either fails to load, or can be played.
func FuzzLoad(f *testing.F) {
	starter := files(packs.Starter)
	f.Add(starter["pack.yaml"].Data, starter["office.yaml"].Data, starter[scenario].Data)
	f.Fuzz(func(t *testing.T, head, office, cancel []byte) {
		all := files(packs.Starter)
		all["pack.yaml"].Data, all["office.yaml"].Data, all[scenario].Data = head, office, cancel
		p, err := pack.Load(all, "fuzz")
		if err != nil {
			return
		}
		gym, _ := envs.New("", p)
		for _, task := range gym.Tasks(p) {
			if e, err := gym.Reset(episode.Options{Task: task.ID}); err == nil {
				if err := agents.PlayAs(agents.Reference, e); err != nil {
					t.Fatal(err)
				}
				if score := e.Finish().Score; !(score >= 0 && score <= 1) {
					t.Errorf("%s scores %g", task.ID, score)
				}
			}
		}
	})
}
