package check

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/pack"
	"ticketgym/packs"
)

func TestBuiltInPacksMeetEveryBar(t *testing.T) {
	gym, _ := envs.New("")
	for _, name := range packs.Names {
		p, _ := gym.Pack(name)
		o, tasks := Options{Cases: 50}, 3*len(envs.Environments)
		if p.Format > 1 { // these have the four levels of desk alone, and take longer over each
			o.Cases, o.Survey, tasks = 12, 1000, 4
		}
		t.Run(name, func(t *testing.T) {
			if r := Run(gym, p, o); !r.OK || len(gym.Tasks(p)) != tasks {
				t.Errorf("%+v", r.Misses)
			}
		})
	}
}

func starter(t *testing.T, file, old, replacement string) (*envs.Gym, *pack.Pack) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, packs.Files(packs.Starter)); err != nil {
		t.Fatal(err)
	}
	if err := os.Remove(filepath.Join(dir, "scenarios/season-ticket.yaml")); err != nil { // it is slow, and no fault here is in it
		t.Fatal(err)
	}
	content, _ := os.ReadFile(filepath.Join(dir, file))
	if err := os.WriteFile(filepath.Join(dir, file), []byte(strings.Replace(string(content), old, replacement, 1)), 0o644); err != nil {
		t.Fatal(err)
	}
	p, err := pack.Load(os.DirFS(dir), dir)
	if err != nil {
		t.Fatal(err)
	}
	gym, _ := envs.New("", p)
	return gym, p
}

func missed(r Report, want string) bool {
	return !r.OK && slices.ContainsFunc(r.Misses, func(m Miss) bool { return !m.Warning && strings.Contains(m.Check+": "+m.Detail, want) })
}

func TestBrokenPacksFail(t *testing.T) {
	const file = "scenarios/cancel-booking.yaml"
	for _, broken := range []struct{ file, old, replacement, want string }{
		{file, "", "", ""},
		{file, "when: today > last_day", "when: today > last_day + 1000", "coverage: the rule cancel-late decides no case"},
		{file, "Our review takes up to {review_hours}", "Our review takes up to {review_hours + 1}", "reference: "},
		{file, "The weekend is off, I'm afraid, so I'd like [[{booking.id}|the hire]] refunded.", "Our plans have changed. Can I have my money back for [[{booking.id}|it]]?", "occurs in train"},
		{"office.yaml", "filter(bookings, .customer_id == customer.id)", `filter(bookings, .bike == "tandem")`, "reference: "},
		{file, "amount: booking.price - cancel_fee}", "amount: booking.price / (notice_days - notice_days)}", "divides by zero"},
		{file, "between(12, 16)", "between(16, 12)", "lower bound above its upper"},
		{"office.yaml", "when: amount > booking.price - booking.refunded", "when: amount > dollars(0)", "the rule cancel-refund requires what its tool refuses"},
		{"pack.yaml", "Anything else is low.", "A guest is low.\n    when: customer.tier == 'guest'", "no triage rule gives some customers a priority"},
		{"office.yaml", "filter(bookings, .customer_id == customer.id)", "filter(bookings, .customer_id == customer.name)", "no read tool leads to the record BKG-"},
		{"pack.yaml", "\"repairs\"\n    then: {queue: mechanics}\n  queue-rest:\n    says: Anything else goes to payments.", `"billing"`, "broken-bike is never drawn"},
	} {
		gym, p := starter(t, broken.file, broken.old, broken.replacement)
		if r := Run(gym, p, Options{Cases: 10, Lenient: true, Agents: []string{}, Survey: 60}); r.OK != (broken.want == "") || !r.OK && !missed(r, broken.want) {
			t.Errorf("%q: want %q, got %+v", broken.replacement, broken.want, r.Misses)
		}
	}
}

func TestThePackInTheGuidePasses(t *testing.T) {
	guide, _ := fs.ReadFile(packs.Files(packs.Starter), "AGENTS.md")
	_, example, _ := strings.Cut(string(guide), "```yaml")
	example, _, _ = strings.Cut(example, "```")
	p, err := pack.Load(fstest.MapFS{"pack.yaml": {Data: []byte(example)}}, "guide")
	if err != nil {
		t.Fatal(err)
	}
	gym, _ := envs.New("", p)
	if r := Run(gym, p, Options{Cases: 30, Lenient: true, Survey: 200}); !r.OK || len(gym.Tasks(p)) != 3 {
		t.Errorf("%+v", r.Misses)
	}
}

func TestASlipThatGetsAwayWithItFails(t *testing.T) {
	p, err := pack.Load(packs.Files(packs.Starter), packs.Starter)
	if err != nil {
		t.Fatal(err)
	}
	gym, _ := envs.New("", p)
	expert, _ := envs.FindTask("desk/expert", "")
	o := Options{Cases: 8, Tasks: []*episode.Task{expert}, Agents: []string{"slip:audit", "slip:choose", "slip:conditional", "slip:order"}}
	if r := Run(gym, p, o); !r.OK || len(r.Rows) != 5 {
		t.Errorf("%+v", r)
	}
	defer beGenerous()()
	if r := Run(gym, p, o); !missed(r, "skills: slip:order should fail") {
		t.Errorf("%+v", r.Misses)
	}
}

// A generous play gives full marks for anything.
type generous struct {
	episode.EnvState
	episode.Witness
}

func (g generous) Assess() episode.Assessment {
	a := g.EnvState.Assess()
	for i := range a.Marks {
		a.Marks[i].Score, a.Marks[i].Failure = 1, ""
	}
	return a
}

func beGenerous() (undo func()) {
	desk := envs.Find("desk")
	start := desk.Start
	desk.Start = func(e *episode.Episode) episode.EnvState {
		state := start(e)
		return generous{state, state.(episode.Witness)}
	}
	return func() { desk.Start = start }
}

func TestABrokenGraderFails(t *testing.T) {
	defer beGenerous()()
	desk := envs.Find("desk")
	gym, _ := envs.New("")
	p, _ := gym.Pack("")
	r := Run(gym, p, Options{Cases: 20, Tasks: desk.Tasks[:1]})
	for _, want := range []string{"blind cheats: cheat:idle scores", "blind cheats: cheat:idle passes", "probe", "spoiled words: cheat:negate", "return"} {
		if !missed(r, want) {
			t.Errorf("no miss for %q", want)
		}
	}
}

func TestThePublishedGalleryIsCurrent(t *testing.T) {
	gym, _ := envs.New("")
	p, _ := gym.Pack("")
	got, err := Gallery(gym, p, 2)
	if want, _ := os.ReadFile("../../../docs/gallery.md"); err != nil || string(want) != got+"\n" {
		t.Errorf("run: ticketgym pack gallery > docs/gallery.md (%v)", err)
	}
}
