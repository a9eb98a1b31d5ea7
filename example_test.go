package ticketgym_test

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"

	"ticketgym"
)

func Example() {
	gym, err := ticketgym.New(ticketgym.Config{})
	if err != nil {
		log.Fatal(err)
	}
	episode, err := gym.Reset(ticketgym.Options{Task: "ops/route", TicketID: "TKT-001"})
	if err != nil {
		log.Fatal(err)
	}
	// A model would read episode.Text(), and choose among episode.Tools().
	result, err := episode.Step(episode.Call("route", map[string]any{"department": "billing"}))
	if err != nil {
		log.Fatal(err)
	}
	grade := episode.Grade()
	fmt.Println(result.Done, grade.Score, grade.Passed)
	// Output: true 1 true
}

func ExampleLoadPack() {
	pack, err := ticketgym.LoadPack(os.DirFS("packs/starter"))
	if err != nil {
		log.Fatal(err)
	}
	gym, _ := ticketgym.New(ticketgym.Config{Packs: []*ticketgym.Pack{pack}})
	episode, _ := gym.Reset(ticketgym.Options{Task: "desk/easy", Seed: 7})
	fmt.Println(episode.Options().Pack)
	// Output: starter
}

func ExampleGym_Replay() {
	gym, _ := ticketgym.New(ticketgym.Config{})
	first, _ := gym.Reset(ticketgym.Options{Task: "desk/easy", Seed: 7})
	_, _ = first.Step(first.Say("Could you tell me a little more?"))

	fork, _ := gym.Replay(first.Options(), first.Actions())
	fmt.Println(fork.Text() == first.Text(), len(fork.Actions()))
	// Output: true 1
}

func ExampleGym_Handler() {
	gym, _ := ticketgym.New(ticketgym.Config{})
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	handler, err := gym.Handler(ctx, "")
	if err != nil {
		log.Panic(err)
	}
	server := httptest.NewServer(handler)
	defer server.Close()

	response, err := http.Post(server.URL+"/reset", "application/json", strings.NewReader(`{"task": "desk/easy"}`))
	if err != nil {
		log.Panic(err)
	}
	defer response.Body.Close()
	fmt.Println(response.Status)
	// Output: 200 OK
}
