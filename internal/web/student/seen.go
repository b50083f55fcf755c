package student

import (
	"fmt"
	"hash/fnv"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/web/static"
)

// The list of steps bears an edition, which the page's script sends back with each request. If steps
// and hints have only been added since, the answer leaves out those that the page has. So it does
// not grow with the attempt. A page that names no edition, or an outdated one, gets them all.

// edition names all that the list of steps depends on: "REVISION-ATTEMPT-HASH".
func (s *sheet) edition() string { return strconv.Itoa(s.Revision) + "-" + s.setting }

// settingIn returns the part of the edition that a new step leaves as it is.
func (s *sheet) settingIn(lang message.Language) string {
	hash := fnv.New64a()
	// A script's address changes with the release, as the way of writing a step may.
	fmt.Fprint(hash, static.URL(solveScript), lang, s.Rules.Withhold, s.Rules.Frozen, s.closed(), s.disputed.Left(), s.disputed.Entries())
	return string(s.ID) + "-" + strconv.FormatUint(hash.Sum64(), 36)
}

// skipSeen notes what a page with some edition has, if that still stands.
func (s *sheet) skipSeen(edition string) {
	number, setting, _ := strings.Cut(edition, "-")
	if revision, _ := strconv.Atoi(number); setting == s.setting {
		steps, hints, onlyAdded := s.Since(revision)
		s.seenSteps, s.seenHints = len(s.Steps)-len(steps), onlyAdded && len(hints) == 0
	}
}
