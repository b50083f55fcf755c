package mastery

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/course"
	"github.com/steptrace/steptrace/internal/engine/skill"
	"github.com/steptrace/steptrace/internal/school/study"
)

// An Offer is a skill that can be drilled, with the problem of the bank that would be set for it.
type Offer struct {
	Skill
	Problem *study.Problem
}

// Offers returns the skills of the bank that can be drilled, in the teaching order of their problems.
// The first call takes seconds, since it draws variants of most of the bank.
func (s *Service) Offers(ctx context.Context) (_ []Offer, err error) {
	s.offering.Lock()
	defer s.offering.Unlock()
	if s.offers == nil {
		s.offers, err = s.findOffers(ctx)
	}
	return s.offers, err
}

// WarmUp makes the first call of [Service.Offers] before a teacher has to wait for it. A site where nobody teaches is spared the work.
func (s *Service) WarmUp(ctx context.Context) error {
	taught, err := s.db.HasTaughtClasses(ctx)
	if taught {
		_, err = s.Offers(ctx)
	}
	return err
}

func (s *Service) findOffers(ctx context.Context) ([]Offer, error) {
	uses := map[skill.ID][]*use{}
	var all []*use
	for _, p := range s.bank {
		profile, err := s.profile(ctx, p.Name, p.Version)
		if err != nil {
			return nil, err
		}
		courseID, _ := course.Of(p.Name)
		for place, id := range profile.Skills {
			u := &use{Offer: Offer{Skill{id, profile.Names.Of(id)}, p}, course: courseID, skills: len(profile.Skills), place: place}
			all, uses[id] = append(all, u), append(uses[id], u)
		}
	}
	dependable := map[*study.Problem][]skill.ID{}
	for id := range uses {
		for _, u := range bestFirst(uses[id]) {
			skills, known := dependable[u.Problem]
			if !known {
				var err error
				if skills, err = s.dependable(ctx, u.Problem); err != nil {
					return nil, err
				}
				dependable[u.Problem] = skills
			}
			if u.chosen = slices.Contains(skills, id); u.chosen {
				break
			}
		}
	}
	var offers []Offer
	for _, u := range all {
		if u.chosen {
			offers = append(offers, u.Offer)
		}
	}
	return offers, nil
}

// A use is a problem's of a skill.
type use struct {
	Offer
	course        string
	skills, place int // how many the problem has, and which of them this is
	chosen        bool
}

// bestFirst sorts a skill's uses, which come in teaching order, by how well they would drill it. The best
// is in the course that teaches the skill, asks for little else, and starts with it.
func bestFirst(uses []*use) []*use {
	const taught, few = 3, 2 // problems with the skill in a course that teaches it; skills in a problem
	inCourse, home := map[string]int{}, uses[0].course
	for _, u := range uses {
		if inCourse[u.course]++; inCourse[u.course] == taught {
			home = u.course
			break
		}
	}
	rank := func(u *use) []int {
		if u.course == home {
			return []int{0, max(u.skills, few), u.place}
		}
		return []int{1, max(u.skills, few), u.place}
	}
	return slices.SortedStableFunc(slices.Values(uses), func(a, b *use) int { return slices.Compare(rank(a), rank(b)) })
}

// dependable returns the skills that a problem can be repeated for: none unless it has
// variants enough for a slow learner, and only those that several of its variants all need.
func (s *Service) dependable(ctx context.Context, p *study.Problem) ([]skill.ID, error) {
	const fewestVariants, mostSeeds, solved = 10, 30, 3
	first, err := s.profile(ctx, p.Name, p.Version)
	if err != nil || !p.Varies() {
		return nil, err
	}
	skills, variants := slices.Clone(first.Skills), map[string]bool{}
	for seed := range uint64(mostSeeds) {
		numbers, err := s.study.VariantKey(ctx, p, seed)
		if isFaulty(err) {
			continue
		}
		if err != nil {
			return nil, err
		}
		if variants[numbers] = true; len(variants) == fewestVariants {
			return skills, nil
		}
		if seed > 0 && seed < solved {
			profile, err := s.profileOfVariant(ctx, p, seed)
			if err != nil {
				return nil, err
			}
			skills = slices.DeleteFunc(skills, func(id skill.ID) bool { return !slices.Contains(profile.Skills, id) })
		}
	}
	return nil, nil
}
