package server

import (
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"go.yaml.in/yaml/v4"

	"ticketgym/internal/agents"
	"ticketgym/internal/envs/episode"
)

type manifestTask struct {
	ID         string `yaml:"id"`
	Difficulty string `yaml:"difficulty"`
	MaxSteps   int    `yaml:"max_steps"`
}

func readManifest(t *testing.T) (tasks []manifestTask, lowest, highest float64) {
	t.Helper()
	var manifest struct {
		Tasks       []manifestTask `yaml:"tasks"`
		RewardRange [2]float64     `yaml:"reward_range"`
	}
	if err := yaml.Unmarshal(must(os.ReadFile("../../../openenv.yaml")), &manifest); err != nil {
		t.Fatal(err)
	}
	return manifest.Tasks, manifest.RewardRange[0], manifest.RewardRange[1]
}

func TestTheManifestListsEveryTask(t *testing.T) {
	listed, _, _ := readManifest(t)
	var want []manifestTask
	for _, task := range must(New(Config{Gym: builtIn()})).root.tasks() {
		want = append(want, manifestTask{task.ID, task.Level, task.MaxSteps})
	}
	if !slices.Equal(listed, want) {
		t.Errorf("openenv.yaml lists\n%v\nbut the code has\n%v", listed, want)
	}
}

// Every agent's actions are played in order and shuffled, which reaches odder rewards.
func TestRewardsStayInTheManifestsRange(t *testing.T) {
	_, lowest, highest := readManifest(t)
	random := rand.New(rand.NewPCG(1, 2))
	for _, task := range allTasks() {
		for seed := range 3 * len(agents.Names) {
			options := episode.Options{Task: task.ID, Seed: int64(seed), RewardMode: "shaped"}
			e := must(builtIn().Reset(options))
			err := agents.PlayAs(agents.Names[seed%len(agents.Names)], e)
			if errors.Is(err, agents.ErrNotApplicable) {
				continue
			}
			must(e, err)
			shuffled := slices.Clone(e.Actions)
			random.Shuffle(len(shuffled), func(i, j int) { shuffled[i], shuffled[j] = shuffled[j], shuffled[i] })
			for _, reward := range slices.Concat(e.Rewards, must(builtIn().Replay(options, shuffled)).Rewards) {
				if reward < lowest || reward > highest {
					t.Errorf("%s, seed %d, paid %g", task.ID, seed, reward)
				}
			}
		}
	}
}

func TestTheValidationPlanPlaysAWholeEpisodeTheSameEachTime(t *testing.T) {
	plan := reply{t: t, text: string(must(os.ReadFile("../../../validation/runtime.json")))}
	options := plan.at("reset.options").(object)
	options["seed"], options["episode_id"] = plan.at("reset.seed"), plan.at("reset.episode_id")
	s := start(t, Config{})
	var traces [2]string
	for i := range traces {
		p := s.dial("/ws")
		last := p.ask("reset", options)
		for step, a := range plan.at("actions").([]any) {
			traces[i] += last.text
			last = p.ask("step", a).has("data.observation.last_action_error", nil)
			traces[i] += last.text + p.ask("state", nil).has("data.step_count", step+1, "data.episode_id", options["episode_id"]).text
		}
		last.has("data.done", true)
	}
	if traces[0] != traces[1] {
		t.Error("two sessions gave different traces")
	}
}
