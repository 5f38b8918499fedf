package mqtt

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/eclipse/paho.golang/packets"
)

var errDenied = errors.New("denied")

// retry runs one tick of the clock, and answers each message that is due.
func (r *refusals) retry(now time.Time, accept bool) (tried int) {
	r.advance(now)
	for topic, due := r.nextDue(); due; topic, due = r.nextDue() {
		message, wanted := r.latest(topic, now)
		if !wanted {
			continue
		}
		if tried++; accept {
			r.accept(topic)
		} else {
			r.refuse(message, errDenied, now)
		}
	}
	return tried
}

func TestALastingRefusalCostsLittleAndEndsSoonAfterItIsMended(t *testing.T) {
	const topics = 100_000
	document := strings.Repeat("x", 2*smallPayload)
	r, now := new(refusals), time.Now()
	for i := range topics {
		r.refuse(plain(Message{Topic: strconv.Itoa(i), Payload: document, Retain: true}), errDenied, now)
	}
	tried, quiet, longestQuiet := 0, 0, 0
	for range 120 {
		now, quiet = now.Add(time.Second), quiet+1
		if n := r.retry(now, false); n > 0 {
			tried, quiet, longestQuiet = tried+n, 0, max(longestQuiet, quiet)
		}
	}
	if tried > 10*minRound || longestQuiet != 20 || r.err(AnyTopic, now) == nil {
		t.Errorf("in two minutes: %d retries, up to %d s apart, and the fault %v", tried, longestQuiet, r.err(AnyTopic, now))
	}

	r.refuse(plain(Message{Topic: "availability", Retain: true}), errDenied, now)
	now = now.Add(20 * time.Second)
	if r.advance(now); !slices.Contains(r.due, "availability") {
		t.Error("a small message waits behind the documents")
	}

	delivered := 0
	for range 30 {
		now = now.Add(time.Second)
		delivered += r.retry(now, true)
	}
	if err := r.err(AnyTopic, now); err != nil || delivered != topics+1 {
		t.Errorf("30 s after the mend, %d messages are delivered, with the fault %v", delivered, err)
	}
}

func TestOnlyWhatIsStillWantedIsRetried(t *testing.T) {
	r, now, obsolete := new(refusals), time.Now(), make(chan struct{})
	r.refuse(outgoing{Message: Message{Topic: "old/document"}, retry: true, obsolete: obsolete}, errDenied, now)
	r.refuse(outgoing{Message: Message{Topic: "pdu/reading"}, pass: &Pass{Source: "pdu", Expires: now.Add(time.Minute)}}, errDenied, now)
	close(obsolete)

	now = now.Add(30 * time.Second)
	if tried := r.retry(now, true); tried != 0 || r.err(Below("old"), now) != nil {
		t.Errorf("retried %d messages, with the fault %v", tried, r.err(Below("old"), now))
	}
	if r.err(Below("pdu"), now) == nil || !r.ofSource("pdu") {
		t.Error("a refused reading is no fault")
	}
}

func TestALostAcknowledgementDoesNotBringAnOldStateBack(t *testing.T) {
	w, now := &window{size: 10, onAck: func(outgoing, byte, string) {}}, time.Now()
	send := func(topic, payload string) uint16 {
		return w.reserve(plain(Message{Topic: topic, Payload: payload, Retain: true}), now, 0)
	}
	send("dead", Online)
	send("other", Online)
	w.release(&packets.Puback{PacketID: send("dead", Offline)})

	var retried []string
	w.writeOff(now.Add(time.Second), func(message outgoing) { retried = append(retried, message.Topic) })
	if !slices.Equal(retried, []string{"other"}) || w.room() != 10 {
		t.Errorf("%q would be sent again, and %d slots are free", retried, w.room())
	}
}
