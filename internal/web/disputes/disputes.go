// Package disputes holds the teacher's pages for disputes: a class's queue, and the page on
// which a group of like disputes is reviewed and decided. The student's side is in package student.
package disputes

import (
	"context"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/dispute"
	"github.com/steptrace/steptrace/internal/school/library"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/kit"
	"github.com/steptrace/steptrace/internal/web/view"
)

const stylesheet = "app/disputes.css"

type pages struct{ disputes *dispute.Service }

// Routes returns the pages.
func Routes(s *dispute.Service) []kit.Route {
	p := pages{s}
	return []kit.Route{
		{Pattern: "GET /classes/{class}/disputes", Access: kit.Teacher, Handle: p.queue},
		{Pattern: "GET /disputes/{dispute}", Access: kit.Teacher, Handle: p.show},
		{Pattern: "POST /disputes/{dispute}", Access: kit.Teacher, Handle: p.decide, Timeout: 2 * time.Minute},
	}
}

func disputeURL(id store.DisputeID) string { return "/disputes/" + url.PathEscape(string(id)) }

func (p pages) queue(w http.ResponseWriter, r *http.Request) error {
	q, err := p.disputes.Queue(r.Context(), kit.User(r.Context()), store.ClassID(r.PathValue("class")))
	if err != nil {
		return err
	}
	return view.Render(w, r, http.StatusOK, queuePage(q, store.DisputeState(r.URL.Query().Get("decided"))))
}

// A detail is the page of a group, with a form for each decision.
type detail struct {
	*dispute.Detail
	address string
	sent    decision       // by the request that was refused, if one was
	refusal message.Phrase // nil unless one was
}

// A decision is what one of the forms posts.
type decision struct {
	state                               store.DisputeState
	disputes                            []store.DisputeID
	comment, equation, about, insteadOf string
	award                               string // in percent; may be empty
	vouched, overturns                  bool
}

func readDecision(r *http.Request) decision {
	d := decision{
		state: store.DisputeState(r.PostFormValue("decision")), comment: r.PostFormValue("comment"),
		equation: r.PostFormValue("equation"), about: r.PostFormValue("about"), insteadOf: r.PostFormValue("instead_of"),
		award: strings.Trim(r.PostFormValue("award"), " %"), vouched: r.PostForm.Has("vouched"), overturns: r.PostForm.Has("overturn"),
	}
	for _, id := range r.PostForm["dispute"] {
		d.disputes = append(d.disputes, store.DisputeID(id))
	}
	return d
}

func (p pages) find(r *http.Request) (*detail, error) {
	id, alone := store.DisputeID(r.PathValue("dispute")), r.URL.Query().Has("alone")
	found, err := p.disputes.Detail(r.Context(), kit.User(r.Context()), id, alone)
	if err != nil {
		return nil, err
	}
	h := &detail{Detail: found, address: disputeURL(id)}
	if alone {
		h.address += "?alone"
	}
	return h, nil
}

func (p pages) show(w http.ResponseWriter, r *http.Request) error {
	h, err := p.find(r)
	if err != nil {
		return err
	}
	return view.Render(w, r, http.StatusOK, h.page())
}

func (p pages) decide(w http.ResponseWriter, r *http.Request) error {
	h, err := p.find(r)
	if err != nil {
		return err
	}
	ctx, user, d := r.Context(), kit.User(r.Context()), readDecision(r)
	// A launched session is held to its class by the address, so that must be one of those decided.
	if !slices.Contains(d.disputes, store.DisputeID(r.PathValue("dispute"))) {
		return school.Invalid.Because(message.New("server.bad-form"))
	}
	next := view.AssignmentURL(h.Assignment.ID) + "/regrade"
	switch d.state {
	case store.DisputeAccepted, store.DisputeRejected:
		next, err = h.queueURL(d.state), p.rule(ctx, user, d)
	case store.DisputeFormula:
		err = p.disputes.AddFormula(ctx, user, d.disputes, library.Formula{Equation: d.equation, About: d.about, Vouched: d.vouched})
	case store.DisputeMistake:
		err = p.disputes.AddMistake(ctx, user, d.disputes, library.Mistake{InsteadOf: d.insteadOf, Equation: d.equation, Message: d.comment})
	default:
		return school.Invalid.Because(message.New("server.bad-form"))
	}
	if err != nil {
		status, why := kit.Report(ctx, err)
		h.sent, h.refusal = d, why
		return view.Render(w, r, status, h.page())
	}
	http.Redirect(w, r, next, http.StatusSeeOther)
	return nil
}

// rule accepts or rejects, and leaves the problem as it is.
func (p pages) rule(ctx context.Context, user store.User, d decision) error {
	switch accept := d.state == store.DisputeAccepted; {
	case accept && d.award != "":
		return p.disputes.Award(ctx, user, d.disputes, view.ReadNumber(d.award)/100, d.overturns, d.comment)
	case d.overturns:
		return p.disputes.Overturn(ctx, user, d.disputes, accept, d.comment)
	case accept:
		return p.disputes.Accept(ctx, user, d.disputes, d.comment)
	}
	return p.disputes.Reject(ctx, user, d.disputes, d.comment)
}

func (h *detail) queueURL(decided store.DisputeState) string {
	return view.DisputesTab.URL(h.Class.ID) + "?decided=" + string(decided)
}
