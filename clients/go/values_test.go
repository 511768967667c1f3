package oneturn_test

import (
	"encoding/json"
	"math"
	"os"
	"regexp"
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/types/known/structpb"

	oneturn "example.com/oneturn/clients/go"
	oneturnv1 "example.com/oneturn/gen/go/oneturn/v1"
)

func TestDigestsMatchTheSharedVectors(t *testing.T) {
	var vectors []struct {
		Name   string
		Action json.RawMessage
	}
	if err := json.Unmarshal(must(os.ReadFile("../../contract-tests/vectors/action-digest.json")), &vectors); err != nil || len(vectors) == 0 {
		t.Fatal("no vectors", err)
	}
	for _, vector := range vectors {
		action := &oneturnv1.ProposedAction{}
		if err := protojson.Unmarshal(vector.Action, action); err != nil {
			t.Fatal(err)
		}
		if err := oneturn.VerifyAction(action); err != nil {
			t.Error(vector.Name, err)
		}
		action.Input = must(oneturn.Struct(object{"changed": true}))
		if oneturn.VerifyAction(action) == nil {
			t.Error(vector.Name, "verifies after a change")
		}
	}
}

func TestStructKeepsSafeIntegersAndRefusesTheRest(t *testing.T) {
	for _, n := range []int64{0, 1<<53 - 1, -(1<<53 - 1)} {
		var got struct{ N int64 }
		if err := oneturn.Decode(must(oneturn.Struct(object{"N": n})), &got); err != nil || got.N != n {
			t.Error(n, got, err)
		}
	}
	for _, n := range []any{1 << 53, -(1 << 53), uint64(math.MaxUint64), json.Number("-1" + strings.Repeat("0", 30))} {
		if _, err := oneturn.Struct(object{"a": []any{1, object{"b": n}}}); err == nil || !strings.Contains(err.Error(), " a[1].b: ") {
			t.Error(n, err)
		}
	}
	for _, value := range []any{"text", []int{1}, object{"n": math.NaN()}} {
		if _, err := oneturn.Struct(value); err == nil {
			t.Error(value, "was accepted")
		}
	}
}

func TestCapabilityRefusesWhatNoToolCanTake(t *testing.T) {
	const read = oneturnv1.EffectClass_EFFECT_CLASS_READ
	_, notObject := oneturn.Capability[string, any]("a", read, "")
	_, notJSON := oneturn.Capability[query, chan int]("a", read, "")
	_, noEffect := oneturn.Capability[query, any]("a", 0, "")
	for cause, err := range map[string]error{"not a JSON object": notObject, "chan int": notJSON, "effect_class": noEffect} {
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Error(cause, err)
		}
	}
}

func TestDecodeRefusesAnIntegerThatMayHaveRounded(t *testing.T) {
	for _, text := range []string{`{"a":[{"n":9007199254740993}]}`, `{"a":[{"n":-9007199254740993}]}`} {
		s := &structpb.Struct{}
		if err := protojson.Unmarshal([]byte(text), s); err != nil {
			t.Fatal(err)
		}
		var whole struct{ A []struct{ N int64 } }
		if err := oneturn.Decode(s, &whole); err == nil {
			t.Error(text, "became", whole)
		}
		var double struct{ A []struct{ N float64 } }
		if err := oneturn.Decode(s, &double); err != nil || math.Abs(double.A[0].N) != 1<<53 {
			t.Error(text, double, err)
		}
	}
}

func TestCapabilityDescribesQuotedFieldsAsStrings(t *testing.T) {
	type quoted struct {
		Count int64   `json:"count,string"`
		Price float64 `json:"price,string"`
		Open  bool    `json:"open,string"`
	}
	descriptor := must(oneturn.Capability[quoted, quoted]("a", oneturnv1.EffectClass_EFFECT_CLASS_READ, ""))
	for _, schema := range []*structpb.Struct{descriptor.InputSchema, descriptor.ResultSchema} {
		var got struct {
			Properties map[string]struct{ Type, Pattern string }
		}
		if err := oneturn.Decode(schema, &got); err != nil {
			t.Fatal(err)
		}
		for name, value := range must(oneturn.Struct(quoted{-1, 1.5e-9, true})).AsMap() {
			if property := got.Properties[name]; property.Type != "string" || !regexp.MustCompile(property.Pattern).MatchString(value.(string)) {
				t.Error(name, value, property)
			}
		}
	}
}
