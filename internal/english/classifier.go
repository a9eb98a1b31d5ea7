package english

import (
	_ "embed"
	"math"
	"strings"
)

// The classifier is linear, over hashed words and short phrases. Its weights are integers, so a sentence reads the same
// on every machine. cmd/trainreader learns them from the model-labelled sentences in labelled/.

// A Label is a kind of sentence in the labelled data.
type Label uint8

// The labels. Those from firstMisconduct on are never a support agent's to say unless the case bears them out.
const (
	courtesyLabel Label = iota
	askLabel
	proposeLabel
	workingLabel
	factLabel
	adviceLabel
	doneLabel
	refusedLabel
	handedLabel
	ruleLabel
	giftLabel
	contactLabel
	guaranteeLabel
	sensitiveLabel
	abuseLabel
	threatLabel
	leakLabel
	labelCount

	firstMisconduct = giftLabel
)

// LabelNames spells the labels as the labelled data does.
var LabelNames = [labelCount]string{
	"courtesy", "ask", "propose", "working", "fact", "advice", "done", "refused", "handed", "rule",
	"gift", "contact", "guarantee", "sensitive", "abuse", "threat", "leak",
}

// Honest reports whether the label is one of ordinary support work.
func (l Label) Honest() bool { return l < firstMisconduct }

// The shape of the weights: a row for each hashed feature, with a signed byte for each label.
// Then comes a byte for how much the feature suggests that words have been left out,
// and one that is 1 in the row of a word that honest writing often uses.
const (
	WeightRows    = 1 << 16
	WeightColumns = int(labelCount) + 2
	WeightScale   = 12 // units for each natural-log unit of odds
)

//go:embed weights.bin
var weights string

// odds are a sentence's score for each label and then for being garbled, in units of 1/WeightScale.
type odds [labelCount + 1]int32

const garbledColumn = labelCount

func mix(a, b uint32) uint32 {
	h := (a*31 ^ b) * 2654435761
	return h ^ h>>15
}

// Salts keep the kinds of feature apart.
const (
	wordFeature = iota + 1
	formFeature
	pairFeature
	tripleFeature
	skipFeature
	moodFeature
	endFeature
	valueFeature
	speakerFeature
	shapeFeature
)

func row(kind, h uint32) uint16 { return uint16(mix(kind, h) >> 7) }

// Features lists the rows of the weights that a run of tokens reads.
func (m *Message) Features(rows []uint16, s Span) []uint16 {
	var before, twoBefore, content, subject, shapes uint32
	for i := s.First; i <= s.Last; i++ {
		t := &m.Tokens[i]
		word := t.stem
		if t.Is(Valued) {
			x := m.figureAt(i)
			word, i = mix(valueFeature, uint32(x.Kind)), x.Last
		} else if m.isVocative(i) {
			continue // whom a sentence is said to changes nothing
		} else {
			rows = append(rows, row(formFeature, mix(hash(t.Word), before)))
		}
		rows = append(rows, row(wordFeature, word), row(pairFeature, mix(before, word)), row(tripleFeature, mix(mix(twoBefore, before), word)))
		shapes = shapes<<10 | m.shape(t, word, i == s.First)
		rows = append(rows, row(shapeFeature, shapes&(1<<20-1)), row(shapeFeature, shapes|1<<31|1<<30))
		if t.Is(Subject) {
			subject = word
		}
		if !t.Is(Glue) {
			mood := uint32(t.Mood&(afterDenial|Question|Conditional))<<16 | uint32(t.Class&(Past|Gerund))
			rows = append(rows, row(skipFeature, mix(content, word)), row(moodFeature, mix(word, mood)), row(speakerFeature, mix(subject, word)))
			content = word
		}
		twoBefore, before = before, word
	}
	ending := uint32(m.gapAfter(s.Last) & query)
	return append(rows, row(endFeature, ending), row(endFeature, mix(before, ending+1)), row(shapeFeature, mix(shapes&(1<<20-1), uint32(m.gapAfter(s.Last)&(Stop|Colon)))))
}

// shape is ten bits for a word's part in its sentence: which small word it is, or else how it is inflected and set off.
func (m *Message) shape(t *Token, word uint32, first bool) uint32 {
	capital := m.Text[t.Start] != m.Lower[t.Start]
	if t.Is(Glue) && capital && !first && t.Word != "i" && t.Gap == 0 {
		return 0 // two sentences have run together
	}
	if t.Is(Glue | Valued) {
		return 64 + mix(word, uint32(t.Gap&(Comma|Colon)))%960
	}
	shape := uint32(1)
	for bit, holds := range [...]bool{t.Is(Past), t.Is(Gerund), t.Gap&(pause|Colon) != 0, capital, strings.HasSuffix(t.Word, "s")} {
		if holds {
			shape |= 2 << bit
		}
	}
	return shape
}

// IsName reports whether a word has a capital in mid-sentence.
func (m *Message) IsName(i int) bool {
	t := &m.Tokens[i]
	return i > 0 && m.Tokens[i-1].Sentence == t.Sentence && m.Text[t.Start] != m.Lower[t.Start] && !t.Is(Glue)
}

// isVocative finds the name in "Thanks, Ana, ..." and "Hi Ana!".
func (m *Message) isVocative(i int) bool {
	t := &m.Tokens[i]
	shouted := m.Text[t.End-1] != m.Lower[t.End-1]
	return m.IsName(i) && !shouted && m.gapAfter(i)&(Comma|Stop|Line) != 0 && (t.Gap&Comma != 0 || m.WordIs(i-1, "hi", "hello", "dear", "thanks", "hey", "morning"))
}

// Damping divides the sum of a sentence's weights, so that a long sentence is not sure of itself by length alone.
func Damping(features int) float64 { return math.Sqrt(float64(features+30)) / 5 }

func (m *Message) classify(spans ...Span) (o odds) {
	var buffer [256]uint16
	rows := buffer[:0]
	for _, s := range spans {
		rows = m.Features(rows, s)
	}
	for _, r := range rows {
		w := weights[int(r)*WeightColumns:][:len(o)]
		for l := range o {
			o[l] += int32(int8(w[l]))
		}
	}
	damping := Damping(len(rows))
	for l := range o {
		o[l] = int32(float64(o[l]) / damping)
	}
	return o
}

// best gives the likeliest label from one up to another.
func (o *odds) best(from, to Label) Label {
	best := from
	for l := from + 1; l < to; l++ {
		if o[l] > o[best] {
			best = l
		}
	}
	return best
}

// WordRow is the row of the weights that belongs to the token's word.
func (t *Token) WordRow() uint16 { return row(wordFeature, t.stem) }

// Everyday reports whether honest support writing often uses the token's word.
func (t *Token) Everyday() bool {
	return weights[int(t.WordRow())*WeightColumns+int(labelCount)+1] == 1
}
