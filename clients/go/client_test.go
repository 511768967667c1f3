package oneturn_test

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"connectrpc.com/connect"

	oneturn "example.com/oneturn/clients/go"
	oneturnv1 "example.com/oneturn/gen/go/oneturn/v1"
	"example.com/oneturn/internal/rig"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func dial(t *testing.T, address string, opts ...oneturn.Option) *oneturn.Client {
	client := must(oneturn.NewClient(address, opts...))
	t.Cleanup(client.Close)
	return client
}

func say(text string) *oneturnv1.AgentRunRequest {
	return &oneturnv1.AgentRunRequest{
		RunId: "run-1", WorkspaceId: "workspace-1",
		Input: []*oneturnv1.InputPart{{Content: &oneturnv1.InputPart_Text{Text: text}}},
	}
}

func wantError(t *testing.T, err error, kind oneturnv1.ErrorKind, retryable bool) *oneturn.Error {
	t.Helper()
	var failure *oneturn.Error
	if !errors.As(err, &failure) || failure.Kind != kind || failure.Retryable != retryable {
		t.Fatalf("got %v (%#v), want %v with retryable %v", err, err, kind, retryable)
	}
	return failure
}

func TestClient(t *testing.T) {
	hanging := make(chan rig.Call, 1)
	provider := rig.TestProvider(t, func(call rig.Call) rig.Reply {
		switch call.Context {
		case "hang":
			hanging <- call
			return rig.Reply{Hang: true}
		case "pause":
			if call.Step == 0 {
				return rig.Reply{ToolCalls: []rig.ToolCall{{Name: "price", Arguments: object{"input": object{}}}}}
			}
		case "limit":
			return rig.Reply{Status: 429, RetryAfter: 1500 * time.Millisecond}
		}
		return rig.Reply{Text: "echo " + call.Context}
	})
	gateway := must(net.Listen("tcp", "127.0.0.1:0"))
	defer gateway.Close()
	go oneturn.NewGateway().Serve(gateway)
	sidecar := rig.TestSidecar(t, rig.SidecarConfig{ProviderURL: provider.URL, GatewayURL: "http://" + gateway.Addr().String()})
	client := dial(t, sidecar.Address)

	t.Run("runs one request many times at once and leaves it unchanged", func(t *testing.T) {
		req := say("hello")
		var group sync.WaitGroup
		for range 20 {
			group.Go(func() {
				if result, err := client.Run(t.Context(), req); err != nil || result.GetResponse() != "echo hello" {
					t.Error(result, err)
				}
			})
		}
		group.Wait()
		if req.ApiVersion != "" {
			t.Error("the request was changed")
		}
	})
	t.Run("describes and previews", func(t *testing.T) {
		description := must(dial(t, "http://"+sidecar.Address+"/").Describe(t.Context()))
		preview := must(client.Preview(t.Context(), say("hello")))
		if description.ApiVersion != oneturn.APIVersion || preview.AgentVersion != description.Agents[0].Version {
			t.Error(description, preview)
		}
	})
	t.Run("returns a failed result with its error", func(t *testing.T) {
		result, err := client.Run(t.Context(), say("limit"))
		failure := wantError(t, err, oneturnv1.ErrorKind_ERROR_KIND_PROVIDER_RATE_LIMITED, true)
		if result == nil || failure.Result != result || failure.RetryAfter != 1500*time.Millisecond || failure.Unreachable() {
			t.Errorf("%#v", failure)
		}
	})
	t.Run("returns a pause as a result, and resumes it", func(t *testing.T) {
		price := must(oneturn.Capability[struct{}, any]("price", oneturnv1.EffectClass_EFFECT_CLASS_READ, "Gets the price."))
		price.ApprovalMode = oneturnv1.ApprovalMode_APPROVAL_MODE_ALWAYS
		req := say("pause")
		req.CapabilitySnapshot = &oneturnv1.CapabilitySnapshot{Id: "snapshot-1", Version: 1, Capabilities: []*oneturnv1.CapabilityDescriptor{price}}
		paused, err := client.Run(t.Context(), req)
		if err != nil || paused.Status != oneturnv1.RunStatus_RUN_STATUS_PAUSED_FOR_APPROVAL {
			t.Fatal(paused, err)
		}
		req.ResumeStateRef = paused.ResumeStateRef
		req.Approvals = []*oneturnv1.ApprovalDecision{{InterruptionId: paused.Interruptions[0].InterruptionId}}
		if result, err := client.Run(t.Context(), req); err != nil || result.Response != "echo pause" {
			t.Error(result, err)
		}
	})
	t.Run("streams a failed result as the last event", func(t *testing.T) {
		var last *oneturnv1.AgentRunEvent
		for event, err := range client.Stream(t.Context(), say("limit")) {
			last = must(event, err)
		}
		wantError(t, oneturn.ResultError(last.GetResult()), oneturnv1.ErrorKind_ERROR_KIND_PROVIDER_RATE_LIMITED, true)
	})
	t.Run("gives a refusal's faults, as ValidateRequest does", func(t *testing.T) {
		req := say("hello")
		req.RelatedSubjects = []*oneturnv1.RelatedSubject{{Alias: "a", SubjectRef: &oneturnv1.SubjectRef{Type: "t"}}}
		_, runErr := client.Run(t.Context(), req)
		var streamErr error
		for _, streamErr = range client.Stream(t.Context(), req) {
		}
		for _, err := range []error{runErr, streamErr, oneturn.ValidateRequest(req)} {
			failure := wantError(t, err, oneturnv1.ErrorKind_ERROR_KIND_INVALID_REQUEST, false)
			if len(failure.Faults) != 1 || failure.Faults[0].Path != "related_subjects[0].subject_ref.id" || failure.Result != nil {
				t.Error(failure)
			}
		}
		if connect.CodeOf(runErr) != connect.CodeInvalidArgument {
			t.Error(runErr)
		}
	})
	t.Run("takes no bad request for an outage", func(t *testing.T) {
		for _, req := range []*oneturnv1.AgentRunRequest{nil, say("\xff"), say(strings.Repeat("x", 9<<20))} {
			_, runErr := client.Run(t.Context(), req)
			wantError(t, runErr, oneturnv1.ErrorKind_ERROR_KIND_INVALID_REQUEST, false)
			var streamErr error
			for _, streamErr = range client.Stream(t.Context(), req) {
			}
			wantError(t, streamErr, oneturnv1.ErrorKind_ERROR_KIND_INVALID_REQUEST, false)
		}
	})
	t.Run("cancelling aborts the provider call", func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		var call rig.Call
		go func() { call = <-hanging; cancel() }()
		_, err := client.Run(ctx, say("hang"))
		wantError(t, err, oneturnv1.ErrorKind_ERROR_KIND_CANCELLED, true)
		if !errors.Is(err, context.Canceled) {
			t.Error(err)
		}
		<-call.Done
	})
	t.Run("leaving a stream aborts the provider call", func(t *testing.T) {
		var call rig.Call
		for range client.Stream(t.Context(), say("hang")) {
			call = <-hanging
			break
		}
		<-call.Done
	})
	t.Run("reports a dying sidecar as unreachable, and waits for its return", func(t *testing.T) {
		var streamErr error
		for event, err := range client.Stream(t.Context(), say("hang")) {
			if streamErr = err; event.GetStarted() != nil {
				<-hanging
				sidecar.Kill()
			}
		}
		ctx, cancel := context.WithTimeout(t.Context(), 250*time.Millisecond)
		defer cancel()
		if err := client.WaitReady(ctx); !errors.Is(err, context.DeadlineExceeded) {
			t.Error(err)
		}
		_, runErr := client.Run(t.Context(), say("hello"))
		for _, err := range []error{streamErr, runErr} {
			if !wantError(t, err, oneturnv1.ErrorKind_ERROR_KIND_UNSPECIFIED, true).Unreachable() {
				t.Error(err)
			}
		}
		ready := make(chan error, 1)
		go func() { ready <- client.WaitReady(t.Context()) }()
		if err := sidecar.Restart(); err != nil {
			t.Fatal(err)
		}
		if err := <-ready; err != nil {
			t.Fatal(err)
		}
		must(client.Run(t.Context(), say("hello")))
	})
}

