package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/grade"
)

func TestAFullServerRefusesUntilAnEpisodeEnds(t *testing.T) {
	s := start(t, Config{MaxSessions: 2})
	first, second := s.reset(triage), s.reset(triage)
	s.step(first, noop)
	if s.post("/reset", triage).is(503).header.Get("Retry-After") == "" {
		t.Error("no Retry-After")
	}
	s.rpc("/mcp", "openenv/session/create", nil).says("error.message", "--max-sessions")
	p := s.dial("/ws")
	time.Sleep(50 * time.Millisecond) // a refusal sent unasked would close the socket by now
	p.ask("reset", triage).has("data.code", "CAPACITY_REACHED")
	p.closes(websocket.StatusNormalClosure)

	s.post("/grade?session_id="+second, "").is(200)
	s.reset(triage)
	s.step(second, noop).is(404)
	s.step(first, noop).has("observation.step_number", 2)
	s.await("ticketgym_sessions_evicted_total 1")
}

func TestIdleSessionsAreFreed(t *testing.T) {
	s := start(t, Config{IdleTimeout: 500 * time.Millisecond})
	id := s.reset(triage)
	stepping, resetting := s.dial("/ws"), s.dial("/ws")
	stepping.ask("reset", triage)
	s.await("ticketgym_sessions 0")
	s.step(id, noop).is(404)
	stepping.ask("step", noop).has("data.code", "SESSION_ERROR")
	stepping.closes(websocket.StatusNormalClosure)
	resetting.ask("reset", triage).has("type", "observation")
}

// answersRaw sends a reset whose head ends with rest.
func (s site) answersRaw(rest, want string) {
	s.Helper()
	conn := must(new(net.Dialer).DialContext(s.Context(), "tcp", strings.TrimPrefix(s.url, "http://")))
	defer conn.Close()
	must(io.WriteString(conn, "POST /reset HTTP/1.1\r\nHost: localhost\r\n"+rest))
	status := make([]byte, len("HTTP/1.1 200"))
	if _, err := io.ReadFull(conn, status); err != nil || !strings.HasSuffix(string(status), want) {
		s.Errorf("got %q and %v, want %s", status, err, want)
	}
}

func TestALargeBodyIsRefusedHoweverItIsSent(t *testing.T) {
	s := start(t, Config{})
	s.answersRaw("Content-Length: 9000000000\r\n\r\n", "413")
	s.answersRaw(fmt.Sprintf("Transfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n0\r\n\r\n", maxBytes+1, strings.Repeat(" ", maxBytes+1)), "413")
}

func TestStalledClientsAreDropped(t *testing.T) {
	s := start(t, Config{StallTimeout: 200 * time.Millisecond, IdleTimeout: time.Minute})
	s.answersRaw("Content-Length: 9\r\n\r\n{", "408")

	sender := must(s.dial("/ws").ws.Writer(t.Context(), websocket.MessageText))
	must(sender.Write(make([]byte, 10_000))) // and never the rest
	reader := s.dial("/ws")
	go func() {
		for reader.ws.Write(t.Context(), websocket.MessageText, []byte(`{"type":"reset"}`)) == nil {
			continue // and never read
		}
	}()
	s.await("ticketgym_sockets 0")
	s.await("ticketgym_sessions 0")
}

func TestTheTokenGuardsAllButHealth(t *testing.T) {
	s := start(t, Config{Token: "secret"})
	server := must(New(Config{Gym: builtIn()}))
	for _, base := range []string{"", "/ops"} {
		for _, r := range server.mounts["desk"].routes() {
			want := 401
			if r.path == "/health" {
				want = 200
			}
			s.do(r.method, base+r.path, "").is(want)
			s.do(r.method, base+r.path, "", "Authorization", "Bearer secre").is(want)
		}
	}
	s.get("/state/../health/../state").is(401)
	s.post("/reset", "", "Authorization", "Bearer secret").is(200)
	if _, status := s.tryDial("/ws", nil); status != 401 {
		t.Errorf("a socket without the token got %d", status)
	}
	p, _ := s.tryDial("/ws", http.Header{"Authorization": {"bearer secret"}})
	p.ask("reset", nil).has("type", "observation")
}

func TestOtherSitesPagesAreRefused(t *testing.T) {
	s := start(t, Config{AllowHosts: []string{"gym.example.com"}})
	s.post("/reset", "", "Origin", "https://other.example.com").is(403)
	s.post("/mcp", "{}", "Origin", "null").is(403)
	s.get("/state", "Sec-Fetch-Site", "cross-site").is(403)
	s.post("/reset", "", "Sec-Fetch-Site", "cross-site", "Sec-Fetch-Mode", "navigate").is(403)
	s.post("/reset", "", "Host", "rebound.example.com", "Origin", "http://rebound.example.com").is(403).says("detail", "--allow-host")
	if _, status := s.tryDial("/ws", http.Header{"Origin": {"http://localhost:1"}}); status != 403 {
		t.Errorf("a socket from another origin got %d", status)
	}

	s.post("/reset", "", "Origin", s.url).is(200)
	s.post("/reset", "", "Host", "gym.example.com").is(200)
	s.get("/", "Sec-Fetch-Site", "cross-site", "Sec-Fetch-Mode", "navigate").is(200)
	if _, status := s.tryDial("/ws", http.Header{"Origin": {s.url}}); status != 101 {
		t.Errorf("a socket from our own page got %d", status)
	}
}

