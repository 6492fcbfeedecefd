package command

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"
)

// This file takes a command's line apart.

// splitWords splits at the spaces outside quotes. The last word is empty after a space.
func splitWords(text string) (words []string) {
	start := 0
	quoted := false
	for i, r := range text {
		if r == '"' {
			quoted = !quoted
		}
		if r == ' ' && !quoted {
			if i > start {
				words = append(words, text[start:i])
			}
			start = i + 1
		}
	}
	return append(words, text[start:])
}

// cutWord splits a line that has no space around it into its first word, in lower case, and the rest.
func cutWord(text string) (word, rest string) {
	end := strings.IndexFunc(text+" ", unicode.IsSpace)
	return strings.ToLower(text[:end]), strings.TrimSpace(text[end:])
}

// splitName splits off a first word or a quoted name, before a space or an equals sign.
func splitName(args string) (name, rest string) {
	end := strings.IndexAny(args+" ", " \t=")
	name = args[:end]
	if strings.HasPrefix(args, `"`) && strings.Count(args, `"`) > 1 {
		end = strings.Index(args[1:], `"`) + 2
		name = args[1 : end-1]
	}
	return name, strings.TrimLeft(args[end:], " \t=")
}

// withoutQuotes takes off a pair of quotes that encloses the whole of a text.
func withoutQuotes(text string) string {
	if strings.Count(text, `"`) == 2 && strings.HasPrefix(text, `"`) && strings.HasSuffix(text, `"`) {
		text = text[1 : len(text)-1]
	}
	return strings.TrimSpace(text)
}

// PathOf reads a path as a shell would: without its quotes, and with ~ for the home folder.
func PathOf(text string) string {
	if len(text) > 1 && (text[0] == '"' || text[0] == '\'') && text[len(text)-1] == text[0] {
		text = text[1 : len(text)-1]
	}
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(text, "~/") {
		return filepath.Join(home, text[2:])
	}
	return text
}

func quoteSpaced(name string) string {
	if strings.Contains(name, " ") {
		return `"` + name + `"`
	}
	return name
}

// countOf reads a number from 1, which is fallback if it is left out.
func countOf(args string, fallback int) (int, error) {
	if args == "" {
		return fallback, nil
	}
	n, err := strconv.Atoi(args)
	if err != nil || n < 1 {
		return 0, fmt.Errorf("got %q, want a number from 1", args)
	}
	return n, nil
}
