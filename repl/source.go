package repl

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/bout/bout/repl/command"
	"github.com/bout/bout/repl/front/driver"
	"github.com/bout/bout/repl/front/pipe"
	"github.com/bout/bout/replays"
	"github.com/bout/bout/scripts"
)

// source runs a file of Lua, or of lines for the prompt.
func source(call *command.Call, lua *driver.Driver, path string) error {
	if path == "" {
		return errors.New("want source FILE: Lua if it ends in .lua, and otherwise lines for the prompt")
	}
	if strings.EqualFold(filepath.Ext(path), ".lua") {
		script, err := scripts.Read(path)
		if err != nil {
			return err
		}
		return lua.Run(call, script, filepath.Dir(path), nil)
	}
	if isScenario, err := command.MeetIfScenario(call, path); isScenario {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return replays.Plain(err)
	}
	defer file.Close()
	return command.Nested(call, func(call *command.Call) error {
		return replays.Plain(pipe.New(call, path, file).Run())
	})
}

// readInit runs the user's init file, if there is one.
func readInit(call *command.Call, lua *driver.Driver) error {
	folder := configFolder()
	path := filepath.Join(folder, "bout", "init.lua")
	if _, err := os.Stat(path); folder == "" || errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	err := command.Perform(call, path, func(call *command.Call) error { return source(call, lua, path) })
	if err != nil && call.Who.Attended() {
		call.Out.Error(err)
		return nil
	}
	return err
}

// configFolder returns the user's folder for settings, or "". A relative XDG_CONFIG_HOME is ignored,
// as its specification says: it would run the init file of whatever folder bout is started in.
func configFolder() string {
	if folder := os.Getenv("XDG_CONFIG_HOME"); filepath.IsAbs(folder) {
		return folder
	}
	if folder, err := os.UserConfigDir(); err == nil && filepath.IsAbs(folder) {
		return folder
	}
	home, err := os.UserHomeDir() // UserConfigDir refuses a relative XDG_CONFIG_HOME, and does not fall back.
	if err != nil || !filepath.IsAbs(home) {
		return ""
	}
	return filepath.Join(home, ".config")
}
