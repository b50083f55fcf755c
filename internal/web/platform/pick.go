package platform

import (
	"errors"
	"net/http"
	"slices"

	"github.com/steptrace/steptrace/internal/course"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/library"
	"github.com/steptrace/steptrace/internal/school/lti"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

// A picker is the page on which a teacher chooses a link's problems.
type picker struct {
	lti.Picker
	token    string
	choice   lti.Choice
	sections []section
	refusal  message.Phrase
}

// A section is the teacher's library, or one unit of the bank.
type section struct {
	name   message.Phrase
	offers []view.Choice
}

func (p pages) showPicker(w http.ResponseWriter, r *http.Request, token string, c lti.Choice, refusal error) error {
	ctx := r.Context()
	found, err := p.lti.Picker(ctx, token)
	if err != nil {
		return err
	}
	page, status := picker{Picker: found, token: token, choice: c}, http.StatusOK
	if refusal != nil {
		status, page.refusal = kit.Report(ctx, refusal)
	} else {
		page.choice.Title = found.Title
	}
	for _, own := range found.Library {
		page.add(message.New("platform.my-library"), view.Choice{
			Name: "library", Value: string(own.ID), Title: own.Title, Chosen: slices.Contains(c.Library, own.ID),
		})
	}
	for _, taught := range course.Arrange(found.Bank) {
		for _, unit := range taught.Units {
			for _, problem := range unit.Problems {
				page.add(taught.Heading(unit), view.Choice{
					Name: "bank", Value: problem.Name, Title: problem.Title(), Page: view.ProblemURL(problem.Name), Chosen: slices.Contains(c.Bank, problem.Name),
				})
			}
		}
	}
	return view.Render(w, r, status, page.page())
}

// add puts an offer in the last section, or in a new one if that has another name.
func (p *picker) add(name message.Phrase, o view.Choice) {
	last := len(p.sections) - 1
	if last < 0 || p.sections[last].offers[0].Name != o.Name || p.sections[last].name.In(message.English) != name.In(message.English) {
		p.sections, last = append(p.sections, section{name: name}), last+1
	}
	p.sections[last].offers = append(p.sections[last].offers, o)
}

func (p pages) pick(w http.ResponseWriter, r *http.Request) (err error) {
	ctx, token := r.Context(), r.PostFormValue("picker")
	choice := lti.Choice{
		Title: r.PostFormValue("title"), Language: kit.Language(ctx), Bank: r.PostForm["bank"],
		Hints: r.PostForm.Has("hints"), TimeZone: r.PostFormValue("time_zone"),
	}
	for _, id := range r.PostForm["library"] {
		choice.Library = append(choice.Library, library.ID(id))
	}
	var picked lti.Picked
	if r.PostForm.Has("cancel") {
		picked, err = p.lti.Cancel(ctx, toolOf(r), token)
	} else {
		picked, err = p.lti.Pick(ctx, toolOf(r), token, choice)
	}
	switch {
	case errors.Is(err, school.Invalid):
		return p.showPicker(w, r, token, choice, err)
	case err != nil:
		return err
	case picked.ReturnURL == "":
		return showSite(w, r, picked.Arrival)
	}
	return leave(w, r, returnPage(picked))
}
