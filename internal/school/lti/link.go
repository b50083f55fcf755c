package lti

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/lti/outbox"
	"github.com/steptrace/steptrace/internal/school/lti/protocol"
	"github.com/steptrace/steptrace/internal/school/store"
)

// The parameters of a link.
const (
	// selectionParameter names its problems. The link's own ID will not do: it is
	// not known when they are picked, and changes when the course is copied.
	selectionParameter = "selection"
	// ancestryParameter is filled in by the platform with the courses that this one was copied from, nearest first.
	ancestryParameter, ancestryVariable = "copied_from", "$Context.id.history"
)

// linkOf returns a launch's link, which has no assignment if nothing has been picked for it.
func linkOf(ctx context.Context, tx *store.Tx, platform store.PlatformID, m store.Member, launch *protocol.Launch) (store.Link, error) {
	link, err := tx.Link(ctx, m.Class, launch.Link.ID)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return link, err
	}
	if id := launch.Parameter(selectionParameter); id != "" && id != link.Selection {
		switch selection, err := tx.Selection(ctx, platform, id); {
		case err == nil && link.Assignment != "":
			if link, err = replaceLink(ctx, tx, link, selection); err != nil {
				return link, err
			}
		case err == nil:
			return copyOrAddLink(ctx, tx, m.Class, launch, selection)
		case !errors.Is(err, store.ErrNotFound):
			return link, err
		}
	}
	if link.Assignment == "" || m.Role == store.Teacher && !launch.Grades.Graded() { // a teacher's launch need not speak of grades
		return link, nil
	}
	return link, followGrades(ctx, tx, link, launch.Grades)
}

func newLink(class store.ClassID, id string, grades protocol.Endpoint) store.Link {
	return store.Link{Class: class, ID: id, Graded: grades.Graded(), GradeEndpoint: store.GradeEndpoint(grades)}
}

// addLink gives a new link an assignment of a selection's problems, as they were picked.
func addLink(ctx context.Context, tx *store.Tx, link store.Link, s store.Selection) (store.Link, error) {
	link, err := assignPicked(ctx, tx, link, s, assignment.Settings{})
	if err != nil {
		return link, err
	}
	return link, tx.AddLink(ctx, link)
}

// replaceLink is for a link whose problems have been picked again. Its new assignment has the
// times and the rules of the old one, which ends and keeps its work.
func replaceLink(ctx context.Context, tx *store.Tx, link store.Link, s store.Selection) (store.Link, error) {
	old, err := tx.LockAssignment(ctx, link.Assignment)
	if err != nil {
		return link, err
	}
	if link, err = assignPicked(ctx, tx, link, s, assignment.SettingsOf(old)); err != nil {
		return link, err
	}
	if err := tx.ReplaceLink(ctx, old.ID, link, time.Now()); err != nil {
		return link, err
	}
	if err := tx.DeletePasses(ctx, old.ID); err != nil {
		return link, err
	}
	return link, assignment.EndIn(ctx, tx, s.Teacher, old.ID)
}

// assignPicked sets a selection in a link's class, and returns the link with that assignment.
func assignPicked(ctx context.Context, tx *store.Tx, link store.Link, s store.Selection, settings assignment.Settings) (_ store.Link, err error) {
	problems := make([]store.LibraryProblem, len(s.Problems))
	for i, problem := range s.Problems {
		if problems[i], err = tx.LibraryProblem(ctx, problem); err != nil {
			return link, err
		}
	}
	settings.Title, settings.Hints, settings.Draw = s.Title, s.Hints, min(settings.Draw, len(problems))
	model := assignment.Model{Settings: settings, Selection: s.ID}
	if model.Tasks, err = assignment.TasksOf(problems...); err != nil {
		return link, err
	}
	a, err := model.Set(ctx, tx, s.Teacher, link.Class)
	link.Assignment, link.Selection = a.ID, s.ID
	return link, err
}

// followGrades sends everyone's grades again if their place has changed, as when a column is added late.
func followGrades(ctx context.Context, tx *store.Tx, link store.Link, now protocol.Endpoint) error {
	if link.LineItem == now.LineItem && link.LineItems == now.LineItems && slices.Equal(link.Scopes, now.Scopes) {
		return nil
	}
	if err := tx.SetGradeEndpoint(ctx, link.Assignment, store.GradeEndpoint(now), now.Graded()); err != nil {
		return err
	}
	return queueClass(ctx, tx, link.Class, link.Assignment)
}

// queueClass sends every student's grade on an assignment.
func queueClass(ctx context.Context, tx *store.Tx, class store.ClassID, id store.AssignmentID) error {
	students, err := tx.Members(ctx, class, store.Student)
	for _, student := range students {
		if err := outbox.Queue(ctx, tx, id, student.ID); err != nil {
			return err
		}
	}
	return err
}
