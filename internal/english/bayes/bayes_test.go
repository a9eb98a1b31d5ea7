package bayes

import "testing"

func TestItPredictsTheLabelWhoseWordsATextShares(t *testing.T) {
	var c Classifier
	if got := c.Predict(Words("anything")); got != "" {
		t.Errorf("with no lessons it predicts %q", got)
	}
	for _, lesson := range [][2]string{
		{"My invoice was charged twice", "billing"}, {"The parcel never arrived", "delivery"}, {"荷物が届きません", "delivery"}, {"請求書が違います", "billing"}, {"parcel invoice", ""},
	} {
		c.Learn(Words(lesson[0]), lesson[1])
	}
	for text, want := range map[string]string{"Two charges on these invoices": "billing", "Where are my parcels?": "delivery", "荷物はどこ": "delivery", "請求書をください": "billing"} {
		if got := c.Predict(Words(text)); got != want {
			t.Errorf("%q is %q, want %q", text, got, want)
		}
	}
}
