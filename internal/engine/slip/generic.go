package slip

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

// changeOneSign turns the sign of one part of a whole line. The part may be one that only the false line
// has, such as a factor: then the result is that line itself, if turning the sign back restores the true one.
func changeOneSign(line *term.Term, wrong *falseLine) []*term.Term {
	results := withOneNegated(line)
	restores := func(t *term.Term) bool {
		left, right := sidesOf(t)
		trueLeft, trueRight := sidesOf(line)
		return wrong.sameValue(left, trueLeft) && wrong.sameValue(right, trueRight)
	}
	sameKind := !line.IsStatement() || line.IsRelation() && line.Op == wrong.term.Op
	if sameKind && slices.ContainsFunc(withOneNegated(wrong.term), restores) {
		results = append(results, wrong.term)
	}
	return results
}

func withOneNegated(line *term.Term) []*term.Term {
	var results []*term.Term
	for _, p := range placesIn(line) {
		if !p.part.IsStatement() && p.part.Op != term.Neg && !p.part.Is(0) {
			results = append(results, p.with(term.Negated(p.part)))
		}
	}
	return results
}

// dropTerm leaves one term out of a sum.
func dropTerm(part *term.Term, wrong *falseLine) []*term.Term {
	if part.Op != term.Add || wrong.size < 3 { // one number or letter is no near miss of a sum
		return nil
	}
	results := make([]*term.Term, len(part.Args))
	for i := range results {
		results[i] = term.Sum(without(part.Args, i)...)
	}
	return results
}

// shiftPoint makes a decimal, or a product or a quotient of decimals, ten or a hundred times too large or too small.
func shiftPoint(part *term.Term, _ *falseLine) []*term.Term {
	if !isDecimal(part) && (part.Op != term.Mul && part.Op != term.Div || !slices.ContainsFunc(part.Args, isDecimal)) {
		return nil
	}
	ten, hundred := term.Int(10), term.Int(100)
	return []*term.Term{term.Product(ten, part), over(part, ten), term.Product(hundred, part), over(part, hundred)}
}

// miscalculate puts a number of the false line in place of one number of a
// whole line, as it stands or with its arithmetic done, if that is a near miss.
func miscalculate(line *term.Term, wrong *falseLine) []*term.Term {
	results := changeOneNumber(line, wrong.term, false)
	if tidy := term.Tidy(line); !term.Same(tidy, line) {
		results = append(results, changeOneNumber(tidy, wrong.term, len(numerals(line)) == 2)...)
	}
	return results
}

// changeOneNumber does so if the false line has just one number that the true line lacks. The fewer
// numbers they share the nearer it must be, and they may share none only after a single operation.
func changeOneNumber(line, wrong *term.Term, oneOperation bool) []*term.Term {
	fresh, shared := numerals(wrong), 0
	for _, x := range numerals(line) {
		if i := slices.Index(fresh, x); i >= 0 {
			fresh, shared = slices.Delete(fresh, i, i+1), shared+1
		}
	}
	if len(fresh) != 1 || !defined(fresh[0]) || shared == 0 && !oneOperation {
		return nil
	}
	var results []*term.Term
	for _, p := range placesIn(line) {
		if p.part.Op != term.Number || p.part.Is(0) {
			continue
		}
		if x := p.part.Float(nil); shared >= 3 || math.Abs(x-fresh[0]) <= float64(shared+1)*max(1, x/5) {
			results = append(results, p.with(number(fresh[0])))
		}
	}
	return results
}
