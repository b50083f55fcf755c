package judge

import (
	"cmp"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// This file finds the meanings of a chain's letters that make it true.

// maxCombinations bounds the options that are tried together for one chain.
const maxCombinations = 600

// search returns an option for each letter: the likeliest combination that makes a chain
// true and has no rival as likely. It returns nil if there is none.
func (r *resolver) search(chain notation.Chain, letters []*letter) []option {
	combinations := [][]option{{}}
	for _, l := range letters {
		var longer [][]option
		for _, start := range combinations {
			for _, o := range l.options {
				if len(longer) < maxCombinations && !slices.ContainsFunc(start, o.takesSameQuantity) {
					longer = append(longer, append(slices.Clip(start), o))
				}
			}
		}
		combinations = longer
	}
	slices.SortStableFunc(combinations, func(a, b []option) int { return cmp.Compare(likelihoodOf(b), likelihoodOf(a)) })
	var found []option
	rivalled := false
	for _, options := range combinations {
		if found != nil && likelihoodOf(options) < likelihoodOf(found) {
			if !rivalled {
				break
			}
			found, rivalled = nil, false
		}
		if (found == nil || !rivalled) && r.works(chain, letters, options) {
			if len(options) > 0 && !slices.ContainsFunc(options, func(o option) bool { return !o.dealt }) {
				return options // any will do for now
			}
			found, rivalled = options, found != nil
		}
	}
	if rivalled {
		return nil
	}
	return found
}

// works reports whether a chain is true under some options, and shows the work that they need.
func (r *resolver) works(chain notation.Chain, letters []*letter, options []option) bool {
	n := r.notes
	before, result := n.own, *r.result
	defer func() { n.own, *r.result = before, result }()
	n.own = before.clone()
	if !r.budget.Spend(len(n.own.meanings)) || !r.take(chain, letters, options, nil) {
		return false
	}
	if slices.ContainsFunc(options, func(o option) bool { return o.dealt }) && !n.keepsEntries(before) {
		return false
	}
	defines := len(r.result.defines) > len(result.defines)
	tested := r.test(chain)
	if tested == nil || !r.isTrue(tested) {
		return false
	}
	links := tested.links
	if defines {
		links = links[1:]
	}
	switch {
	case r.hasIdleLetter(chain, letters, options):
		return false
	case len(links) == 0:
		return !slices.ContainsFunc(options, func(o option) bool { return o.needs == needsTest })
	case slices.ContainsFunc(options, func(o option) bool { return o.needs == needsWork }) && !defines:
		return links[0].isEquation() && n.showsWork(&links[0], r.budget)
	}
	return true
}

// hasIdleLetter reports whether a true chain would be as true with another value for some letter that it should bear out.
func (r *resolver) hasIdleLetter(chain notation.Chain, letters []*letter, options []option) bool {
	for i, o := range options {
		if o.needs != needsTest {
			continue
		}
		doubled := o.meaning
		doubled.role, doubled.value = constant, expr.Scalar(expr.Binary(expr.Mul, expr.Number(2), o.value.Cells[0]))
		r.notes.own.meanings[letters[i].name] = doubled
		idle := r.holds(chain)
		if r.notes.own.meanings[letters[i].name] = o.meaning; idle {
			return true
		}
	}
	return false
}

// showsWork reports whether a true link is more than a value. Were a value to bind a letter, the reply would confirm a guess for free.
func (n *Notebook) showsWork(l *link, budget *budget.Budget) bool {
	c := *l.tests[0].Claim
	n.Model.Examine(&c, &n.tape)
	f := n.trace(&c, l, budget)
	return f.Verdict == verdict.Correct && f.Code != Trivial
}

// test returns a chain as it reads with the present meanings, or nil if its shapes do not fit.
func (r *resolver) test(chain notation.Chain) *reading {
	tested, _, _ := r.notes.readAs(lineOf(chain), r.budget)
	return tested
}

func (r *resolver) holds(chain notation.Chain) bool {
	tested := r.test(chain)
	return tested != nil && r.isTrue(tested)
}

// isTrue reports whether a reading is true, whatever values its open quantities have.
func (r *resolver) isTrue(tested *reading) bool {
	n := r.notes
	for i := range tested.links {
		l := &tested.links[i]
		for _, t := range l.tests {
			moved := *t.Claim
			if !t.holds && (t.clash != nil || !l.isEquation() || !n.carriedOn(&moved, l.answer, r.budget) && !n.withOwnGravity(&moved, l.answer, r.budget) &&
				!n.byTables(&moved, l.answer, r.budget)) {
				return false
			}
			if hasOpen(t.Expr) {
				if moved.Expr = withOpenMoved(t.Expr); !l.isEquation() || !n.Model.Holds(&moved, &n.tape) {
					return false
				}
			}
		}
	}
	return true
}
