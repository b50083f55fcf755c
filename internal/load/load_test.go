package load

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

const withPicture = `
picture: {file: dot.svg, alt: A dot}
quantities: {x: , y: }
given: {x: 2}
find: y
formulas: {square: y = x^3}
`

func folder() fstest.MapFS {
	return fstest.MapFS{
		"set/cube.yaml": {Data: []byte(withPicture)},
		"set/dot.svg":   {Data: []byte(`<svg><circle r="1"/></svg>`)},
	}
}

func TestThePictureIsFoundBesideTheFile(t *testing.T) {
	t.Parallel()
	if p, err := FS(folder(), "set/cube.yaml"); err != nil || p.File.Picture == nil {
		t.Errorf("from a file system: %v", err)
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, folder()); err != nil {
		t.Fatal(err)
	}
	if p, err := Problem(filepath.Join(dir, "set", "cube.yaml")); err != nil || p.File.Picture == nil {
		t.Errorf("from a path: %v", err)
	}
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	if err := os.CopyFS(dir, folder()); err != nil {
		t.Fatal(err)
	}
	for argument, want := range map[string]string{
		"distanse":                        "Did you mean distance?",
		"Distance.yaml":                   "Did you mean distance?",
		"zzzzzz":                          "lists the built-in ones",
		filepath.Join(dir, "set"):         "is a folder",
		filepath.Join(dir, "set", "cube"): "cube.yaml?",
	} {
		if _, err := Problem(argument); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", argument, err, want)
		}
	}
}
