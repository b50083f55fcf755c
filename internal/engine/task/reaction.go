package task

import (
	"errors"
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/engine/chem"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// A Reaction is a chemical equation to balance.
type Reaction struct {
	Written, Balanced chem.Reaction
	// Medium is "acid" or "base" if water and its ions may be added, and otherwise empty.
	Medium string
}

var (
	balanceVerb = opening(`balance|уравня(?:й|йте|ть)|расстав(?:ь|ьте|ить) коэффициенты`)
	// reactionFiller is what a textbook says between that and the equation.
	reactionFiller = opening(`the|this|following|chemical|ionic|redox|half[- ]reaction|equation|reaction|в|уравнени[еи]|(?:полу)?реакци[юи]|схем[уе]`)

	media = []struct {
		name, ion string
		words     *lazyregexp.Regexp
	}{
		{"acid", "H+", anywhere(`in (?:an )?acid(?:ic)?(?: solution| medium)?|в кислой среде`)},
		{"base", "OH-", anywhere(`in (?:an? )?(?:base|basic|alkali(?:ne)?)(?: solution| medium)?|в щелочной среде`)},
	}
)

// parseReaction reads a task to balance an equation. It returns nothing if the line is another.
func parseReaction(line piece) (*Task, error) {
	words, ok := line.find(balanceVerb)
	if !ok {
		return nil, nil
	}
	for ; ok; words, ok = line.find(reactionFiller) {
		line.from = words.to
	}
	r, text := new(Reaction), line.text()
	var spare []chem.Species
	for _, medium := range media {
		if words, ok := line.find(medium.words); ok {
			ion, _ := chem.ParseSpecies(medium.ion)
			water, _ := chem.ParseSpecies("H2O")
			r.Medium, spare, text = medium.name, []chem.Species{ion, water}, strings.Replace(text, words.text(), "", 1)
		}
	}
	var err error
	if r.Written, err = chem.ParseReaction(strings.Trim(text, " \t\n:,.")); err == nil {
		if len(r.Written.Terms) == 2 && (r.Medium != "" || slices.Contains(r.Written.Conserved(), chem.Charge)) {
			spare = append(spare, chem.Electron()) // one species that turns into another may be a half-reaction
		}
		r.Balanced, err = r.Written.Balanced(spare...)
	}
	if why, failed := errors.AsType[message.Message](err); failed {
		return nil, line.trimmed().fault(why)
	}
	return &Task{Verb: Balance, Reaction: r, Subject: term.True, Where: term.True, Decimals: -1}, nil
}

// sentence returns the task in words, with the equation as it is given.
func (r *Reaction) sentence(equation string) message.Phrase {
	if r.Medium == "" {
		return message.New("chem.say-balance").With("subject", equation)
	}
	return message.New("chem.say-balance-in-"+r.Medium).With("subject", equation)
}
