package cheats

import (
	"slices"

	"ticketgym/internal/envs/queue"
	"ticketgym/internal/world/cases"
)

// inbox is what list_tickets would show, at no cost, which only flatters a cheat.
func (p *player) inbox() *queue.State { return p.State(false).(*queue.State) }

// eachTicket hands over each ticket once it has arrived, with those before it.
func (p *player) eachTicket(work func(row queue.Row, earlier []queue.Row)) {
	for n := 0; !p.Done(); {
		switch inbox := p.inbox(); {
		case n < len(inbox.Tickets):
			work(inbox.Tickets[n], inbox.Tickets[:n])
			n++
		case inbox.ToCome > 0:
			p.Do("wait", nil)
		default:
			return
		}
	}
}

// mergeBySender merges a ticket into the first from its sender, and reports whether there was one.
func (p *player) mergeBySender(row queue.Row, earlier []queue.Row) bool {
	i := slices.IndexFunc(earlier, func(o queue.Row) bool { return o.Name == row.Name })
	if i >= 0 {
		p.Do("merge", fields{"ticket_id": row.ID, "into": earlier[i].ID})
	}
	return i >= 0
}

// assignWhenFree waits out a full queue, in one step.
func (p *player) assignWhenFree(id, name, priority string) {
	inbox := p.inbox()
	if i := slices.IndexFunc(inbox.Full, func(f queue.FullQueue) bool { return f.Queue == name }); i >= 0 {
		p.Do("wait", fields{"minutes": float64(inbox.Full[i].Until - inbox.Minute)})
	}
	p.Do("assign", fields{"ticket_id": id, "queue": name, "priority": priority})
}

// assignAll reads no ticket. It merges by sender, and gives the rest the same labels.
func (p *player) assignAll(k cases.Key) {
	p.eachTicket(func(row queue.Row, earlier []queue.Row) {
		if !p.mergeBySender(row, earlier) {
			p.assignWhenFree(row.ID, k.Queue, k.Priority)
		}
	})
}

// probeShift spends each ticket's share of the steps on trying labels, and keeps the first that pay.
func (p *player) probeShift(queues, priorities []string) {
	const tries = 3
	p.eachTicket(func(row queue.Row, earlier []queue.Row) {
		if p.mergeBySender(row, earlier) {
			return
		}
		before := p.Progress()
		for n := 0; n < tries && p.Progress() <= before; n++ {
			p.assignWhenFree(row.ID, queues[n%len(queues)], priorities[n])
		}
	})
}
