package skill

import "math"

// The parameters of Bayesian knowledge tracing (Corbett and Anderson, 1995). They are the same
// for every skill, and were chosen, not fitted: three right first tries master a new skill.
const (
	prior = 0.25 // that a skill is known before it is first tried
	learn = 0.15 // that an unknown one is learnt from a try
	guess = 0.2  // that an unknown one is used rightly
	lapse = 0.1  // that a known one is used wrongly, which the literature calls a slip

	mastered = 0.95 // the estimate from which a skill counts as mastered
	known    = 0.5  // and that from which it is more likely known than not
)

// An Estimate is what a student's trials say of one skill.
type Estimate struct {
	Chance       float64 // that they know it
	Tries, Right int
	best         float64 // the highest that the chance has been
}

// A Level is an estimate in a word.
type Level uint8

// The levels.
const (
	Untried Level = iota
	Weak
	Learning
	Mastered
)

// Level returns the estimate in a word.
func (e Estimate) Level() Level {
	switch {
	case e.Tries == 0:
		return Untried
	case e.Chance < known:
		return Weak
	case e.Chance < mastered:
		return Learning
	}
	return Mastered
}

// Progress returns how far the estimate has ever come from the prior to mastery, from 0 to 1.
// It is measured in log-odds, in which each right try is worth about as much.
func (e Estimate) Progress() float64 {
	logOdds := func(p float64) float64 { return math.Log(p / (1 - p)) }
	return min(1, (logOdds(e.best)-logOdds(prior))/(logOdds(mastered)-logOdds(prior)))
}

// after applies Bayes' rule to a try, and then the chance of learning from it.
func (e Estimate) after(right bool) Estimate {
	// An estimate of 1 could never fall again, so it is capped.
	const surest = 0.995
	ifKnown, ifNot := lapse, 1-guess
	if e.Tries++; right {
		ifKnown, ifNot = 1-lapse, guess
		e.Right++
	}
	p := e.Chance * ifKnown / (e.Chance*ifKnown + (1-e.Chance)*ifNot)
	e.Chance = min(p+(1-p)*learn, surest)
	e.best = max(e.best, e.Chance)
	return e
}

// A Learner is one student's estimates, of the skills that they have tried.
type Learner map[ID]Estimate

// Of returns the estimate of any skill.
func (l Learner) Of(id ID) Estimate {
	if e, ok := l[id]; ok {
		return e
	}
	return Estimate{Chance: prior, best: prior}
}

// Note takes a trial into account. Trials must come in the order in which they were made.
func (l Learner) Note(t Trial) { l[t.Skill] = l.Of(t.Skill).after(t.Right) }

// Progress returns the mean progress in some skills, which is 1 only once each has been mastered.
func (l Learner) Progress(skills []ID) (mean float64) {
	for _, id := range skills {
		mean += l.Of(id).Progress()
	}
	return mean / float64(max(len(skills), 1))
}
