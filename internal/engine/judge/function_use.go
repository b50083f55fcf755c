package judge

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/steptrace/steptrace/internal/engine/budget"
	"github.com/steptrace/steptrace/internal/engine/calculus"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/function"
	"github.com/steptrace/steptrace/internal/engine/graph"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// Students write functions where the author declared none. They take a quantity for one, as in
// v(t) and P(0), and the formulas then say how it varies. Or they bring in their own: B(t) = 6400·1.03^t.

const (
	nameOfFunction = `(\\?\pL(?:\pL{2,})?(?:_\{?[\pL\d]+\}?)?)(['′]*)(?:\\left)?\(\s*`
	endOfArgument  = `\s*(?:\\right)?\)`
)

var (
	valueUse   = lazyregexp.New(nameOfFunction + `([-−]?\d[\d.,]*(?:\s*\pL+)?|\pL(?:_\w+)?(?:\s*,\s*\pL)*)` + endOfArgument + `(\s*[=≈])?`)
	definition = lazyregexp.New(`^(\s*(?:let\s+|пусть\s+)?)` + nameOfFunction + `([a-z])` + endOfArgument + `\s*=`)
)

// mayHaveValue reports whether a plain argument stands in brackets straight after something that could
// be a name, as sqrt could not. The pattern needs that, and it is slow to find that it is missing.
func (m *Model) mayHaveValue(text string) bool {
	for {
		before, after, found := strings.Cut(text, "(")
		if !found {
			return false
		}
		if text = after; before == "" || strings.IndexByte(" +-*/^=", before[len(before)-1]) >= 0 {
			continue
		}
		if end := strings.IndexAny(after, "+*/^()"); end < 0 || after[end] != ')' {
			continue
		}
		word := before[len(strings.TrimRightFunc(before, func(r rune) bool { return r == '_' || unicode.IsLetter(r) })):]
		if len(word) < len("sin") || !notation.IsFunctionWord(word) || m.Named(word) != nil {
			return true
		}
	}
}

// readings yields the ways to read a line. Where v(20) may be a value or a product, it is first
// of all a value if it stands alone before "=", and is then a product only if that makes the line true.
func (n *Notebook) readings(text string, vocabulary *notation.Vocabulary, b *budget.Budget) iter.Seq2[*notation.Line, error] {
	asProducts := n.Model.withHabits(notation.PlainReadings(text, vocabulary))
	wider, leads := n.withValuesIn(text, vocabulary)
	if wider == vocabulary {
		return asProducts
	}
	asValues := notation.PlainReadings(text, wider)
	return func(yield func(*notation.Line, error) bool) {
		first, second := asProducts, asValues
		if leads {
			first, second = asValues, asProducts
		}
		var unreadable error
		for line, err := range first {
			if unreadable = err; err == nil && !yield(line, nil) {
				return
			}
		}
		read := unreadable == nil
		for line, err := range second {
			if err != nil || read && !n.isTrue(line, b) {
				continue
			}
			if unreadable = nil; !yield(line, nil) {
				return
			}
		}
		if unreadable != nil {
			yield(nil, unreadable)
		}
	}
}

func (n *Notebook) isTrue(line *notation.Line, b *budget.Budget) bool {
	links, refused := n.links(line)
	return refused == nil && n.test(line, links, n.orders[0], b).faults == 0
}

// withValuesIn returns the vocabulary in which the names that a text may use as functions are
// functions, and whether one of their values starts an equation.
func (n *Notebook) withValuesIn(text string, vocabulary *notation.Vocabulary) (wider *notation.Vocabulary, leads bool) {
	if wider = vocabulary; !n.Model.mayHaveValue(text) || len(text) > notation.MaxRunes {
		return wider, false
	}
	for _, at := range valueUse.FindAllStringSubmatchIndex(text, -1) {
		written, primes, argument := text[at[2]:at[3]], text[at[4]:at[5]], text[at[6]:at[7]]
		name := vocabulary.Lookup(written)
		if name == nil {
			name = &notation.Name{ID: -1, Text: written}
		}
		_, isFunction := n.Functions()[name.Text]
		if isFunction || n.Model.Named(written+primes+"("+argument+")") != nil {
			continue
		}
		first, _, _ := strings.Cut(argument, ",")
		if quantity, _ := n.varying(term.ValueOf(name.Text, uint8(len([]rune(primes))), term.Letter(strings.TrimSpace(first)))); quantity == nil {
			continue
		}
		if wider = wider.WithFunctions(name.Text); name.ID < 0 {
			wider = wider.With(name)
		}
		before := strings.TrimSpace(text[:at[0]])
		leads = leads || at[8] >= 0 && (before == "" || strings.ContainsAny(before[len(before)-1:], ",;:"))
	}
	return wider, leads
}

