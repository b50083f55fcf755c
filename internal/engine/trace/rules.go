package trace

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/judge"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// A rule says what a claim earns when some evidence is there.
type rule struct {
	name    string
	applies func(*evidence) bool
	gives   func(*evidence) judge.Finding
}

// rules are tried from the top, and docs/developer/tracing.md has an example of each.
var rules = [...]rule{
	// Copying the question is no work, whatever the formulas imply.
	{"copy", (*evidence).copiesStatement, always(copied)},
	{"formula-in-givens", (*evidence).worksFormulaInGivens, credit},
	{"givens-alone", (*evidence).aboutGivens, always(trivial)},

	// The formulas account for the claim, but the student is likelier to have got it without them.
	{"trial", (*evidence).triesGuessInStated, always(trivial)},
	{"algebra-on-stated", (*evidence).restsOnStatedAlone, always(ownWork)},
	{"answer-rearranged", (*evidence).rearrangesBareAnswer, always(ownWork)},
	{"tidying", (*evidence).onlyTidies, always(ownWork)},

	{"formulas", (*evidence).showsFormulas, credit},
	{"standard-law", (*evidence).isStandardLaw, credit},
	{"own-work", (*evidence).followsFromOwnLines, always(ownWork)},

	// The claim is true, and nothing shows why.
	{"fitted", (*evidence).isFitted, fitted},
	{"bare-value", (*evidence).statesValue, always(bare)},
	{"undecided", (*evidence).searchWasCutShort, always(undecided)},
	{"accident", func(*evidence) bool { return true }, accident},
}

func decide(e *evidence) (judge.Finding, string) {
	r := &rules[slices.IndexFunc(rules[:], func(r rule) bool { return r.applies(e) })]
	return r.gives(e), r.name
}

var (
	trivial   = judge.Finding{Verdict: verdict.Correct, Code: judge.Trivial}
	copied    = judge.Finding{Verdict: verdict.Correct, Code: judge.Trivial, Copy: true}
	ownWork   = judge.Finding{Verdict: verdict.Correct, Code: judge.OwnWork}
	bare      = judge.Finding{Verdict: verdict.Unsupported, Code: judge.BareValue}
	undecided = judge.Finding{Verdict: verdict.Suspicious, Code: verdict.Undecided}
)

func always(f judge.Finding) func(*evidence) judge.Finding {
	return func(*evidence) judge.Finding { return f }
}

func credit(e *evidence) judge.Finding { return e.worker.credit(e.claim, e.derivation()) }

func fitted(e *evidence) judge.Finding {
	d := e.derivation()
	return judge.Finding{Verdict: verdict.Unsupported, Code: judge.Fitted, Rows: d.rows, Held: d.held, Guess: e.worker.looksFitted(e.claim)}
}

func accident(e *evidence) judge.Finding {
	return judge.Finding{Verdict: verdict.Suspicious, Code: judge.Accident, Guess: e.worker.looksFitted(e.claim)}
}
