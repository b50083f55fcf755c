package editor_test

import (
	"net/http"
	"testing"

	"github.com/steptrace/steptrace/internal/school/library"
)

const moodleExport = `<quiz>
<question type="truefalse"><name><text>Moon</text></name>
	<questiontext><text><![CDATA[It is a planet. <img src="data:image/svg+xml;base64,PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciLz4=">]]></text></questiontext>
	<answer fraction="0"><text>true</text></answer><answer fraction="100"><text>false</text></answer></question>
<question type="essay"><name><text>Summer &amp;lt;b&amp;gt;</text></name></question>
</quiz>`

func TestAMoodleExportIsImportedQuestionByQuestion(t *testing.T) {
	t.Parallel()
	c := newTeacher(t)
	files := []library.File{{Name: "bank.xml", Data: []byte(moodleExport)}, {Name: "other.xml", Data: []byte("<html/>")}}
	page := c.upload("/library/import", "files", nil, files...)
	wantPage(t, page, http.StatusOK, "Imported: 1. Refused: 2.", "Moon", "has no description", "Summer &lt;b&gt;", "are not taken", "not a Moodle XML file")

	c.upload("/library/import", "files", nil, files[0])
	all, err := c.site.Library.All(t.Context(), c.user)
	if err != nil || len(all) != 1 || all[0].Version == "" {
		t.Fatalf("after two imports the library has %+v, %v", all, err)
	}
	if _, f := c.stored(all[0].ID); len(f.Choice.Options) != 2 || !f.Choice.Options[1].Right || f.Picture.ID == "" {
		t.Errorf("the problem is\n%s", f.Source())
	}
}
