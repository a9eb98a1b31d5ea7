// Package replay plays stored episodes again under today's engine, and tells whether each is still the episode
// that its agent played. Scoring again, continuing from a step and giving format 1 its logs all rest on that.
package replay

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/runs/store"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/event"
)

// ErrChanged is wrapped by the error for an episode in which the agent would now see something else.
var ErrChanged = errors.New("case changed")

// A Replayer is a gym that knows which runs were made with its salt.
type Replayer struct {
	Gym  *envs.Gym
	Salt string // the fingerprint of Gym's salt
}

// SameSalt says if the run's cases cannot be drawn for want of its salt.
func (r Replayer) SameSalt(run store.Run) error {
	if run.Settings.Salt != r.Salt {
		return errors.New("the run was made with another --salt")
	}
	return nil
}

// CaseFingerprint is the same for every trial of a case, although each trial words the ticket in its own way.
func CaseFingerprint(e *episode.Episode) string {
	first := *e
	first.Options.Trial = 0
	return first.Fingerprint()
}

// Opening is a hash of the ticket's text, which is all that format 1 kept of a case.
func Opening(e *episode.Episode) string {
	text := strings.TrimSpace(e.Case.Ticket.Subject + "\n" + e.Case.Ticket.Body)
	if text == "" {
		return ""
	}
	return fmt.Sprintf("%.8x", sha256.Sum256([]byte(text)))
}

// Again plays a stored episode's actions. The gym must have the run's salt.
func Again(gym *envs.Gym, run store.Run, stored store.Episode) (*episode.Episode, error) {
	e, err := play(gym, stored, len(stored.Transcript.Actions))
	if unmet, ok := errors.AsType[*envs.OptionError](err); ok && unmet.Option != "pack" {
		return nil, fmt.Errorf("%w: %s", ErrChanged, unmet.Message)
	} else if err != nil {
		return nil, err
	}
	if change := changeIn(e, run, stored); change != "" {
		return nil, fmt.Errorf("%w: %s", ErrChanged, change)
	}
	return e, nil
}

func play(gym *envs.Gym, stored store.Episode, steps int) (*episode.Episode, error) {
	var options episode.Options
	data, err := wire.Marshal(stored.Transcript.Reset)
	if err != nil {
		return nil, err
	}
	if err := wire.Unmarshal(data, &options); err != nil {
		return nil, err
	}
	return gym.Replay(options, stored.Transcript.Actions[:steps])
}

// Fork gives a stored episode as it stood after some steps, ready to be continued.
func (r Replayer) Fork(run store.Run, stored store.Episode, steps int) (*episode.Episode, error) {
	if err := r.SameSalt(run); err != nil {
		return nil, err
	}
	if _, err := Again(r.Gym, run, stored); err != nil {
		return nil, err
	}
	return play(r.Gym, stored, steps)
}

// Reconstruct gives a log to an episode that format 1 stored, or says why it cannot. Any other is left as it is.
func (r Replayer) Reconstruct(run store.Run, stored *store.Episode) error {
	kept := &stored.Transcript
	if kept.Log != nil {
		return nil
	}
	if err := r.SameSalt(run); err != nil {
		return err
	}
	if stored.Cause == ErrChanged.Error() { // the run names the pack that it was scored again with, not the one played
		return ErrChanged
	}
	e, err := Again(r.Gym, run, *stored)
	if err != nil {
		return err
	}
	// Findings explain the grade that today's grader gives, which may not be the stored one.
	agrees := kept.Grade != nil && e.Finish().Score == kept.Grade.Score && e.Finish().Passed == kept.Grade.Passed
	log := slices.DeleteFunc(e.Record(), func(happened event.Event) bool { return happened.Kind == event.Found && !agrees })
	for i := e.Steps(); i < len(kept.Actions); i++ { // today's customer left sooner
		log = append(log, event.Event{Step: i + 1, Actor: event.Agent, Kind: event.Acted, Action: kept.Actions[i]})
	}
	for acted := range log.Of(event.Acted) {
		if acted.Step <= len(kept.Rewards) {
			acted.Reward = kept.Rewards[acted.Step-1]
		}
	}
	kept.Log, kept.Reconstructed = log, true
	stored.Fingerprint = CaseFingerprint(e)
	return nil
}

// KeepWording puts back into a replayed log the customer's words as the agent read them.
func KeepWording(replayed, stored event.Log) {
	for was := range stored.Of(event.Said) {
		for now := range replayed.Of(event.Said) {
			if was.Actor == event.Customer && now.Actor == event.Customer && now.Step == was.Step {
				now.Text = was.Text
			}
		}
	}
}
