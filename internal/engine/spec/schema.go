package spec

import _ "embed" // for the schema

//go:generate cp problem.schema.json ../../../docs/problem.schema.json

//go:embed problem.schema.json
var schema string

// Schema returns the JSON Schema of a problem file, which gives editors completion.
func Schema() []byte { return []byte(schema) }
