package spec

import (
	"slices"

	"github.com/steptrace/steptrace/internal/message"
)

// The keys of each map in the format. Where a map has a short form, that is its first key.
var (
	fileKeys = []string{
		"title", "statement", "topic", "picture", "quantities", "given", "find", "parts", "formulas", "stated", "random",
		"interchangeable", "mistakes", "closed", "tolerance", "score", "answer", "fill", "choice", "task", "variants", "hints", "tests", "$schema",
	}
	quantityKeys = []string{"about", "unit", "components", "where", "integer", "aliases", "latex", "difference", "digits", "decimals", "of", "is", "form", "least"}
	variedKeys   = []string{"from", "to", "step", "one_of", "count"}
	formulaKeys  = []string{"formula", "about", "hints", "weight", "law", "with"}
	mistakeKeys  = []string{"instead_of", "formula", "message"}
	partKeys     = []string{"label", "ask", "find", "task", "answer", "fill", "choice", "hints", "gives", "uses", "marks"}
	pictureKeys  = []string{"file", "svg", "alt"}
	scoreKeys    = []string{"answer", "bare_answer", "follow_through", "revealed", "hint_cost", "free_errors", "error_cost"}
	blankKeys    = []string{"formula", "form", "digits", "from", "wrong"}
	answerKeys   = append(slices.Clone(blankKeys), "hints")
	wrongKeys    = []string{"formula", "message"}
	fillKeys     = []string{"template", "blanks", "hints"}
	testKeys     = []string{"name", "seed", "each", "steps"}
)

const defaultTolerance = 0.01

func (r *reader) file(root *node) *File {
	if !root.is(mapKind) {
		r.fault(root.Pos, message.New("spec.not-a-problem"))
		return nil
	}
	c := r.record(root, fileKeys)
	f := &File{
		Path:            r.path,
		Title:           r.prose(c.get("title")),
		Statement:       r.prose(c.get("statement")),
		Topic:           r.scalar(c.get("topic")),
		Picture:         r.picture(c.get("picture")),
		Parts:           r.parts(c.get("parts")),
		Random:          r.scalars(c.get("random")),
		Stated:          r.scalars(c.get("stated")),
		Interchangeable: r.groups(c.get("interchangeable")),
		Mistakes:        each(r.list(c.get("mistakes")), r.mistake),
		Closed:          r.boolean(c.get("closed")),
		Scoring:         r.scoring(c.get("score")),
		Question:        r.question(c),
		Task:            r.task(c),
		Choice:          r.choice(c.get("choice")),
		Tests:           each(r.list(c.get("tests")), r.test),
		Tolerance: r.number(c.get("tolerance"), defaultTolerance,
			func(x float64) bool { return 0 <= x && x < 1 }, message.New("spec.want-tolerance")),
	}
	for _, e := range r.named(c.get("quantities"), "v: speed", false) {
		f.Quantities = append(f.Quantities, r.quantity(e))
	}
	for _, e := range r.named(c.get("given"), "m: 2 kg", true) {
		f.Givens = append(f.Givens, r.given(e))
	}
	for _, e := range r.named(c.get("formulas"), "newton: F = m*a", true) {
		f.Formulas = append(f.Formulas, r.formula(e))
	}
	for _, part := range f.Parts {
		f.dropVariables(part.Find)
	}
	f.Find = sought(f.dropVariables(r.scalars(c.get("find"))), f.Parts)
	r.checkRequired(c, f)
	r.checkAsked(c, f)
	r.checkMistakes(f)
	return f
}

func (r *reader) checkRequired(c record, f *File) {
	has := func(key string) bool { return !isEmpty(c.get(key)) || slices.Contains(c.excused, key) }
	if has("answer") || has("fill") || has("choice") || has("task") || !f.OnlyFinds() && len(f.Find) == 0 {
		return
	}
	r.require(c, "quantities")
	if !has("parts") {
		r.require(c, "find")
	}
	if !has("stated") && !slices.ContainsFunc(f.Quantities, func(q Quantity) bool { return q.Of.Text+q.Least.Text != "" }) {
		r.require(c, "formulas")
	}
}

