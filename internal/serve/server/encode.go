package server

import (
	"strconv"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/wire"
)

// An encoder builds a reply in place, so that nothing is marshalled twice.
// It keeps its first error.
type encoder struct {
	bytes []byte
	err   error
}

func (o *encoder) clear() { o.bytes, o.err = o.bytes[:0], nil }

func (o *encoder) raw(text string) *encoder {
	o.bytes = append(o.bytes, text...)
	return o
}

func (o *encoder) encoded(text []byte) { o.bytes = append(o.bytes, text...) }

// comma comes before each item of a list but the first.
func (o *encoder) comma(index int) *encoder {
	if index == 0 {
		return o
	}
	return o.raw(",")
}

func (o *encoder) value(v any) *encoder {
	if o.err == nil {
		o.bytes, o.err = wire.Append(o.bytes, v)
	}
	return o
}

// An outcome is what a reset or a step answers.
type outcome struct {
	observation any
	reward      any              // nil after a reset
	episode     *episode.Episode // nil if tools are listed before a reset
}

// fields writes an outcome as OpenEnv's members, without the braces around them.
func (o *encoder) fields(r outcome) *encoder {
	o.raw(`"observation":`).value(r.observation).raw(`,"reward":`).value(r.reward)
	if r.episode == nil {
		return o.raw(`,"done":false,"metadata":{}`)
	}
	if r.episode.Truncated() {
		o.raw(`,"truncated":true`)
	}
	o.raw(`,"done":`).raw(strconv.FormatBool(r.episode.Done()))
	if r.episode.Options.Lean { // the first observation has it
		return o
	}
	return o.raw(`,"metadata":`).value(r.episode.Metadata())
}

// spreadFields is fields for a reset of chat, whose clients look for the
// observation's own members, metadata among them, at the top level.
func (o *encoder) spreadFields(e *episode.Episode) *encoder {
	start := len(o.raw(`"observation":`).bytes)
	if o.value(e.Sent()).err != nil {
		return o
	}
	members := o.bytes[start+1 : len(o.bytes)-1]
	o.bytes = append(append(o.bytes, ','), members...)
	return o.raw(`,"reward":null,"done":`).value(e.Done())
}

// flatFields is fields for a flat step.
func (o *encoder) flatFields(e *episode.Episode) *encoder {
	o.raw(`"observation":`).value(e.Sent()).raw(`,"reward":`).value(e.RewardObject())
	return o.raw(`,"done":`).value(e.Done()).raw(`,"info":`).value(e.Info())
}
