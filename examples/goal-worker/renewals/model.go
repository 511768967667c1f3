package renewals

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"example.com/oneturn/internal/rig"
)

// Acceptance is the text with which a contact renews.
const Acceptance = "Yes, please renew."

// A Contact's number sets its story.
type Contact int

// GetsDiscount contacts are offered a discount in place of a quote.
func (c Contact) GetsDiscount() bool { return c%4 == 0 }

// BillingIsRead contacts have their payments looked up, which pauses the turn.
func (c Contact) BillingIsRead() bool { return c%10 == 6 }

// IsSlow contacts get only a second to answer.
func (c Contact) IsSlow() bool { return c%10 == 3 }

var contactNumber = regexp.MustCompile(`Customer number (\d+)\.`)

// Situation reads from a model call whom it is about, and which of their decisions it belongs to.
func Situation(call rig.Call) (contact Contact, turn int) {
	number, _ := strconv.Atoi(contactNumber.FindStringSubmatch(call.Context)[1])
	return Contact(number), 1 + strings.Count(call.Context, ", decided: ")
}

// Model is the scripted model. A first decision takes three calls: it reads, stages a text and the offer that must
// come before it, and waits for the answer. The second takes one, and ends the work.
func Model(call rig.Call) rig.Reply {
	contact, turn := Situation(call)
	read, offer, patience := tool(GetOffer, "two years"), tool(DraftQuote, "two years at $18 a seat"), time.Hour
	if contact.BillingIsRead() {
		read = tool(GetBilling, "last year")
	}
	if contact.GetsDiscount() {
		offer = tool(Discount, "10% off two years")
	}
	if contact.IsSlow() {
		patience = time.Second
	}
	switch {
	case turn > 1 && strings.Contains(call.Context, Acceptance):
		return decision("complete", "The contact accepted.", []any{}, []any{})
	case turn > 1:
		return decision("abandon", "The contact did not accept.", []any{}, []any{})
	case call.Step == 0:
		return rig.Reply{ToolCalls: []rig.ToolCall{read}}
	case call.Step == 1:
		return rig.Reply{ToolCalls: []rig.ToolCall{tool(SendSMS, "Your offer is ready. Shall we renew?"), offer}}
	}
	return decision("wait", "Make the offer, text the contact and wait for an answer.",
		[]any{
			object{"id": "a1", "reason": "The contact must hear of the offer.", "after": []string{"a2"}},
			object{"id": "a2", "reason": "The subscription ends this month.", "after": []string{}},
		},
		[]any{object{"event_types": []string{"sms.received"}, "action_id": "a1", "deadline": time.Now().Add(patience).UTC()}},
	)
}

type object = map[string]any

func tool(capability, text string) rig.ToolCall {
	return rig.ToolCall{Name: strings.ReplaceAll(capability, ".", "_"), Arguments: object{"target": nil, "input": object{"text": text}}}
}

func decision(nextStep, summary string, actions, waits []any) rig.Reply {
	return rig.Reply{JSON: object{
		"next_step": nextStep, "summary": summary, "actions": actions, "waits": waits,
		"evidence_refs": []string{}, "withdrawn": []string{}, "human_request": nil,
	}}
}
