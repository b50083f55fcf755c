package mastery_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/report"

	"github.com/steptrace/steptrace/internal/engine/skill"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/assignment/assignmenttest"
	"github.com/steptrace/steptrace/internal/school/mastery"
	"github.com/steptrace/steptrace/internal/school/regrade"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

func (s site) drill(skills ...skill.ID) assignment.ID {
	plan := mastery.Plan{Settings: assignment.Settings{Title: "Drill", Hints: true}, Skills: skills, Points: 10}
	return must(s.web.Mastery.Set(s.TB.Context(), s.Teacher, s.Class.ID, plan)).ID
}

func TestADrillIsMarkedByProgressToMastery(t *testing.T) {
	s := newSite(t)
	id := s.drill(motion)
	for range 3 {
		s.practise("cart", "s = v t", "answer") // private practice earns no mark
	}
	for i, round := range []struct {
		lines string
		mark  string
	}{
		{"answer", "0.0"},
		{"s = v t", "0.0"}, // it counts once a round is solved
		{"?, s = v t, answer", "4.4"},
		{"s = v/t", "4.4"},
		{"s = v t, answer", "5.1"}, // the round that was given up counts against it
		{"s = v t, answer", "9.3"},
		{"s = v t, answer", "10.0"},
		{"s = v/t, s = v t, answer", "10.0"},
	} {
		a := must(s.Assignments.NextRound(t.Context(), s.student, id, "cart"))
		if again := must(s.Assignments.NextRound(t.Context(), s.student, id, "cart")); again.ID != a.ID {
			t.Fatal("a round was skipped untouched")
		}
		s.write(a, strings.Split(round.lines, ", ")...)
		total, d := s.Total(s.student, id), must(s.web.Mastery.Drill(t.Context(), s.student, id, "cart"))
		if got, shown := fmt.Sprintf("%.1f", total.Earned), fmt.Sprintf("%.1f", 10*d.Skills[0].Progress()); got != round.mark || shown != got {
			t.Errorf("round %d: the mark is %s and the page shows %s, want %s", i+1, got, shown, round.mark)
		}
		if m := total.Marks[0]; m.Attempt != a.ID || m.Solved != (round.mark == "10.0") {
			t.Errorf("round %d: the mark is %+v", i+1, m)
		}
	}
	if positions := must(s.DB.Positions(t.Context(), id, "cart")); len(positions) != 1 || !positions[0].Solved {
		t.Errorf("the reports place one student at %+v", positions)
	}
}

func TestADrillNeverRepeatsItsNumbers(t *testing.T) {
	s := newSite(t)
	id, had := s.drill(motion), map[string]bool{}
	for {
		a, err := s.Assignments.NextRound(t.Context(), s.student, id, "cart")
		if errors.Is(err, school.Conflict) && len(had) >= 10 {
			return
		}
		s.Must(err)
		statement := s.write(a, "s = v").Exercise.View().Statement.In(message.English)
		if had[statement] {
			t.Fatalf("%q came twice", statement)
		}
		had[statement] = true
	}
}

func TestWhatADrillRefuses(t *testing.T) {
	s := newSite(t)
	id, later := s.drill(motion, "law:ohm", "law:electric-power"), time.Now().Add(time.Hour)
	s.Must(s.Edit(id, func(p *assignment.Plan) { p.Title = "Edited" }))
	if tasks := must(s.DB.Tasks(t.Context(), id)); len(tasks) != 2 || len(tasks[1].Skills) != 2 || tasks[1].Points != 20 {
		t.Errorf("the tasks are %+v", tasks)
	}
	_, fixed := s.web.Mastery.Set(t.Context(), s.Teacher, s.Class.ID, mastery.Plan{Settings: assignment.Settings{Title: "Stones"}, Skills: []skill.ID{"law:density"}})
	for what, err := range map[string]error{
		"a skill whose problem has one variant": fixed,
		"an exam":                               s.Edit(id, func(p *assignment.Plan) { p.Exam, p.DueAt = true, later }),
		"late work":                             s.Edit(id, func(p *assignment.Plan) { p.DueAt, p.LateUntil = later, later.Add(time.Hour) }),
	} {
		if !errors.Is(err, school.Invalid) {
			t.Errorf("%s: %v", what, err)
		}
	}
	homework, _ := s.homework(assignment.Settings{}, "lamp", "V = I R")
	s.Solve(s.student, id, "cart", "s = v t")
	s.End(id)
	for what, of := range map[string][2]string{"ordinary homework": {string(homework), "lamp"}, "after the due time": {string(id), "cart"}} {
		if _, err := s.Assignments.NextRound(t.Context(), s.student, assignment.ID(of[0]), of[1]); !errors.Is(err, school.Forbidden) {
			t.Errorf("another round of %s: %v", what, err)
		}
	}
}

// round writes some lines in the next round of the cart's drill.
func (s site) round(id assignment.ID, lines ...string) *study.Attempt {
	return s.write(must(s.Assignments.NextRound(s.TB.Context(), s.student, id, "cart")), lines...)
}

// wantAudit checks the newest entry about the student, and that it ends at the mark that they have.
func (s site) wantAudit(id assignment.ID, want string) {
	s.TB.Helper()
	e := must(s.DB.AuditTrail(s.TB.Context(), id, s.student.ID, "", 1))
	if len(e) == 0 {
		s.TB.Fatalf("there is no entry for %q", want)
	}
	got, share := fmt.Sprintf("%s %.2f %.2f", e[0].Kind, *e[0].Before.Score, *e[0].After.Score), s.Total(s.student, id).Share()
	if got != want || mark.Differ(share, *e[0].After.Score) {
		s.TB.Errorf("the trail has %q and the mark is %.2f, want %q", got, share, want)
	}
}

