package choice

import (
	"strings"
	"testing"
)

func TestMatchIgnoresCaseAndSeparators(t *testing.T) {
	choices := []string{"billing-l2", "Billing_L1", "billingl1"}
	for label, want := range map[string]string{"BILLING L2": "billing-l2", "billing-l1": "Billing_L1", "billingl1": "billingl1", "billing": ""} {
		if got, ok := Match(label, choices); got != want || ok != (want != "") {
			t.Errorf("%q matched %q, want %q", label, got, want)
		}
	}
}

func TestUnknownSuggestsOnlyWhatIsNear(t *testing.T) {
	for _, c := range []struct {
		name    string
		choices []string
		want    string
	}{
		{"refnd", []string{"refund", "credit"}, `unknown tool "refnd" (did you mean "refund"?); choose from: refund, credit`},
		{"cancel", []string{"refund"}, `unknown tool "cancel"; choose from: refund`},
		{"cancel", nil, `unknown tool "cancel"; none is defined`},
	} {
		if got := Unknown("tool", c.name, c.choices); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestQuoteKeepsInputShortAndInert(t *testing.T) {
	if got := Quote("\x1b[2J" + strings.Repeat("é", 500)); strings.Contains(got, "\x1b") || !strings.HasSuffix(got, `é..."`) || len(got) > 140 {
		t.Errorf("got %s", got)
	}
}
