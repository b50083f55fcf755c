package graph

import "slices"

// A Stage is one move of a plan. Both lists are sorted.
type Stage struct {
	Formulas []int // must be solved together
	Finds    []int // the unknowns that they determine, if sought or needed later
}

// Plan puts a solution in working order. Each formula is in one stage, which
// needs only the finds of earlier stages. Unknowns that cancel are never found.
func (g *Graph) Plan(solution []int) []Stage {
	p := &planner{square: newSquare(g.layout, solution)}
	p.tasks = make([]task, len(g.levelOf))
	p.traced = make([]bool, len(g.unknown))
	for _, c := range g.sought {
		p.trace(c)
	}
	for _, c := range g.sought {
		if f, ok := p.finder(c); ok && p.tasks[f].seen == 0 {
			p.schedule(f)
		}
	}
	p.listFinds(g.layout)
	return p.stages
}

// A planner finds the strongly connected components of "needs" among formulas.
type planner struct {
	*square
	tasks   []task // by formula
	traced  []bool // by column: something sought depends on it
	clock   int
	pending []int // formulas that are seen, but in no stage yet
	stages  []Stage
}

type task struct {
	needs []int // formulas
	seen  int   // when scheduling came here
	stage int   // from 1
}

// finder returns the formula whose row is solved for the column.
func (p *planner) finder(column int32) (formula int, ok bool) {
	if e := p.columns[column].solver; e != nil {
		return e.formula, true
	}
	return 0, false
}

// trace notes which formulas need which to find the column. The idle rows of a
// vector formula are never reached, and so hold nothing up.
func (p *planner) trace(column int32) {
	e := p.columns[column].solver
	if e == nil || p.traced[column] {
		return
	}
	p.traced[column] = true
	for _, t := range e.row {
		if f, ok := p.finder(t.column); ok && f != e.formula {
			p.tasks[e.formula].needs = append(p.tasks[e.formula].needs, f)
			if !p.determined(t.column) { // it can only be eliminated, by both at once
				p.tasks[f].needs = append(p.tasks[f].needs, e.formula)
			}
		}
		p.trace(t.column)
	}
}

// schedule adds the stages that f needs, by Tarjan's algorithm. It returns the
// earliest pending formula that f depends on.
func (p *planner) schedule(f int) (earliest int) {
	p.clock++
	t, mark := &p.tasks[f], len(p.pending)
	t.seen, earliest = p.clock, p.clock
	p.pending = append(p.pending, f)
	slices.Sort(t.needs)
	for _, need := range t.needs {
		switch other := &p.tasks[need]; {
		case other.seen == 0:
			earliest = min(earliest, p.schedule(need))
		case other.stage == 0:
			earliest = min(earliest, other.seen)
		}
	}
	if earliest == t.seen {
		formulas := slices.Clone(p.pending[mark:])
		slices.Sort(formulas)
		p.pending, p.stages = p.pending[:mark], append(p.stages, Stage{Formulas: formulas})
		for _, member := range formulas {
			p.tasks[member].stage = len(p.stages)
		}
	}
	return earliest
}

func (p *planner) listFinds(l *layout) {
	find := func(column int32, neededAt int) {
		if f, ok := p.finder(column); ok && p.tasks[f].stage < neededAt {
			stage := &p.stages[p.tasks[f].stage-1]
			stage.Finds = append(stage.Finds, l.unknown[column])
		}
	}
	for _, c := range l.sought {
		if p.determined(c) {
			find(c, len(p.stages)+1)
		}
	}
	for c, traced := range p.traced {
		if traced {
			e := p.columns[c].solver
			for _, t := range e.row {
				find(t.column, p.tasks[e.formula].stage)
			}
		}
	}
	for i := range p.stages {
		slices.Sort(p.stages[i].Finds)
		p.stages[i].Finds = slices.Compact(p.stages[i].Finds)
	}
}
