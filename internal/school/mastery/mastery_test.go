package mastery_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/steptrace/steptrace/internal/engine/skill"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/assignment/assignmenttest"
	"github.com/steptrace/steptrace/internal/school/regrade"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/school/study"
	"github.com/steptrace/steptrace/internal/web"
	"github.com/steptrace/steptrace/internal/web/webtest"
	"github.com/steptrace/steptrace/problems"
)

// All are solved in letters, so that the same lines do for any variant.
var bank = fstest.MapFS{
	"cart.yaml": {Data: []byte(`statement: A cart goes for {{t}} at {{v}}.
quantities: {v: speed, t: time, s: distance}
given: {v: {from: 101, to: 112}, t: 7}
find: s
formulas: {way: s = v t}`)},
	"lamp.yaml": {Data: []byte(`statement: A current of {{I}} flows through {{R}}.
quantities: {I: current, R: resistance, V: voltage, P: power}
given: {I: {from: 11, to: 99}, R: 7}
find: P
formulas: {ohm: V = I R, power: P = V I}`)},
	"stone.yaml": {Data: []byte(`statement: A stone of {{m}} takes up {{V}}.
quantities: {m: mass, V: volume, rho: density}
given: {m: 91, V: 7}
find: rho
formulas: {density: rho = m/V}`)},
}

const motion = "law:uniform-motion"

type site struct {
	*assignmenttest.School
	web     *web.Site
	student store.User
}

