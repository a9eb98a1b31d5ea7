package web

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/kballard/go-shellquote"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/wire"
)

// A recipe reaches the same point of the same episode from outside the pages.
type recipe struct{ Link, WithSteps, Curl, Python string }

func (s *site) recipeFor(r *http.Request, e *episode.Episode, at place) (recipe, error) {
	origin := "http://" + r.Host
	if secure(r) {
		origin = "https://" + r.Host
	}
	options, err := optionsOf(e)
	if err != nil {
		return recipe{}, err
	}
	request := maps.Clone(options)
	if len(e.Actions) > 0 {
		request["actions"] = e.Actions
	}
	body, err := wire.Marshal(request)
	if err != nil {
		return recipe{}, err
	}
	header, token := "", ""
	if s.Token != "" {
		header, token = ` -H "Authorization: Bearer $TICKETGYM_TOKEN"`, `, token=os.environ["TICKETGYM_TOKEN"]`
	}
	var keywords []string
	for _, name := range slices.Sorted(maps.Keys(options)) {
		if name != "task" {
			keywords = append(keywords, name+"="+python(options[name]))
		}
	}
	lines := []string{
		"import ticketgym", "",
		fmt.Sprintf("with ticketgym.Env(%s, base_url=%s%s) as env:", python(e.Task.ID), python(origin), token),
		"    print(env.reset(" + strings.Join(keywords, ", ") + "))",
	}
	if s.Token != "" {
		lines[0] = "import os\nimport ticketgym"
	}
	for _, a := range e.Actions {
		lines = append(lines, "    print(env.step("+python(a)+"))")
	}
	return recipe{
		Link:      origin + at.Start(),
		WithSteps: origin + at.Address(),
		Curl:      fmt.Sprintf("curl %s%s -d %s", shellquote.Join(origin+"/reset"), header, shellquote.Join(string(body))),
		Python:    strings.Join(lines, "\n"),
	}, nil
}

func optionsOf(e *episode.Episode) (options map[string]any, err error) {
	data, err := wire.Marshal(e.Options)
	if err != nil {
		return nil, err
	}
	err = wire.Unmarshal(data, &options)
	delete(options, "episode_id")
	return options, err
}

// python writes a JSON value as a literal.
func python(value any) string {
	var parts []string
	switch v := value.(type) {
	case nil:
		return "None"
	case bool:
		return map[bool]string{true: "True", false: "False"}[v]
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64)
	case string:
		return strconv.Quote(v) // Go's escapes are all Python's too
	case []any:
		for _, item := range v {
			parts = append(parts, python(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(v)) {
			parts = append(parts, python(name)+": "+python(v[name]))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return fmt.Sprint(value)
}
