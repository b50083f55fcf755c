package moodle

import (
	"encoding/xml"
	"errors"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/steptrace/steptrace/internal/author/form"
	"github.com/steptrace/steptrace/internal/charset"
	"github.com/steptrace/steptrace/internal/engine/expr"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// The limits of an export.
const (
	MaxBytes     = 32 << 20
	MaxQuestions = 1000
)

// A Question is one of an export's, as Moodle wrote it.
type Question struct {
	Type            string     `xml:"type,attr"`
	Title           richText   `xml:"name"`
	Category        richText   `xml:"category"`
	Text            richText   `xml:"questiontext"`
	GeneralFeedback richText   `xml:"generalfeedback"`
	Hints           []richText `xml:"hint"`
	Answers         []answer   `xml:"answer"`

	// Before Moodle 2, a question had one picture beside its text.
	Image     string `xml:"image"`
	ImageData string `xml:"image_base64"`

	Single    string   `xml:"single"`
	Shuffle   string   `xml:"shuffleanswers"`
	WhenRight richText `xml:"correctfeedback"`
	WhenWrong richText `xml:"incorrectfeedback"`

	Units        []answerUnit `xml:"units>unit"`
	UnitsAreDue  string       `xml:"unitgradingtype"`
	UnitsDisplay string       `xml:"showunits"`
	Datasets     []dataset    `xml:"dataset_definitions>dataset_definition"`
	Synchronised string       `xml:"synchronize"`

	topic string
}

type richText struct {
	Format string `xml:"format,attr"`
	Text   string `xml:"text"`
	Files  []struct {
		Name string `xml:"name,attr"`
		Data string `xml:",chardata"`
	} `xml:"file"`
}

type answer struct {
	richText
	Bare     string   `xml:",chardata"` // the oldest exports have no <text>
	Fraction string   `xml:"fraction,attr"`
	Feedback richText `xml:"feedback"`

	Tolerance     string `xml:"tolerance"`
	ToleranceType string `xml:"tolerancetype"`
	LengthType    string `xml:"correctanswerformat"`
	Length        string `xml:"correctanswerlength"`
}

// share returns the part of the marks that an answer earns, from -1 to 1.
func (a answer) share() float64 {
	percent, _ := number(a.Fraction)
	return percent / 100
}

func (a answer) isRight() bool { return a.share() > 0.999 }

func (a answer) text() string { return strings.TrimSpace(a.Text + a.Bare) }

type answerUnit struct {
	Name       string `xml:"unit_name"`
	Multiplier string `xml:"multiplier"`
}

// A dataset is the values of one wildcard.
type dataset struct {
	Name         string `xml:"name>text"`
	Distribution string `xml:"distribution>text"`
	Minimum      string `xml:"minimum>text"`
	Maximum      string `xml:"maximum>text"`
	Decimals     string `xml:"decimals>text"`
	Count        string `xml:"itemcount"`
	Items        []struct {
		Number string `xml:"number"`
		Value  string `xml:"value"`
	} `xml:"dataset_items>dataset_item"`
}

// Name returns what the teacher calls the question, in a language if it has several.
func (q *Question) Name(lang message.Language) string {
	c := conversion{Question: q}
	return c.write(richText{Text: q.Title.Text}, asName).In(lang)
}

// Stem returns a name for the question's file, without an extension.
func (q *Question) Stem() string { return form.FileName(q.Name(message.English), "question") }

// IsExport reports whether a file's name is that of an export.
func IsExport(name string) bool { return strings.EqualFold(path.Ext(name), ".xml") }

// Parse returns the questions of an export. The error is a [message.Message].
func Parse(data []byte) ([]*Question, error) {
	if len(data) > MaxBytes {
		return nil, message.New("moodle.large").With("limit", strconv.Itoa(MaxBytes>>20))
	}
	var quiz struct {
		XMLName   xml.Name
		Questions []*Question `xml:"question"`
	}
	decoder := xml.NewDecoder(strings.NewReader(norm.NFC.String(charset.Detect(data, "").Decode(data))))
	decoder.Entity = xml.HTMLEntity
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	err := decoder.Decode(&quiz)
	if bad, ok := errors.AsType[*xml.SyntaxError](err); ok && quiz.XMLName.Local == "quiz" {
		return nil, message.New("moodle.broken").With("line", strconv.Itoa(bad.Line)).With("why", bad.Msg)
	}
	if err != nil || quiz.XMLName.Local != "quiz" {
		return nil, message.New("moodle.not-export")
	}
	topic := ""
	questions := slices.DeleteFunc(quiz.Questions, func(q *Question) bool {
		if q.Type == "category" {
			topic = topicOf(q.Category.Text)
		}
		q.topic = topic
		return q.Type == "category"
	})
	switch {
	case len(questions) == 0:
		return nil, message.New("moodle.empty")
	case len(questions) > MaxQuestions:
		return nil, message.New("moodle.many").With("limit", strconv.Itoa(MaxQuestions))
	}
	return questions, nil
}

// Moodle makes these categories itself.
var builtInCategory = lazyregexp.New(`(?i)^(?:\$\w+\$|top|default for .*|по умолчанию для .*)?$`)

// topicOf returns the last step of a category's path, in which "//" is a slash of a name's own.
func topicOf(category string) string {
	const slash = "\x00"
	category = strings.NewReplacer("//", slash, "</", "<"+slash).Replace(category)
	last := strings.TrimSpace(strings.ReplaceAll(category[strings.LastIndex(category, "/")+1:], slash, "/"))
	if builtInCategory.MatchString(last) {
		return ""
	}
	return new(conversion).write(richText{Text: last}, asName).In(message.English)
}

// number reads one as Moodle does, with a point or a comma.
func number(text string) (float64, bool) {
	x, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
	return x, err == nil && expr.Finite(x)
}

func whole(text string) int {
	n, _ := strconv.Atoi(strings.TrimSpace(text))
	return n
}

// isSet reads a flag, which some versions write as a word and some as a digit.
func isSet(text string, otherwise bool) bool {
	set, err := strconv.ParseBool(strings.TrimSpace(text))
	return set || err != nil && otherwise
}
