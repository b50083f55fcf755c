package question

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// A Choice is one variant of a question with options. Goroutines may share it.
type Choice struct {
	problem.Choice
	variant *problem.Variant
}

// NewChoice returns a choice as a variant has set it.
func NewChoice(v *problem.Variant, choice problem.Choice) *Choice { return &Choice{choice, v} }

// A Pick is the places of some options in the student's order, ascending.
type Pick []int

// Key returns the letter by which a student names the option in a place.
func Key(place int) string { return string(rune('A' + place)) }

// String returns the line that makes the pick.
func (p Pick) String() string {
	keys := make([]string, len(p))
	for i, place := range p {
		keys[i] = Key(place)
	}
	return strings.Join(keys, ", ")
}

// Line returns the pick for typesetting.
func (p Pick) Line() *notation.Line {
	line := &notation.Line{}
	for _, place := range p {
		name := &notation.Name{ID: undeclared, Text: Key(place), LaTeX: `\mathrm{` + Key(place) + `}`}
		line.Chains = append(line.Chains, notation.Chain{Joint: notation.Comma, Sides: []*notation.Node{{Op: notation.Symbol, Name: name}}})
	}
	return line
}

// Text returns the words of the option in a place: Markdown with $LaTeX$.
func (c *Choice) Text(place int) message.Phrase { return c.variant.Fill(c.Options[place].Text) }

// Words returns those of a pick, each in quotation marks.
func (c *Choice) Words(pick Pick) (words message.List) {
	for _, place := range pick {
		words = append(words, message.New("choice.quoted").WithPhrase("words", unstopped{c.Text(place)}))
	}
	return words
}

// unstopped is a sentence without its full stop.
type unstopped struct{ message.Phrase }

func (u unstopped) In(lang message.Language) string {
	return strings.TrimSuffix(u.Phrase.In(lang), ".")
}

var (
	betweenKeys = lazyregexp.New(`[\s,;.()]+(?:(?:and|и)\s+)?`)
	inLatin     = strings.NewReplacer("А", "A", "В", "B", "С", "C", "Е", "E", "Н", "H", "К", "K", "М", "M")
	unadorned   = strings.NewReplacer("$", "", "*", "", " ", "", "\n", "", "\u00a0", "")
)

// Read returns what a line picks: options by their keys, as in "A, C", or by their words,
// with ";" between them. The error is a [*notation.Error].
func (c *Choice) Read(text string) (Pick, error) {
	whole := notation.Span{End: utf8.RuneCountInString(text)}
	var pick Pick
	if whole.End <= notation.MaxRunes {
		keys, _, _ := strings.Cut(text, "#")
		spaced := betweenKeys.Split(keys, -1)
		// An option that reads "BAD" is not B, A and D.
		for _, read := range []Pick{c.byKeys(spaced), c.byWords(text), c.byWords(strings.Split(text, ";")...), c.byRun(spaced), c.byLastClause(text), c.bySentence(text)} {
			if pick == nil {
				pick = read
			}
		}
	}
	slices.Sort(pick)
	switch pick = slices.Compact(pick); {
	case pick == nil:
		return nil, &notation.Error{Span: whole, Message: c.HowTo()}
	case len(pick) > 1 && !c.Source.Several:
		return nil, &notation.Error{Span: whole, Message: message.New("choice.only-one")}
	}
	return pick, nil
}

// HowTo says how a line picks.
func (c *Choice) HowTo() message.Message {
	if c.Source.Several {
		return message.New("choice.type-several").With("last", Key(len(c.Options)-1))
	}
	return message.New("choice.type-one").With("last", Key(len(c.Options)-1))
}

func (c *Choice) byKeys(words []string) (pick Pick) {
	for _, word := range words {
		switch key := inLatin.Replace(strings.ToUpper(word)); {
		case key == "":
		case len(key) > 1 || key < Key(0) || key >= Key(len(c.Options)):
			return nil
		default:
			pick = append(pick, int(key[0]-'A'))
		}
	}
	return pick
}

// byRun reads capitals with nothing between them: "AC".
func (c *Choice) byRun(words []string) Pick {
	if run := strings.Join(words, ""); run == strings.ToUpper(run) {
		return c.byKeys(strings.Split(run, ""))
	}
	return nil
}

// byWords prefers an option that has the very capitals, as "mV" and "MV" differ.
func (c *Choice) byWords(texts ...string) (pick Pick) {
	plain := func(text string) string { return strings.TrimRight(unadorned.Replace(text), ".") }
	for _, text := range texts {
		find := func(same func(a, b string) bool) int {
			return slices.IndexFunc(c.Options, func(o problem.Option) bool {
				return slices.ContainsFunc(message.Languages(), func(lang message.Language) bool {
					return same(plain(text), plain(o.Text.In(lang))) || same(plain(text), plain(c.variant.Fill(o.Text).In(lang)))
				})
			})
		}
		place := find(func(a, b string) bool { return a == b })
		if place < 0 {
			place = find(strings.EqualFold)
		}
		if place < 0 {
			return nil
		}
		pick = append(pick, place)
	}
	return pick
}

// Model returns a right pick.
func (c *Choice) Model() (pick Pick) {
	for place, o := range c.Options {
		if o.IsRight && (pick == nil || c.Source.Several) {
			pick = append(pick, place)
		}
	}
	return pick
}

// Credit returns how right a pick is, from 0 to 1. Where several are to be ticked, it is the share of
// the right options that it has less the share of the wrong ones, so that ticking all earns nothing.
func (c *Choice) Credit(pick Pick) float64 {
	hits, rights := 0, c.Rights()
	for _, place := range pick {
		if c.Options[place].IsRight {
			hits++
		}
	}
	if !c.Source.Several {
		return float64(hits)
	}
	return max(float64(hits)/float64(rights)-float64(len(pick)-hits)/float64(max(len(c.Options)-rights, 1)), 0)
}

// Mark judges a line, and gives the author's feedback on the options that it picks and on no others.
func (c *Choice) Mark(text string) (Outcome, Pick) {
	pick, err := c.Read(text)
	if err != nil {
		bad, _ := errors.AsType[*notation.Error](err)
		return Outcome{Verdict: verdict.Invalid, Code: verdict.Unreadable, Message: bad.Message}, nil
	}
	out := right()
	if c.Credit(pick) < 1 {
		why := message.New("choice.wrong")
		if c.Source.Several {
			why = message.New("choice.wrong-set")
		}
		// A report on a class can make nothing of letters, which differ from one student to the next.
		out = Outcome{Verdict: verdict.Incorrect, Code: Mistake, Message: why.WithPhrase("words", c.Words(c.inAuthorsOrder(pick)))}
	}
	said := message.Sentences{out.Message}
	for _, place := range c.inAuthorsOrder(pick) {
		o := c.Options[place]
		if o.Message.Texts == nil {
			continue
		}
		feedback := c.variant.Fill(o.Message)
		if c.Source.Several {
			feedback = message.New("choice.of-option").WithPhrase("words", c.Words(Pick{place})).WithPhrase("said", feedback)
		}
		said = append(said, feedback)
	}
	out.Message, out.Line = said, pick.Line()
	return out, pick
}

func (c *Choice) inAuthorsOrder(pick Pick) (ordered Pick) {
	for i := range c.Source.Options {
		if at := slices.IndexFunc(pick, func(place int) bool { return c.Options[place].Option == &c.Source.Options[i] }); at >= 0 {
			ordered = append(ordered, pick[at])
		}
	}
	return ordered
}
