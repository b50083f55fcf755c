package task

import (
	"strings"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// This file takes out what a book prints around an exercise, and what changes nothing in it:
//
//	3. Solve x^2 = 5x by factorising. Show your working. [2 marks]

const (
	answers = `(?:your|the|each|all|any)(?: final)? (?:answers?|solutions?|results?|roots)`
	ways    = `factori[sz](?:ing|ation)|factoring|grouping|completing the square|(?:taking )?square roots|substitution|elimination|parts|` +
		`(?:any|the|a)(?: [\pL'’-]+){0,3} (?:rule|formula|method|laws?|theorem|test)|(?:long|synthetic) division|shells|dis[ck]s|washers|(?:an )?integrating factors?|separati(?:on of|ng the) variables|interval notation|[\pL'’]+['’]s (?:rule|method|theorem)|logarithms|partial fractions|` +
		`(?:the |an )?inverse matrix|matrices|row (?:reduction|operations)|gauss(?:ian|[-–]jordan) elimination|cofactors|cofactor expansion`
)

var (
	// label is an exercise's number. A word must follow, as "(a) x" may be a product.
	label = lazyregexp.New(`(?i)^\s*((?:(?:ex(?:ercise)?|q(?:uestion)?|problem|task|no|задание|задача|упр(?:ажнение)?|пример)?[.\s]*[№#]?\s*` +
		`\d+(?:\.\d+)*[a-zа-я]?[.):]*\s*)?(?:\(?(?:[a-zа-я]|[ivx]+|\d+)\)|[a-zа-я]\.|[•*–—-])?)\s*\pL{3}`)
	asides = []*lazyregexp.Regexp{
		lazyregexp.New(`(?i)(\s\[\d+\]|[(\[]\s*\d+\s*(?:marks?|points?|pts?|балл\pL*|б)\.?\s*[)\]])[\s.]*$`),
		lazyregexp.New(`(=\s*(?:\?|_{2,}|\.{3,}|…+)?)[\s.]*$`),
		anywhere(`(?:and |you must )?show(?:ing)? (?:all )?(?:of )?(?:your |the )?(?:work(?:ings?)?(?: out)?|steps|method)(?: clearly)?|` +
			`(?:and )?(?:giv(?:e|ing)|leav(?:e|ing)|round(?:ing)?|writ(?:e|ing)) ` + answers + `(?: in (?:exact|surd|simplest|its simplest) form| exactly)?|` +
			`(?:and )?(?:check|simplify(?:ing)?) ` + answers + `|and check|without (?:using )?a calculator|(?:if|where) (?:possible|necessary)|as far as possible|` +
			`(?:и )?(?:ответ округлите|округлите ответ|сделайте проверку|выполните проверку)|без калькулятора|если (?:это )?возможно`),
		lazyregexp.New(`(?i)\s(fully|completely)[\s.]*$`),
	}
	// method is how the exercise is meant to be done. The student is told, and any route still counts.
	methodFirst = opening(`use (?:` + ways + `) to`)
	method      = anywhere(`(?:by using|by|using) (?:` + ways + `)|(?:методом|способом) (?:[а-яё]{4,}(?:ого|ой|ых) )?[а-яё]{4,}(?: переменной)?|по частям|` +
		`(?:по|используя) (?:теорем|формул|правил)[еуыоа]м? [а-яё]{4,}(?: умножения| прямоугольников)?|через дискриминант`)
)

// withoutAsides returns a line with spaces for all that is no part of its task, and any method that it names.
func withoutAsides(line string) (bare, how string) {
	whole := func() piece { return piece{line, 0, len(line)} }
	if number, ok := whole().find(label); ok {
		line = number.blanked()
	}
	line, _, _ = strings.Cut(line, "#")
	for _, aside := range asides {
		for found, ok := whole().find(aside); ok; found, ok = whole().find(aside) {
			if found.text()[0] == '=' && !isBeforeBlank(line[:found.from]) {
				break
			}
			line = found.blanked()
		}
	}
	if found, ok := whole().find(methodFirst); ok {
		words := strings.Fields(found.text())
		return found.blanked(), "using " + strings.Join(words[1:len(words)-1], " ")
	}
	if found, ok := whole().find(method); ok {
		return found.blanked(), strings.Join(strings.Fields(found.text()), " ")
	}
	return line, ""
}

// isBeforeBlank reports whether a last "=" only leaves room for the answer, and is no equation cut short.
func isBeforeBlank(text string) bool {
	p := piece{text, 0, len(text)}
	return !strings.ContainsAny(text, "=<>") && !p.startsWith(verbs[Solve]) && !p.startsWith(verbs[Show])
}

// blanked returns the piece's line with spaces in its place, so that every fault keeps its column.
func (p piece) blanked() string {
	return p.line[:p.from] + strings.Repeat(" ", utf8.RuneCountInString(p.text())) + p.line[p.to:]
}
