package equiv

import (
	"errors"
	"strconv"

	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/engine/notation"
	"github.com/steptrace/steptrace/internal/message"
)

// A Side is one of the two formulas that are compared.
type Side uint8

// The sides. An error that belongs to the pair is on Neither.
const (
	Neither Side = iota
	First
	Second
)

// An Error says why two formulas could not be compared.
type Error struct {
	Side   Side
	Span   notation.Span // in that side's text
	Reason message.Phrase
}

// In words the error, with its side and column.
func (e *Error) In(lang message.Language) string {
	var m message.Message
	switch e.Side {
	case First:
		m = message.New("equiv.first")
	case Second:
		m = message.New("equiv.second")
	default:
		return e.Reason.In(lang)
	}
	return m.With("column", strconv.Itoa(e.Span.Start+1)).WithPhrase("reason", e.Reason).In(lang)
}

func (e *Error) Error() string { return e.In(message.English) }

// blame puts a fault of reading or lowering on a side.
func blame(side Side, err error) error {
	if fault, ok := errors.AsType[*notation.Error](err); ok {
		return &Error{side, fault.Span, fault.Message}
	}
	if fault, ok := errors.AsType[*expr.Error](err); ok {
		return &Error{side, fault.Span, fault.Message}
	}
	return &Error{Side: side, Reason: message.Verbatim(err.Error())}
}
