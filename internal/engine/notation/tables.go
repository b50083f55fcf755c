package notation

import "strings"

// A function is a word that takes arguments.
type function struct {
	spellings   []string // the first is printed
	fn          Func
	form        form
	least, most int // arguments
}

// A form says what a function stands for, where that is not a plain Call.
type form uint8

const (
	plainCall form = iota
	absolute
	cubeRoot
	decimalLog
	transposed
	inverted
	polar
)

func unary(fn Func, spellings string) function {
	return function{strings.Fields(spellings), fn, plainCall, 1, 1}
}

func shorthand(f form, spellings string) function {
	return function{spellings: strings.Fields(spellings), form: f, least: 1, most: 1}
}

func nary(fn Func, least, most int, spellings string) function {
	return function{strings.Fields(spellings), fn, plainCall, least, most}
}

// functions is indexed by Func, and goes on with the shorthands.
var functions = []function{
	unary(Sqrt, "sqrt"),
	nary(Root, 2, 2, "root nthroot"),
	unary(Exp, "exp"),
	unary(Ln, "ln"),
	nary(Log, 1, 2, "log"),
	unary(Sin, "sin"),
	unary(Cos, "cos"),
	unary(Tan, "tan tg"),
	unary(Cot, "cot ctg cotan cotg"),
	unary(Sec, "sec"),
	unary(Csc, "csc cosec"),
	unary(Asin, "arcsin asin"),
	unary(Acos, "arccos acos"),
	unary(Atan, "arctan atan arctg"),
	unary(Acot, "arccot acot arcctg"),
	unary(Asec, "arcsec asec"),
	unary(Acsc, "arccsc acsc arccosec"),
	unary(Sinh, "sinh sh"),
	unary(Cosh, "cosh ch"),
	unary(Tanh, "tanh th"),
	unary(Coth, "coth cth"),
	unary(Sech, "sech"),
	unary(Csch, "csch cosech"),
	unary(Asinh, "arsinh asinh arcsinh arsh"),
	unary(Acosh, "arcosh acosh arccosh arch"),
	unary(Atanh, "artanh atanh arctanh arth"),
	unary(Acoth, "arcoth acoth arccoth arcth"),
	unary(Asech, "arsech asech arcsech"),
	unary(Acsch, "arcsch acsch arccsch"),
	unary(Factorial, "factorial"),
	nary(Binomial, 2, 2, "binomial binom nCr"),
	unary(Floor, "floor"),
	unary(Ceil, "ceil ceiling"),
	nary(Min, 2, MaxRunes, "min"),
	nary(Max, 2, MaxRunes, "max"),
	nary(Dot, 2, 2, "dot"),
	nary(Cross, 2, 2, "cross"),
	unary(Det, "det"),
	unary(Trace, "tr trace"),
	unary(Conj, "conj conjugate"),
	unary(Re, "Re"),
	unary(Im, "Im"),
	unary(Arg, "arg"),
	unary(Rank, "rank rang rk rg"),
	unary(Adj, "adj"),
	shorthand(absolute, "abs norm"),
	shorthand(cubeRoot, "cbrt"),
	shorthand(decimalLog, "lg"),
	shorthand(transposed, "transpose"),
	shorthand(inverted, "inv"),
	{[]string{"cis"}, Cos, polar, 1, 1},
}

func takesAngle(fn Func) bool { return Sin <= fn && fn <= Csc }

// inverseOf returns the function that sin^-1 and its like stand for.
func inverseOf(fn Func) (Func, bool) {
	switch {
	case takesAngle(fn):
		return fn - Sin + Asin, true
	case Sinh <= fn && fn <= Csch:
		return fn - Sinh + Asinh, true
	}
	return 0, false
}

