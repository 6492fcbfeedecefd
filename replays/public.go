package replays

import (
	"slices"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays/narration"
)

// publicTags are the tags that a player may see.
var publicTags = append([]string{"Event", "Date", "Rules", "BestOf", "Entrants"}, games.SeatTags()...)

// Public returns all that a player may know of the record up to a line: its moves, its narration and what is in play.
// It has no notes, marks, variations, scripts or seeds, and no definition that has not come into play.
// Whole reports that no statement was left out, so that its positions are the record's own.
func (r *Record) Public(last *Node) (public *Record, whole bool) {
	public = New(r.Game)
	for _, tag := range r.Tags {
		if notation.Exact(tag.Key, publicTags) >= 0 {
			public.Tags = append(public.Tags, tag)
		}
	}
	unused := r.unusedDefinitions(last)
	at := public.Root
	at.Comments = Narration(r.Root.Comments)
	for _, n := range last.Path() {
		if text := publicText(n, unused); text != "" {
			at = at.Append(text, n.IsMove)
		}
		if len(unused) == 0 {
			at.snapshot = n.snapshot
		}
		at.Comments = append(at.Comments, Narration(n.Notes())...)
	}
	return public, len(unused) == 0
}

// Narration returns the comments that tell the story, without the notes among them.
func Narration(comments []string) []string {
	isNote := func(comment string) bool { return narration.Read(comment).Kind == narration.Note }
	return slices.DeleteFunc(slices.Clone(comments), isNote)
}

// publicText returns a line without its marks and its unused definitions.
func publicText(n *Node, unused []string) string {
	if !strings.ContainsAny(n.Text, "!?") && !n.mayDefine() {
		return n.Text
	}
	isUnused := func(c notation.Clause) bool { return slices.Contains(unused, definedBy(c)) }
	return Unmarked(slices.DeleteFunc(n.Clauses(), isUnused))
}

// WithoutDefinitions returns a copy of a line that has only the statements which a player sees being played.
func (n *Node) WithoutDefinitions() *Node {
	text := Unmarked(slices.DeleteFunc(n.Clauses(), engine.IsDefinition))
	return &Node{Text: text, IsMove: n.IsMove, Number: n.Number}
}

func (n *Node) mayDefine() bool { return strings.Contains(n.Text, "define ") }

// definedBy returns the folded name that a clause defines, or "".
func definedBy(c notation.Clause) string {
	const nameAt = 2 // define SORT NAME
	if !engine.IsDefinition(c) || len(c.Args) <= nameAt {
		return ""
	}
	return notation.Fold(c.Args[nameAt].Text)
}

// unusedDefinitions returns the folded names that the lines up to one define, and that nothing in play refers to.
func (r *Record) unusedDefinitions(last *Node) (unused []string) {
	path := last.Path()
	if !slices.ContainsFunc(path, (*Node).mayDefine) {
		return nil
	}
	used := references{}
	statements := map[string][]notation.Clause{}
	for _, n := range path {
		for _, c := range n.Clauses() {
			if name := definedBy(c); name != "" {
				statements[name] = append(statements[name], c)
			} else {
				used.addClause(c)
			}
		}
	}
	definitions := r.At(last).Position.Definitions()
	for isGrowing := true; isGrowing; { // A definition that comes into play may bring others with it.
		before := len(used)
		for _, d := range definitions {
			used.addDefinition(d, statements[notation.Fold(d.Name)])
		}
		isGrowing = len(used) > before
	}
	for name := range statements {
		if !used[name] {
			unused = append(unused, name)
		}
	}
	return unused
}

// references are folded words that may be the names of definitions.
type references map[string]bool

func (used references) addClause(c notation.Clause) {
	isSeparator := func(r rune) bool { return strings.ContainsRune(",+:", r) }
	for _, arg := range c.Args {
		if arg.Kind != notation.Pair {
			used[notation.Fold(arg.Text)] = true
		}
		used[notation.Fold(arg.Value)] = true
		for word := range strings.FieldsFuncSeq(arg.Value, isSeparator) {
			used[notation.Fold(word)] = true
		}
	}
}

// addDefinition adds what a definition and its statements refer to, if it is in play.
func (used references) addDefinition(d engine.Definition, statements []notation.Clause) {
	isMissing := func(name string) bool { return !used[notation.Fold(name)] }
	appliesByItself := d.Unnamed && !slices.ContainsFunc(d.Needs, isMissing)
	if isMissing(d.Name) && !appliesByItself {
		return
	}
	used[notation.Fold(d.Name)] = true
	for _, name := range d.Needs {
		used[notation.Fold(name)] = true
	}
	for _, c := range statements {
		used.addClause(c)
	}
}

// WithoutPrivate returns the record itself if it has no private note, and otherwise a copy that lacks them.
func (r *Record) WithoutPrivate() *Record {
	isPrivate := func(comment string) bool { return narration.Read(comment).IsPrivate }
	hasAny := false
	var copyLine func(from, parent *Node) *Node
	copyLine = func(from, parent *Node) *Node {
		n := *from
		n.Parent = parent
		n.Intro = slices.DeleteFunc(slices.Clone(from.Intro), isPrivate)
		n.Comments = slices.DeleteFunc(slices.Clone(from.Comments), isPrivate)
		hasAny = hasAny || len(n.Notes()) < len(from.Notes())
		n.Children = nil
		for _, child := range from.Children {
			n.Children = append(n.Children, copyLine(child, &n))
		}
		return &n
	}
	copied := *r
	copied.Root = copyLine(r.Root, nil)
	if !hasAny {
		return r
	}
	return &copied
}
