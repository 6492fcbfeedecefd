package library

import (
	"context"
	"slices"

	"github.com/bout/bout/replays"
)

// A Census is what Played found.
type Census struct {
	Read     int // records, whether or not they pass the filter
	Skipped  int // records and files that could not be read
	Copies   int // fights that count in another record
	Examples int // fights of bundled records
	Tests    int // fights that a Lua driver played
}

// A Visitor is told what Played finds. Its functions are called on the caller's goroutine, apart from Survey.
type Visitor struct {
	Survey func(*replays.Record)        // sees every record, on any goroutine; may be nil
	Visit  func(Item) error             // gets each record that passes the filter, and has a fight that counts
	Skip   func(name string, err error) // gets what cannot be read, and what the filter cannot judge
	Skims  bool                         // Visit shows no move, so skimmed records will do: see replays.Reader.Skim
}

// Played goes through records so that each fight counts once, however many copies of it there are: see Item.Counts.
// The fights of bundled records and of Lua drivers count only in a file that is itself one of the sources.
//
// Sources are files, folders, or whatever else opens a record; with none it goes through the saved fights, the oldest
// first. It stops at an error from Visit, which it returns. It reads everything twice, and so holds few records.
func Played(ctx context.Context, sources []string, filter Filter, visitor Visitor) (Census, error) {
	var census Census
	files, err := find(sources, savedOldestFirst)
	if err != nil {
		return census, err
	}
	for i := range files {
		files[i].hold()
	}
	prints, err := census.survey(ctx, files, filter, visitor)
	if err != nil {
		return census, err
	}
	shares := map[place]share{}
	for _, members := range families(prints) {
		census.divide(members, shares)
	}
	s := scan[Item]{read: (*replays.Reader).Scan, digest: func(item Item) Item { return item }, batchSize: 8}
	if visitor.Skims {
		s.read = (*replays.Reader).Skim
	}
	return census, s.run(ctx, files, func(r result[Item]) error {
		item := r.value
		counted, counts := shares[item.place()]
		if r.err != nil || !counts {
			return nil // The survey has reported any error.
		}
		item.share = counted
		return visitor.Visit(item)
	})
}

// survey returns the fingerprints of the records that pass the filter.
func (c *Census) survey(ctx context.Context, files []file, filter Filter, visitor Visitor) ([]*fingerprint, error) {
	type finding struct {
		fingerprint *fingerprint
		doubt       error
	}
	examine := func(item Item) finding {
		if visitor.Survey != nil {
			visitor.Survey(item.Record)
		}
		if !filter.Matches(item.Record) {
			return finding{doubt: filter.Doubt(item)}
		}
		return finding{fingerprint: fingerprintOf(item)}
	}
	var prints []*fingerprint
	s := scan[finding]{read: (*replays.Reader).Scan, digest: examine, batchSize: 64}
	err := s.run(ctx, files, func(r result[finding]) error {
		if r.err != nil {
			c.Skipped++
			visitor.Skip(r.place.Path, r.err)
			return nil
		}
		c.Read++
		if r.value.doubt != nil {
			visitor.Skip(r.place.Path, r.value.doubt)
		} else if r.value.fingerprint != nil {
			prints = append(prints, r.value.fingerprint)
		}
		return nil
	})
	return prints, err
}

// A share is the part of a record that counts. The zero share is all of it.
type share struct {
	leftOut []int // the indexes of the fights that do not
	isCopy  bool  // its series counts in another record, or nowhere
}

// divide gives a share to each of a family's members in which a fight counts.
func (c *Census) divide(members family, shares map[place]share) {
	holders := members.holders()
	isNamed := slices.ContainsFunc(members, func(f *fingerprint) bool { return f.place.isNamed })
	for _, f := range members {
		own := share{isCopy: f != members[0]}
		for i, fight := range f.fights {
			switch {
			case fight.firstMove == 0: // It has not begun.
			case holders[f.fightKey(i)] != f:
				c.Copies++
			case !isNamed && f.isExample(i):
				c.Examples++
				own.isCopy = true
			case !isNamed && f.isTest:
				c.Tests++
			default:
				continue
			}
			own.leftOut = append(own.leftOut, i)
		}
		if len(own.leftOut) < len(f.fights) {
			shares[f.place] = own
		}
	}
}
