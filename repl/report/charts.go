package report

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/bout/bout/replays/review"

	"github.com/bout/bout/repl/screen"
)

// This file holds the charts that are drawn in text. Bars beside a table's rows are screen.Chart's.

// blocks are the eight heights of a column within one line.
const blocks = "▁▂▃▄▅▆▇█"

// shareBar draws a share of a whole.
func shareBar(share float64) string {
	const width = 16
	filled := int(math.Round(share * width))
	return strings.Repeat("█", filled) + strings.Repeat("░", width-filled)
}

// columnChart draws one line of columns. A value whose sign is not that of full gets none.
func columnChart(values []float64, full float64) string {
	heights := []rune("·" + blocks)
	var chart []rune
	for _, value := range values {
		chart = append(chart, heights[int(math.Round(max(0, value/full)*float64(len(heights)-1)))])
	}
	return string(chart)
}

// curve draws the first side's winning chance through a fight. Each line is labelled with the band that it spans.
func curve(s *screen.Screen, fight *review.Fight) {
	const (
		height      = 5  // in lines
		axisRoom    = 11 // columns that the curve leaves free
		widestPoint = 4  // in columns
	)
	fills := []rune(" " + blocks) // by eighths of a line
	first := fight.Sides[0]
	room := s.Room() - axisRoom
	pointWidth := min(widestPoint, max(1, room/len(fight.Curve)))
	columns := min(room, len(fight.Curve)*pointWidth)
	s.Line(screen.Strong, "Winning chance for %s", first.Alias)
	for row := height - 1; row >= 0; row-- {
		band := fmt.Sprintf("%d-%d%%", 100*row/height, 100*(row+1)/height)
		line := fmt.Sprintf("%7s |", band)
		for column := range columns {
			point := fight.Curve[((column+1)*len(fight.Curve)-1)/columns]
			eighths := int(math.Round(point.Win[first.Name]*height*8)) - 8*row
			line += string(fills[min(max(eighths, 0), 8)])
		}
		s.Verbatim(screen.Plain, strings.TrimRight(line, " "))
	}
	from := fmt.Sprintf("move %d", fight.Curve[0].Move)
	to := strconv.Itoa(fight.Curve[len(fight.Curve)-1].Move)
	s.Verbatim(screen.Quiet, "         "+from+strings.Repeat(" ", max(1, columns-len(from)-len(to)))+to)
	s.Blank()
}
