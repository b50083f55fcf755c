package judge

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
)

// A line can be read with nothing judged, for a preview, or in an exam.

// Read returns the most ordinary reading of a line, true or not. The error is a [*notation.Error].
func (n *Notebook) Read(text string) (*notation.Line, error) {
	if line, err := notation.Read(text, n.vocabulary); err == nil {
		return line, nil
	}
	return notation.Read(text, n.vocabulary.OnPaper(n.Model.isName))
}

// Skim keeps what a line says that its names stand for, so that later lines are read with that.
// It reports whether the line says any such thing.
func (n *Notebook) Skim(line *notation.Line) bool {
	if line.Let == nil && !line.Lets && line.Introduces == nil {
		return false
	}
	n.own = n.declared(line)
	for name := range n.own.meanings {
		if n.vocabulary.Lookup(name.Text) == nil {
			n.vocabulary = n.vocabulary.With(name)
		}
	}
	return true
}

// declared returns the student's names with what a line says of them in so many words.
func (n *Notebook) declared(line *notation.Line) ownNames {
	own := n.own.clone()
	own.introduce(line)
	if line.Let != nil {
		m := meaning{role: defined, value: expr.Scalar(expr.Number(math.NaN()))}
		if side := line.Chains[0].Sides[0]; side.Op == notation.Symbol && side.Name.ID >= 0 {
			m = n.Model.boundTo(n.Model.Symbols[side.Name.ID])
		}
		own.meanings[line.Let] = m
	}
	for _, chain := range line.Chains {
		if line.Lets && isRenaming(chain) {
			own.meanings[subjectOf(chain)] = n.Model.boundTo(n.Model.Symbols[chain.Sides[1].Name.ID])
		}
	}
	return own
}

// Letters returns what a line's letters would be taken for, true or not. It leaves out those that only judging can tell.
func (n *Notebook) Letters(line *notation.Line) (letters []Letter) {
	defer func(before ownNames) { n.own = before }(n.own)
	n.own = n.declared(line)
	r := resolver{notes: n, result: &interpretation{written: line}}
	for _, chain := range line.Chains {
		for _, name := range ownNamesIn(chain) {
			m := n.own.meanings[name]
			if m.role == unmet && len(chain.Sides) > 1 {
				m = r.letter(name, chain, lawIn(chain)).sure
			}
			if m.role >= constant && !slices.ContainsFunc(letters, func(l Letter) bool { return l.Name == name }) {
				letters = append(letters, Letter{name, m.tree, m.constant})
			}
		}
	}
	return letters
}
