package repl

import (
	"errors"
	"io"
	"path/filepath"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/scripts"
)

// scriptsMoves is the label, for undo, of what scripts play before anything is typed.
const scriptsMoves = "the scripts' moves"

// Run runs the prompt: with line editing on a terminal, and otherwise on piped input.
func Run(options Options, streams Streams) error {
	s := newSession(options, streams)
	switch {
	case options.JSON:
		return s.runJSON()
	case screen.IsTerminal(streams.In) && screen.IsTerminal(streams.Out):
		return s.runTerminal()
	}
	return s.runPipe()
}

// RunScript runs a Lua script that drives fights. Verbose tells the fights too.
func RunScript(script *scripts.Script, args []string, verbose bool, options Options, streams Streams) error {
	s := newSession(options, streams)
	s.files.runBy = filepath.Base(script.Name)
	s.saveWith(s.files.saver)
	shown := s.out
	s.driver.out = shown
	if !verbose {
		s.out = screen.New(io.Discard)
	}
	err := s.perform(script.Name, func() error { return s.driver.run(script, filepath.Dir(script.Name), args) })
	err = s.end(err)
	if saved := s.files.saved; !verbose && len(saved) > 0 {
		s.errs.Line(screen.Quiet, "Saved %s, the last as %s", notation.Plural(len(saved), "fight"), saved[len(saved)-1])
	}
	s.errs.Flush()
	return errors.Join(err, shown.Flush())
}

// end closes the session, and returns the error that the program ends with.
func (s *session) end(err error) error {
	s.putAway()
	if path := s.files.saver.Path(); s.onTerminal && path != "" {
		s.out.Line(screen.Quiet, "The fight is in %s", shortPath(path, true))
	}
	if errors.Is(err, errQuit) || errors.Is(err, errDropped) {
		err = nil
	}
	if err == nil && s.files.lost {
		err = errors.New("a fight could not be saved where it should have been")
	}
	return errors.Join(err, s.commit())
}
