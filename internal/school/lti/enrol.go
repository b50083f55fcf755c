package lti

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/class"
	"github.com/steptrace/steptrace/internal/school/lti/outbox"
	"github.com/steptrace/steptrace/internal/school/lti/protocol"
	"github.com/steptrace/steptrace/internal/school/store"
)

// enrol gives a launch's user their place in its class, in the role that the platform gives them now.
func enrol(ctx context.Context, tx *store.Tx, platform store.PlatformID, launch *protocol.Launch) (m store.Member, err error) {
	if m.Role = store.Student; launch.Role() == protocol.Instructor {
		m.Role = store.Teacher
	}
	if m.Class, err = classOf(ctx, tx, platform, launch); err != nil {
		return m, err
	}
	user, err := userOf(ctx, tx, store.PlatformUser{Platform: platform, Subject: launch.Subject}, launch)
	if err != nil {
		return m, err
	}
	m.User, user.Name = user.ID, cmp.Or(nameFrom(launch.FullName()), user.Name)
	switch switched, err := switchesRole(ctx, tx.Reader, m); {
	case err != nil:
		return m, err
	case switched:
		if user, err = standInOf(ctx, tx, platform, launch, user); err != nil {
			return m, err
		}
		m.User = user.ID
	}
	if err := place(ctx, tx, m); err != nil {
		return m, err
	}
	places, err := tx.Memberships(ctx, user.ID)
	if err != nil {
		return m, err
	}
	user.Role = store.Student
	if slices.ContainsFunc(places, func(p store.Membership) bool { return p.Role == store.Teacher }) {
		user.Role = store.Teacher
	}
	return m, tx.RefreshPlatformUser(ctx, user)
}

// switchesRole reports whether a teacher of a class now comes as a student, having never worked there as one.
func switchesRole(ctx context.Context, r store.Reader, m store.Member) (bool, error) {
	was, err := r.Member(ctx, m.Class, m.User)
	if errors.Is(err, store.ErrNotFound) {
		return false, nil
	}
	if err != nil || was.Role != store.Teacher || m.Role != store.Student {
		return false, err
	}
	worked, err := r.HasWork(ctx, m.Class, m.User)
	return !worked, err
}

// standInOf returns the account with which a teacher sees their course as a student. Moodle's
// "Switch role to" looks just like a real change of role, so this must serve for both: it has no
// teacher's rights, and its grades are sent under the teacher's subject, for the platform to take or not.
func standInOf(ctx context.Context, tx *store.Tx, platform store.PlatformID, launch *protocol.Launch, teacher store.User) (store.User, error) {
	user, err := userOf(ctx, tx, store.PlatformUser{Platform: platform, Subject: "student view of " + launch.Subject, StandsFor: launch.Subject}, launch)
	lang, _ := message.ParseLanguage(launch.Display.Locale)
	user.Name = nameFrom(message.New("lti.student-view").With("name", teacher.Name).In(lang))
	return user, err
}

// place puts a member in their class, and sees to what coming back, or a change of role, entails.
func place(ctx context.Context, tx *store.Tx, m store.Member) error {
	was, err := tx.Member(ctx, m.Class, m.User)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	}
	if err := tx.Enrol(ctx, m.Class, m.User, m.Role); err != nil {
		return err
	}
	switch {
	case was.Role == store.Student && m.Role == store.Student: // the platform may have dropped them for a while, unknown to us
		return tx.RetryRefusedDeliveries(ctx, m.Class, m.User, time.Now())
	case was.Role == store.Student:
		return class.EndExtensions(ctx, tx, m.User, m.Class, m.User)
	case m.Role == store.Student:
		return queueGrades(ctx, tx, m)
	}
	return nil
}

// queueGrades sends all of a student's grades, since none is sent while they are out of the class.
func queueGrades(ctx context.Context, tx *store.Tx, m store.Member) error {
	assignments, err := tx.Assignments(ctx, m.Class)
	for _, a := range assignments {
		if err := outbox.Queue(ctx, tx, a.ID, m.User); err != nil {
			return err
		}
	}
	return err
}

// userOf returns a launch's user, locked. It never looks at a name or an email address, by
// which a platform could claim someone else's account.
func userOf(ctx context.Context, tx *store.Tx, known store.PlatformUser, launch *protocol.Launch) (store.User, error) {
	user, err := tx.UserBySubject(ctx, known.Platform, known.Subject)
	if err == nil {
		user, err = tx.LockUser(ctx, user.ID)
	}
	if !user.SuspendedAt.IsZero() {
		return user, school.Forbidden.Because(message.New("lti.suspended"))
	}
	if !errors.Is(err, store.ErrNotFound) {
		return user, err
	}
	const shown = 8 // characters of an ID that may be long
	lang, _ := message.ParseLanguage(launch.Display.Locale)
	name := message.New("lti.unnamed").With("id", cut(launch.Subject, shown)).In(lang)
	user = store.User{ID: store.NewID[store.UserID](), Role: store.Student, Name: nameFrom(name), CreatedAt: time.Now()}
	if err := tx.AddUser(ctx, user); err != nil {
		return user, err
	}
	known.User = user.ID
	return user, tx.AddPlatformUser(ctx, known)
}

// classOf takes a link that is in no course for a course of its own.
func classOf(ctx context.Context, tx *store.Tx, platform store.PlatformID, launch *protocol.Launch) (store.ClassID, error) {
	name := cmp.Or(launch.Course.ID, "link "+cmp.Or(launch.Link.ID, "picked by "+launch.Subject))
	course, err := tx.Course(ctx, platform, name)
	if !errors.Is(err, store.ErrNotFound) {
		return course.Class, err
	}
	class := store.Class{
		ID: store.NewID[store.ClassID](), TimeZone: time.UTC.String(), CreatedAt: time.Now(),
		Name: cmp.Or(nameFrom(launch.Course.Title), nameFrom(launch.Link.Title), nameFrom(name)),
	}
	if err := tx.AddClass(ctx, class); err != nil {
		return "", err
	}
	return class.ID, tx.AddCourse(ctx, store.Course{Class: class.ID, Platform: platform, Context: name, Deployment: launch.Deployment})
}

// LongestName is the most characters that are kept of a name or a title.
const LongestName = 100

// nameFrom makes a name of any text, since nobody is there to be asked for a better one.
func nameFrom(text string) string { return cut(school.Tidy(text), LongestName) }

func cut(text string, most int) string {
	runes := []rune(text)
	return string(runes[:min(len(runes), most)])
}
