package table

import (
	"errors"
	"slices"

	"github.com/bout/bout/engine"
)

// A Need is the kind of a Request.
type Need uint8

// The needs.
const (
	Choice Need = iota // a Line
	Secret             // a choice that nobody else may see
	Faces              // of dice on the table
	Leave              // to make a move unasked; see Pipe
)

// A Request is something that the fight waits for.
type Request struct {
	Need     Need
	Seat     int
	Name     string // the seat's
	Fighter  string // its engine.ID
	Question string // for Faces: whose dice they are
	Count    int    // for Faces
	Sides    int    // for Faces

	FacesMatter bool // for Faces: their total will not do
}

func requestOf(need Need, p engine.Position, seat int) Request {
	return Request{Need: need, Seat: seat, Name: p.Name(seat), Fighter: engine.ID(p, seat)}
}

// Blocked returns what the move in hand cannot go on without. It takes an Answer or a Drop.
func (f *Fight) Blocked() (Request, bool) {
	if f.job.blocked == nil {
		return Request{}, false
	}
	return *f.job.blocked, true
}

// Pending returns all that is due: what blocks the move in hand, or else the choices that people have.
// Scripts are listed only if no person is due, as after set-up, when they wait for PlayOn.
func (f *Fight) Pending() []Request {
	blocked, isBlocked := f.Blocked()
	if isBlocked && !f.job.draft.collectsSecrets(blocked) {
		return []Request{blocked}
	}
	p := f.Position()
	step := p.Next()
	if !step.Need.IsChoice() {
		return nil
	}
	seats := f.People()
	if len(seats) == 0 {
		seats = engine.Waiting(p)
	}
	need := Choice
	if step.Need == engine.Secret {
		need = Secret
		seats = slices.DeleteFunc(seats, f.hasChosen)
	}
	if len(seats) == 0 && isBlocked {
		return []Request{blocked}
	}
	requests := make([]Request, len(seats))
	for i, seat := range seats {
		requests[i] = requestOf(need, p, seat)
	}
	return requests
}

// An Answer is what a Blocked fight asked for: faces, their total, or "roll" to leave them to bout; a secret choice;
// or, whatever its text, leave to go on. A wrong one is an error, and the question stands.
type Answer string

func (in Answer) begin(f *Fight, _ job) error {
	request, ok := f.Blocked()
	if !ok {
		return errors.New("nothing has been asked")
	}
	var err error
	switch request.Need {
	case Faces:
		err = f.dice.takeFaces(f.job.draft, request, string(in))
	case Secret:
		err = f.takeSecret(request.Seat, string(in))
	case Leave:
		f.job.run.hasLeave = true
	}
	if err == nil {
		f.job.blocked = nil
	}
	return err
}

// errBlocked stops a Hand at a roll or a secret choice that someone must be asked for.
var errBlocked = errors.New("the move waits for an answer")

func (f *Fight) block(request Request) error {
	f.job.blocked = &request
	return errBlocked
}
