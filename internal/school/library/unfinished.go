package library

import (
	"encoding/base64"
	"encoding/json"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/author/form"
	"github.com/steptrace/steptrace/internal/charset"
	"github.com/steptrace/steptrace/internal/engine/spec"
)

// A form that is half filled in is no problem file yet. So that it can be imported all the
// same, its file ends with a comment that holds the form itself.
const unfinishedMark = "# Unfinished. The editor's Import reads it from this line: "

// exported returns the file of a form.
func exported(f *form.Form, picture []byte) []byte {
	source := f.Source()
	if _, err := spec.Parse("", source, f.Folder(picture)); err == nil {
		return source
	}
	return append(source, "\n"+unfinishedMark+base64.StdEncoding.EncodeToString([]byte(encodeDraft(f)))+"\n"...)
}

// cutUnfinished returns a file without that comment. It also returns the form, unless the file has been edited since.
func cutUnfinished(file []byte) ([]byte, *form.Form) {
	text, packed, found := strings.Cut(charset.Unicode(file).Decode(file), unfinishedMark)
	if !found {
		return file, nil
	}
	packed, after, _ := strings.Cut(packed, "\n")
	text += after
	data, err := base64.StdEncoding.DecodeString(strings.TrimSpace(packed))
	f := &form.Form{}
	if err != nil || len(data) > spec.MaxBytes || json.Unmarshal(data, f) != nil || f.Rows() > form.MaxRows || !sameWords(text, f) {
		return []byte(text), nil
	}
	return []byte(text), f
}

// sameWords reports whether a form is written as a text is, but for the spaces.
func sameWords(text string, f *form.Form) bool {
	return slices.Equal(strings.Fields(text), strings.Fields(string(f.Source())))
}
