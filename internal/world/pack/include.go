package pack

import (
	"slices"
)

// included puts shared draws in the place of `include`. An own draw of the same name takes a shared one's place.
func (c *compiler) included(own mapping[drawSource], shared mapping[mapping[drawSource]]) mapping[drawSource] {
	at := slices.Index(own.keys(), "include")
	if at < 0 || c.Format == 1 {
		return own
	}
	names := own[at].Value.list
	if names == nil {
		names = []scalar{own[at].Value.scalar}
	}
	var added mapping[drawSource]
	for _, name := range names {
		if i := c.among(name, "shared draw", shared.keys()); i >= 0 && len(added) <= maxDraws {
			for _, e := range c.included(shared[i].Value, shared[:i]) {
				if _, twice := added.find(e.Key.text); !twice { // two may include the same third
					added = append(added, e)
				}
			}
		}
	}
	replaced := added.keys()
	for i, e := range added {
		if mine, ok := own.find(e.Key.text); ok {
			added[i].Value = overlaid(e.Value, mine)
		}
	}
	all := slices.Concat(own[:at], added, own[at+1:])
	n := -1
	return slices.DeleteFunc(all, func(e entry[drawSource]) bool {
		n++
		return (n < at || n >= at+len(added)) && slices.Contains(replaced, e.Key.text)
	})
}

// overlaid is a draw in the place of a shared one. A record with no `from` changes only the keys that it gives.
func overlaid(shared, own drawSource) drawSource {
	if _, whole := own.record.find("from"); whole || own.record == nil {
		return own
	}
	shared.record = slices.Clone(shared.record)
	for _, e := range own.record {
		if i := slices.Index(shared.record.keys(), e.Key.text); i >= 0 {
			shared.record[i] = e
		} else {
			shared.record = append(shared.record, e)
		}
	}
	return shared
}
