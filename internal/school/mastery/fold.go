package mastery

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/steptrace/steptrace/internal/engine/skill"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A record is what some attempts of one student come to.
type record struct {
	skill.Learner
	names  skill.Names
	trials map[store.AttemptID][]skill.Trial
}

func (r record) standing(id skill.ID) Standing { return Standing{Skill{id, r.names.Of(id)}, r.Of(id)} }

// fold traces one student's attempts, which come in the order in which they were begun.
func (s *Service) fold(ctx context.Context, logs []*log) (record, error) {
	type timed struct {
		skill.Trial
		at time.Time
	}
	var all []timed
	r := record{skill.Learner{}, skill.Names{}, map[store.AttemptID][]skill.Trial{}}
	logs, err := s.withoutRepeats(ctx, logs)
	if err != nil {
		return r, err
	}
	for _, l := range logs {
		var profile skill.Profile
		if l.Task == "" {
			if profile, err = s.profile(ctx, l.Problem, l.Version); err != nil {
				return r, err
			}
		}
		maps.Copy(r.names, profile.Names)
		entries := l.entries()
		done := make([]skill.Entry, len(entries))
		for i, e := range entries {
			done[i] = e.Entry
		}
		r.trials[l.ID] = profile.Observe(done)
		for _, trial := range r.trials[l.ID] {
			all = append(all, timed{trial, entries[trial.Entry].at})
		}
	}
	slices.SortStableFunc(all, func(a, b timed) int { return a.at.Compare(b.at) })
	for _, t := range all {
		r.Note(t.Trial)
	}
	return r, nil
}

// withoutRepeats leaves the first attempt at each variant. In a later one the student may only remember.
func (s *Service) withoutRepeats(ctx context.Context, logs []*log) (first []*log, _ error) {
	type variant struct {
		version store.VersionID
		numbers string
	}
	// Drawing a variant is dear, and is spared where the attempts at a version cannot repeat: they are one task's.
	type task struct {
		assignment store.AssignmentID
		problem    string
	}
	tasks, mayRepeat := map[store.VersionID]task{}, map[store.VersionID]bool{}
	for _, l := range logs {
		earlier, again := tasks[l.Version]
		tasks[l.Version] = task{l.Assignment, l.Problem}
		mayRepeat[l.Version] = mayRepeat[l.Version] || again && (earlier != tasks[l.Version] || !l.Drill)
	}
	seen := map[variant]bool{}
	for _, l := range logs {
		v := variant{l.Version, string(l.ID)}
		if l.Task != "" {
			v = variant{numbers: strings.Join(strings.Fields(l.Task), "")}
		} else if mayRepeat[l.Version] {
			var err error
			if v.numbers, err = s.numbers(ctx, l); err != nil {
				return nil, err
			}
		}
		if !seen[v] {
			seen[v], first = true, append(first, l)
		}
	}
	return first, nil
}

func (s *Service) numbers(ctx context.Context, l *log) (numbers string, _ error) {
	p, err := s.study.Version(ctx, l.Problem, l.Version)
	if err == nil {
		numbers, err = s.study.VariantKey(ctx, p, l.Seed)
	}
	if isFaulty(err) { // by today's engine
		return string(l.ID), nil
	}
	return numbers, err
}
