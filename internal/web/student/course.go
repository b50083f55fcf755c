package student

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"

	"github.com/steptrace/steptrace/internal/course"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/study"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

var courseIcons = map[string]view.Glyph{
	"numbers":         "M5 12h14M12 6v.3M12 17.7v.3",
	"algebra":         "M3 15h18M5 4c4 21 10 21 14 0",
	"further-algebra": "M3 12c3-10 6-10 9 0s6 10 9 0",
	"geometry":        "M3 19L15 5l6 14zM15 5v14",
	"statistics":      "M3 20h18M6.5 20v-7M12 20V5m5.5 15V10",
	"calculus":        "M16 5c-3-2-4 1-4 4v6c0 3-1 6-4 4",
	"linear-algebra":  "M7 4H4v16h3M17 4h3v16h-3M9.5 9v.3m5-.3v.3m-5 5.5v.3m5-.3v.3",
	"physics":         "M3 9l18 11H3zM11 9.5a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
	"chemistry":       "M8.5 4h7M10 4v6l-5.5 10h15L14 10V4M7.5 15h9",
}

func courseIcon(id string) view.Glyph { return cmp.Or(courseIcons[id], view.IconRoute) }

// A journey is a course as one student has it.
type journey struct {
	course.Course[study.Listing]
	tally
	next    *study.Listing // nil if all is solved
	started bool
}

func newJourney(c course.Course[study.Listing]) journey {
	all := c.Problems()
	j := journey{Course: c, tally: tallyOf(all), started: slices.ContainsFunc(all, func(l study.Listing) bool { return l.Started })}
	if next, ok := study.Continue(all); ok {
		j.next = &next
	}
	return j
}

// leadsTo reports whether the student goes on in this unit.
func (j journey) leadsTo(u course.Unit[study.Listing]) bool {
	return j.next != nil && slices.ContainsFunc(u.Problems, func(l study.Listing) bool { return l.Name == j.next.Name })
}

func (p pages) course(w http.ResponseWriter, r *http.Request) error {
	listings, err := p.study.Catalogue(r.Context(), kit.User(r.Context()).ID)
	if err != nil {
		return err
	}
	for _, c := range course.Arrange(listings) {
		if c.ID == r.PathValue("id") {
			return view.Render(w, r, http.StatusOK, newJourney(c).page())
		}
	}
	return school.NotFound.Because(message.New("catalogue.no-course"))
}

// A tally is how many of some problems are solved.
type tally struct{ solved, total int }

func tallyOf(listings []study.Listing) tally {
	t := tally{total: len(listings)}
	for _, l := range listings {
		if l.Solved {
			t.solved++
		}
	}
	return t
}

func (t tally) phrase() message.Phrase {
	if t.solved == 0 {
		return view.Counted("catalogue.count", t.total)
	}
	return message.New("catalogue.solved-count").With("solved", strconv.Itoa(t.solved)).With("total", strconv.Itoa(t.total))
}