func newSite(t *testing.T) site {
	t.Parallel()
	db := storetest.Open(t)
	s := site{School: assignmenttest.New(t, db), web: webtest.Site(t, db, bank)}
	s.Study, s.Assignments, s.student = s.web.Study, s.web.Assignments, s.Enrol("Ada", store.Student)
	return s
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// write submits lines. "?" asks for a hint, and "answer" gives that of the cart.
func (s site) write(a *study.Attempt, lines ...string) *study.Attempt {
	ctx := s.TB.Context()
	for _, line := range lines {
		if line == "answer" {
			solution, _ := a.Exercise.Solution(ctx, 0)
			line = solution.Answers[0].Text.In(message.English)
		}
		if line == "?" {
			a = must(s.Study.Hint(ctx, s.student.ID, a.ID, ""))
		} else {
			a = must(s.Study.Submit(ctx, s.student.ID, a.ID, "", line))
		}
	}
	return a
}

func (s site) practise(problem string, lines ...string) *study.Attempt {
	return s.write(must(s.web.Mastery.Practise(s.TB.Context(), s.student.ID, problem)), lines...)
}

func (s site) homework(settings assignment.Settings, problem string, lines ...string) (assignment.ID, *study.Attempt) {
	id := s.Assign(settings, assignment.Source{Bank: problem})
	return id, s.write(s.Solve(s.student, id, problem), lines...)
}

func tally(id skill.ID, e skill.Estimate) string {
	return fmt.Sprintf("%s %d/%d", strings.TrimPrefix(string(id), "law:"), e.Right, e.Tries)
}

// want checks the student's right tries in each skill, as they see them and as their teacher does.
func (s site) want(when, own, teachers string) {
	s.TB.Helper()
	var seen, exported, surveyed []string
	for _, k := range must(s.web.Mastery.Advise(s.TB.Context(), s.student.ID, "")).Skills {
		seen = append(seen, tally(k.ID, k.Estimate))
	}
	for _, k := range must(s.web.Mastery.Export(s.TB.Context(), s.student.ID)).Skills {
		exported = append(exported, tally(k.ID, skill.Estimate{Tries: k.Tries, Right: k.Right}))
	}
	for _, row := range must(s.web.Mastery.Survey(s.TB.Context(), s.Teacher, s.Class.ID)).Rows {
		surveyed = append(surveyed, tally(row.ID, row.Estimates[0]))
	}
	if got := strings.Join(seen, ", "); got != own || !slices.Equal(seen, exported) {
		s.TB.Errorf("%s: the student sees %q and exports %q, want %q", when, got, exported, own)
	}
	if got := strings.Join(surveyed, ", "); got != teachers {
		s.TB.Errorf("%s: the teacher sees %q, want %q", when, got, teachers)
	}
}

func TestPrivatePracticeStaysPrivateAndGoesWithTheStudent(t *testing.T) {
	s := newSite(t)
	s.practise("lamp", "V = I/R")
	s.homework(assignment.Settings{}, "cart", "s = v t", "answer")
	s.want("after both", "ohm 0/1, uniform-motion 1/1", "uniform-motion 1/1")
	if _, err := s.web.Mastery.Survey(t.Context(), s.Outsider("Colleague", store.Teacher), s.Class.ID); !school.IsAbsent(err) {
		t.Errorf("another teacher's survey: %v", err)
	}
	s.Must(s.web.Accounts.Erase(t.Context(), s.Outsider("Head", store.Administrator), s.student.ID))
	s.want("once erased", "", "")
}

func TestMasteryCannotBeFarmed(t *testing.T) {
	s := newSite(t)
	ctx, me := t.Context(), s.student.ID
	a := s.practise("cart", "s = v/t")
	must(s.Study.Edit(ctx, me, a.ID, "", 1, "s = v t"))
	must(s.Study.Withdraw(ctx, me, a.ID, "", 1))
	s.write(a, "s = v t", "s = v t")
	s.want("after editing and undoing", "uniform-motion 0/1", "")

	for range 3 {
		s.practise("stone", "rho = m/V")
		s.write(must(s.Study.StartOwn(ctx, me, "expand 3(x - 2)")), "3x - 6")
	}
	s.want("after repeating a variant", "uniform-motion 0/1, density 1/1, move:expand 1/1", "")

	for range 14 { // it has 12 variants
		s.practise("cart", "s = v t")
	}
	if tries := must(s.web.Mastery.Export(ctx, me)).Skills[2].Tries; tries > 12 || tries < 6 {
		t.Errorf("12 variants gave %d tries", tries)
	}
}

func TestTheWorkedSolutionCannotBeCopiedBack(t *testing.T) {
	s := newSite(t)
	a := s.write(must(s.Study.StartOwn(t.Context(), s.student.ID, "solve x^2 - 5x + 6 = 0")), "x = (5 ± sqrt(25 - 24))/2", "x = 3 or x = 2")
	before := must(s.web.Mastery.Export(t.Context(), s.student.ID))
	for _, step := range a.Steps {
		must(s.Study.Withdraw(t.Context(), s.student.ID, a.ID, "", step.ID))
	}
	s.write(a, "(x - 2)(x - 3) = 0")
	if after := must(s.web.Mastery.Export(t.Context(), s.student.ID)); len(before.Skills) == 0 || !slices.Equal(before.Skills, after.Skills) {
		t.Errorf("the skills went from %v to %v", before, after)
	}
}

func TestAssignedWorkTellsNothingEarly(t *testing.T) {
	s := newSite(t)
	exam, _ := s.homework(assignment.Settings{Exam: true, DueAt: time.Now().Add(time.Hour)}, "cart", "s = v t", "answer")
	stuck, _ := s.homework(assignment.Settings{}, "lamp", "V = I/R")
	s.want("while they run", "", "ohm 0/1, uniform-motion 1/1")
	if next := must(s.web.Mastery.Advise(t.Context(), s.student.ID, "")).Next; next.Problem.Name == "cart" {
		t.Error("the exam's problem is suggested")
	}
	s.End(exam)
	s.End(stuck)
	s.want("afterwards", "ohm 0/1, uniform-motion 1/1", "ohm 0/1, uniform-motion 1/1")
}

func TestDisputesCountOnceUpheld(t *testing.T) {
	s := newSite(t)
	id, a := s.homework(assignment.Settings{}, "cart", "s = v/t")
	must(s.web.Disputes.Raise(t.Context(), s.student.ID, a.ID, 1, ""))
	s.want("while it waits", "", "uniform-motion 0/1")
	dispute := []store.DisputeID{must(s.DB.StudentDisputes(t.Context(), id, s.student.ID))[0].ID}
	s.Must(s.web.Disputes.Accept(t.Context(), s.Teacher, dispute, ""))
	s.want("upheld", "", "")
	s.Must(s.web.Disputes.Overturn(t.Context(), s.Teacher, dispute, false, "It is upside down."))
	s.want("overturned", "", "uniform-motion 0/1")
}

func TestRegradingCorrectsTheEstimates(t *testing.T) {
	s := newSite(t)
	right := string(bank["cart.yaml"].Data)
	wrong := strings.Replace(right, "s = v t", "{formula: s = v/t, about: motion at a steady speed}", 1)
	id := s.Assign(assignment.Settings{}, s.Shelve(assignmenttest.Compile(t, "own", wrong)))
	s.Solve(s.student, id, "own", "s = v t")
	s.want("by the faulty problem", "", "uniform-motion 0/1")
	mended := assignmenttest.Compile(t, "own", right)
	s.Shelve(mended)
	must(s.web.Regrading.Apply(t.Context(), s.Teacher, id, regrade.Order{Versions: map[string]store.VersionID{"own": mended.Version}}))
	s.want("by the mended one", "", "uniform-motion 1/1")
}

func TestPractiseNext(t *testing.T) {
	s := newSite(t)
	want := func(when, want string) {
		t.Helper()
		got := ""
		if next := must(s.web.Mastery.Advise(t.Context(), s.student.ID, "")).Next; next != nil {
			got = next.Problem.Name + " for " + tally(next.For.ID, next.For.Estimate)
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", when, got, want)
		}
	}
	want("at first", "cart for uniform-motion 0/0")
	s.practise("cart", "s = v/t")
	want("not the one just done", "lamp for ohm 0/0")
	assignmenttest.Tick()
	s.practise("stone", "rho = m V")
	want("not one with no other numbers", "cart for uniform-motion 0/1")
	for range 2 {
		s.practise("cart", "?", "s = v t")
	}
	assignmenttest.Tick()
	s.practise("stone", "rho = m/V")
	want("not one that has stopped telling", "lamp for ohm 0/0")
}

func TestASkillIsDrilledWhereItIsTaught(t *testing.T) {
	t.Parallel()
	files := fstest.MapFS{}
	for name := range strings.FieldsSeq("collect-surds conjugate-denominators remove-brackets square-of-binomial subtract-algebraic-fractions product-rule chain-rule") {
		files[name+".yaml"] = &fstest.MapFile{Data: must(problems.FS.ReadFile(name + ".yaml"))}
	}
	got := map[skill.ID]string{}
	for _, o := range must(webtest.Site(t, storetest.Open(t), files).Mastery.Offers(t.Context())) {
		got[o.ID] = o.Problem.Name
	}
	for id, want := range map[skill.ID]string{
		"move:expand": "remove-brackets", "move:collect": "remove-brackets", "move:simplify-root": "collect-surds", "move:chain-rule": "chain-rule",
	} {
		if got[id] != want {
			t.Errorf("%s is drilled by %q, want %s", id, got[id], want)
		}
	}
}
