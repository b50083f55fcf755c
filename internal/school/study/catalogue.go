package study

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A catalogue is the problems that are offered for practice. It never changes.
type catalogue struct {
	byName map[string]*Problem
	sorted []*Problem // by topic, then name
}

func newCatalogue(problems []*Problem) catalogue {
	byName := map[string]*Problem{}
	for _, p := range problems {
		byName[p.Name] = p
	}
	return catalogue{byName, slices.SortedFunc(maps.Values(byName), func(a, b *Problem) int {
		return cmp.Or(cmp.Compare(a.File.Topic.Text, b.File.Topic.Text), cmp.Compare(a.Name, b.Name))
	})}
}

// A Listing is a problem with the standing of the user's best attempt at it.
type Listing struct {
	*Problem
	Started bool // the user has written a step or asked for a hint
	Standing
	WorkedAt time.Time // when they last did
}

// Filing places the problem in a course.
func (p *Problem) Filing() (name, topic string) { return p.Name, p.File.Topic.Text }

// Latest returns the index of the problem on which the user last worked, or 0 and false.
func Latest(listings []Listing) (index int, ok bool) {
	for i, l := range listings {
		if l.WorkedAt.After(listings[index].WorkedAt) {
			index = i
		}
	}
	return index, len(listings) > 0 && listings[index].Started
}

// Continue returns where to go on in a course: the first unsolved problem from the one last
// worked on, going round to those that were skipped. It is false if all are solved.
func Continue(course []Listing) (Listing, bool) {
	from, _ := Latest(course)
	for _, l := range slices.Concat(course[from:], course[:from]) {
		if !l.Solved {
			return l, true
		}
	}
	return Listing{}, false
}

// Catalogue lists the problems for practice, by topic and then by name. It leaves out
// those that an assignment has reserved.
func (s *Service) Catalogue(ctx context.Context, user store.UserID) ([]Listing, error) {
	best := map[string]Listing{}
	if user != "" {
		attempts, err := s.db.Attempts(ctx, user, store.Practice)
		if err != nil {
			return nil, err
		}
		for _, a := range attempts {
			if a.Revision == 0 {
				continue
			}
			l := best[a.Problem]
			if !l.Started || isBetter(a.Standing, l.Standing) {
				l.Started, l.Standing = true, a.Standing
			}
			if a.UpdatedAt.After(l.WorkedAt) {
				l.WorkedAt = a.UpdatedAt
			}
			best[a.Problem] = l
		}
	}
	r, err := s.reserveNow(ctx)
	if err != nil {
		return nil, err
	}
	practicable, _, err := r.divide(ctx, s.catalogue.sorted)
	if err != nil {
		return nil, err
	}
	listings := make([]Listing, len(practicable))
	for i, p := range practicable {
		listings[i] = best[p.Name]
		listings[i].Problem = p
	}
	return listings, nil
}

// Offered returns how many problems the catalogue has when none is reserved.
func (s *Service) Offered() int { return len(s.catalogue.sorted) }

func isBetter(a, b Standing) bool {
	if a.Solved != b.Solved {
		return a.Solved
	}
	return cmp.Or(cmp.Compare(a.Score, b.Score), cmp.Compare(a.Progress, b.Progress)) > 0
}

// Problem returns the problem that is offered for practice under a name.
func (s *Service) Problem(name string) (*Problem, error) {
	if p, ok := s.catalogue.byName[name]; ok {
		return p, nil
	}
	return nil, school.NotFound.Because(message.New("study.no-problem"))
}

// Version returns any stored version of a problem, under a name.
func (s *Service) Version(ctx context.Context, name string, id store.VersionID) (*Problem, error) {
	if p, ok := s.catalogue.byName[name]; ok && p.Version == id {
		return p, nil
	}
	compiled, ok := s.versions.get(id)
	if !ok {
		v, err := s.db.Version(ctx, id)
		if err != nil {
			return nil, err
		}
		if compiled, err = compileVersion(v); err != nil {
			return nil, err
		}
		s.versions.put(id, compiled, versionSize(v))
	}
	return &Problem{Name: name, Version: id, Problem: compiled}, nil
}
