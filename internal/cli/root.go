package cli

import "github.com/spf13/cobra"

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:  "steptrace COMMAND",
		Long: a.text("cli.root-long"),
		Example: `  steptrace problems
  steptrace check distance
  steptrace new braking.yaml`,
		Version:               version(),
		Args:                  unknownCommand,
		RunE:                  showHelp,
		DisableFlagsInUseLine: true,
		SilenceErrors:         true,
		SilenceUsage:          true,
	}
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.PersistentFlags().Var(languageFlag{&a.lang}, "lang", a.text("cli.flag-lang"))
	completeFlag(root, "lang", languageNames())
	root.Flags().Bool("version", false, a.text("cli.version"))
	root.SetVersionTemplate("steptrace {{.Version}}\n")
	root.SetFlagErrorFunc(wrongFlag)
	root.AddCommand(
		a.checkCommand(),
		a.compareCommand(),
		a.equivCommand(),
		a.gradeCommand(),
		a.newCommand(),
		a.worksheetCommand(),
		a.blackboardCommand(),
		a.importCommand(),
		a.problemsCommand(),
		a.lawsCommand(),
		a.schemaCommand(),
		a.lintCommand(),
		a.solutionsCommand(),
		a.graphCommand(),
		a.serveCommand(),
		a.resetPasswordCommand(),
		a.backupCommand(),
		a.restoreCommand(),
		a.copyCommand(),
		a.licencesCommand(),
	)
	a.localiseHelp(root)
	return root
}
