package moodle

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"image"
	_ "image/gif"  // a picture may be one of these,
	_ "image/jpeg" // and is then written again as a PNG
	"image/png"
	"net/url"
	"path"
	"strings"

	"github.com/steptrace/steptrace/internal/author/form"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/message"
)

// ownFile starts the address of a file that comes in the export.
const ownFile = "@@PLUGINFILE@@/"

// takePicture makes the picture at an address the problem's. Nothing is fetched.
func (c *conversion) takePicture(address, alt string, t richText) {
	encoded, isInline := "", strings.HasPrefix(address, "data:")
	if _, data, ok := strings.Cut(address, ";base64,"); ok && isInline {
		encoded = data
	} else if own, ok := strings.CutPrefix(address, ownFile); ok {
		own, _, _ = strings.Cut(own, "?")
		name, _ := url.PathUnescape(own)
		for _, file := range t.Files {
			if file.Name == path.Base(cmp.Or(name, own)) {
				encoded = file.Data
			}
		}
	}
	if isInline {
		address = "data:"
	}
	c.setPicture(address, encoded, alt)
}

func (c *conversion) setPicture(address, encoded, alt string) {
	data, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(encoded), ""))
	if err != nil || len(data) == 0 {
		c.refuse(message.New("moodle.absent-picture").With("address", address))
		return
	}
	data, extension := holdable(data)
	switch {
	case data == nil:
		c.refuse(message.New("moodle.bad-picture").With("address", address))
	case c.Picture != nil && !bytes.Equal(c.Picture, data):
		c.refuse(message.New("moodle.many-pictures"))
	case c.Picture == nil:
		c.Picture, c.Form.Picture = data, form.Picture{File: "picture" + extension, Alt: form.Text{EN: strings.TrimSpace(alt)}}
	}
}

// holdable returns a picture as an SVG or a PNG, or nil if it is none or is too large.
func holdable(data []byte) (picture []byte, extension string) {
	const mostPixels = 16 << 20
	config, kind, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case err != nil && bytes.Contains(data, []byte("<svg")):
		extension = ".svg"
	case err != nil || config.Width*config.Height > mostPixels:
		return nil, ""
	case kind == "png":
		extension = ".png"
	default:
		var out bytes.Buffer
		decoded, _, err := image.Decode(bytes.NewReader(data))
		if err != nil || png.Encode(&out, decoded) != nil {
			return nil, ""
		}
		data, extension = out.Bytes(), ".png"
	}
	if len(data) > spec.MaxPictureBytes {
		return nil, ""
	}
	return data, extension
}
