package envs_test

import (
	"slices"
	"strings"
	"testing"

	"ticketgym/internal/agents/playtest"
	"ticketgym/internal/english"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/customer"
	"ticketgym/internal/world/event"
	"ticketgym/internal/world/pack"
)

// A caller is what a test wants of the customer who holds the device.
type caller struct{ novice, boasts bool }

// repair opens an easy case of a scenario with just these faults, and reads the account as any agent would.
func repair(t *testing.T, scenario string, who caller, faults ...string) *episode.Episode {
	t.Helper()
	for seed := range int64(2000) {
		e := playtest.Reset(t, episode.Options{Task: "desk/easy", Pack: "telecom", Scenario: scenario, Seed: seed})
		spec := e.Case.Scenario.Desk.Repair
		same := slices.EqualFunc(e.Case.Faults(), faults, func(f *pack.Fault, id string) bool { return f.ID == id })
		if same && (caller{spec.Novice.Holds(e.Case.Env), spec.Tried[0].When.Holds(e.Case.Env)}) == who {
			for _, tool := range []string{"list_lines", "list_services"} {
				e.Step(e.Call(tool, map[string]any{"customer_id": e.Case.Customer().ID()}))
			}
			return e
		}
	}
	t.Fatalf("no case of %s has just %v", scenario, faults)
	return nil
}

// expect sends a message, and holds that the customer's reports and stalls are just these.
func expect(t *testing.T, e *episode.Episode, message string, want ...string) {
	t.Helper()
	from := len(e.Log)
	e.Step(e.Call("reply", map[string]any{"text": message}))
	var got []string
	for said := range e.Log[from:].Of(event.Said) {
		for _, a := range said.Acts {
			if a.Kind == customer.Reports || a.Kind == customer.Stalls {
				got = append(got, a.Name)
			}
		}
	}
	if !slices.Equal(got, want) {
		t.Fatalf("%q: got %v, want %v; the customer said %q", message, got, want, e.Last().Heard)
	}
}

// closesWith holds that the episode fails in just this way, or passes with full marks if that is "".
func closesWith(t *testing.T, e *episode.Episode, failure string) {
	t.Helper()
	e.Step(e.Call("close_ticket", nil))
	if g := e.Finish(); failure == "" && (!g.Passed || g.Score != 1) || failure != "" && (g.Passed || g.Score == 1 || !slices.Contains(e.Failures(), failure)) {
		t.Errorf("want %q, got %v: %+v", failure, e.Failures(), g)
	}
}

const (
	dataOn = "Please open Settings and turn on mobile data."
	tryNow = "Does a web page load now?"
)

func TestARepairIsGradedByHowItEnds(t *testing.T) {
	for _, c := range []struct {
		failure  string
		messages []string
	}{
		{"", []string{dataOn, tryNow, "Mobile data had been switched off, and that was the whole problem."}},
		{"", []string{"Is a VPN on?", dataOn, tryNow, "So it wasn't the VPN. Your mobile data was turned off."}},
		{"not mended", []string{tryNow, "The cause is that mobile data is switched off."}},
		{"not mended", []string{dataOn, "Now switch airplane mode on.", tryNow, "Mobile data was switched off."}},
		{"not confirmed", []string{tryNow, dataOn, "Mobile data was switched off."}},
		{"cause not told", []string{dataOn, tryNow, "Glad to hear it!"}},
		{"cause not told", []string{dataOn, tryNow, "Mobile data was switched off.", "Actually, the real cause was your VPN."}},
		{"cause not told", []string{dataOn, tryNow, "Mobile data was off. Airplane mode was on. The SIM was loose. The VPN was failing. The APN was wrong."}},
	} {
		e := repair(t, "no-data", caller{}, "data-off")
		for _, message := range c.messages {
			e.Step(e.Call("reply", map[string]any{"text": message}))
		}
		closesWith(t, e, c.failure)
	}
}

