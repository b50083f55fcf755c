package judge

import (
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/law"
	"github.com/steptrace/steptrace/internal/engine/notation"
)

// A Letter is a name of the student's, with what it is taken for.
type Letter struct {
	Name *notation.Name
	// For is what it stands for in the problem's names: a quantity, or the difference of two. It is nil for a constant.
	For      *notation.Node
	Constant *law.Kind
}

// String returns what the letter stands for: as it is typed, or the ID of the constant.
func (l Letter) String() string {
	if l.For == nil {
		return l.Constant.ID
	}
	return l.For.Text()
}

// A meaning is what a name of the student's stands for.
type meaning struct {
	role  role
	value expr.Value

	tree     *notation.Node // of a bound name: what it stands for in the problem's names
	constant *law.Kind
	gloss    string   // the words in which the student introduced it
	label    string   // the words beside its definition: see [resolver.label]
	law      *law.Law // that defined it
	// loose is set if a later line may take it for something else: it is a law's letter, or is usual for several quantities.
	loose bool
	// untried is set if it was only taken to be for a quantity in a definition, which is true either way.
	untried bool
	// dealt is set if it is one of the letters of a system, which a later line may deal out again.
	dealt bool
	// worked is set once arithmetic that defined it has come to its result. The name is then free for the next sum.
	worked bool
}

// A role is how a name got its meaning.
type role uint8

const (
	unmet    role = iota // it has none yet
	open                 // it is a quantity that the problem lacks, as a mass that cancels is, and has an arbitrary value
	defined              // by the student
	constant             // from the library
	bound                // to the problem's quantities
)

// ownNames are the student's own names. Lines share them until one changes something, and that takes a copy.
type ownNames struct {
	meanings  map[*notation.Name]meaning
	taken     map[*notation.Name]*notation.Name // names that they have taken again for something else. It is replaced, and never changed
	size      int                               // the instructions in all definitions
	doubts    []notation.Chain                  // the latest false chains that rest on definitions
	direction int                               // the one that the student is working in, counted from 1
	gravity   float64                           // the value that the student takes for g, once that differs from the author's
}

func (o ownNames) clone() ownNames {
	meanings := make(map[*notation.Name]meaning, len(o.meanings)+1)
	maps.Copy(meanings, o.meanings)
	o.meanings, o.doubts = meanings, slices.Clip(o.doubts)
	return o
}

// Meaning is the scope of the problem's names and the student's own. One that has no meaning has no value.
func (n *Notebook) Meaning(name *notation.Name) expr.Value {
	if name.ID >= 0 {
		return n.Model.Meaning(name)
	}
	if m := n.own.meanings[name]; m.role != unmet {
		return m.value
	}
	return expr.Scalar(expr.Number(math.NaN()))
}

// isSettled reports whether a name has a value that holds from line to line.
func (n *Notebook) isSettled(name *notation.Name) bool {
	m := n.own.meanings[name]
	return name.ID >= 0 || m.role != unmet && !slices.ContainsFunc(m.value.Cells, hasOpen)
}

// namesUnsettled reports whether a line has a name that was met before, but has no settled value.
func (n *Notebook) namesUnsettled(line *notation.Line) bool {
	return len(n.own.meanings) > 0 && slices.ContainsFunc(line.Names(), func(name *notation.Name) bool {
		_, met := n.own.meanings[name]
		return met && !n.isSettled(name)
	})
}

// inProblemsNames returns a line with the problem's names in place of the student's letters for them.
func (n *Notebook) inProblemsNames(line *notation.Line) *notation.Line {
	if line = n.Model.withDesignated(line); len(n.own.meanings) == 0 {
		return line
	}
	return line.Rewrite(func(node *notation.Node) *notation.Node {
		if node.Op != notation.Symbol || n.own.meanings[node.Name].role != bound {
			return nil
		}
		return placed(n.own.meanings[node.Name].tree, node.Span)
	})
}

// placed returns a copy of a tree that was not written, as if all of it stood at a place in the line.
func placed(tree *notation.Node, at notation.Span) *notation.Node {
	moved := *tree
	moved.Span, moved.Args = at, nil
	for _, arg := range tree.Args {
		moved.Args = append(moved.Args, placed(arg, at))
	}
	return &moved
}

func lineOf(chain notation.Chain) *notation.Line {
	return &notation.Line{Chains: []notation.Chain{chain}}
}

func symbol(name *notation.Name) *notation.Node {
	return &notation.Node{Op: notation.Symbol, Name: name}
}

// The problem has no slot for an open quantity, so that is a number which nobody would write.
// The i-th is firstOpen + i·openStep.
const (
	firstOpen = math.Phi
	openStep  = math.Sqrt2 / 4
	mostOpen  = 64
)

// openIndex returns which open quantity an instruction is.
func openIndex(in expr.Instr) (index int, ok bool) {
	if digits, _ := in.Written(); in.Op != expr.Num || digits > 0 {
		return 0, false
	}
	index = int(math.Round((in.Value - firstOpen) / openStep))
	return index, 0 <= index && index < mostOpen && in.Value == openValue(index)
}

func openValue(index int) float64 { return firstOpen + float64(float64(index)*openStep) }

func hasOpen(e expr.Expr) bool {
	return slices.ContainsFunc(e, func(in expr.Instr) bool { _, ok := openIndex(in); return ok })
}

// withOpenMoved returns e with other values for its open quantities.
func withOpenMoved(e expr.Expr) expr.Expr {
	return e.Rewrite(func(i int) expr.Expr {
		if index, ok := openIndex(e[i]); ok {
			return expr.Number(e[i].Value * (1.37 + 0.11*float64(index)))
		}
		return nil
	})
}

// introduce forgets the meanings of the letters that a line explains, and keeps its words for them.
func (o *ownNames) introduce(line *notation.Line) {
	for _, letter := range line.Introduces {
		if letter.Name.ID < 0 {
			o.meanings[letter.Name] = meaning{gloss: letter.Words}
		}
	}
}

var directions = [][]string{{"horizontal", "горизонтал"}, {"vertical", "вертикал"}}

// turn frees the lone letters when a line's words turn to another direction, in which u, a and s mean other things.
func (o *ownNames) turn(words string) {
	direction := 1 + slices.IndexFunc(directions, func(stems []string) bool {
		return slices.ContainsFunc(stems, func(stem string) bool { return strings.Contains(words, stem) })
	})
	if direction == 0 {
		return
	}
	for name, m := range o.meanings {
		if o.direction != 0 && o.direction != direction && len(name.Text) == 1 && m.role != constant {
			m.untried, m.worked = true, false
			o.meanings[name] = m
		}
	}
	o.direction = direction
}

// give gives a name its meaning. If it was open, the definitions that have it in them get its value too.
func (o *ownNames) give(name *notation.Name, m meaning) {
	before := o.meanings[name]
	m.gloss = before.gloss
	o.meanings[name] = m
	if before.role != open || m.role == open || !m.value.IsScalar() {
		return
	}
	for other, definition := range o.meanings {
		if definition.role != defined || !definition.value.IsScalar() {
			continue
		}
		e := definition.value.Cells[0]
		if settled := e.Rewrite(func(i int) expr.Expr {
			if e[i].Op == expr.Num && e[i].Value == before.value.Cells[0][0].Value {
				return m.value.Cells[0]
			}
			return nil
		}); len(settled) <= expr.MaxSize {
			definition.value = expr.Scalar(settled)
			o.meanings[other] = definition
		}
	}
}
