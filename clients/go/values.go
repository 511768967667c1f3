package oneturn

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"google.golang.org/protobuf/types/known/structpb"
)

// maxSafeInteger is the last integer that no other rounds to as a double.
const maxSafeInteger = 1<<53 - 1

// Struct converts a value that encoding/json writes as an object; null gives nil. Numbers travel
// as doubles, so an integer beyond ±(2^53-1) is refused, with its path: send it as a string.
func Struct(v any) (*structpb.Struct, error) {
	value, err := toValue(v)
	if err != nil {
		return nil, fmt.Errorf("oneturn: %w", err)
	}
	switch value.GetKind().(type) {
	case *structpb.Value_StructValue, *structpb.Value_NullValue:
		return value.GetStructValue(), nil
	}
	return nil, fmt.Errorf("oneturn: %T is not a JSON object", v)
}

// Decode fills into as json.Unmarshal does. A nil Struct counts as an empty one. A number beyond
// ±(2^53-1) may have been rounded, so it fits a float and no integer.
func Decode(s *structpb.Struct, into any) error {
	text, err := json.Marshal(markInexact(s.AsMap()))
	if err == nil {
		err = json.Unmarshal(text, into)
	}
	if err != nil {
		return fmt.Errorf("oneturn: %w", err)
	}
	return nil
}

// markInexact gives numbers beyond the safe integers an exponent, which json.Unmarshal takes for no integer.
func markInexact(value any) any {
	switch value := value.(type) {
	case float64:
		if math.Abs(value) > maxSafeInteger {
			return json.Number(strconv.FormatFloat(value, 'e', -1, 64))
		}
	case []any:
		for i, item := range value {
			value[i] = markInexact(item)
		}
	case map[string]any:
		for key, item := range value {
			value[key] = markInexact(item)
		}
	}
	return value
}

func toValue(v any) (*structpb.Value, error) {
	text, err := json.Marshal(v)
	if err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	var document any
	if err := decoder.Decode(&document); err != nil {
		return nil, err
	}
	if err := checkIntegers(document, nil); err != nil {
		return nil, err
	}
	return structpb.NewValue(document)
}

func checkIntegers(value any, path []string) error {
	switch value := value.(type) {
	case json.Number:
		if n, _ := value.Int64(); !strings.ContainsAny(string(value), ".eE") && (n > maxSafeInteger || n < -maxSafeInteger) {
			return errors.New(faultText(strings.TrimPrefix(strings.Join(path, ""), "."),
				"is an integer beyond ±(2^53-1), which a double may round; send it as a string"))
		}
	case []any:
		for i, item := range value {
			if err := checkIntegers(item, append(path, "["+strconv.Itoa(i)+"]")); err != nil {
				return err
			}
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			if err := checkIntegers(value[key], append(path, "."+key)); err != nil {
				return err
			}
		}
	}
	return nil
}

func faultText(path, message string) string {
	if path == "" {
		return message
	}
	return path + ": " + message
}
