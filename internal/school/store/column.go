package store

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"
)

// A column is a field of a row.
type column struct {
	name       string
	field      []int
	null, json bool
}

// columnsOf reads the tags of a struct and of those embedded in it. NULL is read as the zero value.
//
//	`db:"name"`       a string, number, bool, []byte or time.Time; the zero time is stored as NULL
//	`db:"name,null"`  a string that is NULL when empty, for UNIQUE and REFERENCES
//	`db:"name,json"`  anything, as JSON in a TEXT column
//	`db:"t."`         a struct of columns, whose bare names are those of t in a join
func columnsOf(row reflect.Type) []column {
	var columns []column
	for f := range row.Fields() {
		tag, tagged := f.Tag.Lookup("db")
		switch {
		case strings.HasSuffix(tag, ".") || f.Anonymous && !tagged:
			for _, c := range columnsOf(f.Type) {
				if !strings.ContainsAny(c.name, ". (") {
					c.name = tag + c.name
				}
				c.field = slices.Concat(f.Index, c.field)
				columns = append(columns, c)
			}
		case tagged:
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

// set fills the column of a zero row with a cell, as either driver gives it.
func (c column) set(row reflect.Value, cell any) error {
	field := row.FieldByIndex(c.field)
	text, isText := cell.(string)
	n, isInteger := cell.(int64)
	switch kind := field.Kind(); {
	case cell == nil, c.json && text == "null":
	case isText && c.json:
		return json.Unmarshal([]byte(text), field.Addr().Interface())
	case isText && kind == reflect.String:
		field.SetString(text)
	case isInteger && field.CanInt():
		field.SetInt(n)
	case isInteger && field.CanUint():
		field.SetUint(uint64(n))
	case isInteger && kind == reflect.Bool: // SQLite has no other
		field.SetBool(n != 0)
	case isInteger && field.Type() == reflect.TypeFor[time.Time]():
		if n != 0 {
			*field.Addr().Interface().(*time.Time) = time.UnixMilli(n).UTC()
		}
	case reflect.TypeOf(cell) == field.Type():
		field.Set(reflect.ValueOf(cell))
	default:
		return fmt.Errorf("%s is a %T, and should be a %v", c.name, cell, field.Type())
	}
	return nil
}

// asJSON is an argument that is stored as JSON.
type asJSON struct{ value any }

// encode turns arguments into ones that both databases take alike.
func encode(args []any) ([]any, error) {
	encoded := slices.Clone(args)
	for i, arg := range args {
		switch arg := arg.(type) {
		case asJSON:
			text, err := json.Marshal(arg.value)
			if err != nil {
				return nil, err
			}
			encoded[i] = string(text)
		case time.Time:
			if encoded[i] = nil; !arg.IsZero() {
				encoded[i] = arg.UnixMilli()
			}
		default:
			switch v := reflect.ValueOf(arg); {
			case v.Kind() == reflect.String:
				encoded[i] = Text(v.String())
			case v.CanInt():
				encoded[i] = v.Int()
			case v.CanUint():
				encoded[i] = int64(v.Uint()) // neither has unsigned numbers
			}
		}
	}
	return encoded, nil
}

// Text returns a string as it will be stored: PostgreSQL refuses NUL and broken UTF-8.
func Text(s string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(s, "\uFFFD"), "\x00", "\uFFFD")
}

// Time returns a time as it will be read back.
func Time(t time.Time) time.Time { return time.UnixMilli(t.UnixMilli()).UTC() }
