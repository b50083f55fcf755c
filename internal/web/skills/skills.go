// Package skills holds the pages on mastery: a student's skills with what to practise next,
// a class by skill with the form that sets drills, and a student's way through a drill.
// All of them are whole without scripts.
package skills

import (
	"net/http"
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/skill"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/mastery"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

// manual is the page of help that says how the estimates are made.
const manual = "/help/teacher/skills.md"

type pages struct {
	mastery     *mastery.Service
	assignments *assignment.Service
}

// Routes returns the pages.
func Routes(m *mastery.Service, assignments *assignment.Service) []kit.Route {
	p := pages{m, assignments}
	return []kit.Route{
		{Pattern: "GET /skills", Access: kit.Anyone, Handle: p.own},
		{Pattern: "POST /skills", Access: kit.Guest, Handle: p.practise},
		{Pattern: "GET /classes/{class}/skills", Access: kit.Teacher, Handle: p.class},
		{Pattern: "POST /classes/{class}/skills", Access: kit.Teacher, Handle: p.set},
		{Pattern: "GET /assignments/{assignment}/problems/{problem}/rounds", Access: kit.Member, Handle: p.drill},
		{Pattern: "POST /assignments/{assignment}/problems/{problem}/rounds", Access: kit.Member, Handle: p.nextRound},
	}
}

func (p pages) own(w http.ResponseWriter, r *http.Request) error {
	courseID := r.URL.Query().Get("course")
	advice, err := p.mastery.Advise(r.Context(), kit.User(r.Context()).ID, courseID)
	if err != nil {
		return err
	}
	return view.Render(w, r, http.StatusOK, ownPage(advice, courseID))
}

func (p pages) practise(w http.ResponseWriter, r *http.Request) error {
	a, err := p.mastery.Practise(r.Context(), kit.User(r.Context()).ID, r.PostFormValue("problem"))
	if err == nil {
		http.Redirect(w, r, view.ProblemURL(a.Problem.Name), http.StatusSeeOther)
	}
	return err
}

func (p pages) drill(w http.ResponseWriter, r *http.Request) error {
	d, err := p.mastery.Drill(r.Context(), kit.User(r.Context()), assignment.ID(r.PathValue("assignment")), r.PathValue("problem"))
	if err != nil {
		return err
	}
	return view.Render(w, r, http.StatusOK, drillPage(d))
}

func (p pages) nextRound(w http.ResponseWriter, r *http.Request) error {
	a, err := p.assignments.NextRound(r.Context(), kit.User(r.Context()), assignment.ID(r.PathValue("assignment")), r.PathValue("problem"))
	if err == nil {
		http.Redirect(w, r, view.AttemptURL(a.ID), http.StatusSeeOther)
	}
	return err
}

func page(title message.Phrase) view.Page {
	return view.Page{Title: title, Styles: []string{"app/skills.css"}}
}

// looks are how the levels are shown.
var looks = [...]struct {
	name string
	tone view.Tone
}{
	skill.Untried:  {"skills.untried", view.Neutral},
	skill.Weak:     {"skills.weak", view.Warning},
	skill.Learning: {"skills.learning", view.Info},
	skill.Mastered: {"skills.mastered", view.Good},
}

// tried are the levels that rest on evidence, the most pressing first.
var tried = []skill.Level{skill.Weak, skill.Learning, skill.Mastered}

func record(e skill.Estimate) message.Phrase {
	return message.New("skills.record").With("right", strconv.Itoa(e.Right)).With("tries", strconv.Itoa(e.Tries))
}

// why says what a suggestion is for.
func why(s *mastery.Suggestion) message.Phrase {
	reason := message.New("skills.why-new")
	if s.For.Tries > 0 {
		reason = message.New("skills.why-weakest").WithPhrase("record", record(s.For.Estimate))
	}
	said := message.Sentences{reason.WithPhrase("skill", s.For.Name)}
	var others message.List
	for _, other := range s.Unknown {
		others = append(others, other.Name)
	}
	if others != nil {
		said = append(said, message.New("skills.why-also").WithPhrase("skills", others))
	}
	return said
}
