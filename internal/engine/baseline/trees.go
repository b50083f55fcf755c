package baseline

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/problem"
)

// maxSolutions is the most solutions that [NewPaper] lists.
const maxSolutions = 10_000

// maxWork bounds the relations that listing tries or writes down, since solutions may be
// few but long, or lie among many dead ends.
const maxWork = 2_000_000

// plant builds the AND/OR trees of section 5, and returns a root for each sought quantity.
// As in the paper's dictionaries, a relation is one node however many branches lead to it.
// The tree of a vector hangs from the components that need it.
func plant(m *judge.Model) []*relation {
	byGoal := relations(m)
	var roots []*relation
	for _, slot := range m.Sought {
		roots = append(roots, &relation{known: []*problem.Symbol{m.Quantities[slot].Symbol}})
	}
	reached := map[*relation]bool{}
	for paths := slices.Clone(roots); len(paths) > 0; paths = paths[1:] {
		r := paths[0]
		r.sons = make([][]*relation, len(r.known))
		for i, known := range r.known {
			if isLeaf(m, known) {
				continue
			}
			for _, son := range byGoal[known] {
				if son.number == r.number && (r.definitions == nil || son.sharesRow(r)) {
					continue // the same formula, backwards
				}
				r.sons[i] = append(r.sons[i], son)
				if !reached[son] {
					paths, reached[son] = append(paths, son), true
				}
			}
		}
	}
	return roots
}

// isLeaf reports whether a symbol is a scalar that no formula is to compute.
func isLeaf(m *judge.Model, s *problem.Symbol) bool {
	slot := s.Value.Cells[0].Root().Slot
	return m.Quantities[slot].Symbol == s && (m.Quantities[slot].Role != problem.Unknown || slices.Contains(m.Open, slot))
}

func (r *relation) sharesRow(other *relation) bool {
	return slices.ContainsFunc(r.definitions, func(d definition) bool {
		return slices.ContainsFunc(other.definitions, func(o definition) bool { return o.row == d.row })
	})
}

// A solution is one choice at each OR node of a tree: its definitions, in the order of their slots.
type solution []*definition

// definition returns how the solution computes a quantity, or nil if it does not.
func (s solution) definition(slot int32) *definition {
	if i, ok := slices.BinarySearchFunc(s, slot, func(d *definition, slot int32) int { return int(d.slot - slot) }); ok {
		return s[i]
	}
	return nil
}

// solutions generates every solution of some trees, and reports whether they were few enough.
func solutions(m *judge.Model, roots []*relation) ([]solution, bool) {
	l := lister{model: m, budget: budget.New(context.Background(), maxWork), states: map[*problem.Symbol]state{}, used: make([]bool, len(m.Rows))}
	for _, root := range roots {
		before := len(l.solutions)
		for _, l.loose = range []bool{false, true} {
			if len(l.solutions) == before {
				l.expand(root, 0, l.write)
			}
		}
	}
	return l.solutions, !l.overwhelmed()
}

// A lister walks the trees by backtracking.
type lister struct {
	model  *judge.Model
	states map[*problem.Symbol]state
	used   []bool // by row
	chosen solution
	// loose lets a branch end at a quantity that cannot be computed. That is all the paper
	// can do with equations that must be solved together, which section 2 rules out.
	loose bool

	solutions []solution
	budget    *budget.Budget
}

type state uint8

const (
	unseen  state = iota
	pending       // an ancestor computes it
	computed
)

func (l *lister) overwhelmed() bool { return len(l.solutions) > maxSolutions || l.budget.Spent() }

// expand calls then for each way to compute what a relation knows, from the i-th quantity on.
func (l *lister) expand(r *relation, i int, then func()) {
	if l.budget.Spend(1); l.overwhelmed() {
		return
	}
	if i == len(r.known) {
		then()
		return
	}
	goal, next := r.known[i], func() { l.expand(r, i+1, then) }
	if l.states[goal] == computed || isLeaf(l.model, goal) {
		next()
		return
	}
	stuck := true
	for _, son := range r.sons[i] {
		if l.states[goal] == unseen && !slices.ContainsFunc(son.definitions, func(d definition) bool { return l.used[d.row] }) {
			stuck = false
			l.choose(son, next)
		}
	}
	if stuck && l.loose {
		next()
	}
}

// choose calls then for each way to compute a goal by one relation.
func (l *lister) choose(r *relation, then func()) {
	before := len(l.chosen)
	for i, d := range r.definitions {
		l.chosen, l.used[d.row] = append(l.chosen, &r.definitions[i]), true
	}
	l.states[r.goal] = pending
	l.expand(r, 0, func() {
		l.states[r.goal] = computed
		then()
		l.states[r.goal] = pending
	})
	l.chosen, l.states[r.goal] = l.chosen[:before], unseen
	for _, d := range r.definitions {
		l.used[d.row] = false
	}
}

func (l *lister) write() {
	s := slices.Clone(l.chosen)
	slices.SortStableFunc(s, func(a, b *definition) int { return int(a.slot - b.slot) })
	l.solutions = append(l.solutions, s)
	l.budget.Spend(len(s))
}
