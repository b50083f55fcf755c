// Package chem reads chemical formulas and equations, and balances the equations.
//
// Plain text, Unicode and LaTeX are first reduced to one spelling, which a small parser then reads:
//
//	Fe₂(SO₄)₃   \mathrm{Fe_2(SO_4)_3}     Fe2(SO4)3     2 Fe, 3 S, 12 O
//	SO₄²⁻       SO4 2-   SO_4^{2-}        SO4^2-        1 S, 4 O, charge -2
//	CuSO₄·5H₂O  CuSO4*5H2O                CuSO4·5H2O    1 Cu, 1 S, 9 O, 10 H
//
// It knows the elements and their masses, and nothing of which compounds exist.
package chem

import (
	"slices"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// A Species is a molecule, an ion or the electron.
type Species struct {
	Atoms  []Atoms // in the order in which they are first written
	Charge int

	body string // the formula without its charge
}

// Atoms are so many of one element.
type Atoms struct {
	Element string
	Count   int
}

// MaxCount bounds the atoms of one element in a species.
const MaxCount = 100_000

const electron = "e"

// ParseSpecies reads a formula, and reports whether the text is one.
func ParseSpecies(text string) (Species, bool) {
	p := parser{rest: strings.TrimSpace(plain(text))}
	s, ok := p.species()
	return s, ok && p.rest == "" && !s.IsElectron()
}

// Electron returns e⁻.
func Electron() Species { return Species{Charge: -1, body: electron} }

// IsElectron reports whether s is e⁻.
func (s Species) IsElectron() bool { return s.body == electron }

// Count returns the atoms of an element in s.
func (s Species) Count(element string) int {
	if i := slices.IndexFunc(s.Atoms, func(a Atoms) bool { return a.Element == element }); i >= 0 {
		return s.Atoms[i].Count
	}
	return 0
}

// HasElementsOf reports whether two species are made of the same elements, in any amounts.
func (s Species) HasElementsOf(other Species) bool {
	return len(s.Atoms) == len(other.Atoms) && !slices.ContainsFunc(s.Atoms, func(a Atoms) bool { return other.Count(a.Element) == 0 })
}

// Same reports whether two formulas have the same atoms and charge, as C2H5OH and C2H6O do.
func (s Species) Same(other Species) bool {
	return s.Charge == other.Charge && len(s.Atoms) == len(other.Atoms) &&
		!slices.ContainsFunc(s.Atoms, func(a Atoms) bool { return other.Count(a.Element) != a.Count })
}

// String returns the formula as it is typed: SO4^2-.
func (s Species) String() string {
	if s.Charge == 0 {
		return s.body
	}
	return s.body + "^" + s.charge()
}

var subscript = lazyregexp.New(`([A-Za-z)\]])(\d+)`)

// LaTeX returns the formula for typesetting.
func (s Species) LaTeX() string {
	text := strings.ReplaceAll(subscript.ReplaceAllString(s.body, `${1}_{$2}`), "·", `{\cdot}`)
	if s.Charge != 0 {
		text += "^{" + s.charge() + "}"
	}
	return `\mathrm{` + text + `}`
}

func (s Species) charge() string {
	size, sign := s.Charge, "+"
	if size < 0 {
		size, sign = -size, "-"
	}
	if size == 1 {
		return sign
	}
	return strconv.Itoa(size) + sign
}

// add puts some more atoms into s, and reports whether it stays within the limit.
func (s *Species) add(more []Atoms, times int) bool {
	for _, a := range more {
		i := slices.IndexFunc(s.Atoms, func(own Atoms) bool { return own.Element == a.Element })
		if i < 0 {
			i, s.Atoms = len(s.Atoms), append(s.Atoms, Atoms{Element: a.Element})
		}
		if s.Atoms[i].Count += a.Count * times; s.Atoms[i].Count > MaxCount || times == 0 {
			return false
		}
	}
	return true
}
