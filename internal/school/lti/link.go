package lti

import (
	"context"
	"errors"
	"slices"

	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/lti/outbox"
	"github.com/steptrace/steptrace/internal/school/lti/protocol"
	"github.com/steptrace/steptrace/internal/school/store"
)

// selectionParameter names a link's problems. The link's own ID will not do: it is
// not known when they are picked, and changes when the course is copied.
const selectionParameter = "selection"

// linkOf returns a launch's link, which has no assignment if nothing has been picked for it.
// If other problems have been picked since, it gets a new assignment, and the old one keeps its work.
func linkOf(ctx context.Context, tx *store.Tx, platform store.PlatformID, m store.Member, launch *protocol.Launch) (store.Link, error) {
	link, err := tx.Link(ctx, m.Class, launch.Link.ID)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return link, err
	}
	if id := launch.Parameter(selectionParameter); id != "" && id != link.Selection {
		switch selection, err := tx.Selection(ctx, platform, id); {
		case err == nil:
			if err := tx.DeleteLink(ctx, link.Assignment); err != nil {
				return link, err
			}
			return addLink(ctx, tx, m.Class, launch.Link.ID, launch.Grades, selection)
		case !errors.Is(err, store.ErrNotFound):
			return link, err
		}
	}
	if link.Assignment == "" || m.Role == store.Teacher && !launch.Grades.Graded() { // a teacher's launch need not speak of grades
		return link, nil
	}
	return link, followGrades(ctx, tx, link, launch.Grades)
}

// addLink sets a selection as an assignment of a class.
func addLink(ctx context.Context, tx *store.Tx, class store.ClassID, id string, grades protocol.Endpoint, s store.Selection) (link store.Link, err error) {
	problems := make([]store.LibraryProblem, len(s.Problems))
	for i, problem := range s.Problems {
		if problems[i], err = tx.LibraryProblem(ctx, problem); err != nil {
			return link, err
		}
	}
	a, err := assignment.CreateIn(ctx, tx, s.Teacher, class, assignment.Settings{Title: s.Title, Hints: s.Hints}, problems)
	if err != nil {
		return link, err
	}
	link = store.Link{Assignment: a.ID, Class: class, ID: id, Selection: s.ID, Graded: grades.Graded(), GradeEndpoint: store.GradeEndpoint(grades)}
	return link, tx.AddLink(ctx, link)
}

// followGrades sends everyone's grades again if their place has changed, as when a column is added late.
func followGrades(ctx context.Context, tx *store.Tx, link store.Link, now protocol.Endpoint) error {
	if link.LineItem == now.LineItem && link.LineItems == now.LineItems && slices.Equal(link.Scopes, now.Scopes) {
		return nil
	}
	if err := tx.SetGradeEndpoint(ctx, link.Assignment, store.GradeEndpoint(now), now.Graded()); err != nil {
		return err
	}
	students, err := tx.Members(ctx, link.Class, store.Student)
	for _, student := range students {
		if err := outbox.Queue(ctx, tx, link.Assignment, student.ID); err != nil {
			return err
		}
	}
	return err
}
