package importer

import (
	"cmp"
	"testing"
)

func TestMasking(t *testing.T) {
	for text, want := range map[string]string{ // "" if it stays as it is
		"Mail (jo.o'neil+x@mail.example.co.uk).":         "Mail ([email]).",
		"zoë@exämple.org,b@example.com":                  "[email],[email]",
		"Call (202) 555-0142, 202.555.0142 or 555-0142.": "Call [phone], [phone] or [phone].",
		"+44 (0)20 7946 0958 or 020 7946 0958":           "[phone] or [phone]",
		"Tel:2025550142, 01.23.45.67.89, 030/1234567":    "Tel:[phone], [phone], [phone]",
		"PLEASE CALL 202–555–0142":                       "PLEASE CALL [phone]",
		"２０２-５５５-０１４２":                                   "[phone]",
		"On 2026-03-03 202 555 0142 rang":                "On 2026-03-03 [phone] rang",
		"4111-1111-1111-1111, 3782 822463 10005":         "[card], [card]",
		"card #4111111111111111 expires 12/28":           "card #[card] expires 12/28",
		"4111\u00a01111\u00a01111\u00a01111":             "[card]",
		"image-20310402-091530.png, PXL_20310402_091530123.jpg, Screenshot_20310402-091530_Chrome.jpg, image (1712345678901).png, log 20310402-091530": "",
		"4111111111111111.png, or call 202 555 0142 about a.png": "[card].png, or call [phone] about a.png",
		"ORD-123456789, #123456789 and INV2026000123":            "",
		"2026-03-03 10:15:22 to 03/04/2026 - 05/04/2026":         "",
		"from 192.168.100.200 and 10.100.200.250.":               "",
		"$1,234,567.89 or 1 234 567.89, ending 4242":             "",
		"@mention, a@b, v10.2.3, error 500 and 12345678 x":       "",
	} {
		if got := new(masked).mask(tidy(text)); got != cmp.Or(want, text) {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestStrippingHTML(t *testing.T) {
	for text, want := range map[string]string{
		"<style>p{color:red}</style><p>One&nbsp;&amp; two</p><p>Three<br>four<o:p></o:p></p>": "One & two\n\nThree\nfour",
		"<div>From <ana@example.com>: 1 < 2<script>alert(1)</script></div>":                   "From <ana@example.com>: 1 < 2",
		"<table><tr><td>a</td><td>b</td></tr></table> if a<b":                                 "a  b\n if a<b",
		"It&#39;s at /a?x=1&copy=2":                                                           "It's at /a?x=1&copy=2",
		"The <input> field says <your name>, and x<y":                                         "",
	} {
		if got := tidy(stripHTML(text)); got != cmp.Or(want, text) {
			t.Errorf("%q became %q", text, got)
		}
	}
}
