package graph

import (
	"cmp"
	"math"
)

// Progress returns the largest share, by weight, that is shown of any solution.
// It is exactly 1 when one is complete, and 0 if no formulas are needed.
func (g *Graph) Progress(shown Shown) float64 {
	if len(shown) == 0 {
		return 0
	}
	t := g.tallies.Get().(*tally)
	t.show(shown)
	progress := t.largest().ratio()
	t.release()
	return progress
}

// Credit is like Progress, with each formula worth a share of its weight, from 0
// to 1. The shares are listed by formula.
func (g *Graph) Credit(credit []float64) float64 {
	t := g.tallies.Get().(*tally)
	defer t.release()
	for f, part := range credit {
		if part > 0 && g.Used(f) {
			t.earn(f, math.Round(min(part, 1)*g.weights[f]))
		}
	}
	return t.largest().ratio()
}

// wholeWeights scales the weights by a power of ten and rounds them, so that
// float64 adds them exactly and equal shares compare equal.
func wholeWeights(formulas []Formula) []float64 {
	const limit = 1e15
	heaviest := 1e-200
	for _, f := range formulas {
		heaviest = max(heaviest, f.Weight)
	}
	scale := math.Pow10(int(math.Floor(math.Log10(limit / heaviest / float64(len(formulas)+1)))))
	weights := make([]float64, len(formulas))
	for i, f := range formulas {
		weights[i] = max(1, math.Round(f.Weight*scale))
	}
	return weights
}

// A share is the weight earned out of a total, both whole numbers.
type share struct{ earned, total float64 }

func (s share) plus(t share) share { return share{s.earned + t.earned, s.total + t.total} }

func (s share) ratio() float64 { return s.earned / max(s.total, 1) }

// compareAt compares s and t, exactly, by how much they earn beyond the rate.
func (s share) compareAt(rate, t share) int {
	earned, total := s.earned-t.earned, s.total-t.total
	gain, cost := earned*rate.total, total*rate.earned
	switch {
	case gain > cost:
		return 1
	case gain < cost:
		return -1
	}
	return cmp.Compare(math.FMA(earned, rate.total, -gain), math.FMA(total, rate.earned, -cost))
}

// A tally is the working memory of one query. Tallies are reused, and cleared
// only where they were written, so a query never visits the whole core.
type tally struct {
	*Graph
	earned   []float64 // by formula
	recency  []int     // by formula: its place among the shown, from 1
	touched  []int     // the formulas that have earned anything
	coreDone float64
	paths    []path // by node: the best way from there to accept
}

type path struct {
	share
	takes  bool // the formula of its first node
	latest int  // the greatest recency on it
}

func newTally(g *Graph) *tally {
	return &tally{
		Graph:   g,
		earned:  make([]float64, len(g.weights)),
		recency: make([]int, len(g.weights)),
		paths:   make([]path, len(g.nodes)),
	}
}

func (t *tally) release() {
	for _, f := range t.touched {
		t.earned[f], t.recency[f] = 0, 0
	}
	t.touched, t.coreDone = t.touched[:0], 0
	t.tallies.Put(t)
}

func (t *tally) show(shown Shown) {
	for i, f := range shown {
		if !t.Used(f) {
			continue
		}
		if t.recency[f] == 0 {
			t.earn(f, t.weights[f])
		}
		t.recency[f] = i + 1
	}
}

func (t *tally) earn(formula int, weight float64) {
	t.earned[formula] = weight
	t.touched = append(t.touched, formula)
	if t.roles[formula] == essential {
		t.coreDone += weight
	}
}

// taking returns the share of the best path that takes the formula of n.
func (t *tally) taking(n node) share {
	return t.paths[n.take].plus(share{t.earned[n.formula], t.weights[n.formula]})
}

// largest returns the largest share of any solution. A ratio does not add up
// along a path, but earnings beyond a fixed rate do; so it finds the path that
// beats the best rate so far by most, until none does (Dinkelbach's method).
func (t *tally) largest() share {
	rate := share{0, 1}
	for rate.earned < rate.total {
		for i := firstChoice; i < len(t.nodes); i++ {
			n := t.nodes[i]
			best := t.taking(n)
			if n.skip != reject && t.paths[n.skip].compareAt(rate, best) > 0 {
				best = t.paths[n.skip].share
			}
			t.paths[i].share = best
		}
		found := t.paths[t.root].plus(share{t.coreDone, t.coreWeight})
		if found.compareAt(rate, share{}) <= 0 {
			break
		}
		rate = found
	}
	return rate
}
