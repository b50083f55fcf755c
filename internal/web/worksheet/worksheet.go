// Package worksheet holds the page on which a pasted worksheet becomes an assignment.
//
// It is one form, whole without scripts, and the server keeps nothing of it between requests.
// Every button posts the text and the exercises as the teacher has mended them.
package worksheet

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/class"
	"github.com/steptrace/steptrace/internal/school/library"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

// Pages are made of these.
type Pages struct {
	Assignments *assignment.Service
	Classes     *class.Service
	Library     *library.Service
	// Propose answers with the whole form of a new assignment, filled in from a plan.
	Propose func(http.ResponseWriter, *http.Request, store.Class, assignment.Plan) error
}

// Routes returns the pages.
func (p Pages) Routes() []kit.Route {
	const maxForm = 4 << 20 // with a text that is too long, so that the teacher is told so and keeps it
	return []kit.Route{
		{Pattern: "GET /worksheet", Access: kit.Teacher, Handle: p.paste},
		{Pattern: "POST /worksheet", Access: kit.Teacher, Handle: p.paste, MaxBody: maxForm, Timeout: 2 * time.Minute},
	}
}

// A deed is what a button asks for. With any other, the preview is only checked again.
type deed string

const (
	doVary   deed = "vary"
	doFix    deed = "fix" // the same numbers for everyone
	doAssign deed = "assign"
	doAdjust deed = "adjust" // on the whole form of an assignment
	doSave   deed = "save"   // to the library alone
)

// A page is the form, with what the server has to say of it.
type page struct {
	draft
	classes []store.Class // that work can be set for
	refusal message.Phrase
	faults  assignment.Faults
}

func (p Pages) paste(w http.ResponseWriter, r *http.Request) (err error) {
	ctx, user := r.Context(), kit.User(r.Context())
	g := &page{draft: draft{class: store.ClassID(r.FormValue("class"))}}
	if g.classes, err = p.classesOf(ctx, user, g.class); err != nil {
		return err
	}
	status := http.StatusOK
	if r.Method == http.MethodPost {
		g.draft = readDraft(r.PostForm)
		d := deed(r.PostFormValue("do"))
		isSeen := !g.isUnread() // nothing is set unseen
		err := p.check(ctx, user, g, d)
		if err == nil && isSeen && (d == doAssign || d == doAdjust || d == doSave) {
			if err = p.finish(w, r, g, d); err == nil {
				return nil
			}
		}
		if err != nil {
			status, g.refusal = kit.Report(ctx, err)
		}
		if refusal, ok := errors.AsType[*school.Refusal](err); ok {
			g.faults, _ = refusal.Why.(assignment.Faults)
		}
	}
	return view.Render(w, r, status, g.render())
}

// classesOf returns the classes that a user teaches, and the one that they came from, which an administrator need not.
func (p Pages) classesOf(ctx context.Context, user store.User, from store.ClassID) (classes []store.Class, err error) {
	memberships, err := p.Classes.Of(ctx, user)
	for _, m := range memberships {
		if m.Role != store.Student && !m.Archived() {
			classes = append(classes, m.Class)
		}
	}
	if err != nil || from == "" || slices.ContainsFunc(classes, func(c store.Class) bool { return c.ID == from }) {
		return classes, err
	}
	c, err := p.Classes.Teaching(ctx, user, from)
	return append(classes, c), err
}

// check reads the text if it has changed, and reports on each exercise that is kept.
func (p Pages) check(ctx context.Context, user store.User, g *page, d deed) (err error) {
	var unread error
	if g.isUnread() {
		unread = g.read(kit.Language(ctx))
	}
	for i := range g.rows {
		r := &g.rows[i]
		if r.varied = d == doVary || r.varied && d != doFix; r.kept {
			if r.report, err = p.Library.CheckTask(ctx, user, r.Task, r.varied); err != nil {
				return err
			}
		}
	}
	return unread
}

// finish makes the exercises problems, and leads on to where the deed takes them.
func (p Pages) finish(w http.ResponseWriter, r *http.Request, g *page, d deed) error {
	ctx, user := r.Context(), kit.User(r.Context())
	problems, err := g.problems(ctx)
	if err != nil {
		return err
	}
	if d == doSave {
		if _, err = p.Library.Add(ctx, user, problems); err == nil {
			http.Redirect(w, r, "/library", http.StatusSeeOther)
		}
		return err
	}
	c, err := p.Classes.Teaching(ctx, user, g.class)
	if err != nil {
		return err
	}
	plan, err := g.plan(problems, c.Location())
	if err != nil {
		return err
	}
	if d == doAssign {
		a, err := p.Assignments.Create(ctx, user, c.ID, plan)
		if err == nil {
			http.Redirect(w, r, view.AssignmentURL(a.ID), http.StatusSeeOther)
		}
		return err
	}
	added, err := p.Library.Add(ctx, user, problems) // the form can only name what is in the library
	if err != nil {
		return err
	}
	for i, problem := range added {
		plan.Items[i].Source = assignment.Source{Library: problem.ID}
	}
	return p.Propose(w, r, c, plan)
}

// problems compiles the exercises that are kept, unless any of them has a fault.
func (d *draft) problems(ctx context.Context) (problems []*study.Problem, err error) {
	switch faulty := d.faulty(); {
	case len(faulty) > 0:
		return nil, school.Invalid.Because(view.Counted("worksheet.mend-first", len(faulty)))
	case len(d.kept()) == 0:
		return nil, school.Invalid.Because(message.New("worksheet.none-kept"))
	}
	for _, r := range d.kept() {
		problem, err := library.NewExercise(ctx, d.title, r.Exercise, r.report.Variants)
		if err != nil {
			return nil, err
		}
		problems = append(problems, problem)
	}
	return problems, nil
}

// plan is homework that opens at once, with a problem for each exercise that is kept.
func (d *draft) plan(problems []*study.Problem, zone *time.Location) (plan assignment.Plan, err error) {
	plan.Settings = assignment.Settings{Title: d.title, Instructions: d.instructions, Hints: true}
	if plan.DueAt, err = assignment.ParseTime(d.due, zone); err != nil {
		_, why := kit.Explain(err)
		return plan, assignment.Faults{assignment.DueField: why}.Refusal()
	}
	for i, r := range d.kept() {
		plan.Items = append(plan.Items, assignment.Item{Source: assignment.Source{New: problems[i]}, Points: view.ReadNumber(r.points)})
	}
	return plan, nil
}
