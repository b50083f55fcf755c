package class

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/roster"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
)

// A fixture is a class and its teacher.
type fixture struct {
	*Service
	t       *testing.T
	teacher account.User
	class   Class
}

func newFixture(t *testing.T, db *store.Store) *fixture {
	f := &fixture{Service: New(db, account.New(db)), t: t}
	f.teacher = f.user(store.Teacher, "teacher")
	f.class = f.create(f.teacher)
	return f
}

func eachStore(t *testing.T, test func(t *testing.T, f *fixture)) {
	storetest.Each(t, func(t *testing.T, db *store.Store) { test(t, newFixture(t, db)) })
}

func (f *fixture) want(what string, got, want error) {
	f.t.Helper()
	if !errors.Is(got, want) {
		f.t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func (f *fixture) user(role store.Role, login string) account.User {
	u := account.User{ID: store.UserID(login), Role: role, Name: login, Login: login, CreatedAt: time.Now()}
	f.want("adding a user", f.db.Write(f.t.Context(), func(ctx context.Context, tx *store.Tx) error { return tx.AddUser(ctx, u) }), nil)
	return u
}

func (f *fixture) create(teacher account.User) Class {
	c, err := f.Create(f.t.Context(), teacher, Settings{"9B", "America/New York"})
	f.want("creating a class", err, nil)
	return c
}

// enrol puts anyone into a class, as a learning platform might.
func (f *fixture) enrol(c Class, u account.User, role store.Role) account.User {
	f.want("enrolling", f.db.Write(f.t.Context(), func(ctx context.Context, tx *store.Tx) error { return tx.Enrol(ctx, c.ID, u.ID, role) }), nil)
	return u
}

func (f *fixture) knock(code, browser string) error {
	_, err := f.Admit(f.t.Context(), Knock{code, browser})
	return err
}

func TestJoining(t *testing.T) {
	t.Parallel()
	eachStore(t, func(t *testing.T, f *fixture) {
		ctx, code, id := t.Context(), f.class.JoinCode, f.class.ID
		for range 20 {
			f.want("a guess", f.knock("WRONG", "prankster"), school.Invalid)
			f.want("a classmate", f.knock(code, "classmate"), nil)
		}
		f.want("one guess too many", f.knock(code, "prankster"), school.TooFrequent)

		admission, err := f.Admit(ctx, Knock{Code: code})
		f.want("knocking", err, nil)
		f.want("a teacher joining", f.Join(ctx, admission, f.user(store.Teacher, "other")), school.Forbidden)
		f.want("joining", f.Join(ctx, admission, f.user(store.Student, "ada")), nil)
		f.want("archiving", f.SetArchived(ctx, f.teacher, id, true), nil)
		f.want("an archived class", f.knock(code, ""), school.Invalid)
		f.want("restoring", f.SetArchived(ctx, f.teacher, id, false), nil)
		f.want("a restored class", f.knock(code, ""), nil)
		f.want("renewing", f.SetJoining(ctx, f.teacher, id, true), nil)
		_, err = f.JoinAsNew(ctx, admission, account.Browser{}, "Li Wu", "plum tree ladder")
		f.want("an old code", err, school.Invalid)
		f.want("closing", f.SetJoining(ctx, f.teacher, id, false), nil)
		f.want("no code", f.knock("", ""), school.Invalid)
		if all, err := f.db.Users(ctx, store.Student); len(all) != 1 {
			t.Errorf("the students are %v: %v", all, err)
		}
	})
}

func TestApproving(t *testing.T) {
	t.Parallel()
	eachStore(t, func(t *testing.T, f *fixture) {
		ctx, id, ada, twin := t.Context(), f.class.ID, f.user(store.Student, "ada"), f.user(store.Student, "twin")
		f.want("asking for approval", f.SetApproving(ctx, f.teacher, id, true), nil)
		admission, err := f.Admit(ctx, Knock{Code: f.class.JoinCode})
		f.want("the code", err, nil)
		for _, student := range []account.User{ada, twin, twin} {
			f.want("applying", f.Join(ctx, admission, student), nil)
			_, err = f.Attending(ctx, student, id)
			f.want("looking in", err, school.NotFound)
		}
		f.want("approving oneself", f.Answer(ctx, ada, id, []store.UserID{ada.ID}, true), school.NotFound)
		f.want("declining", f.Answer(ctx, f.teacher, id, []store.UserID{twin.ID}, false), nil)
		f.want("approving", f.Answer(ctx, f.teacher, id, []store.UserID{ada.ID, twin.ID, f.user(store.Student, "stranger").ID}, true), nil)
		students, _ := f.Students(ctx, f.teacher, id)
		if waiting, err := f.Applicants(ctx, f.teacher, id); err != nil || len(waiting) > 0 || len(students) != 1 || students[0].ID != ada.ID {
			t.Errorf("%v are in, and %v wait: %v", students, waiting, err)
		}
	})
}

func TestReadCode(t *testing.T) {
	t.Parallel()
	for _, typed := range []string{"ABCE-2345", " abce 2345 ", "авсе–2З45", "https://tutor.example.org/join/ABCE-2345/?lang=ru"} {
		if got := readCode(typed); got != "ABCE2345" {
			t.Errorf("%q: got %q", typed, got)
		}
	}
}

func TestSettingsAndTeachers(t *testing.T) {
	t.Parallel()
	eachStore(t, func(t *testing.T, f *fixture) {
		ctx, id, other := t.Context(), f.class.ID, f.user(store.Teacher, "other")
		for _, bad := range []Settings{{" ", "UTC"}, {"9B", ""}, {"9B", "Local"}, {"9B", "Mars/Olympus"}} {
			f.want(fmt.Sprint(bad), f.Configure(ctx, f.teacher, id, bad), school.Invalid)
		}
		f.want("adding a student as a teacher", f.AddTeacher(ctx, f.teacher, id, f.user(store.Student, "ada").ID), school.Invalid)
		f.want("adding a teacher", f.AddTeacher(ctx, f.teacher, id, other.ID), nil)
		f.want("the co-teacher removing the first", f.RemoveTeacher(ctx, other, id, f.teacher.ID), nil)
		f.want("the first renaming", f.Configure(ctx, f.teacher, id, Settings{"9C", "UTC"}), school.NotFound)
		f.want("the last leaving", f.RemoveTeacher(ctx, other, id, other.ID), school.Conflict)
	})
}

func TestAPlatformsTeacherIsNobodysColleague(t *testing.T) {
	t.Parallel()
	eachStore(t, func(t *testing.T, f *fixture) {
		ctx, launched := t.Context(), account.User{ID: "launched", Role: store.Teacher, Name: "Vera", CreatedAt: time.Now()}
		f.want("launching", f.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error { return tx.AddUser(ctx, launched) }), nil)
		if offered, err := f.Colleagues(ctx, f.teacher, f.class.ID); err != nil || len(offered) > 0 {
			t.Errorf("offered %v, %v", offered, err)
		}
		f.want("adding them", f.AddTeacher(ctx, f.teacher, f.class.ID, launched.ID), school.Invalid)
	})
}

func TestAResetTakesOverNobodyButAStudent(t *testing.T) {
	t.Parallel()
	eachStore(t, func(t *testing.T, f *fixture) {
		elsewhere := f.create(f.user(store.Teacher, "other"))
		for user, want := range map[account.User]error{
			f.enrol(f.class, f.user(store.Student, "pupil"), store.Student):                                        nil,
			f.enrol(elsewhere, f.user(store.Student, "stranger"), store.Student):                                   school.NotFound,
			f.enrol(f.class, f.user(store.Teacher, "co-teacher"), store.Teacher):                                   school.NotFound,
			f.enrol(f.class, f.user(store.Teacher, "trainee"), store.Student):                                      school.Forbidden,
			f.enrol(f.class, f.user(store.Administrator, "root"), store.Student):                                   school.Forbidden,
			f.enrol(elsewhere, f.enrol(f.class, f.user(store.Student, "assistant"), store.Student), store.Teacher): school.Forbidden,
		} {
			slip, err := f.ResetPassword(t.Context(), f.teacher, f.class.ID, user.ID)
			f.want(user.Login, err, want)
			if _, err := f.accounts.SignIn(t.Context(), account.Browser{}, user.Login, slip.Password); (err == nil) != (want == nil) {
				t.Errorf("signing in as %s: %v", user.Login, err)
			}
		}
	})
}

func TestImporting(t *testing.T) {
	t.Parallel()
	eachStore(t, func(t *testing.T, f *fixture) {
		ctx, id := t.Context(), f.class.ID
		f.enrol(f.class, f.user(store.Student, "bob"), store.Student)
		const file = "Name,Login\nAda King,\nLi Wu,LI.WU\nking ada,\nBob,\nEve Ray,teacher\nMo Ali,li.wu\nJo Kim,j k\n,lone"
		preview, err := f.PreviewImport(ctx, f.teacher, id, []byte(file), "")
		f.want("previewing", err, nil)
		var ready []roster.Entry
		var fates []string
		for _, c := range preview.Candidates {
			switch {
			case c.Fault != nil:
				fates = append(fates, "fault")
			case c.Doubt != nil:
				fates = append(fates, "doubt")
			default:
				fates, ready = append(fates, "ready"), append(ready, c.Entry)
			}
		}
		if got := strings.Join(fates, " "); got != "ready ready doubt doubt fault fault fault fault" {
			t.Fatalf("got %s", got)
		}
		slips, err := f.Import(ctx, f.teacher, id, ready)
		f.want("importing", err, nil)
		_, err = f.accounts.SignIn(ctx, account.Browser{}, "li.wu", slips[1].Password)
		f.want("a first password", err, nil)
		_, err = f.Import(ctx, f.teacher, id, append([]roster.Entry{{Name: "New One", Login: "new"}}, ready...))
		f.want("importing again", err, school.Conflict)
		if students, err := f.Students(ctx, f.teacher, id); len(students) != 3 || students[0].Name != "Ada King" {
			t.Errorf("got %v and %v", students, err)
		}
	})
}

func TestOnlyOnesOwnStudentsJoinASecondClass(t *testing.T) {
	t.Parallel()
	eachStore(t, func(t *testing.T, f *fixture) {
		ctx := t.Context()
		bob := f.enrol(f.class, f.user(store.Student, "bob"), store.Student)
		f.user(store.Student, "eve")
		second, err := f.Create(ctx, f.teacher, Settings{Name: "Club", TimeZone: "UTC"})
		f.want("a second class", err, nil)
		for row, want := range map[string][3]bool{ // a note, a doubt, a fault
			bob.Name + ",bob": {true, false, false}, bob.Name + ",": {false, true, false}, "Rob Roy,bob": {false, true, false}, "Eve,eve": {false, false, true},
		} {
			preview, err := f.PreviewImport(ctx, f.teacher, second.ID, []byte("Name,Login\n"+row), "")
			f.want("previewing", err, nil)
			if c := preview.Candidates[0]; [3]bool{c.Note != nil, c.Doubt != nil, c.Fault != nil} != want {
				t.Errorf("%s: got %+v", row, c)
			}
		}
		_, err = f.Import(ctx, f.teacher, second.ID, []roster.Entry{{Name: "Eve", Login: "eve"}})
		f.want("adding a stranger", err, school.Conflict)
		slips, err := f.Import(ctx, f.teacher, second.ID, []roster.Entry{{Name: bob.Name, Login: "bob"}, {Name: "Li Wu", Login: "li.wu"}})
		f.want("adding Bob and a newcomer", err, nil)
		if student, err := f.Student(ctx, f.teacher, second.ID, bob.ID); err != nil || student.PasswordHash != bob.PasswordHash || len(slips) != 1 {
			t.Errorf("got %+v, %v and %d slips", student, err, len(slips))
		}
	})
}

func TestRemovingAStudentWhoIsBeingErased(t *testing.T) {
	t.Parallel()
	ctx, contest := t.Context(), storetest.NewContest(t)
	f := newFixture(t, contest.DB)
	student := f.enrol(f.class, f.user(store.Student, "ada"), store.Student)
	homework := store.Assignment{ID: "homework", Class: f.class.ID, OpensAt: time.Now(), CreatedAt: time.Now()}
	f.want("assigning", f.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error { return tx.AddAssignment(ctx, homework) }), nil)

	var erasure, removal <-chan error
	f.want("holding both up halfway", f.db.Write(ctx, func(ctx context.Context, tx *store.Tx) error {
		_, err := tx.LockAssignment(ctx, homework.ID)
		erasure = contest.Start(func() error { return f.accounts.Erase(ctx, f.teacher, student.ID) })
		removal = contest.Start(func() error { return f.RemoveStudent(ctx, f.teacher, f.class.ID, student.ID) })
		return err
	}), nil)
	f.want("erasing", <-erasure, nil)
	f.want("removing", <-removal, store.ErrNotFound)
}
