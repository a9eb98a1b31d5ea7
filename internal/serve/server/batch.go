package server

import (
	"fmt"
	"math"
	"runtime"
	"sync"

	"github.com/go-json-experiment/json/jsontext"

	"ticketgym/internal/wire"
)

// maxBatch is the most messages in a batch, which bounds the size of its reply.
const maxBatch = 1024

// leastPerCore is how many messages make it worth giving a core a share of a batch.
const leastPerCore = 64

// A part is one message of a batch.
type part struct {
	seat   *seat
	fields object
	err    error // why it cannot be served
	reply  []byte
}

// batch answers the messages in order. Whatever goes wrong with one is its reply, and touches no other.
func (s *socket) batch(out *encoder, messages []any) error {
	if len(messages) > maxBatch {
		return tooLarge.with("a batch may hold at most %d messages, not %d", maxBatch, len(messages))
	}
	parts := make([]part, len(messages))
	for i, message := range messages {
		parts[i] = s.seatPart(message)
	}
	var running sync.WaitGroup
	lanes := s.lanes(parts)
	memory := make([]*scratch, len(lanes))
	for i, lane := range lanes {
		memory[i] = borrow()
		defer memory[i].release()
		if i < len(lanes)-1 {
			running.Go(func() { s.answerLane(&memory[i].out, lane) })
		} else {
			s.answerLane(&memory[i].out, lane)
		}
	}
	running.Wait()
	out.raw(`{"type":"batch","data":[`)
	for i, p := range parts {
		out.comma(i).encoded(p.reply)
	}
	out.raw("]}")
	s.dropEmptySeats(parts)
	return nil
}

// seatPart finds the seat of a message's slot.
func (s *socket) seatPart(message any) part {
	if err, undecoded := message.(error); undecoded {
		return part{err: err}
	}
	fields, _ := message.(object)
	slot, ok := fields["slot"].(float64)
	if !ok || slot < 0 || slot > math.MaxInt32 || slot != math.Trunc(slot) {
		return part{err: invalid("slot", fmt.Sprintf("must be a whole number from 0 to %d, in each message of a batch", math.MaxInt32))}
	}
	if s.slots == nil {
		s.slots = map[float64]*seat{}
	}
	if s.slots[slot] == nil {
		s.slots[slot] = &seat{}
	}
	return part{seat: s.slots[slot], fields: fields}
}

// dropEmptySeats forgets the slots that were closed or refused, so that the limit on sessions bounds the rest.
func (s *socket) dropEmptySeats(parts []part) {
	for _, p := range parts {
		if p.seat != nil && p.seat.session == nil {
			delete(s.slots, p.fields["slot"].(float64))
		}
	}
}

func (s *socket) answerPart(out *encoder, p part, groups groups) {
	start := len(out.bytes)
	err := s.tryPart(out, p, groups)
	if err == nil {
		return
	}
	out.bytes, out.err = out.bytes[:start], nil
	s.encodeError(out, err)
	if p.seat != nil && classify(err).fault == noSession {
		p.seat.leave()
	}
}

func (s *socket) tryPart(out *encoder, p part, groups groups) (err error) {
	defer s.survive(&err)
	switch kind, _ := p.fields["type"].(string); {
	case p.err != nil:
		return p.err
	case kind == "batch":
		return invalid("type", "cannot be batch inside a batch")
	case kind == "close":
		p.seat.leave()
		out.raw(`{"type":"closed","data":{}}`)
		return nil
	default:
		return s.answerAt(p.seat, out, kind, p.fields, groups)
	}
}

// lanes divides a batch into runs that are served at once, each in order. A slot keeps to one lane, and neighbours
// share one, since a group's members are usually neighbours. If a step can wait for a model, each slot has its own.
func (s *socket) lanes(parts []part) [][]*part {
	count := max(1, min(runtime.GOMAXPROCS(0), len(parts)/leastPerCore))
	if s.callsModels() {
		count = len(parts)
	}
	lanes, laneOf := make([][]*part, count), make(map[*seat]int, len(parts))
	for i := range parts {
		lane, known := laneOf[parts[i].seat]
		if !known {
			lane = i * count / len(parts)
			laneOf[parts[i].seat] = lane
		}
		lanes[lane] = append(lanes[lane], &parts[i])
	}
	return lanes
}

func (s *socket) answerLane(out *encoder, lane []*part) {
	groups := groups{}
	for _, p := range lane {
		start := len(out.bytes)
		s.answerPart(out, *p, groups)
		p.reply = out.bytes[start:]
	}
}

// decodeApart reads a batch that is too deep or has too many values as a whole, since those limits apply to each of
// its messages. One that is past them is left as its error.
func decodeApart(text []byte) (messages []any, isBatch bool) {
	var batch struct {
		Type string           `json:"type"`
		Data []jsontext.Value `json:"data"`
	}
	if wire.Unmarshal(text, &batch) != nil || batch.Type != "batch" {
		return nil, false
	}
	messages = make([]any, len(batch.Data))
	for i := range min(len(messages), maxBatch) {
		message, err := decode(batch.Data[i])
		messages[i] = message
		if err != nil {
			messages[i] = err
		}
	}
	return messages, true
}
