package scripts

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/bout/bout/scripts/internal/sandbox"
)

// A parameter is one KEY=VALUE after a script's name, as it was written.
type parameter struct{ key, value string }

var (
	// A colon starts parameters only before a word and no slash, so that the one of a drive letter does not.
	parameterStart = regexp.MustCompile(`:\s*\w+\s*(=|,|$)`)
	parameterKey   = regexp.MustCompile(`^[A-Za-z_]\w*$`)
	decimal        = regexp.MustCompile(`^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$`)
)

// cutParameters splits "bot.lua:bank=2,style=wild" at its colon.
func cutParameters(text string) (name, parameters string) {
	for _, at := range parameterStart.FindAllStringIndex(text, -1) {
		colon := at[0]
		isDrive := colon == 1 && text[at[1]-1] != '=' // as in C:bot
		if colon > 0 && !isDrive {
			return text[:colon], text[colon+1:]
		}
	}
	return text, ""
}

// WithParameters returns the script with KEY=VALUE pairs, which have commas between them, on top of its own.
func (s *Script) WithParameters(text string) (*Script, error) {
	if text == "" {
		return s, nil
	}
	if s.chunk == nil {
		return nil, fmt.Errorf("%s is built in, and takes no parameters", s.Name)
	}
	changed := *s
	changed.parameters = slices.Clone(s.parameters)
	var given []string
	for pair := range strings.SplitSeq(text, ",") {
		key, value, _ := strings.Cut(pair, "=")
		p := parameter{strings.TrimSpace(key), strings.TrimSpace(value)}
		if !parameterKey.MatchString(p.key) || p.value == "" {
			return nil, fmt.Errorf("%s: got the parameter %q, want KEY=VALUE, as in bank=2,style=wild", s.Name, pair)
		}
		if slices.Contains(given, p.key) {
			return nil, fmt.Errorf("%s: the parameter %s is given twice", s.Name, p.key)
		}
		given = append(given, p.key)
		if i := changed.parameterIndex(p.key); i >= 0 {
			changed.parameters[i] = p
		} else {
			changed.parameters = append(changed.parameters, p)
		}
	}
	return &changed, nil
}

func (s *Script) parameterIndex(key string) int {
	return slices.IndexFunc(s.parameters, func(p parameter) bool { return p.key == key })
}

// Reference returns the name with the parameters, which loads the script again.
func (s *Script) Reference() string { return s.Name + s.parameterSuffix() }

func (s *Script) parameterSuffix() string {
	if len(s.parameters) == 0 {
		return ""
	}
	pairs := make([]string, len(s.parameters))
	for i, p := range s.parameters {
		pairs[i] = p.key + "=" + p.value
	}
	return ":" + strings.Join(pairs, ",")
}

// arguments returns the chunk's "...": a new table of the parameters, or nothing if there are none.
func (s *Script) arguments(vm *sandbox.VM) []lua.LValue {
	if len(s.parameters) == 0 {
		return nil
	}
	table := vm.NewTable(0, len(s.parameters))
	for _, p := range s.parameters {
		table.RawSetString(p.key, p.typed())
	}
	return []lua.LValue{table}
}

func (p parameter) typed() lua.LValue {
	if p.value == "true" || p.value == "false" {
		return lua.LBool(p.value == "true")
	}
	number, err := strconv.ParseFloat(p.value, 64)
	if err == nil && decimal.MatchString(p.value) {
		return lua.LNumber(number)
	}
	return lua.LString(p.value)
}

// run runs the script's chunk in the current Env, with its parameters and its modules.
func (s *Script) run(vm *sandbox.VM, buf []lua.LValue) ([]lua.LValue, error) {
	vm.Env.UseModules(s.modules)
	return vm.Run(s.chunk, buf, s.arguments(vm)...)
}
