package pagetest

import (
	"strings"
	"testing"
)

func TestAWaitOutlastsAChangeOfPage(t *testing.T) {
	b := New(t)
	b.Do(b.Open(`<script>
		const loads = Number(sessionStorage.loads ?? 0) + 1;
		sessionStorage.loads = loads;
		if (loads == 5) window.lastPage = { loads };
		else addEventListener("load", () => setTimeout(() => location.reload(), 50));
	</script>`, ""))
	b.Await("lastPage.loads == 5")
}

func TestATapFollowsAControlThatMoves(t *testing.T) {
	b := New(t)
	b.Do(b.Open(`<button>Play</button><button>Resign</button><script>
		const [play, resign] = document.querySelectorAll("button");
		const taps = [];
		addEventListener("click", (event) => taps.push(event.target.textContent));
		addEventListener("mousedown", () => play.before(resign), { once: true });
	</script>`, ""))
	b.Tap("Play")
	if taps := Evaluate[string](b, "taps.join()"); taps != "Play" {
		t.Errorf("the page saw taps on %q, want one on Play", taps)
	}
}

func TestAPageIsWholeThoughTheLastOneChangesItsAddress(t *testing.T) {
	b := New(t)
	restless := `<script>
		addEventListener("beforeunload", () => history.replaceState(null, "", "#leaving"));
	</script>`
	long := strings.Repeat("<p>A move.</p>", 50_000) + `<p id="end">`
	b.Do(b.Open(restless, ""), b.Open(long, ""))
	if !Evaluate[bool](b, `Boolean(document.getElementById("end"))`) {
		t.Error("Open returned before the page had loaded")
	}
}
