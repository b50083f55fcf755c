package task

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/matrix"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// This file reads the tasks of linear algebra that ask for something by its property:
//
//	find the eigenvalues and the eigenvectors of [2, 1; 1, 2]
//	find an orthonormal basis of the span of u, v where u = [1; 1; 0], v = [2; 0; 1]

// A Sought is a kind of thing that [Find] asks for. Its text is its name in messages.
type Sought string

// What may be sought.
const (
	Rank             Sought = "rank"
	Eigenvalues      Sought = "eigenvalues"
	Eigenvectors     Sought = "eigenvectors"
	Eigenvector      Sought = "eigenvector"
	Eigenspace       Sought = "eigenspace"
	Diagonalisation  Sought = "diagonalisation"
	NullSpace        Sought = "null-space"
	ColumnSpace      Sought = "column-space"
	RowSpace         Sought = "row-space"
	Span             Sought = "span"
	OrthogonalBasis  Sought = "orthogonal-basis"
	OrthonormalBasis Sought = "orthonormal-basis"
	Dependence       Sought = "dependence"
	Projection       Sought = "projection"
	LU               Sought = "lu"
	Solution         Sought = "solution"
	LeastSquares     Sought = "least-squares"
	SingularValues   Sought = "singular-values"
	SingularVectors  Sought = "singular-vectors"
	Consistency      Sought = "consistency"
	NoSolution       Sought = "no-solution"
	OneSolution      Sought = "one-solution"
	ManySolutions    Sought = "many-solutions"
)

// A Goal is one thing that a task asks for.
type Goal struct {
	Sought Sought
	// Of is a matrix, whose columns are the vectors if the task lists some.
	Of *term.Term
	// With is an eigenvalue, a vector to project, or a right side. It is nil for a goal that takes none.
	With *term.Term
	// Unknown is the x of Ax = b, or the parameter of a system.
	Unknown string

	written []*term.Term // its operands, with their names
}

// An operands is what a kind of goal is about.
type operands uint8

const (
	aMatrix         operands = iota
	vectors                  // a list, or the columns of a matrix
	anEigenvalue             // a matrix, "for" and a number
	vectorOnVectors          // a vector, "on" and a list
	anEquation               // Ax = b
	aSystem                  // equations, or their augmented matrix
)

// A goalKind is a row of the table of goals.
type goalKind struct {
	sought   Sought
	phrase   *lazyregexp.Regexp // nil for one that parameter.go reads
	operands operands
	needs    []need
}

const (
	basisOf = `(?:basis (?:of|for) (?:the )?)?`
	spanOf  = `(?: (?:of|for) the (?:span|column space))?`
	hull    = `(?: линейной оболочки)?`
)

// goalKinds is the table of goals. Of two phrases that start together, the longer is meant.
var goalKinds = []goalKind{
	{Rank, anywhere(`rank|ранг`), aMatrix, nil},
	{Eigenvalues, anywhere(`eigenvalues|собственные (?:значения|числа)`), aMatrix, []need{isSquare, hasEigenvalues}},
	{Eigenvectors, anywhere(`eigenvectors|собственные векторы`), aMatrix, []need{isSquare, hasEigenvalues}},
	{Eigenvector, anywhere(`eigenvector|собственный вектор`), anEigenvalue, []need{isSquare, isEigenvalue}},
	{Eigenspace, anywhere(basisOf + `eigenspace|базис собственного подпространства`), anEigenvalue, []need{isSquare, isEigenvalue}},
	{Diagonalisation, anywhere(`(?:(?:a matrix )?\pL (?:that|which) )?diagonali[sz](?:ation|es?)|диагонализ(?:ацию|(?:ир)?уй(?:те)?|(?:ир)?овать)`), aMatrix, []need{isSquare, hasEigenvalues, hasEigenbasis}},
	{NullSpace, anywhere(basisOf + `(?:null ?space|kernel)|базис ядра|фундаментальную систему решений`), aMatrix, []need{areDependent}},
	{ColumnSpace, anywhere(basisOf + `(?:column space|image|range)|базис (?:пространства столбцов|образа)`), aMatrix, []need{isNotZero}},
	{RowSpace, anywhere(basisOf + `row space|базис пространства строк`), aMatrix, []need{isNotZero}},
	{Span, anywhere(`basis` + spanOf + `|базис` + hull), vectors, []need{isNotZero}},
	{OrthogonalBasis, anywhere(`orthogonal basis` + spanOf + `|ортогональный базис` + hull), vectors, []need{isNotZero, isReal}},
	{OrthonormalBasis, anywhere(`orthonormal basis` + spanOf + `|ортонормированный базис` + hull), vectors, []need{isNotZero, isReal}},
	{Dependence, anywhere(`(?:weights of a )?(?:linear )?dependence(?: relation)?|(?:коэффициенты линейной зависимости|линейную зависимость)`), vectors, []need{areDependent}},
	{Projection, anywhere(`(?:orthogonal )?projection|(?:ортогональную )?проекцию`), vectorOnVectors, []need{isNotZero, isReal, fitsVector}},
	{LU, anywhere(`LU[- ](?:factori[sz]ation|decomposition|разложение)`), aMatrix, []need{isSquare, hasLU}},
	{Solution, anywhere(`solution|решение`), anEquation, []need{fitsVector, hasOneSolution}},
	{LeastSquares, anywhere(`least[- ]squares solution|псевдорешение`), anEquation, []need{fitsVector, isReal, areIndependent}},
	{SingularValues, anywhere(`singular values|сингулярные (?:числа|значения)`), aMatrix, []need{isNotZero, isReal, hasSingularValues}},
	{SingularVectors, anywhere(`first singular vectors|первые сингулярные векторы`), aMatrix, []need{isNotZero, isReal, hasSingularValues}},
	{Consistency, anywhere(`consistency conditions?|conditions? for consistency|услови[ея] совместности`), aSystem, []need{hasCondition}},
	{NoSolution, nil, aSystem, []need{hasSpecialValues(matrix.NoSolution)}},
	{OneSolution, nil, aSystem, []need{hasSpecialValues(matrix.OneSolution)}},
	{ManySolutions, nil, aSystem, []need{hasSpecialValues(matrix.ManySolutions)}},
}

