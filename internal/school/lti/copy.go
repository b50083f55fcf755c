package lti

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/lti/protocol"
	"github.com/steptrace/steptrace/internal/school/store"
)

// copyOrAddLink is for a link that is launched for the first time. If its selection has been set
// before, the link is a copy, and gets what its original has now: the problems, their points, the
// times and the rules. Otherwise an exam would come back as homework.
func copyOrAddLink(ctx context.Context, tx *store.Tx, class store.ClassID, launch *protocol.Launch, s store.Selection) (store.Link, error) {
	link := newLink(class, launch.Link.ID, launch.Grades)
	original, err := originalOf(ctx, tx.Reader, launch, s)
	if errors.Is(err, store.ErrNotFound) {
		return addLink(ctx, tx, link, s)
	} else if err != nil {
		return link, err
	}
	model := assignment.Model{Settings: assignment.SettingsOf(original), Selection: s.ID}
	if model.Tasks, err = tx.Tasks(ctx, original.ID); err != nil {
		return link, err
	}
	source, err := tx.Class(ctx, original.Class)
	if err != nil {
		return link, err
	}
	if err := adoptZone(ctx, tx, class, source.TimeZone); err != nil {
		return link, err
	}
	sourceLink, err := tx.LinkOf(ctx, original.ID)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return link, err
	}
	a, err := model.Set(ctx, tx, s.Teacher, class)
	if err != nil {
		return link, err
	}
	link.Assignment, link.Selection, link.PassMark = a.ID, s.ID, sourceLink.PassMark
	return link, tx.AddLink(ctx, link)
}

// originalOf returns the assignment of a selection in the launch's own course, or else in the
// nearest that this was copied from. If the platform names none of them, it returns the newest.
func originalOf(ctx context.Context, r store.Reader, launch *protocol.Launch, s store.Selection) (store.Assignment, error) {
	all, err := r.AssignmentsOf(ctx, s.ID)
	if err != nil || len(all) == 0 {
		return store.Assignment{}, cmp.Or(err, store.ErrNotFound)
	}
	for name := range strings.SplitSeq(launch.Course.ID+","+launch.Parameter(ancestryParameter), ",") {
		course, err := r.Course(ctx, s.Platform, strings.TrimSpace(name))
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			return store.Assignment{}, err
		}
		if i := slices.IndexFunc(all, func(a store.Assignment) bool { return a.Class == course.Class }); i >= 0 {
			return all[i], nil
		}
	}
	return all[0], nil
}
