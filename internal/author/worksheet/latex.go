package worksheet

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// This file turns the LaTeX around the formulas into plain text. Lines keep their numbers:
// what is joined to an earlier line leaves an empty one behind, marked as [joined].

const (
	// rowBreak starts a row within one line of the text.
	rowBreak = "\x1e"
	// joined stands alone on a line whose text has moved up, so that it is not taken for a blank one.
	joined = "\x1f"

	argument = `\{(?:[^{}]|\{[^{}]*\})*\}`
	option   = `(?:\[[^\]\n]*\])?`
	lists    = `enumerate\*?|itemize|questions|parts|subparts|tasks|inparaenum|compactenum`
)

var (
	isDocument = lazyregexp.New(`\\(?:item|question|task|documentclass|(?:sub)?section)\b|\\begin\{document\}`)
	comment    = lazyregexp.New(`(?m)(^|[^\\])%.*`)
	preamble   = lazyregexp.New(`(?s)\A.*?\\begin\{document\}|\\end\{document\}.*|\\begin\{solution\w*\}.*?\\end\{solution\w*\}`)
	title      = lazyregexp.New(`\\title(` + argument + `)`)
	macro      = lazyregexp.New(`\\(?:(?:re)?newcommand|def)\s*\{?(\\[a-zA-Z]+)\}?\s*(` + argument + `)`)
	formula    = lazyregexp.New(`(?s)\$\$(.*?)\$\$|\$((?:[^$\n]|\n[^$\n])*)\$|\\\[(.*?)\\\]|\\\((.*?)\\\)|` +
		`\\begin\{(?:equation|align|gather|eqnarray|displaymath)\*?\}(.*?)\\end\{(?:equation|align|gather|eqnarray|displaymath)\*?\}|` +
		`(\\begin\{(?:cases|[pbv]matrix)\}.*?\\end\{(?:cases|[pbv]matrix)\})`)
	command = lazyregexp.New(`\\(begin|end)\{(` + lists + `)\}` + option + `(?:\(\d+\))?|` +
		`\\(item|question|part|subpart|task)\b\s*?(?:\[([^\]\n]*)\])?|` +
		`\\(?:(?:sub)*section|paragraph)\*?\s*(` + argument + `)|` +
		`(\\\\` + option + `|\\(?:par|newline|newpage|clearpage|bigskip|medskip|smallskip|vfill|maketitle|noindent)\b|\\vspace\*?` + argument +
		`|\\(?:begin|end)\{\w+\*?\}` + option + `(?:` + argument + `)?)|` +
		`(\\(?:q?quad|hfill)\b|\\hspace\*?` + argument + `|&)|` +
		`(\\(?:underline\{\\hspace\*?` + argument + `\}|rule` + option + argument + argument + `|(?:hrule|dot)fill\b|answerline\b))|` +
		`\\makebox` + option + `|\\(?:label|pagestyle|thispagestyle|setlength|setcounter)(?:` + argument + `)+|` +
		`\\(?:text(?:bf|it|sc|rm)?|emph|underline|mbox|bf(?:series)?|it|centering|[lL]arge|LARGE|[hH]uge|small|hline|hrule|today)\b|[{}]`)
	inText     = strings.NewReplacer("~", " ", `\_`, "_", `\%`, "%", `\#`, "#", `\ `, " ", `\,`, " ", "---", "—", "--", "–")
	decoration = lazyregexp.New(`\\(?:displaystyle|textstyle|nonumber|notag)\b|\\label` + argument)
)

// withoutLaTeX returns text whose lists are numbered, and whose formulas stand each on one line with no marks around them.
func withoutLaTeX(text string) string {
	d := document{isWhole: isDocument.MatchString(text)}
	if d.isWhole {
		text = body(text)
	}
	done := 0
	for _, at := range formula.FindAllStringSubmatchIndex(text, -1) {
		if at[0] > 0 && text[at[0]-1] == '\\' { // a price, or the \\[2mm] of a line break
			continue
		}
		d.text(text[done:at[0]])
		for group := 2; group < len(at); group += 2 {
			if at[group] >= 0 {
				d.formula(text[at[group]:at[group+1]])
			}
		}
		done = at[1]
	}
	d.text(text[done:])
	return d.out.String()
}

