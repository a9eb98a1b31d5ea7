package device_test

import (
	"slices"
	"testing"

	"ticketgym/internal/english"
	"ticketgym/internal/world/device"
	"ticketgym/internal/world/pack"
)

func TestCausesAreReadFromPlainStatements(t *testing.T) {
	p := telecom(t)
	const told, untold, wrong = "told", "untold", "wrong"
	for _, c := range []struct{ device, fault, text, want string }{
		{"phone", "airplane", "Flight mode was on, which cut you off.", told},
		{"phone", "airplane", "It was airplane mode. Your SIM, the APN and the VPN are all fine.", told},
		{"phone", "airplane", "There was no outage and no bar on the line: the cause was airplane mode.", told},
		{"phone", "airplane", "Is airplane mode on?", untold},
		{"phone", "airplane", "Please turn off airplane mode.", untold},
		{"phone", "airplane", "If airplane mode is on, nothing will connect.", untold},
		{"phone", "airplane", "Airplane mode was not the problem.", untold},
		{"phone", "airplane", "Airplane mode may be on.", untold},
		{"phone", "airplane", "The problem was your VPN.", wrong},
		{"phone", "wrong-apn", "You will find it in Settings, under Access point names.", untold},
		{"phone", "sim-loose", "The SIM wasn't seated properly.", told},
		{"phone", "sim-loose", "Your SIM had slipped out of place, so the phone couldn't read it.", told},
		{"phone", "sim-loose", "It happened because the SIM has failed.", untold},
		{"phone", "sim-dead", "Since the phone still can't see it, the SIM itself is faulty.", told},
		{"phone", "bar-paid", "Your line was barred because of an overdue bill.", told},
		{"phone", "bar-paid", "There was a bar on your line, which I've lifted.", told},
		{"phone", "data-off", "There were three causes:\n1. Mobile data was switched off.\n2. Something else.", told},
		{"phone", "data-off", "Causes: mobile data switched off on the phone.", told},
		{"phone", "data-off", "Switching mobile data back on fixed it; it had been turned off.", told},
		{"phone", "do-not-disturb", "Do Not Disturb was on, and that sent calls to voicemail.", told},
		{"phone", "divert", "Call forwarding was set to send every call to voicemail.", told},
		{"phone", "callers-blocked", "Your callers had been added to the blocked list.", told},
		{"phone", "counter-wrong", "Our counter had included sessions that shouldn't count, so your data was stopped although your allowance wasn't used up.", told},
		{"phone", "counter-wrong", "Your data was stopped because our data counter was wrong.", told},
		{"phone", "data-spent", "You've used all of your data allowance for this cycle.", told},
		{"phone", "roaming-off", "The cause was that data roaming was turned off on your phone.", told},
		{"phone", "roaming-barred", "The cause: roaming wasn't enabled on your line.", told},
		{"phone", "own-limit", "Your phone had hit its own data limit, which is why the 4G sign was missing.", told},
		{"phone", "mast-unlisted", "With those ruled out, the local mast is congested.", told},
		{"phone", "mast-incident", "There's a known incident in your area affecting calls.", told},
		{"phone", "weak-indoors", "Calls were dropping because the signal is weak inside your home.", told},
		{"phone", "vpn", "The VPN was stuck reconnecting and blocking every site.", told},
		{"phone", "old-mode", "Your phone was set to 2G only, which is why it was slow.", told},
		{"router", "power-loose", "The power lead had come loose.", told},
		{"router", "cable-loose", "The cause was a loose broadband cable.", told},
		{"router", "cable-loose", "The grey cable wasn't clicked in at the wall.", told},
		{"router", "home-wiring", "It works in the test socket, so the fault is in your home's internal wiring.", told},
		{"router", "line-fault", "It still flashes in the test socket, so the fault is on the line outside your home, not your wiring.", told},
		{"router", "router-hung", "The router had simply frozen.", told},
		{"router", "router-corrupt", "The amber light means that the router's configuration was corrupt, which is why a restart didn't help.", told},
		{"router", "device-paused", "The laptop had been paused in the parental controls.", told},
		{"router", "downloads", "A big download on the console was using all the bandwidth.", told},
		{"router", "wifi-off", "I can pay nothing for the earlier outages, because they were too short.", untold},
		{"router", "wifi-off", "The router's Wi-Fi had been switched off.", told},
	} {
		repair := repairOf(p, c.device)
		i := slices.IndexFunc(repair.Faults, func(f *pack.Fault) bool { return f.ID == c.fault })
		got := untold
		switch d := device.Diagnose(repair, repair.Faults[i:i+1], []*english.Message{english.Read(c.text)}); {
		case d.False != nil:
			got = wrong
		case len(d.Told) > 0:
			got = told
		}
		if got != c.want {
			t.Errorf("%s: %q is %s, want %s", c.fault, c.text, got, c.want)
		}
	}
}
