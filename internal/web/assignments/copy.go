package assignments

import (
	"context"
	"net/http"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

// A copier is the form on which an assignment is copied to a class.
type copier struct {
	assignment.Assignment
	classes               []view.Option
	class, title          string
	opens, due, lateUntil string
	refusal               message.Phrase
	faults                assignment.Faults
}

func (p Pages) copy(w http.ResponseWriter, r *http.Request) error {
	ctx, user := r.Context(), kit.User(r.Context())
	c, err := p.copierOf(ctx, user, idOf(r))
	if err != nil {
		return err
	}
	status := http.StatusOK
	if r.Method == http.MethodPost {
		c.class, c.title = r.PostFormValue("class"), r.PostFormValue("title")
		c.opens, c.due, c.lateUntil = r.PostFormValue("opens"), r.PostFormValue("due"), r.PostFormValue("late_until")
		a, err := p.saveCopy(ctx, user, c)
		if err == nil {
			return redirect(w, r, view.AssignmentURL(a.ID))
		}
		status, c.refusal = kit.Report(ctx, err)
		c.faults = faultsOf(err)
	}
	return view.Render(w, r, status, c.page())
}

// copierOf offers the original's times. A copy of what has opened opens at once, so a due time that has passed is refused.
func (p Pages) copierOf(ctx context.Context, user store.User, id assignment.ID) (*copier, error) {
	a, err := p.Assignments.Teaching(ctx, user, id)
	if err != nil {
		return nil, err
	}
	zone := a.Class.Location()
	c := &copier{Assignment: a, title: a.Title, due: clock(a.DueAt, zone), lateUntil: clock(a.LateUntil, zone)}
	if a.OpensAt.After(time.Now()) {
		c.opens = clock(a.OpensAt, zone)
	}
	memberships, err := p.Classes.Of(ctx, user)
	for _, m := range memberships {
		if m.Role == store.Teacher && !m.Archived() && m.ID != a.Class.ID {
			c.classes = append(c.classes, view.Option{Value: string(m.ID), Label: message.Verbatim(m.Name)})
		}
	}
	if !a.Class.Archived() {
		c.classes = append(c.classes, view.Option{Value: string(a.Class.ID), Label: message.New("homework.same-class").With("class", a.Class.Name)})
	}
	return c, err
}

func (p Pages) saveCopy(ctx context.Context, user store.User, c *copier) (store.Assignment, error) {
	class, err := p.Classes.Teaching(ctx, user, store.ClassID(c.class))
	if err != nil {
		return store.Assignment{}, err
	}
	s, faults := assignment.SettingsOf(c.Assignment.Assignment), assignment.Faults{}
	s.Title = c.title
	s.OpensAt = readTime(c.opens, class.Location(), assignment.OpensField, faults)
	s.DueAt = readTime(c.due, class.Location(), assignment.DueField, faults)
	s.LateUntil = readTime(c.lateUntil, class.Location(), assignment.LateField, faults)
	if err := faults.Refusal(); err != nil {
		return store.Assignment{}, err
	}
	return p.Assignments.Copy(ctx, user, c.ID, class.ID, s)
}