// body returns a file's title and its document, with any macros that take no arguments written out.
func body(text string) string {
	const maxMacros = 50
	text = comment.ReplaceAllString(text, "$1")
	heading, macros := title.FindStringSubmatch(text), macro.FindAllStringSubmatch(text, maxMacros)
	onlyBreaks := func(cut string) string { return strings.Repeat("\n", strings.Count(cut, "\n")) }
	for _, unseen := range []*lazyregexp.Regexp{preamble, title, macro} {
		text = unseen.ReplaceAllStringFunc(text, onlyBreaks)
	}
	for _, m := range macros {
		use := regexp.MustCompile(regexp.QuoteMeta(m[1]) + `\b`)
		if meaning := m[2][1 : len(m[2])-1]; len(use.FindAllStringIndex(text, -1))*len(meaning) < MaxBytes && len(text) < 2*MaxBytes {
			text = use.ReplaceAllLiteralString(text, strings.ReplaceAll(meaning, "\n", " ")+" ")
		}
	}
	if heading != nil {
		text = strings.ReplaceAll(heading[1], "\n", " ") + `\par ` + text
	}
	return text
}

// A document is the plain text so far.
type document struct {
	out     strings.Builder
	isWhole bool  // it is LaTeX throughout, and not text with formulas in it
	counts  []int // of the items in each list that is open
	last    int   // the number of the last outermost item, from which a later list goes on
	owed    int   // line breaks that have been held back
	inItem  bool  // and its text has begun, so that a line break is only a space
}

func (d *document) formula(text string) {
	d.owed += strings.Count(text, "\n")
	text = decoration.ReplaceAllString(text, "")
	if !strings.Contains(text, `\begin`) && !strings.Contains(text, `\systeme`) {
		text = strings.NewReplacer(`\\`, rowBreak, "&", "").Replace(text)
	}
	d.out.WriteString(oneLine(text))
}

func (d *document) text(text string) {
	if !d.isWhole {
		d.words(text)
		return
	}
	done := 0
	for _, at := range command.FindAllStringSubmatchIndex(text, -1) {
		d.words(inText.Replace(text[done:at[0]]))
		group := func(n int) string { return text[max(at[2*n], 0):max(at[2*n+1], 0)] }
		d.owed += strings.Count(group(0), "\n")
		switch done = at[1]; {
		case group(1) == "begin":
			d.counts = append(d.counts, 0)
			d.row()
		case group(1) == "end":
			d.counts = d.counts[:max(len(d.counts)-1, 0)]
			d.row()
		case group(3) != "":
			d.item(group(3), group(4))
		case group(5) != "":
			d.row()
			d.text(strings.ReplaceAll(group(5), "\n", " "))
			d.row()
		case group(6) != "":
			d.row()
		case group(7) != "":
			d.out.WriteString("\t")
		case group(8) != "":
			d.out.WriteString("____")
		}
	}
	d.words(inText.Replace(text[done:]))
}

func (d *document) words(text string) {
	for i, line := range strings.Split(text, "\n") {
		if i > 0 && d.inItem {
			d.owed++
			d.out.WriteString(" ")
		} else if i > 0 {
			d.payBreaks()
			d.out.WriteString("\n")
		}
		d.out.WriteString(line)
	}
}

func (d *document) payBreaks() {
	d.out.WriteString(strings.Repeat("\n"+joined, d.owed))
	d.owed = 0
}

func (d *document) row() {
	d.payBreaks()
	d.out.WriteString(rowBreak)
	d.inItem = false
}

// item starts one. Its option is its label, or else its marks in the class "exam".
func (d *document) item(kind, option string) {
	d.row()
	d.inItem = true
	if kind == "item" && option != "" {
		d.out.WriteString(strings.Trim(option, "().{} ") + ") ")
		return
	}
	switch depth := len(d.counts); {
	case depth <= 1:
		d.last++
		d.out.WriteString(strconv.Itoa(d.last) + ". ")
	case depth == 2:
		d.out.WriteString(string(rune('a'+d.counts[1]%26)) + ") ")
		d.counts[1]++
	default:
		d.out.WriteString("(" + romans[d.counts[depth-1]%len(romans)] + ") ")
		d.counts[depth-1]++
	}
	if option != "" {
		d.out.WriteString("(" + option + " marks) ")
	}
}
