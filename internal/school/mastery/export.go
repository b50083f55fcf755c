package mastery

import (
	"context"

	"github.com/steptrace/steptrace/internal/engine/skill"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/store"
)

// Estimates are a person's, as the export of their data has them.
type Estimates struct {
	Skills []exportedSkill `json:"skills"`
	Drills []exportedDrill `json:"drills,omitempty"`
}

type exportedSkill struct {
	ID       skill.ID `json:"id"`
	Name     string   `json:"name"`
	Estimate float64  `json:"estimate"`
	Tries    int      `json:"tries"`
	Right    int      `json:"right"`
}

// An exportedDrill is the progress to mastery that was stored with a round.
type exportedDrill struct {
	Attempt  store.AttemptID `json:"attempt"`
	Progress float64         `json:"progress"`
}

// Export returns a user's estimates as they may see them. The caller has checked who asks.
func (s *Service) Export(ctx context.Context, user store.UserID) (Estimates, error) {
	logs, r, err := s.own(ctx, user)
	e := Estimates{Skills: []exportedSkill{}}
	for _, k := range r.standings() {
		e.Skills = append(e.Skills, exportedSkill{k.ID, k.Name.In(message.English), k.Chance, k.Tries, k.Right})
	}
	for _, l := range logs {
		if l.Mastery > 0 {
			e.Drills = append(e.Drills, exportedDrill{l.ID, l.Mastery})
		}
	}
	return e, err
}