var (
	findVerb = opening(`find|determine|calculate|compute|най(?:ди|дите|ти)|вычисли(?:те|ть)?`)
	// goalFiller may stand around a goal's phrase and its operands.
	goalFiller = opening(`and|(?-i:an?)|the|all|its|of|for|among|matrix|vectors?|span|system|equation|it|` +
		`и|все|её|неё|их|матриц[ыу]|вектор(?:а|ов)|линейную оболочку|системы|уравнения`)
	goalJoint  = lazyregexp.New(`(?i)((?:[\s,;]+(?:and|и))?(?:[\s,;]+(?:(?-i:an?)|the|all|its|все|её))?[\s,;]*)$`)
	forValue   = anywhere(`(?:for|with|для)(?: the)?(?: eigenvalue| собственного значения)?`)
	onVectors  = anywhere(`on(?:to)?|на`)
	otherTasks = []struct {
		phrase *lazyregexp.Regexp
		verb   Verb
		of     func(*term.Term) *term.Term
	}{
		{opening(`determinants?|определители|определитель`), Evaluate, determinantOf},
		{opening(`inverses?|обратную(?: матрицу)?(?: к| для)?`), Evaluate, func(m *term.Term) *term.Term { return term.Power(m, term.Int(-1)) }},
		{opening(`(?:row )?echelon form|ступенчатый вид`), Reduce, nil},
	}
)

func kindOf(s Sought) goalKind {
	return goalKinds[slices.IndexFunc(goalKinds, func(kind goalKind) bool { return kind.sought == s })]
}

// withoutFiller returns a piece from its first word that matters. The letter a is a name unless a word follows it.
func (p piece) withoutFiller() piece {
	for {
		words, ok := p.find(goalFiller)
		if rest := (piece{p.line, words.to, p.to}); !ok || isName(words.trimmed(), rest) {
			return p.trimmed()
		}
		p.from = words.to
	}
}

var startsWithWord = lazyregexp.New(`^\s*\pL{2}`)

func isName(word, rest piece) bool {
	return word.text() == "a" && (!startsWithWord.MatchString(rest.text()) || rest.startsWith(goalFiller) || rest.startsWith(forValue) || rest.startsWith(onVectors))
}

func (p piece) startsWith(pattern *lazyregexp.Regexp) bool {
	words, ok := p.trimmed().find(pattern)
	return ok && words.from == p.trimmed().from
}

// nextGoal returns the first phrase of a goal in a piece.
func (p piece) nextGoal() (kind goalKind, phrase piece, ok bool) {
	for _, other := range goalKinds {
		if other.phrase == nil {
			continue
		}
		if found, has := p.find(other.phrase); has && (!ok || found.from < phrase.from || found.from == phrase.from && found.to > phrase.to) {
			kind, phrase, ok = other, found, true
		}
	}
	return kind, phrase, ok
}

// parseFind reads a task that names what it asks for. It returns nil and no error if the line is none.
func parseFind(line piece, givens []string) (*Task, error) {
	if strings.Contains(line.text(), "range of values") { // of an unknown, and not of a matrix
		return nil, nil
	}
	verb, ok := line.find(findVerb)
	if ok {
		line.from = verb.to
	} else if !line.startsWith(kindOf(Diagonalisation).phrase) { // which is a verb itself
		return nil, nil
	}
	line = line.withoutFiller()
	tail := piece{line.line, line.to, line.to}
	for _, kind := range []clauseKind{whereClause, overClause} {
		if keyword, ok := line.find(keywords[kind]); ok {
			line.to, tail.from = keyword.from, keyword.from
		}
	}
	_, clauses := split(tail)
	t := &Task{Verb: Find, Where: term.True, Decimals: -1}
	t.Complex = slices.ContainsFunc(clauses, func(c clause) bool { return c.kind == overClause && complexes.MatchString(c.body.text()) })
	if found, err := t.readGoals(line); err != nil || !found {
		return nil, err
	}
	for _, c := range clauses {
		if err := t.readClause(c); err != nil {
			return nil, err
		}
	}
	return t.checked(line.trimmed(), givens)
}

