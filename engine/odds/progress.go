package odds

import "context"

type progressKey struct{}

// WithProgress returns a context under which calculations tell report how far they are. One may take several
// passes. Each pass counts from 0, and ends with done equal to total even if it stops early.
func WithProgress(ctx context.Context, report func(done, total int)) context.Context {
	return context.WithValue(ctx, progressKey{}, report)
}

func progressOf(ctx context.Context) func(done, total int) {
	if report, ok := ctx.Value(progressKey{}).(func(done, total int)); ok {
		return report
	}
	return func(int, int) {}
}

type meterKey struct{}

// WithMeter returns a context under which the odds of a move tell meter of the faces that they try, as they go.
// An error from meter ends the calculation.
func WithMeter(ctx context.Context, meter func(faces int) error) context.Context {
	return context.WithValue(ctx, meterKey{}, meter)
}

func meterOf(ctx context.Context) func(faces int) error {
	if meter, ok := ctx.Value(meterKey{}).(func(faces int) error); ok {
		return meter
	}
	return func(int) error { return nil }
}
