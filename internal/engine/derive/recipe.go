package derive

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/move"
	"github.com/steptrace/steptrace/internal/engine/recipe"
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
)

// A task that asks for a property is worked by a recipe. Each stage that has a task is a derivation of its own.
// This file keeps those and reckons their progress; recipe_line.go finds the stage that a line is on.

// An openRecipe is a recipe, with what the derivations of its stages share.
type openRecipe struct {
	*recipe.Recipe
	openings []*Opening // nil for a stage with no task
}

// recipeWork is what the lines have done in a method. Its lists are shared, and so never changed in place.
type recipeWork struct {
	*openRecipe
	notes []stageNotes
	at    int // the stage of the latest line, or -1
	// page has the lines that the recipe found to hold, and wrong the latest that it found false.
	page  []*term.Term
	wrong *term.Term
}

// stageNotes are what they have done at one stage.
type stageNotes struct {
	sheet *sheet // of its task
	// Of a test or a word:
	stated, explained, answered bool
	carried                     bool // a line that follows from a false one has passed it
}

// A recipeJudge is the work on a line of such a task.
type recipeJudge struct{ *judging }

func recipes() subject {
	return subject{
		takes:    func(t *task.Task) bool { return t.Verb == task.Determine },
		readText: func(j *judging, text string) (string, ruling) { return recipeJudge{j}.readConclusions(text) },
		read:     func(j *judging, t *term.Term) (*term.Term, ruling) { return nil, recipeJudge{j}.readInStages(t) },
		plan:     func(j *judging) []Worked { return recipeJudge{j}.planStages() },
	}
}

// openRecipe lays out the recipe of the opening's task.
func (o *Opening) openRecipe() {
	r, why := recipe.Of(o.task)
	if o.misfit = why; r == nil {
		r = new(recipe.Recipe)
	}
	o.recipe = &openRecipe{Recipe: r}
	// A line may leave unsaid what the stages say, as a bare "lim" does.
	parts := slices.Clone(o.task.Subject.Args)
	for _, s := range r.Stages {
		var own *Opening
		if s.Task != nil {
			own = Open(s.Task)
			if s.Task.Subject.Op == term.Limit {
				parts = append(parts, s.Task.Subject)
			}
		}
		o.recipe.openings = append(o.recipe.openings, own)
	}
	if o.task = withSubject(o.task, term.New(term.Tuple, parts...)); r.Unknown != "" {
		o.task.Unknowns = []string{r.Unknown}
	}
	// The task's own track has nothing to rewrite. It keeps the progress, and judges facts.
	blank := &task.Task{Verb: task.Simplify, Subject: term.Int(0), Where: o.task.Where, Decimals: -1}
	o.lanes = []*move.Opening{move.Open(blank, move.NewLine(blank.Subject, nil), Operations)}
}

func (m *openRecipe) begin(main track) sheet {
	s := sheet{main: []track{main}, staged: true, recipe: recipeWork{openRecipe: m, notes: make([]stageNotes, len(m.Stages)), at: -1}}
	for i, stage := range m.Stages {
		if s.main[0].stages += weightOf(stage); m.openings[i] == nil {
			continue
		}
		own := &m.openings[i].Begin().sheet
		own.main[0].hidden = !stage.Given && (stage.After != nil || !term.Same(stage.Value, stage.Task.Subject) || !own.main[0].solver.Finished(stage.Value))
		own.main[0].routine = stage.Routine
		s.recipe.notes[i].sheet = own
	}
	return s
}

func weightOf(s *recipe.Stage) float64 {
	switch {
	case s.Role == recipe.Spare:
		return 0
	case s.Word != "":
		return 0.5
	case s.Slight:
		return 0.25
	}
	return 1
}

func (w *recipeWork) note(i int, notes stageNotes) {
	w.notes = slices.Clone(w.notes)
	w.notes[i] = notes
}

