// Package form is a problem as a teacher fills it in: plain fields of text, and no YAML.
//
// A file is read into a [Form], and a form is written as a file that means the same. Any
// text fits any field, so a form can hold work that is not yet a problem; [Form.Check]
// then says what is wrong at each field.
//
// A field is named by its JSON keys and the numbers of its rows, joined by hyphens:
// "quantities-2-unit". Drafts are stored as that JSON, so a key is never renamed.
package form

import (
	"cmp"
	"strings"

	"github.com/steptrace/steptrace/internal/message"
)

// A Kind says what a problem asks of a student.
type Kind string

// The kinds of problem, and of part.
const (
	Working      Kind = ""
	SingleAnswer Kind = "answer"
	FillIn       Kind = "fill"
	Task         Kind = "task" // or parts of which some are tasks, and none finds
	Pick         Kind = "choice"
	Finds        Kind = "find" // a part that is worked by the formulas
)

// A Form is one problem. A row that is left blank is no part of it.
type Form struct {
	Note
	Kind      Kind    `json:"kind"`
	Bilingual bool    `json:"bilingual"` // every text is asked for in both languages
	Title     Text    `json:"title"`
	Statement Text    `json:"statement"`
	Topic     string  `json:"topic"`
	Picture   Picture `json:"picture"`

	Task     string `json:"task"`
	Variants string `json:"variants"` // of the task, one a line

	Quantities      []Quantity `json:"quantities"`
	Givens          []Given    `json:"givens"`
	Find            string     `json:"find"` // names, with commas between
	Parts           []Part     `json:"parts"`
	Formulas        []Formula  `json:"formulas"`
	Stated          []Stated   `json:"stated"`
	Interchangeable string     `json:"interchangeable"` // groups of names, with semicolons between
	Random          string     `json:"random"`          // variables with their distributions, likewise
	Mistakes        []Mistake  `json:"mistakes"`
	Closed          bool       `json:"closed"`
	Tolerance       string     `json:"tolerance"`
	Score           Score      `json:"score"`

	Template string   `json:"template"`
	Answers  []Answer `json:"answers"` // a single answer is the first
	Choice   Options  `json:"choice"`
	Hints    []Text   `json:"hints"` // of the question or the task

	Tests []Test `json:"tests"`
}

// New returns the form that a problem starts from.
func New() *Form { return &Form{Formulas: []Formula{{ID: "f1"}}, Answers: []Answer{{}}} }

// A Text is for people. One that is given once may be in either field, whatever its language.
type Text struct {
	EN string `json:"en"`
	RU string `json:"ru"`
}

// In returns the text in lang, or else the other.
func (t Text) In(lang message.Language) string {
	if lang == message.Russian {
		return cmp.Or(t.RU, t.EN)
	}
	return cmp.Or(t.EN, t.RU)
}

// A Note is what the comments of a file say about a row, or about the whole problem.
type Note struct {
	Comment string `json:"comment"`
	Allow   string `json:"allow"` // the checks whose warnings the author accepts, with spaces between
}

// A Picture is the diagram. Its data is kept elsewhere, under the ID.
type Picture struct {
	ID   string `json:"id"`
	File string `json:"file"` // empty if there is no picture
	Alt  Text   `json:"alt"`
}

// A Quantity declares a name.
type Quantity struct {
	Note
	Name       string `json:"name"`
	About      Text   `json:"about"`
	Unit       string `json:"unit"`
	Components string `json:"components"` // "a_1, a_2", and a matrix with semicolons between its rows
	Where      string `json:"where"`      // conditions, with semicolons between
	Integer    bool   `json:"integer"`
	Aliases    string `json:"aliases"`
	LaTeX      string `json:"latex"`
	Difference string `json:"difference"` // "true", "false" or empty
	Digits     string `json:"digits"`
	Decimals   string `json:"decimals"`
	Of         string `json:"of"`
	Is         string `json:"is"` // pieces, with semicolons between
	Form       string `json:"form"`
	Least      string `json:"least"`
}

// A Draw says where a given's value comes from.
type Draw string

// The draws.
const (
	Fixed       Draw = ""
	Range       Draw = "range"
	Choice      Draw = "choice"
	Letter      Draw = "letter"
	ByComponent Draw = "components" // each has a draw of its own
)

// A Value is a given, or one of its components. Only the fields of its draw count.
type Value struct {
	Draw    Draw   `json:"draw"`
	Value   string `json:"value"` // a vector or a matrix is in square brackets
	From    string `json:"from"`
	To      string `json:"to"`
	Step    string `json:"step"`
	Count   string `json:"count"`   // of a list whose numbers are all drawn from the range
	Choices string `json:"choices"` // with semicolons between
}

// A Given fixes a quantity.
type Given struct {
	Note
	Name string `json:"name"`
	Value
	Cells   []Value `json:"cells"`   // by rows
	Columns string  `json:"columns"` // empty for a vector
}

// A Formula is a base formula.
type Formula struct {
	Note
	ID      string `json:"id"`
	Formula string `json:"formula"`
	About   Text   `json:"about"`
	Hints   []Text `json:"hints"`
	Weight  string `json:"weight"`
}

// A Stated is an equation that the statement gives.
type Stated struct {
	Note
	Formula string `json:"formula"`
}

// A Mistake is a known misconception.
type Mistake struct {
	Note
	InsteadOf string `json:"instead_of"`
	Formula   string `json:"formula"`
	Message   Text   `json:"message"`
}

// A Score is the rule for the score. An empty share is the usual one.
type Score struct {
	Answer        string `json:"answer"`
	BareAnswer    string `json:"bare_answer"`
	FollowThrough string `json:"follow_through"`
	Revealed      string `json:"revealed"`
	HintCost      string `json:"hint_cost"`
	FreeErrors    string `json:"free_errors"`
	ErrorCost     string `json:"error_cost"`
}

// An Answer is what one blank, or the whole question, expects.
type Answer struct {
	Note
	Formula     string  `json:"formula"`
	Expanded    bool    `json:"expanded"`
	Factored    bool    `json:"factored"`
	LowestTerms bool    `json:"lowest_terms"`
	WithUnit    bool    `json:"with_unit"`
	Digits      string  `json:"digits"`
	From        string  `json:"from"`
	Wrong       []Wrong `json:"wrong"`
}

// A shape is a form that an answer may have to take, by its word in a file.
type shape struct {
	word  string
	asked *bool
}

func (a *Answer) shapes() []shape {
	return []shape{{"expanded", &a.Expanded}, {"factored", &a.Factored}, {"lowest-terms", &a.LowestTerms}, {"with-unit", &a.WithUnit}}
}

// A Wrong is an answer that the author has feedback for.
type Wrong struct {
	Formula string `json:"formula"`
	Message Text   `json:"message"`
}

// A Test is a saved attempt.
type Test struct {
	Note
	Name  string `json:"name"`
	Seed  string `json:"seed"`
	Each  bool   `json:"each"`
	Steps string `json:"steps"` // one on each line, with what is expected of it
}

func isBlank(texts ...string) bool { return strings.TrimSpace(strings.Join(texts, "")) == "" }
