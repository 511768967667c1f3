// Command faults runs the goal worker's fault run with checkpoints and without, and compares the two.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"example.com/oneturn/internal/faultrun"
)

func main() {
	faultrun.ServeIfWorker()
	goals := flag.Int("goals", 50, "goals, of ten subjects each")
	strikes := flag.Int("strikes", 6, "deaths; every third is the worker's")
	seed := flag.Int("seed", 1, "chooses the provider's failures and the events' delays")
	timeout := flag.Duration("timeout", 20*time.Minute, "time for the goals of both runs to end")
	flag.Parse()

	config := faultrun.Config{Goals: *goals, Seed: *seed}
	for i := range *strikes {
		config.Strikes = append(config.Strikes, []faultrun.Victim{faultrun.Sidecar, faultrun.Sidecar, faultrun.Worker}[i%3])
	}
	if err := compare(config, *timeout); err != nil {
		fmt.Fprintln(os.Stderr, "faults:", err)
		os.Exit(1)
	}
}

func compare(config faultrun.Config, timeout time.Duration) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	fmt.Println("| checkpoints | subjects | deaths | actions | failed calls | paid calls | paid twice | of those, needless | seconds |")
	fmt.Println("| --- | --- | --- | --- | --- | --- | --- | --- | --- |")
	for _, mode := range []string{"with", "without"} {
		config.NoCheckpoints = mode == "without"
		start := time.Now()
		r, err := faultrun.Run(ctx, config)
		if err != nil {
			return err
		}
		fmt.Printf("| %s | %d | %d | %d | %d | %d | %d | %d | %.0f |\n", mode, r.Subjects, r.Deaths, r.Effects,
			r.FailedCalls, r.PaidCalls, r.PaidTwice, len(r.NeedlessRepeats), time.Since(start).Seconds())
		if len(r.Violations) > 0 {
			return fmt.Errorf("violations: %q", r.Violations)
		}
		if !config.NoCheckpoints && len(r.NeedlessRepeats) > 0 {
			return fmt.Errorf("finished steps were paid for again: %q", r.NeedlessRepeats)
		}
	}
	return nil
}