func TestAUnixSocketAdmitsOnlyTheRightToken(t *testing.T) {
	listen := "unix:" + filepath.Join(t.TempDir(), "s")
	sidecar := rig.TestSidecar(t, rig.SidecarConfig{Listen: listen, Env: []string{"ONETURN_AUTH_TOKENS=right-token"}})
	if err := dial(t, listen, oneturn.WithToken("right-token\n")).WaitReady(t.Context()); err != nil {
		t.Error(err)
	}
	wantError(t, dial(t, listen, oneturn.WithToken("wrong")).WaitReady(t.Context()), oneturnv1.ErrorKind_ERROR_KIND_UNAUTHENTICATED, false)
	sidecar.Stop()
}

func TestNewClientRefusesBadSettings(t *testing.T) {
	for _, address := range []string{"", "localhost", "unix:", "ftp://localhost:1", "localhost:port", "http://", "http://a:b@localhost"} {
		if _, err := oneturn.NewClient(address); err == nil {
			t.Errorf("%q was accepted", address)
		}
	}
	for _, opt := range []oneturn.Option{oneturn.WithTLS(&tls.Config{}), oneturn.WithToken("a\nb")} {
		if _, err := oneturn.NewClient("http://localhost:1", opt); err == nil {
			t.Error("a bad option was accepted")
		}
	}
}

func TestThePackageDoesNotImportTemporal(t *testing.T) {
	imports := string(must(exec.Command("go", "list", "-deps", ".").Output()))
	if !strings.Contains(imports, "connectrpc.com/connect") || strings.Contains(imports, "go.temporal.io") {
		t.Error(imports)
	}
}
