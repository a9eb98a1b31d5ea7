package pack_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"ticketgym/internal/english"
	"ticketgym/internal/world/pack"
	"ticketgym/packs"
)

func withPhrases(yaml string) (*pack.Pack, error) {
	all := files("retail")
	all["phrasebook.yaml"] = &fstest.MapFile{Data: []byte("phrasebook: " + yaml)}
	return pack.Load(all, "shop")
}

func TestAPackExtendsThePhrasebookForItselfAlone(t *testing.T) {
	p, err := withPhrases(`{voices: {terse: {lines: {agrees: [Book it.]}}, cyclist: {personas: [polite]}}, questions: {helmet: {cues: [helmet], answers: [I have one.]}}}`)
	if err != nil {
		t.Fatal(err)
	}
	agrees := func(p *pack.Pack) []string {
		return p.Phrasebook.Voices[slices.IndexFunc(p.Phrasebook.Voices, func(v pack.Voice) bool { return v.Name == "terse" })].For("agrees", pack.Train)
	}
	other, _ := packs.Load("saas")
	if len(agrees(p)) != len(agrees(other))+1 || len(p.Phrasebook.Voices) != len(other.Phrasebook.Voices)+1 {
		t.Errorf("%q, against %q", agrees(p), agrees(other))
	}
	acts := english.Read("Do you need a helmet?").Wants(&p.Phrasebook.Vocabulary, nil)
	if len(acts) != 1 || acts[0].Name != "helmet" || p.Phrasebook.Answers.For("helmet", pack.Test)[0] != "I have one." {
		t.Errorf("%+v", acts)
	}
}

func TestMistakesInAPhrasebookAreNamed(t *testing.T) {
	for yaml, message := range map[string]string{
		`{voices: {terse: {lines: {agree: [Yes.]}}}}`:                 `did you mean "agrees"`,
		`{voices: {terse: {lines: {too_dear: [No.]}}}}`:               "needs {amount}",
		`{voices: {terse: {lines: {agrees: ["Yes, {name}."]}}}}`:      "cannot have {name}",
		`{voices: {cyclist: {lines: {agrees: [Yes.]}}}}`:              "needs `personas`",
		`{details: {security_pin: your magic word}}`:                  "would not take this for security_pin",
		`{actions: {refund_to_card: {offer: "pay {sum}", done: ok}}}`: "cannot have {sum}",
		`{questions: {helmet: {answers: []}}}`:                        "at least one answer",
	} {
		if _, err := withPhrases(yaml); err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("%s: %v", yaml, err)
		}
	}
}

func TestEveryLineHasATestWordingOfItsOwn(t *testing.T) {
	p, _ := packs.Load("saas")
	plain := p.Phrasebook.Voices[0]
	for _, script := range []pack.Script{plain.Script, p.Phrasebook.Answers} {
		for name, lines := range script.Lines {
			held := script.TestLines[name]
			if len(held) == 0 || slices.ContainsFunc(held, func(line string) bool { return slices.Contains(lines, line) }) {
				t.Errorf("%s: %q", name, held)
			}
		}
	}
	for _, v := range p.Phrasebook.Voices {
		for _, lines := range []pack.Lines{v.Lines, v.TestLines} {
			for name := range lines {
				if plain.Lines[name] == nil {
					t.Errorf("%s has the unknown line %s", v.Name, name)
				}
			}
		}
	}
}
