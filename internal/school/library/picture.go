package library

import (
	"context"
	"errors"
	"path"
	"strings"
	"testing/fstest"

	"github.com/steptrace/steptrace/internal/author/form"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
)

// SetPicture checks an SVG or a PNG as a problem file's would be, keeps it, and makes it the form's.
func (s *Service) SetPicture(ctx context.Context, user store.User, f *form.Form, upload File) error {
	if err := mayAuthor(user); err != nil {
		return err
	}
	const holder = "{picture: {file: upload, alt: upload}, answer: 0}"
	file, err := spec.Parse("", []byte(holder), fstest.MapFS{"upload": {Data: upload.Data}})
	if err != nil {
		return refusalOf(err)
	}
	picture := store.NewPicture(user.ID, file.Picture.MediaType, file.Picture.Data)
	if err := s.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error { return tx.AddPicture(ctx, picture) }); err != nil {
		return err
	}
	f.Picture.ID, f.Picture.File = picture.ID, pictureName(upload.Name, picture.MediaType)
	return nil
}

// Picture returns one of the user's pictures.
func (s *Service) Picture(ctx context.Context, user store.User, id string) (store.Picture, error) {
	picture, err := s.db.Picture(ctx, user.ID, id)
	if errors.Is(err, store.ErrNotFound) {
		err = school.NotFound.Because(message.New("library.no-picture"))
	}
	return picture, err
}

// pictureOf returns the data of a form's picture, or nil if the owner has no such picture.
func (s *Service) pictureOf(ctx context.Context, owner store.UserID, f *form.Form) ([]byte, error) {
	if f.Picture.ID == "" {
		return nil, nil
	}
	picture, err := s.db.Picture(ctx, owner, f.Picture.ID)
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	return picture.Data, err
}

func pictureName(uploaded, mediaType string) string {
	stem := form.FileName(stemOf(uploaded), "picture")
	if mediaType == "image/png" {
		return stem + ".png"
	}
	return stem + ".svg"
}

func stemOf(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }
