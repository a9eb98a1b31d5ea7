package llm

import (
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"ticketgym/internal/wire"
)

// maxCandidates bounds the braces tried, each of which may cost a scan of the text.
const maxCandidates = 64

// Object finds a JSON object that has the member key, or any object if key is empty.
// It is nil if there is none, and repaired if it had to be cut out of a fence or prose.
// The first in a fence wins, or else the first of all. Think tags in its strings are dropped.
func Object(text, key string) (object map[string]any, repaired bool) {
	object, repaired = findObject(text, key)
	withoutThinking(object)
	return object, repaired
}

func withoutThinking(value any) any {
	switch value := value.(type) {
	case string:
		if mayHoldMarkup(value) && thinkTag.MatchString(value) {
			return Said(value)
		}
	case []any:
		for i, item := range value {
			value[i] = withoutThinking(item)
		}
	case map[string]any:
		for name, member := range value {
			value[name] = withoutThinking(member)
		}
	}
	return value
}

func findObject(text, key string) (object map[string]any, repaired bool) {
	if wire.Unmarshal([]byte(text), &object) == nil && has(object, key) {
		return object, false
	}
	if _, fenced, ok := strings.Cut(text, "```"); ok {
		if object = firstObject(fenced, key); object != nil {
			return object, true
		}
	}
	object = firstObject(text, key)
	return object, object != nil
}

func firstObject(text, key string) map[string]any {
	for range maxCandidates {
		start := strings.IndexByte(text, '{')
		if start < 0 {
			break
		}
		var object map[string]any
		dec := jsontext.NewDecoder(strings.NewReader(text[start:]), wire.Options)
		if json.UnmarshalDecode(dec, &object) == nil && has(object, key) {
			return object
		}
		if key == "" {
			break // with no key to tell them apart, a broken object's member would pass for the whole
		}
		text = text[start+1:]
	}
	return nil
}

func has(object map[string]any, key string) bool {
	_, ok := object[key]
	return ok || key == "" && object != nil
}
