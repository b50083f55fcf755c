package recipe

import (
	"cmp"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// angles finds functions of angles of which one function is known. Each letter stands for its angle, so any identity may be used.
func angles(m *maker) {
	for _, known := range m.formulas {
		if known.Op == term.Equal {
			m.fixAngle(known)
		}
	}
	m.where = term.True
	// Pythagoras' theorem in any form, or a triangle's third side, is the working.
	third := m.test(Working, "third-side", func(line *term.Term) bool {
		return line.Contains(m.isOfAngle) && line.Contains(func(t *term.Term) bool {
			return t.Op == term.Pow && t.Args[1].Is(2) || t.Calls(notation.Sqrt) && t.Args[0].Has(term.Add)
		})
	}, term.MustParse("sin(x)^2 + cos(x)^2 = 1").Substitute("x", term.Letter(term.Letters(m.formulas...)[0])))
	for _, asked := range m.formulas {
		if asked.Op == term.Equal || m.misfit != "" {
			continue
		}
		if m.need(expr.Finite(m.writtenOut(asked).Float(nil)), notOfKind) {
			value := m.simplest(asked.Rewrite(m.byIdentity))
			m.need(!value.Contains((*term.Term).IsTrig), tooHard)
			m.value(Answer, "function-of-angle", value, asked).after(third)
		}
	}
}

// isOfAngle reports whether a part is a function of an angle, a side of its triangle that the task gives, or the square of one.
func (m *maker) isOfAngle(t *term.Term) bool {
	return t.IsTrig() || isNumeral(t) && m.task.Subject.Contains(func(side *term.Term) bool { return isNumeral(side) && (alike(side, t) || alike(squared(side), t)) })
}

// byIdentity is a replacement that writes a function of a double or half angle, or of a sum, by the values at the letters.
func (m *maker) byIdentity(t *term.Term) *term.Term {
	if !t.IsTrig() {
		return nil
	}
	angle, formulas := t.Args[0], []string(nil)
	u, v := term.Letter(cmp.Or(append(term.Letters(angle), "u")...)), zero
	switch {
	case angle.Op == term.Add && len(angle.Args) == 2:
		u, v, formulas = angle.Args[0], angle.Args[1], []string{"sin(u)cos(v) + cos(u)sin(v)", "cos(u)cos(v) - sin(u)sin(v)"}
	case alike(angle, term.Product(two, u)):
		formulas = []string{"2sin(u)cos(u)", "1 - 2sin(u)^2"}
	case alike(angle, over(u, two)):
		formulas = []string{"sqrt((1 - cos(u))/2)", "sqrt((1 + cos(u))/2)"}
	default:
		return m.simplest(m.writtenOut(t))
	}
	var values []*term.Term // of the sine and the cosine
	for i, f := range []notation.Func{notation.Sin, notation.Cos} {
		value := m.simplest(term.MustParse(formulas[i]).Rewrite(func(part *term.Term) *term.Term {
			if !part.IsTrig() {
				return nil
			}
			return m.byIdentity(part.WithArgs(map[string]*term.Term{"u": u, "v": v}[part.Args[0].Name]))
		}))
		if value.Float(nil)*m.writtenOut(term.Apply(f, angle)).Float(nil) < 0 {
			value = term.Negated(value)
		}
		values = append(values, value)
	}
	sin, cos := values[0], values[1]
	return map[notation.Func]*term.Term{
		notation.Sin: sin, notation.Cos: cos, notation.Tan: over(sin, cos), notation.Csc: over(one, sin), notation.Sec: over(one, cos), notation.Cot: over(cos, sin),
	}[t.Func]
}

// fixAngle gives a letter the first angle that has a function's value and meets the task's conditions.
func (m *maker) fixAngle(known *term.Term) {
	function, value := known.Sides()
	inverse := map[notation.Func]notation.Func{
		notation.Sin: notation.Asin, notation.Cos: notation.Acos, notation.Tan: notation.Atan, notation.Csc: notation.Asin, notation.Sec: notation.Acos, notation.Cot: notation.Atan,
	}
	if !m.need(function.IsTrig() && function.Args[0].Op == term.Symbol && value.IsConstant(), notOfKind) {
		return
	}
	letter, size := function.Args[0].Name, absolute(value)
	if function.Func > notation.Tan {
		size = over(one, size)
	}
	acute := term.Apply(inverse[function.Func], m.simplest(size))
	for _, angle := range []*term.Term{acute, minus(pi, acute), term.Sum(pi, acute), minus(term.Product(two, pi), acute), term.Negated(acute)} {
		at := pointWith(letter, angle.Float(nil))
		if known.Holds(at) && !slices.ContainsFunc(m.where.Conditions(), func(c *term.Term) bool { return c.Mentions(letter) && !c.Holds(at) }) {
			m.letters[letter] = angle
			return
		}
	}
	m.need(false, noneExists)
}
