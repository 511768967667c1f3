// Package schemas holds the JSON Schemas that the runtime enforces, so that Go can judge alike.
//
// The files refer to each other by file name: give a compiler all of them under one base URL.
package schemas

import "embed"

// FS holds every *.schema.json file, at its root.
//
//go:embed *.schema.json
var FS embed.FS
