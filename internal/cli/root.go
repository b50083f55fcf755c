package cli

import (
	"github.com/spf13/cobra"
)

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "steptrace",
		Long:          a.text("cli.root-long"),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.PersistentFlags().Var(languageFlag{&a.lang}, "lang", a.text("cli.flag-lang"))
	root.AddCommand(
		a.checkCommand(),
		a.lintCommand(),
	)
	return root
}
