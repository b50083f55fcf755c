package notation

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/unit"
	"github.com/steptrace/steptrace/internal/slowtest"
)

// A grower makes random trees, with no spans, as a program would.
type grower struct {
	*rand.Rand
	names []*Name
	units []*unit.Unit
}

func pick[T any](g grower, from ...T) T { return from[g.IntN(len(from))] }

func (g grower) number() *Node {
	text := pick(g, "1", "2", "3", "10", "10", "0.5", "2.50", "437", "1.6e-19")
	value, _ := strconv.ParseFloat(text, 64)
	return &Node{Op: Number, Number: Numeral{text, value}}
}

func (g grower) trees(n, depth int, numeric bool) []*Node {
	trees := make([]*Node, n)
	for i := range trees {
		trees[i] = g.tree(depth-1, numeric)
	}
	return trees
}

func (g grower) tree(depth int, numeric bool) *Node {
	if depth == 0 || g.IntN(6) == 0 {
		if numeric || g.IntN(2) == 0 {
			return pick(g, g.number(), g.number(), g.number(), &Node{Op: Pi}, &Node{Op: Euler})
		}
		return &Node{Op: Symbol, Name: pick(g, g.names...)}
	}
	op := pick(g, Measure, Neg, Add, Sub, Mul, Mul, Mul, Times, Div, Div, Pow, Bars, Transpose, Tuple, Matrix, Call, Call)
	switch op {
	case Measure:
		if numeric {
			return g.number()
		}
		return &Node{Op: op, Unit: pick(g, g.units...), Args: g.trees(1, depth, true)}
	case Transpose:
		base := &Node{Op: Matrix, Columns: 2, Args: g.trees(2, 1, numeric)}
		if !numeric {
			base = pick(g, base, &Node{Op: Symbol, Name: pick(g, g.names...)})
		}
		return &Node{Op: op, Args: []*Node{base}}
	case Neg, Bars:
		return &Node{Op: op, Args: g.trees(1, depth, numeric)}
	case Matrix:
		columns := 1 + g.IntN(2)
		return &Node{Op: op, Columns: columns, Args: g.trees(columns*(1+g.IntN(2)), 1, numeric)}
	case Call:
		fn := Func(g.IntN(int(Trace) + 1))
		n := &Node{Op: op, Func: fn, Args: g.trees(min(functions[fn].most, 2), depth, numeric)}
		if takesAngle(fn) && len(bareAngles(&n.Args[0], nil)) > 0 { // it would be read as degrees or radians
			n.Args[0] = &Node{Op: Pi}
		}
		return n
	}
	return &Node{Op: op, Args: g.trees(2, depth, numeric)}
}

func TestPrintingAndReadingChangesNothing(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	v := declare(t, `m g s T x_1 x_12 F_net alpha Δt |c| (c,c) p(a,b) A^-1 det(A) v' \vec{u} F_тр, units`)
	g := grower{rand.New(rand.NewPCG(1, 2)), v.declared, []*unit.Unit{unit.Degree()}}
	for _, text := range []string{"m", "g", "m/s^2", "km/h", "J/(mol K)", "%", "rad", "°C", "kΩ", "N m"} {
		u, err := unit.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		g.units = append(g.units, &u)
	}
	failures := 0
	for i := 0; i < 20000 && failures < 20; i++ {
		line := &Line{Remark: pick(g, "", `50% of {it} \ $x$`)}
		for j := range 1 + g.IntN(2) {
			line.Chains = append(line.Chains, Chain{Joint(j * g.IntN(3)), g.trees(2, 1+i%5, false), []Relation{Relation(g.IntN(7))}})
		}
		for _, text := range []string{Text(line), LaTeX(line)} {
			again, err := Read(text, v)
			if err != nil {
				failures++
				t.Errorf("%s\n%v", text, err)
			} else if fingerprint(again) != fingerprint(line) || again.Remark != line.Remark {
				failures++
				t.Errorf("%s\nwas %s\n is %s", text, Text(line), Text(again))
			}
		}
	}
}

// calculus grows a tree that may have the operators, and the values of a function f.
func (g grower) calculus(depth int) *Node {
	variable := &Node{Op: Symbol, Name: pick(g, g.names...)}
	if depth == 0 {
		return pick(g, variable, variable, &Node{Op: Number, Number: Numeral{"2", 2}}, &Node{Op: Pi})
	}
	part, bound := g.calculus(depth-1), g.calculus(g.IntN(min(depth, 2)))
	switch op := pick(g, Add, Sub, Mul, Mul, Div, Pow, Neg, Derivative, Integral, Evaluated, Limit, Series, Applied); op {
	case Neg:
		return &Node{Op: op, Args: []*Node{part}}
	case Derivative:
		return &Node{Op: op, Args: []*Node{part, pick(g, variable, &Node{Op: Unsaid})}}
	case Integral:
		return &Node{Op: op, Args: []*Node{part, variable, bound, g.calculus(0)}[:pick(g, 2, 4)]}
	case Evaluated, Series:
		return &Node{Op: op, Args: []*Node{part, variable, bound, g.calculus(0)}}
	case Limit:
		return &Node{Op: op, Side: pick[int8](g, -1, 0, 1), Args: []*Node{part, variable, pick(g, g.calculus(0), &Node{Op: Infinity})}}
	case Applied:
		return &Node{Op: op, Name: newName(key{'f'}), Primes: uint8(g.IntN(3)), Args: []*Node{part}}
	default:
		return &Node{Op: op, Args: []*Node{part, g.calculus(depth - 1)}}
	}
}

func TestOperatorsReadBack(t *testing.T) {
	t.Parallel()
	v := LettersVocabulary().WithFunctions("f")
	g := grower{Rand: rand.New(rand.NewPCG(3, 4)), names: []*Name{v.Lookup("x"), v.Lookup("k"), v.Lookup("theta"), v.Lookup("u_1")}}
	failures := 0
	for i := 0; i < 4000 && failures < 20; i++ {
		line := LineOf(g.calculus(1 + i%4))
		for _, text := range []string{Text(line), LaTeX(line)} {
			if again, err := Read(text, v); err != nil {
				failures++
				t.Errorf("%s\n%v", text, err)
			} else if fingerprint(again) != fingerprint(line) {
				failures++
				t.Errorf("%s\n is %s", text, Text(again))
			}
		}
	}
}

func TestUnitsAreFencedOnlyWhereTheyMustBe(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ names, text, want string }{
		{"Q c", "Q = c*(150 [g])", "Q = c*150 g"},
		{"Q c g", "Q = c*(150 [g])", "Q = c*(150 [g])"},
		{"n", "n = (0.15 [mol/L])*(18.2 [mL])", "n = (0.15 mol/L)*18.2 mL"},
		{"v", "v = (100 [km])/(2 [h])", "v = 100 km/(2 h)"},
	} {
		v := declare(t, c.names+", units")
		if got := v.Text(mustRead(t, c.text, v)); got != c.want {
			t.Errorf("with %s, %s is written %s, want %s", c.names, c.text, got, c.want)
		}
	}
}
