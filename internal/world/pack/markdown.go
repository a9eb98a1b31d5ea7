package pack

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
)

// Limits on a pack's documents.
const (
	handbookFolder   = "handbook"
	maxHandbookBytes = 16 << 20
	maxDocumentBytes = 128 << 10 // since an agent reads one whole
	maxDocuments     = 20_000    // once families are written out
)

// A frontMatter is the YAML between two lines of three hyphens at the top of a document.
type frontMatter struct {
	Title    scalar   `key:"title" about:"Its title. The default is its first heading."`
	ID       scalar   `key:"id" about:"What links and read_document call it. The default is the file's name."`
	States   []scalar `key:"states" about:"The rules and notes that its own words state."`
	For      scalar   `key:"for" about:"A catalogue, for each of whose entries there is one such document."`
	Editions scalar   `key:"editions" about:"The editions, in each of which there is one such document."`
	Brief    flag     `key:"brief" about:"It is shown at the start of every case."`
}

// A markdown is a document's file, cut into passages and directives.
type markdown struct {
	frontMatter
	start  Position
	name   string
	blocks []scalar
}

// A folder is a pack's files, the path to show for them, and the hash of those that have been read.
type folder struct {
	fs.FS
	dir  string
	hash io.Writer
}

// readMarkdown reads the files under handbook/, in path order, and adds them to the hash.
func (c *compiler) readMarkdown(from folder) (files []*markdown) {
	fsys, dir, hash := from.FS, from.dir, from.hash
	var total int64
	d := decoder{Problems: c.Problems, keys: map[reflect.Type][]key{}}
	err := fs.WalkDir(fsys, handbookFolder, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case strings.HasPrefix(entry.Name(), ".") && entry.IsDir():
			return fs.SkipDir
		case strings.HasPrefix(entry.Name(), ".") || entry.IsDir() || !strings.EqualFold(path.Ext(name), ".md"):
			return nil
		}
		info, err := fs.Stat(fsys, name)
		if err != nil || !info.Mode().IsRegular() {
			return err
		}
		d.file = filepath.Join(dir, name)
		if info.Size() > maxDocumentBytes {
			c.add(Position{d.file, 1, 1}, "a document may be at most %d KiB; split it at its headings", maxDocumentBytes>>10)
			return nil
		}
		total += info.Size()
		if total > maxHandbookBytes {
			c.add(Position{d.file, 1, 1}, "the handbook is over the limit of %d MiB", maxHandbookBytes>>20)
			return fs.SkipAll
		}
		content, err := fs.ReadFile(fsys, name)
		if err != nil {
			return err
		}
		content = Plain(content)
		if _, err := hash.Write(append([]byte(name), content...)); err != nil {
			return err
		}
		if m := d.markdown(strings.TrimSuffix(entry.Name(), path.Ext(name)), content); m != nil {
			files = append(files, m)
		}
		return nil
	})
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		c.add(Position{filepath.Join(dir, handbookFolder), 1, 1}, "%v", err)
	}
	return files
}

var (
	frontPattern = regexp.MustCompile(`(?s)\A\s*---[ \t]*\n(.*?\n)??---[ \t]*(\n|\z)`)
	// ownLine starts a passage even with no blank line above it.
	ownLine   = regexp.MustCompile(`^\s*([#|@]|[-*+] |\d+[.)] )`)
	directive = regexp.MustCompile(`^@(rules?|tool|if|else|end)\b\s*(.*?)\s*$`)
)

func (d *decoder) markdown(name string, content []byte) *markdown {
	m := &markdown{name: name, start: Position{d.file, 1, 1}}
	if !utf8.Valid(content) {
		d.add(m.start, "this is not UTF-8; save the file as UTF-8")
		return nil
	}
	front := frontPattern.Find(content)
	var root yaml.Node
	err := yaml.NewDecoder(bytes.NewReader(front)).Decode(&root)
	if syntax, ok := errors.AsType[*yaml.LoadError](err); ok {
		d.syntax(syntax, front)
		return nil
	}
	for _, n := range root.Content {
		d.value(n, reflect.ValueOf(&m.frontMatter).Elem())
	}
	m.cut(string(content[len(front):]), bytes.Count(front, []byte("\n")))
	if !m.Title.given() && len(m.blocks) > 0 && strings.HasPrefix(m.blocks[0].text, "# ") {
		m.Title = scalar{Position: m.blocks[0].Position, text: strings.TrimSpace(m.blocks[0].text[2:])}
		m.blocks = m.blocks[1:]
	}
	m.Title = cmp.Or(m.Title, scalar{Position: m.start, text: name})
	m.ID = cmp.Or(m.ID, scalar{Position: m.start, text: strings.Join(strings.Fields(name), "-")})
	return m
}

// cut keeps every character but the blank lines at the top, so the passages add up to the text.
func (m *markdown) cut(body string, line int) {
	open := false // whether the last passage goes on
	for text := range strings.Lines(body) {
		line++
		blank := strings.TrimSpace(text) == ""
		switch {
		case blank && m.blocks == nil:
		case blank && directive.MatchString(m.blocks[len(m.blocks)-1].text):
		case blank || open && !ownLine.MatchString(text):
			m.blocks[len(m.blocks)-1].text += text
		default:
			m.blocks = append(m.blocks, scalar{Position: Position{m.start.File, line, 1}, text: text})
		}
		open = !blank && text[0] != '#' && !directive.MatchString(text)
	}
}
