package study

import (
	"context"
	"io"
	"io/fs"
	"path"
	"strings"
	"testing/fstest"

	"golang.org/x/text/unicode/norm"

	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/load"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A Problem is one version of a problem, under a name.
type Problem struct {
	Name    string
	Version store.VersionID
	*problem.Problem

	content *store.Version // nil if it came from the store
}

// Title returns what readers call the problem: its name, if its author gave it no title.
func (p *Problem) Title() message.Phrase {
	if title := p.Problem.Title(); title.In(message.English) != "" {
		return title
	}
	return message.Verbatim(p.Name)
}

// NewProblem compiles a file, whose picture is in folder, and checks that it can be solved.
// The error is [spec.Faults] or that of the context.
func NewProblem(ctx context.Context, file string, source []byte, folder fs.FS) (*Problem, error) {
	var watched watchedFolder
	if folder != nil {
		watched.FS, folder = folder, &watched
	}
	compiled, err := tutor.Compile(file, source, folder)
	if err != nil {
		return nil, err
	}
	if _, err := tutor.NewExercise(ctx, compiled, 0); err != nil {
		return nil, err
	}
	var picture []byte
	if watched.opened != "" {
		picture = compiled.File.Picture.Data
	}
	content := store.NewVersion(source, watched.opened, picture)
	// Some systems spell "й" in a file's name as two characters.
	name := norm.NFC.String(store.Text(strings.TrimSuffix(path.Base(file), path.Ext(file))))
	return &Problem{Name: name, Version: content.ID, Problem: compiled, content: &content}, nil
}

// Save stores the version, unless it is there already.
func (p *Problem) Save(ctx context.Context, tx *store.Tx) error {
	if p.content == nil {
		return nil
	}
	return tx.AddVersion(ctx, *p.content)
}

func compileVersion(v store.Version) (*problem.Problem, error) {
	return tutor.Compile(string(v.ID), v.Source, fstest.MapFS{v.PictureFile: {Data: v.Picture}})
}

// A watchedFolder notes which file a problem takes its picture from.
type watchedFolder struct {
	fs.FS
	opened string
}

func (f *watchedFolder) Open(name string) (fs.File, error) {
	f.opened = name
	return f.FS.Open(name)
}

func (f *watchedFolder) Lstat(name string) (fs.FileInfo, error) { return fs.Lstat(f.FS, name) }
func (f *watchedFolder) ReadLink(name string) (string, error)   { return fs.ReadLink(f.FS, name) }

// ReadFolder compiles the problem files of a folder and of those inside it. For each that
// it has to leave out it returns an error that is a [message.Phrase], with the path under root.
func ReadFolder(ctx context.Context, folder fs.FS, root string) (problems []*Problem, faults []error) {
	files := map[string]string{} // by the problem's name
	_ = fs.WalkDir(folder, ".", func(file string, entry fs.DirEntry, err error) error {
		shown := path.Join(root, file)
		switch {
		case err != nil:
			faults = append(faults, load.Unreadable(shown, err))
		case file != "." && isHidden(entry.Name()):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !entry.IsDir() && load.IsProblemFile(file):
			switch p, err := readProblem(ctx, folder, file, shown); {
			case err != nil:
				faults = append(faults, err)
			case files[p.Name] != "":
				faults = append(faults, message.New("study.same-name").With("file", shown).With("other", files[p.Name]))
			default:
				problems, files[p.Name] = append(problems, p), shown
			}
		}
		return ctx.Err()
	})
	return problems, faults
}

// isHidden reports whether a name is one that editors and archivers leave behind.
func isHidden(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~") || name == "__MACOSX"
}

func readProblem(ctx context.Context, folder fs.FS, file, shown string) (*Problem, error) {
	source, err := readBounded(folder, file)
	if err != nil {
		return nil, load.Unreadable(shown, err)
	}
	beside, err := fs.Sub(folder, path.Dir(file))
	if err != nil {
		return nil, load.Unreadable(shown, err)
	}
	return NewProblem(ctx, shown, source, beside)
}

// readBounded reads one byte more than a problem may have, so that a larger one is refused.
func readBounded(folder fs.FS, file string) ([]byte, error) {
	if info, err := fs.Stat(folder, file); err == nil && !info.Mode().IsRegular() {
		return nil, fs.ErrInvalid // opening a pipe would wait for ever
	}
	f, err := folder.Open(file)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, spec.MaxBytes+1))
}
