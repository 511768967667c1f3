package oneturn

import (
	"fmt"

	"google.golang.org/protobuf/proto"
)

// stableCodec writes maps in a fixed order. Equal capability descriptors are then equal bytes,
// which the sidecar decodes and checks once and shares between turns.
type stableCodec struct{}

func (stableCodec) Name() string { return "proto" }

func (stableCodec) Marshal(v any) ([]byte, error) {
	message, ok := v.(proto.Message)
	if !ok {
		return nil, fmt.Errorf("oneturn: %T is not a protobuf message", v)
	}
	return proto.MarshalOptions{Deterministic: true}.Marshal(message)
}

func (stableCodec) Unmarshal(data []byte, v any) error {
	message, ok := v.(proto.Message)
	if !ok {
		return fmt.Errorf("oneturn: %T is not a protobuf message", v)
	}
	return proto.Unmarshal(data, message)
}
