package markdown

import (
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// short writes formulas as ⟦…⟧, and drops the tags of a lone paragraph.
func short(html string) string {
	html = strings.NewReplacer(`<span class="math">`, "⟦", `<span class="math displayed">`, "⟦!", "</span>", "⟧").Replace(html)
	return strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(html), "<p>"), "</p>")
}

func TestHTML(t *testing.T) {
	t.Parallel()
	for source, want := range map[string]string{
		`Find **all** $a*b*c$.`:           `Find <strong>all</strong> ⟦a*b*c⟧.`,
		`$\{x\}\,\\ y_1 z_2$`:             `⟦\{x\}\,\\ y_1 z_2⟧`,
		"$$\nx = 1\n$$ so":                `⟦!x = 1⟧ so`,
		"$a +\nb$ and $ c $":              "⟦a +\nb⟧ and ⟦c⟧",
		"$x$\r\n$y$":                      "⟦x⟧\n⟦y⟧",
		`$5 or $6`:                        `$5 or $6`,
		`5$ or 6$`:                        `5$ or 6$`,
		`\$x\$ and $\$5$`:                 `$x$ and ⟦\$5⟧`,
		"`$x$` $":                         `<code>$x$</code> $`,
		`$a<b$, a<b and c>d`:              `⟦a&lt;b⟧, a&lt;b and c&gt;d`,
		`<script>alert(1)</script>`:       `&lt;script&gt;alert(1)&lt;/script&gt;`,
		`![a cart](https://a.test/c.png)`: `a cart`,
		`[x](javascript:alert(1))`:        `[x](javascript:alert(1))`,
		`[a + b](c)`:                      `[a + b](c)`,
		`[more](https://a.test/)`:         `<a href="https://a.test/" rel="noopener noreferrer">more</a>`,
		`# Data`:                          `<h3>Data</h3>`,
	} {
		if got := short(HTML(source)); got != want {
			t.Errorf("HTML(%q) = %q, want %q", source, got, want)
		}
	}
	if got := short(HTML("| t |\n|---|\n| $v_0$ |")); !strings.Contains(got, "<td>⟦v_0⟧</td>") {
		t.Errorf("a table gave %q", got)
	}
}

func TestLine(t *testing.T) {
	t.Parallel()
	for source, want := range map[string]string{
		`Use a*b*c, or $a\cdot b$.`: `Use a*b*c, or ⟦a\cdot b⟧.`,
		`<b> $x<1$ $`:               `&lt;b&gt; ⟦x&lt;1⟧ $`,
		`\$x\$ $$`:                  `$x$ $$`,
	} {
		if got := short(Line(source)); got != want {
			t.Errorf("Line(%q) = %q, want %q", source, got, want)
		}
	}
}

func TestOnlyOurTagsComeOut(t *testing.T) {
	t.Parallel()
	pieces := rapid.SampledFrom([]string{
		"$", "$$", `\`, "`", "\n", "\n\n", " ", "\t", "*", "x", "1", `"`, "<", ">", "[", "![", "](", ")", "- ", "# ",
		"<img src=x onerror=x>", "</span>", "javascript:x", "https://a.test/", "&lt;",
	})
	ours := regexp.MustCompile(`</?(p|em|strong|code|pre|ul|ol|li|h3|hr|br|blockquote|span|a)>|<span class="math( displayed)?">|` +
		`<code class="[^"<]*">|<a href="https://[^"<]*"( title="[^"<]*")? rel="noopener noreferrer">`)
	rapid.Check(t, func(t *rapid.T) {
		source := strings.Join(rapid.SliceOfN(pieces, 0, 30).Draw(t, "pieces"), "")
		for _, html := range []string{HTML(source), Line(source)} {
			if strings.Contains(ours.ReplaceAllString(html, ""), "<") {
				t.Fatalf("%q gave %q", source, html)
			}
		}
	})
}

func TestOnlyFormulasAreChanged(t *testing.T) {
	for source, want := range map[string]string{
		"a $b$ c $$ d $$": "a $B$ c $$ D $$",
		"$5 or $6":        "$5 or $6",
		`\$a and $b$, $c`: `\$a and $B$, $c`,
	} {
		if got := WithFormulas(source, strings.ToUpper); got != want {
			t.Errorf("%q became %q, want %q", source, got, want)
		}
	}
}
