package main

import (
	"context"
	"math"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	concurrency = 16
	unlimited   = math.MaxInt
)

// drive takes turns, so many at once, until the count or the time is reached. It stops at the first fault.
func drive(turn driver, atOnce, count int, limit time.Duration) (int, error) {
	end := time.Now().Add(limit)
	timed, release := context.WithTimeout(context.Background(), limit+patience)
	defer release()
	ctx, fail := context.WithCancelCause(timed)
	defer fail(nil)
	var begun, done atomic.Int64
	var workers sync.WaitGroup
	for range atOnce {
		workers.Go(func() {
			for ctx.Err() == nil && time.Now().Before(end) && begun.Add(1) <= int64(count) {
				if err := turn(ctx); err != nil {
					fail(err)
				}
				done.Add(1)
			}
		})
	}
	workers.Wait()
	return int(done.Load()), context.Cause(ctx)
}

// cpuPerTurn warms the path up, and then measures it.
func (s *server) cpuPerTurn(turn driver, atOnce int, warmUp, span time.Duration) (float64, error) {
	if _, err := drive(turn, atOnce, unlimited, warmUp); err != nil {
		return 0, err
	}
	before := s.cpuMs()
	count, err := drive(turn, atOnce, unlimited, span)
	return (s.cpuMs() - before) / float64(count), err
}

func median(values []float64) float64 {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}
