// Package oneturn calls a oneturn sidecar, builds its requests and serves its reads.
//
// It does not import Temporal.
package oneturn

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"net/http"
	"time"

	"connectrpc.com/connect"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/wrapperspb"

	oneturnv1 "example.com/oneturn/gen/go/oneturn/v1"
	"example.com/oneturn/gen/go/oneturn/v1/oneturnv1connect"
)

// APIVersion is the version of the contract that this package speaks.
const APIVersion = "2026-09-04"

const (
	readyPollInterval = 100 * time.Millisecond
	healthServing     = 1
)

// Client calls one sidecar. It is safe for concurrent use, and never retries a turn.
// Every error of its calls is an [*Error].
type Client struct {
	runtime oneturnv1connect.AgentRuntimeServiceClient
	// These types have the wire form of grpc.health.v1's, whose stubs would bring in all of grpc-go.
	health    *connect.Client[emptypb.Empty, wrapperspb.Int32Value]
	transport *http.Transport
}

// NewClient returns a client for "host:port", "http://host:port", "https://host:port" or "unix:/path".
// It connects on first use, and again whenever the connection is lost.
func NewClient(address string, opts ...Option) (*Client, error) {
	var s settings
	for _, opt := range opts {
		opt(&s)
	}
	if !isToken(s.token) {
		return nil, errors.New("oneturn: the token must be printable ASCII without spaces")
	}
	base, transport, err := newTransport(address, s.tls)
	if err != nil {
		return nil, err
	}
	caller := httpCaller{transport, s.token}
	return &Client{
		runtime:   oneturnv1connect.NewAgentRuntimeServiceClient(caller, base, connect.WithGRPC(), connect.WithCodec(stableCodec{})),
		health:    connect.NewClient[emptypb.Empty, wrapperspb.Int32Value](caller, base+"/grpc.health.v1.Health/Check", connect.WithGRPC()),
		transport: transport,
	}, nil
}

// Close releases the connection. Call it once the client's calls have returned.
func (c *Client) Close() {
	c.transport.CloseIdleConnections()
}

// Run runs one turn. A failed turn returns both its result and an [*Error]; a pause is a result.
// An empty api_version is sent as [APIVersion], and req is never changed.
func (c *Client) Run(ctx context.Context, req *oneturnv1.AgentRunRequest) (*oneturnv1.AgentRunResult, error) {
	result, err := unary(ctx, c.runtime.Run, versioned(req))
	if err != nil {
		return nil, err
	}
	return result, ResultError(result)
}

// Stream runs one turn each time that it is ranged over. The last value is an error or the result's
// event, a failed result included: see [ResultError]. Leaving the loop early cancels the turn.
func (c *Client) Stream(ctx context.Context, req *oneturnv1.AgentRunRequest) iter.Seq2[*oneturnv1.AgentRunEvent, error] {
	return func(yield func(*oneturnv1.AgentRunEvent, error) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		stream, err := c.runtime.RunStream(ctx, connect.NewRequest(versioned(req)))
		if err != nil {
			yield(nil, callError(ctx, err))
			return
		}
		defer func() {
			// Close may wait for the rest of a stream that is not cancelled.
			cancel()
			stream.Close()
		}()
		for stream.Receive() {
			if event := stream.Msg(); !yield(event, nil) || event.GetResult() != nil {
				return
			}
		}
		if err = stream.Err(); err == nil {
			err = connect.NewError(connect.CodeUnavailable, errors.New("the stream ended without a result"))
		}
		yield(nil, callError(ctx, err))
	}
}

// Preview checks a request and returns what it would send to the model. It calls no model.
func (c *Client) Preview(ctx context.Context, req *oneturnv1.AgentRunRequest) (*oneturnv1.AgentRunPreview, error) {
	return unary(ctx, c.runtime.Preview, versioned(req))
}

// Describe lists the sidecar's agents and capacity.
func (c *Client) Describe(ctx context.Context) (*oneturnv1.DescribeResponse, error) {
	return unary(ctx, c.runtime.Describe, &oneturnv1.DescribeRequest{})
}

// WaitReady waits until the sidecar serves and admits this client, or ctx ends. A fault that waiting
// cannot mend, such as a wrong token, is returned at once.
func (c *Client) WaitReady(ctx context.Context) error {
	for {
		err := c.checkReady(ctx)
		failure, failed := errors.AsType[*Error](err)
		if !failed || !failure.Retryable {
			return err
		}
		select {
		case <-ctx.Done():
			failure.cause = fmt.Errorf("%w: %w", ctx.Err(), failure.cause)
			return failure
		case <-time.After(readyPollInterval):
		}
	}
}

func (c *Client) checkReady(ctx context.Context) error {
	status, err := unary(ctx, c.health.CallUnary, &emptypb.Empty{})
	if err != nil {
		return err
	}
	if status.GetValue() != healthServing {
		return callError(ctx, connect.NewError(connect.CodeUnavailable, errors.New("it is stopping")))
	}
	// Health asks for no credentials.
	_, err = c.Describe(ctx)
	return err
}

func unary[Req, Res any](
	ctx context.Context, call func(context.Context, *connect.Request[Req]) (*connect.Response[Res], error), req *Req,
) (*Res, error) {
	response, err := call(ctx, connect.NewRequest(req))
	if err != nil {
		return nil, callError(ctx, err)
	}
	return response.Msg, nil
}

func versioned(req *oneturnv1.AgentRunRequest) *oneturnv1.AgentRunRequest {
	if req.GetApiVersion() != "" {
		return req
	}
	filled := &oneturnv1.AgentRunRequest{ApiVersion: APIVersion}
	proto.Merge(filled, req)
	return filled
}
