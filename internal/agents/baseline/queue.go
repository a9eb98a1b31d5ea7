package baseline

import (
	"cmp"
	"regexp"
	"slices"

	"ticketgym/internal/wire"
	"ticketgym/internal/world/pack"
)

// queueObservation has the fields that it reads from queue.
type queueObservation struct {
	Policy   string           `json:"policy"`
	Arrivals []ObservedTicket `json:"arrivals"`
	ToCome   *int             `json:"to_come"`
	Full     []struct {
		Queue string `json:"queue"`
	} `json:"full_queues"`
	Result struct {
		ObservedTicket struct {
			ObservedTicket
			Arrived int `json:"arrived"`
		} `json:"ticket"`
	} `json:"result"`
}

// A dispatcher reads each ticket as it comes, and merges it if an earlier one quotes the same id.
// It assigns the rest by the deadlines that its own labels give them.
type dispatcher struct {
	*Model
	step    Step
	seen    queueObservation
	over    bool
	unread  []ObservedTicket
	pending []job
}

type job struct {
	Labels
	id      string
	arrived int
}

var overflowTo = regexp.MustCompile(`(?m)^- (.+): \d+ staff, .*, overflow to (.+)$`)

func (d *dispatcher) see(encoded []byte) bool {
	d.seen = queueObservation{}
	d.over = wire.Unmarshal(encoded, &d.seen) != nil
	d.unread = append(d.unread, d.seen.Arrivals...)
	return !d.over
}

func (d *dispatcher) do(tool string, arguments fields) {
	d.see(d.step(fields{"action_type": tool, "arguments": arguments}))
}

func (d *dispatcher) work() {
	overflow, firstToQuote := map[string]string{}, map[string]string{}
	for _, rule := range overflowTo.FindAllStringSubmatch(d.seen.Policy, -1) {
		overflow[rule[1]] = rule[2]
	}
	for !d.over {
		switch {
		case len(d.unread) > 0:
			d.read(firstToQuote)
		case d.assignNext(overflow):
		case len(d.pending) > 0 || *d.seen.ToCome > 0:
			d.do("wait", fields{})
		default:
			d.do("end_shift", fields{})
		}
	}
}

func (d *dispatcher) read(firstToQuote map[string]string) {
	id := d.unread[0].ID
	d.unread = d.unread[1:]
	d.do("open_ticket", fields{"ticket_id": id})
	t := d.seen.Result.ObservedTicket
	quoted := detail(t.Body)
	if earlier, ok := firstToQuote[quoted]; ok && quoted != "" {
		d.do("merge", fields{"ticket_id": id, "into": earlier})
		return
	}
	firstToQuote[quoted], d.pending = id, append(d.pending, job{d.Label(t.ObservedTicket), id, t.Arrived})
	slices.SortStableFunc(d.pending, sooner)
}

// sooner goes by priority where the pack has no SLA table to learn from.
func sooner(a, b job) int {
	if a.SLA == 0 {
		return slices.Index(pack.Priorities, b.Priority) - slices.Index(pack.Priorities, a.Priority)
	}
	return cmp.Compare(a.arrived+a.SLA, b.arrived+b.SLA)
}

// assignNext reports whether any ticket had a queue with room.
func (d *dispatcher) assignNext(overflow map[string]string) bool {
	closed := map[string]bool{"": true}
	for _, f := range d.seen.Full {
		closed[f.Queue] = true
	}
	for i, j := range d.pending {
		for _, queue := range []string{j.Queue, overflow[j.Queue]} {
			if !closed[queue] {
				d.pending = slices.Delete(d.pending, i, i+1)
				d.do("assign", fields{"ticket_id": j.id, "queue": queue, "priority": j.Priority})
				return true
			}
		}
	}
	return false
}
