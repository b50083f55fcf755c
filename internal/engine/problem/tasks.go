package problem

import (
	"maps"
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/recipe"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

// A Task is one of a file's tasks. In a variant it has the numbers in it.
type Task struct {
	*task.Task
	Source *spec.Task
	// Uses are the quantities that stand for their values in it.
	Uses []int32

	// Shown is the task as the student reads it, with letters for the results of earlier parts.
	Shown *task.Task

	valued   map[string]int32 // the quantities that may stand for their values in it, by their letters
	variants []Task           // which a seed may pick in its place
}

// taskOperations bounds the algebra on all the draws of one seed.
const taskOperations = 10_000_000

// impliedNames returns the names that a file with tasks, answers or choices need not declare: its givens,
// and the letters that its helper formulas start with.
func impliedNames(f *spec.File) (names []spec.Scalar) {
	if f.OnlyFinds() {
		return nil
	}
	for _, g := range f.Givens {
		names = append(names, g.Name)
	}
	for _, formula := range f.Formulas {
		left, _, _ := strings.Cut(formula.Equation.Text, "=")
		if left = strings.TrimSpace(left); len(f.Find) == 0 && letterOf(left) != "" {
			names = append(names, spec.Scalar{Text: left, Pos: formula.Equation.Pos})
		}
	}
	return names
}

// letterOf returns the letter of a task that a name spells, or "" if it is longer than one.
func letterOf(name string) string {
	if letter := notation.OpenVocabulary().Lookup(name); letter != nil {
		return letter.Text
	}
	if name == "e" {
		return name
	}
	return ""
}

// letters returns the scalar quantities that pass a test, by the letters that tasks would call them.
func (p *Problem) letters(test func(Quantity) bool) map[string]int32 {
	slots := map[string]int32{}
	for _, s := range p.Symbols {
		if slot := s.Slots()[0]; s.Value.IsScalar() && slot >= 0 && test(p.Quantities[slot]) && letterOf(s.Text) != "" {
			slots[letterOf(s.Text)] = slot
		}
	}
	return slots
}

// arrays returns the vectors and matrices that stand for their values in tasks, by their letters.
func (p *Problem) arrays() map[string]*Symbol {
	symbols := map[string]*Symbol{}
	for _, s := range p.Symbols {
		lacksValue := func(slot int32) bool { return slot < 0 || !p.hasValue(p.Quantities[slot]) }
		if !s.Value.IsScalar() && letterOf(s.Text) != "" && !slices.ContainsFunc(s.Slots(), lacksValue) {
			symbols[letterOf(s.Text)] = s
		}
	}
	return symbols
}

// hasValue reports whether a quantity stands for its value in a task. What formulas compute
// does so only if they are helpers: where something is to be found, they are the student's work.
func (p *Problem) hasValue(q Quantity) bool {
	return q.Role == Given || q.Role == Unknown && len(q.Rows) > 0 && len(p.Sought) == 0 && !p.isResult(q.Symbol.Slots()[0])
}

func (c *compiler) readTasks() {
	if len(c.File.Tasks()) == 0 {
		return
	}
	c.answers = c.letters(func(q Quantity) bool { return q.Role == Unknown && len(q.Rows) == 0 })
	var unknowns []string
	for _, part := range c.File.Asked() {
		source, uses := part.Task, c.slotsOfAll(part.Uses)
		if source == nil {
			continue
		}
		valued := c.letters(func(q Quantity) bool { return c.hasValue(q) || slices.Contains(uses, q.Symbol.Slots()[0]) })
		read, ok := c.readTask(source, valued)
		for _, name := range part.Uses {
			if _, isLetter := valued[letterOf(name.Text)]; ok && (!isLetter || !read.Mentions(letterOf(name.Text))) {
				c.fault(name.Pos, message.New("parts.not-in-task").With("name", name.Text))
			}
		}
		for _, line := range source.Variants {
			variant, _ := c.readTask(&spec.Task{Line: line, Hints: source.Hints}, valued)
			read.variants = append(read.variants, variant)
		}
		if ok {
			c.tasks, unknowns = append(c.tasks, read), append(unknowns, read.Unknowns...)
		}
	}
	maps.DeleteFunc(c.answers, func(letter string, _ int32) bool { return !slices.Contains(unknowns, letter) })
	c.conditions = slices.DeleteFunc(c.conditions, func(k condition) bool {
		onAnswer := c.isAbout(k, unknowns)
		if onAnswer {
			c.onAnswers = append(c.onAnswers, k)
		}
		return onAnswer
	})
}

func (c *compiler) readTask(source *spec.Task, valued map[string]int32) (read Task, ok bool) {
	t, err := task.Parse(source.Line.Text, slices.AppendSeq(slices.Collect(maps.Keys(valued)), maps.Keys(c.arrays()))...)
	if err != nil {
		c.unreadable(source.Line, err)
		return read, false
	}
	read = Task{Task: t, Source: source, valued: valued}
	for _, letter := range slices.Sorted(maps.Keys(valued)) {
		if t.Mentions(letter) {
			read.Uses = append(read.Uses, valued[letter])
		}
	}
	for _, letter := range slices.Sorted(maps.Keys(c.arrays())) {
		if t.Mentions(letter) {
			read.Uses = append(read.Uses, c.arrays()[letter].Slots()...)
		}
	}
	return read, true
}

// pick returns the task that a seed gets: itself for seed 0, and then its variants in turn.
func (t Task) pick(seed uint64) Task {
	if n := t.picked(seed); n > 0 {
		return t.variants[n-1]
	}
	return t
}

// picked returns which of its variants a seed gives, from 1, or 0 for the task itself.
func (t Task) picked(seed uint64) uint64 { return seed % uint64(len(t.variants)+1) }

// ListsVariants reports whether the problem is a task whose variants are written out.
func (p *Problem) ListsVariants() bool { return p.File.Task != nil && len(p.File.Task.Variants) > 0 }

// isAbout reports whether a condition mentions any of some unknowns of tasks.
func (p *Problem) isAbout(k condition, unknowns []string) bool {
	return slices.ContainsFunc(unknowns, func(letter string) bool {
		slot, declared := p.answers[letter]
		return declared && slices.Contains(k.Slots, slot)
	})
}

// poseTasks puts the numbers of a draw into the tasks. It fails with [spec.Faults] if they do not suit one.
func (v *Variant) poseTasks(b *budget.Budget, open []int32) error {
	for _, t := range v.tasks {
		t = t.pick(v.Seed)
		values := map[string]*term.Term{}
		exact := map[int32]*term.Term{}
		for _, slot := range t.Uses {
			if slices.Contains(open, slot) {
				return v.quantityFault(slot, message.New("problem.task-open"))
			}
			if exact[slot] = v.exactValue(slot); exact[slot] == nil {
				return v.quantityFault(slot, message.New("problem.task-inexact").WithPhrase("value", numerals(v.Point[slot:slot+1])))
			}
		}
		for letter, slot := range t.valued {
			if t.Mentions(letter) {
				values[letter] = exact[slot]
			}
		}
		for letter, array := range v.arrays() {
			if t.Mentions(letter) {
				values[letter] = v.exactArray(array)
			}
		}
		isWithheld := func(letter string, value *term.Term) bool {
			return value.Op != term.Matrix && v.Withholds(t.valued[letter])
		}
		shown, written := maps.Clone(values), t.Task
		maps.DeleteFunc(shown, isWithheld)
		t.Task = written.With(values)
		if t.Shown = t.Task; len(shown) < len(values) {
			t.Shown = written.With(shown)
		}
		// The student is told of earlier results and of the givens that are described, and of no others.
		maps.DeleteFunc(values, func(letter string, value *term.Term) bool {
			q := v.Quantities[t.valued[letter]]
			return !isWithheld(letter, value) && (value.Op == term.Matrix || q.Role != Given || q.Symbol.About.Texts == nil)
		})
		maps.Copy(values, t.Givens)
		t.Givens = values
		if why := v.objection(b, t.Task); why != nil {
			return v.Fault(t.Source.Line.Pos, why)
		}
		if t.Verb == task.Determine && t.Uses != nil { // other numbers may have a method where these have none
			if why := recipe.Misfit(b, t.Task); why != nil {
				return v.Fault(t.Source.Line.Pos, why)
			}
		}
		v.Tasks = append(v.Tasks, t)
	}
	return nil
}

// exactArray returns a vector or a matrix as a task would write it, or nil if an entry has no exact value.
func (v *Variant) exactArray(s *Symbol) *term.Term {
	var entries []*term.Term
	for _, slot := range s.Slots() {
		entries = append(entries, v.exactValue(slot))
	}
	if slices.Contains(entries, nil) {
		return nil
	}
	return term.MatrixOf(s.Value.Columns, 0, entries...)
}

// GivenMatrices returns the vectors and matrices that the problem gives, and that a letter names.
func (v *Variant) GivenMatrices() (names []task.Name) {
	arrays := v.arrays()
	for _, letter := range slices.Sorted(maps.Keys(arrays)) {
		if value := v.exactArray(arrays[letter]); value != nil {
			names = append(names, task.Name{Letter: letter, Value: value})
		}
	}
	return names
}

// exactValue returns a quantity as a task would write it, or nil if it is computed and no fraction.
// Of its unit it keeps only degrees.
func (v *Variant) exactValue(slot int32) *term.Term {
	const largestDenominator = 10_000
	if a, given := v.written[slot]; given {
		tree := a.tree
		if a.unit != nil && a.unit.Angle {
			tree = &notation.Node{Op: notation.Measure, Args: []*notation.Node{tree}, Unit: a.unit}
		}
		value, _ := term.FromNode(tree) // nil if it is no exact number
		return value
	}
	if v.Withholds(slot) {
		return v.resultValue(slot)
	}
	x := v.Point[slot]
	above, below, ok := expr.Fraction(x, largestDenominator, 1e-12*max(math.Abs(x), 1))
	if !ok || math.Abs(above) > 1e12 {
		return nil
	}
	value := big.NewRat(int64(above), int64(below))
	if places, exact := value.FloatPrec(); v.Measured && exact && places > 0 {
		return term.Decimal(value, places)
	}
	return term.Rat(value)
}

// objection says why a task with its numbers cannot be set, or returns nil if it can.
func (v *Variant) objection(b *budget.Budget, t *task.Task) message.Phrase {
	comparer := equiv.NewComparer(equiv.Assumptions{Where: t.Where, Unknowns: t.Unknowns, Complex: t.Complex})
	if part := undefinedPart(t.Subject); part != nil {
		return message.New("problem.task-undefined").With("part", part.String())
	}
	if why := t.Misfit(); why != nil {
		return why
	}
	for _, unknown := range t.Unknowns {
		if !t.Subject.Mentions(unknown) {
			return message.New("problem.task-lost-unknown").With("name", unknown)
		}
	}
	if t.Verb == task.Show && comparer.Compare(b, t.Subject.Args[0], t.Subject.Args[1]).Relation == equiv.Differs {
		return message.New("problem.task-false").With("identity", t.Subject.String())
	}
	for _, k := range v.onAnswers {
		if !v.isAbout(k, t.Unknowns) {
			continue
		}
		solutions, ok := comparer.Solutions(b, t.Subject)
		if !ok {
			return message.New("problem.task-unsolved").WithPhrase("condition", k.words)
		}
		if !v.holdsOfAll(k, solutions) {
			return message.New("problem.task-excluded").WithPhrase("condition", k.words).With("answer", solutions.String())
		}
	}
	return nil
}

// undefinedPart returns a quotient in t whose denominator is the number 0, or nil.
func undefinedPart(t *term.Term) *term.Term {
	for part := range t.Parts() {
		if part.Op == term.Div && part.Args[1].IsConstant() && term.Tidy(part.Args[1]).Is(0) {
			return part
		}
	}
	return nil
}

// holdsOfAll reports whether a solution set has roots or ends of intervals, and a condition holds of each.
func (v *Variant) holdsOfAll(k condition, solutions *term.Term) bool {
	point := slices.Clone(v.Point)
	put := func(relation *term.Term) {
		for i, side := range relation.Args {
			if slot, declared := v.answers[side.Name]; declared && side.Op == term.Symbol {
				point[slot] = relation.Args[1-i].Float(func(string) float64 { return math.NaN() })
			}
		}
	}
	for _, solution := range solutions.Cases() {
		// A condition may join the unknowns of a system, so they all get their values first.
		for _, relation := range solution.Relations() {
			put(relation)
		}
		for _, relation := range solution.Relations() {
			if put(relation); !k.Holds(point) {
				return false
			}
		}
	}
	return len(solutions.Relations()) > 0
}
