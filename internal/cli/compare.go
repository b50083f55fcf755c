package cli

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
)

func (a *app) compareCommand() *cobra.Command {
	var flags checkFlags
	cmd := &cobra.Command{
		Use:   "compare PROBLEM [STEPS]",
		Short: a.text("cli.compare-short"),
		Long:  a.text("cli.compare-long"),
		Example: `  steptrace compare distance steps.txt
  echo '(c,c) = c_1 + c_2 + 12' | steptrace compare distance`,
		Args:              takes(1, 2),
		ValidArgsFunction: completeProblem,
		RunE: func(cmd *cobra.Command, args []string) error {
			exercise, err := openExercise(cmd.Context(), args[0], flags.source.seed)
			if err != nil {
				return err
			}
			if !exercise.View().Working {
				return message.New("cli.nothing-to-compare").With("name", args[0])
			}
			return a.compareMethods(cmd.Context(), exercise, argumentOr(args, 1, standardInput), flags)
		},
	}
	cmd.Flags().BoolVar(&flags.each, "each", false, a.text("cli.flag-each"))
	a.seedFlag(cmd, &flags.source.seed)
	return cmd
}

// compareMethods gives each method a column. One that refuses the problem gets a note instead.
func (a *app) compareMethods(ctx context.Context, exercise *tutor.Exercise, path string, flags checkFlags) error {
	var checkers []*checker
	var notes strings.Builder
	headings := []string{"", a.text("cli.step")}
	for _, flags.method = range tutor.Methods() {
		c := &checker{checkFlags: flags, lang: a.lang, exercise: exercise}
		if err := c.restart(); err != nil {
			fmt.Fprintf(&notes, "\n%s: %s\n", c.method, printable(a.wordError(err)))
			continue
		}
		checkers, headings = append(checkers, c), append(headings, c.method)
	}

	var rows table
	rows.addHeading(headings...)
	for line, err := range a.readSteps(path) {
		if err != nil {
			return err
		}
		if asksForHint(line.Text) {
			continue
		}
		var responses []*response
		for _, c := range checkers {
			r, err := c.respond(ctx, line.Text)
			if err != nil {
				return err
			}
			responses = append(responses, r)
		}
		rows = append(rows, a.comparison(line.Number, responses)...)
	}
	if !flags.each {
		total := []cell{{}, {a.text("cli.progress"), bold}}
		for _, c := range checkers {
			total = append(total, cell{percent(c.attempt.Progress()), bold})
		}
		rows.add(total...)
	}
	_, err := fmt.Fprint(a.stdout, rows.render(a.palette(a.stdout), ""), notes.String())
	return err
}

// comparison is a step's rows of the table: the verdicts, and under each the formulas or the moves that it credits.
func (a *app) comparison(number int, responses []*response) table {
	const longest, lead = 48, 2
	blank := func() []cell { return make([]cell, lead+len(responses)) }
	rows := table{blank()}
	copy(rows[0], []cell{{strconv.Itoa(number), faint}, {text: shorten(responses[0].Step, longest)}})
	for i, r := range responses {
		look := lookOf(r.Verdict)
		rows[0][lead+i] = cell{look.In(a.lang), look.style}
		for j, id := range slices.Concat(r.Formulas, r.Rules) {
			if j+1 == len(rows) {
				rows.add(blank()...)
			}
			rows[j+1][lead+i] = cell{"  " + id, faint}
		}
	}
	return rows
}
