package eval_test

import (
	"database/sql"
	"fmt"
	"log/slog"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/runs/eval"
	"ticketgym/internal/runs/store"
)

func TestARecorderHoldsEpisodesWhileTheDatabaseRefusesAndRetriesWhenIdle(t *testing.T) {
	t.Parallel()
	const episodes = 1500
	path := filepath.Join(t.TempDir(), "runs.db")
	db, other := must(store.Open(path)), must(sql.Open("sqlite", path+"?_txlock=immediate&_pragma=busy_timeout(10000)"))
	defer db.Close()
	defer other.Close()
	recorder := eval.NewRecorder(must(db.Create(store.Run{Name: "live"})), slog.New(slog.DiscardHandler))
	defer recorder.Close()
	e := must(must(envs.New("")).Reset(episode.Options{Task: "ops/route"}))
	e.Finish()

	// First a lock, which a commit waits for, and then a refusal.
	lock := must(other.Begin())
	for range episodes {
		recorder.Start(e)
		must(eval.Conclude(t.Context(), e, nil, recorder))
	}
	if held, lost := recorder.Unrecorded(); held != episodes || lost != 0 {
		t.Fatalf("%d are held and %d lost", held, lost)
	}
	must(lock.Exec("CREATE TRIGGER refuse BEFORE UPDATE ON runs BEGIN SELECT raise(FAIL, 'no'); END"))
	must(0, lock.Commit())
	time.Sleep(300 * time.Millisecond)
	must(other.Exec("DROP TRIGGER refuse"))

	for deadline := time.Now().Add(time.Minute); must(db.Find("live")).Run.Tally.Episodes < episodes; time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the held episodes were not tried again")
		}
	}
	if run := must(db.Find("live")).Run; run.Planned != episodes || !run.Complete() {
		t.Errorf("got %+v", run)
	}
}

func TestARecordingCountsAbandonedEpisodesAndNamesOnlyThePacksPlayed(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	base, stop := u.serve("--record --name live")
	post := func(path, body string) {
		response, err := http.Post(base+path, "application/json", strings.NewReader(body))
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		if response.StatusCode != http.StatusOK {
			t.Fatalf("%s: %s", path, response.Status)
		}
	}
	for seed := range 10 {
		actions := "[]"
		if seed < 2 {
			actions = `[{"action_type": "close_ticket"}]`
		}
		post("/reset", fmt.Sprintf(`{"task": "desk/easy", "pack": "retail", "seed": %d, "session_id": "s%[1]d", "actions": %s}`, seed, actions))
	}
	if code := stop(); code != 0 {
		t.Fatal("exit ", code)
	}
	run, episodes := u.stored("live")
	if listed, _ := u.run(0, "runs"); !strings.Contains(listed, "2 of 10") || !strings.Contains(listed, "incomplete") {
		t.Errorf("listed %s", listed)
	}
	if len(episodes) != 10 || episodes[9].Cause != eval.Abandoned || len(run.Settings.Packs) != 1 || run.Settings.Packs[0].Name != "retail" {
		t.Errorf("%d episodes of %+v", len(episodes), run.Settings.Packs)
	}
	u.run(0, "remove live")
	u.fails(2, "not found", "export live")
}
