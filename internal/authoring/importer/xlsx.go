package importer

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"ticketgym/internal/choice"
)

func (im *Import) readWorkbook(data []byte, sheet string, chosen chosen) (drafts []*draft, err error) {
	if err := checkArchive(data); err != nil {
		return nil, err
	}
	defer func() { // excelize trusts the indices in a workbook, and panics on some that are wrong
		if cause := recover(); cause != nil {
			drafts, err = nil, damaged(fmt.Errorf("%v", cause))
		}
	}()
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{RawCellValue: true})
	if err != nil {
		return nil, damaged(err)
	}
	defer book.Close()
	sheets := book.GetSheetList()
	if sheet != "" {
		known, ok := choice.Match(sheet, sheets)
		if !ok {
			return nil, errors.New("--sheet: " + choice.Unknown("sheet", sheet, sheets))
		}
		sheets = []string{known}
	}
	readings := make([]rows, len(sheets))
	for i, name := range sheets {
		readings[i] = sheetRows(book, name)
	}
	t, i, err := im.findTable(readings, chosen)
	if err != nil {
		return nil, err
	}
	if read := sheets[i]; len(sheets) > 1 {
		im.note("Read the sheet %s, and not %s; --sheet chooses another.", choice.Quote(read), quoteAll(slices.Delete(sheets, i, i+1)))
	}
	return im.collect(t, chosen)
}

func damaged(cause error) error { return fmt.Errorf("the workbook is damaged: %w", cause) }

// checkArchive goes by the sizes that the archive declares, since archive/zip reads no further than those.
func checkArchive(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return damaged(err)
	}
	var unpacked uint64
	for _, part := range archive.File {
		if unpacked += min(part.UncompressedSize64, maxBytes+1); unpacked > maxBytes {
			return fmt.Errorf("the workbook is too large once unpacked: %w", errTooLarge)
		}
	}
	if !slices.ContainsFunc(archive.File, func(part *zip.File) bool { return strings.HasSuffix(part.Name, "workbook.xml") }) {
		return errors.New("this is a zip archive, but no .xlsx workbook; unpack it, or save it as .xlsx or CSV")
	}
	for _, part := range archive.File {
		switch name := strings.ToLower(part.Name); {
		case strings.HasSuffix(name, ".xml") && strings.Contains(name, "worksheets/"):
			if err := wellFormed(part); err != nil {
				return damaged(err)
			}
		case part.UncompressedSize64 > maxPart && !strings.HasSuffix(name, "sharedstrings.xml") && !strings.Contains(name, "media/"):
			return fmt.Errorf("the workbook's %s is over %d MiB; save the sheet of tickets as CSV", choice.Quote(part.Name), maxPart>>20)
		}
	}
	return nil
}

// wellFormed reads a sheet to its end. excelize stops at a fault without a word, which would drop the rows below it.
func wellFormed(part *zip.File) error {
	const deepest = 100
	content, err := part.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	for decoder, depth := xml.NewDecoder(content), 0; depth < deepest; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		switch token.(type) {
		case xml.StartElement:
			depth++
		case xml.EndElement:
			depth--
		}
	}
	return errors.New("a sheet is nested too deeply")
}

func sheetRows(book *excelize.File, sheet string) rows {
	return func(yield func(row, error) bool) {
		reader, err := book.Rows(sheet)
		if err != nil {
			yield(row{}, damaged(err))
			return
		}
		defer reader.Close()
		for line := 1; err == nil && reader.Next(); line++ {
			var cells []string
			if cells, err = reader.Columns(); err == nil && !yield(row{line: line, cells: cells}, nil) {
				return
			}
		}
		if err = errors.Join(err, reader.Error()); err != nil {
			yield(row{}, damaged(err))
		}
	}
}