// varying returns the quantity that a student takes for a function, and its variable:
// one that the author named it with, a letter that it depends on, or else a time or a place beside it in a formula.
func (n *Notebook) varying(value *term.Term) (quantity, variable *problem.Symbol) {
	m := n.Model
	name := value.Name + strings.Repeat("'", int(value.Primes))
	for _, q := range m.Quantities {
		if named := m.Named(name + "(" + q.Symbol.Text + ")"); q.Role == problem.Letter && named != nil {
			return named, q.Symbol
		}
	}
	if quantity = m.Named(value.Name); quantity == nil || !quantity.Value.IsScalar() || m.IsStem(value.Name) {
		return nil, nil
	}
	slot := quantity.Slots()[0]
	candidates := []*problem.Symbol{m.Named("t"), m.Named("x"), m.Named("n")}
	if len(value.Args) > 0 {
		if own := m.Named(value.Args[0].Name); own != nil && (m.RoleOf(own) == problem.Letter || slices.Contains(candidates, own)) {
			candidates = []*problem.Symbol{own}
		}
	}
	for _, s := range candidates {
		if s == nil || s == quantity || !s.Value.IsScalar() || m.IsStem(s.Text) {
			continue
		}
		if m.RoleOf(s) == problem.Letter && m.RoleOf(quantity) == problem.Unknown && m.IsSymbolic(slot) || n.rowOfBoth(slot, s.Slots()[0]) != nil {
			return quantity, s
		}
	}
	return nil, nil
}

// rowOfBoth returns a row that has two quantities in it, for choice one that has the first alone on its left. It may be nil.
func (n *Notebook) rowOfBoth(slot, other int32) (found expr.Expr) {
	for _, r := range n.Model.Quantities[slot].Rows {
		row := n.Model.Rows[r]
		left, _ := row.Operands()
		if lone, ok := left.Lone(); slices.Contains(row.Slots, other) && (found == nil || ok && lone == slot) {
			found = row.Expr
		}
	}
	return found
}

// bodyOf returns how a quantity varies with another, or nil. That is sure only for a letter.
func (n *Notebook) bodyOf(quantity, variable *problem.Symbol) (body *term.Term, guessed bool) {
	m, slot := n.Model, quantity.Slots()[0]
	var e expr.Expr
	guessed = m.RoleOf(variable) != problem.Letter
	variesToo := func(other int32) bool {
		return other != slot && m.Quantities[other].Role == problem.Unknown && m.IsSymbolic(other)
	}
	if row := n.rowOfBoth(slot, variable.Slots()[0]); row != nil && (guessed || !slices.ContainsFunc(row.Slots(), variesToo)) {
		e = m.SolvedFor(row, slot)
	} else if !guessed {
		var all graph.Stage
		for formula := range m.Formulas {
			all.Formulas = append(all.Formulas, formula)
		}
		e = m.InLetters([]graph.Stage{all}, slot)
	}
	if e != nil {
		body, _ = m.TermOf(e.Tree(m.Tree), nil) // nil if it is no term
	}
	return body, guessed
}

// withQuantitiesAsFunctions returns a term, and a table that has the quantities which it takes for functions.
// The term is nil if it is not known how one of them varies.
func (n *Notebook) withQuantitiesAsFunctions(t *term.Term) (_ *term.Term, functions function.Table, guessed bool) {
	m, failed := n.Model, false
	functions = n.Functions()
	var rewrite func(part *term.Term) *term.Term
	rewrite = func(part *term.Term) *term.Term {
		if part.IsOperator() && (len(m.Calculus.Operations) == 0 || n.isRateOfNumber(part)) {
			return n.withVaryingBody(part).Map(func(arg *term.Term) *term.Term { return arg.Rewrite(rewrite) })
		}
		if _, known := n.Functions()[part.Name]; known || part.Op != term.Applied {
			return nil
		}
		quantity, variable := n.varying(part)
		if failed = failed || quantity == nil; failed {
			return part
		}
		own := term.Letter(variable.Text)
		args, primes := slices.Clone(part.Args), part.Primes
		if quantity.Text != part.Name {
			primes = 0 // they are in its name
		}
		if len(args) == 0 {
			args = append(args, own)
		}
		isLetter := func(arg *term.Term) bool {
			return m.Named(arg.Name) != nil && m.RoleOf(m.Named(arg.Name)) == problem.Letter
		}
		if primes == 0 && part == t && (n.isSamePoint(own, args[0]) && len(args) == 1 || !slices.ContainsFunc(args, func(arg *term.Term) bool { return !isLetter(arg) })) {
			return term.Letter(quantity.Text)
		}
		body, isGuess := n.bodyOf(quantity, variable)
		if failed, guessed = body == nil || len(args) > 1, guessed || isGuess; failed {
			return part
		}
		name := quantity.Text + "()" // so that the quantity itself stays one
		functions = withFunction(functions, name, function.Function{Variable: variable.Text, Body: body})
		return term.ValueOf(name, primes, args[0].Rewrite(rewrite))
	}
	if t = t.Rewrite(rewrite); failed {
		return nil, nil, false
	}
	return t, functions, guessed
}

