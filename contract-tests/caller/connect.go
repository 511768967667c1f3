package main

import (
	"context"
	"errors"
	"net"
	"net/http"
	"strings"

	"connectrpc.com/connect"

	oneturnv1 "example.com/oneturn/gen/go/oneturn/v1"
	"example.com/oneturn/gen/go/oneturn/v1/oneturnv1connect"
)

// newConnectClient speaks gRPC over cleartext HTTP/2, and the other protocols over HTTP/1.1.
func newConnectClient(client, target string) oneturnv1connect.AgentRuntimeServiceClient {
	transport := &http.Transport{}
	if path, ok := strings.CutPrefix(target, "unix:"); ok {
		target = "localhost"
		transport.DialContext = func(ctx context.Context, _, _ string) (net.Conn, error) {
			return new(net.Dialer).DialContext(ctx, "unix", path)
		}
	}

	var options []connect.ClientOption
	protocol, encoding, _ := strings.Cut(client, "/")
	switch protocol {
	case "grpc":
		options = append(options, connect.WithGRPC())
		transport.Protocols = new(http.Protocols)
		transport.Protocols.SetUnencryptedHTTP2(true)
	case "grpc-web":
		options = append(options, connect.WithGRPCWeb())
	}
	if encoding == "json" {
		options = append(options, connect.WithProtoJSON())
	}
	return oneturnv1connect.NewAgentRuntimeServiceClient(&http.Client{Transport: transport}, "http://"+target, options...)
}

// runOverConnect returns an error for any failure that has no RunError detail.
func runOverConnect(ctx context.Context, client, target string, request *oneturnv1.AgentRunRequest) (reply, error) {
	response, err := newConnectClient(client, target).Run(ctx, connect.NewRequest(request))
	if err == nil {
		return reply{result: response.Msg}, nil
	}
	var refusal *connect.Error
	if errors.As(err, &refusal) {
		for _, detail := range refusal.Details() {
			value, _ := detail.Value()
			if runError, ok := value.(*oneturnv1.RunError); ok {
				return reply{code: uint32(refusal.Code()), detail: runError}, nil
			}
		}
	}
	return reply{}, err
}
