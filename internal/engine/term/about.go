package term

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
)

// This file reads what a line leaves unsaid, because the task says it.

func (r *reader) isUnknown(letter string) bool { return slices.Contains(r.unknowns, letter) }

func (r *reader) isInUse(letter string) bool {
	return r.isUnknown(letter) || slices.Contains(r.taken, letter)
}

// withSubjects returns a stretch with the unknowns named wherever it gives their values.
func (r *reader) withSubjects(n *notation.Node) *notation.Node {
	if len(r.unknowns) == 0 {
		return n
	}
	if values := r.asSet(n); values != nil {
		return r.member(values)
	}
	families := r.areFamilies(listed(n))
	return n.Rewrite(func(part *notation.Node) *notation.Node {
		switch {
		case part.Op == notation.Junction:
			return nil
		case part.Op != notation.Comparison:
			if values := r.asSet(part); values != nil {
				return r.member(values)
			}
			if families {
				return r.member(&notation.Node{Op: notation.Roster, Span: part.Span, Args: []*notation.Node{part}})
			}
			return part
		}
		left, right := r.unnumbered(part.Args[0], part.Relation), part.Args[1]
		if values := r.asSet(right); values != nil && left.Op == notation.Symbol && part.Relation == notation.Equal {
			// S = {2, 3} names the solution set.
			if left.Name.Text == "S" && !r.isInUse("S") || left.Name.Text == "L" && !r.isInUse("L") {
				return r.member(values)
			}
			if r.isUnknown(left.Name.Text) && len(r.unknowns) == 1 {
				right = values
			}
		}
		named := *part
		named.Args = []*notation.Node{left, right}
		return &named
	})
}

// areFamilies reports whether a list gives families of one unknown without naming it: "π/6 + 2πk, k ∈ Z".
func (r *reader) areFamilies(entries []*notation.Node) (found bool) {
	for _, n := range entries {
		if n.Op == notation.Comparison && n.Args[1].Op == notation.Integers {
			continue
		} else if n.IsStatement() {
			return false
		}
		t, err := FromNode(n)
		if err != nil || t.Mentions(r.unknowns...) {
			return false
		}
		found = found || t.Has(Pi) && slices.ContainsFunc(Letters(t), r.isUsualIndex)
	}
	return found && len(r.unknowns) == 1
}

// member returns the statement that the unknowns are in a set.
func (r *reader) member(set *notation.Node) *notation.Node {
	subject := &notation.Node{Op: notation.Tuple, Span: set.Span}
	for _, letter := range r.unknowns {
		subject.Args = append(subject.Args, symbol(letter, set.Span))
	}
	if len(r.unknowns) == 1 {
		subject = subject.Args[0]
	}
	return &notation.Node{Op: notation.Comparison, Relation: notation.In, Span: set.Span, Args: []*notation.Node{subject, set}}
}

func symbol(letter string, span notation.Span) *notation.Node {
	return &notation.Node{Op: notation.Symbol, Name: &notation.Name{ID: -1, Text: letter}, Span: span}
}

// asSet returns the values of the unknowns that n gives with no relation, or nil.
func (r *reader) asSet(n *notation.Node) *notation.Node {
	roster := func(values ...*notation.Node) *notation.Node {
		return &notation.Node{Op: notation.Roster, Span: n.Span, Args: values}
	}
	isPoint := func(n *notation.Node) bool { return n.Op == notation.Tuple && len(n.Args) == len(r.unknowns) }
	isPair := (n.Op == notation.Tuple || n.Op == notation.Matrix) && len(n.Args) == 2
	switch values := listed(n); {
	case n.Op == notation.Symbol && n.Name.Text == "R" && !r.isInUse("R"):
		return &notation.Node{Op: notation.Reals, Span: n.Span}
	case len(r.unknowns) > 1:
		if n.Op == notation.Roster || n.Op == notation.Junction && n.Joint == notation.Comma {
			if point := (&notation.Node{Op: notation.Tuple, Span: n.Span, Args: n.Args}); isPoint(point) && areNumbers(n.Args) {
				return roster(point)
			}
		}
		if isPoint(n) {
			return roster(n)
		}
		if (n.Op == notation.Roster || n.Op == notation.Junction && n.Args != nil) && !slices.ContainsFunc(n.Args, func(n *notation.Node) bool { return !isPoint(n) }) {
			return roster(n.Args...)
		}
	case n.IsSet():
		return n
	case isPair && !descends(n.Args[0], n.Args[1]):
		closed := n.Op == notation.Matrix
		return &notation.Node{Op: notation.Interval, Span: n.Span, Args: n.Args, Closed: [2]bool{closed, closed}}
	case n.Op == notation.Tuple || isPair:
		return roster(n.Args...)
	case len(values) > 1 && areNumbers(values):
		return roster(values...)
	case len(values) > 1 && n.Joint == notation.Comma:
		return r.union(values)
	}
	return nil
}

