package expert

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"
)

// This file caches experts, in memory and on disk. Learning again gives the same expert, so any failure here counts
// as a miss.

// The most experts that are kept.
const (
	mostInMemory = 16
	mostOnDisk   = 200
)

const extension = ".expert"

// CacheFolder returns the user's folder for what has been learned, or "".
func CacheFolder() string {
	folder, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(folder, "bout")
}

// buildID tells this build from any other, whose rules or ways of learning may differ.
var buildID = sync.OnceValue(func() string {
	path, _ := os.Executable()
	info, err := os.Stat(path)
	if err != nil {
		return time.Now().String()
	}
	return fmt.Sprint(info.Size(), info.ModTime().UnixNano())
})

func keyOf(scenario Scenario, c schedule) string {
	text := fmt.Sprintf("%s\n%v\n%x\n%s", buildID(), c, scenario.Start.Key(nil), scenario.Text)
	return fmt.Sprintf("%x", sha256.Sum256([]byte(text)))
}

type cacheEntry struct {
	key    string
	expert *Expert
}

// recent are the experts that this process has used last, the newest first.
var recent struct {
	sync.Mutex
	experts []cacheEntry
}

func loadCached(key, folder string) *Expert {
	recent.Lock()
	i := slices.IndexFunc(recent.experts, func(k cacheEntry) bool { return k.key == key })
	var found *Expert
	if i >= 0 {
		found = recent.experts[i].expert
	}
	recent.Unlock()
	if found != nil || folder == "" {
		return found
	}
	found = readExpert(filepath.Join(folder, key+extension))
	if found != nil {
		storeCached(key, "", found)
	}
	return found
}

func storeCached(key, folder string, e *Expert) {
	recent.Lock()
	recent.experts = slices.Insert(recent.experts[:min(len(recent.experts), mostInMemory-1)], 0, cacheEntry{key, e})
	recent.Unlock()
	if folder == "" || os.MkdirAll(folder, 0o700) != nil {
		return
	}
	var packed bytes.Buffer
	zipper, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed) // The level is valid.
	for _, n := range e.brain.nets {
		for _, row := range n.rows() {
			binary.Write(zipper, binary.LittleEndian, row[:])
		}
	}
	zipper.Close()
	os.WriteFile(filepath.Join(folder, key+extension), packed.Bytes(), 0o600)
	prune(folder)
}

// readExpert returns the expert in a file, or nil. The checksum of gzip finds one that is damaged or half written.
func readExpert(path string) *Expert {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	unzipper, err := gzip.NewReader(file)
	if err != nil {
		return nil
	}
	b := new(brain)
	for i := range b.nets {
		b.nets[i] = new(net)
		for _, row := range b.nets[i].rows() {
			if binary.Read(unzipper, binary.LittleEndian, row[:]) != nil {
				return nil
			}
		}
	}
	if _, err := unzipper.Read(make([]byte, 1)); err != io.EOF {
		return nil
	}
	return &Expert{brain: b}
}

func (n *net) rows() []*vector {
	rows := []*vector{&n.value}
	for id := range n.position {
		rows = append(rows, &n.position[id], &n.choice[id])
	}
	return rows
}

// prune removes the oldest files of a folder that has too many.
func prune(folder string) {
	entries, _ := os.ReadDir(folder)
	var files []os.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && filepath.Ext(entry.Name()) == extension {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b os.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, info := range files[min(len(files), mostOnDisk):] {
		os.Remove(filepath.Join(folder, info.Name()))
	}
}
