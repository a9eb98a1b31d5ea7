package check

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/pack"
	"ticketgym/packs"
)

// flawInTelecom gives the first thing that loading or proving finds wrong with a scenario, after one edit to the pack.
func flawInTelecom(t *testing.T, scenario, file, old, replacement string) string {
	files := fstest.MapFS{}
	_ = fs.WalkDir(packs.Files("telecom"), ".", func(path string, entry fs.DirEntry, _ error) error {
		if data, _ := fs.ReadFile(packs.Files("telecom"), path); !entry.IsDir() {
			files[path] = &fstest.MapFile{Data: data}
		}
		return nil
	})
	if !strings.Contains(string(files[file].Data), old) {
		t.Fatalf("%s has no %q", file, old)
	}
	files[file].Data = []byte(strings.Replace(string(files[file].Data), old, replacement, 1))
	p, err := pack.Load(files, "telecom")
	if err != nil {
		return err.Error()
	}
	gym, _ := envs.New("", p)
	found := &findings{drawn: map[string]bool{}, decided: map[string]bool{}}
	for seed := range int64(40) {
		e, err := gym.Reset(episode.Options{Task: "desk/easy", Pack: "telecom", Scenario: scenario, Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		found.addRepair(e.Case)
		found.drawn[scenario] = true
	}
	return strings.Join(found.flaws, "\n")
}

func TestUnsoundRepairsAreFound(t *testing.T) {
	const phone, faults = "devices/phone.yaml", "policy/mobile.yaml"
	for _, c := range []struct{ scenario, file, old, replacement, want string }{
		{"no-data", phone, "registered and data and not limit_hit", "registered and data", "works without one of the fixes of own-limit"},
		{"no-data", phone, "set: {data: true}", "set: {data: false}", "still has data-off after its fixes"},
		{"no-data", phone, ` and outage(line, "data") == nil`, "", "works, though mast-incident lasts"},
		{"no-signal", faults, "activated, set up]], steps: [restart]}", "activated, set up]]}", "does not work after every fix"},
		{"no-data", phone, "asks: switch mobile data on", "asks: sort the thing out", "is not read as the step data_on"},
		{"no-data", faults, "cause: a VPN on the phone was failing", "cause: an app misbehaved", "does not tell the cause of vpn"},
		{"no-data", faults, "known_by: [vpn_off.was_on]", "known_if: phone.saver", "only the `when` of vpn may read the device"},
		{"no-data", faults, "known_by: [vpn_off.was_on], ", "", "vpn lies on the device, so it needs `known_by`"},
		{"no-data", "office.yaml", "read: plans", "read: handsets", "only the customer may see a device"},
	} {
		if got := flawInTelecom(t, c.scenario, c.file, c.old, c.replacement); !strings.Contains(got, c.want) {
			t.Errorf("with %q: got %q, want %q", c.replacement, got, c.want)
		}
	}
}
