package lti

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"time"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
	"github.com/steptrace/steptrace/internal/school/store"
)

// A ticketKind issues tokens that stand for a Content for a while, and can be spent once.
type ticketKind[Content any] struct {
	name string // keeps a token of one kind from passing for another
	life time.Duration
	gone string // the message for a token that is unknown, spent or expired
}

func (k ticketKind[Content]) hash(token string) []byte {
	sum := sha256.Sum256([]byte(k.name + " " + token))
	return sum[:]
}

func (k ticketKind[Content]) issue(ctx context.Context, db *store.Store, content Content) (token string, err error) {
	text, err := json.Marshal(content)
	if err != nil {
		return "", err
	}
	token = rand.Text()
	ticket := store.Ticket{TokenHash: k.hash(token), Content: string(text), ExpiresAt: time.Now().Add(k.life)}
	return token, db.Write(ctx, func(ctx context.Context, tx *store.Tx) error { return tx.AddTicket(ctx, ticket) })
}

func (k ticketKind[Content]) read(ctx context.Context, r store.Reader, token string) (content Content, err error) {
	ticket, err := r.Ticket(ctx, k.hash(token), time.Now())
	if err != nil {
		return content, k.explain(err)
	}
	err = json.Unmarshal([]byte(ticket.Content), &content)
	return content, err
}

func (k ticketKind[Content]) spend(ctx context.Context, tx *store.Tx, token string) error {
	return k.explain(tx.SpendTicket(ctx, k.hash(token)))
}

func (k ticketKind[Content]) explain(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return school.Forbidden.Because(message.New(k.gone))
	}
	return err
}
