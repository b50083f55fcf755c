package disputes

import (
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/dispute"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/view"
)

// trialOf says whether a group's line holds with other numbers than its students had.
func trialOf(g dispute.Group) (view.Tone, message.Phrase) {
	t := g.Trial
	counted := func(id string) message.Phrase {
		return message.New(id).With("held", strconv.Itoa(t.Held)).With("tried", strconv.Itoa(t.Tried))
	}
	switch {
	case g.Cases[0].Finding.Gist.Task != "":
		return findingOf(g.Cases[0].Finding)
	case g.Values != nil:
		return view.Neutral, message.New("dispute.bare-value").With("names", strings.Join(g.Values, ", "))
	case t.Loose != "":
		return view.Neutral, message.New("dispute.loose").With("name", t.Loose)
	case t.Tried == 0:
		return view.Neutral, message.New("dispute.not-tried")
	case t.General && t.Tried == 1:
		return view.Good, message.New("dispute.holds-generally")
	case t.Held == t.Tried && t.Tried > 1 && !t.General:
		return view.Warning, counted("dispute.holds-for-fixed")
	case t.Held == t.Tried && t.Tried > 1:
		return view.Good, counted("dispute.holds-always")
	case t.Held > 0 && t.Tried > 1:
		return view.Warning, counted("dispute.holds-sometimes")
	case g.Cases[0].Finding.Gist.True:
		return view.Warning, message.New("dispute.holds-by-accident")
	}
	return view.Bad, message.New("dispute.holds-never")
}

// findingOf says what is known of a line of a task, which has no names to try with other numbers.
func findingOf(f store.Finding) (view.Tone, message.Phrase) {
	switch f.Verdict {
	case verdict.Unsupported.String():
		return view.Good, message.New("dispute.task-true")
	case verdict.Incorrect.String():
		return view.Bad, message.New("dispute.task-false")
	}
	return view.Neutral, message.New("dispute.task-unchecked")
}

// studentsOf names a group's first few students.
func studentsOf(g dispute.Group) message.Phrase {
	const most = 4
	var names message.List
	seen := map[store.UserID]bool{}
	for _, c := range g.Cases {
		if !seen[c.User] {
			seen[c.User], names = true, append(names, message.Verbatim(c.Student))
		}
	}
	if len(names) <= most {
		return names
	}
	return message.New("dispute.and-more").WithPhrase("names", names[:most-1]).With("count", strconv.Itoa(len(names)-most+1))
}

func placeOf(g dispute.Group) message.Phrase {
	return message.New("dispute.place").With("assignment", g.Assignment.Title).WithPhrase("problem", g.Problem.Title())
}

func countOf(g dispute.Group) message.Phrase {
	return view.Counted("dispute.count", len(g.Cases))
}

// outcomeOf says in a word or two what was decided.
func outcomeOf(state store.DisputeState) (view.Tone, message.Phrase) {
	switch state {
	case store.DisputeAccepted:
		return view.Good, message.New("dispute.accepted")
	case store.DisputeFormula:
		return view.Good, message.New("dispute.added-formula")
	case store.DisputeMistake:
		return view.Bad, message.New("dispute.added-mistake")
	}
	return view.Bad, message.New("dispute.rejected")
}
