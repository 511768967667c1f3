// Command demo starts Temporal, oneturn and the goal worker, and narrates one goal from start to finish.
package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	goalworker "example.com/oneturn/examples/goal-worker"
	"example.com/oneturn/examples/goal-worker/renewals"
	oneturnv1 "example.com/oneturn/gen/go/oneturn/v1"
	"example.com/oneturn/internal/rig"
	"go.temporal.io/sdk/client"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "demo:", err)
		os.Exit(1)
	}
}

func say(contact any, who, format string, args ...any) {
	fmt.Printf("contact %-2v  %-7s %s\n", contact, who, fmt.Sprintf(format, args...))
}

func run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	later := func(delay time.Duration, do func() error) {
		time.AfterFunc(delay, func() {
			if err := do(); err != nil {
				fail(err)
			}
		})
	}

	fmt.Println("Starting Temporal, oneturn and the worker. The model and the people are scripted.")
	var stage renewals.Stage
	defer stage.Stop()
	server, err := stage.Temporal()
	if err != nil {
		return err
	}
	sidecar, err := stage.Sidecar(narratedModel, func(string) {})
	if err != nil {
		return err
	}
	host, err := renewals.NewHost()
	if err != nil {
		return err
	}
	host.OnQuestion = func(question goalworker.Question) {
		say(question.Subject.ID, "worker", "asks: %s", question.Text)
		later(1500*time.Millisecond, func() error {
			say(question.Subject.ID, "person", "approves")
			return goalworker.Reply(ctx, server.Client, question.Subject, goalworker.Answer{QuestionID: question.ID, Approved: true})
		})
	}
	host.OnEffect = func(work goalworker.Work, action *oneturnv1.ProposedAction) {
		say(work.Subject.ID, "host", "executes %s: %s", action.CapabilityId, action.Input.AsMap()["text"])
		if action.CapabilityId != renewals.SendSMS || work.Subject.ID == "3" {
			return
		}
		later(500*time.Millisecond, func() error {
			say(work.Subject.ID, "event", "sms.received: %s", renewals.Acceptance)
			return goalworker.Deliver(ctx, server.Client, work.Subject, host.Record(work, "sms.received", renewals.Acceptance))
		})
	}
	if err := stage.Worker(server, sidecar.Address, host); err != nil {
		return err
	}

	fmt.Print("\nThe goal: renew three subscriptions. Contact 1 is plain, 3 never answers, and 16 needs two approvals.\n\n")
	goal := goalworker.Goal{WorkspaceID: "demo", ID: "renewals", SubjectIDs: []string{"1", "3", "16"}}
	execution, err := server.Client.ExecuteWorkflow(ctx, client.StartWorkflowOptions{TaskQueue: renewals.TaskQueue}, goalworker.GoalWorkflow, goal)
	if err != nil {
		return err
	}
	var endings map[string]goalworker.Ending
	if err := execution.Get(ctx, &endings); err != nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	fmt.Println("\nThe goal has ended.")
	for _, id := range goal.SubjectIDs {
		say(id, "", "%s", endings[id])
		if endings[id] == goalworker.Failed {
			err = fmt.Errorf("contact %s failed", id)
		}
	}
	return err
}

func narratedModel(call rig.Call) rig.Reply {
	contact, _ := renewals.Situation(call)
	reply := renewals.Model(call)
	for _, toolCall := range reply.ToolCalls {
		say(contact, "model", "calls %s", toolCall.Name)
	}
	if decision, ok := reply.JSON.(map[string]any); ok {
		say(contact, "model", "proposes to %s: %s", decision["next_step"], decision["summary"])
	}
	return reply
}
