package device_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"ticketgym/internal/english"
	"ticketgym/internal/world/device"
	"ticketgym/internal/world/pack"
	"ticketgym/packs"
)

func telecom(t testing.TB) *pack.Pack {
	p, err := packs.Load("telecom")
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// repairOf gives a repair of the device whose test is to load a page.
func repairOf(p *pack.Pack, name string) *pack.Repair {
	i := slices.IndexFunc(p.Scenarios, func(s *pack.Scenario) bool {
		return s.Desk.Repair != nil && s.Desk.Repair.Device.Name == name && s.Desk.Repair.Test.ID == "browse"
	})
	return p.Scenarios[i].Desk.Repair
}

// stepsIn gives the steps that a message asks for, in order of name, and whether some part of it was unclear.
func stepsIn(p *pack.Pack, name, text string) (steps []string, unclear bool) {
	m := english.Read(text)
	for _, a := range device.Read(repairOf(p, name), m, m.Wants(&p.Phrasebook.Vocabulary, nil), nil) {
		if a.Kind == english.Instructs && a.Name != "" {
			steps = append(steps, a.Name)
		}
		unclear = unclear || a.Kind == english.Instructs && a.Name == ""
	}
	slices.Sort(steps)
	return steps, unclear
}

func TestModelWrittenInstructionsAreReadAsMeant(t *testing.T) {
	p := telecom(t)
	for file, least := range map[string]float64{"instructions-tuning.jsonl": 0.95} {
		data, err := os.ReadFile("testdata/" + file)
		if err != nil {
			t.Fatal(err)
		}
		right, total := 0, 0
		for raw := range strings.Lines(string(data)) {
			var line struct {
				Device string   `json:"device"`
				Text   string   `json:"text"`
				Steps  []string `json:"steps"`
			}
			if err := json.Unmarshal([]byte(raw), &line); err != nil {
				t.Fatal(err)
			}
			total++
			got, unclear := stepsIn(p, line.Device, line.Text)
			if slices.Equal(got, slices.Sorted(slices.Values(line.Steps))) && (!unclear || got != nil) {
				right++
			} else {
				t.Logf("%s: got %v (unclear: %t), want %v: %q", line.Device, got, unclear, line.Steps, line.Text)
			}
		}
		if t.Logf("%s: %d of %d", file, right, total); float64(right) < least*float64(total) {
			t.Errorf("%s: want %.0f%%", file, 100*least)
		}
	}
}
