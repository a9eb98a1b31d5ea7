package llm

import (
	"regexp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"ticketgym/internal/wire"
)

// This file finds what a server without the right parsers leaves in an answer's text: reasoning, and tool calls.

const (
	thinkNames = `(?:\w+:)?(?:think|thinking|thoughts?|reasoning|scratchpad)`
	thinkOpens = `<` + thinkNames + `>|\[THINK\]|◁think▷|<\|(?:begin_of_thought|START_THINKING)\|>|<\|channel>thought|<\|channel\|>analysis<\|message\|>`
	thinkEnds  = `</` + thinkNames + `>|\[/THINK\]|◁/think▷|<\|(?:end_of_thought|END_THINKING)\|>|<channel\|>|` +
		`<\|end\|><\|start\|>assistant|<\|channel\|>final<\|message\|>|assistantfinal`
)

var thinkTag = regexp.MustCompile(`(?i)(` + thinkEnds + `)|` + thinkOpens)

// splitThinking parts what is said from what stands in think tags. A chat template
// may open the tag for the model, and the token limit may keep it from closing.
func splitThinking(content string) (said, thought string) {
	if !mayHoldMarkup(content) {
		return strings.TrimSpace(content), ""
	}
	var parts [2]strings.Builder
	const outside, inside = 0, 1
	from, where := 0, outside
	for _, tag := range thinkTag.FindAllStringSubmatchIndex(content, -1) {
		next := inside
		if closes := tag[2] >= 0; closes {
			where, next = inside, outside
		}
		parts[where].WriteString(content[from:tag[0]])
		from, where = tag[1], next
	}
	parts[where].WriteString(content[from:])
	return strings.TrimSpace(parts[outside].String()), strings.TrimSpace(parts[inside].String())
}

// Said is a text without its reasoning.
func Said(text string) string {
	said, _ := splitThinking(text)
	return said
}

// mayHoldMarkup spares most answers the patterns, which are slow.
func mayHoldMarkup(text string) bool {
	return strings.ContainsAny(text, "<[◁") || strings.Contains(text, "assistantfinal")
}

// The tags and tokens with which model families open a call. Nearly all have "tool call" or "function" in them.
var callTag = regexp.MustCompile(`(?i)<[^<>\s]{0,16}(?:tool[_▁]?(?:call|use|code)|function[_▁]call)[^<>]{0,80}>|` +
	`<(?:function|tool)(?:[=>]|\s+name=)|<[^<>\s]{0,16}invoke\s+name=|\[TOOL_(?:CALLS|REQUEST)\]|functools\[|` +
	`<\|(?:python_tag|python_start|action_start|START_ACTION)\|>|<\|channel\|>commentary`)

// HoldsCallTag reports whether a text has the markup of a tool call in it.
func HoldsCallTag(text string) bool { return mayHoldMarkup(text) && callTag.MatchString(text) }

// What follows a tool's name when it is called and not just mentioned: Python's arguments, JSON, or ReAct's next line.
var callTail = regexp.MustCompile("^(?:\\(\\s*(?:\\w+\\s*[=:]|[{\"')]|[A-Z]+-\\d)|\"?\\s*:?\\s*(?:```\\w*\\s*|json)?\\{|\\s*\\nAction Input:|>\\s*[<{])")

// HoldsCall reports whether a text is, or has in it, a call in any model family's syntax.
func HoldsCall(text string, tools []string) bool {
	if HoldsCallTag(text) || isJSON(text) {
		return true
	}
	for _, key := range []string{"arguments", "parameters"} {
		if object := firstObject(text, key); object != nil {
			return true
		}
	}
	return slices.ContainsFunc(tools, func(tool string) bool { return calls(text, tool) })
}

func calls(text, tool string) bool {
	if strings.Contains(text, `"`+tool+`"`) && strings.Contains(text, `{"`) || strings.Contains(text, "functions."+tool) {
		return true
	}
	const enough = 200
	for _, after := range strings.Split(text, tool)[1:] {
		if callTail.MatchString(after[:min(len(after), enough)]) {
			return true
		}
	}
	return false
}

// isJSON reports whether a text is nothing but an object or a list, perhaps in a fence. That is never meant for a customer.
func isJSON(text string) bool {
	value := jsontext.Value(strings.TrimSpace(strings.TrimPrefix(strings.Trim(text, "`"), "json")))
	return (value.Kind() == '{' || value.Kind() == '[') && value.IsValid(wire.Options)
}
