package review

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// givenAndWord matches a placeholder, LaTeX's switch to text if there is one, the next word, and a stop after it.
var givenAndWord = lazyregexp.New(`\{\{ *([^{} ]+) *\}\}[}$]?(?:[\pZ~]|\\[,; ])*(\\(?:text|mathrm)\{ *)?([\pL°%][\pL\pN/^·°]*)([.,;:?!]|$)?`)

// smallWords are units too, but only at the end of a clause.
var smallWords = []string{"in", "as", "at", "am", "a", "с"}

// checkRepeatedUnits finds "{{m}} kg", which reads "5 kg kg".
func (r *reviewer) checkRepeatedUnits() {
	for _, prose := range r.File.Proses() {
		for _, lang := range append(message.Languages(), "") {
			r.checkUnitsIn(prose.Texts[lang])
		}
	}
}

func (r *reviewer) checkUnitsIn(text spec.Scalar) {
	for _, at := range givenAndWord.FindAllStringSubmatchIndex(text.Text, -1) {
		given, word, isText, endsClause := text.Text[at[2]:at[3]], text.Text[at[6]:at[7]], at[4] >= 0, at[8] >= 0
		inMath := strings.Count(strings.NewReplacer(`\$`, "", "$$", "$").Replace(text.Text[:at[6]]), "$")%2 == 1
		name := r.Vocabulary.Lookup(given)
		if name == nil || name.ID < 0 || inMath && !isText || slices.Contains(smallWords, word) && !endsClause {
			continue
		}
		value := r.Written(r.Symbols[name.ID])
		if u, err := unit.Parse(word); err == nil && value != nil && value.Op == notation.Measure && value.Unit.Dimension == u.Dimension {
			r.report(Warning, RepeatedUnit, WholeProblem, text.Pos, message.New("lint.repeated-unit").With("placeholder", "{{"+given+"}}").With("unit", word))
		}
	}
}
