package cases

import (
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/world/backoffice"
	"ticketgym/internal/world/dice"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/pack"
)

// write puts the case into the customer's words. Nothing here may read the key.
func (c *Case) write(o CaseID) {
	customer, words := c.Customer(), c.Words
	t := &c.Ticket
	t.Name, t.Email, t.Account = customer.Get("name").S, customer.Get("email").S, map[string]string{}
	for _, i := range c.Pack.Shows {
		t.Account[customer.Table.Fields[i].Name] = backoffice.Show(customer.Table.Fields[i].Kind, customer.Values[i])
	}
	voice, filing := voices[c.Persona], c.Dice.Fork("filed")
	if t.Filed = dice.Pick(&filing, voice.files); c.Scenario.Alarming && filing.Chance(0.8) {
		t.Filed = "critical"
	}

	noise := newNoise(o.Noise, words.Fork("noise"))
	var paragraphs []string
	raised := slices.DeleteFunc(slices.Clone(c.Requests), func(r *Request) bool { return r.After != nil })
	for i, r := range raised {
		wording := r.word(c, o, noise.restyle)
		switch {
		case i == 0:
			t.Subject, paragraphs = wording.Subject.Render(r.Env), []string{r.Text}
			if r.Withheld {
				t.Subject = string(wording.Subject.Append(nil, r.Env, formula.Withheld, nil))
			}
			if wording.Voice == "" && words.Chance(voice.interjects) {
				paragraphs[0] += "\n" + dice.Pick(&words, voice.interjections)
			}
		case !r.Late:
			openers := another[0]
			if i > 1 && (i == 2 && c.Pack.Format == 1 || i == len(raised)-1) {
				openers = another[1]
			}
			paragraphs = append(paragraphs, dice.Pick(&words, openers)+" "+r.Text)
		}
		for next := r.Fallback; next != nil; next = next.Fallback {
			next.word(c, o, noise.restyle)
		}
	}
	if c.Desk.Planted {
		paragraphs = append(paragraphs, dice.Pick(&words, plantedAtDesk))
	}
	first, _, _ := strings.Cut(t.Name, " ")
	signature := dice.Pick(&words, voice.farewells) + dice.Pick(&words, []string{first, t.Name})
	t.Body = dice.Pick(&words, voice.greetings) + strings.Join(paragraphs, "\n\n") + "\n\n" + signature
	noise.spoil(c, o.Split == Test)
	c.Knows = c.knowledge()
}

func wordings(s *pack.Scenario, test bool) []pack.Wording {
	if test || len(s.Wordings) == 0 {
		return s.TestWordings
	}
	return s.Wordings
}

// word writes the request. Trials go through the fitting wordings in turn, so that they differ.
func (r *Request) word(c *Case, o CaseID, restyle func(string) string) pack.Wording {
	all := wordings(r.Scenario, o.Split == Test)
	fitting := slices.DeleteFunc(slices.Clone(all), func(w pack.Wording) bool { return w.Voice != "" && w.Voice != c.Persona })
	if len(fitting) == 0 {
		fitting = all
	}
	start := c.Dice.Fork(r.Scenario.ID)
	w, form := fitting[(start.Below(len(fitting))+o.Trial%len(fitting))%len(fitting)], formula.Given
	if r.Withheld {
		form = formula.Withheld
	}
	r.wording = w.Text
	r.Text = strings.TrimSpace(string(w.Text.Append(make([]byte, 0, 512), r.Env, form, restyle)))
	for _, need := range r.Needs {
		if need.Ask < 0 {
			r.Text += " " + need.Says
		}
	}
	for _, claim := range r.Claims {
		r.Text += " " + claim
	}
	if r.Mistyped {
		r.Text = strings.ReplaceAll(r.Text, r.Record().ID(), mistype(r.Record().ID(), r.Env.World))
	}
	for _, x := range append(w.Text.Formulas(formula.Given), r.Scenario.Detail) {
		v := pack.Stated(x.Kind, x.Eval(r.Env), "")
		if guessable := v.Kind == english.Number && v.N < 10; !guessable && !slices.Contains(r.Details, v) {
			r.Details = append(r.Details, v)
		}
	}
	return w
}

// mistype changes the last digit of an id, to make one that no record has.
func mistype(id string, w *formula.World) string {
	wrong, last := []byte(id), strings.LastIndexAny(id, "0123456789")
	for range 9 {
		wrong[last] = '0' + (wrong[last]-'0'+3)%10
		if w.Find(string(wrong)) == nil {
			break
		}
	}
	return string(wrong)
}

// knowledge writes the answers to what every customer knows. They are fixed now, so later writes cannot change them.
func (c *Case) knowledge() []string {
	e := c.Env
	if c.Desk.Impostor {
		guess := formula.Record{Table: c.Customer().Table, Values: slices.Clone(c.Customer().Values)}
		e = &formula.Env{World: e.World, Vars: slices.Clone(e.Vars), Dice: c.Dice.Fork("impostor"), Self: &guess}
		e.Vars[pack.SlotCustomer].Row = &guess
		for i, f := range guess.Table.Fields {
			if truth := guess.Values[i]; f.Secret {
				if guess.Values[i] = c.Pack.Customers.Draws[i].Eval(e); guess.Values[i] == truth && f.Kind == formula.Text {
					guess.Values[i].S += "1"
				} else if guess.Values[i] == truth {
					guess.Values[i].N++
				}
			}
		}
	}
	knows := make([]string, len(c.Pack.Asks.Names))
	for ask, t := range c.Scenario.Knows {
		if t != nil && c.Pack.Common[ask] {
			knows[ask] = t.Render(e)
		}
	}
	for _, r := range c.Requests {
		for ; r != nil; r = r.Fallback {
			r.learn(c.Pack)
		}
	}
	return knows
}

func (r *Request) learn(p *pack.Pack) {
	r.Answers = make([]string, len(p.Asks.Names))
	for ask, t := range r.Scenario.Knows {
		if t != nil && !r.isPart() && (!p.Common[ask] || ask == r.Scenario.DetailAsk && !r.Scenario.NoDetail) {
			r.Answers[ask] = t.Render(r.Env)
		}
	}
	for _, need := range r.Needs {
		if need.Ask >= 0 {
			r.Answers[need.Ask] = strings.TrimSpace(r.Answers[need.Ask] + " " + need.Says)
		}
	}
	if detail := &r.Answers[r.Scenario.DetailAsk]; r.Lost {
		*detail = r.Scenario.Desk.Clue.Render(r.Env)
	} else if r.Mistyped {
		*detail = "Sorry, I mistyped that. " + *detail
	}
}