// greek holds the words for the Greek letters; the first is printed.
var greek = map[rune][]string{
	'α': {"alpha"}, 'β': {"beta"}, 'γ': {"gamma"}, 'δ': {"delta"}, 'ε': {"epsilon", "varepsilon"},
	'ζ': {"zeta"}, 'η': {"eta"}, 'θ': {"theta", "vartheta"}, 'ι': {"iota"}, 'κ': {"kappa", "varkappa"},
	'λ': {"lambda"}, 'μ': {"mu"}, 'ν': {"nu"}, 'ξ': {"xi"}, 'π': {"pi"}, 'ρ': {"rho", "varrho"},
	'σ': {"sigma"}, 'τ': {"tau"}, 'υ': {"upsilon"}, 'φ': {"phi", "varphi"}, 'χ': {"chi"},
	'ψ': {"psi"}, 'ω': {"omega"}, 'Γ': {"Gamma"}, 'Δ': {"Delta", "varDelta"}, 'Θ': {"Theta"},
	'Λ': {"Lambda"}, 'Ξ': {"Xi"}, 'Π': {"Pi"}, 'Σ': {"Sigma"}, 'Υ': {"Upsilon"}, 'Φ': {"Phi"},
	'Ψ': {"Psi"}, 'Ω': {"Omega"},
}

// wordsFor returns the words that spell a Greek letter or a function.
func wordsFor(r rune) []string {
	if isFunction(r) {
		return functions[r-firstFunction].spellings
	}
	return greek[r]
}

// words is the reverse of wordsFor. Each word is a LaTeX command too.
var words = func() map[string]rune {
	all := map[string]rune{}
	for r, spellings := range greek {
		for _, word := range spellings {
			all[word] = r
		}
	}
	for i, f := range functions {
		for _, word := range f.spellings {
			all[word] = firstFunction + rune(i)
		}
	}
	return all
}()

// commands are the LaTeX commands that stand for one token.
var commands = byWord(map[rune]string{
	'*': "cdot ast bullet centerdot cdotp", '×': "times", '/': "div slash colon", '±': "pm", '∓': "mp",
	'≈': "approx simeq cong sim thickapprox approxeq doteq", '≠': "ne neq", '=': "equiv coloneq coloneqq",
	'<': "lt", '>': "gt", '≤': "le leq leqslant", '≥': "ge geq geqslant",
	'⇒': "Rightarrow implies rightarrow to Longrightarrow longrightarrow xrightarrow mapsto rightsquigarrow therefore", '←': "leftarrow gets longleftarrow",
	'⇔': "Leftrightarrow iff Longleftrightarrow leftrightarrow longleftrightarrow rightleftarrows leftrightarrows",
	'∧': "land wedge", '∨': "lor vee", '|': "vert Vert mid | lvert rvert lVert rVert",
	'(': "lparen", ')': "rparen", '[': "lbrack", ']': "rbrack", '{': "{ lbrace", '}': "} rbrace",
	'⟨': "langle", '⟩': "rangle", '⌊': "lfloor", '⌋': "rfloor", '⌈': "lceil", '⌉': "rceil",
	'√': "sqrt surd", '°': "circ degree textdegree", '%': "%", '\'': "prime", '_': "_", '⊤': "top intercal",
	'e': "exponentialE", 'd': "differentialD", 'l': "ell", 'ħ': "hbar hslash", '∠': "angle", '△': "triangle",
	'∫': "int intop", '∮': "iint iiint oint", '∑': "sum", '∏': "prod", '∂': "partial", '∇': "nabla", '∞': "infty", '…': "dots ldots cdots", 'i': "imaginaryI imath", 'j': "imaginaryJ jmath",
	'∈': "in isin", '∉': "notin", '∪': "cup", '∩': "cap", '∖': "setminus smallsetminus backslash", '∅': "emptyset varnothing empty O",
	'⊂': "subset subseteq supset supseteq forall exists Q C", reals: "R Reals reals", integers: "Z", naturals: "N",
	fraction: "frac dfrac tfrac cfrac nicefrac", limit: "lim", placeholder: "placeholder square", endRow: `\ cr`,
	firstFunction + rune(Binomial): "dbinom tbinom",

	arrowAccent: "vec overrightarrow", barAccent: "bar overline", hatAccent: "hat widehat",
	tildeAccent: "tilde widetilde", dotAccent: "dot", ddotAccent: "ddot",
})

// A layout is a LaTeX command that leaves no token of its own.
type layout uint8

const (
	blank layout = iota + 1
	ignored
	uprightFont
	otherFont
	leftDelimiter
	rightDelimiter
)

