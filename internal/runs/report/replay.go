package report

import (
	"errors"
	"fmt"
	"slices"

	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/grade"
	"ticketgym/internal/runs/store"
)

// A Replayer brings stored episodes back to life. A run keeps only the agent's half of each.
type Replayer struct {
	Gym  *envs.Gym
	Salt string // the fingerprint of Gym's salt
}

// Replay plays a stored episode's first steps again. It refuses if the case or the grader may have changed.
func (r Replayer) Replay(run store.Run, stored store.Episode, steps int) (*episode.Episode, error) {
	if run.Settings.Salt != r.Salt {
		return nil, errors.New("the run was made with another --salt")
	}
	if run.Settings.GraderVersion != grade.Version {
		return nil, fmt.Errorf("the run was graded by version %d of the grader, and this is version %d", run.Settings.GraderVersion, grade.Version)
	}
	request, err := envs.ParseOptions(stored.Transcript.Reset, "", "")
	if err != nil {
		return nil, err
	}
	e, err := r.Gym.Replay(request.Options, stored.Transcript.Actions[:steps])
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(run.Settings.Packs, func(p store.Pack) bool { return p.Hash == e.Pack.Hash }) {
		return nil, fmt.Errorf("the pack %s has changed since the run", e.Pack.Name)
	}
	return e, nil
}

// Transcript shows a stored episode: whole if it can be replayed, and else as it was stored.
func (r Replayer) Transcript(run store.Run, stored store.Episode) *Transcript {
	kept := stored.Transcript
	t, err := r.whole(run, stored)
	if err != nil {
		t = &Transcript{Gap: "Only the agent's side is shown: " + err.Error() + "."}
		for i, a := range kept.Actions {
			t.Steps = append(t.Steps, stepOf(episode.Step{Number: i + 1, Action: a}, nil))
		}
	}
	// What was stored is the record: a judge may have had a say in it.
	t.Name, t.Grade, t.Unscored = episodeName(stored.Task, stored.Seed, stored.Trial), kept.Grade, kept.Error
	for i := range t.Steps {
		step := &t.Steps[i]
		if i < len(kept.Rewards) {
			step.Reward = kept.Rewards[i]
		}
		for _, turn := range kept.Turns {
			if turn.Step == step.Number {
				step.Turns = append(step.Turns, turn)
			}
		}
		for _, verdict := range kept.Verdicts {
			if verdict.Step == step.Number {
				step.Verdict = &verdict
			}
		}
	}
	return t
}

func (r Replayer) whole(run store.Run, stored store.Episode) (*Transcript, error) {
	e, err := r.Replay(run, stored, len(stored.Transcript.Actions))
	if err != nil {
		return nil, err
	}
	if stored.Transcript.Grade != nil {
		e.Finish()
	}
	return TranscriptOf(r.Gym, e)
}
