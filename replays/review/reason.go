package review

import (
	"regexp"
	"strconv"
	"strings"
)

// reasonForm matches the comments that a review writes, and no note that merely starts the same way.
// Those of earlier releases have no advice in words.
var reasonForm = regexp.MustCompile(
	`^review: (.*) gives up (\d+\.\d)(?: ± (\d+\.\d))? points(?:; better is|\. .*\. The move is) (.*)`)

// alreadyMarked ends a reason whose move a person had given the very mark that the review would.
const alreadyMarked = " (marked already)"

// A writtenReason is a comment of a review's, read back from a record.
type writtenReason struct {
	choice         string  // the fighter and the action
	points, margin float64 // of the loss, in percentage points
	better         string
	personsMark    bool // the move's mark is a person's, and not the review's
}

// readReason reads a comment, and reports whether a review wrote it.
func readReason(comment string) (writtenReason, bool) {
	parts := reasonForm.FindStringSubmatch(comment)
	if parts == nil {
		return writtenReason{}, false
	}
	reason := writtenReason{choice: parts[1]}
	reason.points, _ = strconv.ParseFloat(parts[2], 64) // The pattern has checked it.
	reason.margin, _ = strconv.ParseFloat(parts[3], 64) // An exact loss has none, which gives 0.
	reason.better, reason.personsMark = strings.CutSuffix(parts[4], alreadyMarked)
	return reason, true
}
