package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/bout/bout/internal/slow"
)

var (
	fenced    = regexp.MustCompile("(?ms)^```(\\w+) ?(.*?)\n(.*?)^```")
	prompted  = regexp.MustCompile(`^\[.*?\] > (.*)`)
	shellWord = regexp.MustCompile(`'[^']*'|\S+`)
	link      = regexp.MustCompile(`\]\(([^):#]+)[)#]`)
)

// The manual's blocks are run by their kind: "bout" is piped into the prompt, "bout FILE" is saved for the rest of its page,
// "lua GAME" plays that game and "lua" is a driver, "console" holds commands with
// some of their output, "python" is a program that plays a fight, and
// "transcript FLAGS" is a sitting at the prompt.
func TestTheManualsExamplesWork(t *testing.T) {
	slow.Test(t)
	pages, _ := filepath.Glob("../../docs/*.md")
	for _, page := range append(pages, "../../README.md") {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(page)
			if err != nil {
				t.Fatal(err)
			}
			folder := t.TempDir()
			for _, block := range fenced.FindAllStringSubmatch(string(text), -1) {
				runBlock(t, folder, block[1], block[2], block[3])
			}
			for _, target := range link.FindAllStringSubmatch(string(text), -1) {
				if _, err := os.Stat(filepath.Join(filepath.Dir(page), target[1])); err != nil {
					t.Error(err)
				}
			}
		})
	}
}

func runBlock(t *testing.T, folder, kind, options, body string) {
	output := ""
	run := func(input string, args ...string) {
		c := bout(folder, args...)
		c.Stdin = strings.NewReader(input)
		out, err := c.CombinedOutput()
		if output = string(out); err != nil || strings.Contains(output, "so it is nil") {
			t.Errorf("bout %v on\n%s\ngives %v:\n%s", args, body, err, out)
		}
	}
	expect := func(line string) {
		_, rest, found := strings.Cut(output, strings.TrimSuffix(line, "\n"))
		if output = rest; !found {
			t.Errorf("the output lacks %q", line)
		}
	}
	os.WriteFile(filepath.Join(folder, "example.lua"), []byte(body), 0o600)
	switch {
	case kind == "bout" && options != "":
		os.WriteFile(filepath.Join(folder, options), []byte(body), 0o600)
		run("", "check", options)
	case kind == "bout":
		run(body, "play")
	case kind == "lua" && options == "":
		run("", "run", "example.lua")
	case kind == "lua" && options == "director":
		run("", "sim", "hallway", "--director", "example.lua", "-n", "20", "--seed", "1")
	case kind == "lua":
		run("", "tournament", options, "example.lua", "default", "-n", "20", "--seed", "1")
	case kind == "python":
		output = runPython(t, folder, body)
		expect("The winner is")
	case kind == "console":
		for line := range strings.Lines(body) {
			if command, ok := strings.CutPrefix(line, "$ bout "); !ok {
				expect(line)
			} else {
				run("", strings.Split(strings.ReplaceAll(strings.Join(shellWord.FindAllString(command, -1), "\n"), "'", ""), "\n")...)
			}
		}
	case kind == "transcript":
		input, shown := "", ""
		for line := range strings.Lines(body) {
			if typed := prompted.FindStringSubmatch(line); typed != nil {
				input, line = input+typed[1]+"\n", "> "+typed[1]+"\n"
			}
			shown += line
		}
		run(input, append(strings.Fields(options), "--no-record")...)
		expect(shown)
	}
}

func runPython(t *testing.T, folder, program string) string {
	python, err := exec.LookPath("python3")
	if err != nil && os.Getenv("BOUT_NEEDS_TOOLS") == "" {
		t.Skip("there is no python3 to run the manual's client with")
	}
	c := bout(folder)
	c.Path = python
	c.Args = []string{python, "-c", program}
	out, err := c.CombinedOutput()
	if err != nil {
		t.Errorf("the client gives %v:\n%s", err, out)
	}
	return string(out)
}

func TestTheManualsLinksReachTheirHeadings(t *testing.T) {
	anchored := regexp.MustCompile(`\]\(([^):#]*)#([^)]+)\)`)
	pages, _ := filepath.Glob("../../docs/*.md")
	for _, page := range append(pages, "../../README.md") {
		text, _ := os.ReadFile(page)
		for _, link := range anchored.FindAllStringSubmatch(string(text), -1) {
			target := page
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(page), link[1])
			}
			headings, _ := os.ReadFile(target)
			plain := strings.NewReplacer("?", "", ",", "", "-", " ").Replace(strings.ToLower(string(headings)))
			if !strings.Contains(plain, "# "+strings.ReplaceAll(link[2], "-", " ")+"\n") {
				t.Errorf("%s: %s leads to no heading", page, link[0])
			}
		}
	}
}
