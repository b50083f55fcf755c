package form

import (
	"errors"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/review"
)

// A Reading is what can be made of a form's formulas, even while it does not compile.
type Reading struct {
	LaTeX      map[Field]string // of each formula and each quantity's name that can be read
	Undeclared []string         // the names that are used, and are not among the quantities
	Products   []string         // runs of letters that were read as products, and could be names
	Unassigned []string         // the quantities that are neither given nor sought; in tasks, the letters that could be given

	Tasks    map[Field]TaskReading
	Unknowns []string // of the tasks, and not among the quantities
}

// Read reads the form's formulas. The problem that it compiles to may be nil.
func (f *Form) Read(compiled *problem.Problem) Reading {
	declared, open := f.vocabularies()
	if compiled != nil && f.Kind == Working {
		declared = compiled.Vocabulary
	}
	r := Reading{LaTeX: map[Field]string{}}
	open, products := f.withWords(open, declared)
	if compiled == nil && f.Kind != Task {
		r.Products = products
	}
	offer := func(name string) {
		if compiled == nil && declared.Lookup(name) == nil && !slices.Contains(r.Undeclared, name) && len(r.Undeclared) < mostOffered {
			r.Undeclared = append(r.Undeclared, name)
		}
	}
	for _, e := range f.equations() {
		line, err := notation.Read(e.text, declared)
		if err != nil {
			if line, err = notation.Read(e.text, open); err != nil {
				continue
			}
			if e.declares && f.Kind != Task {
				for _, name := range line.Names() {
					offer(name.Text)
				}
			}
		}
		r.LaTeX[e.field] = notation.LaTeX(line)
	}
	f.readTasks(&r)
	if f.Kind == Task {
		return r // which needs no names declared
	}
	assigned := f.assigned()
	for _, name := range assigned {
		offer(name)
	}
	for i, q := range f.Quantities {
		text := strings.TrimSpace(q.Name)
		if name := declared.Lookup(text); name != nil {
			r.LaTeX[Field("quantities").Row(i).At("name")] = name.LaTeX
			if !slices.Contains(assigned, text) && isBlank(q.Is) && !slices.Contains(r.Unassigned, text) {
				r.Unassigned = append(r.Unassigned, text)
			}
		}
	}
	return r
}

// These bound the work of a reading, which nothing cancels.
const (
	mostOffered = 30
	mostNames   = 2 * MaxRows
)

// misread finds the formulas that cannot be read whatever is declared, while too much is missing for lint.
func (f *Form) misread() (findings []Finding) {
	declared, open := f.vocabularies()
	open, _ = f.withWords(open, declared)
	for _, e := range f.equations() {
		if _, err := notation.Read(e.text, declared); err == nil || !e.declares {
			continue
		}
		_, err := notation.Read(e.text, open)
		if fault, ok := errors.AsType[*notation.Error](err); ok {
			findings = append(findings, Finding{e.field, review.Fault, review.Unreadable, Reword(fault.Message)})
		}
	}
	return findings
}

// Declare adds quantities, in the place of any blank rows, and returns the row of the first.
func (f *Form) Declare(names ...string) Field {
	f.Quantities = slices.DeleteFunc(f.Quantities, func(q Quantity) bool { return q == Quantity{} })
	first := Field("quantities").Row(len(f.Quantities))
	for _, name := range names {
		f.Quantities = append(f.Quantities, Quantity{Name: name})
	}
	return first
}

// Seek adds a name to what is to be found, in a part of its own if there are parts, and returns the field to go on at.
func (f *Form) Seek(name string) Field {
	if len(f.Parts) > 0 {
		f.Parts = append(f.Parts, Part{Find: name})
		return Field("parts").Row(len(f.Parts) - 1).At("ask")
	}
	f.Find = strings.Join(append(names(f.Find), name), ", ")
	return "find"
}

// assigned returns the names that are given or sought.
func (f *Form) assigned() []string {
	all := names(f.Find)
	for _, g := range f.Givens {
		all = append(all, names(g.Name)...)
	}
	for _, p := range f.Parts {
		all = append(all, names(p.Find)...)
	}
	return all[:min(len(all), mostNames)]
}

// vocabularies returns the names that the form declares: alone, and with every letter beside them.
func (f *Form) vocabularies() (declared, open *notation.Vocabulary) {
	declared, _ = notation.NewVocabulary(nil, notation.Options{Units: true}) // only a name can be at fault
	open = notation.LettersVocabulary()
	room := mostNames
	for _, q := range f.Quantities {
		spellings := slices.Concat([]string{strings.TrimSpace(q.Name)}, names(q.Aliases), slices.Concat(rowsOf(strings.Trim(q.Components, "[] "))...))
		for i, text := range spellings[:min(len(spellings), room)] {
			room--
			name := &notation.Name{Text: text}
			if i == 0 {
				name.LaTeX = q.LaTeX
			}
			if isName(name) {
				declared, open = declared.With(name), open.With(name)
			}
		}
		if !isBlank(q.Of) {
			declared, open = declared.WithFunctions(spellings[0]), open.WithFunctions(spellings[0])
		}
	}
	return declared, open
}

// isName reports whether a name may be declared, and fills in its LaTeX.
func isName(name *notation.Name) bool {
	_, err := notation.NewVocabulary([]*notation.Name{name}, notation.Options{})
	return name.Text != "" && err == nil
}

// An equation is a field that holds a formula.
type equation struct {
	field    Field
	text     string
	declares bool // its names must be declared, as those of an answer need not
}

func (f *Form) equations() []equation {
	var all []equation
	add := func(row Field, text string, declares bool) {
		if !isBlank(text) {
			all = append(all, equation{row.At("formula"), text, declares})
		}
	}
	for i, row := range f.Formulas {
		add(Field("formulas").Row(i), row.Formula, true)
	}
	for i, row := range f.Stated {
		add(Field("stated").Row(i), row.Formula, true)
	}
	for i, row := range f.Mistakes {
		add(Field("mistakes").Row(i), row.Formula, true)
	}
	addAnswers := func(list Field, answers []Answer) {
		for i, row := range answers {
			add(list.Row(i), row.Formula, false)
			for j, wrong := range row.Wrong {
				add(list.Row(i).At("wrong").Row(j), wrong.Formula, false)
			}
		}
	}
	addAnswers("answers", f.Answers)
	for i, p := range f.Parts {
		addAnswers(Field("parts").Row(i).At("answers"), p.Answers)
	}
	return all
}
