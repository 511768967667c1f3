package goalworker

import (
	"crypto/sha256"
	"fmt"
	"testing"

	oneturnv1 "example.com/oneturn/gen/go/oneturn/v1"
	"google.golang.org/protobuf/types/known/structpb"
)

func TestCheckAllowsOnlyWhatPolicyAndVersionsPermit(t *testing.T) {
	type given struct {
		Facts
		work   Work
		action *oneturnv1.ProposedAction
	}
	const always = oneturnv1.ApprovalMode_APPROVAL_MODE_ALWAYS
	digest := fmt.Sprintf("%x", sha256.Sum256([]byte(`{"capability_id":"send","capability_version":1,"input":{},"subject_ref":null}`)))
	for name, test := range map[string]struct {
		edit func(*given)
		want Verdict
	}{
		"a listed action":             {func(*given) {}, Allowed},
		"the zero policy":             {func(g *given) { g.Policy = Policy{} }, SwitchedOff},
		"side effects off":            {func(g *given) { g.Policy.SideEffects = false }, SwitchedOff},
		"an unlisted action":          {func(g *given) { g.Policy.Allowed = []string{"other"} }, NotAllowed},
		"a newer goal":                {func(g *given) { g.Versions.Goal++ }, Stale},
		"a newer subject run":         {func(g *given) { g.Versions.SubjectRun++ }, Stale},
		"a changed action":            {func(g *given) { g.action.CapabilityVersion++ }, Altered},
		"approval by policy":          {func(g *given) { g.Policy.NeedApproval = []string{"send"} }, NeedsApproval},
		"approval by descriptor":      {func(g *given) { g.action.ApprovalMode = always }, NeedsApproval},
		"its own approval":            {func(g *given) { g.action.ApprovalMode, g.work.ApprovedDigest = always, digest }, Allowed},
		"another action's approval":   {func(g *given) { g.action.ApprovalMode, g.work.ApprovedDigest = always, "other" }, NeedsApproval},
		"an approved unlisted action": {func(g *given) { g.Policy.Allowed, g.work.ApprovedDigest = nil, digest }, NotAllowed},
	} {
		g := given{
			Facts:  Facts{Policy: Policy{SideEffects: true, Allowed: []string{"send"}}},
			action: &oneturnv1.ProposedAction{CapabilityId: "send", CapabilityVersion: 1, Input: &structpb.Struct{}, Digest: digest},
		}
		test.edit(&g)
		if got := Check(g.Facts, g.work, g.action); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}
