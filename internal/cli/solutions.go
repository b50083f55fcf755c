package cli

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/steptrace/steptrace/internal/author/worked"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
)

func (a *app) solutionsCommand() *cobra.Command {
	const mostListed = 100_000
	var seed uint64
	var count bool
	var limit, work int
	cmd := &cobra.Command{
		Use:               "solutions PROBLEM",
		Short:             a.text("solutions.short"),
		Example:           "  steptrace solutions quadratic\n  steptrace solutions quadratic --work 2 --seed 7\n  steptrace solutions quadratic --count",
		Args:              takes(1, 1),
		ValidArgsFunction: completeProblem,
		RunE: func(cmd *cobra.Command, args []string) error {
			if min(limit, work) < 1 || max(limit, work) > mostListed {
				return wrongCall(cmd, message.New("solutions.bad-number").With("most", strconv.Itoa(mostListed)))
			}
			exercise, err := openExercise(cmd.Context(), args[0], seed)
			switch {
			case err != nil:
				return err
			case count:
				a.countSolutions(exercise)
			case exercise.Question != nil:
				a.printAnswers(exercise)
			default:
				return a.printSolutions(exercise, limit, work)
			}
			return nil
		},
	}
	a.seedFlag(cmd, &seed)
	cmd.Flags().BoolVar(&count, "count", false, a.text("solutions.flag-count"))
	cmd.Flags().IntVar(&limit, "limit", 20, a.text("solutions.flag-limit"))
	cmd.Flags().IntVar(&work, "work", 1, a.text("solutions.flag-work"))
	return cmd
}

func (a *app) countSolutions(e *tutor.Exercise) {
	n, exact := e.Graph.Count()
	fmt.Fprintln(a.stdout, n)
	if !exact {
		fmt.Fprintln(a.stderr, a.text("solutions.lower-bound"))
	}
}

func (a *app) printAnswers(e *tutor.Exercise) {
	sheet := e.Question.Start()
	var answers message.List
	for blank := range sheet.Right() {
		answers = append(answers, message.Verbatim(sheet.Model(blank)))
	}
	a.say(message.New("solutions.answer").WithPhrase("values", answers))
}

func (a *app) printSolutions(e *tutor.Exercise, limit, work int) error {
	listed, more, exact := worked.List(e.Variant, limit)
	upTo, _, _ := worked.List(e.Variant, work)
	if len(upTo) < work {
		return message.New("solutions.no-such").With("number", strconv.Itoa(work)).With("count", strconv.Itoa(len(upTo)))
	}
	a.heading(message.New("solutions.heading"))
	for i, solution := range listed {
		var stages []string
		for _, stage := range e.Graph.Plan(solution) {
			var names []string
			for _, f := range stage.Formulas {
				names = append(names, cmp.Or(e.Formulas[f].ID.Text, e.Formulas[f].Equation.Text))
			}
			stages = append(stages, strings.Join(names, " & "))
		}
		a.say(message.Verbatim(fmt.Sprintf("%3d. %s", i+1, strings.Join(stages, " → "))))
	}
	if more.Sign() > 0 {
		a.say(message.New("solutions.more").With("count", more.String()))
	}
	if !exact {
		a.say(message.New("solutions.lower-bound"))
	}
	fmt.Fprintln(a.stdout)
	a.heading(message.New("solutions.worked").With("number", strconv.Itoa(work)))
	a.printWorked(e.Vocabulary, worked.Solve(e.Variant, upTo[work-1]))
	return nil
}

func (a *app) heading(text message.Phrase) {
	fmt.Fprintln(a.stdout, a.palette(a.stdout).paint(bold, text.In(a.lang)))
}

// printWorked writes steps that can be typed back, with the names of the formulas as remarks.
func (a *app) printWorked(names *notation.Vocabulary, s worked.Solution) {
	const indent = "     "
	text := func(line *notation.Line) string { return names.Text(line.In(a.lang)) }
	if s.Givens != nil {
		a.say(message.New("solutions.given").WithPhrase("values", listValues(s.Givens, text)))
	}
	for i, step := range s.Steps {
		number := fmt.Sprintf("%3d. ", i+1)
		var last string
		for _, f := range step.Formulas {
			remark := a.palette(a.stdout).paint(faint, printable("  # "+cmp.Or(f.ID.Text, a.text("graph.stated"))))
			fmt.Fprintln(a.stdout, number+printable(text(f.Line))+remark)
			if number, last = indent, text(f.Line); f.WithNumbers != nil {
				last = text(f.WithNumbers)
				a.say(message.Verbatim(indent + last))
			}
		}
		if found := listValues(step.Finds, text).In(a.lang); found != last {
			a.say(message.Verbatim(indent + found))
		}
	}
	a.say(message.New("solutions.answer").WithPhrase("values", listValues(s.Answers, text)))
}

func listValues(values []worked.Value, text func(*notation.Line) string) message.List {
	list := make(message.List, len(values))
	for i, v := range values {
		if list[i] = message.Verbatim(text(v.Line())); v.Amount == nil {
			list[i] = message.New("solutions.in-letters").With("name", v.Symbol.Text)
		}
	}
	return list
}
