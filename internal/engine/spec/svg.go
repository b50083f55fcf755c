package spec

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

const svgNamespace = "http://www.w3.org/2000/svg"

var (
	activeElements = []string{"script", "foreignobject", "iframe", "embed", "object", "handler", "listener"}
	// Elements of HTML and MathML can load and run things of their own.
	activeNamespaces = []string{"http://www.w3.org/1999/xhtml", "http://www.w3.org/1998/Math/MathML"}
	linkAttributes   = []string{"href", "src", "base"}
	innerLink        = lazyregexp.New(`^(?:#|data:image/(?:png|jpeg|gif|webp);)`)
	// outerStyle finds what makes a style load something. A backslash could disguise it.
	outerStyle = lazyregexp.New(`(?i)url\([\s'"]*[^#\s'"]|@import|image-set\(|javascript:|\\`)
)

// checkSVG checks that data is a drawing that runs nothing and loads nothing.
// It adds the namespace, without which a browser shows no image, if that is missing.
func checkSVG(data []byte) ([]byte, message.Message) {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	decoder := xml.NewDecoder(bytes.NewReader(data))
	var root xml.Name
	var rootStart int64
	for {
		start := decoder.InputOffset()
		tk, err := decoder.Token()
		if element, ok := tk.(xml.StartElement); ok && root.Local == "" {
			root, rootStart = element.Name, start
		}
		unsafe := ""
		if err == nil {
			unsafe, err = unsafePart(decoder, tk)
		}
		switch {
		case unsafe != "":
			return nil, message.New("spec.picture-unsafe").With("part", unsafe)
		case err == nil:
		case root.Local != "svg" || root.Space != "" && root.Space != svgNamespace:
			return nil, message.New("spec.picture-type")
		case !errors.Is(err, io.EOF):
			return nil, message.New("spec.picture-broken").With("reason", err.Error())
		case root.Space == "":
			at := rootStart + int64(len("<svg"))
			return slices.Concat(data[:at], []byte(` xmlns="`+svgNamespace+`"`), data[at:]), message.Message{}
		default:
			return data, message.Message{}
		}
	}
}

// unsafePart returns what in the token runs a script or refers outside the picture, or "".
func unsafePart(decoder *xml.Decoder, tk xml.Token) (string, error) {
	switch tk := tk.(type) {
	case xml.ProcInst:
		if tk.Target != "xml" && tk.Target != "xpacket" {
			return "<?" + tk.Target + "?>", nil
		}
	case xml.Directive:
		if bytes.ContainsRune(tk, '[') { // it declares entities or attributes
			return "<!DOCTYPE […]>", nil
		}
	case xml.StartElement:
		name := strings.ToLower(tk.Name.Local)
		if slices.Contains(activeElements, name) || slices.Contains(activeNamespaces, tk.Name.Space) {
			return "<" + tk.Name.Local + ">", nil
		}
		if i := slices.IndexFunc(tk.Attr, isUnsafeAttribute); i >= 0 {
			return tk.Attr[i].Name.Local + "=", nil
		}
		if name == "style" {
			return unsafeStyle(decoder, tk)
		}
	}
	return "", nil
}

func unsafeStyle(decoder *xml.Decoder, start xml.StartElement) (string, error) {
	var style struct {
		Text     string     `xml:",chardata"`
		Children []struct{} `xml:",any"`
	}
	err := decoder.DecodeElement(&style, &start)
	if outerStyle.MatchString(style.Text) || len(style.Children) > 0 {
		return "<style>", err
	}
	return "", err
}

func isUnsafeAttribute(a xml.Attr) bool {
	name, value := strings.ToLower(a.Name.Local), strings.ToLower(strings.TrimSpace(a.Value))
	switch {
	case slices.Contains(linkAttributes, name):
		return !innerLink.MatchString(value)
	case name == "attributename": // an animation can set another attribute
		return strings.HasSuffix(value, "href") || strings.HasPrefix(value, "on")
	case a.Name.Space != "": // an editor's own notes
		return false
	}
	return strings.HasPrefix(name, "on") || outerStyle.MatchString(value)
}
