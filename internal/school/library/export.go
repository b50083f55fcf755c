package library

import (
	"archive/zip"
	"bytes"
	"context"
	"io/fs"
	"path"
	"time"

	"github.com/steptrace/steptrace/internal/author/form"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A File is one that a teacher uploads or downloads.
type File struct {
	Name string
	Data []byte
}

// Export returns one of a problem's editions, or for number 0 the latest work: as a YAML
// file, or as a ZIP archive if a picture goes with it.
func (s *Service) Export(ctx context.Context, user store.User, id ID, number int) (File, error) {
	p, err := s.Get(ctx, user, id)
	if err != nil {
		return File{}, err
	}
	files, err := s.files(ctx, p, number)
	if err != nil {
		return File{}, err
	}
	return bundle(p.Name, files)
}

// ExportForm is [Service.Export] for work on a problem that has not been saved.
func (s *Service) ExportForm(ctx context.Context, user store.User, id ID, f *form.Form) (File, error) {
	p, err := s.Get(ctx, user, id)
	if err != nil {
		return File{}, err
	}
	if f.Rows() > form.MaxRows {
		return File{}, tooManyRows()
	}
	p.Draft = encodeDraft(f)
	files, err := s.files(ctx, p, 0)
	if err != nil {
		return File{}, err
	}
	return bundle(p.Name, files)
}

func bundle(name string, files []File) (File, error) {
	if len(files) == 1 {
		return files[0], nil
	}
	return pack(name, files)
}

// ExportAll returns the latest work on each problem that is not archived, as one ZIP archive.
func (s *Service) ExportAll(ctx context.Context, user store.User) (File, error) {
	problems, err := s.List(ctx, user)
	if err != nil {
		return File{}, err
	}
	var all []File
	for _, p := range problems {
		files, err := s.files(ctx, p, 0)
		if err != nil {
			return File{}, err
		}
		for _, file := range files {
			if len(files) > 1 { // two pictures may have one name
				file.Name = path.Join(p.Name, file.Name)
			}
			all = append(all, file)
		}
	}
	return pack("problems", all)
}

// files returns a problem's file, and its picture if that is a file too.
func (s *Service) files(ctx context.Context, p Problem, number int) ([]File, error) {
	v, err := s.content(ctx, p, number)
	files := []File{{p.Name + ".yaml", v.Source}}
	if len(v.Picture) > 0 && fs.ValidPath(v.PictureFile) {
		files = append(files, File{v.PictureFile, v.Picture})
	}
	return files, err
}

func (s *Service) content(ctx context.Context, p Problem, number int) (store.Version, error) {
	if number != 0 || p.Draft == "" {
		return s.edition(ctx, p, number)
	}
	f, err := draftOf(p)
	if err != nil {
		return store.Version{}, err
	}
	picture, err := s.pictureOf(ctx, p.Owner, f)
	return store.NewVersion(exported(f, picture), f.Picture.File, picture), err
}

func pack(name string, files []File) (File, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, file := range files {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: file.Name, Method: zip.Deflate, Modified: time.Now()})
		if err != nil {
			return File{}, err
		}
		if _, err := w.Write(file.Data); err != nil {
			return File{}, err
		}
	}
	err := archive.Close()
	return File{name + ".zip", packed.Bytes()}, err
}
