package goalworker

import (
	"context"

	oneturnv1 "example.com/oneturn/gen/go/oneturn/v1"
)

// Host is your database and your services. Any method may be called again after a crash.
type Host interface {
	// Request loads a turn's goal, subject_run, model_context and capabilities, with the given events from the ledger.
	Request(ctx context.Context, subject Subject, eventIDs []string) (*oneturnv1.AgentRunRequest, error)
	// Facts reads the current policy and versions.
	Facts(ctx context.Context, subject Subject) (Facts, error)
	// Ask shows a question to a person, once per ID. The answer comes back through Reply.
	Ask(ctx context.Context, question Question) error
	// Execute applies an action in one transaction. It locks the action's conflict_key, succeeds at once where the
	// idempotency key is recorded, refuses where the target is not at its expected_version, and otherwise records
	// the key with the effect. An error is retried, and a refusal is not.
	Execute(ctx context.Context, work Work, action *oneturnv1.ProposedAction, idempotencyKey string) (refusal string, err error)
	// Executed reports whether the idempotency key is recorded.
	Executed(ctx context.Context, idempotencyKey string) (bool, error)
}

// Work is one proposed action's place in a subject run.
type Work struct {
	Subject Subject
	// ItemID is what an event's work_item_id refers to.
	ItemID string
	// Versions are those that the proposal was decided on.
	Versions Versions
	// ApprovedDigest is the digest of the action that a person approved, if any.
	ApprovedDigest string
}

// Question asks a person to approve one named action or read, or to answer the model.
type Question struct {
	Subject  Subject
	ID, Text string
	Choices  []string
}

// Answer is a person's reply to the Question with that ID.
type Answer struct {
	QuestionID string
	Approved   bool
	Text       string
}
