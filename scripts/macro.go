package scripts

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/bout/bout/notation"
)

var placeholder = regexp.MustCompile(`\$[1-9*]`)

// Expand puts a macro's arguments in place of $1 to $9, and all of them in place of $*.
func Expand(text, args string) string {
	return placeholder.ReplaceAllStringFunc(text, arguments(args))
}

// arguments returns a function that gives the text for a placeholder.
func arguments(args string) func(mark string) string {
	words := strings.Fields(args)
	return func(mark string) string {
		if mark == "$*" {
			return args
		}
		if n := int(mark[1] - '1'); n < len(words) {
			return words[n]
		}
		return ""
	}
}

// expandLine is Expand for one line. It measures the result first, and refuses one that is too long.
func expandLine(line, args string) (string, error) {
	argument := arguments(args)
	size := int64(len(line))
	for _, mark := range placeholder.FindAllString(line, -1) {
		size += int64(len(argument(mark)) - len(mark))
	}
	if size > notation.MaxLineBytes {
		return "", fmt.Errorf("the macro would make a line longer than the limit of %d KiB", notation.MaxLineBytes>>10)
	}
	return placeholder.ReplaceAllStringFunc(line, argument), nil
}
