package main

import (
	"slices"
	"time"
)

// measureStart also times the first turn, so that work put off until then is seen.
func measureStart(b *bench) error {
	names := b.contenders(ours, plain, python, floor)
	ready, first := map[string][]float64{}, map[string][]float64{}
	for round := range pick(b, 5, 1) {
		for _, name := range names {
			// No target rests on Python's start, and it is the slowest.
			if name == python && round > 2 {
				continue
			}
			s, err := b.start(name, setup{})
			if err != nil {
				return err
			}
			began := time.Now()
			if _, err := drive(unary(s, reference), 1, 1, patience); err != nil {
				return err
			}
			ready[name], first[name] = append(ready[name], milliseconds(s.startup)), append(first[name], milliseconds(time.Since(began)))
			b.stopServers()
		}
	}
	var rows []row
	for _, name := range names {
		rows = append(rows, row{name, median(ready[name]), slices.Min(ready[name]), median(first[name])})
	}
	b.table("start", "From spawning to the first answered RPC", []string{"server", "median ms", "least ms", "then the first turn, ms"}, rows)
	if len(ready[ours]) > 0 && len(ready[plain]) > 0 {
		ratio := median(ready[ours]) / median(ready[plain])
		b.table("start_ratio", "oneturn's start as a share of another's", []string{"of", "share", "must", "goal", "reached"},
			[]row{{plain, ratio, 1, 0.5, verdict(ratio <= 1, ratio <= 0.5)}})
	}
	return nil
}
