package spec

import (
	"strings"

	"github.com/steptrace/steptrace/internal/engine/law"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/spell"
)

// fromLibrary fills in a formula that names a standard law, with the author's names for its letters.
func (r *reader) fromLibrary(c record, f *Formula) {
	id := r.scalar(c.get("law"))
	found := law.Find(id.Text)
	if r.exclude(c, "law", "formula"); found == nil {
		var ids []string
		for _, l := range law.All() {
			ids = append(ids, l.ID)
		}
		fault := message.New("paper.unknown-law").With("law", id.Text)
		if near := spell.Nearest(id.Text, ids); near != "" {
			fault = notOneOf(id.Text, ids)
		}
		r.fault(id.Pos, fault)
		return
	}
	var letters []string
	for _, letter := range found.Letters {
		letters = append(letters, letter.Text)
	}
	names := map[string]string{}
	for _, e := range r.named(c.get("with"), "u: v_0", true) {
		if letter, ok := found.Letter(e.key.Text); ok {
			names[letter] = r.scalar(e.value).Text
		} else {
			r.fault(e.key.Pos, message.New("spec.unknown-word").With("word", e.key.Text).With("choices", strings.Join(letters, ", ")))
		}
	}
	f.Equation = Scalar{found.Written(names), id.Pos}
	if f.About.Texts == nil {
		f.About = Prose{Texts: map[message.Language]Scalar{}, Pos: id.Pos}
		for _, lang := range message.Languages() {
			f.About.Texts[lang] = Scalar{found.In(lang), id.Pos}
		}
	}
}
