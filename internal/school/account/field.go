package account

import (
	"errors"

	"github.com/steptrace/steptrace/internal/message"
	"github.com/steptrace/steptrace/internal/school"
)

// A Field is one of the things that a person types into a form.
type Field string

// The fields of an account.
const (
	NameField            Field = "name"
	LoginField           Field = "login"
	PasswordField        Field = "password"
	CurrentPasswordField Field = "current_password"
)

type fieldError struct {
	error
	field Field
}

func (e fieldError) Unwrap() error { return e.error }

// Refuse returns the refusal of what was typed into the field.
func (f Field) Refuse(why message.Phrase) error { return fieldError{school.Invalid.Because(why), f} }

// FieldOf returns the field that an error is about, or "".
func FieldOf(err error) Field {
	e, _ := errors.AsType[fieldError](err)
	return e.field
}
