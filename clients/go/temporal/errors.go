package oneturntemporal

import (
	"context"
	"errors"
	"time"

	"go.temporal.io/sdk/temporal"

	oneturn "example.com/oneturn/clients/go"
	oneturnv1 "example.com/oneturn/gen/go/oneturn/v1"
)

// The types of application errors that have no ErrorKind. Every other type is the name of one,
// such as "ERROR_KIND_COST_LIMIT".
const (
	// TypeUnreachable means that no sidecar answered for the whole attempt.
	TypeUnreachable = "ONETURN_UNREACHABLE"
	// TypeWorkerStopping means that the worker stopped, and left the turn to the next attempt.
	TypeWorkerStopping = "ONETURN_WORKER_STOPPING"
)

// A failure is an error of one call to the sidecar, with what is to be done about it.
type failure struct {
	cause       error
	errType     string
	retryAfter  time.Duration
	isRetryable bool
	isWaitedOut bool
}

func classify(err error) failure {
	known, ok := errors.AsType[*oneturn.Error](err)
	if err == errSilent || err == errNoResult || ok && known.Unreachable() {
		return failure{cause: err, errType: TypeUnreachable, isRetryable: true, isWaitedOut: true}
	}
	if !ok {
		return failure{cause: err, errType: oneturnv1.ErrorKind_ERROR_KIND_INTERNAL.String(), isRetryable: true}
	}
	return failure{
		cause:       err,
		errType:     known.Kind.String(),
		retryAfter:  known.RetryAfter,
		isRetryable: known.Retryable,
		isWaitedOut: known.Kind == oneturnv1.ErrorKind_ERROR_KIND_AT_CAPACITY ||
			known.Kind == oneturnv1.ErrorKind_ERROR_KIND_SHUTTING_DOWN,
	}
}

func (f failure) applicationError(usage *oneturnv1.Usage) error {
	options := temporal.ApplicationErrorOptions{NonRetryable: !f.isRetryable}
	if f.isRetryable {
		options.NextRetryDelay = f.retryAfter
	}
	if usage != nil {
		options.Details = []any{usage}
	}
	return temporal.NewApplicationErrorWithOptions(f.cause.Error(), f.errType, options)
}

// interruption is the error of a turn whose context has ended. The SDK reports an activity as
// cancelled only if its error is the context's.
func interruption(ctx context.Context, usage *oneturnv1.Usage) error {
	if context.Cause(ctx) != errWorkerStopping {
		return ctx.Err()
	}
	f := failure{cause: errWorkerStopping, errType: TypeWorkerStopping, isRetryable: true, retryAfter: firstBackoff}
	return f.applicationError(usage)
}

func misuse(message string) error {
	return temporal.NewNonRetryableApplicationError(message, oneturnv1.ErrorKind_ERROR_KIND_INVALID_REQUEST.String(), nil)
}

// KindOf returns the kind of the failure that ended an activity. It is ERROR_KIND_UNSPECIFIED for
// any other error, such as a timeout, a cancellation or an unreachable sidecar.
func KindOf(err error) oneturnv1.ErrorKind {
	// A timeout's cause is the failure of an earlier attempt.
	if found := turnError(err); found != nil && !temporal.IsTimeoutError(err) {
		return oneturnv1.ErrorKind(oneturnv1.ErrorKind_value[found.Type()])
	}
	return oneturnv1.ErrorKind_ERROR_KIND_UNSPECIFIED
}

// UsageOf returns what a failed turn had spent, or nil where the sidecar did not say.
func UsageOf(err error) *oneturnv1.Usage {
	var usage *oneturnv1.Usage
	if found := turnError(err); found == nil || found.Details(&usage) != nil {
		return nil
	}
	return usage
}

// turnError finds Run's error, under any application errors of the host's.
func turnError(err error) *temporal.ApplicationError {
	for {
		found, ok := errors.AsType[*temporal.ApplicationError](err)
		if !ok {
			return nil
		}
		_, isKind := oneturnv1.ErrorKind_value[found.Type()]
		if isKind || found.Type() == TypeUnreachable || found.Type() == TypeWorkerStopping {
			return found
		}
		err = found.Unwrap()
	}
}
