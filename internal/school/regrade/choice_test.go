package regrade

import (
	"strings"
	"testing"

	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/assignment/assignmenttest"
)

func TestCorrectingTheKeyOfAChoice(t *testing.T) {
	const miskeyed = "choice: [{text: Sydney, right: true}, Canberra, Perth]"
	each(t, func(t *testing.T, l lesson) {
		l.id = l.Assign(assignment.Settings{}, l.Shelve(assignmenttest.Compile(t, "trip", miskeyed)))
		ann, bob := l.student("Ann", "Canberra", "Sydney"), l.student("Bob", "Sydney")
		l.wantMark(ann, 0)
		l.wantMark(bob, 1)

		corrected := "choice: [Perth, {text: Canberra, right: true}, {text: Sydney, message: It is only the largest.}]"
		l.apply(l.revise(corrected, false), Outcome{Moved: 2})
		l.wantMark(ann, 1)
		l.wantMark(bob, 0)

		// Their letters would stand for other options.
		l.apply(l.revise(strings.Replace(corrected, "Perth", "Perth, Darwin", 1), false), Outcome{Stayed: 2})
		l.wantMark(ann, 1)
	})
}
