package cli

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/steptrace/steptrace/internal/engine/equiv"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/steps"
)

func (a *app) equivCommand() *cobra.Command {
	var jsonl bool
	var defaults conditions
	cmd := &cobra.Command{
		Use:   "equiv A B",
		Short: a.text("cli.equiv-short"),
		Long:  a.text("cli.equiv-long"),
		Example: `  steptrace equiv '(x + 1)^2' 'x^2 + 2x + 1'
  steptrace equiv '-x > 1' 'x < -1'
  steptrace equiv --where 'x > 0' 'x^2 = 9' 'x = 3'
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
				return a.comparePairs(cmd.Context(), defaults)
			}
			return a.comparePair(cmd.Context(), pair{formula(formulas[0]), formula(formulas[1]), defaults})
		},
	}
	cmd.Flags().BoolVar(&jsonl, "jsonl", false, a.text("cli.equiv-jsonl"))
	cmd.Flags().StringArrayVar((*[]string)(&defaults.Where), "where", nil, a.text("cli.equiv-where"))
	cmd.Flags().StringVar(&defaults.Over, "over", "R", a.text("cli.equiv-over"))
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

// A pair is two formulas to compare, and a line of the input of --jsonl.
type pair struct {
	A, B formula
	conditions
}

// conditions are what a pair is compared under.
type conditions struct {
	Where texts
	Over  string
}

func (p pair) compare(ctx context.Context) (equiv.Comparison, error) {
	var assumptions equiv.Assumptions
	switch p.Over {
	case "C", "ℂ":
		assumptions.Complex = true
	case "R", "ℝ":
	default:
		return equiv.Comparison{}, message.New("cli.not-a-field").With("text", p.Over)
	}
	var all []*term.Term
	for _, text := range p.Where {
		condition, err := term.Parse(text)
		if err != nil || !condition.IsStatement() {
			return equiv.Comparison{}, message.New("cli.not-a-condition").With("text", text)
		}
		all = append(all, condition)
	}
	assumptions.Where = term.All(all...)
	return equiv.CompareTexts(ctx, string(p.A), string(p.B), assumptions)
}

func (a *app) comparePair(ctx context.Context, p pair) error {
	got, err := p.compare(ctx)
	switch {
	case err != nil:
		return err
	case got.Relation != equiv.Same:
		a.say(message.New("cli.not-equivalent"))
		return exitNo
	}
	a.say(message.New("cli.equivalent"))
	return nil
}

// A pairAnswer is a line of the output of --jsonl: a verdict or an error.
type pairAnswer struct {
	Equivalent *bool             `json:"equivalent,omitempty"`
	Relation   string            `json:"relation,omitempty"`
	Witness    map[string]string `json:"witness,omitzero"`
	Error      string            `json:"error,omitempty"`
}

func answerOf(c equiv.Comparison) pairAnswer {
	answer := pairAnswer{Equivalent: new(c.Relation == equiv.Same)}
	if c.Witness != nil {
		answer.Relation, answer.Witness = c.Relation.String(), map[string]string{}
	}
	for letter, value := range c.Witness {
		answer.Witness[letter] = value.String()
	}
	return answer
}

// comparePairs answers every line of standard input, whatever is wrong with it.
func (a *app) comparePairs(ctx context.Context, defaults conditions) error {
	out := a.jsonEncoder()
	for line, err := range steps.Lines(a.stdin, a.lang) {
		if err != nil {
			return err
		}
		got, err := compareLine(ctx, line.Text, defaults)
		answer := answerOf(got)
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

func compareLine(ctx context.Context, line string, defaults conditions) (equiv.Comparison, error) {
	p := pair{conditions: defaults}
	if err := json.Unmarshal([]byte(line), &p); err != nil || p.A == "" || p.B == "" {
		return equiv.Comparison{}, message.New("cli.not-a-pair")
	}
	return p.compare(ctx)
}

// texts are a JSON list of strings, or one string. They join those that are there.
type texts []string

func (t *texts) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		data = slices.Concat([]byte("["), data, []byte("]"))
	}
	var more []string
	err := json.Unmarshal(data, &more)
	*t = slices.Concat(*t, more)
	return err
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
