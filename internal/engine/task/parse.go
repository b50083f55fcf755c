package task

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

// Parse reads a task. The error is a [*notation.Error], with its place in the whole line.
// Givens are letters that will be given values, and so are no unknowns.
func Parse(line string, givens ...string) (*Task, error) {
	if n := utf8.RuneCountInString(line); n > notation.MaxRunes {
		tooLong := message.New("notation.too-long").With("limit", strconv.Itoa(notation.MaxRunes))
		return nil, &notation.Error{Span: notation.Span{Start: notation.MaxRunes, End: n}, Message: tooLong}
	}
	if strings.Contains(line, "÷") || strings.Contains(line, `\div`) {
		line = dividedByMonomial.ReplaceAllString(line, "$1($2)")
	}
	line, how := withoutAsides(partRows(strings.ReplaceAll(line, "$", " ")))
	t, err := parseBare(line, how, givens)
	if err != nil || t.Verb == Balance {
		return t, err
	}
	return t.withBaseSettled(line, how, givens)
}

// parseBare reads a line that has lost its asides. How is the method that they named.
func parseBare(line, how string, givens []string) (*Task, error) {
	whole := piece{line, 0, len(line)}
	if t, err := parseReaction(whole); t != nil || err != nil {
		return t, err
	}
	t, ofProperty := parseProperty(whole, how, givens)
	if t != nil {
		return t, nil
	}
	t, err := parsePercentChange(whole)
	for _, parse := range []func(piece, []string) (*Task, error){parseOperation, parseCombination, parseParameter, parseFind, parseOrder} {
		if t == nil && err == nil {
			t, err = parse(whole, givens)
		}
	}
	if err != nil {
		return nil, cmp.Or(ofProperty, err)
	}
	t.method = how
	return t, nil
}

func parseOrder(line piece, givens []string) (*Task, error) {
	o, err := readOrder(line)
	if err != nil {
		return nil, err
	}
	t, err := o.task(givens)
	if o.vague && !o.rest.startsWithFormula() || o.vague && err == nil && !t.isCalculation() {
		return nil, noVerb(line)
	}
	return t, err
}

// task reads what the order is given about.
func (o order) task(givens []string) (*Task, error) {
	t := &Task{Verb: o.verb, Form: o.form, Where: term.True, Decimals: -1}
	subject, clauses := split(o.rest)
	if o.letters.text() != "" {
		clauses = append(clauses, clause{forClause, o.words, o.letters})
	}
	t.Polar = slices.ContainsFunc(clauses, func(c clause) bool { return c.kind == polarClause })
	t.Complex = t.Polar || o.complex || slices.ContainsFunc(clauses, func(c clause) bool { return c.kind == overClause && complexes.MatchString(c.body.text()) })
	t.Axes = t.axesOf(subject, givens)
	_, t.Echelon = piece{o.rest.line, 0, len(o.rest.line)}.find(anyEchelon)
	t.Echelon = t.Echelon && t.Verb == Reduce
	subject = t.withoutName(subject, givens)
	if err := t.readSubject(subject); err != nil {
		return nil, err
	}
	t.Verb = o.verbFor(t.Subject)
	t.settleForm(givens)
	// The unknowns come first, as an interval is about them.
	var others []clause
	for _, c := range clauses {
		if letters := c.body.letters(); letters == nil || c.kind != forClause {
			others = append(others, c)
		} else if err := t.readUnknowns(c, letters, givens); err != nil {
			return nil, err
		}
	}
	var noUnknowns error // it may only echo a fault in a clause
	if t.Verb == Solve && t.Unknowns == nil {
		noUnknowns = t.assumeUnknowns(subject, givens)
	}
	if err := t.applyVerb(subject, givens); err != nil {
		return nil, err
	}
	if o.twice && t.Subject.Op != term.Derivative {
		return nil, subject.fault(message.New("task.needs-expression").WithPhrase("example", example(t.Verb)))
	} else if o.twice {
		t.Verb, t.Subject, t.writtenSubject = Evaluate, term.DerivativeOf(t.Subject, t.Variable), nil
	}
	for _, c := range others {
		if err := t.readClause(c); err != nil {
			return nil, err
		}
	}
	if noUnknowns != nil {
		return nil, noUnknowns
	}
	t.assumeDegrees()
	return t.checked(subject, givens)
}

// MustParse is Parse for a text in the program itself.
func MustParse(line string, givens ...string) *Task {
	t, err := Parse(line, givens...)
	if err != nil {
		panic("task: " + strconv.Quote(line) + ": " + err.Error())
	}
	return t
}

