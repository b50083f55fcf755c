// Bench measures the accuracy and the speed of the engine, beside SymPy and beside other builds
// of the program, and how it scales. It prints Markdown; docs/developer/benchmarks.md explains it.
//
//	go run ./internal/bench [-only PART,…] [-rounds N] [PROGRAM…]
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
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/bench/guess"
	"github.com/steptrace/steptrace/problems"
)

type options struct {
	bank                 fs.FS // of the problems that are guessed at
	cases, tasks, python string
	programs             []string
	parts                []string
	rounds, slowest      int
	chain                int // the formulas of the shorter one
}

// parts print their own tables.
var parts = map[string]func(context.Context, io.Writer, options) error{
	"methods": methods, "guessing": guessing, "scale": scale, "tasks": tasks, "pipes": throughPipes,
}

func main() {
	o := options{bank: problems.FS, chain: 100}
	only := flag.String("only", "methods,guessing,scale,tasks,pipes", "the `parts` to run")
	flag.StringVar(&o.cases, "cases", "testdata", "`folder` of labelled steps")
	flag.StringVar(&o.tasks, "tasks", "internal/engine/tutor/testdata/tasks", "`folder` of the labelled lines of tasks")
	flag.StringVar(&o.python, "python", "/usr/bin/python3", "`path` of a Python that has SymPy; empty leaves that baseline out")
	flag.IntVar(&o.rounds, "rounds", 3, "how many `times` each step is timed")
	flag.IntVar(&o.slowest, "slowest", 0, "also list this `number` of the steps that trace is slowest on")
	flag.Parse()
	o.programs, o.parts = flag.Args(), strings.Split(*only, ",")
	if o.rounds < 1 || slices.ContainsFunc(o.parts, func(name string) bool { return parts[name] == nil }) {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(context.Background(), os.Stdout, o); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, w io.Writer, o options) error {
	fmt.Fprintf(w, "%d rounds; %s, %s/%s, %d cores.\n", o.rounds, runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	for _, name := range o.parts {
		if err := parts[name](ctx, w, o); err != nil {
			return err
		}
	}
	return nil
}

// methods compares the ways of tracing with each other and with SymPy.
func methods(ctx context.Context, w io.Writer, o options) error {
	c, err := load(ctx, o.cases)
	if err != nil {
		return err
	}
	trials, err := c.measure(ctx, o.rounds)
	if err != nil {
		return err
	}
	fmt.Fprintf(w, "\n%d labelled steps on %d problems.\n", len(c.labels), len(c.problems))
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
	return nil
}

// guessing says what each recipe that needs no knowledge earns on the bank.
func guessing(ctx context.Context, w io.Writer, o options) error {
	const seed, passMark = 3, 0.3
	results, err := guess.Play(ctx, o.bank, seed)
	if err != nil {
		return err
	}
	t := table{{"recipe", "mean score", "problems over 30%"}}
	for _, r := range results {
		t = append(t, []string{r.Name, fmt.Sprintf("%.0f%%", 100*r.Mean()), fmt.Sprintf("%d of %d", r.Above(passMark), len(r.Scores))})
	}
	t.print(w)
	return nil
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
