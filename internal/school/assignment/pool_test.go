package assignment_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/assignment/assignmenttest"
	"github.com/steptrace/steptrace/internal/school/store"
)

// trips shelves a problem under each of some names.
func trips(s *assignmenttest.School, names string) (sources []assignment.Source) {
	for name := range strings.FieldsSeq(names) {
		sources = append(sources, s.Shelve(assignmenttest.Compile(s.TB, name, "# "+name+"\n"+assignmenttest.Trip)))
	}
	return sources
}

// drawn returns the problems that a student sees.
func drawn(s *assignmenttest.School, student store.User, id assignment.ID) (names []string) {
	s.TB.Helper()
	w, err := s.Assignments.Work(s.TB.Context(), student, id)
	s.Must(err)
	for _, m := range w.Marks {
		names = append(names, m.Task.Problem)
	}
	return names
}

func TestAStudentHasOnlyWhatTheyDrew(t *testing.T) {
	each(t, func(t *testing.T, s *assignmenttest.School) {
		ctx, id := t.Context(), s.Assign(assignment.Settings{Draw: 2}, trips(s, "a b c d e")...)
		wantRefusal(t, "unequal points", s.Edit(id, func(p *assignment.Plan) { p.Items[0].Points = 5 }), school.Invalid)
		s.Must(s.Edit(id, func(p *assignment.Plan) { p.Items[0].Points, p.Items[0].ForAll = 5, true }))
		draws := map[string]bool{}
		for i := range 16 {
			student := s.Enrol(fmt.Sprint("Student ", i), store.Student)
			has := drawn(s, student, id)
			if draws[fmt.Sprint(has)] = true; len(has) != 3 || has[0] != "a" || s.Total(student, id).Points != 25 {
				t.Fatalf("drew %v, for %v points", has, s.Total(student, id).Points)
			}
			other := slices.DeleteFunc([]string{"b", "c", "d", "e"}, func(name string) bool { return slices.Contains(has, name) })[0]
			_, err := s.Assignments.Start(ctx, student, id, other)
			wantRefusal(t, "opening another", err, school.NotFound)
			err = s.Assignments.SetMark(ctx, s.Teacher, id, assignment.ManualMark{Student: student.ID, Problem: other, Points: new(1.0)})
			wantRefusal(t, "a mark for another", err, school.NotFound)
		}
		if len(draws) < 2 {
			t.Errorf("everyone drew %v", draws)
		}
	})
}

func TestADrawOutlastsChangesToThePool(t *testing.T) {
	each(t, func(t *testing.T, s *assignmenttest.School) {
		id, ann := s.Assign(assignment.Settings{Draw: 2}, trips(s, "a b c")...), s.Enrol("Ann", store.Student)
		first := drawn(s, ann, id)
		s.Solve(ann, id, first[0], "s = v t")
		opened := s.Solve(ann, id, first[1])
		edit := func(what string, change func(*assignment.Plan), count int, kept ...string) []string {
			t.Helper()
			s.Must(s.Edit(id, change))
			has := drawn(s, ann, id)
			if len(has) != count || slices.ContainsFunc(kept, func(name string) bool { return !slices.Contains(has, name) }) {
				t.Fatalf("%s: she has %v, want %d with %v", what, has, count, kept)
			}
			return has
		}
		more := trips(s, "d e f g h i j k l m")
		edit("a larger pool", func(p *assignment.Plan) {
			for _, source := range more {
				p.Items = append(p.Items, assignment.Item{Source: source, Points: 10})
			}
		}, 2, first...)
		three := edit("one more each", func(p *assignment.Plan) { p.Draw = 3 }, 3, first...)
		edit("another order", func(p *assignment.Plan) { slices.Reverse(p.Items) }, 3, three...)
		edit("fewer", func(p *assignment.Plan) { p.Draw = 1 }, 1, first[0])
		_, err := s.Study.Submit(t.Context(), ann.ID, opened.ID, "", "s = v t")
		wantRefusal(t, "a step in the one that she had only opened", err, school.NotFound)

		two := edit("two again", func(p *assignment.Plan) { p.Draw = 2 }, 2, first[0])
		spare := slices.DeleteFunc(two, func(name string) bool { return name == first[0] })[0]
		two = edit("one of hers removed", func(p *assignment.Plan) {
			p.Items = slices.DeleteFunc(p.Items, func(item assignment.Item) bool { return item.Task == spare })
		}, 2, first[0])
		for _, name := range two {
			s.Solve(ann, id, name, "s = v t")
		}
		wantRefusal(t, "fewer than she has begun", s.Edit(id, func(p *assignment.Plan) { p.Draw = 1 }), school.Invalid)
		edit("no pool", func(p *assignment.Plan) { p.Draw = 0 }, 12)
		edit("a pool after work has begun", func(p *assignment.Plan) { p.Draw = 2 }, 2, two...)
		wantPoints(t, "at the end", s.Total(ann, id), 7)
	})
}

func TestASheetHasWhatItsStudentWillSee(t *testing.T) {
	each(t, func(t *testing.T, s *assignmenttest.School) {
		id, ann := s.Assign(assignment.Settings{Draw: 2}, trips(s, "a b c d")...), s.Enrol("Ann", store.Student)
		roll, err := s.Assignments.Roll(t.Context(), s.Teacher, id)
		s.Must(err)
		sheet, err := s.Assignments.Sheet(t.Context(), roll, roll.Lines[0])
		if s.Must(err); len(sheet.Problems) != 2 {
			t.Fatalf("%d problems", len(sheet.Problems))
		}
		for _, p := range sheet.Problems {
			if a := s.Solve(ann, id, p.Problem); !slices.Equal(a.Exercise.Point, p.Exercise.Point) {
				t.Errorf("%v on paper, %v on screen", p.Exercise.Point, a.Exercise.Point)
			}
		}
	})
}
