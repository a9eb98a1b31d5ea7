package server

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strconv"

	"ticketgym/internal/world/pack"
)

// splitSizes is how many cases OpenEnv's Task API lists, since it needs a
// number. A reset takes any seed.
var splitSizes = []struct {
	name string
	size int
}{{pack.Train, 10_000}, {pack.Validation, 1000}, {pack.Test, 1000}}

func (m *mount) environmentNames() (any, error) {
	var names []string
	for _, v := range m.environments {
		names = append(names, v.Name)
	}
	return names, nil
}

func (m *mount) taskRoutes() []route {
	base := "/" + m.name
	return []route{
		{"GET", base + "/splits", "Name the splits", "", m.document(splits)},
		{"POST", base + "/num_tasks", "Count a split's listed cases", "task_query", m.listing(listing.count)},
		{"POST", base + "/tasks", "List a split's cases as reset options", "task_query", m.listing(listing.all)},
		{"POST", base + "/task", "Read the reset options at an index", "task_query", m.listing(listing.one)},
		{"POST", base + "/task_range", "Read a slice of the list", "task_query", m.listing(listing.slice)},
	}
}

func splits() (any, error) {
	var list []object
	for _, split := range splitSizes {
		list = append(list, object{"name": split.name, "type": split.name})
	}
	return list, nil
}

// A listing is the cases of one task and split. Entry i has seed i, so it is the
// case that a reset with that split and index gives.
type listing struct {
	environment, task, pack, split string
	size                           int
	fields                         object
}

func (m *mount) listing(answer func(listing) (object, error)) http.Handler {
	return m.handle(func(out *encoder, fields object, _ *http.Request) error {
		request, err := m.parse(object{"task": fields["task"], "split": fields["split"], "pack": fields["pack"]})
		if err != nil {
			return err
		}
		o := request.Options
		split := cmp.Or(o.Split, pack.Train)
		p, err := m.presetFor(object{"task": o.Task, "pack": o.Pack})
		if err != nil {
			return err
		}
		if fields["pack"] == nil {
			o.Pack = "" // the entries leave the choice to the server too
		}
		for _, known := range splitSizes {
			if known.name == split {
				if p.pack.Imported != nil {
					known.size = m.Gym.Bound(p.pack, p.task).Sampler.Size(split)
				}
				reply, err := answer(listing{m.name, o.Task, o.Pack, split, known.size, fields})
				out.value(reply)
				return err
			}
		}
		return invalid("split", "must be train, validation or test")
	})
}

type taskEntry struct {
	Task  string `json:"task"`
	Pack  string `json:"pack,omitzero"`
	Split string `json:"split"`
	Seed  int    `json:"seed"`
}

func (l listing) entries(start, stop int) []taskEntry {
	entries := slices.Grow([]taskEntry{}, max(stop-start, 0))
	for seed := start; seed < stop; seed++ {
		entries = append(entries, taskEntry{l.task, l.pack, l.split, seed})
	}
	return entries
}

func (l listing) count() (object, error) { return object{"num_tasks": l.size}, nil }

func (l listing) all() (object, error) {
	return object{"tasks": l.entries(0, l.size), "env_name": l.environment}, nil
}

func (l listing) one() (object, error) {
	index, err := l.position("index", -1)
	if err != nil || index < 0 || index >= l.size {
		return nil, invalid("index", fmt.Sprintf("must be a whole number below %d", l.size))
	}
	return object{"task": l.entries(index, index+1)[0]}, nil
}

func (l listing) slice() (object, error) {
	start, err := l.position("start", 0)
	if err != nil {
		return nil, err
	}
	stop, err := l.position("stop", l.size)
	return object{"tasks": l.entries(max(start, 0), min(stop, l.size))}, err
}

// position reads an index, which counts from the end if negative, as in Python.
func (l listing) position(key string, absent int) (int, error) {
	if l.fields[key] == nil {
		return absent, nil
	}
	text := fmt.Sprint(l.fields[key])
	if number, ok := l.fields[key].(float64); ok {
		text = strconv.FormatFloat(number, 'f', -1, 64)
	}
	index, err := strconv.Atoi(text)
	if err != nil {
		return 0, invalid(key, "must be a whole number")
	}
	if index < 0 {
		index = max(index+l.size, -1)
	}
	return index, nil
}
