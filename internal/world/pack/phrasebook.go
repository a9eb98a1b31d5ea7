package pack

import (
	"cmp"
	"embed"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"

	"ticketgym/internal/english"
)

type phrasebookSource struct {
	Voices        mapping[voiceSource]    `key:"voices" about:"How customers speak. A built-in voice's name adds lines to it."`
	Questions     mapping[questionSource] `key:"questions" about:"Questions outside the script, and what any customer answers."`
	HighestCharge whole                   `key:"highest_charge" about:"Customers refuse a charge above this, in whole units of the currency."`
	Agent         mapping[[]scalar]       `key:"agent" about:"More lines for the reference, by what they do."`
	Details       mapping[scalar]         `key:"details" about:"What the reference calls each ask, or SCENARIO.ASK, such as: your support PIN."`
	Actions       mapping[actionSource]   `key:"actions" about:"How the reference words each write."`
	Reasons       mapping[scalar]         `key:"reasons" about:"For a rule or a reason code, the clause that follows 'because', or a refusal's whole sentence."`
	Explanations  mapping[scalar]         `key:"explanations" about:"For a rule that grants, a sentence on why the customer gets just that."`
	Openings      mapping[scalar]         `key:"openings" about:"For a scenario, the sentence with which the reference takes it up."`
	Facts         mapping[scalar]         `key:"facts" about:"For the 'what' of a fact, a sentence that tells its {value}."`
	Topics        mapping[scalar]         `key:"topics" about:"What the reference calls each scenario, such as: the late fee."`
	Choices       mapping[scalar]         `key:"choices" about:"What the reference calls the choices of a write's argument."`
	Teams         mapping[scalar]         `key:"teams" about:"What the reference calls each queue, such as: our billing team."`
}

type voiceSource struct {
	Personas  []scalar          `key:"personas" about:"The personas that may speak so: polite, impatient, confused or angry."`
	Lines     mapping[[]scalar] `key:"lines" about:"Its lines in train and validation, by what they do."`
	TestLines mapping[[]scalar] `key:"test_lines" about:"Its lines in test."`
}

type questionSource struct {
	Cues        []scalar `key:"cues" about:"Words and phrases that mark such a question."`
	Answers     []scalar `key:"answers!" about:"What customers say in train and validation."`
	TestAnswers []scalar `key:"test_answers" about:"What they say in test. By default, the same."`
}

type actionSource struct {
	Offer scalar `key:"offer!" about:"What follows 'I can', with each {argument} that the customer should hear."`
	Done  scalar `key:"done!" about:"What follows 'I have'."`
}

// A Phrasebook is every wording of a conversation: the built-in ones, and those that a pack adds.
type Phrasebook struct {
	Vocabulary    english.Vocabulary
	Voices        []Voice // the first has every line, for the others to fall back on
	Answers       Script  // to each kind of question
	HighestCharge int64   // in cents

	Agent                                 Lines
	Details, Reasons, Explanations, Facts map[string]string
	Openings, Topics, Choices, Teams      map[string]string
	Actions                               map[string]ActionWords
}

// Lines are the ways to say each of several things. A line may have {blanks}.
type Lines map[string][]string

// A Script keeps the lines of the test split apart.
type Script struct{ Lines, TestLines Lines }

// For gives the ways to say one thing in a split.
func (s Script) For(name, split string) []string {
	if split == Test {
		return s.TestLines[name]
	}
	return s.Lines[name]
}

// A Voice is one way of speaking, which a customer keeps through a conversation.
type Voice struct {
	Name     string
	Personas []string
	Script
}

// ActionWords word a write before and after it is made.
type ActionWords struct{ Offer, Done string }

// Fill puts words into a line's blanks. They come in pairs, each after the name of its blank.
func Fill(line string, blanks ...string) string {
	var b strings.Builder
	for {
		before, rest, found := strings.Cut(line, "{")
		if !found && b.Len() == 0 {
			return line
		}
		b.WriteString(before)
		if !found {
			return b.String()
		}
		var name string
		name, line, _ = strings.Cut(rest, "}")
		for i := 0; i < len(blanks); i += 2 {
			if blanks[i] == name {
				b.WriteString(blanks[i+1])
				break
			}
		}
	}
}

//go:embed phrasebook/*.yaml
var phrasebookFiles embed.FS

var builtInPhrases = sync.OnceValue(func() (source phrasebookSource) {
	var problems Problems
	d := decoder{Problems: &problems, keys: map[reflect.Type][]key{}}
	files, _ := phrasebookFiles.ReadDir("phrasebook")
	for _, file := range files {
		d.file = file.Name()
		content, _ := phrasebookFiles.ReadFile("phrasebook/" + d.file)
		var root yaml.Node
		if err := yaml.Unmarshal(content, &root); err != nil {
			panic(d.file + ": " + err.Error())
		}
		d.value(root.Content[0], reflect.ValueOf(&source).Elem())
	}
	if len(problems) > 0 {
		panic(problems.Error())
	}
	return source
})

