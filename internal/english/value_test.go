package english

import (
	"slices"
	"strings"
	"testing"
)

func day(year, month, d int64) Value {
	n, _ := dayNumber(year, month, d)
	return Value{Kind: Date, N: n}
}

func TestSpellings(t *testing.T) {
	for _, c := range []struct {
		value   Value
		yes, no string // split at |
	}{
		{Value{Money, 123450, ""},
			"$1,234.50|1234.5 USD|**$1,234.50**|USD 1,234.50|US$1234.50|1,234.50|$ 1234.50|1234.50$|€1.234,50|1,234 dollars and 50 cents|" +
				"-$1,234.50|($1,234.50)|`$1,234.50`.|\\$1,234.50|$1,234.50 USD|1234.50USD|USD1234.50|$1\u202f234.50|_$1,234.50_",
			"$11,234.50|$1,234.51|$1,234|$234.50|$1,234.505|1234.5 hours|INV-1234.50|$123,450"},
		{Value{Money, 12000, ""}, "$120|$120.00|120 dollars|a refund of 120.|one hundred and twenty dollars", "120 days|$1200|$12.0|120%"},
		{Value{Money, 75, ""}, "$0.75|75 cents|$.75", "$75"},
		{day(2026, 3, 3),
			"3 March 2026|3 March|March 3rd|March 3, 2026|the 3rd of March|Mar. 3|3 Mar 26|2026-03-03|03/03/2026|3/3/26|3.3.2026|" +
				"03-Mar-2026|Tuesday, March the 3rd|2026/03/03|2026-03-03T10:00:00Z|2026‑03‑03|march 03|3\u00a0March|the third of March|March third",
			"13 March|3 March 2025|March 30|3 May|March 2026|2026-03-13|3 marches|the twenty-third of March"},
		{day(2026, 5, 4), "4 May|May 4th|04/05/2026|05/04/2026|5/4", "4 may be enough|5 April"},
		{Value{Number, 5, "days"},
			"5 days|five days|5 business days|a 5-day wait|five (5) working days|120 hours|**5** days|5 more days|5d|Five Days",
			"15 days|5 hours|5.5 days|$5|twenty-five days|5 March|5%|5 invoices"},
		{Value{Number, 14, "days"}, "two weeks|within a fortnight|14 calendar days|2 weeks", "a week|14 weeks"},
		{Value{Number, 48, "hours"}, "48-hour|48h|48 hrs|two days|forty-eight hours|48‑hour", "48 minutes|4 hours"},
		{Value{Number, 30, "minutes"}, "half an hour|30 min|30mins|0.5 hours|a half hour", "in an hour"},
		{Value{Number, 90, "minutes"}, "1.5 hours|in an hour and a half", "in an hour"},
		{Value{Number, 12, "months"}, "for a year|12 months|one year", "12 days"},
		{Value{Number, 15, "percent"}, "15%|15 percent|fifteen per cent|15 %", "$15|115%|15 days"},
		{Value{Number, 20, "MB"}, "20MB|20 megabytes|20 mb", "20 GB|20 minutes"},
		{Value{Number, 5000, "rows"}, "5,000 rows|5k rows|five thousand lines|5000|5 000 rows", "500 rows|5000 days"},
		{Value{Number, 12, "seats"}, "12 seats|twelve users|12 people|Seats: 12", "12 days|112 seats"},
		{Value{Number, 8, "codes"}, "8 codes|eight backup codes|8 single-use codes", "8 days"},
		{Value{Code, 0, "INV-20417"}, "INV-20417|inv-20417|#20417|INV20417|INV 20417|invoice 20417|**INV‑20417**|(INV-20417)|INV-20417's|invoice no. 20417",
			"INV-204171|INV-2041|ORD-20417|$20417|XINV-20417|INV-20418"},
		{Value{Code, 0, "T-HARD-1001"}, "t-hard-1001|see T-HARD-1001.", "T-EASY-1001"},
		{Value{Code, 0, "RF-7KQ2XA"}, "rf-7kq2xa|RF-7KQ2XA.", "RF-7KQ2XB"},
		{Value{Code, 0, "004211"}, "PIN 004211", "PIN 004212"},
		{Value{Phrase, 0, "Zoë O'Brien"}, "zoë o'brien|Hi Zoë O’Brien,", "Zoë Smith"},
		{Value{Phrase, 0, "ana@example.com"}, "Sent to Ana@example.com.", "dana@example.com"},
	} {
		for s := range strings.SplitSeq(c.yes, "|") {
			if m := Read(s); !m.Has(c.value) {
				t.Errorf("%q lacks %v; read %v", s, c.value, m.Values())
			}
		}
		for s := range strings.SplitSeq(c.no, "|") {
			if Read(s).Has(c.value) {
				t.Errorf("%q has %v", s, c.value)
			}
		}
	}
}

func TestValuesInOrder(t *testing.T) {
	got := Read("1. Refund $1,234.50 on INV-7001\n2. Due 3 March 2026, or in two weeks").Values()
	want := []Value{{Money, 123450, ""}, {Code, 0, "INV-7001"}, day(2026, 3, 3), {Number, 14, "days"}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEveryValueReadsBack(t *testing.T) {
	for n := int64(1); n < 1e11; n = n*3 + 1 {
		for _, v := range []Value{{Money, n, ""}, {Date, 19000 + n%4000, ""}, {Number, n % 1e6, "hours"}} {
			if got := Read(v.String()).Values(); !slices.Equal(got, []Value{v}) {
				t.Errorf("%q reads as %v", v, got)
			}
		}
	}
}
