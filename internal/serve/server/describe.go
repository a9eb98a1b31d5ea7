package server

import (
	"cmp"
	"net/http"
	"reflect"
	"sync"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/jsonschema-go/jsonschema"

	"ticketgym/internal/envs"
	"ticketgym/internal/envs/episode"
	"ticketgym/internal/grading/grade"
	"ticketgym/internal/wire"
)

const (
	product = "ticketgym"
	about   = "A customer-support environment for training and evaluating language-model agents."
	dialect = "https://json-schema.org/draft/2020-12/schema"
)

// document serves JSON that never changes, and builds it on first use.
func (s *Server) document(build func() (any, error)) http.Handler {
	text := sync.OnceValues(func() ([]byte, error) {
		value, err := build()
		if err != nil {
			return nil, err
		}
		return wire.Marshal(value)
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.respond(w, r, func(out *encoder, _ []byte) error {
			built, err := text()
			out.bytes = append(out.bytes, built...)
			return err
		})
	})
}

func (m *mount) description() string {
	if m.name == "" {
		return about
	}
	return m.environments[0].About
}

func health() (any, error) { return object{"status": "healthy"}, nil }

func (m *mount) index() (any, error) {
	var ids []string
	for _, t := range m.tasks() {
		ids = append(ids, t.ID)
	}
	return object{"status": "ok", "environment": cmp.Or(m.name, product), "version": m.Version, "tasks": ids}, nil
}

func (m *mount) taskList() (any, error) {
	var tasks []object
	for _, t := range m.tasks() {
		tasks = append(tasks, object{
			"id": t.ID, "name": t.Name, "display_name": t.DisplayName,
			"description": t.Description, "difficulty": t.Level, "max_steps": t.MaxSteps,
		})
	}
	return object{"tasks": tasks}, nil
}

func (m *mount) metadata() (any, error) {
	p, err := m.preset()
	if err != nil {
		return nil, err
	}
	return object{
		"name": cmp.Or(m.name, product), "description": m.description(), "version": m.Version,
		"default_task": p.task.ID, "default_pack": p.pack.Name, "packs": m.Gym.PackNames(), "grader_version": grade.Version,
	}, nil
}

// getSchema gives the schemas of the task and pack that the query names, or of the defaults.
func (m *mount) getSchema(out *encoder, options object, _ *http.Request) error {
	p, err := m.presetFor(options)
	if err != nil {
		return err
	}
	text, known := m.schemaTexts.Load(p)
	if !known {
		schemas, err := p.schemas()
		if err != nil {
			return err
		}
		if text, err = wire.Marshal(schemas); err != nil {
			return err
		}
		m.schemaTexts.Store(p, text)
	}
	out.bytes = append(out.bytes, text.([]byte)...)
	return nil
}

func (p preset) schemas() (object, error) {
	v := p.task.Env
	observation, err := schemaOf(v.Observation, v.Name+" observation")
	if err != nil {
		return nil, err
	}
	// OpenEnv checks an observation with these two merged in.
	observation.Properties["reward"] = &jsonschema.Schema{Types: []string{"null", "number"}}
	observation.Properties["done"] = &jsonschema.Schema{Type: "boolean"}
	state, err := schemaOf(v.State, v.Name+" state")
	lean, leanErr := schemaOf(episode.Lean{}, "lean observation")
	actions, reset := v.ActionSchema(p.pack), envs.ResetSchema()
	actions["$schema"], reset["$schema"] = dialect, dialect
	return object{"action": actions, "observation": observation, "lean_observation": lean, "state": state, "reset": reset}, cmp.Or(err, leanErr)
}

func schemaOf(value any, title string) (*jsonschema.Schema, error) {
	anyJSON := map[reflect.Type]*jsonschema.Schema{reflect.TypeFor[jsontext.Value](): {}}
	schema, err := jsonschema.ForType(reflect.TypeOf(value), &jsonschema.ForOptions{TypeSchemas: anyJSON})
	if err != nil {
		return nil, err
	}
	schema.Schema, schema.Title = dialect, title
	schema.AdditionalProperties = nil // later releases may add fields
	return schema, nil
}
