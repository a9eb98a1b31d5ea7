package packs

import (
	"testing"

	"ticketgym/internal/world/pack"
)

func TestPacksOfFormat2HaveScenariosForEveryLevel(t *testing.T) {
	for _, name := range Names[2:] {
		p, err := Load(name)
		if err != nil {
			t.Fatalf("%s:\n%v", name, err)
		}
		experts := 0
		for _, s := range p.Scenarios {
			if s.Expert {
				experts++
			}
			if s.About == "" {
				t.Errorf("%s/%s has no description", name, s.ID)
			}
		}
		if least := map[string][2]int{"airline": {24, 10}, "bank": {24, 10}, "telecom": {20, 1}}[name]; len(p.Scenarios) < least[0] || experts < least[1] {
			t.Errorf("%s has %d scenarios, %d of them for expert", name, len(p.Scenarios), experts)
		}
	}
}

func TestThePacksOfEveryTaskAreFull(t *testing.T) {
	least := map[string]int{"saas": 48, "retail": 20}
	for _, name := range Names[:2] {
		p, err := Load(name)
		if err != nil {
			t.Errorf("%s:\n%v", name, err)
			continue
		}
		desks, heldOut := 0, 0
		for _, s := range p.Scenarios {
			if len(s.Wordings) < 8 || len(s.TestWordings) < 4 {
				t.Errorf("%s/%s has %d and %d wordings", name, s.ID, len(s.Wordings), len(s.TestWordings))
			}
			if s.Desk != nil {
				desks++
			}
			if s.HeldOut {
				heldOut++
			}
		}
		if n := len(p.Scenarios); n < least[name] || desks < 20 || len(p.Tools) < 12 || heldOut*8 < n || heldOut*4 > n {
			t.Errorf("%s has %d scenarios, %d with a desk and %d held out, and %d tools", name, n, desks, heldOut, len(p.Tools))
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		if _, err := pack.Load(Files("saas"), "saas"); err != nil {
			b.Fatal(err)
		}
	}
}
