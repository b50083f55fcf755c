package task

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// Vocabulary returns the one in which the task's working is read. It has the notation
// of the task's subject, wherever the task does not use the same letters for quantities.
func (t *Task) Vocabulary() *notation.Vocabulary {
	if t.hasCommonLog() {
		return t.subjectVocabulary().WithCommonLog()
	}
	return t.subjectVocabulary()
}

func (t *Task) subjectVocabulary() *notation.Vocabulary {
	if t.Verb == Determine {
		return t.propertyVocabulary()
	}
	v, letters := notation.OpenVocabulary().WithUnitVectors(t.Axes).WithSought(t.soughtNames()...), term.Letters(t.Subject, t.Where)
	if t.Variable != "" {
		functions := []string{"f", "g", "F", "G", "o", "O"}
		v = v.WithFunctions(slices.DeleteFunc(functions, func(name string) bool { return slices.Contains(letters, name) })...)
		if !slices.Contains(letters, "d") {
			v = v.WithCalculus()
		}
	}
	if t.Subject.Calls(notation.Cross) && !t.Subject.Mentions("i", "j", "k") && !t.Complex {
		v = v.WithUnitVectors(3)
	}
	if t.HasOneFunction() {
		v = v.WithFunctions(slices.DeleteFunc([]string{"f", "p", "P"}, func(name string) bool { return slices.Contains(letters, name) })...)
	}
	mayBeRow := func(letter string) bool {
		return len(letter) > 1 && strings.ContainsAny(letter[:1], "RrLCS") && letter[1] == '_'
	}
	if (t.Subject.Has(term.Matrix) || len(t.Unknowns) > 1) && !slices.ContainsFunc(letters, mayBeRow) {
		v = v.WithRows()
	}
	if t.Complex {
		v = v.WithComplex()
	}
	return v
}

func (t *Task) propertyVocabulary() *notation.Vocabulary {
	if t.Property == Conversion {
		return measuring()
	}
	if t.Property.IsElementary() {
		return notation.OpenVocabulary().WithSought("change", "increase", "decrease", "difference", "percent", "percentage", "number", "sum")
	}
	kind, functions := t.Property.kind(), []string{"f", "g", "F", "L"}
	switch {
	case kind.isDifferential():
		functions = append(functions, "p", "P", "q", "Q", "mu", "I")
	case t.Property == "division":
		functions = append(functions, "q", "Q", "r", "R")
	}
	functions = slices.DeleteFunc(functions, func(name string) bool { return t.Subject.Mentions(name) })
	if kind.style == places && kind.shapes != regions && t.Property != "inverse" && t.Property != Values { // where y(y - 1) is a product
		functions = append(functions, "y")
	}
	for part := range t.Subject.Parts() {
		if part.Op == term.Applied {
			functions = append(functions, part.Name)
		} else if part.Op == term.Derivative && part.Body().Op == term.Symbol {
			functions = append(functions, part.Body().Name)
		}
	}
	v := notation.OpenVocabulary().WithSought(strings.Fields(kind.sought)...).WithFunctions(functions...)
	if kind.style == places && !t.Subject.Mentions("d") {
		v = v.WithCalculus()
	}
	return v
}

// SeeksEigenvalues reports whether the task's working has a characteristic equation to solve.
func (t *Task) SeeksEigenvalues() bool {
	return slices.ContainsFunc(t.Goals, func(g Goal) bool {
		return g.Sought == Eigenvalues || g.Sought == Eigenvectors || g.Sought == Diagonalisation
	})
}

// HasOneFunction reports whether the task is algebra in one letter, so that f(2) or P(2) may name a value of its expression.
func (t *Task) HasOneFunction() bool {
	return (t.Verb == Factor || t.Verb == Solve && t.Subject.IsRelation()) && t.Variable == "" && len(term.Letters(t.Subject)) == 1 && !t.Subject.Has(term.Matrix)
}

// soughtNames returns the words for what the task asks for.
func (t *Task) soughtNames() []string {
	var names string
	switch s := t.Subject; {
	case t.SeeksEigenvalues():
		names = "eigenvalues"
	case t.Verb == Reduce:
		names = "rref"
	case s.Op == term.Derivative:
		names = "derivative gradient slope производная"
	case s.Op == term.Integral:
		names = "integral area интеграл площадь"
	case s.Op == term.Limit:
		names = "limit предел"
	case s.Op == term.Series:
		names = "sum total сумма"
	case s.Calls(notation.Det):
		names = "det determinant определитель"
	case s.Op == term.Pow && s.Has(term.Matrix) && s.Args[1].Is(-1):
		if names = "inverse"; s.Args[0].Columns == 2 { // it has no minors to work out
			names += " det"
		}
	}
	return strings.Fields(names)
}

// Read returns what a line of the task's working says, as [term.FromLineAbout] does. Taken are the letters in use.
func (t *Task) Read(line *notation.Line, taken []string) ([]*term.Term, error) {
	if t.Verb == Find {
		line = withLists(line)
	} else if t.Property == Conversion {
		line = line.Rewrite(withUnitLetters)
	}
	return term.Setting{Unknowns: t.Unknowns, Taken: taken, Complex: t.Complex, Variable: t.Variable, Subject: t.Subject}.Read(line)
}

// HasRealUnknowns reports whether the task is one equation over C for two real numbers, as in (x + iy)(2 + i) = 5.
func (t *Task) HasRealUnknowns() bool {
	return t.Complex && len(t.Unknowns) == 2 && t.Subject.Op == term.Equal && !t.Subject.Mentions("z", "w")
}