func (r *reader) checkMistakes(f *File) {
	ids, known := make([]string, len(f.Formulas)), map[string]bool{}
	for i, formula := range f.Formulas {
		ids[i], known[formula.ID.Text] = formula.ID.Text, true
	}
	for _, m := range f.Mistakes {
		switch id := m.InsteadOf; {
		case id.Text == "" || known[id.Text] || len(r.faults) == maxFaults:
		case len(ids) == 0:
			r.fault(id.Pos, message.New("spec.no-formulas").With("word", id.Text))
		default:
			r.fault(id.Pos, notOneOf(id.Text, ids))
		}
	}
}

func (r *reader) quantity(e entry) Quantity {
	if isByLanguage(e.value) {
		return Quantity{Name: e.key.Scalar, About: r.prose(e.value)}
	}
	c := r.shortRecord(e.value, quantityKeys)
	q := Quantity{
		Name:    e.key.Scalar,
		About:   r.prose(c.get("about")),
		Unit:    r.scalar(c.get("unit")),
		Where:   r.scalars(c.get("where")),
		Integer: r.boolean(c.get("integer")),
		Aliases: r.scalars(c.get("aliases")),
		LaTeX:   r.scalar(c.get("latex")),
		Least:   r.scalar(c.get("least")),
		Form:    r.scalar(c.get("form")),
	}
	r.function(c, &q)
	if n := c.get("components"); n.is(listKind) {
		q.Components = grid(r, n, r.scalar)
	} else if !n.isAbsent() {
		r.fault(n.Pos, message.New("spec.want-list").With("example", "[a_1, a_2]"))
	}
	if n := c.get("difference"); !n.isAbsent() {
		q.Difference = new(r.boolean(n))
	}
	q.Precision.Digits = int(r.whole(c.get("digits"), 1, maxDigits))
	if n := c.get("decimals"); !n.isAbsent() {
		if q.Precision.Decimals = new(int(r.whole(n, 0, maxDigits))); q.Precision.Digits > 0 {
			r.fault(n.Pos, message.New("spec.digits-and-decimals"))
		}
	}
	return q
}

func (r *reader) formula(e entry) Formula {
	c := r.shortRecord(e.value, formulaKeys)
	f := Formula{
		ID:     e.key.Scalar,
		About:  r.prose(c.get("about")),
		Hints:  r.hints(c.get("hints")),
		Weight: r.weight(c.get("weight")),
	}
	if c.get("law").isAbsent() {
		f.Equation = r.scalar(r.require(c, "formula"))
		r.exclude(c, "formula", "with")
	} else {
		r.fromLibrary(c, &f)
	}
	return f
}

func (r *reader) mistake(n *node) Mistake {
	c := r.record(n, mistakeKeys)
	return Mistake{
		InsteadOf: r.scalar(r.require(c, "instead_of")),
		Equation:  r.scalar(r.require(c, "formula")),
		Message:   r.prose(r.require(c, "message")),
	}
}

// groups reads [[x_1, x_2], …], or one group without the outer brackets.
func (r *reader) groups(n *node) [][]Scalar {
	groups := r.list(n)
	if len(groups) > 0 && !slices.ContainsFunc(groups, func(g *node) bool { return g.is(listKind) }) {
		groups = []*node{n}
	}
	return each(groups, func(group *node) []Scalar {
		names := r.scalars(group)
		if len(names) < 2 {
			r.fault(group.Pos, message.New("spec.small-group"))
		}
		return names
	})
}

func (r *reader) scoring(n *node) Scoring {
	s := DefaultScoring()
	if n.isAbsent() {
		return s
	}
	c := r.record(n, scoreKeys)
	if n := c.get("free_errors"); !n.isAbsent() {
		s.FreeErrors = int(r.whole(n, 0, MaxFreeErrors))
	}
	return Scoring{
		Answer:        r.share(c.get("answer"), s.Answer),
		BareAnswer:    r.share(c.get("bare_answer"), s.BareAnswer),
		FollowThrough: r.share(c.get("follow_through"), s.FollowThrough),
		Revealed:      r.share(c.get("revealed"), s.Revealed),
		HintCost:      r.share(c.get("hint_cost"), s.HintCost),
		FreeErrors:    s.FreeErrors,
		ErrorCost:     r.share(c.get("error_cost"), s.ErrorCost),
	}
}
