package oneturn

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/gowebpki/jcs"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	oneturnv1 "example.com/oneturn/gen/go/oneturn/v1"
)

// ContextEvent returns a copy of what the model may know of an event: its type, time and safe
// payload. Its event_id is the evidence ref, and no other id is passed on.
func ContextEvent(event *oneturnv1.GoalEvent) *oneturnv1.ContextEvent {
	return proto.CloneOf(&oneturnv1.ContextEvent{
		Type:        event.GetType(),
		OccurredAt:  event.GetOccurredAt(),
		SafePayload: event.GetSafePayload(),
		EvidenceRef: event.GetEventId(),
	})
}

// ActionDigest computes the digest of an action's capability, version, target and input.
func ActionDigest(action *oneturnv1.ProposedAction) (string, error) {
	options := protojson.MarshalOptions{UseProtoNames: true}
	input, inputErr := options.Marshal(action.GetInput())
	subject, subjectErr := []byte("null"), error(nil)
	if ref := action.GetSubjectRef(); ref != nil {
		subject, subjectErr = options.Marshal(ref)
	}
	if err := errors.Join(inputErr, subjectErr); err != nil {
		return "", fmt.Errorf("oneturn: action %q: %w", action.GetId(), err)
	}
	text, err := json.Marshal(map[string]any{
		"capability_id":      action.GetCapabilityId(),
		"capability_version": action.GetCapabilityVersion(),
		"input":              json.RawMessage(input),
		"subject_ref":        json.RawMessage(subject),
	})
	if err == nil {
		text, err = jcs.Transform(text)
	}
	if err != nil {
		return "", fmt.Errorf("oneturn: action %q: %w", action.GetId(), err)
	}
	return fmt.Sprintf("%x", sha256.Sum256(text)), nil
}

// VerifyAction fails where an action no longer matches its digest. The digest is no signature:
// to hold an action to its approval, also compare it with the digest that was approved.
func VerifyAction(action *oneturnv1.ProposedAction) error {
	digest, err := ActionDigest(action)
	if err == nil && digest != action.GetDigest() {
		return fmt.Errorf("oneturn: action %q does not match its digest", action.GetId())
	}
	return err
}

// IdempotencyKey is the hex SHA-256 of "workspaceID:workItemID:actionRevision".
// It is unique only if workspace ids hold no colon.
func IdempotencyKey(workspaceID, workItemID string, actionRevision uint32) string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%s:%s:%d", workspaceID, workItemID, actionRevision)))
}
