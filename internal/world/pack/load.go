package pack

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"reflect"
	"strings"
)

// Format is the newest version of the pack format. Every older one loads as it always has.
const Format = 2

// Limits on a pack.
const (
	maxBytes    = 4 << 20   // of YAML, in all
	maxEntries  = 5000      // in one mapping
	maxRules    = 64        // that decide one thing
	maxDraws    = 200       // in one scenario
	maxCost     = 5_000_000 // of a formula in format 2, in operations
	maxProblems = 200
)

// Load reads the YAML files of fsys. Its mistakes are Problems, with paths that start with dir.
func Load(fsys fs.FS, dir string) (*Pack, error) {
	files, err := yamlFiles(fsys)
	if err != nil {
		return nil, fmt.Errorf("pack %s: %w", dir, err)
	}
	var problems Problems
	var doc document
	d, hash, readable := decoder{Problems: &problems, keys: map[reflect.Type][]key{}}, sha256.New(), true
	for _, file := range files {
		content, err := fs.ReadFile(fsys, file)
		if err != nil {
			return nil, fmt.Errorf("pack %s: %w", dir, err)
		}
		content = Plain(content)
		hash.Write(fmt.Appendf(nil, "%s %d\n%s", file, len(content), content))
		readable = d.read(filepath.Join(dir, file), content, &doc) && readable
	}
	if !readable { // what an unread file defines would be reported as missing everywhere else
		return nil, problems
	}
	if doc.Format.n == 1 {
		problems.add(d.recent.Position, "%s needs `format: 2`", d.recent.text)
	}
	p := compile(&doc, &problems, Position{filepath.Join(dir, files[0]), 1, 1}, folder{fsys, dir, hash})
	if doc.Imported.given() {
		p.readImported(fsys, dir, doc.Imported, hash, &problems)
	}
	if len(problems) > 0 {
		return nil, problems
	}
	p.Hash = hex.EncodeToString(hash.Sum(nil)[:8])
	return p, nil
}

// Plain drops a byte order mark and carriage returns, so that a pack is the same however it was checked out.
func Plain(content []byte) []byte {
	return bytes.ReplaceAll(bytes.TrimPrefix(content, []byte("\ufeff")), []byte("\r\n"), []byte("\n"))
}

func yamlFiles(fsys fs.FS) (files []string, err error) {
	var total int64
	err = fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		hidden := name != "." && strings.HasPrefix(entry.Name(), ".")
		if hidden && entry.IsDir() {
			return fs.SkipDir
		}
		if ext := strings.ToLower(path.Ext(name)); hidden || ext != ".yaml" && ext != ".yml" {
			return nil
		}
		info, err := fs.Stat(fsys, name)
		if err != nil || !info.Mode().IsRegular() {
			return err
		}
		if total += info.Size(); total > maxBytes {
			return fmt.Errorf("its YAML is over the limit of %d MiB", maxBytes>>20)
		}
		files = append(files, name)
		return nil
	})
	if err == nil && len(files) == 0 {
		err = fmt.Errorf("the folder has no .yaml file; `ticketgym pack init DIR` makes a pack")
	}
	return files, err
}
