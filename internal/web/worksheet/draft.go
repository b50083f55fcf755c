package worksheet

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/author/worksheet"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/view"
)

// A draft is the form as it was typed, so that a refusal loses nothing.
type draft struct {
	text   string
	digest string // of the text that the rows were read from

	class                    store.ClassID
	title, instructions, due string
	rows                     []row
	leftOut                  string // a line each
}

// A row is an exercise, perhaps mended.
type row struct {
	worksheet.Exercise
	pasted       string // its task as it was read
	points       string
	kept, varied bool
	report       worksheet.Report // zero unless it is kept
}

// field names a control of the i-th row.
func field(name string, i int) string { return name + "-" + strconv.Itoa(i+1) }

func readDraft(form url.Values) draft {
	d := draft{
		text: form.Get("text"), digest: form.Get("digest"), class: store.ClassID(form.Get("class")),
		title: form.Get("title"), instructions: form.Get("instructions"), due: form.Get("due"), leftOut: form.Get("left-out"),
	}
	for i := 0; i < worksheet.MaxExercises && form.Has(field("task", i)); i++ {
		get := func(name string) string { return strings.TrimSpace(form.Get(field(name, i))) }
		r := row{pasted: get("pasted"), points: get("points"), kept: get("keep") != "", varied: get("vary") != ""}
		r.Label, r.Task, r.Ask = get("label"), get("task"), get("ask")
		r.Guessed = get("guessed") != "" && r.Task == r.pasted
		d.rows = append(d.rows, r)
	}
	return d
}

// digestOf ignores how the lines end, which a browser changes.
func digestOf(text string) string {
	sum := sha256.Sum256([]byte(strings.ReplaceAll(text, "\r", "")))
	return hex.EncodeToString(sum[:8])
}

func (d *draft) isUnread() bool { return d.digest != digestOf(d.text) }

// read makes the rows from the text. An exercise that reads as it did before keeps what the teacher has done to it.
func (d *draft) read(lang message.Language) error {
	sheet, err := worksheet.Read(d.text)
	if why, refused := errors.AsType[message.Message](err); refused {
		return school.Invalid.Because(why)
	}
	old := d.rows
	d.rows, d.digest, d.leftOut = nil, digestOf(d.text), strings.Join(sheet.LeftOut, "\n")
	d.title = cmp.Or(d.title, sheet.Title, message.New("worksheet.untitled").In(lang))
	d.instructions = cmp.Or(d.instructions, strings.Join(sheet.Notes, "\n\n"))
	varied := slices.ContainsFunc(old, func(r row) bool { return r.varied })
	for _, e := range sheet.Exercises {
		r := row{Exercise: e, pasted: e.Task, points: view.Number(cmp.Or(e.Marks, 1)).In(lang), kept: true, varied: varied}
		if i := slices.IndexFunc(old, func(o row) bool { return o.pasted == e.Task }); i >= 0 {
			r = old[i]
			r.Label, old = e.Label, slices.Delete(old, i, i+1)
		}
		d.rows = append(d.rows, r)
	}
	return nil
}

func (d *draft) those(test func(row) bool) []row {
	return slices.DeleteFunc(slices.Clone(d.rows), func(r row) bool { return !test(r) })
}

func (d *draft) kept() []row { return d.those(func(r row) bool { return r.kept }) }

func (d *draft) faulty() []row { return d.those(func(r row) bool { return r.report.Fault != nil }) }

func (d *draft) isVaried() bool {
	return slices.ContainsFunc(d.rows, func(r row) bool { return r.varied })
}
