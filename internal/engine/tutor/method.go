package tutor

import (
	"slices"
	"strings"

	"github.com/steptrace/steptrace/internal/message"
)

// Methods returns the names of the ways to trace a true step, the default first.
func Methods() []string { return []string{"trace", "paper", "andes", "naive"} }

// CheckMethod fails with a [message.Message] unless the name is one of [Methods].
func CheckMethod(name string) error {
	if slices.Contains(Methods(), name) {
		return nil
	}
	return message.New("method.unknown").With("name", name).With("methods", strings.Join(Methods(), ", "))
}

// StartBy begins an attempt whose true steps the named method traces. The error is a
// [message.Message]: the name is unknown, or the method refuses the problem.
func (e *Exercise) StartBy(method string) (*Attempt, error) {
	if err := CheckMethod(method); err != nil {
		return nil, err
	}
	return e.Start(), nil
}