// isRateOfNumber reports whether a term is the derivative of an unknown that the problem has
// only one value of. Whoever writes dQ/dt takes Q to vary, and does not mean 0.
func (n *Notebook) isRateOfNumber(t *term.Term) bool {
	if t.Op != term.Derivative || t.Body().Op != term.Symbol {
		return false
	}
	s := n.Model.Named(t.Body().Name)
	return s != nil && s.Value.IsScalar() && n.Model.RoleOf(s) == problem.Unknown && !n.Model.IsSymbolic(s.Slots()[0])
}

// withVaryingBody returns an operator in which the quantities that may vary are values of functions: dv/dt is d/dt v(t).
func (n *Notebook) withVaryingBody(operator *term.Term) *term.Term {
	body := operator.Body()
	for _, letter := range term.Letters(body) {
		s, value := n.Model.Named(letter), term.ValueOf(letter, 0, operator.Args[1])
		if s == nil || letter == operator.Variable() {
			continue
		}
		if n.Model.RoleOf(s) == problem.Unknown || operator.Op == term.Derivative && body.Op == term.Symbol {
			body = body.Replace(term.Letter(letter), value)
		}
	}
	return operator.WithBody(body)
}

// defineFunction takes a line such as B(t) = 6400·1.03^t, if the problem has no such function. It returns nil for any other.
func (n *Notebook) defineFunction(text string) *Outcome {
	if left, _, _ := strings.Cut(text, "="); !strings.HasSuffix(strings.TrimSpace(left), ")") || strings.ContainsAny(left, "+-*/^") { // which is quicker to tell
		return nil
	}
	match := definition.FindStringSubmatch(text)
	if match == nil || match[3] != "" {
		return nil
	}
	name, variable := &notation.Name{ID: -1, Text: match[2]}, &notation.Name{ID: -1, Text: match[4]}
	_, isFunction := n.Functions()[name.Text]
	_, isAuthors := n.Model.Calculus.Functions[name.Text]
	if isAuthors || n.vocabulary.Lookup(variable.Text) != nil && (isFunction || n.vocabulary.Lookup(name.Text) != nil) {
		return nil
	}
	line, err := notation.Read(strings.TrimPrefix(text, match[1]), n.vocabulary.With(name).With(variable).WithFunctions(name.Text))
	if err != nil || len(line.Chains) != 1 || line.Chains[0].Sides[0].Op != notation.Applied {
		return nil
	}
	var body *term.Term
	for _, side := range line.Chains[0].Sides[1:] {
		t, err := n.TermOf(side, func(letter string) bool { return letter == variable.Text })
		if err != nil || calculus.HasIndefinite(t) {
			return nil
		}
		if t = n.WrittenOut(t); t == nil || !t.Mentions(variable.Text) || body != nil && !Agree(body, t, n.point(), variable.Text, Samples) {
			return nil
		}
		body = t
	}
	n.DefineFunction(name.Text, function.Function{Variable: variable.Text, Body: body})
	return &Outcome{Verdict: verdict.Correct, Code: verdict.Definition, Line: line}
}

// DefineFunction gives the student a function of their own, whose body is written out.
func (n *Notebook) DefineFunction(name string, f function.Function) {
	if _, known := n.Functions()[name]; !known {
		n.vocabulary = n.vocabulary.With(&notation.Name{ID: -1, Text: name}).WithFunctions(name)
	}
	n.functions = withFunction(n.Functions(), name, f)
}
