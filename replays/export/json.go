package export

import (
	"context"
	"io"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/replays/series"
)

// writeJSON writes each line as it is replayed, since every one of them carries a whole position.
func writeJSON(ctx context.Context, w io.Writer, r *replays.Record, options Options) error {
	out := &jsonWriter{to: w}
	out.open('{')
	return finishJSON(ctx, out, r, options)
}

// writeJSONLine writes a record on one line, with its number in its file.
func writeJSONLine(ctx context.Context, w io.Writer, r *replays.Record, number int) error {
	out := &jsonWriter{to: w, oneLine: true}
	out.open('{')
	out.field("record", engine.Int(number))
	return finishJSON(ctx, out, r, Options{})
}

// finishJSON writes a record's fields into an open object, and closes it.
func finishJSON(ctx context.Context, out *jsonWriter, r *replays.Record, options Options) error {
	tags := engine.Object{}
	for _, tag := range publicTags(r) {
		tags = append(tags, engine.F(tag.Key, engine.Text(tag.Value)))
	}
	final := r.Final()
	out.field("game", engine.Text(r.Game.Name))
	out.field("tags", tags)
	out.field("result", engine.Text(replays.Result(final)))
	if played := series.Of(r); played.Scored() {
		out.field("series", played.Fields())
	}
	out.field("comments", engine.Texts(r.Root.Comments))
	if len(r.Scripts) > 0 {
		out.field("scripts", scriptFields(r.Scripts))
	}
	out.key("moves")
	out.open('[')
	moves := moveWriter{out: out, game: r.Game, level: -1}
	if err := walk(ctx, r, options, moves.write); err != nil {
		return err
	}
	moves.closeTo(0)
	out.close(']')
	out.field("position", engine.Snapshot(r.Game, final))
	out.close('}')
	out.text = append(out.text, '\n')
	out.flush()
	return out.err
}

// A moveWriter nests lines as they are visited. It leaves the last one open, inside its list of variations.
type moveWriter struct {
	out   *jsonWriter
	game  *engine.Game
	level int // of the innermost open line; -1 for none
}

func (m *moveWriter) write(v replays.Visit) {
	n := v.Node
	out := m.out
	if out.err != nil {
		return
	}
	startsVariation := n.Parent.Next() != n
	wasInVariation := m.level >= v.Level
	m.closeTo(v.Level)
	if startsVariation {
		if wasInVariation {
			out.close(']')
		}
		out.item()
		out.open('[')
	}
	m.level = v.Level
	out.item()
	out.open('{')
	var number engine.Value // null for set-up
	if n.IsMove {
		number = engine.Int(n.Number)
	}
	out.field("number", number)
	out.field("text", engine.Text(n.Text))
	if len(n.Intro) > 0 {
		out.field("intro", engine.Texts(n.Intro))
	}
	out.field("comments", engine.Texts(n.Comments))
	events := engine.List{}
	for _, event := range v.All() {
		events = append(events, event.Fields())
	}
	out.field("events", events)
	out.field("position", engine.Snapshot(m.game, v.After))
	out.key("variations")
	out.open('[')
	out.flush()
}

// closeTo closes the open lines at a level and deeper, and the deeper variations that hold them.
func (m *moveWriter) closeTo(level int) {
	for ; m.level >= level; m.level-- {
		m.out.close(']')
		m.out.close('}')
		if m.level > level {
			m.out.close(']')
		}
	}
}

func scriptFields(scripts []notation.Script) engine.List {
	list := make(engine.List, len(scripts))
	for i, script := range scripts {
		list[i] = engine.Object{
			engine.F("name", engine.Text(script.Name)),
			engine.F("source", engine.Text(script.Source)),
		}
	}
	return list
}