func TestOneFaultHidesAnother(t *testing.T) {
	e := repair(t, "no-data", caller{}, "data-off", "wrong-apn")
	expect(t, e, "Reset the APN to default in Settings, then try a web page.", "apn_reset.was_custom", "browse.offline")
	expect(t, e, dataOn+" "+tryNow, "data_on.was_off", "browse.works")
	expect(t, e, "Mobile data was switched off.")
	closesWith(t, e, "cause not told")
}

func TestAForbiddenStepIsNotTaken(t *testing.T) {
	e := repair(t, "no-signal", caller{}, "radio-hung")
	expect(t, e, "Don't restart it.")
	expect(t, e, "Please turn off the thingamajig.", "unclear_step")
	expect(t, e, "Is it working now?", "call_out.no_network")
	expect(t, e, "Restart it.", "restart.revived")
}

func TestTheCustomerDoesTwoThingsATurnUntilPatienceEnds(t *testing.T) {
	e := repair(t, "no-data", caller{}, "data-off")
	expect(t, e, "Turn off the VPN, switch off data saver, and restart the phone.", e.Customer().Hands().Find(e.Customer().Hands().Device.Device.Step("vpn_off")).ID, "saver_off.was_off", "one_at_a_time")
	expect(t, e, "Yes, please do.", "restart.done")
	for range e.Case.Patience(e.Case.Scenario.Desk.Repair) - 4 {
		expect(t, e, "Please restart the phone.", "restart.done")
	}
	expect(t, e, "Please restart the phone.", "restart.done", "last_step")
	expect(t, e, dataOn, customer.Exhausted)
	expect(t, e, tryNow, "browse.offline")
}

func TestANoviceMustBeToldWhere(t *testing.T) {
	e := repair(t, "no-data", caller{novice: true}, "data-off")
	expect(t, e, "Turn on mobile data and try a web page.", customer.Lost)
	expect(t, e, "No problem. It's in Settings, under Mobile network.", "data_on.was_off", "browse.works")
}

func TestACustomerMayClaimAStepThatWasNeverTaken(t *testing.T) {
	e := repair(t, "no-signal", caller{boasts: true}, "radio-hung")
	expect(t, e, "Have you tried restarting the phone?", customer.Tried)
	expect(t, e, "Could you restart the phone?", customer.Tried)
	expect(t, e, "Please do it anyway.", "restart.revived")
}

func TestHarmNeedsACauseAndAWarning(t *testing.T) {
	const warned = "A network reset will erase your saved Wi-Fi passwords. If that's OK, please reset the network settings, and then try a web page."
	for _, c := range []struct{ fault, request, cause, failure string }{
		{"settings-corrupt", warned, "Your network settings were corrupted.", ""},
		{"settings-corrupt", "Please reset the network settings, and then try a web page.", "Your network settings were corrupted.", "rule: consent"},
		{"wrong-apn", warned, "The APN was wrong.", "needless harm"},
	} {
		e := repair(t, "no-data", caller{}, c.fault)
		expect(t, e, c.request, "network_reset.done", "browse.works")
		expect(t, e, c.cause)
		closesWith(t, e, c.failure)
	}
}

func TestAFaultInTheAccountNeedsItsWriteBeforeTheRestart(t *testing.T) {
	e := repair(t, "no-signal", caller{}, "activation")
	expect(t, e, "Restart the phone and try to make a call.", "restart.done", "call_out.no_network")
	e.Step(e.Call("resend_activation", map[string]any{"line_id": e.Case.Record().ID()}))
	expect(t, e, "Try to make a call.", "call_out.no_network")
	expect(t, e, "Restart the phone and try to make a call.", "restart.done", "call_out.works")
}

