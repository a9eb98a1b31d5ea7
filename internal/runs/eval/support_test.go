package eval_test

import (
	"context"
	"encoding/json"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"ticketgym/internal/cli"
	"ticketgym/internal/runs/llm"
	"ticketgym/internal/runs/llm/llmtest"
	"ticketgym/internal/runs/store"
)

// These tests go through the command line. With this variable set, the test binary is ticketgym.
const asBinary = "RUN_AS_TICKETGYM"

func TestMain(m *testing.M) {
	if os.Getenv(asBinary) != "" {
		os.Exit(cli.Main(&cli.Context{Context: context.Background(), In: os.Stdin, Out: os.Stdout, Err: os.Stderr}, os.Args[1:]))
	}
	for _, name := range []string{"API_BASE_URL", "MODEL_NAME", "API_KEY", "HF_TOKEN", "JUDGE_API_KEY"} {
		_ = os.Unsetenv(name)
	}
	m.Run()
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// A user has a database of their own.
type user struct {
	testing.TB
	db string
}

func newUser(t testing.TB) user { return user{t, filepath.Join(t.TempDir(), "runs.db")} }

// args splits a command at its spaces, and adds the further arguments whole.
func (u user) args(command string, further ...string) []string {
	args := append(strings.Fields(command), further...)
	if args[0] != "rollout" && args[0] != "replay" {
		args = append(args, "--db", u.db)
	}
	return args
}

// run wants an exit code.
func (u user) run(code int, command string, further ...string) (stdout, stderr string) {
	u.Helper()
	var out, errs strings.Builder
	if got := cli.Main(&cli.Context{Context: u.Context(), Out: &out, Err: &errs}, u.args(command, further...)); got != code {
		u.Fatalf("%s %q: exit %d, want %d\n%s", command, further, got, code, &errs)
	}
	return out.String(), errs.String()
}

// fails wants an exit code, and words on standard error.
func (u user) fails(code int, words, command string, further ...string) string {
	u.Helper()
	_, stderr := u.run(code, command, further...)
	if !strings.Contains(stderr, words) {
		u.Errorf("%s: want %q in:\n%s", command, words, stderr)
	}
	return stderr
}

func (u user) process(command string) *exec.Cmd {
	cmd := exec.CommandContext(u.Context(), must(os.Executable()), u.args(command)...)
	cmd.Env = append(os.Environ(), asBinary+"=1")
	return cmd
}

func (u user) file(name, text string) string {
	path := filepath.Join(filepath.Dir(u.db), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		u.Fatal(err)
	}
	return path
}

// stored gives a run's episodes, without what differs from one playing to the next.
func (u user) stored(ref string) (run store.Run, episodes []store.Episode) {
	r := must(store.Resolve(u.db, ref))
	defer r.Close()
	for row, err := range r.Rows(store.Filter{}) {
		e := must(r.Episode(must(row, err).ID))
		e.ID, e.Seconds = 0, 0
		episodes = append(episodes, e)
	}
	return r.Run, episodes
}

func (u user) episodes(ref string) []store.Episode {
	_, episodes := u.stored(ref)
	return episodes
}

func (u user) wantSame(a, b string) {
	u.Helper()
	x, y := u.episodes(a), u.episodes(b)
	if len(x) == 0 || len(x) != len(y) {
		u.Fatalf("%s has %d episodes and %s has %d", a, len(x), b, len(y))
	}
	for i := range x {
		if show(x[i]) != show(y[i]) {
			u.Fatalf("%s has\n%s\nand %s has\n%s", a, show(x[i]), b, show(y[i]))
		}
	}
}

// resume runs the command that a stopped run printed.
func (u user) resume(stderr string) {
	u.Helper()
	_, command, ok := strings.Cut(stderr, "To go on:\n  ticketgym ")
	if !ok {
		u.Fatalf("no command to resume in:\n%s", stderr)
	}
	u.run(0, strings.Replace(command, "--db "+u.db, "", 1))
}

func show(v any) string { return string(must(json.Marshal(v))) }

type script = func(llmtest.Request) http.HandlerFunc

// model serves a script, and gives the flags that make it the agent.
func model(t testing.TB, s script) (*llmtest.Server, string) {
	server := llmtest.Start(t, s)
	return server, " --model m --base-url " + server.URL
}

// expert answers as the chats that rollout prints for the reference on the same cases.
func (u user) expert(flags string) script {
	lines, _ := u.run(0, "rollout --agent reference --split test --format messages "+flags)
	chats := map[string][]llm.Message{}
	for line := range strings.Lines(lines) {
		var chat struct{ Messages []llm.Message }
		if err := json.Unmarshal([]byte(line), &chat); err != nil {
			u.Fatal(err)
		}
		chats[chat.Messages[1].Content] = chat.Messages
	}
	return func(r llmtest.Request) http.HandlerFunc {
		chat, n := chats[r.Messages[1].Content], len(r.Messages)
		if n >= len(chat) || !reflect.DeepEqual(chat[:n], r.Messages) {
			return llmtest.Raw(http.StatusBadRequest, "this is not the chat that rollout printed")
		}
		return llmtest.Message(show(chat[n]), "stop")
	}
}

const routeBilling = `{"action_type":"route","department":"billing"}`
