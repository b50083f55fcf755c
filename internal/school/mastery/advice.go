package mastery

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/steptrace/steptrace/internal/course"
	"github.com/steptrace/steptrace/internal/engine/skill"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

// Advice is a user's skills, and what to practise next.
type Advice struct {
	Skills []Standing  // the weakest first
	Next   *Suggestion // nil if the open problems have nothing left to master
}

// A Suggestion is a problem, and the skill that it is for.
type Suggestion struct {
	Problem *study.Problem
	For     Standing
	Unknown []Skill // its others that the student probably lacks
}

// Advise returns a user's skills, and picks among the problems that are open for practice: those of one course, if its ID is given.
func (s *Service) Advise(ctx context.Context, user store.UserID, courseID string) (Advice, error) {
	logs, r, err := s.own(ctx, user)
	if err != nil {
		return Advice{}, err
	}
	listings, err := s.study.Catalogue(ctx, "")
	if err != nil {
		return Advice{}, err
	}
	h := historyOf(logs, r)
	var problems []*study.Problem
	var options []skill.Option
	for _, c := range course.Arrange(listings) {
		if courseID != "" && c.ID != courseID {
			continue
		}
		for _, l := range c.Problems() {
			profile, err := s.profile(ctx, l.Name, l.Version)
			if err != nil {
				return Advice{}, err
			}
			maps.Copy(r.names, profile.Names)
			problems = append(problems, l.Problem)
			options = append(options, skill.Option{Skills: profile.Skills, Spent: h.spent(l.Problem, profile.Skills), Familiar: h.courses[c.ID]})
		}
	}
	advice := Advice{Skills: r.standings()}
	others := slices.Clone(options)
	if i := slices.IndexFunc(problems, func(p *study.Problem) bool { return p.Version == h.last }); i >= 0 {
		others[i] = skill.Option{}
	}
	choice, ok := r.Choose(others)
	if !ok { // only the problem just done is left
		choice, ok = r.Choose(options)
	}
	if ok {
		advice.Next = &Suggestion{Problem: problems[choice.Option], For: r.standing(choice.Skill)}
		for _, id := range choice.Unknown {
			advice.Next.Unknown = append(advice.Next.Unknown, r.standing(id).Skill)
		}
	}
	return advice, nil
}

// A history is what a student has done, as far as it bears on choosing a problem.
type history struct {
	last    store.VersionID
	courses map[string]bool
	trials  map[store.VersionID][][]skill.Trial // of each attempt, oldest first
}

func historyOf(logs []*log, r record) history {
	h := history{courses: map[string]bool{}, trials: map[store.VersionID][][]skill.Trial{}}
	var latest time.Time
	for _, l := range logs {
		if !l.UpdatedAt.Before(latest) {
			latest, h.last = l.UpdatedAt, l.Version
		}
		if l.Task == "" {
			id, _ := course.Of(l.Problem)
			h.courses[id], h.trials[l.Version] = true, append(h.trials[l.Version], r.trials[l.ID])
		}
	}
	return h
}

// spent returns the skills that a problem has stopped telling anything about: it has no
// other numbers, or the student's latest attempts went another way or leant on hints.
func (h history) spent(p *study.Problem, skills []skill.ID) []skill.ID {
	const enough = 2 // attempts
	attempts := h.trials[p.Version]
	switch {
	case len(attempts) > 0 && !p.Varies():
		return skills
	case len(attempts) < enough:
		return nil
	}
	recent := slices.Concat(attempts[len(attempts)-enough:]...)
	return slices.DeleteFunc(slices.Clone(skills), func(id skill.ID) bool {
		return slices.ContainsFunc(recent, func(t skill.Trial) bool { return t.Skill == id })
	})
}

// Practise returns an attempt of the user's at a problem in which nothing has been done, and so can still tell something.
func (s *Service) Practise(ctx context.Context, user store.UserID, name string) (*study.Attempt, error) {
	a, err := s.study.Start(ctx, user, name)
	if err != nil || a.Revision == 0 {
		return a, err
	}
	return s.study.AnotherVariant(ctx, user, a.ID)
}
