//go:build race

package sandbox

// slowdown stretches the time budget, so that the instruction budget still comes first under the race detector.
const slowdown = 30
