package env_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A package may import only those before it. Up to env they are pure.
var layers = strings.Fields(`dice choice wire formula text reply grade action pack office cases customer episode env
	heuristic agent check stats llm store importer report eval session server web cli`)

var impure = strings.Fields(`os os/exec net net/http math/rand math/rand/v2 crypto/rand log log/slog syscall context`)

func TestImportsPointDownwardAndTheCoreIsPure(t *testing.T) {
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			return err
		}
		layer := slices.Index(layers, strings.Split(filepath.ToSlash(path), "/")[1])
		pure := layer <= slices.Index(layers, "env")
		if layer < 0 {
			t.Errorf("%s is in no layer", path)
		}
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			name, own := strings.CutPrefix(imported, "ticketgym/internal/")
			if own && slices.Index(layers, strings.Split(name, "/")[0]) > layer || pure && slices.Contains(impure, imported) {
				t.Errorf("%s imports %s", path, imported)
			}
		}
		ast.Inspect(file, func(n ast.Node) bool {
			_, starts := n.(*ast.GoStmt)
			selector, ok := n.(*ast.SelectorExpr)
			if pure && (starts || ok && (selector.Sel.Name == "Now" || selector.Sel.Name == "Since")) {
				t.Errorf("%s reads the clock or starts a goroutine", path)
			}
			return true
		})
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
