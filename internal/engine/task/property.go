package task

import (
	"slices"
	"strings"
	"sync"

	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// A Property is what [Determine] asks for: something that takes several kinds of step to find.
// Package recipe has the method for each. Its text is its name in messages.
//
//	find the tangent line to y = x^2 at x = 3
//	determine whether sum(n/2^n, n, 1, inf) converges
type Property string

// A propertyKind is a row of the table of properties.
type propertyKind struct {
	property Property
	// stems spare most tasks the phrases: one of them is in any line of this kind.
	stems string
	// The line has all the phrases, anywhere.
	phrases []string
	// shapes are the numbers of formulas and of numbers that it may have, as pairs of digits. A + is three or more.
	shapes string
	style  numberStyle
	sought string // the words for its answer
}

// A numberStyle is what the numbers of a property are.
type numberStyle uint8

const (
	places  numberStyle = iota // one value of the variable, or an interval and then a count of strips
	points                     // and then a slope
	listing                    // and then any count that the phrase has
)

const (
	aLine     = `(?:equation (?:of|for) (?:the|a) )?line|уравнение прямой`
	aCount    = `(?:\d+|two|three|four|five|six)`
	aSum      = ` (?:riemann )?(?:sum|rule|approximation)`
	aVolume   = `volume(?: of revolution)?|объ[её]м`
	turned    = `(?:(?:is )?(?:revolved|rotated) )?(?:about|around) the `
	toPlane   = `(?:to|in|into|as) (?:an? )?(?:rectangular|cartesian)(?: form| equation| coordinates)?|(?:rectangular|cartesian) coordinates|в декартовых координатах`
	toPolar   = `(?:to|in|into|as) (?:a )?polar(?: form| equation| coordinates)?|polar coordinates|в полярных координатах`
	regions   = "10 11 12 20 21 22"
	ofRegions = "area volume length площадь объём длина"
)

// propertyKinds is that table. The first row that fits a line is meant, so the more particular come first.
var propertyKinds = slices.Concat(algebraKinds, calculusKinds, graphKinds)

var algebraKinds = []propertyKind{
	{"verified-solution", "solution solves satisf решением", []string{`is a solution|solves|satisfies|является решением`}, "20", places, ""},
	{"solution", "' ′ ’ /d {d dy", []string{`solve|(?:general |particular )?solution|реши(?:те|ть)?|(?:общее |частное )?решение`}, "10 20", places, ""},

	{"lcm", "lcm lcd multiple denominator нок кратное", []string{`LC[MD]|(?:least|lowest) common (?:multiple|denominator)|НОК|наименьшее общее кратное`}, "02 0+", listing, "lcm lcd нок"},
	{"gcd", "gc hcf greatest highest нод делитель", []string{`GC[FD]|HCF|(?:greatest|highest) common (?:factor|divisor)|НОД|наибольший общий делитель`}, "02 0+", listing, "gcd gcf hcf нод"},
	{"division", "divi quotient делит остат", []string{`divide|quotient and (?:the )?remainder|раздели(?:те|ть)?`}, "10 20", places, ""},
	{"logarithmic-form", "logarithmic логарифмическ", []string{`(?:in|to|as an?) (?:equivalent )?logarithmic (?:form|equation)|в логарифмической форме`}, "10", places, ""},
	{"exponential-form", "exponential показательн", []string{`(?:in|to|as an?) (?:equivalent )?exponential (?:form|equation)|в показательной форме`}, "10", places, ""},
	{"first-terms", "terms член", []string{`first ` + aCount + ` terms|первые \d+ член(?:а|ов)`}, "11", listing, ""},
	{"general-term", "term formula член", []string{`(?:nth|n-th|general) term|explicit formula|формулу n-го члена`}, "0+", listing, ""},
	{"term", "term член", []string{`\d+(?:st|nd|rd|th) term|term number \d+|член с номером \d+`}, "0+", listing, ""},
}

var calculusKinds = []propertyKind{
	{"by-definition", "definition principles определению", []string{`(?:limit )?definition(?: of (?:the |a )?derivative)?|first principles|по определению`}, "10 11", places, "derivative"},
	{"tangent-slope", "slope gradient коэффициент", []string{`(?:slope|gradient) of (?:the|a) (?:tangent(?: line)?|curve)|угловой коэффициент касательной`}, "11 12 21", places, "slope gradient"},
	{"tangent", "tangent linear касательн", []string{`tangent(?: line)?|linear approximation|lineari[sz]ation|касательн(?:ой|ую)`}, "11 12 21", places, "slope gradient"},
	{"normal", "normal нормал", []string{`normal(?: line)?|нормал[иь]`}, "11 12 21", places, "slope gradient"},
	{"critical-numbers", "critical stationary критическ", []string{`critical (?:number|point|value)s?|критические точки`}, "10 12", places, ""},
	{"absolute-extrema", "extrem maxim greatest наибольшее", []string{`(?:absolute |global )?(?:extrem(?:a|e values)|maxim(?:um|a) and minim(?:um|a)(?: values)?)|greatest and least values|наибольшее и наименьшее значени[ея]`}, "12", places, ""},
	{"local-extrema", "extrem maxim minim turning stationary экстремум", []string{`(?:local |relative )?(?:extrem(?:a|e values)|maxim(?:um|a) and minim(?:um|a)|minima and maxima|(?:maximum|minimum)(?: or (?:maximum|minimum))?(?: value)?)|(?:turning|stationary) points|(?:точки )?экстремум[аы]`}, "10", places, ""},
	{"monotony", "increas монотонности", []string{`increas(?:ing|es?) (?:or|and)(?: where it is)? decreas(?:ing|es?)|промежутки монотонности`}, "10 12", places, ""},
	{"concavity", "concav выпуклости", []string{`concave up (?:or|and) (?:concave )?down|concavity|промежутки выпуклости`}, "10 12", places, ""},
	{"inflection", "infle перегиб", []string{`points? of infle(?:ct|x)ion|infle(?:ct|x)ion points?|точки перегиба`}, "10", places, ""},
	{"mean-value", "mean лагранж", []string{`(?:the )?(?:points? |values? )?(?:c )?(?:of |in |for |by )?(?:the )?mean value theorem|точку c из теоремы Лагранжа`}, "12", places, ""},
	{"average-rate", "rate secant скорость", []string{`average rate of change|slope of the secant(?: line)?|среднюю скорость изменения`}, "12", places, "rate slope"},
	{"difference-quotient", "difference разностн", []string{`difference quotient|разностное отношение`}, "10", places, ""},
	{"average-value", "average mean среднее", []string{`(?:average|mean) value|среднее значение`}, "12", places, "average mean"},
	{"surface-area", "surface поверхности", []string{`surface area|area of the surface|площадь поверхности`, turned + `x[- ]axis|вокруг оси Ox`}, "12 22", places, ofRegions},
	{"volume-x", "volume объ", []string{aVolume, turned + `x[- ]axis|вокруг оси Ox`}, regions, places, ofRegions},
	{"volume-y", "volume объ", []string{aVolume, turned + `y[- ]axis|вокруг оси Oy`}, regions, places, ofRegions},
	{"area", "area площадь", []string{`area (?:of the region|between|under|bounded|enclosed)|площадь (?:фигуры|между)`}, regions, places, ofRegions},
	{"arc-length", "length длину", []string{`arc length|length of(?: the (?:curve|arc))?|длину (?:дуги|кривой)`}, "12 22", places, ofRegions},
	{"left-sum", "left левых", []string{`left(?:[- ](?:endpoint|hand))?` + aSum + `|по формуле левых прямоугольников`}, "13", places, ""},
	{"right-sum", "right правых", []string{`right(?:[- ](?:endpoint|hand))?` + aSum + `|по формуле правых прямоугольников`}, "13", places, ""},
	{"midpoint-sum", "midpoint средних", []string{`midpoint` + aSum + `|по формуле средних прямоугольников`}, "13", places, ""},
	{"trapezoidal-sum", "trapez трапеций", []string{`trapez(?:oid(?:al)?|ium)` + aSum + `|по формуле трапеций`}, "13", places, ""},
	{"simpson-sum", "simpson симпсона", []string{`Simpson['’]?s` + aSum + `|по формуле Симпсона`}, "13", places, ""},
	{"interval", "interval интервал область", []string{`(?:radius and (?:the )?)?interval of convergence|radius of convergence and (?:the )?interval of convergence|(?:интервал|область) сходимости`}, "10", places, "radius interval"},
	{"radius", "radius радиус", []string{`radius of convergence|радиус сходимости`}, "10", places, "radius"},
	{"taylor-series", "series ряд", []string{`(?:Maclaurin|Taylor|power) series|в ряд (?:Маклорена|Тейлора)`}, "10 11", places, ""},
	{"convergence", "converge сход", []string{`converge(?:s|nt|nce)?(?: or diverge(?:s|nt|nce)?)?|на сходимость|сходится ли`}, "10", places, "limit"},
}

var graphKinds = []propertyKind{
	{"domain-and-range", "range значений", []string{`domain and (?:the )?range|область определения и (?:множество|область) значений`}, "10", places, ""},
	{"range", "range значений", []string{`range|(?:множество|область) значений`}, "10", places, "range"},
	{"domain", "domain определения", []string{`domain|область определения`}, "10", places, "domain"},
	{"inverse", "inverse обратную", []string{`inverse|обратную`}, "10", places, ""},
	{"zeros", "zero нули", []string{`(?:real )?zeroe?s|нули`}, "10", places, ""},
	{"standard-form", "standard каноническ", []string{`(?:in|to|into) standard form|в каноническом виде`}, "10", points, ""},
	{"centre", "cent центр", []string{`cent(?:re|er)(?: and (?:the )?radius)?|центр(?: и радиус)?`}, "10", points, "radius"},
	{"vertices", "vertices вершины", []string{`vertices|вершины`}, "10", points, ""},
	{"foci", "foc фокус", []string{`foci|focus|фокусы?`}, "10", points, ""},
	{"x-intercepts", "intercept пересечения", []string{`x-intercepts?|точки пересечения с осью Ox`}, "10", places, ""},
	{"intercepts", "intercept пересечения", []string{`(?:x-? and y-)?intercepts|точки пересечения с осями`}, "10", places, ""},
	{"y-intercept", "intercept пересечения", []string{`y-intercepts?|точку пересечения с осью Oy`}, "10", places, ""},
	{"vertex-form", "vertex квадратом", []string{`(?:in|to|into) vertex form|с выделенным полным квадратом`}, "10", places, ""},
	{"vertex", "vertex вершину", []string{`vertex|вершину`}, "10", places, "vertex"},
	{"parity", "odd чётность четность", []string{`(?:even,? (?:or )?odd|odd,? (?:or )?even)(?:,? or neither)?|на ч[её]тность`}, "10", places, ""},
	{"vertical-asymptotes", "vertical вертикальные", []string{`vertical asymptotes?|вертикальные асимптоты`}, "10", places, ""},
	{"far-asymptote", "horizontal slant oblique наклонную горизонтальную", []string{`(?:horizontal or slant|horizontal|slant|oblique) asymptotes?|(?:горизонтальную или наклонную|горизонтальную|наклонную) асимптоту`}, "10", places, ""},
	{"asymptotes", "asymptote асимптоты", []string{`asymptotes|асимптоты`}, "10", places, ""},

	{"parallel", "parallel параллельной", []string{`parallel|параллельной`}, "12", points, "slope gradient"},
	{"perpendicular", "perpendicular перпендикулярной", []string{`perpendicular|перпендикулярной`}, "12", points, "slope gradient"},
	{"slope", "slope gradient коэффициент", []string{`(?:slope|gradient) of|угловой коэффициент`}, "04 10", points, "slope gradient"},
	{"line", "line прямой", []string{aLine}, "03 04", points, "slope gradient"},
	{"vector-angle", "angle угол", []string{`angle between(?: the)?(?: vectors)?|угол между векторами`}, "20", points, "angle угол"},
	{"distance", "distance расстояние", []string{`distance|расстояние`}, "04", points, "distance расстояние"},
	{"midpoint", "midpoint середину", []string{`midpoint|середину`}, "04", points, "midpoint"},
	{"no-parameter", "parameter rectangular cartesian параметр", []string{`eliminate the parameter(?: t)?|исключи(?:те|ть)? параметр|` + toPlane}, "20", points, ""},
	{"rectangular", "rectangular cartesian декартов", []string{toPlane}, "10 02", points, ""},
	{"polar", "polar полярн", []string{toPolar}, "10 02", points, ""},
	{"angles", "sin cos tan cot sec csc", []string{`if|given|если`}, "20 30 40 50 60 70", points, ""},
}

// The properties that are not read by that table.
const (
	// Values are those of expressions in functions that the task defines, or the roots of an equation in them.
	Values Property = "values"
	// Conversion is that of a quantity to another unit.
	Conversion Property = "conversion"
	// Temperature is a conversion between scales that have different zeros.
	Temperature Property = "temperature"
)

// wordedProperties have their own readers too, and a working of plain algebra.
var wordedProperties = []Property{Temperature, Rounding, PercentRate, PercentBase, PercentChange, Arithmetic, Geometric, Recursion, Variation}

// IsElementary reports whether the working has no functions and no calculus.
func (p Property) IsElementary() bool { return slices.Contains(wordedProperties, p) }

// propertyPhrases are the patterns of the table's phrases.
var propertyPhrases = sync.OnceValue(func() map[string]*lazyregexp.Regexp {
	all := map[string]*lazyregexp.Regexp{}
	for _, kind := range propertyKinds {
		for _, phrase := range kind.phrases {
			all[phrase] = anywhere(`(?:an? )?(?:` + phrase + `)`)
		}
	}
	return all
})

func (p Property) kind() propertyKind {
	if i := slices.IndexFunc(propertyKinds, func(kind propertyKind) bool { return kind.property == p }); i >= 0 {
		return propertyKinds[i]
	}
	return propertyKind{property: p}
}

// Properties returns all that a task may ask for.
func Properties() []Property {
	all := append([]Property{Values, Conversion}, wordedProperties...)
	for _, kind := range propertyKinds {
		all = append(all, kind.property)
	}
	return all
}

// in returns a line with a semicolon for each of the kind's phrases, and those as they are written.
// They are nil if it lacks one. A phrase may be in the method, which was taken out of the line.
func (k propertyKind) in(line piece, method string) (_ piece, said []string) {
	lower := strings.ToLower(line.text() + method)
	if !slices.ContainsFunc(strings.Fields(k.stems), func(stem string) bool { return strings.Contains(lower, stem) }) {
		return line, nil
	}
	for _, phrase := range k.phrases {
		found, ok := line.find(propertyPhrases()[phrase])
		if ok {
			line = line.without(found)
		} else if found, ok = (piece{method, 0, len(method)}).find(propertyPhrases()[phrase]); !ok {
			return line, nil
		}
		said = append(said, found.text())
	}
	return line, said
}

// without returns a piece with a semicolon and spaces in place of a part of it.
func (p piece) without(part piece) piece {
	blank := part.blanked()
	return piece{blank[:part.from] + ";" + blank[part.from+1:], p.from, p.to - (len(p.line) - len(blank))}
}

// fits reports whether the kind may have so many formulas and numbers.
func (k propertyKind) fits(formulas, numbers int) bool {
	return slices.ContainsFunc(strings.Fields(k.shapes), func(shape string) bool {
		return int(shape[0]-'0') == formulas && (int(shape[1]-'0') == numbers || shape[1] == '+' && numbers >= 3 && numbers <= maxListed)
	})
}

// maxListed is the most numbers, or values of functions, in one task.
const maxListed = 8
