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
	r, err := s.reserve(ctx)
	if err != nil {
		return err
	}
	closed, err := r.holds(ctx, p.Name, p.Version)
	if closed {
		return school.Forbidden.Because(message.New("study.reserved"))
	}
	return err
}

// Reserved returns which of some practice attempts are at problems that are closed for practice now.
func (s *Service) Reserved(ctx context.Context, attempts []store.Attempt) (map[AttemptID]bool, error) {
	r, err := s.reserve(ctx)
	if err != nil {
		return nil, err
	}
	reserved := map[AttemptID]bool{}
	for _, a := range attempts {
		if reserved[a.ID], err = r.holds(ctx, a.Problem, a.Version); err != nil {
			return nil, err
		}
	}
	return reserved, nil
}

// A reserve is all by which the running problems are known.
type reserve struct {
	service *Service
	origins map[string]bool
	traits  map[trait]bool
}

func (s *Service) reserve(ctx context.Context) (reserve, error) {
	if s.assignments == nil {
		return reserve{}, nil
	}
	running, err := s.assignments.Running(ctx)
	if err != nil || len(running) == 0 {
		return reserve{}, err
	}
	r := reserve{s, map[string]bool{}, map[trait]bool{}}
	for _, p := range running {
		traits, err := s.traitsOf(ctx, "", p.Version)
		if err != nil {
			return reserve{}, err
		}
		r.origins[p.Origin] = true
		for _, t := range traits {
			r.traits[t] = true
		}
	}
	return r, nil
}

// holds reports whether a problem has anything in common with a running one.
func (r reserve) holds(ctx context.Context, name string, version store.VersionID) (bool, error) {
	if len(r.origins) == 0 {
		return false, nil
	}
	traits, err := r.service.traitsOf(ctx, name, version)
	return r.origins[name] || slices.ContainsFunc(traits, func(t trait) bool { return r.traits[t] }), err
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
