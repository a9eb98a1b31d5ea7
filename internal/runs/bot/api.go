package bot

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"ticketgym/internal/choice"
	"ticketgym/internal/wire"
)

const apiVersion = 1

// An API says how to speak to a bot. It is the file that --bot-config names.
type API struct {
	Version int               `yaml:"version"`
	Headers map[string]string `yaml:"headers"`
	Open    *Opening          `yaml:"open"`
	Call    `yaml:",inline"`
	Answer  string `yaml:"answer"` // the path to the text in a response
	Chunk   string `yaml:"chunk"`  // the same in each event of a stream

	openAI  bool
	secrets map[string]string // the variables of the environment that the headers name
}

// A Call is the template of a POST.
type Call struct {
	URL     string `yaml:"url"` // relative to the bot's
	Request any    `yaml:"request"`
}

// An Opening is the call that starts a conversation.
type Opening struct {
	Call    `yaml:",inline"`
	Session string `yaml:"session"` // the path to the bot's id for it
}

var (
	placeholder = regexp.MustCompile(`\{\{\s*([^{}]*?)\s*\}\}`)
	fromEnv     = regexp.MustCompile(`\$\{(\w+)\}`)
	inHeader    = regexp.MustCompile(fromEnv.String() + "|" + placeholder.String())

	variableNames = strings.Fields(`message messages metadata session session_id tools_url mcp_url today customer_email customer_name account ticket_id policy`)
)

// ReadAPI reads a config in YAML or JSON. What it leaves out is as in OpenAI's chat completions, and so is all of an empty one.
func ReadAPI(config []byte, getenv func(string) string) (*API, error) {
	api := &API{secrets: map[string]string{}}
	decoder := yaml.NewDecoder(bytes.NewReader(config))
	decoder.KnownFields(true)
	if err := decoder.Decode(api); err != nil && !errors.Is(err, io.EOF) {
		return nil, fmt.Errorf(`%w; its keys are version, headers, open, url, request, answer and chunk, and a placeholder goes in quotes, as in "{{message}}"`, err)
	}
	if api.Version > apiVersion {
		return nil, fmt.Errorf("it has version %d, and this release reads up to %d", api.Version, apiVersion)
	}
	if api.openAI = api.Request == nil; api.openAI {
		api.Request = map[string]any{"model": "bot", "messages": "{{messages}}", "metadata": "{{metadata}}"}
	}
	if api.Answer == "" {
		api.Answer, api.Chunk = "choices.0.message.content", cmp.Or(api.Chunk, "choices.0.delta.content")
	}
	api.Chunk = cmp.Or(api.Chunk, api.Answer)
	if api.Headers == nil && getenv("BOT_API_KEY") != "" {
		api.Headers = map[string]string{"Authorization": "Bearer ${BOT_API_KEY}"}
	}
	for name, value := range api.Headers {
		for _, variable := range fromEnv.FindAllStringSubmatch(value, -1) {
			secret := strings.TrimSpace(getenv(variable[1]))
			if secret == "" {
				return nil, fmt.Errorf("the header %s needs the variable %s, which is not set", name, variable[1])
			}
			api.secrets[variable[0]] = secret
		}
	}
	return api, api.checkPlaceholders()
}

func (api *API) checkPlaceholders() error {
	templates, err := wire.Marshal([]any{api.Headers, api.Open, api.Call})
	if err != nil {
		return fmt.Errorf("a request is not JSON: %w", err)
	}
	for _, used := range placeholder.FindAllStringSubmatch(string(templates), -1) {
		switch name := used[1]; {
		case !slices.Contains(variableNames, name):
			return errors.New(choice.Unknown("placeholder", name, variableNames))
		case name == "session" && (api.Open == nil || api.Open.Session == ""):
			return errors.New("{{session}} is the id that open.session points at, and there is none; ticketgym's own id is {{session_id}}")
		}
	}
	return nil
}

// request fills in a call's templates. Each is read once, so a customer's words are never taken for a placeholder.
func (api *API) request(ctx context.Context, base *url.URL, call Call, variables map[string]any) (*http.Request, error) {
	target, err := base.Parse(fillText(call.URL, variables, func(s string) string { return strings.ReplaceAll(url.QueryEscape(s), "+", "%20") }))
	if err != nil {
		return nil, err
	}
	body := []byte("{}")
	if call.Request != nil {
		if body, err = wire.Marshal(fill(call.Request, variables)); err != nil {
			return nil, err
		}
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, target.String(), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	for name, value := range api.Headers {
		request.Header.Set(name, inHeader.ReplaceAllStringFunc(value, func(part string) string {
			return cmp.Or(api.secrets[part], fillText(part, variables, func(s string) string { return strings.Join(strings.Fields(s), " ") }))
		}))
	}
	return request, nil
}

// fill copies a template. A string that is one placeholder becomes its value, whatever the type.
func fill(template any, variables map[string]any) any {
	switch template := template.(type) {
	case string:
		if whole := placeholder.FindStringSubmatch(template); whole != nil && whole[0] == template {
			return variables[whole[1]]
		}
		return fillText(template, variables, func(s string) string { return s })
	case []any:
		items := make([]any, len(template))
		for i, item := range template {
			items[i] = fill(item, variables)
		}
		return items
	case map[string]any:
		members := make(map[string]any, len(template))
		for name, member := range template {
			members[name] = fill(member, variables)
		}
		return members
	}
	return template
}

func fillText(template string, variables map[string]any, escape func(string) string) string {
	return placeholder.ReplaceAllStringFunc(template, func(used string) string {
		value := variables[placeholder.FindStringSubmatch(used)[1]]
		if text, ok := value.(string); ok || value == nil {
			return escape(text)
		}
		encoded, _ := wire.Marshal(value) // the variables are plain data
		return escape(string(encoded))
	})
}

// redact hides the secrets that a bot's error repeats.
func (api *API) redact(text string) string {
	const shortest = 6 // below it, a stand-in such as "x"
	for variable, secret := range api.secrets {
		if len(secret) >= shortest {
			text = strings.ReplaceAll(text, secret, variable)
		}
	}
	return text
}
