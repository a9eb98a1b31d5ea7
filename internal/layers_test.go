package internal_test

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

// A folder may import only itself and those before it. Up to envs they are pure.
var layers = strings.Fields(`choice wire english world grading envs agents authoring runs serve cli`)

var impure = strings.Fields(`os os/exec net net/http math/rand math/rand/v2 crypto/rand log log/slog syscall context`)

func TestImportsPointDownwardAndTheCoreIsPure(t *testing.T) {
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			return err
		}
		layer := slices.Index(layers, strings.Split(filepath.ToSlash(path), "/")[0])
		pure := layer <= slices.Index(layers, "envs")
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
