package library_test

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/author/form"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/library"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/school/study"
	"github.com/steptrace/steptrace/internal/slowtest"
	"github.com/steptrace/steptrace/problems"
)

const braking = `# From the blue textbook.
title: Braking
statement: A car at {{v}} brakes at {{a}}.
quantities:
  v: {unit: m/s}
  a: {unit: m/s^2}
  t: {unit: s} # until it stops
  s: {unit: m}
given:
  v: {from: 10, to: 30, step: 1}
  a: {one_of: [4, 5]}
find: s
formulas:
  stop: v = a*t
  distance: s = v*t/2
tests:
  - steps: s = v^2/(2a) => correct stop distance
`

const (
	drawing  = `<svg xmlns="http://www.w3.org/2000/svg"><circle r="5"/></svg>`
	pictured = braking + "picture: {file: img/Car.svg, alt: A car}\n"
)

// A desk is a teacher at their library.
type desk struct {
	*library.Service
	t    *testing.T
	db   *store.Store
	user store.User
}

func newDesk(t *testing.T, db *store.Store, bank ...*study.Problem) desk {
	t.Helper()
	user := store.User{ID: store.NewID[store.UserID](), Role: store.Teacher, CreatedAt: time.Now()}
	if err := db.Write(t.Context(), func(ctx context.Context, tx *store.Tx) error { return tx.AddUser(ctx, user) }); err != nil {
		t.Fatal(err)
	}
	return desk{library.New(db, bank), t, db, user}
}

func (d desk) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func file(name, text string) library.File { return library.File{Name: name, Data: []byte(text)} }

func (d desk) bring(files ...library.File) []library.Imported {
	d.t.Helper()
	results, err := d.Import(d.t.Context(), d.user, files)
	d.must(err)
	return results
}

func (d desk) open(id library.ID) (library.Problem, *form.Form) {
	d.t.Helper()
	p, f, err := d.Open(d.t.Context(), d.user, id, 0)
	d.must(err)
	return p, f
}

func (d desk) save(p library.Problem, f *form.Form) library.Problem {
	d.t.Helper()
	p, _, err := d.Save(d.t.Context(), d.user, p.ID, p.Revision, f)
	d.must(err)
	return p
}

func (d desk) source(p library.Problem) string {
	d.t.Helper()
	version, err := d.db.Version(d.t.Context(), p.Version)
	d.must(err)
	return string(version.Source)
}

func (d desk) author() library.Author { return library.Author{User: d.user, Owner: d.user} }

func TestADraftWaitsBesideTheLastGoodVersion(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, db *store.Store) {
		d := newDesk(t, db)
		first, f := d.open(d.bring(file("braking.yaml", braking))[0].Problem.ID)
		if p := d.save(first, f); p.Revision != first.Revision || d.source(p) != braking {
			t.Errorf("saving no change gave %+v", p)
		}
		f.Formulas[1].Formula = "s = v*t/"
		draft := d.save(first, f)
		if _, kept := d.open(first.ID); draft.Version != first.Version || kept.Formulas[1].Formula != "s = v*t/" {
			t.Errorf("the draft is %+v", draft)
		}
		if _, _, err := d.Save(t.Context(), d.user, first.ID, first.Revision, f); !errors.Is(err, school.Conflict) {
			t.Errorf("a second tab got %v", err)
		}
		f.Formulas[1].Formula = "2s = v*t"
		second := d.save(draft, f)
		history, err := d.History(t.Context(), d.user, first.ID)
		d.must(err)
		if second.Draft != "" || len(history) != 2 || history[0].Version != second.Version || history[0].Note.In(message.English) != "Changed: formulas" {
			t.Errorf("after mending it: %+v, %+v", second, history)
		}
		_, old, err := d.Open(t.Context(), d.user, first.ID, 1)
		if d.must(err); old.Formulas[1].Formula != "s = v*t/2" {
			t.Errorf("the first version has %v", old.Formulas)
		}
		if blank := d.save(library.Problem{}, form.New()); blank.Version != "" || blank.Title.In(message.Russian) != "problem" {
			t.Errorf("a blank form is saved as %+v", blank)
		}
	})
}

