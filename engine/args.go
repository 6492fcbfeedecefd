package engine

import (
	"strconv"
	"strings"

	"github.com/bout/bout/notation"
)

// Args holds the arguments of a clause that a game has not read yet.
type Args struct {
	Rest []notation.Arg
	End  int // the byte offset of the clause's end
}

// At returns the byte offset of the next argument, or of the end.
func (a *Args) At() int {
	if len(a.Rest) == 0 {
		return a.End
	}
	return a.Rest[0].At
}

// Take returns the next argument if it is of one of the given kinds.
func (a *Args) Take(kinds ...notation.Kind) (notation.Arg, bool) {
	for _, kind := range kinds {
		if len(a.Rest) > 0 && a.Rest[0].Kind == kind {
			arg := a.Rest[0]
			a.Rest = a.Rest[1:]
			return arg, true
		}
	}
	return notation.Arg{At: a.At()}, false
}

// Want returns the next argument, which must be of one of the given kinds.
func (a *Args) Want(what string, kinds ...notation.Kind) (notation.Arg, error) {
	if arg, ok := a.Take(kinds...); ok {
		return arg, nil
	}
	if len(a.Rest) > 0 {
		return notation.Arg{}, notation.Unexpected(a.Rest[0], what)
	}
	return notation.Arg{}, notation.Errorf(notation.Invalid, a.End, "the statement ends here, want %s", what)
}

// Name returns the next argument as a name, with or without an @.
func (a *Args) Name(what string) (notation.Arg, error) {
	return a.Want(what, notation.Word, notation.Number, notation.Target)
}

// NewName returns the next argument as the name of something new.
func (a *Args) NewName(what string, gameWords []string) (notation.Arg, error) {
	arg, err := a.Want(what, notation.Word, notation.Number, notation.Dice, notation.Count)
	if err == nil {
		err = notation.CheckName(arg, gameWords)
	}
	return arg, err
}

// Roll returns the dice or faces that come next, if any do.
func (a *Args) Roll() notation.Arg {
	arg, _ := a.Take(notation.Dice, notation.Faces)
	return arg
}

// Done refuses any argument that is left. Form shows how the statement is written.
func (a *Args) Done(form string) error {
	if len(a.Rest) == 0 {
		return nil
	}
	return notation.Errorf(notation.Invalid, a.At(), "%s does not belong here; the form is: %s", a.Rest[0], form)
}

// Settings returns the remaining arguments, and refuses a key that is given twice.
func (a *Args) Settings() ([]notation.Arg, error) {
	settings := a.Rest
	a.Rest = nil
	seen := map[string]bool{}
	for _, arg := range settings {
		key := notation.Fold(arg.Text)
		if seen[key] {
			return nil, notation.Errorf(notation.Ambiguous, arg.At, "%s is given twice", arg.Text)
		}
		seen[key] = true
	}
	return settings, nil
}

// IntValue returns the value of key=N, which must lie between low and high.
func IntValue(arg notation.Arg, low, high int) (int, error) {
	n, err := strconv.Atoi(arg.Value)
	if err != nil || n < low || n > high {
		return 0, notation.Errorf(notation.Illegal, arg.At, "got %s, want %s=N with N from %d to %d",
			arg, arg.Text, low, high)
	}
	return n, nil
}

// SetInt stores the value of key=N in field and returns the setting in its canonical form.
// Where the field has a value already, it refuses +N, which could be meant to add to that.
func SetInt(field *int, arg notation.Arg, low, high int) (notation.Arg, error) {
	n, err := IntValue(arg, low, high)
	if err == nil && hasSign(arg.Value) && *field > 0 {
		return arg, notation.Errorf(notation.Ambiguous, arg.At, "%s could be %d or %d: write the number without a sign",
			arg, n, *field+n)
	}
	if err == nil {
		*field = n
	}
	return IntSetting(notation.Fold(arg.Text), n), err
}

// IntSetting returns the argument key=n.
func IntSetting(key string, n int) notation.Arg { return notation.Set(key, strconv.Itoa(n)) }

// SetBool stores the value of key=true or key=false in field, like SetInt.
func SetBool(field *bool, arg notation.Arg) (notation.Arg, error) {
	switch strings.ToLower(arg.Value) {
	case "true", "on", "yes":
		*field = true
	case "false", "off", "no":
		*field = false
	default:
		return arg, notation.Unexpected(arg, arg.Text+"=true or "+arg.Text+"=false")
	}
	return notation.Set(notation.Fold(arg.Text), strconv.FormatBool(*field)), nil
}

// Illegal returns the error for a move that breaks a rule.
func Illegal(at int, format string, args ...any) error {
	return notation.Errorf(notation.Illegal, at, format, args...)
}
