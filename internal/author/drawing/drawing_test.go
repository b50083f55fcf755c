package drawing

import (
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/synthetic"
	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/slowtest"
	"github.com/steptrace/steptrace/problems"
)

func variantOf(t *testing.T, source []byte) *problem.Variant {
	t.Helper()
	p, err := tutor.Compile("p", source, problems.FS)
	if err != nil {
		t.Fatal(err)
	}
	v, err := p.Variant(t.Context(), 0)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

const tangle = `
title: <script>"&"</script>
quantities: {a: , x: , y: , z: , w: }
given: {a: 3}
find: [x, y]
formulas: {one: x = 2a, two: y = x + 1, three: y = 2a + 1, four: z = x y, five: z = 4a^2 + 2a, idle: w = z + a}
`

// In one solution y comes from x, and in another x from y.
const cycle = `
quantities: {a: , x: {where: x > 0}, y: }
given: {a: 3}
find: [x, y]
formulas: {one: x = 2a, two: y = x + a, three: y = 3a, four: 3x = 2y}
`

// checkMarkup checks that an SVG is well formed and needs nothing that a strict page forbids.
func checkMarkup(t *testing.T, svg string) {
	t.Helper()
	for decoder := xml.NewDecoder(strings.NewReader(svg)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return
		} else if err != nil {
			t.Fatal(err)
		}
		element, ok := token.(xml.StartElement)
		if ok && !slices.Contains([]string{"svg", "title", "desc", "g", "rect", "path", "text", "tspan"}, element.Name.Local) {
			t.Errorf("it has a <%s>", element.Name.Local)
		}
		for _, a := range element.Attr {
			if a.Name.Local == "style" || strings.Contains(a.Value, "NaN") || strings.Contains(a.Value, "%!") {
				t.Errorf("it has %s=%q", a.Name.Local, a.Value)
			}
		}
	}
}

func TestEveryProblemIsDrawnWholeAndWithoutOverlaps(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	sources := map[string][]byte{"tangle": []byte(tangle), "cycle": []byte(cycle), "chain": synthetic.Chain(200), "ladder": synthetic.Ladder(30)}
	names, _ := fs.Glob(problems.FS, "*.yaml")
	for _, name := range names {
		sources[name], _ = fs.ReadFile(problems.FS, name)
	}
	for name, source := range sources {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			v := variantOf(t, source)
			o := Options{Language: message.Russian, Equations: true, About: true, Marks: map[int]Mark{0: {Heat: 0.5, Caption: "<7>\x00"}}}
			svg := SVG(v, o)
			checkMarkup(t, svg)
			if svg != SVG(v, o) {
				t.Error("it is drawn differently the second time")
			}
			for _, f := range v.Formulas {
				if !strings.Contains(svg, `data-formula="`+escape(f.ID.Text)+`"`) {
					t.Errorf("%s is missing", f.ID.Text)
				}
			}
			d := newDiagram(v, &o)
			for _, n := range d.nodes {
				d.measure(n)
			}
			for _, layer := range arrange(d.nodes, d.edges).layers {
				for i := 1; i < len(layer); i++ {
					if a, b := layer[i-1], layer[i]; a.x+a.width/2 > b.x-b.width/2 {
						t.Errorf("two nodes of layer %d overlap", a.layer)
					}
				}
			}
		})
	}
}

func TestAheadDrawsOneSolutionWithItsStates(t *testing.T) {
	t.Parallel()
	v := variantOf(t, []byte(tangle))
	got := newDiagram(v, &Options{Only: Ahead(v, []int{2}), Marks: Progress(v, []int{2})})
	want := "From a, use one (next) to find x. From a, use three (shown) to find y."
	if got.description() != want {
		t.Errorf("got %s", got.description())
	}
}

func TestRouteDrawsOnlyWhatWasWritten(t *testing.T) {
	t.Parallel()
	v := variantOf(t, []byte(tangle))
	for _, shown := range [][]int{nil, {2}} {
		if svg := SVG(v, Route(v, shown)); strings.Count(svg, "data-formula=") != len(shown) {
			t.Errorf("with %v shown, the drawing is %s", shown, svg)
		}
	}
}

func TestCrossingsAreUndone(t *testing.T) {
	t.Parallel()
	top, bottom := []*node{{}, {}, {}, {}}, []*node{{}, {}, {}, {}}
	edges := []edge{{bottom[0], top[0]}, {bottom[1], top[0]}, {bottom[2], top[1]}, {bottom[0], top[2]}, {bottom[3], top[2]}, {bottom[1], top[3]}, {bottom[2], top[3]}}
	if n := arrange(slices.Concat(top, bottom), edges).crossings(); n != 0 {
		t.Errorf("a path is drawn with %d crossings", n)
	}
}

func TestTypeset(t *testing.T) {
	t.Parallel()
	for latex, want := range map[string]string{
		`\frac{-b + \sqrt{D}}{2a}`:                      "(−b + √D)/(2a)",
		`\frac{1}{2}m v^{2}`:                            "1/2 · mv<sup>2</sup>",
		`\frac{x}{12.5} - \frac{x}{\sin\left(y\right)}`: "x/12.5 − x/sin(y)",
		`\Delta T_{\mathrm{max}} = -\varphi`:            "ΔT<sub>max</sub> = −φ",
		`\begin{bmatrix} 1 & 2 \\ 3 & 4 \end{bmatrix}`:  "[1, 2; 3, 4]",
		`\lg\left(30^{\circ}\right)`:                    "lg(30°)",
		`\frac{\`:                                       "/",
	} {
		if got := strings.NewReplacer("\u2009", " ", "\u200a", "").Replace(markup(typeset(latex))); strings.TrimSpace(got) != want {
			t.Errorf("%s is set as %q, want %q", latex, got, want)
		}
	}
}
