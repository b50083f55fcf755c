package drawing

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/spec"
)

// A diagram is the graph to draw, with no geometry yet.
type diagram struct {
	*problem.Variant
	*Options
	nodes []*node
	edges []edge
}

type kind uint8

const (
	quantity kind = iota
	sought
	givens // all that one move takes from the statement
	move   // formulas that are solved together
	bend   // where an edge passes through a layer
)

type node struct {
	kind     kind
	symbols  []*problem.Symbol // of a quantity, or of givens
	formulas []int             // of a move
	unused   bool              // a move that no solution makes
	ways     int               // moves that find a quantity
	place
}

// An edge leads from what is known to what is found.
type edge struct{ from, to *node }

// A step is a move by slots.
type step struct {
	formulas     []int
	needs, finds []int32
	unused       bool
}

func newDiagram(v *problem.Variant, o *Options) *diagram {
	d := &diagram{Variant: v, Options: o}
	steps := d.steps()
	whole := d.wholeVectors(steps)
	quantities := map[*problem.Symbol]*node{}
	quantityOf := func(slot int32) *node {
		s := v.Quantities[slot].Symbol
		if whole[s.Of] {
			s = s.Of
		}
		if quantities[s] == nil {
			quantities[s] = d.add(&node{kind: quantity, symbols: []*problem.Symbol{s}})
		}
		if slices.Contains(v.Sought, slot) {
			quantities[s].kind = sought
		}
		return quantities[s]
	}
	for _, s := range steps {
		m := d.add(&node{kind: move, formulas: s.formulas, unused: s.unused})
		var linked []*node
		for i, slot := range slices.Concat(s.finds, s.needs) {
			switch q := quantityOf(slot); {
			case slices.Contains(linked, q):
			case i < len(s.finds):
				q.ways++
				d.edges, linked = append(d.edges, edge{m, q}), append(linked, q)
			default:
				d.edges, linked = append(d.edges, edge{q, m}), append(linked, q)
			}
		}
		// Each move has leaves of its own, or every given would be the knot of many edges.
		if names := d.givensIn(s.formulas); names != nil {
			d.edges = append(d.edges, edge{d.add(&node{kind: givens, symbols: names}), m})
		}
	}
	return d
}

func (d *diagram) add(n *node) *node {
	d.nodes = append(d.nodes, n)
	return n
}

// steps gives each formula a direction: the one that it has in the first solution that uses it.
func (d *diagram) steps() []step {
	var steps []step
	var waiting, unused []int
	for f := range d.Formulas {
		switch {
		case !d.draws(f):
		case d.Graph.Used(f):
			waiting = append(waiting, f)
		default:
			unused = append(unused, f)
		}
	}
	// The first solution is the student's, or else the author's.
	var like []int
	for _, f := range waiting {
		if d.Only != nil || d.Marks[f].State == Shown {
			like = append(like, f)
		}
	}
	needed := map[int32]bool{}
	for len(waiting) > 0 {
		before := len(waiting)
		for _, s := range d.stepsOf(d.Graph.Best(like)) {
			// A formula is drawn again only where a quantity would otherwise lead nowhere.
			if slices.ContainsFunc(s.formulas, func(f int) bool { return slices.Contains(waiting, f) }) ||
				slices.ContainsFunc(s.needs, func(slot int32) bool { return !needed[slot] && !slices.Contains(d.Sought, slot) }) {
				for _, slot := range s.needs {
					needed[slot] = true
				}
				steps = append(steps, s)
				waiting = slices.DeleteFunc(waiting, func(f int) bool { return slices.Contains(s.formulas, f) })
			}
		}
		if len(waiting) == before && slices.Equal(like, waiting) {
			waiting, unused = nil, append(unused, waiting...)
		}
		like = slices.Clone(waiting)
	}
	for _, f := range unused {
		steps = append(steps, step{formulas: []int{f}, needs: d.unknownsIn([]int{f}), unused: true})
	}
	return steps
}

// stepsOf puts a solution in working order.
func (d *diagram) stepsOf(solution []int) []step {
	plan := d.Graph.Plan(solution)
	stageOf := map[int32]int{}
	for i, stage := range plan {
		for _, slot := range stage.Finds {
			stageOf[int32(slot)] = i
		}
	}
	var steps []step
	for i, stage := range plan {
		s := step{formulas: slices.DeleteFunc(slices.Clone(stage.Formulas), func(f int) bool { return !d.draws(f) })}
		for _, slot := range d.unknownsIn(s.formulas) {
			switch at, found := stageOf[slot]; {
			case found && at < i:
				s.needs = append(s.needs, slot)
			case found && at == i, !found && !slices.Contains(d.Open, slot):
				s.finds = append(s.finds, slot)
			}
		}
		steps = append(steps, s)
	}
	return steps
}

func (d *diagram) unknownsIn(formulas []int) []int32 {
	var slots []int32
	for _, f := range formulas {
		for _, row := range d.Formulas[f].Rows {
			slots = append(slots, d.Rows[row].Slots...)
		}
	}
	slices.Sort(slots)
	return slices.DeleteFunc(slices.Compact(slots), func(slot int32) bool { return d.Quantities[slot].Role != problem.Unknown })
}

// givensIn returns the given names as some formulas write them, in the author's order.
func (d *diagram) givensIn(formulas []int) []*problem.Symbol {
	var names []*problem.Symbol
	for _, f := range formulas {
		for _, name := range d.Formulas[f].Line.Names() {
			if s := d.Symbols[name.ID]; d.Written(s) != nil {
				names = append(names, s)
			}
		}
	}
	slices.SortFunc(names, func(a, b *problem.Symbol) int { return a.ID - b.ID })
	return slices.Compact(names)
}

// wholeVectors finds the vectors and matrices whose components are all found by the same moves.
func (d *diagram) wholeVectors(steps []step) map[*problem.Symbol]bool {
	finders := map[int32]string{}
	for i, s := range steps {
		for _, slot := range s.finds {
			finders[slot] += fmt.Sprint(i, " ")
		}
	}
	whole := map[*problem.Symbol]bool{}
	for _, s := range d.Symbols {
		if slots := s.Slots(); len(slots) > 1 {
			whole[s] = !slices.ContainsFunc(slots, func(slot int32) bool { return finders[slot] != finders[slots[0]] })
		}
	}
	return whole
}

// Nameless reports whether a formula has no description, and only a number for an ID, as the editor
// gives it. "f1" would tell a student nothing.
func Nameless(f spec.Formula) bool {
	number, isNumbered := strings.CutPrefix(f.ID.Text, "f")
	_, err := strconv.Atoi(number)
	return isNumbered && err == nil && f.About.Texts == nil
}

// name is what a formula is called. A stated equation has no ID.
func (d *diagram) name(formula int) string {
	f, about := d.Formulas[formula], ""
	if d.About {
		about = d.Fill(f.About).In(d.Language)
	}
	return cmp.Or(about, f.ID.Text, d.text("graph.stated"))
}
