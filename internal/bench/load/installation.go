//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/steptrace/steptrace/internal/rig"
	"github.com/steptrace/steptrace/internal/school/store"
)

const sqlite, postgres = "sqlite", "postgres"

// An installation is the processes under load, and the school that works on them.
type installation struct {
	database, title string
	folder          string // for SQLite's files
	url             string // that students send to
	servers         []*rig.Server
	postgres        *rig.Postgres // nil on SQLite
	balancer        *rig.Balancer // likewise

	db       *store.Store
	school   *rig.School
	classes  []rig.Class
	students []*rig.Student

	closers []func()
}

// open starts everything. Whether or not it succeeds, close stops what it has started.
func (s *installation) open(ctx context.Context, binary, database string, students int) (err error) {
	s.database = database
	// All the students have one address here.
	program := rig.Program{Path: binary, Log: os.Stderr, Env: []string{"STEPTRACE_ADDRESS_RATE=0", "GOMEMLIMIT=" + os.Getenv("GOMEMLIMIT")}}
	start := s.startOnSQLite
	if database == postgres {
		start = s.startOnPostgres
	}
	address, err := start(ctx, program)
	if err != nil {
		return err
	}
	if s.db, err = store.Open(ctx, address); err != nil {
		return err
	}
	s.closers = append(s.closers, func() { s.db.Close() })
	if s.school, err = rig.NewSchool(ctx, s.db); err != nil {
		return err
	}
	const classSize = 25
	for len(s.students) < students {
		class, err := s.school.NewClass(ctx, min(classSize, students-len(s.students)))
		if err != nil {
			return err
		}
		s.classes, s.students = append(s.classes, class), append(s.students, class.Students...)
	}
	if s.balancer != nil {
		// The replicas cannot tell, and a socket between the two would only take the processor from them.
		for _, student := range s.students {
			student.Via = s.balancer
		}
	}
	return nil
}

func (s *installation) startOnSQLite(ctx context.Context, program rig.Program) (address string, err error) {
	s.title = "One server on SQLite:"
	program.Env = append(program.Env, "STEPTRACE_DATA="+s.folder)
	s.url, err = s.serve(ctx, program)
	return filepath.Join(s.folder, "steptrace.db"), err
}

func (s *installation) startOnPostgres(ctx context.Context, program rig.Program) (address string, err error) {
	s.title = "Two replicas on PostgreSQL, behind a round-robin balancer:"
	if s.postgres, err = rig.StartPostgres(ctx); err != nil {
		return "", err
	}
	s.balancer = rig.StartBalancer()
	s.closers = append(s.closers, func() { s.postgres.Close() }, s.balancer.Close)
	program.Env = append(program.Env, "STEPTRACE_DATABASE="+s.postgres.URL())
	first, firstErr := s.serve(ctx, program)
	second, secondErr := s.serve(ctx, program)
	s.balancer.Route(first, second)
	s.url = s.balancer.URL
	return s.postgres.URL(), errors.Join(firstErr, secondErr)
}

func (s *installation) serve(ctx context.Context, program rig.Program) (url string, err error) {
	server, err := program.Serve(ctx)
	if err != nil {
		return "", err
	}
	s.servers, s.closers = append(s.servers, server), append(s.closers, server.Kill)
	return server.URL, nil
}

func (s *installation) close() {
	for _, student := range s.students {
		student.Leave()
	}
	for _, undo := range slices.Backward(s.closers) {
		undo()
	}
}

// usage returns that of each server, of PostgreSQL if there is one, and of the students with their balancer.
func (s *installation) usage() (all []rig.Usage, err error) {
	add := func(u rig.Usage, failure error) { all, err = append(all, u), errors.Join(err, failure) }
	for _, server := range s.servers {
		add(server.Usage())
	}
	if s.postgres != nil {
		add(s.postgres.Usage())
	}
	add(rig.OwnUsage())
	return all, err
}

func (s *installation) audit(ctx context.Context) error {
	for _, student := range s.students {
		if err := student.Audit(ctx, s.db); err != nil {
			return err
		}
	}
	fmt.Println("\nThe database has every acknowledged step, once.")
	return nil
}
