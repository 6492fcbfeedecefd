// Package replays holds the record of a fight: its tree of moves, and how it
// is read, verified, written and saved.
package replays

import (
	"iter"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
)

// A Record is one fight or campaign, with its notes and variations.
type Record struct {
	Game *engine.Game
	Tags []notation.Tag // all but Game and Format, in their order
	Root *Node          // holds no line; its comments belong to the whole fight

	Scripts []notation.Script // Lua, which this package never runs; in their order, each name once
}

// A Node is one line of a record.
type Node struct {
	Text     string   // the statements in canonical form, marks included
	IsMove   bool     // false for set-up
	Number   int      // the moves up to and including this line
	Intro    []string // the comments before the first line of a variation
	Comments []string
	Parent   *Node
	Children []*Node // the main continuation first, then its variations

	depth    int    // the lines up to and including this one
	below    bool   // the first comment of a set-up line stands under it
	snapshot *Point // kept on some nodes only
}

// New returns an empty record of a game.
func New(game *engine.Game) *Record { return &Record{Game: game, Root: &Node{}} }

// Next returns the main continuation, or nil at the end of a line.
func (n *Node) Next() *Node {
	if len(n.Children) == 0 {
		return nil
	}
	return n.Children[0]
}

// End returns the last node of the line that n is on.
func (n *Node) End() *Node {
	for n.Next() != nil {
		n = n.Next()
	}
	return n
}

// Depth returns how many lines lead up to and include n.
func (n *Node) Depth() int { return n.depth }

// Path returns the lines from the first one to n.
func (n *Node) Path() []*Node {
	path := make([]*Node, n.depth)
	for ; n.Parent != nil; n = n.Parent {
		path[n.depth-1] = n
	}
	return path
}

// Alternatives returns the variations that replace n, if n is the main continuation.
func (n *Node) Alternatives() []*Node {
	if n.Parent == nil || n.Parent.Next() != n {
		return nil
	}
	return n.Parent.Children[1:]
}

// Branch returns the first line of the innermost variation that holds n, or nil on the main line.
func (n *Node) Branch() *Node {
	for ; n.Parent != nil; n = n.Parent {
		if n.Parent.Next() != n {
			return n
		}
	}
	return nil
}

// Notes returns all the comments of a line.
func (n *Node) Notes() []string { return slices.Concat(n.Intro, n.Comments) }

// Clauses returns the line parsed.
func (n *Node) Clauses() []notation.Clause {
	line, _ := notation.Parse(n.Text) // The text was printed from clauses.
	return line.Clauses
}

// StartsFight reports whether the line begins the next fight of a campaign.
func (n *Node) StartsFight() bool {
	return strings.Contains(n.Text, engine.NextFight) && startsFight(n.Clauses())
}

func startsFight(clauses []notation.Clause) bool {
	return slices.ContainsFunc(clauses, func(c notation.Clause) bool { return c.Args[0].Is(engine.NextFight) })
}

// Append attaches a line after n: as its continuation, or else as a variation.
func (n *Node) Append(text string, isMove bool) *Node {
	child := &Node{Text: text, IsMove: isMove, Number: n.Number, Parent: n, depth: n.depth + 1}
	if isMove {
		child.Number++
	}
	n.Children = append(n.Children, child)
	return child
}

// Rewrite gives other statements, in canonical form, to a line that nothing follows yet.
func (n *Node) Rewrite(text string) {
	n.Text = text
	n.snapshot = nil
}

// CommentBelow adds a comment that was written on a line of its own. Under set-up it stays
// there, since it is more often about what follows.
func (n *Node) CommentBelow(text string) {
	if len(n.Comments) == 0 && !n.IsMove {
		n.below = true
	}
	n.Comments = append(n.Comments, text)
}

// CopyNotes gives a line the comments of another, in their places.
func (n *Node) CopyNotes(from *Node) {
	n.Intro = slices.Clone(from.Intro)
	n.Comments = slices.Clone(from.Comments)
	n.below = from.below && !n.IsMove
}

// Nesting returns how many variations deep n lies.
func (n *Node) Nesting() (depth int) {
	for n = n.Branch(); n != nil; n = n.Parent.Branch() {
		depth++
	}
	return depth
}

// Move returns the node of a numbered move on the line that ends at n.
// Move 0 is the position after the first set-up.
func (n *Node) Move(number int) (*Node, error) {
	if number < 0 || number > n.Number {
		return nil, notation.Errorf(notation.Invalid, 0, "there is no move %d: want 0 to %d", number, n.Number)
	}
	for n.Number > number || number > 0 && !n.IsMove {
		n = n.Parent
	}
	return n, nil
}

// Mark gives a clause a mark, which goes after its action; "" takes the mark away.
func (r *Record) Mark(c *notation.Clause, glyph string) {
	c.Glyph = glyph
	c.Verb = 1 // after the actor
	if slices.Contains(r.Game.TableWords, c.Args[0].Text) || engine.IsDefinition(*c) {
		c.Verb = 0
	}
}

// HasMoves reports whether the record is more than a scenario: some line of it IsPlayed.
func (r *Record) HasMoves() bool {
	for n := range r.Lines() {
		if r.IsPlayed(n) {
			return true
		}
	}
	return false
}

// IsPlayed reports whether a line holds a fighter's move, or a ruling that ends a fight.
// Any other ruling is as much a part of a design as set-up is.
func (r *Record) IsPlayed(n *Node) bool {
	if !n.IsMove {
		return false
	}
	rulings := 0
	for _, c := range n.Clauses() {
		if engine.IsRuling(c) {
			rulings++
		}
	}
	if rulings == 0 {
		return true
	}
	var hand engine.Hand // Only the rules can tell whether the rest of the line is set-up.
	point := r.At(n.Parent)
	point.Play(n, &hand) // Every line was verified as it entered the tree.
	return hand.Moves > rulings || engine.IsOver(point.Position)
}

// Lines yields every line, those of the variations too.
func (r *Record) Lines() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for todo := slices.Clone(r.Root.Children); len(todo) > 0; {
			n := todo[len(todo)-1]
			todo = append(todo[:len(todo)-1], n.Children...)
			if !yield(n) {
				return
			}
		}
	}
}

// CommentLines turns any text into comments that read back as they are.
func CommentLines(text string) []string {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.ToValidUTF8(text, "\uFFFD"))
	lines := strings.Split(strings.TrimSpace(text), "\n")
	for i := range lines {
		lines[i] = strings.TrimSpace(lines[i])
	}
	return lines
}
