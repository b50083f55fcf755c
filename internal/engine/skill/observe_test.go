package skill

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/slip"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/load"
	"github.com/steptrace/steptrace/internal/message"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// exerciseOf returns the first variant of a problem of the bank, or of a task.
func exerciseOf(t *testing.T, name string) *tutor.Exercise {
	p, err := load.Bank(name)
	if err != nil {
		p = must(tutor.CompileTask(t.Context(), name))
	}
	return must(tutor.NewExercise(t.Context(), p, 0))
}

// play has the engine answer some lines. "?" asks for a hint, "??" for the plan, and a line after "!" is upheld.
func play(t *testing.T, e *tutor.Exercise, lines string) (entries []Entry) {
	attempt := e.Start()
	for line := range strings.SplitSeq(lines, " | ") {
		switch text, upheld := strings.CutPrefix(line, "!"); text {
		case tutor.AskPlan:
			entries = append(entries, Entry{Kind: Plan})
		case tutor.AskHint:
			hint, kind := must(attempt.Hint(t.Context())), Nudge
			if hint.Reveal != "" {
				kind = Reveal
			}
			entries = append(entries, Entry{Kind: kind, Formulas: []string{hint.Formula}, Moves: []string{hint.Rule}})
		default:
			entry := EntryOf(text, must(attempt.Step(t.Context(), text)))
			if upheld {
				entry.Kind = Upheld
			}
			entries = append(entries, entry)
		}
	}
	return entries
}

func TestWhatCountsAsATrial(t *testing.T) {
	const (
		linear = "solve 3(x - 2) = 5x + 4"
		solved = "3x - 6 = 5x + 4 | -2x = 10 | x = -5"
	)
	for _, c := range []struct{ name, problem, lines, want string }{
		{"each move once", linear, solved, "+expand +gather +scale-both-sides"},
		{"a slip blames its move, and a second try is none", linear, "3x - 2 = 5x + 4 | " + solved, "-expand +gather +scale-both-sides"},
		{"follow-through is no evidence", linear, "3x - 2 = 5x + 4 | -2x = 6 | x = -3", "-expand"},
		{"an unexplained error blames the next move", linear, "3x - 6 = 5x + 4 | 17x = 1234 | -2x = 10 | x = -5", "+expand -gather +scale-both-sides"},
		{"or the one at which the student stopped", linear, "3x - 6 = 5x + 4 | 17x = 1234", "+expand -gather"},
		{"an error after the end blames nothing", linear, solved + " | 17x = 1234", "+expand +gather +scale-both-sides"},
		{"unreadable lines, leaps and idle moves", linear, "3x - = | 3(x - 2) + 1 = 5x + 5 | 6(x - 2) = 10x + 8 | x = -5", ""},
		{"a line again", linear, "3x - 6 = 5x + 4 | 3x - 6 = 5x + 4", "+expand"},
		{"a gentle hint spoils the trial", linear, "? | " + solved, "+gather +scale-both-sides"},
		{"a revealing one fails it", linear, "? | ? | ? | " + solved, "-expand +gather +scale-both-sides"},
		{"the plan spoils them all", linear, "?? | " + solved, ""},
		{"an upheld line is right", linear, "!3x - 2 = 5x + 4", "+expand"},

		{"laws", "kettle", "m = 1000*0.0015 = 1.5 kg | Q = c m Δt", "+density +heating"},
		{"a formula that is no standard law", "kettle", "Δt = t_2 - t_1", "+the change of temperature"},
		{"an author's mistake blames its formula", "kettle", "Q = P τ | m = ρ V", "-efficiency +density"},
		{"a garbled law", "kettle", "Q = c m/Δt | Q = c m Δt | m = ρ V", "-heating +density"},
		{"a slip of arithmetic is not the law's", "kettle", "m = 1000*0.0015 = 2.5 kg | m = 1000*0.0015 = 1.5 kg", "+density"},
		{"a bare value", "kettle", "m = 1.5 kg", ""},
	} {
		e := exerciseOf(t, c.problem)
		var got []string
		for _, trial := range must(ProfileOf(t.Context(), e)).Observe(play(t, e, c.lines)) {
			_, name, _ := strings.Cut(string(trial.Skill), ":")
			got = append(got, map[bool]string{true: "+", false: "-"}[trial.Right]+name)
		}
		if got := strings.Join(got, " "); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestAProblemsSkills(t *testing.T) {
	for name, want := range map[string]string{
		"cancel-fraction":     "разложение на множители, сокращение дроби",
		"cart-and-weight":     "второй закон Ньютона",
		"work-of-a-spring":    "работа как интеграл, табличные интегралы",
		"complete-the-square": "",
	} {
		p := must(ProfileOf(t.Context(), exerciseOf(t, name)))
		var got message.List
		for _, id := range p.Skills {
			got = append(got, p.Names.Of(id))
		}
		if got := got.In(message.Russian); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestEverySlipIsLaidOnMovesThatExist(t *testing.T) {
	for _, r := range slip.All() {
		if _, blames := (Profile{}).blamedBy(Entry{Code: verdict.Code(r.ID)}); blames && movesOf()[verdict.Code(r.ID)] == nil {
			t.Errorf("the table of slips lacks %s", r.ID)
		}
	}
	for code, moves := range movesOf() {
		if i := slices.IndexFunc(moves, func(move string) bool { return rule.ByID(move) == nil }); i >= 0 {
			t.Errorf("%s is laid on %s, which is no move", code, moves[i])
		}
	}
}

// These are the figures of the manual.
func TestEstimates(t *testing.T) {
	for tries, want := range map[string]struct{ chance, progress float64 }{
		"": {0.25, 0}, "+": {0.66, 0.44}, "++": {0.91, 0.85}, "+++": {0.98, 1},
		"-": {0.18, 0}, "-+++": {0.97, 1}, "++-": {0.63, 0.85}, "++++++++++--": {0.82, 1},
	} {
		l := Learner{}
		for _, try := range tries {
			l.Note(Trial{Skill: "a", Right: try == '+'})
		}
		if e := l.Of("a"); math.Abs(e.Chance-want.chance) > 0.006 || math.Abs(e.Progress()-want.progress) > 0.006 {
			t.Errorf("%q: the chance is %.3f and the progress %.3f, want %v", tries, e.Chance, e.Progress(), want)
		}
	}
}
