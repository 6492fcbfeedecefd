package notation

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func TestDecodeReadsWhatAMarkNames(t *testing.T) {
	for _, saved := range []string{"é\nb", "é\r\nb", "\uFEFFé\rb", "\xFF\xFE\xE9\x00\n\x00b\x00", "\xFE\xFF\x00\xE9\x00\n\x00b"} {
		if text, err := Decode("f", []byte(saved)); text != "é\nb" || err != nil {
			t.Errorf("%q reads as %q, %v", saved, text, err)
		}
	}
}

func TestWhatIsNotUTF8IsRefusedWithItsPlace(t *testing.T) {
	for _, saved := range []string{"a\né?\xC8\xE2", "\uFEFFa\r\né?\xC8\n", "a\ré?\xE2\x82"} {
		_, whole := Decode("f", []byte(saved))
		source := NewSource("f", iotest.OneByteReader(strings.NewReader(saved)))
		source.Next()
		_, byLine := source.Next()
		for _, err := range []error{whole, byLine} {
			if !IsNotUTF8(err) || !strings.HasPrefix(err.Error(), "f:2:3: ") {
				t.Errorf("%q gives %v", saved, err)
			}
		}
	}
}

func TestANameThatIsNotUTF8IsRefused(t *testing.T) {
	for _, text := range []string{"gm set P1 name=\"a\xC8\"", "gm set P1 name=“a\xC8”", "gm set P1 name=a\xC8", "fighter a\xC8"} {
		if _, err := Parse(text); err == nil {
			t.Errorf("%q is accepted", text)
		}
	}
}

// A stalledPipe has sent all that it will for now.
type stalledPipe struct{ t *testing.T }

func (p stalledPipe) Read([]byte) (int, error) {
	p.t.Error("the source waits for more than a line")
	return 0, io.EOF
}

func TestAShortFirstLineDoesNotWait(t *testing.T) {
	for sent, want := range map[string]string{"\n": "", "y\n": "y", "\r": "", "é\n": "é", "\xFF\xFE\n\x00": ""} {
		pipe := io.MultiReader(iotest.OneByteReader(strings.NewReader(sent)), stalledPipe{t})
		if line, err := NewSource("f", pipe).Next(); line != want || err != nil {
			t.Errorf("%q reads as %q, %v", sent, line, err)
		}
	}
}
