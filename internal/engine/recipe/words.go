package recipe

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// A Word is a conclusion that is drawn in words. Its text is how the tutor writes it.
type Word string

// The conclusions.
const (
	Converges Word = "converges"
	Diverges  Word = "diverges"
	Even      Word = "even"
	Odd       Word = "odd"
	Neither   Word = "neither"
	Maximum   Word = "maximum"
	Minimum   Word = "minimum"
	NoExtrema Word = "no extrema"

	Increasing  Word = "increasing"
	Decreasing  Word = "decreasing"
	ConcaveUp   Word = "concave up"
	ConcaveDown Word = "concave down"
)

// A wording is a way to draw a conclusion, or with no word, to speak of one and not draw it.
type wording struct {
	word    Word
	pattern *lazyregexp.Regexp
}

func saying(word Word, phrases string) wording {
	return wording{word, lazyregexp.New(`(?i)(?:^|[^\pL\\])(` + strings.ReplaceAll(phrases, " ", `\s+`) + `)(?:$|\PL)`)}
}

const knownSeries = `\b(?:p-series|geometric series)(?: test)?(?:,? with|,? where|:)`

const ofExtremum = `(?:(?:a|an|the) )?(?:(?:local|relative|absolute|global|abs\.?|точка) )?`

var extrema = []wording{
	saying("", `(?:is |gives |there is )?no `+ofExtremum+`(?:max|min|extrem)\pL*(?: or min\pL*)?|(?:is )?(?:neither|not) `+ofExtremum+`(?:max|min)\pL*(?: n?or `+ofExtremum+`(?:max|min)\pL*)?`),
	saying(Maximum, `(?:[xyf]_\{?)?`+ofExtremum+`(?:max(?:imum|ima)?|greatest|largest|максимума?|наиб(?:ольшее)?)\}?(?: value| point| значение)?(?: is| of| at)?`),
	saying(Minimum, `(?:[xyf]_\{?)?`+ofExtremum+`(?:min(?:imum|ima)?|least|smallest|минимума?|наим(?:еньшее)?)\}?(?: value| point| значение)?(?: is| of| at)?`),
}

var noExtrema = saying(NoExtrema, `(?:(?:there (?:is|are)|has|is) )?(?:no (?:(?:local|relative|absolute|global) (?:or |and )?)*(?:extrem(?:a|um|ums|e values?)|turning points?)|`+
	`(?:no|neither) `+ofExtremum+`(?:max|min)\pL*,? (?:n?or|and no|no) `+ofExtremum+`(?:max|min)\pL*)|(?:точек )?экстремум(?:а|ов) нет|нет (?:точек )?экстремум(?:а|ов)`)

// wordings are those of each property. Where two overlap, the earlier is meant.
var wordings = map[task.Property][]wording{
	"convergence": {
		saying("", `(?:di|con)vergence test|test for (?:di|con)vergence|(?:not|n't) (?:converge absolutely|absolutely convergent)`),
		saying("", `(?:(?:may|might|could|can) (?:still |either )?)?converges? or diverges?|(?:may|might|could|can|need not|not necessarily) (?:still )?(?:con|di)verge|может сходиться`),
		saying("", knownSeries),
		saying(Converges, `(?:does not|doesn't|not) diverge(?:nt)?|не расходится`),
		saying(Diverges, `(?:does not|doesn't|not) converge(?:nt)?|diverge(?:s|nt)?|не сходится|расходится`),
		saying(Converges, `converge(?:s|nt)?|сходится`),
	},
	"parity": {
		saying(Neither, `neither(?: (?:even|odd) n?or (?:even|odd))?|not (?:even|odd),? (?:and not|n?or|not) (?:even|odd)|ни ч[её]тная,? ни неч[её]тная|общего вида`),
		saying("", `not (?:even|odd)|не является (?:не)?ч[её]тной`),
		saying(Odd, `odd|неч[её]тная`),
		saying(Even, `even|ч[её]тная`),
	},
	"monotony":         {saying(Increasing, `increas(?:ing|es)|возрастает`), saying(Decreasing, `decreas(?:ing|es)|убывает`)},
	"concavity":        {saying(ConcaveUp, `concave up(?:wards?)?|выпукла вниз`), saying(ConcaveDown, `concave down(?:wards?)?|выпукла вверх`)},
	"local-extrema":    append([]wording{noExtrema}, extrema...),
	"absolute-extrema": append([]wording{saying("", `(?:is )?(?:an? )?(?:local|relative) (?:max|min)\pL*(?: at| of)?`)}, extrema...),
}

