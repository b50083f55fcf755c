package mastery

import (
	"context"
	"slices"

	"github.com/steptrace/steptrace/internal/engine/skill"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/store"
)

// MarkDrill is that of [study.Config]: it raises a round's mastery to what all the rounds now show.
func (s *Service) MarkDrill(ctx context.Context, tx *store.Tx, round store.Attempt) (float64, error) {
	task, err := tx.Task(ctx, round.Assignment.Real(), round.Problem)
	if err != nil {
		return 0, err
	}
	r, err := s.marked(ctx, tx.Reader, round.User, round.Assignment, task)
	if err != nil {
		return 0, err
	}
	mastery := max(round.Mastery, r.Progress(skillsOf(task)))
	return mastery, tx.RaiseMastery(ctx, round.ID, mastery)
}

// marked traces the rounds of a drill that its mark is made of: all up to the last that was solved.
func (s *Service) marked(ctx context.Context, db store.Reader, user store.UserID, id assignment.ID, task store.Task) (record, error) {
	evidence, err := db.DrillEvidence(ctx, user, id, task.Problem)
	if err != nil {
		return record{}, err
	}
	rounds := logsOf(evidence)
	for len(rounds) > 0 && !rounds[len(rounds)-1].Solved {
		rounds = rounds[:len(rounds)-1]
	}
	return s.fold(ctx, rounds)
}

func skillsOf(task store.Task) []skill.ID {
	ids := make([]skill.ID, len(task.Skills))
	for i, id := range task.Skills {
		ids[i] = skill.ID(id)
	}
	return ids
}

// A Drill is a task that is repeated until mastered, as one of its students may see it.
type Drill struct {
	Work   assignment.Work
	Mark   mark.Mark
	Title  message.Phrase
	Skills []Standing
	Rounds []Round // oldest first
}

// A Round is an attempt at a drill, and how it went for each of the drill's skills.
type Round struct {
	store.Attempt
	Trials []skill.Trial
}

// Drill returns one of an assignment that the user attends.
func (s *Service) Drill(ctx context.Context, user store.User, id assignment.ID, problem string) (d Drill, err error) {
	if d.Work, err = s.assignments.Work(ctx, user, id); err != nil {
		return Drill{}, err
	}
	i := slices.IndexFunc(d.Work.Marks, func(m mark.Mark) bool { return m.Task.Problem == problem && m.Task.IsDrill() })
	if i < 0 {
		return Drill{}, school.NotFound.Because(message.New("skills.no-drill"))
	}
	d.Mark, d.Title = d.Work.Marks[i], d.Work.Titles[i]
	r, err := s.marked(ctx, s.db.Reader, user.ID, id, d.Mark.Task)
	if err != nil {
		return Drill{}, err
	}
	profile, err := s.profile(ctx, problem, d.Mark.Task.Version)
	if err != nil {
		return Drill{}, err
	}
	skills := skillsOf(d.Mark.Task)
	for _, id := range skills {
		d.Skills = append(d.Skills, Standing{Skill{id, profile.Names.Of(id)}, r.Of(id)})
	}
	rounds, err := s.db.Rounds(ctx, user.ID, id, problem)
	for _, a := range rounds {
		trials := slices.DeleteFunc(r.trials[a.ID], func(t skill.Trial) bool { return !slices.Contains(skills, t.Skill) })
		d.Rounds = append(d.Rounds, Round{a, trials})
	}
	return d, err
}
