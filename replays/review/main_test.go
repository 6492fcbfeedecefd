package review

import (
	"testing"

	"github.com/bout/bout/engine/expert"
)

func TestMain(m *testing.M) {
	expert.Effort = 0.002
	m.Run()
}
