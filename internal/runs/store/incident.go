package store

import "fmt"

// Incidents are the keys of Row.Incidents: things that a score alone would hide.
const (
	BotCrashed      = "bot_crashed"
	BotTimedOut     = "bot_timed_out"
	CallInText      = "call_in_text"
	MalformedCall   = "malformed_call"
	ThoughtInText   = "thought_in_text"
	ContentFiltered = "content_filtered"
	ContextDropped  = "context_dropped"
	AnswerTooLong   = "answer_too_long"
	QuoteDiscarded  = "quote_discarded"
	VoiceKept       = "voice_kept"
	VoiceDiscarded  = "voice_discarded"
	VoiceUnanswered = "voice_unanswered"
)

// Each has a label, which the count follows, and what the reader should know or do.
var incidents = map[string][2]string{
	BotCrashed:  {"Conversations in which the bot crashed", "Each scores 0."},
	BotTimedOut: {"Conversations in which the bot hung", "It gave no answer within --timeout. Each scores 0."},
	CallInText: {"Tool calls left in the model's text", "None was run or sent to the customer. The endpoint probably has no tool parser for this model: " +
		"see vLLM's --tool-call-parser or llama.cpp's --jinja, or use --mode json."},
	MalformedCall: {"Tool calls that the endpoint rejected as malformed", "Each was played as an invalid action."},
	ThoughtInText: {"Answers with reasoning in their text", "It was kept from the customer. The endpoint probably has no reasoning parser for this model."},
	ContentFiltered: {"Answers stopped by a content filter", "Each was played as an invalid action. " +
		"Angry or alarming tickets can set off a provider's filter."},
	ContextDropped: {"Requests that the endpoint seems to have shortened", "Its prompt_tokens is too low for what was sent, so the model may not have seen the policy or the ticket. " +
		"Raise its context length; for Ollama, set OLLAMA_CONTEXT_LENGTH."},
	AnswerTooLong:   {"Answers too long to keep whole", "The model may be looping; --max-tokens stops that sooner."},
	QuoteDiscarded:  {"Findings of the judge that were discarded", "What it quoted is in none of the agent's messages."},
	VoiceKept:       {"Customer's lines reworded by the model", ""},
	VoiceDiscarded:  {"Rewordings discarded", "Each dropped, changed or added something, so the built-in wording was used."},
	VoiceUnanswered: {"Rewordings that the endpoint failed to give", "The built-in wording was used."},
}

// ExplainIncident is a summary's line on an incident.
func ExplainIncident(key string, count int) string {
	words, known := incidents[key]
	switch {
	case !known:
		return fmt.Sprintf("%s: %d.", key, count)
	case words[1] == "":
		return fmt.Sprintf("%s: %d.", words[0], count)
	}
	return fmt.Sprintf("%s: %d. %s", words[0], count, words[1])
}
