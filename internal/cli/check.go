package cli

import (
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
)

type checkFlags struct {
	json, each, explain bool
	method              string
	source              source
}

func (a *app) checkCommand() *cobra.Command {
	var flags checkFlags
	cmd := &cobra.Command{
		Use:   "check PROBLEM [STEPS]",
		Short: a.text("cli.check-short"),
		Long:  a.text("cli.check-long"),
		Example: `  steptrace check distance
  steptrace check --task 'solve 3(x - 2) = 5x + 4'
  steptrace check braking.yaml steps.txt --seed 7
  echo 'c = a - b' | steptrace check distance --json`,
		ValidArgsFunction: completeProblem,
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := tutor.CheckMethod(flags.method); err != nil {
				return err
			}
			exercise, args, err := flags.source.open(cmd, args)
			if err != nil {
				return err
			}
			c := &checker{checkFlags: flags, lang: a.lang, exercise: exercise}
			switch path, err := argumentOr(args, 0, standardInput), c.restart(); {
			case err != nil:
				return err
			case flags.json:
				return a.checkAsJSON(cmd.Context(), c, path)
			case len(args) == 0 && a.isInteractive():
				return a.converse(cmd.Context(), c)
			default:
				return a.checkAsText(cmd.Context(), c, path)
			}
		},
	}
	cmd.Flags().BoolVar(&flags.json, "json", false, a.text("cli.check-json"))
	cmd.Flags().BoolVar(&flags.each, "each", false, a.text("cli.flag-each"))
	cmd.Flags().BoolVar(&flags.explain, "explain", false, a.text("cli.check-explain"))
	cmd.Flags().StringVar(&flags.method, "method", tutor.Methods()[0], a.text("cli.check-method"))
	completeFlag(cmd, "method", tutor.Methods())
	a.sourceFlags(cmd, &flags.source, 1)
	return cmd
}

// checkAsText shows the response to each line before it reads the next.
func (a *app) checkAsText(ctx context.Context, c *checker, path string) error {
	t := a.transcript(c)
	for line, err := range a.readLines(path) {
		if err != nil {
			return err
		}
		if line.IsComment() {
			a.warnOfOtherSeed(c, line.Seed())
			continue
		}
		r, err := c.respond(ctx, line.Text)
		if err != nil {
			return err
		}
		if err := t.entry(line.Number, r); err != nil {
			return err
		}
	}
	return t.summary()
}

// warnOfOtherSeed tells why a file may get other verdicts here than from grade, which obeys its comment.
func (a *app) warnOfOtherSeed(c *checker, digits string) {
	if named, err := strconv.ParseUint(digits, 10, 64); err == nil && named != c.source.seed && c.exercise.Varies() {
		a.complain(message.New("cli.other-seed").With("named", digits).With("used", strconv.FormatUint(c.source.seed, 10)))
	}
}
