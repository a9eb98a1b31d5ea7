package cli_test

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"ticketgym/internal/cli"
)

func exitAndOutput(t *testing.T, args ...string) (int, string) {
	var out strings.Builder
	code := cli.Main(&cli.Context{Context: t.Context(), In: strings.NewReader(""), Out: &out, Err: &out}, args)
	return code, out.String()
}

func TestServeAnswersUntilItsInputCloses(t *testing.T) {
	t.Setenv("PORT", "0")
	t.Setenv("TASK", "hard")
	t.Setenv("TICKETGYM_EXIT_WITH_STDIN", "true")
	in, parent := io.Pipe()
	printed, out := io.Pipe()
	exited := make(chan int, 1)
	go func() {
		defer out.Close()
		exited <- cli.Main(&cli.Context{Context: t.Context(), In: in, Out: out, Err: t.Output()}, []string{"serve"})
	}()
	var address string
	if _, err := fmt.Fscanf(bufio.NewReader(printed), "listening on http://%s\n", &address); err != nil || !strings.HasPrefix(address, "127.0.0.1:") {
		t.Fatalf("%q: %v", address, err)
	}

	response, err := http.Post("http://"+address+"/reset", "", nil)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if reply, _ := io.ReadAll(response.Body); !strings.Contains(string(reply), `"task":"chat/hard"`) {
		t.Errorf("TASK=hard gave %.300s", reply)
	}
	if code, said := exitAndOutput(t, "health", "--addr", address); code != 0 {
		t.Errorf("health: %d, %s", code, said)
	}
	if code, said := exitAndOutput(t, "serve", "--addr", address); code != 2 || !strings.Contains(said, "--addr") {
		t.Errorf("an address in use: %d, %s", code, said)
	}

	parent.Close()
	if code := <-exited; code != 0 {
		t.Errorf("serve exited with %d", code)
	}
	if code, said := exitAndOutput(t, "health", "--addr", address); code != 1 {
		t.Errorf("health, after the end: %d, %s", code, said)
	}
}

func TestServeAndMCPRefuseBadFlags(t *testing.T) {
	for line, want := range map[string]string{
		"serve --port=0 --task=desk/eazy": "desk/easy",
		"serve --port=0 --max-sessions=0": "above zero",
		"mcp --task=ops/rout":             "ops/route",
		"mcp --split=dev":                 "validation",
	} {
		if code, said := exitAndOutput(t, strings.Fields(line)...); code != 2 || !strings.Contains(said, want) {
			t.Errorf("%s: %d, %s", line, code, said)
		}
	}
}
