package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"

	"github.com/bout/bout/engine"
	"github.com/bout/bout/engine/games"
)

// This file holds the values of flags that need more than the types of the flag package.

// A number is a flag with a least value, which knows whether it was given.
type number struct {
	value, least int
	given        bool
}

func (n *number) Type() string { return "N" }

func (n *number) String() string {
	if n.value == 0 {
		return ""
	}
	return strconv.Itoa(n.value)
}

// grouped matches a number with its thousands set apart, and not a list such as 1,5.
var grouped = regexp.MustCompile(`^\d{1,3}([,_]\d{3})+$`)

func (n *number) Set(text string) error {
	if grouped.MatchString(text) {
		text = strings.NewReplacer("_", "", ",", "").Replace(text)
	}
	value, err := strconv.Atoi(text)
	if err != nil || value < n.least {
		return errors.New("want a whole number from " + strconv.Itoa(n.least))
	}
	n.value = value
	n.given = true
	return nil
}

// A recordChoice is the flag --game of a command that opens one record.
type recordChoice struct{ number }

func (r *recordChoice) Set(text string) error {
	if game, err := games.Find(text); err == nil {
		return fmt.Errorf("here it takes the number of a record in a file. A game's name needs no flag, "+
			"as in: bout play %s", game.Name)
	}
	return r.number.Set(text)
}

// A seed is the flag --seed.
type seed struct{ value *uint64 }

func (s *seed) Type() string   { return "N" }
func (s *seed) String() string { return "" }

func (s *seed) Set(text string) error {
	value, err := strconv.ParseUint(text, 10, 64)
	if signed, signedErr := strconv.ParseInt(text, 10, 64); signedErr == nil {
		value = uint64(signed)
	} else if err != nil {
		return errors.New("want a whole number")
	}
	s.value = &value
	return nil
}

func (s *seed) orRandom() uint64 {
	if s.value == nil {
		return uint64(rand.Uint32())
	}
	return *s.value
}

// An encodingName is the flag --encoding.
type encodingName struct{ encoding.Encoding }

func (e *encodingName) Type() string   { return "NAME" }
func (e *encodingName) String() string { return "" }

func (e *encodingName) Set(text string) error {
	e.Encoding, _ = htmlindex.Get(text)
	if e.Encoding == nil {
		e.Encoding, _ = ianaindex.IANA.Encoding(text) // It has the code pages of DOS too.
	}
	if e.Encoding == nil {
		return errors.New("want the name of an encoding, such as windows-1252, windows-1251, shift_jis, gbk or utf-16le")
	}
	return nil
}

// A matchLength is the flag --best-of.
type matchLength engine.BestOf

func (n *matchLength) String() string { return strconv.Itoa(int(*n)) }
func (n *matchLength) Type() string   { return "N" }

func (n *matchLength) Set(text string) error {
	length, err := engine.ParseBestOf(text)
	*n = matchLength(length)
	return err
}

// A percentage is a flag for a share of wins.
type percentage struct {
	share float64 // from 0 to 1
	given bool
}

func (p *percentage) Type() string   { return "PERCENT" }
func (p *percentage) String() string { return "" }

func (p *percentage) Set(text string) error {
	number, hasSign := strings.CutSuffix(text, "%")
	value, err := strconv.ParseFloat(number, 64)
	if err != nil || !(value >= 0 && value <= 100) {
		return errors.New("want a percentage from 0 to 100, such as 60")
	}
	if value > 0 && value < 1 && !hasSign {
		return errors.New("want a percentage such as 60; for less than one in a hundred, write " + number + "%")
	}
	p.share = value / 100
	p.given = true
	return nil
}
