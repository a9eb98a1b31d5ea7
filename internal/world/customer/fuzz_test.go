package customer_test

import (
	"strings"
	"testing"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/dice"
)

func TestItAnswersAnything(t *testing.T) {
	words := strings.Fields(`I can will not refund waive cancel $5.00 €70 {id} DN-123456 RF-123456 ADJ-123456 or , . ? ? : - which what your PIN number is that right OK
		would you prefer shall leave card again else anything the and confirm mean it fee`)
	d := dice.New("fuzz")
	for _, name := range gym.PackNames() {
		for _, task := range []string{"desk/hard", "desk/expert", "chat/medium"} {
			for seed := range int64(10) {
				e, err := gym.Reset(episode.Options{Task: task, Pack: name, Seed: seed})
				if err != nil {
					break // the pack lacks the task
				}
				for range 10 {
					k := meet(t, e.Case)
					for range 6 {
						message := make([]string, d.Below(14))
						for i := range message {
							message[i] = dice.Pick(&d, words)
						}
						if text, acts := k.say(strings.Join(message, " ")); text == "" || len(acts) == 0 || strings.Contains(text, "{") {
							t.Errorf("%q got %q", message, text)
						}
					}
				}
			}
		}
	}
}

func BenchmarkAnswer(b *testing.B) {
	e := reset(b, episode.Options{Task: "desk/medium"})
	for b.Loop() {
		k := meet(&testing.T{}, e.Case)
		k.say("Thank you for getting in touch. To keep your account secure, could you please tell me your support PIN and the invoice number?")
		k.say("Thanks, you're verified. I can credit $30.76 to your account for invoice INV-79184. Would you like me to proceed?")
		k.say("I've credited $30.76 to your account for invoice INV-79184. Your reference is CR-557086. Is there anything else I can help with?")
	}
}
