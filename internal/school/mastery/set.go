package mastery

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/course"
	"github.com/steptrace/steptrace/internal/engine/skill"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
)

// An Offer is a skill that can be drilled, with the problem of the bank that would be set for it.
type Offer struct {
	Skill
	Problem *study.Problem
}

// Offers returns the skills of the bank that can be drilled, in teaching order.
func (s *Service) Offers(ctx context.Context) ([]Offer, error) {
	if all := s.offers.Load(); all != nil {
		return *all, nil
	}
	var all []Offer
	sizes := map[*study.Problem]int{}
	for _, p := range s.bank {
		profile, err := s.profile(ctx, p.Name, p.Version)
		if err != nil {
			return nil, err
		}
		sizes[p] = len(profile.Skills)
		// A skill is drilled by the problem that asks for the least else, and of those by the first.
		place := func(id skill.ID) int { return slices.IndexFunc(all, func(o Offer) bool { return o.ID == id }) }
		wanted := slices.DeleteFunc(slices.Clone(profile.Skills), func(id skill.ID) bool {
			return place(id) >= 0 && (sizes[all[place(id)].Problem] <= sizes[p] || !sameCourse(all[place(id)].Problem, p))
		})
		if wanted, err = s.dependable(ctx, p, wanted); err != nil {
			return nil, err
		}
		for _, id := range wanted {
			if i := place(id); i >= 0 {
				all[i].Problem = p
			} else {
				all = append(all, Offer{Skill{id, profile.Names.Of(id)}, p})
			}
		}
	}
	s.offers.Store(&all)
	return all, nil
}

// sameCourse keeps a skill in the course that teaches it, though a later one may have a shorter problem.
func sameCourse(a, b *study.Problem) bool {
	first, _ := course.Of(a.Name)
	second, _ := course.Of(b.Name)
	return first == second
}

// dependable returns which of some skills a problem can be repeated for: none unless it has
// variants enough for a slow learner, and only those that several of its variants all need.
func (s *Service) dependable(ctx context.Context, p *study.Problem, skills []skill.ID) ([]skill.ID, error) {
	const fewestVariants, mostSeeds, solved = 10, 30, 3
	variants := map[string]bool{}
	for seed := uint64(0); seed < mostSeeds && len(variants) < fewestVariants && len(skills) > 0 && p.Varies(); seed++ {
		numbers, err := s.study.Numbers(ctx, p, seed)
		if isFaulty(err) {
			continue
		}
		if err != nil {
			return nil, err
		}
		if variants[numbers] = true; seed > 0 && seed < solved {
			profile, err := s.profileOfVariant(ctx, p, seed)
			if err != nil {
				return nil, err
			}
			skills = slices.DeleteFunc(skills, func(id skill.ID) bool { return !slices.Contains(profile.Skills, id) })
		}
	}
	if len(variants) < fewestVariants {
		return nil, nil
	}
	return skills, nil
}

// A Plan is what a teacher says of practice until mastered.
type Plan struct {
	assignment.Settings
	Skills []skill.ID
	Points float64 // for each skill
}

// Set makes an assignment of drills for a class that the user teaches. Skills that share a problem share a drill.
func (s *Service) Set(ctx context.Context, user store.User, class store.ClassID, plan Plan) (store.Assignment, error) {
	if _, err := s.classes.Teaching(ctx, user, class); err != nil {
		return store.Assignment{}, err
	}
	offers, err := s.Offers(ctx)
	if err != nil {
		return store.Assignment{}, err
	}
	var items []assignment.Item
	for _, o := range offers {
		if !slices.Contains(plan.Skills, o.ID) {
			continue
		}
		i := slices.IndexFunc(items, func(item assignment.Item) bool { return item.Bank == o.Problem.Name })
		if i < 0 {
			i, items = len(items), append(items, assignment.Item{Source: assignment.Source{Bank: o.Problem.Name}})
		}
		items[i].Skills, items[i].Points = append(items[i].Skills, string(o.ID)), items[i].Points+plan.Points
	}
	if len(items) == 0 {
		return store.Assignment{}, school.Invalid.Because(message.New("skills.none-chosen"))
	}
	return s.assignments.Create(ctx, user, class, assignment.Plan{Settings: plan.Settings, Items: items})
}
