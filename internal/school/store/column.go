package store

import (
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"reflect"
	"strings"
	"time"
)

// A column is a field of a row.
type column struct {
	name       string
	field      []int
	null, json bool
}

// columnsOf reads the tags of a struct and of those embedded in it:
//
//	`db:"name"`       a string, number, bool, []byte or time.Time; the zero time is NULL
//	`db:"name,null"`  a string that is NULL when empty, for UNIQUE and REFERENCES
//	`db:"name,json"`  anything, as JSON in a TEXT column
func columnsOf(row reflect.Type) []column {
	var columns []column
	for _, f := range reflect.VisibleFields(row) {
		if tag, ok := f.Tag.Lookup("db"); ok {
			c := column{field: f.Index}
			tag, c.null = strings.CutSuffix(tag, ",null")
			c.name, c.json = strings.CutSuffix(tag, ",json")
			columns = append(columns, c)
		}
	}
	return columns
}

// value returns the argument that stores the column of a row.
func (c column) value(row reflect.Value) any {
	field := row.FieldByIndex(c.field)
	switch {
	case c.json:
		return asJSON{field.Interface()}
	case c.null && field.IsZero():
		return nil
	}
	return field.Interface()
}

// target returns where to scan the column of a row.
func (c column) target(row reflect.Value) any {
	field := row.FieldByIndex(c.field)
	switch {
	case c.json:
		return scanAs(func(text []byte) error {
			field.SetZero()
			return json.Unmarshal(text, field.Addr().Interface())
		})
	case c.null:
		return scanAs(func(text string) error { field.SetString(text); return nil })
	case field.Type() == reflect.TypeFor[time.Time]():
		return scanAs(func(ms int64) error {
			if field.SetZero(); ms != 0 {
				field.Set(reflect.ValueOf(time.UnixMilli(ms).UTC()))
			}
			return nil
		})
	case field.Kind() == reflect.Uint64:
		return scanAs(func(n int64) error { field.SetUint(uint64(n)); return nil })
	}
	return field.Addr().Interface()
}

// A scanner hands a cell to a function as a T, which is zero for NULL.
type scanner[T any] func(T) error

func scanAs[T any](set func(T) error) sql.Scanner { return scanner[T](set) }

func (set scanner[T]) Scan(cell any) error {
	var value sql.Null[T]
	if err := value.Scan(cell); err != nil {
		return err
	}
	return set(value.V)
}

// asJSON is an argument that is stored as JSON.
type asJSON struct{ value any }

func (j asJSON) Value() (driver.Value, error) {
	text, err := json.Marshal(j.value)
	return string(text), err
}

func encodeAll(args []any) []any {
	encoded := make([]any, len(args))
	for i, arg := range args {
		encoded[i] = encode(arg)
	}
	return encoded
}

// encode turns an argument into one that both databases take alike.
func encode(arg any) any {
	if t, ok := arg.(time.Time); ok {
		if t.IsZero() {
			return nil
		}
		return t.UnixMilli()
	}
	switch v := reflect.ValueOf(arg); v.Kind() {
	case reflect.String:
		return Text(v.String())
	case reflect.Uint64:
		return int64(v.Uint()) // neither has unsigned numbers
	default:
		return arg
	}
}

// Text returns a string as it will be stored: PostgreSQL refuses NUL and broken UTF-8.
func Text(s string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(s, "\uFFFD"), "\x00", "\uFFFD")
}

// Time returns a time as it will be read back.
func Time(t time.Time) time.Time { return time.UnixMilli(t.UnixMilli()).UTC() }
