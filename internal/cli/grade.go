package cli

import (
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/steptrace/steptrace/internal/author/grade"
	"github.com/steptrace/steptrace/internal/message"
)

func (a *app) gradeCommand() *cobra.Command {
	var asCSV, asJSON bool
	var seed uint64
	cmd := &cobra.Command{
		Use:   "grade PROBLEM FILES...",
		Short: a.text("cli.grade-short"),
		Long:  a.text("cli.grade-long"),
		Example: `  steptrace grade braking.yaml homework/
  steptrace grade distance ann.txt ben.txt --csv > marks.csv`,
		Args:              takes(2, many),
		ValidArgsFunction: completeProblem,
		RunE: func(cmd *cobra.Command, args []string) error {
			write := a.marksAsTable
			switch {
			case asCSV && asJSON:
				return wrongCall(cmd, message.New("cli.one-of").With("choices", "--csv, --json"))
			case asCSV:
				write = a.marksAsCSV
			case asJSON:
				write = a.marksAsJSON
			}
			p, err := loadProblem(cmd.Context(), args[0])
			if err != nil {
				return err
			}
			papers := slices.DeleteFunc(grade.Collect(args[1:]), a.isOutput)
			if len(papers) == 0 {
				return message.New("grade.no-papers")
			}
			draw, erase := a.progressBar(len(papers))
			marks, err := grade.All(cmd.Context(), p, seed, papers, a.lang, draw)
			erase()
			if err != nil {
				return err
			}
			if err := write(p, marks); err != nil {
				return err
			}
			return a.reportUnmarked(marks)
		},
	}
	cmd.Flags().BoolVar(&asCSV, "csv", false, a.text("cli.grade-csv"))
	cmd.Flags().BoolVar(&asJSON, "json", false, a.text("cli.grade-json"))
	cmd.Flags().Uint64Var(&seed, "seed", 0, a.text("cli.grade-seed"))
	return cmd
}

// isOutput reports whether a paper is in truth the file that the marks are being written to.
func (a *app) isOutput(paper grade.Paper) bool {
	file, fileErr := os.Stat(paper.Path)
	out, outErr := a.stdout.Stat()
	return fileErr == nil && outErr == nil && os.SameFile(file, out)
}

// progressBar returns the functions that draw and erase a bar on standard error, if that is a terminal.
func (a *app) progressBar(total int) (draw func(done int), erase func()) {
	if !a.isScreen(a.stderr) {
		return func(int) {}, func() {}
	}
	const mostRedraws = 200
	colour, interval := a.palette(a.stderr), max(total/mostRedraws, 1)
	draw = func(done int) {
		if done%interval == 0 {
			fmt.Fprintf(a.stderr, "\r%s %d/%d", bar(colour, float64(done)/float64(total)), done, total)
		}
	}
	return draw, func() { fmt.Fprint(a.stderr, "\r\x1b[K") }
}

// reportUnmarked tells of each file that has no mark, and returns [exitNo] if there is one.
func (a *app) reportUnmarked(marks []grade.Mark) (status error) {
	for _, mark := range marks {
		if mark.Fault != nil {
			fmt.Fprintln(a.stderr, oneLine(mark.Fault.In(a.lang)))
			status = exitNo
		}
	}
	return status
}
