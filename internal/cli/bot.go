package cli

import (
	"errors"
	"fmt"
	"net"
	"os"
	"slices"
	"strings"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/runs/bot"
	"ticketgym/internal/runs/eval"
	"ticketgym/internal/runs/llm"
)

// BotFlags say how to reach a team's own bot, and how it reaches the back office.
type BotFlags struct {
	Bot       string `help:"Evaluate the bot at this URL, which is sent each turn as an OpenAI chat request. BOT_API_KEY is its key." group:"Bot" placeholder:"URL"`
	BotConfig string `help:"YAML or JSON file that describes a bot with another API." group:"Bot" placeholder:"FILE"`
	BotName   string `help:"What reports call the bot. Default: its URL." group:"Bot" placeholder:"NAME"`
	ToolsAddr string `help:"Where to listen for the bot's tool calls; port 0 picks a free one." default:"127.0.0.1:0" group:"Bot" placeholder:"HOST:PORT"`
	ToolsURL  string `help:"That address as the bot reaches it, if it differs, as from a container." group:"Bot" placeholder:"URL"`

	fingerprint string // of the config
}

const maxBotConfig = 1 << 20

// bot returns nil if no bot plays.
func (f *BotFlags) bot(c Connection, given flagSet) (*bot.Bot, error) {
	if f.Bot == "" {
		for _, flag := range []string{"bot-config", "bot-name", "tools-addr", "tools-url"} {
			if given[flag] {
				return nil, fmt.Errorf("--%s needs --bot URL", flag)
			}
		}
		return nil, nil
	}
	for _, flag := range []string{"agent", "model", "mode", "prompt", "temperature", "max-tokens", "extra-body", "budget", "input-price"} {
		if given[flag] {
			return nil, fmt.Errorf("--%s does not go with --bot, which has its own model and prompt", flag)
		}
	}
	api, err := f.readConfig()
	if err != nil {
		return nil, fmt.Errorf("--bot-config: %w", err)
	}
	b, err := bot.New(f.Bot, api)
	if err != nil {
		return nil, err
	}
	b.Timeout, b.Retries = c.Timeout, int(c.Retries)
	return b, nil
}

func (f *BotFlags) readConfig() (_ *bot.API, err error) {
	var config string
	if f.BotConfig != "" {
		if config, err = readText(f.BotConfig, maxBotConfig); err != nil {
			return nil, err
		}
	}
	f.fingerprint = eval.Fingerprint(config)
	return bot.ReadAPI([]byte(config), os.Getenv)
}

// openOffice starts serving the tools of the player's bot. Close its Office.
func (f *BotFlags) openOffice(ctx *Context, p *eval.Player, first episode.Options) error {
	e, err := p.Gym.Reset(first)
	if err != nil {
		return err
	}
	if f.ToolsURL != "" {
		if _, err := llm.ParseEndpoint(f.ToolsURL); err != nil {
			return errors.New("--tools-url should look like http://host.docker.internal:9100")
		}
	}
	listener, err := new(net.ListenConfig).Listen(ctx.Context, "tcp", f.ToolsAddr)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --tools-addr HOST:PORT", err)
	}
	p.Bot.Office = bot.OpenOffice(listener, f.ToolsURL, e.BackOfficeTools())
	return nil
}

// forBot keeps the cases that are a conversation, and frees them of our ritual. Unless tasks were named, those are desk's, or else chat's.
func forBot(cases []episode.Options, named bool) ([]episode.Options, error) {
	playable := []string{"desk", "chat"}
	if !named && slices.ContainsFunc(cases, func(o episode.Options) bool { return strings.HasPrefix(o.Task, "desk/") }) {
		playable = playable[:1]
	}
	var kept []episode.Options
	for _, o := range cases {
		if env, _, _ := strings.Cut(o.Task, "/"); slices.Contains(playable, env) {
			o.Bot = true
			kept = append(kept, o)
		} else if named {
			return nil, fmt.Errorf("a bot plays desk and chat, which are conversations, and not %s", o.Task)
		}
	}
	if len(kept) == 0 {
		return nil, errors.New("a bot plays desk and chat, and this pack has neither")
	}
	return kept, nil
}
