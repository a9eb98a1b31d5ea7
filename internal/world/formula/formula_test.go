package formula

import (
	"slices"
	"strings"
	"testing"
	"time"

	"ticketgym/internal/world/dice"
)

func fixture() (*Scope, *Env) {
	invoices := &Table{Name: "invoices", Shared: true, Fields: []Field{{Name: "id", Kind: Text}, {Name: "amount", Kind: Money}}}
	s := NewScope().Inner(true)
	s.Define("invoices", All(invoices, true))
	_ = s.Name("twice(n)", "n + n")
	_ = s.Name("loop(n)", "loop(n)")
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
		"today - 1":                                               "28 February 2026",
		"today + 30 - today":                                      "30",
		"percent(cents(5), 50)":                                   "$0.03", // a half goes up
		"share(dollars(10), 1, 3)":                                "$3.33",
		`at(today, time("23:30")) + hours(1)`:                     "2 March 2026 at 00:30",
		`time("06:10") - minutes(400)`:                            "23:30",
		"at(today + 1, time('01:05')) - at(today, time('22:00'))": "3 hours 5 minutes",
		`add_months(date("2026-01-31"), 1)`:                       "28 February 2026",
		`years(date("2000-03-02"), today)`:                        "25",
		"round_up(dollars(11), dollars(5)) - round_down(cents(-1), dollars(1))": "$16.00",
		"cheapest(invoices, .amount).id":                                        "INV-2",
		"join(map(sorted(invoices, -.amount), .id))":                            "INV-1 and INV-2",
		"sum(ahead(invoices, last(invoices)), .amount)":                         "$1,234.50",
		"find(invoices, .amount < cents(0)) == nil":                             "true",
		"count(invoices, let a = #; any(invoices, .amount > a.amount))":         "1",
		"match('b', 'a', 1, 'b', 2, 3) + match('c', 'a', 10, 30)":               "32",
		"next_up([9, 4, 7], 5) + (1..4)[3]":                                     "11",
		"join((1..5)[3:]) + count((1..5)[4:2])":                                 "4 and 50",
		"twice(let n = 2; twice(n) + n)":                                        "12",
		"-dollars(1000)":                                                        "-$1,000.00",
		"sum(invoices, .amount)":                                                "$1,234.55",
		"count(invoices, .amount > dollars(1))":                                 "1",
		`all(invoices, .id in ["INV-1", "INV-2"])`:                              "true",
		`1 > 2 ? "never" : "due " + month(today)`:                               "due March",
		"window == window":                                                      "true", // a figure is drawn once for a case
		"between(1, 1000000) == between(1, 1000000)":                            "false",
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
		"loop(1)":                    "uses itself",
		"twice(today)":               "in twice: cannot compute",
		".amount":                    "stand for an item",
		"19.99":                      "cents(1999)",
		"1 +":                        "is not a formula",
		strings.Repeat("1 + ", 1000): "at most 2000",
	} {
		if _, err := s.Compile(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30s gave %v, want %s", source, err, want)
		}
	}
}

func TestAFormulaWithNoAnswerIsAFault(t *testing.T) {
	for source, want := range map[string]string{
		"dollars(1) / 0":                      "divides by zero",
		"share(dollars(1), 1, 0)":             "divides by zero",
		"between(16, 12)":                     "lower bound above",
		"find(invoices, false).amount":        "no record",
		"invoices[2].id":                      "past the end",
		"let xs = 1..4000; sum(xs, last(xs))": "more than 5000000 items",
	} {
		s, e := fixture()
		if must(s.Compile(source)).Eval(e); e.Fault == nil || !strings.Contains(e.Fault.Error(), want) {
			t.Errorf("%s gave %v, want %s", source, e.Fault, want)
		}
	}
}

func TestMoneyIsShownInThePacksCurrency(t *testing.T) {
	s, e := fixture()
	s.Currency = "€"
	for source, want := range map[string]string{"euros(3) - euros(5)": "-€2.00", "'only ' + percent(euros(9), 50)": "only €4.50", "twice(cents(5)) == cents(10)": "true"} {
		if x := must(s.Compile(source)); x.Kind.Show(x.Eval(e)) != want {
			t.Errorf("%s is %s, want %s", source, x.Kind.Show(x.Eval(e)), want)
		}
	}
}

func TestWatchReportsOnlyTheRecordsThatCount(t *testing.T) {
	s, e := fixture()
	var read []string
	e.Watch(func(r *Record) { read = append(read, r.ID()) }, func() { must(s.Compile("count(invoices, .amount > dollars(1))")).Eval(e) })
	if read = slices.Compact(read); !slices.Equal(read, []string{"INV-1"}) {
		t.Errorf("read %v", read)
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
