package question

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// This file is for answers that are solution sets: intervals, families, "no solution".

// plainFirst yields the readings of a text, each as chains of expressions if it can be written so.
// Those that cannot, such as a bare interval, come last. It yields an error only if there is no reading.
func plainFirst(text string, v *notation.Vocabulary) iter.Seq2[*notation.Line, error] {
	return func(yield func(*notation.Line, error) bool) {
		var others []*notation.Line
		for line, err := range notation.Readings(text, v) {
			if err != nil {
				yield(nil, err)
				return
			}
			if plain, err := line.Plain(); err != nil {
				others = append(others, line)
			} else if !yield(plain, nil) {
				return
			}
		}
		for _, line := range others {
			if !yield(line, nil) {
				return
			}
		}
	}
}

// beyondValues reports whether a line has a set, an infinity or a statement in words.
func beyondValues(line *notation.Line) bool {
	return find(func(n *notation.Node) bool { return n.IsSet() || n.IsStatement() || n.Op == notation.Infinity }, sides(line)...) != nil
}

// A solutionSet is an author's answer that gives the values of one unknown, and not as a list.
type solutionSet struct {
	unknown string // empty if the author names none
	family  bool
}

// solutionSetOf returns nil for any other answer.
func solutionSetOf(s statement) *solutionSet {
	letters := lettersIn(sides(s.written)...)
	if unknowns := slices.DeleteFunc(slices.Clone(letters), equiv.MayBeIndex); len(unknowns) == 1 && len(letters) > 1 {
		declared := lettersIn(find(func(n *notation.Node) bool { return isSymbol(n) && n.Name.ID != undeclared }, sides(s.written)...)...)
		terms, _ := term.FromLineAbout(s.written, unknowns, declared) // one that has a unit is no family
		if slices.ContainsFunc(terms, func(t *term.Term) bool { return t.Has(term.Index) }) && (s.values == nil || equiv.MayBeAngle(unknowns[0])) {
			return &solutionSet{unknown: unknowns[0], family: true}
		}
	}
	if s.values != nil || len(letters) > 1 {
		return nil
	}
	return &solutionSet{unknown: strings.Join(letters, "")}
}

// unknownOf returns the letter that a student's line is taken to be about.
func (s *solutionSet) unknownOf(line *notation.Line) string {
	own := slices.DeleteFunc(lettersIn(sides(line)...), func(letter string) bool { return equiv.MayBeIndex(letter) || letter == "R" })
	return cmp.Or(s.unknown, append(own, "x")[0])
}

// stated returns a student's line with "x =" before each family that stands alone.
func (s *solutionSet) stated(line *notation.Line) *notation.Line {
	stated := &notation.Line{Chains: slices.Clone(line.Chains)}
	for i, chain := range line.Chains {
		if n := chain.Sides[0]; s.family && len(chain.Sides) == 1 && !n.IsSet() && !n.IsStatement() && !isArray(n) {
			unknown := &notation.Node{Op: notation.Symbol, Name: &notation.Name{Text: s.unknown}}
			stated.Chains[i].Sides, stated.Chains[i].Relations = []*notation.Node{unknown, n}, []notation.Relation{notation.Equal}
		}
	}
	return stated
}

// allows reports whether a student's line may have a letter that the question has not.
func (s *solutionSet) allows(letter string, line *notation.Line) bool {
	return s != nil && (letter == s.unknownOf(line) || letter == "R" || s.family && equiv.MayBeIndex(letter))
}

// conditions returns what the problem declares of the names that stay letters.
func (q *Question) conditions() *term.Term {
	var all []*term.Term
	for _, declared := range q.File.Quantities {
		for _, text := range declared.Where {
			line, err := notation.Read(text.Text, q.vocabulary)
			if err != nil {
				continue // the problem has reported it
			}
			terms, _ := term.FromLine(withSides(line, q.numbers.put)) // one that has a unit is left out
			for _, t := range terms {
				// A plain number stands for so many of the quantity's unit, unless it is 0.
				inUnit := declared.Unit.Text != "" && t.Contains(func(part *term.Term) bool { return part.Op == term.Number && !part.Is(0) })
				if t.Has(term.Symbol) && !inUnit {
					all = append(all, t)
				}
			}
		}
		if name := q.vocabulary.Lookup(declared.Name.Text); declared.Integer && name != nil && q.numbers.values[name.ID] == nil {
			all = append(all, term.New(term.Whole, term.Letter(name.Text)))
		}
	}
	return term.All(all...)
}