func TestAnotherTeachersProblemDoesNotExist(t *testing.T) {
	t.Parallel()
	db := storetest.Open(t)
	owner, other, ctx := newDesk(t, db), newDesk(t, db), t.Context()
	p, f := owner.open(owner.bring(file("a.yaml", pictured), file("car.svg", drawing))[0].Problem.ID)
	_, _, open := other.Open(ctx, other.user, p.ID, 1)
	_, _, save := other.Save(ctx, other.user, p.ID, p.Revision, f)
	_, history := other.History(ctx, other.user, p.ID)
	_, export := other.Export(ctx, other.user, p.ID, 0)
	_, add := other.AddFormula(ctx, other.author(), p.ID, library.Formula{Equation: "v^2 = 2a*s"})
	_, picture := other.Picture(ctx, other.user, f.Picture.ID)
	for i, err := range []error{open, save, history, export, add, picture, other.Archive(ctx, other.user, p.ID, true)} {
		if !errors.Is(err, school.NotFound) {
			t.Errorf("call %d gave %v", i, err)
		}
	}
	if _, _, err := other.Save(ctx, store.User{ID: other.user.ID, Role: store.Student}, "", 0, f); !errors.Is(err, school.Forbidden) {
		t.Errorf("a student's save gave %v", err)
	}
}

func TestAmending(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	d, ctx := newDesk(t, storetest.Open(t)), t.Context()
	p, f := d.open(d.bring(file("braking.yaml", braking))[0].Problem.ID)
	f.Find = ""
	d.save(p, f)
	for equation, why := range map[string]string{
		"s = v*t":           "false in variant",
		"v = 4 m/s^2 * t":   "", // true whenever 4 is drawn
		"v = 5 m/s^2 * t":   "",
		"s = v*q":           "not declared",
		"v = a*t":           "already",
		"s":                 "equation",
		" ":                 "Write the equation",
		"s = 1\nfind: t":    "",
		"s = v^2/(2a) + 1e": "",
	} {
		if _, err := d.AddFormula(ctx, d.author(), p.ID, library.Formula{Equation: equation}); !errors.Is(err, school.Invalid) || !strings.Contains(err.Error(), why) {
			t.Errorf("%q: got %v, want %q", equation, err, why)
		}
	}
	for _, m := range []library.Mistake{{"distance", "2s = v*t", "True."}, {"nothing", "s = v*t", "No such formula."}, {"distance", "s = v*t", ""}} {
		if _, err := d.AddMistake(ctx, d.author(), p.ID, m); !errors.Is(err, school.Invalid) {
			t.Errorf("%v: got %v", m, err)
		}
	}
	_, err := d.AddFormula(ctx, d.author(), p.ID, library.Formula{Equation: "v^2 = 2a*s", About: "work and energy"})
	d.must(err)
	p, err = d.AddMistake(ctx, d.author(), p.ID, library.Mistake{InsteadOf: "distance", Equation: "s = v*t", Message: "It slows: see?"})
	d.must(err)
	for _, want := range []string{"# From the blue textbook.", "# until it stops", "f1: {formula: v^2 = 2a*s, about: work and energy}", "It slows: see?", "=> correct f1"} {
		if !strings.Contains(d.source(p), want) {
			t.Errorf("no %q in\n%s", want, d.source(p))
		}
	}
	if _, draft := d.open(p.ID); p.Number != 3 || draft.Find != "" || len(draft.Formulas) != 3 || len(draft.Mistakes) != 1 {
		t.Errorf("version %d has the draft %+v", p.Number, draft)
	}
}

