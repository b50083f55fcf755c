package mastery

import (
	"cmp"
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/skill"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A Survey is a class by skill.
type Survey struct {
	Class    store.Class
	Students []store.User // by name
	Rows     []Row        // the skill in which most students are weak first
}

// A Row is everyone's standing in one skill.
type Row struct {
	Skill
	Estimates []skill.Estimate // of each of the survey's students
}

// Count returns how many students are at a level.
func (r Row) Count(level skill.Level) (n int) {
	for _, e := range r.Estimates {
		if e.Level() == level {
			n++
		}
	}
	return n
}

// Survey returns the skills of a class that the user teaches, as its assignments alone show them.
func (s *Service) Survey(ctx context.Context, user store.User, id store.ClassID) (v Survey, err error) {
	if v.Class, err = s.classes.Teaching(ctx, user, id); err != nil {
		return Survey{}, err
	}
	if v.Students, err = s.classes.Students(ctx, user, id); err != nil {
		return Survey{}, err
	}
	evidence, err := s.db.ClassEvidence(ctx, id)
	if err != nil {
		return Survey{}, err
	}
	logs := map[store.UserID][]*log{}
	for _, l := range logsOf(evidence) {
		logs[l.User] = append(logs[l.User], l)
	}
	learners, tried := make([]skill.Learner, len(v.Students)), map[skill.ID]Skill{}
	for i, student := range v.Students {
		r, err := s.fold(ctx, logs[student.ID])
		if err != nil {
			return Survey{}, err
		}
		learners[i] = r.Learner
		for id := range r.Learner {
			tried[id] = r.standing(id).Skill
		}
	}
	for _, named := range tried {
		row := Row{Skill: named}
		for _, l := range learners {
			row.Estimates = append(row.Estimates, l.Of(named.ID))
		}
		v.Rows = append(v.Rows, row)
	}
	slices.SortFunc(v.Rows, func(a, b Row) int {
		return cmp.Or(b.Count(skill.Weak)-a.Count(skill.Weak), b.Count(skill.Learning)-a.Count(skill.Learning), cmp.Compare(a.ID, b.ID))
	})
	return v, nil
}
