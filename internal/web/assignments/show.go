package assignments

import (
	"net/http"

	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

func (p Pages) allWork(w http.ResponseWriter, r *http.Request) error {
	work, err := p.Assignments.AllWork(r.Context(), kit.User(r.Context()))
	if err != nil {
		return err
	}
	return view.Render(w, r, http.StatusOK, allWorkPage(work))
}

func (p Pages) home(w http.ResponseWriter, r *http.Request) error {
	ctx, user := r.Context(), kit.User(r.Context())
	class, role, err := p.Classes.Visiting(ctx, user, store.ClassID(r.PathValue("class")))
	if err != nil {
		return err
	}
	if role == store.Student {
		work, err := p.Assignments.WorkIn(ctx, user, class.ID)
		if err != nil {
			return err
		}
		return view.Render(w, r, http.StatusOK, classWorkPage(class, work))
	}
	overview, err := p.Assignments.Overview(ctx, user, class.ID)
	if err != nil {
		return err
	}
	return view.Render(w, r, http.StatusOK, classPage(class, overview))
}

func (p Pages) show(w http.ResponseWriter, r *http.Request) error {
	ctx, user := r.Context(), kit.User(r.Context())
	role, err := p.Assignments.Role(ctx, user, idOf(r))
	if err != nil {
		return err
	}
	if role == store.Student {
		work, err := p.Assignments.Work(ctx, user, idOf(r))
		if err != nil {
			return err
		}
		return view.Render(w, r, http.StatusOK, workPage(work))
	}
	roll, err := p.Assignments.Roll(ctx, user, idOf(r))
	if err != nil {
		return err
	}
	closed, err := p.Assignments.ClosedIndefinitely(ctx, roll.Assignment)
	if err != nil {
		return err
	}
	return view.Render(w, r, http.StatusOK, rollPage(roll, closed))
}

func (p Pages) start(w http.ResponseWriter, r *http.Request) error {
	attempt, err := p.Assignments.Start(r.Context(), kit.User(r.Context()), idOf(r), r.PathValue("problem"))
	if err != nil {
		return err
	}
	return redirect(w, r, view.AttemptURL(attempt.ID))
}

func (p Pages) begin(w http.ResponseWriter, r *http.Request) error {
	if err := p.Assignments.Begin(r.Context(), kit.User(r.Context()), idOf(r)); err != nil {
		return err
	}
	return redirect(w, r, view.AssignmentURL(idOf(r)))
}

func (p Pages) viewAsStudent(w http.ResponseWriter, r *http.Request) error {
	id, err := p.Assignments.Preview(r.Context(), kit.User(r.Context()), idOf(r))
	if err != nil {
		return err
	}
	return redirect(w, r, view.AssignmentURL(id))
}

// A question is asked before what cannot be undone. Its fields are IDs of messages.
type question struct{ title, warning, yes string }

var (
	releasing = question{"assigned.release-title", "assigned.release-warning", "assigned.release"}
	deleting  = question{"assigned.delete-title", "assigned.delete-warning", "assigned.delete"}
)

func (p Pages) ask(q question) func(http.ResponseWriter, *http.Request) error {
	return func(w http.ResponseWriter, r *http.Request) error {
		a, err := p.Assignments.Teaching(r.Context(), kit.User(r.Context()), idOf(r))
		if err != nil {
			return err
		}
		return view.Render(w, r, http.StatusOK, questionPage(a, q))
	}
}

func (p Pages) release(w http.ResponseWriter, r *http.Request) error {
	if err := p.Assignments.Release(r.Context(), kit.User(r.Context()), idOf(r)); err != nil {
		return err
	}
	return redirect(w, r, view.AssignmentURL(idOf(r)))
}

func (p Pages) delete(w http.ResponseWriter, r *http.Request) error {
	ctx, user := r.Context(), kit.User(r.Context())
	a, err := p.Assignments.Teaching(ctx, user, idOf(r))
	if err != nil {
		return err
	}
	if err := p.Assignments.Delete(ctx, user, a.ID); err != nil {
		return err
	}
	return redirect(w, r, classURL(a.Class.ID))
}
