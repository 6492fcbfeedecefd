package playtest

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

const maxVariants = 100

// Vary returns a set-up for each combination of the values in specs, each of which is WHAT=A,B,C or WHAT=1..5.
func (s *Setup) Vary(specs []string) ([]*Setup, error) {
	setups := []*Setup{s}
	for _, spec := range specs {
		what, list, _ := strings.Cut(spec, "=")
		values := joinParameters(expand(list))
		if what = strings.TrimSpace(what); len(values) == 0 {
			return nil, fmt.Errorf("got --vary %q, want WHAT=A,B,C, as in knockdown=8,10,12, Guy.class=dragon,brick or puncher.count=2..6", spec)
		} else if len(setups)*len(values) > maxVariants {
			return nil, fmt.Errorf("--vary makes more variants than the limit of %d", maxVariants)
		}
		var varied []*Setup
		for _, base := range setups {
			for _, value := range values {
				variant, err := base.with(what, value)
				if err != nil {
					return nil, fmt.Errorf("--vary %s=%s: %w", what, value, err)
				}
				if len(values) == 1 && len(specs) > 1 {
					variant.Label, variant.Shared = base.Label, strings.TrimSpace(base.Shared+" "+spec)
				}
				varied = append(varied, variant)
			}
		}
		setups = varied
	}
	return setups, nil
}

var span = regexp.MustCompile(`^(\d+)\s*\.\.\s*(\d+)$`)

// expand lists the values of A,B,C and 1..5. It cuts a range short just past maxVariants.
func expand(list string) (values []string) {
	for value := range strings.SplitSeq(list, ",") {
		value = strings.TrimSpace(value)
		ends := span.FindStringSubmatch(value)
		if ends == nil {
			if value != "" {
				values = append(values, value)
			}
			continue
		}
		n, _ := new(big.Int).SetString(ends[1], 10) // The pattern allows only digits.
		last, _ := new(big.Int).SetString(ends[2], 10)
		for count := 0; count <= maxVariants && n.Cmp(last) <= 0; count++ {
			values = append(values, n.String())
			n.Add(n, big.NewInt(1))
		}
	}
	return values
}

// with returns the set-up with one thing changed.
func (s *Setup) with(what, value string) (v *Setup, err error) {
	v = &Setup{Label: strings.TrimSpace(s.Label + " " + what + "=" + value), Shared: s.Shared, Record: s.Record.Setup(s.Record.Root.End()), Roles: slices.Clip(s.Roles)}
	v.director = s.director
	v.filler = s.filler
	dot := strings.LastIndexByte(what, '.')
	if colon := strings.LastIndexByte(what, ':'); colon > dot {
		return v, v.setParameter(what[:colon], what[colon+1:]+"="+value)
	}
	switch name, key := what[:max(0, dot)], what[dot+1:]; {
	case notation.Same(what, "director"):
		err = v.Direct(value)
	case dot < 0:
		if err = v.Record.AddRules(key + "=" + value); notation.HasFault(err, notation.Invalid) {
			err = fmt.Errorf("%w\nFor something in the set-up, write NAME.KEY, as in Guy.class, Oni.toughness or goons.npc", err)
		}
	case notation.Same(key, "npc"):
		role, err := scripts.ParseEarlyRole(name + "=" + value)
		if err == nil {
			role, err = role.In(v.Record.Scripts)
		}
		if err != nil {
			return nil, err
		}
		v.Roles = append(v.Roles, role)
		return v, v.check([]scripts.Role{role})
	default:
		v.Record, err = changed(v.Record, name, key, value)
	}
	if err != nil {
		return nil, err
	}
	return v, v.check(nil)
}

// changed edits the last set-up statement that names something and can take the change, and reads the record again.
func changed(r *replays.Record, name, key, value string) (*replays.Record, error) {
	var first error
	r.SetTag("Result", "")
	for _, n := range slices.Backward(r.Root.End().Path()) {
		original, clauses := n.Text, n.Clauses()
		for i := 0; !n.IsMove && i < len(clauses); i++ {
			edited, ok := edit(clauses[i], name, key, value)
			if !ok {
				continue
			}
			n.Text = notation.Print(slices.Replace(slices.Clone(clauses), i, i+1, edited)...)
			reread, err := reread(r)
			if n.Text = original; err == nil {
				return reread, nil
			}
			first = err // That of the earliest statement, which is the definition if there is one.
		}
	}
	if ruled, err := overruled(r, name, key, value); err == nil {
		return ruled, nil
	} else if first == nil {
		return nil, fmt.Errorf("no set-up statement names %s, and %w", name, err)
	}
	return nil, first
}

// overruled makes the change as the game master would, for a field that no set-up statement takes.
func overruled(r *replays.Record, name, key, value string) (*replays.Record, error) {
	p := r.Final()
	seats, err := engine.SeatsOf(p, name)
	if err != nil {
		return nil, err
	}
	names, copied := engine.Names(p), r.Setup(r.Root.End())
	for _, seat := range seats {
		copied.Root.End().Append(notation.Print(notation.Act("gm", "set", notation.Name(names[seat]), notation.Set(key, value))), true)
	}
	return reread(copied)
}

func reread(r *replays.Record) (*replays.Record, error) {
	text, err := r.Bytes()
	if err != nil {
		return nil, err
	}
	held := r.Scripts // They keep their places in the user's file.
	r, err = replays.NewReader("", strings.NewReader(string(text))).Pick(1)
	if err == nil {
		r.Scripts = held
	}
	if e, ok := errors.AsType[*notation.Error](err); ok {
		e.Line = 0 // It is no line of the user's file.
	}
	return r, err
}

// edit changes one thing in a statement, if the statement is about name: the
// word after the name for "class", its xN for "count", and otherwise its key=value.
func edit(c notation.Clause, name, key, value string) (notation.Clause, bool) {
	at := slices.IndexFunc(c.Args, func(arg notation.Arg) bool { return arg.Is(name) })
	if at < 1 {
		return c, false
	}
	setting := notation.Set(key, value)
	isOld := func(arg notation.Arg) bool { return notation.Same(arg.Text, key) }
	if n, err := strconv.Atoi(value); notation.Same(key, "count") && err == nil {
		setting, isOld = notation.Arg{Kind: notation.Count, N: n}, func(arg notation.Arg) bool { return arg.Kind == notation.Count }
	}
	c.Args = slices.Clone(c.Args)
	if old := slices.IndexFunc(c.Args[at+1:], isOld); old >= 0 {
		c.Args[at+1+old] = setting
	} else if notation.Same(key, "class") && at+1 < len(c.Args) && c.Args[at+1].Kind == notation.Word {
		c.Args[at+1] = notation.Name(value)
	} else {
		c.Add(setting)
	}
	return c, true
}
