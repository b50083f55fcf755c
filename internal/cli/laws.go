package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/steptrace/steptrace/internal/engine/law"
)

func (a *app) lawsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "laws [WORD]",
		Short: a.text("paper.laws-short"),
		Long:  a.text("paper.laws-long"),
		Example: `  steptrace laws
  steptrace laws energy`,
		Args: takes(0, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			word := strings.ToLower(strings.Join(args, ""))
			var rows table
			rows.addHeading(a.text("cli.name"), a.text("paper.laws-equation"), a.text("cli.title"))
			for _, l := range law.All() {
				if name := l.In(a.lang); strings.Contains(strings.ToLower(l.ID+" "+name), word) {
					rows.add(cell{l.ID, cyan}, cell{text: l.Equation}, cell{name, faint})
				}
			}
			_, err := fmt.Fprint(a.stdout, rows.render(a.palette(a.stdout), ""))
			return err
		},
	}
}
