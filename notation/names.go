package notation

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// reservedWords can never be names. The list is part of Format 1: a word added
// here would make old records unreadable, so newer commands give way to names.
const reservedWords = " vs v versus gm help rules status moves log new open save undo redo npc dice roll" +
	" hint odds lua source quit next back goto note mark tag lines line promote delete "

// Fold returns the form in which names are compared.
func Fold(name string) string {
	if isASCII(name) {
		return strings.ToLower(name)
	}
	return norm.NFC.String(cases.Fold().String(strings.Map(plain, name)))
}

// Same reports whether two names are one, letter case aside.
func Same(a, b string) bool {
	// Most names differ in their first letter, which is quick to see if both are ASCII.
	if a != "" && b != "" && a[0]|b[0] < utf8.RuneSelf && a[0]|caseBit != b[0]|caseBit {
		return false
	}
	return sameFolded(a, b)
}

func sameFolded(a, b string) bool {
	if isASCII(a) && isASCII(b) {
		return len(a) == len(b) && strings.EqualFold(a, b)
	}
	return Fold(a) == Fold(b)
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// Exact returns the index of the name that text spells out, or -1.
func Exact(text string, names []string) int {
	if i := slices.Index(names, text); i >= 0 {
		return i
	}
	return slices.IndexFunc(names, func(name string) bool { return Same(name, text) })
}

// Find returns the index of the name that arg spells out, alone begins, or else is alone a word of.
// What describes the names for an error, as in "fighter".
func Find(arg Arg, what string, names []string) (int, error) {
	if i := Exact(arg.Text, names); i >= 0 {
		return i, nil
	}
	var fits []string
	found := -1
	start := Fold(arg.Text)
	for i, name := range names {
		if start != "" && strings.HasPrefix(Fold(name), start) {
			fits = append(fits, name)
			found = i
		}
	}
	if len(fits) == 0 { // "Tom" is Big Tom, if he is the only one.
		for i, name := range names {
			if strings.Contains(name, " ") && Exact(arg.Text, strings.Fields(name)) >= 0 {
				fits = append(fits, name)
				found = i
			}
		}
	}
	switch len(fits) {
	case 0:
		return -1, Unknown(arg, what, names)
	case 1:
		return found, nil
	}
	return -1, Errorf(Ambiguous, arg.At, "%q could be %s", arg.Text, Or(fits))
}

// Unknown returns the error for a word that is none of names.
func Unknown(arg Arg, what string, names []string) error {
	return Errorf(Invalid, arg.At, "there is no %s %q%s", what, arg.Text, Advice(arg.Text, names))
}

// Advice ends a message about an unknown word with the closest name, or with the choices.
func Advice(text string, names []string) string {
	if closest := Closest(text, names); closest != "" {
		return fmt.Sprintf("; did you mean %s?", closest)
	}
	if len(names) == 0 {
		return ""
	}
	return "; want " + Or(names)
}

// Closest returns the name that text is most likely a slip for, or "".
func Closest(text string, names []string) string {
	const longest = 64 // nobody mistypes a longer name, and the comparison is quadratic
	if len(text) > longest {
		return ""
	}
	text = Fold(text)
	best := ""
	least := 1 + max(1, (utf8.RuneCountInString(text)+1)/3) // A slip may change about a third of the letters.
	for _, name := range names {
		if len(name) > longest {
			continue
		}
		distance := levenshtein.ComputeDistance(text, Fold(name))
		if distance == 2 && sameLetters(text, Fold(name)) {
			distance = 1 // two letters swapped
		}
		if distance < least {
			best = name
			least = distance
		}
	}
	return best
}

func sameLetters(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]rune(a))), slices.Sorted(slices.Values([]rune(b))))
}

// CheckName refuses a new name that would read as something else.
func CheckName(arg Arg, gameWords []string) error {
	name := Fold(arg.Text)
	reads := ""
	switch kind := kindOf(name); {
	case strings.TrimSpace(name) == "":
		return Errorf(Invalid, arg.At, "a name cannot be empty")
	case kind == Dice:
		reads = "dice"
	case kind == Count:
		reads = "a count"
	case slices.Contains(gameWords, name):
		reads = "a word of this game"
	case IsReserved(name):
		reads = "a command or a word of the notation"
	default:
		return nil
	}
	return Errorf(Illegal, arg.At, "%q cannot be a name: it reads as %s", arg.Text, reads)
}

// IsReserved reports whether no game lets word be a name.
func IsReserved(word string) bool {
	return !strings.Contains(word, " ") && strings.Contains(reservedWords, " "+Fold(word)+" ")
}

// Or lists items as "a, b or c".
func Or(items []string) string { return list(items, "or") }

// And lists items as "a, b and c".
func And(items []string) string { return list(items, "and") }

func list(items []string, last string) string {
	const most = 12
	if len(items) > most {
		items = append(items[:most-1:most-1], fmt.Sprintf("%d more", len(items)-most+1))
	}
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " " + last + " " + items[len(items)-1]
}

// Plural counts things: "1 hurt", "2 hurts", "3 dice".
func Plural(n int, thing string) string {
	switch {
	case n == 1:
		return "1 " + thing
	case strings.HasSuffix(thing, "die"):
		return fmt.Sprintf("%d %sce", n, strings.TrimSuffix(thing, "e"))
	case strings.HasSuffix(thing, "ss"):
		return fmt.Sprintf("%d %ses", n, thing)
	}
	return fmt.Sprintf("%d %ss", n, thing)
}

// Safe replaces the characters with which text could drive a terminal or reorder a line.
func Safe(text string) string {
	return strings.Map(func(r rune) rune {
		overridesDirection := r >= 0x202A && r <= 0x202E || r >= 0x2066 && r <= 0x2069
		if overridesDirection || unicode.IsControl(r) && r != '\n' && r != '\t' {
			return utf8.RuneError
		}
		return r
	}, text)
}

// Capitalised returns a text with its first letter in upper case.
func Capitalised(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}
