package english

import "strings"

// measure is what a unit measures. Units of one measure convert into each other.
type measure uint8

const (
	none measure = iota
	duration
	months
	share
	storage
	things
)

type unit struct {
	name    string
	measure measure
	size    int64
}

var units = func() map[string]unit {
	all := map[string]unit{}
	for _, u := range []struct {
		measure measure
		size    int64
		names   string
	}{
		{duration, 1, "seconds second secs sec s"},
		{duration, 60, "minutes minute mins min m"},
		{duration, 60 * 60, "hours hour hrs hr h"},
		{duration, secondsInDay, "days day d"},
		{duration, 7 * secondsInDay, "weeks week wks wk"},
		{duration, 14 * secondsInDay, "fortnights fortnight"},
		{months, 1, "months month mo"},
		{months, 12, "years year yrs yr"},
		{share, 1, "percent % pct"},
		{storage, 1, "mb megabytes megabyte mib"},
		{storage, 1000, "gb gigabytes gigabyte gib"},
		{things, 1, "seats seat licences licence licenses license users user members member"},
		{things, 1, "rows row lines line records record"},
		{things, 1, "items item units unit pieces piece"},
		{things, 1, "points point miles mile"},
		{things, 1, "bags bag suitcases suitcase"},
		{things, 1, "passengers passenger travellers traveller travelers traveler"},
		{things, 1, "kg kilos kilo kilograms kilogram kgs"},
		{things, 1, "copies copy"},
		{things, 1, "codes code"},
		{things, 1, "keys key"},
		{things, 1, "projects project"},
		{things, 1, "requests calls"},
		{things, 1, "attempts attempt tries retries times"},
		{things, 1, "characters character chars"},
	} {
		names := strings.Fields(u.names)
		for _, name := range names {
			all[name] = unit{names[0], u.measure, u.size}
		}
	}
	return all
}()

// unitNamed reads a pack's unit, which may be "MB" or "business days".
func unitNamed(name string) unit {
	if u, ok := units[name]; ok {
		return u
	}
	return units[strings.ToLower(name[strings.LastIndexByte(name, ' ')+1:])]
}

// currencies gives the symbol that each word or sign stands for, as a Value holds it.
var currencies = func() map[string]string {
	all := map[string]string{}
	for symbol, names := range map[string]string{
		"": "$ usd dollar dollars bucks", "€": "€ eur euro euros", "£": "£ gbp pound pounds quid", "₹": "₹ inr rupee rupees", "¥": "¥ jpy yen cny yuan",
		"CHF ": "chf francs", "CAD ": "cad", "AUD ": "aud", "NZD ": "nzd", "SEK ": "sek", "NOK ": "nok", "DKK ": "dkk", "PLN ": "pln",
		"MXN ": "mxn pesos", "BRL ": "brl", "ZAR ": "zar", "SGD ": "sgd", "AED ": "aed",
	} {
		for name := range strings.FieldsSeq(names) {
			all[name] = symbol
		}
	}
	return all
}()

func isCurrency(word string) bool {
	_, ok := currencies[word]
	return ok
}

// Rounds reports whether the mention is a length of time put in a larger unit, to within one: "3 months" for 94 days.
func (x *Mention) Rounds(v Value) bool {
	if x.Kind != Number || v.Kind != Number || v.S == "" || x.S == v.S {
		return false
	}
	mine, theirs := units[x.S].seconds(), unitNamed(v.S).seconds()
	gap := x.N*mine - v.N*theirs
	return theirs > 0 && mine > theirs && max(gap, -gap) < mine && max(gap, -gap)*4 <= v.N*theirs
}

// IsDuration reports whether the mention is a length of time.
func (x *Mention) IsDuration() bool {
	measure := units[x.S].measure
	return x.Kind == Number && (measure == duration || measure == months)
}

// seconds is the length of a unit of time, or 0.
func (u unit) seconds() int64 {
	switch u.measure {
	case duration:
		return u.size
	case months:
		return u.size * 30 * secondsInDay
	}
	return 0
}

// restates reports whether the mention begins to give a length of time again in another unit: "18 days, or 2 weeks and 4 days".
func (x *Mention) restates(v Value) bool {
	mine, theirs := x.N*units[x.S].seconds(), v.N*unitNamed(v.S).seconds()
	return x.converted && 2*mine > theirs && 10*mine < 11*theirs
}
