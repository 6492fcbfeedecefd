package engine

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/bout/bout/notation"
)

// A HouseRule is a setting that changes a game.
type HouseRule struct {
	Key      string
	Values   []string // the default first; nil for a number
	Min, Max int      // a number's range
	Default  int      // a number's value if it is not set; one below Min is no value
}

// Rules holds the house rules in force, by key.
type Rules map[string]string

// Number returns a numeric rule, or fallback if it is not set.
func (r Rules) Number(key string, fallback int) int {
	if n, err := strconv.Atoi(r[key]); err == nil {
		return n
	}
	return fallback
}

// InForce returns every house rule of the game with its value under some rules.
func (g *Game) InForce(rules Rules) Object {
	fields := Object{}
	for _, rule := range g.HouseRules {
		var value Value
		if rule.Values != nil {
			value = Text(cmp.Or(rules[rule.Key], rule.Values[0]))
		} else if n := rules.Number(rule.Key, rule.Default); n >= rule.Min {
			value = Int(n)
		}
		fields = append(fields, F(rule.Key, value))
	}
	return fields
}

// ParseRules checks house rules written as key=value words, and returns them
// with their canonical text. Of two with one key, the later stands.
func (g *Game) ParseRules(text string) (Rules, string, error) {
	rules := Rules{}
	if strings.TrimSpace(text) == "" {
		return rules, "", nil
	}
	line, err := notation.Parse(text)
	if err != nil || len(line.Clauses) != 1 || line.HasComment {
		return nil, "", notation.Errorf(notation.Invalid, 0, "got house rules %q, want key=value words", text)
	}
	keys := make([]string, len(g.HouseRules))
	for i, rule := range g.HouseRules {
		keys[i] = rule.Key
	}
	for _, arg := range line.Clauses[0].Args {
		i := notation.Exact(arg.Text, keys)
		if i < 0 {
			return nil, "", notation.Unknown(arg, g.Name+" house rule", keys)
		}
		arg.Value = strings.TrimSuffix(arg.Value, ",")
		if rules[keys[i]], err = g.HouseRules[i].check(arg); err != nil {
			return nil, "", err
		}
	}
	var words []string
	for _, key := range keys {
		if value, ok := rules[key]; ok {
			words = append(words, key+"="+value)
		}
	}
	return rules, strings.Join(words, " "), nil
}

func (r HouseRule) check(arg notation.Arg) (string, error) {
	if r.Values == nil && hasSign(arg.Value) {
		return "", notation.Unexpected(arg, r.Key+" set to the number itself, without a sign")
	}
	if r.Values == nil {
		n, err := IntValue(arg, r.Min, r.Max)
		return strconv.Itoa(n), err
	}
	if i := notation.Exact(arg.Value, r.Values); i >= 0 {
		return r.Values[i], nil
	}
	return "", notation.Unexpected(arg, r.Key+" set to "+notation.Or(r.Values))
}