func TestAFormulaThatRestsOnAFixedGivenNeedsVouchingFor(t *testing.T) {
	t.Parallel()
	d := newDesk(t, storetest.Open(t))
	p := d.bring(file("a.yaml", strings.Replace(braking, "{one_of: [4, 5]}", "5", 1)))[0].Problem
	for _, vouched := range []bool{false, true} {
		if _, err := d.AddFormula(t.Context(), d.author(), p.ID, library.Formula{Equation: "v = 5 m/s^2 * t", Vouched: vouched}); (err == nil) != vouched {
			t.Errorf("vouched for: %t; got %v", vouched, err)
		}
	}
}

func zipped(t *testing.T, files ...library.File) library.File {
	t.Helper()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, f := range files {
		w, err := archive.Create(f.Name)
		if err == nil {
			_, err = w.Write(f.Data)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return library.File{Name: "Problems.ZIP", Data: packed.Bytes()}
}

func TestImporting(t *testing.T) {
	t.Parallel()
	d := newDesk(t, storetest.Open(t))
	results := d.bring(
		file("windows.yaml", "\ufeff"+strings.ReplaceAll(braking, "\n", "\r\n")),
		file("broken.yaml", "title: [oops"),
		file("alone.yaml", pictured),
		zipped(t, file("__MACOSX/._a.yaml", "junk"), file("set\\\x92\xae\xe0.yml", pictured), file("set/img/car.svg", drawing)),
	)
	var got []string
	for _, r := range results {
		switch {
		case r.Refusal != nil:
			got = append(got, r.Refusal.In(message.English)[:len("broken.yaml:1")])
		case r.Problem.Version == "":
			got = append(got, r.Problem.Name+" (draft)")
		default:
			got = append(got, r.Problem.Name)
		}
	}
	if want := "windows, broken.yaml:1, alone (draft), тор"; strings.Join(got, ", ") != want {
		t.Fatalf("got %q, want %s", got, want)
	}
	if _, f := d.open(results[0].Problem.ID); f.Comment != "From the blue textbook." || f.Quantities[2].Comment != "until it stops" {
		t.Errorf("the comments are read as %+v", f)
	}
	for _, i := range []int{0, 3} {
		exported, err := d.Export(t.Context(), d.user, results[i].Problem.ID, 0)
		if d.must(err); !d.bring(exported)[0].Known {
			t.Errorf("%s comes back as something else", exported.Name)
		}
	}

	p, f := d.open(results[2].Problem.ID)
	if err := d.SetPicture(t.Context(), d.user, f, file("a.svg", `<svg xmlns="http://www.w3.org/2000/svg"><script/></svg>`)); !errors.Is(err, school.Invalid) {
		t.Errorf("a picture with a script gave %v", err)
	}
	if d.must(d.SetPicture(t.Context(), d.user, f, file("My car.svg", drawing))); !strings.Contains(d.source(d.save(p, f)), "my-car.svg") {
		t.Error("the picture does not complete the draft")
	}

	bomb := zipped(t, library.File{Name: "a.yaml", Data: make([]byte, library.MaxImportBytes+1)})
	for reason, upload := range map[school.Reason]library.File{school.TooLarge: bomb, school.Invalid: file("a.zip", "PK")} {
		if _, err := d.Import(t.Context(), d.user, []library.File{upload}); !errors.Is(err, reason) {
			t.Errorf("got %v, want %s", err, reason)
		}
	}
}

func TestProblemsOfTheBankAreCopiedEditedAndCarriedAway(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	bank, _ := study.ReadFolder(t.Context(), problems.FS, "")
	bank = slices.DeleteFunc(bank, func(p *study.Problem) bool {
		return !slices.Contains([]string{"block-on-slope", "cone-volume", "factor-trinomial"}, p.Name)
	})
	d := newDesk(t, storetest.Open(t), bank...)
	for _, original := range bank {
		p, err := d.CopyFromBank(t.Context(), d.user, original.Name)
		d.must(err)
		if again, _ := d.CopyFromBank(t.Context(), d.user, original.Name); again.ID != p.ID || p.Version != original.Version {
			t.Errorf("%s is copied as %+v and as %+v", original.Name, p, again)
		}
		_, f := d.open(p.ID)
		f.Comment = "Mine now."
		p, report, err := d.Save(t.Context(), d.user, p.ID, p.Revision, f)
		if d.must(err); p.Number != 2 || len(report.Findings) > 0 {
			t.Errorf("%s: version %d, with %v", p.Name, p.Number, report.Findings)
		}
	}
	archive, err := d.ExportAll(t.Context(), d.user)
	d.must(err)
	results := d.bring(archive)
	for _, r := range results {
		if !r.Known {
			t.Errorf("%s comes back as something else: %v", r.File, r.Refusal)
		}
	}
	if len(results) != len(bank) || len(bank) == 0 {
		t.Errorf("%d of %d came back", len(results), len(bank))
	}
}

func TestACancelledSaveStoresNothing(t *testing.T) {
	t.Parallel()
	d := newDesk(t, storetest.Open(t))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, _, err := d.Save(ctx, d.user, "", 0, form.New())
	if own, _ := d.List(t.Context(), d.user); !errors.Is(err, context.Canceled) || len(own) > 0 {
		t.Errorf("got %v and %v", err, own)
	}
}

func TestAnUnfinishedDraftComesBackFromItsExport(t *testing.T) {
	t.Parallel()
	db := storetest.Open(t)
	d, colleague := newDesk(t, db), newDesk(t, db)
	f := form.New()
	f.Title.EN, f.Formulas[0].Formula, f.Givens = "Half done", "v = a*t", []form.Given{{Name: "v", Value: form.Value{Draw: form.Range, From: "2"}}}
	d.must(d.SetPicture(t.Context(), d.user, f, file("car.svg", drawing)))
	p, _, err := d.Save(t.Context(), d.user, "", 0, f)
	d.must(err)
	exported, err := d.Export(t.Context(), d.user, p.ID, 0)
	d.must(err)
	result := colleague.bring(exported)[0]
	if result.Refusal != nil {
		t.Fatal(result.Refusal)
	}
	if _, got := colleague.open(result.Problem.ID); !reflect.DeepEqual(got, f) {
		t.Errorf("got %+v", got)
	}

	f.Picture = form.Picture{}
	exported, err = d.ExportForm(t.Context(), d.user, p.ID, f)
	d.must(err)
	_, mark, _ := strings.Cut(string(exported.Data), "# Unfinished")
	if p, got := colleague.open(colleague.bring(file("done.yaml", braking+"# Unfinished"+mark))[0].Problem.ID); p.Version == "" || got.Title.EN != "Braking" {
		t.Errorf("a file that was finished by hand came in as %+v", got)
	}
}

func TestADraftThatTheFirstReleaseExportedComesBack(t *testing.T) {
	t.Parallel()
	d := newDesk(t, storetest.Open(t))
	for _, text := range []string{
		"title: Only a title\n",
		"title: No answer\nstatement: What?\n",
		"title: No find\nstatement: A car at {{v}}.\nformulas:\n  f1: s = v t\n",
		"title: Half a formula\nstatement: x\nfind: s\nformulas:\n  f1: s = v t +\n",
		"title: Blank rows\nstatement: x\nquantities:\n  '': {about: nameless}\n  v:\ngiven:\n  v:\nformulas:\n  f1: {about: the law}\n",
	} {
		result := d.bring(file("draft.yaml", text))[0]
		if result.Refusal != nil {
			t.Errorf("%q: %s", text, result.Refusal.In(message.English))
		} else if p, f := d.open(result.Problem.ID); p.Version != "" || string(f.Source()) != text {
			t.Errorf("%q came in as %q", text, f.Source())
		}
	}
	for _, text := range []string{"title: A misspelt key\nfnid: s\n", "title: A bad value\ntolerance: lots\n", "title: An empty list\ngiven: {v: []}\n"} {
		if result := d.bring(file("draft.yaml", text))[0]; result.Refusal == nil {
			t.Errorf("%q came in without some of its words", text)
		}
	}
}
