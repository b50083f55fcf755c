package skill

import (
	"context"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
)

// A Profile is what a problem has to do with skills. The zero Profile is that of an unknown task.
type Profile struct {
	// Skills are those that the tutor's own solution shows, in the order in which it first does.
	Skills []ID
	Names  Names

	laws     map[string]ID     // by the IDs of the formulas
	mistakes map[string]string // the IDs of the formulas that they stand in for, by their English messages
}

// ProfileOf has a variant's worked solution judged as a student's would be. So it lists no
// skill that a student could not be seen to use. It fails only if the context is cancelled.
func ProfileOf(ctx context.Context, e *tutor.Exercise) (Profile, error) {
	p := Profile{Names: Names{}, laws: map[string]ID{}, mistakes: map[string]string{}}
	for i := range e.Formulas {
		id := ofFormula(e.Problem, i)
		if p.laws[e.Formulas[i].ID.Text] = id; strings.HasPrefix(string(id), formulaPrefix) {
			p.Names[id] = e.Formulas[i].About
		}
	}
	for _, m := range e.Mistakes {
		if text := m.Message.In(message.English); text != "" {
			p.mistakes[text] = m.InsteadOf.Text
		}
	}
	solution, _ := e.Solution(ctx, 0)
	attempt := e.Start()
	for _, line := range slices.Concat(solution.Steps...) {
		reply, err := attempt.Step(ctx, line.Text.In(message.English))
		if err != nil {
			return Profile{}, err
		}
		for _, id := range p.shownBy(EntryOf("", reply)) {
			if !slices.Contains(p.Skills, id) {
				p.Skills = append(p.Skills, id)
			}
		}
	}
	return p, ctx.Err()
}

// named returns the skills of some formulas and moves.
func (p Profile) named(formulas, moves []string) (ids []ID) {
	for _, formula := range formulas {
		ids = append(ids, p.laws[formula])
	}
	for _, move := range moves {
		ids = append(ids, ofMove(move))
	}
	return slices.DeleteFunc(ids, func(id ID) bool { return id == "" })
}

// mistaken returns the formula for which a message says that an author's mistake was written.
func (p Profile) mistaken(told string) (formula string, ok bool) {
	longest := 0
	for text, id := range p.mistakes {
		if len(text) > longest && strings.Contains(told, text) {
			formula, longest = id, len(text)
		}
	}
	return formula, longest > 0
}