var layouts = byWord(map[layout]string{
	blank:          "$ , ; : > quad qquad space enspace thinspace medspace thickspace",
	ignored:        "! ( ) [ ] displaystyle textstyle limits nolimits big Big bigg Bigg middle rm overset underset stackrel cancel bcancel xcancel",
	uprightFont:    "text textrm textnormal mathrm mathsf operatorname mbox",
	otherFont:      "mathit mathbf boldsymbol bm textit textbf mathcal mathscr mathnormal mathop displaylines boxed mathbb",
	leftDelimiter:  "left mleft bigl Bigl biggl Biggl",
	rightDelimiter: "right mright bigr Bigr biggr Biggr",
})

func byWord[V comparable](lists map[V]string) map[string]V {
	all := map[string]V{}
	for value, list := range lists {
		for word := range strings.FieldsSeq(list) {
			all[word] = value
		}
	}
	return all
}

// digraphs are signs typed with several characters. Longer ones come first.
var digraphs = []struct {
	text string
	r    rune
}{
	{"<==>", '⇔'}, {"<=>", '⇔'}, {"==>", '⇒'}, {"+/-", '±'}, {"-/+", '∓'}, {"=>", '⇒'}, {"->", '⇒'}, {"**", '^'},
	{"<=", '≤'}, {">=", '≥'}, {"<>", '≠'}, {"==", '='}, {":=", '='}, {"~=", '≈'}, {"~~", '≈'}, {"&&", '∧'},
}

// The Cyrillic letters that look Latin, and the Latin ones that they look like.
const (
	cyrillicTwins = "АВЕКМНОРСТУХаекорсух"
	latinTwins    = "ABEKMHOPCTYXaekopcyx"
)

// greekTwins pairs the Greek and Cyrillic letters that look alike, both ways.
var greekTwins = pairs("ΓΔΛΠΦφ"+"ГДЛПФф", "ГДЛПФф"+"ΓΔΛΠΦφ")

// lookAlikes maps characters to the one that they look like or mean.
var lookAlikes = func() map[rune]rune {
	all := pairs(
		cyrillicTwins+"іјѕ"+"ΑΒΕΖΗΙΚΜΝΟΡΤΧο"+"ϕϑϵϱϰ\u00b5\u2206\u2126ℓℏℯⅇ",
		latinTwins+"ijs"+"ABEZHIKMNOPTXo"+"φθερκμΔΩlħee")
	for r, list := range map[rune]string{
		'-': "−–—‒‐‑―﹣", '*': "·⋅∙•∗", '×': "✕✖⨯", '/': "÷∕⁄∶", '≈': "≃≅∼≐", '=': "≡≔", '≤': "⩽≦", '≥': "⩾≧",
		'⇒': "→⟹⟶∴↦", '⇔': "⟺↔⇄⇆⟷", '|': "∣│‖∥", '\'': "′’ʹ", '°': "º˚∘", '^': "ˆ", '∮': "∬∭", '←': "⟵", '…': "⋯", 'i': "ⅈ", 'd': "ⅆ",
		'∈': "∊", '∅': "Øø⌀", '∪': "⋃", '∩': "⋂", '∖': "⧵", '⊂': "⊆⊃⊇ℚℂ∀∃", reals: "ℝ", integers: "ℤ", naturals: "ℕ",
		barAccent: "\u0305",
	} {
		for _, other := range list {
			all[other] = r
		}
	}
	return all
}()

var (
	superscripts = pairs("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿⁱˣʸᵃᵇᵏᵐᵗᵀᐟ", "0123456789+-()nixyabkmt⊤/")
	subscripts   = pairs("₀₁₂₃₄₅₆₇₈₉₊₋ₐₑₒₓₕₖₗₘₙₚₛₜᵢⱼᵣᵤᵥᵧ", "0123456789+-aeoxhklmnpstijruvy")
	numerators   = pairs("½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑", "11213123415113571")
	denominators = pairs("½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑", "23344555566788889")
)

func pairs(from, to string) map[rune]rune {
	all, values := map[rune]rune{}, []rune(to)
	for i, r := range []rune(from) {
		all[r] = values[i]
	}
	return all
}

// unsupported holds the messages for signs of notation that the language lacks.
var unsupported = map[rune]string{
	'∇': "notation.no-fields", '∮': "notation.no-fields", '∏': "notation.no-products", '⊂': "notation.no-sets",
	placeholder: "notation.placeholder",
}

// unsupportedWords are the typed forms of those signs.
var unsupportedWords = byWord(map[rune]string{'∇': "grad", '∏': "prod"})
