package queue

import (
	"fmt"
	"strings"

	"ticketgym/internal/world/event"
)

func logged(rows []Row) []event.Ticket {
	tickets := make([]event.Ticket, len(rows))
	for i, r := range rows {
		tickets[i] = event.Ticket{
			ID: r.ID, Subject: r.Subject, Name: r.Name, Account: r.Account,
			Arrived: new(r.Arrived), Status: r.Status, Queue: r.Queue, Priority: r.Priority, MergedInto: r.Into,
		}
	}
	return tickets
}

func (r *Result) event() event.Event {
	e := event.Event{Actor: event.BackOffice, Kind: event.Returned}
	switch {
	case r.Tickets != nil:
		e.Tickets = logged(r.Tickets)
	case r.Ticket != nil:
		e.Tickets = logged([]Row{r.Ticket.Row})
		e.Tickets[0].Email, e.Tickets[0].Body = r.Ticket.Email, r.Ticket.Body
	default:
		e.Text = r.news()
	}
	return e
}

// Contents writes out the shift: each ticket with its arrival and deadline, and each team.
func (p *envState) Contents() string {
	var b strings.Builder
	for _, t := range p.tickets {
		fmt.Fprintf(&b, "%sarrived %d due %d matter %d\n", t.Contents(), t.arrived, t.due(), t.matter)
	}
	for _, t := range p.teams {
		fmt.Fprintf(&b, "team %s %d %d %d\n", t.name, t.staff, t.minutes, t.overflow)
	}
	return b.String()
}
