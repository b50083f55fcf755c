package assignments

import (
	"context"
	"errors"
	"net/http"
	"slices"

	"github.com/steptrace/steptrace/internal/course"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

// A composer is the form on which an assignment is made or edited.
type composer struct {
	draft
	old      assignment.Roll // of a new assignment, only the class
	offers   map[string]offer
	shelves  []shelf
	ownTasks bool // the server takes them
	refusal  message.Phrase
	faults   assignment.Faults
}

// An offer is a problem that can be chosen.
type offer struct {
	source string
	title  message.Phrase
	page   string // where to read it; may be empty
	unit   string // of its course, if it is in one
	fixed  bool   // everyone gets the same numbers
	begun  bool   // so it cannot be removed
}

// A shelf is some offers that belong together.
type shelf struct {
	name   message.Phrase
	offers []offer
}

func (c *composer) isNew() bool { return c.old.ID == "" }

func (c *composer) begun() bool {
	return slices.ContainsFunc(c.rows, func(r row) bool { return c.offers[r.source].begun })
}

// usualPenalty is offered to a teacher who chooses to take late work.
const usualPenalty = 0.2

func (c *composer) original() assignment.Plan {
	if c.isNew() {
		return assignment.Plan{Settings: assignment.Settings{Hints: true, LatePenalty: usualPenalty}}
	}
	return c.old.Plan()
}

func (p Pages) compose(w http.ResponseWriter, r *http.Request) (err error) {
	ctx, user, c := r.Context(), kit.User(r.Context()), &composer{ownTasks: p.Study.OffersOwn()}
	if id := idOf(r); id != "" {
		c.old, err = p.Assignments.Roll(ctx, user, id)
	} else {
		c.old.Class, err = p.Classes.Teaching(ctx, user, store.ClassID(r.PathValue("class")))
	}
	if err != nil {
		return err
	}
	c.draft = draftOf(c.original(), c.old.Class.Location())
	status := http.StatusOK
	if r.Method == http.MethodPost {
		if c.draft = readDraft(r.PostForm); !c.rearrange(r.PostForm) {
			id, err := p.save(ctx, user, c)
			if err == nil {
				return redirect(w, r, view.AssignmentURL(id))
			}
			status, c.refusal = kit.Report(ctx, err)
			if c.faults = faultsOf(err); errors.Is(err, school.Conflict) {
				c.revision = c.old.Revision // the teacher has now been told
			}
		}
	}
	if err := p.stock(ctx, user, c); err != nil {
		return err
	}
	return view.Render(w, r, status, c.page())
}

// Propose answers with the form of a new assignment, filled in from a plan that another page has begun.
func (p Pages) Propose(w http.ResponseWriter, r *http.Request, class store.Class, plan assignment.Plan) error {
	plan.LatePenalty = usualPenalty
	c := &composer{draft: draftOf(plan, class.Location()), ownTasks: p.Study.OffersOwn()}
	c.old.Class = class
	if err := p.stock(r.Context(), kit.User(r.Context()), c); err != nil {
		return err
	}
	return view.Render(w, r, http.StatusOK, c.page())
}

func (p Pages) save(ctx context.Context, user store.User, c *composer) (assignment.ID, error) {
	plan, err := c.plan(c.original(), c.old.Class.Location())
	switch {
	case err != nil:
		return "", err
	case c.isNew():
		a, err := p.Assignments.Create(ctx, user, c.old.Class.ID, plan)
		return a.ID, err
	}
	return c.old.ID, p.Assignments.Update(ctx, user, c.old.ID, plan)
}

// stock finds the problems to offer: the assignment's own, the library's, and the bank's by topic.
func (p Pages) stock(ctx context.Context, user store.User, c *composer) error {
	c.offers = map[string]offer{}
	taken := map[store.LibraryID]bool{}
	for _, task := range c.old.Tasks {
		o := offer{source: "task:" + task.Problem, title: task.Content.Title(), fixed: !task.Content.Varies(), begun: c.old.Book.Begun(task.Problem)}
		c.offers[o.source], taken[task.Library] = o, c.has(o.source)
	}
	own, err := p.Library.List(ctx, user)
	if err != nil {
		return err
	}
	var mine []offer
	for _, problem := range own {
		if problem.Version == "" || taken[problem.ID] {
			continue
		}
		o := offer{source: "library:" + string(problem.ID), title: problem.Title, page: "/library/" + string(problem.ID)}
		if problem.Draft != "" {
			o.title = message.New("assigned.without-draft").WithPhrase("title", problem.Title)
		}
		if c.has(o.source) {
			content, err := p.Study.Version(ctx, problem.Name, problem.Version)
			if err != nil {
				return err
			}
			o.fixed = !content.Varies()
		}
		mine = append(mine, o)
	}
	c.shelve(message.New("assigned.your-library"), mine)

	for _, taught := range course.Arrange(p.Library.Bank()) {
		var offers []offer
		for _, unit := range taught.Units {
			for _, problem := range unit.Problems {
				offers = append(offers, offer{
					source: "bank:" + problem.Name, title: problem.Title(), page: view.ProblemURL(problem.Name), fixed: !problem.Varies(),
					unit: unit.Title.In(kit.Language(ctx)),
				})
			}
		}
		c.shelve(taught.Title, offers)
	}
	return nil
}

// shelve adds some offers, and shows those that are not yet chosen.
func (c *composer) shelve(name message.Phrase, offers []offer) {
	for _, o := range offers {
		c.offers[o.source] = o
	}
	if offers = slices.DeleteFunc(offers, func(o offer) bool { return c.has(o.source) }); len(offers) > 0 {
		c.shelves = append(c.shelves, shelf{name, offers})
	}
}

// offerFor returns the offer of a row, which may have been withdrawn since it was chosen.
func (c *composer) offerFor(r row) offer {
	if o, ok := c.offers[r.source]; ok {
		return o
	}
	return offer{source: r.source, title: message.New("assigned.gone")}
}
