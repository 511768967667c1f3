package main

import (
	"context"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/status"

	oneturnv1 "example.com/oneturn/gen/go/oneturn/v1"
	"example.com/oneturn/gen/go/oneturn/v1/oneturnv1connect"
)

func dial(target string) (*grpc.ClientConn, error) {
	return grpc.NewClient(target, grpc.WithTransportCredentials(insecure.NewCredentials()))
}

// runOverGRPC returns an error for any failure that has no RunError detail.
func runOverGRPC(ctx context.Context, target string, request *oneturnv1.AgentRunRequest) (reply, error) {
	connection, err := dial(target)
	if err != nil {
		return reply{}, err
	}
	defer connection.Close()

	result := &oneturnv1.AgentRunResult{}
	err = connection.Invoke(ctx, oneturnv1connect.AgentRuntimeServiceRunProcedure, request, result)
	if err == nil {
		return reply{result: result}, nil
	}
	for _, detail := range status.Convert(err).Details() {
		if runError, ok := detail.(*oneturnv1.RunError); ok {
			return reply{code: uint32(status.Code(err)), detail: runError}, nil
		}
	}
	return reply{}, err
}

// health returns the serving status, or the name of the error's code.
func health(ctx context.Context, target, service string) (string, error) {
	connection, err := dial(target)
	if err != nil {
		return "", err
	}
	defer connection.Close()

	answer, err := grpc_health_v1.NewHealthClient(connection).Check(ctx, &grpc_health_v1.HealthCheckRequest{Service: service})
	if err != nil {
		return status.Code(err).String(), nil
	}
	return answer.GetStatus().String(), nil
}
