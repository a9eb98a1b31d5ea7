package pack

import (
	"slices"
	"strings"

	"ticketgym/internal/choice"
	"ticketgym/internal/world/formula"
	"ticketgym/internal/world/handbook"
)

// A draft is a file of the handbook, compiled once for all the documents of its family.
type draft struct {
	*markdown
	family    *family
	id, title *formula.Template
	parts     []part
	states    Rules // in its own words
}

// A part is a passage, or what a directive stands for.
type part struct {
	at         Position
	conditions []condition
	text       *formula.Template
	section    *Section
	rules      Rules
	tool       *Tool
}

// A condition is an @if, or its @else.
type condition struct {
	test *formula.Expr
	want bool
}

// A member is one document of a draft's family, with the parts that it has.
type member struct {
	*handbook.Document
	draft *draft
	parts []part
}

// handbook compiles the pack's documents, and holds them to its rules.
func (c *compiler) handbook(files folder) {
	var members []member
	for _, file := range c.readMarkdown(files) {
		if d := c.draft(file); d != nil {
			members = append(members, c.members(d)...)
		}
		if len(members) > maxDocuments {
			c.add(file.start, "a handbook may have at most %d documents", maxDocuments)
			return
		}
	}
	if len(*c.Problems) > 0 { // a broken rule cannot be worded
		return
	}
	homes, worded := map[*Rule]*handbook.Document{}, map[*Rule]bool{}
	for _, m := range slices.Backward(members) {
		for _, r := range m.stated() {
			homes[r], worded[r] = m.Document, worded[r] || !slices.Contains(m.draft.states, r)
		}
	}
	w := c.writer(func(r *Rule) bool { return worded[r] })
	w.homes = homes
	documents := make([]*handbook.Document, len(members))
	for i, m := range members {
		documents[i] = m.write(w)
		if m.draft.Brief.on {
			c.Handbook.Brief = append(c.Handbook.Brief, m.Document)
		}
	}
	c.assemble(documents, len(homes) > 0)
	if members != nil {
		c.checkHandbook(members)
	}
}

func (c *compiler) draft(file *markdown) *draft {
	d := &draft{markdown: file, family: c.family(file.For, file.Editions)}
	if d.family == nil {
		return nil
	}
	d.id, d.title = c.template(d.family.scope, file.ID), c.template(d.family.scope, file.Title)
	for _, id := range file.States {
		_, r := c.findRule(id)
		d.states = append(d.states, r...)
	}
	var open []condition
	for _, block := range file.blocks {
		p, words := part{at: block.Position, conditions: slices.Clone(open)}, directive.FindStringSubmatch(block.text)
		if words == nil {
			p.text = c.template(d.family.scope, block)
			d.parts = append(d.parts, p)
			continue
		}
		switch argument := (scalar{Position: block.Position, text: words[2]}); {
		case words[1] == "if":
			open = append(open, condition{c.condition(d.family, argument), true})
		case (words[1] == "else" || words[1] == "end") && len(open) == 0:
			c.add(p.at, "@%s has no @if above it", words[1])
		case words[1] == "else":
			open[len(open)-1].want = false
		case words[1] == "end":
			open = open[:len(open)-1]
		default:
			d.parts = append(d.parts, c.include(p, words[1], argument))
		}
	}
	if len(open) > 0 {
		c.add(file.start, "an @if has no @end")
	}
	return d
}

func (c *compiler) condition(f *family, source scalar) *formula.Expr {
	x := c.formula(f.scope, source, formula.Bool)
	if x != nil && !x.IsFixed() {
		c.add(source.Position, "@if may read only the entry's name and fields, and edition, since every case has the same documents")
	}
	return x
}

// include resolves @rule, @rules and @tool.
func (c *compiler) include(p part, what string, name scalar) part {
	switch what {
	case "rule":
		p.section, p.rules = c.findRule(name)
	case "rules":
		if i := slices.IndexFunc(c.Sections, func(s *Section) bool { return s.ID == name.text }); i >= 0 {
			p.section = c.Sections[i]
			p.rules = slices.DeleteFunc(slices.Clone(p.section.Rules), func(r *Rule) bool { return r.Note || r.Article != "" })
		} else {
			c.among(name, "policy section", c.doc.Policy.keys())
		}
	case "tool":
		if i := c.among(name, "tool", c.doc.Tools.keys()); i >= 0 && i < len(c.Tools) {
			p.tool = c.Tools[i]
		}
	}
	return p
}

// findRule gives a list of one, or reports the id and gives none.
func (c *compiler) findRule(id scalar) (*Section, Rules) {
	var ids []string
	for _, section := range c.Sections {
		for _, r := range section.Rules {
			if r.ID == id.text {
				return section, Rules{r}
			}
			ids = append(ids, r.ID)
		}
	}
	c.add(id.Position, "%s", choice.Unknown("rule", id.text, ids))
	return nil, nil
}

// members gives the latest edition first, which a search then prefers among equals.
func (c *compiler) members(d *draft) (members []member) {
	for entry := range d.family.entries {
		for edition := d.family.editions() - 1; edition >= 0; edition-- {
			vars := d.family.vars(entry, edition)
			e := &formula.Env{World: sampleWorld(0), Vars: vars}
			members = append(members, member{
				Document: &handbook.Document{ID: d.id.Fixed(e), Title: passage(d.title, vars), Vars: vars},
				draft:    d,
				parts: slices.DeleteFunc(slices.Clone(d.parts), func(p part) bool {
					return slices.ContainsFunc(p.conditions, func(c condition) bool { return c.test.Holds(e) != c.want })
				}),
			})
		}
	}
	return members
}

func passage(t *formula.Template, vars []formula.Value) handbook.Passage {
	return handbook.Passage{
		Words:  t.Fixed(&formula.Env{World: &formula.World{}, Vars: vars}),
		Append: func(b []byte, e *formula.Env) []byte { return t.Append(b, e, formula.Given, nil) },
	}
}

func (m member) stated() Rules {
	rules := slices.Clone(m.draft.states)
	for _, p := range m.parts {
		rules = append(rules, p.rules...)
	}
	return rules
}

// write fills in the document, and notes what it gives.
func (m member) write(w *writer) *handbook.Document {
	give := func(name string) {
		if !slices.Contains(m.Gives, name) {
			m.Gives = append(m.Gives, name)
		}
	}
	traced := &formula.Env{World: sampleWorld(0), Vars: m.Vars}
	traced.Trace = give
	for _, p := range m.parts {
		switch {
		case p.tool != nil:
			m.Passages = append(m.Passages, procedure(p.tool))
		case p.text == nil:
			m.Passages = append(m.Passages, w.paragraphs(p.section, p.rules, m.Document)...)
		default:
			m.Passages = append(m.Passages, passage(p.text, m.Vars))
			if p.text.Uses.Names(formula.OfTerm) != nil {
				p.text.Render(traced)
			}
		}
	}
	for _, p := range m.Passages {
		m.Links = append(m.Links, handbook.LinksIn(p.Words)...)
		for _, t := range w.Tools {
			if t.Unlisted && strings.Contains(p.Words, t.Name) {
				give(givenTool(t))
			}
		}
	}
	for _, r := range m.stated() {
		give(givenRule(r))
		m.Exception = m.Exception || r.Article != ""
	}
	return m.Document
}
