package skills

import (
	"cmp"
	"errors"
	"net/http"
	"slices"

	"github.com/steptrace/steptrace/internal/course"
	"github.com/steptrace/steptrace/internal/engine/skill"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/mastery"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

// A survey is the teacher's page of a class by skill, which is also the form that sets drills.
type survey struct {
	mastery.Survey
	offers []mastery.Offer

	chosen             []skill.ID
	title, due, points string
	refusal            message.Phrase
}

func (p pages) survey(r *http.Request) (s *survey, err error) {
	ctx := r.Context()
	s = &survey{title: message.New("skills.default-title").In(kit.Language(ctx)), points: "1"}
	if s.Survey, err = p.mastery.Survey(ctx, kit.User(ctx), store.ClassID(r.PathValue("class"))); err != nil {
		return nil, err
	}
	s.offers, err = p.mastery.Offers(ctx)
	return s, err
}

func (p pages) class(w http.ResponseWriter, r *http.Request) error {
	s, err := p.survey(r)
	if err != nil {
		return err
	}
	return view.Render(w, r, http.StatusOK, s.page())
}

func (p pages) set(w http.ResponseWriter, r *http.Request) error {
	ctx := r.Context()
	s, err := p.survey(r)
	if err != nil {
		return err
	}
	s.title, s.due, s.points = r.PostFormValue("title"), r.PostFormValue("due"), r.PostFormValue("points")
	for _, id := range r.PostForm["skill"] {
		s.chosen = append(s.chosen, skill.ID(id))
	}
	plan := mastery.Plan{Settings: assignment.Settings{Title: s.title, Hints: true}, Skills: s.chosen, Points: view.ReadNumber(s.points)}
	var made store.Assignment
	if plan.DueAt, err = assignment.ParseTime(s.due, s.Class.Location()); err == nil {
		made, err = p.mastery.Set(ctx, kit.User(ctx), s.Class.ID, plan)
	}
	switch {
	case errors.Is(err, school.Invalid):
		status, why := kit.Report(ctx, err)
		s.refusal = why
		return view.Render(w, r, status, s.page())
	case err == nil:
		http.Redirect(w, r, view.AssignmentURL(made.ID), http.StatusSeeOther)
	}
	return err
}

// canSet reports whether a skill can be drilled.
func (s *survey) canSet(id skill.ID) bool {
	return !s.Class.Archived() && slices.ContainsFunc(s.offers, func(o mastery.Offer) bool { return o.ID == id })
}

// A section is the offers of one course.
type section struct {
	title  message.Phrase
	offers []mastery.Offer
	open   bool // one of them is chosen
}

// sections returns the offers that have no row of their own.
func (s *survey) sections() (all []section) {
	last := ""
	for _, o := range s.offers {
		if slices.ContainsFunc(s.Rows, func(row mastery.Row) bool { return row.ID == o.ID }) {
			continue
		}
		if id, title := course.Of(o.Problem.Name); id != last {
			last, all = id, append(all, section{title: title})
		}
		on := &all[len(all)-1]
		on.offers, on.open = append(on.offers, o), on.open || slices.Contains(s.chosen, o.ID)
	}
	return all
}

// studentsAt returns the places of those at a level in a skill, the weakest first.
func studentsAt(row mastery.Row, level skill.Level) (places []int) {
	for i, e := range row.Estimates {
		if e.Level() == level {
			places = append(places, i)
		}
	}
	slices.SortStableFunc(places, func(a, b int) int { return cmp.Compare(row.Estimates[a].Chance, row.Estimates[b].Chance) })
	return places
}
