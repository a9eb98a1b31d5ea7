package formula

import "slices"

// A Copier copies one world with all that points into it. Each record and each Env is copied once, so links hold in the copy.
type Copier struct {
	records map[*Record]*Record
	envs    map[*Env]*Env
	world   *World
}

// NewCopier copies the world. No formula may be running in it.
func NewCopier(w *World) *Copier {
	c := &Copier{records: make(map[*Record]*Record, len(w.Records)), envs: map[*Env]*Env{}, world: new(*w)}
	c.world.Records = make([]*Record, len(w.Records))
	for i, r := range w.Records {
		c.world.Records[i] = c.Record(r)
	}
	return c
}

// Record gives the copy of a record, or nil for nil.
func (c *Copier) Record(r *Record) *Record {
	twin := c.records[r]
	if twin == nil && r != nil {
		twin = &Record{Table: r.Table}
		c.records[r] = twin // first, since links may lead back here
		twin.Values = c.Values(r.Values)
	}
	return twin
}

// Values gives values that point into the copy.
func (c *Copier) Values(values []Value) []Value {
	twins := slices.Clone(values)
	for i, v := range values {
		if v.Row != nil {
			twins[i].Row = c.Record(v.Row)
		}
		if v.list != nil {
			twins[i].list = new(c.Values(*v.list))
		}
	}
	return twins
}

// Env gives the copy of an Env of the world.
func (c *Copier) Env(e *Env) *Env {
	if c.envs[e] == nil {
		c.envs[e] = &Env{World: c.world, Vars: c.Values(e.Vars), Dice: e.Dice, Slip: e.Slip}
	}
	return c.envs[e]
}
