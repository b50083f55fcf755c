package browsertest

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"golang.org/x/net/websocket"
)

// A bidi is a session of WebDriver BiDi, which sends one command at a time.
type bidi struct {
	conn    *websocket.Conn
	lastID  int
	onError func(text string) // in a page's console
}

// An object is the parameters of a command, or a part of them.
type object map[string]any

const bidiOrigin = "http://localhost"

func dialBiDi(address string, onError func(string)) (*bidi, error) {
	conn, err := websocket.Dial(address+"/session", "", bidiOrigin)
	if err != nil {
		return nil, err
	}
	b := &bidi{conn: conn, onError: onError}
	if err := b.call("session.new", object{"capabilities": object{}}, nil); err != nil {
		return b, err
	}
	return b, b.call("session.subscribe", object{"events": []string{"log.entryAdded"}}, nil)
}

// close ends the browser.
func (b *bidi) close() error {
	return errors.Join(b.call("browser.close", object{}, nil), b.conn.Close())
}

// call sends a command and decodes its result, unless that is nil. It takes in the events that come first.
func (b *bidi) call(method string, params object, result any) error {
	b.lastID++
	if err := b.conn.SetDeadline(time.Now().Add(2 * patience)); err != nil {
		return err
	}
	if err := websocket.JSON.Send(b.conn, object{"id": b.lastID, "method": method, "params": params}); err != nil {
		return err
	}
	for {
		var reply struct {
			ID             int
			Error, Message string
			Result         json.RawMessage
			Params         struct{ Level, Text string }
		}
		switch err := websocket.JSON.Receive(b.conn, &reply); {
		case err != nil:
			return fmt.Errorf("%s: %w", method, err)
		case reply.Params.Level == "error":
			b.onError(reply.Params.Text)
		case reply.ID != b.lastID:
		case reply.Error != "":
			return fmt.Errorf("%s: %s: %s", method, reply.Error, reply.Message)
		case result == nil:
			return nil
		default:
			return json.Unmarshal(reply.Result, result)
		}
	}
}

// evaluate decodes the value of a JavaScript expression in a window.
func (b *bidi) evaluate(window, expression string, value any) error {
	var evaluated struct {
		Result           struct{ Value string }
		ExceptionDetails struct{ Text string }
	}
	params := object{"expression": "JSON.stringify(" + expression + ")", "target": object{"context": window}, "awaitPromise": false}
	if err := b.call("script.evaluate", params, &evaluated); err != nil {
		return err
	}
	if thrown := evaluated.ExceptionDetails.Text; thrown != "" {
		return errors.New(thrown)
	}
	return json.Unmarshal([]byte(evaluated.Result.Value), value)
}
