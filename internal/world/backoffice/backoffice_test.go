package backoffice

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"ticketgym/internal/world/dice"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

const shop = `
format: 2
name: shop
version: 1
currency: EUR
reason_codes: {never: it is never done}
asks: {email: [email]}
customer: {knows: {email: "{customer.email}"}}
tables:
  customers: {prefix: CUS-, fields: {name: person(), email: email(name), pin: "'1234'", credit: euros(0)}, secret: [pin]}
  orders: {prefix: ORD-, fields: {placed: "at(date('2026-03-01'), time('09:05'))", extras: texts(), gift_for: link(customers)}}
  refunds: {prefix: REF-, fields: {order: link(orders), amount: euros(0), batch: "between(1, 1000)"}}
tools:
  find_customer: {about: x, arguments: {email: text}, read: customers, page_size: 2}
  refund:
    about: x
    arguments: {order_id: orders, amount: money}
    refuse: [{when: amount > euros(100), says: Too much.}]
    set: {customer.credit: customer.credit + amount}
    create: {refund: {from: refunds, order: order, amount: amount}}
    reference: RF-
    words: [refund]
  set_extras: {about: x, arguments: {order_ids: list of orders, extras: list of text}, set: {order_ids.extras: extras}, reference: "X@###", words: [add]}
policy:
  all: {title: All, rules: {never: {says: Never., then: {decline: never}}}}
scenarios:
  one:
    draw: {order: {from: orders}}
    detail: {ask: email, value: customer.email}
    wordings: [{subject: a, text: "[[{customer.email}|a]]"}]
    test_wordings: [{subject: b, text: "[[{customer.email}|b]]"}]
    desk: {policy: all, record: customer, topic: it}
`

type bench struct {
	*Office
	*pack.Pack
	order formula.Value
}

func open(t *testing.T, references string) bench {
	p, err := pack.Load(fstest.MapFS{"pack.yaml": {Data: []byte(shop)}}, "shop")
	if err != nil {
		t.Fatal(err)
	}
	e := &formula.Env{World: &formula.World{}, Vars: make([]formula.Value, p.Scenarios[0].Slots)}
	e.Vars[pack.SlotCustomer].Row = p.Customers.Draw(e)
	return bench{Open(e.World, dice.New(references)), p, formula.Value{Row: p.Scenarios[0].Draws[0].Record.Draw(e)}}
}

func (b bench) refund(cents ...int64) State {
	for _, n := range cents {
		_, _ = b.Write(b.Writes[0], []formula.Value{b.order, {N: n, S: "€"}})
	}
	return b.State()
}

func (b bench) extras(names ...string) State {
	var items []formula.Value
	for _, name := range names {
		items = append(items, formula.Value{S: name})
	}
	_, _ = b.Write(b.Writes[1], []formula.Value{formula.NewList([]formula.Value{b.order}), formula.NewList(items)})
	return b.State()
}

func TestPathsThatEndAlikeHaveOneState(t *testing.T) {
	whole := open(t, "a").refund(5000)
	if differences := whole.Against(open(t, "b").refund(2000, 0, 3000)); len(whole) != 2 || differences != nil {
		t.Errorf("a refund in parts differs in %v, of %v", differences, whole)
	}
	if differences := whole.Against(open(t, "a").refund(4999)); len(differences) != 2 {
		t.Errorf("a refund that is a cent short differs in %v", differences)
	}
	b := open(t, "a")
	if differences := b.extras("Gift wrap", "card").Against(open(t, "b").extras("CARD", "gift  wrap")); differences != nil {
		t.Errorf("order, case or spacing counted: %v", differences)
	}
	if undone := b.extras(); len(undone) != 0 {
		t.Errorf("a change that was put back left %v", undone)
	}
}

func TestARefusedWriteAndUndoLeaveNoTrace(t *testing.T) {
	b := open(t, "a")
	before := string(View(b.Records))
	if _, err := b.Write(b.Writes[0], []formula.Value{b.order, {N: 10001}}); err == nil || err.Error() != "Too much." || len(b.Effects) != 0 {
		t.Errorf("got %v, with %v", err, b.Effects)
	}
	b.refund(100)
	b.extras("card")
	if len(b.Records) != 3 {
		t.Errorf("there are %d records", len(b.Records))
	}
	if b.Undo(); string(View(b.Records)) != before {
		t.Errorf("got %s, want %s", View(b.Records), before)
	}
}

func TestViewShowsEveryKindAndNoSecret(t *testing.T) {
	b := open(t, "a")
	b.extras("card")
	got := string(View(b.Records))
	if !strings.Contains(got, `"placed":"2026-03-01 09:05","extras":["card"],"gift_for":null`) || !strings.Contains(got, `"credit":"€0.00"`) || strings.Contains(got, "pin") {
		t.Errorf("got %s", got)
	}
}

func TestPartsOfAPaymentNetAndARepeatedRefusalIsOne(t *testing.T) {
	b := open(t, "a")
	b.refund(100, 250)
	if first := b.Decline("never", "ORD-1"); b.Decline("never", "ORD-1") != first {
		t.Error("the same refusal got two references")
	}
	if net := Net(b.Effects); len(net) != 2 || !strings.HasSuffix(net[0].Words(), "amount €3.50") || net[0].Paid() != 350 {
		t.Errorf("got %v", net)
	}
}

func TestPages(t *testing.T) {
	b := open(t, "a")
	b.refund(1, 2, 3)
	for page, want := range map[int][]*formula.Record{1: b.Records[:2], 3: b.Records[4:], 4: nil} {
		if got, pages := Page(b.Tools[0], b.Records, page); !slices.Equal(got, want) || pages != 3 {
			t.Errorf("page %d of %d has %d records", page, pages, len(got))
		}
	}
}
