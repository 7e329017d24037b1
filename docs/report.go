// Package docs embeds the documents that the program serves.
package docs

import _ "embed"

// ReportSchema describes the JSON report.
//
//go:embed report.schema.json
var ReportSchema string
