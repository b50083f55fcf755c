package term

import (
	"cmp"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
)

// String returns t as it can be typed back.
func (t *Term) String() string { return t.print((*notation.Node).Text) }

// LaTeX returns t for typesetting.
func (t *Term) LaTeX() string { return t.print((*notation.Node).LaTeX) }

func (t *Term) print(side func(*notation.Node) string) string {
	switch {
	case !t.IsStatement():
		return side(t.Node())
	case t.IsRelation():
		return t.Args[0].print(side) + []string{" = ", " != ", " < ", " <= ", " > ", " >= "}[t.Op-Equal] + t.Args[1].print(side)
	case len(t.Args) == 0:
		return map[Op]string{And: "true", Or: "false"}[t.Op]
	}
	var parts []string
	for _, arg := range t.Args {
		if text := arg.print(side); arg.IsRelation() {
			parts = append(parts, text)
		} else {
			parts = append(parts, "("+text+")")
		}
	}
	return strings.Join(parts, map[Op]string{And: " and ", Or: " or "}[t.Op])
}

// Node returns the syntax tree of an expression.
func (t *Term) Node() *notation.Node {
	n := &notation.Node{Func: t.Func, Columns: t.Columns}
	switch t.Op {
	case Number:
		n.Number = notation.Numeral{Text: cmp.Or(t.Name, t.value.RatString()), Value: t.Float(nil)}
		return n
	case Symbol, Index:
		n.Op, n.Name = notation.Symbol, notation.OpenVocabulary().Lookup(t.Name)
		return n
	case Add, Mul:
		n = t.Args[0].Node()
		for _, arg := range t.Args[1:] {
			op := notation.Mul
			if t.Op == Add {
				if op = notation.Add; arg.Op == Neg {
					op, arg = notation.Sub, arg.Args[0]
				}
			}
			n = &notation.Node{Op: op, Args: []*notation.Node{n, arg.Node()}}
		}
		return n
	}
	n.Op = notation.Call
	for from, op := range opsOfNodes {
		if op == t.Op {
			n.Op = from
		}
	}
	for _, arg := range t.Args {
		n.Args = append(n.Args, arg.Node())
	}
	return n
}