// union returns the one set that a list of sets is, or nil if it is no such list.
func (r *reader) union(entries []*notation.Node) (all *notation.Node) {
	for _, n := range entries {
		switch set := r.asSet(n); {
		case set == nil:
			return nil
		case all == nil:
			all = set
		default:
			all = &notation.Node{Op: notation.Union, Span: all.Span.Join(set.Span), Args: []*notation.Node{all, set}}
		}
	}
	return all
}

// listed returns the entries of a list, however they are joined.
func listed(n *notation.Node) []*notation.Node {
	if n.Op != notation.Junction || len(n.Args) == 0 {
		return []*notation.Node{n}
	}
	var all []*notation.Node
	for _, arg := range n.Args {
		all = append(all, listed(arg)...)
	}
	return all
}

func areNumbers(nodes []*notation.Node) bool {
	return !slices.ContainsFunc(nodes, func(n *notation.Node) bool {
		return n.IsSet() || n.IsStatement() || n.Op == notation.Tuple || n.Op == notation.Matrix
	})
}

// descends reports whether two numbers are in the wrong order to be the ends of an interval.
func descends(first, second *notation.Node) bool {
	a, errA := FromNode(first)
	b, errB := FromNode(second)
	return errA == nil && errB == nil && a.Float(nil) > b.Float(nil)
}

// unnumbered returns x for the x_1 of "x_1 = 2", and any other side as it is.
func (r *reader) unnumbered(side *notation.Node, relation notation.Relation) *notation.Node {
	if side.Op != notation.Symbol || relation > notation.Approx || r.isInUse(side.Name.Text) {
		return side
	}
	stem, number, _ := strings.Cut(side.Name.Text, "_")
	if len(number) != 1 || number < "1" || number > "9" || !r.isInUse(stem) {
		return side
	}
	return symbol(stem, side.Span)
}

// list joins statements with commas between them. They all hold, but a letter that is given
// a second value starts another case: "x = 1, y = 2; x = 2, y = 1".
func (r *reader) list(parts []*Term) *Term {
	var cases, common, current []*Term
	var given []string
	for _, part := range parts {
		letters := r.valued(part)
		if letters == nil {
			common = append(common, part)
			continue
		}
		if slices.Contains(given, letters[0]) {
			cases, current, given = append(cases, All(current...)), nil, nil
		}
		current, given = append(current, part), append(given, letters...)
	}
	if cases == nil {
		return All(parts...)
	}
	return All(append([]*Term{Any(append(cases, All(current...))...)}, common...)...)
}

// valued returns the letters that a statement gives values to, or nil if it says anything else.
func (r *reader) valued(t *Term) (letters []string) {
	switch {
	case t.Op == Equal && t.Args[0].Op == Symbol:
		value := t.Args[1]
		if value.IsConstant() || value.Has(Pi) && !value.Mentions(t.Args[0].Name) || len(r.unknowns) > 0 && !value.Mentions(r.unknowns...) {
			return []string{t.Args[0].Name}
		}
	case t.Chained:
		return r.valued(t.Args[0])
	case t.Op == And || t.Op == Or:
		for _, arg := range t.Args {
			more := r.valued(arg)
			if more == nil {
				return nil
			}
			letters = append(letters, more...)
		}
	}
	return letters
}

// isUsualIndex reports whether a letter is whole in a family of solutions though that is left unsaid.
func (r *reader) isUsualIndex(letter string) bool {
	return len(r.unknowns) > 0 && slices.Contains([]string{"k", "n", "m", "l"}, letter) && !r.isInUse(letter)
}

// withIndexes makes an [Index] of each letter that numbers a family, in all the stretches of a line.
func (r *reader) withIndexes(stretches []*Term) []*Term {
	var indexes []string
	for _, t := range stretches {
		if t.Has(Whole) || len(r.unknowns) > 0 && t.HasTurns() {
			indexes = append(indexes, slices.DeleteFunc(Letters(t), func(letter string) bool { return !r.numbersFamily(letter, t) })...)
		}
	}
	if len(indexes) == 0 {
		return stretches
	}
	for i, t := range stretches {
		stretches[i] = t.Rewrite(func(part *Term) *Term {
			switch {
			case part.Op == Whole && part.Args[0].Op == Symbol && slices.Contains(indexes, part.Args[0].Name):
				return True
			case part.Op == Symbol && slices.Contains(indexes, part.Name):
				return AnyWhole(part.Name).At(part.Span)
			}
			return nil
		}).At(t.Span)
	}
	return stretches
}

func (r *reader) numbersFamily(letter string, t *Term) bool {
	said := t.Contains(func(part *Term) bool { return part.Op == Whole && Same(part.Args[0], Letter(letter)) })
	if r.isUnknown(letter) || len(r.unknowns) == 0 && slices.Contains([]string{"x", "y", "z"}, letter) {
		return false
	}
	return slices.ContainsFunc(t.Relations(), func(relation *Term) bool {
		return relation.Mentions(letter) && len(Letters(relation)) > 1 && (said || r.isUsualIndex(letter) && relation.HasTurns())
	})
}
