package api

import (
	"context"

	"github.com/steptrace/steptrace/internal/school/account"
	"github.com/steptrace/steptrace/internal/school/store"
	"github.com/steptrace/steptrace/internal/web/kit"
)

type credentials struct {
	Token string `json:"token" doc:"Send it as Authorization: Bearer TOKEN. It cannot be had again."`
}

func (h handlers) createGuest(ctx context.Context, _ *struct{}) (*response[credentials], error) {
	token := account.NewToken()
	_, err := h.accounts.Admit(ctx, token, store.APISession)
	return respond(credentials{string(token)}), err
}

func (h handlers) endSession(ctx context.Context, _ *struct{}) (*struct{}, error) {
	return nil, h.accounts.Revoke(ctx, kit.User(ctx).ID, kit.Session(ctx))
}
