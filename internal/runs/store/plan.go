package store

import "slices"

// A Plan is what one `eval` set out to play, and where it found things.
type Plan struct {
	Tasks           []string `json:"tasks"`
	Seed            int64    `json:"seed"`
	Cases           int      `json:"cases"` // a task
	Trials          int      `json:"trials"`
	Pack            string   `json:"pack,omitempty"` // a name or a folder, as given
	BaseURL         string   `json:"base_url,omitempty"`
	JudgeBaseURL    string   `json:"judge_base_url,omitempty"`
	CustomerBaseURL string   `json:"customer_base_url,omitempty"`
	BotConfig       string   `json:"bot_config,omitempty"` // a path
	Prices          *Prices  `json:"prices,omitempty"`
	Budget          *float64 `json:"budget,omitempty"` // dollars
}

// Prices are in dollars a million tokens.
type Prices struct {
	Input  float64 `json:"input"`
	Output float64 `json:"output"`
}

// differences describes how p and other differ, leaving aside where things are found and the budget.
func (p Plan) differences(other Plan) []string {
	p.Pack, p.BaseURL, p.JudgeBaseURL, p.Budget = other.Pack, other.BaseURL, other.JudgeBaseURL, other.Budget
	p.CustomerBaseURL, p.BotConfig = other.CustomerBaseURL, other.BotConfig
	return differences(p, other)
}

// Planned counts the episodes in the plans, once each where plans overlap.
func Planned(plans []Plan) int {
	byTask := map[string][]Plan{}
	for _, p := range plans {
		for _, task := range p.Tasks {
			byTask[task] = append(byTask[task], p)
		}
	}
	total := 0
	for _, plans := range byTask {
		var edges []int64
		for _, p := range plans {
			edges = append(edges, p.Seed, p.end())
		}
		slices.Sort(edges)
		// Between two edges, every seed has the same number of trials.
		for i, from := range edges[:len(edges)-1] {
			trials := 0
			for _, p := range plans {
				if p.Seed <= from && from < p.end() {
					trials = max(trials, p.Trials)
				}
			}
			total += trials * int(edges[i+1]-from)
		}
	}
	return total
}

func (p Plan) end() int64 { return p.Seed + int64(p.Cases) }
