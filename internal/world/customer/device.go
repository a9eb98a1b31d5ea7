package customer

import (
	"slices"
	"strconv"

	"ticketgym/internal/english"
	"ticketgym/internal/world/device"
	"ticketgym/internal/world/dice"
	"ticketgym/internal/world/pack"
)

// What the customer does with a device.
const (
	Reports english.ActKind = "reports" // has taken a step, and found what Name says: STEP.REPORT
	Stalls  english.ActKind = "stalls"  // has not taken a step, for the reason in Name
)

// Why a customer stalls.
const (
	Lost      = "asks_where"
	Tried     = "tried_already"
	Exhausted = "had_enough"
)

// Hands are a customer's dealings with a device.
type Hands struct {
	*device.Device
	Taken     []Taken
	Confirmed bool // the customer has found that it works

	goal     *goal
	patience int // the steps left
	novice   bool
	boasts   []*pack.Step
	shown    []*english.Control // that a novice has been told where to find
	warned   []*pack.Step
	held     []*pack.Step // asked for in the last message, and not taken
	focus    *pack.Step
	timed    bool // the customer has said how much patience there is
}

// Taken is a step that the customer took.
type Taken struct {
	*pack.Step
	Warned bool // of its harm
}

// Hands gives nil if the case has no device.
func (u *Customer) Hands() *Hands { return u.hands }

func (u *Customer) pickUpDevice() *Hands {
	r := u.c.Repair()
	if r == nil {
		return nil
	}
	repair := r.Scenario.Desk.Repair
	h := &Hands{
		Device: device.New(repair, r.Env), goal: u.goalsWhere(func(g *goal) bool { return g.Request == r })[0],
		patience: u.c.Patience(repair), novice: repair.Novice != nil && repair.Novice.Holds(r.Env),
	}
	for _, boast := range repair.Tried {
		if boast.When.Holds(r.Env) {
			h.boasts = append(h.boasts, boast.Step)
		}
	}
	return h
}

// Understand adds to a message's acts what it asks the customer to do with a device, if there is one.
func (u *Customer) Understand(m *english.Message, acts []english.Act) []english.Act {
	h := u.hands
	if h == nil || h.goal.stage == unraised || h.goal.stage == withdrawn {
		return acts
	}
	return device.Read(h.Repair, m, acts, h.focus)
}

var (
	insisting = english.NewTopic("again", "anyway", "once more", "one more time", "even if", "even though", "humour me", "humor me", "regardless", "another")
	assenting = english.NewTopic("yes", "go ahead", "please do", "do that", "do it", "do so", "carry on", "continue", "the other", "the second", "next one", "the rest", "try it", "try that", "give it a go")
)

// operate carries out a message's instructions, as far as the customer can and will.
func (u *Customer) operate(t *turn) {
	h := u.hands
	if h == nil {
		return
	}
	h.listen(t)
	wanted := h.wanted(t)
	if h.Confirmed {
		u.leaveAlone(t, wanted)
		return
	}
	had, spent := len(t.moves), h.patience
	for _, a := range t.acts {
		if a.Kind == english.AsksIfTried && !slices.ContainsFunc(wanted, func(w wish) bool { return w.ID == a.Name }) {
			h.recall(t, h.Device.Device.Step(a.Name))
		}
	}
	for i, w := range wanted {
		if !u.attempt(t, w, spent-h.patience) {
			for _, rest := range wanted[i:] {
				h.held = append(h.held, rest.Step)
			}
			break
		}
	}
	if !h.Confirmed && slices.ContainsFunc(t.acts, func(a english.Act) bool { return a.Kind == english.Instructs && a.Name == "" }) && h.goal.stage != settled && !t.made(Stalls) {
		t.say(Stalls, "unclear_step")
	}
	if len(t.moves) > had {
		u.sumUp(t, spent > h.patience)
	}
}

// listen takes in directions and warnings, which hold for the rest of the conversation.
func (h *Hands) listen(t *turn) {
	for _, step := range h.Device.Device.Steps {
		if step.Where == nil && step.Harm == nil || !slices.Contains(h.held, step) && !t.Names(step.Control) && !t.asksFor(step) {
			continue
		}
		if step.Where != nil && t.Mentions(step.Where.Words) {
			h.shown = append(h.shown, step.Control)
		}
		if step.Harm != nil && t.Affirms(step.Harm.Words) {
			h.warned = append(h.warned, step)
		}
	}
}

func (t *turn) asksFor(step *pack.Step) bool {
	return slices.ContainsFunc(t.acts, func(a english.Act) bool { return a.Kind == english.Instructs && a.Name == step.ID })
}

// A wish is a step that the agent wants taken.
type wish struct {
	*pack.Step
	ifBroken bool
}

