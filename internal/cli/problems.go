package cli

import (
	"fmt"
	"regexp"

	"github.com/spf13/cobra"

	"github.com/steptrace/steptrace/internal/cli/plain"
	"github.com/steptrace/steptrace/internal/course"
	"github.com/steptrace/steptrace/internal/load"
	"github.com/steptrace/steptrace/problems"
)

func (a *app) problemsCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "problems [NAME [FILE]]",
		Short: a.text("cli.problems-short"),
		Long:  a.text("cli.problems-long"),
		Example: `  steptrace problems
  steptrace problems distance
  steptrace problems distance my-distance.yaml`,
		Args:              takes(0, 2),
		ValidArgsFunction: completeProblem,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return a.listBank(asJSON)
			}
			if asJSON {
				return takes(0, 0)(cmd, args)
			}
			source, err := load.Source(args[0])
			if err != nil {
				return err
			}
			if len(args) == 2 {
				return a.copyProblem(source, problemPath(args[1], args[0]))
			}
			_, err = a.stdout.Write(source)
			return err
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, a.text("cli.problems-json"))
	return cmd
}

// A listing is a line of the output of --json.
type listing struct {
	Name   string `json:"name"`
	Topic  string `json:"topic"`
	Title  string `json:"title"`
	Varies bool   `json:"varies"`
	Course string `json:"course"`
	Unit   string `json:"unit"`
}

// Filing places the problem in a course.
func (l listing) Filing() (name, topic string) { return l.Name, l.Topic }

func (a *app) listBank(asJSON bool) error {
	var bank []listing
	for _, name := range load.Names() {
		p, err := load.Bank(name)
		if err != nil {
			return err
		}
		bank = append(bank, listing{Name: name, Topic: p.File.Topic.Text, Title: p.Title().In(a.lang), Varies: p.Varies()})
	}
	var ordered []listing
	var rows table
	rows.addHeading(a.text("cli.name"), a.text("cli.course"), a.text("cli.unit"), a.text("cli.title"))
	for _, c := range course.Arrange(bank) {
		for _, unit := range c.Units {
			for _, p := range unit.Problems {
				p.Course, p.Unit = c.ID, unit.Title.In(a.lang)
				ordered = append(ordered, p)
				rows.add(cell{p.Name, cyan}, cell{p.Course, faint}, cell{p.Unit, faint}, cell{text: plain.Prose(p.Title)})
			}
		}
	}
	if asJSON {
		return encodeLines(a.jsonEncoder(), ordered)
	}
	_, err := fmt.Fprint(a.stdout, rows.render(a.palette(a.stdout), ""))
	return err
}

// copyProblem writes a problem of the bank to a new file, with the picture that it names.
func (a *app) copyProblem(source []byte, path string) error {
	companions := map[string][]byte{}
	for _, name := range regexp.MustCompile(`[\w-]+\.svg\b`).FindAllString(string(source), -1) {
		if picture, err := problems.FS.ReadFile(name); err == nil {
			companions[name] = picture
		}
	}
	return a.createProblem(path, source, companions)
}
