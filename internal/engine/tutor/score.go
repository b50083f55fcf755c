package tutor

import (
	"math"
	"slices"
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/graph"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/engine/stated"
	"github.com/steptrace/steptrace/internal/message"
)

// A Score is what an attempt has earned, by the rule in docs/author/marking.md.
type Score struct {
	Value       float64 // from 0 to 1
	Parts       []PartScore
	Explanation message.Phrase // one sentence

	caveat message.Phrase // why answers that look right earn less; nil if they do not
	solved bool           // of answers: they stand at the end
}

// A PartScore is the marks earned for one part of a problem, before the cost of hints.
type PartScore struct {
	Label         string
	Earned, Marks float64
	Solved        bool
}

// A Marking says how to score an attempt.
type Marking struct {
	Rule spec.Scoring
	// Exam is set if the student saw no verdicts. Of lines that contradict each other, the last then counts.
	Exam bool
	// Erased counts the wrong lines that the student saw marked and then took out of the attempt.
	Erased int
	// History is every line that the student has written, oldest first, if some that they saw marked are no
	// longer in the attempt as they were. Tries are counted in it, so that erasing one undoes nothing.
	History []Written
	// Lenient is for work that was set when wrong lines cost nothing, and any line that showed a formula earned all of it.
	Lenient bool
}

// A marking is a Marking, as it comes out for one attempt.
type marking struct {
	spec.Scoring
	kept      float64 // the share of the working that wrong lines have left
	lastLines bool
	byWork    bool // a formula is paid by its rows, and not for being copied from the statement
	terse     bool // only the value will be read

	exam, againstGuessing bool
	tries                 tryLog
	part                  string // the label of the one that is being scored
	carried               bool   // it is set with the student's wrong results
}

// Score returns what the attempt has earned under the problem's own rule.
func (a *Attempt) Score() Score { return a.ScoreBy(Marking{Rule: a.exercise.File.Scoring}) }

// ScoreBy returns what the attempt has earned under any rule.
func (a *Attempt) ScoreBy(m Marking) Score { return a.score(m, false) }

// value is that of [Attempt.Score]. Every reply has it, and so it spends nothing on the reasons.
func (a *Attempt) value() float64 { return a.score(Marking{Rule: a.exercise.File.Scoring}, true).Value }

func (a *Attempt) score(m Marking, terse bool) Score {
	againstGuessing := !m.Lenient && m.Rule.ErrorCost > 0
	rule := marking{Scoring: m.Rule, kept: 1, lastLines: m.Exam && againstGuessing, byWork: !m.Lenient, terse: terse}
	rule.exam, rule.againstGuessing, rule.tries = m.Exam, againstGuessing, a.triesIn(m.History)
	s := a.work.score(rule, &a.help.given)
	var reasons message.List
	why := s.Explanation
	if wrong := a.misses.count + m.Erased; againstGuessing && wrong > rule.FreeErrors {
		rule.kept = max(1-rule.ErrorCost*float64(wrong-rule.FreeErrors), 0)
		full := s.Value
		if s = a.work.score(rule, &a.help.given); s.Value < full {
			cost := message.New("score.errors").With("share", percent(full-s.Value))
			reasons = append(reasons, cost.With("count", strconv.Itoa(wrong)).With("free", strconv.Itoa(rule.FreeErrors)))
		}
	}
	if cost := min(rule.HintCost*float64(a.help.count), s.Value); cost > 0 {
		s.Value -= cost
		reasons = append(reasons, message.New("score.hints").With("share", percent(cost)).With("count", strconv.Itoa(a.help.count)))
	}
	s.Value = math.Round(s.Value*1e9) / 1e9 // so that full marks are exactly 1
	if !terse {
		s.Explanation = message.New("score.total").With("share", percent(s.Value)).WithPhrase("reasons", append(message.List{why}, reasons...))
	}
	return s
}

func percent(share float64) string { return strconv.Itoa(int(math.Round(100*share))) + "%" }

// earnings are the shares of a score.
type earnings struct{ working, followThrough, answer float64 }

// earn applies a rule to three shares: of the working that is shown, of that which only
// follows through, and of the answer. Each is already less what hints gave away.
func earn(rule marking, shown, followed, answered float64) earnings {
	shown, followed = rule.kept*shown, rule.kept*followed
	return earnings{
		working:       (1 - rule.Answer) * shown,
		followThrough: (1 - rule.Answer) * followed,
		answer:        rule.Answer * answered * (rule.BareAnswer + (1-rule.BareAnswer)*shown),
	}
}

func (e earnings) total() float64 { return e.working + e.followThrough + e.answer }

