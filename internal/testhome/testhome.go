// Package testhome keeps tests out of the user's own folders.
package testhome

import (
	"os"
	"testing"
)

// Run runs a package's tests with a scratch folder as bout's data, config and cache folders.
func Run(m *testing.M) {
	home, _ := os.MkdirTemp("", "bout")
	defer os.RemoveAll(home)
	for _, name := range []string{"BOUT_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"} {
		os.Setenv(name, home)
	}
	m.Run()
}
