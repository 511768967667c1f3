package oneturntemporal

import (
	"context"
	"crypto/sha256"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"time"
	"weak"

	"go.temporal.io/sdk/activity"
	"google.golang.org/protobuf/proto"

	oneturnv1 "example.com/oneturn/gen/go/oneturn/v1"
)

const (
	// Temporal answers a heartbeat with any cancellation, so this also sets how soon one is seen.
	heartbeatInterval = 500 * time.Millisecond
	// Temporal fails an activity whose heartbeat details pass 2 MB; a codec may add a third.
	maxDetailBytes = 1 << 20
)

// details is the form of the heartbeat details. Running activities hold it across deployments.
type details struct {
	// The least recently saved is first.
	Checkpoints []savedCheckpoint `json:"oneturn_checkpoints"`
}

type savedCheckpoint struct {
	RunID string `json:"run_id"`
	Token string `json:"token"`
}

// An attempt is what the turns of one activity attempt share. Each heartbeat replaces the details
// of the one before, so each must carry the checkpoints of all turns.
type attempt struct {
	changed chan struct{}

	mu           sync.Mutex
	saved        []savedCheckpoint // Replaced, never changed in place.
	hasDerivedID bool

	// sending keeps older details from overtaking newer ones.
	sending sync.Mutex
}

// attempts maps a weak pointer to an attempt's task token to its *attempt. The SDK holds the token
// for as long as the activity runs, which the context that Run is given may not outlast.
var attempts sync.Map

func attemptOf(ctx context.Context) *attempt {
	token := &activity.GetInfo(ctx).TaskToken[0]
	key := weak.Make(token)
	if known, ok := attempts.Load(key); ok {
		return known.(*attempt)
	}
	var earlier details
	if activity.HasHeartbeatDetails(ctx) {
		if err := activity.GetHeartbeatDetails(ctx, &earlier); err != nil {
			activity.GetLogger(ctx).Warn("The heartbeat details are not oneturn's, so turns start afresh.", "Error", err)
		}
	}
	state, isKnown := attempts.LoadOrStore(key, &attempt{saved: earlier.Checkpoints, changed: make(chan struct{}, 1)})
	if !isKnown {
		runtime.AddCleanup(token, func(key weak.Pointer[byte]) { attempts.Delete(key) }, key)
	}
	return state.(*attempt)
}

// identify returns a copy of req with a run_id and Temporal's ids.
func (a *attempt) identify(info activity.Info, req *oneturnv1.AgentRunRequest) (*oneturnv1.AgentRunRequest, error) {
	if req == nil {
		return nil, misuse("the request is nil")
	}
	req = proto.CloneOf(req)
	execution := info.WorkflowExecution
	if req.RunId == "" {
		if req.ResumeStateRef != "" && req.GetSubjectRun().GetId() == "" && req.GetSession().GetId() == "" {
			return nil, misuse("a turn with no subject_run or session resumes only under the run_id of its paused result")
		}
		a.mu.Lock()
		isTaken := a.hasDerivedID
		a.hasDerivedID = true
		a.mu.Unlock()
		if isTaken {
			return nil, misuse("this activity has already run a turn without a run_id; give each further turn its own")
		}
		sum := sha256.Sum256(fmt.Appendf(nil, "%q", []string{execution.RunID, info.ActivityRunID, info.ActivityID}))
		req.RunId = fmt.Sprintf("run_%x", sum[:16])
	}
	if req.Correlation == nil {
		req.Correlation = &oneturnv1.Correlation{}
	}
	if req.Correlation.TemporalWorkflowId == "" && req.Correlation.TemporalRunId == "" {
		req.Correlation.TemporalWorkflowId, req.Correlation.TemporalRunId = execution.ID, execution.RunID
	}
	return req, nil
}

func (a *attempt) checkpoint(runID string) string {
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, saved := range a.saved {
		if saved.RunID == runID {
			return saved.Token
		}
	}
	return ""
}

// save makes room by dropping other turns' oldest checkpoints. One that could never fit leaves
// the turn's earlier one in place.
func (a *attempt) save(runID, token string) {
	room := maxDetailBytes - len(runID) - len(token)
	if room < 0 {
		return
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	kept := []savedCheckpoint{{runID, token}}
	for _, other := range slices.Backward(a.saved) {
		if size := len(other.RunID) + len(other.Token); other.RunID != runID && size <= room {
			kept, room = append(kept, other), room-size
		}
	}
	slices.Reverse(kept)
	a.saved = kept
	select {
	case a.changed <- struct{}{}:
	default:
	}
}

func (a *attempt) heartbeat(ctx context.Context) {
	a.sending.Lock()
	defer a.sending.Unlock()
	a.mu.Lock()
	saved := a.saved
	a.mu.Unlock()
	// The SDK sends a throttled heartbeat later, with the context of an earlier one.
	activity.RecordHeartbeat(context.WithoutCancel(ctx), details{saved})
}

// keepAlive heartbeats until stop is called, and returns a context that also ends when the worker
// stops. stop records the last checkpoint, which the SDK sends before it reports a failure.
func (a *attempt) keepAlive(ctx context.Context) (_ context.Context, stop func()) {
	ctx, cancel := context.WithCancelCause(ctx)
	var beating sync.WaitGroup
	beating.Go(func() {
		ticker := time.NewTicker(heartbeatInterval)
		defer ticker.Stop()
		for ctx.Err() == nil {
			select {
			case <-ticker.C:
			case <-a.changed:
			case <-activity.GetWorkerStopChannel(ctx):
				cancel(errWorkerStopping)
				return
			case <-ctx.Done():
				return
			}
			a.heartbeat(ctx)
		}
	})
	return ctx, func() {
		cancel(nil)
		beating.Wait()
		a.heartbeat(ctx)
	}
}
