package spec

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
)

// pictureResult returns the picture's media type, or the name of its fault.
func pictureResult(name string, files fs.FS) string {
	f, err := Parse("p.yaml", []byte("answer: 1\npicture: {alt: A, file: "+name+"}"), files)
	if faults, ok := errors.AsType[Faults](err); ok {
		return id(faults[0])
	}
	return f.Picture.MediaType
}

func TestPictureFiles(t *testing.T) {
	t.Parallel()
	var dot bytes.Buffer
	if err := png.Encode(&dot, image.NewGray(image.Rect(0, 0, 1, 1))); err != nil {
		t.Fatal(err)
	}
	files := fstest.MapFS{
		"art/dot.svg": {Data: dot.Bytes()},
		"cut.png":     {Data: dot.Bytes()[:40]},
		"big.png":     {Data: make([]byte, MaxPictureBytes+1)},
		"link":        {Data: []byte("art"), Mode: fs.ModeSymlink},
	}
	for name, want := range map[string]string{
		"./art/dot.svg": "image/png",
		"cut.png":       "picture-type",
		"big.png":       "picture-large",
		"none.png":      "picture-missing",
		"art":           "picture-missing",
		"../dot.svg":    "picture-outside",
		"/art/dot.svg":  "picture-outside",
		"link/dot.svg":  "picture-outside",
	} {
		if got := pictureResult(name, files); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
	if got := pictureResult("a.png", nil); got != "picture-no-folder" {
		t.Errorf("with no folder: got %s", got)
	}
}

func TestSVG(t *testing.T) {
	t.Parallel()
	for want, drawings := range map[string][]string{
		"image/svg+xml": {
			`<?xml version="1.0"?><!DOCTYPE svg><svg><use href="#a" fill="url('#b')"/></svg>`,
			`<svg><style>text { fill: url(#a) }</style><text>url(x)</text></svg>`,
		},
		"picture-type":   {`<html/>`, `text`},
		"picture-broken": {`<svg><g></svg>`},
		"picture-unsafe": {
			`<svg><script/></svg>`,
			`<svg onload="f()"/>`,
			`<svg><foreignObject/></svg>`,
			`<svg><img xmlns="http://www.w3.org/1999/xhtml"/></svg>`,
			`<svg xmlns:x="http://www.w3.org/1999/xlink"><image x:href="other.png"/></svg>`,
			`<svg><a><set attributeName="href" to="other.svg"/></a></svg>`,
			`<svg style="fill: URL( other.svg)"/>`,
			`<svg><style>@im<!-- -->port "other.css"</style></svg>`,
			`<?xml-stylesheet href="other.css"?><svg/>`,
			`<!DOCTYPE svg [<!ENTITY a "b">]><svg/>`,
		},
	} {
		for _, svg := range drawings {
			if got := pictureResult("a.svg", fstest.MapFS{"a.svg": {Data: []byte(svg)}}); got != want {
				t.Errorf("%s: got %s, want %s", svg, got, want)
			}
		}
	}
}

func TestSVGGainsItsNamespace(t *testing.T) {
	t.Parallel()
	f, faults := parse(readFile(t, "testdata/answer.yaml"))
	if faults != nil || !strings.HasPrefix(string(f.Picture.Data), `<svg xmlns="`+svgNamespace+`"><circle`) {
		t.Errorf("got %v, %v", f, faults)
	}
}
