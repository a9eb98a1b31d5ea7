package eval_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"ticketgym/internal/runs/llm/llmtest"
	"ticketgym/packs"
)

func TestAKilledRunResumesToTheSameEpisodes(t *testing.T) {
	t.Parallel()
	const cases = " --task desk/medium --task ops/triage -n 30"
	u, random := newUser(t), rand.New(rand.NewPCG(1, 2))
	expert := u.expert(cases)
	var fuse atomic.Int64 // requests until the next kill
	due := make(chan struct{}, 1)
	_, endpoint := model(t, func(r llmtest.Request) http.HandlerFunc {
		if fuse.Add(-1) == 0 {
			due <- struct{}{}
		}
		time.Sleep(2 * time.Millisecond)
		return expert(r)
	})
	u.run(0, "eval --name calm"+cases+endpoint)

	command, kept := "eval --concurrency 2 --name killed"+cases+endpoint, 0
	for _, signal := range []os.Signal{os.Kill, os.Kill, os.Interrupt, os.Kill, syscall.SIGTERM, os.Kill, os.Kill} {
		fuse.Store(1 + random.Int64N(40))
		cmd := u.process(command)
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		<-due
		time.Sleep(time.Duration(random.Int64N(3000)) * time.Microsecond)
		_ = cmd.Process.Signal(signal)
		if _ = cmd.Wait(); signal != os.Kill && cmd.ProcessState.ExitCode() != 3 {
			t.Errorf("after %v: %v", signal, cmd.ProcessState)
		}
		now := len(u.episodes("killed"))
		if now < kept {
			t.Fatalf("%d episodes became %d", kept, now)
		}
		command, kept = "eval --concurrency 2 --resume killed", now
	}
	if kept == 0 || kept == 60 {
		t.Fatalf("the kills left %d episodes, which shows nothing", kept)
	}

	// A server of its own, which no request from a killed process can reach late.
	server, _ := model(t, expert)
	u.run(0, "eval --resume killed --base-url "+server.URL)
	u.wantSame("calm", "killed")
	started := 0
	for _, r := range server.Requests() {
		if len(r.Messages) == 2 {
			started++
		}
	}
	if started != 60-kept {
		t.Errorf("played %d episodes with %d of 60 stored", started, kept)
	}
}

func TestAFileThatCannotGrowLosesNothing(t *testing.T) {
	t.Parallel()
	const cases = " --agent reference --task desk/medium -n 400"
	u := newUser(t)
	cmd := u.process("eval --name full" + cases)
	cmd.Path, cmd.Args = must(exec.LookPath("sh")), append([]string{"sh", "-c", `ulimit -f 500 && exec "$@"`, "sh"}, cmd.Args...)
	output, _ := cmd.CombinedOutput()
	if kept := len(u.episodes("full")); cmd.ProcessState.ExitCode() != 3 || !strings.Contains(string(output), "the disk is full") || kept == 400 {
		t.Fatalf("%v with %d episodes kept:\n%s", cmd.ProcessState, kept, output)
	}
	u.run(0, "eval --resume full")
	u.run(0, "eval --name calm"+cases)
	u.wantSame("calm", "full")
}

func TestResumeKeepsSettingsAndRefusesOthers(t *testing.T) {
	u := newUser(t)
	folder := filepath.Join(t.TempDir(), "pack")
	if err := os.CopyFS(folder, os.DirFS("../../../packs/"+packs.Names[0])); err != nil {
		t.Fatal(err)
	}
	server, endpoint := model(t, llmtest.InTurn(llmtest.Raw(401, ""), llmtest.Says(routeBilling)))
	flags := ` --task ops/route -n 2 --seed 5 --trials 2 --split validation --noise 0.7 --reward-mode pass --no-feedback --salt pepper --concurrency 1` +
		` --mode json --temperature 0 --max-tokens 7 --extra-body {"top_p":0.5} --pack ` + folder + ` --prompt ` + u.file("prompt", "Be brief.") + endpoint
	u.fails(3, "--salt YOUR_SALT", "eval --name a"+flags)
	u.fails(2, "already a run", "eval --name a"+flags)
	u.fails(2, "another salt", "eval --resume a")
	for flag, words := range map[string]string{
		"-n 3": "cases", "--seed 0": "seed", "--trials 1": "trials", "--task ops/triage": "tasks", "--split test": "split", "--model other": "model",
		"--agent reference": "agent", "--mode tools": "mode", "--temperature 1": "temperature", "--max-tokens 8": "max_tokens", "--noise 0": "noise",
		"--prompt " + u.file("other", "Be long."): "prompt", "--judge-model j": "judge_model", "--pack retail": "packs", "--name b": "name",
		"--input-price 1 --output-price 1": "prices",
	} {
		u.fails(2, " "+words, "eval --resume a --salt pepper "+flag)
	}
	u.run(0, "eval --resume a --salt pepper --concurrency 1")
	u.run(0, "eval --resume a"+flags)
	if r := server.Requests(); len(r) != 5 || r[1].Body != r[0].Body {
		t.Errorf("%d requests, or the resumed one differs", len(r))
	}
	if strings.Contains(string(must(os.ReadFile(u.db))), "pepper") {
		t.Error("the salt was stored")
	}

	file := must(filepath.Glob(filepath.Join(folder, "*.yaml")))[0]
	if err := os.WriteFile(file, append(must(os.ReadFile(file)), "# edited\n"...), 0o600); err != nil {
		t.Fatal(err)
	}
	u.fails(2, "another packs", "eval --resume a --salt pepper")
}

func TestShardsThatShareAFileMergeToTheWholeRun(t *testing.T) {
	t.Parallel()
	const cases = "eval --task ops --trials 2"
	u := newUser(t)
	var shards sync.WaitGroup
	for seed := 0; seed < 12; seed += 4 {
		shards.Go(func() {
			if output, err := u.process(fmt.Sprintf("%s -n 4 --seed %d --name s%[2]d", cases, seed)).CombinedOutput(); err != nil {
				t.Errorf("%v: %s", err, output)
			}
		})
	}
	shards.Wait()
	first, _ := u.run(0, "export s0")
	merged, _ := u.run(0, "export --name all s8 s4", u.file("s0.json", first))
	u.run(0, cases+" -n 12 --name whole")
	file := u.file("all.json", merged)
	u.wantSame("whole", file)
	if run, _ := u.stored(file); run.Name != "all" || run.Planned != 72 {
		t.Errorf("got %+v", run)
	}
	if listed, _ := u.run(0, "runs"); strings.Count(listed, "24 of 24") != 3 {
		t.Errorf("listed %s", listed)
	}
	u.run(0, "eval --task ops -n 1 --agent reference --name other")
	u.fails(2, "another agent", "export whole other")
}
