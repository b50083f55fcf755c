package study

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/spec"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
)

// While an assignment runs, its problems are reserved: nobody can practise them, on any seed.
// No narrower rule holds. A student can come back as a guest, and a problem may have one
// variant, or a few, or the same answer in letters for all of them.

func (s *Service) allowPractice(ctx context.Context, p *Problem) error {
	free, err := s.unreserved(ctx, []*Problem{p})
	if err == nil && len(free) == 0 {
		return school.Forbidden.Because(message.New("study.reserved"))
	}
	return err
}

// unreserved returns the problems that have nothing in common with any running one.
func (s *Service) unreserved(ctx context.Context, problems []*Problem) ([]*Problem, error) {
	if s.assignments == nil {
		return problems, nil
	}
	running, err := s.assignments.Running(ctx)
	if err != nil || len(running) == 0 {
		return problems, err
	}
	origins, reserved := map[string]bool{}, map[trait]bool{}
	for _, r := range running {
		traits, err := s.traitsOf(ctx, "", r.Version)
		if err != nil {
			return nil, err
		}
		origins[r.Origin] = true
		for _, t := range traits {
			reserved[t] = true
		}
	}
	var free []*Problem
	for _, p := range problems {
		traits, err := s.traitsOf(ctx, p.Name, p.Version)
		if err != nil {
			return nil, err
		}
		if !origins[p.Name] && !slices.ContainsFunc(traits, func(t trait) bool { return reserved[t] }) {
			free = append(free, p)
		}
	}
	return free, nil
}

// A trait is the hash of something by which a problem is known under another name: its
// statement, its equations, or its numbers and their answer. A copy that keeps any of
// them is the same problem.
type trait [sha256.Size]byte

func traitOf(texts ...string) trait {
	for i, text := range texts {
		texts[i] = strings.Join(strings.Fields(text), "")
	}
	slices.Sort(texts)
	return sha256.Sum256(fmt.Appendf(nil, "%q", texts))
}

func (s *Service) traitsOf(ctx context.Context, name string, id store.VersionID) ([]trait, error) {
	if traits, ok := s.traits.get(id); ok {
		return traits, nil
	}
	var traits []trait
	p, err := s.Version(ctx, name, id)
	if err == nil {
		traits, err = findTraits(ctx, p.Problem)
	}
	// One problem that this release cannot read must not close all practice.
	if _, faulty := errors.AsType[spec.Faults](err); err != nil && !faulty {
		return nil, err
	}
	s.traits.put(id, traits, 200+len(traits)*sha256.Size)
	return traits, nil
}

func findTraits(ctx context.Context, p *problem.Problem) ([]trait, error) {
	traits := []trait{traitOf(equationsOf(p.File)...)}
	for _, statement := range p.File.Statement.Texts {
		traits = append(traits, traitOf(statement.Text))
	}
	v, err := p.Variant(ctx, 0)
	if err != nil || len(p.Sought) == 0 {
		return traits, err
	}
	var numbers []string
	for slot, q := range p.Quantities {
		if q.Role != problem.Unknown || slices.Contains(p.Sought, int32(slot)) {
			numbers = append(numbers, fmt.Sprintf("%d:%.6g", q.Role, v.Point[slot]))
		}
	}
	return append(traits, traitOf(numbers...)), nil
}

func equationsOf(file *spec.File) (texts []string) {
	for _, f := range file.Formulas {
		texts = append(texts, f.Equation.Text)
	}
	for _, s := range slices.Concat(file.Stated, file.Find) {
		texts = append(texts, s.Text)
	}
	if file.Question != nil {
		for _, a := range file.Question.Answers {
			texts = append(texts, a.Formula.Text)
		}
	}
	return texts
}
