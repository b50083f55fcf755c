package student

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/course"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/study"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

// fewProblems is the most that the front page lists whole, without courses to open.
const fewProblems = 20

// A catalogue is the front page: the courses, or the problems that match a search.
type catalogue struct {
	search, topic string
	journeys      []journey
	latest        *journey        // in which the student last worked
	listed        bool            // the problems are shown, and not only their courses
	found         int             // problems in the journeys
	tally         tally           // whatever the search
	closed        int             // for practice, and so left out
	closures      []study.Closure // why, for an administrator
	own           *ownForm        // nil under a topic, and if the server takes no own tasks
}

func (p pages) catalogue(w http.ResponseWriter, r *http.Request) error {
	ctx, query := r.Context(), r.URL.Query()
	listings, err := p.study.Catalogue(ctx, kit.User(ctx).ID)
	if err != nil {
		return err
	}
	c := catalogue{search: query.Get("q"), topic: query.Get("topic"), closed: p.study.Offered() - len(listings)}
	c.fill(listings)
	if view.FromScript(r) {
		return view.Render(w, r, http.StatusOK, c.results())
	}
	if c.closures, err = p.study.Closures(ctx, kit.User(ctx)); err != nil {
		return err
	}
	if p.study.OffersOwn() && c.topic == "" {
		c.own = &ownForm{}
		if c.own.earlier, err = p.study.OwnAttempts(ctx, kit.User(ctx).ID); err != nil {
			c.own.explain(r, err)
		}
	}
	return view.Render(w, r, http.StatusOK, c.page())
}

func (c *catalogue) fill(listings []study.Listing) {
	words := strings.Fields(fold(c.search))
	c.tally = tallyOf(listings)
	c.listed = len(words) > 0 || c.topic != "" || len(listings) <= fewProblems
	latest, begun := study.Latest(listings)
	for _, whole := range course.Arrange(listings) {
		if id, _ := course.Of(listings[latest].Name); begun && !c.listed && id == whole.ID {
			c.latest = new(newJourney(whole))
		}
		if j := newJourney(c.matches(whole, words)); j.total > 0 {
			c.journeys = append(c.journeys, j)
			c.found += j.total
		}
	}
}

// matches returns what the search leaves of a course.
func (c *catalogue) matches(whole course.Course[study.Listing], words []string) course.Course[study.Listing] {
	left := whole
	left.Units = nil
	for _, u := range whole.Units {
		u.Problems = slices.DeleteFunc(slices.Clone(u.Problems), func(l study.Listing) bool {
			return c.topic != "" && c.topic != cmp.Or(l.File.Topic.Text, course.NoTopic) || !mentions(l.Problem, whole.Heading(u), words)
		})
		if len(u.Problems) > 0 {
			left.Units = append(left.Units, u)
		}
	}
	return left
}

// mentions reports whether every word is in what a student can see of a problem, in any language.
func mentions(p *study.Problem, heading message.Phrase, words []string) bool {
	if len(words) == 0 {
		return true
	}
	texts := []string{p.Name}
	for _, lang := range message.Languages() {
		texts = append(texts, p.Title().In(lang), p.File.Statement.In(lang), heading.In(lang), course.TopicName(p.File.Topic.Text).In(lang), p.Goal().In(lang))
	}
	text := fold(strings.Join(texts, " "))
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
}

// fold drops the differences that nobody means when searching.
func fold(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(text), "ё", "е"), "’", "'")
}
