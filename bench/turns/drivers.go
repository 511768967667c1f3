package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"

	"connectrpc.com/connect"
	"google.golang.org/protobuf/proto"

	oneturnv1 "example.com/oneturn/gen/go/oneturn/v1"
	"example.com/oneturn/gen/go/oneturn/v1/oneturnv1connect"
)

var http1 = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: concurrency}}

func streamed(s *server, t shape, wantsCheckpoints bool) driver {
	return func(ctx context.Context) error {
		req := t.request()
		checkpoints := 0
		for event, err := range s.client.Stream(ctx, req) {
			if err != nil {
				return err
			}
			if event.GetCheckpoint() != "" {
				checkpoints++
			}
			if result := event.GetResult(); result != nil && wantsCheckpoints == (checkpoints > 0) {
				return t.check(req.RunId, result)
			}
		}
		return fmt.Errorf("the stream had %d checkpoints", checkpoints)
	}
}

func connectJSON(s *server, t shape) driver {
	client := oneturnv1connect.NewAgentRuntimeServiceClient(http1, "http://"+s.address, connect.WithProtoJSON())
	return func(ctx context.Context) error {
		req := t.request()
		response, err := client.Run(ctx, connect.NewRequest(req))
		if err != nil {
			return err
		}
		return t.check(req.RunId, response.Msg)
	}
}

// agUI sends the context as earlier messages. Its turns make one model call, since AG-UI carries no capabilities.
func agUI(s *server, t shape) driver {
	t = shape{converse, nil, t.contextBytes, 0}
	return func(ctx context.Context) error {
		turn := nextTurn()
		var messages []object
		for i := range t.contextBytes / 512 {
			messages = append(messages, object{"id": fmt.Sprint(i), "role": []string{"user", "assistant"}[i%2], "content": prose(512)})
		}
		messages = append(messages, object{"id": turn, "role": "user", "content": t.script(turn)})
		body, _ := json.Marshal(object{"threadId": turn, "runId": turn, "messages": messages, "tools": []any{}, "context": []any{}})
		req, _ := http.NewRequestWithContext(ctx, http.MethodPost, "http://"+s.address+"/awp", bytes.NewReader(body))
		req.Header.Set("Content-Type", "application/json")
		response, err := http1.Do(req)
		if err != nil {
			return err
		}
		defer response.Body.Close()
		events, err := io.ReadAll(response.Body)
		if err == nil && !(bytes.Contains(events, []byte("RUN_FINISHED")) && bytes.Contains(events, []byte("answered."))) {
			return fmt.Errorf("the run did not finish: %.1000s", events)
		}
		return err
	}
}

// resumed counts a pause and its resumption as one turn.
func resumed(s *server, t shape) driver {
	t.snapshot = proto.CloneOf(t.snapshot)
	t.snapshot.Capabilities[0].ApprovalMode = oneturnv1.ApprovalMode_APPROVAL_MODE_ALWAYS
	return func(ctx context.Context) error {
		req := t.request()
		paused, err := s.client.Run(ctx, req)
		if err != nil || len(paused.Interruptions) != 1 {
			return errors.Join(errors.New("the turn did not pause"), err)
		}
		req.ResumeStateRef = paused.ResumeStateRef
		req.Approvals = []*oneturnv1.ApprovalDecision{{InterruptionId: paused.Interruptions[0].InterruptionId, Approved: true}}
		result, err := s.client.Run(ctx, req)
		if err != nil || result.ResumeOutcome != oneturnv1.ResumeOutcome_RESUME_OUTCOME_CONTINUED {
			return errors.Join(errors.New("the turn did not continue"), err)
		}
		return t.check(req.RunId, result)
	}
}

// inSession builds a history of about the context's size, and then takes each turn from its end.
func inSession(s *server, t shape) driver {
	chat := shape{converse, nil, 400, 0}
	take := func(ctx context.Context, state string) (string, error) {
		req := chat.request()
		req.Session = &oneturnv1.Session{Id: "session-1", State: state}
		result, err := s.client.Run(ctx, req)
		if err != nil || result.SessionState == "" {
			return "", errors.Join(errors.New("the session has no state"), err)
		}
		return result.SessionState, chat.check(req.RunId, result)
	}
	var history string
	_, fault := drive(func(ctx context.Context) (err error) {
		history, err = take(ctx, history)
		return err
	}, 1, t.contextBytes/512, patience)
	return func(ctx context.Context) error {
		_, err := take(ctx, history)
		return errors.Join(fault, err)
	}
}

func newSchemas(s *server, t shape) driver {
	return func(ctx context.Context) error {
		req := t.request()
		req.CapabilitySnapshot = capabilities(len(t.snapshot.Capabilities), req.RunId)
		return s.run(ctx, t, req)
	}
}
