package llm

import (
	"cmp"
	"errors"
	"net/url"
	"strings"
)

// DefaultBaseURL is Hugging Face's router.
const DefaultBaseURL = "https://router.huggingface.co/v1"

// An Endpoint is the base URL of an OpenAI-compatible API.
type Endpoint struct{ url url.URL }

// ParseEndpoint checks a base URL. It never quotes it, as it may hold a key.
func ParseEndpoint(base string) (Endpoint, error) {
	u, err := url.Parse(strings.TrimSpace(base))
	switch {
	case err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https":
		return Endpoint{}, errors.New("the base URL should look like http://127.0.0.1:8080/v1")
	case u.User != nil:
		return Endpoint{}, errors.New("the base URL holds a user or a password; put the key in API_KEY")
	}
	u.Path = strings.TrimSuffix(strings.TrimRight(u.Path, "/"), "/chat/completions")
	return Endpoint{*u}, nil
}

// String is the URL as it may be stored and shown: without its query, where some keep a key.
func (e Endpoint) String() string {
	e.url.RawQuery = ""
	return e.url.String()
}

// Host is the endpoint's host, without the port.
func (e Endpoint) Host() string { return strings.ToLower(e.url.Hostname()) }

// Key picks the endpoint's key from the environment.
func (e Endpoint) Key(getenv func(string) string) string {
	return cmp.Or(getenv("API_KEY"), e.OwnKey(getenv), getenv("HF_TOKEN"))
}

// OwnKey is the key, if any, that the endpoint's own provider issued.
func (e Endpoint) OwnKey(getenv func(string) string) string {
	if e.url.Scheme != "https" {
		return ""
	}
	switch e.Host() {
	case "api.openai.com":
		return getenv("OPENAI_API_KEY")
	case "router.huggingface.co":
		return getenv("HF_TOKEN")
	}
	return ""
}
