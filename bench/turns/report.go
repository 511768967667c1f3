package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
)

type row []any

type table struct {
	Name    string   `json:"name"`
	Title   string   `json:"title"`
	Columns []string `json:"columns"`
	Rows    []row    `json:"rows"`
}

type bar struct {
	name string
	ms   float64
}

type report struct {
	Machine string  `json:"machine"`
	Tables  []table `json:"tables"`
	bars    []bar
}

// table prints the rows as Markdown and keeps them for the JSON.
func (b *bench) table(name, title string, columns []string, rows []row) {
	if len(rows) == 0 {
		return
	}
	b.report.Tables = append(b.report.Tables, table{name, title, columns, rows})
	fmt.Fprintf(b.output, "\n### %s\n\n| %s |\n|%s\n", title, strings.Join(columns, " | "), strings.Repeat(" --- |", len(columns)))
	for _, cells := range rows {
		for _, cell := range cells {
			if cell == nil {
				cell = ""
			} else if number, ok := cell.(float64); ok && math.Abs(number) >= 100 {
				cell = fmt.Sprintf("%.0f", number)
			} else if ok {
				cell = fmt.Sprintf("%.3g", number)
			}
			fmt.Fprintf(b.output, "| %v ", cell)
		}
		fmt.Fprintln(b.output, "|")
	}
}

func verdict(must, goal bool) string {
	switch {
	case must && goal:
		return "goal"
	case must:
		return "must"
	}
	return "neither"
}

func (r report) write(dir string) error {
	results, err := json.MarshalIndent(r, "", "  ")
	if err := errors.Join(err, os.MkdirAll(dir, 0o755)); err != nil {
		return err
	}
	err = os.WriteFile(filepath.Join(dir, "results.json"), append(results, '\n'), 0o644)
	if err != nil || len(r.bars) == 0 {
		return err
	}
	return os.WriteFile(filepath.Join(dir, "cpu.svg"), []byte(chart(r.bars)), 0o644)
}

func chart(bars []bar) string {
	const title = "Server CPU per reference turn (less is better)"
	var longest float64
	for _, each := range bars {
		longest = max(longest, each.ms)
	}
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" width="680" height="%d" role="img" font-family="sans-serif" font-size="14">
<title>%s</title>
<rect width="100%%" height="100%%" fill="#fff"/>
<text x="16" y="28" font-weight="bold">%[2]s</text>
`, 56+34*len(bars), title)
	for i, each := range bars {
		y, width, colour := 46+34*i, 440*each.ms/longest, "#9ca3af"
		if each.name == ours {
			colour = "#2563eb"
		}
		fmt.Fprintf(&svg, `<text x="140" y="%d" text-anchor="end">%s</text>
<rect x="150" y="%d" width="%.1f" height="24" fill="%s"/>
<text x="%.1f" y="%[1]d">%.2[7]f ms</text>
`, y+17, each.name, y, width, colour, 158+width, each.ms)
	}
	return svg.String() + "</svg>\n"
}
