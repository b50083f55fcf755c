// Package web puts the server together: a store and some problems go in, and the
// router of the whole site comes out. [Serve] runs it.
package web

import (
	"context"
	"log/slog"
	"net/http"
	"slices"
	"time"

	"github.com/steptrace/steptrace/docs"
	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/assignment"
	"github.com/steptrace/steptrace/internal/school/class"
	"github.com/steptrace/steptrace/internal/school/dispute"
	"github.com/steptrace/steptrace/internal/school/library"
	"github.com/steptrace/steptrace/internal/school/lti"
	"github.com/steptrace/steptrace/internal/school/lti/outbox"
	"github.com/steptrace/steptrace/internal/school/mark"
	"github.com/steptrace/steptrace/internal/school/mastery"
	"github.com/steptrace/steptrace/internal/school/regrade"
	"github.com/steptrace/steptrace/internal/school/report"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/school/study"
	"github.com/steptrace/steptrace/internal/web/api"
	"github.com/steptrace/steptrace/internal/web/assignments"
	"github.com/steptrace/steptrace/internal/web/disputes"
	"github.com/steptrace/steptrace/internal/web/editor"
	"github.com/steptrace/steptrace/internal/web/help"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/people"
	"github.com/steptrace/steptrace/internal/web/platform"
	"github.com/steptrace/steptrace/internal/web/reports"
	"github.com/steptrace/steptrace/internal/web/skills"
	"github.com/steptrace/steptrace/internal/web/static"
	"github.com/steptrace/steptrace/internal/web/student"
	"github.com/steptrace/steptrace/internal/web/view"
	"github.com/steptrace/steptrace/internal/web/worksheet"
)

// Config is what a site is made of.
type Config struct {
	Store    *store.Store
	Problems []*study.Problem // for practice; of two with one name, the later
	Log      *slog.Logger
	Limits   kit.Limits
	BaseURL  string // where users find the site, such as "https://tutor.example.org"; may be empty
	Proxies  kit.Proxies
	Memory   int64 // see [study.Config]

	NoOwnTasks      bool // "Check my own working" is off
	LTIAllowPrivate bool // platforms may be at private addresses, and speak plain HTTP
}

// A Site is the server's routes, and the services behind them.
type Site struct {
	*kit.Router
	Accounts    *account.Service
	Classes     *class.Service
	Library     *library.Service
	Study       *study.Service
	Assignments *assignment.Service
	Mastery     *mastery.Service
	Regrading   *regrade.Service
	Disputes    *dispute.Service
	LTI         *lti.Service
	Workers     []Worker     // for [Serve] to run
	Metrics     http.Handler // for a listener that is not public
}

// New returns the whole site.
func New(ctx context.Context, config Config) (*Site, error) {
	accounts := account.New(config.Store)
	classes := class.New(config.Store, accounts)
	libraries := library.New(config.Store, config.Problems)
	marked := mark.Hook(outbox.Queue)
	var masteries *mastery.Service // which needs the service whose drills it marks
	studies, err := study.New(ctx, study.Config{
		Store: config.Store, Problems: config.Problems, Assignments: assignment.Proctor{Store: config.Store, Hook: marked},
		MarkDrill: func(ctx context.Context, tx *store.Tx, round store.Attempt) (float64, error) {
			return masteries.MarkDrill(ctx, tx, round)
		},
		NoOwnTasks: config.NoOwnTasks, Timeout: config.Limits.Judging, Memory: config.Memory,
	})
	if err != nil {
		return nil, err
	}
	assigned := assignment.New(assignment.Config{Store: config.Store, Study: studies, Classes: classes, Library: libraries, Marked: marked})
	masteries = mastery.New(mastery.Config{Store: config.Store, Study: studies, Classes: classes, Assignments: assigned, Bank: libraries.Bank()})
	regrading := regrade.New(config.Store, studies, assigned)
	contested := dispute.New(config.Store, studies, classes, libraries)
	reporting := report.New(config.Store, classes, studies)
	platforms := lti.New(lti.Config{Store: config.Store, Accounts: accounts, Classes: classes, Library: libraries, AllowPrivate: config.LTIAllowPrivate})
	operations, err := api.Routes(studies, accounts, contested, reporting)
	if err != nil {
		return nil, err
	}
	probes := &health{db: config.Store}
	counts := newMetrics(probes)
	setting := assignments.Pages{Assignments: assigned, Regrading: regrading, Classes: classes, Library: libraries, Study: studies}
	routes := slices.Concat(
		probes.routes(),
		static.Routes(),
		help.Routes(docs.FS),
		people.Routes(accounts, classes, studies.Reserved, masteries),
		skills.Routes(masteries, assigned),
		student.Routes(studies, assigned, contested),
		disputes.Routes(contested),
		reports.Routes(reporting),
		setting.Routes(),
		worksheet.Pages{Assignments: assigned, Classes: classes, Library: libraries, Propose: setting.Propose}.Routes(),
		editor.Routes(libraries),
		platform.Routes(platforms),
		operations,
	)
	router, err := kit.NewRouter(kit.Config{
		Accounts: accounts, Store: config.Store, Log: config.Log, ErrorPage: view.RenderError, Observe: counts.observe,
		Limits: config.Limits, BaseURL: config.BaseURL, Proxies: config.Proxies,
	}, platform.Confine(platforms, disputes.Count(contested, routes)))
	if err != nil {
		return nil, err
	}
	return &Site{
		Router: router, Accounts: accounts, Classes: classes, Library: libraries, Study: studies, Assignments: assigned, Regrading: regrading,
		Mastery: masteries, Disputes: contested, LTI: platforms, Metrics: counts.handler(),
		Workers: []Worker{
			cleanUp(config.Store, config.Log),
			Every(time.Second, "send grades", config.Log, platforms.Outbox.Deliver),
			Every(20*time.Second, "find the skills to drill", config.Log, masteries.WarmUp),
			Every(lti.LoginLife, "sweep launches", config.Log, platforms.Sweep),
		},
	}, nil
}
