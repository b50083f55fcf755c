package view

import (
	"path"
	"strings"

	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/kit"
)

// topics are the pages of the teacher's manual, with patterns of the addresses that each is about. The first that matches holds.
var topics = []struct{ page, addresses string }{
	{"worksheets", "/worksheet"},
	{"blackboard", "/library/blackboard"},
	{"moodle", "/library/import"},
	{"library", "/library /library/*"},
	{"classes", "/classes/*/students /classes/*/students/* /classes/*/import /classes/*/settings"},
	{"skills", "/classes/*/skills"},
	{"disputes", "/classes/*/disputes /disputes/*"},
	{"reports", "/classes/*/grades /assignments/*/report /assignments/*/report/* /attempts/*/replay"},
	{"printing", "/assignments/*/sheets"},
	{"regrading", "/regrade/* /assignments/*/regrade"},
	{"assignments", "/classes/*/assignments/new /assignments/* /assignments/*/* /assignments/*/students/* /copy/assignments/*"},
}

// helpFor returns the place in the manual that tells a teacher of the page at an address, or "".
func helpFor(role store.Role, address string) string {
	if !kit.Teacher.Allows(role) {
		return ""
	}
	for _, topic := range topics {
		for pattern := range strings.FieldsSeq(topic.addresses) {
			if matches, _ := path.Match(pattern, address); matches { // the patterns are well formed
				return "/teacher/" + topic.page + ".md"
			}
		}
	}
	return ""
}