// circumstances explain why earnings fall short.
type circumstances struct{ workingRevealed, answered, answerRevealed bool }

func (e earnings) reasons(rule marking, c circumstances) message.Phrase {
	if rule.terse {
		return nil
	}
	of := func(id string, share, most float64) message.Phrase {
		return message.New(id).With("share", percent(share)).With("most", percent(most))
	}
	working, answer := "score.working", "score.answer"
	if c.workingRevealed && percent(e.working) != percent(1-rule.Answer) {
		working = "score.working-revealed"
	}
	switch {
	case !c.answered || percent(e.answer) == percent(rule.Answer):
	case c.answerRevealed:
		answer = "score.answer-revealed"
	default:
		answer = "score.answer-bare"
	}
	reasons := message.List{of(working, e.working, 1-rule.Answer)}
	if e.followThrough > 0 {
		reasons = append(reasons, of("score.follow-through", e.followThrough, 0))
	}
	return append(reasons, of(answer, e.answer, rule.Answer))
}

func (w *working) score(rule marking, given *giveaway) Score {
	var s Score
	var total earnings
	if len(w.exercise.Parts) == 0 {
		total = w.earnings(rule, given, w.exercise.Graph, w.exercise.Sought)
	}
	marks := 0.0
	for _, part := range w.exercise.Parts {
		marks += part.Marks
	}
	for _, part := range w.exercise.Parts {
		e, share := w.earnings(rule, given, part.Graph, part.Sought), part.Marks/marks
		total = earnings{total.working + share*e.working, total.followThrough + share*e.followThrough, total.answer + share*e.answer}
		solved := !slices.ContainsFunc(part.Sought, func(slot int32) bool { return !w.answers(slot, rule) })
		s.Parts = append(s.Parts, PartScore{part.Label, part.Marks * e.total(), part.Marks, solved})
	}
	if s.Value = total.total(); !rule.terse {
		s.Explanation = total.reasons(rule, w.circumstances(rule, given))
	}
	return s
}

// earnings scores one question: the whole problem, or a part.
func (w *working) earnings(rule marking, given *giveaway, solutions *graph.Graph, sought []int32) earnings {
	credit := make([]float64, len(w.exercise.Formulas))
	isRevealed := w.exercise.revealedBy(given)
	worth := func(formula int, share float64) {
		if isRevealed(formula) {
			share *= rule.Revealed
		}
		credit[formula] = max(credit[formula], share)
	}
	earned := w.earned(sought)
	needed := func() []int {
		return w.neededRows.Best(solutions, earned, func([]graph.Stage) []int { return w.exercise.NeededRows(solutions.Best(earned), sought) })
	}
	for _, formula := range earned {
		worth(formula, w.shareOf(formula, rule, needed))
	}
	begun := w.calculus.Credits()
	for formula, c := range begun {
		worth(formula, c.Own)
	}
	w.solving.Withhold(credit, w.notes, solutions, sought)
	hinted, followed := w.algebraShares(given)
	algebra := stated.Worth{Own: 1 - hinted*(1-rule.Revealed)}
	shown := w.credit(solutions, credit, algebra)
	algebra.Carried = rule.FollowThrough * followed
	for formula, c := range begun {
		worth(formula, c.Own+rule.FollowThrough*c.Carried)
	}
	for _, formula := range w.applied {
		worth(formula, rule.FollowThrough)
	}
	answered := 0.0
	for _, slot := range sought {
		switch {
		case !w.answers(slot, rule):
		case slices.Contains(given.Answers, w.exercise.Name(slot)):
			answered += rule.Revealed / float64(len(sought))
		default:
			answered += 1 / float64(len(sought))
		}
	}
	carried := 0.0
	if algebra.Carried > 0 || len(begun) > 0 || len(w.applied) > 0 {
		carried = max(w.credit(solutions, credit, algebra)-shown, 0)
	}
	return earn(rule, shown, carried, answered)
}

func (w *working) circumstances(rule marking, given *giveaway) circumstances {
	revealed := slices.ContainsFunc(w.notes.Shown, w.exercise.revealedBy(given))
	hinted, _ := w.algebraShares(given)
	return circumstances{
		workingRevealed: revealed || hinted > 0,
		answered:        w.solved() && !slices.ContainsFunc(w.exercise.Sought, func(slot int32) bool { return !w.answers(slot, rule) }),
		answerRevealed:  slices.ContainsFunc(w.exercise.Sought, func(slot int32) bool { return slices.Contains(given.Answers, w.exercise.Name(slot)) }),
	}
}
