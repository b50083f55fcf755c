package cli

import (
	"encoding/json"

	"github.com/spf13/cobra"

	"github.com/steptrace/steptrace/internal/engine/tutor"
)

func (a *app) checkCommand() *cobra.Command {
	var seed uint64
	var each bool
	var method string
	cmd := &cobra.Command{
		Use:               "check PROBLEM [STEPS]",
		Args:              takes(1, 2),
		ValidArgsFunction: completeProblem,
		RunE: func(cmd *cobra.Command, args []string) error {
			exercise, err := openExercise(cmd.Context(), args[0], seed)
			if err != nil {
				return err
			}
			var attempt *tutor.Attempt
			out := json.NewEncoder(a.stdout)
			for line, err := range a.readSteps(append(args, standardInput)[1]) {
				if err == nil && (each || attempt == nil) {
					attempt, err = exercise.StartBy(method)
				}
				if err != nil {
					return err
				}
				r, err := attempt.Step(cmd.Context(), line.Text)
				if err != nil {
					return err
				}
				if err := out.Encode(map[string]any{"step": line.Text, "verdict": r.Verdict.String(), "formulas": r.Formulas,
					"progress": r.Progress, "solved": r.Solved, "code": r.Code, "message": r.Message.In(a.lang), "latex": r.LaTeX()}); err != nil {
					return err
				}
			}
			return nil
		},
	}
	a.seedFlag(cmd, &seed)
	cmd.Flags().Bool("json", false, "")
	cmd.Flags().BoolVar(&each, "each", false, "")
	cmd.Flags().StringVar(&method, "method", "trace", "")
	return cmd
}
