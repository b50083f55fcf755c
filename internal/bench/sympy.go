package main

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/steptrace/steptrace/internal/engine/baseline"
	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

//go:embed simplifier.py
var simplifier string

var errNoSymPy = errors.New("no SymPy")

func (t trial) isSymPy() bool { return strings.HasPrefix(t.method, "SymPy") }

// An equation is a claim as simplifier.py takes it.
type equation struct {
	Left      string             `json:"left"`
	Right     string             `json:"right"`
	Tolerance float64            `json:"tolerance"`
	Point     map[string]float64 `json:"point"`
	Moved     map[string]float64 `json:"moved"`
	Given     bool               `json:"given"`
	Generated [][2]string        `json:"generated"`
}

// measureSymPy times the paper's program in its own tool. SymPy only parses, verifies and
// compares: reading the notation and generating expressions are done for it, free of charge.
// A step with no equation in it keeps the reader's verdict and is not timed.
func (c *corpus) measureSymPy(ctx context.Context, python string) (trial, error) {
	version, err := symPyVersion(ctx, python)
	if err != nil {
		return trial{}, err
	}
	t := trial{version, slices.Repeat([]answer{undecided}, len(c.labels))}
	var asked []int
	var questions [][]equation
	for _, p := range c.problems {
		paper, refusal := baseline.NewPaper(p.Model)
		if refusal != nil {
			continue
		}
		// Andes stops at no true link, so its rulings have all the claims of a line.
		err := c.replay(ctx, p, "andes", func(step int, reply *tutor.Reply, _ time.Duration) {
			t.answers[step] = answer{verdict: reply.Verdict}
			if question := equations(p.Model, paper, reply, budget.New(ctx, judge.Operations)); question != nil {
				asked, questions = append(asked, step), append(questions, question)
			}
		})
		if err != nil {
			return trial{}, err
		}
	}
	answers, err := ask(ctx, python, "steps", questions)
	for i, a := range answers {
		t.answers[asked[i]] = a
	}
	return t, err
}

func symPyVersion(ctx context.Context, python string) (string, error) {
	version, err := exec.CommandContext(ctx, python, "-I", "-c", "import sympy; print(sympy.__version__)").Output()
	if err != nil {
		return "", errNoSymPy
	}
	return "SymPy " + strings.TrimSpace(string(version)), nil
}

// ask has simplifier.py answer questions of one of its kinds.
func ask[Q []equation | question](ctx context.Context, python, kind string, questions []Q) ([]answer, error) {
	input, err := json.Marshal(append([]Q{}, questions...))
	if err != nil {
		return nil, err
	}
	var complaints bytes.Buffer
	cmd := exec.CommandContext(ctx, python, "-I", "-c", simplifier, kind)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(input), &complaints
	output, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("simplifier.py: %w\n%s", err, &complaints)
	}
	var replies []struct {
		Verdict     string        `json:"verdict"`
		Nanoseconds time.Duration `json:"nanoseconds"`
	}
	if err := json.Unmarshal(output, &replies); err != nil {
		return nil, fmt.Errorf("simplifier.py: %w", err)
	}
	meanings := map[string]answer{
		"correct": {verdict: verdict.Correct}, "suspicious": {verdict: verdict.Suspicious},
		"incorrect": {verdict: verdict.Incorrect}, "undecided": undecided,
	}
	answers := make([]answer, len(replies))
	for i, r := range replies {
		answers[i] = meanings[r.Verdict]
		answers[i].took = r.Nanoseconds
	}
	return answers, nil
}

// equations returns the claims of a line, or nil if it is not for algebra to judge.
func equations(m *judge.Model, paper *baseline.Paper, reply *tutor.Reply, budget *budget.Budget) []equation {
	if hasDistribution(m) {
		return nil
	}
	var all []equation
	for _, r := range reply.Rulings {
		switch {
		case r.Code == judge.Inequality && r.Verdict == verdict.Correct:
		case r.Code == judge.Inequality:
			return nil
		default:
			all = append(all, equationOf(m, paper, r.Claim, budget))
		}
	}
	return all
}

