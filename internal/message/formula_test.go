package message

import (
	"regexp"
	"testing"
)

func TestAFormulaIsTypesetOnlyForAPage(t *testing.T) {
	law := Formula{"F = m*a", func(Language) string { return "F = m a" }}
	unread := Formula{"F = (", func(Language) string { return "" }}
	for _, c := range []struct {
		phrase         Phrase
		plain, typeset string
	}{
		{Sentences{New("hint.formula").WithPhrase("step", law)}, "Write this formula: F = m*a", "Write this formula: $F = m a$"},
		{Lines{List{law, unread}}, "F = m*a, F = (", "$F = m a$, F = ("},
		{New("rule.limit-for-e.aim"), "The form is 1^∞.", "The form is $1^∞$."},
		{New("hint.formula").With("step", "{{=x}}"), "Write this formula: {{=x}}", "Write this formula: {{=x}}"},
		{written("e^(v·ln u)"), "e^(v·ln u)", `$e^{v\cdot \operatorname{ln} u}$`},
		{written("√(a²) ± √D"), "√(a²) ± √D", `$\sqrt{a²} ± \sqrt{D}$`},
		{written("∫ 2cos²x dx"), "∫ 2cos²x dx", `$∫ 2\operatorname{cos}²x\,dx$`},
	} {
		if plain, typeset := c.phrase.In(English), Typeset(c.phrase, English); plain != c.plain || typeset != c.typeset {
			t.Errorf("got %q and %q, want %q and %q", plain, typeset, c.plain, c.typeset)
		}
	}
}

func TestMovesAndSlipsMarkTheirFormulas(t *testing.T) {
	markup, mathematics := regexp.MustCompile(`{{.*?}}`), regexp.MustCompile(`[=^√²³∫]`)
	for _, lang := range Languages() {
		for id, text := range entries(t, lang) {
			if area := id[:5]; (area == "rule." || area == "slip.") && mathematics.MatchString(markup.ReplaceAllString(text, "")) {
				t.Errorf("%s has a formula outside {{=…}} in %s", id, lang)
			}
		}
	}
}
