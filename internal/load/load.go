// Package load finds problem files and compiles them.
//
// A path, or the name of a problem in the bank, goes in. A problem with its picture
// comes out. Every error is a [message.Phrase]: [spec.Faults] for a faulty file, and
// a [message.Message] for one that cannot be read.
package load

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/spell"
	"github.com/steptrace/steptrace/problems"
)

const extension = ".yaml"

// Problem compiles the file at a path or, if there is none, the bank's problem of that name.
func Problem(pathOrName string) (*problem.Problem, error) {
	info, err := os.Stat(pathOrName)
	switch {
	case err == nil && !info.IsDir():
	case slices.Contains(Names(), pathOrName):
		return Bank(pathOrName)
	case errors.Is(err, fs.ErrNotExist):
		return nil, notFound(pathOrName)
	}
	return fromDisk(pathOrName)
}

// fromDisk compiles a problem file, and looks for its picture in the same folder.
func fromDisk(path string) (*problem.Problem, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, Unreadable(path, err)
	}
	defer file.Close()
	return compile(path, file, os.DirFS(filepath.Dir(path)))
}

// FS compiles a problem file of any file system, and looks for its picture in the same folder.
func FS(files fs.FS, name string) (*problem.Problem, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, Unreadable(name, err)
	}
	defer file.Close()
	folder, err := fs.Sub(files, path.Dir(name))
	if err != nil {
		return nil, Unreadable(name, err)
	}
	return compile(name, file, folder)
}

// Bank compiles one of the built-in problems.
func Bank(name string) (*problem.Problem, error) {
	source, err := Source(name)
	if err != nil {
		return nil, err
	}
	return tutor.Compile(name+extension, source, problems.FS)
}

// Source returns the file of one of the built-in problems.
func Source(name string) ([]byte, error) {
	source, err := problems.FS.ReadFile(name + extension)
	if err != nil {
		return nil, suggestFromBank(message.New("load.not-in-bank").With("name", name), name)
	}
	return source, nil
}

// Names lists the built-in problems in alphabetical order.
func Names() []string {
	names, _ := fs.Glob(problems.FS, "*"+extension) // the pattern is well formed
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, extension)
	}
	slices.Sort(names)
	return names
}

// IsProblemFile reports whether a file's name is that of a problem, in any case of letters.
func IsProblemFile(name string) bool {
	name = strings.ToLower(name)
	return slices.Contains([]string{".yaml", ".yml", ".json"}, path.Ext(name)) && !strings.HasSuffix(name, ".schema.json")
}

// Unreadable says why a file could not be opened or read.
func Unreadable(path string, err error) message.Message {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	why := message.New("load.unreadable").With("why", err.Error())
	switch info, statErr := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		why = message.New("load.no-file")
	case errors.Is(err, fs.ErrPermission):
		why = message.New("load.forbidden")
	case statErr == nil && info.IsDir():
		why = message.New("load.folder")
	}
	return why.With("path", path)
}

// compile reads one byte more than a problem may have, so that a larger one is refused.
func compile(path string, file io.Reader, folder fs.FS) (*problem.Problem, error) {
	data, err := io.ReadAll(io.LimitReader(file, spec.MaxBytes+1))
	if err != nil {
		return nil, Unreadable(path, err)
	}
	return tutor.Compile(path, data, folder)
}

// notFound suggests a file beside the one asked for, or else a problem of the bank.
func notFound(path string) error {
	folder, base := filepath.Split(path)
	stem := strings.TrimSuffix(base, filepath.Ext(base))
	entries, _ := os.ReadDir(filepath.Clean(folder)) // a missing folder has nothing to suggest
	files := map[string]string{}
	var stems []string
	for _, entry := range entries {
		if ext := filepath.Ext(entry.Name()); ext == extension || ext == ".yml" || ext == ".json" {
			stems = append(stems, strings.TrimSuffix(entry.Name(), ext))
			files[stems[len(stems)-1]] = folder + entry.Name()
		}
	}
	why := message.New("load.no-problem").With("name", path)
	if near := spell.Nearest(stem, stems); near != "" {
		return didYouMean(why, files[near])
	}
	return suggestFromBank(why, stem)
}

// suggestFromBank adds the name that was misspelt or cut short, or else how to list them all.
func suggestFromBank(why message.Message, name string) message.Message {
	names := Names()
	if near := spell.Nearest(name, names); near != "" {
		return didYouMean(why, near)
	}
	const shortest = 3
	for _, known := range names {
		if len(name) >= shortest && strings.Contains(known, strings.ToLower(name)) {
			return didYouMean(why, known)
		}
	}
	return message.New("load.see-bank").WithPhrase("why", why)
}

func didYouMean(why message.Message, name string) message.Message {
	return message.New("load.did-you-mean").WithPhrase("why", why).With("name", name)
}

// InFile names the file that a refusal is about. It leaves any other error, or nil, as it is.
func InFile(path string, err error) error {
	if why, ok := errors.AsType[message.Message](err); ok {
		return message.New("load.in-file").With("path", path).WithPhrase("why", why)
	}
	return err
}
