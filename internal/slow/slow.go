// Package slow marks the tests that "go test -short" leaves out.
package slow

import "testing"

// Test skips a test in a short run. It is for one that takes half a second or more.
func Test(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("this test is slow")
	}
}
