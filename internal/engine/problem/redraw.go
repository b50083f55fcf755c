package problem

import (
	"context"
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
)

// A draw is one try at the givens of a seed: its number, and the state of chance before it.
type draw struct {
	n      int
	source rand.PCG
}

// winnersKept is how many seeds' winning draws a problem remembers, since some take hundreds of draws to find.
const winnersKept = 6_000

// Draw names the draw that won, for [Problem.Redraw]. It is text to store, and is empty if the first won outright.
func (v *Variant) Draw() string {
	if !v.searched {
		return ""
	}
	state, _ := v.winner.source.MarshalBinary() // it never fails
	return fmt.Sprintf("%d %x", v.winner.n, state)
}

// Redraw is [Problem.Variant] without the search, given the [Variant.Draw] of that very seed.
// If that is empty or makes no variant, it searches after all.
func (p *Problem) Redraw(ctx context.Context, seed uint64, name string) (*Variant, error) {
	if name == "" {
		return p.Variant(ctx, seed)
	}
	var at draw
	var state []byte
	if _, err := fmt.Sscanf(name, "%d %x", &at.n, &state); err == nil && at.source.UnmarshalBinary(state) == nil && at.n >= 0 {
		if v, err := p.variant(ctx, seed, &at); err == nil {
			return v, nil
		}
	}
	return p.Variant(ctx, seed)
}

// Key returns a text that two variants of a problem share only if they differ in nothing but their seeds and draws.
func (v *Variant) Key() string {
	var key []byte
	for slot, value := range v.Point {
		key = binary.LittleEndian.AppendUint64(key, math.Float64bits(value))
		if a, ok := v.written[int32(slot)]; ok {
			key = fmt.Appendln(key, a.tree.Text(), a.decimal)
			if a.unit != nil {
				key = fmt.Appendln(key, a.unit.Text)
			}
		}
	}
	for _, t := range v.tasks {
		key = fmt.Appendln(key, t.picked(v.Seed))
	}
	if len(v.File.Choices()) > 0 { // the seed orders their options
		key = fmt.Append(key, v.Seed)
	}
	return string(key)
}

// As returns a variant with the seed and the draw of another that has the same [Variant.Key].
func (v *Variant) As(twin *Variant) *Variant {
	same := *v
	same.Seed, same.winner, same.searched = twin.Seed, twin.winner, twin.searched
	return &same
}
