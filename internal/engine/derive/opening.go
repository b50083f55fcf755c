package derive

import (
	"context"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/move"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

// An Opening is what all the derivations of a task share: whatever depends on no student's line.
// Each part of it is worked out when a line first needs it. Goroutines may share it.
type Opening struct {
	task  *task.Task
	lanes []*move.Opening // one for each of the task's tracks

	recipe *openRecipe    // of a task that asks for a property
	misfit message.Phrase // why that has none
}

// Open prepares for the derivations of a task.
func Open(t *task.Task) *Opening {
	for _, s := range subjectsOf(t) {
		if s.setUp != nil {
			t = s.setUp(t)
		}
	}
	o := &Opening{task: t}
	if t.Verb == task.Determine {
		o.openRecipe()
		return o
	}
	add := func(t *task.Task, premise *term.Term) {
		o.lanes = append(o.lanes, move.Open(t, move.NewLine(premise, nil), Operations))
	}
	if t.Verb != task.Show {
		add(t, t.Subject)
		return o
	}
	for _, identity := range formsOf(t.Subject) {
		for _, sides := range [][]*term.Term{identity, {identity[1], identity[0]}} {
			add(withSubject(t, term.New(term.Equal, sides...)), sides[0])
		}
	}
	return o
}

// formsOf returns the pairs of sides that an identity may be shown by: its own, their difference and 0, and those that cross-multiplying gives.
func formsOf(identity *term.Term) [][]*term.Term {
	left, right := identity.Sides()
	forms := [][]*term.Term{{left, right}}
	if !right.Is(0) {
		forms = append(forms, []*term.Term{identity.Gap(), term.Int(0)})
	}
	a, b := left.Factors().Fraction()
	c, d := right.Factors().Fraction()
	if !b.IsConstant() || !d.IsConstant() {
		forms = append(forms, []*term.Term{term.Tidy(term.Product(a, d)), term.Tidy(term.Product(c, b))})
	}
	return forms
}

// Misfit says why the task has no method, or returns nil if it can be worked.
func (o *Opening) Misfit() message.Phrase { return o.misfit }

// New begins the one derivation of a task.
func New(t *task.Task) *Derivation { return Open(t).Begin() }

// Begin starts a derivation.
func (o *Opening) Begin() *Derivation {
	if o.recipe != nil {
		return &Derivation{o.task, o.recipe.begin(openTrack(o.lanes[0], move.NewProbe(o.lanes[0].Task)))}
	}
	d, probe := &Derivation{task: o.task}, move.NewProbe(o.task)
	d.sheet.names = namesOf(o.task)
	for _, lane := range o.lanes {
		d.sheet.main = append(d.sheet.main, openTrack(lane, probe))
	}
	if o.task.Verb == task.Show {
		return d
	}
	j := d.draft(context.Background())
	for _, s := range subjectsOf(o.task) {
		if s.begin != nil {
			s.begin(j)
		}
	}
	d.sheet = j.sheet
	return d
}

// Moves returns how many the task's plan has, if it has one.
func (o *Opening) Moves() (moves int, ok bool) {
	lane := o.lanes[0]
	steps, ok := lane.NewSolver(rule.ComparerOf(lane.Task)).Plan(budget.Unlimited(), lane.Premise.Written, nil)
	return rule.Cost(steps), ok
}
