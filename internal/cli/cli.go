// Package cli is the steptrace command line.
//
// Arguments and streams go in, and an exit status comes out: 0 when the command did its
// job, 1 when its answer is no, 2 for a wrong call or a faulty file. Results go to standard
// output and everything else to standard error, in the user's language. Each command has a
// file of its own, and is a method of [app] that root.go lists.
package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strconv"
	"syscall"

	"github.com/steptrace/steptrace/internal/message"
)

// An exitStatus is an error that ends the program with that status, and says nothing more.
type exitStatus int

const (
	exitNo          exitStatus = 1 // the answer is no: not equivalent, or a fault was found
	exitTrouble     exitStatus = 2 // a wrong call or a faulty file
	exitInterrupted exitStatus = 130
)

func (s exitStatus) Error() string { return "exit status " + strconv.Itoa(int(s)) }

// An app is what all commands share.
type app struct {
	stdin          interruptible
	stdout, stderr *os.File
	getenv         func(string) string
	lang           message.Language
}

// Main runs the process's command line and returns its exit status.
// The first Ctrl-C cancels the command's context, and a second ends the process.
func Main() int {
	if os.Getenv("GOMEMLIMIT")+os.Getenv("GOGC") == "" {
		new(memoryLimit).follow()
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop)
	a := &app{stdin: interruptible{os.Stdin, ctx}, stdout: os.Stdout, stderr: os.Stderr, getenv: os.Getenv}
	return int(a.run(ctx, os.Args[1:]))
}

func (a *app) run(ctx context.Context, args []string) exitStatus {
	a.lang = a.language(args)
	root := a.rootCommand()
	root.SetArgs(args)
	err := root.ExecuteContext(ctx)
	if status, ok := errors.AsType[exitStatus](err); ok || err == nil {
		return status
	}
	if ctx.Err() != nil {
		return exitInterrupted
	}
	a.complain(err)
	return exitTrouble
}

// complain writes an error to standard error, in the user's language if it is a phrase.
func (a *app) complain(err error) { fmt.Fprintln(a.stderr, printable(a.wordError(err))) }

func (a *app) wordError(err error) string {
	type phrasedError interface {
		error
		message.Phrase
	}
	if phrase, ok := errors.AsType[phrasedError](err); ok {
		return phrase.In(a.lang)
	}
	return err.Error()
}

// text words a message that has no placeholders.
func (a *app) text(id string) string { return message.New(id).In(a.lang) }

// say writes a phrase to standard output as a line, with no control characters in it.
func (a *app) say(phrase message.Phrase) { fmt.Fprintln(a.stdout, printable(phrase.In(a.lang))) }

// jsonEncoder writes each value to standard output as one line, at once.
func (a *app) jsonEncoder() *json.Encoder { return newEncoder(a.stdout) }

func newEncoder(w io.Writer) *json.Encoder {
	out := json.NewEncoder(w)
	out.SetEscapeHTML(false)
	return out
}

func encodeLines[T any](out *json.Encoder, values []T) error {
	for _, value := range values {
		if err := out.Encode(value); err != nil {
			return err
		}
	}
	return nil
}
