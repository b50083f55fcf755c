package cli

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school/account"
)

type recoverOptions struct {
	database
	baseURL baseURL
}

func (a *app) resetPasswordCommand() *cobra.Command {
	var o recoverOptions
	cmd := &cobra.Command{
		Use:     "reset-password [LOGIN]",
		Short:   a.text("recover.short"),
		Long:    a.text("recover.long"),
		Example: "  steptrace reset-password\n  steptrace reset-password ada --base-url https://tutor.example.org",
		Args:    takes(0, 1),
		PreRunE: a.flagsFromEnvironment,
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.resetPassword(cmd.Context(), o, cmp.Or(args...))
		},
	}
	a.databaseFlags(cmd, &o.database)
	cmd.Flags().Var(&o.baseURL, "base-url", a.text("recover.flag-base-url"))
	return cmd
}

func (a *app) resetPassword(ctx context.Context, o recoverOptions, login string) (err error) {
	// Opening would create a database, in which a link is of no use to the server.
	if path, missing := a.missingFile(o.database); missing {
		return message.New("recover.no-database").With("path", path)
	}
	db, _, err := a.openDatabase(ctx, o.database)
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(err, db.Close()) }()

	accounts, origin := account.New(db), cmp.Or(string(o.baseURL), "http://"+defaultAddress)
	recoveries, err := accounts.Recover(ctx, login)
	if err != nil {
		return err
	}
	if len(recoveries) == 0 {
		return a.offerSetup(ctx, accounts, origin)
	}
	for _, r := range recoveries {
		a.say(message.New("recover.link").With("name", r.User.Name).With("login", r.User.Login))
		a.say(message.Verbatim("  " + r.Token.Link(origin)))
	}
	return nil
}

// offerSetup prints the link that creates the administrator, if there is none.
func (a *app) offerSetup(ctx context.Context, accounts *account.Service, origin string) error {
	token, err := accounts.Setup(ctx)
	if token != "" {
		a.say(message.New("recover.setup"))
		a.say(message.Verbatim("  " + token.Link(origin)))
	}
	return err
}
