package replays

import "fmt"

// CheckWith is Check with a further test, for what does not keep a record from opening. The test gets a record
// that has its tags and no lines.
func (r *Reader) CheckWith(test func(*Record) error) error {
	if err := r.Check(); err != nil || r.verifier.record == nil {
		return err
	}
	if err := test(r.verifier.record); err != nil {
		return fmt.Errorf("%s:%d: %w", r.lines.source.Name, r.first, err)
	}
	return nil
}
