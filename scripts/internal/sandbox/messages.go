package sandbox

import (
	"fmt"
	"regexp"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// This file words errors as Lua 5.1 does.

// attempt returns the message for an operation on a value of the wrong type.
func attempt(action, name, kind string) string {
	if name == "" {
		return fmt.Sprintf("attempt to %s a %s value", action, kind)
	}
	return fmt.Sprintf("attempt to %s %s (a %s value)", action, name, kind)
}

// refuseOperand raises that error from a helper or a metamethod, for an operand of the Lua code that called it.
func refuseOperand(L *lua.LState, action string, operand int, value lua.LValue) {
	caller, _ := frameAt(L, 1)
	L.RaiseError("%s", attempt(action, caller.operandName(operand), typeName(value)))
}

const arithmetic = "perform arithmetic on"

var (
	unquotedFunction = regexp.MustCompile(`^(\S* bad argument #\d+ to )([\w?]+) \(`)
	indexedType      = regexp.MustCompile(`^attempt to index a non-table object\((\w+)\)`)
)

// reword returns an error that is being raised, in Lua 5.1's words if it is one of gopher-lua's.
func reword(L *lua.LState, thrown lua.LValue) lua.LValue {
	text, ok := thrown.(lua.LString)
	if !ok {
		return thrown
	}
	current, inLua := frameAt(L, 0)
	if !inLua {
		if len(text) > maxScrubbed {
			return thrown
		}
		return lua.LString(unquotedFunction.ReplaceAllString(string(text), "$1'$2' ("))
	}
	place := L.Where(0) + " "
	message, placed := strings.CutPrefix(string(text), place)
	if !placed {
		return thrown
	}
	return lua.LString(place + current.reword(message))
}

// reword returns the message for the failure of the current instruction.
func (f frame) reword(message string) string {
	code := instruction(f.proto.Code[f.pc])
	blame := func(action string, operand, reference int) string {
		return attempt(action, f.operandName(operand), typeName(f.value(reference)))
	}
	if match := indexedType.FindStringSubmatch(message); match != nil {
		if code.op() == lua.OP_GETGLOBAL || typeName(f.value(code.b())) != match[1] {
			return attempt("index", "", match[1]) // It is the value of an __index.
		}
		return blame("index", 0, code.b())
	}
	switch {
	case message == "attempt to call a non-function object" && code.op() == lua.OP_TFORLOOP:
		return attempt("call", "", typeName(f.value(code.a())))
	case message == "attempt to call a non-function object":
		return blame("call", 1, code.a())
	case message == "__len undefined":
		return blame("get length of", 0, code.b())
	case message == "__unm undefined":
		return blame(arithmetic, 0, code.b())
	case strings.HasPrefix(message, "cannot perform ") && f.value(code.b()).Type() == lua.LTNumber:
		return blame(arithmetic, 1, code.c())
	case strings.HasPrefix(message, "cannot perform "):
		return blame(arithmetic, 0, code.b())
	case strings.HasPrefix(message, "for statement "):
		loopWords := strings.NewReplacer("for statement init", "'for' initial value", "for statement", "'for'")
		return loopWords.Replace(message)
	}
	if kinds, ok := strings.CutPrefix(message, "attempt to compare "); ok {
		left, right, _ := strings.Cut(strings.ReplaceAll(kinds, "userdata", "table"), " with ")
		if left == right {
			return fmt.Sprintf("attempt to compare two %s values", left)
		}
		return fmt.Sprintf("attempt to compare %s with %s", left, right)
	}
	return message
}
