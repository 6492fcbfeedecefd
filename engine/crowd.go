package engine

import (
	"slices"
	"strconv"
	"strings"
)

// A Set is one fighter, or several of a crowd that are shown as one.
type Set []Fighter

// Sets puts together the fighters of a crowd whose stats look alike, with the fallen of a crowd last.
// If the crowds then take more than some number of sets, those of a kind share one however hurt they are.
func Sets(fighters []Fighter, most int) []Set {
	sets := setsBy(fighters, Stat.LooksLike)
	ofCrowds := 0
	for _, set := range sets {
		if set[0].Crowd != "" {
			ofCrowds++
		}
	}
	if ofCrowds <= most {
		return sets
	}
	return setsBy(fighters, func(a, b Stat) bool {
		return a.LooksLike(b) || a.Shape == Life && b.Shape == Life && a.Max == b.Max
	})
}

func setsBy(fighters []Fighter, alike func(a, b Stat) bool) []Set {
	var sets, fallen []Set
	for _, f := range fighters {
		list := &sets
		if f.Out && f.Crowd != "" {
			list = &fallen
		}
		i := slices.IndexFunc(*list, func(set Set) bool {
			return f.Crowd != "" && f.Crowd == set[0].Crowd && slices.EqualFunc(f.Stats, set[0].Stats, alike)
		})
		if i < 0 {
			*list = append(*list, Set{f})
		} else {
			(*list)[i] = append((*list)[i], f)
		}
	}
	return append(sets, fallen...)
}

// Stats returns what the members share. A life in which they differ is a fact that lists each one's, as in "3,1 of 6".
func (set Set) Stats() []Stat {
	stats := slices.Clone(set[0].Stats)
	for i, stat := range stats {
		if !slices.ContainsFunc(set, func(f Fighter) bool { return f.Stats[i].Number() != stat.Number() }) {
			continue
		}
		var each []string
		for _, f := range set {
			each = append(each, strconv.Itoa(f.Stats[i].Number()))
		}
		stats[i].Shape = Fact
		stats[i].Look = Look{Text: strings.Join(each, ",") + " of " + strconv.Itoa(stat.Max)}
	}
	return stats
}

// Name names the members together.
func (set Set) Name() string {
	if len(set) == 1 {
		return set[0].Alias
	}
	var numbers []int
	for _, f := range set {
		if f.Number > 0 {
			numbers = append(numbers, f.Number)
		}
	}
	return CrowdName(set[0].Crowd, numbers)
}

// CrowdName names some members of a crowd, with runs of their numbers as ranges, as in "Puncher1-3,7".
func CrowdName(crowd string, numbers []int) string {
	numbers = slices.Compact(slices.Sorted(slices.Values(numbers)))
	var spans []string
	for i := 0; i < len(numbers); i++ {
		from := i
		for i+1 < len(numbers) && numbers[i+1] == numbers[i]+1 {
			i++
		}
		span := strconv.Itoa(numbers[from])
		if i > from {
			span += "-" + strconv.Itoa(numbers[i])
		}
		spans = append(spans, span)
	}
	return crowd + strings.Join(spans, ",")
}
