package main

import (
	"runtime/debug"
	"strings"
	"testing"
)

func TestVersion(t *testing.T) {
	revision := []debug.BuildSetting{{Key: "vcs.revision", Value: "29b2727"}}
	for want, info := range map[string]*debug.BuildInfo{
		"v1.0.0+dirty, commit 29b2727": {Main: debug.Module{Version: "v1.0.0+dirty"}, Settings: revision},
		"v1.2.0":                       {Main: debug.Module{Version: "v1.2.0"}},
		"(devel); build it with":       {Main: debug.Module{Version: "(devel)"}},
	} {
		if got := version(info); !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
