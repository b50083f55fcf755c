package mastery

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/skill"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/store"
)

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
