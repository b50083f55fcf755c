// Bench measures the accuracy and the speed of every method of tracing, beside a SymPy
// baseline, and then how trace scales. It prints Markdown; docs/developer/benchmarks.md explains it.
//
//	go run ./internal/bench [-cases FOLDER] [-rounds N] [-python PATH] [-slowest N]
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"strings"

	"github.com/steptrace/steptrace/internal/bench/guess"
	"github.com/steptrace/steptrace/problems"
)

type options struct {
	bank            fs.FS // of the problems that are guessed at
	cases, python   string
	rounds, slowest int
}

func main() {
	o := options{bank: problems.FS}
	flag.StringVar(&o.cases, "cases", "testdata", "`folder` of labelled steps")
	flag.StringVar(&o.python, "python", "/usr/bin/python3", "`path` of a Python that has SymPy; empty leaves that baseline out")
	flag.IntVar(&o.rounds, "rounds", 9, "how many `times` each step is timed")
	flag.IntVar(&o.slowest, "slowest", 0, "also list this `number` of the steps that trace is slowest on")
	flag.Parse()
	if flag.NArg() > 0 || o.rounds < 1 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(context.Background(), os.Stdout, o); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, w io.Writer, o options) error {
	c, err := load(ctx, o.cases)
	if err != nil {
		return err
	}
	trials, err := c.measure(ctx, o.rounds)
	if err != nil {
		return err
	}
	fmt.Fprintf(w, "%d labelled steps on %d problems; %d rounds; %s, %s/%s, %d cores.\n",
		len(c.labels), len(c.problems), o.rounds, runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	switch sympy, err := c.measureSymPy(ctx, o.python); {
	case errors.Is(err, errNoSymPy):
		fmt.Fprintln(w, "SymPy was not found, so its baseline is left out.")
	case err != nil:
		return err
	default:
		trials = append(trials, sympy)
	}
	accuracyTable(c.labels, trials).print(w)
	speedTable(trials).print(w)
	targetTable(trials).print(w)
	if o.slowest > 0 {
		slowestTable(c.labels, trials[0], o.slowest).print(w)
	}
	guesses, err := guessTable(ctx, o.bank)
	if err != nil {
		return err
	}
	guesses.print(w)
	for _, measure := range []func(context.Context, int) (table, error){chainTable, ladderTable} {
		t, err := measure(ctx, o.rounds)
		if err != nil {
			return err
		}
		t.print(w)
	}
	return nil
}

// guessTable says what each recipe that needs no knowledge earns on the bank.
func guessTable(ctx context.Context, bank fs.FS) (table, error) {
	const seed, passMark = 3, 0.3
	results, err := guess.Play(ctx, bank, seed)
	t := table{{"recipe", "mean score", "problems over 30%"}}
	for _, r := range results {
		t = append(t, []string{r.Name, fmt.Sprintf("%.0f%%", 100*r.Mean()), fmt.Sprintf("%d of %d", r.Above(passMark), len(r.Scores))})
	}
	return t, err
}

// A table is its heading and then its rows. All but the first column are figures.
type table [][]string

func (t table) print(w io.Writer) {
	fmt.Fprintln(w)
	for i, row := range t {
		fmt.Fprintf(w, "| %s |\n", strings.Join(row, " | "))
		if i == 0 {
			fmt.Fprintf(w, "|---|%s\n", strings.Repeat("--:|", len(row)-1))
		}
	}
}
