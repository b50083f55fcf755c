package cli

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"github.com/spf13/cobra"

	"github.com/steptrace/steptrace/internal/cli/plain"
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
}

func (a *app) listBank(asJSON bool) error {
	var bank []listing
	for _, name := range load.Names() {
		p, err := load.Bank(name)
		if err != nil {
			return err
		}
		bank = append(bank, listing{name, p.File.Topic.Text, p.Title().In(a.lang), p.Varies()})
	}
	slices.SortStableFunc(bank, func(x, y listing) int { return cmp.Compare(x.Topic, y.Topic) })
	if asJSON {
		return encodeLines(a.jsonEncoder(), bank)
	}
	var rows table
	rows.addHeading(a.text("cli.name"), a.text("cli.topic"), a.text("cli.title"))
	for _, p := range bank {
		rows.add(cell{p.Name, cyan}, cell{p.Topic, faint}, cell{text: plain.Prose(p.Title)})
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
