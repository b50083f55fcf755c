package unit

import (
	"fmt"
	"math"
	"strings"
)

// multiply makes the unit that is the product of the terms, unless it is absurdly large or small.
func multiply(terms []term) (Unit, bool) {
	u := Unit{Scale: 1}
	for _, t := range terms {
		dimension, ok := t.symbol.dimension.Pow(t.power)
		if u.Scale *= math.Pow(t.symbol.scale, t.power); !ok || math.Abs(math.Log10(u.Scale)) > 100 {
			return Unit{}, false
		}
		u.Dimension = u.Dimension.Mul(dimension)
		if r := t.symbol.rotation(); r != 0 && t.power == 1 {
			u.rotation = r
		}
	}
	if len(terms) == 1 && terms[0].power == 1 {
		switch terms[0].symbol.text {
		case "°C":
			u.Offset = 273.15
		case "°F":
			u.Offset = 459.67 * 5 / 9
		}
		u.Angle = u.rotation == arcs
	}
	u.Text, u.LaTeX = plain.fraction(terms), latex.fraction(terms)
	return u, true
}

func (s *symbol) rotation() rotation {
	switch s.text {
	case "°", "deg", "град", "rad", "mrad", "µrad", "рад", "мрад", "мкрад":
		return arcs
	case "rev", "rpm", "об":
		return turns
	}
	return 0
}

// A style is a way to print terms.
type style struct {
	times string
	latex bool
}

var (
	plain = style{times: "·"}
	latex = style{times: `\cdot `, latex: true}
)

func (s style) fraction(terms []term) string {
	var above, below []string
	for _, t := range terms {
		if t.power > 0 {
			above = append(above, s.symbol(t.symbol.text)+s.power(t.power))
		} else {
			below = append(below, s.symbol(t.symbol.text)+s.power(-t.power))
		}
	}
	text := strings.Join(above, s.times)
	if text == "" {
		text = s.symbol("1")
	}
	switch len(below) {
	case 0:
		return text
	case 1:
		return text + "/" + below[0]
	}
	return text + "/(" + strings.Join(below, s.times) + ")"
}

var latexSigns = strings.NewReplacer("µ", `\mu `, "Ω", `\Omega`, "°", `{}^{\circ}`, "%", `\%`, "Å", `\mathring{A}`)

func (s style) symbol(text string) string {
	switch {
	case !s.latex:
		return text
	case hasCyrillic(text) || text == "‰":
		return `\text{` + text + `}`
	case text == "°" || text == "deg":
		return `{{}^{\circ}}`
	}
	return `\mathrm{` + latexSigns.Replace(text) + `}`
}

func (s style) power(p float64) string {
	if p == 1 {
		return ""
	}
	denominator := 1
	for int(math.Round(p*twelfths))*denominator%twelfths != 0 {
		denominator++
	}
	text := fmt.Sprint(math.Round(p * float64(denominator)))
	if denominator > 1 {
		text += fmt.Sprint("/", denominator)
	}
	switch {
	case s.latex:
		return "^{" + text + "}"
	case denominator > 1:
		return "^(" + text + ")"
	}
	return "^" + text
}

// String names the dimension in SI units: "N", "J/K", "kg·m/s", and "1" for none.
func (d Dimension) String() string {
	if name, ok := derivedNames()[d]; ok {
		return name
	}
	var terms []term
	for _, base := range []struct {
		index int
		name  string
	}{{1, "kg"}, {0, "m"}, {3, "A"}, {2, "s"}, {5, "mol"}, {4, "K"}, {6, "cd"}} {
		if power := d[base.index]; power != 0 {
			terms = append(terms, term{&symbol{text: base.name}, float64(power) / twelfths})
		}
	}
	return plain.fraction(terms)
}
