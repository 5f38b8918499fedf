package gui

import (
	"context"
	"net/http"
	"runtime"
	"strings"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/buildinfo"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/health"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/web"
)

// Cluster is the bridge's place in Kubernetes. It is zero with a config file.
type Cluster struct {
	Namespace string
	// Resource is the name of the RpduConfig.
	Resource string
	// Pod is nil if the process does not know its own.
	Pod Pod
	// Update returns what the operator last reported, or nil.
	Update func() *model.UpdateStatus
}

// Pod is the pod that the server runs in.
type Pod interface {
	String() string
	Logs(context.Context) (string, error)
	Events(context.Context) ([]api.PodEvent, error)
}

var errNoPod = web.Errorf(http.StatusNotFound, "Only a bridge that reads an RpduConfig, and has RPDU2MQTT_POD_NAME, knows its pod.")

func (s *Server) gitops() bool { return s.Cluster.Resource != "" }

func (s *Server) status(c bare) (api.GuiStatus, error) {
	cfg, caller := s.Store.Config(), c.Caller()
	status := api.GuiStatus{
		Version: buildinfo.Version(), MQTTConnected: s.Process.BrokerConnected(), ActionsEnabled: cfg.Pdus[cfg.Primary].ActionsEnabled,
		Auth: strings.ToLower(string(cfg.Gui.AuthType)), ShowProjectLink: *cfg.Gui.ShowProjectLink,
		User: caller.Name, Role: caller.Role, Owners: caller.Owners, Restart: api.PendingRestart{Settings: []string{}},
	}
	if !caller.IsAdmin() {
		return status, nil
	}
	status.ConfigSource, status.ConfigWritable, status.Gitops = s.Source.String(), s.Source.CanWrite(c.Context()) == nil, s.gitops()
	if s.gitops() {
		status.ConfigSource = "Kubernetes " + status.ConfigSource // As upstream words it.
	}
	if s.Cluster.Update != nil {
		status.Update = s.Cluster.Update()
	}
	if cfg.HasBroker() {
		status.MQTTHost = cfg.BrokerURL().Host
	}
	return status, nil
}

func (s *Server) diagnostics() api.Diagnostics {
	now, views := time.Now(), s.Store.Views()
	d := api.Diagnostics{
		Version: buildinfo.Version(), Runtime: runtime.Version() + " " + runtime.GOOS + "/" + runtime.GOARCH,
		Started: s.Started.UTC(), UptimeSeconds: int64(now.Sub(s.Started).Seconds()), ConfigSource: s.Source.String(),
		Data: []api.DataAge{}, Log: append([]string{}, s.RecentLog()...), Audit: auditTrail(s.Storage.Audit.Latest(), newDirectory(views)),
	}
	if err := s.Process.ConfigFault(); err != nil {
		d.ConfigFault = err.Error()
	}
	if s.Cluster.Pod != nil {
		d.Pod = s.Cluster.Pod.String()
	}
	if s.Store.Config().Operator.Enabled {
		d.Update = s.updateReport()
	}
	for _, view := range views {
		age := api.DataAge{Instance: view.Instance, Freshness: freshnessOf(view, now)}
		if view.Snapshot != nil {
			age.AgeSeconds = new(time.Since(view.Snapshot.Time).Round(time.Millisecond).Seconds())
		}
		if err := view.Fault(now); err != nil {
			age.Fault = err.Error()
		}
		d.Data = append(d.Data, age)
	}
	return d
}

func (s *Server) updateReport() *api.UpdateReport {
	report := new(api.UpdateReport)
	if s.Cluster.Update != nil {
		report.Status = s.Cluster.Update()
	}
	for _, check := range s.Process.Health().Checks {
		if check.ID == "operator" && check.Status != health.Healthy {
			report.Fault = check.Description
		}
	}
	return report
}

func (s *Server) podLogs(c bare) (reply api.PodLogs, err error) {
	if s.Cluster.Pod == nil {
		return reply, errNoPod
	}
	if reply.Logs, err = s.Cluster.Pod.Logs(c.Context()); err != nil {
		return reply, web.Errorf(http.StatusBadGateway, "Kubernetes did not give the log: %v", err)
	}
	return reply, nil
}

func (s *Server) podEvents(c bare) (reply api.PodEvents, err error) {
	if s.Cluster.Pod == nil {
		return reply, errNoPod
	}
	if reply.Events, err = s.Cluster.Pod.Events(c.Context()); err != nil {
		return reply, web.Errorf(http.StatusBadGateway, "Kubernetes did not give the events: %v", err)
	}
	return reply, nil
}

func (s *Server) restart(c bare) (api.GuiReply, error) {
	// The running configuration would be lost, and with it this page.
	if err := s.Process.ConfigFault(); err != nil {
		return api.GuiReply{}, web.Errorf(http.StatusConflict, "The bridge would not come back, as its stored configuration cannot run: %v", err)
	}
	s.Log.Info("A restart was requested in the web interface", "who", c.Who())
	s.Process.RequestRestart()
	return done("The bridge is stopping, for Docker, Kubernetes or systemd to start it again.")
}
