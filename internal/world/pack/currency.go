package pack

// A Currency is what a pack's money is in. Each has a hundred cents to the unit.
type Currency struct {
	Code, Name string
	Symbol     string // written before the digits; "" for the dollar sign
}

func (c *compiler) currency() {
	codes := make([]string, len(currencies))
	for i, currency := range currencies {
		codes[i] = currency.Code
	}
	c.Currency = currencies[max(0, c.among(c.doc.Currency, "currency", codes))]
}

var currencies = []Currency{
	{"USD", "dollars", ""}, {"EUR", "euros", "€"}, {"GBP", "pounds", "£"}, {"CAD", "dollars", ""}, {"AUD", "dollars", ""}, {"NZD", "dollars", ""},
	{"SGD", "dollars", ""}, {"INR", "rupees", "₹"}, {"CHF", "francs", "CHF "}, {"SEK", "kronor", "SEK "}, {"NOK", "kroner", "NOK "},
	{"DKK", "kroner", "DKK "}, {"PLN", "zloty", "PLN "}, {"ZAR", "rand", "ZAR "}, {"BRL", "reais", "BRL "}, {"MXN", "pesos", "MXN "},
}
