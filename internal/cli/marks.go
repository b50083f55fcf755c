package cli

import (
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"

	"github.com/steptrace/steptrace/internal/author/grade"
	"github.com/steptrace/steptrace/internal/engine/problem"
	"github.com/steptrace/steptrace/internal/engine/verdict"
	"github.com/steptrace/steptrace/internal/lazyregexp"
	"github.com/steptrace/steptrace/internal/message"
)

// A markColumn is a column of the table and of the CSV, for the files that were marked.
type markColumn struct {
	heading message.Message
	value   func(*grade.Mark) string
}

func (a *app) markColumns(p *problem.Problem, share, number func(float64) string) []markColumn {
	count := func(verdicts ...verdict.Verdict) func(*grade.Mark) string {
		return func(m *grade.Mark) string {
			n := 0
			for _, v := range verdicts {
				n += m.Verdicts[v]
			}
			return strconv.Itoa(n)
		}
	}
	columns := []markColumn{{message.New("cli.score"), func(m *grade.Mark) string { return share(m.Score.Value) }}}
	for i, part := range p.File.Parts {
		heading := message.New("cli.part").With("label", part.Label)
		columns = append(columns, markColumn{heading, func(m *grade.Mark) string { return number(m.Score.Parts[i].Earned) }})
	}
	columns = append(columns,
		markColumn{message.New("cli.progress"), func(m *grade.Mark) string { return share(m.Progress) }},
		markColumn{message.New("grade.solved"), func(m *grade.Mark) string { return yesOrNo(m.Solved).In(a.lang) }},
		markColumn{message.New("grade.steps"), func(m *grade.Mark) string { return strconv.Itoa(m.Steps()) }},
		markColumn{message.New("grade.incorrect"), count(verdict.Incorrect)},
		markColumn{message.New("grade.doubtful"), count(verdict.Suspicious, verdict.Unsupported)},
		markColumn{message.New("grade.unread"), count(verdict.Invalid)},
		markColumn{message.New("grade.hints"), func(m *grade.Mark) string { return strconv.Itoa(m.Hints) }},
	)
	if p.Varies() {
		columns = append(columns, markColumn{message.New("grade.variant"), func(m *grade.Mark) string { return strconv.FormatUint(m.Seed, 10) }})
	}
	return columns
}

func (a *app) marksAsTable(p *problem.Problem, marks []grade.Mark) error {
	columns := a.markColumns(p, percent, decimal)
	headings := []string{a.text("grade.student")}
	for _, column := range columns {
		headings = append(headings, column.heading.In(a.lang))
	}
	var rows table
	rows.addHeading(headings...)
	marked, sum := 0, 0.0
	for _, mark := range marks {
		if mark.Fault != nil {
			rows.add(cell{mark.Student, red}, cell{"—", red})
			continue
		}
		row := []cell{{mark.Student, cyan}}
		for _, column := range columns {
			row = append(row, cell{text: column.value(&mark)})
		}
		rows.add(row...)
		marked, sum = marked+1, sum+mark.Score.Value
	}
	summary := message.Sentences{message.New("grade.marked").With("marked", strconv.Itoa(marked)).With("all", strconv.Itoa(len(marks)))}
	if marked > 0 {
		summary = append(summary, message.New("grade.mean").With("score", percent(sum/float64(marked))))
	}
	_, err := fmt.Fprintf(a.stdout, "%s\n%s\n", rows.render(a.palette(a.stdout), ""), summary.In(a.lang))
	return err
}

// marksAsCSV writes what Excel opens rightly in the user's language: UTF-8 behind a
// byte-order mark, CRLF and, in Russian, semicolons and decimal commas.
func (a *app) marksAsCSV(p *problem.Problem, marks []grade.Mark) error {
	out, number := csv.NewWriter(a.stdout), decimal
	out.UseCRLF = true
	if a.lang == message.Russian {
		out.Comma = ';'
		number = func(x float64) string { return strings.Replace(decimal(x), ".", ",", 1) }
	}
	columns := a.markColumns(p, func(share float64) string { return number(100*share) + "%" }, number)
	headings := []string{a.text("grade.student")}
	for _, column := range columns {
		headings = append(headings, asSpreadsheetText(column.heading.In(a.lang)))
	}
	records := [][]string{append(headings, a.text("grade.comment"), a.text("grade.file"))}
	for _, mark := range marks {
		values, comment := make([]string, len(columns)), mark.Fault
		if mark.Fault == nil {
			for i, column := range columns {
				values[i] = column.value(&mark)
			}
			comment = mark.Score.Explanation
		}
		record := append([]string{asSpreadsheetText(mark.Student)}, values...)
		records = append(records, append(record, asSpreadsheetText(comment.In(a.lang)), asSpreadsheetText(mark.Path)))
	}
	if _, err := a.stdout.WriteString("\ufeff"); err != nil {
		return err
	}
	return out.WriteAll(records)
}

// formulaStart finds where a spreadsheet would see a formula: at the start of a field,
// and after a separator in it, since the spreadsheet may split at another one than ours.
var formulaStart = lazyregexp.New(`(^|[,;])([\s\pZ"]*[=+\-@＝＋－＠])`)

// asSpreadsheetText puts an apostrophe before whatever would be run as a formula.
func asSpreadsheetText(text string) string {
	return formulaStart.ReplaceAllString(oneLine(text), "$1'$2")
}

// A markRecord is a line of the output of --json. It has an error, or else the earnings.
type markRecord struct {
	Student string `json:"student"`
	File    string `json:"file"`
	Error   string `json:"error,omitzero"`
	*earnings
}

type earnings struct {
	Seed     uint64         `json:"seed"`
	Score    float64        `json:"score"`
	Message  string         `json:"message"`
	Parts    []partEarnings `json:"parts,omitzero"`
	Progress float64        `json:"progress"`
	Solved   bool           `json:"solved"`
	Verdicts map[string]int `json:"verdicts"`
	Hints    int            `json:"hints"`
}

type partEarnings struct {
	Label  string  `json:"label"`
	Earned float64 `json:"earned"`
	Marks  float64 `json:"marks"`
	Solved bool    `json:"solved"`
}

func (a *app) marksAsJSON(_ *problem.Problem, marks []grade.Mark) error {
	records := make([]markRecord, len(marks))
	for i, m := range marks {
		records[i] = markRecord{Student: m.Student, File: m.Path}
		if m.Fault != nil {
			records[i].Error = m.Fault.In(a.lang)
			continue
		}
		e := &earnings{
			Seed: m.Seed, Score: m.Score.Value, Message: m.Score.Explanation.In(a.lang),
			Progress: m.Progress, Solved: m.Solved, Verdicts: map[string]int{}, Hints: m.Hints,
		}
		for v, n := range m.Verdicts {
			e.Verdicts[verdict.Verdict(v).String()] = n
		}
		for _, part := range m.Score.Parts {
			e.Parts = append(e.Parts, partEarnings(part))
		}
		records[i].earnings = e
	}
	return encodeLines(a.jsonEncoder(), records)
}

func yesOrNo(yes bool) message.Message {
	if yes {
		return message.New("grade.yes")
	}
	return message.New("grade.no")
}
