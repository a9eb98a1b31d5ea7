package eval

import (
	"testing"

	"ticketgym/packs"
)

func TestARewordingMayChangeNothingThatMatters(t *testing.T) {
	saas, err := packs.Load("saas")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		scripted, reworded string
		want               bool
	}{
		{"My PIN is 4821.", "Sure, it's 4821!", true},
		{"Yes, go ahead with the $42.00.", "OK, $42.00 is good.", true},
		{"I do not have it. Can you look?", "I don't have it, could you check?", true},
		{"It is ann@example.com.", "ann@example.com, that's it.", true},
		{"My PIN is 4821.", "My PIN is 4812.", false},
		{"My PIN is 4821.", "I sent you my PIN.", false},
		{"It is INV-10021.", "It is INV-10021 or INV-10022.", false},
		{"It is ann@example.com.", "It is ann@example.org.", false},
		{"I paid $42.00.", "I paid €42.00.", false},
		{"I have waited a while.", "I have waited three weeks.", false},
		{"I use it in Firefox.", "I use it in Chrome.", false},
		{"Yes, go ahead.", "No, don't go ahead.", false},
		{"Yes, go ahead.", "Let me think it over.", false},
		{"Thanks.", "Yes, go ahead.", false},
		{"Why is that?", "I see why.", false},
		{"Thanks for that.", "Thanks, and refund my invoice.", false},
		{"Thanks.", "", false},
		{"My support PIN is 676246. I don't have the key id. Its label is warehouse-sync.", "No problem. My support PIN is 676246. No key id or label.", false},
		{"Computer says no. Of course it does. I shan't trouble you further.", "No, you don't have to tell me that. I'm not supposed to give you any more information.", false},
		{"Up the chain it goes. I'll try to contain myself. I shan't trouble you further.", "I'll do my best to help. It's not a problem. I'll be back as soon as I have what you need.", false},
		{"Pity. OK. We're done.", "Thanks for your patience. We're done.", true},
	} {
		if got := faithful(c.scripted, c.reworded, saas); got != c.want {
			t.Errorf("%q as %q: got %t", c.scripted, c.reworded, got)
		}
	}
}
