package cli

import (
	"errors"
	"math"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/spell"
)

// many is the most arguments of a command that takes any number.
const many = math.MaxInt

// takes accepts from least to most arguments, and otherwise shows how the command is called.
func takes(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return wrongCall(cmd, message.New("cli.too-few"))
		case len(args) > most:
			return wrongCall(cmd, message.New("cli.too-many").With("argument", args[most]))
		}
		return nil
	}
}

// wrongCall says what is wrong with a command line, and where to read more.
func wrongCall(cmd *cobra.Command, why message.Phrase) error {
	return message.New("cli.wrong-call").WithPhrase("why", why).With("usage", cmd.UseLine()).With("command", cmd.CommandPath())
}

func oneOf(choices []string) error {
	return message.New("cli.one-of").With("choices", strings.Join(choices, ", "))
}

// unknownCommand is the root's check of its arguments: any is a command that does not exist.
func unknownCommand(parent *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	why := message.New("cli.unknown-command").With("name", args[0])
	parent.SuggestionsMinimumDistance = 2
	if near := parent.SuggestionsFor(args[0]); len(near) > 0 {
		why = message.New("load.did-you-mean").WithPhrase("why", why).With("name", near[0])
	}
	return wrongCall(parent, why)
}

// wrongFlag words an error of the flag parser.
func wrongFlag(cmd *cobra.Command, err error) error {
	var why message.Phrase = message.Verbatim(err.Error())
	if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
		why = unknownFlag(cmd, e)
	} else if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		why = message.New("cli.flag-needs-value").With("flag", e.GetFlag().Name)
	} else if e, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		cure, ok := errors.AsType[message.Message](err)
		if !ok && strings.Contains(e.GetFlag().Value.Type(), "int") {
			cure = message.New("cli.whole-number")
		}
		why = message.Sentences{message.New("cli.flag-value").With("flag", e.GetFlag().Name).With("value", e.GetValue()), cure}
	}
	return wrongCall(cmd, why)
}

func unknownFlag(cmd *cobra.Command, e *pflag.NotExistError) message.Message {
	name, dashes := e.GetSpecifiedName(), "--"
	if letters := e.GetSpecifiedShortnames(); letters != "" {
		name, dashes = letters, "-"
	}
	var known []string
	cmd.Flags().VisitAll(func(f *pflag.Flag) { known = append(known, f.Name) })
	why := message.New("cli.unknown-flag").With("flag", dashes+name)
	if near := spell.Nearest(name, known); near != "" {
		return message.New("load.did-you-mean").WithPhrase("why", why).With("name", "--"+near)
	}
	return why
}

// argumentOr returns an optional argument, or what stands in for it.
func argumentOr(args []string, i int, otherwise string) string {
	if i < len(args) {
		return args[i]
	}
	return otherwise
}

// completeFlag has the shell offer the choices for a flag of the command.
func completeFlag(cmd *cobra.Command, name string, choices []string) {
	// This fails only for a flag that is missing or has its completion already.
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}
