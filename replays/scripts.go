package replays

import "github.com/bout/bout/notation"

// readScript reads the rest of a script that the line at from has opened, and keeps it for the record.
func (r *Reader) readScript(script *notation.Script, from Origin) error {
	script.File = from.File
	script.Line = from.Line
	err := script.ReadSource(func() (string, error) {
		text, number, err := r.lines.next()
		if err == nil {
			r.last = number
		}
		return text, err
	})
	if err != nil {
		return from.locate(err)
	}
	if r.last-r.first >= notation.MaxRecordLines {
		return from.locate(errLongRecord())
	}
	if len(r.scripts) == maxScripts {
		return from.locate(errManyScripts())
	}
	if i := notation.ScriptIndex(r.scripts, script.Name); i >= 0 {
		const format = "the script %s is given twice, here and on line %d"
		return from.locate(notation.Errorf(notation.Ambiguous, 0, format, script.Name, r.scripts[i].Line))
	}
	r.scripts = append(r.scripts, *script)
	return nil
}

// maxScripts is the most scripts in one record.
const maxScripts = 200

func errManyScripts() error {
	return notation.Errorf(notation.Invalid, 0, "the record has more scripts than the limit of %d", maxScripts)
}

// scripts writes each script under an empty line.
func (w *writer) scripts(scripts []notation.Script) {
	if len(scripts) > maxScripts {
		w.err = errManyScripts()
	}
	for _, script := range scripts {
		if err := script.Check(); err != nil {
			w.err = err
		}
		w.line(0, "")
		for _, line := range script.Lines() {
			w.line(0, line)
		}
	}
}
