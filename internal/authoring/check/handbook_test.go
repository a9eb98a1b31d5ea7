package check

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ticketgym/internal/agents"
	"ticketgym/internal/envs"
	"ticketgym/internal/world/pack"
)

func TestADocumentThatNoSearchOrLinkReachesIsAMiss(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../../world/pack/testdata/library")); err != nil {
		t.Fatal(err)
	}
	misses := func() []Miss {
		p, err := pack.Load(os.DirFS(dir), dir)
		if err != nil {
			t.Fatal(err)
		}
		gym, _ := envs.New("", p)
		return Run(gym, p, Options{Cases: 20, Agents: []string{agents.Reference}, Policy: pack.ProseForm, Tasks: gym.Tasks(p)}).Misses
	}
	if found := misses(); found != nil {
		t.Fatalf("the sound pack has the misses %+v", found)
	}
	const obscure = "---\nfor: memberships\neditions: prices\nid: x-{code}-{edition}\ntitle: Annex\n---\n{period}: {fee(name, effective)}\n"
	if err := os.WriteFile(filepath.Join(dir, "handbook", "terms.md"), []byte(obscure), 0o600); err != nil {
		t.Fatal(err)
	}
	found := misses()
	if !slices.ContainsFunc(found, func(m Miss) bool {
		return m.Check == "findability" && strings.Contains(m.Detail, "which gives fee for Adult")
	}) {
		t.Errorf("the misses are %+v", found)
	}
}
