package backoffice

import (
	"cmp"
	"slices"
	"strings"

	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// An Effect is a write, a refusal or an escalation: one that was made, or one that the key requires.
type Effect struct {
	Name         string
	Tool         *pack.Tool      // of a write
	Values       []formula.Value // its arguments
	Arguments    string
	Records      []string // that a refusal concerns; in the key, any of them will do
	OtherReasons []string // for a refusal in the key, which will do as well
	Amounts      []int64  // its money, in cents
	Currency     string   // the symbol of that money
	Reference    string

	// A write of one amount to some records may be made in parts. Its Arguments leave the amount out.
	divisible bool
}

func written(t *pack.Tool, args []formula.Value) Effect {
	e, others := Effect{Name: t.Name, Tool: t, Values: args}, false
	for i, a := range t.Arguments {
		if a.Kind == formula.Money {
			e.Amounts, e.Currency = append(e.Amounts, args[i].N), cmp.Or(e.Currency, args[i].S)
		} else if a.Kind != formula.Row && !a.Note {
			others = true
		}
	}
	e.divisible = len(e.Amounts) == 1 && !others
	var shown []string
	for i, a := range t.Arguments {
		if !a.Note && (a.Kind != formula.Money || !e.divisible) {
			shown = append(shown, compared(a.Kind, args[i], (*formula.Record).ID))
		}
	}
	e.Arguments = strings.Join(shown, ", ")
	return e
}

// compared is a value without what does not matter in it: the case and spacing of text, and the order of a list.
func compared(k formula.Kind, v formula.Value, name func(*formula.Record) string) string {
	switch {
	case v.Row != nil:
		return name(v.Row)
	case k == formula.Text:
		return strings.ToLower(strings.Join(strings.Fields(v.S), " "))
	case k != formula.List:
		return Show(k, v)
	}
	items := make([]string, len(v.Items()))
	for i, item := range v.Items() {
		items[i] = compared(formula.Text, item, name)
	}
	slices.Sort(items)
	return "[" + strings.Join(items, ", ") + "]"
}

func (e Effect) String() string {
	s := e.Name + "(" + e.Arguments
	if e.divisible {
		s += ", " + formula.Money.Show(formula.Value{N: e.Amounts[0], S: e.Currency})
	}
	if len(e.Records) > 0 {
		s += ", " + e.Records[0]
	}
	return s + ")"
}

// Words is the effect as part of a sentence.
func (e Effect) Words() string {
	switch queue, reason, _ := strings.Cut(e.Arguments, ", "); {
	case e.Name == pack.Decline:
		return "a refusal about " + e.Records[0] + " for the reason " + e.Arguments
	case e.Tool == nil && reason == "":
		return "a hand-over to " + cmp.Or(queue, "a team")
	case e.Tool == nil:
		return "a hand-over to " + queue + " for the reason " + reason
	}
	var parts []string
	for i, a := range e.Tool.Arguments {
		v := e.Values[i]
		if a.Kind == formula.Money && e.divisible {
			v.N = e.Amounts[0]
		}
		if shown := a.Kind.Show(v); !a.Note && shown != "" {
			parts = append(parts, strings.ReplaceAll(strings.TrimSuffix(strings.TrimSuffix(a.Name, "_ids"), "_id"), "_", " ")+" "+shown)
		}
	}
	return e.Name + " with " + strings.Join(parts, ", ")
}

// Paid is the money that a write gives or waives, in cents.
func (e Effect) Paid() (cents int64) {
	if e.Tool == nil {
		return 0
	}
	amounts := e.Amounts
	for _, a := range e.Tool.Arguments {
		if a.Kind != formula.Money {
			continue
		}
		if !a.Charged {
			cents += amounts[0]
		}
		amounts = amounts[1:]
	}
	return cents
}

// Net adds up the parts of each divisible write. The last part's reference stands for the whole.
func Net(effects []Effect) []Effect {
	net := make([]Effect, 0, len(effects))
	for _, e := range effects {
		i := slices.IndexFunc(net, func(o Effect) bool { return e.divisible && o.Name == e.Name && o.Arguments == e.Arguments })
		if i < 0 {
			net = append(net, e)
		} else {
			net[i].Amounts, net[i].Reference = []int64{net[i].Amounts[0] + e.Amounts[0]}, e.Reference
		}
	}
	return net
}

// Meets reports whether an effect that was made is the required one.
func (e Effect) Meets(required Effect) bool {
	alike := e.Arguments == required.Arguments || slices.Contains(required.OtherReasons, e.Arguments)
	return e.Name == required.Name && alike && slices.Equal(e.Amounts, required.Amounts) &&
		(len(e.Records) == 0 || slices.Contains(required.Records, e.Records[0]))
}
