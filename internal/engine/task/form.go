package task

import (
	"slices"

	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/message"
)

// A Form is how an answer must be written, where the verb does not say. Its text is its name in messages.
//
//	write 6.5% as a decimal
//	decompose (x + 7)/(x^2 - x - 6) into partial fractions
type Form string

// The forms of a number, and then of an expression.
const (
	Decimal    Form = "decimal"
	Fraction   Form = "fraction"
	Mixed      Form = "mixed"
	Percent    Form = "percent"
	Scientific Form = "scientific"
	Degrees    Form = "degrees"
	Radians    Form = "radians"

	PartialFractions Form = "partial-fractions"
	CompletedSquare  Form = "completed-square"
	SumOfWaves       Form = "sum" // of sines and cosines
	ProductOfWaves   Form = "product"
)

// IsOfNumber reports whether the form is a way to write a number.
func (f Form) IsOfNumber() bool {
	return f != "" && f != PartialFractions && f != CompletedSquare && f != SumOfWaves && f != ProductOfWaves
}

// IsOfFunction reports whether the form is one of a function of the task's variable.
func (f Form) IsOfFunction() bool { return f == PartialFractions || f == CompletedSquare }

// settleForm fits the form to the subject, which has been read. Givens are letters that will have values.
func (t *Task) settleForm(givens []string) {
	s := t.Subject
	letters := slices.DeleteFunc(term.Letters(s), func(letter string) bool { return slices.Contains(givens, letter) })
	switch isWavy := s.Contains((*term.Term).IsTrig); {
	case t.Form.IsOfFunction() && len(letters) > 0:
		t.Variable = letters[0]
	case t.Form == SumOfWaves && !isWavy: // the words then mean what they do in algebra
		t.Verb, t.Form = Expand, ""
	case t.Form == ProductOfWaves && !isWavy:
		t.Verb, t.Form = Factor, ""
	case t.Form == Fraction && len(letters) > 0:
		t.Verb, t.Form = Simplify, ""
	case t.Form == Radians && s.Rat() != nil:
		t.Subject, t.writtenSubject = term.WithDegreeSigns(s), nil
	}
}

// checkForm refuses a form that the task's numbers cannot have. A decimal that never ends is to be rounded.
func (t *Task) checkForm() {
	value := term.Tidy(t.Subject).Rat()
	ends := false
	if value != nil {
		_, ends = value.FloatPrec()
	}
	switch isRounded := t.Digits > 0 || t.Decimals >= 0; {
	case t.Form.IsOfNumber() && !t.Subject.IsConstant(), t.Form.IsOfFunction() && len(term.Letters(t.Subject)) != 1,
		value == nil && (t.Form == Fraction || t.Form == Mixed || t.Form == Percent), t.Form == Scientific && !ends:
		t.refuse(message.New("task.form-misfit").WithPhrase("form", t.Form.phrase()))
	case t.Form == Decimal && isRounded:
		t.Form = ""
	case t.Form == Degrees && value != nil && value.Sign() != 0 && !isRounded:
		t.Decimals = 1
	case t.Form == Decimal && !ends:
		t.Form, t.Decimals = "", 3
	}
}

func (f Form) phrase() message.Phrase { return message.New("task.form-" + string(f)) }
