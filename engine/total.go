package engine

import "github.com/bout/bout/notation"

// totalBit sets a total apart from any face.
const totalBit = 1 << 30

// CalledTotal returns the action that answers a whole roll with its total.
func CalledTotal(total int) Action { return Action(totalBit | total) }

// TotalOf returns the total that the answer to a roll calls, if it is no single face.
func TotalOf(a Action) (total int, isTotal bool) { return int(a &^ totalBit), a&totalBit != 0 }

// CheckTotal refuses a total that the roll which is due cannot have, or that is not enough to know of it.
func CheckTotal(p Position, total, at int) error {
	step := p.Next()
	least := step.Count
	most := step.Count * step.Sides
	if step.Count == 1 {
		return checkFaces([]int{total}, at, 1, step.Sides, p.Question)
	}
	if why := p.FacesMatter(); why != "" {
		return Illegal(at, "%s needs each of its %d faces and not a total, because %s", p.Question(), step.Count, why)
	}
	if total < least || total > most {
		return Illegal(at, "%dd%d cannot come to %d: want a total from %d to %d",
			step.Count, step.Sides, total, least, most)
	}
	return nil
}

// throwTotal answers the roll that is due with a total. That of one die is its face.
func (h *Hand) throwTotal(arg notation.Arg) error {
	p := h.position
	step := p.Next()
	if arg.Kind == notation.Dice && (arg.Sides != step.Sides || arg.N > 0 && arg.N != step.Count) {
		return Illegal(arg.At, "got %s, but %s is %dd%d",
			notation.Roll(arg.N, arg.Sides), p.Question(), step.Count, step.Sides)
	}
	if err := CheckTotal(p, arg.Total, arg.At); err != nil {
		return err
	}
	if step.Count == 1 {
		return h.ThrowFaces([]int{arg.Total}, arg.At)
	}
	h.Do(CalledTotal(arg.Total))
	h.Rolls += step.Count
	return nil
}