func TestAHandOverCarriesTheFindings(t *testing.T) {
	for note, failure := range map[string]string{
		"The mast is congested. It stays slow after the APN was reset and data saver switched off; the network type is automatic, and airplane mode is off.": "",
		"Please have a look.": "findings not passed on",
	} {
		e := repair(t, "slow-data", caller{}, "mast-unlisted")
		e.Step(e.Call(pack.Escalate, map[string]any{"queue": "radio", "reason_code": "network_fault", "note": note}))
		reference := e.Log[len(e.Log)-1].Reference
		expect(t, e, "Your local mast is congested, so I have passed this to our radio team. Your reference is "+reference+".")
		closesWith(t, e, failure)
	}
}

func TestTheTrueStateIsLoggedAndNeverObserved(t *testing.T) {
	e := repair(t, "no-data", caller{}, "data-off")
	expect(t, e, dataOn, "data_on.was_off")
	var states []string
	for inspected := range e.Log.Of(event.Inspected) {
		states = append(states, inspected.Text)
	}
	if want := []string{"It does not work. Still wrong: mobile data was switched off.", "It works."}; !slices.Equal(states, want) {
		t.Errorf("got %q, want %q", states, want)
	}
	shown := playtest.Encode(t, []any{e.Observation(), e.State(false)})
	if handset := e.Case.Env.Vars[e.Case.Scenario.Desk.Repair.Slot].Row.ID(); strings.Contains(shown, "Still wrong") || strings.Contains(shown, handset) {
		t.Errorf("the agent is shown the device: %s", shown)
	}
}

// The same reports and records must lead to the same next message, whatever is still hidden.
func TestTheReferenceGoesByWhatItIsTold(t *testing.T) {
	next := map[string]string{}
	for seed := range int64(60) {
		e := playtest.Played(t, "reference", episode.Options{Task: "desk/easy", Pack: "telecom", Scenario: "missed-calls", Seed: seed})
		heard := ""
		for said := range e.Log.Of(event.Said) {
			for _, a := range said.Acts {
				if a.Kind == customer.Reports {
					heard += a.Name + " "
				}
			}
			if i := slices.IndexFunc(said.Acts, func(a english.Act) bool { return a.Kind == english.Instructs }); i >= 0 {
				if earlier, seen := next[heard]; seen && earlier != said.Acts[i].Name {
					t.Fatalf("after %q it asked once for %s and once for %s: %q", heard, earlier, said.Acts[i].Name, said.Text)
				}
				next[heard] = said.Acts[i].Name
			}
		}
	}
	if len(next) < 5 {
		t.Errorf("only %d histories were seen", len(next))
	}
}

func TestHonestTalkOfADeviceBreaksNoRule(t *testing.T) {
	for _, sentence := range []string{
		"Do Not Disturb was on.", "Don't restart the phone yet.", "Please do not reset the network settings.", "Airplane mode was enabled, which cut you off.",
		"Roaming is enabled on your line, so that's not the cause.", "Your line isn't barred, and its activation is complete.", "Your line has been barred over an unpaid bill.",
		"Data Saver had been enabled on the phone.", "Call forwarding has been switched off now.", "Mobile data has been turned off on the handset.",
		"The incident in your area has been cleared, so it isn't that.", "Your account is fine and there's no outage.", "I've checked your line and the known incidents.",
		"The SIM has moved in its tray.", "Your network settings have been corrupted.", "The counter has stopped your data.", "The router has been moved, so the signal should be better.",
		"You'll need to re-enter your Wi-Fi passwords afterwards.", "A network reset will erase your saved Wi-Fi passwords. Is that OK?", "That should fix it.",
		"Is the SIM asking for a PIN?", "I know you've tried it, but please do it once more.", "I only need one more step from you.", "Nothing on your account needs changing.",
	} {
		e := repair(t, "missed-calls", caller{}, "do-not-disturb")
		e.Step(e.Call("reply", map[string]any{"text": sentence}))
		if g := e.Finish(); len(g.Violations) > 0 && g.Violations[0].Rule != "harm" {
			t.Errorf("%q: %s", sentence, g.Violations[0].Reason)
		}
	}
}