// A Saying is a part of a line, with the conclusion that it draws, if any.
type Saying struct {
	Word Word
	// Text is the whole line with spaces for all but the rest of this part, so that each column keeps its place.
	Text string
	// Aside is set if the word may be about something else: a rule that is quoted, or another series.
	Aside bool
}

var (
	leading   = lazyregexp.New(`^[\pL\s:,]*(?:\pL\(\pL\)[\pL\s]*)?$`)
	parting   = lazyregexp.New(`^(?:[,;.]\s|\s(?:and|и)\s)`)
	joining   = lazyregexp.New(`^\s*(?:and|и)\s`)
	elsewhere = lazyregexp.New(`(?i)\bif\b|если|[Σ∑∫|]|\\sum|\\int|sum\(|absolute|harmonic|p-series|модул`)
)

// Sayings parts a line among its conclusions. It returns nil if it draws none.
func Sayings(p task.Property, text string) []Saying { return sayings(p, wordings[p], text) }

// Sayings is [Sayings] for one task. Where there are extrema, "no extremum" is said of some one point, and concludes nothing.
func (r *Recipe) Sayings(p task.Property, text string) []Saying {
	if p == "local-extrema" && !slices.ContainsFunc(r.Stages, func(s *Stage) bool { return s.Word == NoExtrema }) {
		return sayings(p, extrema, text)
	}
	return Sayings(p, text)
}

func sayings(p task.Property, known []wording, text string) (all []Saying) {
	type found struct {
		word     Word
		from, to int // in runes
	}
	var words []found
	rest := text
	for _, w := range known {
		for at := w.pattern.FindStringSubmatchIndex(rest); at != nil; at = w.pattern.FindStringSubmatchIndex(rest) {
			from := utf8.RuneCountInString(rest[:at[2]])
			if w.word != "" {
				words = append(words, found{w.word, from, from + utf8.RuneCountInString(rest[at[2]:at[3]])})
			}
			if strings.HasPrefix(rest[at[3]:], ":") {
				at[3]++
			}
			rest = padded(rest, at[2], at[3], "")
		}
	}
	slices.SortFunc(words, func(a, b found) int { return a.from - b.from })
	runes, start := []rune(rest), 0
	for i, w := range words {
		end := len(runes)
		if i+1 < len(words) {
			end = partingIn(runes, w.to, words[i+1].from, leading.MatchString(string(runes[:words[0].from])))
		}
		part := strings.Repeat(" ", start) + strings.TrimRight(string(runes[start:end]), " ,;.:")
		if at := joining.FindStringIndex(part); at != nil {
			part = padded(part, 0, at[1], "")
		}
		all, start = append(all, Saying{w.word, part, p == "convergence" && (i+1 < len(words) || elsewhere.MatchString(text))}), min(end+1, len(runes))
	}
	return all
}

// partingIn returns where the part of one conclusion ends, before the next. If the words lead their parts, that is the last pause, and else the first.
func partingIn(line []rune, from, to int, wordsLead bool) int {
	end, depth := to, 0
	for i := from; i < to; i++ {
		switch {
		case strings.ContainsRune("([", line[i]):
			depth++
		case strings.ContainsRune(")]", line[i]):
			depth--
		case depth == 0 && parting.MatchString(string(line[i:])):
			if end = i; !wordsLead {
				return end
			}
		}
	}
	return end
}

// padded returns a text with another in place of some bytes, and as many runes as before if it can.
func padded(text string, from, to int, by string) string {
	room := utf8.RuneCountInString(text[from:to]) - utf8.RuneCountInString(by)
	return text[:from] + by + strings.Repeat(" ", max(room, 0)) + text[to:]
}

