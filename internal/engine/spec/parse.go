package spec

import (
	"cmp"
	"io/fs"
	"slices"
	"strconv"

	"github.com/goccy/go-yaml/token"

	"github.com/steptrace/steptrace/internal/message"
)

// Parse reads the problem file at path, whose content is data. A picture is
// looked for in files, the problem's folder, which may be nil.
//
// The error is [Faults]: all that is wrong with the file's structure, in order
// of place. After a fault in its encoding or its YAML, nothing more is looked for.
func Parse(path string, data []byte, files fs.FS) (*File, error) {
	r := reader{path: path, files: files, anchors: map[string]*node{}}
	file := r.read(data)
	if len(r.faults) == 0 {
		return file, nil
	}
	slices.SortStableFunc(r.faults, func(a, b Fault) int {
		return cmp.Or(cmp.Compare(a.Pos.Line, b.Pos.Line), cmp.Compare(a.Pos.Column, b.Pos.Column))
	})
	return nil, r.faults
}

// ParseUnfinished reads as much as there is of a file whose only faults are things left out.
// It returns nil if the file has any other. What it returns is for an editor, and cannot be compiled.
func ParseUnfinished(path string, data []byte, files fs.FS) *File {
	r := reader{path: path, files: files, anchors: map[string]*node{}, keepsBlanks: true}
	file := r.read(data)
	leftOut := []message.Message{message.New("spec.missing-key"), message.New("spec.no-value"), message.New("spec.empty")}
	for _, fault := range r.faults {
		said, _ := fault.Message.(message.Message)
		if !slices.ContainsFunc(leftOut, func(m message.Message) bool { return m.ID == said.ID }) {
			return nil
		}
	}
	return file
}

// A reader takes one file from bytes to source, tokens, nodes and a [File], and gathers its faults.
type reader struct {
	path        string
	files       fs.FS
	keepsBlanks bool // an entry that lacks its name or its value is read all the same

	source
	spans      map[*token.Token]span
	anchors    map[string]*node
	aliased    int // bytes repeated so far
	unreadable bool

	faults Faults
}

// read returns as much of the file as it can make out, or nil.
func (r *reader) read(data []byte) *File {
	if !r.decode(data) {
		return nil
	}
	if root := r.document(); root != nil && !r.unreadable {
		return r.file(root)
	}
	return nil
}

// maxFaults is more than anyone will read, and bounds the work of making suggestions.
const maxFaults = 200

func (r *reader) fault(pos Position, m message.Message) {
	if len(r.faults) < maxFaults {
		r.faults = append(r.faults, Fault{r.path, pos, m})
	}
}

func withNumber(m message.Message, name string, n int) message.Message {
	return m.With(name, strconv.Itoa(n))
}
