package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/steptrace/steptrace/internal/load"
	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/study"
	"github.com/steptrace/steptrace/internal/web"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/problems"
)

const defaultAddress = "127.0.0.1:8080"

type serveOptions struct {
	database
	address    string
	problems   string
	logLevel   slog.Level
	baseURL    baseURL
	proxies    networks
	limits     kit.Limits
	metrics    privateAddress
	logFormat  logFormat
	ltiPrivate bool
	noOwnTasks bool
}

func (a *app) serveCommand() *cobra.Command {
	o := serveOptions{limits: kit.DefaultLimits(), logFormat: "text"}
	cmd := &cobra.Command{
		Use:     "serve",
		Short:   a.text("serve.short"),
		Long:    a.text("serve.long"),
		Example: "  steptrace serve\n  steptrace serve --addr :8080 --problems my-problems",
		Args:    takes(0, 0),
		PreRunE: a.flagsFromEnvironment,
		RunE:    func(cmd *cobra.Command, _ []string) error { return a.serve(cmd.Context(), o) },
	}
	a.databaseFlags(cmd, &o.database)
	cmd.Flags().StringVar(&o.address, "addr", "", a.text("serve.flag-addr"))
	cmd.Flags().StringVar(&o.problems, "problems", "", a.text("serve.flag-problems"))
	cmd.Flags().Var(&o.baseURL, "base-url", a.text("serve.flag-base-url"))
	cmd.Flags().Var(&o.proxies, "trusted-proxies", a.text("serve.flag-trusted-proxies"))
	cmd.Flags().Var(rateFlag{&o.limits.Address}, "address-rate", a.text("serve.flag-address-rate"))
	cmd.Flags().Var(rateFlag{&o.limits.Session}, "session-rate", a.text("serve.flag-session-rate"))
	cmd.Flags().BoolVar(&o.ltiPrivate, "lti-allow-private", false, a.text("serve.flag-lti-allow-private"))
	cmd.Flags().BoolVar(&o.noOwnTasks, "no-own-tasks", false, a.text("serve.flag-no-own-tasks"))
	cmd.Flags().Var(&o.metrics, "metrics-addr", a.text("serve.flag-metrics-addr"))
	cmd.Flags().Var(&o.logFormat, "log-format", a.text("serve.flag-log-format"))
	cmd.Flags().TextVar(&o.logLevel, "log-level", slog.LevelInfo, a.text("serve.flag-log-level"))
	return cmd
}

// flagsFromEnvironment sets each of a command's own flags that was left out, such as
// --log-level, from its variable, such as STEPTRACE_LOG_LEVEL.
func (a *app) flagsFromEnvironment(cmd *cobra.Command, _ []string) (err error) {
	cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		name := variableOf(flag)
		if value := strings.TrimSpace(a.getenv(name)); value != "" && !flag.Changed && flag.Value.Set(value) != nil {
			err = message.New("serve.bad-variable").With("name", name).With("usage", strings.ReplaceAll(flag.Usage, "`", ""))
		}
	})
	return err
}

func variableOf(flag *pflag.Flag) string {
	return "STEPTRACE_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
}

func (a *app) serve(ctx context.Context, o serveOptions) (err error) {
	offered, err := a.offeredProblems(ctx, o.problems)
	if err != nil {
		return err
	}
	listener, err := listen(o.address)
	if err != nil {
		return err
	}
	defer listener.Close()
	_, isNew := a.missingFile(o.database)
	db, place, err := a.openDatabase(ctx, o.database)
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(err, db.Close()) }()

	log := o.logFormat.logger(a.stderr, o.logLevel)
	site, err := web.New(ctx, web.Config{
		Store: db, Problems: offered, Log: log, NoOwnTasks: o.noOwnTasks, Memory: a.grantedMemory(),
		Limits: o.limits, BaseURL: string(o.baseURL), Proxies: kit.Proxies(o.proxies), LTIAllowPrivate: o.ltiPrivate,
	})
	if err != nil {
		return err
	}
	var private net.Listener
	if o.metrics != "" {
		if private, err = listenOn("metrics-addr", string(o.metrics)); err != nil {
			return err
		}
		site.Workers = append(site.Workers, web.Beside(private, site.Metrics, log))
	}
	a.say(message.New("serve.ready").With("url", urlOf(listener)))
	a.say(message.New("serve.data").With("place", place))
	if isNew {
		a.say(message.New("serve.new-database"))
	}
	if private != nil {
		a.say(message.New("serve.metrics").With("url", urlOf(private)+"/metrics"))
	}
	// A server that cannot write now, as on a full disk, can still show what is stored.
	if err := a.offerSetup(ctx, site.Accounts, cmp.Or(string(o.baseURL), urlOf(listener))); err != nil {
		log.Error("no link to create the administrator", "error", err)
	}
	return web.Serve(ctx, listener, site, log, site.Workers...)
}

// offeredProblems returns the bank and then a folder's problems. A faulty file is reported
// and left out, so that it does not keep a class from the others.
func (a *app) offeredProblems(ctx context.Context, folder string) ([]*study.Problem, error) {
	offered, faults := study.ReadFolder(ctx, problems.FS, "")
	if folder != "" {
		if info, err := os.Stat(folder); err == nil && !info.IsDir() {
			return nil, message.New("serve.not-a-folder").With("path", folder)
		} else if err != nil {
			return nil, load.Unreadable(folder, err)
		}
		own, ownFaults := study.ReadFolder(ctx, os.DirFS(folder), filepath.ToSlash(folder))
		if len(own)+len(ownFaults) == 0 {
			a.complain(message.New("serve.no-files").With("path", folder))
		}
		offered, faults = append(offered, own...), append(faults, ownFaults...)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	for _, fault := range faults {
		a.complain(fault)
	}
	if len(faults) > 0 {
		a.complain(message.New("serve.left-out").With("count", fmt.Sprint(len(faults))))
	}
	return offered, nil
}

// listen takes any free port if none was asked for and the usual one is busy.
func listen(address string) (net.Listener, error) {
	listener, err := listenOn("addr", cmp.Or(address, defaultAddress))
	if err != nil && address == "" {
		return listenOn("addr", "127.0.0.1:0")
	}
	return listener, err
}

func listenOn(flag, address string) (net.Listener, error) {
	// The server ends idle connections itself, and probes would cost each new one four system calls.
	listener, err := (&net.ListenConfig{KeepAlive: -1}).Listen(context.Background(), "tcp", address)
	if cause, ok := errors.AsType[*net.OpError](err); ok {
		err = cause.Err
	}
	if err != nil {
		return nil, message.New("serve.cannot-listen").With("address", address).With("why", err.Error()).With("flag", flag)
	}
	return listener, nil
}

// urlOf returns where a browser on this machine finds a listener.
func urlOf(listener net.Listener) string {
	if address, ok := listener.Addr().(*net.TCPAddr); ok && address.IP.IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d", address.Port)
	}
	return "http://" + listener.Addr().String()
}
