package oneturn

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/santhosh-tekuri/jsonschema/v6/kind"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	oneturnv1 "example.com/oneturn/gen/go/oneturn/v1"
	"example.com/oneturn/schemas"
)

var (
	requestSchema    = embedded("agent-run-request.schema.json")
	eventSchema      = embedded("goal-event.schema.json")
	capabilitySchema = embedded("capability-descriptor.schema.json")
)

// ValidateRequest checks a request, as a [Client] would send it, against the contract's schema.
// Its [*Error] lists every fault. [Client.Preview] also checks what a schema cannot, such as size.
func ValidateRequest(req *oneturnv1.AgentRunRequest) error {
	return validate(requestSchema(), versioned(req))
}

// ValidateEvent checks an event against the contract's schema. Its [*Error] lists every fault.
func ValidateEvent(event *oneturnv1.GoalEvent) error {
	return validate(eventSchema(), event)
}

// embedded compiles a schema on first use. The files are part of the build, so a failure is a panic.
func embedded(wanted string) func() *jsonschema.Schema {
	return sync.OnceValue(func() *jsonschema.Schema {
		const base = "embed:///"
		compiler := jsonschema.NewCompiler()
		for _, name := range must(fs.Glob(schemas.FS, "*.schema.json")) {
			document := must(jsonschema.UnmarshalJSON(bytes.NewReader(must(schemas.FS.ReadFile(name)))))
			if err := compiler.AddResource(base+name, document); err != nil {
				panic(err)
			}
		}
		return compiler.MustCompile(base + wanted)
	})
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func validate(schema *jsonschema.Schema, m proto.Message) error {
	var document any
	text, err := protojson.MarshalOptions{UseProtoNames: true}.Marshal(m)
	if err == nil {
		document, err = jsonschema.UnmarshalJSON(bytes.NewReader(text))
	}
	if err == nil {
		err = schema.Validate(document)
	}
	if err == nil {
		return nil
	}
	faults := []*oneturnv1.Fault{{Message: err.Error()}}
	if invalid, ok := errors.AsType[*jsonschema.ValidationError](err); ok {
		faults = faultsOf(invalid, message.NewPrinter(language.English))
	}
	slices.SortStableFunc(faults, func(a, b *oneturnv1.Fault) int { return cmp.Compare(a.Path, b.Path) })
	texts := make([]string, len(faults))
	for i, fault := range faults {
		texts[i] = faultText(fault.Path, fault.Message)
	}
	return &Error{Kind: oneturnv1.ErrorKind_ERROR_KIND_INVALID_REQUEST, Message: strings.Join(texts, "; "), Faults: faults}
}

func faultsOf(e *jsonschema.ValidationError, printer *message.Printer) (faults []*oneturnv1.Fault) {
	var text string
	switch cause := e.ErrorKind.(type) {
	case *kind.Required:
		for _, field := range cause.Missing {
			faults = append(faults, &oneturnv1.Fault{Path: pathOf(slices.Concat(e.InstanceLocation, []string{field})), Message: "is required"})
		}
		return faults
	case *kind.AnyOf, *kind.OneOf:
		// The contract's alternatives each require a field, and no one of them is to blame.
		var fields []string
		for _, branch := range e.Causes {
			for _, fault := range faultsOf(branch, printer) {
				fields = append(fields, fault.Path)
			}
		}
		text = "needs " + strings.Join(fields, " or ")
	case *kind.Pattern:
		// The library's wording quotes the value, which may be private.
		text = "must match " + cause.Want
	default:
		for _, inner := range e.Causes {
			faults = append(faults, faultsOf(inner, printer)...)
		}
		if faults != nil {
			return faults
		}
		text = cause.LocalizedString(printer)
	}
	return []*oneturnv1.Fault{{Path: pathOf(e.InstanceLocation), Message: text}}
}

// pathOf takes a number for an index, since no field of the contract is named by one.
func pathOf(location []string) string {
	var path strings.Builder
	for _, step := range location {
		if _, err := strconv.Atoi(step); err == nil {
			path.WriteString("[" + step + "]")
		} else {
			path.WriteString("." + step)
		}
	}
	return strings.TrimPrefix(path.String(), ".")
}
