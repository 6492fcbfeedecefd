//go:build !unix

package console

// Only Unix has jobs to stop and resume.

func canSuspend() bool { return false }

func stopJob() {}
