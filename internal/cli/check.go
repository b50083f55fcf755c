package cli

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"iter"
	"runtime"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/steps"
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

func (a *app) checkAsJSON(ctx context.Context, c *checker, path string) error {
	// A problem is small and a step leaves garbage, so the collector would hardly stop. Unlike
	// a higher GOGC, this ballast spaces out its runs without multiplying a large problem's memory.
	ballast := make([]byte, 12<<20)
	defer runtime.KeepAlive(ballast)

	if path != standardInput {
		out := a.jsonEncoder()
		return a.checkLines(ctx, c, a.readLines(path), func(_ int, r *response) error { return out.Encode(r) })
	}
	// To keep each read open to Ctrl-C would cost as much as the step. So the whole exchange is abandoned instead.
	done := make(chan error, 1)
	go func() {
		ends := &pipes{in: a.stdin.File, out: a.stdout}
		out := newEncoder(&ends.unsent)
		err := a.checkLines(ctx, c, steps.Lines(ends, a.lang), func(_ int, r *response) error { return out.Encode(r) })
		done <- cmp.Or(err, ends.send())
	}()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// pipes are a reader that sends the replies so far before it reads on. A program that waits
// for each reply gets it at once, and one that sends many lines together saves a system call on each.
type pipes struct {
	in     io.Reader
	out    io.Writer
	unsent bytes.Buffer
}

func (p *pipes) Read(data []byte) (int, error) {
	if err := p.send(); err != nil {
		return 0, err
	}
	return p.in.Read(data)
}

func (p *pipes) send() error {
	_, err := p.unsent.WriteTo(p.out)
	return err
}

func (a *app) checkAsText(ctx context.Context, c *checker, path string) error {
	t := a.transcript(c)
	if err := a.checkLines(ctx, c, a.readLines(path), t.entry); err != nil {
		return err
	}
	return t.summary()
}

// checkLines shows the response to each line before it reads the next.
func (a *app) checkLines(ctx context.Context, c *checker, lines iter.Seq2[steps.Line, error], show func(number int, r *response) error) error {
	for line, err := range lines {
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
		if err := show(line.Number, r); err != nil {
			return err
		}
	}
	return nil
}

// warnOfOtherSeed tells why a file may get other verdicts here than from grade, which obeys its comment.
func (a *app) warnOfOtherSeed(c *checker, digits string) {
	if named, err := strconv.ParseUint(digits, 10, 64); err == nil && named != c.source.seed && c.exercise.Varies() {
		a.complain(message.New("cli.other-seed").With("named", digits).With("used", strconv.FormatUint(c.source.seed, 10)))
	}
}
