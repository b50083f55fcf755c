package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/steptrace/steptrace/internal/author/moodle"
	"github.com/steptrace/steptrace/internal/load"
	"github.com/steptrace/steptrace/internal/message"
)

func (a *app) importCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "import EXPORT [FOLDER]",
		Short:   a.text("moodle.short"),
		Long:    a.text("moodle.long"),
		Example: "  steptrace import questions.xml\n  steptrace import questions.xml mechanics",
		Args:    takes(1, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			questions, err := readExport(args[0])
			if err != nil {
				return err
			}
			return a.importQuestions(cmd.Context(), questions, argumentOr(args, 1, strings.TrimSuffix(args[0], filepath.Ext(args[0]))))
		},
	}
}

// readExport reads one byte more than an export may have, so that a larger one is refused.
func readExport(path string) ([]*moodle.Question, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, load.Unreadable(path, err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, moodle.MaxBytes+1))
	if err != nil {
		return nil, load.Unreadable(path, err)
	}
	questions, err := moodle.Parse(data)
	return questions, load.InFile(path, err)
}

func (a *app) importQuestions(ctx context.Context, questions []*moodle.Question, folder string) error {
	refused := 0
	for i, q := range questions {
		heading := fmt.Sprintf("%d. %s", i+1, printable(q.Name(a.lang)))
		p, err := q.Convert(ctx)
		if why, ok := errors.AsType[message.Message](err); ok {
			refused++
			fmt.Fprintf(a.stdout, "%s: %s. %s\n", heading, a.palette(a.stdout).paint(red, a.text("moodle.refused")), printable(why.In(a.lang)))
			continue
		} else if err != nil {
			return err
		}
		path, err := writeImported(folder, q.Stem(), p)
		if err != nil {
			return err
		}
		fmt.Fprintf(a.stdout, "%s: %s\n", heading, printable(path))
		for _, note := range p.Notes {
			fmt.Fprintf(a.stdout, "   %s\n", printable(note.In(a.lang)))
		}
	}
	a.say(message.New("moodle.summary").With("taken", strconv.Itoa(len(questions)-refused)).With("refused", strconv.Itoa(refused)))
	if refused > 0 {
		return exitNo
	}
	return nil
}

// writeImported writes a problem and its picture under a name that no file has, and returns its path.
func writeImported(folder, stem string, p moodle.Problem) (string, error) {
	name, pictureType := stem, filepath.Ext(p.Form.Picture.File)
	exists := func(extension string) bool {
		_, err := os.Lstat(filepath.Join(folder, name+extension))
		return err == nil
	}
	for n := 2; exists(".yaml") || p.Picture != nil && exists(pictureType); n++ {
		name = stem + "-" + strconv.Itoa(n)
	}
	if p.Picture != nil {
		p.Form.Picture.File = name + pictureType
		if err := create(filepath.Join(folder, p.Form.Picture.File), p.Picture); err != nil {
			return "", err
		}
	}
	path := filepath.Join(folder, name+".yaml")
	return path, create(path, p.Form.Source())
}
