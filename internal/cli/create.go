package cli

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/steptrace/steptrace/internal/message"
)

// createProblem writes a new problem file, and beside it those of its companions that are not there yet.
func (a *app) createProblem(path string, source []byte, companions map[string][]byte) error {
	if err := create(path, source); err != nil {
		return err
	}
	for name, data := range companions {
		beside := filepath.Join(filepath.Dir(path), name)
		if _, err := os.Lstat(beside); err == nil {
			continue
		}
		if err := create(beside, data); err != nil {
			return err
		}
	}
	a.say(message.New("cli.created").With("path", path).With("argument", shellWord(path)))
	return nil
}

// problemPath completes the path for a new problem file: a folder gets the name, and a name its extension.
func problemPath(path, name string) string {
	if isFolder(path) {
		path = filepath.Join(path, name)
	}
	if !slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(path))) {
		path += ".yaml"
	}
	return path
}

// create writes a new file and the folders above it. It never overwrites one, nor leaves half of one.
func create(path string, data []byte) error {
	unwritable := func(err error) error {
		return message.New("cli.unwritable").With("path", path).With("why", err.Error())
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return unwritable(err)
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return message.New("cli.exists").With("path", path)
	} else if err != nil {
		return unwritable(err)
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err != nil {
		return unwritable(errors.Join(err, os.Remove(path)))
	}
	return nil
}

// shellWord quotes a path, if it needs that, for a command that the user may paste.
func shellWord(path string) string {
	special := func(c rune) bool {
		return !unicode.IsLetter(c) && !unicode.IsDigit(c) && !strings.ContainsRune("._-:/"+string(filepath.Separator), c)
	}
	if strings.HasPrefix(path, "-") {
		path = "./" + path
	}
	if strings.ContainsFunc(path, special) {
		return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
	}
	return path
}