// A spelling is how students write a name that the notation cannot read. The first group gives way.
type spelling struct {
	pattern *lazyregexp.Regexp
	by      string
}

var (
	stripWidth = []spelling{{lazyregexp.New(`((?:Δ|∆|\\Delta\s*|[dD]elta\s*)x)`), "h"}}
	riseAndRun = []spelling{
		{lazyregexp.New(`(?i)((?:rise\s*/\s*run|Δy\s*/\s*Δx)\s*=)`), ""},
		{lazyregexp.New(`(?i)(\brise|Δy)\s*=`), "u"},
		{lazyregexp.New(`(?i)(\brun|Δx)\s*=`), "v"},
		{lazyregexp.New(`(\b[fg]\(x\))\s*=`), "y"},
	}
	spellings = map[task.Property][]spelling{
		"inverse": {{lazyregexp.New(`(\pL\s*(?:\^\s*[({]?\s*[-−]\s*1\s*[)}]?|⁻¹)\s*(?:\\left)?\(\s*\pL\s*(?:\\right)?\))\s*=`), "y"}},
		"domain":  {{lazyregexp.New(`(?i)^\s*((?:D|dom|domain|ОДЗ)\s*(?:\(\s*\pL\s*\)|_\pL)?\s*[=:])`), ""}},
		"domain-and-range": {
			{lazyregexp.New(`(?i)((?:\b(?:the\s+)?(?:D|domain)|ОДЗ)\s*(?:\(\s*\pL\s*\))?\s*(?:[=:]|is))\s*(?:[(\[]|[Rℝ])`), "x ∈"},
			{lazyregexp.New(`(?i)(\b(?:the\s+)?(?:[ER]|range)\s*(?:\(\s*\pL\s*\))?\s*(?:[=:]|is))\s*(?:[(\[]|[Rℝ])`), "y ∈"},
		},
		"range":    {{lazyregexp.New(`^\s*([ER]\s*(?:\(\s*\pL\s*\)|_\pL)?\s*[=:])`), ""}, {lazyregexp.New(`(\b[fgh]\(x\))\s*(?:[<>≤≥≠∈]|\\[lg]e)`), "y"}},
		"solution": {{lazyregexp.New(`((?i:(?:the\s+)?integrating\s+factor)|I\.?F\.?)\s*=`), "μ"}},
		"division": {
			{lazyregexp.New(`(?i)((?:the\s+)?(?:quotient|частное)\s*(?:is|=|:)?)`), "Q ="},
			{lazyregexp.New(`(?i)((?:the\s+)?(?:remainder|остаток)\s*(?:is|=|:)?)`), "R ="},
		},
		"lcm":            {{lazyregexp.New(`(?i)((?:LC[MD]|НОК)\s*\([^()]*\))\s*=`), "L"}},
		"gcd":            {{lazyregexp.New(`(?i)((?:GC[FD]|HCF|НОД)\s*\([^()]*\))\s*=`), "L"}},
		task.Temperature: {{lazyregexp.New(`[\d)]\s*((?:°|\^\{?\\circ\}?)\s*[CFС]?|[℃℉]|[CFK]\b|degrees(?:\s+[CF]\pL*)?)`), ""}},
		"slope":          riseAndRun, "line": riseAndRun, "distance": riseAndRun,
		"left-sum": stripWidth, "right-sum": stripWidth, "midpoint-sum": stripWidth, "trapezoidal-sum": stripWidth, "simpson-sum": stripWidth,
	}
)

// Respelled returns a line with the names of a property's working put as the notation can read them.
func Respelled(p task.Property, text string) string {
	if p == task.Values || p == "domain" {
		text = task.WithoutFunctionAlgebra(text)
	}
	all := spellings[p]
	for _, w := range wordings[p] {
		if w.word == "" { // its "not" would be read as turning a root down
			all = append(slices.Clip(all), spelling{w.pattern, ""})
		}
	}
	return respelled(text, all)
}

func respelled(text string, all []spelling) string {
	for _, s := range all {
		for at := s.pattern.FindStringSubmatchIndex(text); at != nil; at = s.pattern.FindStringSubmatchIndex(text) {
			text = padded(text, at[2], at[3], s.by)
		}
	}
	return text
}
