package skill

import "slices"

// An Option is a problem that a student could do next.
type Option struct {
	Skills []ID
	// Spent are those of them that it is no use for: the student has been solving it without them.
	Spent []ID
	// Familiar is set if the student has worked in its course.
	Familiar bool
}

// A Choice is an option, and the skill that it is chosen for.
type Choice struct {
	Option int // its index
	Skill  ID
	Estimate
	Unknown []ID // the problem's other skills that the student probably lacks

	useful int // how many of its skills are yet to be mastered
}

// WithinReach reports whether the student probably knows all the problem's other skills, or all but one.
func (c Choice) WithinReach() bool { return len(c.Unknown) <= 1 }

// Choose returns what to practise among some options in teaching order. It is false if no option has a skill left to master.
//
// It takes the weakest skill that the student has tried and that has problems within reach, and of
// those the one with the most left to master. Failing that it takes the first new skill within
// reach, and failing that the problem that is least beyond it.
// Another course comes first only for a tried skill, and with a problem that asks for nothing unknown.
func (l Learner) Choose(options []Option) (best Choice, ok bool) {
	var least [4]float64
	for i, o := range options {
		for _, id := range o.Skills {
			c := Choice{Option: i, Skill: id, Estimate: l.Of(id)}
			if c.Level() == Mastered || slices.Contains(o.Spent, id) {
				continue
			}
			for _, other := range o.Skills {
				if other != id && l.Of(other).Chance < known {
					c.Unknown = append(c.Unknown, other)
				}
				if l.Of(other).Level() != Mastered {
					c.useful++
				}
			}
			if rank := c.rank(o.Familiar); !ok || slices.Compare(rank[:], least[:]) < 0 {
				best, least, ok = c, rank, true
			}
		}
	}
	return best, ok
}

// rank is less for a better choice, place by place.
func (c Choice) rank(familiar bool) [4]float64 {
	unknown, strange := float64(len(c.Unknown)), 1.0
	if familiar || c.Tries > 0 && unknown == 0 {
		strange = 0
	}
	switch {
	case !c.WithinReach():
		return [4]float64{strange, 2, unknown, c.Chance}
	case c.Tries == 0:
		return [4]float64{strange, 1}
	}
	return [4]float64{strange, 0, c.Chance, -float64(c.useful)}
}
