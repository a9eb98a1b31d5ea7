package event

import (
	"reflect"
	"testing"

	"ticketgym/internal/english"
	"ticketgym/internal/wire"
)

// Stored runs hold logs in this form, so it may gain members and never lose or rename one.
func TestALogReadsBackAsItWasStored(t *testing.T) {
	const stored = `[{"step":1,"actor":"agent","kind":"said","text":"Hi","acts":[{"kind":"offers","values":[{"kind":0,"n":1250}]}]},` +
		`{"step":2,"actor":"back_office","kind":"returned","verified":false},` +
		`{"step":1,"actor":"grader","kind":"found","finding":{"step":1,"rule":"fact","reason":"told it","end":2}}]`
	want := Log{
		{Step: 1, Actor: Agent, Kind: Said, Text: "Hi", Acts: []english.Act{{Kind: english.Offers, Values: []english.Value{{N: 1250}}}}},
		{Step: 2, Actor: BackOffice, Kind: Returned, Verified: new(false)},
		{Step: 1, Actor: Grader, Kind: Found, Finding: &Finding{Step: 1, Rule: "fact", Reason: "told it", End: 2}},
	}
	var got Log
	if err := wire.Unmarshal([]byte(stored), &got); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("read %+v, %v", got, err)
	}
	if written, err := wire.Marshal(want); err != nil || string(written) != stored {
		t.Errorf("wrote %s, %v", written, err)
	}
	if !got.Has(Returned) || got.Has(Failed) {
		t.Error("Has does not go by kind")
	}
}
