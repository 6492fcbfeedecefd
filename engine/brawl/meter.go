package brawl

import (
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// A meter counts d6s by face; index 0 is the face 1.
type meter [6]int16

func meterOf(faces []int) (m meter) {
	for _, face := range faces {
		m[face-1]++
	}
	return m
}

func (m meter) size() int {
	n := 0
	for _, count := range m {
		n += int(count)
	}
	return n
}

func (m meter) faces() []int {
	faces := make([]int, 0, m.size())
	for i, count := range m {
		for range count {
			faces = append(faces, i+1)
		}
	}
	return faces
}

func (m meter) plus(other meter) meter {
	for i := range m {
		m[i] += other[i]
	}
	return m
}

// minus returns what is left of m without the faces of other that it has.
func (m meter) minus(other meter) meter {
	for i := range m {
		m[i] = max(0, m[i]-other[i])
	}
	return m
}

func (m meter) holds(other meter) bool {
	for i := range other {
		if m[i] < other[i] {
			return false
		}
	}
	return true
}

func (m meter) String() string {
	if m.size() == 0 {
		return "nothing"
	}
	return notation.PrintFaces(m.faces())
}

func (m meter) setting() string { return strings.Trim(notation.PrintFaces(m.faces()), "()") }

func parseMeter(arg notation.Arg) (m meter, err error) {
	for text := range strings.SplitSeq(arg.Value, ",") {
		face, _ := strconv.Atoi(text)
		if face < 1 || face > 6 || m.size() == maxPool {
			return m, notation.Unexpected(arg, "faces from 1 to 6, as in "+arg.Text+"=1,1,2")
		}
		m[face-1]++
	}
	return m, nil
}

// readMeter returns written faces that must come from a hero's Meter.
func readMeter(f *fighter, arg notation.Arg) (meter, error) {
	if err := refuseTotal(arg); err != nil {
		return meter{}, err
	}
	if err := engine.CheckDice(arg, len(arg.Faces), 6, func() string { return "the Meter" }); err != nil {
		return meter{}, err
	}
	faces := meterOf(arg.Faces)
	if !f.meter.holds(faces) {
		return faces, engine.Illegal(arg.At, "%s's Meter holds %s, not %s", f.name, f.meter, faces)
	}
	return faces, nil
}

// patterns returns how many of faces=, run= and kind= a combo has. It must be one.
func (c *combo) patterns() int { return min(c.faces.size(), 1) + min(c.run, 1) + min(c.kind, 1) }

// forms returns in how many ways the combo can be made.
func (c *combo) forms() int {
	switch {
	case c.run > 0:
		return len(c.faces) - c.run + 1
	case c.kind > 0:
		return len(c.faces)
	}
	return 1
}

// form returns the faces of the i-th way.
func (c *combo) form(i int) meter {
	faces := c.faces
	faces[i] += int16(c.kind)
	for step := range c.run {
		faces[i+step]++
	}
	return faces
}

// firstForm returns the first way in which a Meter makes the combo, or none.
func (c *combo) firstForm(m meter) int {
	if c.run == 0 && c.kind == 0 && m.holds(c.faces) {
		return 0
	}
	inRow := 0
	for face, dice := range m {
		inRow++
		if dice == 0 {
			inRow = 0
		} else if inRow == c.run {
			return face + 1 - c.run
		} else if c.kind > 0 && int(dice) >= c.kind {
			return face
		}
	}
	return none
}

func (c *combo) needs() string {
	switch {
	case c.run > 0:
		return strconv.Itoa(c.run) + " faces in a row"
	case c.kind > 0:
		return strconv.Itoa(c.kind) + " of a kind"
	}
	return c.faces.String()
}

// knows reports whether a hero's class has a combo: as its own, or from a class that it is like.
func (f *fighter) knows(c *combo) bool {
	return c.class == nil || c.class.index == f.class.index || slices.Contains(f.class.models, c.class.index)
}

func (s *state) mayCombo(f *fighter, c *combo) bool {
	return f.knows(c) && c.firstForm(f.meter) != none
}

func (s *state) hasCombo(f *fighter) bool {
	for _, c := range s.combos {
		if s.mayCombo(f, c) {
			return true
		}
	}
	return false
}