// hasDistribution reports whether a problem needs the tables of statistics, which the paper's program lacks.
func hasDistribution(m *judge.Model) bool {
	for _, row := range m.Rows {
		if slices.ContainsFunc(row.Expr, func(in expr.Instr) bool { return in.Op == expr.Distribution || in.IsTabled() }) {
			return true
		}
	}
	return false
}

func equationOf(m *judge.Model, paper *baseline.Paper, c *judge.Claim, budget *budget.Budget) equation {
	left, right := c.Expr.Operands()
	e := equation{
		Left: inPython(left), Right: inPython(right), Tolerance: 1e-9,
		Point: map[string]float64{}, Moved: map[string]float64{}, Generated: [][2]string{},
		Given: len(c.Mentions) == 1 && m.Quantities[c.Mentions[0]].Role == problem.Given,
	}
	if c.Slack > 0 {
		e.Tolerance = m.File.Tolerance // it has numbers that may be rounded
	}
	for _, slot := range c.Expr.Slots() {
		e.Point[variable(slot)], e.Moved[variable(slot)] = m.Point[slot], m.RandomPoints[0][slot]
	}
	for g := range paper.Generate(c, budget) {
		if pair := [2]string{variable(g.Goal), inPython(g.Expr)}; !slices.Contains(e.Generated, pair) {
			e.Generated = append(e.Generated, pair)
		}
	}
	return e
}

func variable(slot int32) string { return fmt.Sprint("x", slot) }

// inPython writes an expression as SymPy reads it, with units as their factors.
func inPython(e expr.Expr) string {
	in := e.Root()
	number := func(x float64) string { return strconv.FormatFloat(x, 'g', -1, 64) }
	var operands []any
	a, b := e.Operands()
	for _, operand := range []expr.Expr{a, b}[:in.Op.Arity()] {
		operands = append(operands, inPython(operand))
	}
	switch in.Op {
	case expr.Var:
		return variable(in.Slot)
	case expr.Num:
		return number(in.Value)
	case expr.Const:
		if in.Value > 3 {
			return "pi"
		}
		return "E"
	case expr.Call:
		return fmt.Sprintf("%s(%s)", pythonFunction(in.Func), operands[0])
	case expr.Measure, expr.InUnit:
		if u := in.Unit(); u.Scale != 1 || u.Offset != 0 {
			return fmt.Sprintf(pythonOperators[in.Op], operands[0], number(u.Scale), number(u.Offset))
		}
		return fmt.Sprint(operands[0])
	}
	return fmt.Sprintf(pythonOperators[in.Op], operands...)
}

var pythonOperators = map[expr.Op]string{
	expr.Neg: "(-%s)", expr.Abs: "Abs(%s)", expr.Measure: "(%s*%s+%s)", expr.InUnit: "((%[1]s-%[3]s)/%[2]s)",
	expr.Add: "(%s+%s)", expr.Sub: "(%s-%s)", expr.Mul: "(%s*%s)", expr.Div: "(%s/%s)", expr.Pow: "(%s**%s)",
	expr.Min: "Min(%s,%s)", expr.Max: "Max(%s,%s)", expr.Binomial: "binomial(%s,%s)", expr.Where: "Piecewise((%s,%s>=0),(0,True))",
}

func pythonFunction(f notation.Func) string {
	if notation.Sin <= f && f <= notation.Acsch {
		// They come in sixes: plain, inverse, hyperbolic, inverse hyperbolic.
		i := int(f - notation.Sin)
		return fmt.Sprintf([]string{"%s", "a%s", "%sh", "a%sh"}[i/6], []string{"sin", "cos", "tan", "cot", "sec", "csc"}[i%6])
	}
	return map[notation.Func]string{
		notation.Sqrt: "sqrt", notation.Exp: "exp", notation.Ln: "log",
		notation.Factorial: "factorial", notation.Floor: "floor", notation.Ceil: "ceiling",
	}[f]
}
