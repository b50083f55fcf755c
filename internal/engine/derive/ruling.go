package derive

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
)

// A ruling is what is said of a line, or of one claim in it.
type ruling struct {
	verdict verdict.Verdict
	code    verdict.Code
	rules   []*rule.Rule
	why     message.Phrase // nil where the code and the rules say it all
	note    string         // the ID of a reminder, said last of a correct line
	span    notation.Span
}

func correct(code verdict.Code, why string) ruling {
	return ruling{verdict: verdict.Correct, code: code, why: message.New(why)}
}

func defined(letter string) ruling {
	why := message.New("derive.definition").WithPhrase("letter", notation.LetterFormula(letter))
	return ruling{verdict: verdict.Correct, code: verdict.Definition, why: why}
}

// unsure rules on what can be shown neither true nor false, for the reason with an ID.
func unsure(why string) ruling {
	return ruling{verdict: verdict.Suspicious, code: verdict.Undecided, why: message.New(why)}
}

func undecided() ruling { return unsure("derive.undecided") }

// and returns the ruling on a line of two claims: the worse, or else the one with more to say.
func (r ruling) and(next ruling) ruling {
	rules := r.rules
	for _, named := range next.rules {
		if !slices.Contains(rules, named) {
			rules = appended(rules, named)
		}
	}
	note := cmp.Or(next.note, r.note)
	news := []verdict.Code{verdict.Remark, NoNearer, Aside, verdict.Definition, Move, GainsRoots}
	if r.code == "" || next.verdict < r.verdict ||
		next.verdict == verdict.Correct && r.verdict == verdict.Correct && slices.Index(news, next.code) > slices.Index(news, r.code) {
		r = next
	}
	if r.verdict == verdict.Correct {
		r.rules, r.note = rules, note
	}
	return r
}

// beats reports whether a later reading is kept in place of an earlier one. One that is true is, and failing
// that follow-through or a remark. A remark gives way only to a step forward, so that words are never held against anyone.
func (r ruling) beats(earlier ruling) bool {
	merit := func(r ruling) int {
		switch {
		case r.code == verdict.Remark:
			return 1
		case r.code == verdict.FollowThrough:
			return 2
		case r.verdict >= verdict.Unsupported:
			return 3
		}
		return 0
	}
	if earlier.code == verdict.Remark {
		return r.code == Move || r.code == GainsRoots
	}
	return merit(r) > merit(earlier)
}

// best judges the ways to read something, the most ordinary first, and keeps the first that no other [ruling.beats].
func best[T any](j *judging, readings func(yield func(T) bool), judge func(T) ruling) ruling {
	return bestFrom(j, j.skipSlips, readings, judge)
}

// bestFrom is best, with a choice whether to seek a slip in the first reading. The search is costly, so it is
// never made in the others: a reading that is kept without its slip is judged again.
func bestFrom[T any](j *judging, skipSlips bool, readings func(yield func(T) bool), judge func(T) ruling) ruling {
	before, kept := *j, *j
	try := func(reading T, skipSlips bool) ruling {
		*j = before
		j.sheet, j.skipSlips = before.clone(), skipSlips
		return judge(reading)
	}
	var chosen ruling
	var itsReading T
	for reading := range readings {
		if r := try(reading, skipSlips); chosen.code == "" || r.beats(chosen) {
			if chosen.code != "" && r.code == verdict.Remark {
				r.why = message.New("derive.unchecked")
			}
			kept, chosen, itsReading = *j, r, reading
		}
		if skipSlips = true; chosen.verdict >= verdict.Unsupported && chosen.code != verdict.Remark {
			break
		}
	}
	if kept.lacksSlip && !before.skipSlips {
		return try(itsReading, false)
	}
	*j = kept
	j.skipSlips = before.skipSlips
	return chosen
}

func refusal(err error) ruling {
	bad, _ := errors.AsType[*notation.Error](err)
	return invalid(verdict.Unreadable, bad.Span, message.New("step.at-column").With("column", strconv.Itoa(bad.Column())).WithPhrase("why", bad.Message))
}

func invalid(code verdict.Code, span notation.Span, why message.Phrase) ruling {
	return ruling{verdict: verdict.Invalid, code: code, span: span, why: why}
}

func tooLarge() ruling {
	return invalid(verdict.Shape, notation.Span{}, message.New("shape.too-large"))
}

func tooManyNames() ruling {
	return invalid(verdict.Shape, notation.Span{}, message.New("shape.many-definitions"))
}
