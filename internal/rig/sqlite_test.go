//go:build linux

package rig_test

import (
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/steptrace/steptrace/internal/rig"
	"github.com/steptrace/steptrace/internal/school/store/storetest"
	"github.com/steptrace/steptrace/internal/slowtest"
)

// onSQLite starts a lesson on one server, with one more student who is not at work.
func onSQLite(t *testing.T) (l *lesson, server *rig.Server, file string, spare *rig.Student) {
	l, file = newLesson(t), storetest.SQLite(t)
	server = l.serve(t, "STEPTRACE_DATA="+filepath.Dir(file))
	l.url, l.db = server.URL, storetest.OpenAt(t, file)
	school, err := rig.NewSchool(l.ctx, l.db)
	check(t, err)
	class, err := school.NewClass(l.ctx, classSize+1)
	check(t, err)
	check(t, school.SetHomework(l.ctx, class, 12))
	l.students = class.Students[1:]
	return l, server, file, class.Students[0]
}

// The disk is full for the server alone, by a limit on the size of its files.
func TestFullDisk(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	l, server, _, spare := onSQLite(t)
	l.work(t, 12, func() error {
		var usual unix.Rlimit
		if err := unix.Prlimit(server.PID(), unix.RLIMIT_FSIZE, nil, &usual); err != nil {
			return err
		}
		return errors.Join(
			unix.Prlimit(server.PID(), unix.RLIMIT_FSIZE, &unix.Rlimit{Max: usual.Max}, nil),
			l.notSaved(spare),
			wantStatus(l.url+"/readyz", http.StatusOK),
			unix.Prlimit(server.PID(), unix.RLIMIT_FSIZE, &usual, nil))
	})
	check(t, errors.Join(spare.Send(l.ctx, l.url), spare.Audit(l.ctx, l.db), server.Stop()))
}

func TestDatabaseFileGoesMissing(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	l, server, file, spare := onSQLite(t)
	l.work(t, 12, func() error {
		return errors.Join(
			os.Rename(file, file+".moved"),
			l.notSaved(spare),
			wantStatus(l.url+"/readyz", http.StatusServiceUnavailable),
			os.Rename(file+".moved", file))
	})
	check(t, errors.Join(spare.Send(l.ctx, l.url), spare.Audit(l.ctx, l.db), wantStatus(l.url+"/readyz", http.StatusOK), server.Stop()))
}
