package check

import (
	"fmt"
	"strings"

	"ticketgym/internal/agents"
	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/event"
	"ticketgym/internal/world/pack"
)

// Gallery shows the first train cases of each task as Markdown: the ticket, the conversation that the reference has, and the grade's reasons.
func Gallery(gym *envs.Gym, p *pack.Pack, n int) (string, error) {
	var b strings.Builder
	fmt.Fprintf(&b, "# Gallery\n\nCases of the `%s` pack, as `ticketgym pack gallery` prints them. The agent is `reference`.\n", p.Name)
	for _, t := range gym.Tasks(p) {
		fmt.Fprintf(&b, "\n## %s\n\n%s\n", t.ID, t.Description)
		for seed := range int64(n) {
			e, err := gym.Reset(episode.Options{Task: t.ID, Pack: p.Name, Seed: seed})
			if err != nil {
				return "", err
			}
			if err := agents.PlayAs(agents.Reference, e); err != nil {
				return "", err
			}
			fmt.Fprintf(&b, "\nSeed %d, complexity %.2f:\n\n", seed, e.Case.Complexity)
			for line := range strings.Lines(sample(e)) { // indented, so that it stays text
				b.WriteString(strings.TrimRight("    "+line, " \n") + "\n")
			}
		}
	}
	return strings.TrimSuffix(b.String(), "\n"), nil
}

func sample(e *episode.Episode) string {
	const mostSteps = 25
	t := e.Case.Ticket
	lines := []string{"Subject: " + t.Subject, t.Body, ""}
	for i, happened := range e.Log {
		speaks := i+1 < len(e.Log) && e.Log[i+1].Kind == event.Said
		switch {
		case happened.Step > mostSteps:
		case happened.Kind == event.Said && happened.Actor == event.Agent:
			lines = append(lines, "Agent: "+happened.Text)
		case happened.Kind == event.Said:
			lines = append(lines, "Customer: "+happened.Text)
		case happened.Kind == event.Acted && !speaks:
			sent, _ := wire.Marshal(happened.Action) // the reference's own, which always encodes
			lines = append(lines, "> "+string(sent))
		}
	}
	return strings.Join(append(lines, "", envs.Explain(e.Finish())), "\n")
}
