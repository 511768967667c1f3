package main

import (
	"fmt"
	"maps"
	"slices"

	"google.golang.org/protobuf/types/known/structpb"

	oneturnv1 "example.com/oneturn/gen/go/oneturn/v1"
)

type object = map[string]any

func closed(properties object) object {
	var required []any
	for _, name := range slices.Sorted(maps.Keys(properties)) {
		required = append(required, name)
	}
	return object{"type": "object", "properties": properties, "required": required, "additionalProperties": false}
}

func text(description string, maxLength int) object {
	return object{"type": "string", "description": description, "maxLength": maxLength}
}
func choice(values ...any) object { return object{"type": "string", "enum": values} }
func whole(least, most int) object {
	return object{"type": "integer", "minimum": least, "maximum": most}
}
func list(items object) object { return object{"type": "array", "items": items, "maxItems": 20} }

var catalogue = []struct {
	id, description string
	effect          oneturnv1.EffectClass
	input           object
}{
	{"renewals.get_offer", "Gets the renewal price for a term.", oneturnv1.EffectClass_EFFECT_CLASS_READ,
		object{"term_months": whole(1, 60), "plan": choice("starter", "team", "business"), "currency": choice("USD", "EUR", "GBP")}},
	{"billing.list_invoices", "Lists the account's invoices, the newest first.", oneturnv1.EffectClass_EFFECT_CLASS_READ,
		object{"status": choice("open", "paid", "void"), "since": text("An RFC 3339 date.", 10), "limit": whole(1, 50)}},
	{"usage.summarize", "Sums the account's use of the product over a period.", oneturnv1.EffectClass_EFFECT_CLASS_READ,
		object{"metrics": list(choice("seats", "storage", "api_calls")), "days": whole(1, 365)}},
	{"tickets.search", "Searches the contact's support tickets.", oneturnv1.EffectClass_EFFECT_CLASS_READ,
		object{"query": text("Words to look for.", 200), "include_closed": object{"type": "boolean"}}},
	{"calendar.find_slots", "Finds times at which the account's owner is free.", oneturnv1.EffectClass_EFFECT_CLASS_READ,
		object{"minutes": whole(15, 120), "window": closed(object{"from": text("The earliest start.", 25), "to": text("The latest end.", 25)})}},
	{"quotes.draft", "Drafts a renewal quote from an offer.", oneturnv1.EffectClass_EFFECT_CLASS_DRAFT,
		object{"offer_code": object{"type": "string", "pattern": "^[A-Z]+-[0-9]+$"}, "lines": list(closed(object{"sku": text("The product.", 40), "quantity": whole(1, 10000)}))}},
	{"messages.send", "Sends a short message to a contact.", oneturnv1.EffectClass_EFFECT_CLASS_SEND,
		object{"channel": choice("sms", "whatsapp"), "body": text("Plain text, in the contact's language.", 160)}},
	{"emails.send", "Sends an email from the account's owner.", oneturnv1.EffectClass_EFFECT_CLASS_SEND,
		object{"subject": text("The subject line.", 120), "body": text("Markdown.", 4000), "attach_quote": object{"type": "boolean"}}},
	{"contacts.update", "Changes a contact's stage and tags.", oneturnv1.EffectClass_EFFECT_CLASS_MUTATE,
		object{"stage": choice("active", "at_risk", "renewing", "lost"), "tags": list(text("A lower-case tag.", 30))}},
	{"discounts.apply", "Applies a discount to the next invoice.", oneturnv1.EffectClass_EFFECT_CLASS_MUTATE,
		object{"percent": object{"type": "number", "minimum": 0, "maximum": 25}, "reason": text("Shown to the finance team.", 300)}},
	{"campaigns.enroll", "Enrolls the contact in a sequence of reminders.", oneturnv1.EffectClass_EFFECT_CLASS_LAUNCH,
		object{"campaign": choice("renewal", "win_back", "upgrade"), "delay_hours": whole(0, 720)}},
	{"owners.hand_off", "Passes the contact to a person.", oneturnv1.EffectClass_EFFECT_CLASS_HANDOFF,
		object{"team": choice("sales", "support", "finance"), "priority": whole(1, 4), "note": text("What they need to know.", 1000)}},
}

// capabilities returns count descriptors, no two with the same schema. A new salt gives schemas never seen before.
func capabilities(count int, salt string) *oneturnv1.CapabilitySnapshot {
	snapshot := &oneturnv1.CapabilitySnapshot{Id: "snapshot-31aa", Version: 1}
	for i := range count {
		entry := catalogue[i%len(catalogue)]
		input := closed(entry.input)
		if i >= len(catalogue) || salt != "" {
			input["description"] = fmt.Sprint("Revision ", salt, i, ".")
		}
		descriptor := &oneturnv1.CapabilityDescriptor{
			CapabilityId: entry.id, Version: 1, Description: entry.description, EffectClass: entry.effect,
			SubjectTypes: []string{"contact"}, InputSchema: toStruct(input),
		}
		if i >= len(catalogue) {
			descriptor.CapabilityId += fmt.Sprint("_", i)
		}
		if i == 0 {
			descriptor.ResultSchema = toStruct(closed(object{
				"offer_code": text("The offer"+salt+".", 40), "seats": whole(1, 10000), "usd_per_seat_month": object{"type": "number"},
			}))
		}
		snapshot.Capabilities = append(snapshot.Capabilities, descriptor)
	}
	return snapshot
}

func toStruct(value object) *structpb.Struct {
	converted, err := structpb.NewStruct(value)
	if err != nil {
		panic(err)
	}
	return converted
}
