package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/term"

	"github.com/steptrace/steptrace/internal/steps"
)

// isInteractive reports whether a person is typing and watching.
func (a *app) isInteractive() bool {
	return term.IsTerminal(int(a.stdin.Fd())) && a.isScreen(a.stdout)
}

// converse is the tutor: it sets the problem, answers what is typed, and sums up.
func (a *app) converse(ctx context.Context, c *checker) error {
	t := a.transcript(c)
	if err := t.statement(); err != nil {
		return err
	}
	if err := a.answerTyping(ctx, *t); err != nil {
		return err
	}
	return t.summary()
}

// answerTyping goes on until the student has both the answer and all its working, or leaves.
func (a *app) answerTyping(ctx context.Context, t transcript) error {
	keyboard := int(a.stdin.Fd())
	cooked, err := term.MakeRaw(keyboard)
	if err != nil {
		return err
	}
	defer func() { _ = term.Restore(keyboard, cooked) }() // nothing more could be done

	console := struct {
		io.Reader
		io.Writer
	}{a.stdin, a.stdout}
	editor := term.NewTerminal(console, t.colour.paint(bold, ">")+margin[1:])
	t.out = editor
	for t.each || !t.attempt.Solved() || t.attempt.Progress() < 1 {
		line, err := a.prompt(editor)
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		r, err := t.respond(ctx, line)
		if err != nil {
			return err
		}
		t.width = lineWidth(a.stdout)
		if err := t.followUp(r); err != nil {
			return err
		}
	}
	return nil
}

// prompt reads until there is a line to answer. Ctrl-C, Ctrl-D and "quit" give [io.EOF].
func (a *app) prompt(editor *term.Terminal) (string, error) {
	for {
		if width, height, err := term.GetSize(int(a.stdout.Fd())); err == nil && width > 0 {
			if err := editor.SetSize(width, height); err != nil {
				return "", err
			}
		}
		text, err := editor.ReadLine()
		if err != nil {
			fmt.Fprint(a.stdout, "\r\n\r\n")
			return "", err
		}
		line := steps.Line{Text: strings.TrimSpace(text)}
		if slices.Contains([]string{"quit", "exit", "выход"}, line.Text) {
			return "", io.EOF
		}
		if line.Text != "" && !line.IsComment() {
			return line.Text, nil
		}
	}
}
