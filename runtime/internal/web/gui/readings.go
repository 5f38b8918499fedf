package gui

import (
	"cmp"
	"encoding/json"
	"net/http"
	"strconv"
	"time"

	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/web"
)

const mostTrends = 200

func (s *Server) liveData(c web.Call[api.LiveQuery, api.None]) (api.LiveData, error) {
	instance := cmp.Or(c.Params.Instance, s.Store.Config().Primary)
	view := s.Store.View(instance)
	if view == nil {
		return api.LiveData{}, web.Errorf(http.StatusNotFound, "There is no instance %.40q with a host.", instance)
	}
	if err := view.Fault(time.Now()); err != nil {
		return api.LiveData{}, web.Errorf(http.StatusServiceUnavailable, "The PDU is not answering: %v", err)
	}
	return liveDataOf(view), nil
}

func (s *Server) trends(c web.Call[api.None, api.TrendRequest]) (api.OutletHistory, error) {
	if count := len(c.Body.Outlets); count == 0 || count > mostTrends {
		return api.OutletHistory{}, web.Errorf(http.StatusBadRequest, "Name from 1 to %d outlets, not %d.", mostTrends, count)
	}
	return s.Storage.Recent.Outlets(time.Now(), c.Body.Outlets...), nil
}

func (s *Server) overridables() api.Overridables { return overridablesOf(s.Store.Views()) }

func (s *Server) paths(c web.Call[api.PathQuery, api.None]) (api.ExportedPaths, error) {
	filter, err := filterOf(c.Params)
	if err != nil {
		return api.ExportedPaths{}, err
	}
	cfg := s.Store.Config()
	return exportedPaths(cfg, namedBy(cfg, s.Store.Views()), filter), nil
}

func (s *Server) preview(c web.Call[api.PathQuery, json.RawMessage]) (api.DraftPreview, error) {
	filter, err := filterOf(c.Params)
	if err != nil {
		return api.DraftPreview{}, err
	}
	cfg, _, err := s.Source.Preview(c.Context(), c.Body)
	if err != nil {
		return api.DraftPreview{}, err
	}
	views := namedBy(cfg, s.Store.Views())
	return api.DraftPreview{Templates: templateExamples(cfg, views), Paths: exportedPaths(cfg, views, filter)}, nil
}

func filterOf(query api.PathQuery) (pathFilter, error) {
	limit, err := strconv.Atoi(cmp.Or(query.Limit, "-1"))
	if err != nil {
		return pathFilter{}, web.Errorf(http.StatusBadRequest, "The limit must be a whole number.")
	}
	return pathFilter{Search: query.Search, Limit: limit, Controls: query.Controls == "true"}, nil
}
