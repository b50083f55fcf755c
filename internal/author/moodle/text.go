package moodle

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/net/html"

	"github.com/steptrace/steptrace/internal/author/form"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// A use is what a text is wanted as.
type use uint8

const (
	asStatement use = iota // Markdown, whose picture is the problem's
	asOption               // Markdown
	asPlain                // words and formulas, as a hint is
	asComment              // words that no student sees
	asName                 // words on one line
)

// write returns a text in each of our languages that it has, or else once.
func (c *conversion) write(t richText, as use) form.Text {
	source := t.Text
	if t.Text = c.inLanguage(source, message.English, as); t.Text == c.inLanguage(source, message.Russian, as) {
		return form.Text{EN: c.convert(t, as)}
	}
	english := c.convert(t, as)
	t.Text = c.inLanguage(source, message.Russian, as)
	return form.Text{EN: english, RU: c.convert(t, as)}
}

// say words a phrase in the languages of the statement.
func (c *conversion) say(p message.Phrase) form.Text {
	if c.Form.Bilingual {
		return form.Text{EN: p.In(message.English), RU: p.In(message.Russian)}
	}
	return form.Text{EN: p.In(c.language())}
}

// language returns that of the statement, or of its first version.
func (c *conversion) language() message.Language {
	if strings.ContainsFunc(c.Form.Statement.EN, func(r rune) bool { return unicode.Is(unicode.Cyrillic, r) }) {
		return message.Russian
	}
	return message.English
}

// Moodle's two filters for languages. Versions that stand side by side are one group, of which one is shown.
const versionPattern = `(?is:<span(?:\s+lang="([\w-]+)"\s+class="multilang"|\s+class="multilang"\s+lang="([\w-]+)")\s*>(.*?)</span>|\{\s*mlang\s+([\w, -]+?)\s*\}(.*?)\{\s*mlang\s*\})`

var (
	version  = lazyregexp.New(versionPattern)
	versions = lazyregexp.New(versionPattern + `(?:\s*` + versionPattern + `)*`)
)

func (c *conversion) inLanguage(text string, lang message.Language, as use) string {
	return versions.ReplaceAllStringFunc(text, func(group string) string {
		texts, first := map[message.Language]string{}, ""
		for _, found := range version.FindAllStringSubmatch(group, -1) {
			first = cmp.Or(first, found[3]+found[5])
			for tag := range strings.SplitSeq(found[1]+found[2]+found[4], ",") {
				if l, ours := message.ParseLanguage(strings.TrimSpace(tag)); ours {
					texts[l] = found[3] + found[5]
				} else if as == asStatement && tag != "other" {
					c.note(message.New("moodle.languages"))
				}
			}
		}
		return cmp.Or(texts[lang], texts[message.English], texts[message.Russian], first)
	})
}

var (
	wildcardOrSum = lazyregexp.New(`\{=(?:[^{}]|\{[^{}]*\})*\}|\{\pL[^{}<> ]*\}`)
	latex         = lazyregexp.New(`(?s)\\\((.*?)\\\)|\[tex\](.*?)\[/tex\]|\$\$(.*?)\$\$|\\\[(.*?)\\\]`)
	tag           = lazyregexp.New(`</?[a-zA-Z][^<>]*>`)
	heldPiece     = lazyregexp.New(`\x{E000}(\d+)\x{E001}`)
	// A formula ends at a dollar sign only if no digit follows, and two must not run together.
	crowdedFormula = lazyregexp.New(`\x{E002}([\d$\x{E002}])`)
)

// pieces are held out of a text while that is converted, since Markdown's escapes would spoil them.
type pieces []string

// hold returns a mark that stands for a piece.
func (ps *pieces) hold(piece string) string {
	*ps = append(*ps, piece)
	return "\uE000" + strconv.Itoa(len(*ps)-1) + "\uE001"
}

func (ps *pieces) holdFormula(latex string) string { return ps.hold("$" + latex + "$\uE002") }

func (ps pieces) restore(text string) string {
	return heldPiece.ReplaceAllStringFunc(text, func(mark string) string {
		i := whole(strings.Trim(mark, "\uE000\uE001"))
		return ps[:i].restore(ps[i])
	})
}

// convert returns a text in one language as Markdown with $LaTeX$, or as plain words.
func (c *conversion) convert(t richText, as use) string {
	var held pieces
	text := strings.Map(func(r rune) rune {
		if '\uE000' <= r && r <= '\uE002' {
			return -1
		}
		return r
	}, t.Text)
	if as <= asPlain {
		text = wildcardOrSum.ReplaceAllStringFunc(text, func(found string) string {
			if col := c.columnFor(found); col != nil {
				col.shown = col.shown || as == asStatement
				return held.hold("{{" + col.name.Text + "}}")
			}
			return found
		})
	}
	text = latex.ReplaceAllStringFunc(text, func(found string) string {
		groups := latex.FindStringSubmatch(found)
		inside := strings.Join(groups[1:], "")
		if t.Format != "markdown" && t.Format != "plain_text" {
			inside = html.UnescapeString(tag.ReplaceAllString(inside, " "))
		}
		if inside = strings.Join(strings.Fields(inside), " "); inside == "" {
			return ""
		} else if groups[4] != "" || strings.Contains(groups[3], `\begin`) {
			return held.holdFormula("$" + inside + "$")
		}
		return held.holdFormula(inside)
	})
	text = c.fromFormat(text, t, as, &held)
	if as <= asPlain {
		text = strings.ReplaceAll(strings.ReplaceAll(text, `\$`, "$"), "$", `\$`)
	}
	text = strings.ReplaceAll(crowdedFormula.ReplaceAllString(held.restore(text), " $1"), "\uE002", "")
	if as >= asPlain {
		return strings.Join(strings.Fields(text), " ")
	}
	return strings.TrimSpace(text)
}

// columnFor returns that of a wildcard, or a new one for a sum such as {=2*{r}}. It is nil for any other braces.
func (c *conversion) columnFor(text string) *column {
	t := &c.table
	if i := t.wildcard(text); i >= 0 {
		return t.columns[i]
	}
	source, isSum := strings.CutPrefix(text, "{=")
	if !isSum || !strings.HasPrefix(c.Type, "calculated") {
		return nil
	}
	if i := slices.IndexFunc(t.columns, func(col *column) bool { return col.sum == text && col.format == c.format }); i >= 0 {
		return t.columns[i]
	}
	f, err := t.parse(html.UnescapeString(tag.ReplaceAllString(strings.TrimSuffix(source, "}"), "")))
	if err == nil && len(t.columns) >= mostColumns {
		err = message.New("moodle.many-wildcards")
	}
	if err != nil {
		c.refuse(err)
		return nil
	}
	col := t.compute("y", func(row []float64) float64 { return c.format.round(f.value(row)) })
	if col.sum, col.format = text, c.format; len(t.rows) == 0 {
		c.refuse(message.New("moodle.no-value").With("formula", text))
	}
	return col
}

// A format says how the numbers of an option are rounded. The zero format leaves them as they are.
type format struct{ kind, length int }

func (f format) round(x float64) float64 {
	const decimals, figures = 1, 2
	switch {
	case f.kind == decimals:
		return rounded(x, f.length)
	case f.kind == figures && f.length > 0:
		return toDigits(x, min(f.length, digits))
	}
	return x
}
