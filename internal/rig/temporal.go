package rig

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/exec"

	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/log"
	"go.temporal.io/sdk/testsuite"
)

// Temporal is a running Temporal dev server.
type Temporal struct {
	// Address is the host and port of its frontend.
	Address string
	// Client is connected to its default namespace, and logs nothing.
	Client client.Client

	server *testsuite.DevServer
}

// StartTemporal starts the dev server of the temporal CLI on PATH: on loopback, in memory and
// without a UI.
func StartTemporal() (*Temporal, error) {
	// Without a path, the SDK would download a CLI.
	path, err := exec.LookPath("temporal")
	if err != nil {
		return nil, fmt.Errorf("the Temporal CLI is needed (conda-forge's temporalio-cli): %w", err)
	}
	server, err := testsuite.StartDevServer(context.Background(), testsuite.DevServerOptions{
		ExistingPath:  path,
		ClientOptions: &client.Options{Logger: log.NewStructuredLogger(slog.New(slog.DiscardHandler))},
		LogLevel:      "never",
		ExtraArgs:     []string{"--disable-config-file", "--disable-config-env"},
		Stdout:        io.Discard,
		Stderr:        os.Stderr,
	})
	if err != nil {
		return nil, fmt.Errorf("start the Temporal dev server: %w", err)
	}
	return &Temporal{Address: server.FrontendHostPort(), Client: server.Client(), server: server}, nil
}

// Stop closes the client and ends the server.
func (t *Temporal) Stop() {
	t.Client.Close()
	// The error is only the exit status of a process that was told to end.
	_ = t.server.Stop()
}