// phrasebook adds a pack's phrases to the built-in ones. The asks, tools and rules must be compiled first.
func (c *compiler) phrasebook(own phrasebookSource) *Phrasebook {
	base := builtInPhrases()
	b := &Phrasebook{
		Vocabulary:    english.Vocabulary{Asks: c.Asks.Phrases, AskNames: c.Asks.Names},
		HighestCharge: 100 * int64(cmp.Or(own.HighestCharge.n, base.HighestCharge.n)),
		Answers:       Script{Lines{}, Lines{}},
		Agent:         c.moreLines(linesOf(base.Agent), own.Agent, linesOf(base.Agent)),
		Details:       c.phrases(own.Details, "ask", c.detailNames()),
		Reasons:       c.phrases(own.Reasons, "rule or reason code", c.reasonNames()),
		Explanations:  c.phrases(own.Explanations, "rule", c.reasonNames()[len(c.Reasons.Names):]),
		Facts:         c.phrases(own.Facts, "fact", c.factNames(), "{value}"),
		Openings:      c.phrases(own.Openings, "scenario", c.doc.Scenarios.keys()),
		Topics:        c.phrases(own.Topics, "scenario", c.doc.Scenarios.keys()),
		Choices:       c.phrases(own.Choices, "choice", c.choiceNames()),
		Teams:         c.phrases(own.Teams, "queue", c.Queues.Names),
		Actions:       c.actionWords(own.Actions),
	}
	c.nameDetails(b, own.Details)
	for _, t := range c.Writes {
		object := english.NewTopic(t.Name[strings.LastIndexByte(t.Name, '_')+1:])
		b.Vocabulary.Actions = append(b.Vocabulary.Actions, english.Action{Name: t.Name, Words: t.Proposed, Verbs: t.Words, Object: object})
	}
	for _, e := range slices.Concat(own.Questions, base.Questions) {
		name, answers := e.Key.text, texts(e.Value.Answers)
		b.Vocabulary.Questions = append(b.Vocabulary.Questions, english.QuestionKind{Name: name, Cues: english.NewTopic(texts(e.Value.Cues)...)})
		if b.Answers.Lines[name] != nil {
			continue
		}
		if len(answers) == 0 {
			c.add(e.Key.Position, "a question needs at least one answer")
		}
		b.Answers.Lines[name], b.Answers.TestLines[name] = answers, answers
		if len(e.Value.TestAnswers) > 0 {
			b.Answers.TestLines[name] = texts(e.Value.TestAnswers)
		}
	}
	for _, e := range base.Voices {
		b.Voices = append(b.Voices, Voice{e.Key.text, texts(e.Value.Personas), Script{linesOf(e.Value.Lines), linesOf(e.Value.TestLines)}})
	}
	for _, e := range own.Voices {
		c.extendVoice(b, e.Key, e.Value)
	}
	return b
}

func (c *compiler) extendVoice(b *Phrasebook, name scalar, source voiceSource) {
	i := slices.IndexFunc(b.Voices, func(v Voice) bool { return v.Name == name.text })
	if i < 0 {
		if len(source.Personas) == 0 {
			c.add(name.Position, "a new voice needs `personas`, or no customer would have it")
		}
		i, b.Voices = len(b.Voices), append(b.Voices, Voice{Name: name.text, Script: Script{Lines{}, Lines{}}})
	}
	v, models := &b.Voices[i], b.Voices[0].Lines
	for _, persona := range source.Personas {
		v.Personas = append(v.Personas, c.label(persona, "persona", Personas))
	}
	v.Lines, v.TestLines = c.moreLines(v.Lines, source.Lines, models), c.moreLines(v.TestLines, source.TestLines, models)
}

func linesOf(source mapping[[]scalar]) Lines {
	lines := make(Lines, len(source))
	for _, e := range source {
		lines[e.Key.text] = texts(e.Value)
	}
	return lines
}

var blank = regexp.MustCompile(`\{[^}]*\}?`)

// moreLines adds a pack's lines. Each may have the blanks that some model line has, and needs those that all have.
func (c *compiler) moreLines(lines Lines, more mapping[[]scalar], models Lines) Lines {
	for _, e := range more {
		if c.among(e.Key, "line", slices.Sorted(maps.Keys(models))) < 0 {
			continue
		}
		like := models[e.Key.text]
		allowed := slices.Compact(slices.Sorted(slices.Values(blank.FindAllString(strings.Join(like, " "), -1))))
		needed := slices.DeleteFunc(slices.Clone(allowed), func(name string) bool {
			return slices.ContainsFunc(like, func(line string) bool { return !strings.Contains(line, name) })
		})
		for _, line := range e.Value {
			lines[e.Key.text] = append(lines[e.Key.text], c.withBlanks(line, allowed, needed))
		}
	}
	return lines
}

func (c *compiler) withBlanks(line scalar, allowed, needed []string) string {
	for _, name := range blank.FindAllString(line.text, -1) {
		if !slices.Contains(allowed, name) {
			c.add(line.Position, "this line cannot have %s; its blanks are: %s", name, cmp.Or(strings.Join(allowed, ", "), "none"))
		}
	}
	for _, name := range needed {
		if !strings.Contains(line.text, name) {
			c.add(line.Position, "this line needs %s", name)
		}
	}
	return line.text
}
