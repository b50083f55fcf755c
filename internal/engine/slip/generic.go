package slip

import (
	"math"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
)

// negate turns the sign of a number, a letter, or anything built of them.
func negate(part *term.Term, _ *falseLine) []*term.Term {
	if part.IsStatement() || part.Op == term.Neg || part.Is(0) {
		return nil
	}
	return []*term.Term{term.Negated(part)}
}

// dropTerm leaves one term out of a sum.
func dropTerm(part *term.Term, wrong *falseLine) []*term.Term {
	if part.Op != term.Add || wrong.term.Size() < 3 { // one number or letter is no near miss of a sum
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
