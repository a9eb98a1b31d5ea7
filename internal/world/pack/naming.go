package pack

import (
	"ticketgym/internal/world/formula"
)

// A naming defines a request's named formulas, each with the values that slips put in its place.
type naming struct {
	*compiler
	slips   []slip
	defined []string
}

type slip struct {
	skill string
	entry[scalar]
	when scalar
}

func (c *compiler) naming(d *Desk, source requestSource) *naming {
	n := &naming{compiler: c}
	add := func(skill string, values mapping[scalar], when scalar) {
		for _, e := range values {
			n.slips = append(n.slips, slip{skill, e, when})
			d.mayNeed(skill, true)
		}
	}
	for _, claim := range source.Claims {
		add(SkillDoubt, claim.Instead, claim.When)
	}
	add(SkillRecompute, source.Quoted, scalar{})
	for _, e := range source.Slips {
		add(c.label(e.Key, "skill", Skills), e.Value, scalar{})
	}
	return n
}

func (n *naming) let(scope *formula.Scope, lets mapping[scalar], span formula.Span) {
	for _, let := range lets {
		x := n.formula(scope, let.Value, 0)
		for _, s := range n.slips {
			if s.Key.text != let.Key.text || x == nil {
				continue
			}
			if other := n.ofType(n.formula(scope, s.Value, 0), s.Value.Position, x.Type); other != nil {
				x = formula.Slipped(x, s.skill, n.formula(scope, s.when, formula.Bool), other)
			}
		}
		if x != nil && n.Format > 1 {
			x = formula.Once(x, span)
		}
		scope.Define(let.Key.text, x)
		n.defined = append(n.defined, let.Key.text)
	}
}

func (n *naming) checkUsed() {
	for _, s := range n.slips {
		n.among(s.Key, "name in with or let", n.defined)
	}
}
