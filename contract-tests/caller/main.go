// Command caller is the Go side of the contract tests, which build and drive it. It prints JSON.
//
//	caller judge SCHEMA < document    the paths at which the document breaks an embedded schema
//	caller run CLIENT TARGET < request    the result of Run, or its error
//	caller health TARGET SERVICE      the answer of grpc.health.v1
//
// CLIENT is grpc-go, or a connect-go protocol and encoding such as grpc-web/json.
// TARGET is host:port or unix:/path.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"log"
	"os"
	"time"
)

func dispatch(ctx context.Context, args []string) (any, error) {
	switch {
	case len(args) == 2 && args[0] == "judge":
		return judge(args[1], os.Stdin)
	case len(args) == 3 && args[0] == "run":
		return run(ctx, args[1], args[2], os.Stdin)
	case len(args) == 3 && args[0] == "health":
		return health(ctx, args[1], args[2])
	}
	return nil, errors.New("usage: caller judge SCHEMA | run CLIENT TARGET | health TARGET SERVICE")
}

func main() {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	answer, err := dispatch(ctx, os.Args[1:])
	if err == nil {
		err = json.NewEncoder(os.Stdout).Encode(answer)
	}
	if err != nil {
		log.Fatal(err)
	}
}