// standing returns how far a stage has come, by itself or by another way.
func (w *recipeWork) standing(s *recipe.Stage) (progress float64, solved, answered bool) {
	for i, other := range w.Stages {
		switch n := w.notes[i]; {
		case other != s && other.InPlaceOf != s:
		case n.sheet != nil:
			progress, solved, answered = max(progress, n.sheet.progress()), solved || n.sheet.solved(), answered || n.sheet.answered
		case n.explained:
			progress, solved, answered = 1, true, n.answered
		default:
			solved, answered = solved || n.stated, answered || n.answered
		}
	}
	return progress, solved, answered
}

// isDone reports whether a stage has come far enough for others to rest on it.
func (w *recipeWork) isDone(s *recipe.Stage) bool {
	progress, solved, _ := w.standing(s)
	return progress > 0 && (solved || s.Brief)
}

// isPlain reports whether a stage that this one comes after is done.
func (w *recipeWork) isPlain(s *recipe.Stage) bool { return slices.ContainsFunc(s.After, w.isDone) }

// share returns how much of a stage has been earned.
func (w *recipeWork) share(i int) float64 {
	const ofSpare = 0.4 // of a stage, for another that leads to it
	s := w.Stages[i]
	progress, _, _ := w.standing(s)
	for _, later := range w.Stages[i+1:] {
		if own, _, _ := w.standing(later); s.Role == recipe.Working && own > 0 && (later.Role == recipe.Answer || later.Role == recipe.Needed && later.After != nil) {
			return 1
		}
	}
	for _, before := range s.After {
		if own, _, _ := w.standing(before); before.Role == recipe.Spare {
			progress = max(progress, ofSpare*own)
		}
	}
	return progress
}

// settleStages carries what the stages have come to over to the task.
func (j recipeJudge) settleStages() {
	w, main := &j.recipe, &j.main[0]
	earned, complete, solved, answered := 0.0, true, true, true
	for i, s := range w.Stages {
		progress, ownSolved, ownAnswered := w.standing(s)
		earned += weightOf(s) * w.share(i)
		complete = complete && (s.Role < recipe.Needed || progress == 1)
		if s.Role == recipe.Answer {
			solved, answered = solved && ownSolved, answered && ownAnswered
		}
	}
	if main.progress = max(main.progress, min(earned/main.stages, unfinished)); complete {
		main.progress = 1
	}
	main.solved, j.answered = main.solved || solved, answered
}

// carriedInStages returns the share of the working that has followed rightly from false lines.
func (j recipeJudge) carriedInStages() (share float64) {
	w := &j.recipe
	for i, n := range w.notes {
		switch s := w.Stages[i]; {
		case n.sheet != nil:
			own := (&Derivation{w.openings[i].task, *n.sheet}).EarnedAfter(nil).FollowThrough
			if slices.ContainsFunc(n.sheet.slips, func(t track) bool { return t.foreseen && t.solved && !t.unpaid }) {
				own = 1 - w.share(i) // the slip was made in an earlier stage
			}
			share += weightOf(s) * own
		case n.carried:
			share += weightOf(s) * (1 - w.share(i))
		}
	}
	return share / max(j.main[0].stages, 1)
}

// inStage returns the work on the current line in a stage's task.
func (j recipeJudge) inStage(i int) *judging {
	w := &j.recipe
	inner := &judging{sheet: w.notes[i].sheet.clone(), task: w.openings[i].task, budget: j.budget, line: j.line, allowed: j.allowed, skipSlips: j.skipSlips, movesOnly: j.movesOnly}
	if w.isPlain(w.Stages[i]) {
		inner.main[0].prepared = true
		inner.main[0].routine = inner.main[0].routine || w.Stages[i].Follows
	}
	return inner
}

// isHidden reports whether the student has yet to set up the track's premise.
func (t *track) isHidden() bool { return t.hidden && !t.prepared }

