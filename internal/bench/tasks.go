package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// A question is a line of a task, as simplifier.py takes it.
type question struct {
	Task    string `json:"task"`
	Line    string `json:"line"`
	Unknown string `json:"unknown"` // if the two are statements
	// Variable is set if the line is an antiderivative of the task.
	Variable string `json:"variable"`
}

// sample is how many lines there are for each that SymPy is given, which keeps it to about half a minute.
const sample = 3

// tasks times the lines of tasks, and SymPy on those that are a question for it.
func tasks(ctx context.Context, w io.Writer, o options) error {
	var all []time.Duration // the mean of the rounds, so with the garbage collector's share
	var asked []int
	var questions []question
	for round := range o.rounds {
		c, err := load(ctx, o.tasks) // afresh, so that what the attempts on a task share is timed
		if err != nil {
			return err
		}
		if round == 0 {
			all = make([]time.Duration, len(c.labels))
		}
		for _, p := range c.problems {
			err := c.respond(ctx, p, func(step int, reply *tutor.Reply, took time.Duration) {
				if all[step] += took / time.Duration(o.rounds); round > 0 || step%sample != 0 || len(p.Tasks) != 1 {
					return
				}
				if q, ok := questionOf(p.Tasks[0].Task, reply); ok {
					asked, questions = append(asked, step), append(questions, q)
				}
			})
			if err != nil {
				return err
			}
		}
	}
	row := func(who string, times []time.Duration) []string {
		return []string{who, strconv.Itoa(len(times)), brief(mean(times)), brief(median(times)), brief(p99(times))}
	}
	t := table{{"lines of tasks", "timed", "mean", "median", "p99"}, row("steptrace, on all", all)}
	version, err := symPyVersion(ctx, o.python)
	if errors.Is(err, errNoSymPy) {
		t.print(w)
		return nil
	}
	answers, err := ask(ctx, o.python, "tasks", questions)
	if err != nil {
		return err
	}
	var ours, theirs []time.Duration
	for i, a := range answers {
		if !a.undecided { // SymPy is spared the lines that it gives up on
			ours, theirs = append(ours, all[asked[i]]), append(theirs, a.took)
		}
	}
	append(t, row("steptrace, on SymPy's", ours), row(version, theirs),
		[]string{"ratio, which should be 20 or more by the mean", "–", ratio(mean(theirs), mean(ours)), ratio(median(theirs), median(ours)), ratio(p99(theirs), p99(ours))}).print(w)
	return nil
}

// respond makes each of a problem's attempts, and times each line to its worded reply. The first has the start of the attempt too.
func (c *corpus) respond(ctx context.Context, p labelledProblem, note func(step int, reply *tutor.Reply, took time.Duration)) error {
	for _, steps := range p.attempts {
		start := time.Now()
		a := p.Start()
		for _, step := range steps {
			reply, err := a.Step(ctx, c.labels[step].Step.Text)
			if err != nil {
				return err
			}
			a.StepResult(c.labels[step].Step.Text, &reply, message.English)
			note(step, &reply, time.Since(start))
			start = time.Now()
		}
	}
	return nil
}

// questionOf returns what decides the truth of a line, if that is one comparison with the task: of the
// solutions for one unknown, or of the value of its last side. A line with letters of its own is none.
func questionOf(t *task.Task, reply *tutor.Reply) (q question, ok bool) {
	if reply.Line == nil || reply.Verdict == verdict.Invalid || t.Complex {
		return q, false
	}
	letters := term.Letters(t.Subject)
	terms, err := t.Read(reply.Line, letters)
	if err != nil || len(terms) == 0 {
		return q, false
	}
	subject, line := t.Subject, terms[len(terms)-1]
	switch relations := line.Relations(); {
	case t.Verb == task.Solve && (len(t.Unknowns) > 1 || !line.IsStatement() || !line.Mentions(t.Unknowns...)):
		return q, false
	case t.Verb == task.Solve:
		q.Unknown = t.Unknowns[0]
	case len(relations) > 0:
		line = relations[len(relations)-1].Args[1]
	}
	switch {
	case t.Verb == task.Show:
		subject = subject.Args[0]
	case subject.Op == term.Integral && !subject.Binds():
		subject, q.Variable, letters = subject.Body(), subject.Variable(), append(letters, "C")
	}
	if slices.ContainsFunc(term.Letters(line), func(letter string) bool { return !slices.Contains(letters, letter) }) || subject.IsStatement() != (q.Unknown != "") {
		return q, false
	}
	q.Task, q.Line = termInPython(subject), termInPython(line)
	return q, !strings.Contains(q.Task+q.Line, unwritable)
}

const unwritable = "?"

var pythonCalls = map[term.Op]string{
	term.Add: "Add(%s)", term.Mul: "Mul(%s)", term.Pow: "Pow(%s)", term.Abs: "Abs(%s)", term.Neg: "Mul(-1, %s)",
	term.Derivative: "Derivative(%s)", term.Integral: "Integral(%s)", term.Limit: "Limit(%s)",
	term.Equal: "Eq(%s)", term.NotEqual: "Ne(%s)", term.Less: "Lt(%s)", term.LessEqual: "Le(%s)", term.Greater: "Gt(%s)", term.GreaterEqual: "Ge(%s)",
	term.And: "And(%s)", term.Or: "Or(%s)", term.Pi: "pi%s", term.Euler: "E%s", term.Infinity: "oo%s",
}

// termInPython writes a term as SymPy reads it, with [unwritable] for any part that it is not asked about.
func termInPython(t *term.Term) string {
	var args []string
	for _, arg := range t.Args {
		args = append(args, termInPython(arg))
	}
	list := strings.Join(args, ", ")
	switch {
	case t.Op == term.Number:
		return fmt.Sprintf("Rational(%v, %v)", t.Rat().Num(), t.Rat().Denom())
	case t.Op == term.Symbol:
		return fmt.Sprintf("Symbol(%q)", t.Name)
	case t.Op == term.Div:
		return fmt.Sprintf("(%s)/(%s)", args[0], args[1])
	case t.Op == term.Integral && t.Binds():
		return fmt.Sprintf("Integral(%s, (%s))", args[0], strings.Join(args[1:], ", "))
	case t.Calls(notation.Log):
		return "log(" + list + ")"
	case t.Calls(notation.Root):
		return "root(" + list + ")"
	case t.Op == term.Call && pythonFunction(t.Func) != "":
		return pythonFunction(t.Func) + "(" + list + ")"
	case pythonCalls[t.Op] != "":
		return fmt.Sprintf(pythonCalls[t.Op], list)
	}
	return unwritable
}
