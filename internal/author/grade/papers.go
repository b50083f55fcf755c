package grade

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

// A Paper is one student's file.
type Paper struct {
	Path    string
	Student string // the path within the folder that was named, without its extension
}

// Collect returns the files at some paths, each once. A folder stands for the files in and
// below it, in the order of a class list, but for problems, tables of marks and the litter
// of editors and file managers. What cannot be read is returned too, and gets its fault when it is marked.
func Collect(paths []string) []Paper {
	var papers []Paper
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			papers = append(papers, inFolder(path)...)
		} else {
			papers = append(papers, newPaper(path, filepath.Base(path)))
		}
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(papers, func(p Paper) bool {
		path := filepath.Clean(p.Path)
		again := seen[path]
		seen[path] = true
		return again
	})
}

func inFolder(folder string) []Paper {
	var papers []Paper
	var walk func(below string)
	walk = func(below string) {
		entries, err := os.ReadDir(filepath.Join(folder, below))
		if err != nil {
			papers = append(papers, newPaper(filepath.Join(folder, below), below))
		}
		for _, entry := range entries {
			name := filepath.Join(below, entry.Name())
			switch {
			case isNoPaper(entry.Name()):
			case entry.IsDir():
				walk(name)
			case entry.Type()&^fs.ModeSymlink == 0: // reading a pipe or a device might never end
				papers = append(papers, newPaper(filepath.Join(folder, name), name))
			}
		}
	}
	walk(".")
	order := collate.New(language.Und, collate.Numeric)
	slices.SortStableFunc(papers, func(a, b Paper) int { return order.CompareString(a.Student, b.Student) })
	return papers
}

func newPaper(path, name string) Paper {
	if extension := filepath.Ext(name); isText(extension) {
		name = strings.TrimSuffix(name, extension)
	}
	return Paper{Path: path, Student: norm.NFC.String(filepath.ToSlash(name))}
}

// isText tells an extension from the end of a name such as "ann.lee".
func isText(extension string) bool {
	return slices.Contains([]string{".txt", ".text", ".md", ".tex", ".steps"}, strings.ToLower(extension))
}

func isNoPaper(name string) bool {
	name = strings.ToLower(name)
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || strings.HasSuffix(name, "~") ||
		slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini"}, name) ||
		slices.Contains([]string{".yaml", ".yml", ".json", ".jsonl", ".svg", ".csv"}, filepath.Ext(name))
}
