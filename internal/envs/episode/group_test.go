package episode_test

import (
	"reflect"
	"testing"

	"ticketgym/internal/agents"
	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/formula"
)

// changeable finds the path to each thing in a value that an episode may change.
func changeable(v reflect.Value, path string, found map[uintptr]string, seen map[uintptr]bool) {
	switch v.Kind() {
	case reflect.Pointer:
		if v.IsNil() || seen[v.Pointer()] || v.Type().Elem().PkgPath() == "ticketgym/internal/world/pack" {
			return
		}
		seen[v.Pointer()] = true
		switch v.Type().Elem() {
		case reflect.TypeFor[formula.Record](), reflect.TypeFor[formula.Env](), reflect.TypeFor[formula.World](), reflect.TypeFor[cases.Request]():
			found[v.Pointer()] = path
		}
		changeable(v.Elem(), path, found, seen)
	case reflect.Struct:
		for field, value := range v.Fields() {
			changeable(value, path+"."+field.Name, found, seen)
		}
	case reflect.Slice, reflect.Array, reflect.Map:
		for key, value := range v.Seq2() {
			changeable(key, path, found, seen)
			changeable(value, path+"[]", found, seen)
		}
	}
}

func TestASiblingSharesNothingThatChangesAndPlaysAsADrawnEpisodeDoes(t *testing.T) {
	gym, err := envs.New("")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range gym.PackNames() {
		p, err := gym.Pack(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, task := range gym.Tasks(p) {
			for seed := int64(0); seed < 6 && task.Env.Name != "queue"; seed++ {
				first, err := gym.Reset(episode.Options{Task: task.ID, Pack: name, Seed: seed})
				if err != nil {
					t.Fatal(err)
				}
				checkSiblings(t, first, first.Sibling())
			}
		}
	}
}

func checkSiblings(t *testing.T, first, sibling *episode.Episode) {
	t.Helper()
	theirs, ours := map[uintptr]string{}, map[uintptr]string{}
	changeable(reflect.ValueOf(first.Case), "Case", theirs, map[uintptr]bool{})
	changeable(reflect.ValueOf(sibling.Case), "Case", ours, map[uintptr]bool{})
	for address, path := range ours {
		if theirs[address] != "" {
			t.Fatalf("%+v: Case.Clone does not copy %s", first.Options, path)
		}
	}
	var played [2]string
	for i, e := range []*episode.Episode{first, sibling} {
		if err := agents.PlayAs(agents.Reference, e); err != nil {
			t.Fatal(err)
		}
		text, err := wire.Marshal([]any{e.Record(), e.Finish(), e.Observation()})
		if err != nil {
			t.Fatal(err)
		}
		played[i] = string(text)
	}
	if played[0] != played[1] {
		t.Errorf("%+v: the sibling's episode differs:\n%s\n%s", first.Options, played[0], played[1])
	}
}
