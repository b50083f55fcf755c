package derive

import (
	"github.com/steptrace/steptrace/internal/engine/task"
	"github.com/steptrace/steptrace/internal/engine/term"
	"github.com/steptrace/steptrace/internal/lazyregexp"
)

// withRemainder has for its groups a division up to its divisor, that, the whole quotient and the remainder.
var withRemainder = lazyregexp.New(`(?i)(\d\s*(?:÷|/|:|\\div)\s*)(\d+)\s*=\s*(\d+),?\s*\(?(?:(?:with (?:a )?)?remainder(?: of)?|rem\.?|r|остаток|ост\.?)\s*(\d+)\)?`)

// remainders reads 31 ÷ 7 = 4 remainder 3 as the mixed number that it gives.
func remainders() subject {
	return subject{
		takes: func(t *task.Task) bool { return t.Verb == task.Evaluate && t.Subject.IsConstant() },
		readText: func(_ *judging, text string) (string, ruling) {
			return withRemainder.ReplaceAllString(text, "$1$2 = $3 + $4/$2"), ruling{}
		},
		read: func(_ *judging, t *term.Term) (*term.Term, ruling) { return t, ruling{} },
	}
}
