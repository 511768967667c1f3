package main

import (
	"context"
	"fmt"
	"sync/atomic"
	"syscall"
	"time"

	oneturnv1 "example.com/oneturn/gen/go/oneturn/v1"
)

const (
	heapSamples = 10
	// A leak of one small object a turn exceeds this.
	flatBytesPerTurn = 32
)

// cancelled leaves while the provider has the call.
func cancelled(s *server, t shape) driver {
	return func(ctx context.Context) error {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		req := t.with(hang).request()
		s.onHang.Store(req.RunId, cancel)
		if _, err := s.client.Run(ctx, req); err == nil || ctx.Err() == nil {
			return fmt.Errorf("turn %s ended before it was cancelled: %v", req.RunId, err)
		}
		return nil
	}
}

func failing(s *server, t shape, kind oneturnv1.ErrorKind) driver {
	return func(ctx context.Context) error {
		result, err := s.client.Run(ctx, t.request())
		if result.GetError().GetKind() != kind {
			return fmt.Errorf("a turn that should fail with %v gave: %v", kind, err)
		}
		return nil
	}
}

// mixed is mostly small turns, since a leak grows with their number and the run's time with their size.
func mixed(s *server) driver {
	chat := shape{converse, nil, 200, 0}
	var cycle []driver
	add := func(share int, turn driver) {
		for range share {
			cycle = append(cycle, turn)
		}
	}
	add(1, unary(s, reference))
	add(12, unary(s, small))
	add(22, unary(s, chat))
	add(4, streamed(s, chat, false))
	add(5, cancelled(s, small))
	add(5, failing(s, small.with(reject), oneturnv1.ErrorKind_ERROR_KIND_PROVIDER_REJECTED))
	add(1, failing(s, small.with(garble), oneturnv1.ErrorKind_ERROR_KIND_INVALID_OUTPUT))
	var taken atomic.Int64
	// Seven shares no factor with the cycle's length, so the stride visits every entry.
	return func(ctx context.Context) error { return cycle[int(taken.Add(1))*7%len(cycle)](ctx) }
}

func measureHeap(b *bench) error {
	s, err := b.start(ours, setup{probe: true})
	if err != nil {
		return err
	}
	turn, batch := mixed(s), pick(b, 100_000, 500)/heapSamples
	var rows []row
	var heaps []float64
	for sample := 1; sample <= heapSamples; sample++ {
		if count, err := drive(turn, concurrency, batch, patience); err != nil || count < batch {
			return fmt.Errorf("%d of %d turns ended in time: %v", count, batch, err)
		}
		// Spans that wait for their upload are no leak.
		for seen := int64(-1); seen != s.uploads.Load(); time.Sleep(pick(b, 200*time.Millisecond, 0)) {
			seen = s.uploads.Load()
		}
		if err := s.process.Signal(syscall.SIGUSR2); err != nil {
			return err
		}
		heap, err := s.nextNote()
		if err != nil {
			return err
		}
		heaps = append(heaps, heap.Bytes)
		rows = append(rows, row{sample * batch, heap.Bytes / (1 << 20), s.memoryMiB("VmRSS")})
	}
	b.table("heap", "After mixed turns (10% cancelled, 12% failed) and a forced collection", []string{"turns", "heap and buffers, MiB", "resident MiB"}, rows)
	// The first sample still holds the warm-up. Medians of three keep a waiting batch of spans from deciding.
	growth := (median(heaps[7:]) - median(heaps[1:4])) / float64(6*batch)
	b.table("heap_growth", "Growth of the heap", []string{"bytes a turn", "flat below", "flat"}, []row{{growth, flatBytesPerTurn, growth < flatBytesPerTurn}})
	return nil
}
