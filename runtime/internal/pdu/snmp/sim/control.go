package sim

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/gosnmp/gosnmp"

	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/pdu/snmp/snmprec"
)

// controlHandler serves /sim/, for users and tests that run the simulator as a process.
func (a *Agent) controlHandler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /sim/fault", func(w http.ResponseWriter, _ *http.Request) { _, _ = fmt.Fprintln(w, a.Fault()) })
	mux.HandleFunc("PUT /sim/fault", func(w http.ResponseWriter, r *http.Request) {
		name, err := io.ReadAll(http.MaxBytesReader(w, r.Body, 1<<10))
		if err == nil {
			err = a.SetFault(Fault(strings.TrimSpace(string(name))))
		}
		acknowledge(w, err)
	})
	mux.HandleFunc("POST /sim/restart", func(w http.ResponseWriter, _ *http.Request) { acknowledge(w, a.Restart()) })
	mux.HandleFunc("GET /sim/requests", func(w http.ResponseWriter, _ *http.Request) { a.list(w, a.Requests()) })
	mux.HandleFunc("GET /sim/writes", func(w http.ResponseWriter, _ *http.Request) { a.list(w, a.Writes()) })
	mux.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, "use GET or PUT /sim/fault, GET /sim/requests, GET /sim/writes or POST /sim/restart", http.StatusNotFound)
	})
	return mux
}

func acknowledge(w http.ResponseWriter, err error) {
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	w.WriteHeader(http.StatusNoContent)
}

// listedRequest gives the access that a community has in place of the community,
// since a client may have sent that of a real device.
type listedRequest struct {
	Number    int       `json:"number"`
	Type      string    `json:"type"`
	Version   string    `json:"version"`
	Access    access    `json:"access"`
	Variables []string  `json:"variables"`
	Time      time.Time `json:"time"`
}

func (a *Agent) list(w http.ResponseWriter, requests []Request) {
	listed := make([]listedRequest, len(requests))
	a.mu.Lock()
	for i, r := range requests {
		listed[i] = listedRequest{r.Number, r.Type.String(), "v" + r.Version.String(), a.accessOf(r.Community), []string{}, r.Time}
		for _, v := range r.Variables {
			text := strings.TrimPrefix(v.Name, ".")
			if r.Type == gosnmp.SetRequest {
				text = strings.TrimSuffix(string(snmprec.Format([]gosnmp.SnmpPDU{v})), "\n")
			}
			listed[i].Variables = append(listed[i].Variables, text)
		}
	}
	a.mu.Unlock()
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(listed)
}
