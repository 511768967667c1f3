package main

import (
	"fmt"
	"time"
)

// measureScale shows the floor beside oneturn, since the floor's growth is the cost of the bytes that must be resent.
func measureScale(b *bench) error {
	cases := []struct {
		name string
		turn shape
	}{
		{"the reference turn", reference},
		{"80 KB of context", shape{decide, reference.snapshot, 10 * reference.contextBytes, 1}},
		{"120 capabilities", shape{decide, capabilities(120, ""), reference.contextBytes, 1}},
		{"20 model calls", shape{decide, reference.snapshot, reference.contextBytes, 19}},
	}
	costs := map[string][]float64{}
	for _, name := range []string{ours, floor} {
		s, err := b.start(name, setup{agent: "openai: { max_turns: 30 }\n"})
		if err != nil {
			return err
		}
		if _, err := drive(unary(s, reference), concurrency, pick(b, 3000, 20), 5*time.Second); err != nil {
			return err
		}
		for _, c := range cases {
			span := pick(b, time.Second, 100*time.Millisecond)
			cost, err := s.cpuPerTurn(unary(s, c.turn), pick(b, concurrency, 2), span/2, span)
			if err != nil {
				return fmt.Errorf("%s, %s: %w", name, c.name, err)
			}
			costs[name] = append(costs[name], cost)
		}
		b.stopServers()
	}
	var rows []row
	for i, c := range cases {
		times := costs[ours][i] / costs[ours][0]
		rows = append(rows, row{c.name, costs[ours][i], times, costs[floor][i], costs[floor][i] / costs[floor][0], times <= 10})
	}
	b.table("scale", "CPU at ten times the size", []string{"turn", "ms", "times", "floor ms", "floor times", "at most ten times"}, rows)
	return nil
}
