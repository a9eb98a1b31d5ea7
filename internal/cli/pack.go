package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"ticketgym/internal/authoring/check"
	"ticketgym/internal/envs"
	"ticketgym/internal/envs/desk"
	"ticketgym/internal/wire"
	"ticketgym/internal/world/cases"
	"ticketgym/internal/world/pack"
	"ticketgym/packs"
)

type packCmd struct {
	Init    packInitCmd    `cmd:"" help:"Write a small, commented, working pack."`
	Schema  packSchemaCmd  `cmd:"" help:"Print the JSON Schema of a pack's files."`
	Policy  packPolicyCmd  `cmd:"" help:"Print the whole policy as Markdown, with the figures of --fixed-figures."`
	Gallery packGalleryCmd `cmd:"" help:"Print sample cases as Markdown."`
}

type packInitCmd struct {
	Dir string `arg:"" help:"A new or empty folder. The pack takes its name."`
}

var notInName = regexp.MustCompile(`[^a-z0-9]+`)

func requireEmpty(dir string) error {
	entries, err := os.ReadDir(dir)
	if len(entries) > 0 {
		return fmt.Errorf("%s already has files; choose a new or empty folder", dir)
	} else if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

func (c *packInitCmd) Run(ctx *Context) error {
	if err := requireEmpty(c.Dir); err != nil {
		return err
	}
	dir, err := filepath.Abs(c.Dir)
	if err == nil {
		err = os.CopyFS(dir, packs.Files(packs.Starter))
	}
	if err != nil {
		return err
	}
	if name := fmt.Sprintf("%.64s", strings.Trim(notInName.ReplaceAllString(strings.ToLower(filepath.Base(dir)), "-"), "-")); name != "" {
		head, _ := fs.ReadFile(packs.Files(packs.Starter), "pack.yaml") // it has just been copied
		named := bytes.Replace(head, []byte("name: "+packs.Starter), fmt.Appendf(nil, "name: %q", name), 1)
		if err := os.WriteFile(filepath.Join(dir, "pack.yaml"), named, 0o666); err != nil {
			return err
		}
	}
	return ctx.print(fmt.Sprintf("Wrote %[1]s. Its AGENTS.md leads from your own policy and API to a pack. To try it as it is:\n  ticketgym check %[1]s\n  ticketgym play --pack %[1]s", c.Dir))
}

type packSchemaCmd struct{}

func (packSchemaCmd) Run(ctx *Context) error {
	schema, err := wire.Marshal(pack.Schema())
	if err == nil {
		err = (*jsontext.Value)(&schema).Indent(jsontext.WithIndent("  "))
	}
	if err != nil {
		return err
	}
	return ctx.print(string(schema))
}

type packPolicyCmd struct {
	Pack string `arg:"" optional:"" default:"saas" help:"A name or a folder."`
}

func (c *packPolicyCmd) Run(ctx *Context) error {
	p, err := loadPack(c.Pack)
	if err != nil {
		return err
	}
	if len(p.Sections) == 0 {
		return fmt.Errorf("the pack %s has no `policy`, so there is nothing to print", p.Name)
	}
	return ctx.print(strings.TrimSpace(desk.WholePolicy(p, cases.FixedWorld(p))))
}

type packGalleryCmd struct {
	Pack string `arg:"" optional:"" default:"saas" help:"A name or a folder."`
	N    uint8  `short:"n" default:"2" help:"Cases for each task."`
}

func (c *packGalleryCmd) Run(ctx *Context) error {
	p, err := loadPack(c.Pack)
	if err != nil {
		return err
	}
	gym, err := envs.New("", p)
	if err != nil {
		return err
	}
	gallery, err := check.Gallery(gym, p, int(c.N))
	if err != nil {
		return err
	}
	return ctx.print(gallery)
}