func TestAPanicCostsOneRequest(t *testing.T) {
	var broken atomic.Bool
	s := start(t, Config{OnFinish: func(*episode.Episode) {
		if broken.Swap(false) {
			panic("a secret of the server's")
		}
	}})
	id := s.reset(paidTwice)
	broken.Store(true)
	if r := s.step(id, routeBilling).is(500); strings.Contains(r.text, "secret") {
		t.Error(r.text)
	}
	s.step(id, routeBilling).has("done", true, "observation.grade.score", 1, "observation.step_number", 1)

	p := s.dial("/ws")
	p.ask("reset", paidTwice)
	broken.Store(true)
	p.ask("step", routeBilling).has("data.code", "EXECUTION_ERROR")
	p.ask("step", routeBilling).has("data.observation.grade.score", 1)
}

// slowJudge halves the score, once it is let go.
func slowJudge() (judge func(context.Context, *episode.Episode) (grade.Grade, error), entered, release chan struct{}) {
	entered, release = make(chan struct{}, 8), make(chan struct{})
	return func(_ context.Context, e *episode.Episode) (grade.Grade, error) {
		entered <- struct{}{}
		<-release
		g := e.Finish()
		g.Score /= 2
		return g, nil
	}, entered, release
}

func TestShutdownLetsCallsInFlightFinish(t *testing.T) {
	judge, entered, release := slowJudge()
	s := start(t, Config{Judge: judge})
	id, busy, idle := s.reset(paidTwice), s.dial("/ws"), s.dial("/ws")
	busy.ask("reset", paidTwice)
	busy.write(object{"type": "step", "data": routeBilling})
	overHTTP := make(chan reply)
	go func() { overHTTP <- s.step(id, routeBilling) }()
	<-entered
	<-entered

	stopped := make(chan error)
	go func() { stopped <- s.stop() }()
	idle.closes(websocket.StatusGoingAway)
	close(release)
	(<-overHTTP).has("observation.grade.score", 0.5)
	busy.read().has("data.observation.grade.score", 0.5)
	busy.closes(websocket.StatusGoingAway)
	if err := <-stopped; err != nil {
		t.Error(err)
	}
}

func TestASlowJudgeHoldsUpNeitherPongsNorOtherSessions(t *testing.T) {
	judge, entered, release := slowJudge()
	s := start(t, Config{Judge: judge})
	p := s.dial("/ws?reward_mode=final")
	p.ask("reset", paidTwice)
	judged := make(chan reply)
	go func() { judged <- p.ask("step", routeBilling) }()
	<-entered
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Second)
	defer cancel()
	if err := p.ws.Ping(ctx); err != nil {
		t.Error(err)
	}
	s.step(s.reset(triage), noop).is(200)
	close(release)
	(<-judged).has("data.reward", 0.5)
}

func TestAFailedJudgeIsAnErrorAndNeverAScore(t *testing.T) {
	s := start(t, Config{
		Judge:    func(context.Context, *episode.Episode) (grade.Grade, error) { return grade.Grade{}, errors.New("down") },
		OnFinish: func(*episode.Episode) { t.Error("an unscored episode was reported") },
	})
	id := s.reset(paidTwice)
	s.step(id, routeBilling).is(502).says("detail", "no score")
	s.post("/grade?session_id="+id, "").is(502)
	s.post("/reset?session_id="+id, triage).is(200)
}

func TestEachFinishedEpisodeIsReportedAndCountedOnce(t *testing.T) {
	var finished atomic.Int32
	s := start(t, Config{OnFinish: func(*episode.Episode) { finished.Add(1) }})
	id := s.reset(paidTwice)
	s.step(id, routeBilling)
	s.step(id, routeBilling)
	s.post("/grade?session_id="+id, "")
	s.reset(triage)
	s.post("/grade", "")
	s.reset(triage)
	s.post("/reset", "{")
	if got := finished.Load(); got != 2 {
		t.Errorf("%d reports, want 2", got)
	}
	for _, line := range []string{
		"ticketgym_resets_total 3", "ticketgym_steps_total 2", "ticketgym_sessions 3",
		`ticketgym_episode_score_sum{task="ops/route"} 1`, `ticketgym_errors_total{kind="json_invalid"} 1`,
	} {
		s.await(line)
	}
}
