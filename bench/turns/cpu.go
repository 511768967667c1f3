package main

import (
	"fmt"
	"slices"
	"time"
)

// The SDKs upload their spans up to five seconds after a turn.
const uploadDelay = 5500 * time.Millisecond

func (b *bench) contenders(names ...string) []string {
	return slices.DeleteFunc(names, func(name string) bool { return !b.wanted.MatchString(name) })
}

// measureCPU lets the contenders take rounds in turn, so that a change in the machine's speed falls on all alike.
// A round's CPU runs until that server's next round, and so includes the work that it put off.
func measureCPU(b *bench) error {
	names := b.contenders(ours, plain, python, floor)
	servers, total := make([]*server, len(names)), make([]int, len(names))
	for i, name := range names {
		var err error
		if servers[i], err = b.start(name, setup{}); err != nil {
			return err
		}
		// CPython has no JIT to wait for.
		warmUp := pick(b, 10000, 50)
		if name == python {
			warmUp /= 25
		}
		if total[i], err = drive(unary(servers[i], reference), concurrency, warmUp, 60*time.Second); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	rounds := pick(b, 5, 1)
	marks, counts := make([][]float64, len(names)), make([][]int, len(names))
	for range rounds {
		for i, s := range servers {
			marks[i] = append(marks[i], s.cpuMs())
			count, err := drive(unary(s, reference), concurrency, unlimited, pick(b, 2500*time.Millisecond, 300*time.Millisecond))
			if err != nil {
				return fmt.Errorf("%s: %w", names[i], err)
			}
			counts[i], total[i] = append(counts[i], count), total[i]+count
		}
	}
	time.Sleep(pick(b, uploadDelay, 0))
	costs := map[string]float64{}
	var rows []row
	for i, s := range servers {
		if reads := int(s.reads.Load()); reads != total[i] {
			return fmt.Errorf("%s made %d reads in %d turns", names[i], reads, total[i])
		}
		marks[i] = append(marks[i], s.cpuMs())
		var perTurn []float64
		for round, count := range counts[i] {
			perTurn = append(perTurn, (marks[i][round+1]-marks[i][round])/float64(count))
		}
		costs[names[i]] = median(perTurn)
		b.report.bars = append(b.report.bars, bar{names[i], median(perTurn)})
		rows = append(rows, row{names[i], median(perTurn), slices.Min(perTurn), slices.Max(perTurn), total[i], float64(s.uploads.Load()) / float64(total[i])})
	}
	b.table("cpu", "CPU per reference turn", []string{"server", "median ms", "least ms", "most ms", "turns", "spans uploaded a turn"}, rows)
	rows = nil
	for _, target := range []struct {
		name       string
		must, goal float64
	}{{python, 5, 10}, {plain, 1.5, 2}} {
		if costs[ours] > 0 && costs[target.name] > 0 {
			ratio := costs[target.name] / costs[ours]
			rows = append(rows, row{target.name, ratio, target.must, target.goal, verdict(ratio >= target.must, ratio >= target.goal)})
		}
	}
	b.table("cpu_ratios", "How many times less CPU oneturn takes", []string{"than", "times", "must", "goal", "reached"}, rows)
	return nil
}
