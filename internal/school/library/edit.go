package library

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"testing/fstest"

	"github.com/steptrace/steptrace/internal/author/form"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

// Open returns the form of one of a problem's editions. For number 0 it is that of the latest work, which may be a draft.
func (s *Service) Open(ctx context.Context, user store.User, id ID, number int) (Problem, *form.Form, error) {
	p, err := s.Get(ctx, user, id)
	if err != nil {
		return p, nil, err
	}
	if number == 0 && p.Draft != "" {
		f, err := draftOf(p)
		return p, f, err
	}
	version, err := s.edition(ctx, p, number)
	if err != nil {
		return p, nil, err
	}
	f, err := s.ownForm(ctx, p, version)
	if err == nil && f.Rows() > form.MaxRows {
		err = tooManyRows()
	}
	return p, f, err
}

// History returns a problem's editions, newest first.
func (s *Service) History(ctx context.Context, user store.User, id ID) ([]store.Edition, error) {
	if _, err := s.Get(ctx, user, id); err != nil {
		return nil, err
	}
	return s.db.Editions(ctx, id)
}

// Save stores a form as the revision after the given one, or as a new problem if the ID is
// empty. A form that is ready becomes a version, and any other the draft.
func (s *Service) Save(ctx context.Context, user store.User, id ID, revision int, f *form.Form) (Problem, form.Report, error) {
	p := Problem{ID: store.NewID[ID](), Owner: user.ID, Name: form.FileName(f.Title.In(message.English), "problem")}
	if id != "" {
		var err error
		if p, err = s.Get(ctx, user, id); err != nil {
			return p, form.Report{}, err
		}
		if p.Revision != revision {
			return p, form.Report{}, overtaken()
		}
	}
	report, err := s.Check(ctx, user, f)
	if err != nil {
		return p, report, err
	}
	c, err := s.changeTo(ctx, p, f, report)
	if err != nil || c.version == nil && c.draft == p.Draft {
		return p, report, err
	}
	p, err = s.commit(ctx, p, c)
	return p, report, err
}

// changeTo returns the change that saves a form. One that says the same as the newest version makes no other.
func (s *Service) changeTo(ctx context.Context, p Problem, f *form.Form, report form.Report) (c change, err error) {
	c = change{title: f.Heading(), note: message.New("library.note-written")}
	var newest *form.Form
	if p.Version != "" {
		if newest, err = s.newest(ctx, p); err != nil {
			return c, err
		}
		if bytes.Equal(newest.Source(), f.Source()) && newest.Picture.ID == f.Picture.ID {
			return c, nil
		}
	}
	if !report.IsReady() {
		c.draft = encodeDraft(f)
		return c, nil
	}
	if c.version, err = s.compile(ctx, p.Owner, f); err != nil || newest == nil {
		return c, err
	}
	saved := form.Of(c.version.File, f.Source())
	saved.Picture.ID, saved.Picture.File = f.Picture.ID, f.Picture.File
	c.note = message.New("library.note-edited")
	if changes := form.Changes(newest, saved); len(changes) > 0 {
		c.note = message.New("library.note-changed").WithPhrase("sections", changes)
	}
	return c, nil
}

func (s *Service) compile(ctx context.Context, owner store.UserID, f *form.Form) (*study.Problem, error) {
	picture, err := s.pictureOf(ctx, owner, f)
	if err != nil {
		return nil, err
	}
	return study.NewProblem(ctx, "", f.Source(), f.Folder(picture))
}

// edition returns the version of an edition, or the newest for number 0.
func (s *Service) edition(ctx context.Context, p Problem, number int) (store.Version, error) {
	if number == 0 {
		number = p.Number
	}
	e, err := s.db.Edition(ctx, p.ID, number)
	if errors.Is(err, store.ErrNotFound) {
		err = school.NotFound.Because(message.New("library.no-version"))
	}
	if err != nil {
		return store.Version{}, err
	}
	return s.db.Version(ctx, e.Version)
}

func (s *Service) newest(ctx context.Context, p Problem) (*form.Form, error) {
	version, err := s.edition(ctx, p, 0)
	if err != nil {
		return nil, err
	}
	return s.ownForm(ctx, p, version)
}

// ownForm leaves out the tests that came with a copy from the bank. They hold the bank's
// numbers, so they would fail as soon as the teacher changed a given.
func (s *Service) ownForm(ctx context.Context, p Problem, v store.Version) (*form.Form, error) {
	f, err := formOf(v)
	if err != nil || p.Origin == "" || len(f.Tests) == 0 {
		return f, err
	}
	if v, err = s.edition(ctx, p, 1); err != nil {
		return nil, err
	}
	original, err := formOf(v)
	if err == nil {
		f.Tests = slices.DeleteFunc(f.Tests, func(t form.Test) bool { return slices.Contains(original.Tests, t) })
	}
	return f, err
}

func formOf(v store.Version) (*form.Form, error) {
	file, err := spec.Parse(string(v.ID), v.Source, fstest.MapFS{v.PictureFile: {Data: v.Picture}})
	if err != nil {
		return nil, err
	}
	f := form.Of(file, v.Source)
	if file.Picture != nil {
		f.Picture.ID, f.Picture.File = store.NewPicture("", "", file.Picture.Data).ID, v.PictureFile
		if v.PictureFile == "" { // it was drawn in the file itself
			f.Picture.File = pictureName("", file.Picture.MediaType)
		}
	}
	return f, nil
}

func draftOf(p Problem) (*form.Form, error) {
	f := &form.Form{}
	return f, json.Unmarshal([]byte(p.Draft), f)
}

func encodeDraft(f *form.Form) string {
	text, _ := json.Marshal(f) // it holds only text and flags
	return string(text)
}

func tooManyRows() error {
	return school.TooLarge.Because(message.New("library.too-many-rows").With("limit", strconv.Itoa(form.MaxRows)))
}
