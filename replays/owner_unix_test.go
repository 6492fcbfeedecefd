//go:build unix

package replays

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestASaveKeepsOwnerGroupAndMode(t *testing.T) {
	path := fileWith(t, "bl vs bl\n")
	owner, group := os.Getuid(), os.Getgid()
	if groups, _ := os.Getgroups(); owner == 0 {
		owner, group = 4321, 8765
	} else if len(groups) > 0 {
		group = groups[len(groups)-1]
	}
	if os.Chown(path, owner, group) != nil || os.Chmod(path, 0o660) != nil {
		t.Skip("files cannot be given away here")
	}
	if err := FormatFile(path); err != nil || contents(path) == "bl vs bl\n" {
		t.Fatalf("it is not saved: %v", err)
	}
	info, _ := os.Stat(path)
	if ids := info.Sys().(*syscall.Stat_t); int(ids.Uid) != owner || int(ids.Gid) != group || info.Mode() != 0o660 {
		t.Errorf("got %d:%d %v, want %d:%d -rw-rw----", ids.Uid, ids.Gid, info.Mode(), owner, group)
	}
}

func TestALinkToNoFileYetIsFollowed(t *testing.T) {
	folder := t.TempDir()
	link := filepath.Join(folder, "link.bout")
	if err := os.Symlink("real.bout", link); err != nil {
		t.Fatal(err)
	}
	if err := Swap(link, nil, []byte("new")); err != nil || contents(filepath.Join(folder, "real.bout")) != "new" {
		t.Errorf("the link is not followed: %v", err)
	}
}
