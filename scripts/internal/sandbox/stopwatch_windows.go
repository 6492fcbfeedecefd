package sandbox

import (
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var getThreadTimes = windows.NewLazySystemDLL("kernel32.dll").NewProc("GetThreadTimes")

// threadTime returns the processor time that the calling thread has used.
func threadTime() time.Duration {
	const tick = 100 * time.Nanosecond
	var created, exited, kernel, user int64
	getThreadTimes.Call(uintptr(windows.CurrentThread()), // It fails only on a bad handle.
		uintptr(unsafe.Pointer(&created)), uintptr(unsafe.Pointer(&exited)),
		uintptr(unsafe.Pointer(&kernel)), uintptr(unsafe.Pointer(&user)))
	return time.Duration(kernel+user) * tick
}
