package study

import (
	"context"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
)

// While an assignment runs, its problems are reserved: nobody can practise them, on any seed.
// No narrower rule holds. A student can come back as a guest, or join the class later and draw a
// variant that they have practised. A problem may have one variant, or a few, or answers that
// differ by less than the tolerance, or the same answer in letters for all of them.

func (s *Service) allowPractice(ctx context.Context, p *Problem) error {
	r, err := s.reserveNow(ctx)
	if err != nil {
		return err
	}
	switch until, err := r.until(ctx, p.Name, p.Version); {
	case err != nil, until.IsZero():
		return err
	case until.Equal(never):
		return school.Forbidden.Because(message.New("study.reserved"))
	default:
		return school.Forbidden.Because(message.New("study.reserved-until").With("time", until.UTC().Format("2006-01-02 15:04 MST")))
	}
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
			var until time.Time
			until, err = r.until(ctx, a.Problem, a.Version)
			reserved[a.ID] = !until.IsZero()
		}
		if err != nil {
			return nil, err
		}
	}
	return reserved, nil
}

// ClosedBy returns the practice problems that some others close by running.
func (s *Service) ClosedBy(ctx context.Context, running []store.RunningProblem) ([]*Problem, error) {
	r, err := s.reserveOf(ctx, running)
	if err != nil {
		return nil, err
	}
	_, closed, err := r.divide(ctx, s.catalogue.sorted)
	return closed, err
}

// never is the end of an assignment that has no due time.
var never = time.Date(10_000, time.January, 1, 0, 0, 0, 0, time.UTC)

// A reserve is all by which the running problems are known, and until when.
type reserve struct {
	service *Service
	origins map[string]time.Time
	traits  map[trait]time.Time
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
	r := reserve{s, map[string]time.Time{}, map[trait]time.Time{}}
	for _, p := range running {
		traits, err := s.traitsOf(ctx, "", p.Version)
		if err != nil {
			return reserve{}, err
		}
		end := p.EndsAt
		if end.IsZero() {
			end = never
		}
		r.origins[p.Origin] = later(r.origins[p.Origin], end)
		for _, t := range traits {
			r.traits[t] = later(r.traits[t], end)
		}
	}
	return r, nil
}

// until returns the end of the last running problem that has anything in common with one, or zero if none has.
func (r reserve) until(ctx context.Context, name string, version store.VersionID) (time.Time, error) {
	if len(r.origins) == 0 {
		return time.Time{}, nil
	}
	traits, err := r.service.traitsOf(ctx, name, version)
	end := r.origins[name]
	for _, t := range traits {
		end = later(end, r.traits[t])
	}
	return end, err
}

func (r reserve) divide(ctx context.Context, problems []*Problem) (open, closed []*Problem, _ error) {
	for _, p := range problems {
		switch until, err := r.until(ctx, p.Name, p.Version); {
		case err != nil:
			return nil, nil, err
		case until.IsZero():
			open = append(open, p)
		default:
			closed = append(closed, p)
		}
	}
	return open, closed, nil
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
