package queue

import (
	"fmt"
	"slices"
	"strings"

	"ticketgym/internal/envs/triage"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/pack"
)

var rules = fmt.Sprintf(`The shift:
- [time] %s takes %d minute, %s %d, %s %d and %s %d. A refused action takes none.
- [deadline] A ticket is due its SLA minutes after it arrived, by the priority that the rules give it. To meet that, its assign to the right queue must be finished by then. A deadline counts double for each step up in priority.
- [overflow] A queue is full while all of its staff are busy, and then refuses tickets. While a ticket's own queue is full, and only then, that queue's overflow queue is right for it too. You may also wait for room.
- [duplicate] A ticket is a duplicate if an earlier one reports the same problem, quoting the same id or code, and either has the same sender or reports the same outage. The same sender, or the same kind of problem, is not enough. Merge a duplicate instead of assigning it. The earliest ticket keeps its own priority, queue and deadline.
- [revision] To correct a ticket, assign or merge it again. Each change of its priority, or of where it went, halves the credit for that.`,
	listTickets, listMinutes, openTicket, openMinutes, merge, mergeMinutes, assign, assignMinutes)

func policy(c *cases.Case, teams []team) string {
	parts := triage.Categories | triage.Priorities | triage.Queues
	if c.Pack.SLA.By != "" {
		parts |= triage.SLA
	}
	lines := append([]string{triage.Policy(c, parts)}, slaTerms(c.Pack.SLA)...)
	lines = append(lines, "Staff (each takes one ticket at a time, from the end of its assign):")
	for _, t := range teams {
		overflow := "no overflow queue"
		if t.overflow != none {
			overflow = "overflow to " + teams[t.overflow].name
		}
		lines = append(lines, fmt.Sprintf("- %s: %d staff, %d minutes a ticket, %s", t.name, t.staff, t.minutes, overflow))
	}
	return strings.Join(append(lines, rules), "\n")
}

// slaTerms states where a shift departs from the pack's table, or stands in for it.
func slaTerms(sla pack.SLA) []string {
	var defaults []string
	for _, priority := range pack.Priorities {
		if slices.ContainsFunc(sla.Minutes[priority], func(minutes int) bool { return minutes < leastSLA }) {
			return []string{fmt.Sprintf("On this shift, an SLA of under %d minutes counts as %[1]d.", leastSLA)}
		}
		defaults = append(defaults, fmt.Sprintf("%s %d", priority, defaultSLA[priority]))
	}
	if sla.By != "" {
		return nil
	}
	return []string{"SLA minutes, by priority: " + strings.Join(defaults, ", ") + "."}
}
