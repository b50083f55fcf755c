package notation

import (
	"slices"
	"strings"
)

// A Grid is the last matrix of a line, entry by entry, and the text that stands around it.
type Grid struct {
	Before string     `json:"before"`
	After  string     `json:"after"`
	Rows   [][]string `json:"rows"`
	Bar    int        `json:"bar"`
}

// GridOf returns the grid of a line, and whether it has a matrix.
func GridOf(line *Line) (Grid, bool) {
	var last *Node
	line.Rewrite(func(n *Node) *Node {
		if n.Op != Matrix {
			return nil
		}
		last = n
		return n
	})
	if last == nil {
		return Grid{}, false
	}
	grid := Grid{Bar: last.Bar}
	for row := range slices.Chunk(last.Args, last.Columns) {
		entries := make([]string, len(row))
		for i, entry := range row {
			entries[i] = entry.Text()
		}
		grid.Rows = append(grid.Rows, entries)
	}
	const gap = "\x00"
	grid.Before, grid.After, _ = strings.Cut(Text(line.Rewrite(func(n *Node) *Node {
		if n != last {
			return nil
		}
		return &Node{Op: Symbol, Name: &Name{Text: gap}}
	})), gap)
	return grid, true
}
