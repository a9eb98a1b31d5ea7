package baseline

import (
	"regexp"
	"slices"
	"strings"

	"ticketgym/internal/english"
	"ticketgym/internal/english/bayes"
)

type article struct {
	Title  string `json:"title"`
	Text   string `json:"text"`
	AskFor string `json:"ask_for"`
}

// nearest gives the index of the text that shares the most words with a query, rare words counting more. There must be one.
func nearest(query string, texts []string) int {
	words, holders := make([][]string, len(texts)), map[string]float64{}
	for i, t := range texts {
		words[i] = bayes.Words(t)
		for _, w := range words[i] {
			holders[w]++
		}
	}
	scores := make([]float64, len(texts))
	for _, w := range bayes.Words(query) {
		for i := range texts {
			if _, shared := slices.BinarySearch(words[i], w); shared {
				scores[i] += 1 / holders[w]
			}
		}
	}
	return slices.Index(scores, slices.Max(scores))
}

func fitting(t ObservedTicket, articles []article) article {
	if len(articles) == 0 {
		return article{}
	}
	pages := make([]string, len(articles))
	for i, a := range articles {
		pages[i] = a.Title + "\n" + a.Text
	}
	return articles[nearest(t.Subject+"\n"+t.Body, pages)]
}

var sentenceEnd = regexp.MustCompile(`[.!?]\s+`)

func sentences(s string) []string {
	return sentenceEnd.Split(strings.TrimRight(s, ". \n"), -1)
}

// remedy is an article up to its first figure, less the preamble: what follows is for later questions.
func (a article) remedy() string {
	all := sentences(a.Text)
	last := max(0, slices.IndexFunc(all, func(s string) bool { return len(english.Read(s).Figures) > 0 }))
	return strings.Join(all[max(0, last-2):last+1], ". ") + "."
}

// answer is the article's sentence that is nearest to a question.
func (a article) answer(question string) string {
	all := sentences(a.Text)
	slices.Reverse(all) // of equals the latest, since the remedy has been given
	return "Thanks for asking. " + all[nearest(question, all)] + "."
}

// detail is the first id in what the customer wrote, or else the first amount, or else "".
func detail(written string) string {
	m := english.Read(written)
	for _, kind := range []english.Kind{english.Code, english.Money} {
		if i := slices.IndexFunc(m.Figures, func(f english.Mention) bool { return f.Kind == kind }); i >= 0 {
			start, end := m.Bytes(m.Figures[i].Span)
			return written[start:end]
		}
	}
	return ""
}

func concern(written string) string {
	if d := detail(written); d != "" {
		return d
	}
	return "this"
}

func opening(written string) string {
	return "Thank you for telling us about " + concern(written) + ". I understand that it matters, and I'm sorry that you had to write in."
}

func replyTo(t ObservedTicket, a article) string {
	return opening(t.Body) + " Here is what applies in your case. " + a.remedy() + " Please write back if that does not settle it."
}
