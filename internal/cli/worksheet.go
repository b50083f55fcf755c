package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/steptrace/steptrace/internal/author/vary"
	"github.com/steptrace/steptrace/internal/author/worksheet"
	"github.com/steptrace/steptrace/internal/engine/review"
	"github.com/steptrace/steptrace/internal/load"
	"github.com/steptrace/steptrace/internal/message"
)

func (a *app) worksheetCommand() *cobra.Command {
	var (
		varied bool
		seed   uint64
	)
	cmd := &cobra.Command{
		Use:     "worksheet TEXT [FOLDER]",
		Short:   a.text("worksheet.short"),
		Long:    a.text("worksheet.long"),
		Example: "  steptrace worksheet week3.txt\n  steptrace worksheet --vary week3.tex problems/week3",
		Args:    takes(1, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			sheet, err := a.readWorksheet(args[0])
			if err != nil {
				return err
			}
			variants, status := 0, error(nil)
			if varied {
				variants = vary.Usual
			}
			var files []problemFile
			for i, e := range sheet.Exercises {
				report, err := worksheet.Check(cmd.Context(), e.Task, variants, seed)
				if err != nil {
					return err
				}
				if a.sayExercise(args[0], e, report); report.Fault != nil {
					status = exitNo
					continue
				}
				files = append(files, problemFile{fmt.Sprintf("%02d.yaml", i+1), e.File(sheet.Title, report.Variants)})
			}
			for _, line := range slices.Concat(sheet.Notes, sheet.LeftOut) {
				a.complain(message.New("worksheet.no-exercise").With("text", line))
			}
			if len(args) > 1 && files != nil {
				if err := a.createAll(args[1], files); err != nil {
					return err
				}
			}
			return status
		},
	}
	cmd.Flags().BoolVar(&varied, "vary", false, a.text("worksheet.flag-vary"))
	cmd.Flags().Uint64Var(&seed, "seed", 0, a.text("worksheet.flag-seed"))
	return cmd
}

// readWorksheet reads a file, or standard input. Its blank lines part exercises, so they are put back.
func (a *app) readWorksheet(path string) (worksheet.Sheet, error) {
	var text strings.Builder
	at := 1
	for line, err := range a.readLines(path) {
		if err != nil {
			return worksheet.Sheet{}, err
		}
		text.WriteString(strings.Repeat("\n", line.Number-at) + line.Text)
		if at = line.Number; text.Len() > worksheet.MaxBytes {
			break
		}
	}
	sheet, err := worksheet.Read(text.String())
	return sheet, load.InFile(path, err)
}

// sayExercise writes an exercise with its answer and its variants, and to standard error what is wrong with it.
func (a *app) sayExercise(path string, e worksheet.Exercise, report worksheet.Report) {
	note := func(severity review.Severity, why message.Phrase) {
		fmt.Fprintln(a.stderr, printable(fmt.Sprintf("%s:%d: %s: %s: %s", path, e.Line, severity.In(a.lang), e.Label, why.In(a.lang))))
	}
	line := e.Label + ". " + e.Task
	if report.Answers != nil {
		line += "  →  " + report.Answer(a.lang)
	}
	a.say(message.Verbatim(line))
	for _, variant := range report.Variants {
		a.say(message.Verbatim("    " + variant))
	}
	if report.Fault != nil {
		note(review.Fault, report.Fault)
	}
	if e.Guessed {
		note(review.Warning, message.New("worksheet.guessed"))
	}
	if report.Fixed != nil {
		note(review.Warning, message.New("variants.fixed").WithPhrase("why", report.Fixed))
	}
	for _, warning := range report.Warnings {
		note(review.Warning, warning)
	}
}

type problemFile struct {
	name   string
	source []byte
}

// createAll writes new files in a folder, and none of them if one is there already.
func (a *app) createAll(folder string, files []problemFile) error {
	for _, f := range files {
		if _, err := os.Lstat(filepath.Join(folder, f.name)); err == nil {
			return message.New("cli.exists").With("path", filepath.Join(folder, f.name))
		}
	}
	for _, f := range files {
		if err := create(filepath.Join(folder, f.name), f.source); err != nil {
			return err
		}
	}
	a.say(message.New("worksheet.written").With("count", strconv.Itoa(len(files))).With("folder", folder))
	return nil
}
