package main

import (
	"context"
	"encoding/json"
	"io"

	"google.golang.org/protobuf/encoding/protojson"

	oneturnv1 "example.com/oneturn/gen/go/oneturn/v1"
)

// reply is what a client made of the server's answer: a result, or a status code with its detail.
type reply struct {
	result *oneturnv1.AgentRunResult
	code   uint32
	detail *oneturnv1.RunError
}

func run(ctx context.Context, client, target string, input io.Reader) (any, error) {
	text, err := io.ReadAll(input)
	if err != nil {
		return nil, err
	}
	request := &oneturnv1.AgentRunRequest{}
	if err := protojson.Unmarshal(text, request); err != nil {
		return nil, err
	}

	var answer reply
	if client == "grpc-go" {
		answer, err = runOverGRPC(ctx, target, request)
	} else {
		answer, err = runOverConnect(ctx, client, target, request)
	}
	if err != nil {
		return nil, err
	}

	snakeCase := protojson.MarshalOptions{UseProtoNames: true}
	if answer.result != nil {
		result, err := snakeCase.Marshal(answer.result)
		return map[string]any{"result": json.RawMessage(result)}, err
	}
	detail, err := snakeCase.Marshal(answer.detail)
	return map[string]any{"code": answer.code, "detail": json.RawMessage(detail)}, err
}
