// Package bayes learns to label a text from the words in it.
package bayes

import (
	"math"
	"slices"
	"unicode"

	"ticketgym/internal/english"
)

// A Classifier is multinomial naive Bayes. The zero value knows nothing. Once it has learnt, it is safe for concurrent use.
type Classifier struct {
	classes []class
	counts  map[string][]count // for each feature, the classes that it was seen in
}

type class struct {
	label              string
	examples, features int
}

type count struct{ class, n int32 }

const smoothing = 0.1

// Words gives the features of a text: its stems, each once. In a script without spaces, pairs of characters stand in for words.
func Words(s string) []string {
	stems, last := english.Stems(s), rune(0)
	for _, r := range s {
		if r < unicode.MaxLatin1 || !unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai) {
			r = 0
		} else if last != 0 {
			stems = append(stems, string([]rune{last, r}))
		}
		last = r
	}
	slices.Sort(stems)
	return slices.Compact(stems)
}

// Learn adds an example. One with no label teaches nothing.
func (c *Classifier) Learn(features []string, label string) {
	if label == "" {
		return
	}
	if c.counts == nil {
		c.counts = map[string][]count{}
	}
	k := slices.IndexFunc(c.classes, func(o class) bool { return o.label == label })
	if k < 0 {
		k, c.classes = len(c.classes), append(c.classes, class{label: label})
	}
	c.classes[k].examples++
	c.classes[k].features += len(features)
	for _, f := range features {
		seen := c.counts[f]
		if i := slices.IndexFunc(seen, func(o count) bool { return o.class == int32(k) }); i >= 0 {
			seen[i].n++
		} else {
			c.counts[f] = append(seen, count{int32(k), 1})
		}
	}
}

// Predict gives the likeliest label, or "" if it has learnt none. Of equals it takes the one learnt first.
func (c *Classifier) Predict(features []string) string {
	if len(c.classes) == 0 {
		return ""
	}
	odds, known := make([]float64, len(c.classes)), 0.0
	for _, f := range features {
		seen := c.counts[f]
		if seen != nil {
			known++
		}
		for _, o := range seen {
			odds[o.class] += math.Log1p(float64(o.n) / smoothing)
		}
	}
	for k, o := range c.classes {
		odds[k] += math.Log(float64(o.examples)) - known*math.Log(float64(o.features)+smoothing*float64(len(c.counts)+1))
	}
	return c.classes[slices.Index(odds, slices.Max(odds))].label
}
