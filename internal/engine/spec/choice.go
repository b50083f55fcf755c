package spec

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/message"
)

// A Choice asks the student to pick among options.
type Choice struct {
	Pos     Position
	Options []Option
	Several bool // all the right ones must be ticked; otherwise any one of them will do
	Ordered bool // they are shown as they are written, and not shuffled
	Hints   []Prose
}

// An Option is one thing to pick.
type Option struct {
	Text    Prose
	Message Prose // for whoever picks it
	Right   bool
	When    Scalar // in place of Right: the condition on the quantities under which it is right
	Last    bool   // it follows those that are shuffled
}

var (
	choiceKeys = []string{"options", "several", "shuffle", "hints"}
	optionKeys = []string{"text", "right", "message", "last"}
)

func (r *reader) choice(n *node) *Choice {
	if n.isAbsent() {
		return nil
	}
	faults := len(r.faults)
	c := r.shortRecord(n, choiceKeys)
	options := r.list(r.require(c, "options"))
	choice := &Choice{Pos: n.Pos, Options: each(options, r.option), Hints: r.hints(c.get("hints"))}
	always := len(slices.DeleteFunc(slices.Clone(choice.Options), func(o Option) bool { return !o.Right }))
	if choice.Several = always > 1; !c.get("several").isAbsent() {
		choice.Several = r.boolean(c.get("several"))
	}
	choice.Ordered = !c.get("shuffle").isAbsent() && !r.boolean(c.get("shuffle"))
	switch {
	case len(r.faults) > faults || options == nil:
	case len(options) < 2 || len(options) > MaxOptions:
		r.fault(n.Pos, withNumber(message.New("choice.how-many"), "limit", MaxOptions))
	case !slices.ContainsFunc(choice.Options, func(o Option) bool { return o.Right || o.When.Text != "" }):
		r.fault(n.Pos, message.New("choice.none-marked"))
	}
	return choice
}

func (r *reader) option(n *node) Option {
	if isByLanguage(n) {
		return Option{Text: r.prose(n)}
	}
	c := r.shortRecord(n, optionKeys)
	o := Option{Text: r.prose(r.require(c, "text")), Message: r.prose(c.get("message")), Last: r.boolean(c.get("last"))}
	switch right := r.scalar(c.get("right")); strings.ToLower(right.Text) {
	case "true", "yes":
		o.Right = true
	case "false", "no", "":
	default:
		o.When = right
	}
	return o
}
