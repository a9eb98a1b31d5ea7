package server

import (
	"reflect"

	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/envs/queue"
	"ticketgym/internal/serve/session"
)

// A group is the resets of one batch that ask for the same case.
type group struct {
	request envs.Request // with no episode id
	first   *episode.Episode
	reply   []byte // to its reset, which is every member's
}

// groups are those of one lane of a batch, by seed. It is nil outside a batch.
type groups map[int64][]group

// find gives the group of a request, unless its first member has been played since, and so may have changed the case.
func (all groups) find(request envs.Request) *group {
	for i, g := range all[request.Options.Seed] {
		if g.first.Steps() == 0 && !g.first.Done() && reflect.DeepEqual(g.request, request) {
			return &all[request.Options.Seed][i]
		}
	}
	return nil
}

// reset answers a reset on a socket. A later member of a group copies the first one's case, and does not draw it again.
func (s *socket) reset(out *encoder, p *session.LiveEpisode, options object, groups groups) error {
	if err := addQuery(options, s.query); err != nil {
		return err
	}
	request, err := s.parse(options)
	if err != nil {
		return err
	}
	shared := request
	shared.Options.EpisodeID = ""
	if g := groups.find(shared); g != nil {
		e := g.first.Sibling()
		e.Options.EpisodeID = request.Options.EpisodeID
		out.encoded(g.reply)
		return s.begin(p, e)
	}
	e, err := s.drawRequest(request)
	if err == nil {
		err = s.begin(p, e)
	}
	if err != nil {
		return err
	}
	start := len(out.bytes)
	out.raw(observationHead).fields(outcome{e.Sent(), nil, e}).raw("}}")
	if groups != nil && request.HasSeed && e.Task.Env != queue.Environment { // a shift draws its many cases as it starts
		groups[e.Options.Seed] = append(groups[e.Options.Seed], group{shared, e, out.bytes[start:]})
	}
	return nil
}
