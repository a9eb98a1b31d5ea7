package server

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/pack"
)

// A mount is a base URL: the root, or one environment.
type mount struct {
	*Server
	name         string // empty at the root
	environments []*episode.Environment
	preset       func() (preset, error) // found on first use, since that loads a pack and surveys it
}

// A preset is what a reset gets if it names no pack or no task.
type preset struct {
	pack *pack.Pack
	task *episode.Task
}

// addMounts takes the root's default task, which may be empty.
func (s *Server) addMounts(taskName string) error {
	s.mounts = map[string]*mount{}
	for _, v := range envs.Environments {
		s.mounts[v.Name] = &mount{s, v.Name, []*episode.Environment{v}, sync.OnceValues(func() (preset, error) { return s.firstPlayable(v) })}
	}
	s.root = &mount{s, "", envs.Environments, sync.OnceValues(s.rootPreset)}
	if taskName == "" {
		return nil
	}
	task, err := envs.FindTask(taskName, "chat")
	s.root.preset = func() (preset, error) {
		p, err := s.mounts[task.Env.Name].preset()
		return preset{p.pack, task}, err
	}
	return err
}

// firstPlayable is the first pack with cases for an environment, and its easiest task there.
// An imported pack has no back office, and must not take desk away from the built-in ones.
func (s *Server) firstPlayable(v *episode.Environment) (preset, error) {
	for _, name := range s.Gym.PackNames() {
		p, err := s.Gym.Pack(name)
		if err != nil {
			return preset{}, err
		}
		for _, t := range v.Tasks {
			if s.Gym.Bound(p, t).Playable(cases.Train) {
				return preset{p, t}, nil
			}
		}
	}
	return preset{}, noRoute.with("none of this server's packs has cases for %s", v.Name)
}

// rootPreset is desk's, unless the first pack plays only something else.
func (s *Server) rootPreset() (preset, error) {
	first := s.Gym.PackNames()[0]
	for _, v := range slices.Concat([]*episode.Environment{envs.Find("desk"), envs.Find("ops")}, envs.Environments) {
		if p, err := s.mounts[v.Name].preset(); err == nil && p.pack.Name == first {
			return p, nil
		}
	}
	return preset{}, fmt.Errorf("the pack %s has no cases for any task", first)
}

// parse reads reset options, and fills in the task and the pack.
func (m *mount) parse(options object) (envs.Request, error) {
	request, err := envs.ParseOptions(options, m.name, "")
	o := &request.Options
	if err != nil || o.Task != "" && o.Pack != "" {
		return request, err
	}
	if environment, _, named := strings.Cut(o.Task, "/"); named {
		m = m.mounts[environment]
	}
	p, err := m.preset()
	if err != nil {
		return request, err
	}
	o.Task = cmp.Or(o.Task, p.task.ID)
	if o.Pack == "" {
		o.Pack = m.packFor(o.Task, p.pack)
	}
	return request, nil
}

// packFor is the usual pack, unless the task is one that only some packs have, such as desk/expert: then it is the first of those.
func (s *Server) packFor(taskID string, usual *pack.Pack) string {
	task, err := envs.FindTask(taskID, "")
	if err != nil || !task.Extra {
		return usual.Name
	}
	for _, name := range s.Gym.PackNames() {
		if p, err := s.Gym.Pack(name); err == nil && s.Gym.Bound(p, task).Playable(cases.Train) {
			return name
		}
	}
	return usual.Name
}

// presetFor is the preset, with the task and the pack that options name.
func (m *mount) presetFor(options object) (preset, error) {
	request, err := m.parse(options)
	if err != nil {
		return preset{}, err
	}
	p, packErr := m.Gym.Pack(request.Options.Pack)
	task, taskErr := envs.FindTask(request.Options.Task, "")
	return preset{p, task}, cmp.Or(packErr, taskErr)
}

func (m *mount) tasks() (tasks []*episode.Task) {
	for _, v := range m.environments {
		tasks = append(tasks, v.Tasks...)
	}
	return tasks
}