// hasIntegrandOf reports whether a line is the premise's integral with its function in another form, however far from the tutor's.
func (t *track) hasIntegrandOf(c claim) bool {
	own, _ := calculus.Shares(t.premise.Meaning)
	written, _ := calculus.Shares(c.Meaning)
	return len(own) == 1 && len(written) == 1 && written[0].Operator.Op == term.Integral && t.probe.Equal(own[0].Integrand(), written[0].Integrand())
}

// givesAnswer reports whether one of the tutor's lines gives a part of the answer.
func (m *openRecipe) givesAnswer(line *term.Term) bool {
	return slices.ContainsFunc(m.Stages, func(s *recipe.Stage) bool {
		switch {
		case s.Role != recipe.Answer:
			return false
		case s.Word != "":
			return strings.HasPrefix(line.Name, string(s.Word))
		case s.Task == nil:
			return slices.ContainsFunc(s.Lines, line.SameAs)
		}
		sides := linksOf(line)
		return term.Same(line, s.Value) || sides != nil && (term.Same(sides[len(sides)-1], s.Value) || term.Same(sides[len(sides)-1], roundedAsAsked(s.Task, s.Value)))
	})
}

// planStages returns the lines that are left of the stages that are still needed.
func (j recipeJudge) planStages() []Worked {
	w, lines := &j.recipe, []Worked{}
	for i, s := range w.Stages {
		if s.Role == recipe.Spare || w.share(i) == 1 || s.Role == recipe.Working && j.isPassedOver(s) {
			continue
		}
		own, ok := j.planStage(i)
		if !ok {
			return []Worked{}
		}
		if s.Role == recipe.Answer && len(own) > 0 {
			own[len(own)-1].Answer = true
		}
		lines = append(lines, own...)
	}
	return lines
}

// isPassedOver reports whether the stages after this one have all been reached in other ways.
func (j recipeJudge) isPassedOver(s *recipe.Stage) bool {
	w := &j.recipe
	next := slices.DeleteFunc(slices.Clone(w.Stages), func(later *recipe.Stage) bool { return !slices.Contains(later.After, s) })
	return len(next) > 0 && !slices.ContainsFunc(next, func(later *recipe.Stage) bool { return !w.isPlain(later) })
}

// isSetUpByTest reports whether a stage's first line has been written, and taken by a test in its name.
func (j recipeJudge) isSetUpByTest(s *recipe.Stage) bool {
	return slices.ContainsFunc(s.After, func(before *recipe.Stage) bool {
		return before.Test != nil && before.Rule == s.Rule && j.recipe.isDone(before)
	})
}

func (j recipeJudge) planStage(i int) (lines []Worked, ok bool) {
	s := j.recipe.Stages[i]
	if s.Task == nil {
		for _, line := range s.Lines {
			own := j.worked("", line, s.Rule)
			if j.task.Property == task.Conversion {
				own.Text = task.MeasuredText(line)
			} else if s.Word != "" {
				own.Text = string(s.Word) + ": " + own.Text
			}
			lines = append(lines, own)
		}
		if s.Word != "" && lines == nil {
			lines = []Worked{{Text: string(s.Word), Line: term.Letter(string(s.Word)), Rule: s.Rule}}
		}
		return lines, lines != nil
	}
	inner := j.inStage(i)
	named := func(line Worked) Worked {
		if line.Line.IsStatement() || len(s.Heads) == 0 {
			return line
		}
		return j.worked("", term.New(term.Equal, s.Heads[0], line.Line), line.Rule)
	}
	rest, ok := inner.plan()
	main := &inner.main[0]
	if s.Given && s.Routine {
		rest = lastOf(rest, 1)
	}
	switch {
	case main.progress > 0 || len(rest) == 0:
	case main.hidden && !j.isSetUpByTest(s) && !term.Same(rest[0].Line, s.Task.Subject):
		lines = []Worked{named(j.worked("", s.Task.Subject, s.Rule))}
	case s.Task.Verb != task.Solve || len(rest) == 1:
		rest[0].Rule = s.Rule
	}
	for _, line := range rest {
		lines = append(lines, named(line))
	}
	return lines, ok
}
