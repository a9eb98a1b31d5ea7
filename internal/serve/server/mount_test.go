package server

import (
	"fmt"
	"os"
	"testing"

	"ticketgym/internal/authoring/importer"
	"ticketgym/internal/envs"
	"ticketgym/internal/world/pack"
)

func importedGym(t *testing.T) *envs.Gym {
	export := "text,department\n"
	for i := range 40 {
		export += fmt.Sprintf("The kettle in room %d leaks,plumbing\nThe lamp in room %d flickers,wiring\n", i, i)
	}
	dir := t.TempDir()
	if err := must(importer.Read("tickets.csv", []byte(export), importer.Options{})).Write(dir, "hotel", "the hotel"); err != nil {
		t.Fatal(err)
	}
	return must(envs.New("", must(pack.Load(os.DirFS(dir), dir))))
}

func TestAnImportedPackIsTheDefaultWhereItHasCases(t *testing.T) {
	s := start(t, Config{Gym: importedGym(t)})
	for _, base := range []string{"", "/ops"} {
		s.post(base+"/reset", "").is(200).has("metadata.task", "ops/route", "metadata.pack", "hotel")
		s.get(base+"/schema").says("action.properties.department", "plumbing")
		s.get(base+"/metadata").has("default_pack", "hotel")
	}
	s.post("/desk/reset", "").is(200).has("metadata.pack", "saas")
	s.post("/reset", object{"task": "desk/hard"}).is(200).has("metadata.pack", "saas")
	s.post("/desk/reset", object{"pack": "hotel"}).is(422).says("detail.0.msg", "ops/route")
	s.post("/ops/reset", object{"task": "resolve"}).is(422).says("detail.0.msg", "hotel")
	s.post("/ops/reset", object{"task": "resolve", "pack": "saas"}).is(200)
}

func TestTheSchemaAndTheTaskListFollowAPack(t *testing.T) {
	s := start(t, Config{})
	retail := must(builtIn().Pack("retail"))
	s.get("/schema?task=desk/hard&pack=retail").has("action.properties", envs.Find("desk").ActionSchema(retail)["properties"])
	s.get("/schema?pack=moon").is(422).says("detail.0.msg", "retail")
	entry := s.post("/ops/task", object{"pack": "retail", "split": "test", "index": 2}).at("task")
	s.post("/reset", entry).has("metadata.pack", "retail", "metadata.split", "test", "metadata.seed", 2)
}
