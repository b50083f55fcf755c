// Package api is the JSON API under /api/v1, and its OpenAPI document.
//
// The document is generated from the types of this package. They are the only things that
// are sent, and none has a field for a problem's formulas, its values or a hint not yet asked for.
package api

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"unicode/utf8"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/dispute"
	"github.com/steptrace/steptrace/internal/school/report"
	"github.com/steptrace/steptrace/internal/school/study"
	"github.com/steptrace/steptrace/internal/web/kit"
)

const (
	prefix  = "/api/v1"
	maxBody = 1 << 20
)

// handlers are the operations.
type handlers struct {
	study    *study.Service
	accounts *account.Service
	disputes *dispute.Service
	reports  *report.Service
}

// Routes returns the operations and their document.
func Routes(s *study.Service, accounts *account.Service, disputes *dispute.Service, reports *report.Service) ([]kit.Route, error) {
	t, h := newTable(), handlers{study: s, accounts: accounts, disputes: disputes, reports: reports}

	add(t, "POST /check", kit.Anyone, "check", "Judge lines as one attempt, and store nothing", h.check)
	add(t, "GET /problems", kit.Anyone, "list-problems", "List the problems for practice", h.problems)
	add(t, "GET /problems/{name}", kit.Anyone, "get-problem", "Get a variant of a problem", h.problem)

	add(t, "POST /guests", kit.Anyone, "create-guest", "Become a guest, and get a token", h.createGuest)
	add(t, "DELETE /session", kit.AnyUser, "end-session", "Revoke the token of this request", h.endSession)

	add(t, "POST /attempts", kit.AnyUser, "start-attempt", "Resume the latest attempt at a problem, or start the first", h.start)
	add(t, "GET /attempts/{id}", kit.AnyUser, "get-attempt", "Get an attempt", h.attempt)
	add(t, "GET /attempts/{id}/problem", kit.AnyUser, "get-attempt-problem", "Get the variant that an attempt is at", h.attemptProblem)
	add(t, "POST /attempts/{id}/next", kit.AnyUser, "start-next-attempt", "Start another variant", h.next)
	add(t, "POST /attempts/{id}/steps", kit.AnyUser, "submit-step", "Submit a step", h.submit)
	add(t, "PUT /attempts/{id}/steps/{step}", kit.AnyUser, "edit-step", "Edit a step, and judge the later ones again", h.edit)
	add(t, "DELETE /attempts/{id}/steps/{step}", kit.AnyUser, "withdraw-step", "Withdraw a step, and judge the later ones again", h.withdraw)
	add(t, "POST /attempts/{id}/steps/{step}/dispute", kit.AnyUser, "dispute-step", "Dispute a step of an assignment, which then counts until a teacher decides", h.dispute)
	add(t, "POST /attempts/{id}/hints", kit.AnyUser, "ask-hint", "Ask for a hint", h.hint)
	add(t, "PUT /attempts/{id}/draft", kit.AnyUser, "save-draft", "Keep the line being typed", h.saveDraft)
	add(t, "POST /attempts/{id}/preview", kit.AnyUser, "preview-step", "See how a line would be read, with no verdict", h.preview)

	add(t, "GET /classes", kit.Teacher, "list-classes", "List the classes that you teach", h.classes)
	add(t, "GET /classes/{class}/grades", kit.Teacher, "get-class-grades", "Get each student's total on each assignment that has opened", h.classGrades)
	add(t, "GET /assignments/{assignment}/grades", kit.Teacher, "get-assignment-grades", "Get each student's mark on each problem", h.assignmentGrades)

	document, err := json.Marshal(t.api.OpenAPI())
	if err != nil {
		return nil, err
	}
	return append(t.routes, kit.Route{Pattern: "GET /api/openapi.json", Access: kit.Anyone, Handle: func(w http.ResponseWriter, _ *http.Request) error {
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(document) // it fails only if the client has left
		return nil
	}}), nil
}

// A table is the adapter through which huma's operations become routes of the kit.
type table struct {
	http.Handler // asked for by huma, and never called: the kit's router serves
	api          huma.API
	routes       []kit.Route
}

func newTable() *table {
	config := huma.DefaultConfig("steptrace", "1")
	config.Info.Description = "A tutor that checks the working in maths and physics, line by line. " +
		"Text for people is in the language of ?lang= or Accept-Language: en or ru."
	config.OpenAPIPath, config.DocsPath, config.SchemasPath, config.CreateHooks = "", "", "", nil
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{
		"token":  {Type: "http", Scheme: "bearer"},
		"cookie": {Type: "apiKey", In: "cookie", Name: kit.SessionCookie},
	}
	t := &table{}
	t.api = huma.NewAPI(config, t)
	return t
}

// accessKey is where an operation's metadata has its [kit.Access].
const accessKey = "access"

// Handle implements [huma.Adapter].
func (t *table) Handle(op *huma.Operation, handler func(huma.Context)) {
	access, _ := op.Metadata[accessKey].(kit.Access) // the router refuses a route that has none
	t.routes = append(t.routes, kit.Route{
		Pattern: op.Method + " " + op.Path, Access: access, MaxBody: maxBody,
		Handle: func(w http.ResponseWriter, r *http.Request) error {
			if err := readJSON(r); err != nil {
				return err
			}
			handler(humago.NewContext(op, r, w))
			return nil
		},
	})
}

// readJSON takes the body for JSON whatever it is called, as curl calls it a form.
func readJSON(r *http.Request) error {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return err
	}
	if !utf8.Valid(body) { // decoding would quietly replace its letters
		return school.Invalid.Because(message.New("server.not-utf8"))
	}
	r.Header.Set("Content-Type", "application/json")
	r.Body = io.NopCloser(bytes.NewReader(bytes.TrimPrefix(body, []byte("\uFEFF"))))
	return nil
}

// add declares an operation, whose errors are worded as those of every other route.
func add[In, Out any](t *table, pattern string, access kit.Access, id, summary string, handle func(context.Context, *In) (*Out, error)) {
	method, path, _ := strings.Cut(pattern, " ")
	op := huma.Operation{
		Method: method, Path: prefix + path, OperationID: id, Summary: summary,
		Metadata: map[string]any{accessKey: access}, MaxBodyBytes: -1, BodyReadTimeout: -1, // the kit has set both
	}
	if access != kit.Anyone {
		op.Security = []map[string][]string{{"token": {}}, {"cookie": {}}}
	}
	huma.Register(t.api, op, func(ctx context.Context, in *In) (*Out, error) {
		out, err := handle(ctx, in)
		if err != nil {
			status, why := kit.Report(ctx, err)
			return nil, huma.ErrorWithHeaders(huma.NewError(status, why.In(kit.Language(ctx))), kit.ErrorHeaders(status))
		}
		return out, nil
	})
}

// A response has a body of JSON.
type response[Body any] struct{ Body Body }

func respond[Body any](body Body) *response[Body] { return &response[Body]{body} }

// each converts a list, and never to null.
func each[From, To any](from []From, convert func(From) To) []To {
	to := make([]To, len(from))
	for i := range from {
		to[i] = convert(from[i])
	}
	return to
}

// word words a phrase, which may be nil.
func word(ctx context.Context, p message.Phrase) string {
	if p == nil {
		return ""
	}
	return p.In(kit.Language(ctx))
}
