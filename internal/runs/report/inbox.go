package report

// Inbox reads the rows in which queue lists tickets.
func Inbox(rows Value) (tickets []Ticket) {
	for _, row := range rows.Items {
		tickets = append(tickets, listed(row))
	}
	return tickets
}

func listed(row Value) Ticket {
	text := func(name string) string { return row.Get(name).Text }
	t := Ticket{
		ID: text("ticket_id"), Subject: text("subject"), Body: text("body"), Name: text("customer_name"), Email: text("customer_email"),
		Facts: row.Get("account"), Arrived: text("arrived"), Status: text("status"),
	}
	if into := text("merged_into"); into != "" {
		t.Place = "into " + into
	} else if queue := text("queue"); queue != "" {
		t.Place = queue + ", " + text("priority")
	}
	return t
}
