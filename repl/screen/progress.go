package screen

import (
	"io"
	"time"

	"github.com/schollz/progressbar/v3"
)

// A Progress is a bar that appears on a terminal once work has proved slow.
type Progress struct {
	out   io.Writer
	what  string
	began time.Time
	bar   *progressbar.ProgressBar
}

// NewProgress returns a Progress that draws nothing unless out is a terminal that can erase it again.
func NewProgress(out io.Writer, what string) *Progress {
	if !IsTerminal(out) || isDumb() {
		out = nil
	}
	return &Progress{out: out, what: what, began: time.Now()}
}

// Set shows how much is done.
func (p *Progress) Set(done, total int) {
	const slow = 200 * time.Millisecond
	if p.out == nil || time.Since(p.began) < slow {
		return
	}
	if p.bar == nil {
		p.bar = progressbar.NewOptions(total,
			progressbar.OptionSetWriter(p.out),
			progressbar.OptionSetDescription(p.what),
			progressbar.OptionSetWidth(20),
			progressbar.OptionShowCount(),
			progressbar.OptionSetPredictTime(false),
			progressbar.OptionSetElapsedTime(false),
			progressbar.OptionThrottle(80*time.Millisecond),
			progressbar.OptionClearOnFinish(),
		)
	}
	p.bar.Set(done)
}

// Clear removes the bar.
func (p *Progress) Clear() {
	if p.bar != nil {
		p.bar.Finish()
		p.bar = nil
	}
}
