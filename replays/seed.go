package replays

import (
	"crypto/sha256"
	"encoding/binary"
	"strconv"
	"strings"

	"github.com/bout/bout/engine"
)

// Digest returns the random number that a secret key gives for a place, after so many shuffles.
func Digest(key string, shuffles, place int) uint64 {
	sum := sha256.Sum256(engine.AppendKey([]byte(key), shuffles, place))
	return binary.LittleEndian.Uint64(sum[:])
}

// ScriptSeedAt returns the seed that the record's tags give to a script's decision after so many actions.
func (r *Record) ScriptSeedAt(actions int) uint64 {
	if seed, err := strconv.ParseUint(strings.TrimSpace(r.Tag("Seed")), 10, 64); err == nil {
		return seed
	}
	return Digest(r.Tag(ScriptSeedTag), 0, actions)
}
