package mark

import (
	"cmp"
	"slices"

	"github.com/steptrace/steptrace/internal/school/store"
)

// Draw returns the tasks that a student is set, in order: those for everyone, and their share
// of the pool. That is filled from each of some lists of names in turn, and then at random.
// The same arguments always give the same tasks, so a draw need not be stored until the pool changes.
func Draw(a store.Assignment, tasks []store.Task, student store.UserID, keep ...[]string) []store.Task {
	type candidate struct {
		problem string
		rank    int
		random  uint64
	}
	var pool []candidate
	for _, task := range tasks {
		if !a.Pools(task) {
			continue
		}
		rank := 0
		for rank < len(keep) && !slices.Contains(keep[rank], task.Problem) {
			rank++
		}
		pool = append(pool, candidate{task.Problem, rank, a.Random(student, "draw", task.Problem)})
	}
	slices.SortFunc(pool, func(a, b candidate) int { return cmp.Or(a.rank-b.rank, cmp.Compare(a.random, b.random)) })
	left := pool[min(a.Draw, len(pool)):]
	return slices.DeleteFunc(slices.Clone(tasks), func(task store.Task) bool {
		return slices.ContainsFunc(left, func(t candidate) bool { return t.problem == task.Problem })
	})
}
