package cli

import (
	"context"
	"fmt"
	"math/big"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
)

func (a *app) solutionsCommand() *cobra.Command {
	const mostListed = 100_000
	var from source
	var count bool
	var limit, work int
	cmd := &cobra.Command{
		Use:               "solutions PROBLEM",
		Short:             a.text("solutions.short"),
		Example:           "  steptrace solutions quadratic\n  steptrace solutions quadratic --work 2 --seed 7\n  steptrace solutions quadratic --count\n  steptrace solutions --task 'factor x^2 - 5x + 6'",
		ValidArgsFunction: completeProblem,
		RunE: func(cmd *cobra.Command, args []string) error {
			if min(limit, work) < 1 || max(limit, work) > mostListed {
				return wrongCall(cmd, message.New("solutions.bad-number").With("most", strconv.Itoa(mostListed)))
			}
			exercise, _, err := from.open(cmd, args)
			if err != nil {
				return err
			}
			if count {
				a.countSolutions(exercise.Solutions(cmd.Context(), 0))
				return nil
			}
			return a.printSolutions(cmd.Context(), exercise, limit, work)
		},
	}
	a.sourceFlags(cmd, &from, 0)
	cmd.Flags().BoolVar(&count, "count", false, a.text("solutions.flag-count"))
	cmd.Flags().IntVar(&limit, "limit", 20, a.text("solutions.flag-limit"))
	cmd.Flags().IntVar(&work, "work", 1, a.text("solutions.flag-work"))
	return cmd
}

func (a *app) countSolutions(listing tutor.Listing) {
	fmt.Fprintln(a.stdout, listing.Count)
	if !listing.Exact {
		fmt.Fprintln(a.stderr, a.text("solutions.lower-bound"))
	}
}

func (a *app) printSolutions(ctx context.Context, e *tutor.Exercise, limit, work int) error {
	listing := e.Solutions(ctx, limit)
	solution, ok := e.Solution(ctx, work-1)
	switch {
	case listing.Count.Sign() == 0:
		return message.New("solutions.none")
	case !ok:
		return message.New("solutions.no-such").With("number", strconv.Itoa(work)).With("count", listing.Count.String())
	case listing.Outlines != nil:
		a.printListing(listing)
		a.heading(message.New("solutions.worked").With("number", strconv.Itoa(work)))
	}
	a.printWorked(solution)
	return nil
}

func (a *app) printListing(listing tutor.Listing) {
	a.heading(message.New("solutions.heading"))
	for i, outline := range listing.Outlines {
		a.say(message.Verbatim(fmt.Sprintf("%3d. %s", i+1, outline)))
	}
	if more := new(big.Int).Sub(listing.Count, big.NewInt(int64(len(listing.Outlines)))); more.Sign() > 0 {
		a.say(message.New("solutions.more").With("count", more.String()))
	}
	if !listing.Exact {
		a.say(message.New("solutions.lower-bound"))
	}
	fmt.Fprintln(a.stdout)
}

func (a *app) heading(text message.Phrase) {
	fmt.Fprintln(a.stdout, a.palette(a.stdout).paint(bold, text.In(a.lang)))
}

// printWorked writes steps that can be typed back, with the names of their formulas or moves as remarks.
func (a *app) printWorked(s tutor.Solution) {
	if s.Givens != nil {
		a.say(message.New("solutions.given").WithPhrase("values", listValues(s.Givens)))
	}
	for i, step := range s.Steps {
		number := fmt.Sprintf("%3d. ", i+1)
		for _, line := range step {
			text := number + printable(line.Text.In(a.lang))
			if number = margin; line.Name != nil {
				text += a.palette(a.stdout).paint(faint, printable("  # "+line.Name.In(a.lang)))
			}
			fmt.Fprintln(a.stdout, text)
		}
	}
	a.say(message.New("solutions.answer").WithPhrase("values", listValues(s.Answers)))
}

func listValues(values []tutor.WorkedLine) message.List {
	list := make(message.List, len(values))
	for i, v := range values {
		list[i] = v.Text
	}
	return list
}
