package export

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/bout/bout/engine/games"
	"github.com/bout/bout/notation"
	"github.com/bout/bout/replays"
)

var (
	// These match how the exports begin. A Markdown one has a heading, and the game in italics.
	dataExport     = regexp.MustCompile(`^(?:<!doctype html>|\{\s*"game"|(?:sep=.\s+)?"?move"?[,;\t]"?variation)`)
	markdownExport = regexp.MustCompile(`(?s)^# [^\n]*\n\s*\*[^\n]*\*.*\n\*\*[^\n]*\*\*\s*$`)

	// These match a line that could be a tag or a move of a record, even a damaged one.
	tagLike  = regexp.MustCompile(`^\[\s*[\pL\d_-]+\s*["“]|(?i)^\[?game\s+["“]?(?:duel|shonen|brawl)`)
	moveLike = regexp.MustCompile(`(?i)\b\d*d\d+\b|\s(?:vs\.?|v|versus)(?:\s|$)|^round\s*\d|\bp[12]\b|\(\d\d?[,)]`)
)

// mayBeRecord reports whether a plain file is named as a record or holds any line like a record's.
// It does not ask the reader, because a damaged record is worth as much as a sound one.
func mayBeRecord(path string) (bool, error) {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return false, err
	}
	if hasRecordExtension(path) || hasRecordExtension(target) {
		return true, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return false, err
	}
	defer file.Close()
	const mostRead = 64 << 20
	raw, err := io.ReadAll(io.LimitReader(file, mostRead))
	if err != nil {
		return false, err
	}
	// What is looked for is ASCII, which any encoding leaves readable once its zero bytes are gone.
	text := strings.NewReplacer("\x00", "", "\r", "\n", "\uFEFF", "").Replace(string(raw))
	text = strings.ToValidUTF8(text, "")
	return !dataExport.MatchString(text) && (len(raw) == mostRead || hasRecordLine(text)), nil
}

func hasRecordExtension(path string) bool {
	return strings.EqualFold(filepath.Ext(path), replays.Extension)
}

func hasRecordLine(text string) bool {
	text = withoutScripts(text)
	isMarkdown := markdownExport.MatchString(text)
	for line := range strings.Lines(text) {
		isListed := strings.HasPrefix(line, "- ") || strings.HasPrefix(line, " ")
		bare := notation.Unmark(line)
		switch {
		case isMarkdown && isListed: // the moves and notes of an export
		case tagLike.MatchString(bare):
			return true
		case isMarkdown || strings.HasPrefix(bare, "#"):
		case moveLike.MatchString(bare) || startsWithTableWord(bare):
			return true
		}
	}
	return false
}

// withoutScripts cuts off the scripts with which a Markdown export ends. It leaves any other text whole.
func withoutScripts(text string) string {
	story, scripts, _ := strings.Cut(text, "\n## Script ")
	if markdownExport.MatchString(story) && strings.HasSuffix(strings.TrimSpace(scripts), "```") {
		return story
	}
	return text
}

func startsWithTableWord(line string) bool {
	word, _, _ := strings.Cut(strings.ToLower(line), " ")
	for _, name := range games.Names() {
		game, _ := games.Find(name) // It is one of the names.
		if slices.Contains(game.TableWords, word) {
			return true
		}
	}
	return false
}