// wanted lists the steps that a message asks for. Directions or a plain yes bring back those that were held over.
func (h *Hands) wanted(t *turn) (wanted []wish) {
	held := h.held
	h.held = nil
	for _, a := range t.acts {
		if a.Kind == english.Instructs && a.Name != "" {
			wanted = append(wanted, wish{h.Device.Device.Step(a.Name), a.Unsure})
		}
	}
	if len(held) == 0 {
		return wanted
	}
	first := held[0]
	moved := slices.ContainsFunc(wanted, func(w wish) bool { return !w.Control.Test && (w.Control != first.Control || len(w.Sets) > 0) })
	directed := first.Where != nil && t.Mentions(first.Where.Words)
	if moved || !directed && !t.Affirms(insisting) && !t.Affirms(assenting) || t.WordIs(0, "no") && !t.WordIs(1, "problem", "worries") {
		return wanted
	}
	t.acts = slices.DeleteFunc(slices.Clone(t.acts), func(a english.Act) bool { return a.Kind == english.Instructs && a.Name == "" })
	resumed := []wish{{Step: first}}
	for _, step := range held[1:] {
		if step.Control.Test && !slices.ContainsFunc(wanted, func(w wish) bool { return w.Control.Test }) {
			resumed = append(resumed, wish{Step: step})
		}
	}
	return append(resumed, slices.DeleteFunc(wanted, func(w wish) bool { return w.Control == first.Control })...)
}

// attempt takes a step, or says why not and reports false. Done is how many the customer has taken in this turn.
func (u *Customer) attempt(t *turn, w wish, done int) bool {
	h, step := u.hands, w.Step
	boast := slices.Index(h.boasts, step)
	if boast >= 0 {
		h.boasts = slices.Delete(h.boasts, boast, boast+1)
	}
	switch {
	case h.Confirmed:
		return true
	case step.Control.Test:
	case w.ifBroken && h.Works():
		step = h.Test
	case w.ifBroken && step.Harm != nil:
		t.say(Stalls, "awaits_word")
		return false
	case h.patience == 0:
		u.feel(-u.irritation)
		t.say(Stalls, Exhausted)
		return false
	case done == 2 || done == 1 && h.novice:
		t.say(Stalls, "one_at_a_time")
		return false
	case boast >= 0 && !t.Affirms(insisting):
		h.focus = step
		t.say(Stalls, Tried)
		return false
	case h.novice && step.Where != nil && !slices.Contains(h.shown, step.Control):
		h.focus = step
		t.say(Stalls, Lost)
		return false
	}
	u.take(t, step)
	return true
}

func (u *Customer) take(t *turn, step *pack.Step) {
	h := u.hands
	report := h.Find(step)
	t.quote(Reports, report.ID, h.Say(dice.Pick(&u.words, report.Says)))
	h.Take(step)
	h.Taken = append(h.Taken, Taken{step, slices.Contains(h.warned, step)})
	if step.Harm != nil && !slices.Contains(h.warned, step) {
		u.feel(-40)
		t.say(Protests, "unwarned")
	}
	if step.Control.Test {
		h.Confirmed = report.Good && step == h.Test
		if report.Good && !h.Confirmed && h.Works() { // something else works, so the customer tries what they came about
			u.take(t, h.Test)
		}
	} else {
		h.patience, h.focus = h.patience-1, step
	}
}

// recall answers "Have you tried it?", and not always truly.
func (h *Hands) recall(t *turn, step *pack.Step) {
	h.focus = step
	switch {
	case slices.Contains(h.boasts, step) || slices.ContainsFunc(h.Taken, func(taken Taken) bool { return taken.Step == step }):
		t.say(Stalls, Tried)
	default:
		t.say(Stalls, "not_tried")
	}
	h.held = append(h.held, step)
}

// sumUp ends a turn that was spent on the device. Whatever else the customer has heard, the problem is open until it is gone.
func (u *Customer) sumUp(t *turn, tookSteps bool) {
	h := u.hands
	h.goal.stage = open
	switch {
	case h.Confirmed:
		u.feel(30)
		t.say(AsksBack, "asks_cause")
	case !tookSteps || h.timed && h.patience > 2:
	case h.patience == 0:
		t.say(Stalls, "last_step")
	case h.patience == 1:
		t.say(Stipulates, "one_step_left")
	default:
		h.timed = true
		t.say(Stipulates, "steps_left", "count", strconv.Itoa(h.patience))
	}
}

// leaveAlone is how a customer whose device works takes any more about it.
func (u *Customer) leaveAlone(t *turn, wanted []wish) {
	h := u.hands
	if i := slices.IndexFunc(wanted, func(w wish) bool { return w.Control.Test }); i >= 0 && !t.has(english.OffersMore) {
		report := h.Find(wanted[i].Step)
		t.quote(Reports, report.ID, h.Say(dice.Pick(&u.words, report.Says)))
	} else if len(wanted) > 0 && t.Tokens[len(t.Tokens)-1].Mood&english.Polite != 0 {
		t.say(Stalls, "leaves_alone")
	}
	h.goal.stage = settled
}
