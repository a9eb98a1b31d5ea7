package importer

import (
	"bufio"
	_ "embed"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"text/template"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"ticketgym/internal/world/pack"
)

const ticketsFile = "tickets.jsonl"

//go:embed pack.yaml.tmpl
var packSource string

// Go's escapes are all YAML's too, so a quoted label is never anything but text.
var packTemplate = template.Must(template.New("").Funcs(template.FuncMap{"quote": strconv.Quote}).Parse(packSource))

// Write makes the pack in a folder. It replaces no file, and leaves none behind if it fails.
func (im *Import) Write(dir, name, company string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	tickets := filepath.Join(dir, ticketsFile)
	if err := create(tickets, im.writeTickets); err != nil {
		return err
	}
	// This comes last, so that half an import is no pack.
	if err := create(filepath.Join(dir, "pack.yaml"), func(w io.Writer) error { return im.writeHead(w, name, company) }); err != nil {
		return errors.Join(err, os.Remove(tickets))
	}
	return nil
}

func (im *Import) writeHead(w io.Writer, name, company string) error {
	return packTemplate.Execute(w, struct {
		*Import
		Name, Company, File string
	}{im, name, company, ticketsFile})
}

func (im *Import) writeTickets(w io.Writer) error {
	encoder := jsontext.NewEncoder(w)
	err := encoder.WriteValue(jsontext.Value(pack.ImportedHeader))
	for i := 0; err == nil && i < len(im.tickets); i++ {
		err = json.MarshalEncode(encoder, im.tickets[i])
	}
	return err
}

func create(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	w := bufio.NewWriterSize(file, 1<<16)
	if err = write(w); err == nil {
		err = w.Flush()
	}
	if err = errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}
