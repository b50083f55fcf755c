package api

import (
	"context"
	"time"

	"github.com/steptrace/steptrace/internal/school/report"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/kit"
)

type classList struct {
	Classes []taughtClass `json:"classes" doc:"Newest first."`
}

type taughtClass struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Archived bool   `json:"archived"`
}

func taughtClassOf(c store.Class) taughtClass {
	return taughtClass{ID: string(c.ID), Name: c.Name, Archived: c.Archived()}
}

func (h handlers) classes(ctx context.Context, _ *struct{}) (*response[classList], error) {
	taught, err := h.reports.Classes(ctx, kit.User(ctx))
	return respond(classList{each(taught, func(m store.Membership) taughtClass { return taughtClassOf(m.Class) })}), err
}

// A grade is a mark, or a sum of marks.
type grade struct {
	Earned      float64 `json:"earned" doc:"In points."`
	Points      float64 `json:"points" doc:"The most that can be earned."`
	Started     bool    `json:"started" doc:"There is work, or a manual mark."`
	Solved      bool    `json:"solved" doc:"Every problem in it is solved."`
	Provisional bool    `json:"provisional" doc:"It counts a disputed step that awaits a decision."`
	Manual      bool    `json:"manual" doc:"A teacher set it, or part of it."`
	Late        bool    `json:"late,omitzero" doc:"Some of the work came after the student's due time."`
	Penalty     float64 `json:"penalty,omitzero" doc:"The points that late work has cost. They are not among those earned."`
	NotSet      bool    `json:"not_set,omitzero" doc:"It is a problem of a pool that the student did not draw, and so is worth no points."`
}

func gradeOf(s report.Sum) grade {
	return grade{report.Round(s.Earned), report.Round(s.Points), s.Started, s.Finished, s.Provisional, s.Manual, s.Late, report.Round(s.Penalty), s.NotSet}
}

type gradedAssignment struct {
	ID      string    `json:"id"`
	Title   string    `json:"title"`
	OpensAt time.Time `json:"opens_at"`
	DueAt   time.Time `json:"due_at,omitzero" doc:"Absent if it is never due."`
}

func gradedAssignmentOf(a store.Assignment) gradedAssignment {
	return gradedAssignment{ID: string(a.ID), Title: a.Title, OpensAt: a.OpensAt, DueAt: a.DueAt}
}

type gradedProblem struct {
	Name   string  `json:"name"`
	Title  string  `json:"title"`
	Points float64 `json:"points"`
}

type gradedStudent struct {
	ID     string           `json:"id"`
	Name   string           `json:"name"`
	Login  string           `json:"login,omitzero"`
	Total  grade            `json:"total"`
	Grades map[string]grade `json:"grades" doc:"By the id of the assignment in a class's grades, and by the name of the problem in an assignment's."`
}

func gradedStudentOf(s report.Student, total report.Sum) gradedStudent {
	return gradedStudent{ID: string(s.ID), Name: s.Name, Login: s.Login, Total: gradeOf(total), Grades: map[string]grade{}}
}

type classGrades struct {
	Class       taughtClass        `json:"class"`
	Assignments []gradedAssignment `json:"assignments" doc:"In the order in which they opened."`
	Students    []gradedStudent    `json:"students" doc:"By name."`
}

type atClass struct {
	Class store.ClassID `path:"class"`
}

func (h handlers) classGrades(ctx context.Context, in *atClass) (*response[classGrades], error) {
	g, err := h.reports.Grades(ctx, kit.User(ctx), in.Class)
	if err != nil {
		return nil, err
	}
	return respond(classGrades{
		Class:       taughtClassOf(g.Class),
		Assignments: each(g.Assignments, gradedAssignmentOf),
		Students: each(g.Rows, func(r report.Record) gradedStudent {
			student := gradedStudentOf(r.Student, r.Sum)
			for i, total := range r.Totals {
				student.Grades[string(g.Assignments[i].ID)] = gradeOf(total)
			}
			return student
		}),
	}), nil
}

type assignmentGrades struct {
	Class      taughtClass      `json:"class"`
	Assignment gradedAssignment `json:"assignment"`
	Problems   []gradedProblem  `json:"problems" doc:"In order."`
	Students   []gradedStudent  `json:"students" doc:"By name."`
}

type atAssignment struct {
	Assignment store.AssignmentID `path:"assignment"`
}

func (h handlers) assignmentGrades(ctx context.Context, in *atAssignment) (*response[assignmentGrades], error) {
	g, err := h.reports.Grid(ctx, kit.User(ctx), in.Assignment)
	if err != nil {
		return nil, err
	}
	return respond(assignmentGrades{
		Class:      taughtClassOf(g.Class),
		Assignment: gradedAssignmentOf(g.Assignment),
		Problems: each(g.Tasks, func(t report.Task) gradedProblem {
			return gradedProblem{Name: t.Problem, Title: word(ctx, t.Title), Points: t.Points}
		}),
		Students: each(g.Rows, func(r report.Row) gradedStudent {
			student := gradedStudentOf(r.Student, r.Sum)
			for _, c := range r.Cells {
				student.Grades[c.Task.Problem] = gradeOf(c.Sum())
			}
			return student
		}),
	}), nil
}
