package web

import (
	"context"
	"io"
	"log/slog"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"ticketgym/internal/agents"
	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/grade"
	"ticketgym/internal/runs/eval"
	"ticketgym/internal/runs/store"
	"ticketgym/internal/serve/server"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/pack"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// markup would load, run or restyle something if it were not shown as text.
const markup = `<img src=x onerror=alert(1)><script>alert(2)</script>"'{{.}}`

// gym has the built-in packs, and two of real tickets: "real", and "marked", in which every text is markup.
var gym = must(envs.New("", must(must(envs.New("")).Pack("saas")),
	importedPack("real", "card_arrival", "", "My new card still hasn't come. How long should I wait?"), importedPack("marked", markup, markup, markup)))

func importedPack(name, label, subject, text string) *pack.Pack {
	quoted := string(must(wire.Marshal(label)))
	lines := pack.ImportedHeader + "\n"
	for _, split := range pack.Splits {
		lines += string(must(wire.Marshal(pack.ImportedTicket{Split: split, Subject: subject, Text: text, Department: label}))) + "\n"
	}
	return must(pack.Load(fstest.MapFS{
		"pack.yaml":     {Data: []byte("format: 1\nname: " + name + "\ncompany: Acme\nversion: 1\nimported_tickets: tickets.jsonl\ndepartments: {other: The rest., " + quoted + ": Cards.}\n")},
		"tickets.jsonl": {Data: []byte(lines)},
	}, name))
}

// start serves the pages behind the real server, and gives its address.
func start(t testing.TB, c Config) string {
	t.Helper()
	if c.Log = slog.New(slog.NewTextHandler(t.Output(), nil)); c.Gym == nil {
		c.Gym = gym
	}
	s := must(server.New(server.Config{Gym: c.Gym, Token: c.Token, Log: c.Log, Web: New(c)}))
	l := must(new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0"))
	ctx, stop := context.WithCancel(context.Background())
	go func() { _ = s.Serve(ctx, l) }()
	t.Cleanup(stop)
	return "http://" + l.Addr().String()
}

func newDB(t testing.TB) *store.DB {
	db := must(store.Open(filepath.Join(t.TempDir(), "runs.db")))
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func newRun(db *store.DB, name, player, packName string, planned int) *store.Writer {
	p := must(gym.Pack(packName))
	return must(db.Create(store.Run{ID: eval.Fingerprint(name), Name: name, Planned: planned, Settings: store.Settings{
		Agent: player, GraderVersion: grade.Version, Split: "train", Packs: []store.Pack{{Name: p.Name, Version: p.Version, Hash: p.Hash}},
	}}))
}

// evaluate has the run's agent play the first cases of each task.
func evaluate(t testing.TB, w *store.Writer, cases int, tasks ...string) []store.Episode {
	t.Helper()
	var episodes []store.Episode
	player := eval.Player{Gym: gym, Agent: w.Run.Settings.Agent}
	for _, task := range tasks {
		for seed := range int64(cases) {
			episodes = append(episodes, must(player.Play(episode.Options{Task: task, Pack: w.Run.Settings.Packs[0].Name, Seed: seed})(t.Context())).Episode)
		}
	}
	if err := w.Put(episodes...); err != nil {
		t.Fatal(err)
	}
	return episodes
}

func solved(o episode.Options) *episode.Episode {
	e := must(gym.Reset(o))
	must(e, agents.PlayAs(agents.Reference, e))
	return e
}

// fetch gives a page's status and text. A body makes it a form's POST.
func fetch(t testing.TB, address, body string, header ...string) (int, string) {
	t.Helper()
	r := must(http.NewRequestWithContext(t.Context(), http.MethodGet, address, strings.NewReader(body)))
	if body != "" {
		r.Method = http.MethodPost
		r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	for i := 0; i < len(header); i += 2 {
		r.Header.Set(header[i], header[i+1])
	}
	response, err := http.DefaultClient.Do(r)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	return response.StatusCode, string(must(io.ReadAll(response.Body)))
}
