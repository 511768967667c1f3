package goalworker

import (
	"slices"

	oneturn "example.com/oneturn/clients/go"
	oneturnv1 "example.com/oneturn/gen/go/oneturn/v1"
)

// Policy says what a workspace may do. Its zero value allows nothing.
type Policy struct {
	SideEffects bool
	// Allowed lists the capabilities that may be executed, and NeedApproval those that a person must approve first.
	Allowed, NeedApproval []string
}

// Versions identify the records that a decision rests on.
type Versions struct{ Goal, SubjectRun uint32 }

// Facts are the host's current records.
type Facts struct {
	Policy   Policy
	Versions Versions
}

// Verdict is what became of an action, in words that the next turn is shown.
type Verdict string

const (
	Allowed       Verdict = "allowed"
	Executed      Verdict = "executed"
	NeedsApproval Verdict = "needs approval"
	Altered       Verdict = "refused: it does not match its digest"
	SwitchedOff   Verdict = "refused: side effects are switched off"
	NotAllowed    Verdict = "refused: the capability is not allowed"
	Stale         Verdict = "refused: the goal or subject has changed"
	NotApproved   Verdict = "refused: nobody approved it"
	Skipped       Verdict = "skipped: an action before it was not executed"
)

// Check decides on one action. Nothing that the model writes can widen what it allows.
func Check(facts Facts, work Work, action *oneturnv1.ProposedAction) Verdict {
	needsApproval := action.ApprovalMode == oneturnv1.ApprovalMode_APPROVAL_MODE_ALWAYS ||
		slices.Contains(facts.Policy.NeedApproval, action.CapabilityId)
	switch {
	case oneturn.VerifyAction(action) != nil:
		return Altered
	case !facts.Policy.SideEffects:
		return SwitchedOff
	case !slices.Contains(facts.Policy.Allowed, action.CapabilityId):
		return NotAllowed
	case work.Versions != facts.Versions:
		return Stale
	case needsApproval && work.ApprovedDigest != action.Digest:
		return NeedsApproval
	}
	return Allowed
}

func versionsOf(proposal *oneturnv1.DecisionProposal) Versions {
	return Versions{proposal.GoalRevision, proposal.SubjectRunVersion}
}
