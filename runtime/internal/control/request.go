// Package control is the one gate that every write to a PDU passes, whoever asks.
package control

import (
	"errors"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu"
)

// Source is the interface that a request came through.
type Source string

// The sources of requests.
const (
	FromMQTT Source = "mqtt"
	FromAPI  Source = "api"
	FromGUI  Source = "gui"
	// FromOperator is an RpduOutlet, whose gate is in the operator's process.
	FromOperator Source = "operator"
	// FromAutomation is an entry under Automations, whose key is the request's Who.
	FromAutomation Source = "automation"
)

// MaxPayload is the size limit of a command, in bytes.
const MaxPayload = 1 << 10

// Request asks for one change. Nothing in it is trusted.
type Request struct {
	Source Source
	// Who is what the source knows of the sender: a topic, an address or a user.
	Who string
	// Instance may be empty; it is then the best one that reaches the target.
	Instance string
	// Target names a group by its topic level.
	Target pdu.Target
	Action pdu.Action
	Value  string
	// Equipment is set when an outlet is switched as a part of this equipment, which its protection
	// allows. It never comes from outside the process.
	Equipment string `json:"-"`
	// UndoesCutAt is set for an on that ends a cut which this process made at that time. It is sent even
	// while the Lease cannot be renewed, since the equipment may be the one that runs Kubernetes.
	UndoesCutAt time.Time `json:"-"`
	// Received is set by the gate. Results may come in another order than their requests.
	Received time.Time `json:"-"`
	// Veto may be nil.
	Veto Veto `json:"-"`
}

// Veto is asked just before a write, and drops it by returning an error.
type Veto interface{ Err() error }

// Outcome is how a request ended.
type Outcome string

// The outcomes.
const (
	// Accepted means that the PDU took the change, which may show only later.
	Accepted Outcome = "accepted"
	// Refused means that the gate sent nothing.
	Refused Outcome = "refused"
	// Dropped means that the request was allowed, but could not be sent in time.
	Dropped Outcome = "dropped"
	// Failed means that the PDU could not be reached, or said no.
	Failed Outcome = "failed"
	// Unknown means that the PDU may have acted. The write is not sent again.
	Unknown Outcome = "unknown"
	// Partial means that only some members of a group took the change.
	Partial Outcome = "partial"
)

// Unsent reports whether nothing reached a PDU. Anyone who can publish can cause such outcomes at any rate.
func (o Outcome) Unsent() bool { return o == Refused || o == Dropped }

// The reasons for which the gate sends nothing. A [Result]'s Err wraps one of them.
var (
	ErrInvalid     = errors.New("invalid command")
	ErrNotFound    = errors.New("unknown target")
	ErrDisabled    = errors.New("actions are off")
	ErrLocked      = errors.New("locked")
	ErrUnsupported = errors.New("not possible")
	ErrUnavailable = errors.New("unavailable")
	ErrDropped     = errors.New("dropped")
	ErrForbidden   = errors.New("not allowed")
)

// Reasons lists the errors above.
var Reasons = []error{ErrInvalid, ErrNotFound, ErrDisabled, ErrLocked, ErrUnsupported, ErrUnavailable, ErrDropped, ErrForbidden}

// Result is the audit record of one request. After [pdu.ResetEnergy], its Value is the reading that was wiped.
type Result struct {
	Request
	Time    time.Time
	Outcome Outcome
	// Err is nil exactly when the outcome is Accepted.
	Err error
	// Message describes the outcome in a sentence for the user.
	Message string
	// members is those of a group that a write has reached, or may have.
	members []pdu.OutletRef
}

// Switched returns the outlets that the request has switched, or may have.
func (r Result) Switched() []pdu.OutletRef {
	if r.Target.Kind == pdu.TargetOutlet && r.Action.Switches() && !r.Outcome.Unsent() && r.Outcome != Failed {
		return OutletsOf(nil, r.Target)
	}
	return r.members
}

// OutcomeOf returns the outcome that an error stands for.
func OutcomeOf(err error) Outcome {
	switch {
	case err == nil:
		return Accepted
	case errors.Is(err, pdu.ErrOutcomeUnknown):
		return Unknown
	case errors.Is(err, ErrDropped):
		return Dropped
	}
	for _, refusal := range Reasons {
		if errors.Is(err, refusal) {
			return Refused
		}
	}
	return Failed
}
