package library

import (
	"context"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"testing/fstest"

	"github.com/steptrace/steptrace/internal/author/form"
	"github.com/steptrace/steptrace/internal/author/moodle"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/load"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

// The limits of one import.
const (
	MaxImportBytes    = 32 << 20 // once unpacked
	MaxImportProblems = 200
)

// An Imported is what became of one file, or of one question in it.
type Imported struct {
	File    string
	Problem Problem        // a draft if it has faults; zero if the file was refused
	Known   bool           // the library had it already
	Refusal message.Phrase // nil unless it was refused

	// Question is the name of one in a Moodle export, and Notes say how its problem differs from it.
	Question string
	Notes    []message.Phrase
}

// Import adds problem files and Moodle exports to the user's library, with the pictures that come beside them,
// loose or in ZIP archives. It replaces nothing, and one bad file does not hold up the others.
func (s *Service) Import(ctx context.Context, user store.User, uploads []File) ([]Imported, error) {
	own, err := s.List(ctx, user)
	if err != nil {
		return nil, err
	}
	files, err := unpack(uploads)
	if err != nil {
		return nil, err
	}
	sources := slices.DeleteFunc(slices.Clone(files), func(f File) bool { return !load.IsProblemFile(f.Name) && !moodle.IsExport(f.Name) })
	switch {
	case len(sources) == 0:
		return nil, school.Invalid.Because(message.New("library.no-files"))
	case len(sources) > MaxImportProblems:
		return nil, school.TooLarge.Because(message.New("library.many-files").With("limit", strconv.Itoa(MaxImportProblems)))
	}
	var results []Imported
	for _, source := range sources {
		if moodle.IsExport(source.Name) {
			questions, err := s.importMoodle(ctx, user, own, source)
			if results = append(results, questions...); err != nil {
				return results, err
			}
			continue
		}
		result, err := orRefusal(s.importFile(ctx, user, own, source, &uploadFolder{files: files, folder: path.Dir(source.Name)}, path.Base(source.Name)))
		if err != nil {
			return results, err
		}
		result.File = source.Name
		results = append(results, result)
	}
	return results, nil
}

// orRefusal makes a result of a refusal.
func orRefusal(result Imported, err error) (Imported, error) {
	if refusal, ok := errors.AsType[*school.Refusal](err); ok {
		return Imported{Refusal: refusal.Why}, nil
	}
	return result, err
}

// importFile adds one problem. Its history names the upload that it came in.
func (s *Service) importFile(ctx context.Context, user store.User, own []Problem, source File, beside *uploadFolder, upload string) (Imported, error) {
	var f *form.Form
	var err error
	if source.Data, f = cutUnfinished(source.Data); f == nil {
		f, err = s.formIn(ctx, user, source, beside)
	} else if f.Picture.ID = ""; f.Picture.File != "" {
		err = s.findPicture(ctx, user, f, beside)
	}
	if err != nil {
		return Imported{}, err
	}
	report, err := s.Check(ctx, user, f)
	if err != nil {
		return Imported{}, err
	}
	c := change{title: f.Heading(), note: message.New("library.note-imported").With("file", upload)}
	if !report.Passes() {
		c.draft = encodeDraft(f)
	} else if c.version, err = study.NewProblem(ctx, source.Name, source.Data, beside); err != nil {
		return Imported{}, refusalOf(err)
	}
	for _, p := range own {
		if p.Draft == c.draft && (c.version == nil || p.Version == c.version.Version) {
			return Imported{Problem: p, Known: true}, nil
		}
	}
	p, err := s.commit(ctx, Problem{ID: store.NewID[ID](), Owner: user.ID, Name: form.FileName(stemOf(source.Name), "problem")}, c)
	return Imported{Problem: p}, err
}

// formIn returns the form of a problem file, and keeps its picture. A half-filled file, as the
// first release exported a draft, is taken too if the form holds every word of it.
func (s *Service) formIn(ctx context.Context, user store.User, source File, beside *uploadFolder) (*form.Form, error) {
	file, err := spec.Parse(path.Base(source.Name), source.Data, beside)
	faults, faulty := errors.AsType[spec.Faults](err)
	if !faulty {
		return s.formOf(ctx, user, file, source, beside)
	}
	if file = spec.ParseUnfinished(path.Base(source.Name), source.Data, beside); file != nil {
		if f, err := s.formOf(ctx, user, file, source, beside); err != nil || sameWords(string(source.Data), f) {
			return f, err
		}
	}
	const shown = 5
	return nil, school.Invalid.Because(faults[:min(len(faults), shown)])
}

func (s *Service) formOf(ctx context.Context, user store.User, file *spec.File, source File, beside *uploadFolder) (f *form.Form, err error) {
	f = form.Of(file, source.Data)
	if file.Picture != nil && beside.missing {
		f.Picture.File = path.Base(beside.asked)
	} else if file.Picture != nil {
		err = s.SetPicture(ctx, user, f, File{beside.asked, file.Picture.Data})
	}
	return f, err
}

// findPicture gives a form the picture that it names, if that came with it.
func (s *Service) findPicture(ctx context.Context, user store.User, f *form.Form, beside *uploadFolder) error {
	if data, err := fs.ReadFile(beside, f.Picture.File); err == nil && !beside.missing {
		return s.SetPicture(ctx, user, f, File{f.Picture.File, data})
	}
	return nil
}

// An uploadFolder is the files beside an uploaded problem. A browser sends files without their
// folders, so a picture is also known by its name alone. One that is missing has a stand-in,
// so that the rest of the problem can be kept.
type uploadFolder struct {
	files  []File
	folder string

	asked   string // the file last opened
	missing bool
}

func (s *uploadFolder) Open(name string) (fs.File, error) {
	i := slices.IndexFunc(s.files, func(f File) bool { return sameName(f.Name, path.Join(s.folder, name)) })
	if i < 0 {
		i = slices.IndexFunc(s.files, func(f File) bool { return sameName(f.Name, path.Base(name)) })
	}
	data := []byte(`<svg xmlns="http://www.w3.org/2000/svg"/>`)
	if s.asked, s.missing = name, i < 0; !s.missing {
		data = s.files[i].Data
	}
	return fstest.MapFS{name: {Data: data}}.Open(name)
}
