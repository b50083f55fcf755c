// Package mastery keeps track of students' skills: for a student, for their teacher, and for the mark on a drill.
//
// No estimate is stored. Each is folded from the attempts' logs when it is asked for, so a step
// costs nothing more, a regrading corrects it, and erasing a student erases it. What differs
// between readers is which attempts go in:
//
//	a student     all their own, but for those whose results or skills are still secret
//	a teacher     those in the assignments of the class, and so no private practice
//	a drill       its own rounds
package mastery

import (
	"context"
	"errors"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/steptrace/steptrace/internal/engine/skill"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/class"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

// Config is what a service is made of.
type Config struct {
	Store       *store.Store
	Study       *study.Service // whose drills are marked by [Service.MarkDrill]
	Classes     *class.Service
	Assignments *assignment.Service
	Bank        []*study.Problem // that drills are set from, in teaching order
}

// A Service carries out the use cases. Goroutines may share it.
type Service struct {
	db          *store.Store
	study       *study.Service
	classes     *class.Service
	assignments *assignment.Service
	bank        []*study.Problem
	profiles    *lru.Cache[store.VersionID, skill.Profile]

	offering sync.Mutex
	offers   []Offer // nil until they are first asked for
}

// New returns a service.
func New(c Config) *Service {
	const mostProfiles = 10_000
	profiles, _ := lru.New[store.VersionID, skill.Profile](mostProfiles) // the size is positive
	return &Service{db: c.Store, study: c.Study, classes: c.Classes, assignments: c.Assignments, bank: c.Bank, profiles: profiles}
}

// A Skill is one with its name.
type Skill struct {
	ID   skill.ID
	Name message.Phrase
}

// A Standing is a student's estimate in a skill.
type Standing struct {
	Skill
	skill.Estimate
}

// profile returns that of a version's first variant. One that today's engine refuses has no skills of its own.
func (s *Service) profile(ctx context.Context, name string, version store.VersionID) (skill.Profile, error) {
	profile, ok := s.profiles.Get(version)
	if ok {
		return profile, nil
	}
	p, err := s.study.Version(ctx, name, version)
	if err == nil {
		profile, err = s.profileOfVariant(ctx, p, 0)
	}
	if err != nil && !isFaulty(err) {
		return profile, err
	}
	s.profiles.Add(version, profile)
	return profile, nil
}

// isFaulty reports whether an error is the fault of a problem, or of one of its variants.
func isFaulty(err error) bool {
	_, faulty := errors.AsType[spec.Faults](err)
	return faulty
}

func (s *Service) profileOfVariant(ctx context.Context, p *study.Problem, seed uint64) (skill.Profile, error) {
	e, err := s.study.Exercise(ctx, p, seed)
	if err != nil {
		return skill.Profile{}, err
	}
	return skill.ProfileOf(ctx, e)
}
