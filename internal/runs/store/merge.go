package store

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
)

// Merge joins shards into one run, which lasts until its Reader is closed.
//
// It refuses shards whose settings differ. Where shards overlap, an episode
// that both played alike counts once and a scored one stands in for an unscored
// one; two different results are refused, as keeping either would drop the other.
func Merge(name string, shards ...*Reader) (*Reader, error) {
	first := shards[0].Run
	run := Run{Created: first.Created, Settings: first.Settings}
	var ids []string
	unfinished := 0
	for _, shard := range shards {
		settings := shard.Run.Settings
		if settings.Agent == AgentRecorded { // its clients chose the packs and the cases
			run.Settings.Packs = WithPacks(run.Settings.Packs, settings.Packs...)
			settings.Packs = first.Settings.Packs
			unfinished += max(shard.Run.Planned-shard.Run.Tally.Episodes, 0)
		}
		if changed := settings.Differences(first.Settings); changed != nil {
			return nil, fmt.Errorf("cannot merge %q with %q: it has another %s",
				shard.Run.Name, first.Name, strings.Join(changed, ", "))
		}
		if shard.Run.Created.Before(run.Created) {
			run.Created = shard.Run.Created
		}
		run.Plans = append(run.Plans, shard.Run.Plans...)
		ids = append(ids, shard.Run.ID)
	}
	run.Planned = Planned(run.Plans)
	slices.Sort(ids)
	run.ID = fmt.Sprintf("%.5x", sha256.Sum256([]byte(strings.Join(ids, " "))))
	run.Name = cmp.Or(name, "merged-"+run.ID[:6])

	return scratchRun(func(b *batch) (Run, error) {
		for _, shard := range shards {
			if err := shard.eachEpisode(b.merge); err != nil {
				return run, fmt.Errorf("cannot merge %q: %w", shard.Run.Name, err)
			}
		}
		if unfinished > 0 {
			run.Planned = b.added.Episodes + unfinished
		}
		return run, nil
	})
}

func (b *batch) merge(e Episode) error {
	first, err := b.put(e)
	if err != nil || first == 0 || e.Status == Unscored {
		return err
	}
	kept, err := b.db.transcript(b.tx, first)
	if err != nil {
		return err
	}
	if show(kept.Actions) != show(e.Transcript.Actions) || show(kept.Grade) != show(e.Transcript.Grade) {
		return fmt.Errorf("an earlier shard has another result for trial %d of %q; give shards seeds that do not overlap", e.Trial, e.Case)
	}
	return nil
}
