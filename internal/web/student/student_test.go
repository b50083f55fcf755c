package student_test

import (
	"fmt"
	"io/fs"
	"os"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp/kb"

	"github.com/steptrace/steptrace/internal/web/browsertest"
	"github.com/steptrace/steptrace/problems"
)

var browser browsertest.Browser

func TestMain(m *testing.M) { browser.Main(m) }

// shelf returns the problems in testdata, and the paper's from the bank.
func shelf(t *testing.T) fs.FS {
	t.Helper()
	files := fstest.MapFS{}
	for folder, pattern := range map[fs.FS]string{os.DirFS("testdata"): "*.yaml", problems.FS: "distance.yaml"} {
		names, _ := fs.Glob(folder, pattern)
		for _, name := range names {
			data, err := fs.ReadFile(folder, name)
			if err != nil {
				t.Fatal(err)
			}
			files[name] = &fstest.MapFile{Data: data}
		}
	}
	return files
}

// settled is true once the page has nothing left to send.
const settled = `!document.querySelector("#pending > *")`

// write types a line where the focus is, presses Enter and waits for the verdict.
func write(tab *browsertest.Tab, line string) {
	tab.Type(line + kb.Enter)
	tab.Until(settled + ` && document.querySelector("#line").value === ""`)
}

// wantVerdicts waits for the steps to have some verdicts, written with spaces between.
func wantVerdicts(tab *browsertest.Tab, verdicts string) {
	tab.Until(`[...document.querySelectorAll("#steps > li")].map(step => step.dataset.verdict).join(" ") === "` + verdicts + `"`)
}

func wantLine(tab *browsertest.Tab, text string) {
	tab.Until(`document.querySelector("#line").value === "` + text + `"`)
}

// wantWords waits for an element to hold some text, in which a typeset formula is its LaTeX.
func wantWords(tab *browsertest.Tab, selector, text string) {
	tab.Until(fmt.Sprintf(`((copy) => {
		for (const formula of copy.querySelectorAll(".katex")) formula.replaceWith(formula.querySelector("annotation").textContent);
		return copy.textContent.includes(%q);
	})(document.querySelector(%q).cloneNode(true))`, text, selector))
}
