package eval

import (
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/runs/store"
)

// Remaining returns the jobs that would complete a run of the cases. Where only
// the judge failed, the agent is not asked again. The run's cost so far goes on the budget.
func (p *Player) Remaining(run *store.Reader, cases []episode.Options) ([]Job, error) {
	type place struct {
		task  string
		seed  int64
		trial int
	}
	stored := map[place]Job{} // nil if there is nothing left to do
	for row, err := range run.Rows(store.Filter{}) {
		if err != nil {
			return nil, err
		}
		if p.Model != nil && row.Cost != nil {
			p.Model.Budget.spend(row.Cost)
		}
		switch at := (place{row.Task, row.Seed, row.Trial}); {
		case row.Status != store.Unscored:
			stored[at] = nil
		case row.Cause == errJudge.Error():
			stored[at] = p.Rescore(run, row.ID, true)
		}
	}
	var jobs []Job
	for _, o := range cases {
		job, ok := stored[place{o.Task, o.Seed, o.Trial}]
		if !ok {
			job = p.Play(o)
		}
		if job != nil {
			jobs = append(jobs, job)
		}
	}
	return jobs, nil
}

// RemainingRescores returns the jobs that would complete to, a rescoring of from.
func (p *Player) RemainingRescores(from, to *store.Reader) ([]Job, error) {
	type place struct {
		key   string
		trial int
	}
	scored := map[place]bool{}
	for row, err := range to.Rows(store.Filter{}) {
		if err != nil {
			return nil, err
		}
		scored[place{row.Case, row.Trial}] = row.Status != store.Unscored
	}
	var jobs []Job
	for row, err := range from.Rows(store.Filter{}) {
		if err != nil {
			return nil, err
		}
		if !scored[place{row.Case, row.Trial}] {
			jobs = append(jobs, p.Rescore(from, row.ID, to.Run.Settings.JudgeModel != ""))
		}
	}
	return jobs, nil
}
