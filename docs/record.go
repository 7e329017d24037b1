package docs

import _ "embed"

// RecordSchema describes the files of knowledge.
//
//go:embed record.schema.json
var RecordSchema string
