package report

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/steptrace/steptrace/internal/author/drawing"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A Map says where the students stand in one task. Every list of them is by name.
type Map struct {
	Scope
	Task *Task
	// Variant is one on whose graph to draw. It is nil for a problem whose steps earn no formulas.
	Variant *problem.Variant

	Solved, Working []Work
	Waiting         []Student   // have not started
	Places          []Place     // one for each of the variant's formulas
	Finishing       []Work      // those of Working who need no more formulas, only the answer
	Moves           []MovePlace // of its tasks: those of the tutor's solution, then any others

	asked tutor.View
}

// A Work is a student's attempt.
type Work struct {
	Student
	Attempt store.AttemptID
	store.Standing
}

// A Place is what the class has done with one formula or move.
type Place struct {
	Shown  int    // students who have shown it
	Hinted int    // students who have had a hint on it
	Stuck  []Work // students without the answer, in whose own solution it comes next
}

// Map returns where the class stands in the task with a name. Given none, it picks the task
// that most students are in the middle of.
func (s *Service) Map(ctx context.Context, user store.User, id store.AssignmentID, name string) (*Map, error) {
	scope, err := s.scope(ctx, user, id)
	if err != nil {
		return nil, err
	}
	m := &Map{Scope: scope}
	if name == "" && len(scope.Tasks) == 0 {
		return m, nil
	}
	positions, err := s.db.Positions(ctx, id, name)
	if err != nil {
		return nil, err
	}
	if m.Task, err = scope.task(cmp.Or(name, scope.hardest(positions))); err != nil {
		return nil, err
	}
	if err := s.narrow(ctx, &m.Scope, m.Task); err != nil {
		return nil, err
	}
	if err := s.discount(ctx, scope, m.Task.Problem, positions); err != nil {
		return nil, err
	}
	if err := s.award(ctx, id, positions); err != nil {
		return nil, err
	}
	hints, err := s.db.HintTopics(ctx, id, m.Task.Problem)
	if err != nil {
		return nil, err
	}
	e, err := s.study.Exercise(ctx, m.Task.problem, 0)
	if err != nil {
		return nil, err
	}
	if e.Traced() {
		m.Variant, m.Places = e.Variant, make([]Place, len(e.Formulas))
	}
	m.expectMoves(ctx, e)
	if err := s.place(ctx, m, positions); err != nil {
		return nil, err
	}
	m.countHints(hints)
	return m, nil
}

func (s Scope) hardest(positions []store.Position) (name string) {
	working := map[string]int{}
	for _, p := range positions {
		if !p.Solved {
			working[p.Problem]++
		}
	}
	for _, t := range s.Tasks {
		if name == "" || working[t.Problem] > working[name] {
			name = t.Problem
		}
	}
	return name
}

// place puts each student on the map.
func (s *Service) place(ctx context.Context, m *Map, positions []store.Position) error {
	byStudent := map[store.UserID]store.Position{}
	for _, p := range positions {
		if p.Problem == m.Task.Problem {
			byStudent[p.User] = p
		}
	}
	routes := map[string]map[int]drawing.Mark{} // a class takes few
	for _, student := range m.Students {
		p, started := byStudent[student.ID]
		work := Work{Student: student, Attempt: p.Attempt, Standing: p.Standing}
		switch {
		case !started:
			m.Waiting = append(m.Waiting, student)
		case p.Solved:
			m.Solved = append(m.Solved, work)
		default:
			m.Working = append(m.Working, work)
		}
		if !started {
			continue
		}
		inTask := m.followMoves(work, p.Summary.Route)
		if m.Variant == nil {
			continue
		}
		key := fmt.Sprint(p.Version, p.Summary.Shown)
		if routes[key] == nil {
			version, err := s.study.Version(ctx, p.Problem, p.Version)
			if err != nil {
				return err
			}
			routes[key] = drawing.Progress(m.Variant, translate(p.Summary.Shown, version.Formulas, m.Variant.Formulas))
		}
		m.follow(work, routes[key], !work.Solved && !inTask)
	}
	return nil
}

// follow counts the formulas that a student has shown and, if they are at work on formulas, those that come next.
func (m *Map) follow(work Work, route map[int]drawing.Mark, atWork bool) {
	finishing := atWork
	for f, mark := range route {
		switch {
		case mark.State == drawing.Shown:
			m.Places[f].Shown++
		case atWork:
			m.Places[f].Stuck, finishing = append(m.Places[f].Stuck, work), false
		}
	}
	if finishing {
		m.Finishing = append(m.Finishing, work)
	}
}

// translate finds some formulas of one version in another, since regrading may leave an attempt behind.
func translate(shown []int, from, to []problem.Formula) (found []int) {
	name := func(f problem.Formula) string { return cmp.Or(f.ID.Text, f.Equation.Text) } // a stated equation has no ID
	for _, f := range shown {
		if i := slices.IndexFunc(to, func(other problem.Formula) bool { return f < len(from) && name(other) == name(from[f]) }); i >= 0 {
			found = append(found, i)
		}
	}
	return found
}

func (m *Map) countHints(hints []store.HintTopic) {
	present := map[store.AttemptID]bool{}
	for _, work := range slices.Concat(m.Solved, m.Working) {
		present[work.Attempt] = true
	}
	counts := map[string]int{}
	for _, h := range hints {
		if present[h.Attempt] {
			counts[h.Formula]++
		}
	}
	for f := range m.Places {
		m.Places[f].Hinted = counts[m.Variant.Formulas[f].ID.Text]
	}
}
