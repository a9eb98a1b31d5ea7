package main

import (
	"bytes"
	"errors"
	"fmt"

	"ticketgym/internal/agents"
	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/action"
)

// A script is an episode as the reference agent plays it: a reset, then steps.
type script []exchange

// An exchange is a request's JSON, and what a right reply holds.
type exchange struct {
	send []byte
	want [][]byte
}

// check compares a reply with the episode as it was played here, byte for byte.
func (x exchange) check(reply []byte) error {
	for _, part := range x.want {
		if !bytes.Contains(reply, part) {
			return fmt.Errorf("a wrong reply to %.200s: %.300s", x.send, reply)
		}
	}
	return nil
}

// The two forms of an episode's observations.
const full, lean = false, true

// record plays n cases of each task.
func record(gym *envs.Gym, n int, isLean bool, tasks ...string) ([]script, error) {
	var scripts []script
	var failed error
	encode := func(prefix string, v any) []byte {
		text, err := wire.Marshal(v)
		failed = errors.Join(failed, err)
		return append([]byte(prefix), text...)
	}
	for seed := range n {
		for _, task := range tasks {
			options := episode.Options{Task: task, Seed: int64(seed), Lean: isLean}
			actions, err := solve(gym, options)
			if err != nil {
				return nil, err
			}
			e, err := gym.Reset(options)
			if err != nil {
				return nil, err
			}
			var s script
			add := func(send, reward any) {
				outcome := append(encode(`"reward":`, reward), encode(`,"done":`, e.Done())...)
				s = append(s, exchange{encode("", send), [][]byte{encode(`"observation":`, e.Sent()), outcome}})
			}
			reset := map[string]any{"task": task, "seed": seed}
			if isLean {
				reset["lean"] = true
			}
			add(reset, nil)
			for _, a := range actions {
				add(a, e.Step(a))
			}
			scripts = append(scripts, s)
		}
	}
	return scripts, failed
}

func solve(gym *envs.Gym, options episode.Options) ([]action.Action, error) {
	e, err := gym.Reset(options)
	if err != nil {
		return nil, err
	}
	err = agents.PlayAs(agents.Reference, e)
	return e.Actions, err
}

// halfway is a reset that replays the first half of the steps.
func (s script) halfway() []byte {
	var actions [][]byte
	for _, x := range s[1 : 1+len(s)/2] {
		actions = append(actions, x.send)
	}
	return fmt.Appendf(nil, `{"actions":[%s],%s`, bytes.Join(actions, []byte(",")), s[0].send[1:])
}
