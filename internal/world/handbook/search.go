package handbook

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/world/formula"
)

// Results is how many documents a search gives.
const Results = 8

const (
	saturation   = 1.2  // BM25's k1
	lengthWeight = 0.75 // BM25's b
	titleWeight  = 4    // a word of the title counts as so many of the text
	longestQuery = 40   // words
	snippetBytes = 200
)

// An index has each word's BM25 weight in each document. Weights are whole numbers, so that a ranking is the same on every machine.
type index struct {
	postings map[string][]posting
}

type posting struct {
	document, weight int32
	inTitle          bool
	passages         []int32 // that have the word
}

// link matches a Markdown link, with its text and its target.
var link = regexp.MustCompile(`\[([^\[\]]*)\]\(([^()\s]+)\)`)

// LinksIn lists the ids that a text links to.
func LinksIn(text string) (ids []string) {
	if !strings.Contains(text, "](") {
		return nil
	}
	for _, match := range link.FindAllStringSubmatch(text, -1) {
		if target := match[2]; !strings.Contains(target, ":") && target[0] != '#' {
			ids = append(ids, target)
		}
	}
	return ids
}

// Unlinked keeps the text of each link, and drops its target.
func Unlinked(text string) string {
	if !strings.Contains(text, "](") {
		return text
	}
	return link.ReplaceAllString(text, "$1")
}

func newIndex(documents []*Document) *index {
	x := &index{postings: map[string][]posting{}}
	lengths, total := make([]int, len(documents)), 0
	for i, d := range documents {
		count := func(stem string, times int32) *posting {
			list := x.postings[stem]
			if len(list) == 0 || list[len(list)-1].document != int32(i) {
				list = append(list, posting{document: int32(i)})
				x.postings[stem] = list
			}
			lengths[i]++
			list[len(list)-1].weight += times
			return &list[len(list)-1]
		}
		for _, stem := range english.Stems(d.Title.Words) {
			count(stem, titleWeight).inTitle = true
		}
		for n, passage := range d.Passages {
			for _, stem := range english.Stems(Unlinked(passage.Words)) {
				p := count(stem, 1)
				if passage.Words[0] != '#' && !slices.Contains(p.passages, int32(n)) {
					p.passages = append(p.passages, int32(n))
				}
			}
		}
		total += lengths[i]
	}
	all := float64(len(documents))
	for _, list := range x.postings {
		rarity := math.Log(1 + (all-float64(len(list))+0.5)/(float64(len(list))+0.5))
		for i, p := range list {
			times, length := float64(p.weight), float64(lengths[p.document])*all/float64(total)
			list[i].weight = 1 + int32(1024*rarity*times*(saturation+1)/(times+saturation*(1-lengthWeight+lengthWeight*length)))
		}
	}
	return x
}

// A Hit is a document that a search found, and the passage of it that fits the query best.
type Hit struct {
	*Document
	passage int
}

// Search ranks the admitted documents by BM25. Of equals, the earlier in the book comes first.
func (b *Book) Search(query string, admit func(*Document) bool) []Hit {
	x, stems := b.index(), english.Stems(query)
	stems = slices.Compact(slices.Sorted(slices.Values(stems[:min(len(stems), longestQuery)])))
	scores := make([]int32, len(b.Documents))
	for _, stem := range stems {
		for _, p := range x.postings[stem] {
			scores[p.document] += p.weight
		}
	}
	if named := b.Find(query); named != nil {
		scores[slices.Index(b.Documents, named)] = math.MaxInt32
	}
	best := make([]int, 0, Results+1)
	for i, score := range scores {
		at := len(best)
		for at > 0 && scores[best[at-1]] < score {
			at--
		}
		if score > 0 && at < Results && admit(b.Documents[i]) {
			best = slices.Insert(best, at, i)
			best = best[:min(len(best), Results)]
		}
	}
	hits := make([]Hit, len(best))
	for n, i := range best {
		hits[n] = Hit{b.Documents[i], x.bestPassage(i, len(b.Documents[i].Passages), stems)}
	}
	return hits
}

// bestPassage goes by the words that the title does not already show. With none, it is the first.
func (x *index) bestPassage(document, passages int, stems []string) int {
	scores := make([]int32, max(1, passages))
	for _, stem := range stems {
		list := x.postings[stem]
		if i, ok := slices.BinarySearchFunc(list, document, func(p posting, d int) int { return int(p.document) - d }); ok && !list[i].inTitle {
			for _, n := range list[i].passages {
				scores[n] += list[i].weight
			}
		}
	}
	return slices.Index(scores, slices.Max(scores))
}

// Snippet is the start of the hit's passage, on one line.
func (h Hit) Snippet(w *formula.World) string {
	if len(h.Passages) == 0 {
		return ""
	}
	words := strings.Fields(Unlinked(string(h.Passages[h.passage].Append(make([]byte, 0, 512), h.env(w)))))
	size := 0
	for i, word := range words {
		size += len(word) + 1
		if size > snippetBytes {
			return strings.Join(words[:i], " ") + " …"
		}
	}
	return strings.Join(words, " ")
}
