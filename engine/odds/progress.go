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
