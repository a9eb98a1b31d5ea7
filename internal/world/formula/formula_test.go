package formula

import (
	"strings"
	"testing"
	"time"

	"ticketgym/internal/world/dice"
)

func fixture() (*Scope, *Env) {
	invoices := &Table{Name: "invoices", Shared: true, Fields: []Field{{Name: "id", Kind: Text}, {Name: "amount", Kind: Money}}}
	s := NewScope().Inner(true)
	s.Define("invoices", All(invoices, true))
	s.Define("window", Figure("window", must(s.Compile("between(1, 1000000)"))))
	return s, &Env{Dice: dice.New("draws"), World: &World{
		Today: Days(time.Date(2026, time.March, 1, 0, 0, 0, 0, time.UTC)), Figures: dice.New("figures"),
		Records: []*Record{{invoices, []Value{{S: "INV-1"}, {N: 123450}}}, {invoices, []Value{{S: "INV-2"}, {N: 5}}}},
	}}
}

func must(x *Expr, err error) *Expr {
	if err != nil {
		panic(err)
	}
	return x
}

func TestValues(t *testing.T) {
	s, e := fixture()
	for source, want := range map[string]string{
		"today - 1":                                  "28 February 2026",
		"today + 30 - today":                         "30",
		"percent(cents(5), 50)":                      "$0.03", // a half goes up
		"share(dollars(10), 1, 3)":                   "$3.33",
		"dollars(1) / 0":                             "$0.00",
		"-dollars(1000)":                             "-$1,000.00",
		"sum(invoices, .amount)":                     "$1,234.55",
		"count(invoices, .amount > dollars(1))":      "1",
		`all(invoices, .id in ["INV-1", "INV-2"])`:   "true",
		`1 > 2 ? "never" : "due " + month(today)`:    "due March",
		"window == window":                           "true", // a figure is drawn once for a case
		"between(1, 1000000) == between(1, 1000000)": "false",
	} {
		if x := must(s.Compile(source)); x.Kind.Show(x.Eval(e)) != want {
			t.Errorf("%s is %s, want %s", source, x.Kind.Show(x.Eval(e)), want)
		}
	}
}

func TestMistakes(t *testing.T) {
	s, _ := fixture()
	for source, want := range map[string]string{
		"dollars(1) > 1":             "money",
		"today + today":              "date",
		"windw":                      `did you mean "window"`,
		"any(invoices, .amont > 0)":  `did you mean "amount"`,
		"19.99":                      "cents(1999)",
		"1 +":                        "is not a formula",
		strings.Repeat("1 + ", 1000): "at most 2000",
	} {
		if _, err := s.Compile(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30s gave %v, want %s", source, err, want)
		}
	}
}

func TestRestylingLeavesValuesAlone(t *testing.T) {
	s, e := fixture()
	template, err := s.Template("Paid {{twice} [[on {today}|lately]].")
	if err != nil {
		t.Fatal(err)
	}
	for form, want := range map[Form]string{Given: "PAID {TWICE} ON 1 March 2026.", Withheld: "PAID {TWICE} LATELY."} {
		if got := string(template.Append(nil, e, form, strings.ToUpper)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
