package task

import (
	"regexp"
	"strings"
)

// word returns a pattern for any of some phrases, whatever their capitals and spacing. Its first
// group is the phrase, which is no part of a longer word or of a LaTeX command.
func word(before, phrases string) *regexp.Regexp {
	phrases = strings.ReplaceAll(phrases, " ", `\s+`)
	return regexp.MustCompile(`(?i)` + before + `(` + phrases + `)(?:$|[^\pL_])`)
}

func opening(phrases string) *regexp.Regexp { return word(`^[\s:,]*`, phrases) }

func anywhere(phrases string) *regexp.Regexp { return word(`(?:^|[^\pL\\_])`, phrases) }

var verbs = [...]*regexp.Regexp{
	Solve:    opening(`solve|реши(?:те|ть)?|най(?:ди|дите|ти) (?:корни|корень|решения|решение)`),
	Simplify: opening(`simplify|упрости(?:те|ть)?|сократи(?:те|ть)?`),
	Expand:   opening(`expand(?: and simplify)?|multiply out|раскр(?:ой|ойте|ыть)`),
	Factor:   opening(`factor(?:i[sz]e)?|разложи(?:те|ть)?`),
	Evaluate: opening(`evaluate|calculate|compute|work out|find the value|вычисли(?:те|ть)?|най(?:ди|дите|ти) значение`),
	Show:     opening(`show|prove|verify|(?:до|по)ка(?:жи|жите|зать)`),
}

var (
	unsupportedVerb = opening(`differentiate|integrate|reduce|(?:про)?(?:дифференцир|интегрир)(?:уй|уйте|овать)|` +
		`най(?:ди|дите|ти) (?:производную|интеграл|первообразную)`)

	// filler is what a textbook says between the verb and the subject.
	filler = opening(`the|this|that|of|following|simultaneous(?:ly)?|fully|completely|equations?|inequalit(?:y|ies)|` +
		`system|expression|identity|fraction|polynomial|brackets|` +
		`уравнени[еяй]|неравенств[оа]?|систем[уы]|выражени[ея]|тождество|дробь|многочлен|скобки|на множители|что`)
)

// A clauseKind is what a clause tells about a task.
type clauseKind uint8

const (
	forClause clauseKind = iota // the unknowns, or else a condition: for x > 0
	whereClause
	onClause // the interval of the one unknown
	digitsClause
	decimalsClause
	overClause
)

const precisely = `(?:(?:correct )?to|(?:с точностью )?до) -?\d+ `

// keywords open the clauses. Those of a precision are the whole clause.
var keywords = [...]*regexp.Regexp{
	forClause:   anywhere(`for|относительно|для`),
	whereClause: anywhere(`where|if|given(?: that)?|при(?: условии)?|где|если`),
	onClause:    anywhere(`on(?: the interval)?|in the interval|на (?:отрезке|промежутке|интервале)`),
	digitsClause: anywhere(precisely +
		`(?:(?:significant )?(?:digits?|figures?)|s\.?f\.?|(?:значащ(?:их|ей) )?цифры?)`),
	decimalsClause: anywhere(precisely +
		`(?:decimal (?:places?|digits?)|decimals?|places?|d\.?p\.?|(?:десятичн(?:ых|ого) )?знак(?:а|ов)(?: после запятой)?)`),
	overClause: anywhere(`over|над`),
}

var (
	number    = regexp.MustCompile(`-?\d+`)
	separator = regexp.MustCompile(`\s*(?:[,;]|\sand\s|\sи\s)\s*`)
	reals     = regexp.MustCompile(`^(?:R|ℝ|\\mathbb\s*\{?R\}?)$`)
	// wholeRow is a line that could be one equation of a system.
	wholeRow      = regexp.MustCompile(`^\s*[^\s=<>≤≥≠].*[=<>≤≥≠].*[\pL\pN)|}]\s*$`)
	wordOrCommand = regexp.MustCompile(`\\(?:begin|end)(?:\{\w*\*?\})+|\\\pL*|\pL{2,}`)
	joining       = anywhere(`and|or|и|или`)
	usualNames    = regexp.MustCompile(`^(?:[xyz]|x_\d+)$`)
)