// readGoals reads what is sought, and reports whether the piece starts with any such thing.
func (t *Task) readGoals(p piece) (found bool, err error) {
	for _, other := range otherTasks {
		if phrase, ok := p.find(other.phrase); ok {
			t.Verb, t.Echelon = other.verb, other.verb == Reduce
			if t.Subject, err = t.readOperand(piece{p.line, phrase.to, p.to}); err == nil && other.of != nil {
				t.Subject = other.of(t.Subject)
			}
			return true, err
		}
	}
	kind, phrase, ok := p.nextGoal()
	if !ok || phrase.from != p.from || kind.sought == Solution && !slices.Contains([]byte(p.text()), '=') {
		return false, nil
	}
	for ok {
		g, own, operand := Goal{Sought: kind.sought}, kind, piece{p.line, phrase.to, p.to}
		if kind, phrase, ok = operand.nextGoal(); ok {
			operand.to = phrase.from
			joint, _ := operand.find(goalJoint)
			operand.to = joint.from
		}
		if g.written, err = t.readOperands(own, operand); err != nil {
			return true, err
		}
		t.Goals = append(t.Goals, g)
	}
	return true, t.shareOperands(p)
}

func (t *Task) readOperands(kind goalKind, p piece) (all []*term.Term, err error) {
	pieces := []piece{p}
	if pattern := map[operands]*lazyregexp.Regexp{anEigenvalue: forValue, vectorOnVectors: onVectors}[kind.operands]; pattern != nil {
		p = p.withoutFiller()
		if word, ok := p.find(pattern); ok {
			pieces = []piece{{p.line, p.from, word.from}, {p.line, word.to, p.to}}
		}
	}
	for _, one := range pieces {
		if one.withoutFiller().text() == "" {
			continue
		}
		operand, err := t.readOperand(one)
		if err != nil {
			return nil, err
		}
		all = append(all, operand)
	}
	return all, nil
}

func (t *Task) readOperand(p piece) (*term.Term, error) {
	operand, _, err := p.withoutFiller().read(term.Setting{Complex: t.Complex})
	if err == nil && operand.Op == term.Equal && t.takeNames(operand) != operand { // the rank of A = [1, 2; 3, 4]
		operand = operand.Args[0]
	}
	return operand, err
}

// shareOperands gives a goal that names no matrix the next one's, or else the last one's: "the rank and the eigenvalues of A".
func (t *Task) shareOperands(at piece) error {
	for i := len(t.Goals) - 2; i >= 0; i-- {
		if next := t.Goals[i+1]; t.Goals[i].written == nil && next.written != nil {
			t.Goals[i].written = next.written[:1]
		}
	}
	for i := range t.Goals {
		g, kind := &t.Goals[i], kindOf(t.Goals[i].Sought)
		if i > 0 && (g.written == nil || kind.operands == vectorOnVectors && len(g.written) == 1) {
			g.written = append(g.written, t.Goals[i-1].written[0])
		}
		if takesTwo := kind.operands == anEigenvalue || kind.operands == vectorOnVectors; len(g.written) == 0 || takesTwo && len(g.written) < 2 {
			return at.fault(message.New("task.goal-needs").WithPhrase("goal", g.phrase("A", "…")))
		}
	}
	return nil
}

func (g Goal) phrase(first, second string) message.Phrase {
	if kindOf(g.Sought).operands == aMatrix {
		return message.New("task.of-matrix").WithPhrase("goal", g.name()).With("first", first)
	}
	return g.name().With("first", first).With("second", second)
}

// name words a goal. One that is about a matrix alone leaves that to be added.
func (g Goal) name() message.Message { return message.New("task.goal-" + string(g.Sought)) }

// sharesMatrix reports whether two goals are about one matrix and nothing else, so that it is said once.
func (g Goal) sharesMatrix(next Goal) bool {
	return kindOf(g.Sought).operands == aMatrix && kindOf(next.Sought).operands == aMatrix && term.Same(g.written[0], next.written[0])
}

// goals words what is sought.
func (t *Task) goals(show printer) message.Phrase {
	var all message.List
	for n, g := range t.Goals {
		if n+1 < len(t.Goals) && g.sharesMatrix(t.Goals[n+1]) {
			all = append(all, g.name())
			continue
		}
		texts := make([]string, 2)
		for i, operand := range g.written {
			parts := []*term.Term{operand}
			if operand.Op == term.Tuple && (kindOf(g.Sought).operands == vectors || i == 1) && !operand.Args[0].IsStatement() && isList(operand) || isSystem(operand) {
				parts = operand.Args
			}
			for k, part := range parts {
				if k > 0 {
					texts[i] += ", "
				}
				texts[i] += show(part, nil)
			}
		}
		if g.Count() != 0 {
			texts[1] = show(term.Letter(g.Unknown), nil)
		}
		all = append(all, g.phrase(texts[0], texts[1]))
	}
	if last := len(all) - 1; last > 0 {
		return message.New("task.and").WithPhrase("first", all[:last]).WithPhrase("second", all[last])
	}
	return all
}
