package report

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/rule"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A MovePlace is what the class has done with one move of a task.
type MovePlace struct {
	store.Move
	Name message.Phrase // nil for those from whose lines the tutor knows no way on
	Place
}

// expectMoves lists the moves of the tutor's own solution, so that they stand in working order.
func (m *Map) expectMoves(ctx context.Context, e *tutor.Exercise) {
	m.asked = e.View()
	if len(m.asked.Tasks) == 0 {
		return
	}
	solution, _ := e.Solution(ctx, 0)
	for _, line := range slices.Concat(solution.Steps...) {
		if line.Move.Rule != "" {
			m.at(store.Move(line.Move))
		}
	}
}

// at returns the place of a move, which it adds if it is new.
func (m *Map) at(move store.Move) *Place {
	i := slices.IndexFunc(m.Moves, func(p MovePlace) bool { return p.Move == move })
	if i < 0 {
		place := MovePlace{Move: move}
		if known := rule.ByID(move.Rule); known != nil {
			place.Name = known.Name()
		} else if move.Rule != "" {
			place.Name = message.Verbatim(move.Rule) // of an earlier release
		}
		i, m.Moves = len(m.Moves), append(m.Moves, place)
	}
	return &m.Moves[i].Place
}

// followMoves counts a student's moves. It reports whether the part that they are at is a task.
func (m *Map) followMoves(work Work, route store.Route) (inTask bool) {
	for _, move := range route.Made {
		m.at(move).Shown++
	}
	for _, move := range route.Hinted {
		m.at(move).Hinted++
	}
	if _, inTask = m.asked.Task(route.Next.Part); inTask && !work.Solved {
		place := m.at(route.Next)
		place.Stuck = append(place.Stuck, work)
	}
	return inTask
}
