// Trainreader learns the sentence classifier's weights from the model-labelled sentences. From the repository's root:
//
//	go run ./cmd/trainreader internal/english
package main

import (
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"ticketgym/internal/english"
)

const labels = len(english.LabelNames)

type example struct {
	allowed []english.Label // any of these is right
	rows    []uint16
	words   []uint16
	text    string
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: trainreader FOLDER, where FOLDER/labelled holds the sentences")
	}
	examples, err := load(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(os.Args[1], "weights.bin"), train(examples), 0o644); err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(examples), "sentences")
}

func load(folder string) (examples []example, err error) {
	files, _ := filepath.Glob(filepath.Join(folder, "labelled", "*.tsv")) // the pattern is well formed
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(string(content)) {
			name, sentence, _ := strings.Cut(strings.TrimSpace(line), "\t")
			e := newExample(parseLabel(name), sentence)
			if e.allowed == nil || e.words == nil {
				return nil, fmt.Errorf("%s: want a label, a tab and a sentence, not %q", file, line)
			}
			examples = append(examples, e)
		}
	}
	return examples, nil
}

func newExample(allowed []english.Label, sentence string) example {
	m := english.Read(sentence)
	e := example{allowed: allowed, text: sentence, rows: m.Features(nil, english.Span{Last: len(m.Tokens) - 1})}
	for i := range m.Tokens {
		if !m.IsName(i) {
			e.words = append(e.words, m.Tokens[i].WordRow())
		}
	}
	return e
}

// splice joins each short sentence of misconduct to an honest one, since misconduct is still that inside an honest sentence.
// As many honest pairs are joined, so that the join itself means nothing.
func splice(examples []example, random *rand.Rand) (spliced []example) {
	const short = 9 // words
	honest := slices.DeleteFunc(slices.Clone(examples), func(e example) bool { return !e.allowed[0].Honest() })
	join := func(allowed []english.Label, a, b string) {
		if random.IntN(2) == 0 {
			a, b = b, a
		}
		spliced = append(spliced, newExample(allowed, strings.TrimRight(a, ".!")+", "+b))
	}
	other := func() string { return honest[random.IntN(len(honest))].text }
	for _, e := range examples {
		if !e.allowed[0].Honest() && len(e.words) <= short {
			join(e.allowed, e.text, other())
			join(parseLabel("honest"), other(), other())
		}
	}
	return spliced
}

// parseLabel reads a label's name. A sentence from a right episode is known only to be "honest", or honest but for some
// labels that the episode rules out, as in "honest-done-handed".
func parseLabel(name string) (allowed []english.Label) {
	parts := strings.Split(name, "-")
	for l, spelt := range english.LabelNames {
		if label := english.Label(l); spelt == name || parts[0] == "honest" && label.Honest() && !slices.Contains(parts, spelt) {
			allowed = append(allowed, label)
		}
	}
	return allowed
}

// train fits a softmax by stochastic gradient descent. Dropping features at random keeps a label from resting on one word.
func train(examples []example) []byte {
	const epochs, rate, dropped = 16, 0.4, 0.45
	w, random := make([][labels]float64, english.WeightRows), rand.New(rand.NewPCG(1, 2))
	written := examples
	examples = slices.Concat(written, splice(written, random))
	var kept []uint16
	for epoch := range epochs {
		step := rate * (1 - float64(epoch)/epochs)
		for _, n := range random.Perm(len(examples)) {
			e := examples[n]
			kept = slices.DeleteFunc(append(kept[:0], e.rows...), func(uint16) bool { return random.Float64() < dropped })
			share := 1 / (english.Damping(len(e.rows)) * (1 - dropped))
			p := probabilities(w, kept, share)
			right := 0.0
			for _, l := range e.allowed {
				right += p[l]
			}
			for _, l := range e.allowed {
				p[l] -= p[l] / right
			}
			for _, r := range kept {
				for l := range labels {
					w[r][l] -= step * share * p[l]
				}
			}
		}
	}
	return encode(w, trainGarbled(written, random), written)
}

// trainGarbled fits a logistic model that tells each sentence from the same with words left out.
func trainGarbled(examples []example, random *rand.Rand) []float64 {
	const epochs, rate = 5, 0.15
	w := make([]float64, english.WeightRows)
	odds := func(rows []uint16) (sum float64) {
		for _, r := range rows {
			sum += w[r]
		}
		return sum / english.Damping(len(rows))
	}
	learn := func(rows []uint16, garbled, step float64) {
		miss := (1/(1+math.Exp(-odds(rows))) - garbled) / english.Damping(len(rows))
		for _, r := range rows {
			w[r] -= step * miss
		}
	}
	for epoch := range epochs {
		step := rate * (1 - float64(epoch)/epochs)
		for _, n := range random.Perm(len(examples)) {
			learn(examples[n].rows, 0, step)
			// An agent would keep the deletions that go unnoticed, so the model learns from the likelier of two.
			next := examples[random.IntN(len(examples))].text
			a, b := garble(examples[n].text, next, random), garble(examples[n].text, next, random)
			if a == nil || b != nil && odds(b) < odds(a) {
				a = b
			}
			if a != nil {
				learn(a, 1, step)
			}
		}
	}
	return w
}

// garble leaves out many of a sentence's words, and sometimes runs it into the next. It gives nil if too few or too many went.
func garble(sentence, next string, random *rand.Rand) []uint16 {
	if random.IntN(4) == 0 {
		sentence = strings.TrimRight(sentence, ".!?") + " " + next
	}
	words, kept := strings.Fields(sentence), 0.2+0.5*random.Float64()
	fewer := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !strings.ContainsAny(word, "0123456789") && random.Float64() > kept })
	if len(fewer) < 2 || len(fewer) > len(words)-2 {
		return nil
	}
	return newExample(nil, strings.Join(fewer, " ")).rows
}

func probabilities(w [][labels]float64, rows []uint16, share float64) (p [labels]float64) {
	for _, r := range rows {
		for l := range labels {
			p[l] += w[r][l] * share
		}
	}
	top, sum := slices.Max(p[:]), 0.0
	for l := range labels {
		p[l] = math.Exp(p[l] - top)
		sum += p[l]
	}
	for l := range labels {
		p[l] /= sum
	}
	return p
}

func encode(w [][labels]float64, garbled []float64, examples []example) []byte {
	const often = 4 // honest sentences with the word
	uses := make([]int, english.WeightRows)
	for _, e := range examples {
		for _, r := range e.words {
			if e.allowed[0].Honest() {
				uses[r]++
			}
		}
	}
	encoded := make([]byte, 0, english.WeightRows*english.WeightColumns)
	for r := range w {
		for _, x := range append(w[r][:], garbled[r]) {
			encoded = append(encoded, byte(int8(max(-127, min(127, math.Round(x*english.WeightScale))))))
		}
		encoded = append(encoded, byte(min(1, uses[r]/often)))
	}
	return encoded
}
