package reports

import (
	"bytes"
	"net/http"
	"path"
	"strings"
	"time"
	"unicode"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/sheet"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/kit"
)

func (p pages) exportGrid(w http.ResponseWriter, r *http.Request) error {
	g, err := p.reports.Grid(r.Context(), kit.User(r.Context()), assignmentOf(r))
	if err != nil {
		return err
	}
	return download(w, r, fileName(g.Class.Name, g.Assignment.Title, today(g.Class)), g.Sheets(kit.Language(r.Context())))
}

func (p pages) exportGrades(w http.ResponseWriter, r *http.Request) error {
	g, err := p.reports.Grades(r.Context(), kit.User(r.Context()), classOf(r))
	if err != nil {
		return err
	}
	lang := kit.Language(r.Context())
	return download(w, r, fileName(g.Class.Name, message.New("report.grades").In(lang), today(g.Class)), g.Sheets(lang))
}

func today(c store.Class) string { return time.Now().In(c.Location()).Format(time.DateOnly) }

// download answers in the format that the path ends in. CSV holds the first sheet, punctuated
// as the spreadsheets of the reader's language expect.
func download(w http.ResponseWriter, r *http.Request, name string, sheets []sheet.Sheet) (err error) {
	var file bytes.Buffer
	extension, mediaType := path.Ext(r.URL.Path), sheet.CSVType
	switch {
	case extension == ".xlsx":
		mediaType, err = sheet.XLSXType, sheet.WriteXLSX(&file, sheets...)
	case kit.Language(r.Context()) == message.Russian:
		err = sheet.WriteCSV(&file, sheets[0].Rows, sheet.Semicolons())
	default:
		err = sheet.WriteCSV(&file, sheets[0].Rows, sheet.Commas())
	}
	if err != nil {
		return err
	}
	kit.SetDownload(w, name+extension, mediaType)
	_, _ = file.WriteTo(w) // it fails only if the client has left
	return nil
}

// fileName joins the words of some texts with hyphens. Nothing but letters and digits is kept,
// and few enough for any file system, so no name can be a path, an option or another extension.
func fileName(texts ...string) string {
	const longest = 70 // bytes from each text
	var parts []string
	for _, text := range texts {
		words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) })
		part := strings.Join(words, "-")
		if part = strings.TrimRight(strings.ToValidUTF8(part[:min(len(part), longest)], ""), "-"); part != "" {
			parts = append(parts, part)
		}
	}
	return strings.Join(parts, "_")
}
