package gui

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"

	generated "github.com/rpdu2mqtt/rpdu2mqtt/generated/gui"
	"github.com/rpdu2mqtt/rpdu2mqtt/model"
	"github.com/rpdu2mqtt/rpdu2mqtt/model/api"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/access"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config/edit"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/config/source"
	"github.com/rpdu2mqtt/rpdu2mqtt/runtime/internal/web"
)

func form(bare) (json.RawMessage, error) { return generated.Form, nil }

func (s *Server) document(c bare) (json.RawMessage, error) {
	doc, err := s.Source.Read(c.Context())
	if err != nil {
		return nil, err
	}
	setETag(c.Header, doc)
	return doc.JSON, nil
}

func etagOf(doc *edit.Document) string { return `"` + doc.Revision + `"` }

func setETag(header http.Header, doc *edit.Document) { header.Set("ETag", etagOf(doc)) }

// isOutdated reports whether a draft was made from another version than doc.
func isOutdated(c withDraft, doc *edit.Document) bool {
	revision := revisionIn(c.Request.Header.Get("If-Match"))
	return revision != "" && revision != doc.Revision
}

// revisionIn returns the revision that an If-Match header asks for, or "" for any.
// A proxy that compresses replies makes their tags weak.
func revisionIn(ifMatch string) string {
	if ifMatch == "*" {
		return ""
	}
	return strings.Trim(strings.TrimPrefix(ifMatch, "W/"), `"`)
}

func (s *Server) sourceInfo(c bare) (api.SourceInfo, error) {
	info := api.SourceInfo{Name: s.Source.String(), Kubernetes: s.gitops(), Writable: true, Secrets: []api.SecretInfo{}}
	doc, err := s.Source.Read(c.Context())
	if errors.Is(err, source.ErrUnreadable) {
		info.Writable, info.Reason = false, err.Error()
		return info, nil
	} else if err != nil {
		return api.SourceInfo{}, err
	}
	info.Stored = &api.StoredConfig{Document: doc.JSON, ETag: etagOf(doc), SecretVersions: s.versions.Of(doc), SecretSeries: s.versions.Series}
	if err := s.Source.CanWrite(c.Context()); err != nil {
		info.Writable, info.Reason = false, err.Error()
	}
	for _, secret := range doc.Secrets {
		info.Secrets = append(info.Secrets, api.SecretInfo{Path: strings.Join(secret.Path, "."), Origin: s.originOf(secret), Editable: secret.Editable})
	}
	return info, nil
}

func (s *Server) originOf(secret edit.Secret) string {
	switch {
	case secret.Origin == config.FromFile:
		return "the file that " + secret.Name + " names"
	case secret.Origin == config.FromVariable:
		return "the variable " + secret.Name
	case secret.Origin != config.FromInline:
		return "the Secret, as " + secret.Name
	case s.gitops():
		return "the RpduConfig"
	}
	return "the config file"
}

// lockOutCheck says why a change of the sign-in would keep its author out.
type lockOutCheck func(r *http.Request, current, next model.Gui) error

// check returns the effective configuration of a draft. If it must not be saved, the error is a [*config.InvalidError].
func (s *Server) check(c withDraft, locksOut lockOutCheck) (*config.Effective, config.Problems, error) {
	next, warnings, err := s.Source.Preview(c.Context(), c.Body)
	if err != nil {
		return nil, warnings, err
	}
	current := s.Store.Config()
	problems := s.Process.Preflight(c.Context(), next)
	if !next.Gui.Enabled {
		problems = append(problems, config.Problem{Path: "Gui.Enabled", Message: "would lock you out; to turn the web interface off, edit the configuration itself"})
	} else if err := locksOut(c.Request, current.Gui, next.Gui); err != nil {
		problem := config.Problem{Path: "Gui", Message: err.Error()}
		if setting, ok := errors.AsType[*access.SettingError](err); ok {
			problem = config.Problem{Path: setting.Path, Message: setting.Reason}
		}
		problems = append(problems, problem)
	}
	if len(problems) > 0 {
		return nil, warnings, &config.InvalidError{Problems: problems}
	}
	return next, warnings, nil
}

