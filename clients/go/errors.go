package oneturn

import (
	"context"
	"crypto/tls"
	"errors"
	"strings"
	"time"

	"connectrpc.com/connect"
	"google.golang.org/protobuf/proto"

	oneturnv1 "example.com/oneturn/gen/go/oneturn/v1"
)

// Error is a refused request, a failed turn or a broken call. Decide on a retry by Retryable.
type Error struct {
	// Kind is unspecified where the sidecar gave no answer.
	Kind      oneturnv1.ErrorKind
	Retryable bool
	// ProviderCode is the provider's own code, such as "insufficient_quota".
	ProviderCode string
	Message      string
	// RetryAfter is how long to wait before a retry. 0: no advice.
	RetryAfter time.Duration
	// Faults say what is wrong with an invalid request, place by place.
	Faults []*oneturnv1.Fault
	// Result holds a failed turn's usage and checkpoint. It is nil where none came back.
	Result *oneturnv1.AgentRunResult

	cause error
}

func (e *Error) Error() string {
	switch {
	case e.Unreachable():
		return "oneturn: the sidecar is unreachable: " + e.Message
	case e.Kind == oneturnv1.ErrorKind_ERROR_KIND_UNSPECIFIED:
		return "oneturn: " + e.Message
	}
	return "oneturn: " + strings.TrimPrefix(e.Kind.String(), "ERROR_KIND_") + ": " + e.Message
}

// Unwrap returns the call's [*connect.Error] or its context's error, and nil for a failed result.
func (e *Error) Unwrap() error { return e.cause }

// Unreachable reports that the sidecar could not be reached, or went away during the call.
func (e *Error) Unreachable() bool {
	return e.Kind == oneturnv1.ErrorKind_ERROR_KIND_UNSPECIFIED && e.Retryable
}

// ResultError returns the [*Error] of a failed result, and nil for any other.
func ResultError(result *oneturnv1.AgentRunResult) error {
	if result.GetStatus() != oneturnv1.RunStatus_RUN_STATUS_FAILED {
		return nil
	}
	failure := fromRunError(result.GetError(), nil)
	failure.Result = result
	return failure
}

func fromRunError(e *oneturnv1.RunError, cause error) *Error {
	return &Error{
		Kind:         e.GetKind(),
		Retryable:    e.GetRetryable(),
		ProviderCode: e.GetProviderCode(),
		Message:      e.GetSafeMessage(),
		RetryAfter:   time.Duration(e.GetRetryAfterMs()) * time.Millisecond,
		Faults:       e.GetFaults(),
		cause:        cause,
	}
}

func callError(ctx context.Context, err error) *Error {
	if ended := contextError(ctx); ended != nil {
		kind := oneturnv1.ErrorKind_ERROR_KIND_CANCELLED
		if errors.Is(ended, context.DeadlineExceeded) {
			kind = oneturnv1.ErrorKind_ERROR_KIND_WALL_CLOCK_LIMIT
		}
		return &Error{Kind: kind, Retryable: true, Message: ended.Error(), cause: ended}
	}
	failure := &Error{Message: err.Error(), cause: err}
	if rpc, ok := errors.AsType[*connect.Error](err); ok {
		failure.Message = rpc.Message()
		for _, detail := range rpc.Details() {
			value, _ := detail.Value()
			if runError, ok := value.(*oneturnv1.RunError); ok {
				return fromRunError(runError, err)
			}
		}
	}
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	_, notTLS := errors.AsType[tls.RecordHeaderError](err)
	switch code := connect.CodeOf(err); {
	case code == connect.CodeUnauthenticated, code == connect.CodePermissionDenied:
		failure.Kind = oneturnv1.ErrorKind_ERROR_KIND_UNAUTHENTICATED
	case code == connect.CodeInternal && errors.Is(err, proto.Error):
		// The request could not be encoded, as with a string that is not UTF-8.
		failure.Kind = oneturnv1.ErrorKind_ERROR_KIND_INVALID_REQUEST
	case untrusted, notTLS, code == connect.CodeUnimplemented:
		// A wrong address or certificate stays wrong.
	case connect.IsWireError(err):
		failure.Retryable = code == connect.CodeUnavailable || code == connect.CodeDeadlineExceeded ||
			code == connect.CodeCanceled || code == connect.CodeAborted
	default:
		// A connection that breaks shows under many codes, by how far the answer had come.
		failure.Retryable = true
	}
	return failure
}

// contextError does not wait for the context's timer, which the sidecar's may beat.
func contextError(ctx context.Context) error {
	if deadline, ok := ctx.Deadline(); ok && ctx.Err() == nil && !time.Now().Before(deadline) {
		return context.DeadlineExceeded
	}
	return ctx.Err()
}
