//go:build linux

package rig

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
)

// A Program says how to run the server.
type Program struct {
	Path string
	Env  []string // all that it has, but for where it listens
	Log  io.Writer
}

// A Server is one process of "steptrace serve".
type Server struct {
	*process
	URL     string
	Private string // the URL of its metrics and profiles, without a path
}

// Serve starts a server on free ports, and waits until it answers.
func (p Program) Serve(ctx context.Context) (*Server, error) {
	said, out, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer func() { // a server whose output has no reader would die of writing to it
		go func() {
			defer said.Close()
			_, _ = io.Copy(io.Discard, said)
		}()
	}()
	cmd := exec.CommandContext(ctx, p.Path, "serve", "--addr", "127.0.0.1:0", "--metrics-addr", "127.0.0.1:0")
	cmd.Env, cmd.Stdout, cmd.Stderr = slices.Concat(p.Env, []string{"LANG=C"}), out, p.Log
	s := &Server{}
	s.process, err = start(cmd, nil)
	if out.Close(); err != nil {
		return nil, err
	}
	words := bufio.NewScanner(said)
	for words.Split(bufio.ScanWords); words.Scan(); {
		switch word := words.Text(); {
		case strings.HasSuffix(word, "/metrics"): // it comes after the site's own
			s.Private = strings.TrimSuffix(word, "/metrics")
			return s, nil
		case strings.HasPrefix(word, "http://127.0.0.1:"):
			s.URL = word
		}
	}
	s.Kill()
	return nil, fmt.Errorf("the server did not start: %s", cmd.ProcessState)
}

// Kill ends the server with no warning.
func (s *Server) Kill() { s.end(syscall.SIGKILL) }

// Stop asks the server to end, and reports whether it did so cleanly.
func (s *Server) Stop() error {
	if s.end(syscall.SIGTERM); !s.cmd.ProcessState.Success() {
		return fmt.Errorf("the server ended with %s", s.cmd.ProcessState)
	}
	return nil
}
