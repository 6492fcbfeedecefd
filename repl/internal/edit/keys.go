package edit

import "github.com/bout/bout/notation"

// manyTags is the number from which a new tag goes last, and not before the Result tag.
// That takes no copy of the others, so the time for a great many tags stays in step with their number.
const manyTags = 100

// A keySet knows which keys a list of tags has. It works that out again whenever it is given another list.
type keySet struct {
	tags []notation.Tag
	keys map[string]bool
}

func (s *keySet) has(tags []notation.Tag, key string) bool {
	same := len(tags) > 0 && len(tags) == len(s.tags) && &tags[0] == &s.tags[0]
	if !same {
		s.tags = tags[:len(tags):len(tags)] // Its spare room may be a part of a list that undo has kept.
		s.keys = map[string]bool{}
		for _, tag := range tags {
			s.keys[notation.Fold(tag.Key)] = true
		}
	}
	return s.keys[notation.Fold(key)]
}

// add returns the list that has was last given, with one more tag.
func (s *keySet) add(tag notation.Tag) []notation.Tag {
	s.tags = append(s.tags, tag)
	s.keys[notation.Fold(tag.Key)] = true
	return s.tags
}
