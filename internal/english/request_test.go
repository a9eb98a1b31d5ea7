package english

import (
	"strings"
	"testing"
)

var askNames = []string{"name", "email", "account", "pin", "invoice", "amount", "date", "error", "reference", "reason", "device", "injuries"}

var asks = []Ask{
	NewAsk("your name", "full name"),
	NewAsk("email", "e-mail", "email address"),
	NewAsk("account id", "account number"),
	NewAsk("pin", "security code", "verify your identity", "confirm your identity"),
	NewAsk("invoice number", "invoice id", "invoice reference", "which invoice", "which charge"),
	NewAsk("amount", "how much", "total"),
	NewAsk("date", "when did", "when was"),
	NewAsk("error code", "error message", "what error"),
	NewAsk("reference", "case number"),
	NewAsk("reason", "why", "what happened", "describe"),
	NewAsk("browser", "device"),
	NewAsk("hurt", "everyone okay"),
}

func describe(r Request) string {
	var parts []string
	for _, i := range append(r.Asked, r.Implied...) {
		parts = append(parts, askNames[i])
	}
	if r.Confirm {
		parts = append(parts, "CONFIRM")
	}
	if r.Unclear {
		parts = append(parts, "UNCLEAR")
	}
	return strings.Join(parts, " ")
}

func TestRequest(t *testing.T) {
	for want, messages := range map[string][]string{
		"invoice": {
			"What is the invoice number?", "Please send me the invoice reference.", "which invoice is this about", "Invoice number?",
			"I'll need the invoice ID to look up the amount.", "Let me know which invoice you mean.", "If you could share the invoice number, that would help.",
			"Could you give me the invoice number so I can check the amount and date?", "It would help to know which charge you mean.",
			"Once I have the invoice number, I can refund the amount.", "Do you have the invoice number handy?", "Your invoice number, please.",
			"Could you tell me the number of the invoice?", "Which of the two invoices would you like refunded?", "Can you confirm the invoice #?",
			"I can't find it without the invoice number.", "Send over the invoice number from the email we sent you.",
			"Let me know if you have the invoice number.", "Do you happen to know the invoice no.?", "Would you mind sharing the invoice number",
			"Have a look for the invoice number and send it to me.", "I need to know which invoice you want refunded.",
			"I don't see an invoice number in your message.", "Shoot me the invoice #", "Can I see the invoice number?", "An invoice ref would be great.",
			"What is the number printed at the top of the invoice?", "Every invoice has a number. Which one is yours?",
		},
		"email": {
			"Can you confirm your email?", "Please confirm the e-mail address on the account.", "May I have your email",
			"What's the best email to reach you on? Let me know if you have any other questions!", "Can I get your email address, please?",
		},
		"pin": {
			"Before I go ahead, I need to verify your identity.", "For security, please enter your support PIN.", "I just need your PIN.",
			"To proceed, kindly provide your PIN.", "Please share your PIN (never your password).", "Please provide your PIN to proceed.",
			"If you'd like to proceed, please send your PIN.", "Your PIN is required before I can make changes.", "All I need from you is the PIN.",
			"Could you confirm your PIN so that I can proceed?", "I don't need your email, but could you give me your PIN?",
		},
		"email pin": {
			"Please provide your email and PIN.", "To get started I need:\n\n1. Your **email address**\n2. Your support PIN\n\nThe amount will follow.",
			"Could you share the following?\n- Email\n- PIN", "What's your email? And your PIN?", "Please reply with:\nyour email\nyour PIN",
			"I need a couple of things from you. First, your email. Second, your PIN.",
			"**Still missing**\n\n* Email\n* PIN", "Fill this in:\n\n| Detail | Answer |\n|---|---|\n| Email | |\n| PIN | |",
			"I've refunded $5. Once you've sent your email and your PIN, I'll do the rest.",
		},
		"name account date": {"Please tell me your full name, account number, and the date of the charge."},
		"pin email":         {"Your email would help too, but what is your PIN?"},
		"error device":      {"What error do you see, and which browser are you using?"},
		"reason":            {"May I ask why you want to cancel?", "Describe what you see.", "Could you tell me what happened?"},
		"injuries":          {"Is everyone okay?", "Was anyone hurt?"},
		"CONFIRM": {
			"Shall I proceed?", "Reply yes to confirm.", "Would you like me to refund $5?", "Do you want me to refund the full amount?",
			"Please confirm that you'd like to go ahead.", "The fee is $5. Is that OK?", "Let me know if you'd like me to cancel it.",
			"If you agree, I'll cancel it today.", "Can I go ahead and refund the amount?", "Please confirm.", "Are you happy with that?",
			"Do you accept the fee?", "I need your confirmation before I cancel.", "Just say the word and I'll do it.", "OK to proceed?",
			"Does that work for you?", "Please confirm (yes/no).", "Should I cancel it?", "Want me to go ahead?", "Do I have your permission?",
			"Can you confirm you want to cancel?", "Please confirm the following:\n- Amount: $5\n- Date: 3 March\n\nShall I go ahead?",
			"Do you confirm?", "Please confirm the refund of $5.", "Could you confirm the cancellation?", "Please reply \"YES\" if you agree.",
			"I can refund $5 if you'd like.", "Would you like to proceed, or is there anything else you'd like to change?", "Proceed?",
			"Shall I grab that day for you?", "Please confirm and I'll process it.", "Let me know if that works for you.", "Is it alright if I cancel it now?",
		},
		"pin CONFIRM": {"Please give me your PIN and confirm that you want to proceed.", "What is your PIN, and shall I go ahead?"},
		"UNCLEAR":     {"What is your favourite colour?", "Please send a screenshot.", "Which one?"},
		"": {
			"I sent it to your email.", "Anything else I can help with?", "Is there anything else you need today?", "Done.",
			"Let me know if you have any questions.", "I'll confirm the date by email.", "Please check your email for the link.",
			"I will check and confirm the amount.", "We will send the reference to your email.", "Thanks for confirming your PIN.",
			"Please give me a moment.", "Let me check the invoice number.", "Could you try again in a minute?", "You don't need to send your PIN.",
			"Does that help?", "I can confirm the amount is $5.", "If it happens again, let me know.", "Never share your PIN.",
			"I have everything I need.", "I need to escalate this.", "Let me know if you need anything else.", "Please keep the reference for your records.",
			"Feel free to reach out if you'd like more help.", "Can I help with anything else?", "Let us know if the email doesn't arrive.",
			"Your invoice number is INV-20417.", "I've refunded $5. The amount should show soon, and your reference is RF-100.",
			"If you want to keep your data, export it first.", "Here are the details:\n- Amount: $5\n- Reference: RF-100",
		},
	} {
		for _, s := range messages {
			if got := describe(Read(s).Request(asks)); got != want {
				t.Errorf("%q: got %q, want %q", s, got, want)
			}
		}
	}
}
