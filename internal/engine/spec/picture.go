package spec

import (
	"bytes"
	"image/png"
	"io"
	"io/fs"
	"path"
	"strings"

	"github.com/steptrace/steptrace/internal/message"
)

func (r *reader) picture(n *node) *Picture {
	if n.isAbsent() {
		return nil
	}
	c := r.shortRecord(n, pictureKeys)
	p := &Picture{Pos: n.Pos, Alt: r.prose(r.require(c, "alt"))}
	var origin Scalar
	var fault message.Message
	switch inline := c.get("svg"); {
	case !inline.isAbsent() && !c.get("file").isAbsent():
		r.fault(n.Pos, message.New("spec.either").With("one", "file").With("other", "svg"))
	case !inline.isAbsent():
		origin = r.scalar(inline)
		p.Data = []byte(origin.Text)
	default:
		origin = r.scalar(r.require(c, "file"))
		p.Data, fault = readPicture(r.files, origin.Text)
	}
	if origin == (Scalar{}) {
		return nil
	}
	if fault.ID == "" {
		fault = p.identify()
	}
	if fault.ID != "" {
		r.fault(origin.Pos, fault)
	}
	return p
}

// readPicture reads a file in the folder, and at most one byte more than the limit.
func readPicture(folder fs.FS, name string) ([]byte, message.Message) {
	if folder == nil {
		return nil, message.New("spec.picture-no-folder")
	}
	missing, outside := message.New("spec.picture-missing").With("file", name), message.New("spec.picture-outside").With("file", name)
	name = path.Clean(strings.ReplaceAll(name, `\`, "/"))
	if !fs.ValidPath(name) || strings.Contains(name, ":") {
		return nil, outside
	}
	for step := name; step != "."; step = path.Dir(step) {
		switch info, err := fs.Lstat(folder, step); {
		case err != nil:
			return nil, missing
		case !info.IsDir() && !info.Mode().IsRegular(): // a link may lead anywhere
			return nil, outside
		}
	}
	file, err := folder.Open(name)
	if err != nil {
		return nil, missing
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, MaxPictureBytes+1))
	if err != nil {
		return nil, missing
	}
	return data, message.Message{}
}

// identify sets the media type from the content, or says why the picture will not do.
func (p *Picture) identify() (fault message.Message) {
	if len(p.Data) > MaxPictureBytes {
		return withNumber(message.New("spec.picture-large"), "limit", MaxPictureBytes>>20)
	}
	if _, err := png.DecodeConfig(bytes.NewReader(p.Data)); err == nil && bytes.Contains(p.Data, []byte("IEND")) {
		p.MediaType = "image/png"
		return message.Message{}
	}
	p.MediaType = "image/svg+xml"
	p.Data, fault = checkSVG(p.Data)
	return fault
}
