package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/steptrace/steptrace/internal/message"
)

// many is the most arguments of a command that takes any number.
const many = int(^uint(0) >> 1)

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
