package student

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/engine/verdict"
)

// hasMatrices reports whether lines may hold matrices, so that the page offers a grid to type them in.
func (s *sheet) hasMatrices() bool {
	return slices.ContainsFunc(s.asked.Tasks, func(t tutor.TaskView) bool { return t.Matrices }) ||
		!s.Exercise.Statistics && slices.ContainsFunc(s.asked.Names, func(n tutor.Notation) bool { return len(n.Components) > 3 })
}

// nextGrid returns the grid that the next line starts as: the last matrix that is not known to be wrong, or else an empty one.
func (s *sheet) nextGrid() notation.Grid {
	task, isTask := s.asked.Task(s.partAtHand())
	grid, found := goingOn(s.lastMatrix(task))
	if !found {
		rows, columns := max(task.Equations, 2), 2
		if task.Unknowns > 1 {
			columns, grid.Bar = task.Unknowns+1, task.Unknowns
		}
		grid.Rows = slices.Repeat([][]string{make([]string, columns)}, rows)
	}
	if !isTask {
		grid.Before, grid.After = "", ""
	} else if grid.Before == "= " && grid.After == "" && (grid.Bar > 0 || task.Reduces) {
		grid.Before = "~ "
	}
	return grid
}

// lastMatrix returns the last line with a matrix that is not known to be wrong, or else the task's opening, or nil.
func (s *sheet) lastMatrix(task tutor.TaskView) *notation.Line {
	for i, step := range slices.Backward(s.Steps) {
		if step.Verdict == verdict.Incorrect.String() || step.Verdict == verdict.Invalid.String() || !strings.Contains(step.LaTeX, `\begin`) {
			continue
		}
		if line := s.Reading(i).Line; line != nil {
			if _, found := notation.GridOf(line); found {
				return line
			}
		}
	}
	return s.Exercise.NewReader().Preview(task.Opening).Line
}

// goingOn returns the grid of a line that repeats the last side of another, which may be nil.
func goingOn(line *notation.Line) (notation.Grid, bool) {
	if line == nil || len(line.Chains) == 0 {
		return notation.Grid{}, false
	}
	sides := line.Chains[len(line.Chains)-1].Sides
	return notation.GridOf(notation.Equation(nil, notation.Equal, sides[len(sides)-1]))
}

// gridJSON returns a grid as the page's script reads it.
func gridJSON(grid notation.Grid) string {
	data, _ := json.Marshal(grid) // strings and numbers always can be
	return string(data)
}

// typedGrid returns the grid of a line that is being typed, or "" if it has none.
func typedGrid(line *notation.Line) string {
	if line != nil {
		if grid, found := notation.GridOf(line); found {
			return gridJSON(grid)
		}
	}
	return ""
}
