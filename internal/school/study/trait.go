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
	"github.com/steptrace/steptrace/internal/school/store"
)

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
	traits := []trait{traitOf(p.File.Mathematics()...)}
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
