package main

import (
	"errors"
	"io"
	"io/fs"
	"slices"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/santhosh-tekuri/jsonschema/v6/kind"

	"example.com/oneturn/schemas"
)

// judge returns where a document breaks a schema, each path as a list of keys and indexes.
func judge(schemaName string, input io.Reader) ([][]string, error) {
	schema, err := compile(schemaName + ".schema.json")
	if err != nil {
		return nil, err
	}
	document, err := jsonschema.UnmarshalJSON(input)
	if err != nil {
		return nil, err
	}
	err = schema.Validate(document)
	var invalid *jsonschema.ValidationError
	if errors.As(err, &invalid) {
		return faultPaths(invalid), nil
	}
	return [][]string{}, err
}

// compile puts every embedded schema under one base URL, since they refer to each other by file name.
func compile(wanted string) (*jsonschema.Schema, error) {
	const base = "embed:///"
	names, err := fs.Glob(schemas.FS, "*.schema.json")
	if err != nil {
		return nil, err
	}
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	for _, name := range names {
		file, err := schemas.FS.Open(name)
		if err != nil {
			return nil, err
		}
		document, err := jsonschema.UnmarshalJSON(file)
		file.Close()
		if err != nil {
			return nil, err
		}
		if err := compiler.AddResource(base+name, document); err != nil {
			return nil, err
		}
	}
	return compiler.Compile(base + wanted)
}

func faultPaths(fault *jsonschema.ValidationError) (paths [][]string) {
	var fields []string
	switch cause := fault.ErrorKind.(type) {
	case *kind.AnyOf, *kind.OneOf:
		// No one branch is to blame.
		return [][]string{append([]string{}, fault.InstanceLocation...)}
	case *kind.Required:
		fields = cause.Missing
	case *kind.AdditionalProperties:
		fields = cause.Properties
	}
	for _, field := range fields {
		paths = append(paths, append(slices.Clone(fault.InstanceLocation), field))
	}
	for _, cause := range fault.Causes {
		paths = append(paths, faultPaths(cause)...)
	}
	if paths == nil {
		return [][]string{append([]string{}, fault.InstanceLocation...)}
	}
	return paths
}
