package cli

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/steps"
)

func (a *app) equivCommand() *cobra.Command {
	var jsonl bool
	cmd := &cobra.Command{
		Use:   "equiv A B",
		Short: a.text("cli.equiv-short"),
		Long:  a.text("cli.equiv-long"),
		Example: `  steptrace equiv '(x + 1)^2' 'x^2 + 2x + 1'
  steptrace equiv '-x > 1' 'x < -1'
  echo '{"a": "sqrt(x^2)", "b": "x"}' | steptrace equiv --jsonl`,
		ValidArgsFunction:  cobra.NoFileCompletions,
		DisableFlagParsing: true, // a formula may start with a minus sign
		RunE: func(cmd *cobra.Command, args []string) error {
			formulas, err := parseAroundFormulas(cmd, args)
			if err != nil {
				return err
			}
			wanted := 2
			if jsonl {
				wanted = 0
			}
			if err := takes(wanted, wanted)(cmd, formulas); err != nil {
				return err
			}
			if jsonl {
				return a.comparePairs(cmd.Context())
			}
			return a.comparePair(cmd.Context(), formulas[0], formulas[1])
		},
	}
	cmd.Flags().BoolVar(&jsonl, "jsonl", false, a.text("cli.equiv-jsonl"))
	return cmd
}

// parseAroundFormulas parses the command's own long flags, and returns all else as formulas.
// "-h" asks for help only when it stands alone. The error may be [pflag.ErrHelp].
func parseAroundFormulas(cmd *cobra.Command, args []string) (formulas []string, err error) {
	var flags []string
	for i := 0; i < len(args); i++ {
		name, _, hasValue := strings.Cut(args[i], "=")
		flag := cmd.Flag(strings.TrimPrefix(name, "--"))
		switch {
		case args[i] == "--":
			formulas, i = append(formulas, args[i+1:]...), len(args)
		case args[i] == "--help" || args[i] == "-h" && len(args) == 1:
			return nil, pflag.ErrHelp
		case flag == nil || !strings.HasPrefix(name, "--"):
			formulas = append(formulas, args[i])
		case flag.NoOptDefVal == "" && !hasValue && i+1 < len(args):
			flags, i = append(flags, args[i], args[i+1]), i+1
		default:
			flags = append(flags, args[i])
		}
	}
	if err := cmd.Flags().Parse(flags); err != nil {
		return nil, wrongFlag(cmd, err)
	}
	return formulas, nil
}

func (a *app) comparePair(ctx context.Context, first, second string) error {
	same, err := equiv.Equivalent(ctx, first, second)
	switch {
	case err != nil:
		return err
	case !same:
		a.say(message.New("cli.not-equivalent"))
		return exitNo
	}
	a.say(message.New("cli.equivalent"))
	return nil
}

// A pairAnswer is a line of the output of --jsonl. One of its fields is set.
type pairAnswer struct {
	Equivalent *bool  `json:"equivalent,omitempty"`
	Error      string `json:"error,omitempty"`
}

// comparePairs answers every line of standard input, whatever is wrong with it.
func (a *app) comparePairs(ctx context.Context) error {
	out := a.jsonEncoder()
	for line, err := range steps.Lines(a.stdin) {
		if err != nil {
			return err
		}
		same, err := equivalentPair(ctx, line.Text)
		answer := pairAnswer{Equivalent: &same}
		if ctx.Err() != nil {
			return ctx.Err()
		} else if err != nil {
			answer = pairAnswer{Error: a.wordError(err)}
		}
		if err := out.Encode(answer); err != nil {
			return err
		}
	}
	return nil
}

func equivalentPair(ctx context.Context, line string) (bool, error) {
	var pair struct{ A, B formula }
	if err := json.Unmarshal([]byte(line), &pair); err != nil || pair.A == "" || pair.B == "" {
		return false, message.New("cli.not-a-pair")
	}
	return equiv.Equivalent(ctx, string(pair.A), string(pair.B))
}

// A formula is a JSON string, or a JSON number with its digits as they were written.
type formula string

func (f *formula) UnmarshalJSON(data []byte) error {
	if strings.ContainsAny(string(data[:1]), "-0123456789") {
		*f = formula(data)
		return nil
	}
	return json.Unmarshal(data, (*string)(f))
}
