package cases

import "ticketgym/internal/world/pack"

// Readings lists what an agent must learn from the handbook to settle a request as the key does.
func (c *Case) Readings(r *Request) []pack.Reading {
	if r.Withdrawn || c.Desk.Impostor {
		return nil
	}
	return c.Pack.Readings(r.Scenario.Desk, r.Applied(), r.Read)
}