func TestEveryRoundCanBeReplayedAndNoneLooksOutdated(t *testing.T) {
	s := newSite(t)
	id := s.drill(motion)
	first, second := s.round(id, "s = v/t"), s.round(id, "s = v t", "answer")
	s.round(id)
	roll := must(s.Assignments.Roll(t.Context(), s.Teacher, id))
	if roll.Outdated(roll.Tasks[0]) {
		t.Error("a round that was only opened asks for a regrading")
	}
	if roll.Lines[0].Marks[0].Attempt != second.ID {
		t.Error("the mark does not lead to the latest work")
	}
	reports := report.New(s.DB, s.web.Classes, s.Study)
	if r, err := reports.Replay(t.Context(), s.Teacher, first.ID, report.Latest); err != nil || r.Mark.Share != roll.Lines[0].Share() {
		t.Errorf("the replay of the first round: %v", err)
	}
}

func TestTheTrailOfADrillHasItsMark(t *testing.T) {
	s := newSite(t)
	ctx, id := t.Context(), s.drill(motion)
	s.round(id, "s = v t", "answer")
	s.Must(s.Assignments.SetMark(ctx, s.Teacher, id, assignment.ManualMark{Student: s.student.ID, Problem: "cart", Points: new(9.0)}))
	s.wantAudit(id, "manual 0.44 0.90")
	s.Must(s.Assignments.SetMark(ctx, s.Teacher, id, assignment.ManualMark{Student: s.student.ID, Problem: "cart"}))
	s.wantAudit(id, "automatic 0.90 0.44")

	disputed := s.round(id, "s = v/t")
	s.round(id, "s = v t", "answer")
	s.End(id)
	must(s.web.Disputes.Raise(ctx, s.student.ID, disputed.ID, 1, ""))
	s.wantAudit(id, "dispute-raised 0.51 0.51")
	ids := []store.DisputeID{must(s.DB.StudentDisputes(ctx, id, s.student.ID))[0].ID}
	if err := s.web.Disputes.Award(ctx, s.Teacher, ids, 1, false, ""); !errors.Is(err, school.Invalid) {
		t.Fatalf("an award, which the mark would not follow: %v", err)
	}
	s.Must(s.web.Disputes.Accept(ctx, s.Teacher, ids, ""))
	s.wantAudit(id, "dispute-accepted 0.51 0.85")
}

func TestRegradingADrillSpeaksOfItsMark(t *testing.T) {
	s := newSite(t)
	ctx, source := t.Context(), string(bank["cart.yaml"].Data)
	revise := func(source string) (assignment.Source, regrade.Order) {
		p := assignmenttest.Compile(t, "cart", source)
		return s.Shelve(p), regrade.Order{Versions: map[string]store.VersionID{"cart": p.Version}, NeverLower: true}
	}
	faulty, _ := revise(strings.Replace(source, "s = v t", "s = v t + 1", 1))
	plan := assignment.Plan{Settings: assignment.Settings{Title: "Drill"}, Items: []assignment.Item{{Source: faulty, Points: 10, Skills: []string{motion}}}}
	id := must(s.Assignments.Create(ctx, s.Teacher, s.Class.ID, plan)).ID
	s.round(id, "s = v t + 1", "answer") // which will lose its score
	second := s.round(id, "s = v t")
	s.write(second, fmt.Sprint("s = ", 7*must(s.DB.Attempt(ctx, second.ID)).Givens["v"][0]))

	_, order := revise(source)
	if shifts := must(s.web.Regrading.Preview(ctx, s.Teacher, id)).Forecasts[0].Shifts; len(shifts) != 1 || shifts[0].Before != 0 || shifts[0].After != 0 {
		t.Errorf("foresaw %+v", shifts)
	}
	must(s.web.Regrading.Apply(ctx, s.Teacher, id, order))
	s.wantAudit(id, "regraded 0.00 0.35")
	if o := must(s.DB.Override(ctx, id, s.student.ID, "cart")); o.Floor > 0 {
		t.Errorf("a round's score is held: %+v", o)
	}
}

func TestADrillIsClosedWhileItsProblemIsInTheStudentsExam(t *testing.T) {
	s := newSite(t)
	ctx, id := t.Context(), s.drill(motion)
	examOn := func(problem string) assignment.ID {
		return s.Assign(assignment.Settings{Exam: true, DueAt: time.Now().Add(time.Hour)}, assignment.Source{Bank: problem})
	}
	other := examOn("lamp")
	round := s.round(id, "s = v")
	s.End(other)

	exam := examOn("cart")
	_, hint := s.Study.Hint(ctx, s.student.ID, round.ID, "")
	if _, next := s.Assignments.NextRound(ctx, s.student, id, "cart"); !errors.Is(hint, school.Forbidden) || !errors.Is(next, school.Forbidden) {
		t.Errorf("during the exam, a hint gives %v and other numbers give %v", hint, next)
	}
	s.Must(s.Assignments.Extend(ctx, s.Teacher, exam, s.Enrol("Bo", store.Student).ID, time.Now().Add(2*time.Hour)))
	s.End(exam) // but for a classmate
	s.round(id, "s = v t")
}