func (s *Server) review(c withDraft) (api.DraftReview, error) {
	next, warnings, err := s.check(c, s.auth.WouldLockOut)
	review := api.DraftReview{Errors: []api.SettingProblem{}, Warnings: bySetting(warnings)}
	switch invalid, isInvalid := errors.AsType[*config.InvalidError](err); {
	case errors.Is(err, source.ErrUnreadable):
		review.Errors, err = []api.SettingProblem{{Message: err.Error()}}, nil
	case isInvalid:
		// An outdated draft may have masks for secrets that someone has since removed.
		if doc, err := s.Source.Read(c.Context()); err == nil && isOutdated(c, doc) {
			return api.DraftReview{}, web.Errorf(http.StatusConflict, "The draft cannot be checked: %v.", source.ErrConflict)
		}
		review.Errors, err = bySetting(invalid.Problems), nil
	case err == nil:
		views := s.Store.Views()
		named := namedBy(next, views)
		review.Warnings = append(review.Warnings, nameClashes(next, named)...)
		review.Warnings = append(review.Warnings, repricing(s.Store.Config().Tariff, next.Tariff)...)
		renaming{current: s.Store.Config(), next: next, before: views, after: named}.addTo(&review)
	}
	return review, err
}

func (s *Server) save(c withDraft) (api.SaveReply, error) {
	s.saving.Lock()
	defer s.saving.Unlock()
	before := s.Store.Config()
	next, warnings, err := s.store(c)
	switch {
	case errors.Is(err, source.ErrReadOnly):
		return api.SaveReply{}, web.Errorf(http.StatusConflict, "Nothing was saved: %v", err)
	case errors.Is(err, source.ErrConflict):
		s.tag(c)
		return api.SaveReply{}, web.Errorf(http.StatusConflict, "Nothing was saved: %v.", err)
	case err != nil:
		return api.SaveReply{}, err
	}
	s.Log.Info("Configuration saved in the web interface", "who", c.Who())

	reply := api.SaveReply{OK: true, Message: "Saved and applied.", Applied: true, Gitops: s.gitops(), RestartSettings: []string{}, Warnings: bySetting(warnings)}
	if err := s.Process.Reload(context.WithoutCancel(c.Context())); err != nil {
		reply.Applied, reply.Message = false, "Saved, but the last good configuration is still running: "+err.Error()
	} else {
		reply.SignInAgain = access.SignInAgain(c.Caller().Name, before.Gui, next.Gui)
		if next.Gui.Port != before.Gui.Port {
			reply.MovedToPort = int(next.Gui.Port)
		}
	}
	s.tag(c)
	return reply, nil
}

// store writes a draft that passes every check. A conflict comes first, since the
// merge may fix or cause the other faults.
func (s *Server) store(c withDraft) (*config.Effective, config.Problems, error) {
	if err := s.Source.CanWrite(c.Context()); err != nil {
		return nil, nil, err
	}
	doc, err := s.Source.Read(c.Context())
	if err != nil {
		return nil, nil, err
	}
	if isOutdated(c, doc) {
		return nil, nil, source.ErrConflict
	}
	next, warnings, err := s.check(c, s.auth.LocksOut)
	if err != nil {
		return nil, nil, err
	}
	if err := c.Context().Err(); err != nil {
		return nil, nil, err
	}
	// Once begun, a save is finished even if its sender leaves.
	cancel := s.Storage.Audit.ExpectChange(c.Who(), config.ChangedKeys(s.Store.Config(), next))
	if err = s.Source.Save(context.WithoutCancel(c.Context()), c.Body, doc.Revision); err != nil {
		cancel()
	}
	return next, warnings, err
}

// tag gives the reply the stored document's ETag. Without one, the page reads the document again.
func (s *Server) tag(c withDraft) {
	if doc, err := s.Source.Read(c.Context()); err == nil {
		setETag(c.Header, doc)
	}
}
