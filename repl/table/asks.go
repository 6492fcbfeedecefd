package table

import (
	"crypto/rand"
	"errors"
	"slices"
	"strings"

	"github.com/bout/bout/engine"
)

// This file gives each question an ID, so that an answer which comes late or twice is not taken for the next one's.

// ErrPast is the error for an answer to a question that is no longer asked.
var ErrPast = errors.New("that question is past, and nothing has changed")

// An openAsk is a question that one fighter has been asked and has not answered. It outlasts the moves of others,
// even those that leave the fighter nothing to do for a while, and no jump in the record.
type openAsk struct {
	id       string
	fighter  string // its engine.ID
	question question
	inWindow bool
}

// A question tells what a fighter is asked from the last thing that they were.
type question struct {
	need   engine.Need
	asking string
	round  int
	dice   *Request // nil unless it is for faces
}

func (f *Fight) questionOf(request Request) question {
	if request.Need == Faces {
		return question{dice: f.job.blocked}
	}
	p := f.Position()
	return question{need: p.Next().Need, asking: p.Asking(), round: p.Round()}
}

// askID returns the ID of a request that is pending. One is never used twice, even by another run of the program.
func (f *Fight) askID(request Request) string {
	const idLength = 12 // characters, of five random bits each
	ask := openAsk{fighter: request.Fighter, question: f.questionOf(request)}
	for _, open := range f.moment.asks {
		if open.fighter == ask.fighter && open.question == ask.question {
			return open.id
		}
	}
	ask.id = rand.Text()[:idLength]
	if request.Need == Choice {
		_, ask.inWindow = f.Position().Closer(request.Seat)
	}
	f.closeAsks(func(open openAsk) bool { return open.fighter == ask.fighter })
	f.moment.asks = append(f.moment.asks, ask)
	return ask.id
}

func (f *Fight) closeAsks(isClosed func(openAsk) bool) {
	f.moment.asks = slices.DeleteFunc(slices.Clone(f.moment.asks), isClosed) // A savepoint shares the old slice.
}

// closeAnswered is called after a move, with the IDs of the fighters who chose something in it.
func (f *Fight) closeAnswered(actors []string) {
	p := f.Position()
	f.closeAsks(func(open openAsk) bool {
		seat, isThere := engine.SeatWithID(p, open.fighter)
		if !isThere || engine.IsOver(p) || slices.Contains(actors, open.fighter) {
			return true
		}
		_, inWindow := p.Closer(seat)
		return open.inWindow && !inWindow
	})
}

// askedSeat returns the seat whose question a client says that it answers.
func (f *Fight) askedSeat(who Client) (int, error) {
	i := slices.IndexFunc(f.moment.asks, func(open openAsk) bool { return open.id == who.Ask })
	if i < 0 {
		return 0, ErrPast
	}
	ask := f.moment.asks[i]
	for _, request := range f.Pending() {
		if request.Fighter == ask.fighter && f.questionOf(request) == ask.question {
			return request.Seat, nil
		}
	}
	if _, isBlocked := f.Blocked(); ask.question.dice == nil && (isBlocked || engine.InMidMove(f.Position())) {
		return 0, errors.New("that question must wait: the table waits for " + f.awaited())
	}
	return 0, ErrPast
}

// awaited says whom the table waits for, as in "Guy's dice".
func (f *Fight) awaited() string {
	p := f.Position()
	var names []string
	for _, request := range f.Pending() {
		if !f.isPlayers(request) {
			continue
		}
		seat, _ := engine.SeatWithID(p, request.Fighter)
		if request.Need == Faces {
			return p.Alias(seat) + "'s dice"
		}
		names = append(names, p.Alias(seat))
	}
	if names == nil {
		return "the game master's answer"
	}
	return strings.Join(names, ", ")
}
