package study

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
)

// While an exam or a teacher's own problem is set, it is reserved: nobody can practise it, on any seed.
// No narrower rule holds. A student can come back as a guest, or join the class later and draw a
// variant that they have practised. A problem may have one variant, or a few, or answers that
// differ by less than the tolerance, or the same answer in letters for all of them.

func (s *Service) allowPractice(ctx context.Context, p *Problem) error {
	r, err := s.reserveNow(ctx)
	if err != nil {
		return err
	}
	switch by, err := r.closer(ctx, p.Name, p.Version); {
	case err != nil, by == nil:
		return err
	case by.EndsAt.IsZero():
		return school.Forbidden.Because(message.New("study.reserved"))
	default:
		return school.Forbidden.Because(message.New("study.reserved-until").With("time", by.EndsAt.UTC().Format("2006-01-02 15:04 MST")))
	}
}

// allowDrill closes a drill of a reserved problem while its student sits an exam: they could draw
// rounds until one had the exam's numbers. Nobody else can open their drill, so it closes for them alone.
func (s *Service) allowDrill(ctx context.Context, user store.UserID, p *Problem) error {
	if sitting, err := s.sitsExam(ctx, user); err != nil || !sitting {
		return err
	}
	return s.allowPractice(ctx, p)
}

// Reserved returns which of some practice attempts are closed now: their problems are reserved,
// or they are own tasks of a student who has an exam.
func (s *Service) Reserved(ctx context.Context, attempts []store.Attempt) (map[AttemptID]bool, error) {
	r, err := s.reserveNow(ctx)
	if err != nil {
		return nil, err
	}
	reserved := map[AttemptID]bool{}
	for _, a := range attempts {
		if a.Task != "" {
			reserved[a.ID], err = s.sitsExam(ctx, a.User)
		} else {
			var by *store.RunningProblem
			by, err = r.closer(ctx, a.Problem, a.Version)
			reserved[a.ID] = by != nil
		}
		if err != nil {
			return nil, err
		}
	}
	return reserved, nil
}

// A Closure is a practice problem that is closed, and the last to end of those that close it.
type Closure struct {
	*Problem
	By store.RunningProblem
}

// Closures tells an administrator why practice is closed. Anyone else is told of none.
func (s *Service) Closures(ctx context.Context, user store.User) ([]Closure, error) {
	if user.Role != store.Administrator {
		return nil, nil
	}
	r, err := s.reserveNow(ctx)
	if err != nil {
		return nil, err
	}
	_, closed, err := r.divide(ctx, s.catalogue.sorted)
	return closed, err
}

// ClosedBy returns the practice problems that some others close by running.
func (s *Service) ClosedBy(ctx context.Context, running []store.RunningProblem) ([]Closure, error) {
	r, err := s.reserveOf(ctx, running)
	if err != nil {
		return nil, err
	}
	_, closed, err := r.divide(ctx, s.catalogue.sorted)
	return closed, err
}

// A reserve is all by which the running problems are known, with the last to end that has each.
type reserve struct {
	service *Service
	origins map[string]*store.RunningProblem
	traits  map[trait]*store.RunningProblem
}

func (s *Service) reserveNow(ctx context.Context) (reserve, error) {
	if s.assignments == nil {
		return reserve{}, nil
	}
	running, err := s.assignments.Running(ctx)
	if err != nil || len(running) == 0 {
		return reserve{}, err
	}
	return s.reserveOf(ctx, running)
}

func (s *Service) reserveOf(ctx context.Context, running []store.RunningProblem) (reserve, error) {
	r := reserve{s, map[string]*store.RunningProblem{}, map[trait]*store.RunningProblem{}}
	for _, p := range running {
		traits, err := s.traitsOf(ctx, "", p.Version)
		if err != nil {
			return reserve{}, err
		}
		r.origins[p.Origin] = later(r.origins[p.Origin], &p)
		for _, t := range traits {
			r.traits[t] = later(r.traits[t], &p)
		}
	}
	return r, nil
}

// closer returns the last to end of the running problems that have anything in common with one, or nil.
func (r reserve) closer(ctx context.Context, name string, version store.VersionID) (by *store.RunningProblem, err error) {
	if len(r.origins) == 0 {
		return by, nil
	}
	traits, err := r.service.traitsOf(ctx, name, version)
	by = r.origins[name]
	for _, t := range traits {
		by = later(by, r.traits[t])
	}
	return by, err
}

func (r reserve) divide(ctx context.Context, problems []*Problem) (open []*Problem, closed []Closure, _ error) {
	for _, p := range problems {
		switch by, err := r.closer(ctx, p.Name, p.Version); {
		case err != nil:
			return nil, nil, err
		case by == nil:
			open = append(open, p)
		default:
			closed = append(closed, Closure{p, *by})
		}
	}
	return open, closed, nil
}

// later returns whichever ends last. Either may be nil.
func later(a, b *store.RunningProblem) *store.RunningProblem {
	if a == nil || b != nil && cmp.Or(b.EndsAt, store.Never).After(cmp.Or(a.EndsAt, store.Never)) {
		return b
	}
	return a
}

func (s *Service) sitsExam(ctx context.Context, user store.UserID) (bool, error) {
	if user == "" {
		return false, nil
	}
	now := time.Now()
	exams, err := s.db.RunningExams(ctx, user, now)
	return slices.ContainsFunc(exams, func(seat store.Seat) bool { return !now.After(seat.ClosesFor(seat.Paper)) }), err
}
