package mastery_test

import (
	"fmt"
	"testing"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/assignment/assignmenttest"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/web/webtest"
	"github.com/steptrace/steptrace/problems"
)

// BenchmarkPages reads for a class of 30 who have each solved 40 assigned problems of the bank.
func BenchmarkPages(b *testing.B) {
	const students, solved = 30, 40
	db := storetest.Open(b)
	s := site{School: assignmenttest.New(b, db), web: webtest.Site(b, db, problems.FS)}
	s.Study, s.Assignments = s.web.Study, s.web.Assignments
	var sources []assignment.Source
	for _, p := range s.web.Library.Bank()[:solved] {
		sources = append(sources, assignment.Source{Bank: p.Name})
	}
	id := s.Assign(assignment.Settings{}, sources...)
	for i := range students {
		s.student = s.Enrol(fmt.Sprint("Student ", i), store.Student)
		for _, source := range sources {
			a := s.Solve(s.student, id, source.Bank)
			solution, _ := a.Exercise.Solution(b.Context(), 0)
			for _, step := range solution.Steps {
				for _, line := range step {
					s.write(a, line.Text.In(message.English))
				}
			}
		}
	}
	advise := func() { must(s.web.Mastery.Advise(b.Context(), s.student.ID, "")) }
	advise() // the bank's profiles are made once
	b.Run("student", func(b *testing.B) {
		for b.Loop() {
			advise()
		}
	})
	b.Run("class", func(b *testing.B) {
		for b.Loop() {
			must(s.web.Mastery.Survey(b.Context(), s.Teacher, s.Class.ID))
		}
	})
}

// BenchmarkFirstOffers is the work on the whole bank that is done once after a start.
func BenchmarkFirstOffers(b *testing.B) {
	for b.Loop() {
		b.StopTimer()
		site := webtest.Site(b, storetest.Open(b), problems.FS)
		b.StartTimer()
		must(site.Mastery.Offers(b.Context()))
	}
}
