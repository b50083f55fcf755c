package question

import (
	"slices"

	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// On paper a conclusion follows its reason, and that of a test has many wordings:
//
//	p < 0.05, so we reject the null hypothesis
//	m_1 m_2 = -1, so perpendicular

var (
	lastClause = lazyregexp.New(`(?i)^(.*\S)(?:[,;:]? (?:so|therefore|hence|thus|значит|поэтому|⇒|=>|→)|[,;:.]) (\pL.*)$`)
	deciding   = lazyregexp.New(`(?i)(?:^|\PL)(?:(reject|отверг|отклоня)|accept|retain|принима)`)
	denying    = lazyregexp.New(`(?i)(?:^|\PL)(?:not|no|fails?|cannot|insufficient|не|нет)\PL|n['’]t`)
	// A reason may deny something too: "as p is not above 0.05 we reject it".
	reasoning = lazyregexp.New(`(?i)^.*\PL(?:we|мы) `)
	// The alternative may stand after its verb, or before it.
	rivalAfter  = lazyregexp.New(`(?i)^\pL* (?:the )?\$?` + alternative)
	rivalBefore = lazyregexp.New(`(?i)(?:^|\PL)` + alternative + `\S*(?: (?:hypothesis|гипотез\pL*|is|was|can|cannot|must|be|not|не))* \pL+$`)
)

const alternative = `(?:alternative|H_?\{?(?:[1ₐ₁]|a\b)|альтернатив|конкурир)`

// A Decision is the outcome of a test of a hypothesis.
type Decision uint8

// The decisions.
const (
	NoDecision Decision = iota
	Reject
	Keep
)

// DecisionIn returns what some words decide about the null hypothesis.
func DecisionIn(text string) Decision {
	at := deciding.FindStringSubmatchIndex(text)
	if at == nil {
		return NoDecision
	}
	before, after := text[:at[1]], text[at[1]:]
	rejects, isDenied := at[2] >= 0, denying.MatchString(reasoning.ReplaceAllString(before, ""))
	if rejects != isDenied != (rivalAfter.MatchString(after) || rivalBefore.MatchString(before)) {
		return Reject
	}
	return Keep
}

// Reason returns what stands before the conclusion that ends a line, or "" if the line is all conclusion.
func (c *Choice) Reason(text string) string {
	if found := lastClause.FindStringSubmatch(text); found != nil && c.byWords(text) == nil && (c.byConclusion(found[2]) != nil || c.bySentence(text) != nil) {
		return found[1]
	}
	return ""
}

// byConclusion reads an option's words, or other words for the same decision.
func (c *Choice) byConclusion(text string) Pick {
	if pick := c.byWords(text); pick != nil || c.Source.Several {
		return pick
	}
	var pick Pick
	decision := DecisionIn(text)
	for place, o := range c.Options {
		if decision != NoDecision && slices.ContainsFunc(message.Languages(), func(lang message.Language) bool { return DecisionIn(o.Text.In(lang)) == decision }) {
			pick = append(pick, place)
		}
	}
	if len(pick) != 1 {
		return nil
	}
	return pick
}

// byLastClause reads the conclusion of a line that may have a reason before it.
func (c *Choice) byLastClause(text string) Pick {
	if found := lastClause.FindStringSubmatch(text); found != nil && !c.Source.Several && c.byWords(found[1]) == nil {
		if pick := c.byConclusion(found[2]); pick != nil {
			return pick
		}
	}
	if relation.MatchString(text) {
		return nil
	}
	return c.byConclusion(text)
}

var relation = lazyregexp.New(`[=<>≤≥]`)
