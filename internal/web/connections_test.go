package web

import (
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestConnectionsAreKeptAliveOnlyWhileTheyAreFew(t *testing.T) {
	t.Parallel()
	var open connections
	closes := func() bool {
		w := httptest.NewRecorder()
		open.bound(http.NotFoundHandler()).ServeHTTP(w, httptest.NewRequest(http.MethodGet, "/", nil))
		return w.Result().Header.Get("Connection") == "close"
	}
	for range maxKeptAlive {
		open.count(nil, http.StateNew)
		open.count(nil, http.StateIdle)
	}
	few := closes()
	open.count(nil, http.StateNew)
	many := closes()
	open.count(nil, http.StateClosed)
	if few || !many || closes() {
		t.Errorf("it closes at the limit: %v, past it: %v, and back at it: %v", few, many, closes())
	}
}
