package problem

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/function"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/unit"
)

// The numbers in x = 3t² - t³ hide units, and hold only in those that are declared.
// This file makes such functions agree with the rest of a problem, which is in SI.

// unitOf returns the unit that a scalar is declared or given in, or nil.
func (c *compiler) unitOf(s *Symbol) *unit.Unit {
	if q := c.declared[s]; q != nil && q.Unit.Text != "" {
		if u, err := unit.Parse(q.Unit.Text); err == nil {
			return &u
		}
	}
	for _, g := range c.givens {
		if amounts := g.amountsOf(0); g.slots[0] == s.Slots()[0] && len(amounts) > 0 {
			return amounts[0].unit
		}
	}
	return nil
}

// settleFunctionUnits finds whether a given function is a relation between numbers in the
// declared units, as x = 3t² is, or between quantities, as F = kx is when k has a unit.
func (c *compiler) settleFunctionUnits(s *Symbol) {
	k := &c.Calculus
	f := k.Functions[s.Text]
	hasUnit := func(letter string) bool {
		return letter != f.Variable && c.Named(letter) != nil && c.unitOf(c.Named(letter)) != nil
	}
	if !k.given[s.Text] || slices.ContainsFunc(term.Letters(f.Body), hasUnit) {
		return
	}
	body := k.Functions.Inlined(f.Body)
	if u := c.unitOf(c.Named(f.Variable)); u != nil && !u.Angle {
		if k.units = append(k.units, u); u.Scale != 1 {
			body = body.Substitute(f.Variable, term.New(term.Div, term.Letter(f.Variable), scalar(u.Scale)))
		}
	}
	if u := c.unitOf(s); u != nil {
		if k.units = append(k.units, u); u.Scale != 1 || u.Offset != 0 {
			body = term.Sum(term.Product(scalar(u.Scale), body), scalar(u.Offset))
		}
	}
	k.inSI[s.Text] = function.Function{Variable: f.Variable, Body: body}
}

func scalar(x float64) *term.Term { return cmp.Or(exactly(x), Rounded(x, 17)) }

// rate returns the unit of a function's derivative of some order, or nil if it is not known.
func rate(of, per *unit.Unit, order uint8) *unit.Unit {
	if order == 0 || of == nil {
		return of
	}
	if per == nil {
		return nil
	}
	power, _ := per.Dimension.Pow(float64(order)) // a whole power always exists
	text := of.Dimension.Div(power).String()
	if of.Scale != 1 || per.Scale != 1 {
		text = strings.TrimSuffix(fmt.Sprintf("%s/%s^%d", of.Text, per.Text, order), "^1")
	}
	if u, err := unit.Parse(text); err == nil && u.Dimension == of.Dimension.Div(power) {
		return &u
	}
	return nil
}

// pointsInSI converts the numbers that an operation takes for its variable: the 2 of v(2), and the limits of an integral.
func (c *compiler) pointsInSI(t *term.Term) *term.Term {
	first := 0
	if t.IsOperator() {
		first = 2
	} else if t.Op != term.Applied {
		return nil
	}
	variable := c.Named(cmp.Or(c.Calculus.Functions[t.Name].Variable, c.Calculus.Variable))
	args := slices.Clone(t.Args)
	for i, arg := range args {
		if u := c.unitOf(variable); i >= first && arg.IsConstant() && u != nil && !u.Angle && u.Scale != 1 {
			args[i] = term.Product(arg, scalar(u.Scale))
		} else {
			args[i] = arg.Rewrite(c.pointsInSI)
		}
	}
	return t.WithArgs(args...)
}

// HidesUnits reports whether an equation is among numbers in the statement's units, so that its dimensions need not agree.
func (p *Problem) HidesUnits(row expr.Expr) bool {
	k := &p.Calculus
	if !k.OwnUnits() || len(row.Slots()) == 1 && row.Has(expr.Measure) {
		return false
	}
	return slices.ContainsFunc(row.Slots(), func(slot int32) bool {
		isIt := func(t *term.Term) bool { return t.Mentions(p.Name(slot)) }
		return slot < 0 || (p.Name(slot) == k.Variable || slices.ContainsFunc(k.Points, isIt))
	})
}

// hidesUnitsIn reports whether a formula is an operation on such numbers.
func (p *Problem) hidesUnitsIn(formula int) bool {
	return p.Calculus.OwnUnits() && p.OperationOf(formula) != nil
}
