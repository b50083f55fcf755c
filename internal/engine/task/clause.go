package task

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// A clause is a keyword, and what stands between it and the next.
type clause struct {
	kind          clauseKind
	keyword, body piece
}

// split parts the subject from the clauses. It comes first, or else after a colon: "for x: 2x = a".
func split(rest piece) (subject piece, clauses []clause) {
	for kind, pattern := range keywords {
		for unread := rest; ; {
			keyword, ok := unread.find(pattern)
			if !ok {
				break
			}
			if !keyword.takesShare() {
				clauses = append(clauses, clause{kind: clauseKind(kind), keyword: keyword})
			}
			unread.from = keyword.to
		}
	}
	slices.SortFunc(clauses, func(a, b clause) int { return cmp.Compare(a.keyword.from, b.keyword.from) })
	for i, c := range slices.Backward(clauses) {
		clauses[i].body = piece{rest.line, c.keyword.to, max(c.keyword.to, rest.to)}
		rest.to = c.keyword.from
	}
	subject = rest.trimmed()
	for i, c := range clauses {
		if colon := strings.IndexByte(c.body.text(), ':'); colon >= 0 && subject.text() == "" {
			c.body.to = c.body.from + colon
			subject = piece{rest.line, c.body.to, clauses[i].body.to}.trimmed()
		}
		clauses[i].body = c.body.trimmed()
	}
	return subject, clauses
}

func (t *Task) readClause(c clause) error {
	switch {
	case c.kind == digitsClause || c.kind == decimalsClause:
		return t.readPrecision(c)
	case c.kind == polarClause && t.Verb != Evaluate && t.Verb != Simplify:
		return c.keyword.fault(message.New("task.only-evaluate-polar"))
	case (c.kind == formClause || c.kind == polarClause) && c.body.text() == "":
		return nil
	case c.body.text() == "":
		return c.keyword.fault(message.New("task.empty-clause").With("text", c.keyword.text()))
	case c.kind == overClause && (reals.MatchString(c.body.text()) || complexes.MatchString(c.body.text())):
		return nil
	case t.Verb == Evaluate && approach.MatchString(c.body.text()):
		return t.readApproach(c.body)
	case c.kind == fromClause:
		return t.readBounds(c)
	case c.kind == overClause || c.kind == formClause || c.kind == polarClause:
		whole := piece{c.body.line, c.keyword.from, c.body.to}
		return whole.fault(message.New("task.unsupported").With("text", whole.text()))
	}
	var about []string
	if c.kind == onClause {
		about = t.Unknowns
	}
	condition, written, err := c.body.read(term.Setting{Unknowns: about, Complex: t.Complex})
	if c.kind == onClause {
		written = nil // it lacks its unknown
	}
	if err != nil {
		return err
	}
	if rest := t.takeNames(condition); rest != condition {
		condition, written = rest, nil
	}
	switch {
	case condition.IsStatement() && term.Same(condition, term.True):
		return nil // x ∈ ℝ
	case !isCondition(condition) && c.kind == forClause:
		return c.body.fault(message.New("task.needs-letters"))
	case !isCondition(condition):
		return c.body.fault(message.New("task.needs-condition"))
	case t.Verb == Evaluate && condition.Has(term.Equal), t.Verb == Solve && written != nil && t.givesParameters(condition):
		return t.putValues(c.body, condition, written)
	case t.Where == term.True:
		t.Where, t.writtenWhere = condition, written
	default:
		t.Where, t.writtenWhere = term.All(t.Where, condition), nil
	}
	return nil
}

func (t *Task) readPrecision(c clause) error {
	n, err := strconv.Atoi(number.FindString(c.keyword.text()))
	if spelt := slices.IndexFunc(numberWords, func(word *lazyregexp.Regexp) bool { return word.MatchString(c.keyword.text()) }); err != nil && spelt >= 0 {
		n, err = spelt, nil
	}
	least, field := 0, &t.Decimals
	if c.kind == digitsClause {
		least, field = 1, &t.Digits
	}
	switch {
	case c.body.text() != "":
		return c.body.fault(message.New("task.after-precision").With("text", c.body.text()))
	case t.Digits > 0 || t.Decimals >= 0:
		return c.keyword.fault(message.New("task.two-precisions"))
	case err != nil || n < least || n > MaxDigits:
		return c.keyword.fault(message.New("task.precision-range").With("least", strconv.Itoa(least)).With("limit", strconv.Itoa(MaxDigits)))
	}
	*field = n
	return nil
}
