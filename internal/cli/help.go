package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// localiseHelp words what cobra adds by itself: the help pages, their command and
// flag, and the completion command. The root must have all its commands.
func (a *app) localiseHelp(root *cobra.Command) {
	root.PersistentFlags().BoolP("help", "h", false, a.text("cli.flag-help"))
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) { fmt.Fprint(a.stdout, a.helpPage(cmd)) })
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		cmd.DisableFlagsInUseLine = true
		switch cmd.Name() {
		case "help":
			cmd.Short, cmd.Long = a.text("cli.help-short"), ""
			cmd.Args = func(_ *cobra.Command, args []string) error {
				found, rest, _ := root.Find(args) // what it cannot find is the rest
				return unknownCommand(found, rest)
			}
		case "completion":
			cmd.Short, cmd.Long = a.text("cli.completion-short"), ""
			cmd.Example = `  source <(steptrace completion bash)
  steptrace completion fish > ~/.config/fish/completions/steptrace.fish`
			cmd.Args, cmd.RunE = unknownCommand, showHelp
		}
	}
}

func showHelp(cmd *cobra.Command, _ []string) error { return cmd.Help() }

func (a *app) helpPage(cmd *cobra.Command) string {
	colour := a.palette(a.stdout)
	about := cmd.Long
	if about == "" {
		about = cmd.Short
	}
	page := wrap(strings.TrimSpace(about), "", lineWidth(a.stdout)) + "\n"
	section := func(heading, body string) {
		if body = strings.TrimRight(body, "\n"); body != "" {
			page += "\n" + colour.paint(bold, a.text(heading)) + "\n" + body + "\n"
		}
	}
	var commands, flags table
	for _, sub := range cmd.Commands() {
		if !sub.Hidden {
			commands.add(cell{sub.Name(), cyan}, cell{text: sub.Short})
		}
	}
	addFlag := func(f *pflag.Flag) {
		if !f.Hidden {
			flags.add(flagRow(f)...)
		}
	}
	cmd.LocalFlags().VisitAll(addFlag)
	cmd.InheritedFlags().VisitAll(addFlag)

	section("cli.heading-usage", "  "+cmd.UseLine())
	section("cli.heading-commands", commands.render(colour, "  "))
	section("cli.heading-examples", cmd.Example)
	section("cli.heading-flags", flags.render(colour, "  "))
	return page
}

func flagRow(f *pflag.Flag) []cell {
	value, usage := pflag.UnquoteUsage(f)
	name := strings.TrimSpace("--" + f.Name + " " + value)
	if f.Shorthand != "" {
		name = "-" + f.Shorthand + ", " + name
	}
	switch f.DefValue {
	case "", "0", "0s", "false", "[]":
	default:
		usage += " [" + f.DefValue + "]"
	}
	return []cell{{name, cyan}, {text: usage}}
}
