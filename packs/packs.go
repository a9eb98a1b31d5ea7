// Package packs holds the built-in packs.
package packs

import (
	"embed"
	"io/fs"
	"sync"

	"ticketgym/internal/world/pack"
)

//go:embed saas retail airline bank telecom starter
var files embed.FS

// Starter is the folder that a new pack is copied from. It is not among Names.
const Starter = "starter"

// Names lists the built-in packs. The first is the default.
var Names = []string{"saas", "retail", "airline", "bank", "telecom"}

var loaders = func() map[string]func() (*pack.Pack, error) {
	all := map[string]func() (*pack.Pack, error){}
	for _, name := range Names {
		all[name] = sync.OnceValues(func() (*pack.Pack, error) { return pack.Load(Files(name), name) })
	}
	return all
}()

// Files gives a built-in pack's folder.
func Files(name string) fs.FS {
	folder, _ := fs.Sub(files, name) // fails only on a malformed name
	return folder
}

// Load gives one of Names, which is read the first time that it is wanted.
func Load(name string) (*pack.Pack, error) { return loaders[name]() }
