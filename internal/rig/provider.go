// Package rig runs the built sidecar against a scripted model provider, on loopback.
package rig

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync/atomic"
	"time"
)

// The usage that every successful reply reports.
const (
	InputTokens  = 100
	OutputTokens = 20
)

// Call is one request to the provider.
type Call struct {
	Body []byte
	// Step counts the model's replies in the history: 0 in a turn's first call.
	Step int
	// Context is the text of the user messages.
	Context string
	// Done is closed when the request is aborted, and also once it has been answered.
	Done <-chan struct{}
}

// Reply is the provider's answer to a Call.
type Reply struct {
	Text string
	// JSON is encoded and sent in place of Text.
	JSON      any
	ToolCalls []ToolCall
	// Status of 400 or more fails the call, with Text as the message.
	Status     int
	RetryAfter time.Duration
	// Hang answers nothing until the request is aborted.
	Hang  bool
	Delay time.Duration
}

// ToolCall is the model's call to a tool. A capability takes {"target": ..., "input": ...}.
type ToolCall struct {
	Name      string
	Arguments any
}

// Provider speaks the Responses API.
type Provider struct {
	URL string

	server *httptest.Server
	calls  atomic.Int64
}

type object = map[string]any

// StartProvider answers each call by script, which may run concurrently.
func StartProvider(script func(Call) Reply) *Provider {
	p := &Provider{}
	p.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		call, err := readCall(r)
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		reply := script(call)
		var due <-chan time.Time
		if !reply.Hang {
			due = time.After(reply.Delay)
		}
		select {
		case <-due:
			writeReply(w, reply, p.calls.Add(1))
		case <-call.Done:
		}
	}))
	p.URL = p.server.URL
	return p
}

// Close aborts the calls in flight and stops the provider.
func (p *Provider) Close() {
	p.server.Config.Close()
	p.server.Close()
}

func readCall(r *http.Request) (Call, error) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return Call{}, err
	}
	var request struct {
		Input []struct {
			Type, Role string
			Content    json.RawMessage
		}
	}
	if err := json.Unmarshal(body, &request); err != nil {
		return Call{}, err
	}
	call := Call{Body: body, Done: r.Context().Done()}
	var texts []string
	inReply := false
	for _, item := range request.Input {
		fromModel := item.Role == "assistant" || item.Type == "function_call" || item.Type == "reasoning"
		if fromModel && !inReply {
			call.Step++
		}
		inReply = fromModel
		if item.Role != "user" {
			continue
		}
		var text string
		var parts []struct{ Text string }
		if json.Unmarshal(item.Content, &text) == nil {
			texts = append(texts, text)
		} else if err := json.Unmarshal(item.Content, &parts); err != nil {
			return Call{}, err
		}
		for _, part := range parts {
			texts = append(texts, part.Text)
		}
	}
	call.Context = strings.Join(texts, "\n")
	return call, nil
}

func writeReply(w http.ResponseWriter, reply Reply, serial int64) {
	w.Header().Set("Content-Type", "application/json")
	if reply.RetryAfter > 0 {
		w.Header().Set("Retry-After-Ms", strconv.FormatInt(reply.RetryAfter.Milliseconds(), 10))
	}
	if reply.Status >= http.StatusBadRequest {
		w.WriteHeader(reply.Status)
		message := strings.TrimSpace(http.StatusText(reply.Status) + " " + reply.Text)
		io.WriteString(w, encode(object{"error": object{"message": message}}))
		return
	}
	if reply.JSON != nil {
		reply.Text = encode(reply.JSON)
	}
	output := []object{}
	if reply.Text != "" {
		output = append(output, object{
			"type": "message", "id": fmt.Sprint("msg_", serial), "role": "assistant", "status": "completed",
			"content": []object{{"type": "output_text", "text": reply.Text, "annotations": []any{}}},
		})
	}
	for i, call := range reply.ToolCalls {
		id := fmt.Sprint(serial, "_", i)
		output = append(output, object{
			"type": "function_call", "id": "fc_" + id, "call_id": "call_" + id, "status": "completed",
			"name": call.Name, "arguments": encode(call.Arguments),
		})
	}
	io.WriteString(w, encode(object{
		"id": fmt.Sprint("resp_", serial), "object": "response", "status": "completed", "model": "scripted", "output": output,
		"usage": object{"input_tokens": InputTokens, "output_tokens": OutputTokens, "total_tokens": InputTokens + OutputTokens},
	}))
}

func encode(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Errorf("rig: the script's reply is not JSON: %w", err))
	}
	return string(text)
}
