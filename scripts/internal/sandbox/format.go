package sandbox

import (
	"cmp"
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
	const longestDirective = 12 // bytes
	const directiveCost = 10
	var out strings.Builder
	write := func(text string) { // It pays at once, since a __tostring may format again before this is done.
		lib.vm.Charge(L, len(text)/bytesPerInstruction)
		out.WriteString(text)
	}
	for template, arg := lib.vm.String(L, 1), 1; template != ""; {
		before, after, found := strings.Cut(template, "%")
		write(before)
		template = after
		if strings.HasPrefix(after, "%") {
			out.WriteByte('%')
			template = after[1:]
		} else if found {
			parts := directive.FindStringSubmatch(after[:min(len(after), longestDirective)])
			arg++
			if parts == nil {
				L.RaiseError("invalid format '%%%.12s': a width or precision has a limit of two digits", after)
			} else if arg > L.GetTop() {
				L.ArgError(arg, "no value")
			}
			write(lib.formatOne(L, arg, parts[1], parts[2], parts[3], parts[4]))
			template = after[len(parts[0]):]
		}
		lib.vm.Charge(L, directiveCost)
		if out.Len() > MaxString {
			break
		}
	}
	lib.vm.reserve(L, out.Len())
	return Return(L, lua.LString(out.String()))
}

func (lib stringLibrary) formatOne(L *lua.LState, arg int, flags, width, precision, verb string) string {
	least, _ := strconv.Atoi(width)
	var text string
	switch verb {
	case "d", "i", "u", "o", "x", "X":
		text = formatWhole(lib.vm.number(L, arg), flags, least, precision, verb)
	case "e", "E", "f", "g", "G":
		n := lib.vm.number(L, arg)
		if !math.IsInf(n, 0) && !math.IsNaN(n) {
			return fmt.Sprintf("%"+flags+width+cmp.Or(precision, ".6")+verb, n)
		}
		text = sign(n < 0, flags) + formatNumber(math.Abs(n))
		if verb == "E" || verb == "G" {
			text = strings.ToUpper(text)
		}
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
	padding := strings.Repeat(" ", max(0, least-len(text)))
	if strings.Contains(flags, "-") {
		return text + padding
	}
	return padding + text
}

// sign returns what C writes before a signed number.
func sign(negative bool, flags string) string {
	switch {
	case negative:
		return "-"
	case strings.Contains(flags, "+"):
		return "+"
	case strings.Contains(flags, " "):
		return " "
	}
	return ""
}

// formatWhole writes a whole number as C does, but for any padding with spaces. Go's flags differ in many details.
func formatWhole(n float64, flags string, width int, precision, verb string) string {
	magnitude := uint64(whole(n))
	prefix := ""
	if verb == "d" || verb == "i" {
		prefix = sign(whole(n) < 0, flags)
		if whole(n) < 0 {
			magnitude = -magnitude
		}
	} else if n >= 1<<63 && n < 1<<64 {
		magnitude = uint64(n)
	}
	if strings.Contains("iu", verb) {
		verb = "d"
	}
	digits := fmt.Sprintf("%"+precision+verb, magnitude)
	if strings.Contains(flags, "#") {
		if verb == "o" && !strings.HasPrefix(digits, "0") {
			prefix = "0"
		} else if strings.Contains("xX", verb) && magnitude != 0 {
			prefix = "0" + verb
		}
	}
	if strings.Contains(flags, "0") && !strings.Contains(flags, "-") && precision == "" {
		prefix += strings.Repeat("0", max(0, width-len(prefix)-len(digits)))
	}
	return prefix + digits
}

func whole(n float64) int64 {
	if math.IsNaN(n) || math.Abs(n) >= math.MaxInt64 {
		return math.MinInt64
	}
	return int64(n)
}

// formatNumber returns a number as tostring does.
func formatNumber(n float64) string {
	switch {
	case math.IsNaN(n):
		return "nan"
	case math.IsInf(n, 1):
		return "inf"
	case math.IsInf(n, -1):
		return "-inf"
	}
	return fmt.Sprintf("%.14g", n)
}
