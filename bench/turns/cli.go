package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"google.golang.org/protobuf/encoding/protojson"
)

// command is one use of the CLI, which must succeed and print what is expected.
type command struct {
	name, args, stdin, expected string
}

func (b *bench) writeInputs() error {
	agentWithCases := func(count int) string {
		agent := agentFile + "test_cases:\n"
		for i := range count {
			agent += fmt.Sprintf("  - { name: case %d, request: case.json, next_step: wait }\n", i)
		}
		return agent
	}
	files := map[string]string{"small.yaml": agentWithCases(2), "large.yaml": agentWithCases(200)}
	files["case.json"] = protojson.Format(shape{decide, small.snapshot, small.contextBytes, 0}.request())
	files["deploy.yaml"] = agentFile + "deployment: { image: renewals:1 }\n"
	for name, t := range map[string]shape{"small": small, "large": large} {
		files[name+".json"] = protojson.Format(t.request())
		files[name+"-index.yaml"] = agentFile + "embedding_provider: { provider: openai, name: text-embedding-3-small }\n" +
			"tools: [{ name: faq, type: hierarchical_document, description: The FAQ., source: " + name + "-docs }]\n"
		for i := range t.contextBytes / 512 {
			files[fmt.Sprint(name, "-docs/", i, ".md")] = "# Renewals\n\n" + prose(5000)
		}
	}
	for name, content := range files {
		file := filepath.Join(b.dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, []byte(content), 0o644)); err != nil {
			return err
		}
	}
	return nil
}

func measureCLI(b *bench) error {
	if err := b.writeInputs(); err != nil {
		return err
	}
	line := shape{act: converse}.script("chat") + "\n"
	commands := []command{
		{"--version", "--version", "", "."},
		{"keygen", "keygen", "", "="},
		{"init", "init starter", "", "agent.yaml"},
		{"check", "check small.yaml", "", "renewals"},
		{"check, 200 cases", "check large.yaml", "", "renewals"},
		{"run", "run small.yaml small.json", "", "is answered"},
		{"run, 60 capabilities and 100 KB", "run small.yaml large.json", "", "is answered"},
		{"test, 2 cases", "test small.yaml", "", "case 1"},
		{"test, 200 cases", "test large.yaml", "", "case 199"},
		{"index, 5 KB", "index small-index.yaml", "", "faq"},
		{"index, 1 MB", "index large-index.yaml", "", "faq"},
		{"deploy run --dry-run", "deploy run --dry-run deploy.yaml", "", "renewals:1"},
		{"chat, 1 turn", "chat small.yaml", line, "is answered"},
		{"chat, 50 turns", "chat small.yaml", strings.Repeat(line, 50), "is answered"},
	}
	back := startBackend()
	defer back.close()
	var rows []row
	var faults []error
	for _, c := range commands {
		if !b.wanted.MatchString(c.name) {
			continue
		}
		if ms, err := b.timeCommand(back, c); err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", c.name, err))
		} else {
			rows = append(rows, row{c.name, ms})
		}
	}
	b.table("cli", "Wall time of commands", []string{"oneturn", "median ms"}, rows)
	return errors.Join(faults...)
}

func (b *bench) timeCommand(back *backend, c command) (float64, error) {
	var times []float64
	for range pick(b, 3, 1) {
		// What an earlier run wrote would make init fail, and leave index nothing to do.
		if err := errors.Join(os.RemoveAll(filepath.Join(b.dir, "starter")), os.RemoveAll(filepath.Join(b.dir, ".oneturn"))); err != nil {
			return 0, err
		}
		cmd := b.child(back, "node", append(b.profiling(), strings.Fields("dist/oneturn.js "+c.args)...)...)
		var output bytes.Buffer
		cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(c.stdin), &output, &output
		began := time.Now()
		if err := cmd.Start(); err != nil {
			return 0, err
		}
		limit := time.AfterFunc(patience, func() { cmd.Process.Kill() })
		err := cmd.Wait()
		limit.Stop()
		if err != nil || !strings.Contains(output.String(), c.expected) {
			return 0, fmt.Errorf("expected success and %q, and got %v:\n%.1500s", c.expected, err, &output)
		}
		times = append(times, milliseconds(time.Since(began)))
	}
	return median(times), nil
}
