package sandbox

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// directive matches flags, width, precision and verb. Lua allows two digits in each number.
var directive = regexp.MustCompile(`^([-+ #0]{0,5})(\d{0,2})(\.\d{0,2})?([a-zA-Z])`)

var quoter = strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", "\\\n", "\r", `\r`, "\x00", `\000`)

func (lib stringLibrary) format(L *lua.LState) int {
	var out strings.Builder
	for template, arg := lib.vm.String(L, 1), 1; template != ""; {
		before, after, found := strings.Cut(template, "%")
		out.WriteString(before)
		template = after
		if strings.HasPrefix(after, "%") {
			out.WriteByte('%')
			template = after[1:]
		} else if found {
			parts := directive.FindStringSubmatch(after[:min(len(after), 12)])
			arg++
			if parts == nil {
				L.RaiseError("invalid format '%%%.12s': a width or precision has a limit of two digits", after)
			} else if arg > L.GetTop() {
				L.ArgError(arg, "no value")
			}
			out.WriteString(lib.formatOne(L, arg, parts[1], parts[2], parts[3], parts[4]))
			template = after[len(parts[0]):]
		}
		lib.vm.Charge(L, 10)
		if out.Len() > MaxString {
			break
		}
	}
	lib.vm.reserve(L, out.Len())
	return Return(L, lua.LString(out.String()))
}

func (lib stringLibrary) formatOne(L *lua.LState, arg int, flags, width, precision, verb string) string {
	prefix := "%" + flags + width + precision
	var text string
	switch verb {
	case "d", "i", "u":
		return fmt.Sprintf(prefix+"d", whole(lib.vm.number(L, arg)))
	case "o", "x", "X":
		return fmt.Sprintf(prefix+verb, uint64(whole(lib.vm.number(L, arg))))
	case "e", "E", "f", "g", "G":
		if precision == "" {
			prefix += ".6"
		}
		return formatNumber(lib.vm.number(L, arg), prefix+verb)
	case "q":
		return `"` + quoter.Replace(lib.vm.String(L, arg)) + `"`
	case "c":
		text = string([]byte{byte(lib.vm.integer(L, arg))})
	case "s":
		text = lib.vm.Text(lib.vm.shown(L, L.Get(arg)))
		if precision != "" {
			most, _ := strconv.Atoi(precision[1:])
			text = text[:min(most, len(text))]
		}
	default:
		L.RaiseError("invalid option '%%%s' to 'format'", verb)
	}
	least, _ := strconv.Atoi(width)
	padding := strings.Repeat(" ", max(0, least-len(text)))
	if strings.Contains(flags, "-") {
		return text + padding
	}
	return padding + text
}

func whole(n float64) int64 {
	if math.IsNaN(n) || math.Abs(n) >= math.MaxInt64 {
		return math.MinInt64
	}
	return int64(n)
}

func formatNumber(n float64, format string) string {
	switch {
	case math.IsNaN(n):
		return "nan"
	case math.IsInf(n, 1):
		return "inf"
	case math.IsInf(n, -1):
		return "-inf"
	}
	return fmt.Sprintf(format, n)
}
