package move

import "github.com/steptrace/steptrace/internal/engine/task"

// A subject is a branch of mathematics whose moves are not found by comparing the values of parts.
type subject struct {
	takes func(*task.Task) bool
	// explain stands in for [search.expression] and [search.statement], and may call them.
	explain func(s *search, line Line) (Path, bool)
}

// subjectOf returns the first subject that takes a task, or nil.
func subjectOf(t *task.Task) *subject {
	for _, s := range []subject{
		{IsCalculus, (*search).calculus},
		limitsAndSums(),
		matrices(),
	} {
		if s.takes(t) {
			return &s
		}
	}
	return nil
}
