package student

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/tutor"
	"github.com/steptrace/steptrace/internal/message"
)

// keys lists every name, a vector's components after it, the units of what is sought, and the words of an answer.
func (s *sheet) keys(lang message.Language) []tutor.Notation {
	if !s.asked.Working {
		return nil
	}
	var all []tutor.Notation
	add := func(keys ...tutor.Notation) {
		for _, key := range keys {
			if !slices.ContainsFunc(all, func(other tutor.Notation) bool { return other.Name == key.Name }) {
				all = append(all, key)
			}
		}
	}
	for _, row := range s.asked.Names {
		add(row)
		add(row.Components...)
	}
	for _, slot := range s.Exercise.Sought {
		if u := s.Exercise.Quantities[slot].Unit; u != nil && u.LaTeX != "" && !u.Angle {
			u = u.In(lang)
			add(tutor.Notation{Name: " " + u.Text, LaTeX: `\,` + u.LaTeX})
		}
	}
	for _, task := range s.asked.Tasks {
		add(task.Letters...)
	}
	if s.solves() {
		for _, id := range []string{"math.or", "math.and"} {
			word := message.New(id).In(lang)
			add(tutor.Notation{Name: " " + word + " ", LaTeX: `\;\text{` + word + `}\;`})
		}
		none := message.New("math.no-solution").In(lang)
		add(tutor.Notation{Name: none, LaTeX: `\text{` + none + `}`})
	}
	return all
}

// relations returns the keys for inequalities and sets, if the answer may be one.
func (s *sheet) relations() []tutor.Notation {
	if !s.solves() {
		return nil
	}
	return []tutor.Notation{
		{Name: "<", LaTeX: "<"}, {Name: ">", LaTeX: ">"}, {Name: "≤", LaTeX: `\le`}, {Name: "≥", LaTeX: `\ge`}, {Name: "≠", LaTeX: `\ne`},
		{Name: "∈", LaTeX: `\in`}, {Name: "∪", LaTeX: `\cup`}, {Name: "∞", LaTeX: `\infty`}, {Name: "∅", LaTeX: `\varnothing`},
	}
}

// signs returns rows of the keys that a phone's own keyboard hides on its other pages.
func (s *sheet) signs() [][]string {
	signs := []string{"=", "+", "-", "*", "/", "^", "(", ")", "√"}
	var rows [][]string
	switch {
	case s.asked.Blanks > 1:
		signs[0] = ";"
	case s.solves():
		rows = append(rows, []string{"±", "|", "[", "]", ";", "π"})
	case s.hasMatrices():
		rows = append(rows, []string{"~", "[", "]", "|", ",", ";", "R", "→", "↔"})
	}
	if s.hasCalculus() {
		rows = append(rows, []string{"'", "∫", "_", "[", "]", "lim", "→", "∞", "∑"})
	}
	if s.Exercise.Statistics && s.asked.Working {
		rows = append(rows, []string{"Σ", "x̄", "Φ", "P", "Z", "<", ">", "±", ","})
	}
	if s.balances() {
		signs[slices.Index(signs, "√")] = "→"
	}
	return append(rows, signs)
}

// hasCalculus reports whether lines may hold derivatives, integrals, limits or sums.
func (s *sheet) hasCalculus() bool {
	return s.file.HasFunctions() || slices.ContainsFunc(s.asked.Tasks, func(t tutor.TaskView) bool { return t.Calculus })
}

// An example shows how something is typed. Its names are no problem's in particular.
type example struct{ typed, latex string }

// examples returns those of the formula language that the exercise may need.
func (s *sheet) examples(lang message.Language) (examples []example) {
	if s.balances() {
		examples = append(examples, example{"2H2 + O2 -> 2H2O", `\mathrm{2H_2 + O_2 \to 2H_2O}`}, example{"SO4^2-", `\mathrm{SO_4^{2-}}`})
	}
	if s.Exercise.Chemistry && len(s.Exercise.Sought) > 0 {
		examples = append(examples, example{"M(CO2)", `M(\mathrm{CO_2})`}, example{"[H+]", `[\mathrm{H^+}]`})
	}
	if s.Exercise.Statistics {
		examples = append(examples, example{"sum(x^2)", `\sum x^2`}, example{"xbar", `\bar x`}, example{"Phi(1.25)", `\Phi(1.25)`}, example{"t_{0.025, 9}", `t_{0.025, 9}`})
	}
	if s.balances() && !s.rewrites() && len(s.Exercise.Sought) == 0 {
		return examples
	}
	return append(examples, s.examplesOfAlgebra(lang)...)
}

func (s *sheet) examplesOfAlgebra(lang message.Language) []example {
	if !s.rewrites() {
		return []example{
			{"2x + a*b", `2x + a \cdot b`},
			{"(a + b)/2", `\frac{a + b}{2}`},
			{"x_1^2", `x_1^2`},
			{"sqrt(x)", `\sqrt{x}`},
			{"sin(alpha)", `\sin\alpha`},
			{"9.8 m/s^2", `9.8\ \mathrm{m/s^2}`},
			{"[1; 2]", `\begin{bmatrix}1\\2\end{bmatrix}`},
		}
	}
	examples := []example{
		{"(x + 1)/(2x)", `\frac{x + 1}{2x}`},
		{"x^2 + |x|", `x^2 + |x|`},
		{"sqrt(x + 1)", `\sqrt{x + 1}`},
		{"log_2(x)", `\log_2 x`},
	}
	if s.hasCalculus() {
		examples = append(examples,
			example{"dy/dx = (x^2)'", `\frac{dy}{dx} = (x^2)'`},
			example{"int_0^1 x dx", `\int_0^1 x\,dx`},
			example{"[x^2/2]_0^1", `\left[\frac{x^2}{2}\right]_0^1`},
			example{"lim_{x->inf} 1/x", `\lim_{x \to \infty} \frac{1}{x}`},
			example{"sum_{k=1}^n k", `\sum_{k=1}^n k`})
	}
	if s.hasMatrices() {
		examples = append(examples,
			example{"~ [1, 2 | 3; 0, 1 | 4]", `\sim \left[\begin{array}{cc|c} 1 & 2 & 3 \\ 0 & 1 & 4 \end{array}\right]`},
			example{"R2 - 2R1 -> R2", `R_2 \leftarrow R_2 - 2R_1`})
	}
	if s.solves() {
		examples = append(examples,
			example{"x = 1 " + message.New("math.or").In(lang) + " x = 4", `x = 1 \text{ or } x = 4`},
			example{"x = +-3", `x = \pm 3`},
			example{"-1 <= x < 2", `-1 \le x < 2`},
			example{"x != 0", `x \ne 0`},
			example{"x in [2; inf)", `x \in [2; \infty)`},
			example{"x = pi k", `x = \pi k`})
	}
	return examples
}
