package english

import (
	"cmp"
	"strings"
)

// Class is what the reader knows of a word's part in a sentence.
type Class uint32

// The classes. A word may have several.
const (
	Glue       Class = 1 << iota // a function word
	Subject                      // I, we, it
	Determiner                   // the, your
	Auxiliary                    // is, has, will
	Modal                        // an auxiliary that looks ahead: will, can
	Negator
	Preposition
	Past   // refunded, sent
	Gerund // refunding
	Valued // part of a value
	Masked // a swear word with stars in it
	joiner // always opens a clause
	condition
	doubt
	interrogative
	bound // sets a limit: "not after 3 March" still gives the date
	particle
	saying // a denial of it covers what is said
	numeral
	ordinal
	month
	digits
	code
	symbol
)

type entry struct {
	class Class
	hash  uint32 // of the stem
	stem  string
	n     int64 // of a numeral, an ordinal or a month
}

var lexicon = func() map[string]entry {
	words := map[string]entry{}
	edit := func(word string, change func(*entry)) {
		e := words[word]
		change(&e)
		words[word] = e
	}
	for _, group := range []struct {
		class Class
		words string
	}{
		{Glue | Subject, "i we you it they he she there"},
		{Glue | Determiner, "the a an your our my their his her its this that these those any each every some both all"},
		{Glue | Auxiliary, "am is are was were has have had do does did"},
		{Glue | Auxiliary | Modal, "will would shall should can could may might must"},
		{Glue | Negator, "not no never neither nor none nothing nobody without"},
		{Negator, "unable impossible ineligible hardly"},
		{Glue | Preposition, `of to in on at by for with from into onto about as per via within under over after before until till
			through between during against upon than since beyond above below`},
		{Glue | joiner, "but because although though however whereas while whilst which whose where when therefore otherwise"},
		{Glue | joiner | condition, "if unless once whenever"},
		{joiner | condition, "assuming suppose supposing"},
		{joiner, "meaning leaving considering owing"},
		{Glue | interrogative, "what which when where who whom whose why how"},
		{doubt, "maybe perhaps possibly probably presumably supposedly allegedly unsure uncertain unlikely hypothetically"},
		{bound, `until till after before than beyond past since over above below under exceed exceeds exceeding
			reach reaches least most outside`},
		{particle, "back off out up over in on down"},
		{saying, `say saying said tell confirm promise guarantee think believe sure certain know mean claim true case
			assure state suggest evidence sign indication`},
		{Glue, `and or so be been being me us them him yours ours whether either also just then now here very too please
			up out off yet already still only such`},
	} {
		for word := range strings.FieldsSeq(group.words) {
			edit(word, func(e *entry) { e.class |= group.class })
		}
	}
	for pair := range strings.FieldsSeq(irregularPasts) {
		word, base, _ := strings.Cut(pair, ":")
		edit(word, func(e *entry) { e.class, e.stem = e.class|Past, trim(base) })
	}
	for pair := range strings.FieldsSeq(relatives) {
		word, base, _ := strings.Cut(pair, ":")
		edit(word, func(e *entry) { e.stem = trim(base) })
		edit(word+"s", func(e *entry) { e.stem = trim(base) })
	}
	for i, word := range strings.Fields(`zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
		fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety`) {
		edit(word, func(e *entry) { e.class, e.n = e.class|numeral, int64(max(i, (i-18)*10)) })
	}
	for i, name := range strings.Fields("january february march april may june july august september october november december") {
		for _, word := range []string{name, name[:3]} {
			edit(word, func(e *entry) { e.class, e.n = e.class|month, int64(i+1) })
		}
	}
	for i, word := range strings.Fields(`first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
		fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth thirtieth`) {
		edit(word, func(e *entry) { e.class, e.n = e.class|ordinal, int64(max(i+1, (i-17)*10)) })
	}
	words["sept"] = words["sep"]
	for word, e := range words {
		if e.class&Glue != 0 {
			e.stem = cmp.Or(e.stem, word)
		} else {
			e.stem, e.class = cmp.Or(e.stem, trim(word)), e.class|inflection(word)
		}
		e.hash = hash(e.stem)
		words[word] = e
	}
	return words
}()

const irregularPasts = `sent:send paid:pay repaid:repay made:make gave:give given:give took:take taken:take kept:keep
	held:hold told:tell got:get gotten:get wrote:write written:write brought:bring bought:buy went:go gone:go done:do
	heard:hear found:find lost:lose built:build rebuilt:rebuild began:begin begun:begin ran:run fell:fall fallen:fall
	shown:show seen:see saw:see chosen:choose chose:choose forgave:forgive forgiven:forgive froze:freeze frozen:freeze
	broke:break broken:break stolen:steal spent:spend undone:undo resent:resend came:come meant:mean caught:catch
	withdrawn:withdraw understood:understand reset:reset put:put set:set cut:cut shut:shut split:split`

// relatives are words that no suffix rule brings to their verb.
const relatives = `decision:decide extension:extend response:respond waiver:waive erasure:erase recovery:recover
	delivery:deliver expiry:expire reduction:reduce suspension:suspend revocation:revoke guaranteed:guarantee agreed:agree redemption:redeem
	resolution:resolve closure:close payment:pay repayment:repay description:describe retention:retain
	reminder:remind apology:apologise apologies:apologise licence:license cheque:check failure:fail
	synchronise:sync synchronize:sync synchronisation:sync synchronization:sync installment:instalment`