// partRows puts a semicolon for each line break between two equations, which would else run together.
func partRows(text string) string {
	rows := strings.SplitAfter(text, "\n")
	for i := range len(rows) - 1 {
		if wholeRow.MatchString(rows[i]) && wholeRow.MatchString(strings.TrimRight(rows[i+1], ".,; \n")) && !joining.MatchString(rows[i]+rows[i+1]) {
			rows[i] = strings.TrimSuffix(rows[i], "\n") + ";"
		}
	}
	return strings.Join(rows, "")
}

func (t *Task) readSubject(subject piece) (err error) {
	if subject.text() == "" {
		return subject.fault(message.New("task.no-subject").WithPhrase("example", example(t.Verb)))
	}
	if t.Subject, t.writtenSubject, err = subject.readWithAxes(t.Axes, term.Setting{Complex: t.Complex}); err != nil {
		return err
	}
	if s := t.Subject; t.Verb == Solve && matrix.IsLiteral(s) && s.Bar > 0 && s.Bar == s.Columns-1 {
		t.Subject, t.writtenSubject, t.augmented, t.ByRows = systemOf(s), nil, s, true
	}
	var fault string
	switch s := t.Subject; {
	case t.Verb == Reduce && s.IsStatement():
		fault = "task.needs-matrix"
	case t.Verb == Differentiate && s.Op == term.Equal && s.Mentions("y"):
		return nil
	case t.Verb == Solve && isDifferentialEquation(s):
		fault = "task.differential-equation"
	case t.Verb == Solve && !isCondition(s):
		fault = "task.needs-equation"
	case t.Verb == Show && s.Op != term.Equal:
		fault = "task.needs-identity"
	case t.Verb != Solve && t.Verb != Show && (s.IsStatement() || s.Op == term.Tuple):
		fault = "task.needs-expression"
	default:
		return nil
	}
	return subject.fault(message.New(fault).WithPhrase("example", example(t.Verb)))
}

func example(v Verb) message.Phrase { return message.New("task.example-" + v.String()) }

// isDifferentialEquation reports whether a statement has the derivative of a lone letter: y′ or dy/dx.
func isDifferentialEquation(t *term.Term) bool {
	return t.Contains(func(part *term.Term) bool {
		return part.Op == term.Derivative && part.Body().Op == term.Symbol || part.Op == term.Applied && part.Primes > 0
	})
}

// isCondition reports whether t is made of equations and inequalities alone.
func isCondition(t *term.Term) bool {
	if t.Op != term.And && t.Op != term.Or {
		return t.IsStatement()
	}
	return len(t.Args) > 0 && !slices.ContainsFunc(t.Args, func(arg *term.Term) bool { return !isCondition(arg) })
}

func (t *Task) readUnknowns(c clause, letters, givens []string) error {
	if (t.Verb == Differentiate || t.Verb == Integrate) && len(letters) == 1 && !slices.Contains(givens, letters[0]) {
		t.Variable = letters[0]
		return nil
	}
	if t.Verb != Solve {
		return c.keyword.fault(message.New("task.only-solve-for"))
	}
	for _, letter := range letters {
		switch {
		case slices.Contains(givens, letter):
			return c.body.fault(message.New("task.given-unknown").With("letter", letter))
		case !t.Subject.Mentions(letter):
			return c.body.fault(message.New("task.absent-unknown").With("letter", letter))
		case !slices.Contains(t.Unknowns, letter):
			t.Unknowns = append(t.Unknowns, letter)
		}
	}
	return t.countUnknowns(c.body)
}

func (t *Task) assumeUnknowns(subject piece, givens []string) error {
	letters := slices.DeleteFunc(term.Letters(t.Subject), func(l string) bool { return slices.Contains(givens, l) })
	switch t.Unknowns = usualUnknowns(letters, t.Subject); {
	case len(letters) == 0:
		return subject.fault(message.New("task.no-unknown"))
	case len(t.Unknowns) == 0:
		return subject.fault(message.New("task.which-unknown").With("letters", strings.Join(letters, ", ")).With("letter", letters[0]))
	}
	return t.countUnknowns(subject)
}

// usualUnknowns returns the letters that a statement is solved for when nothing is said: x, y, z
// and x_1, x_2…, or else all of them if there is an equation for each.
func usualUnknowns(letters []string, statement *term.Term) []string {
	usual := slices.DeleteFunc(slices.Clone(letters), func(l string) bool { return !usualNames.MatchString(l) })
	equations := slices.DeleteFunc(slices.Clone(statement.Conditions()), func(c *term.Term) bool { return c.Op != term.Equal })
	if len(usual) == 0 && len(letters) <= max(1, len(equations)) {
		return letters
	}
	return usual
}

func (t *Task) countUnknowns(at piece) error {
	if len(t.Unknowns) > MaxUnknowns {
		return at.fault(message.New("task.too-many-unknowns").With("limit", strconv.Itoa(MaxUnknowns)))
	}
	return nil
}
