package faultrun

import (
	"context"
	"net/rpc"

	goalworker "example.com/oneturn/examples/goal-worker"
	oneturnv1 "example.com/oneturn/gen/go/oneturn/v1"
	"google.golang.org/protobuf/proto"
)

// Arguments are those of any Host method. The host lives outside the worker, as a database does.
type Arguments struct {
	Work     goalworker.Work
	EventIDs []string
	Action   []byte
	Key      string
}

type remoteHost struct{ client *rpc.Client }

func (h remoteHost) Request(_ context.Context, subject goalworker.Subject, eventIDs []string) (*oneturnv1.AgentRunRequest, error) {
	var encoded []byte
	if err := h.client.Call("Host.Request", Arguments{Work: goalworker.Work{Subject: subject}, EventIDs: eventIDs}, &encoded); err != nil {
		return nil, err
	}
	request := &oneturnv1.AgentRunRequest{}
	return request, proto.Unmarshal(encoded, request)
}

func (h remoteHost) Facts(_ context.Context, subject goalworker.Subject) (facts goalworker.Facts, err error) {
	err = h.client.Call("Host.Facts", subject, &facts)
	return facts, err
}

func (h remoteHost) Ask(_ context.Context, question goalworker.Question) error {
	return h.client.Call("Host.Ask", question, new(bool))
}

func (h remoteHost) Execute(_ context.Context, work goalworker.Work, action *oneturnv1.ProposedAction, key string) (refusal string, err error) {
	encoded, err := proto.Marshal(action)
	if err == nil {
		err = h.client.Call("Host.Execute", Arguments{Work: work, Action: encoded, Key: key}, &refusal)
	}
	return refusal, err
}

func (h remoteHost) Executed(_ context.Context, key string) (done bool, err error) {
	err = h.client.Call("Host.Executed", key, &done)
	return done, err
}

// hostService is the other end of remoteHost.
type hostService struct{ *run }

func (s hostService) Request(args Arguments, encoded *[]byte) error {
	s.write(func(l *ledger) { l.eventsShown = append(l.eventsShown, args.EventIDs) })
	request, err := s.host.Request(s.ctx, args.Work.Subject, args.EventIDs)
	if err == nil {
		*encoded, err = proto.Marshal(request)
	}
	return err
}

func (s hostService) Facts(subject goalworker.Subject, facts *goalworker.Facts) (err error) {
	*facts, err = s.host.Facts(s.ctx, subject)
	return err
}

func (s hostService) Ask(question goalworker.Question, _ *bool) error {
	return s.host.Ask(s.ctx, question)
}

func (s hostService) Execute(args Arguments, refusal *string) (err error) {
	action := &oneturnv1.ProposedAction{}
	if err := proto.Unmarshal(args.Action, action); err != nil {
		return err
	}
	*refusal, err = s.host.Execute(s.ctx, args.Work, action, args.Key)
	if trap := s.commitTrap.Swap(nil); trap != nil {
		trap.hold(s.ctx)
	}
	return err
}

func (s hostService) Executed(key string, done *bool) (err error) {
	if *done, err = s.host.Executed(s.ctx, key); *done {
		s.write(func(l *ledger) { l.retriedCommits++ })
	}
	return err
}
